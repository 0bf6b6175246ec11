//! Numbers the positions without gaps, and walks the moves between them in bulk.
//!
//! A position is a partition of n. Order the partitions by their counts from the top bin down:
//! every move raises the highest bin it touches, so moves all go one way in that order. Ranks run
//! against the moves, with the end of the game at 0 and the start last.
//!
//! Positions that agree from some bin upwards form a block of consecutive ranks. A move among those
//! upper bins leaves the same total to be shared out below, so it maps the block, in order, onto
//! another block. One link therefore stands for a whole run of moves. The smallest blocks are rows,
//! in which only the ones and twos differ and each position has a move to the one before it.

use std::ops::Range;

use super::watcher::Watcher;
use crate::engine::work::Cancelled;
use crate::engine::zeckendorf::rules::{Direction, Game, Position, Trade};

/// A visitor receives every move, in an order that lets values be worked out from the game's end.
pub trait Visitor {
    /// Position `from + i` has a move to `to + i` for each `i < length`. The targets
    /// already have their final values.
    fn link(&mut self, from: usize, to: usize, length: usize);

    /// Finishes a row, whose only moves still to come take each position to the one before it.
    fn close(&mut self, row: Range<usize>);
}

/// Callers bound n first: the tables here are small, but ranks overflow for n in the thousands.
#[derive(Clone, Debug)]
pub struct Ranking {
    n: usize,
    direction: Direction,
    bins: Vec<Bin>,
}

#[derive(Clone, Debug)]
struct Bin {
    term: usize,
    /// Entry t counts the ways to make the total t from this bin and those below.
    partitions: Vec<usize>,
    /// These moves touch this bin and none above it.
    moves: Vec<MoveCounts>,
}

/// This counts what a move takes from and gives to each bin. Sixteen bins hold any searchable n.
#[derive(Clone, Copy, Debug)]
struct MoveCounts {
    takes: [u8; 16],
    gives: [u8; 16],
    lowest: usize,
}

/// A block is a run of positions that share their upper bins.
#[derive(Clone, Copy)]
struct Block {
    first: usize,
    /// The lower bins add up to this.
    rest: usize,
}

impl Bin {
    /// Finds the part of a block that has `count` pieces in this bin.
    fn narrow(&self, block: Block, count: usize) -> Block {
        let rest = block.rest - count * self.term;
        Block { first: block.first + self.partitions[block.rest] - self.partitions[rest], rest }
    }
}

impl Ranking {
    pub fn new(game: Game) -> Self {
        let (n, rules) = (game.n() as usize, game.rules());
        let mut partitions = vec![0; n + 1];
        partitions[0] = 1;
        let mut bins = Vec::new();
        for term in rules.terms().iter().map(|&term| term as usize) {
            (term..=n).for_each(|total| partitions[total] += partitions[total - term]);
            bins.push(Bin { term, partitions: partitions.clone(), moves: Vec::new() });
        }
        for Trade { takes, gives, .. } in rules.trades() {
            let counts = |pieces: &[usize]| {
                std::array::from_fn(|bin| pieces.iter().filter(|&&at| at == bin).count() as u8)
            };
            let highest = takes[takes.len() - 1].max(gives[gives.len() - 1]);
            let lowest = takes[0].min(gives[0]);
            let effect = MoveCounts { takes: counts(takes), gives: counts(gives), lowest };
            bins[highest].moves.push(effect);
        }
        Self { n, direction: game.direction(), bins }
    }

    pub fn positions(&self) -> usize {
        self.bins[self.bins.len() - 1].partitions[self.n]
    }

    pub fn rank(&self, position: &Position) -> usize {
        let upper = self.bins.iter().zip(&position.0).skip(1).rev();
        let whole = Block { first: 0, rest: self.n };
        let place = upper.fold(whole, |block, (bin, &count)| bin.narrow(block, count as usize));
        match self.direction {
            Direction::Forward => self.positions() - 1 - place.first,
            Direction::Reversed => place.first,
        }
    }

    /// Closes the rows in order of rank, each after all the links that leave it.
    pub fn sweep(&self, visitor: &mut impl Visitor, work: &dyn Watcher) -> Result<(), Cancelled> {
        let positions = self.positions();
        let mut sweep = Sweep { ranking: self, positions, visitor, work, open: Vec::new() };
        let whole = Block { first: 0, rest: self.n };
        match self.bins.len() - 1 {
            1 => sweep.close(whole),
            top => sweep.descend(top, whole, 0)?,
        }
        Ok(())
    }
}

struct Sweep<'a, V> {
    ranking: &'a Ranking,
    positions: usize,
    visitor: &'a mut V,
    work: &'a dyn Watcher,
    /// This stack holds the moves that the bins fixed so far allow, each with its target block.
    open: Vec<(&'a MoveCounts, Block)>,
}

impl<V: Visitor> Sweep<'_, V> {
    /// Visits a block whose highest free bin is `level`. Its open moves start at `first_open`.
    fn descend(&mut self, level: usize, block: Block, first_open: usize) -> Result<(), Cancelled> {
        let Ranking { bins, direction, .. } = self.ranking;
        let bin = &bins[level];
        if level == 4 {
            let size = bin.partitions[block.rest];
            self.work.advance(self.rank(block.first, size), self.positions)?;
        }
        self.open.extend(bin.moves.iter().map(|effect| (effect, block)));
        let (end, most) = (self.open.len(), block.rest / bin.term);
        for turn in 0..=most {
            let count = if *direction == Direction::Forward { most - turn } else { turn };
            let inner = bin.narrow(block, count);
            for at in first_open..end {
                let (effect, target) = self.open[at];
                let Some(kept) = count.checked_sub(effect.takes[level].into()) else { continue };
                let after = kept + usize::from(effect.gives[level]);
                if after * bin.term > target.rest {
                    continue;
                }
                let target = bin.narrow(target, after);
                if effect.lowest == level {
                    self.link(inner.first, target.first, bins[level - 1].partitions[inner.rest]);
                } else if level == 2 {
                    self.link_row(effect, inner, target);
                } else {
                    self.open.push((effect, target));
                }
            }
            if level == 2 {
                self.close(inner);
            } else {
                self.descend(level - 1, inner, end)?;
                self.open.truncate(end);
            }
        }
        Ok(())
    }

    /// Links the part of a row that has the ones and twos which the move needs.
    fn link_row(&mut self, effect: &MoveCounts, row: Block, target: Block) {
        let (ones, twos) = (usize::from(effect.takes[0]), usize::from(effect.takes[1]));
        if let Some(spare) = row.rest.checked_sub(ones + 2 * twos) {
            self.link(row.first + twos, target.first + usize::from(effect.gives[1]), spare / 2 + 1);
        }
    }

    fn link(&mut self, from: usize, to: usize, length: usize) {
        self.visitor.link(self.rank(from, length), self.rank(to, length), length);
    }

    fn close(&mut self, row: Block) {
        let length = row.rest / 2 + 1;
        let first = self.rank(row.first, length);
        self.visitor.close(first..first + length);
    }

    /// Finds the lowest rank in a run of the partitions' own order.
    fn rank(&self, first: usize, length: usize) -> usize {
        match self.ranking.direction {
            Direction::Forward => self.positions - first - length,
            Direction::Reversed => first,
        }
    }
}
