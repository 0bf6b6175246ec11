//! What Chomp offers to invented monovariants.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::play::{Play, Setup};
use crate::engine::chomp::rules::{Bar, Bite, MAX_SIDE};
use crate::engine::invent::candidate::{Pieces, Reading, Variable, Vocabulary};
use crate::engine::invent::hunt::Case;
use crate::engine::size::Size;
use crate::explorer::invent::Inventable;
use crate::explorer::players::Players;

fn read(bar: &Bar) -> Reading {
    let Size { rows, columns } = bar.extent();
    // A staircase has the same perimeter as the rectangle around it.
    let measures = [bar.area(), 2 * (rows + columns), rows, columns, bar.corners().count()];
    let squares =
        bar.squares().map(|square| Pieces::one([square.row as i64, square.column as i64]));
    Reading { measures: measures.map(Into::into).into(), pieces: squares.collect() }
}

/// Returns every position in a small rectangle, with the bites that reach it from there.
fn positions(size: Size) -> Vec<(Bar, Vec<Bite>)> {
    let mut waiting: VecDeque<_> = Bar::whole(size).into_iter().map(|bar| (bar, vec![])).collect();
    let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
    while let Some((bar, path)) = waiting.pop_front() {
        for bite in bar.bites() {
            let next = bar.after(bite).ok().filter(|next| next.extent() == size);
            if let Some(next) = next.filter(|next| seen.insert(next.clone())) {
                waiting.push_back((next, [&path[..], &[bite]].concat()));
            }
        }
        found.push((bar, path));
    }
    found
}

fn between_people(size: Size, moves: Vec<Bite>) -> Setup {
    Setup { players: Players::two_people(), moves: Arc::new(moves), ..Setup::new(size) }
}

impl Inventable for Play {
    type Rules = ();
    type Example = (Size, Vec<Bite>);

    const VOCABULARY: Vocabulary = Vocabulary {
        measures: &[
            Variable::new("area", "the squares left"),
            Variable::new("perimeter", "the length of the bar's edge"),
            Variable::new("rows", "the rows left"),
            Variable::new("columns", "the columns left"),
            Variable::new("corners", "the steps of the staircase"),
        ],
        per_piece: &[
            Variable::new("r", "a square's row, from 0"),
            Variable::new("c", "a square's column, from 0"),
        ],
        pieces: "squares",
    };
    const SUGGESTIONS: &[&str] = &["perimeter", "corners", "r + c", "r - c", "area / perimeter"];
    const BUILT_IN: &str = "Squares left";

    fn sample() -> Setup {
        let moves = [(3, 5), (2, 3), (1, 5), (0, 6)].map(Bite::from);
        between_people(Size::new(4, 7), moves.into())
    }

    fn rules(&self) {}

    fn reading(&self, step: usize) -> Reading {
        read(&self.timeline.at(step))
    }

    fn built_in(&self, step: usize) -> f64 {
        self.timeline.at(step).area() as f64
    }

    fn cases(_: &()) -> impl Iterator<Item = Case<Self::Example>> {
        let sizes = (2..MAX_SIDE).flat_map(|sum| (1..sum).map(move |r| Size::new(r, sum - r)));
        sizes.flat_map(positions).flat_map(|(bar, path)| {
            let before = read(&bar);
            let case = |bite| {
                let example = (bar.extent(), [&path[..], &[bite]].concat());
                Some(Case { before: before.clone(), after: read(&bar.after(bite).ok()?), example })
            };
            bar.bites().filter_map(case).collect::<Vec<_>>()
        })
    }

    fn put_on_board(setup: &mut Setup, (size, moves): &Self::Example) {
        *setup = between_people(*size, moves.clone());
    }
}
