//! Editing a slide's board in its explorer, under a bar that stays until Done or Cancel.

use egui::{Panel, Ui};

use super::command::{Command, Commands};
use super::documents::DocumentId;
use super::history::Snapshot;
use super::{App, Page};
use crate::document::Document;
use crate::figure::Colour;
use crate::games::Scenario;
use crate::typeset::Macros;
use crate::ui::{form, text, theme};

/// The slide's board took the place of some work in a tab, which gets it back afterwards.
pub struct BorrowedTab {
    before: Snapshot,
    board: Snapshot,
}

impl App {
    /// Opens the board in the editor's selected slot or, if there is none, the tab last looked at.
    pub(super) fn begin_editing_board(&mut self, slot: usize) {
        self.stop_editing_board();
        let talk = &self.documents.talk;
        let Some(index) = self.editor.selected(talk) else { return };
        let title = talk.slides[index].heading(&Macros::new(&talk.preamble.macros));
        let title = title.chars().take(crate::explorer::MAX_TITLE_LETTERS).collect();
        match talk.slides[index].board(slot) {
            Some(board) => {
                let board = Document::Scenario(Scenario { title, ..board.scenario() });
                let id = self.documents.id_for(&board);
                let before = self.documents.snapshot(id);
                self.open_fresh(board);
                self.borrowed_tab =
                    Some(BorrowedTab { before, board: self.documents.snapshot(id) });
            }
            None => {
                let tab = self.navigation.current_view.unwrap_or_default();
                self.navigation.page = Page::Document(DocumentId::Tab(tab));
            }
        }
        self.notices.clear();
        self.editor.lend_slot(index, slot);
    }

    /// Puts the board on screen in the slot that is being edited, or else in the selected one.
    pub(super) fn update_slide(&mut self) {
        let Some(tab) = self.navigation.current_view else { return };
        let was_editing = self.editor.is_lending();
        let message =
            self.editor.update(&mut self.documents.talk, &self.documents.tabs[tab].explorer);
        // A board whose slide has gone is left in its tab, rather than lost.
        if message.is_err() {
            self.borrowed_tab = None;
        } else if was_editing {
            self.cancel_editing_board();
        }
        self.notices.post(message.unwrap_or_else(|refusal| refusal));
    }

    pub(super) fn cancel_editing_board(&mut self) {
        self.stop_editing_board();
        self.navigation.page = Page::Document(DocumentId::Talk);
    }

    fn stop_editing_board(&mut self) {
        self.editor.take_slot_back();
        let Some(BorrowedTab { before, board }) = self.borrowed_tab.take() else { return };
        // Something else that was opened there meanwhile stays.
        if self.documents.snapshot(self.documents.id_for(&board.document)).is_same_document(&board)
        {
            self.open(before);
        }
        self.documents.discard(&board);
        self.after_replacing();
    }

    pub(super) fn show_editing_bar(&mut self, ui: &mut Ui, commands: &mut Commands) {
        if !self.editor.is_lending() {
            return;
        }
        let words = match (self.editor.lent_slide(), &self.borrowed_tab) {
            (None, _) => "The slide that this board came from is gone.".to_owned(),
            (Some(index), Some(_)) => format!("You are editing the board of slide {}.", index + 1),
            (Some(index), None) => format!("Set up a board for slide {}, in any game.", index + 1),
        };
        let panel = Panel::top("editing a board").resizable(false);
        panel.frame(theme::frame(ui, Colour::ACCENT.tint(0.18), 16, 6)).show(ui, |ui| {
            ui.horizontal(|ui| {
                text::line(ui, text::styled(words).bold());
                form::from_right(ui, |ui| {
                    if form::button(ui, "Cancel").clicked() {
                        self.cancel_editing_board();
                    }
                    commands.primary(ui, Command::UpdateSlide, "Done");
                });
            });
        });
    }
}
