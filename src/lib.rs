//! The mathematics behind the Monovariant explorer: Grundy values of restricted Wythoff's Nim,
//! Conway's soldiers, zombies, Zeckendorf decompositions and their game, and Chomp.
//!
//! What is documented here keeps working in every later release. Each function blocks until it has
//! its answer, and refuses at once an input past its limit. For anything more, the command line has
//! `--json`.
//!
//! With `default-features = false` this is all that is built, and none of the window.

// The promised API uses only part of the engines, and the app uses the rest.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod engine;
mod library;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod document;
#[cfg(feature = "app")]
mod explorer;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod figure;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
mod games;
#[cfg(feature = "app")]
mod pdf;
#[cfg(feature = "app")]
mod publish;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod talk;
#[cfg(feature = "app")]
mod typeset;
#[cfg(feature = "app")]
mod ui;

/// The binary's way in. It is no part of the promised API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main as run_program;
pub use engine::size::{Size, SizeError};
pub use library::{
    Error, Generation, RowPeriod, SoldiersAnswer, WythoffRules, chomp_p_positions,
    chomp_winning_moves, chomp_winning_moves_from, sets_equivalent, soldiers_reach,
    zeckendorf_first_player_wins, zeckendorf_summands, zeckendorf_winning_moves, zombies_spread,
};

/// The tests' and benchmarks' way in. It is no part of the promised API.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(
        app, document, engine, explorer, export, figure, files, games, pdf, publish, store, talk,
        typeset, ui
    );
}
