//! Writes TikZ pictures and tabulars for pdflatex. Each file compiles alone, as one page of its own
//! size, and can also be `\input` in a paper.

mod bitmap;
mod formula;
mod path;
mod picture;
mod symbols;
mod table;
mod words;

use std::io::{self, Write};

pub use picture::tikz;
pub(super) use symbols::{in_formula, sign_for};
pub use table::tabular;

/// Begins a document unless one has begun, which LaTeX shows by making `\@nodocument` `\relax`.
/// arXiv and Overleaf find a paper's main file by searching for the commands that frame a document,
/// so those are never spelt out.
const OPENING: &str = r"\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \csname document\empty class\endcsname{article}
  \usepackage{amsmath,amssymb,tikz}
  \newsavebox\MonovariantPage
  \csname begin\endcsname{document}
  \setbox\MonovariantPage\hbox\bgroup
\fi
";

const CLOSING: &str = r"\ifdefined\MonovariantPage
  \egroup
  \hoffset=-1in \voffset=-1in
  \pdfpagewidth=\wd\MonovariantPage
  \pdfpageheight=\dimexpr\ht\MonovariantPage+\dp\MonovariantPage\relax
  \shipout\box\MonovariantPage
  \def\MonovariantEnd{\csname end\endcsname{document}}\expandafter\MonovariantEnd
\fi
";

fn document(title: &str, body: &str, out: &mut dyn Write) -> io::Result<()> {
    let draws = body.contains(r"\tikz") || body.contains("{tikzpicture}");
    let packages = if draws { "amsmath,amssymb,tikz" } else { "amsmath,amssymb,graphicx" };
    writeln!(out, "% Made with Monovariant: {}", title.replace(char::is_control, " "))?;
    writeln!(
        out,
        r"% Compile this file with pdflatex, or \input it after \usepackage{{{packages}}}."
    )?;
    write!(out, "{OPENING}{body}%\n{CLOSING}")
}
