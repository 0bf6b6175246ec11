//! What zombies offer to invented monovariants.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::{Pace, Setup, Spread, Start};
use crate::engine::invent::candidate::{Reading, Variable, Vocabulary};
use crate::engine::invent::hunt::Case;
use crate::engine::invent::interval::Interval;
use crate::engine::random::Random;
use crate::engine::size::Size;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::history::History;
use crate::engine::zombies::outbreak::{Census, Outbreak};
use crate::engine::zombies::rules::{Cell, Rules, Topology};
use crate::explorer::invent::Inventable;
use crate::store::Query;

/// Measures that look at every cell at every step have no value on a larger board.
const MAX_CELLS_SURVEYED: usize = 256 * 256;
/// Every position is tried on these boards, and random ones on the squares after them.
const SMALL_SIZES: [(usize, usize); 11] =
    [(1, 2), (1, 3), (3, 1), (2, 2), (1, 4), (1, 5), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)];
/// Each side gets this many boards, so that a hunt reaches every size.
const RANDOM_BOARDS: [(usize, usize); 5] = [(4, 1500), (5, 1000), (6, 700), (7, 500), (8, 4000)];

pub(super) fn cells(size: Size) -> impl Iterator<Item = Cell> {
    iproduct!(0..size.rows, 0..size.columns)
}

fn doomed(board: &Board, rules: Rules) -> impl Iterator<Item = Cell> {
    cells(board.size()).filter(move |&cell| {
        !board.is_infected(cell)
            && board.infected_neighbours(cell, rules.topology) >= rules.threshold.get() as usize
    })
}

fn read(size: Size, census: Census, board: Option<&Board>, rules: Rules) -> Reading {
    let area = census.infected as usize;
    let counted = [area, census.perimeter as usize, size.cells() - area].map(Interval::from);
    let surveyed = board.map_or([Interval::UNDEFINED; 4], |board| {
        let span = |place: fn(Cell) -> usize| {
            let ends = board.zombies().map(place).minmax().into_option();
            ends.map_or(0, |(low, high)| high - low + 1)
        };
        let (width, height) = (span(|cell| cell.1), span(|cell| cell.0));
        [board.clusters(rules.topology), doomed(board, rules).count(), width, height]
            .map(Into::into)
    });
    Reading { measures: [&counted[..], &surveyed].concat(), pieces: Vec::new() }
}

fn read_board(board: &Board, rules: Rules) -> Reading {
    read(board.size(), Outbreak::new(board.clone(), rules).census(), Some(board), rules)
}

fn positions(rules: Rules) -> impl Iterator<Item = Board> {
    // On a narrower torus a cell has the same neighbour twice, which would make a puzzling example.
    let is_plain =
        move |size: &Size| rules.topology == Topology::Plane || size.rows.min(size.columns) > 2;
    let small = SMALL_SIZES.into_iter().map(|(rows, columns)| Size::new(rows, columns));
    let every = small
        .filter(is_plain)
        .flat_map(|size| cells(size).powerset().map(move |zombies| Board::with(size, zombies)));
    let random = RANDOM_BOARDS.into_iter().flat_map(|(side, boards)| iproduct!([side], 0..boards));
    let random = random.map(|(side, board)| {
        let density = (board % 9 + 1) as f64 / 10.0;
        Board::random(Size::square(side), density, Random::stream(side as u64, board as u64))
    });
    every.chain(random).flatten().unique()
}

impl Spread {
    /// Returns the whole history, or the start alone while the rest is being worked out.
    fn known(&self) -> Arc<History> {
        self.history().finished().unwrap_or_else(|| {
            let start = self.setup.first_zombies().expect("the setup was checked");
            History::unspread(start, self.setup.rules()).into()
        })
    }
}

impl Inventable for Spread {
    type Rules = (Rules, Pace);
    type Example = Board;

    const VOCABULARY: Vocabulary = Vocabulary {
        measures: &[
            Variable::new("area", "the infected cells"),
            Variable::new("perimeter", "the length of their edge"),
            Variable::new("healthy", "the other cells"),
            Variable::new("clusters", "groups of zombies joined side to side"),
            Variable::new("doomed", "cells that fall in the next generation"),
            Variable::new("width", "columns from the first zombie to the last"),
            Variable::new("height", "rows from the first zombie to the last"),
        ],
        per_piece: &[],
        pieces: "zombies",
    };
    const SUGGESTIONS: &[&str] =
        &["clusters", "area", "doomed", "perimeter", "width + height", "perimeter - 4 clusters"];
    const BUILT_IN: &str = "Perimeter";

    fn sample() -> Setup {
        let infected = [(0, 0), (0, 2), (1, 5), (2, 1), (3, 3), (4, 6), (5, 1), (6, 4), (6, 6)];
        Setup { infected: Arc::new(infected.into()), ..Setup::new(Size::square(7), Start::Empty) }
    }

    fn rules(&self) -> (Rules, Pace) {
        (self.setup.rules(), self.setup.pace)
    }

    fn reading(&self, step: usize) -> Reading {
        let (history, size) = (self.known(), self.setup.size);
        let board = (size.cells() <= MAX_CELLS_SURVEYED).then(|| history.board_at(step));
        read(size, history.census(step), board.as_ref(), history.rules())
    }

    fn built_in(&self, step: usize) -> f64 {
        self.known().census(step).perimeter.into()
    }

    fn cases(&(rules, pace): &(Rules, Pace)) -> impl Iterator<Item = Case<Board>> {
        let at_once = if pace == Pace::Cell { 1 } else { usize::MAX };
        positions(rules).filter_map(move |board| {
            let mut after = board.clone();
            doomed(&board, rules).take(at_once).for_each(|cell| after.infect(cell));
            (after != board).then(|| Case {
                before: read_board(&board, rules),
                after: read_board(&after, rules),
                example: board,
            })
        })
    }

    fn put_on_board(setup: &mut Setup, board: &Board) {
        setup.restart(Start::Empty);
        setup.resize(board.size());
        setup.infected = Arc::new(board.zombies().collect());
        (setup.stop_after, setup.challenge, setup.argument) = (Some(1), None, false);
    }
}
