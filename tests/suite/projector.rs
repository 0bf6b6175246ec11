//! Small screens, second monitors, remotes, and things that might cover each other.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Rect, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use itertools::Itertools;
use monovariant::internal::app::{Monitors, Screen, Screens};
use monovariant::internal::document::Document;
use monovariant::internal::figure::{Figure, Shape};

use crate::support::window::Window;

const SIZES: [[f32; 2]; 4] = [[800.0, 520.0], [1024.0, 768.0], [1366.0, 768.0], [1920.0, 1080.0]];
const REFUSAL: &str = "passes over an empty cell";

fn soldiers(size: [f32; 2]) -> Window {
    let game = "Soldiers(Play(target: (0, 2), army: [(0, 0), (1, 0), (2, 0), (0, -1)]))";
    let title = "A title that is long enough to run across the whole of a slide, and further";
    let scenario = format!(r#"Scenario(version: 1, title: "{title}", game: {game})"#);
    let mut window = Window::start_at(size, None);
    window.harness.state_mut().open_fresh(Document::parse(&scenario).unwrap());
    window.settle();
    window
}

fn jump_over_nothing(window: &mut Window) {
    window.drag_board((1.0, 0.0), (1.0, -2.0));
    assert!(window.shows(REFUSAL), "{:?}", window.labels());
}

fn board(window: &Window) -> Rect {
    window.harness.get_by_role_and_label(Role::Canvas, "Board").rect()
}

#[test]
fn the_notes_reach_the_projector_only_by_swapping() {
    let sequences =
        (0..9).flat_map(|length| vec![['P', 'S']; length].into_iter().multi_cartesian_product());
    for (keys, facing) in sequences.cartesian_product([Screen::Presenter, Screen::Audience]) {
        let mut screens = Screens::new(Some(Monitors { main: facing, other: 1 }));
        let (mut both_open, mut swapped) = (true, false);
        for &key in &keys {
            if key == 'P' {
                screens.toggle_second_window();
                both_open ^= true;
            } else {
                screens.swap();
                swapped ^= both_open;
            }
        }
        assert_eq!(screens.second().is_some(), both_open);
        if both_open {
            assert_eq!(screens.main() != facing, swapped, "{keys:?}");
            assert_ne!(screens.second(), Some(screens.main()));
        } else if keys.last() == Some(&'P') {
            assert_eq!(screens.main(), Screen::Audience, "{keys:?}");
        }
    }
}

#[test]
fn a_remote_blanks_the_screen_under_any_layout() {
    // These are French, Dvorak twice, and a key that only types a colon.
    for (key, physical, blanks) in [
        (Key::Colon, Key::Period, true),
        (Key::V, Key::Period, true),
        (Key::X, Key::B, true),
        (Key::Colon, Key::Semicolon, false),
    ] {
        let mut window = Window::on("chomp/05-mirror.ron");
        window.key(Key::F5);
        let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
        window.send(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
        assert_eq!(!window.shows("The mirror strategy"), blanks, "{key:?} on {physical:?}");
    }
}

#[test]
fn a_message_covers_nothing_and_leaves_the_board_where_it_is() {
    for size in SIZES {
        let mut window = soldiers(size);
        let before = board(&window);
        jump_over_nothing(&mut window);
        let message = window.harness.get_by_label_contains(REFUSAL).rect();
        assert!(Rect::from_min_size(pos2(0.0, 0.0), size.into()).contains_rect(message));
        let kinds = [Role::Button, Role::Canvas, Role::Label, Role::Slider];
        let nodes = window.harness.root().children_recursive();
        let under = nodes.filter(|node| {
            kinds.contains(&node.accesskit_node().role()) && node.rect().intersects(message)
        });
        assert_eq!(under.count(), 1, "only the message itself is there at {size:?}");
        assert!(window.shows(&monovariant::internal::ui::text::spoken(&window.verdict())));
        // In the narrowest window the message needs more lines than the row has.
        assert!(board(&window) == before || size == SIZES[0], "{size:?}");
    }
}

#[test]
fn a_message_on_a_slide_shares_the_line_of_the_title() {
    let mut window = soldiers([1366.0, 768.0]);
    window.key(Key::F5);
    let before = board(&window);
    jump_over_nothing(&mut window);
    assert_eq!(board(&window), before);

    let live_slide = window.app().running_talk().unwrap().live_slide();
    let remark = "Words that go on for some time. ".repeat(5);
    let Figure { shapes, .. } = live_slide.live("", Some(&remark));
    let texts =
        shapes.iter().filter_map(|it| if let Shape::Text(it) = it { Some(it) } else { None });
    let (remarks, others): (Vec<_>, Vec<_>) = texts.partition(|text| text.text == remark);
    let taken = remarks[0].bounds();
    assert!(others.iter().all(|text| text.bounds().intersect(taken).area() == 0.0));
    assert!(taken.y1 < live_slide.board_places()[0].on_page.translation.y);
}

#[test]
fn the_presenting_buttons_lie_outside_the_slide() {
    for size in SIZES {
        let mut window = soldiers(size);
        window.key(Key::F5);
        let before = board(&window);
        for x in [10.0, 11.0, 12.0, 13.0] {
            window.harness.event(Event::PointerMoved(pos2(x, size[1] - 20.0)));
        }
        window.settle();
        assert_eq!(board(&window), before, "moving the mouse must not move the board");
        if !window.shows("Overview") {
            window.click("Buttons");
        }
        let place = window.app().running_talk().unwrap().live_slide().board_places()[0];
        let foot = place.on_page.inverse()
            * monovariant::internal::document::Aspect::Wide.page().to_point();
        let (foot, stop) = (window.page_to_screen(foot).y, window.control("Stop").rect());
        assert!(foot <= stop.top() && stop.bottom() <= size[1] && stop.right() <= size[0]);
        window.click("Stop");
        assert!(window.app().running_talk().is_none());
    }
}

#[test]
fn the_controls_shrink_to_fit_a_screen_that_the_system_has_enlarged() {
    // These are 1920 × 1080 and 1366 × 768 pixels, less a title bar and a task bar.
    for (size, scale) in [([960.0, 470.0], 2.0), ([910.0, 440.0], 1.5), ([683.0, 320.0], 2.0)] {
        let mut window = soldiers([1366.0, 768.0]);
        let ctx = window.harness.ctx.clone();
        for _ in 0..4 {
            // A real window keeps its pixels when the controls are scaled.
            let points = egui::Vec2::from(size) / ctx.zoom_factor();
            window.harness.set_pixels_per_point(scale).set_size(points);
            window.step();
        }
        let room = ctx.content_rect();
        assert!(room.width() >= 799.0 && room.height() >= 519.0, "{room:?}");
        assert!(ctx.pixels_per_point() >= 1.0);
    }
}
