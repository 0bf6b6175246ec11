//! Finds the formulas in a text.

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
}

const DELIMITERS: [(&str, &str, Setting); 4] = [
    ("$$", "$$", Setting::Display),
    ("\\[", "\\]", Setting::Display),
    ("\\(", "\\)", Setting::Inline),
    ("$", "$", Setting::Inline),
];

/// Returns the spans of `text`, and a message for each formula that is never closed.
pub fn split(text: &str) -> (Vec<Span<'_>>, Vec<String>) {
    let (mut spans, mut problems) = (Vec::new(), Vec::new());
    let mut rest = text;
    while let Some(at) = rest.find(['$', '\\']) {
        spans.push(Span::Words(&rest[..at]));
        rest = &rest[at..];
        let opening = DELIMITERS.iter().find(|(open, ..)| rest.starts_with(open));
        let (span, length) = match opening {
            Some(&(open, close, setting)) => {
                let body = &rest[open.len()..];
                if let Some(end) = closing(body, close) {
                    let written = &rest[..open.len() + end + close.len()];
                    (Span::Formula { source: &body[..end], written, setting }, written.len())
                } else {
                    if !starts_with_digit(body) {
                        problems.push(format!("A formula opened with {open} is never closed."));
                    }
                    (Span::Words(open), open.len())
                }
            }
            None if rest.starts_with("\\$") => (Span::Dollar, 2),
            None => (Span::Words("\\"), 1),
        };
        spans.push(span);
        rest = &rest[length..];
    }
    spans.push(Span::Words(rest));
    (spans, problems)
}

/// A dollar before a digit is a price, so "$5 or $10" stays text.
fn closing(body: &str, close: &str) -> Option<usize> {
    let (end, _) = body.match_indices(close).find(|&(at, _)| !body[..at].ends_with('\\'))?;
    let price = close == "$" && starts_with_digit(body) && starts_with_digit(&body[end + 1..]);
    (!price).then_some(end)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Splits `text` into lines. A line break inside a formula does not count.
pub fn lines(text: &str) -> Vec<String> {
    let mut joined = String::new();
    for span in split(text).0 {
        match span {
            Span::Words(words) => joined.push_str(words),
            Span::Dollar => joined.push_str("\\$"),
            Span::Formula { written, .. } => joined.push_str(&written.replace('\n', " ")),
        }
    }
    joined.lines().map(str::to_owned).collect()
}
