//! Shows the current page, and does what that page asks of the app.

use egui::Ui;

use super::bar::TopBar;
use super::command::Commands;
use super::dialogs::Dialog;
use super::documents::DocumentId;
use super::editor::{self, EditorPage, EditorRequest};
use super::explorer_page::ExplorerPage;
use super::presenting::AppRequest;
use super::start::{StartPage, StartRequest};
use super::{App, Page};
use crate::document::Document;
use crate::document::gallery::Example;
use crate::explorer::Request;
use crate::games::Scenario;
use crate::ui::file_prompt::FilePrompt;

impl App {
    pub(super) fn show_page(&mut self, ui: &mut Ui, commands: &mut Commands, action: u64) {
        let Self { navigation, settings, documents, .. } = self;
        if let Some(path) = (TopBar { commands, navigation, settings, documents }).show(ui) {
            self.open_file(path);
        }
        self.show_editing_bar(ui, commands);
        match self.navigation.page {
            Page::Start => self.show_start(ui),
            Page::Puzzles => self.show_puzzles(ui, commands),
            Page::Document(DocumentId::Tab(index)) => self.show_tab(ui, index, commands, action),
            Page::Document(DocumentId::Talk) => self.show_editor(ui, commands),
        }
    }

    fn show_start(&mut self, ui: &mut Ui) {
        let Self { start, settings, thumbnails, notices, .. } = self;
        match (StartPage { start, recent: &settings.recent, thumbnails, notices, request: None })
            .show(ui)
        {
            Some(StartRequest::TurnTo(document)) => {
                self.navigation.page = Page::Document(self.documents.id_for(document))
            }
            Some(StartRequest::Puzzles) => {
                (self.navigation.page, self.puzzles.playing) = (Page::Puzzles, None)
            }
            Some(StartRequest::Open(Example { document: Document::Talk(talk), .. }))
                if talk.is_puzzle_set() =>
            {
                self.play_puzzles(talk.clone())
            }
            Some(StartRequest::Open(example)) => self.open_fresh(example.document.clone()),
            Some(StartRequest::OpenFile(path)) => self.open_file(path),
            None => {}
        }
    }

    fn show_tab(&mut self, ui: &mut Ui, index: usize, commands: &mut Commands, action: u64) {
        let id = DocumentId::Tab(index);
        if self.documents.tabs[index].explorer.tick(ui.ctx()) {
            self.observe(id, self.documents.history(id).last_action().unwrap_or(action));
        }
        let Self { navigation, documents, notices, .. } = self;
        let example = ExplorerPage { commands, navigation, documents, notices }.show(ui, index);
        let tab = &mut self.documents.tabs[index];
        tab.claims = self.watch.keep_going();
        tab.explorer.keep_awake(ui.ctx());
        for request in tab.explorer.take_requests() {
            match request {
                Request::Notify(message) => self.notices.post(message),
                Request::Copy(text) => self.clipboard.copy_text(text),
                Request::Open(setup) => {
                    self.open_fresh(Document::Scenario(Scenario::untitled(setup)))
                }
            }
        }
        if let Some(example) = example {
            self.open_fresh(example.document.clone());
        }
    }

    fn show_editor(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let Self { editor, thumbnails, notices, .. } = self;
        let talk = &mut self.documents.talk;
        let page = EditorPage { editor, talk, commands, thumbnails, notices, request: None };
        match page.show(ui) {
            Some(EditorRequest::ChoosePicture) => {
                let prompt = FilePrompt::open("Add a picture", editor::PICTURE_EXTENSIONS.to_vec());
                self.dialogs.push(Dialog::Picture(prompt));
            }
            Some(EditorRequest::Open(example)) => self.open_fresh(example.document.clone()),
            Some(EditorRequest::ChoosePdf(deck)) => {
                let prompt = FilePrompt::open("Replace the PDF", vec![crate::pdf::EXTENSION]);
                self.dialogs.push(Dialog::Pdf(deck, prompt));
            }
            Some(EditorRequest::EditBoard(slot)) => self.begin_editing_board(slot),
            None => {}
        }
    }

    /// A board that is presented alone is still its tab's, so each move is an edit there: it can be
    /// undone, it is recovered after a crash, and closing asks about it.
    fn keep_what_was_played(&mut self, stops: bool) {
        let Some((index, live)) = self.navigation.tab().zip(self.explorer()) else { return };
        let own = &self.documents.tabs[index].explorer;
        let has_moved = || (live.step(), live.view) != (own.step(), own.view);
        if (live.setup(), live.switches) == (own.setup(), own.switches) && !(stops && has_moved()) {
            return;
        }
        let played = live.scenario();
        if self.documents.id_for(&Document::Scenario(played.clone())) == DocumentId::Tab(index) {
            let (title, caption) = (own.title.clone(), own.caption.clone());
            let own = &mut self.documents.tabs[index].explorer;
            if let Err(invalid) = own.load(Scenario { title, caption, ..played }) {
                self.notices.post(invalid);
            }
        } else if stops {
            self.open_fresh(Document::Scenario(played));
        }
    }

    pub(super) fn present(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let Some(presentation) = &mut self.slideshow.presentation else { return };
        let requests = presentation.show(ui, &mut self.thumbnails, &self.notices);
        let stops = requests.iter().any(|request| matches!(request, AppRequest::Stop));
        self.keep_what_was_played(stops);
        for request in requests {
            match request {
                AppRequest::Stop => {
                    let page = self.navigation.page;
                    match (self.slideshow.stop(ui.ctx(), page), page) {
                        (Some(running), Page::Puzzles) => self.puzzles.go_on_with(running),
                        (Some(running), Page::Document(DocumentId::Talk)) => {
                            self.editor.select(running.cue().slide)
                        }
                        _ => {}
                    }
                }
                AppRequest::CarryOut(command) => commands.queued.push(command),
                AppRequest::Copy(text) => self.clipboard.copy_text(text),
            }
        }
    }
}
