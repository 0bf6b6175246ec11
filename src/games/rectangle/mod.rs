//! The rectangle game.

mod invent;
mod layout;
pub mod play;
mod puzzle;
mod turns;
mod winners;

crate::explorer::tabs! {
    Play(play::Play),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
