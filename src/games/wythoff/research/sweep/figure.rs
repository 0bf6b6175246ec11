//! A sweep's picture, words and data.

use itertools::Itertools;
use serde_json::Value;
use strum::IntoEnumIterator;

use super::finding::Finding;
use super::harvest::{Listing, MOST_KEPT, Order};
use super::{Column, Filter, Sweep};
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Datum, Figure, Frame, Point, Rect, Stage, Stroke, Table, Text, grouped,
};
use crate::jobs::Handle;
use crate::typeset;

const IDEA: &str = "A sweep asks the same questions of every triple in a family. It proves the \
    period of each of the first rows, and runs both tests of pure periodicity.\n\
    It also takes up Katayama and Kubo's last question. Each triple is set beside the family's \
    first triple that is equivalent to it pile by pile, and the two grids are compared along the \
    whole endless length of those rows.\n\
    In the table, Pure gives the first row with a preperiod, if there is one, and Corollary gives \
    the period that passes the paper's test.";

pub(super) const ROW_HEIGHT: f64 = 24.0;
/// A narrower table leaves out its last and widest column.
const ROOM_FOR_ALL: f64 = 860.0;

/// The columns that fit in a row, each with its cell.
pub(super) fn cells(row: Rect) -> Vec<(Column, Rect)> {
    let columns = Column::iter()
        .filter(|&column| column != Column::Equivalent || row.width() >= ROOM_FOR_ALL);
    let unit = row.width() / columns.clone().map(Column::width).sum::<f64>();
    let place = |left: &mut f64, column: Column| {
        let cell = Rect::new(*left, row.y0, *left + unit * column.width(), row.y1);
        *left = cell.x1;
        Some((column, cell))
    };
    columns.scan(row.x0, place).collect()
}

fn in_cell(words: impl Into<String>, cell: Rect) -> Text {
    let size = 14.0f64.min(cell.height() * 0.6);
    Text::new(words, Point::new(cell.x0 + size / 2.0, cell.center().y))
        .size(size)
        .anchor(Anchor::LEFT)
}

pub(super) fn draw_headings(figure: &mut Figure, row: Rect, order: Order) {
    for (column, cell) in cells(row) {
        let sorted = column == order.column;
        let arrow = match (sorted, order.descending) {
            (false, _) => "",
            (true, false) => r" $\uparrow$",
            (true, true) => r" $\downarrow$",
        };
        let text =
            in_cell(format!("{}{arrow}", column.heading()), cell).bold().fit(cell.width() * 0.9);
        figure.text(text.colour(if sorted { Colour::ACCENT } else { Colour::TEXT }));
    }
    figure.line(
        [Point::new(row.x0, row.y1 - 1.0), Point::new(row.x1, row.y1 - 1.0)],
        Stroke::new(1.0, Colour::MUTED),
    );
}

pub(super) fn draw_row(figure: &mut Figure, row: Rect, listing: &Listing, place: usize) {
    let finding = listing.finding(place);
    if place % 2 == 1 {
        figure.rect(row, Colour::SURFACE);
    }
    for (column, cell) in cells(row) {
        let text = in_cell(typeset::literal(&abridged(column.text(finding))), cell);
        let misleads = column == Column::Corollary && finding.corollary_misleads == Some(true);
        let text = if misleads { text.bold().colour(Colour::BAD) } else { text };
        figure.text(text.fit(cell.width() * 0.9));
    }
}

/// A held set may be thousands of characters long.
fn abridged(text: String) -> String {
    const MOST_LETTERS: usize = 60;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

fn every_field(finding: &Finding) -> Vec<Datum> {
    let fields = serde_json::to_value(finding).unwrap_or_default();
    let datum = |heading| match &fields[heading] {
        Value::Null => Datum::Empty,
        Value::String(text) => text.clone().into(),
        value => value.as_i64().map_or_else(|| value.to_string().into(), Datum::Whole),
    };
    Finding::HEADINGS.map(datum).into()
}

impl Sweep {
    /// What the table holds, or why it is empty.
    pub(super) fn caption(&self, listing: Option<&Listing>) -> String {
        let Some(listing) = listing else { return self.setup.family.description() };
        let plan = &listing.harvest.plan;
        let filter = Filter::NAMED
            .iter()
            .find(|(filter, _)| *filter == listing.order.filter && *filter != Filter::All);
        let filter = filter.map(|(_, name)| format!(" {name}: {}.", grouped(listing.count())));
        format!(
            "{}; rows 0 to {}.{}",
            plan.family.description(),
            plan.rows - 1,
            filter.unwrap_or_default()
        )
    }
}

impl Activity for Sweep {
    fn about(&self) -> About {
        About {
            tab: "Sweep",
            title: "A whole family of rules",
            hint: "Click a heading to sort by it, and a row to open its grid.",
            idea: IDEA,
            step: "",
        }
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, page) = (frame.figure(), frame.page);
        let listing = self.listing().and_then(|job| job.shown());
        let height = (page.width() / 27.0).clamp(1.0, ROW_HEIGHT);
        let margin = height / 2.0;
        let line = |index: usize| {
            Rect::from_origin_size(
                (margin, margin + height * index as f64),
                ((page.width() - 2.0 * margin).max(1.0), height),
            )
        };
        let words = |words: String, index| in_cell(words, line(index)).fit(line(0).width() * 0.98);
        figure.text(words(self.caption(listing.as_deref()), 0));
        let Some(listing) = listing else { return figure };
        draw_headings(&mut figure, line(1), listing.order);
        let room = ((page.height() / height) as usize).saturating_sub(4);
        let shown = listing.count().min(room);
        (0..shown).for_each(|place| draw_row(&mut figure, line(place + 2), &listing, place));
        if shown < listing.count() {
            figure.text(
                words(format!("and {} more", grouped(listing.count() - shown)), shown + 2)
                    .colour(Colour::MUTED),
            );
        }
        figure
    }

    fn readout(&self, _step: usize) -> Option<Readout> {
        let count = |count: u64| indicatif::HumanCount(count).to_string();
        let done = self
            .job
            .as_ref()
            .and_then(|job| job.latest())
            .map_or(0, |harvest| harvest.tally.triples);
        Some(Readout::new(
            "Triples swept",
            count(done),
            format!("of {}", count(self.setup.family.count())),
        ))
    }

    fn verdict(&self, _step: usize) -> Option<Verdict> {
        if self.job.is_none() {
            let most = grouped(MOST_KEPT);
            return Some(Verdict::neutral(format!(
                "The table holds {most} triples. Stream to CSV to sweep them all."
            )));
        }
        let harvest = self.harvest()?;
        if let Some(problem) = &harvest.problem {
            return Some(Verdict::bad(format!(
                "The sweep stopped: {}.",
                typeset::literal(problem)
            )));
        }
        let overflow = (harvest.tally.triples > MOST_KEPT as u64)
            .then(|| format!("The table holds the first {}.", grouped(MOST_KEPT)));
        Some(Verdict::neutral(std::iter::once(harvest.tally.sentence()).chain(overflow).join(" ")))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(listing) = self.listing().and_then(|job| job.shown()) else { return Vec::new() };
        let (count, full) = (listing.count(), listing.clone());
        // The widest column would push a LaTeX table off the page, and the second table has it.
        let columns = || Column::iter().filter(|&column| column != Column::Equivalent);
        let row =
            move |place| columns().map(|column| column.datum(listing.finding(place))).collect();
        vec![
            Table::new("Sweep", columns().map(Column::heading), count, row),
            Table::new("Sweep, every field", Finding::HEADINGS, count, move |place| {
                every_field(full.finding(place))
            }),
        ]
    }

    fn jobs(&self, _step: usize) -> Vec<Handle> {
        self.job
            .iter()
            .map(|job| job.handle())
            .chain(self.listing().map(|job| job.handle()))
            .collect()
    }
}
