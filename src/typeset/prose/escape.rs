//! Writes text with TeX as the words of a slide, so that it gains no emphasis and no bullets.

use itertools::Itertools;

use super::{Paragraph, Prose};
use crate::typeset::markup::{self, Span};
use crate::typeset::{Macros, lines};

/// Text that reads the same either way is left as it is.
pub fn escaped(text: &str) -> String {
    let lines = lines(text);
    let plain = |line: &String| Paragraph { text: line.clone(), ..Paragraph::default() };
    let meant = lines.iter().filter(|line| !line.trim().is_empty()).map(plain).collect_vec();
    let Prose { paragraphs, problems } = Prose::new(text, &Macros::default());
    if paragraphs == meant && problems.is_empty() {
        return text.to_owned();
    }
    lines.iter().map(|line| escaped_line(line)).join("\n")
}

fn escape(sign: char) -> String {
    match sign {
        '\\' => r"\textbackslash{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '`' => r"\textasciigrave{}".into(),
        '*' | '_' | '{' | '}' | '$' => format!(r"\{sign}"),
        _ => format!("{{{sign}}}"),
    }
}

/// Makes each escape one letter again, so that the letters can be counted.
pub fn without_escapes(words: &str) -> String {
    let signs = r"-'+#>=.)]*_{}$~`\".chars();
    signs.fold(words.to_owned(), |words, sign| words.replace(&escape(sign), "?"))
}

fn escaped_line(line: &str) -> String {
    let mut out = String::new();
    for span in markup::split(line).0 {
        let Span::Words(words) = span else {
            out += span.written();
            continue;
        };
        for (at, letter) in words.char_indices() {
            let is_first = out.trim_start_matches(|c: char| c.is_ascii_digit()).is_empty();
            let next = words[at + letter.len_utf8()..].chars().next();
            match letter {
                '\\' | '~' | '`' | '*' | '_' | '{' | '}' | '$' => out += &escape(letter),
                // A slide drops spaces at the start of a line, and joins those that come together.
                ' ' | '\t' if out.is_empty() || out.ends_with([' ', '~']) => out.push('~'),
                '-' | '\'' if next == Some(letter) => out += &escape(letter),
                ']' if matches!(next, Some('(' | ':')) => out += &escape(letter),
                '-' | '+' | '#' | '>' | '=' | '.' | ')' if is_first => out += &escape(letter),
                _ => out.push(letter),
            }
        }
    }
    out
}
