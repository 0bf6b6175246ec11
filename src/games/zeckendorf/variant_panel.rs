//! The controls that choose a variant of the game.

use egui::Ui;

use crate::engine::zeckendorf::rules::{Direction, MAX_K};
use crate::ui::{form, text};

pub fn show(ui: &mut Ui, k: &mut usize, direction: &mut Direction) {
    let directions = [(Direction::Forward, "Forward"), (Direction::Reversed, "Reversed")];
    form::choice(ui, "Direction", direction, &directions);
    form::number(ui, "$k$", k, 1..=MAX_K);
    text::note(ui, "Each term is the sum of the $k + 1$ before it, so $k = 1$ is Fibonacci.");
}
