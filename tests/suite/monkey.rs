//! Thousands of seeded clicks, keys, undos, loads and saves against the real app.
//! `MONKEY_SEEDS=0..100 cargo test monkey` runs more of them.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use monovariant::internal::document::{self, Document, gallery};
use monovariant::internal::engine::random::Random;

use crate::support::window::Window;

const ACTIONS: usize = 1000;
const SIZE: [f32; 2] = [1024.0, 768.0];
const KEYS: &[Key] = &[
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowRight,
    Key::Space,
    Key::Home,
    Key::End,
    Key::PageDown,
    Key::Plus,
    Key::Minus,
    Key::F,
    Key::Escape,
    Key::Escape,
    Key::Enter,
    Key::Tab,
    Key::Backspace,
    Key::F5,
    Key::O,
    Key::D,
    Key::R,
    Key::B,
    Key::P,
    Key::S,
    Key::L,
    Key::W,
    Key::H,
    Key::U,
    Key::E,
    Key::Z,
    Key::Num3,
];
const CHORDS: &[Key] = &[Key::Z, Key::Z, Key::Z, Key::Y, Key::M, Key::N, Key::A];
const TEXTS: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "12",
    "-3",
    "1.5",
    "99999999999999999999999",
    "4x5",
    "1x1",
    "9000x9000",
    "{1,2",
    "{1,3,4}",
    "N",
    "{}",
    "primes",
    "(1,2), (2,1)N",
    "(0,1)+(0,3)odd",
    "{1,2} also (3,1) misère",
    "{k, 2k+1}",
    "k=0..4",
    "5,5,3",
    "3x500",
    "5 + 3 + 1 + 1",
    "- **a** \\pause \\begin{proof}",
    "sqrt(k)",
    "1/0",
    "x^d",
    r"$\frac{",
    "<&\\%_\"",
    "φ ℕ",
    "x = 3, y = 1\n3o!",
    "",
];
/// These would write files outside the scratch folder, or end the run.
const SHUNNED: &[&str] = &["Quit", "Save", "Export", "Path", "Replace", "Close without", "CSV"];

/// Saving drops the decks that no slide uses, and looks for the others' sources beside the file.
fn as_saved(document: &Document) -> Document {
    let Document::Talk(talk) = document else { return document.clone() };
    let mut talk = talk.excerpt(&talk.slides);
    talk.preamble.decks.iter_mut().for_each(|deck| deck.source = None);
    Document::Talk(talk)
}

struct Monkey {
    window: Window,
    random: Random,
    /// The monkey comes back to one of these now and then.
    documents: Vec<Document>,
    reloads: usize,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *self.random.pick(items).unwrap()
    }

    /// Somewhere on the board, below the menus and left of the panel.
    fn spot(&mut self) -> Pos2 {
        pos2(self.random.below(680) as f32, 130.0 + self.random.below(560) as f32)
    }

    fn press(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        let event = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            Event::PointerMoved(from),
            event(from, true),
            Event::PointerMoved(to),
            event(to, false),
        ] {
            self.window.harness.input_mut().events.push(event);
            if from != to {
                self.window.step();
            }
        }
    }

    fn use_a_control(&mut self) {
        let text = self.pick(TEXTS);
        let usable = |node: &egui_kittest::Node| {
            let node = node.accesskit_node();
            let allowed =
                node.label().is_some_and(|label| !SHUNNED.iter().any(|word| label.contains(word)));
            allowed && !node.is_disabled() && egui::accessibility::is_input(node.role())
        };
        let controls: Vec<_> =
            self.window.harness.root().children_recursive().filter(usable).collect();
        // The later controls are the panel's, which differ most from tab to tab.
        let Some(control) =
            controls.get(self.random.below(controls.len()).max(self.random.below(controls.len())))
        else {
            return;
        };
        match control.accesskit_node().role() {
            Role::TextInput | Role::MultilineTextInput | Role::SpinButton => {
                control.focus();
                self.window.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
                self.window.harness.event(Event::Text(text.to_owned()));
                self.window.harness.key_press(Key::Enter);
            }
            Role::Slider => control.click(),
            _ => control.click_accesskit(),
        }
    }

    fn check_that_it_reloads(&mut self) {
        let Some(document) = self.window.app().document() else { return };
        let path = self.window.folder.path().join("monkey.ron");
        document.save(&path).unwrap();
        let reloaded: Document = document::load(&path)
            .unwrap_or_else(|error| panic!("{error}\n{}", document.text()))
            .document;
        assert!(
            as_saved(&reloaded) == as_saved(&document),
            "it came back different:\n{}",
            document.text()
        );
        self.window.harness.state_mut().open_fresh(reloaded);
        self.reloads += 1;
    }

    fn open_another(&mut self) {
        let document = self.random.pick(&self.documents).unwrap().clone();
        self.window.harness.key_press(Key::Escape);
        self.window.harness.state_mut().open_fresh(document);
    }

    fn act(&mut self) {
        let (here, there, text, key, chord) =
            (self.spot(), self.spot(), self.pick(TEXTS), self.pick(KEYS), self.pick(CHORDS));
        // A prompt for a path would take typed text as a file name.
        if self.window.labels().iter().any(|label| label == "Path") {
            self.window.harness.key_press(Key::Escape);
            return self.window.harness.run_steps(2);
        }
        match self.random.below(100) {
            0..38 => self.use_a_control(),
            38..56 => self.press(here, here, PointerButton::Primary),
            56..62 => self.press(here, there, PointerButton::Primary),
            62..64 => self.press(here, here, PointerButton::Secondary),
            64..66 => self.press(here, here + vec2(90.0, 40.0), PointerButton::Middle),
            66..68 => {
                self.window.harness.event(Event::Zoom(if here.x < there.x { 3.0 } else { 0.3 }))
            }
            68..83 => self.window.harness.key_press(key),
            83..92 => self.window.harness.key_press_modifiers(Modifiers::COMMAND, chord),
            92 => self.window.harness.event(Event::Paste(text.to_owned())),
            93 => self.window.harness.event(Event::Copy),
            94..97 => self.open_another(),
            _ => self.check_that_it_reloads(),
        }
        self.window.step();
        // Short work ends before the next action, so that a seed repeats; long work is interrupted.
        for _ in 0..30 {
            if self.window.app().is_computing() {
                std::thread::sleep(Duration::from_millis(10));
                self.window.step();
            }
        }
        self.window.step();
        assert!(!self.window.shows(": failed"), "background work panicked");
    }
}

/// Nothing may panic, and whatever is saved must reload equal.
fn let_loose(documents: Vec<Document>, usual_seeds: &str) {
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or(usual_seeds.to_owned());
    let (first, last) = seeds.split_once("..").unwrap();
    for seed in first.parse().unwrap()..last.parse().unwrap() {
        println!("seed {seed}");
        let (window, documents) = (Window::start_at(SIZE, None), documents.clone());
        let mut monkey = Monkey { window, random: Random::new(seed), documents, reloads: 0 };
        monkey.open_another();
        (0..ACTIONS).for_each(|_| monkey.act());
        assert!(monkey.reloads > 5, "the monkey was stuck");
    }
}

fn examples(paths_from: &[&str]) -> Vec<Document> {
    let examples = gallery::examples().iter();
    let wanted = examples
        .filter(|it| paths_from.iter().any(|start| it.path.to_string_lossy().starts_with(start)));
    wanted.map(|example| example.document.clone()).collect()
}

#[test]
fn on_every_example() {
    let_loose(examples(&[""]), "0..2");
}

#[test]
fn on_puzzles() {
    let_loose(examples(&["puzzles/"]), "0..1");
}

#[test]
fn on_further_moves_and_any_positions() {
    let_loose(examples(&["wythoff/3", "chomp/01", "zeckendorf/01"]), "0..1");
}

#[test]
fn on_a_deck() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/beamer/talk.pdf");
    let_loose(vec![document::load(path.as_ref()).unwrap().document], "0..1");
}
