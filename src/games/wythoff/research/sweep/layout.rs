//! Which columns a sweep's table shows, and how its lines are drawn.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::columns::listed;
use super::results::{Arrangement, Listing};
use super::{Column, Filter};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::Plan;
use crate::figure::{Anchor, Colour, Datum, Figure, Point, Rect, Stroke, Text};
use crate::typeset;

pub const ROW_HEIGHT: f64 = 24.0;
/// Text is this share of the height of a row.
pub const TEXT_SHARE: f64 = 0.6;
const SETS: [Column; 3] = [Column::S1, Column::S2, Column::S3];

pub struct TableLayout {
    /// Each column comes with its width in ems.
    columns: Vec<(Column, f64)>,
    /// These of the three sets tell the triples apart. The caption gives the others.
    sets: Vec<usize>,
    rows: usize,
    parameter: Option<char>,
}

impl TableLayout {
    pub fn new(Plan { family, rows, outcomes, .. }: &Plan) -> Self {
        let parameter = family.parametric.as_ref().map(|it| it.parameter.letter);
        let mut sets = family.held().into_iter().positions(Option::is_none).collect_vec();
        if family.same {
            sets.truncate(1);
        }
        let set_width = (2.0 + 0.9 * family.up_to as f64).clamp(4.0, 14.0);
        let width = |column| match column {
            Column::Parameter => parameter.map(|_| 3.5),
            Column::Outcomes | Column::OutcomesPure => outcomes.then_some(9.5),
            Column::S1
            | Column::S2
            | Column::S3
            | Column::Difference
            | Column::Equivalent
            | Column::Corollary
                if parameter.is_some() =>
            {
                None
            }
            Column::S1 | Column::S2 | Column::S3 => {
                sets.iter().any(|&set| SETS[set] == column).then_some(set_width)
            }
            Column::Period | Column::Largest => Some(5.0),
            Column::Preperiod | Column::Pure | Column::Difference => Some(6.0),
            Column::Corollary => Some(7.0),
            Column::Equivalent => Some((0.8 * set_width * sets.len() as f64).max(8.0)),
        };
        let columns = Column::iter().filter_map(|column| Some((column, width(column)?))).collect();
        Self { columns, sets, rows: *rows, parameter }
    }

    /// Drops the columns that do not bear on the filter, which leaves room for larger type.
    pub fn narrowed(mut self, order: Arrangement) -> Self {
        use Column::{Corollary, Difference, Equivalent, Largest, Preperiod, Pure};
        let beside_it: &[Column] = match order.filter {
            Filter::All => &[],
            Filter::PurelyPeriodic => &[Preperiod, Pure, Difference, Equivalent],
            Filter::CorollaryMisleads => &[Largest, Difference, Equivalent],
            Filter::GridDiffers => &[Largest, Pure, Corollary],
            Filter::OutcomesPure => &[Largest, Corollary, Difference, Equivalent],
        };
        self.columns.retain(|(column, _)| *column == order.column || !beside_it.contains(column));
        self
    }

    /// Leaves out the widest column if the type would be too small with it.
    pub fn within(mut self, width: f64) -> Self {
        const MIN_TEXT_SIZE: f64 = 12.0;
        if self.ems() * MIN_TEXT_SIZE > width {
            self.columns.retain(|(column, _)| *column != Column::Equivalent);
        }
        self
    }

    pub fn ems(&self) -> f64 {
        self.columns.iter().map(|(_, width)| width).sum()
    }

    pub fn cells(&self, row: Rect) -> impl Iterator<Item = (Column, Rect)> {
        let em = row.width() / self.ems();
        self.columns.iter().scan(row.x0, move |left, &(column, width)| {
            let cell = Rect::new(*left, row.y0, *left + em * width, row.y1);
            *left = cell.x1;
            Some((column, cell))
        })
    }

    pub fn draw_headings(&self, figure: &mut Figure, row: Rect, order: Arrangement) {
        for (column, cell) in self.cells(row) {
            let sorted = column == order.column;
            let arrow = match (sorted, order.descending) {
                (false, _) => "",
                (true, false) => r" $\uparrow$",
                (true, true) => r" $\downarrow$",
            };
            let text = in_cell(format!("{}{arrow}", self.heading(column)), cell).bold();
            let colour = if sorted { Colour::ACCENT } else { Colour::TEXT };
            figure.text(text.fit(cell.width() * 0.9).colour(colour));
        }
        let rule = [row.x0, row.x1].map(|x| Point::new(x, row.y1 - 1.0));
        figure.line(rule, Stroke::new(1.0, Colour::MUTED));
    }

    pub fn draw_row(&self, figure: &mut Figure, row: Rect, listing: &Listing, place: usize) {
        let finding = listing.finding(place);
        if place % 2 == 1 {
            figure.rect(row, Colour::SURFACE);
        }
        for (column, cell) in self.cells(row) {
            let text = in_cell(typeset::literal(&self.text(column, finding)), cell);
            let misleads = column == Column::Corollary && finding.corollary_misleads == Some(true);
            let text = if misleads { text.bold().colour(Colour::BAD) } else { text };
            figure.text(text.fit(cell.width() * 0.9));
        }
    }

    pub fn heading(&self, column: Column) -> String {
        let letter = self.parameter.filter(|_| column == Column::Parameter);
        letter.map_or_else(|| column.heading().to_owned(), |letter| format!("${letter}$"))
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.columns.iter().map(|&(column, _)| column)
    }

    pub fn datum(&self, column: Column, finding: &Finding) -> Datum {
        if column == Column::Equivalent && finding.equivalent_to != finding.rules {
            let sets = finding.equivalent_to.sets();
            return listed(&self.sets.iter().map(|&set| sets[set]).collect_vec());
        }
        column.datum(finding, self.rows)
    }

    fn text(&self, column: Column, finding: &Finding) -> String {
        match self.datum(column, finding) {
            Datum::Empty => String::new(),
            Datum::Whole(number) => number.to_string(),
            Datum::Real(number) => number.to_string(),
            Datum::Digits(text) | Datum::Text(text) | Datum::Prose(text) => text,
            Datum::Formula { typed, .. } => typed,
        }
    }
}

pub fn in_cell(words: impl Into<String>, cell: Rect) -> Text {
    let size = cell.height() * TEXT_SHARE;
    let at = Point::new(cell.x0 + size / 2.0, cell.center().y);
    Text::new(words, at).size(size).anchor(Anchor::LEFT)
}
