//! Areas, the gauge and the target's square.

use itertools::{Itertools, iproduct};
use monovariant::internal::figure::{Colour, Figure, Palette, Rect, Shape};
use monovariant::internal::games::soldiers::board::{FRESH, GHOST, SOLDIER};
use monovariant::internal::games::soldiers::proof::square::tile;

use super::{document, explorer, figure, on_screen, shapes, window_on};
use crate::registry::texts;

const X: f64 = 0.618_033_988_749_894_9;

fn two_jumps(more: &str) -> String {
    format!(
        "game: Soldiers(Play(target: (0, 2), {more} army: [(0, 0), (0, -1), (1, 0), (1, -1), (3, 0)], jumps: [((0, -1), (0, 1)), ((1, -1), (1, 1)), ((1, 1), (-1, 1))]))"
    )
}

/// Adds up the discs of weight and of waste on the board, in units of the target's disc.
fn areas(figure: Figure) -> (f64, f64) {
    let shapes = shapes(figure);
    let circles = shapes.iter().filter_map(|shape| match shape {
        Shape::Circle { radius, paint, .. } => Some((radius * radius, paint)),
        _ => None,
    });
    let circles = circles.collect_vec();
    let target = circles[0].0;
    let filled = |colours: &[Colour]| {
        let matches =
            circles.iter().filter(|(_, paint)| colours.iter().any(|&it| paint.fill == Some(it)));
        matches.map(|(area, _)| area / target).sum()
    };
    (filled(&[SOLDIER, FRESH]), filled(&[Colour::PAPER]))
}

#[test]
fn discs_keep_their_joint_area_all_through_a_jump_and_shed_exactly_the_waste() {
    let explorer = explorer(&(two_jumps("weights: Areas,") + ", hide: [Furniture]"));
    let army: f64 = [2, 3, 3, 4, 5].map(|distance| X.powi(distance)).iter().sum();
    for (step, tenths) in iproduct!(1..=3, 0..=10) {
        let (weight, waste) = areas(figure(&explorer, step, f64::from(tenths) / 10.0));
        assert!(
            (weight + waste - army).abs() < 1e-9,
            "jump {step} at {tenths}: {weight} + {waste}"
        );
        assert!(step == 3 || waste == 0.0);
    }
    // The last jump goes across, and loses the soldier next to the target.
    assert!((areas(figure(&explorer, 3, 1.0)).1 - X).abs() < 1e-9);
}

/// Returns the gauge's empty bar, and its other rectangles with their fills.
fn gauge(figure: Figure) -> (Rect, Vec<(Rect, Colour)>) {
    let left = figure.width - 150.0;
    let rects = shapes(figure).into_iter().filter_map(|shape| match shape {
        Shape::Rect { rect, paint, .. } if rect.x0 > left => Some((rect, paint.fill?)),
        _ => None,
    });
    let mut rects = rects.collect_vec();
    (rects.remove(0).0, rects)
}

#[test]
fn the_gauge_stacks_the_published_weight_of_each_full_army() {
    // These are from Bell, Hirschberg and Guerrero-García, and from Eriksson and Lindström.
    let armies = [
        ("target: (0, 4)", 4, 1.618034),
        ("variant: Diagonal, target: (0, 8)", 8, 1.308057),
        ("variant: Hexagonal, target: (0, 7)", 7, 1.159054),
        ("dimensions: 3, target: (0, 0, 8)", 8, 1.0),
    ];
    for (fields, level, weight) in armies {
        let explorer = explorer(&format!("game: Soldiers(Play({fields}, weights: Areas))"));
        let (bar, rects) = gauge(figure(&explorer, 0, 1.0));
        let heaviest = rects.iter().find(|(_, fill)| *fill == SOLDIER).unwrap().0;
        assert!(
            (bar.height() / heaviest.height() - weight / X.powi(level)).abs() < 1e-4,
            "{fields}"
        );
    }
}

#[test]
fn the_gauge_keeps_the_waste_and_lights_the_soldier_under_the_pointer() {
    let mut window = window_on(document(&(two_jumps("weights: Powers,") + ", step: 3")));
    let army: f64 = [2, 3, 3, 4, 5].map(|distance| X.powi(distance)).iter().sum();
    let share = |window: &_, colour| {
        let (bar, rects) = gauge(on_screen(window));
        rects
            .iter()
            .find(|(_, fill)| *fill == colour)
            .map(|(rect, _)| army * rect.height() / bar.height())
    };
    assert!((share(&window, Colour::PAPER).unwrap() - X).abs() < 1e-9);
    assert_eq!(share(&window, Colour::series(4)), None);
    window.hover_board((3.0, 0.0));
    assert!((share(&window, Colour::series(4)).unwrap() - X.powi(5)).abs() < 1e-9);
    assert!(texts(&on_screen(&window)).contains(&"this one: $x^{5}$".to_owned()));
}

#[test]
fn fibonacci_labels_add_up_in_a_jump_toward_the_target() {
    let explorer = explorer(&two_jumps("weights: Fibonacci,"));
    // The furthest soldier is 5 steps away, so the numbers run 1, 2, 3, 5, 8, 13.
    let words = texts(&figure(&explorer, 1, 1.0));
    for expected in ["3 + 5 = 8", "13 is needed", "Total weight 14"] {
        assert!(words.contains(&expected.to_owned()), "{expected}: {words:?}");
    }
}

#[test]
fn a_finished_game_keeps_the_ghost_of_its_army() {
    let explorer = explorer(
        "game: Soldiers(Play(target: (0, 2), army: [(0, 0), (1, 0), (2, 0), (0, -1)], jumps: [((0, -1), (0, 1)), ((2, 0), (0, 0)), ((0, 0), (0, 2))])), hide: [Furniture]",
    );
    let is_ghost = |shape: &&Shape| matches!(shape, Shape::Circle { paint, .. } if *paint == GHOST);
    let ghosts =
        [2, 3].map(|step| shapes(figure(&explorer, step, 1.0)).iter().filter(is_ghost).count());
    assert_eq!(ghosts, [0, 4]);
    assert_ne!(Palette::Print.rgba(GHOST.fill.unwrap()), Palette::Print.rgba(Colour::SURFACE));
}

#[test]
fn the_tiles_have_the_soldiers_weights_and_fill_the_square_without_overlapping() {
    for (level, height) in [(4, 1.0 / X), (5, 1.0), (6, X)] {
        let tiles =
            iproduct!(-45..=45, 0..45).map(|(column, row)| (column, row, tile(level, column, row)));
        let (mut area, mut all) = (0.0, tile(level, 0, 0));
        for (column, row, own) in tiles {
            assert!((own.area() - X.powi((level + row) as i32 + i32::abs(column))).abs() < 1e-12);
            assert!((own.x1 - tile(level, column + 1, row).x0).abs() < 1e-12);
            assert!((own.y1 - tile(level, column, row + 1).y0).abs() < 1e-12);
            (area, all) = (area + own.area(), all.union(own));
        }
        for (found, expected) in [(area, height), (all.width(), 1.0), (all.height(), height)] {
            assert!((found - expected).abs() < 1e-6, "level {level}: {found}");
        }
    }
}

#[test]
fn the_proof_finds_its_base_first_and_old_files_keep_their_stages() {
    let labels = |order: &str| {
        let explorer = explorer(&format!("game: Soldiers(Proof({order}))"));
        let activity = explorer.activity();
        let label = |step| activity.readout(step, explorer.switches).unwrap().label;
        (0..=activity.steps()).map(label).collect_vec()
    };
    let (jump, army) = ("Change in the sum", "The whole army");
    let released = [
        "Target level",
        "A soldier on the target",
        "The front row",
        army,
        army,
        jump,
        jump,
        jump,
        army,
    ];
    assert_eq!(labels(""), released);
    assert_eq!(labels("order: JumpFirst")[2..6], ["The base $x$", jump, jump, "The front row"]);

    for (level, words) in [(5, "just fills"), (4, "overflows"), (6, "does not fill")] {
        let explorer =
            explorer(&format!("game: Soldiers(Proof(level: {level}, order: JumpFirst))"));
        assert!(texts(&figure(&explorer, 12, 1.0)).iter().any(|text| text.contains(words)));
    }
}
