//! Writes a table as a LaTeX tabular.

use std::io::{self, Write};

use itertools::Itertools;

use super::words;
use crate::figure::{Datum, Table, grouped};
use crate::typeset::{self, Align, Weight};

/// A tabular is one box, which TeX must hold whole and cannot measure past 16,383 points.
const MAX_ROWS: usize = 1000;
const MAX_CELLS: usize = 20_000;
const MAX_LETTERS_ACROSS: usize = 1500;
const LETTERS_BETWEEN_COLUMNS: usize = 2;

pub fn tabular(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let too_large = |limit: usize, unit: &str| {
        let limit = format!("a tabular's limit of {} {unit}", grouped(limit));
        io::Error::other(format!("the table is past {limit}; CSV takes any size"))
    };
    let columns = table.columns.len().max(1);
    if table.length > MAX_ROWS {
        return Err(too_large(MAX_ROWS, "rows"));
    }
    if table.length * columns > MAX_CELLS {
        return Err(too_large(MAX_CELLS, "cells"));
    }
    let rows = (0..table.length).map(|index| (table.row)(index)).collect_vec();
    let column = |index: usize| rows.iter().filter_map(move |row| row.get(index));
    let widest = |(index, heading): (usize, &String)| {
        column(index).map(letters).fold(heading.chars().count(), usize::max)
            + LETTERS_BETWEEN_COLUMNS
    };
    if table.columns.iter().enumerate().map(widest).sum::<usize>() > MAX_LETTERS_ACROSS {
        return Err(too_large(MAX_LETTERS_ACROSS, "characters across"));
    }

    let has_words = |index| column(index).any(|datum| matches!(datum, Datum::Text(_)));
    let alignment = |index| if has_words(index) { 'l' } else { 'r' };
    let others: String = (1..columns).map(alignment).collect();
    let rule = if others.is_empty() { "" } else { "|" };
    let mut tex = format!("\\begin{{tabular}}{{{}{rule}{others}}}\n", alignment(0));
    let headings = table.columns.iter().map(|heading| text_cell(heading)).format(" & ");
    tex += &format!("{headings} \\\\ \\hline\n");
    for row in &rows {
        tex += &format!("{} \\\\\n", row.iter().take(columns).map(cell).format(" & "));
    }
    super::document(&typeset::plain(&table.name), &(tex + r"\end{tabular}"), out)
}

fn letters(datum: &Datum) -> usize {
    match datum {
        Datum::Text(text) => text.chars().count(),
        _ => cell(datum).len(),
    }
}

fn cell(datum: &Datum) -> String {
    let signed =
        |digits: String| if digits.starts_with('-') { format!("${digits}$") } else { digits };
    match datum {
        Datum::Whole(number) => signed(number.to_string()),
        Datum::Digits(digits) => signed(digits.clone()),
        Datum::Real(number) if *number == 0.0 || (1e-4..1e15).contains(&number.abs()) => signed(
            format!("{:.6}", number + 0.0).trim_end_matches('0').trim_end_matches('.').to_owned(),
        ),
        Datum::Real(number) if number.is_finite() => {
            format!("${}}}$", format!("{number:.4e}").replace('e', r"\times10^{"))
        }
        Datum::Real(_) | Datum::Empty => String::new(),
        Datum::Text(text) => text_cell(&typeset::literal(text)),
    }
}

fn text_cell(text: &str) -> String {
    let block = typeset::layout(&text.replace('\n', " "), Weight::Regular, Align::Start, None);
    let tex = words::line(&block.runs, Weight::Regular, [0, 0, 0, 255]);
    // After the `\\` that ends a row, LaTeX would read these as its options.
    if tex.trim_start().starts_with(['[', '*']) { format!("{{{tex}}}") } else { tex }
}
