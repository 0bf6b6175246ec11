//! Zeckendorf decompositions and the Zeckendorf game.

mod command_line;
mod decompositions;
mod game;
mod reference;
mod scenarios;
mod window;
