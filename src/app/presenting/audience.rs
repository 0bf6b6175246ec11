//! What the room sees: the slide and, when asked for, the drawer, the overview and the pointer.

use egui::{Color32, CursorIcon, Id, Role, ScrollArea, Sense, Ui, WidgetInfo};

use super::keys::TalkCommand;
use super::{Cover, Presentation, Screen};
use crate::app::explorer_page::{side_panel, transport_panel};
use crate::app::thumbnails::Thumbnails;
use crate::figure::{Colour, Figure};
use crate::talk::{PAGE, PLAY_AGAIN};
use crate::ui::form::Look;
use crate::ui::icon::Icon;
use crate::ui::{child, form, paint, text, theme};

const MOUSE_IDLE_SECONDS: f32 = 2.0;
const BAR_HEIGHT: f32 = 38.0;

impl Presentation {
    pub(super) fn audience(&mut self, ui: &mut Ui) {
        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            let room = ui.max_rect();
            let (above_bar, bar) = room.split_top_bottom_at_y(room.bottom() - BAR_HEIGHT);
            let page = Figure::new(PAGE.x, PAGE.y);
            let whole = paint::to_screen(page.fitted(paint::from_screen(room)) * page.page());
            let bar_fits = whole.bottom() <= bar.top();
            let idle = ui.input(|input| input.pointer.time_since_last_movement());
            if idle <= MOUSE_IDLE_SECONDS {
                ui.ctx().request_repaint_after_secs(MOUSE_IDLE_SECONDS - idle + 0.05);
            } else if !self.drawer_open {
                ui.ctx().set_cursor_icon(CursorIcon::None);
            }
            // The bar is for someone with no keys. The board must not shift under a hand that is
            // playing, so a slide that fills the screen makes room only when asked from its margin.
            let is_offered = idle <= MOUSE_IDLE_SECONDS && !self.drawer_open && !self.pointing;
            let mouse = ui.input(|input| input.pointer.latest_pos());
            self.bar_wanted &= mouse.is_none_or(|mouse| mouse.y >= bar.top());
            let gives_way = is_offered && self.bar_wanted;
            self.slide(ui, if gives_way { above_bar } else { room }, Screen::Audience);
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
        ui.spacing_mut().item_spacing.x = 2.0;
        let has_second_window = self.screens.second().is_some();
        let pressed = [
            (TalkCommand::Back, Icon::Back.button(ui, "Back")),
            (TalkCommand::Forward, Icon::Forward.button(ui, "Forward")),
            (TalkCommand::Overview, form::tab(ui, "Overview", false)),
            (TalkCommand::Drawer, form::tab(ui, "Controls", self.drawer_open)),
            (TalkCommand::Pointer, form::tab(ui, "Pointer", self.pointing)),
            (TalkCommand::Blank, form::tab(ui, "Blank", self.cover == Some(Cover::Blank))),
            (TalkCommand::Presenter, form::tab(ui, "Presenter window", has_second_window)),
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

    /// Shows the live slide, as large as fits in `room`.
    pub(super) fn slide(&mut self, ui: &mut Ui, room: egui::Rect, screen: Screen) {
        let on_screen = Figure::new(PAGE.x, PAGE.y).fitted(paint::from_screen(room));
        let (number, count) = self.running.position();
        let live_slide = self.running.live_slide_mut();
        let id = Id::unique(("slide on", screen));
        let remark = self.remarks.message();
        let words = remark.unwrap_or(&live_slide.slide().title);
        let described = || WidgetInfo::labeled(Role::Label, true, text::spoken(words));
        ui.interact(room, id, Sense::hover()).widget_info(described);
        if self.mouse_on == screen {
            let mouse =
                ui.input(|input| input.pointer.hover_pos()).filter(|&mouse| room.contains(mouse));
            self.pointer = mouse.map(|mouse| on_screen.inverse() * paint::point(mouse));
            if let Some((place, explorer)) = live_slide.board_place().zip(live_slide.explorer_mut())
            {
                explorer.interact(ui, place.size, on_screen * place.on_page);
                if explorer.ending().is_some() {
                    let rect = paint::to_screen(on_screen * PLAY_AGAIN);
                    let button = ui.interact(rect, id.with("again"), Sense::CLICK);
                    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Play again"));
                    if button.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                        explorer.play_again();
                    }
                }
            }
        }
        let footer = match (live_slide.has_strayed(), count) {
            (true, _) => "R returns to the prepared position".to_owned(),
            (false, 1) => String::new(),
            (false, _) => format!("{number} / {count}"),
        };
        paint::figure(ui, id, &live_slide.live(&footer, remark), room);
        if let Some(pointer) = self.pointer.filter(|_| self.pointing) {
            let (at, radius) = (paint::position(on_screen * pointer), on_screen.scale as f32);
            let red = Color32::from_rgb(235, 30, 30);
            let discs = [(16.0, red.gamma_multiply(0.2)), (8.5, Color32::WHITE), (7.0, red)];
            for (size, colour) in discs {
                ui.painter().circle_filled(at, size * radius, colour);
            }
            if self.mouse_on == screen {
                ui.ctx().set_cursor_icon(CursorIcon::None);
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
                for (row, slides) in self.running.talk().slides.chunks(columns).enumerate() {
                    ui.horizontal(|ui| {
                        for (index, slide) in (row * columns..).zip(slides) {
                            let button =
                                thumbnails.slide_button(ui, index, slide, width, index == selected);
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
            self.jump_to_slide(slide);
            ui.ctx().request_repaint();
        }
    }
}
