//! What the speaker sees: the live slide, notes, the next slide, the timer and the position.

use egui::{Align, Id, Layout, Panel, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo};

use super::keys::TalkCommand;
use super::{Cover, Presentation, Screen};
use crate::app::notices::Notices;
use crate::app::screen_saver::Hold;
use crate::app::thumbnails::Thumbnails;
use crate::figure::{Colour, Figure, Vec2};
use crate::store::{self, Priority};
use crate::talk::Column;
use crate::typeset::{Macros, Prose};
use crate::ui::{form, paint, text, theme};

/// Makes room for a page of this `size` across the width that is left, or within `tallest`.
fn page(ui: &mut Ui, size: Vec2, tallest: f32) -> egui::Rect {
    let shape = (size.y / size.x) as f32;
    let width = ui.available_width().min(tallest / shape);
    let (_, rect) = ui.allocate_space(egui::vec2(width, width * shape));
    let edge = (1.0, theme::colour(ui, Colour::RULE));
    ui.painter().rect(rect, 0, theme::colour(ui, Colour::PAPER), edge, StrokeKind::Outside);
    rect
}

impl Presentation {
    pub(super) fn presenter(
        &mut self,
        ui: &mut Ui,
        thumbnails: &mut Thumbnails,
        notices: &Notices,
    ) {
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
            let talk = self.running.talk();
            match self.running.next() {
                Some(next) => {
                    let heading = talk.slides[next].heading(&Macros::new(&talk.preamble.macros));
                    let name =
                        if heading.is_empty() { format!("slide {}", next + 1) } else { heading };
                    text::note(ui, format!("Next: {name}"));
                    let room = page(ui, talk.preamble.aspect.page(), 0.7 * ui.available_height());
                    thumbnails.slide(ui, Id::unique("next slide"), talk, next, room);
                }
                None => drop(text::note(ui, "This is the last slide.")),
            }
            if self.running.live_slide().has_strayed() {
                text::body(ui, "R returns to the prepared position.");
            }
            notices.show(ui, ui.available_width());
            if self.screen_saver.as_mut().is_some_and(Hold::was_refused) {
                text::note(ui, "This desktop would not hold off its screen saver.");
            }
            if self.cover == Some(Cover::Blank) {
                let warning = text::styled("The room sees a blank screen.");
                text::wrapped(ui, warning.size(18.0).colour(Colour::BAD));
            }
        });
        egui::CentralPanel::default().frame(frame).show(ui, |ui| {
            let live_slide = self.running.live_slide();
            let has_notes_page = live_slide.pdf_page().is_some_and(|page| page.notes().is_some());
            let share = if has_notes_page { 0.49 } else { 0.66 };
            let room = page(ui, live_slide.page(), share * ui.available_height());
            self.slide(ui, room, Screen::Presenter);
            let (notes, height) =
                (ScrollArea::vertical().id_salt(self.running.cue().slide), ui.available_height());
            notes.auto_shrink(false).show(ui, |ui| self.notes(ui, height));
        });
    }

    fn notes(&self, ui: &mut Ui, height: f32) {
        let live_slide = self.running.live_slide();
        let (slide, macros) = (live_slide.slide(), Macros::new(&live_slide.preamble().macros));
        let notes = slide.all_notes(&macros);
        if !notes.is_empty() {
            let (spoken, width) = (text::spoken(&notes.text()), ui.available_width().floor());
            let figure =
                Column::of_prose(notes, Vec2::new(width.into(), f64::INFINITY), 20.0).figure();
            let (rect, label) =
                ui.allocate_exact_size(egui::vec2(width, figure.height as f32), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
            paint::figure(ui, label.id, &figure, rect);
        }
        if let Some(brought) = live_slide.pdf_page().and_then(|page| page.notes()) {
            let figure = Figure::of_page(brought, 540.0);
            let room = page(ui, figure.page().size().to_vec2(), height - 4.0);
            // The room's own next page matters more.
            store::at_priority(Priority::NextSlide, || {
                paint::figure(ui, Id::unique("notes page"), &figure, room)
            });
        }
        let answer = Prose::new(&slide.answer, &macros);
        if !answer.is_empty() {
            let answer = text::styled(format!("Revealed last: {}", answer.text()));
            text::wrapped(ui, answer.size(20.0).colour(Colour::ACCENT));
        }
    }

    fn clock_and_position(&self, ui: &mut Ui) {
        let elapsed = (ui.input(|input| input.time) - self.timer_started).max(0.0);
        ui.ctx().request_repaint_after_secs(1.02 - elapsed.fract() as f32);
        let (seconds, live_slide) = (elapsed as u64, self.running.live_slide());
        let (number, count) = (self.running.cue().slide + 1, self.running.talk().slides.len());
        let presses_left = match live_slide.presses() - live_slide.press() {
            _ if let Some(typed) = self.typed_number(ui.ctx()) => {
                format!("Enter goes to slide {typed}")
            }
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
