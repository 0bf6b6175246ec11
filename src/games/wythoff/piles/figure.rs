//! The piles as a column sum: tokens, value and binary digits on each line, and the nim-sum below.

use itertools::Itertools;

use super::{Analysis, Piles};
use crate::engine::wythoff::pile::{Pile, Take};
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Datum, Figure, Frame, Lens, Rect, Stage, Stroke, Switches, Table, Text,
    counted, grouped,
};
use crate::games::wythoff::tokens::{GONE, Growth, TokenLayout};
use crate::store::Query;

const IDEA: &str = "Each pile has its own set of moves, a turn takes from one pile, and whoever \
    cannot move loses. On its own, a pile has a Grundy value $g$.\n\
    Write the values in binary and add each column without carrying. That is their nim-sum, \
    $g_1 \\oplus g_2 \\oplus \\cdots$, and by the Sprague–Grundy theorem it is the value of the \
    whole position.\n\
    A move changes one value, so from a nim-sum of 0 every move leaves some column odd. From any \
    other, some move makes every column even again, and those are the winning moves.";

/// These columns are in board units. Each pile has a line one unit high, from y = 0.
const TOKENS: (f64, f64) = (2.3, 6.7);
const VALUE: f64 = 7.35;
const DIGITS: (f64, f64) = (8.0, 10.0);
/// Below this many points to a line, text is left out.
const MIN_LINE: f64 = 14.0;

pub(super) fn heap(lens: &Lens, index: usize, pile: &Pile) -> TokenLayout {
    let room = Rect::new(TOKENS.0, index as f64 + 0.1, TOKENS.1, index as f64 + 0.68);
    TokenLayout::new(lens.rect(room), Growth::Rightward, pile.tokens, lens.scale * 0.32)
}

fn words(lens: &Lens, text: impl Into<String>, at: (f64, f64), size: f64) -> Text {
    Text::new(text, lens.at(at)).size(size * lens.scale)
}

impl Analysis {
    fn bits(&self) -> u32 {
        self.values.iter().copied().fold(1, u32::max).ilog2() + 1
    }

    fn digit_column(&self, bit: u32) -> (f64, f64) {
        let width = ((DIGITS.1 - DIGITS.0) / f64::from(self.bits())).min(0.55);
        let middle = (DIGITS.0 + DIGITS.1) / 2.0;
        (middle + width * (f64::from(self.bits() - 1) / 2.0 - f64::from(bit)), width)
    }

    fn draw_value(&self, figure: &mut Figure, lens: &Lens, value: u32, y: f64) {
        figure.text(words(lens, value.to_string(), (VALUE, y), 0.4).fit(lens.scale * 1.1));
        for bit in 0..self.bits() {
            let (x, width) = self.digit_column(bit);
            let digit = |text| words(lens, text, (x, y), (width * 1.4).min(0.4));
            figure.text(match value >> bit & 1 {
                1 => digit("1").bold(),
                _ => digit("0").colour(Colour::MUTED),
            });
        }
    }
}

impl Piles {
    fn draw_pile(
        &self,
        figure: &mut Figure,
        frame: &Frame,
        index: usize,
        analysis: Option<&Analysis>,
    ) {
        let (lens, step, y) = (frame.lens(), frame.step(), index as f64);
        let pile = &self.piles()[index];
        let [before, now] =
            [step.saturating_sub(1), step].map(|step| self.timeline.at(step).tokens[index]);
        let winning = analysis.map_or(&[][..], |analysis| analysis.winning_in(index));
        let aim =
            self.aim.filter(|aim| frame.is_live() && aim.pile == index + 1 && aim.take <= now);
        let marked = aim.or(winning.first().copied()).map_or(0, |marked| marked.take);
        let mark = if aim.is_some() { Colour::ACCENT } else { Colour::HIGHLIGHT };
        let heap = heap(lens, index, pile);
        heap.draw(figure, before..pile.tokens, GONE);
        heap.draw(figure, now..before, (Colour::ACCENT.faded(1.0 - frame.moment.phase), GONE));
        heap.draw(figure, now - marked..now, (mark.tint(0.3), Stroke::new(1.5, mark)));
        heap.draw(figure, 0..now - marked, Colour::ACCENT);
        if lens.scale < MIN_LINE {
            return;
        }
        figure.line([0.0, DIGITS.1].map(|x| lens.at((x, y))), Stroke::new(1.0, Colour::RULE));
        let number =
            words(lens, (index + 1).to_string(), (0.22, y + 0.5), 0.26).fit(lens.scale * 0.42);
        let is_chosen = frame.is_live() && index == self.chosen;
        figure.text(match is_chosen {
            true => number.bold().colour(Colour::ACCENT),
            false => number.colour(Colour::MUTED),
        });
        let set = words(lens, format!("${}$", pile.set.brief_tex()), (0.55, y + 0.5), 0.3);
        figure.text(set.anchor(Anchor::LEFT).fit(lens.scale * 1.6));

        let count = words(lens, counted(now, "token"), (TOKENS.0 + 0.03, y + 0.8), 0.22);
        figure.text(count.colour(Colour::MUTED).anchor(Anchor::LEFT));
        if !winning.is_empty() {
            let takes = winning.iter().take(3).map(|winning| winning.take).join(" or ");
            let more = if winning.len() > 3 { " or …" } else { "" };
            let advice = format!("take {takes}{more} to win");
            let advice = words(lens, advice, (TOKENS.1, y + 0.8), 0.22).anchor(Anchor::RIGHT);
            figure.text(advice.bold().colour(Colour::HIGHLIGHT).fit(lens.scale * 2.8));
        }
        if let Some(analysis) = analysis {
            analysis.draw_value(figure, lens, analysis.values[index], y + 0.5);
        }
    }

    fn draw_sum(&self, figure: &mut Figure, lens: &Lens, analysis: Option<&Analysis>) {
        let foot = self.piles().len() as f64;
        let heading = |text, x| words(lens, text, (x, -0.25), 0.25).colour(Colour::MUTED);
        figure.text(heading("moves", 0.55).anchor(Anchor::LEFT));
        figure.text(heading("value $g$", VALUE));
        figure.text(heading("in binary", (DIGITS.0 + DIGITS.1) / 2.0));
        figure.line([0.0, DIGITS.1].map(|x| lens.at((x, foot))), Stroke::new(2.0, Colour::TEXT));
        let name = words(lens, r"nim-sum $\oplus$", (TOKENS.1, foot + 0.45), 0.3);
        figure.text(name.anchor(Anchor::RIGHT));
        if let Some(analysis) = analysis {
            analysis.draw_value(figure, lens, analysis.nim_sum, foot + 0.45);
        }
    }
}

impl Activity for Piles {
    fn about(&self) -> About {
        About {
            tab: "Piles",
            title: "Several piles and their nim-sum",
            hint: "Click a token to take it and those after it. Try to make every binary column even.",
            idea: IDEA,
            step: "Move",
        }
    }

    fn steps(&self) -> usize {
        self.timeline.steps()
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(Stage::new(Rect::new(0.0, -0.5, DIGITS.1, self.piles().len() as f64 + 0.9)))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens) = (frame.figure(), frame.lens());
        let (analysis, count) = (self.analysis(frame.step()), self.piles().len());
        figure.clipped(lens.pane.inset(2.0), |figure| {
            if let Some(analysis) = &analysis {
                for bit in (0..analysis.bits()).filter(|bit| analysis.nim_sum >> bit & 1 == 1) {
                    let (x, width) = analysis.digit_column(bit);
                    let column =
                        Rect::new(x - width * 0.45, 0.1, x + width * 0.45, count as f64 + 0.8);
                    figure.rounded(lens.rect(column), 4.0, Colour::HIGHLIGHT.tint(0.16));
                }
            }
            let seen = lens.visible();
            for index in seen.y0 as usize..count.min(seen.y1.ceil() as usize) {
                self.draw_pile(figure, frame, index, analysis.as_deref());
            }
            if lens.scale >= MIN_LINE {
                self.draw_sum(figure, lens, analysis.as_deref());
            }
        });
        figure
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        let is_over = self.values().finished()?.is_over(&self.timeline.at(step).tokens);
        is_over.then(|| Verdict::last_move_wins(step))
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let Some(analysis) = self.analysis(step) else {
            return Some(Readout::new("Nim-sum", "…", ""));
        };
        let terms = analysis.values.iter().take(8).join(r" \oplus ");
        let more = if analysis.values.len() > 8 { r" \oplus \cdots" } else { "" };
        Some(Readout::new("Nim-sum", analysis.nim_sum, format!("${terms}{more}$")))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        let (analysis, mover) = (self.analysis(step)?, step % 2 + 1);
        let first_moves = analysis.winning.iter().take(3);
        let moves =
            first_moves.map(|Take { pile, take }| format!("{take} from pile {pile}")).join(", or ");
        Some(match analysis.winning.len() {
            0 if let Some(ending) = self.ending(step) => ending,
            0 => Verdict::neutral(format!(
                "The nim-sum is 0, so Player {mover}, to move, cannot force a win."
            )),
            1..=3 => Verdict::neutral(format!("Player {mover} wins by taking {moves}.")),
            count => Verdict::neutral(format!(
                "Player {mover} has {} winning moves, such as taking {moves}.",
                grouped(count)
            )),
        })
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let Some(analysis) = self.analysis(step) else { return Vec::new() };
        let state = self.timeline.at(step);
        let headings = ["Pile", "Set", "Tokens", "Value", "Winning takes"];
        vec![Table::new("Piles", headings, state.tokens.len(), move |index| {
            let set = &state.piles[index].set;
            vec![
                Datum::from(index + 1),
                Datum::Formula { typed: set.to_string(), tex: set.tex() },
                state.tokens[index].into(),
                i64::from(analysis.values[index]).into(),
                analysis.winning_in(index).iter().map(|winning| winning.take).join(" ").into(),
            ]
        })]
    }

    fn setup_bytes(&self) -> usize {
        1024 + 16 * (self.steps() + self.piles().len())
    }
}
