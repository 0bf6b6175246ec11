//! A comparison's picture, words and data.

use std::sync::Arc;

use itertools::iproduct;

use super::{Compare, ComparedGrids};
use crate::engine::size::Size;
use crate::engine::wythoff::research::difference::Comparison;
use crate::engine::wythoff::research::equivalence::Equivalence;
use crate::engine::wythoff::rules::Position;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Colour, Datum, Figure, Frame, Key, Legend, Lens, Stage, Stroke, Switches, Table,
};
use crate::games::wythoff::board::{self, Board};
use crate::games::wythoff::research::marks::{Marks, ring};
use crate::store::Query;

const IDEA: &str = "Two sets of moves are equivalent when they give one pile the same Grundy values. \
    For piles played side by side that settles everything: swap a set for an equivalent one, and \
    no value changes.\n\
    The move that takes from both piles spoils this. Katayama and Kubo give two pairs of rules that \
    are equivalent pile by pile and yet have different grids.\n\
    Their Table 3-2 prints 4 for $g(3,6)$. The value is 5, so that pair first differs there, one \
    cell before the one they name.";

const VALUE: Colour = Colour::ACCENT.tint(0.55);
const WINNER: Colour = Colour::series(6);
const COLOURS: [Colour; 3] = [Colour::SURFACE, VALUE, WINNER];
const FIRST: Stroke = Stroke::new(2.5, Colour::TEXT);

impl ComparedGrids {
    fn values(&self, m: usize, n: usize) -> Option<(u16, u16)> {
        self.sides[0].table.get(m, n).zip(self.sides[1].table.get(m, n))
    }

    fn first_difference(&self) -> Option<Position> {
        self.comparison.first_difference.map(|cell| Position::new(cell.m, cell.n))
    }

    fn draw_map(self: &Arc<Self>, figure: &mut Figure, lens: &Lens, board: &Board) {
        let found = self.clone();
        let mark = move |m, n| {
            let (left, right) = found.values(m, n).unwrap_or_default();
            u8::from(left != right) + u8::from((left == 0) != (right == 0))
        };
        Marks { colours: &COLOURS, findings: &[1, 2], mark }.draw(
            figure,
            lens,
            board,
            self.sides[0].key,
        );
        let Comparison { differing_cells, differing_outcomes, .. } = self.comparison;
        let keys = [
            (differing_cells > differing_outcomes).then(|| Key::square(VALUE, "value differs")),
            (differing_outcomes > 0).then(|| Key::square(WINNER, "winner differs")),
            Some(match differing_cells {
                0 => Key::words("no cell here differs"),
                _ => Key::square(FIRST, "first"),
            }),
        ];
        Legend::prominent(keys.into_iter().flatten()).draw_under(figure, lens, board.size, 0);
    }
}

fn pile_sentence(piles: &[Equivalence; 3]) -> String {
    let unproved = piles.iter().find_map(|pile| match pile {
        Equivalence::EqualUpTo { n } => Some(n),
        _ => None,
    });
    match (piles.iter().position(|pile| pile.holds() == Some(false)), unproved) {
        (Some(index), _) => {
            format!("Even on one pile, the two sets $S_{}$ are not equivalent.", index + 1)
        }
        (None, Some(n)) => format!("Pile by pile they are equal up to $n = {n}$."),
        (None, None) => "Pile by pile they are proved equivalent.".to_owned(),
    }
}

impl Activity for Compare {
    fn about(&self) -> About {
        About {
            tab: "Compare",
            title: "Two rule sets side by side",
            hint: "Change the second rules, and watch where the grids part.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{} and {}", self.setup.left, self.setup.right)
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let size = self.query.shown().map_or(self.setup.size, |found| found.comparison.size());
        Some(board::stage(size, 1).panes(2))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        let Some(found) = self.query.shown() else { return figure };
        let size = found.comparison.size();
        let boards =
            found.sides.clone().map(|side| Board::new(size, Some(side), self.setup.colouring));
        let shading = boards[0].shading.covering(boards[1].shading);
        for (side, (board, lens)) in boards.into_iter().zip(&frame.lenses).enumerate() {
            let board = Board { shading, ..board };
            if side == 1 && self.setup.map {
                found.draw_map(&mut figure, lens, &board);
            } else {
                board.draw(&mut figure, lens);
                Legend::prominent(board.shading.keys()).draw_under(&mut figure, lens, size, 0);
            }
            let name = ["S", "S'"][side];
            board::heading_of(name, &mut figure, lens, size, &found.sides[side].rules);
        }
        let hovered = self.hovered.filter(|at| frame.is_live() && at.is_within(size));
        let ringed = [(found.first_difference(), FIRST), (hovered, Stroke::new(1.5, Colour::TEXT))];
        for (lens, (at, stroke)) in iproduct!(&frame.lenses, ringed) {
            at.into_iter().for_each(|at| ring(&mut figure, lens, at, Size::square(1), stroke));
        }
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let Some(found) = self.query.shown() else {
            return Some(Readout::new("First difference", "…", ""));
        };
        let at_cell = |label, at: Position| {
            let (left, right) = found.values(at.m, at.n)?;
            Some(Readout::new(label, at, format!("{left} against {right}")))
        };
        let hovered = self.hovered.and_then(|at| at_cell("Pointing at", at));
        let first = || at_cell("First difference", found.first_difference()?);
        let none =
            || Readout::new(format!("First difference in {}", found.comparison.size()), "None", "");
        Some(hovered.or_else(first).unwrap_or_else(none))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let found = self.query.shown()?;
        // Single piles say nothing of further moves, or of misère play.
        let are_plain = found.sides.iter().all(|side| side.rules.is_plain());
        let sentences = [
            Some(found.comparison.sentence()),
            found.everywhere.and_then(|likeness| likeness.sentence(&found.comparison)),
            found.piles.as_ref().filter(|_| are_plain).map(pile_sentence),
        ];
        Some(Verdict::neutral(itertools::join(sentences.into_iter().flatten(), " ")))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(found) = self.query.latest() else { return Vec::new() };
        let size = found.comparison.size();
        let table = |name, cell: fn((i64, i64)) -> i64| {
            let found = found.clone();
            board::tabulate(name, size, move |m, n| {
                let (left, right) = found.values(m, n).unwrap_or_default();
                Datum::Whole(cell((left.into(), right.into())))
            })
        };
        vec![
            table("Second minus first", |(left, right)| right - left),
            table("First grid", |(left, _)| left),
            table("Second grid", |(_, right)| right),
        ]
    }
}
