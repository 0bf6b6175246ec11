//! Small games whose last jumps put an invented monovariant to the test.

use itertools::{Itertools, iproduct};

use crate::engine::random::Random;
use crate::engine::soldiers::lattice::{Cell, Lattice, Variant};
use crate::engine::soldiers::rules::{Jump, Jumped, Position, Removal, Rules};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use crate::engine::work::Work;

/// These keep each family from crowding out the next.
const LONE_JUMPS: usize = 600;
const WITH_A_BYSTANDER: usize = 1_500;
const FROM_A_CLIMB: usize = 900;

/// A trial is an army and some legal jumps, of which the last is the one tested.
#[derive(Clone, Debug)]
pub struct Trial {
    pub army: Vec<Cell>,
    pub jumps: Vec<Jump>,
}

impl Trial {
    fn end(&self) -> Position {
        let mut position = Position::placed(self.army.iter().copied());
        self.jumps.iter().for_each(|&jump| position.flip(jump));
        position
    }

    pub fn around_last_jump(&self) -> [Position; 2] {
        let mut before = self.end();
        self.jumps.last().into_iter().for_each(|&jump| before.flip(jump));
        [before, self.end()]
    }

    fn continuations(&self, rules: Rules) -> Vec<Self> {
        let position = self.end();
        let soldiers = position.extras().sorted();
        let jumps = soldiers.flat_map(|from| position.legal_jumps_from(rules, from));
        let longer =
            |jump| Self { army: self.army.clone(), jumps: [&self.jumps[..], &[jump]].concat() };
        jumps.flat_map(|jump| choices(rules, jump)).map(longer).collect()
    }
}

fn choices(rules: Rules, jump: Jump) -> impl Iterator<Item = Jump> {
    let kept =
        (rules.removal == Removal::Optional).then_some(Jump { jumped: Jumped::Kept, ..jump });
    std::iter::once(jump).chain(kept)
}

/// Tries lone jumps, then jumps beside one other soldier, then longer games. None comes twice.
pub fn trials(rules: Rules, target: Cell) -> impl Iterator<Item = Trial> {
    let home = home_cells(rules.lattice, target);
    let lone: Vec<Trial> = lone_jumps(rules, &home).take(LONE_JUMPS).collect();
    let watched = lone.iter().flat_map(|trial| with_bystanders(rules.lattice, trial));
    let watched: Vec<Trial> = watched.take(WITH_A_BYSTANDER).collect();
    let climbing = climb(rules, target).take(FROM_A_CLIMB);
    let wandering = (0..2_000).flat_map(move |seed| random_game(rules, &home, seed));
    lone.into_iter().chain(watched).chain(climbing).chain(wandering).unique_by(|trial| {
        (trial.end().extras().sorted().collect_vec(), trial.jumps.last().copied())
    })
}

/// Returns the cells behind the line below the target, from the middle of the front row outward.
fn home_cells(lattice: Lattice, target: Cell) -> Vec<Cell> {
    let slant = if lattice.variant() == Variant::Hexagonal { target.height / 2 } else { 0 };
    let foot = Cell { height: 0, ..target + Cell::new(slant, 0) };
    let slices = if lattice == Lattice::CUBIC { 6 } else { 0 };
    iproduct!(0..=6, -slices..=slices, -6..=6)
        .map(|(depth, slice, x)| foot + Cell::in_slice(x, slice, -depth))
        .filter(|cell| cell.is_on_board())
        .sorted_by_key(|&cell| lattice.distance(cell, foot))
        .collect()
}

fn lone_jumps(rules: Rules, home: &[Cell]) -> impl Iterator<Item = Trial> {
    home.iter()
        .flat_map(move |&from| rules.jumps_from(from))
        .filter(|jump| jump.to.is_on_board() && jump.vacated().all(Cell::is_home))
        .flat_map(move |jump| {
            choices(rules, jump)
                .map(move |choice| Trial { army: jump.vacated().collect(), jumps: vec![choice] })
        })
}

fn with_bystanders(lattice: Lattice, trial: &Trial) -> Vec<Trial> {
    let involved =
        trial.army.iter().copied().chain(trial.jumps.iter().map(|jump| jump.to)).collect_vec();
    iproduct!(&involved, lattice.steps())
        .map(|(&cell, step)| cell + step)
        .filter(|cell| cell.is_home() && cell.is_on_board() && !involved.contains(cell))
        .unique()
        .map(|cell| Trial { army: [&trial.army[..], &[cell]].concat(), jumps: trial.jumps.clone() })
        .collect()
}

/// Returns every jump on offer along a climb toward the target, which random games seldom get near.
fn climb(rules: Rules, target: Cell) -> impl Iterator<Item = Trial> {
    let games = (2..=target.height.min(4)).filter_map(move |height| {
        let problem =
            Problem { rules, target: Cell { height, ..target }, position: Position::full_army() };
        match Work::to_the_end(|work| problem.solve(Goal::AnyArmy, DEFAULT_BUDGET / 100, work)) {
            Answer::Found(solution) => Some(solution),
            Answer::Impossible(_) | Answer::NotFound => None,
        }
    });
    games.flat_map(move |solution| {
        (0..=solution.jumps.len()).flat_map(move |made| {
            Trial { army: solution.army.clone(), jumps: solution.jumps[..made].to_vec() }
                .continuations(rules)
        })
    })
}

/// Returns every jump on offer during a short random game. Later seeds have larger armies.
fn random_game(rules: Rules, home: &[Cell], seed: usize) -> Vec<Trial> {
    let mut random = Random::new(seed as u64);
    let cells = home.iter().copied().take(8 + seed / 8);
    let mut game =
        Trial { army: cells.filter(|_| random.chance(0.65)).collect(), jumps: Vec::new() };
    let mut trials = Vec::new();
    for _ in 0..6 {
        let offered = game.continuations(rules);
        let Some(chosen) = random.pick(&offered) else { break };
        game = chosen.clone();
        trials.extend(offered);
    }
    trials
}
