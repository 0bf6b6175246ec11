//! Passing messages. Each page makes room for one, so that it covers nothing.

use egui::{Align, Context, Layout, Panel, Ui, vec2};

use crate::figure::{Colour, Text};
use crate::typeset;
use crate::ui::{text, theme};

const PADDING: egui::Vec2 = vec2(12.0, 4.0);
/// This is kept clear around a message.
const GAP: f32 = 2.0;

#[derive(Default)]
pub struct Notices {
    /// Once a message has been shown, it is kept with the time at which it goes.
    current: Option<(String, Option<f64>)>,
}

impl Notices {
    pub fn post(&mut self, message: impl ToString) {
        self.current = Some((typeset::literal(&text::sentence(&message.to_string())), None));
    }

    pub fn clear(&mut self) {
        self.current = None;
    }

    /// The message is ready to be typeset.
    pub fn message(&self) -> Option<&str> {
        self.current.as_ref().map(|(message, _)| message.as_str())
    }

    /// Call this at the end of every frame. A message goes when there has been time to read it.
    pub fn tick(&mut self, ctx: &Context) {
        let Some((message, until)) = &mut self.current else { return };
        let now = ctx.input(|input| input.time);
        match *until {
            Some(end) if now < end => return ctx.request_repaint_after_secs((end - now) as f32),
            Some(_) => self.current = None,
            None => {
                *until = Some(now + 2.5 + typeset::plain(message).chars().count() as f64 / 18.0)
            }
        }
        ctx.request_repaint();
    }

    fn words(&self, width: f32) -> Option<Text> {
        let words = text::styled(self.message()?).colour(Colour::PAPER);
        Some(words.wrap((width - 2.0 * PADDING.x).floor().into()))
    }

    /// Returns the height that the message needs within `width`, or zero if there is none.
    pub fn height(&self, width: f32) -> f32 {
        let height = |words: Text| words.bounds().height() as f32 + 2.0 * (PADDING.y + GAP);
        self.words(width).map_or(0.0, height).ceil()
    }

    /// Adds the message to a row, no wider than `width`.
    pub fn show(&self, ui: &mut Ui, width: f32) {
        let Some(words) = self.words(width) else { return };
        let size = words.bounds().size();
        let (_, rect) =
            ui.allocate_space(vec2(size.width as f32, size.height as f32) + 2.0 * PADDING);
        ui.painter().rect_filled(rect, 8, theme::colour(ui, Colour::TEXT));
        let inside = egui::UiBuilder::new().max_rect(rect.shrink2(PADDING));
        text::show(&mut ui.new_child(inside.layout(Layout::top_down(Align::Min))), &words);
    }

    /// Shows the message in a strip along the bottom, which is `least` high even without one.
    pub fn strip(&self, ui: &mut Ui, fill: Colour, least: f32) {
        let width = ui.available_width() - 24.0;
        let panel = Panel::bottom("notice").exact_size(self.height(width).max(least));
        let panel = panel.resizable(false).show_separator_line(false);
        panel.frame(theme::frame(ui, fill, 12, 0)).show(ui, |ui| {
            let row = egui::UiBuilder::new().layout(Layout::left_to_right(Align::Center));
            self.show(&mut ui.new_child(row), width);
        });
    }
}
