//! Giving a talk: the state of the show, and which screen shows what.

mod audience;
pub mod keys;
mod presenter;
pub mod screens;

use std::collections::VecDeque;

use egui::{Context, Key, Ui, ViewportBuilder, ViewportId};

use super::command::Command;
use super::notices::Notices;
use super::screen_saver::Hold;
use super::thumbnails::Thumbnails;
use crate::explorer::Request;
use crate::figure::Point;
use crate::games::Explorer;
use crate::store::{Status, Task};
use crate::talk::{Cue, RunningTalk};
use keys::TalkCommand;
use screens::{Monitors, Screen, Screens};

/// A press waits this long for a slide's timeline to be computed, and then goes ahead regardless.
const PATIENCE_SECONDS: f64 = 0.6;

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
    Notify(String),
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
    pointing: bool,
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
            pointing: false,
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
            match (self.cover, command) {
                (Some(Cover::Overview { selected, columns }), Forward | Back) => {
                    self.browse(selected, columns, command, key)
                }
                _ => self.carry_out(ctx, command),
            }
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
            self.jump_to_slide(selected);
        }
    }

    fn jump_to_slide(&mut self, slide: usize) {
        self.cover = None;
        self.waiting.clear();
        self.running.jump(Cue { slide, press: 0 });
    }

    fn carry_out(&mut self, ctx: &Context, command: TalkCommand) {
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
            Pointer => self.pointing ^= true,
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

    pub fn show(&mut self, ui: &mut Ui, thumbnails: &mut Thumbnails) -> Vec<AppRequest> {
        let ctx = ui.ctx().clone();
        self.move_on(&ctx);
        self.running.look_ahead();
        if let Some(explorer) = self.running.live_slide_mut().explorer_mut() {
            explorer.tick(&ctx);
        }
        // A click on the main screen may swap the two, or open the second, part-way through a
        // frame.
        let screens = self.screens;
        let speakers = screens.speakers();
        self.mouse_on = screens.second().map_or(screens.main(), |_| self.mouse_moved_to);
        self.show_screen(ui, screens.main(), speakers, thumbnails);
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
                self.show_screen(ui, second, speakers, thumbnails);
            });
        }
        let live_slide = self.running.live_slide_mut();
        for request in live_slide.explorer_mut().map(Explorer::take_requests).unwrap_or_default() {
            match request {
                Request::Notify(message) if live_slide.has_room_for_a_remark() => {
                    self.remarks.post(message)
                }
                Request::Notify(message) => self.requests.push(AppRequest::Notify(message)),
                Request::Copy(text) => self.requests.push(AppRequest::Copy(text)),
                Request::Open(setup) => live_slide.stray_to(setup),
            }
        }
        if let Some(explorer) = live_slide.explorer() {
            explorer.keep_awake(&ctx);
        }
        self.remarks.tick(&ctx);
        std::mem::take(&mut self.requests)
    }

    fn show_screen(
        &mut self,
        ui: &mut Ui,
        screen: Screen,
        speakers: Screen,
        thumbnails: &mut Thumbnails,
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
            }
            _ => {
                if is_speakers && self.drawer_open {
                    self.drawer(ui);
                }
                match screen {
                    Screen::Audience => self.audience(ui),
                    Screen::Presenter => self.presenter(ui, thumbnails),
                }
            }
        }
    }
}
