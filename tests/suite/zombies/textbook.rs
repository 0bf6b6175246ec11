//! The rules written straight from their definition, and boards to try them on.

use std::collections::BTreeSet;

use itertools::iproduct;
use monovariant::internal::engine::random::Random;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::zombies::board::Board;
use monovariant::internal::engine::zombies::rules::{Cell, Rules, Threshold, Topology};
use proptest::prelude::*;

pub type Zombies = BTreeSet<Cell>;

pub fn rules(threshold: u32, topology: Topology) -> Rules {
    Rules { threshold: Threshold::try_from(threshold).unwrap(), topology }
}

pub fn infected_neighbours(zombies: &Zombies, size: Size, topology: Topology, cell: Cell) -> u32 {
    let infected = |(down, right): &(i64, i64)| {
        let (mut row, mut column) = (cell.0 as i64 + down, cell.1 as i64 + right);
        if topology == Topology::Torus {
            (row, column) =
                (row.rem_euclid(size.rows as i64), column.rem_euclid(size.columns as i64));
        }
        row >= 0 && column >= 0 && zombies.contains(&(row as usize, column as usize))
    };
    [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter(infected).count() as u32
}

pub fn perimeter(zombies: &Zombies, size: Size, topology: Topology) -> u32 {
    zombies.iter().map(|&cell| 4 - infected_neighbours(zombies, size, topology, cell)).sum()
}

/// Every generation, the start included.
pub fn generations(start: &Board, rules: Rules) -> Vec<Zombies> {
    let size = start.size();
    let cells = || iproduct!(0..size.rows, 0..size.columns);
    let first = cells().filter(|&cell| start.is_infected(cell)).collect();
    let next = |now: &Zombies| {
        let falls = |cell: &Cell| {
            now.contains(cell)
                || infected_neighbours(now, size, rules.topology, *cell) >= rules.threshold.get()
        };
        Some(cells().filter(falls).collect::<Zombies>()).filter(|next| next != now)
    };
    std::iter::successors(Some(first), next).collect()
}

/// Sides on both sides of a tile's, at densities where each threshold spreads.
pub fn any_game() -> impl Strategy<Value = (Board, Rules)> {
    let side = || prop_oneof![1..4usize, 1..20usize];
    let topology = prop_oneof![Just(Topology::Plane), Just(Topology::Torus)];
    let threshold = prop_oneof![Just(2), 1..=4u32];
    (side(), side(), threshold, topology, 0.2..1.4f64, any::<u64>()).prop_map(
        |(rows, columns, threshold, topology, crowding, seed)| {
            let density = [0.03, 0.2, 0.5, 0.6][threshold as usize - 1] * crowding;
            let board = Board::random(Size::new(rows, columns), density, Random::new(seed));
            (board.unwrap(), rules(threshold, topology))
        },
    )
}
