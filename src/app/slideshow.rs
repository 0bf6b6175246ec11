//! Starting and stopping a presentation.

use egui::{Context, ViewportCommand};

use super::Page;
use super::documents::DocumentId;
use super::presenting::Presentation;
use super::presenting::screens::Monitors;
use super::screen_saver::Hold;
use crate::document::Talk;
use crate::games::Explorer;
use crate::talk::{Cue, RunningTalk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// A talk that was broken off resumes instead, since a remote can send Esc by accident.
    Beginning,
    SelectedSlide,
}

/// This marks where a talk was stopped before its end.
struct Bookmark {
    talk: Talk,
    cue: Cue,
    /// The timer had run this long.
    seconds: f64,
}

#[derive(Default)]
pub struct Slideshow {
    pub presentation: Option<Presentation>,
    bookmark: Option<Bookmark>,
    monitors: Option<Monitors>,
    /// A swap outlasts the talk, since a remote can stop and start it by accident.
    is_swapped: bool,
    /// Only the real program sets this, so that a test asks nothing of the desktop.
    pub holds_off_screen_saver: bool,
}

impl Slideshow {
    /// Asking is a round trip to the display server, so it is done only when a talk might be
    /// starting.
    pub fn look_for_monitor(&mut self, ctx: &Context, frame: &eframe::Frame) {
        if self.presentation.is_none()
            && ctx.input(|input| input.key_pressed(egui::Key::F5) || input.pointer.any_released())
        {
            self.monitors = frame.winit_window().and_then(|window| Monitors::of(window));
        }
    }

    pub fn forget_bookmark(&mut self) {
        self.bookmark = None;
    }

    /// `moved` has the new index of each slide from `before`, whose PDF was read again.
    pub fn follow_reload(&mut self, before: &Talk, after: &Talk, moved: &[Option<usize>]) {
        if let Some(presentation) =
            self.presentation.as_mut().filter(|it| it.running.talk() == before)
        {
            presentation.follow_reload(after, moved);
        }
    }

    /// One board needs no notes, so it stays on the screen where it is.
    pub fn start_board(&mut self, ctx: &Context, explorer: &Explorer) {
        self.start(ctx, RunningTalk::of_explorer(explorer), None, 0.0);
    }

    /// Puzzles go on from where they were in the window.
    pub fn start_puzzles(&mut self, ctx: &Context, running: RunningTalk) {
        self.start(ctx, running, self.chosen_monitors(), 0.0);
    }

    fn chosen_monitors(&self) -> Option<Monitors> {
        let mut monitors = self.monitors?;
        if self.is_swapped {
            monitors.main = monitors.main.other();
        }
        Some(monitors)
    }

    /// Nothing starts if every slide is skipped.
    pub fn start_talk(
        &mut self,
        ctx: &Context,
        talk: &Talk,
        start: Start,
        selected: Option<usize>,
    ) {
        let Some(mut running) = RunningTalk::new(talk.clone()) else { return };
        let resumes = |mark: &&Bookmark| mark.talk == *talk && Some(mark.cue.slide) == selected;
        let mut spoken = 0.0;
        match (start, self.bookmark.as_ref().filter(resumes), selected) {
            (Start::SelectedSlide, _, Some(slide)) => running.jump(Cue { slide, press: 0 }),
            (_, Some(bookmark), _) => {
                running.jump(bookmark.cue);
                spoken = bookmark.seconds;
            }
            _ => {}
        }
        self.start(ctx, running, self.chosen_monitors(), spoken);
    }

    fn start(
        &mut self,
        ctx: &Context,
        running: RunningTalk,
        monitors: Option<Monitors>,
        spoken: f64,
    ) {
        egui::Popup::close_all(ctx);
        ctx.memory_mut(|memory| memory.stop_text_input());
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        let mut presentation = Presentation::new(running, ctx.input(|input| input.time), monitors);
        presentation.timer_started -= spoken;
        presentation.screen_saver = self.holds_off_screen_saver.then(Hold::start);
        self.presentation = Some(presentation);
    }

    /// Returns what was being shown.
    pub fn stop(&mut self, ctx: &Context, page: Page) -> Option<RunningTalk> {
        let Presentation { running, timer_started, screens, .. } = self.presentation.take()?;
        if let Some((found, used)) = self.monitors.zip(screens.monitors()) {
            self.is_swapped = found.main != used.main;
        }
        crate::ui::field::forget_drafts(ctx);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
        if page == Page::Document(DocumentId::Talk) {
            let (cue, seconds) = (running.cue(), ctx.input(|input| input.time) - timer_started);
            let bookmark = || Bookmark { talk: running.talk().clone(), cue, seconds };
            self.bookmark = (!running.is_at_end()).then(bookmark);
        }
        Some(running)
    }
}
