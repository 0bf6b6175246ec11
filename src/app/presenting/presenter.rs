//! What the speaker sees: the live slide, notes, the next slide, the timer and the position.

use egui::{Align, Id, Layout, Panel, ScrollArea, StrokeKind, Ui};

use super::keys::TalkCommand;
use super::{Cover, Presentation, Screen};
use crate::app::screen_saver::Hold;
use crate::app::thumbnails::Thumbnails;
use crate::figure::Colour;
use crate::talk::PAGE;
use crate::ui::{form, text, theme};

/// Makes room for a slide across the width that is left, or within `tallest`.
fn page(ui: &mut Ui, tallest: f32) -> egui::Rect {
    let shape = (PAGE.y / PAGE.x) as f32;
    let width = ui.available_width().min(tallest / shape);
    let (_, rect) = ui.allocate_space(egui::vec2(width, width * shape));
    let edge = (1.0, theme::colour(ui, Colour::RULE));
    ui.painter().rect(rect, 0, theme::colour(ui, Colour::PAPER), edge, StrokeKind::Outside);
    rect
}

impl Presentation {
    pub(super) fn presenter(&mut self, ui: &mut Ui, thumbnails: &mut Thumbnails) {
        let frame = theme::frame(ui, Colour::SURFACE, 16, 12);
        Panel::bottom("presenter bar").resizable(false).frame(frame).show(ui, |ui| {
            form::buttons(ui, |ui| {
                self.buttons(ui);
                for (command, label) in [
                    (TalkCommand::Swap, "Swap screens"),
                    (TalkCommand::RestartTimer, "Restart the timer"),
                ] {
                    if form::tab(ui, label, false).on_hover_text(command.tooltip()).clicked() {
                        self.carry_out(ui.ctx(), command);
                    }
                }
            });
        });
        let side = Panel::right("presenter side").exact_size(ui.available_width() * 0.34);
        side.resizable(false).frame(frame).show(ui, |ui| {
            self.clock_and_position(ui);
            ui.add_space(8.0);
            match self.running.next_slide() {
                Some(next) => {
                    text::note(ui, format!("Next: {}", next.title));
                    let room = page(ui, f32::INFINITY);
                    thumbnails.slide(ui, Id::unique("next slide"), next, room);
                }
                None => drop(text::note(ui, "This is the last slide.")),
            }
            if self.screen_saver.as_mut().is_some_and(Hold::was_refused) {
                text::note(ui, "This desktop would not hold off its screen saver.");
            }
            if self.cover == Some(Cover::Blank) {
                let warning = text::styled("The room sees a blank screen.");
                text::wrapped(ui, warning.size(18.0).colour(Colour::BAD));
            }
        });
        egui::CentralPanel::default().frame(frame).show(ui, |ui| {
            let room = page(ui, ui.available_height() * 0.66);
            self.slide(ui, room, Screen::Presenter);
            let notes = ScrollArea::vertical().id_salt(self.running.cue().slide);
            notes.auto_shrink(false).show(ui, |ui| {
                let slide = self.running.live_slide().slide();
                text::wrapped(ui, text::styled(&slide.notes).size(20.0));
                if !slide.answer.trim().is_empty() {
                    let answer = text::styled(format!("Revealed last: {}", slide.answer));
                    text::wrapped(ui, answer.size(20.0).colour(Colour::ACCENT));
                }
            });
        });
    }

    fn clock_and_position(&self, ui: &mut Ui) {
        let elapsed = (ui.input(|input| input.time) - self.timer_started).max(0.0);
        ui.ctx().request_repaint_after_secs(1.02 - elapsed.fract() as f32);
        let (seconds, (number, count), live_slide) =
            (elapsed as u64, self.running.position(), self.running.live_slide());
        let presses_left = match live_slide.presses() - live_slide.press() {
            _ if live_slide.is_on_side_line() => "On a side line".to_owned(),
            0 if self.running.is_at_end() => "The end".to_owned(),
            0 => "The next press changes the slide".to_owned(),
            1 => "1 more press on this slide".to_owned(),
            left => format!("{left} more presses on this slide"),
        };
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let clock = text::styled(format!("{}:{:02}", seconds / 60, seconds % 60));
            text::line(ui, clock.size(48.0).bold().colour(Colour::ACCENT));
            text::line(ui, text::styled(format!("Slide {number} of {count}")).size(20.0));
            text::line(ui, text::styled(presses_left).size(16.0).colour(Colour::MUTED));
        });
    }
}
