//! What soldiers offer to invented monovariants.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Play;
use super::setup::{Move, Place, Setup};
use super::trials::{Trial, trials};
use crate::engine::invent::candidate::{Pieces, Reading, Variable, Vocabulary};
use crate::engine::invent::hunt::Case;
use crate::engine::invent::interval::Interval;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::rules::{Jump, Jumped, Position, Removal, Rules};
use crate::engine::soldiers::weight::Base;
use crate::explorer::invent::Inventable;

/// An infinite army is read as its difference from the full one, and has no finite measures.
fn read(rules: Rules, target: Cell, position: &Position) -> Reading {
    let lattice = rules.lattice;
    let piece = |cell: Cell, count| {
        let offset = cell - target;
        let [i, j, k, h] = [offset.x(), -offset.height, offset.slice(), cell.height].map(i64::from);
        Pieces { values: vec![lattice.distance(cell, target).into(), h, i, j, k], count }
    };
    let extras = position.extras().map(|cell| piece(cell, 1));
    let pieces = extras.chain(position.gaps().map(|cell| piece(cell, -1))).collect();
    let measures = position.count().map_or([Interval::UNDEFINED; 3], |count| {
        [count, perimeter(lattice, position), clusters(lattice, position)].map(Interval::from)
    });
    let top = position.extras().map(|cell| cell.height).chain(position.is_infinite().then_some(0));
    let top = top.max().map_or(Interval::UNDEFINED, |height| i64::from(height).into());
    let base = match Base::of(rules) {
        Base::Golden => Interval::PHI - Interval::ONE,
        base @ Base::Tribonacci => Interval::around(base.value()),
    };
    Reading { measures: [&measures[..], &[top, base]].concat(), pieces }
}

fn perimeter(lattice: Lattice, position: &Position) -> usize {
    let neighbours =
        position.extras().flat_map(|cell| lattice.steps().map(move |step| cell + step));
    neighbours.filter(|&cell| !position.holds(cell)).count()
}

fn clusters(lattice: Lattice, position: &Position) -> usize {
    let mut unseen: FxHashSet<Cell> = position.extras().collect();
    let mut count = 0;
    for first in position.extras() {
        let mut open = Vec::from_iter(unseen.take(&first));
        count += open.len();
        while let Some(cell) = open.pop() {
            open.extend(lattice.steps().filter_map(|step| unseen.take(&(cell + step))));
        }
    }
    count
}

impl Inventable for Play {
    type Rules = (Rules, Cell);
    type Example = (Lattice, Trial);

    const VOCABULARY: Vocabulary = Vocabulary {
        measures: &[
            Variable::new("pieces", "how many soldiers there are"),
            Variable::new("perimeter", "pairs of a soldier and an empty neighbour"),
            Variable::new("clusters", "groups of soldiers that touch"),
            Variable::new("top", "the highest soldier’s row"),
            Variable::new("x", "the base of the built-in weights"),
        ],
        per_piece: &[
            Variable::new("d", "steps from the target"),
            Variable::new("h", "height, which is 0 on the front row"),
            Variable::new("i", "columns to the right of the target"),
            Variable::new("j", "rows below the target"),
            Variable::new("k", "slices past the target, in three dimensions"),
        ],
        pieces: "soldiers",
    };
    const SUGGESTIONS: &[&str] = &["2^-d", "0.7^d", "phi^-d", "h", "pieces", "clusters"];
    const BUILT_IN: &str = "Conway’s sum";

    fn sample() -> Setup {
        let jumps = [
            (2, -1, 2, 1),
            (1, -1, 1, 1),
            (2, 1, 0, 1),
            (0, 0, 0, 2),
            (-2, 0, 0, 0),
            (0, -1, 0, 1),
            (0, 1, 0, 3),
        ]
        .map(|(x, y, to_x, to_y)| Jump::new(Cell::new(x, y), Cell::new(to_x, to_y)));
        let trial = Trial { army: Position::full_army().used_by(jumps), jumps: jumps.into() };
        let mut setup = Setup::new(Rules::default(), Cell::new(0, 3));
        Self::put_on_board(&mut setup, &(Lattice::SQUARE, trial));
        setup
    }

    fn rules(&self) -> Self::Rules {
        (self.rules, self.target)
    }

    fn summed_over(&self) -> &'static str {
        match self.setup.army {
            Some(_) => Self::VOCABULARY.pieces,
            None => "soldiers, less its value for the full army,",
        }
    }

    fn reading(&self, step: usize) -> Reading {
        read(self.rules, self.target, &self.timeline.at(step).position)
    }

    fn built_in(&self, step: usize) -> f64 {
        self.survey.sums[step].y
    }

    fn cases(&(rules, target): &Self::Rules) -> impl Iterator<Item = Case<Self::Example>> {
        trials(rules, target).map(move |trial| {
            let [before, after] =
                trial.around_last_jump().map(|position| read(rules, target, &position));
            Case { before, after, example: (rules.lattice, trial) }
        })
    }

    fn put_on_board(setup: &mut Setup, (lattice, Trial { army, jumps }): &Self::Example) {
        setup.army = Some(Arc::new(army.iter().map(|&cell| Place::of(*lattice, cell)).collect()));
        setup.jumps = Arc::new(jumps.iter().map(|&jump| Move::of(*lattice, jump)).collect());
        setup.slices = None;
    }

    /// A soldier can jump over others that stay, and back.
    fn round_trip(&self) -> Option<Self::Example> {
        let length = self.rules.over.lengths()[0];
        let army: Vec<Cell> = (0..length).map(|depth| Cell::new(0, -depth)).collect();
        let (home, away) = (Cell::new(0, 1 - length), Cell::new(0, 1));
        let jumps = [(home, away), (away, home)];
        let jumps = jumps.map(|(from, to)| Jump { from, to, jumped: Jumped::Kept }).into();
        (self.rules.removal == Removal::Optional)
            .then_some((self.rules.lattice, Trial { army, jumps }))
    }
}
