//! Passing messages near the top of the window.

use egui::{Align2, Context, Id, Order};

use crate::figure::Colour;
use crate::typeset;
use crate::ui::{text, theme};

#[derive(Default)]
pub struct Notices {
    /// Once a message has been shown, it is kept with the time at which it goes.
    current: Option<(String, Option<f64>)>,
}

impl Notices {
    pub fn post(&mut self, message: impl ToString) {
        self.current = Some((text::sentence(&message.to_string()), None));
    }

    pub fn clear(&mut self) {
        self.current = None;
    }

    pub fn show(&mut self, ctx: &Context) {
        let Some((message, until)) = &mut self.current else { return };
        let now = ctx.input(|input| input.time);
        let reading_seconds = 2.5 + message.chars().count() as f64 / 18.0;
        let left = *until.get_or_insert(now + reading_seconds) - now;
        if left <= 0.0 {
            self.current = None;
            return;
        }
        ctx.request_repaint_after_secs(left as f32);
        let area = egui::Area::new(Id::unique("notice")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_TOP, [0.0, 48.0]).show(ctx, |ui| {
            theme::frame(ui, Colour::TEXT, 16, 10).corner_radius(8).show(ui, |ui| {
                ui.set_max_width(560.0);
                text::wrapped(ui, text::styled(typeset::literal(message)).colour(Colour::PAPER));
            });
        });
    }
}
