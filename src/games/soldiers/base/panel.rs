//! The slider for the base.

use egui::Ui;

use super::{BASES, Bases, DIMENSIONS, LEVELS};
use crate::engine::soldiers::lattice::{Lattice, Variant};
use crate::engine::soldiers::rules::Rules;
use crate::engine::soldiers::weight::{Base, first_level_ruled_out};
use crate::explorer::{Edit, Panel, Stored};
use crate::ui::{form, text};

impl Panel for Bases {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup;
        form::slider(ui, "Base $x$", &mut setup.x, BASES);
        if form::row(ui, "", |ui| form::button(ui, r"Use $\varphi - 1$")).clicked() {
            setup.x = Base::Golden.value();
        }
        form::number(ui, "Target level", &mut setup.level, LEVELS);
        form::fold(ui, "More", |ui| {
            let changed = form::number(ui, "Dimensions", &mut setup.dimensions, DIMENSIONS);
            let lattice = Lattice::new(Variant::Orthogonal, setup.dimensions).ok();
            if let Some(first) = lattice.map(Rules::on).and_then(first_level_ruled_out) {
                text::note(ui, format!("The lowest level that any base rules out is {first}."));
                if changed {
                    setup.level = first;
                }
            }
        });
        self.adopt(setup, edit);
    }
}
