//! The rectangle game.

mod figure;
mod invent;
mod layout;
mod panel;
pub mod play;
mod winners;

crate::explorer::tabs! {
    Play(play::Play),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
