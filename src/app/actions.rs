//! When each command is allowed, and what it does.

use egui::{Context, ViewportCommand};

use super::command::Command;
use super::desks::Desk;
use super::dialogs::Dialog;
use super::export_dialog::ExportDialog;
use super::history::History;
use super::settings::Theme;
use super::show::Start;
use super::{App, Page};
use crate::document::{self, Document, Talk};
use crate::explorer::tab_set::TabSet;
use crate::games::{Explorer, Game, Scenario};
use crate::jobs::{Job, Status};
use crate::publish::{self, Source};
use crate::ui::file_prompt::FilePrompt;
use crate::ui::transport::Transport;

const ZOOM_STEP: f64 = 1.4;

impl App {
    pub(super) fn allows(&self, command: Command) -> bool {
        use Command::*;
        let history = self.desk().map(|desk| self.desks.history(desk));
        let has_slides = !self.desks.talk.slides.is_empty();
        match command {
            Gallery | Open | Quit | SwitchTheme | Larger | Smaller | UsualSize | Shortcuts
            | About => true,
            Recover => self.has_work_to_recover(),
            StartAfresh | Save | SaveAs => history.is_some(),
            Undo => history.is_some_and(History::can_undo),
            Redo => history.is_some_and(History::can_redo),
            Export | CopyImage | Present | PresentFromStart => {
                self.tab().is_some() || (history.is_some() && has_slides)
            }
            AddSlide => history.is_some() && self.current_view.is_some(),
            UpdateSlide => self.allows(AddSlide) && has_slides,
            StepForward | StepBack | FirstStep | LastStep => history.is_some(),
            Copy | Paste | PlayOrPause => self.tab().is_some(),
            ZoomIn | ZoomOut | Fit => self
                .explorer()
                .is_some_and(|explorer| explorer.activity().stage(explorer.step()).is_some()),
        }
    }

    pub(super) fn carry_out(&mut self, ctx: &Context, command: Command) {
        if !self.allows(command) {
            return;
        }
        ctx.request_repaint();
        match command {
            Command::Gallery => self.page = Page::Gallery,
            Command::StartAfresh => self.on_desk(Self::start_afresh),
            Command::Open => {
                self.dialog = Some(Dialog::Open(FilePrompt::open("Open", document::extensions())))
            }
            Command::Save => self.on_desk(Self::save),
            Command::SaveAs => self.on_desk(Self::save_as),
            Command::Recover => self.dialog = Some(Dialog::Recover),
            Command::Quit => self.exit = super::Exit::Wanted,
            Command::Undo => self.on_desk(|app, desk| app.revisit(desk, History::undo)),
            Command::Redo => self.on_desk(|app, desk| app.revisit(desk, History::redo)),
            Command::Copy => self.on_board(Explorer::copy),
            Command::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Export => self.begin_export(),
            Command::CopyImage => self.copy_image(),
            Command::AddSlide => self.add_slide(),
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
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
        }
    }

    /// Steps a board's timeline, or the editor's selection.
    fn step(&mut self, order: Transport) {
        self.on_board(|board| board.transport(order));
        if let (Some(Desk::Talk), Some(selected)) =
            (self.desk(), self.editor.selected(&self.desks.talk))
        {
            self.editor.select(match order {
                Transport::First => 0,
                Transport::Back => selected.saturating_sub(1),
                Transport::Forward => selected + 1,
                _ => self.desks.talk.slides.len() - 1,
            });
        }
    }

    fn on_desk(&mut self, act: impl FnOnce(&mut Self, Desk)) {
        if let Some(desk) = self.desk() {
            act(self, desk);
        }
    }

    pub(super) fn on_board(&mut self, act: impl FnOnce(&mut Explorer)) {
        if let Some(Desk::Tab(index)) = self.desk() {
            act(&mut self.desks.tabs[index].explorer);
        }
    }

    fn begin_export(&mut self) {
        let talk = &self.desks.talk;
        let dialog = match self.explorer() {
            Some(explorer) => ExportDialog::of_explorer(explorer.fork()),
            None => {
                ExportDialog::of_talk(talk.clone(), self.editor.selected(talk).unwrap_or_default())
            }
        };
        self.dialog = Some(Dialog::Export(dialog.into()));
    }

    fn copy_image(&mut self) {
        let source = match self.explorer() {
            Some(explorer) => Some(Source::of_explorer(explorer.fork())),
            None => self
                .editor
                .preview(&self.desks.talk)
                .map(|showing| Source::of_showing(showing.clone())),
        };
        self.image_to_copy = source.map(|source| {
            Job::new("Drawing", move |work, _| Ok(publish::clipboard_image(&source, work)))
        });
    }

    pub(super) fn deliver_image(&mut self, ctx: &Context) {
        match self
            .image_to_copy
            .take_if(|job| job.status() != Status::Running)
            .and_then(|job| job.finished())
            .as_deref()
        {
            Some(Ok(image)) => {
                ctx.copy_image(image.clone());
                self.notices.post("Copied as an image.");
            }
            Some(Err(error)) => self.notices.post(error),
            None if self.image_to_copy.is_some() => ctx.request_repaint_after_secs(0.03),
            None => {}
        }
    }

    fn start_afresh(&mut self, desk: Desk) {
        self.open_fresh(match desk {
            Desk::Tab(index) => {
                Document::Scenario(Scenario::untitled(Game::openings().swap_remove(index)))
            }
            Desk::Talk => Document::Talk(Talk::default()),
        });
    }

    fn revisit(&mut self, desk: Desk, travel: fn(&mut History)) {
        let talk = self.desks.talk.clone();
        if let Err(invalid) = self.desks.revisit(desk, travel) {
            self.notices.post(invalid);
        }
        self.editor.follow(&talk, &self.desks.talk);
        self.replaced();
    }
}
