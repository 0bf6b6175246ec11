//! When each command is allowed, and what it does.

use egui::{Context, ViewportCommand};

use super::command::Command;
use super::dialogs::Dialog;
use super::documents::DocumentId;
use super::export_dialog::ExportDialog;
use super::history::History;
use super::settings::Theme;
use super::slideshow::Start;
use super::{App, Page};
use crate::document::{self, Document, Puzzle, Slide, Talk};
use crate::explorer::tab_set::TabSet;
use crate::games::{Explorer, Game, Scenario};
use crate::publish::Source;
use crate::talk;
use crate::ui::file_prompt::FilePrompt;
use crate::ui::transport::Transport;

const ZOOM_STEP: f64 = 1.4;

impl App {
    pub(super) fn allows(&self, command: Command) -> bool {
        use Command::*;
        let history = self.document_id().map(|id| self.documents.history(id));
        let has_slides = !self.documents.talk.slides.is_empty();
        match command {
            Undo | Export | Present | PresentFromStart | StepForward | StepBack
                if self.is_playing_puzzles() =>
            {
                true
            }
            AddPuzzle => self.tab().is_some_and(|tab| tab.explorer.puzzling().is_some()),
            StartPage | Open | Quit | SwitchTheme | Larger | Smaller | UsualSize | Shortcuts
            | About => true,
            Recover => self.has_work_to_recover(),
            StartAfresh | Save | SaveAs => history.is_some(),
            Undo => history.is_some_and(History::can_undo),
            Redo => history.is_some_and(History::can_redo),
            Export | Copy | CopyImage | Present | PresentFromStart => {
                self.tab().is_some() || (history.is_some() && has_slides)
            }
            AddSlide => history.is_some() && self.navigation.current_view.is_some(),
            UpdateSlide if self.editor.is_lending() => self.tab().is_some(),
            UpdateSlide => self.allows(AddSlide) && has_slides,
            StepForward | StepBack | FirstStep | LastStep => history.is_some(),
            Paste => history.is_some(),
            PlayOrPause => self.tab().is_some(),
            ZoomIn | ZoomOut | Fit => self.explorer().is_some_and(Explorer::has_stage),
        }
    }

    pub(super) fn carry_out(&mut self, ctx: &Context, command: Command) {
        if !self.allows(command) {
            return;
        }
        ctx.request_repaint();
        match command {
            Command::Undo | Command::StepForward | Command::StepBack
                if self.is_playing_puzzles() =>
            {
                self.puzzles.carry_out(ctx, command)
            }
            Command::StartPage => self.navigation.page = Page::Start,
            Command::StartAfresh => self.on_document(Self::start_afresh),
            Command::Open => {
                self.dialogs.push(Dialog::Open(FilePrompt::open("Open", document::extensions())))
            }
            Command::Save => self.on_document(Self::save),
            Command::SaveAs => self.on_document(Self::save_as),
            Command::Recover => self.dialogs.push(Dialog::Recover { doomed: None }),
            Command::Quit => self.exit = super::Exit::Wanted,
            Command::Undo => self.on_document(|app, id| app.revisit(id, History::undo)),
            Command::Redo => self.on_document(|app, id| app.revisit(id, History::redo)),
            Command::Copy if self.tab().is_none() => self.copy_slides(),
            Command::Copy => self.on_board(Explorer::copy),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Export => self.begin_export(),
            Command::CopyImage => self.copy_image(),
            Command::AddSlide => self.add_slide(),
            Command::AddPuzzle => self.add_puzzle(),
            Command::UpdateSlide => self.update_slide(),
            Command::Present => self.start_presenting(ctx, Start::SelectedSlide),
            Command::PresentFromStart => self.start_presenting(ctx, Start::Beginning),
            Command::StepForward => self.step(Transport::Forward),
            Command::StepBack => self.step(Transport::Back),
            Command::PlayOrPause => self.on_board(|board| board.transport(Transport::PlayOrPause)),
            Command::FirstStep => self.step(Transport::First),
            Command::LastStep => self.step(Transport::Last),
            Command::ZoomIn => self.on_board(|board| board.zoom(ZOOM_STEP)),
            Command::ZoomOut => self.on_board(|board| board.zoom(1.0 / ZOOM_STEP)),
            Command::Fit => self.on_board(|board| board.view = None),
            Command::SwitchTheme => {
                self.settings.theme =
                    if ctx.theme() == egui::Theme::Dark { Theme::Light } else { Theme::Dark }
            }
            Command::Larger if self.settings.scale > ctx.zoom_factor() => {
                self.notices.post("The controls are as large as this window allows.")
            }
            Command::Larger => self.settings.rescale(1),
            Command::Smaller => self.settings.rescale(-1),
            Command::UsualSize => self.settings.scale = 1.0,
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            Command::About => self.dialogs.push(Dialog::About),
        }
    }

    /// Steps a board's timeline, or the editor's selection.
    fn step(&mut self, command: Transport) {
        self.on_board(|board| board.transport(command));
        if self.document_id() == Some(DocumentId::Talk)
            && let Some(selected) = self.editor.selected(&self.documents.talk)
        {
            self.editor.select(match command {
                Transport::First => 0,
                Transport::Back => selected.saturating_sub(1),
                Transport::Forward => selected + 1,
                _ => self.documents.talk.slides.len() - 1,
            });
        }
    }

    fn on_document(&mut self, act: impl FnOnce(&mut Self, DocumentId)) {
        if let Some(id) = self.document_id() {
            act(self, id);
        }
    }

    pub(super) fn on_board(&mut self, act: impl FnOnce(&mut Explorer)) {
        if let Some(index) = self.navigation.tab() {
            act(&mut self.documents.tabs[index].explorer);
        }
    }

    fn start_presenting(&mut self, ctx: &Context, start: Start) {
        let talk = &self.documents.talk;
        match self.navigation.tab() {
            None if self.navigation.page == Page::Puzzles => {
                let playing = self.puzzles.playing.take().into_iter();
                playing.for_each(|playing| self.slideshow.start_puzzles(ctx, playing.running));
            }
            Some(index) => self.slideshow.start_board(ctx, &self.documents.tabs[index].explorer),
            None => self.slideshow.start_talk(ctx, talk, start, self.editor.selected(talk)),
        }
        match self.slideshow.presentation {
            Some(_) => self.notices.clear(),
            None => self.notices.post("Every slide is skipped, so there is nothing to present."),
        }
    }

    fn add_slide(&mut self) {
        if let Some(index) = self.navigation.current_view {
            let slide = talk::slide_of(&self.documents.tabs[index].explorer);
            self.notices.post(self.editor.insert(&mut self.documents.talk, slide));
        }
    }

    fn add_puzzle(&mut self) {
        let Some(explorer) = self.tab().map(|tab| &tab.explorer) else { return };
        let Some(puzzle) = Puzzle::for_board(explorer) else {
            return self.notices.post("This board is too large to be a puzzle.");
        };
        // An example's words are about what it shows, and may well give the answer.
        let (title, caption) = ("Can it be done?".to_owned(), String::new());
        let slide = Slide { title, caption, puzzle: Some(puzzle), ..talk::slide_of(explorer) };
        self.notices.post(self.editor.insert(&mut self.documents.talk, slide));
        self.editor.await_the_solver();
        self.navigation.page = Page::Document(DocumentId::Talk);
    }

    fn begin_export(&mut self) {
        let talk = &self.documents.talk;
        let source = match self.explorer() {
            _ if let Some(running) = self.running_talk() => {
                Source::of_talk(running.talk().clone(), running.cue().slide)
            }
            Some(explorer) => Ok(Source::of_explorer(explorer.fork())),
            None => Source::of_talk(talk.clone(), self.editor.selected(talk).unwrap_or_default()),
        };
        self.dialogs.push(Dialog::Export(ExportDialog::new(source).into()));
    }

    fn copy_image(&mut self) {
        if let Some(explorer) = self.explorer() {
            self.clipboard.copy_image(Source::of_explorer(explorer.fork()));
        } else if let Some(live_slide) = self.editor.preview(&self.documents.talk) {
            self.clipboard.copy_image(Source::of_live_slide(live_slide.clone()));
        }
    }

    fn start_afresh(&mut self, id: DocumentId) {
        self.open_fresh(match id {
            DocumentId::Tab(index) => {
                Document::Scenario(Scenario::untitled(Game::openings().swap_remove(index)))
            }
            DocumentId::Talk => Document::Talk(Talk::default()),
        });
    }

    fn revisit(&mut self, id: DocumentId, travel: fn(&mut History)) {
        let talk = self.documents.talk.clone();
        if let Err(invalid) = self.documents.revisit(id, travel) {
            self.notices.post(invalid);
        }
        self.editor.follow(&talk, &self.documents.talk);
        self.after_replacing();
    }
}
