//! Conway's soldiers.

mod command;
mod files;
mod golden;
mod invent;
mod play;
mod proof;
mod rules;
mod solver;
mod weight;

use monovariant::internal::engine::soldiers::lattice::{Cell, Lattice};
use monovariant::internal::engine::soldiers::rules::{Jump, Position, Rules};

use crate::support::window::Window;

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

/// A scenario file for one of the soldiers' tabs, such as `Play(target: (0, 1))`.
fn file(tab: &str) -> String {
    format!("Scenario(version: 1, game: Soldiers({tab}))")
}

fn window_on(tab: &str) -> Window {
    let mut window = Window::start();
    let path = window.folder.path().join("soldiers.ron");
    std::fs::write(&path, file(tab)).unwrap();
    window.open(&path);
    window
}

/// All the words on the board.
fn drawn(window: &Window) -> Vec<String> {
    let explorer = window.explorer();
    crate::registry::texts(&explorer.activity().figure(explorer.shown_frame().unwrap()))
}
