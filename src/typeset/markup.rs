//! Finds the formulas in a text, as TeX does. Where TeX would stop with an error, as on "$5 or $10"
//! and "$50% of n$", it reads what the writer meant.

use std::ops::Range;

use super::{formula, tokens};
use crate::engine::text::leading;

/// Each formula that is open to the end costs a pass over the text, so only so many are tried.
const MAX_UNCLOSED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Inline,
    Display,
}

pub enum Span<'a> {
    Words(&'a str),
    Dollar,
    /// `written` includes the delimiters.
    Formula {
        source: &'a str,
        written: &'a str,
        setting: Setting,
    },
}

impl Span<'_> {
    pub fn source(&self) -> &str {
        match self {
            Self::Words(source) | Self::Formula { source, .. } => source,
            Self::Dollar => "$",
        }
    }

    pub fn written(&self) -> &str {
        match self {
            Self::Words(written) | Self::Formula { written, .. } => written,
            Self::Dollar => r"\$",
        }
    }
}

const DELIMITERS: [(&str, &str, Setting); 6] = [
    ("$$", "$$", Setting::Display),
    (r"\[", r"\]", Setting::Display),
    (r"\begin{displaymath}", r"\end{displaymath}", Setting::Display),
    ("$", "$", Setting::Inline),
    (r"\(", r"\)", Setting::Inline),
    (r"\begin{math}", r"\end{math}", Setting::Inline),
];

struct Opening<'a> {
    open: &'a str,
    close: String,
    setting: Setting,
    /// The `\begin` and `\end` of an environment are part of its formula, and others can nest in it.
    is_environment: bool,
}

impl<'a> Opening<'a> {
    fn of(text: &'a str) -> Option<Self> {
        if let Some(&(open, close, setting)) =
            DELIMITERS.iter().find(|(open, ..)| text.starts_with(open))
        {
            return Some(Self { open, close: close.into(), setting, is_environment: false });
        }
        let (open, name) = environment(text).filter(|(_, name)| formula::has_environment(name))?;
        let close = format!(r"\end{{{name}}}");
        Some(Self { open, close, setting: Setting::Display, is_environment: true })
    }

    /// Finds the end of the formula: the first outside all braces, so that `\text{if $n$ is}` passes.
    /// If the braces never balance, the error has the first end inside them.
    fn end(&self, body: &str) -> Result<usize, Option<usize>> {
        let (mut at, mut depth, mut within_braces) = (0, 0_usize, None);
        // A `%` before this place is a percent sign, since a comment would hide the formula's end.
        let mut signs_until = 0;
        let closes = |at: usize| body[at..].starts_with(&self.close);
        while let Some(token) = tokens::first(&body[at..]) {
            match token {
                _ if closes(at) && depth == 0 => return Ok(at),
                _ if closes(at) => {
                    within_braces = within_braces.or(Some(at));
                    depth -= usize::from(self.is_environment);
                }
                r"\begin" if self.is_environment && body[at..].starts_with(self.open) => depth += 1,
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "%" if at >= signs_until => {
                    let mut places = body[at..].char_indices().map(|(offset, _)| at + offset);
                    let stop = places.find(|&at| closes(at) || body[at..].starts_with('\n'));
                    match stop.unwrap_or(body.len()) {
                        end if closes(end) => signs_until = end,
                        line_end => {
                            at = line_end;
                            continue;
                        }
                    }
                }
                _ => {}
            }
            at += token.len();
        }
        Err(within_braces)
    }

    /// `text` starts with the opening, and `end` counts from after it.
    fn formula(&self, text: &'a str, end: usize) -> Option<Span<'a>> {
        let (written, after) = text.split_at(self.open.len() + end + self.close.len());
        let body = &text[self.open.len()..][..end];
        let source = if self.is_environment { written } else { body };
        // In "$5 if $n$ is even", the second dollar plainly opens a formula of its own.
        let opens_another = body.ends_with(' ')
            && after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '\\');
        let is_price = self.open == "$"
            && starts_with_digit(body)
            && (starts_with_digit(after) || opens_another);
        (!is_price).then_some(Span::Formula { source, written, setting: self.setting })
    }
}

/// Returns the `\begin{name}` that `text` starts with, and the name.
fn environment(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix(r"\begin{")?;
    let name = leading(rest, |c| c.is_ascii_alphabetic() || c == '*');
    let after = rest[name.len()..].strip_prefix('}')?;
    Some((&text[..text.len() - after.len()], name))
}

/// Returns the command that `text` starts with, if a brace follows it, as in `\emph{`.
fn command_with_argument(text: &str) -> Option<&str> {
    let command = tokens::first(text).filter(|token| tokens::is_word(token))?;
    // An environment that is not a formula's is reported where it begins.
    (text[command.len()..].starts_with('{') && command != r"\end").then_some(command)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Returns the spans of `text`, and a message for each thing that looks like a formula and is not.
pub fn split(text: &str) -> (Vec<Span<'_>>, Vec<String>) {
    let (mut spans, mut problems, mut unclosed) = (Vec::new(), Vec::new(), 0);
    let mut rest = text;
    while let Some(at) = rest.find(['$', '\\']) {
        if unclosed == MAX_UNCLOSED {
            problems.push("So many formulas are left open that the rest is shown as typed.".into());
            break;
        }
        spans.push(Span::Words(&rest[..at]));
        rest = &rest[at..];
        let span = if let Some(opening) = Opening::of(rest) {
            let (open, body) = rest.split_at(opening.open.len());
            let end = opening.end(body).map(Some).unwrap_or_else(|within_braces| {
                unclosed += 1;
                within_braces
            });
            if end.is_none() && !(open == "$" && starts_with_digit(body)) {
                problems.push(format!("A formula opened with {open} is never closed."));
            }
            end.and_then(|end| opening.formula(rest, end)).unwrap_or(Span::Words(open))
        } else if let Some((open, _)) = environment(rest) {
            problems.push(format!("{open} is shown as typed: it does not begin a formula."));
            Span::Words(open)
        } else if rest.starts_with(r"\$") {
            Span::Dollar
        } else if let Some(command) = command_with_argument(rest) {
            problems.push(format!("{command} is shown as typed: commands work only in a formula."));
            Span::Words(command)
        } else {
            // The second backslash of a pair opens nothing.
            Span::Words(if rest.starts_with(r"\\") { r"\\" } else { r"\" })
        };
        rest = &rest[span.written().len()..];
        spans.push(span);
    }
    spans.push(Span::Words(rest));
    (spans, problems)
}

/// Lists the bytes of `text` that each formula takes, with its delimiters.
pub fn formulas(text: &str) -> Vec<(Range<usize>, Setting)> {
    let (mut found, mut start) = (Vec::new(), 0);
    for span in split(text).0 {
        let end = start + span.written().len();
        if let Span::Formula { setting, .. } = span {
            found.push((start..end, setting));
        }
        start = end;
    }
    found
}

/// Splits `text` into lines. A line break inside a formula does not count.
pub fn lines(text: &str) -> Vec<String> {
    let mut formulas = formulas(text).into_iter().map(|(range, _)| range).peekable();
    let (mut lines, mut start) = (Vec::new(), 0);
    for (end, _) in text.match_indices('\n') {
        while formulas.next_if(|range| range.end <= end).is_some() {}
        if !formulas.peek().is_some_and(|range| range.contains(&end)) {
            lines.push(text[start..end].trim_end_matches('\r').to_owned());
            start = end + 1;
        }
    }
    lines.extend((start < text.len()).then(|| text[start..].to_owned()));
    lines
}
