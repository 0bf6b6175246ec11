//! Every test, in one binary so that the app is linked once.

mod afar;
mod cancel;
mod check;
mod chomp;
mod decks;
mod documents;
mod export;
mod invent;
mod keeping;
mod layout;
mod monkey;
mod pictures;
mod projector;
mod puzzles;
mod rectangle;
mod registry;
mod seeing;
mod shared;
mod shell;
mod soldiers;
pub mod store;
mod support;
mod talks;
mod typeset;
mod wythoff;
mod zeckendorf;
mod zombies;
