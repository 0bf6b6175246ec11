//! Starting and stopping a presentation.

use egui::{Context, Ui, ViewportCommand};

use super::App;
use super::command::Command;
use super::desks::Desk;
use super::presenting::{AppRequest, Presentation};
use crate::document::Talk;
use crate::talk::{Cue, RunningTalk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// Or where the same talk was broken off, since a remote's button can send Esc by accident.
    Beginning,
    SelectedSlide,
}

/// Where a talk was stopped before its end.
pub struct Bookmark {
    talk: Talk,
    cue: Cue,
    /// On the timer.
    seconds: f64,
}

/// A monitor that the window is not on.
pub fn other_monitor(frame: &eframe::Frame) -> Option<usize> {
    let window = frame.winit_window()?;
    let own = window.current_monitor()?.position();
    // Mirrored monitors share a position, and are one screen.
    window.available_monitors().position(|monitor| monitor.position() != own)
}

impl App {
    pub(super) fn start_presenting(&mut self, ctx: &Context, start: Start) {
        let (talk, selected) = (&self.desks.talk, self.editor.selected(&self.desks.talk));
        let mut spoken = 0.0;
        let tour = match self.tab() {
            Some(tab) => RunningTalk::of_explorer(&tab.explorer),
            None => {
                let Some(mut tour) = RunningTalk::new(talk.clone()) else {
                    return self
                        .notices
                        .post("Every slide is skipped, so there is nothing to present.");
                };
                let bookmark = self
                    .bookmark
                    .as_ref()
                    .filter(|mark| mark.talk == *talk && Some(mark.cue.slide) == selected);
                match (start, bookmark, selected) {
                    (Start::SelectedSlide, _, Some(slide)) => tour.jump(Cue { slide, press: 0 }),
                    (_, Some(bookmark), _) => {
                        tour.jump(bookmark.cue);
                        spoken = bookmark.seconds;
                    }
                    _ => {}
                }
                tour
            }
        };
        // One board needs no notes, so it stays on the screen where it is.
        let other_monitor = self.other_monitor.filter(|_| self.desk() == Some(Desk::Talk));
        let presentation = Presentation::new(tour, ctx.input(|input| input.time), other_monitor);
        self.presentation.insert(presentation).timer_started -= spoken;
        self.notices.clear();
        egui::Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.stop_text_input());
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
    }

    fn stop_presenting(&mut self, ctx: &Context) {
        let Some(Presentation { tour, timer_started, .. }) = self.presentation.take() else {
            return;
        };
        if self.desk() == Some(Desk::Talk) {
            self.editor.select(tour.cue().slide);
            let seconds = ctx.input(|input| input.time) - timer_started;
            self.bookmark = (!tour.is_at_end()).then(|| Bookmark {
                talk: tour.talk().clone(),
                cue: tour.cue(),
                seconds,
            });
        }
        crate::ui::field::forget_drafts(ctx);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }

    pub(super) fn present(&mut self, ui: &mut Ui) {
        let Some(presentation) = &mut self.presentation else { return };
        for request in presentation.show(ui, &mut self.thumbnails) {
            match request {
                AppRequest::Stop => self.stop_presenting(ui.ctx()),
                AppRequest::Help => self.queued.push(Command::Shortcuts),
                AppRequest::SwitchTheme => self.queued.push(Command::SwitchTheme),
                AppRequest::Notify(message) => self.notices.post(message),
            }
        }
    }

    /// The talk being given.
    pub fn tour(&self) -> Option<&RunningTalk> {
        self.presentation.as_ref().map(|presentation| &presentation.tour)
    }
}
