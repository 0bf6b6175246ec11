//! A block of cells, and its text for a spreadsheet.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::engine::size::Size;
use crate::engine::wythoff::rules::Position;
use crate::engine::wythoff::table::Table;
use crate::figure::{Lens, Rect};

/// The anchor and the end are opposite corners, in either order.
#[derive(Clone, Copy)]
pub struct Selection {
    pub anchor: Position,
    pub end: Position,
}

impl Selection {
    pub fn all(size: Size) -> Self {
        Self { anchor: Position::default(), end: Position::new(size.rows - 1, size.columns - 1) }
    }

    fn rows(self) -> RangeInclusive<usize> {
        self.anchor.m.min(self.end.m)..=self.anchor.m.max(self.end.m)
    }

    fn columns(self) -> RangeInclusive<usize> {
        self.anchor.n.min(self.end.n)..=self.anchor.n.max(self.end.n)
    }

    pub fn size(self) -> Size {
        Size::new(self.rows().count(), self.columns().count())
    }

    pub fn rect(self, lens: &Lens) -> Rect {
        lens.cell(self.anchor.m, self.anchor.n).union(lens.cell(self.end.m, self.end.n))
    }

    pub fn text(self, table: &Table) -> String {
        let line = |m| self.columns().filter_map(|n| table.get(m, n)).join("\t") + "\n";
        self.rows().map(line).collect()
    }
}
