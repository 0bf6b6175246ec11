//! Tests of zombies.

mod command;
mod experiments;
mod golly;
mod patterns;
mod scenarios;
mod spread;
mod textbook;
mod window;
