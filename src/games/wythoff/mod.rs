//! Restricted Wythoff's Nim, after Katayama and Kubo.

pub mod board;
pub mod grid;
pub mod panel;
pub mod pile;
pub mod research;
pub mod rules;
pub mod sets;
pub mod table;

crate::explorer::tabs! {
    Grid(grid::Grid),
}
