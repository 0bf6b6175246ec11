//! Conway's soldiers and their generalisations.

pub mod base;
pub mod board;
mod kind;
pub mod lattice;
pub mod play;
pub mod proof;
pub mod rules;
pub mod solver;
mod tribonacci;
pub mod verdict;
pub mod weight;
mod words;

crate::explorer::tabs! {
    Play(play::Play),
    Proof(proof::Proof),
    Base(base::Bases),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
