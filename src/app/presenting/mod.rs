//! Giving a talk: the state of the show, and which screen shows what.

mod audience;
mod ink;
pub mod keys;
mod presenter;
mod puzzle;
pub mod screens;
mod slide;

use std::collections::VecDeque;

use egui::{Context, Key, Ui, ViewportBuilder, ViewportId};

use super::command::Command;
use super::notices::Notices;
use super::screen_saver::Hold;
use super::thumbnails::Thumbnails;
use crate::document::Talk;
use crate::explorer::Request;
use crate::figure::{Colour, Point};
use crate::games::Explorer;
use crate::store::{Status, Task};
use crate::talk::{Cue, RunningTalk};
use ink::{Ink, Nib, Sheet};
use keys::TalkCommand;
use screens::{Monitors, Screen, Screens};

/// A press waits this long for a slide's timeline to be computed, and then goes ahead regardless.
const PATIENCE_SECONDS: f64 = 0.6;
const MOUSE_IDLE_SECONDS: f32 = 2.0;
/// A number that was typed by accident is forgotten after this long.
const TYPING_SECONDS: f64 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Pointer,
    Ink(Nib),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Blank,
    /// Enter jumps to the selected slide.
    Overview {
        selected: usize,
        columns: usize,
    },
}

pub enum AppRequest {
    Stop,
    CarryOut(Command),
    Copy(Task<String>),
}

pub struct Presentation {
    pub running: RunningTalk,
    waiting: VecDeque<TalkCommand>,
    /// This is the current slide's index and the time at which it came up.
    arrived: (usize, f64),
    pub timer_started: f64,
    cover: Option<Cover>,
    drawer_open: bool,
    tool: Option<Tool>,
    ink: Ink,
    /// This is the slide's number as far as it has been typed, and the time of its last digit.
    typed: Option<(usize, f64)>,
    /// The last jump left from here.
    linked_from: Option<Cue>,
    /// This is the width of the room's screen divided by its height.
    screen_shape: f64,
    /// The pointer is measured on the slide's page.
    pointer: Option<Point>,
    /// Only the screen that the mouse is on plays the board.
    mouse_on: Screen,
    /// A move to another screen counts from the next frame, so no frame plays the board twice.
    mouse_moved_to: Screen,
    pub screens: Screens,
    /// The buttons were asked for, and the mouse has stayed among them.
    bar_wanted: bool,
    /// The board's own messages go on the slide, for the room to read.
    remarks: Notices,
    pub screen_saver: Option<Hold>,
    requests: Vec<AppRequest>,
}

impl Presentation {
    pub fn new(running: RunningTalk, now: f64, monitors: Option<Monitors>) -> Self {
        Self {
            arrived: (running.cue().slide, now),
            running,
            waiting: VecDeque::new(),
            timer_started: now,
            cover: None,
            drawer_open: false,
            tool: None,
            ink: Ink::default(),
            typed: None,
            linked_from: None,
            screen_shape: 16.0 / 9.0,
            pointer: None,
            mouse_on: Screen::Audience,
            mouse_moved_to: Screen::Audience,
            screens: Screens::new(monitors),
            bar_wanted: false,
            remarks: Notices::default(),
            screen_saver: None,
            requests: Vec::new(),
        }
    }

    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn take_keys(&mut self, ctx: &Context) {
        use TalkCommand::{Back, Forward};
        for (command, key) in keys::pressed(ctx) {
            // Whatever had the keyboard lets go, so that the next press is the talk's too.
            ctx.memory_mut(|memory| memory.stop_text_input());
            let now = ctx.input(|input| input.time);
            let typed = self.typed.take().filter(|&(_, at)| now - at < TYPING_SECONDS);
            match (typed.map(|(number, _)| number), self.cover, command) {
                (typed, _, TalkCommand::Digit(digit)) => {
                    self.typed = Some(((10 * typed.unwrap_or(0) + digit) % 10_000, now))
                }
                (Some(number), ..) if key == Key::Enter => {
                    if (1..=self.running.talk().slides.len()).contains(&number) {
                        self.jump(Cue { slide: number - 1, press: 0 });
                    }
                }
                (Some(number), ..) if key == Key::Backspace => {
                    self.typed = (number > 9).then_some((number / 10, now))
                }
                (Some(_), _, TalkCommand::Escape) => {}
                (_, Some(Cover::Overview { selected, columns }), Forward | Back) => {
                    self.browse(selected, columns, command, key)
                }
                _ => self.carry_out(ctx, command),
            }
            ctx.request_repaint_of(ViewportId::ROOT);
        }
    }

    fn browse(&mut self, selected: usize, columns: usize, command: TalkCommand, key: Key) {
        let stride = if matches!(key, Key::ArrowUp | Key::ArrowDown) { columns } else { 1 };
        let next = match command {
            TalkCommand::Back => selected.saturating_sub(stride),
            _ => selected + stride,
        };
        let last = self.running.talk().slides.len() - 1;
        self.cover = Some(Cover::Overview { selected: next.min(last), columns });
        if matches!(key, Key::Enter | Key::Space) {
            self.jump(Cue { slide: selected, press: 0 });
        }
    }

    pub fn jump(&mut self, cue: Cue) {
        (self.cover, self.linked_from) = (None, Some(self.running.cue()));
        self.waiting.clear();
        self.running.jump(cue);
    }

    fn sheet(&self) -> Sheet {
        Sheet {
            slide: self.running.cue().slide,
            is_enlarged: self.running.live_slide().is_enlarged(),
        }
    }

    /// Counts the strokes that are drawn over the slide.
    pub fn strokes(&self) -> usize {
        self.ink.count(self.sheet())
    }

    /// Goes on with a talk whose PDF was read again. `moved` has each slide's new index.
    pub fn follow_reload(&mut self, talk: &Talk, moved: &[Option<usize>]) {
        let Some(mut running) = RunningTalk::new(talk.clone()) else { return };
        let Cue { slide, press } = self.running.cue();
        let slide = moved[..=slide].iter().rev().flatten().next().copied().unwrap_or(0);
        running.jump(Cue { slide, press });
        self.ink.renumber(moved);
        self.cover.take_if(|cover| *cover != Cover::Blank);
        (self.running, self.linked_from) = (running, None);
    }

    /// Returns the slide's number, while it is being typed.
    fn typed_number(&self, ctx: &Context) -> Option<usize> {
        let (number, at) = self.typed?;
        let left = at + TYPING_SECONDS - ctx.input(|input| input.time);
        (left > 0.0).then(|| ctx.request_repaint_after_secs(left as f32)).map(|()| number)
    }

    fn toggle(&mut self, tool: Tool) {
        self.tool = (self.tool != Some(tool)).then_some(tool);
    }

    pub fn carry_out(&mut self, ctx: &Context, command: TalkCommand) {
        use TalkCommand::*;
        ctx.request_repaint_of(ViewportId::ROOT);
        let toggled = |cover: Cover, is_up: bool| (!is_up).then_some(cover);
        match command {
            // A press that only lifts the blank screen must not move the talk unseen.
            Forward | Back | Escape if self.cover.is_some() => self.cover = None,
            Forward | Back | Home | End => {
                self.cover = None;
                self.waiting.push_back(command);
            }
            Blank => self.cover = toggled(Cover::Blank, self.cover == Some(Cover::Blank)),
            Overview => {
                let overview = Cover::Overview { selected: self.running.cue().slide, columns: 1 };
                self.cover = toggled(overview, matches!(self.cover, Some(Cover::Overview { .. })));
            }
            Pointer => self.toggle(Tool::Pointer),
            Pen => self.toggle(Tool::Ink(Nib::Pen)),
            Highlighter => self.toggle(Tool::Ink(Nib::Highlighter)),
            UndoInk => self.ink.undo(self.sheet()),
            Erase => self.ink.erase(self.sheet()),
            Enlarge | Escape
                if self.running.live_slide().is_enlarged()
                    && !(command == Escape && self.drawer_open) =>
            {
                self.running.live_slide_mut().enlarge(None)
            }
            Enlarge => self.running.live_slide_mut().enlarge(Some(self.screen_shape)),
            Digit(_) => {}
            Drawer => self.drawer_open ^= true,
            Restore => {
                self.running.live_slide_mut().restore();
                crate::ui::field::forget_drafts(ctx);
            }
            Presenter => self.screens.toggle_second_window(),
            Swap => self.screens.swap(),
            RestartTimer => self.timer_started = ctx.input(|input| input.time),
            SwitchTheme => self.requests.push(AppRequest::CarryOut(Command::SwitchTheme)),
            Help => self.requests.push(AppRequest::CarryOut(Command::Shortcuts)),
            Escape if self.drawer_open => self.drawer_open = false,
            Escape if matches!(self.tool, Some(Tool::Ink(_))) => self.tool = None,
            Escape => self.requests.push(AppRequest::Stop),
        }
    }

    fn move_on(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        loop {
            if self.arrived.0 != self.running.cue().slide {
                self.arrived = (self.running.cue().slide, now);
                self.remarks.clear();
            }
            // Asking also keeps the slide computing behind the overview or a blank screen.
            let is_computed = self.running.live_slide_mut().prepare() != Status::Running;
            let ready = is_computed || now - self.arrived.1 > PATIENCE_SECONDS;
            match self.waiting.pop_front_if(|_| ready) {
                Some(TalkCommand::Forward) => self.running.forward(),
                Some(TalkCommand::Back) => self.running.back(),
                Some(TalkCommand::Home) => self.running.home(),
                Some(_) => self.running.end(),
                None => return,
            }
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        thumbnails: &mut Thumbnails,
        notices: &Notices,
    ) -> Vec<AppRequest> {
        let ctx = ui.ctx().clone();
        self.begin_frame(&ctx);
        // A click on the main screen may swap the two, or open the second, part-way through a
        // frame.
        let screens = self.screens;
        let speakers = screens.speakers();
        self.mouse_on = screens.second().map_or(screens.main(), |_| self.mouse_moved_to);
        self.show_screen(ui, screens.main(), speakers, thumbnails, notices);
        if let Some(second) = screens.second() {
            let window = super::window::titled("Monovariant, second screen");
            let window = window.with_inner_size([960.0, 600.0]);
            let monitor = screens.monitors().map(|monitors| monitors.other);
            let window = ViewportBuilder { monitor, ..window };
            let id = ViewportId::from_hash_of("second screen");
            ctx.show_viewport_immediate(id, window, |ui, class| {
                if class != egui::ViewportClass::EmbeddedWindow {
                    self.take_keys(ui.ctx());
                    if ui.input(|input| input.viewport().close_requested()) {
                        self.carry_out(ui.ctx(), TalkCommand::Presenter);
                    }
                }
                self.show_screen(ui, second, speakers, thumbnails, notices);
            });
        }
        self.end_frame(&ctx)
    }

    /// Shows just the slide, in part of a page.
    pub fn show_within(&mut self, ui: &mut Ui, room: egui::Rect) -> Vec<AppRequest> {
        self.begin_frame(ui.ctx());
        self.slide(ui, room, Screen::Audience);
        self.end_frame(ui.ctx())
    }

    fn begin_frame(&mut self, ctx: &Context) {
        self.move_on(ctx);
        self.running.look_ahead();
        self.running.live_slide_mut().tick(ctx);
    }

    fn end_frame(&mut self, ctx: &Context) -> Vec<AppRequest> {
        let live_slide = self.running.live_slide_mut();
        for request in live_slide.explorer_mut().map(Explorer::take_requests).unwrap_or_default() {
            match request {
                Request::Notify(message) => self.remarks.post(message),
                Request::Copy(text) => self.requests.push(AppRequest::Copy(text)),
                Request::Open(setup) => live_slide.stray_to(setup),
            }
        }
        live_slide.keep_awake(ctx);
        self.remarks.tick(ctx);
        std::mem::take(&mut self.requests)
    }

    fn show_screen(
        &mut self,
        ui: &mut Ui,
        screen: Screen,
        speakers: Screen,
        thumbnails: &mut Thumbnails,
        notices: &Notices,
    ) {
        if crate::ui::pointer_moved(ui.ctx()) {
            self.mouse_moved_to = screen;
            ui.ctx().request_repaint_of(ViewportId::ROOT);
        }
        let is_speakers = screen == speakers;
        match (self.cover, screen) {
            (Some(Cover::Overview { selected, .. }), _) if is_speakers => {
                self.overview(ui, selected, thumbnails)
            }
            (Some(Cover::Blank), Screen::Audience) => {
                ui.painter().rect_filled(ui.max_rect(), 0, egui::Color32::BLACK);
                ui.ctx().set_cursor_icon(egui::CursorIcon::None);
                if ui
                    .interact(ui.max_rect(), egui::Id::unique("blank"), egui::Sense::CLICK)
                    .clicked()
                {
                    self.carry_out(ui.ctx(), TalkCommand::Blank);
                }
            }
            _ => {
                if is_speakers && self.drawer_open {
                    self.drawer(ui);
                }
                if !self.running.live_slide().has_room_for_a_remark() {
                    self.remarks.strip(ui, Colour::PAPER, 0.0);
                }
                match screen {
                    Screen::Audience => self.audience(ui, is_speakers),
                    Screen::Presenter => self.presenter(ui, thumbnails, notices),
                }
            }
        }
    }
}
