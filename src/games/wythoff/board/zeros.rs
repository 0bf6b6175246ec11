//! The P-positions of a table of outcomes, as a list and as a plot.

use std::sync::{Arc, Mutex};

use itertools::Itertools;

use crate::engine::wythoff::rules::Position;
use crate::engine::wythoff::table;
use crate::figure::{Chart, Colour, Datum, Series, Table, Trace, grouped};

const MAX_PLOTTED: usize = 1000;
/// Near the top edge n/m has no bound, and would flatten all the rest.
const MAX_RATIO: f64 = 4.0;

#[derive(Clone)]
pub struct Zeros {
    table: table::Table,
    /// Entry m counts the P-positions in the rows before row m.
    before: Arc<[usize]>,
    ratios: Series,
}

fn ratio(Position { m, n }: Position) -> Option<f64> {
    (m > 0).then(|| n as f64 / m as f64)
}

impl Zeros {
    pub fn new(table: table::Table) -> Self {
        let counts = (0..table.size().rows).scan(0, |total, m| {
            *total += table.count_zeros(m);
            Some(*total)
        });
        let before: Arc<[usize]> = [0].into_iter().chain(counts).collect();
        let count = before[before.len() - 1];
        let plotted = count.min(MAX_PLOTTED);
        let points = (0..plotted).map(|place| place * count / plotted).filter_map(|index| {
            let m = row_of(&before, index);
            let at = Position::new(m, table.zeros_in_row(m).nth(index - before[m])?);
            Some((m as f64, ratio(at).filter(|&ratio| ratio <= MAX_RATIO)?))
        });
        let ratios = Series::new("$n/m$", Colour::HIGHLIGHT, Trace::Dots, points);
        Self { table, before, ratios }
    }

    fn count(&self) -> usize {
        self.before[self.before.len() - 1]
    }

    pub fn chart(&self) -> Chart {
        let which = match self.count() {
            ..=MAX_PLOTTED => "the P-positions".to_owned(),
            _ => format!("{} of the P-positions", grouped(MAX_PLOTTED)),
        };
        let title = format!("$n/m$ of {which}, up to {MAX_RATIO}");
        Chart::new(title, "$m$").with(self.ratios.clone()).including_y(0.0)
    }

    pub fn list(&self) -> Table {
        // The list is read in order, so one row's columns serve many entries.
        let latest_row = Mutex::new((usize::MAX, Vec::new()));
        let Self { table, before, .. } = self.clone();
        Table::new("P-positions", ["$m$", "$n$", "$n/m$"], self.count(), move |index| {
            let (m, mut row) =
                (row_of(&before, index), latest_row.lock().expect("no reader panics"));
            if row.0 != m {
                *row = (m, table.zeros_in_row(m).collect_vec());
            }
            let n = row.1[index - before[m]];
            vec![m.into(), n.into(), Datum::from(ratio(Position::new(m, n)))]
        })
    }
}

fn row_of(before: &[usize], index: usize) -> usize {
    before.partition_point(|&count| count <= index) - 1
}
