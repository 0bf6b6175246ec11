//! What a board gives away. Explorers, slides and exports all go by one set of switches.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, strum::EnumIter,
)]
pub enum Layer {
    /// The large number
    Number,
    /// The plot beside the board
    Plot,
    /// The sentence on how things stand
    Verdict,
    /// The monovariant, drawn on the board and in its gauge
    Marks,
    /// Axes, legends and the line of rules
    Furniture,
}

/// Every layer shows by default. A file lists those that do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Layer>", into = "Vec<Layer>")]
pub struct Switches {
    hidden: u8,
}

impl Switches {
    pub fn shows(self, layer: Layer) -> bool {
        self.hidden >> layer as u8 & 1 == 0
    }

    pub fn with(self, layer: Layer, shown: bool) -> Self {
        Self { hidden: self.hidden & !(1 << layer as u8) | u8::from(!shown) << layer as u8 }
    }

    pub fn hiding(self, layers: impl IntoIterator<Item = Layer>) -> Self {
        layers.into_iter().fold(self, |switches, layer| switches.with(layer, false))
    }

    /// Words may quote the monovariant's value only when nothing about it is being kept back.
    pub fn tells_all(self) -> bool {
        self.shows(Layer::Number) && self.shows(Layer::Marks)
    }
}

impl From<Vec<Layer>> for Switches {
    fn from(hidden: Vec<Layer>) -> Self {
        Self::default().hiding(hidden)
    }
}

impl From<Switches> for Vec<Layer> {
    fn from(switches: Switches) -> Self {
        Layer::iter().filter(|&layer| !switches.shows(layer)).collect()
    }
}
