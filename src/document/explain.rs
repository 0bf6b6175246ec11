//! Says in plain words why RON text was refused. The parser knows what it expected, and the text
//! around that place shows what the writer meant.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::format::{Fault, RAW_STRINGS};
use super::locate::{self, Entry};
use crate::engine::text::{is_digits, leading};

pub fn explain(error: &SpannedError, text: &str, unclosed: bool) -> Fault {
    let (line, last_line) = (error.span.end.line, text.trim_end().lines().count());
    let (before, after) = text.split_at(offset(text, error.span.end));
    let entry = locate::entry_before(text, before.len());
    let cause = match &error.code {
        _ if last_line == 0 => return Fault::anywhere("the file is empty"),
        _ if !locate::has_document(text) => {
            return Fault::anywhere(
                "this is not a scenario or a talk, which start with `Scenario(` or `Talk(`; \
                 a pattern's name must end in .rle or .cells",
            );
        }
        code if !matches!(code, Error::ExpectedStringEnd)
            && let Some(fault) = entry.and_then(|entry| of_quotes(text, before.len(), entry)) =>
        {
            return fault;
        }
        code if unclosed
            && (line >= last_line || matches!(code, Error::ExpectedStringEnd | Error::Eof)) =>
        {
            "the file ends too soon: it was cut short, or a bracket or quote is not closed"
                .to_owned()
        }
        Error::MissingStructField { field: "version", .. } => {
            return Fault::anywhere("the field `version` is missing; add `version: 2,`");
        }
        code => (of_meaning(code))
            .or_else(|| of_stray_sign(before, after))
            .or_else(|| of_number(before, after))
            .or_else(|| of_value(code, entry.filter(|it| it.after.len() <= after.len() + 1)?))
            .unwrap_or_else(|| of_punctuation(code, before, after)),
    };
    Fault { line: Some(line.min(last_line)), cause }
}

fn offset(text: &str, Position { line, col }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    text[start..].char_indices().nth(col - 1).map_or(text.len(), |(at, _)| start + at)
}

/// Explains a text that runs straight into a word, because it ended at the wrong quote.
fn of_quotes(text: &str, at: usize, Entry { field, value, after }: Entry) -> Option<Fault> {
    let runs_on = text[..at].ends_with('"') && text[at..].starts_with(char::is_alphanumeric);
    let value_end = text.len() - after.len();
    let cause = if at < value_end {
        format!("a quote inside `{field}` ends it; write \\\" there, or use r#\"…\"#")
    } else {
        format!("the quote that opens `{field}` is not closed, or another inside it ends it")
    };
    let line = Some(locate::line_at(text, value_end));
    (runs_on && value.contains('"')).then_some(Fault { line, cause })
}

/// Explains text that is well formed, but says what no file may.
fn of_meaning(code: &Error) -> Option<String> {
    Some(match code {
        Error::Message(cause) => cause.clone(),
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field `{found}`; the fields here are {}", expected.join(", "))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown name `{found}`; the choices here are {}", expected.join(", "))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::InvalidEscape(_) => format!("unknown escape: {RAW_STRINGS}"),
        Error::IntegerOutOfBounds => {
            "this number is negative or too large for its field".to_owned()
        }
        Error::ExpectedAttribute => "a comment starts with //, not #".to_owned(),
        Error::UnclosedBlockComment => "a comment opened with /* is never closed".to_owned(),
        _ => return None,
    })
}

fn of_stray_sign(before: &str, after: &str) -> Option<String> {
    match after.chars().next()? {
        // Word processors and chat programs swap these in.
        odd if !odd.is_ascii() && !odd.is_alphanumeric() && odd != '×' => Some(format!(
            "“{odd}” (U+{:04X}) cannot stand here; use plain quotes, spaces and minus signs",
            u32::from(odd)
        )),
        mark @ ('#' | '%') if !before.trim_end().ends_with(|c: char| c.is_ascii_digit()) => {
            Some(format!("a comment starts with //, not {mark}"))
        }
        ';' => Some("entries are separated by commas, not semicolons".to_owned()),
        _ => None,
    }
}

/// Explains a number of which the parser could read only the start.
fn of_number(before: &str, after: &str) -> Option<String> {
    let read = before.rsplit([':', '(', '[', ',', '\n']).next()?.trim_start();
    let unread = leading(after, |c| !",)]\n".contains(c)).trim_end();
    let is_number = read.trim_start_matches(['-', '.']).starts_with(|c: char| c.is_ascii_digit());
    let number = format!("{read}{unread}");
    let cause = match number.parse::<f64>() {
        Ok(_) => format!("a whole number in plain digits must come here, not `{number}`"),
        Err(_) => {
            format!("`{number}` is not a number; write as in 1000 or 0.04, with commas between")
        }
    };
    (is_number && !unread.is_empty() && !unread.contains(':')).then_some(cause)
}

/// Explains a field whose value is written in the wrong form.
fn of_value(code: &Error, Entry { field, value, after }: Entry) -> Option<String> {
    let more_digits = leading(after.strip_prefix(',').unwrap_or(""), |c| c.is_ascii_digit());
    let unquoted = value.trim_matches(['"', '\'']);
    let is_quoted_word = value != unquoted && !unquoted.contains(['"', ' ']);
    Some(match code {
        _ if value.is_empty() => format!("the field `{field}` has no value"),
        Error::ExpectedString if !value.starts_with(['[', '"']) => {
            format!("text goes in double quotes; write `{field}: \"{unquoted}\"`")
        }
        _ if is_digits(value.trim_start_matches('-')) && !more_digits.is_empty() => {
            let point = if more_digits.len() == 3 && value != "0" { "" } else { "." };
            format!("a number cannot hold a comma; write `{field}: {value}{point}{more_digits}`")
        }
        Error::ExpectedInteger
        | Error::ExpectedFloat
        | Error::ExpectedBoolean
        | Error::ExpectedIdentifier
            if is_quoted_word =>
        {
            format!("`{field}` takes no quotes; write `{field}: {unquoted}`")
        }
        _ => return None,
    })
}

fn of_punctuation(code: &Error, before: &str, after: &str) -> String {
    let found = match code {
        Error::SuggestRawIdentifier(word) | Error::InvalidIdentifier(word) => word,
        _ => after.trim_start().lines().next().unwrap_or_default().trim_end(),
    };
    let expected = match code {
        Error::TrailingCharacters => {
            return format!(
                "the last bracket is closed before `{found:.30}`; there may be a `)` too many"
            );
        }
        Error::ExpectedComma => "a comma",
        Error::ExpectedStructLikeEnd if before.trim_end().ends_with(',') => "`)`",
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => "a comma or `)`",
        Error::ExpectedArrayEnd => "a comma or `]`",
        Error::ExpectedArray => "a list in square brackets",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => "`(`",
        Error::ExpectedMapColon => "a colon after the field's name",
        Error::ExpectedIdentifier
        | Error::SuggestRawIdentifier(_)
        | Error::InvalidIdentifier(_) => "the name of a field or a choice, without quotes,",
        Error::ExpectedString => "text in double quotes",
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => "a whole number",
        Error::ExpectedFloat => "a number",
        Error::ExpectedBoolean => "`true` or `false`",
        code => return code.to_string(),
    };
    format!("{expected} must come here, not `{found:.30}`")
}
