//! Layout and tessellation of the real app at 1920×1080, with no display, against a frame of 8 ms.

use std::fmt::Write;
use std::time::{Duration, Instant};

use eframe::App as _;
use egui::{Event, Key, Modifiers, PointerButton, RawInput, pos2, vec2};
use monovariant::internal::app::{App, Home};
use monovariant::internal::document::{Document, gallery};
use monovariant::internal::explorer::tab_set::TabSet;
use monovariant::internal::games::Game;

use crate::measure::{HEAP, verdict};

const BUDGET: Duration = Duration::from_millis(8);
const FRAMES: usize = 300;
pub const REFRESH: Duration = Duration::from_micros(16_667);

pub struct Window {
    ctx: egui::Context,
    pub app: App,
    frames: u32,
    pub home: tempfile::TempDir,
}

impl Window {
    pub fn new() -> Self {
        let (ctx, home) = (egui::Context::default(), tempfile::tempdir().unwrap());
        Self { app: App::new(&ctx, Home::within(home.path())), ctx, frames: 0, home }
    }

    fn open(&mut self, game: &str) {
        self.app
            .open_fresh(Document::parse(&format!("Scenario(version: 1, game: {game})")).unwrap());
    }

    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.frames += 1;
        let input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(pos2(0.0, 0.0), vec2(1920.0, 1080.0))),
            max_texture_side: Some(8192),
            time: Some((REFRESH * self.frames).as_secs_f64()),
            events,
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.drop_without_applying_deltas();
        start.elapsed()
    }

    pub fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 20 {
            self.frame(Vec::new());
            quiet = if self.app.is_busy() { 0 } else { quiet + 1 };
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Paced like a display, so that background work gets the share of the processor that it would.
    fn report(&mut self, case: &str, mut input: impl FnMut(&mut Self, usize) -> Vec<Event>) {
        let mut times: Vec<Duration> = (0..FRAMES)
            .map(|index| {
                let events = input(self, index);
                let time = self.frame(events);
                std::thread::sleep(REFRESH.saturating_sub(time));
                time
            })
            .collect();
        times.sort();
        let (median, worst) = (times[FRAMES / 2], times[FRAMES * 99 / 100 - 1]);
        let share = worst.as_secs_f64() / BUDGET.as_secs_f64();
        println!(
            "  {case}: median {median:.2?}, 99th percentile {worst:.2?}, {share:.2} of the budget ({})",
            verdict(worst <= BUDGET)
        );
    }
}

pub fn key(key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
        .into()
}

/// Drags in circles, zooming in as it goes, so that every scale is met.
fn pan(_: &mut Window, index: usize) -> Vec<Event> {
    let pos = pos2(800.0, 560.0) + 200.0 * egui::Vec2::angled(index as f32 / 12.0);
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Middle,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let held = [(0, button(true)), (FRAMES - 1, button(false))]
        .into_iter()
        .filter(|(when, _)| *when == index);
    [Event::PointerMoved(pos), Event::Zoom(1.022)]
        .into_iter()
        .chain(held.map(|(_, event)| event))
        .collect()
}

/// The front row of the infinite army jumps forward, a column at a time.
fn long_history(target: usize) -> String {
    let jumps = (-1000..1000).fold(String::new(), |mut jumps, x| {
        write!(jumps, "(({x}, -1), ({x}, 1)),").unwrap();
        jumps
    });
    format!("Soldiers(Play(target: (0, {target}), weights: Powers, jumps: [{jumps}])), step: 1000")
}

/// A new thread has a store of its own, so that no part measures what another left behind.
pub fn run() {
    for part in [start_page, boards, animations, overview, long_use] {
        std::thread::spawn(part).join().unwrap();
    }
}

fn boards() {
    let cases: [(&str, &dyn Fn(usize) -> String); 3] = [
        ("8192² grid", &|round| {
            format!(r#"Wythoff(Grid(rules: "N - {{{}}}", size: "8192"))"#, round + 1)
        }),
        ("8192² zombies", &|round| {
            format!(
                r#"Zombies(Spread(size: "8192", start: Random(density: 0.04, seed: {round}), colouring: Time)), step: 500"#
            )
        }),
        ("2,000 jumps", &|round| long_history(3 + round % 2)),
    ];
    for (name, game) in cases {
        let mut window = Window::new();
        window.open(&game(0));
        window.settle();
        window.report(&format!("{name}, idle"), |_, _| Vec::new());
        window.report(&format!("{name}, panning and zooming"), pan);
        window.frame(key(Key::F));
        window.report(&format!("{name}, stepping"), |_, index| {
            if index % 4 == 0 { key(Key::ArrowLeft) } else { Vec::new() }
        });
        window.report(&format!("{name}, computing"), |window, index| {
            if index % 20 == 0 {
                window.open(&game(index / 20 + 1));
            }
            Vec::new()
        });
    }
}

/// The pictures on the first screen should be there within a blink.
fn start_page() {
    const BLINK: Duration = Duration::from_millis(200);
    let (mut window, begun) = (Window::new(), Instant::now());
    let first = window.frame(Vec::new());
    while window.app.is_drawing() {
        std::thread::sleep(REFRESH.saturating_sub(window.frame(Vec::new())));
    }
    let wait = begun.elapsed() - first;
    println!(
        "  start page: first frame {first:.2?}, its pictures {wait:.2?} later, {:.2} of a blink ({})",
        wait.div_duration_f64(BLINK),
        verdict(wait <= BLINK)
    );
    window.report("start page, idle", |_, _| Vec::new());
}

/// Each board goes back and forth between two steps, so that every frame is part of a move.
fn animations() {
    let games = [
        (
            "an infinite army's discs",
            "Soldiers(Play(target: (0, 3), weights: Powers, jumps: [((0, -1), (0, 1))]))",
        ),
        ("the army into the square", "Soldiers(Proof(order: JumpFirst)), step: 11"),
        (
            "the edges of 40×70 zombies",
            r#"Zombies(Spread(size: "40x70", start: Random(density: 0.2, seed: 1))), step: 1"#,
        ),
        (
            "a 30×50 bar of chocolate",
            r#"Chomp(Play(size: "30x50", moves: [(9, 9)], players: (seats: [Person, Person]))), step: 0"#,
        ),
    ];
    for (name, game) in games {
        let mut window = Window::new();
        window.open(game);
        window.settle();
        window.report(name, |_, index| match index % 24 {
            0 => key(Key::ArrowRight),
            12 => key(Key::ArrowLeft),
            _ => Vec::new(),
        });
    }
}

/// The overview of a talk with 100 of the largest grids, browsed to its end and then closed.
fn overview() {
    const MAX_THREADS: usize = 24;
    const MAX_BYTES: usize = 1_500_000_000;
    let slide = |take| {
        format!(r#"(show: Board(game: Wythoff(Grid(rules: "N - {{{take}}}", size: "8192"))))"#)
    };
    let slides: Vec<String> = (1..=100).map(slide).collect();
    let talk = format!(r#"Talk(version: 1, title: "", slides: [{}])"#, slides.join(","));
    let mut window = Window::new();
    HEAP.reset_peak_usage();
    window.app.open_fresh(Document::parse(&talk).unwrap());
    window.frame(key(Key::F5));
    window.frame(key(Key::O));
    let mut threads = 0;
    for round in 1..=3 {
        window.report(&format!("overview of 100 grids, part {round}"), |_, index| {
            // Only Linux lists a process's threads here, and elsewhere the count reads 0.
            threads = threads.max(std::fs::read_dir("/proc/self/task").map_or(0, Iterator::count));
            if index % 50 == 49 { key(Key::ArrowDown) } else { Vec::new() }
        });
    }
    let peak = HEAP.peak_usage();
    println!(
        "  that overview: at most {threads} threads and {} MB ({})",
        peak / 1_000_000,
        verdict(threads < MAX_THREADS && peak < MAX_BYTES)
    );
}

/// Once the undo stacks are full, the heap should stay level.
fn long_use() {
    const LOADS: usize = 3000;
    let (mut window, before) = (Window::new(), HEAP.current_usage());
    let of_tab = |example: &&gallery::Example| match &example.document {
        Document::Scenario(scenario) => matches!(
            Game::kind(&scenario.game)[..],
            ["Wythoff", "Grid"] | ["Soldiers", "Play"] | ["Zombies", "Spread"]
        ),
        Document::Talk(_) => false,
    };
    let heaps = [(); 4].map(|()| {
        for example in gallery::examples().iter().filter(of_tab).cycle().take(LOADS) {
            window.app.open_fresh(example.document.clone());
            window.frame([key(Key::ArrowRight), key(Key::Plus)].concat());
        }
        window.settle();
        HEAP.current_usage().saturating_sub(before) as f64 / 1e6
    });
    println!(
        "  heap after each {LOADS} loads, steps and zooms: {heaps:.1?} MB, the last {:.2}× the one before",
        heaps[3] / heaps[2]
    );
}
