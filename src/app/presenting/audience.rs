//! What the room sees: the slide and, when asked for, the buttons, the drawer and the overview.

use egui::{Color32, CursorIcon, Id, ScrollArea, Ui};

use super::ink::Nib;
use super::keys::TalkCommand;
use super::{Cover, MOUSE_IDLE_SECONDS, Presentation, Screen, Tool};
use crate::app::explorer_page::{side_panel, transport_panel};
use crate::app::thumbnails::Thumbnails;
use crate::figure::{Anchor, Colour, Figure};
use crate::talk::Cue;
use crate::ui::form::Look;
use crate::ui::icon::Icon;
use crate::ui::{child, form, paint, text, theme};

const BAR_HEIGHT: f32 = 38.0;

impl Presentation {
    /// The speaker's buttons show here only if there is no other screen for them.
    pub(super) fn audience(&mut self, ui: &mut Ui, is_speakers: bool) {
        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            let room = ui.max_rect();
            let (above_bar, bar) = room.split_top_bottom_at_y(room.bottom() - BAR_HEIGHT);
            self.screen_shape = room.aspect_ratio().into();
            let live_slide = self.running.live_slide();
            let page = Figure::new(live_slide.page().x, live_slide.page().y);
            let whole = paint::to_screen(page.fitted(paint::from_screen(room)) * page.page());
            // A slide among a PDF's pages has their black margins, so that the screen does not flash.
            if !live_slide.preamble().decks.is_empty() && !live_slide.is_enlarged() {
                ui.painter().rect_filled(room, 0, Color32::BLACK);
                if live_slide.slide().pdf.is_none() {
                    ui.painter().rect_filled(whole, 0, theme::colour(ui, Colour::PAPER));
                }
            }
            let bar_fits = whole.bottom() <= bar.top();
            let idle = ui.input(|input| input.pointer.time_since_last_movement());
            if idle <= MOUSE_IDLE_SECONDS {
                ui.ctx().request_repaint_after_secs(MOUSE_IDLE_SECONDS - idle + 0.05);
            } else if !self.drawer_open && self.tool.is_none() {
                ui.ctx().set_cursor_icon(CursorIcon::None);
            }
            // The bar is for someone with no keys. The board must not shift under a hand that is
            // playing, so a slide that fills the screen makes room only when asked from its margin.
            let is_offered = is_speakers
                && idle <= MOUSE_IDLE_SECONDS
                && !self.drawer_open
                && self.tool != Some(Tool::Pointer)
                && ui.ctx().dragged_id().is_none();
            let mouse = ui.input(|input| input.pointer.latest_pos());
            self.bar_wanted &= mouse.is_none_or(|mouse| mouse.y >= bar.top());
            let gives_way = is_offered && self.bar_wanted;
            self.slide(ui, if gives_way { above_bar } else { room }, Screen::Audience);
            if let Some(number) = self.typed_number(ui.ctx()).filter(|_| is_speakers) {
                let words = text::styled(number.to_string()).size(22.0).anchor(Anchor::CENTRE);
                let badge = egui::Rect::from_center_size(
                    room.right_top() + egui::vec2(-48.0, 28.0),
                    egui::vec2(72.0, 36.0),
                );
                ui.painter().rect_filled(badge, 8, theme::colour(ui, Colour::TEXT));
                text::paint_at(ui, words.colour(Colour::PAPER), badge.center());
            }
            // No button takes the corner, where a double click would land on it.
            let (corner, row) =
                bar.shrink2(egui::vec2(0.0, 6.0)).split_left_right_at_x(bar.left() + 28.0);
            if gives_way || (is_offered && bar_fits) {
                ui.painter().rect_filled(bar, 0, theme::colour(ui, Colour::SURFACE));
                child(ui, row).horizontal(|ui| self.buttons(ui));
            } else if is_offered
                && Icon::Up.button_as(&mut child(ui, corner), "Buttons", Look::Plain).clicked()
            {
                self.bar_wanted = true;
                ui.ctx().request_repaint();
            }
        });
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui) {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 7.0);
        let has_second_window = self.screens.second().is_some();
        let (holds, has_ink) = (|tool| self.tool == Some(tool), self.strokes() > 0);
        let pressed = [
            (TalkCommand::Back, Icon::Back.button(ui, "Back")),
            (TalkCommand::Forward, Icon::Forward.button(ui, "Forward")),
            (TalkCommand::Overview, form::tab(ui, "Overview", false)),
            (TalkCommand::Drawer, form::tab(ui, "Controls", self.drawer_open)),
            (TalkCommand::Pointer, form::tab(ui, "Pointer", holds(Tool::Pointer))),
            (TalkCommand::Pen, form::tab(ui, "Pen", holds(Tool::Ink(Nib::Pen)))),
            (
                TalkCommand::Highlighter,
                form::tab(ui, "Highlighter", holds(Tool::Ink(Nib::Highlighter))),
            ),
            (
                TalkCommand::Erase,
                ui.add_enabled_ui(has_ink, |ui| form::tab(ui, "Erase", false)).inner,
            ),
            (TalkCommand::Blank, form::tab(ui, "Blank", self.cover == Some(Cover::Blank))),
            (TalkCommand::Presenter, form::tab(ui, "Presenter", has_second_window)),
            (TalkCommand::Help, form::tab(ui, "Keys", false)),
            (TalkCommand::Escape, form::tab(ui, "Stop", false)),
        ];
        for (command, button) in pressed {
            // The arrows have tooltips of their own.
            let is_arrow = matches!(command, TalkCommand::Back | TalkCommand::Forward);
            if (if is_arrow { button } else { button.on_hover_text(command.tooltip()) }).clicked() {
                self.carry_out(ui.ctx(), command);
            }
        }
    }

    pub(super) fn drawer(&mut self, ui: &mut Ui) {
        side_panel(ui, Id::unique("drawer"), |ui| {
            ui.horizontal(|ui| {
                let strayed = self.running.live_slide().has_strayed();
                if form::button_if(ui, strayed, "Return to the prepared position") {
                    self.carry_out(ui.ctx(), TalkCommand::Restore);
                }
                if form::from_right(ui, |ui| Icon::Close.button(ui, "Close the drawer")).clicked() {
                    self.carry_out(ui.ctx(), TalkCommand::Drawer);
                }
            });
            ui.separator();
            if self.running.live_slide().puzzle().is_some() {
                return self.puzzle_drawer(ui);
            }
            match self.running.live_slide_mut().explorer_mut() {
                Some(explorer) => {
                    explorer.show_controls(ui);
                    form::row_from_right(ui, |ui| explorer.show_work(ui));
                }
                None => drop(text::note(ui, "This slide has no board.")),
            }
        });
        if let Some(explorer) = self.running.live_slide_mut().explorer_mut() {
            transport_panel(ui, "drawer transport", explorer);
        }
    }

    pub(super) fn overview(&mut self, ui: &mut Ui, selected: usize, thumbnails: &mut Thumbnails) {
        const GAP: f32 = 16.0;
        let mut chosen = None;
        theme::central(ui, Colour::SURFACE, 24, 24, |ui| {
            let columns = ((ui.available_width() / 260.0).round() as usize).clamp(2, 6);
            // The last gap is for the scroll bar.
            let width = (ui.available_width() / columns as f32 - GAP).floor();
            self.cover = Some(Cover::Overview { selected, columns });
            let id = Id::unique("overview");
            let before = ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Option<usize>>(id).replace(selected)
            });
            ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
            ScrollArea::vertical().id_salt("overview").auto_shrink(false).show(ui, |ui| {
                let talk = self.running.talk();
                for first in (0..talk.slides.len()).step_by(columns) {
                    ui.horizontal(|ui| {
                        for index in (first..talk.slides.len()).take(columns) {
                            let button =
                                thumbnails.slide_button(ui, talk, index, width, index == selected);
                            if index == selected && before != Some(selected) {
                                button.scroll_to_me(None);
                            }
                            chosen = chosen.or(button.clicked().then_some(index));
                        }
                    });
                }
            });
        });
        if let Some(slide) = chosen {
            self.jump(Cue { slide, press: 0 });
            ui.ctx().request_repaint();
        }
    }
}
