//! Writes a table as a LaTeX tabular, which keeps within the width of a paper's text.

use std::io::{self, Write};

use itertools::Itertools;

use super::words;
use crate::export::{Notes, plain};
use crate::figure::{Datum, Table, grouped};
use crate::typeset::{self, Align, Weight};

/// A tabular is one box, which TeX must hold whole and cannot measure past 16,383 points.
const MAX_ROWS: usize = 1000;
const MAX_CELLS: usize = 20_000;
const MAX_LETTERS_ACROSS: usize = 1500;
const LETTERS_BETWEEN_COLUMNS: usize = 2;

/// These are in points, as the `article` class has them in type of 10 points.
const TEXT_WIDTH: f64 = 345.0;
const LETTER_WIDTH: f64 = 5.0;
const COLUMN_GAP: f64 = 12.0;
const ROWS_ON_A_PAGE: usize = 44;
const NARROW_GAP: f64 = 9.0;
/// Type that is shrunk to less than this share is hard to read.
const LEGIBLE_SCALE: f64 = 0.6;

/// Shrinks the table in box 0 if it overruns a paper's line. Alone, it has a page of its own size.
const FITTED: &str = r"\ifdefined\MonovariantPage\else\ifdefined\resizebox\ifdim\wd0>\linewidth
  \sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi\fi
\usebox0}";

struct Cell {
    tex: String,
    letters: usize,
    kind: Kind,
}

/// A column is set as the last of these that it holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Number,
    Words,
    /// Sentences may be broken into lines.
    Sentences,
}

struct Column {
    width: f64,
    kind: Kind,
}

impl Cell {
    fn width(&self) -> f64 {
        self.letters as f64 * LETTER_WIDTH
    }

    fn within(&self, column: &Column) -> String {
        if self.width() <= column.width {
            return self.tex.clone();
        }
        let share = column.width / TEXT_WIDTH;
        format!(r"\parbox[t]{{{share:.2}\linewidth}}{{\raggedright {}\strut}}", self.tex)
    }
}

pub fn tabular(table: &Table, out: &mut dyn Write) -> io::Result<Notes> {
    let rows = cells(table)?;
    let mut columns = (0..rows[0].len()).map(|index| column(&rows, index)).collect_vec();
    wrap(&mut columns);
    let width = |gap: f64| columns.iter().map(|column| column.width + gap).sum::<f64>();

    let mut tex = "\\noindent{%\n".to_owned();
    if width(COLUMN_GAP).round() > TEXT_WIDTH {
        tex += &format!("\\setlength{{\\tabcolsep}}{{{}pt}}%\n", NARROW_GAP / 2.0);
    }
    let alignment = |column: &Column| if column.kind == Kind::Number { 'r' } else { 'l' };
    let mut alignments: String = columns.iter().map(alignment).collect();
    if columns.len() > 1 {
        alignments.insert(1, '|');
    }
    tex += &format!("\\sbox0{{\\begin{{tabular}}{{{alignments}}}\n");
    for (index, row) in rows.iter().enumerate() {
        let line = row.iter().zip(&columns).map(|(cell, column)| cell.within(column)).join(" & ");
        tex += &format!("{line} \\\\{}\n", if index == 0 { r" \hline" } else { "" });
    }
    tex += &format!("\\end{{tabular}}}}%\n{FITTED}");
    super::document(&plain(&table.name), &tex, out)?;

    let is_wide = width(NARROW_GAP) * LEGIBLE_SCALE > TEXT_WIDTH;
    let notes = [
        (is_wide, "The table is far wider than an article's text, so it will be small there."),
        (table.length > ROWS_ON_A_PAGE, "The table is taller than an article's page."),
    ];
    Ok(notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.to_owned()).collect())
}

/// Returns the headings and then the rows, unless the table is past a limit.
fn cells(table: &Table) -> io::Result<Vec<Vec<Cell>>> {
    let too_large = |limit: usize, unit: &str| {
        let limit = format!("a tabular's limit of {} {unit}", grouped(limit));
        io::Error::other(format!("the table is past {limit}; CSV takes any size"))
    };
    if table.length > MAX_ROWS {
        return Err(too_large(MAX_ROWS, "rows"));
    }
    if table.length * table.columns.len() > MAX_CELLS {
        return Err(too_large(MAX_CELLS, "cells"));
    }
    let headings = table.columns.iter().map(|heading| typeset_cell(heading, Kind::Number));
    let mut rows = vec![headings.collect_vec()];
    let mut widest = rows[0].iter().map(|cell| cell.letters).collect_vec();
    for index in 0..table.length {
        let row = (table.row)(index).iter().map(cell).collect_vec();
        widest.iter_mut().zip(&row).for_each(|(most, cell)| *most = cell.letters.max(*most));
        let across = widest.iter().map(|most| most + LETTERS_BETWEEN_COLUMNS).sum::<usize>();
        if across > MAX_LETTERS_ACROSS {
            return Err(too_large(MAX_LETTERS_ACROSS, "characters across"));
        }
        rows.push(row);
    }
    Ok(rows)
}

fn column(rows: &[Vec<Cell>], index: usize) -> Column {
    let cells = || rows.iter().filter_map(|row| row.get(index));
    Column {
        width: cells().map(Cell::width).fold(0.0, f64::max),
        kind: cells().map(|cell| cell.kind).fold(Kind::Number, Kind::max),
    }
}

/// Shares what the other columns leave of a line among those that hold sentences.
fn wrap(columns: &mut [Column]) {
    let mut room = TEXT_WIDTH - COLUMN_GAP * columns.len() as f64;
    let (mut wrapping, fixed): (Vec<_>, Vec<_>) =
        columns.iter_mut().partition(|column| column.kind == Kind::Sentences);
    room -= fixed.iter().map(|column| column.width).sum::<f64>();
    wrapping.sort_by(|a, b| b.width.total_cmp(&a.width));
    while let Some(narrowest) = wrapping.pop() {
        let share = (room / (wrapping.len() + 1) as f64).max(TEXT_WIDTH / 4.0);
        narrowest.width = narrowest.width.min(share);
        room -= narrowest.width;
    }
}

fn cell(datum: &Datum) -> Cell {
    let figures = |digits: String| Cell {
        letters: digits.len(),
        tex: if digits.starts_with('-') { format!("${digits}$") } else { digits },
        kind: Kind::Number,
    };
    match datum {
        Datum::Whole(number) => figures(number.to_string()),
        Datum::Digits(digits) => figures(digits.clone()),
        Datum::Real(number) if *number == 0.0 || (1e-4..1e15).contains(&number.abs()) => figures(
            format!("{:.6}", number + 0.0).trim_end_matches('0').trim_end_matches('.').to_owned(),
        ),
        Datum::Real(number) if number.is_finite() => {
            let digits = format!("{number:.4e}");
            let tex = format!("${}}}$", digits.replace('e', r"\times10^{"));
            Cell { tex, letters: digits.len() + 3, kind: Kind::Number }
        }
        Datum::Real(_) | Datum::Empty => figures(String::new()),
        Datum::Text(text) => typeset_cell(&typeset::literal(text), Kind::Words),
        Datum::Prose(text) => typeset_cell(text, Kind::Sentences),
        Datum::Formula { tex, .. } => typeset_cell(&format!("${tex}$"), Kind::Words),
    }
}

fn typeset_cell(text: &str, kind: Kind) -> Cell {
    let text = text.replace('\n', " ");
    let block = typeset::layout(&text, Weight::Regular, Align::Start, None);
    let tex = words::line(&block.runs, Weight::Regular, [0, 0, 0, 255]);
    // After the `\\` that ends a row, LaTeX would read these as its options.
    let tex = if tex.trim_start().starts_with(['[', '*']) { format!("{{{tex}}}") } else { tex };
    Cell { tex, letters: plain(&text).chars().count(), kind }
}
