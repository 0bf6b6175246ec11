//! The mathematics alone: a folder for each game's rules and solvers, and what they share.
//!
//! The games are `wythoff`, `soldiers`, `zombies`, `zeckendorf`, `chomp` and
//! `rectangle`, and none imports another. Start with a game's `rules`. `invent` tests a formula
//! that someone proposes as a monovariant, a quantity that moves only ever change one way. The
//! single files are shared: any long computation, for one, can be cancelled through `work`.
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
pub mod text;
pub mod work;
pub mod wythoff;
pub mod zeckendorf;
pub mod zombies;
