//! What the tab shows: the board with the candidate beneath it, the plot and the verdict.

use super::queries::Sample;
use super::tab::{Invent, Inventable};
use crate::engine::invent::candidate::{Change, Effect, Scope};
use crate::engine::invent::hunt::{Direction, Findings, Found, Trend};
use crate::engine::invent::interval::Interval;
use crate::explorer::{About, Activity, Attachment, Readout, Verdict};
use crate::figure::{
    Chart, Colour, Figure, Frame, Layer, Point, Series, Stage, Switches, Table, Text, grouped,
};
use crate::store::{Query, Status};

/// The line under the board is this many points high.
const BAND: f64 = 36.0;

const IDEA: &str = "A monovariant is a quantity that moves can push only one way. Finding one is \
the creative step in a proof, so here the guess is yours: a weight to add up over the pieces, or a \
formula in measures of the whole position.

The program tries your candidate on thousands of small moves. One move up and one move down refute \
it for good. Surviving proves nothing, but tells you what is worth trying to prove.

Every number is carried as a range that is sure to hold it, so rounding can never pass for a \
counterexample.";

/// Returns the frame that the game's own board has, above the band.
pub(super) fn above_band(frame: &Frame) -> Frame {
    let mut inner = frame.clone();
    inner.page.y1 = (frame.page.y1 - BAND).max(1.0);
    for lens in &mut inner.lenses {
        lens.pane.y1 = lens.pane.y1.min(inner.page.y1).max(lens.pane.y0);
    }
    inner
}

/// Writes TeX, with whole numbers in full, others to six figures, and a range where rounding leaves
/// one.
fn number(value: Interval) -> Option<String> {
    let (low, high) = value.bounds()?;
    match value.is_zero() {
        Some(true) => Some("0".to_owned()),
        _ if low <= 0.0 && high >= 0.0 && high - low < 1e-9 => Some(r"\approx 0".to_owned()),
        _ if high - low <= 1e-3 * high.abs() => figures(low.midpoint(high), value.is_exact()),
        _ => Some(format!(r"{} \text{{ to }} {}", figures(low, false)?, figures(high, false)?)),
    }
}

fn figures(middle: f64, exact: bool) -> Option<String> {
    let trimmed = |digits: &str| digits.trim_end_matches('0').trim_end_matches('.').to_owned();
    let scientific = format!("{middle:.5e}");
    let (digits, power) = scientific.split_once('e')?;
    Some(match power.parse::<i32>().ok()? {
        0..=11 if exact && middle.fract() == 0.0 => format!("{}", middle + 0.0),
        power @ -4..=4 => trimmed(&format!("{middle:.*}", (5 - power).unsigned_abs() as usize)),
        power => format!(r"{} \times 10^{{{power}}}", trimmed(digits)),
    })
}

fn describe(change: Change) -> String {
    let size = number(change.amount.abs()).unwrap_or_default();
    match change.effect {
        Effect::Rises => format!("up by ${size}$"),
        Effect::Falls => format!("down by ${size}$"),
        Effect::Keeps => "unchanged".to_owned(),
        Effect::KeepsWithinRounding => "unchanged, to within rounding".to_owned(),
        Effect::Unclear => "change hidden by rounding".to_owned(),
        Effect::Undefined => "change undefined".to_owned(),
    }
}

pub(super) fn count<E>(found: &Option<Found<E>>) -> usize {
    found.as_ref().map_or(0, |found| found.count)
}

/// `postscript` follows a refutation.
fn conclusion<E>(findings: &Findings<E>, postscript: &str) -> Verdict {
    let tried = format!("{} moves tried", grouped(findings.cases));
    let [rises, falls, keeps] =
        [&findings.rises, &findings.falls, &findings.keeps].map(|found| grouped(count(found)));
    let rounding = if findings.rounded > 0 { " (to within rounding)" } else { "" };
    let words = |direction| match direction {
        Direction::Up => ("increasing", "rose"),
        Direction::Down => ("decreasing", "fell"),
    };
    let observed = |finding: String| Verdict::good(format!("{finding}. Observed, not proved."));
    match findings.trend() {
        Trend::Constant => observed(format!("Constant{rounding} over all {tried}")),
        Trend::Strict(direction) => {
            let (trend, moved) = words(direction);
            observed(format!("Strictly {trend}: it {moved} in all {tried}"))
        }
        Trend::Weak(direction) => {
            let (trend, moved) = words(direction);
            observed(format!(
                "Weakly {trend}: of {tried}, it stayed level{rounding} in {keeps} and {moved} in the rest"
            ))
        }
        Trend::Refuted => Verdict::bad(format!(
            "Refuted: of {tried}, it rose in {rises} and fell in {falls}.{postscript}"
        )),
        Trend::NotKnown => Verdict::neutral(match (&findings.undefined, &findings.unclear) {
            (Some(Found { count, .. }), _) => format!(
                "Not known: in {} of {tried}, the formula has no value or one too large to hold.",
                grouped(*count)
            ),
            (None, Some(Found { count, .. })) => format!(
                "Not known: in {} of {tried}, rounding hides which way it goes.",
                grouped(*count)
            ),
            (None, None) => "Not known: these rules leave no move to try.".to_owned(),
        }),
    }
}

impl<T: Inventable> Invent<T> {
    fn sample_at(&self, step: usize) -> Option<Sample> {
        self.trace().latest()?.get(step).copied()
    }

    pub(super) fn definition(&self) -> String {
        let tex = self.candidate.parsed.formula().tex();
        match self.candidate.parsed.scope() {
            Scope::Position => format!("${tex}$"),
            Scope::Pieces => format!("The sum of ${tex}$ over the {}", self.board.summed_over()),
        }
    }
}

impl<T: Inventable> Activity for Invent<T> {
    fn about(&self) -> About {
        About {
            tab: "Invent",
            title: "Invent a monovariant",
            hint: "Type a formula and press Enter. Can moves push it both up and down?",
            idea: IDEA,
            step: self.board.about().step,
        }
    }

    fn premise(&self) -> String {
        format!("{} {}", self.candidate.text, self.board.premise())
    }

    fn steps(&self) -> usize {
        self.board.steps()
    }

    fn resting_step(&self) -> usize {
        self.board.resting_step()
    }

    fn stage(&self, step: usize) -> Option<Stage> {
        // The game's own gauge would compete with the candidate.
        let mut stage = self.board.stage(step)?.gauge(0.0);
        stage.margins.y1 += BAND;
        Some(stage)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let page = frame.page;
        let mut figure = Figure { height: page.height(), ..self.board.figure(&above_band(frame)) };
        // A puzzle starts with no formula.
        if self.is_blank() && !frame.shows(Layer::Verdict) {
            return figure;
        }
        let mut line = self.definition();
        if let Some(Sample { value, change, .. }) =
            self.sample_at(frame.step()).filter(|_| frame.shows(Layer::Number))
        {
            line += &number(value).map_or(" has no value".to_owned(), |n| format!(" is ${n}$"));
            line.extend(change.map(|change| format!(", {}", describe(change))));
        }
        line += ".";
        // The verdict is about the formula, so the end of the game is announced here.
        let ending = self.ending(frame.step()).filter(|_| frame.shows(Layer::Verdict));
        line.extend(ending.map(|ending| format!(" {}", ending.text)));
        let text = Text::new(line, Point::new(page.center().x, page.y1 - BAND / 2.0));
        figure.text(text.size(18.0).fit((page.width() - 16.0).max(1.0)).fit_height(BAND));
        figure
    }

    fn is_furnished(&self) -> bool {
        self.board.is_furnished()
    }

    fn marks(&self) -> Option<&'static str> {
        self.board.marks()
    }

    fn seconds_into(&self, step: usize, switches: Switches) -> f64 {
        self.board.seconds_into(step, switches)
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        self.board.ending(step)
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let sample = self.sample_at(step);
        let value = sample.map_or("…".to_owned(), |sample| match number(sample.value) {
            Some(tex) if tex.contains('\\') => format!("${tex}$"),
            Some(digits) => digits.replace('-', "−"),
            None => "no value".to_owned(),
        });
        let change = sample.and_then(|sample| sample.change).map(describe);
        Some(Readout::new("Your candidate", value, change.unwrap_or_default()))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let hunt = self.hunt();
        let postscript = match &self.counterexample {
            Some(board) if *board == self.board.setup() => {
                " A counterexample is on the board; Undo brings yours back."
            }
            _ => "",
        };
        Some(match (hunt.status(), hunt.finished()) {
            (_, Some(findings)) => conclusion(&findings, postscript),
            (Status::Running, _) => Verdict::neutral("Hunting for moves that send it each way…"),
            _ => Verdict::neutral("Not known: the hunt did not finish."),
        })
    }

    fn charts(&self, step: usize, _: Switches) -> Vec<Chart> {
        let samples = self.trace().latest().unwrap_or_default();
        let values = samples.iter().map(|sample| sample.value.middle().unwrap_or(f64::NAN));
        let candidate = Series::per_step("Candidate", Colour::ACCENT, values);
        let values = samples.iter().map(|sample| sample.built_in);
        let built_in = Series::per_step(T::BUILT_IN, Colour::HIGHLIGHT, values);
        let chart = |title| Chart::new(title, self.about().step).cursor(step as f64);
        vec![chart("The candidate").with(candidate), chart(T::BUILT_IN).with(built_in)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let samples = self.trace().latest().unwrap_or_default();
        let columns = [self.about().step, "Candidate", "Change", T::BUILT_IN];
        vec![Table::new("The candidate", columns, samples.len(), move |step| {
            let Sample { value, change, built_in } = samples[step];
            let change = change.and_then(|change| change.amount.middle());
            vec![step.into(), value.middle().into(), change.into(), built_in.into()]
        })]
    }

    fn attachments(&self, step: usize) -> Vec<Attachment> {
        self.board.attachments(step)
    }

    fn setup_bytes(&self) -> usize {
        self.board.setup_bytes()
    }
}
