//! Writes a line of typeset text as LaTeX. What pdflatex cannot set is drawn as outlines.

use itertools::Itertools;
use kurbo::Affine;

use super::path::tikz_path;
use super::{formula, symbols};
use crate::export::drawing::{Rgba, outline_path};
use crate::export::rounded;
use crate::typeset::{self, Align, Content, Ink, Setting, TextRun, Weight};

/// Computer Modern looks as large as the screen's type when it is set this much larger.
pub const ENLARGED: f64 = 1.14;

/// The line will stand in text of this `colour`.
pub fn line(runs: &[TextRun], weight: Weight, colour: Rgba) -> String {
    let set = |run: &TextRun| match &run.content {
        Content::Words { text, .. } => words(text, weight, colour),
        Content::Formula { source, setting } => match (formula::rewritten(source), setting) {
            (Some(tex), _) if tex.is_empty() => String::new(),
            (Some(tex), Setting::Inline) => format!("${tex}$"),
            (Some(tex), Setting::Display) => format!(r"$\displaystyle {tex}$"),
            (None, _) => outlines(run, source, colour),
        },
    };
    runs.iter().map(set).collect()
}

fn words(text: &str, weight: Weight, colour: Rgba) -> String {
    let mut tex = String::new();
    for (known, stretch) in &text.chars().chunk_by(|&c| letter(c).is_some()) {
        if known {
            for piece in stretch.filter_map(letter) {
                // Two of these would merge into a dash, a quotation mark or one space.
                if ["-", "'", ",", " "].contains(&&*piece) && tex.ends_with(&piece) {
                    tex.push_str("{}");
                }
                tex.push_str(&piece);
            }
        } else {
            let stretch: String = stretch.collect();
            let block = typeset::layout(&stretch, weight, Align::Start, None);
            tex.extend(block.runs.iter().map(|run| outlines(run, &stretch, colour)));
        }
    }
    tex
}

/// Spells a letter for running text, if LaTeX has it in every usual font encoding.
pub fn letter(letter: char) -> Option<String> {
    let command = match letter {
        '&' | '%' | '#' | '_' | '{' | '}' => return Some(format!("\\{letter}")),
        '\\' => r"\textbackslash{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '^' => r"\^{}",
        '~' => r"\~{}",
        '`' => r"\`{}",
        // `\$` would call for a font that a small TeX installation has only as bitmaps.
        '$' => r"{\char36}",
        '"' | '”' => "{''}",
        '“' => "{``}",
        '‘' => "{`}",
        '’' => "'",
        '–' => "{--}",
        '—' => "{---}",
        '…' => r"\ldots{}",
        '\u{a0}' => "~",
        '\u{2009}' | '\u{202f}' => r"\,",
        '′' => "${}'$",
        '²' => "${}^2$",
        '³' => "${}^3$",
        '₁' => "${}_1$",
        '₂' => "${}_2$",
        '₃' => "${}_3$",
        ' '..='~' => return Some(letter.into()),
        _ if symbols::is_latin(letter) => return Some(letter.into()),
        _ => return symbols::in_formula(letter).map(|sign| format!("${sign}$")),
    };
    Some(command.to_owned())
}

/// Draws a small picture that sits in the line like a word, after a comment that names it.
fn outlines(run: &TextRun, source: &str, colour: Rgba) -> String {
    let fills = run.marks.iter().map(|mark| {
        let transform = Affine::scale(mark.scale).then_translate((mark.x, mark.y).into());
        let own = (mark.ink != Ink::Text).then(|| {
            let [red, green, blue, alpha] = mark.ink.rgba(colour);
            let opacity = rounded(f64::from(alpha) / 255.0);
            format!("[fill={{rgb,255:red,{red};green,{green};blue,{blue}}},opacity={opacity}]")
        });
        let options = own.unwrap_or_default();
        format!("\\fill{options}{};%\n", tikz_path(outline_path(&mark.outline, transform)))
    });
    format!(
        "% {source}\n\\tikz[x={em}em,y=-{em}em,baseline=0pt]{{\\useasboundingbox (0,0) rectangle ({width},-0.7);%\n{fills}}}",
        source = source.replace(char::is_control, " "),
        em = rounded(1.0 / ENLARGED),
        width = rounded(run.width),
        fills = fills.format(""),
    )
}
