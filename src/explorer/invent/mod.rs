//! Invent a monovariant: a typed candidate, plotted along a game and tried on many small moves.
//!
//! A playable tab implements [`Inventable`], and its game lists `Invent(Invent<ThatTab>)`.

mod panel;
mod queries;
mod report;
mod tab;

pub use tab::{Invent, Inventable, Setup};
