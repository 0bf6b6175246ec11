//! The Puzzles page: the sets to choose from, or the one that is being played.

mod ladder;
mod progress;
mod shelf;

use egui::{Context, Ui};

use super::command::{Command, Commands};
use super::documents::DocumentId;
use super::presenting::keys::TalkCommand;
use super::presenting::{AppRequest, Presentation};
use super::{App, Home, Page};
use crate::document::{Document, Talk};
use crate::figure::Colour;
use crate::talk::puzzle::{Action, Success};
use crate::talk::{Cue, RunningTalk};
use crate::ui::theme;
use ladder::LadderRequest;
use progress::{Best, Progress};

pub struct Puzzles {
    /// A set is played as a talk is given, but within the window.
    pub playing: Option<Presentation>,
    progress: Progress,
}

impl Puzzles {
    pub fn new(home: &Home) -> Self {
        Self { playing: None, progress: Progress::load(home.progress_file()) }
    }

    pub fn go_on_with(&mut self, running: RunningTalk) {
        self.playing = Some(Presentation::new(running, 0.0, None));
    }

    pub fn carry_out(&mut self, ctx: &Context, command: Command) {
        let Some(playing) = &mut self.playing else { return };
        match command {
            Command::Undo => playing.act_on_puzzle(Action::Undo),
            Command::StepBack => playing.carry_out(ctx, TalkCommand::Back),
            _ => playing.carry_out(ctx, TalkCommand::Forward),
        }
    }
}

impl App {
    /// A set that has been started goes on at its first puzzle that is not yet solved.
    pub(super) fn play_puzzles(&mut self, talk: Talk) {
        let puzzles = talk.puzzles();
        let is_open = |&index: &usize| self.puzzles.progress.best(&talk.slides[index]).is_none();
        let next = puzzles.iter().copied().find(is_open).filter(|next| puzzles[0] != *next);
        let Some(mut running) = RunningTalk::new(talk) else { return };
        next.into_iter().for_each(|slide| running.jump(Cue { slide, press: 0 }));
        self.puzzles.go_on_with(running);
        self.navigation.page = Page::Puzzles;
    }

    /// Call this every frame. A talk that is given from the editor leaves no record.
    pub(super) fn note_progress(&mut self) {
        let running = self.running_talk().filter(|_| self.navigation.page == Page::Puzzles);
        let Some(live_slide) = running.map(RunningTalk::live_slide) else { return };
        let Some((trial, board)) = live_slide.puzzle() else { return };
        let score = match trial.success(board) {
            Some(Success::Scored(score)) => Some(score),
            Some(Success::Proved) => None,
            None => return,
        };
        let (slide, goal, attempt) = (live_slide.slide().clone(), trial.aim().goal, board.setup());
        if let Err(error) = self.puzzles.progress.note(&slide, goal, Best { score, attempt }) {
            self.notices.post(format!("This result will not be remembered: {error}"));
        }
    }

    pub(super) fn show_puzzles(&mut self, ui: &mut Ui, commands: &mut Commands) {
        let Puzzles { playing, progress } = &mut self.puzzles;
        self.notices.strip(ui, Colour::PAPER, 0.0);
        let Some(playing) = playing else {
            let own = Some(&self.documents.talk).filter(|talk| !talk.puzzles().is_empty());
            let chosen = shelf::show(ui, own, progress, &mut self.thumbnails, commands);
            return chosen.cloned().into_iter().for_each(|talk| self.play_puzzles(talk));
        };
        let request = ladder::show(ui, playing, progress, commands);
        let mut asked = Vec::new();
        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            asked = playing.show_within(ui, ui.max_rect())
        });
        let talk = playing.running.talk();
        match request {
            Some(LadderRequest::Leave) => self.puzzles.playing = None,
            Some(LadderRequest::Forget) => match progress.forget(&talk.slides) {
                Ok(()) => playing.running.home(),
                Err(error) => self.notices.post(error),
            },
            Some(LadderRequest::Edit) => {
                let (talk, slide) = (talk.clone(), playing.running.cue().slide);
                if talk != self.documents.talk {
                    self.open_fresh(Document::Talk(talk));
                }
                self.editor.select(slide);
                // What was being played would not follow the edits.
                (self.navigation.page, self.puzzles.playing) =
                    (Page::Document(DocumentId::Talk), None);
            }
            None => {}
        }
        if request.is_some() {
            ui.ctx().request_repaint();
        }
        for request in asked {
            match request {
                AppRequest::Stop => self.puzzles.playing = None,
                AppRequest::CarryOut(command) => commands.queued.push(command),
                AppRequest::Copy(text) => self.clipboard.copy_text(text),
            }
        }
    }
}
