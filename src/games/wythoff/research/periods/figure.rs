//! The periods' picture, words and data.

use std::sync::Arc;

use itertools::Itertools;

use super::{Periods, SurveyedGrid};
use crate::engine::size::Size;
use crate::engine::wythoff::research::bfile::Sequence;
use crate::engine::wythoff::research::pattern::Pattern;
use crate::engine::wythoff::research::prover::Certificate;
use crate::engine::wythoff::research::survey::{Evidence, Row};
use crate::engine::wythoff::rules::Position;
use crate::explorer::{About, Activity, Attachment, Readout, Verdict};
use crate::figure::{
    Chart, Colour, Datum, Figure, Frame, Key, Legend, Lens, Series, Stage, Stroke, Switches, Table,
    Trace, grouped,
};
use crate::games::wythoff::board::{self, Board, Colouring};
use crate::games::wythoff::research::b_file;
use crate::games::wythoff::research::marks::{Marks, ring};
use crate::store::Query;

const IDEA: &str = "When $S_2$ is finite, every row of the grid ends by repeating. That is Katayama \
    and Kubo's Theorem 2.1. The cells before the repetition starts are the row's preperiod.\n\
    Looking periodic is no proof, so each row gets a certificate. Go far enough along that all the \
    row sees of earlier rows is repeating. If a window of $\\max S_2$ values then comes back after \
    a whole number of those repeats, the next cell has the same options as before, and so has the \
    one after it, for ever. The printed proof uses a window of $|S_2|$ values, which is too short.\n\
    When $S_2$ is infinite a row may instead gain a fixed amount, its saltus, with each repeat. \
    If $S_2$ is eventually periodic, the certificate adds the values that its moves have reached. \
    Rows with no certificate are called observed.";

const UNKNOWN: Colour = Colour::SURFACE;
const REPEAT: Colour = Colour::ACCENT.tint(0.28);
const PREPERIOD: Colour = Colour::HIGHLIGHT.tint(0.45);
/// Alternate repeats differ in shade.
const COLOURS: [Colour; 4] = [UNKNOWN, Colour::ACCENT.tint(0.12), REPEAT, PREPERIOD];
const WINDOW: Stroke = Stroke::new(2.5, Colour::TEXT);
const MAX_QUOTE_LENGTH: usize = 12;

impl SurveyedGrid {
    fn pattern(&self, m: usize) -> Option<Pattern> {
        self.survey.rows.get(m)?.pattern
    }

    fn is_proved(&self, m: usize) -> bool {
        self.survey.rows.get(m).is_some_and(|row| row.certificate.is_some())
    }

    fn mark(&self, m: usize, n: usize) -> u8 {
        match self.pattern(m) {
            None => 0,
            Some(Pattern { preperiod, .. }) if n < preperiod => 3,
            Some(Pattern { preperiod, period, .. }) => 2 - ((n - preperiod) / period % 2) as u8,
        }
    }

    fn draw_bars(&self, figure: &mut Figure, lens: &Lens) {
        let (rows, columns) = lens.visible_cells(self.size);
        for (m, pattern) in rows.filter_map(|m| Some((m, self.pattern(m)?))) {
            let Pattern { preperiod, period, .. } = pattern;
            let first =
                preperiod + columns.start.saturating_sub(preperiod).next_multiple_of(period);
            for n in (first..columns.end).step_by(period) {
                let stroke = Stroke::new(if n == preperiod { 2.5 } else { 1.0 }, Colour::ACCENT);
                figure.line([m, m + 1].map(|y| lens.at((n as f64, y as f64))), stroke);
            }
        }
    }

    fn draw_current_row(&self, figure: &mut Figure, lens: &Lens, m: usize) {
        let thin = Stroke::new(1.0, Colour::TEXT);
        ring(figure, lens, Position::new(m, 0), Size::new(1, self.size.columns), thin);
        let Some(proof) = self.survey.rows.get(m).and_then(|row| row.certificate.as_ref()) else {
            return;
        };
        for n in [proof.column, proof.column + proof.shift] {
            let width = proof.window.len().min(self.size.columns.saturating_sub(n));
            if width > 0 {
                ring(figure, lens, Position::new(m, n), Size::new(1, width), WINDOW);
            }
        }
    }

    fn evidence(&self, m: usize) -> String {
        let Some(row) = self.survey.rows.get(m) else { return format!("Row {m}: not known") };
        let evidence = match (&row.certificate, self.survey.evidence) {
            (Some(certificate), _) => quote(certificate),
            (None, Evidence::Observed { columns }) => {
                format!("observed up to $n = {}$", columns - 1)
            }
            (None, Evidence::Proved { .. }) => "not known".to_owned(),
        };
        format!("Row {m}: {}; {evidence}", row.description())
    }

    /// Returns a point for each row that has a value.
    fn by_row(&self, value: impl Fn(usize) -> Option<usize>) -> Vec<(f64, f64)> {
        (0..self.survey.rows.len()).filter_map(|m| Some((m as f64, value(m)? as f64))).collect()
    }
}

fn quote(Certificate { column, shift, window, reached }: &Certificate) -> String {
    if reached.is_some() {
        return format!("proved by its state at $n = {column}$ and ${}$", column + shift);
    }
    let values = match window.len() {
        0 => return "proved, since the row has no moves of its own".to_owned(),
        1..=MAX_QUOTE_LENGTH => window.iter().join(" "),
        length => format!("the same {} values", grouped(length)),
    };
    format!("proved by {values} at $n = {column}$ and ${}$", column + shift)
}

impl Activity for Periods {
    fn about(&self) -> About {
        About {
            tab: "Periods",
            title: "Where each row repeats",
            hint: "Click a row to see the proof of its period, then change the rules.",
            idea: IDEA,
            step: "Row",
        }
    }

    fn steps(&self) -> usize {
        self.setup.rows - 1
    }

    fn resting_step(&self) -> usize {
        self.query.shown().and_then(|found| found.survey.first_change()).unwrap_or(0)
    }

    fn premise(&self) -> String {
        self.setup.rules.to_string()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(board::stage(self.query.shown()?.size, 2))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens) = (frame.figure(), frame.lens());
        let Some(found) = self.query.shown() else { return figure };
        let (size, m) = (found.size, frame.step());
        let marked = Arc::clone(&found);
        let marks =
            Marks { colours: &COLOURS, findings: &[3], mark: move |m, n| marked.mark(m, n) };
        let numbers = Board::new(size, Some(found.solved.clone()), Colouring::Value);
        let proved = (0..size.rows).filter(|&m| found.is_proved(m)).count();
        marks.draw(&mut figure, lens, &numbers, (found.survey.rows.len(), proved));
        if lens.scale >= board::MIN_DRAWN_CELL {
            figure.clipped(lens.pane.inflate(1.5, 0.0), |figure| found.draw_bars(figure, lens));
        }
        if m < size.rows && frame.shows_cursor() {
            found.draw_current_row(&mut figure, lens, m);
        }
        board::heading(&mut figure, lens, size, &found.solved.rules);

        let mut keys = vec![Key::square(PREPERIOD, "preperiod"), Key::square(REPEAT, "one period")];
        if proved > 0 && frame.shows_cursor() {
            keys.push(Key::square(WINDOW, "certificate"));
        }
        if (0..size.rows).any(|m| found.pattern(m).is_none()) {
            keys.push(Key::square(UNKNOWN, "not known"));
        }
        Legend::prominent(keys).draw_under(&mut figure, lens, size, 0);
        if frame.shows_cursor() {
            let evidence = Legend::prominent([Key::words(found.evidence(m))]);
            evidence.draw_under(&mut figure, lens, size, 1);
        }
        figure
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let label = format!("Period of row {step}");
        let Some(found) = self.query.shown() else { return Some(Readout::new(label, "…", "")) };
        let Some(Pattern { preperiod, period, saltus }) = found.pattern(step) else {
            return Some(Readout::new(label, "?", "not known"));
        };
        let preperiod = grouped(preperiod);
        let gain = if saltus > 0 { format!(", saltus {}", grouped(saltus)) } else { String::new() };
        let (label, detail) = match found.is_proved(step) {
            true => (label, format!("preperiod {preperiod}{gain}, proved")),
            false => {
                (format!("Observed period of row {step}"), format!("preperiod {preperiod}{gain}"))
            }
        };
        Some(Readout::new(label, grouped(period), detail))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        let found = self.query.shown()?;
        let later =
            found.later_change.map(|m| format!(" Further down, row {m} is the first to differ."));
        Some(Verdict::neutral(found.survey.about_row(step) + &later.unwrap_or_default()))
    }

    fn charts(&self, step: usize, _: Switches) -> Vec<Chart> {
        let Some(found) = self.query.shown() else { return Vec::new() };
        let chart = |title: &str| Chart::new(title, "$m$").including_y(0.0).cursor(step as f64);
        let preperiods = found.by_row(|m| Some(found.pattern(m)?.preperiod));
        let periods = found.by_row(|m| Some(found.pattern(m)?.period));
        let patterns = chart("Preperiod and period")
            .with(Series::new("preperiod", Colour::HIGHLIGHT, Trace::Line, preperiods))
            .with(Series::new("period", Colour::ACCENT, Trace::Dashed, periods));
        if !self.setup.entries.are_values() {
            return vec![patterns];
        }
        let largest = found.by_row(|m| Some(found.survey.rows[m].largest.into()));
        let largest = Series::new("largest", Colour::ACCENT, Trace::Line, largest);
        let title = match found.survey.evidence {
            Evidence::Proved { .. } => "Largest value in the row".to_owned(),
            Evidence::Observed { columns } => format!("Largest value up to $n = {}$", columns - 1),
        };
        let mut values = chart(&title).with(largest);
        if found.survey.bound(0).is_some() {
            let bounds = found.by_row(|m| found.survey.bound(m));
            values = values.with(Series::new("$2m + |S_2|$", Colour::MUTED, Trace::Dashed, bounds));
        }
        vec![patterns, values]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(found) = self.query.latest() else { return Vec::new() };
        let headings = [
            "$m$",
            "preperiod",
            "period",
            "saltus",
            "largest",
            "$2m + |S_2|$",
            "evidence",
            "window at",
            "again at",
        ];
        vec![Table::new("Periods", headings, self.setup.rows, move |m| {
            let (row, pattern) = (found.survey.rows.get(m), found.pattern(m));
            let proof = row.and_then(|row: &Row| row.certificate.as_deref());
            let unproved = pattern.map_or("not known", |_| "observed");
            let evidence = if proof.is_some() { "proved" } else { unproved };
            vec![
                m.into(),
                pattern.map(|pattern| pattern.preperiod).into(),
                pattern.map(|pattern| pattern.period).into(),
                pattern.map(|pattern| pattern.saltus).into(),
                // A row that climbs has no largest value.
                row.filter(|_| pattern.is_none_or(|it| it.saltus == 0))
                    .map(|row| usize::from(row.largest))
                    .into(),
                found.survey.bound(m).into(),
                Datum::Text(evidence.to_owned()),
                proof.map(|proof| proof.column).into(),
                proof.map(|proof| proof.column + proof.shift).into(),
            ]
        })]
    }

    fn attachments(&self, step: usize) -> Vec<Attachment> {
        let sequence =
            Sequence { entries: self.setup.entries, rules: self.setup.rules.clone(), m: step };
        vec![b_file(sequence, format!("OEIS b-file of row {step}"), self.setup.budget)]
    }
}
