//! The Invent tab plots a typed candidate along a game, and tries it on many small moves.
//!
//! A playable tab implements [`Inventable`], and its game lists `Invent(Invent<ThatTab>)`.

mod panel;
mod puzzle;
mod queries;
mod report;
mod tab;

pub use tab::{Invent, Inventable, Setup};
