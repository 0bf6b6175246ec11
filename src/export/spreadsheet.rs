//! Writes a table as CSV that spreadsheets and statistics programs read alike.

use std::io::{self, Write};

use super::{ascii_signs, plain};
use crate::engine::work::Work;
use crate::figure::{Datum, Table};

/// Someone's own words can only be in the headings, or in a table no longer than this.
const ROWS_WITH_WORDS: usize = 16;

pub fn csv(table: &Table, work: &Work, out: &mut dyn Write) -> io::Result<()> {
    let headings: Vec<String> = table.columns.iter().map(|it| words(&plain(it))).collect();
    let record = |index| (table.row)(index).into_iter().map(field);
    let mut opening = (0..table.length.min(ROWS_WITH_WORDS)).flat_map(record);
    // Excel takes a file for UTF-8 only by this mark, which simple scripts trip over.
    if !(headings.iter().all(|it| it.is_ascii()) && opening.all(|it| it.is_ascii())) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(out);
    writer.write_record(headings)?;
    for index in 0..table.length {
        work.advance(index, table.length)?;
        writer.write_record(record(index))?;
    }
    writer.flush()
}

fn field(datum: Datum) -> String {
    match datum {
        Datum::Whole(number) => number.to_string(),
        Datum::Real(0.0) => "0".to_owned(),
        Datum::Real(number) if (1e-6..1e16).contains(&number.abs()) => number.to_string(),
        Datum::Real(number) if number.is_finite() => format!("{number:e}"),
        Datum::Real(_) | Datum::Empty => String::new(),
        Datum::Digits(digits) => digits,
        Datum::Text(text) => words(&text),
        Datum::Prose(text) => words(&plain(&text)),
        Datum::Formula { typed, .. } => formula(&typed),
    }
}

/// A spreadsheet would run text that starts like one of its own formulas.
fn would_run(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// An apostrophe marks a field as text.
fn words(text: &str) -> String {
    let text = ascii_signs(text);
    if would_run(&text) { format!("'{text}") } else { text }
}

fn formula(typed: &str) -> String {
    let text = ascii_signs(&typed.replace('×', "*"));
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    match text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        // Spreadsheets follow accountants, to whom (3) and (1,200) are negative numbers.
        Some(inner) if is_number(inner) => inner.to_owned(),
        Some(_) => text.replace(", ", ",").replace(',', ", "),
        // Brackets keep a formula from being run, and leave its value as it is.
        None if would_run(&text) && !is_number(&text) => format!("({text})"),
        None => text,
    }
}
