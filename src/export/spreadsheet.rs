//! Writes a table as CSV.

use std::io::{self, Write};

use crate::engine::work::Work;
use crate::figure::{Datum, Table};

pub fn csv(table: &Table, work: &Work, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(out);
    let heading = |heading: &String| escaped(super::plain(heading));
    writer.write_record(table.columns.iter().map(heading))?;
    for index in 0..table.length {
        work.advance(index, table.length)?;
        writer.write_record((table.row)(index).into_iter().map(field))?;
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
        Datum::Text(text) => escaped(text),
    }
}

/// A spreadsheet would run text that starts like a formula; an apostrophe marks it as text.
fn escaped(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
