//! The greedy algorithm, a bar for each step.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Lesson;
use crate::engine::fibonacci::{GreedyStep, zeckendorf};
use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::numeration::number::{Number, abridged};
use crate::explorer::{Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Datum, Figure, Frame, Point, Rect, Stage, Table, Text, counted, grouped,
};
use crate::store::{Memo, Query, Sink};

/// This many steps, and this many indices, are in view at once.
const PAGE: usize = 6;
const STRIP: usize = 20;
/// Keeping every remainder of a 10,000-digit number would take tens of megabytes.
const CHECKPOINT_EVERY: usize = 8 * PAGE;

struct Steps {
    /// The name is the number, shortened if it is long.
    name: String,
    indices: Vec<usize>,
    checkpoints: Vec<BigUint>,
}

impl Steps {
    fn of_block(&self, block: usize) -> impl Iterator<Item = GreedyStep> {
        self.checkpoints.get(block).into_iter().flat_map(zeckendorf).take(CHECKPOINT_EVERY)
    }
}

#[derive(Clone, PartialEq)]
struct Decomposition(Number);

impl Query for Decomposition {
    type Answer = Steps;
    const LABEL: Option<&str> = Some("Decomposing");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let number = self.0.value();
        let (mut indices, mut checkpoints) = (Vec::new(), vec![number.clone()]);
        for step in zeckendorf(number) {
            work.check()?;
            indices.push(step.index);
            if indices.len() % CHECKPOINT_EVERY == 0 {
                checkpoints.push(step.remainder);
            }
        }
        Ok(Steps { name: abridged(number), indices, checkpoints })
    }
}

struct Row {
    index: usize,
    summand: String,
    remainder: String,
    /// The summand is this share of what was left before it.
    share: f64,
}

pub struct Greedy {
    steps: Decomposition,
    page: Memo<usize, Arc<[Row]>>,
}

impl Greedy {
    pub fn new(number: Number) -> Self {
        Self { steps: Decomposition(number), page: Memo::default() }
    }

    /// Returns the page that holds `step`, and how many of its rows have been reached.
    fn rows(&self, steps: &Steps, step: usize) -> (Arc<[Row]>, usize) {
        let first = step.saturating_sub(1) / PAGE * PAGE;
        let rows = self.page.get(first, |_| {
            let page = steps.of_block(first / CHECKPOINT_EVERY).skip(first % CHECKPOINT_EVERY);
            let row = |GreedyStep { index, summand, remainder }| {
                let share = (&summand << 20u32) / (&summand + &remainder);
                let share = share.to_f64().unwrap_or(0.0) / f64::from(1 << 20);
                Row { index, summand: abridged(&summand), remainder: abridged(&remainder), share }
            };
            page.take(PAGE).map(row).collect()
        });
        (rows, step - first)
    }
}

/// Each bar is what was left, drawn at full width, with the summand's part filled.
fn draw_row(figure: &mut Figure, room: Rect, row: &Row, phase: f64) {
    let size = (room.height() * 0.36).min(20.0);
    let bar =
        Rect::new(room.x0, room.y0 + 0.1 * room.height(), room.x1, room.y1 - 0.1 * room.height());
    let taken = bar.with_size((bar.width() * 0.7 * row.share * phase, bar.height()));
    let whole = bar.with_size((bar.width() * 0.7, bar.height()));
    figure.rounded(whole, 4.0, Colour::HIGHLIGHT.tint(0.3));
    figure.rounded(taken, 4.0, Colour::ACCENT);
    let words = |words: String, x: f64, ink: Colour| {
        let text = Text::new(words, Point::new(x + 10.0, bar.center().y));
        text.size(size).anchor(Anchor::LEFT).colour(ink.faded(phase))
    };
    let summand = format!("$F_{{{}}}$ = {}", row.index, row.summand);
    figure.text(words(summand, bar.x0, Colour::ACCENT.label()).fit(0.6 * whole.width() - 14.0));
    let left = words(format!("leaves {}", row.remainder), whole.x1, Colour::TEXT);
    figure.text(left.fit(bar.x1 - whole.x1 - 10.0));
}

/// Draws a box for each index, largest first, filled where it has been chosen.
fn draw_strip(figure: &mut Figure, room: Rect, shown: Range<usize>, chosen: &[usize]) {
    let width = (room.width() / shown.len() as f64).min(room.height() * 1.4);
    for (column, index) in shown.rev().enumerate() {
        let corner = (room.x0 + width * column as f64, room.y0);
        let rect = Rect::from_origin_size(corner, (width - 2.0, room.height()));
        let is_chosen = chosen.binary_search_by(|other| index.cmp(other)).is_ok();
        let fill = if is_chosen { Colour::ACCENT } else { Colour::SURFACE };
        figure.rounded(rect, 3.0, fill);
        let label = Text::new(format!("$F_{{{index}}}$"), rect.center()).size(rect.height() * 0.42);
        let ink = if is_chosen { fill.label() } else { Colour::MUTED };
        figure.text(label.colour(ink).fit(0.9 * rect.width()));
    }
}

/// Writes the decomposition so far, naming the summands if they are too long to write out.
fn equation(steps: &Steps, rows: &[Row], step: usize) -> String {
    let Some(last) = rows.last() else { return steps.name.clone() };
    let short = steps.name.len() <= 8 && step <= PAGE;
    let name = |index: &usize| format!("$F_{{{index}}}$");
    let mut parts = match &steps.indices[..step] {
        _ if short => rows.iter().map(|row| row.summand.clone()).collect_vec(),
        [a, b, c, _, _, .., y, z] => vec![name(a), name(b), name(c), "…".into(), name(y), name(z)],
        all => all.iter().map(name).collect(),
    };
    if step < steps.indices.len() {
        parts.push(if short { format!("({})", last.remainder) } else { "the rest".into() });
    }
    format!("{} = {}", steps.name, parts.join(" + "))
}

impl Lesson for Greedy {
    fn steps(&self) -> usize {
        self.steps.finished().map_or(0, |steps| steps.indices.len())
    }

    fn stage(&self) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, step) = (frame.figure(), frame.step());
        let Some(steps) = self.steps.finished() else { return figure };
        let (rows, reached) = self.rows(&steps, step);
        let margin = (frame.page.width() * 0.04).min(40.0);
        let room = frame.page.inset((-margin, -margin / 2.0)).abs();
        let line = (room.height() / (PAGE as f64 + 2.6)).min(64.0);
        let top = room.center().y - line * (PAGE as f64 + 2.6) / 2.0;
        let band =
            |from: f64, to: f64| Rect::new(room.x0, top + from * line, room.x1, top + to * line);

        let heading = equation(&steps, &rows[..reached], step);
        let heading = Text::new(heading, Point::new(room.x0, top + line / 2.0));
        figure.text(heading.size(0.52 * line).bold().anchor(Anchor::LEFT).fit(room.width()));
        for (place, row) in rows[..reached].iter().enumerate() {
            let phase = if place + 1 == reached { frame.moment.phase } else { 1.0 };
            draw_row(&mut figure, band(1.2 + place as f64, 2.2 + place as f64), row, phase);
        }
        if let Some(&largest) = steps.indices.first() {
            let latest = steps.indices[step.saturating_sub(1)];
            let high = (latest + STRIP - 4).max(STRIP).min(largest);
            let shown = high.saturating_sub(STRIP) + 1..high + 1;
            let strip = band(PAGE as f64 + 1.5, PAGE as f64 + 2.15);
            draw_strip(&mut figure, strip, shown, &steps.indices[..step]);
            let below = Point::new(room.x0, strip.y1 + 3.0);
            let note = Text::new("No two chosen terms are neighbours.", below);
            figure.text(note.small().anchor(Anchor::TOP_LEFT));
        }
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        Readout::new("Summands so far", grouped(step), format!("Of {}", grouped(self.steps())))
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        let steps = self.steps.finished()?;
        Some(match steps.indices.get(step) {
            Some(index) => Verdict::neutral(format!(
                "The largest Fibonacci number that fits next is $F_{{{index}}}$."
            )),
            None if step == 0 => Verdict::finding("0 is the empty sum."),
            None => Verdict::finding(format!(
                "Nothing is left: the decomposition has {}.",
                counted(step, "summand")
            )),
        })
    }

    fn table(&self) -> Option<Table> {
        let (steps, block) = (self.steps.finished()?, Memo::<usize, Arc<[GreedyStep]>>::default());
        let columns = ["Index", "Summand", "Remainder"];
        Some(Table::new("Greedy steps", columns, steps.indices.len(), move |row| {
            let block = block.get(row / CHECKPOINT_EVERY, |&block| steps.of_block(block).collect());
            let GreedyStep { index, summand, remainder } = &block[row % CHECKPOINT_EVERY];
            let digits = |number: &BigUint| Datum::Digits(number.to_string());
            vec![(*index).into(), digits(summand), digits(remainder)]
        }))
    }
}
