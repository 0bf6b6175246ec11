//! The bar that steps, plays and scrubs a timeline.

use egui::{Ui, vec2};

use super::form::{self, Look};
use super::icon::Icon;
use super::text;
use crate::figure::{Anchor, Colour, grouped};

/// These are in steps a second.
pub const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 1000.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    First,
    Back,
    PlayOrPause,
    Forward,
    Last,
    Seek(usize),
    Speed(f64),
}

pub struct TransportBar {
    pub step: usize,
    pub steps: usize,
    /// One step is called this, as in "Jump".
    pub noun: &'static str,
    pub playing: bool,
    /// There is a next step, recorded or for the computer to make.
    pub can_advance: bool,
    pub speed: f64,
}

impl TransportBar {
    pub fn show(&self, ui: &mut Ui) -> Option<Transport> {
        let mut asked = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let play =
                if self.playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play or replay") };
            for (command, (icon, name), key, enabled) in [
                (Transport::First, (Icon::First, "First step"), "Home", self.step > 0),
                (Transport::Back, (Icon::Back, "Step back"), "Left", self.step > 0),
                (Transport::PlayOrPause, play, "Space", self.steps > 0 || self.can_advance),
                (Transport::Forward, (Icon::Forward, "Step forward"), "Right", self.can_advance),
                (Transport::Last, (Icon::Last, "Last step"), "End", self.step < self.steps),
            ] {
                let look =
                    if command == Transport::PlayOrPause { Look::Primary } else { Look::Quiet };
                let button = ui.add_enabled_ui(enabled, |ui| icon.button_as(ui, name, look)).inner;
                if button.on_hover_text(format!("{name} ({key})")).clicked() {
                    asked = Some(command);
                }
            }
            ui.spacing_mut().item_spacing.x = 12.0;
            ui.add_space(10.0);

            let count = |step: usize| {
                let words = format!("{} {} of {}", self.noun, grouped(step), grouped(self.steps));
                text::styled(words).colour(Colour::MUTED).anchor(Anchor::LEFT)
            };
            let count_width = count(self.steps).bounds().width() as f32 + 8.0;
            let (mut step, width) = (self.step, ui.available_width() - count_width - 112.0);
            ui.add_enabled_ui(self.steps > 0, |ui| {
                form::rail(ui, "Timeline", width, &mut step, 0..=self.steps.max(1))
            });
            if step != self.step {
                asked = Some(Transport::Seek(step));
            }
            let room = vec2(count_width, ui.spacing().interact_size.y);
            ui.allocate_ui(room, |ui| {
                ui.set_min_width(count_width);
                text::line(ui, count(self.step));
            });

            let name = |speed: f64| format!("{speed}/s");
            let list =
                egui::ComboBox::from_id_salt("speed").width(84.0).selected_text(name(self.speed));
            let shown = list.show_ui(ui, |ui| {
                for speed in SPEEDS {
                    if ui.selectable_label(speed == self.speed, name(speed)).clicked() {
                        asked = Some(Transport::Speed(speed));
                    }
                }
            });
            shown.response.accessible_name("Speed").on_hover_text("Steps a second");
        });
        asked
    }
}
