//! Drives the real app with no display. Widgets are found by their accessible names, and every
//! action waits until the app is at rest.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, ViewportId};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use monovariant::internal::app::{App, Home};
use monovariant::internal::document::{self, Document, Talk};
use monovariant::internal::figure::Point;
use monovariant::internal::games::{Explorer, Setup};
use monovariant::internal::talk::Cue;
use tempfile::TempDir;

use crate::registry::texts;

/// A file in `saves/`, such as "zombies/01-diagonal.ron".
pub fn shipped(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(name)
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub struct Window {
    pub harness: Harness<'static, App>,
    /// Scratch space, which also holds the settings.
    pub folder: TempDir,
    /// The text last put on the clipboard.
    pub clipboard: String,
}

impl Window {
    /// On the start page, and tall enough that a side panel need not scroll.
    pub fn start() -> Self {
        Self::start_at([1366.0, 1400.0], None)
    }

    pub fn start_at(size: [f32; 2], home: Option<&Path>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::within(home.unwrap_or(folder.path()));
        let builder = Harness::builder().with_size(size).with_step_dt(0.25);
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, home));
        Self { harness, folder, clipboard: String::new() }
    }

    /// On a copy of a file in `saves/`, so that Save cannot touch the original.
    pub fn on(name: &str) -> Self {
        let mut window = Self::start();
        let copy = window.folder.path().join(shipped(name).file_name().unwrap());
        std::fs::copy(shipped(name), &copy).unwrap();
        window.open(&copy);
        assert!(window.app().document().is_some(), "{name} did not open: {:?}", window.labels());
        window
    }

    /// On the document that `text` describes, which has no file.
    pub fn holding(text: &str) -> Self {
        let mut window = Self::start();
        window.harness.state_mut().open_fresh(Document::parse(text).unwrap());
        window.settle();
        window
    }

    pub fn open(&mut self, path: &Path) {
        self.harness.state_mut().open_file(path.to_owned());
        self.settle();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    /// Runs frames until no computation, animation or computer player has anything left to do.
    pub fn settle(&mut self) {
        let (deadline, mut quiet) = (Instant::now() + Duration::from_secs(300), 0);
        // A dialog spends its first frame measuring itself.
        while quiet < 3 {
            self.step();
            let working = self.app().is_busy();
            let moving = self.app().explorer().is_some_and(Explorer::is_in_motion);
            quiet = if working || moving { 0 } else { quiet + 1 };
            assert!(Instant::now() < deadline, "the app never came to rest");
            if working {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }

    /// Runs frames until something that the app does not wait for has happened.
    pub fn until(&mut self, happened: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !happened(self) {
            assert!(Instant::now() < deadline, "still waiting: {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
    }

    /// The files are dropped together in the next frame.
    pub fn drop_files(&mut self, paths: Vec<PathBuf>) {
        let dropped = paths.into_iter().map(|path| Arc::new(Dropped(path)) as _);
        self.harness.input_mut().dropped_files.extend(dropped);
    }

    /// One frame.
    pub fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn explorer(&self) -> &Explorer {
        self.app().explorer().expect("no explorer is on the page")
    }

    pub fn setup(&self) -> Setup {
        self.explorer().scenario().game
    }

    pub fn talk(&self) -> Talk {
        match self.app().document() {
            Some(Document::Talk(talk)) => talk,
            _ => panic!("no talk is on the page: {:?}", self.labels()),
        }
    }

    pub fn titles(&self) -> Vec<String> {
        self.talk().slides.into_iter().map(|slide| slide.title).collect()
    }

    /// The running talk's slide and press, from 0.
    pub fn cue(&self) -> (usize, usize) {
        let Cue { slide, press } = self.app().running_talk().unwrap().cue();
        (slide, press)
    }

    /// The texts that the room sees.
    pub fn on_slide(&self) -> Vec<String> {
        texts(&self.app().running_talk().unwrap().live_slide().still(""))
    }

    /// The large number.
    pub fn readout(&self) -> String {
        self.explorer().readout().expect("there is no readout").value
    }

    /// The sentence under the board.
    pub fn verdict(&self) -> String {
        self.explorer().verdict().map(|verdict| verdict.text).unwrap_or_default()
    }

    /// The names and texts of all widgets.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .flat_map(|node| [node.accesskit_node().label(), node.accesskit_node().value()])
            .flatten()
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    /// The last control of this name, which is the one on top if a dialog is open.
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let mut named = self
            .harness
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != Role::Label);
        named
            .next_back()
            .unwrap_or_else(|| panic!("no control is named {name:?} among {:?}", self.labels()))
    }

    pub fn click(&mut self, name: &str) {
        self.control(name).click_accesskit();
        self.settle();
    }

    /// Picks from a drop-down.
    pub fn choose(&mut self, menu: &str, option: &str) {
        self.click(menu);
        self.control(option).click();
        self.settle();
    }

    /// Replaces a field's text, leaving the keyboard there.
    pub fn type_in(&mut self, name: &str, text: &str) {
        self.control(name).focus();
        self.settle();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.step();
        if text.is_empty() {
            self.harness.key_press(Key::Backspace);
        }
        self.send(Event::Text(text.to_owned()));
    }

    /// Replaces a field's text and presses Enter.
    pub fn enter(&mut self, name: &str, text: &str) {
        self.type_in(name, text);
        self.key(Key::Enter);
    }

    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn undo(&mut self) {
        self.chord(Modifiers::COMMAND, Key::Z);
    }

    pub fn redo(&mut self) {
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    }

    /// Where a point of the figure's page is on the screen.
    pub fn page_to_screen(&self, page: Point) -> Pos2 {
        let board = self.harness.get_by_role_and_label(Role::Canvas, "Board").rect();
        let scale = board.width() / self.explorer().shown_frame().unwrap().page.width() as f32;
        board.min + egui::vec2(page.x as f32, page.y as f32) * scale
    }

    /// Where a point in board units is on the screen.
    pub fn to_screen(&self, board: (f64, f64)) -> Pos2 {
        self.page_to_screen(self.explorer().shown_frame().unwrap().lens().at(board))
    }

    pub fn hover_board(&mut self, board: (f64, f64)) {
        self.send(Event::PointerMoved(self.to_screen(board)));
    }

    pub fn click_board(&mut self, board: (f64, f64)) {
        self.click_at(self.to_screen(board));
    }

    pub fn click_at(&mut self, screen: Pos2) {
        self.drag(screen, screen);
    }

    pub fn drag_board(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.drag(self.to_screen(from), self.to_screen(to));
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(from));
        self.harness.event(button(from, true));
        if from != to {
            self.harness.event(Event::PointerMoved(from.lerp(to, 0.5)));
            self.harness.event(Event::PointerMoved(to));
        }
        self.send(button(to, false));
    }

    /// Saves through the window's own dialog, under a new name in the scratch folder.
    pub fn save_as(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.enter("Path", path.to_str().unwrap());
        path
    }

    /// Saves, opens the file in a new window, and checks that all of it came back.
    pub fn save_and_reopen(&mut self) -> Self {
        let path = self.save_as(&format!("saved-{}.ron", self.harness.ctx.cumulative_frame_nr()));
        let saved: Document = document::load(&path).unwrap().document;
        assert!(
            self.app().document().as_ref() == Some(&saved),
            "the file differs from the window:\n{}",
            saved.text()
        );
        let mut reopened = Self::start();
        reopened.open(&path);
        assert!(reopened.app().document() == Some(saved), "the file did not come back as saved");
        reopened
    }

    /// Asks to close, as the window's own button does. Returns whether the app then closed.
    pub fn close(&mut self) -> bool {
        self.harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(egui::ViewportEvent::Close);
        self.settle();
        self.has_closed()
    }

    pub fn has_closed(&self) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&egui::ViewportCommand::Close)
    }
}
