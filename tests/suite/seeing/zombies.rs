//! The fence, the faces and the colours.

use itertools::Itertools;
use monovariant::internal::engine::zombies::rules::Side;
use monovariant::internal::figure::{Colour, Figure, Palette, Shape};
use monovariant::internal::games::zombies::drawing::{
    FIRST_ZOMBIE, INFECTED, NEWEST, colour_of_time,
};
use monovariant::internal::games::zombies::fence::{Fate, fates};

use super::{explorer, figure, shapes};
use crate::registry::texts;

#[test]
fn every_edge_of_a_falling_cell_is_accounted_for_once() {
    // Behind each side is an old zombie, a healthy cell, or a cell that falls in the same step.
    for kinds in (0..4).map(|_| 0..3).multi_cartesian_product() {
        let sides = |kind| {
            Side::ALL
                .into_iter()
                .zip(&kinds)
                .filter(|it| *it.1 == kind)
                .map(|it| it.0)
                .collect_vec()
        };
        let (covered, exposed) = (sides(0), sides(1));
        let (mut left, mut reached) = (Vec::new(), Vec::new());
        for fate in fates(covered.clone(), &exposed) {
            match fate {
                Fate::Moves { from, to } => _ = (left.push(from), reached.push(to)),
                Fate::Cancels { from, .. } => left.push(from),
                Fate::Appears(side) => {
                    assert!(covered.len() < 2, "{kinds:?}");
                    reached.push(side);
                }
            }
        }
        left.sort_by_key(|&side| side as u8);
        assert_eq!((left, reached), (covered, exposed));
    }
}

/// Measures the edges on the move.
fn moving_length(figure: Figure) -> f64 {
    let length = |shape| match shape {
        Shape::Line { points, stroke } if stroke.colour == Colour::HIGHLIGHT => {
            points[0].distance(points[1])
        }
        _ => 0.0,
    };
    shapes(figure).into_iter().map(length).sum()
}

#[test]
fn edges_keep_their_length_as_they_swing_and_those_that_cancel_vanish() {
    for (case, covered, change) in
        [("Corner", 2.0, 0.0), ("Opposite", 2.0, 0.0), ("Three", 3.0, -2.0), ("Four", 4.0, -4.0)]
    {
        let explorer = explorer(&format!("game: Zombies(Cases(case: {case}))"));
        let edge = moving_length(figure(&explorer, 1, 0.0)) / covered;
        for (phase, edges) in [(0.4, covered), (0.6, covered), (1.0 - 1e-9, covered + change)] {
            assert!(
                (moving_length(figure(&explorer, 1, phase)) / edge - edges).abs() < 1e-6,
                "{case} at {phase}"
            );
        }
        let readout = explorer.activity().readout(1, explorer.switches).unwrap();
        assert_eq!(readout.value, (4.0 * covered + change).to_string());
    }
}

#[test]
fn each_cell_about_to_fall_has_an_arrow_from_each_neighbour_that_infects_it() {
    let arrows = |hide: &str| {
        let explorer = explorer(&format!(
            r#"game: Zombies(Spread(size: "5x5", start: Diagonal)), hide: [{hide}]"#
        ));
        shapes(figure(&explorer, 0, 1.0))
            .iter()
            .filter(|shape| matches!(shape, Shape::Polygon { .. }))
            .count()
    };
    // The diagonal's 5 become 13, and each of the 8 has two neighbours on it.
    assert_eq!((arrows(""), arrows("Marks")), (16, 0));
}

#[test]
fn the_perimeter_is_laid_out_an_edge_at_a_time_against_the_full_boards() {
    let explorer = explorer(
        r#"game: Zombies(Spread(size: "6x6", infected: [(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)])), hide: [Furniture]"#,
    );
    let edges = |colour| {
        let is_edge = |shape: &&Shape| matches!(shape, Shape::Rect { radius: 0.1.., paint, .. } if paint.fill == Some(colour));
        shapes(figure(&explorer, 2, 1.0)).iter().filter(is_edge).count()
    };
    assert_eq!((edges(Colour::ACCENT), edges(Colour::MUTED)), (20, 24));
    assert!(texts(&figure(&explorer, 2, 1.0)).contains(&"24".to_owned()));
}

#[test]
fn later_zombies_are_brighter_in_every_palette_and_all_have_faces() {
    for palette in [Palette::Print, Palette::Light, Palette::Dark] {
        let luma = |colour| {
            let [red, green, blue, _] = palette.rgba(colour).map(f64::from);
            0.299 * red + 0.587 * green + 0.114 * blue
        };
        assert!([FIRST_ZOMBIE, INFECTED, NEWEST].map(luma).is_sorted());
        assert!((1..=9).map(|step| luma(colour_of_time(step, 9))).is_sorted());
    }
    for colouring in ["Plain", "Time"] {
        let explorer = explorer(&format!(
            r#"game: Zombies(Spread(size: "5x5", start: Diagonal, colouring: {colouring}))"#
        ));
        let eyes = shapes(figure(&explorer, 2, 1.0))
            .into_iter()
            .filter(|shape| matches!(shape, Shape::Circle { .. }));
        assert_eq!(eyes.count(), 2 * 19);
    }
}
