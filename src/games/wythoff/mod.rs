//! Restricted Wythoff's Nim, after Katayama and Kubo.

pub mod board;
pub mod grid;
mod move_diagram;
pub mod panel;
pub mod piles;
pub mod play;
pub mod research;
mod tokens;

crate::explorer::tabs! {
    Grid(grid::Grid),
    Play(play::Play),
    Piles(piles::Piles),
    Periods(research::periods::Periods),
    Corollary(research::corollary::Corollary),
    Equivalence(research::equivalence::Equivalence),
    Compare(research::compare::Compare),
    Sweep(research::sweep::Sweep),
}
