//! The games.

pub mod chomp;
pub mod rectangle;
pub mod soldiers;
pub mod wythoff;
pub mod zeckendorf;
pub mod zombies;
