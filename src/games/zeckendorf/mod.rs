//! Zeckendorf decompositions and the Zeckendorf game.

mod bins;
pub mod decompose;
pub mod graph;
mod history;
pub mod lengths;
pub mod play;
pub mod signature;
mod variant;
pub mod winners;

crate::explorer::tabs! {
    Play(play::Play),
    Graph(graph::Graph),
    Winners(winners::WinnersByN),
    Lengths(lengths::Lengths),
    Decompose(decompose::Decompose),
    Signature(signature::AnySignature),
    Invent(crate::explorer::invent::Invent<play::Play>),
}
