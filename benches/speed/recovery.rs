//! What a talk with 50 MB of photographs costs in recovery time and undo memory.

use std::io::Cursor;
use std::time::{Duration, Instant};

use egui::{Event, Modifiers, PointerButton, pos2};
use monovariant::internal::document::{Document, Exhibit, Slide, Talk};
use monovariant::internal::engine::random::Random;
use monovariant::internal::figure::Picture;

use crate::frames::Window;
use crate::measure::{HEAP, measure, report_ratio, verdict};

const PHOTOS: u64 = 5;
const OPENINGS: usize = 18;
/// Undo may hold 128 MiB beside the talk that is open.
const MAX_MEGABYTES: f64 = 135.0;

/// Noise does not compress, so this takes 10 MB.
fn photo(seed: u64) -> Slide {
    let mut random = Random::new(seed);
    let noise = |_, _| image::Rgb([(); 3].map(|()| random.below(256) as u8));
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::from_fn(1826, 1826, noise)
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    let picture = Picture::import(png.into_inner()).unwrap();
    Slide { show: Some(Exhibit::Picture(picture)), ..Slide::default() }
}

/// Types a letter in the talk's title, and waits until that would survive a crash.
fn keystroke(window: &mut Window) -> Duration {
    // Recovery rests for a second of the window's clock after each write.
    (0..70).for_each(|_| _ = window.frame(Vec::new()));
    let (before, start) = (window.app.document(), Instant::now());
    window.frame(vec![Event::Text("a".to_owned())]);
    while window.app.is_busy() {
        std::thread::sleep(Duration::from_millis(5));
        window.frame(Vec::new());
    }
    assert!(window.app.document() != before, "the title does not have the keyboard");
    start.elapsed()
}

pub fn run() {
    let slides = std::iter::once(Slide::default()).chain((0..PHOTOS).map(photo)).collect();
    let talk = Document::Talk(Talk { slides, ..Talk::default() });
    let mut window = Window::new();
    let path = window.home.path().join("photos.ron");
    let saving = measure(|| talk.save(&path).unwrap()).time;
    window.app.open_file(path.clone());
    window.settle();

    let (pos, button) = (pos2(1800.0, 70.0), PointerButton::Primary);
    window.frame(vec![Event::PointerMoved(pos)]);
    for pressed in [true, false] {
        window.frame(vec![Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        }]);
    }
    report_ratio("first keystroke kept, against a save", keystroke(&mut window), saving, 1.0);
    let later = (0..3).map(|_| keystroke(&mut window)).min().unwrap();
    report_ratio("a later keystroke kept, against a save", later, saving, 10.0);

    let mut window = Window::new();
    let mut heaps = (0..OPENINGS).map(|_| {
        window.app.open_file(path.clone());
        window.settle();
        HEAP.current_usage()
    });
    let (first, last) = (heaps.next().unwrap(), heaps.last().unwrap());
    let megabytes = last.saturating_sub(first) as f64 / 1e6;
    println!(
        "  opened {OPENINGS} times: {megabytes:.0} MB more than once (limit {MAX_MEGABYTES} MB, {})",
        verdict(megabytes <= MAX_MEGABYTES)
    );
}
