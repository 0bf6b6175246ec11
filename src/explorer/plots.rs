//! An explorer's plots on screen: small beside the board, or enlarged in its place.

use egui::{Id, Key, Rect, Ui, vec2};

use super::Explorer;
use super::tab_set::TabSet;
use crate::figure::Chart;
use crate::ui::form::Look;
use crate::ui::icon::Icon;
use crate::ui::plot::{self, Drag};
use crate::ui::transport::Transport;
use crate::ui::{child, form, theme};

impl<G: TabSet<Link = <G as TabSet>::Setup>> Explorer<G> {
    pub(super) fn show_chart(&mut self, ui: &mut Ui, id: Id, chart: &Chart, room: Rect) {
        let clicked = plot::show(ui, id, chart, room, Drag::Pans);
        self.scrub(chart, clicked);
    }

    fn scrub(&mut self, chart: &Chart, clicked: Option<f64>) {
        if let Some(x) = clicked.filter(|_| self.follows_timeline(chart)) {
            self.transport(Transport::Seek(x.round() as usize));
        }
    }

    /// Says what to do with whatever is in the main area.
    pub fn instruction(&self) -> &'static str {
        match self.enlarged {
            Some(_) => "Scroll to zoom, drag to pan, and double-click to see it all.",
            None => self.activity().about().hint,
        }
    }

    /// Returns the plot for the side panel, unless the plots are enlarged.
    pub fn small_plot(&self) -> Option<Chart> {
        if self.enlarged.is_some() { None } else { self.plots().into_iter().next() }
    }

    pub fn show_small_plot(&mut self, ui: &mut Ui, chart: &Chart, room: Rect) {
        let clicked = plot::show(ui, self.id().with("plot"), chart, room, Drag::Scrubs);
        self.scrub(chart, clicked);
        let side = theme::CONTROL_HEIGHT;
        let corner = Rect::from_min_size(room.right_top() - vec2(side, 6.0), vec2(side, side));
        if Icon::Fit.button_as(&mut child(ui, corner), "Enlarge the plot", Look::Plain).clicked() {
            self.enlarged = Some(0);
        }
    }

    /// Fills the room that is left, if a plot is enlarged, and says whether it did.
    pub(super) fn show_enlarged_plot(&mut self, ui: &mut Ui) -> bool {
        let Some(chosen) = self.enlarged else { return false };
        let plots = self.plots();
        let Some(chart) = plots.get(chosen) else {
            self.enlarged = None;
            return false;
        };
        let ui = &mut child(ui, ui.available_rect_before_wrap().shrink2(vec2(12.0, 4.0)));
        form::buttons(ui, |ui| {
            let escaped = ui.input(|input| input.key_pressed(Key::Escape));
            if form::button(ui, "Back to the board").clicked() || escaped {
                self.enlarged = None;
            }
            for (index, other) in plots.iter().enumerate().filter(|_| plots.len() > 1) {
                if form::chip(ui, &other.title, index == chosen).clicked() {
                    self.enlarged = Some(index);
                }
            }
        });
        let id = self.id().with(("enlarged", chosen));
        self.show_chart(ui, id, chart, ui.available_rect_before_wrap());
        true
    }
}
