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
pub(super) use symbols::sign_for;
pub use table::tabular;

/// Begins a document unless one has begun, which LaTeX shows by making `\@nodocument` `\relax`.
const OPENING: &str = r"\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{article}
  \usepackage{amsmath,amssymb,tikz}
  \newsavebox\MonovariantPage
  \begin{document}
  \setbox\MonovariantPage\hbox\bgroup
\fi
";

const CLOSING: &str = r"\ifdefined\MonovariantPage
  \egroup
  \hoffset=-1in \voffset=-1in
  \pdfpagewidth=\wd\MonovariantPage
  \pdfpageheight=\dimexpr\ht\MonovariantPage+\dp\MonovariantPage\relax
  \shipout\box\MonovariantPage
  \def\MonovariantEnd{\end{document}}\expandafter\MonovariantEnd
\fi
";

fn document(title: &str, body: &str, out: &mut dyn Write) -> io::Result<()> {
    let draws = body.contains(r"\tikz") || body.contains("{tikzpicture}");
    let packages = if draws { "amsmath,amssymb,tikz" } else { "amsmath,amssymb" };
    writeln!(out, "% Made with Monovariant: {}", title.replace(char::is_control, " "))?;
    writeln!(
        out,
        r"% Compile this file with pdflatex, or \input it after \usepackage{{{packages}}}."
    )?;
    write!(out, "{OPENING}{body}%\n{CLOSING}")
}
