//! A sweep's picture, words and data.

use indicatif::HumanCount;
use itertools::Itertools;
use serde_json::Value;

use super::fields::{Field, cell};
use super::layout::{ROW_HEIGHT, TEXT_SHARE, in_cell};
use super::report::summary;
use super::results::{Listing, MAX_KEPT};
use super::{Filter, Sweep};
use crate::engine::wythoff::research::sweep::family::Family;
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::parametric::{Parameter, Parametric};
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{Chart, Colour, Datum, Figure, Frame, Rect, Stage, Switches, Table, grouped};
use crate::typeset;

const IDEA: &str = "A sweep asks the same questions of every triple in a family. It proves the \
    period of each of the first rows, and runs both tests of pure periodicity.\n\
    It also takes up Katayama and Kubo's last question. Each triple is set beside the family's \
    first triple that is equivalent to it pile by pile, and the two grids are compared row by \
    endless row, until they differ or are proved to be the same. Failing both, it is not known.\n\
    In the table, Pure gives the first row with a preperiod, if there is one, and Corollary gives \
    the period that passes the paper's test.\n\
    A family may instead have a parameter, as $\\{1, \\ldots, k\\}$ does. Its periods are then plotted.";

/// A short table grows to this, to be read across a room.
const MAX_ROW_HEIGHT: f64 = 32.0;
/// A table that goes into a paper has about this many points of width.
const PRINTED_WIDTH: f64 = 480.0;

fn datum(field: Field, finding: &Finding) -> Datum {
    let tex = match field {
        Field::S1 => Some(finding.rules.s1.tex()),
        Field::S2 => Some(finding.rules.s2.tex()),
        Field::S3 => Some(finding.rules.s3.tex()),
        Field::Rules => Some(finding.rules.tex()),
        Field::EquivalentTo => Some(finding.equivalent_to.tex()),
        _ => None,
    };
    match (field.of(finding), tex) {
        (Value::Null, _) => Datum::Empty,
        (Value::String(typed), Some(tex)) => Datum::Formula { typed, tex },
        (value, _) => value.as_i64().map_or_else(|| cell(&value).into(), Datum::Whole),
    }
}

/// Formulas in the description stand between dollar signs.
fn description(family: &Family) -> String {
    let Some(Parametric { rules, parameter }) = &family.parametric else {
        return family.description();
    };
    let Parameter { letter, first, last } = parameter;
    format!("{} for ${letter} = {first}$ to ${last}$", typeset::literal(rules))
}

impl Sweep {
    pub(super) fn caption(&self, listing: Option<&Listing>) -> String {
        let Some(listing) = listing else { return description(&self.setup.family) };
        let plan = &listing.results.plan;
        let mut caption =
            format!("{}; periods of rows 0 to {}.", description(&plan.family), plan.rows - 1);
        let named = Filter::NAMED.iter().find(|(filter, _)| *filter == listing.order.filter);
        if let Some((_, name)) = named.filter(|(filter, _)| *filter != Filter::All) {
            caption += &format!(" {name}: {}.", grouped(listing.count()));
        }
        let (swept, all) = (listing.results.tally.triples, plan.family.count());
        if swept < all {
            caption += &format!(" So far {} of {} are swept.", HumanCount(swept), HumanCount(all));
        }
        caption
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

    fn premise(&self) -> String {
        format!("{} {:?}", description(&self.setup.family), self.setup.show)
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, page) = (frame.figure(), frame.page);
        let listing = self.listing();
        let layout =
            self.layout(listing.as_deref()).narrowed(self.setup.order()).within(page.width());
        let lines = listing.as_ref().map_or(0, |listing| listing.count()) + 4;
        let tallest = (page.height() / lines as f64).clamp(ROW_HEIGHT * 1.1, MAX_ROW_HEIGHT);
        let height = (page.width() / (layout.ems() * TEXT_SHARE + 1.0)).clamp(1.0, tallest);
        let margin = height / 2.0;
        let size = ((page.width() - 2.0 * margin).max(1.0), height);
        let line =
            |index: usize| Rect::from_origin_size((margin, margin + height * index as f64), size);
        let words = |words: String, index| in_cell(words, line(index)).fit(line(0).width() * 0.98);
        figure.text(words(self.caption(listing.as_deref()), 0));
        let Some(listing) = listing else { return figure };
        layout.draw_headings(&mut figure, line(1), listing.order);
        let room = ((page.height() / height + 0.5) as usize).saturating_sub(4);
        let shown = listing.count().min(room);
        (0..shown).for_each(|place| layout.draw_row(&mut figure, line(place + 2), &listing, place));
        if shown < listing.count() {
            let more = format!("and {} more", grouped(listing.count() - shown));
            figure.text(words(more, shown + 2).colour(Colour::MUTED));
        }
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let count = |count: u64| HumanCount(count).to_string();
        let own = self.results().filter(|results| results.plan == self.setup.plan());
        let done = own.map_or(0, |results| results.tally.triples);
        let detail = format!("of {}", count(self.setup.family.count()));
        let label =
            if self.setup.family.parametric.is_some() { "Members swept" } else { "Triples swept" };
        Some(Readout::new(label, count(done), detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        if matches!(self.source, super::ResultSource::TooLarge) {
            let most = grouped(MAX_KEPT);
            return Some(Verdict::neutral(format!(
                "The table holds {most} triples. Stream to CSV to sweep them all."
            )));
        }
        let results = self.results()?;
        if let Some(problem) = &results.problem {
            let problem = typeset::literal(problem);
            return Some(Verdict::bad(format!("The sweep stopped: {problem}.")));
        }
        let overflow = (results.tally.triples > MAX_KEPT as u64)
            .then(|| format!("The table holds the first {}.", grouped(MAX_KEPT)));
        Some(Verdict::neutral(
            std::iter::once(summary(&results.plan, &results.tally)).chain(overflow).join(" "),
        ))
    }

    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        self.results().map(|results| super::plots::against_parameter(&results)).unwrap_or_default()
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(listing) = self.listing() else { return Vec::new() };
        let (count, full) = (listing.count(), listing.clone());
        let layout = self.layout(Some(&listing)).narrowed(listing.order).within(PRINTED_WIDTH);
        let headings = layout.columns().map(|column| layout.heading(column)).collect_vec();
        let row = move |place| {
            layout.columns().map(|column| layout.datum(column, listing.finding(place))).collect()
        };
        let fields = Field::usual(&full.results.plan);
        let names = fields.iter().map(Field::to_string).collect_vec();
        let every_field =
            move |place| fields.iter().map(|&field| datum(field, full.finding(place))).collect();
        vec![
            Table::new("Sweep", headings, count, row),
            Table::new("Sweep, every field", names, count, every_field),
        ]
    }
}
