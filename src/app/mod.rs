//! The window: pages, commands, files and presenting.

mod actions;
mod bar;
mod board_editing;
mod clipboard;
mod command;
mod decks;
mod dialogs;
mod documents;
mod editor;
mod example_words;
mod explorer_page;
mod export_dialog;
mod help;
mod history;
mod navigation;
mod notices;
mod open_save;
mod pages;
mod pictures;
mod presenting;
mod puzzles;
mod recovery;
mod screen_saver;
mod settings;
mod slide_clipboard;
mod slideshow;
mod start;
mod thumbnails;
mod unsaved;
mod window;

use std::collections::VecDeque;

use egui::{Context, Event, Ui, ViewportCommand};

#[cfg(feature = "internal")]
pub use presenting::screens::{Monitors, Screen, Screens};
pub use settings::Home;
pub use window::run;

use crate::games::Explorer;
use crate::store::{self, Claim, Priority, Watch};
use crate::talk::RunningTalk;
use crate::ui::{ActionCounter, field, file_prompt, theme};
use board_editing::BorrowedTab;
use clipboard::Clipboard;
use command::{Command, Commands};
use decks::DeckWatchers;
use dialogs::Dialog;
use documents::{DocumentId, OpenDocuments, Tab};
use editor::Editor;
use navigation::{Navigation, Page};
use notices::Notices;
use open_save::FileAction;
use puzzles::Puzzles;
use recovery::{Recovery, Timing};
use settings::Settings;
use slideshow::Slideshow;
use start::Start;
use thumbnails::Thumbnails;
use unsaved::Exit;

pub struct App {
    ctx: Context,
    home: Home,
    settings: Settings,
    documents: OpenDocuments,
    navigation: Navigation,
    watch: Watch,
    start: Start,
    puzzles: Puzzles,
    thumbnails: Thumbnails,
    editor: Editor,
    borrowed_tab: Option<BorrowedTab>,
    deck_watchers: DeckWatchers,
    slideshow: Slideshow,
    /// Only the last is shown. A report that interrupts a question leaves it waiting beneath.
    dialogs: Vec<Dialog>,
    notices: Notices,
    action_counter: ActionCounter,
    file_actions: VecDeque<FileAction>,
    clipboard: Clipboard,
    recovery: Recovery,
    exit: Exit,
    window_title: String,
    /// The window's clock read this in the last frame that was drawn.
    last_drawn: f64,
}

impl App {
    pub fn new(ctx: &Context, home: Home) -> Self {
        theme::install(ctx);
        let window = ctx.clone();
        store::when_work_ends(move || window.request_repaint_of(egui::ViewportId::ROOT));
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.fallback_theme = egui::Theme::Light;
        });
        let settings = Settings::load(&home);
        settings.apply(ctx);
        let recovery = Recovery::new(&home.recovery);
        Self {
            ctx: ctx.clone(),
            puzzles: Puzzles::new(&home),
            home,
            settings,
            documents: OpenDocuments::new(),
            navigation: Navigation::default(),
            watch: Watch::default(),
            start: Start::default(),
            thumbnails: Thumbnails::default(),
            editor: Editor::default(),
            borrowed_tab: None,
            deck_watchers: DeckWatchers::default(),
            slideshow: Slideshow::default(),
            dialogs: Vec::from_iter(
                (!recovery.orphans.is_empty()).then_some(Dialog::Recover { doomed: None }),
            ),
            notices: Notices::default(),
            action_counter: ActionCounter::default(),
            file_actions: VecDeque::new(),
            clipboard: Clipboard::default(),
            recovery,
            exit: Exit::No,
            window_title: String::new(),
            last_drawn: 0.0,
        }
    }

    fn document_id(&self) -> Option<DocumentId> {
        if let Page::Document(id) = self.navigation.page { Some(id) } else { None }
    }

    fn tab(&self) -> Option<&Tab> {
        Some(&self.documents.tabs[self.navigation.tab()?])
    }

    pub fn running_talk(&self) -> Option<&RunningTalk> {
        let puzzles = self.puzzles.playing.as_ref().filter(|_| self.is_playing_puzzles());
        self.slideshow.presentation.as_ref().or(puzzles).map(|presentation| &presentation.running)
    }

    /// Says whether a set of puzzles is being played in the window, and not on the whole screen.
    fn is_playing_puzzles(&self) -> bool {
        self.navigation.page == Page::Puzzles && self.puzzles.playing.is_some()
    }

    /// Returns the explorer on the page or the slide.
    pub fn explorer(&self) -> Option<&Explorer> {
        match self.running_talk() {
            Some(running) => running.live_slide().explorer(),
            None => self.tab().map(|tab| &tab.explorer),
        }
    }

    #[cfg(feature = "internal")]
    pub fn strokes_on_the_slide(&self) -> usize {
        self.slideshow.presentation.as_ref().map_or(0, presenting::Presentation::strokes)
    }

    /// Returns what Save would write.
    #[cfg(feature = "internal")]
    pub fn document(&self) -> Option<crate::document::Document> {
        self.document_id().map(|id| self.documents.document(id))
    }

    /// Says whether the last frame was drawn without something that the screen needs.
    #[cfg(feature = "internal")]
    pub fn is_computing(&self) -> bool {
        self.watch.awaited() == Some(Priority::OnScreen)
    }

    /// Says whether the last frame was drawn without anything at all that it asked for.
    #[cfg(feature = "internal")]
    pub fn is_drawing(&self) -> bool {
        self.watch.awaited().is_some()
    }

    /// Says whether something is still on its way to or from the disk, or being computed for the
    /// screen.
    #[cfg(feature = "internal")]
    pub fn is_busy(&self) -> bool {
        self.is_computing()
            || !self.file_actions.is_empty()
            || self.recovery.is_busy()
            || self.slideshow.presentation.as_ref().is_some_and(presenting::Presentation::is_busy)
    }

    /// Call this after an undo or a load has replaced what was open.
    fn after_replacing(&mut self) {
        self.notices.clear();
        field::forget_drafts(&self.ctx);
        self.recovery.touch();
    }

    fn take_input(&mut self, ctx: &Context, action: u64) {
        let is_asking = !self.dialogs.is_empty() || file_prompt::is_up(ctx);
        if let Some(presentation) = &mut self.slideshow.presentation {
            if !is_asking {
                presentation.take_keys(ctx);
            }
            return;
        }
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let (pictures, others): (Vec<_>, _) =
            dropped.iter().map(|file| file.path().to_owned()).partition(|path| {
                self.document_id() == Some(DocumentId::Talk)
                    && editor::PICTURE_EXTENSIONS.contains(&crate::files::extension(path).as_str())
            });
        self.add_pictures(pictures);
        others.into_iter().for_each(|path| self.open_file(path));
        if is_asking {
            return;
        }
        for command in Command::pressed(ctx) {
            self.carry_out(ctx, command);
            self.observe_all(action);
            if !self.dialogs.is_empty() {
                return;
            }
        }
        if self.document_id() == Some(DocumentId::Talk) {
            self.paste_into_talk(ctx);
        } else if !ctx.text_edit_focused() {
            for event in ctx.input(|input| input.events.clone()) {
                if let Event::Paste(text) = event {
                    self.on_board(|board| board.paste(&text));
                    self.observe_all(action);
                }
            }
        }
    }

    /// The talk can be added to from any page.
    fn observe_all(&mut self, action: u64) {
        for id in self.document_id().into_iter().chain([DocumentId::Talk]) {
            self.observe(id, action);
        }
    }

    fn observe(&mut self, id: DocumentId, action: u64) {
        if self.documents.observe(id, action) {
            self.recovery.touch();
            // Widgets drawn before the edit show the old state.
            self.ctx.request_repaint();
        }
    }

    fn name_the_window(&mut self, ctx: &Context) {
        let title = self.document_id().map_or(window::NAME.to_owned(), |id| {
            let snapshot = self.documents.history(id).current();
            let mark = if snapshot.is_unsaved() { "• " } else { "" };
            let name = self.documents.name(snapshot).replace(char::is_control, " ");
            format!("{mark}{name} – {}", window::NAME)
        });
        if self.window_title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    fn show_frame(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let (settings, page) = (self.settings.clone(), self.navigation.page);
        let action = self.action_counter.current(&ctx);
        self.slideshow.look_for_monitor(&ctx, frame);
        self.thumbnails.begin_frame();
        // A claim on finished work would keep its answer alive after the store had evicted it.
        self.documents.tabs.iter_mut().for_each(|tab| tab.claims.retain(Claim::is_going));
        self.clipboard.confirm(&ctx, &mut self.notices);
        self.take_input(&ctx, action);
        let mut commands = Commands::allowing(|command| self.allows(command));
        if self.slideshow.presentation.is_some() {
            self.present(ui, &mut commands);
        } else {
            self.show_page(ui, &mut commands, action);
        }
        self.note_progress();
        self.observe_all(action);
        for command in commands.queued {
            self.carry_out(&ctx, command);
            self.observe_all(action);
        }
        let was_asking = !self.dialogs.is_empty();
        self.show_dialog(&ctx);
        self.watch_decks();
        self.run_file_actions(&ctx);
        self.clipboard.deliver(&ctx, &mut self.notices);
        self.last_drawn = ctx.input(|input| input.time);
        self.keep_unsaved_work(Timing::Paced(self.last_drawn));
        self.confirm_closing(&ctx);
        // An old "Saved" must not stand beside "not saved".
        if !self.dialogs.is_empty() && !was_asking {
            self.notices.clear();
        }
        self.notices.tick(&ctx);
        self.settings.fit_scale(&ctx);
        self.name_the_window(&ctx);
        if self.navigation.page != page {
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

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        // The clock moves on only when a frame is about to be drawn. Unlike the window's state,
        // that also tells on Wayland, which never says that a window is hidden.
        if ctx.input(|input| input.time) == self.last_drawn {
            self.work_while_hidden(ctx);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish_writing();
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.watch.clone().frame(|| self.show_frame(ui, frame));
        match self.watch.awaited() {
            // Progress and partial answers wake nobody.
            Some(Priority::OnScreen) => ui.ctx().request_repaint_after_secs(0.04),
            // Queued work that was giving way gets its turn at the end of a frame.
            Some(Priority::NextSlide | Priority::Thumbnail) => {
                ui.ctx().request_repaint_after_secs(1.0)
            }
            Some(Priority::Hidden) | None => {}
        }
    }
}
