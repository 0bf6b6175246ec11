//! The mathematics alone: a folder for each game's rules and solvers, and what they share.
//!
//! Nothing here knows of figures, files or the window, and it builds without them.

pub mod chomp;
pub mod fibonacci;
pub mod golden;
pub mod invent;
pub mod mex;
pub mod random;
pub mod rectangle;
pub mod size;
pub mod soldiers;
pub mod work;
pub mod wythoff;
pub mod zeckendorf;
pub mod zombies;
