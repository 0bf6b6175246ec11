//! Conway's soldiers.

mod command;
mod golden;
mod rules;
mod solver;
mod weight;

use monovariant::internal::games::soldiers::lattice::{Cell, Lattice};
use monovariant::internal::games::soldiers::rules::{Jump, Position, Rules};

const LATTICES: [Lattice; 4] =
    [Lattice::SQUARE, Lattice::DIAGONAL, Lattice::HEXAGONAL, Lattice::CUBIC];

/// The cells of the lattice whose coordinates are all within `reach` of 0.
fn cells_within(lattice: Lattice, reach: i32) -> impl Iterator<Item = Cell> {
    let slices = if lattice == Lattice::CUBIC { reach } else { 0 };
    itertools::iproduct!(-reach..=reach, -slices..=slices, -reach..=reach)
        .map(|(x, slice, height)| Cell::in_slice(x, slice, height))
}

fn jumps_near_origin(rules: Rules, position: &Position) -> Vec<Jump> {
    cells_within(rules.lattice, 4).flat_map(|from| position.legal_jumps_from(rules, from)).collect()
}
