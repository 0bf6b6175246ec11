//! What the Zeckendorf game offers to invented monovariants.

use std::collections::BTreeSet;
use std::sync::Arc;

use itertools::Itertools;

use super::{Play, Setup};
use crate::engine::invent::candidate::{Pieces, Reading, Variable, Vocabulary};
use crate::engine::invent::hunt::Case;
use crate::engine::zeckendorf::rules::Move::{self, Combine, Split};
use crate::engine::zeckendorf::rules::{Direction, Game, MAX_PIECES, Position, Rules};
use crate::explorer::Stored;
use crate::explorer::invent::Inventable;
use crate::explorer::players::Players;

/// Every move of every game up to here is tried. Larger moves are tried with no other pieces about.
const MAX_WHOLE_GAME: u32 = 20;

fn read(rules: &Rules, position: &Position) -> Reading {
    let held = (1..).zip(rules.terms()).zip(&position.0).filter(|(_, count)| **count > 0);
    let pieces = held.map(|((index, &term), &count)| Pieces {
        values: vec![index, term as i64],
        count: count.into(),
    });
    let pieces = pieces.collect_vec();
    let measures = [
        position.pieces() as usize,
        position.0[0] as usize,
        pieces.len(),
        position.0.iter().rposition(|&count| count > 0).map_or(0, |bin| bin + 1),
        rules.legal(position).count(),
    ];
    Reading { measures: measures.map(Into::into).into(), pieces }
}

fn every_move(game: Game) -> Vec<(Game, Position, Move)> {
    let (rules, mut moves) = (game.rules(), Vec::new());
    let (mut waiting, mut seen) = (BTreeSet::from([game.start()]), BTreeSet::new());
    while let Some(position) = waiting.pop_last() {
        for (trade, next) in rules.options(&position) {
            moves.push((game, position.clone(), trade.name));
            waiting.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    moves
}

fn large_moves(largest: Game) -> Vec<(Game, Position, Move)> {
    let rules = largest.rules();
    let alone = rules.trades().iter().filter_map(|trade| {
        let n = trade.takes.iter().map(|&bin| rules.terms()[bin] as u32).sum();
        let game = Game::new(n, largest.k(), largest.direction()).ok()?;
        let mut counts = vec![0; game.rules().terms().len()];
        trade.takes.iter().for_each(|&bin| counts[bin] += 1);
        (n > MAX_WHOLE_GAME).then_some((game, Position(counts), trade.name))
    });
    alone.sorted_by_key(|(game, ..)| game.n()).collect()
}

/// Finds the moves that lead to a position, by playing the opposite game from there to its end.
fn route(game: Game, target: &Position) -> Vec<Move> {
    let opposite = match game.direction() {
        Direction::Forward => Direction::Reversed,
        Direction::Reversed => Direction::Forward,
    };
    let rules = Rules::new(game.n().into(), game.k(), opposite);
    let (mut position, mut moves) = (target.clone(), Vec::new());
    while let Some(trade) = rules.trades().iter().find(|trade| position.allows(trade)) {
        position.make(trade);
        moves.push(trade.name);
    }
    moves.reverse();
    moves
}

impl Inventable for Play {
    /// The largest game of a variant stands for its rules.
    type Rules = Game;
    type Example = (Game, Position, Move);

    const VOCABULARY: Vocabulary = Vocabulary {
        measures: &[
            Variable::new("pieces", "the number of pieces"),
            Variable::new("ones", "the pieces in the first bin"),
            Variable::new("bins", "the bins in use"),
            Variable::new("top", "the index of the highest bin in use"),
            Variable::new("moves", "the number of legal moves"),
        ],
        per_piece: &[
            Variable::new("k", "the index of a piece's bin, from 1"),
            Variable::new("value", "what a piece is worth"),
        ],
        pieces: "pieces",
    };
    const SUGGESTIONS: &[&str] = &["k", "sqrt(k)", "k^2", "pieces", "value"];
    const BUILT_IN: &str = r"$\sum\sqrt{\text{index}}$";

    fn sample() -> Setup {
        let moves = vec![Combine(1), Combine(1), Split(2), Combine(1), Combine(3), Combine(1)];
        Setup { n: 12, players: Players::two_people(), moves: Arc::new(moves), ..Self::opening() }
    }

    fn rules(&self) -> Game {
        Game::new(MAX_PIECES, self.own.game.k(), self.own.game.direction()).unwrap_or(self.own.game)
    }

    fn reading(&self, step: usize) -> Reading {
        read(self.timeline.rules(), &self.timeline.position(step))
    }

    fn built_in(&self, step: usize) -> f64 {
        self.timeline.position(step).root_index_sum()
    }

    fn cases(largest: &Game) -> impl Iterator<Item = Case<Self::Example>> {
        let small = largest.and_smaller().take(MAX_WHOLE_GAME as usize).flat_map(every_move);
        small.chain(large_moves(*largest)).filter_map(|(game, position, name)| {
            let rules = game.rules();
            let after = read(&rules, &position.after(rules.trade(name)?)?);
            Some(Case { before: read(&rules, &position), after, example: (game, position, name) })
        })
    }

    fn put_on_board(setup: &mut Setup, (game, position, name): &Self::Example) {
        let moves = Arc::new([route(*game, position), vec![*name]].concat());
        *setup = Setup { players: Players::two_people(), moves, ..Setup::of(*game) };
    }
}
