//! Chomp.

mod bar_figure;
pub mod chart;
mod invent;
pub mod play;
mod solving;
pub mod steal;

crate::explorer::tabs! {
    Play(play::Play),
    Steal(steal::Steal),
    Chart(chart::FirstMovesChart),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
