//! The sequence that unique decompositions force, found without the recurrence.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Lesson;
use crate::explorer::{Readout, Verdict};
use crate::figure::{
    Colour, Datum, Figure, Frame, Key, Legend, Paint, Rect, Stage, Stroke, Table, Text,
};
use crate::games::zeckendorf::bins;

pub const MAX_TERMS: usize = 11;
const CELL: (f64, f64) = (1.5, 1.1);

pub struct Sequence {
    /// There is one more term than was asked for, which is the first number still out of reach.
    terms: Vec<usize>,
    /// Each number within reach maps to the places in `terms` of its summands, largest first.
    sums: BTreeMap<usize, Vec<usize>>,
}

impl Sequence {
    pub fn new(count: usize) -> Self {
        let (mut terms, mut sums) = (vec![1], BTreeMap::from([(0, Vec::new())]));
        for place in 0..count {
            let apart = |sum: &Vec<usize>| sum.first().is_none_or(|&largest| largest + 1 < place);
            let extended = sums.iter().filter(|(_, sum)| apart(sum));
            let extended =
                extended.map(|(value, sum)| (value + terms[place], [&[place], &sum[..]].concat()));
            sums.extend(extended.collect_vec());
            terms.extend((1..).find(|number| !sums.contains_key(number)));
        }
        Self { terms, sums }
    }

    fn last_number(&self) -> usize {
        self.terms[self.steps()]
    }

    fn columns(&self) -> usize {
        (self.last_number() as f64 * 1.3).sqrt().ceil() as usize
    }

    fn written(&self, sum: &[usize]) -> String {
        sum.iter().map(|&place| self.terms[place]).join(" + ")
    }

    fn draw_number(&self, figure: &mut Figure, frame: &Frame, number: usize) {
        let (lens, step) = (frame.lens(), frame.step());
        let (row, column) = ((number - 1) / self.columns(), (number - 1) % self.columns());
        let cell = Rect::from_origin_size((column as f64 * CELL.0, row as f64 * CELL.1), CELL);
        let rect = lens.rect(cell.inset(-0.05));
        let sum = self.sums.get(&number).filter(|sum| sum[0] < step);
        let (fill, note) = match sum.map(Vec::as_slice) {
            Some(&[place]) => (Colour::ACCENT, format!("term {}", place + 1)),
            Some(sum) => (MADE, self.written(sum)),
            None if number == self.terms[step] => (Colour::PAPER, "?".to_owned()),
            None => (Colour::SURFACE, String::new()),
        };
        let is_new = sum.is_some_and(|sum| sum[0] + 1 == step);
        let fill = fill.tint(if is_new { frame.moment.phase } else { 1.0 });
        let paint = if number == self.terms[step] { missing() } else { fill.into() };
        figure.rounded(rect, 0.1 * lens.scale, paint);
        let ink = if note.is_empty() { Colour::MUTED } else { fill.label() };
        let text = |words: String, y: f64, size: f64| {
            let text = Text::new(words, (rect.center().x, rect.y0 + y * rect.height()).into());
            text.size(size * lens.scale).colour(ink)
        };
        figure.text(text(number.to_string(), 0.36, 0.4).bold());
        figure.text(text(note, 0.76, 0.23).fit(0.92 * rect.width()));
    }
}

const MADE: Colour = Colour::ACCENT.tint(0.16);

fn missing() -> Paint {
    (Colour::PAPER, Stroke::new(2.0, Colour::HIGHLIGHT)).into()
}

impl Lesson for Sequence {
    fn steps(&self) -> usize {
        self.terms.len() - 1
    }

    fn stage(&self) -> Option<Stage> {
        let (columns, rows) = (self.columns(), self.last_number().div_ceil(self.columns()));
        let extent = Rect::new(0.0, 0.0, columns as f64 * CELL.0, rows as f64 * CELL.1);
        Some(Stage::new(extent).margins(12.0, 40.0, 12.0, 32.0))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        figure.clipped(frame.lens().pane, |figure| {
            (1..=self.last_number()).for_each(|number| self.draw_number(figure, frame, number));
        });
        let (subject, terms) = ("Sums of non-neighbouring terms", &self.terms[..frame.step()]);
        bins::heading(
            &mut figure,
            frame,
            subject.to_owned(),
            terms.iter().join(", "),
            Colour::ACCENT,
        );
        let keys = [
            Key::square(Colour::ACCENT, "Term"),
            Key::square(MADE, "Sum"),
            Key::square(missing(), "First out of reach"),
        ];
        Legend::new(keys).draw_at_foot(&mut figure, frame.lens(), 6.0);
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let detail = match self.terms[..step] {
            [.., before, last] => format!("{last} + {before} would use neighbours"),
            _ => String::new(),
        };
        Readout::new("First number out of reach", self.terms[step], detail)
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        let next = self.terms[step];
        Some(Verdict::neutral(match step {
            0 => "With no terms nothing can be made, so the first term must be 1.".to_owned(),
            _ => format!(
                "Every number below {next} is made in exactly one way. {next} cannot be made without \
                 repeats or neighbours, so it must be the next term."
            ),
        }))
    }

    fn table(&self) -> Option<Table> {
        let sums = self.sums.iter().skip(1);
        let rows =
            sums.map(|(&number, sum)| vec![number.into(), Datum::formula(self.written(sum))]);
        Some(Table::of_rows("Decompositions", ["Number", "Sum"], rows.collect()))
    }
}
