//! Conway's soldiers and their generalisations.

pub mod base;
pub mod board;
pub mod discs;
pub mod play;
pub mod proof;
mod words;

crate::explorer::tabs! {
    Play(play::Play),
    Proof(proof::Proof),
    Base(base::Bases),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
