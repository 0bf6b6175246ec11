//! The two tests' picture, words and data.

use super::{Corollary, passed};
use crate::engine::size::Size;
use crate::engine::wythoff::research::corollary::{PaperTest, Periodicity, SoundTest};
use crate::engine::wythoff::rules::Position;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Colour, Datum, Figure, Frame, Key, Layer, Legend, Lens, Stage, Stroke, Switches, Table, grouped,
};
use crate::games::wythoff::board::{self, Board, Colouring};
use crate::games::wythoff::research::marks::{Marks, ring};
use crate::store::Query;

const IDEA: &str = "A grid is purely periodic if $g(m, n + p) = g(m, n)$ in every cell, with no \
    preperiod in any row. Katayama and Kubo's Corollary 2.2 says that it is enough to check the \
    square $m, n \\le s(0) + p$, where $s(0)$ is the largest move.\n\
    That is not enough. The rules $(\\{1,2,4\\}, \\{1,4\\}, \\{1\\})$ pass with $p = 5$, yet row 13 \
    starts out of step.\n\
    A sound test follows the rows down. Each row depends only on the $\\max(S_1 \\cup S_3)$ rows \
    above it, so once such a band of rows comes back, the rows go round for ever. If none had a \
    preperiod by then, none has.";

const TESTED: Colour = Colour::ACCENT.tint(0.22);
const BROKEN: Colour = Colour::HIGHLIGHT;
const COLOURS: [Colour; 3] = [Colour::SURFACE, TESTED, BROKEN];
const SQUARE: Stroke = Stroke::new(2.0, Colour::ACCENT);
const DECIDER: Stroke = Stroke::new(2.5, Colour::TEXT);

fn draw_decider(figure: &mut Figure, lens: &Lens, size: Size, tests: &Periodicity) -> Option<Key> {
    let mut outline = |m: usize, n: usize, block: Size| {
        if Position::new(m, n).is_within(size) {
            let block = Size::new(block.rows.min(size.rows - m), block.columns);
            ring(figure, lens, Position::new(m, n), block, DECIDER);
        }
    };
    match (tests.counterexample, tests.sound) {
        (Some(cell), _) | (None, SoundTest::NotPurelyPeriodic { cell }) => {
            outline(cell.m, cell.n, Size::square(1));
            outline(cell.m, cell.n + cell.shift, Size::square(1));
            Some(Key::square(DECIDER, "the first break"))
        }
        (None, SoundTest::PurelyPeriodic { band, first_row, again_row, .. }) => {
            for m in [first_row, again_row] {
                outline(m, 0, Size::new(band.max(1), size.columns));
            }
            Some(Key::square(DECIDER, "the band that recurs"))
        }
        (None, SoundTest::NotKnown { .. }) => None,
    }
}

impl Activity for Corollary {
    fn about(&self) -> About {
        About {
            tab: "Corollary",
            title: "Is the grid purely periodic?",
            hint: "Step back for the paper's test alone, and forward for the sound one.",
            idea: IDEA,
            step: "Step",
        }
    }

    fn steps(&self) -> usize {
        1
    }

    fn resting_step(&self) -> usize {
        1
    }

    fn premise(&self) -> String {
        self.setup.rules.to_string()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(board::stage(self.query.shown()?.solved.table.size(), 2))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens) = (frame.figure(), frame.lens());
        let Some(found) = self.query.shown() else { return figure };
        let table = found.solved.table.clone();
        let (size, periodicity) = (table.size(), found.periodicity.as_ref().ok());
        let square = periodicity.and_then(passed);
        let sound = periodicity.filter(|_| frame.step() == 1);
        let broken = sound.and_then(|tests| match (tests.counterexample, tests.sound) {
            (Some(cell), _) | (None, SoundTest::NotPurelyPeriodic { cell }) => Some(cell.shift),
            _ => None,
        });
        let side = square.map_or(0, |(side, _)| side);
        let mark = move |m: usize, n: usize| match broken.and_then(|shift| table.get(m, n + shift))
        {
            Some(shifted) if table.get(m, n) != Some(shifted) => 2,
            _ => u8::from(m.max(n) < side),
        };
        let numbers = Board::new(size, Some(found.solved.clone()), Colouring::Value);
        Marks { colours: &COLOURS, findings: &[2], mark }.draw(
            &mut figure,
            lens,
            &numbers,
            (side, broken),
        );
        board::heading(&mut figure, lens, size, &found.solved.rules);

        let mut keys = Vec::new();
        if let Some((side, period)) = square {
            let block = Size::new(side.min(size.rows), side.min(size.columns));
            ring(&mut figure, lens, Position::default(), block, SQUARE);
            keys.push(Key::square(TESTED, format!("the paper's square, $p = {period}$")));
        }
        let differs = |shift| Key::square(BROKEN, format!(r"$g(m, n + {shift}) \ne g(m, n)$"));
        keys.extend(broken.map(differs));
        keys.extend(sound.and_then(|tests| draw_decider(&mut figure, lens, size, tests)));
        Legend::prominent(keys).draw_under(&mut figure, lens, size, 0);
        let words = match (periodicity, sound) {
            _ if !frame.shows_cursor() || !frame.shows(Layer::Verdict) => String::new(),
            (_, Some(periodicity)) => periodicity.conclusion(),
            (Some(periodicity), None) if periodicity.paper == PaperTest::Fails => {
                "No period passes the paper's test.".to_owned()
            }
            _ => String::new(),
        };
        Legend::prominent([Key::words(words)]).draw_under(&mut figure, lens, size, 1);
        figure
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let label = ["The paper's test", "Purely periodic"][step];
        let (value, detail) = match self.query.shown().map(|found| found.periodicity) {
            None => ("…", String::new()),
            Some(Err(_)) => ("?", "the tests need finite sets".to_owned()),
            Some(Ok(periodicity)) => match (step, periodicity.paper, periodicity.sound) {
                (0, PaperTest::Passes { period }, _) => ("Passes", format!("with $p = {period}$")),
                (0, PaperTest::Fails, _) => ("Fails", "for every $p$".to_owned()),
                (0, PaperTest::NotKnown { .. }, _) | (_, _, SoundTest::NotKnown { .. }) => {
                    ("?", "not known".to_owned())
                }
                (.., SoundTest::PurelyPeriodic { period, .. }) => {
                    ("Yes", format!("period {}, proved", grouped(period)))
                }
                (.., SoundTest::NotPurelyPeriodic { cell }) => {
                    ("No", format!("row {} has a preperiod", cell.m))
                }
            },
        };
        Some(Readout::new(label, value, detail))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        Some(match self.query.shown()?.periodicity {
            Err(infinite) => Verdict::neutral(format!("{infinite}.")),
            Ok(periodicity) if step == 0 => {
                Verdict::neutral(format!("The paper's test. {}", periodicity.paper_sentence()))
            }
            Ok(periodicity) => match periodicity.sound {
                SoundTest::PurelyPeriodic { .. } | SoundTest::NotPurelyPeriodic { .. } => {
                    Verdict::finding(periodicity.sound_sentence())
                }
                SoundTest::NotKnown { .. } => Verdict::neutral(periodicity.sound_sentence()),
            },
        })
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(found) = self.query.finished() else { return Vec::new() };
        let Ok(tests) = found.periodicity else { return Vec::new() };
        let row = |(test, result): (&str, String)| {
            vec![Datum::Text(test.to_owned()), Datum::Prose(result)]
        };
        let rows = [("paper", tests.paper_sentence()), ("sound", tests.sound_sentence())].map(row);
        vec![Table::of_rows("Tests", ["test", "result"], rows.into())]
    }
}
