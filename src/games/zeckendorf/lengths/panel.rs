//! Choosing the plot.

use egui::Ui;

use super::{Lengths, Plot};
use crate::engine::zeckendorf::search::distribution::MAX_GAMES;
use crate::explorer::{Edit, Panel, Stored};
use crate::games::zeckendorf::variant;
use crate::ui::form;

const PLOTS: [(Plot, &str); 4] = [
    (Plot::Range, "Shortest and longest"),
    (Plot::Sample, "Random games"),
    (Plot::Exact, "Exact distribution"),
    (Plot::Distance, "Distance from Gaussian"),
];

impl Panel for Lengths {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        form::menu(ui, "Plot", &mut setup.plot, &PLOTS);
        setup.n = setup.n.min(setup.plot.max_n());
        let label = match setup.plot {
            Plot::Range | Plot::Distance => "Up to $n$",
            Plot::Sample | Plot::Exact => "Pieces $n$",
        };
        form::slider(ui, label, &mut setup.n, 1..=setup.plot.max_n());
        if setup.plot == Plot::Sample {
            form::number(ui, "Games", &mut setup.games, 1..=MAX_GAMES);
            form::number(ui, "Seed", &mut setup.seed, 0..=999_999);
        }
        form::fold(ui, "Rules", |ui| variant::controls(ui, &mut setup.k, &mut setup.direction));
        self.adopt(setup, edit);
    }
}
