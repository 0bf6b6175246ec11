//! The data behind a figure, for CSV and LaTeX.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Empty,
    Whole(i64),
    Real(f64),
    /// This holds, in decimal, a whole number too long for [`Datum::Whole`].
    Digits(String),
    /// Text is plain words and never TeX. Exporters keep it from being read as a formula.
    Text(String),
    /// Prose is a sentence or more, and may hold `$TeX$`.
    Prose(String),
    /// A formula is a set, a cell or a sum. CSV has it as it is typed, and a tabular sets its TeX.
    Formula {
        typed: String,
        tex: String,
    },
}

impl Datum {
    /// Use this for arithmetic and tuples, which TeX reads much as they are typed.
    pub fn formula(typed: impl ToString) -> Self {
        let typed = typed.to_string();
        Self::Formula { tex: typed.replace('²', "^2"), typed }
    }
}

impl From<usize> for Datum {
    fn from(count: usize) -> Self {
        i64::try_from(count).map_or_else(|_| Self::Digits(count.to_string()), Self::Whole)
    }
}

impl From<i64> for Datum {
    fn from(number: i64) -> Self {
        Self::Whole(number)
    }
}

impl From<f64> for Datum {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<String> for Datum {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Makes a row on demand, so that a huge table is never held twice.
pub type Rows = Arc<dyn Fn(usize) -> Vec<Datum> + Send + Sync>;

#[derive(Clone)]
pub struct Table {
    pub name: String,
    /// The headings may hold `$TeX$`.
    pub columns: Vec<String>,
    pub length: usize,
    pub row: Rows,
}

impl Table {
    pub fn new(
        name: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<String>>,
        length: usize,
        row: impl Fn(usize) -> Vec<Datum> + Send + Sync + 'static,
    ) -> Self {
        let columns = columns.into_iter().map(Into::into).collect();
        Self { name: name.into(), columns, length, row: Arc::new(row) }
    }

    pub fn of_rows(
        name: impl Into<String>,
        columns: impl IntoIterator<Item = impl Into<String>>,
        rows: Vec<Vec<Datum>>,
    ) -> Self {
        Self::new(name, columns, rows.len(), move |index| rows[index].clone())
    }
}
