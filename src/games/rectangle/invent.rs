//! What the rectangle game offers to invented monovariants.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::play::{Play, Setup, Winners};
use crate::engine::invent::candidate::{Pieces, Reading, Variable, Vocabulary};
use crate::engine::invent::hunt::Case;
use crate::engine::rectangle::rules::{Bar, Break, MAX_SIDE};
use crate::engine::size::Size;
use crate::explorer::invent::Inventable;
use crate::explorer::players::Players;

/// This lets the hunt reach larger bars before it has used up its cases on small ones.
const CASES_PER_SIZE: usize = 60;

fn sizes(bar: &Bar) -> impl Iterator<Item = Size> + Clone {
    bar.pieces().iter().map(|piece| piece.size)
}

fn read(bar: &Bar) -> Reading {
    let areas = sizes(bar).map(Size::cells);
    let measures = [
        bar.pieces().len(),
        bar.size().cells(),
        sizes(bar).map(|size| 2 * (size.rows + size.columns)).sum(),
        areas.clone().max().unwrap_or(0),
        areas.filter(|&area| area == 1).count(),
        bar.breaks().count(),
    ];
    let pieces = sizes(bar).map(|size| Pieces::one([size.columns as i64, size.rows as i64]));
    Reading { measures: measures.map(Into::into).into(), pieces: pieces.collect() }
}

/// Returns the earliest moves on one bar. Formulas see only the pieces' sizes, so moves between the
/// same two lists of sizes count once.
fn cases_on(size: Size) -> Vec<Case<(Size, Vec<Break>)>> {
    let shape = |bar: &Bar| sizes(bar).sorted().collect_vec();
    let mut waiting: VecDeque<_> = Bar::whole(size).into_iter().map(|bar| (bar, vec![])).collect();
    let (mut seen, mut cases) = (FxHashSet::default(), Vec::new());
    while let Some((bar, path)) = waiting.pop_front().filter(|_| cases.len() < CASES_PER_SIZE) {
        let options = bar.breaks().filter_map(|line| Some((line, bar.after(line).ok()?)));
        for (line, next) in options.unique_by(|(_, next)| shape(next)) {
            let path = [&path[..], &[line]].concat();
            let example = (size, path.clone());
            cases.push(Case { before: read(&bar), after: read(&next), example });
            if seen.insert(shape(&next)) {
                waiting.push_back((next, path));
            }
        }
    }
    cases
}

fn between_people(size: Size, moves: Vec<Break>) -> Setup {
    let (players, moves) = (Players::two_people(), Arc::new(moves));
    Setup { size, players, winners: Winners::Hidden, played: Arc::default(), moves }
}

impl Inventable for Play {
    type Rules = ();
    type Example = (Size, Vec<Break>);

    const VOCABULARY: Vocabulary = Vocabulary {
        measures: &[
            Variable::new("pieces", "how many there are"),
            Variable::new("area", "the squares in all of them"),
            Variable::new("perimeter", "the length of all their edges"),
            Variable::new("largest", "the area of the largest"),
            Variable::new("singles", "the pieces that are one square"),
            Variable::new("moves", "the breaks to choose from"),
        ],
        per_piece: &[Variable::new("w", "a piece's width"), Variable::new("h", "a piece's height")],
        pieces: "pieces",
    };
    const SUGGESTIONS: &[&str] = &["perimeter", "largest", "moves", "w h", "w h - 1", "w / h"];
    const BUILT_IN: &str = "Pieces";

    fn sample() -> Setup {
        let moves = [Break::RightOf(0, 1), Break::Below(0, 2), Break::Below(1, 0)];
        between_people(Size::new(3, 5), moves.into())
    }

    fn rules(&self) {}

    fn reading(&self, step: usize) -> Reading {
        read(&self.timeline.at(step))
    }

    fn built_in(&self, step: usize) -> f64 {
        self.timeline.at(step).pieces().len() as f64
    }

    fn cases(_: &()) -> impl Iterator<Item = Case<Self::Example>> {
        let sizes = (2..=MAX_SIDE).flat_map(|sum| (1..sum).map(move |r| Size::new(r, sum - r)));
        sizes.flat_map(cases_on)
    }

    fn put_on_board(setup: &mut Setup, (size, moves): &Self::Example) {
        *setup = Setup { played: setup.played.clone(), ..between_people(*size, moves.clone()) };
    }
}
