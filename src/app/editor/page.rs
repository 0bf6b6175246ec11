//! The editor's page: slides on the left, the selected slide's settings on the right, and between
//! them its preview above its words.

use egui::{Panel, Ui};

use super::Editor;
use crate::app::command::{Command, Commands};
use crate::app::explorer_page::side_panel;
use crate::app::notices::Notices;
use crate::app::thumbnails::Thumbnails;
use crate::document::Talk;
use crate::document::gallery::{Example, gallery};
use crate::figure::Colour;
use crate::ui::icon::Icon;
use crate::ui::{child, form, text, theme};

/// The preview leaves at least this much height for the words.
const MIN_WRITING_HEIGHT: f32 = 190.0;

pub enum EditorRequest {
    ChoosePicture,
    /// The deck with this index should take its pages from another file.
    ChoosePdf(usize),
    Open(&'static Example),
    /// The app should open the board in this slot of the selected slide, or let one be set up.
    EditBoard(usize),
}

/// This is the editor for one frame, with what it borrows from the app.
pub struct EditorPage<'a> {
    pub editor: &'a mut Editor,
    pub talk: &'a mut Talk,
    pub commands: &'a mut Commands,
    pub thumbnails: &'a mut Thumbnails,
    pub notices: &'a mut Notices,
    pub request: Option<EditorRequest>,
}

impl EditorPage<'_> {
    pub fn show(mut self, ui: &mut Ui) -> Option<EditorRequest> {
        side_panel(ui, egui::Id::unique("talk"), |ui| self.settings(ui));
        let width = if ui.available_width() < 800.0 { 148.0 } else { 196.0 };
        let list = Panel::left("slides").exact_size(width).resizable(false);
        list.frame(theme::frame(ui, Colour::SURFACE, 0, 0)).show(ui, |ui| self.slide_list(ui));
        theme::central(ui, Colour::RULE.tint(0.55), 12, 8, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                self.slide_tools(ui);
                form::from_right(ui, |ui| {
                    self.commands.icon(ui, Command::Redo, Icon::Redo);
                    self.commands.icon(ui, Command::Undo, Icon::Undo);
                });
            });
            self.notices.strip(ui, Colour::RULE.tint(0.55), 34.0);
            let Some(index) = self.editor.selected(self.talk) else { return self.invitation(ui) };
            let room = ui.available_rect_before_wrap();
            let writing = MIN_WRITING_HEIGHT.max(0.33 * room.height()).min(0.5 * room.height());
            let foot = self.preview(ui, index, room.with_max_y(room.bottom() - writing));
            self.writing(&mut child(ui, room.with_min_y(foot)), index);
        });
        self.request
    }

    fn invitation(&mut self, ui: &mut Ui) {
        ui.add_space(32.0);
        theme::frame(ui, Colour::PAPER, 28, 24).corner_radius(8).show(ui, |ui| {
            text::heading(ui, "Every board on a slide is the live game");
            text::body(ui, "Open your own PDF, from Beamer or anywhere else, and put boards on its pages.");
            self.commands.primary(ui, Command::Open, "Open a PDF…");
            ui.add_space(12.0);
            let keys = Command::AddSlide.shortcut_text(ui.ctx()).unwrap_or_default();
            text::body(ui, format!("Or write your slides here: start with New slide, or set up a board in any game and press {keys}."));
            ui.add_space(12.0);
            text::body(ui, "Or give one of ours:");
            for example in gallery().talks() {
                if form::button(ui, example.document.title()).clicked() {
                    self.request = Some(EditorRequest::Open(example));
                }
            }
        });
    }
}
