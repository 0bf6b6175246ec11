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
    Chart(chart::Chart),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
