//! The window: pages, commands, files and presenting.

mod actions;
mod bar;
mod command;
mod desks;
mod dialogs;
mod editor;
mod explorer_page;
mod export_dialog;
mod filing;
mod gallery;
mod help;
mod history;
mod notices;
mod presenting;
mod recovery;
mod settings;
mod show;
mod thumbnails;
mod unsaved;
mod window;

use std::collections::{HashMap, VecDeque};

use egui::{Context, Event, Ui, ViewportCommand};

pub use settings::Home;
pub use window::run;

use crate::document::Document;
use crate::explorer::Request;
use crate::games::{Explorer, Scenario};
use crate::jobs::Job;
use crate::publish::PublishError;
use crate::ui::{Actions, field, theme};
use command::Command;
use desks::{Desk, Desks, Tab};
use dialogs::Dialog;
use editor::Editor;
use filing::FileAction;
use gallery::Gallery;
use notices::Notices;
use presenting::Presentation;
use recovery::Recovery;
use settings::Settings;
use show::Bookmark;
use thumbnails::Thumbnails;
use unsaved::Exit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Gallery,
    Desk(Desk),
}

pub struct App {
    ctx: Context,
    home: Home,
    settings: Settings,
    desks: Desks,
    page: Page,
    /// The tab that each game was left on.
    last_tabs: HashMap<&'static str, usize>,
    /// The tab last looked at, which is what a new slide shows.
    current_view: Option<usize>,
    gallery: Gallery,
    thumbnails: Thumbnails,
    editor: Editor,
    presentation: Option<Presentation>,
    bookmark: Option<Bookmark>,
    other_monitor: Option<usize>,
    dialog: Option<Dialog>,
    notices: Notices,
    queued: Vec<Command>,
    actions: Actions,
    file_actions: VecDeque<FileAction>,
    image_to_copy: Option<Job<Result<egui::ColorImage, PublishError>>>,
    recovery: Recovery,
    exit: Exit,
    window_title: String,
}

impl App {
    pub fn new(ctx: &Context, home: Home) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.fallback_theme = egui::Theme::Light;
        });
        let settings = Settings::load(&home);
        settings.apply(ctx);
        let recovery = Recovery::new(&home.recovery);
        Self {
            ctx: ctx.clone(),
            home,
            settings,
            desks: Desks::new(),
            page: Page::Gallery,
            last_tabs: HashMap::new(),
            current_view: None,
            gallery: Gallery::default(),
            thumbnails: Thumbnails::default(),
            editor: Editor::default(),
            presentation: None,
            bookmark: None,
            other_monitor: None,
            dialog: (!recovery.orphans.is_empty()).then_some(Dialog::Recover),
            notices: Notices::default(),
            queued: Vec::new(),
            actions: Actions::default(),
            file_actions: VecDeque::new(),
            image_to_copy: None,
            recovery,
            exit: Exit::No,
            window_title: String::new(),
        }
    }

    fn desk(&self) -> Option<Desk> {
        match self.page {
            Page::Gallery => None,
            Page::Desk(desk) => Some(desk),
        }
    }

    fn tab(&self) -> Option<&Tab> {
        match self.desk()? {
            Desk::Tab(index) => Some(&self.desks.tabs[index]),
            Desk::Talk => None,
        }
    }

    /// The explorer on the page or the slide.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.tour()
            .map_or_else(|| self.tab().map(|tab| &tab.explorer), |tour| tour.showing().explorer())
    }

    /// What Save would write.
    pub fn document(&self) -> Option<Document> {
        self.desk().map(|desk| self.desks.document(desk))
    }

    /// Whether something is still on its way to or from the disk, or being computed.
    pub fn is_busy(&self) -> bool {
        !self.file_actions.is_empty()
            || self.image_to_copy.is_some()
            || matches!(&self.dialog, Some(Dialog::Export(export)) if export.is_busy())
            || self.recovery.is_busy()
            || self.editor.is_busy()
            || self.presentation.as_ref().is_some_and(Presentation::is_busy)
            || self.explorer().is_some_and(Explorer::is_busy)
    }

    /// After an undo or a load has replaced what was on a desk.
    fn replaced(&mut self) {
        self.notices.clear();
        field::forget_drafts(&self.ctx);
        self.recovery.touch();
    }

    fn take_input(&mut self, ctx: &Context, action: u64) {
        if let Some(presentation) = &mut self.presentation {
            if self.dialog.is_none() {
                presentation.take_keys(ctx);
            }
            return;
        }
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            let path = file.path().to_owned();
            if self.desk() == Some(Desk::Talk)
                && editor::PICTURE_EXTENSIONS.contains(&crate::files::extension(&path).as_str())
            {
                self.editor.load_picture(path);
            } else {
                self.open_file(path);
            }
        }
        if self.dialog.is_some() {
            return;
        }
        for command in Command::pressed(ctx) {
            self.carry_out(ctx, command);
            self.observe_all(action);
        }
        if !ctx.text_edit_focused() {
            for event in ctx.input(|input| input.events.clone()) {
                if let Event::Paste(text) = event {
                    self.on_board(|board| board.paste(&text));
                    self.observe_all(action);
                }
            }
        }
    }

    fn show_page(&mut self, ui: &mut Ui, action: u64) {
        match self.page {
            Page::Gallery => {
                if let Some(example) =
                    self.gallery.show(ui, &self.desks.games(), &mut self.thumbnails)
                {
                    self.open_fresh(example.document.clone());
                }
            }
            Page::Desk(desk @ Desk::Tab(index)) => {
                if self.desks.tabs[index].explorer.tick(ui.ctx()) {
                    self.observe(desk, self.desks.history(desk).last_action().unwrap_or(action));
                }
                self.show_explorer(ui, index);
                self.desks.tabs[index].explorer.keep_awake(ui.ctx());
                for request in self.desks.tabs[index].explorer.take_requests() {
                    match request {
                        Request::Notify(message) => self.notices.post(message),
                        Request::Copy(text) => ui.ctx().copy_text(text),
                        Request::Open(setup) => {
                            self.open_fresh(Document::Scenario(Scenario::untitled(setup)))
                        }
                    }
                }
            }
            Page::Desk(Desk::Talk) => self.show_editor(ui),
        }
    }

    /// The talk can be added to from any page.
    fn observe_all(&mut self, action: u64) {
        for desk in self.desk().into_iter().chain([Desk::Talk]) {
            self.observe(desk, action);
        }
    }

    fn observe(&mut self, desk: Desk, action: u64) {
        if self.desks.observe(desk, action) {
            self.recovery.touch();
            // Widgets drawn before the edit show the old state.
            self.ctx.request_repaint();
        }
    }

    fn name_the_window(&mut self, ctx: &Context) {
        let title = self.desk().map_or(window::NAME.to_owned(), |desk| {
            let state = self.desks.history(desk).current();
            let mark = if state.is_unsaved() { "• " } else { "" };
            format!(
                "{mark}{} – {}",
                self.desks.name(state).replace(char::is_control, " "),
                window::NAME
            )
        });
        if self.window_title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let (settings, page) = (self.settings.clone(), self.page);
        let action = self.actions.current(&ctx);
        // Asking is a round trip to the display server, so only when a talk might be starting.
        if self.presentation.is_none()
            && ctx.input(|input| input.key_pressed(egui::Key::F5) || input.pointer.any_released())
        {
            self.other_monitor = show::other_monitor(frame);
        }
        self.take_input(&ctx, action);
        if self.presentation.is_some() {
            self.present(ui);
        } else {
            self.show_bar(ui);
            self.show_page(ui, action);
        }
        self.observe_all(action);
        for command in std::mem::take(&mut self.queued) {
            self.carry_out(&ctx, command);
            self.observe_all(action);
        }
        let was_asking = self.dialog.is_some();
        self.show_dialog(&ctx);
        self.run_file_actions(&ctx);
        self.deliver_image(&ctx);
        self.keep_unsaved_work(&ctx);
        self.confirm_closing(&ctx);
        // An old "Saved" must not stand beside "not saved".
        if self.dialog.is_some() && !was_asking {
            self.notices.clear();
        }
        self.notices.show(&ctx);
        self.settings.fit_scale(&ctx);
        self.name_the_window(&ctx);
        if self.page != page {
            ctx.request_repaint();
        }
        if self.settings != settings {
            self.settings.apply(&ctx);
            if let Err(error) = self.settings.save(&self.home) {
                self.notices.post(format!("Settings will not be remembered: {error}"));
            }
            ctx.request_repaint();
        }
    }
}
