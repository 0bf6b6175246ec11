//! When each command is allowed, and what it does.

use egui::{Context, ViewportCommand};

use super::command::Command;
use super::desks::Desk;
use super::dialogs::Dialog;
use super::history::History;
use super::settings::Theme;
use super::{App, Page};
use crate::document::{self, Document, Talk};
use crate::explorer::choice::Choice;
use crate::games::{Explorer, Game, Scenario};
use crate::ui::file_prompt::FilePrompt;
use crate::ui::transport::Transport;

const ZOOM_STEP: f64 = 1.4;

impl App {
    pub(super) fn allows(&self, command: Command) -> bool {
        use Command::*;
        let history = self.desk().map(|desk| self.desks.history(desk));
        match command {
            Gallery | Open | Quit | SwitchTheme | Larger | Smaller | UsualSize | Shortcuts
            | About => true,
            Recover => !self.recovery.orphans.is_empty(),
            StartAfresh | Save | SaveAs => history.is_some(),
            Undo => history.is_some_and(History::can_undo),
            Redo => history.is_some_and(History::can_redo),
            Export | CopyImage | Present | PresentFromStart => self.tab().is_some(),
            Copy | Paste | AddSlide | StepForward | StepBack | PlayOrPause | FirstStep
            | LastStep => self.tab().is_some(),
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
            Command::Export
            | Command::CopyImage
            | Command::AddSlide
            | Command::Present
            | Command::PresentFromStart => {}
            Command::StepForward => self.on_board(|board| board.transport(Transport::Forward)),
            Command::StepBack => self.on_board(|board| board.transport(Transport::Back)),
            Command::PlayOrPause => self.on_board(|board| board.transport(Transport::PlayOrPause)),
            Command::FirstStep => self.on_board(|board| board.transport(Transport::First)),
            Command::LastStep => self.on_board(|board| board.transport(Transport::Last)),
            Command::ZoomIn => self.on_board(|board| board.zoom(ZOOM_STEP)),
            Command::ZoomOut => self.on_board(|board| board.zoom(1.0 / ZOOM_STEP)),
            Command::Fit => self.on_board(|board| board.view = None),
            Command::SwitchTheme => {
                self.settings.theme =
                    if ctx.theme() == egui::Theme::Dark { Theme::Light } else { Theme::Dark }
            }
            Command::Larger => self.settings.rescale(1),
            Command::Smaller => self.settings.rescale(-1),
            Command::UsualSize => self.settings.scale = 1.0,
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.dialog = Some(Dialog::About),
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

    fn start_afresh(&mut self, desk: Desk) {
        self.open_fresh(match desk {
            Desk::Tab(index) => {
                Document::Scenario(Scenario::untitled(Game::openings().swap_remove(index)))
            }
            Desk::Talk => Document::Talk(Talk::default()),
        });
    }

    fn revisit(&mut self, desk: Desk, travel: fn(&mut History)) {
        if let Err(invalid) = self.desks.revisit(desk, travel) {
            self.notices.post(invalid);
        }
        self.replaced();
    }
}
