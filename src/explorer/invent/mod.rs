//! Invent a monovariant: a typed candidate, plotted along a game and tried on many small moves.
//!
//! A playable tab implements [`Inventable`], and its game lists `Invent(Invent<ThatTab>)`.

pub mod candidate;
pub mod formula;
pub mod hunt;
pub mod interval;
mod notation;
mod panel;
mod report;
mod residue;
mod tab;
mod tokens;

pub use candidate::{Pieces, Reading, Variable, Vocabulary};
pub use hunt::Case;
pub use interval::Interval;
pub use tab::{Invent, Inventable, Setup};
