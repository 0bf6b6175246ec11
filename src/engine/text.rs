//! What the readers of typed and pasted mathematics share.
//!
//! Each reader keeps its own grammar, because one sign means different things to each: `*`
//! multiplies in a formula but only gives the step of the set `2*N`, and a comma separates the members of a
//! set but groups the digits of a number.

/// Typeset pages have a true minus sign or an en dash where a keyboard has a hyphen.
pub const MINUS_SIGNS: [&str; 3] = ["-", "−", "–"];

/// These mean nothing, but come along in a paste: TeX's dollars and spaces, and invisible marks.
pub const DECORATIONS: [&str; 6] = ["$", r"\,", r"\;", r"\!", "\u{feff}", "\u{200b}"];

pub const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Returns the digit that a plain or a lowered one stands for.
pub fn plain_digit(letter: char) -> Option<char> {
    match letter {
        '₀'..='₉' => char::from_digit(u32::from(letter) - u32::from('₀'), 10),
        _ => letter.is_ascii_digit().then_some(letter),
    }
}

/// Returns the longest start of `text` in which every character is wanted.
pub fn leading(text: &str, wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !wanted(c)).unwrap_or(text.len())]
}

/// Unlike parsing an integer, this refuses a leading `+` and accepts any length.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads the ends of a range such as `1..200` or `1–200`. One number is a range by itself, and a
/// number with too many digits counts as the largest.
pub fn range(text: &str) -> Option<(usize, usize)> {
    let mut marks = ["..=", "...", "..", "…"].into_iter().chain(MINUS_SIGNS);
    let (first, last) = marks.find_map(|mark| text.split_once(mark)).unwrap_or((text, text));
    let end = |end: &str| is_digits(end).then(|| end.parse().unwrap_or(usize::MAX));
    end(first.trim()).zip(end(last.trim()))
}

/// Converts a type to and from `String` by its `Display` and `FromStr`, so that serde can store it
/// as the text that people type.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl TryFrom<String> for $name {
            type Error = <Self as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    };
}
pub(super) use stored_as_text;
