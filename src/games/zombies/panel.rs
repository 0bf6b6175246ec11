//! The controls that the tabs share.

use egui::Ui;

use crate::engine::zombies::rules::{Threshold, Topology};
use crate::engine::zombies::threshold::read_density;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

pub fn rules(ui: &mut Ui, threshold: &mut Threshold, topology: &mut Topology) {
    let thresholds: Vec<_> = Threshold::ALL.into_iter().zip(["1", "2", "3", "4"]).collect();
    form::choice(ui, "Threshold", threshold, &thresholds);
    text::note(ui, "How many infected neighbours infect a cell.");
    form::choice(ui, "Edges", topology, &[(Topology::Plane, "Walls"), (Topology::Torus, "Torus")]);
}

/// A file may hold any seed, but a number field is exact only this far.
pub fn seed(ui: &mut Ui, seed: &mut u64) {
    form::number(ui, "Seed", seed, 0..=1 << 53);
}

pub fn density(ui: &mut Ui, label: &str, density: &mut f64) {
    let typed = field::row(ui, label, &density.to_string(), Apply::OnEnter, read_density);
    *density = typed.unwrap_or(*density);
}
