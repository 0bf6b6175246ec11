//! The experiment's controls.

use egui::Ui;
use itertools::Itertools;

use super::{Chance, Setup};
use crate::engine::size::Size;
use crate::engine::zombies::threshold::{MAX_DENSITIES, MAX_TRIALS, read_density};
use crate::explorer::{Edit, Invalid, Panel, Stored};
use crate::games::zombies::drawing::Colouring;
use crate::games::zombies::spread::{self, Start};
use crate::games::zombies::{self, panel};
use crate::ui::field::{self, Apply};
use crate::ui::form;

/// Reads a list such as "16, 64 256x256".
fn read_sides(text: &str) -> Result<Vec<usize>, Invalid> {
    let side = |word: &str| match word.parse::<Size>().map_err(Invalid::new)? {
        Size { rows, columns } if rows == columns => Ok(rows),
        size => Err(Invalid::new(format!("the boards are square, and {size} is not"))),
    };
    text.split([',', ';', ' ']).filter(|word| !word.is_empty()).map(side).collect()
}

/// Shows a field whose text is taken only if the experiment is then sound.
fn checked(
    ui: &mut Ui,
    label: &str,
    current: String,
    setup: &mut Setup,
    read: impl FnOnce(&str, &mut Setup) -> Result<(), Invalid>,
) {
    let accept = |text: &str| {
        let mut changed = setup.clone();
        read(text, &mut changed)?;
        changed.experiment().map(|_| changed)
    };
    if let Some(changed) = field::row(ui, label, &current, Apply::OnEnter, accept) {
        *setup = changed;
    }
}

impl Panel for Chance {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        checked(ui, "Sizes", setup.sizes.iter().join(", "), &mut setup, |text, setup| {
            read_sides(text).map(|sides| setup.sizes = sides)
        });
        form::number(ui, "Trials", &mut setup.trials, 1..=MAX_TRIALS);
        checked(ui, "From density", setup.from.to_string(), &mut setup, |text, setup| {
            read_density(text).map(|from| setup.from = from).map_err(Invalid::new)
        });
        checked(ui, "To density", setup.to.to_string(), &mut setup, |text, setup| {
            read_density(text).map(|to| setup.to = to).map_err(Invalid::new)
        });
        if let Some((curve, density)) = self.half_way()
            && form::button(ui, "Watch a board at that density").clicked()
        {
            let start = Start::Random { density: (density * 1e4).round() / 1e4, seed: setup.seed };
            self.to_watch = Some(zombies::Setup::Spread(spread::Setup {
                threshold: setup.threshold,
                topology: setup.topology,
                colouring: Colouring::Time,
                ..spread::Setup::new(Size::square(curve.side), start)
            }));
        }
        form::fold(ui, "Rules", |ui| panel::rules(ui, &mut setup.threshold, &mut setup.topology));
        form::fold(ui, "More", |ui| {
            form::number(ui, "Densities", &mut setup.points, 2..=MAX_DENSITIES);
            panel::seed(ui, &mut setup.seed);
        });
        self.adopt(setup, edit);
    }
}
