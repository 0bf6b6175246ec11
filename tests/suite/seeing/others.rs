//! Chocolate, Zeckendorf's rod and the mex's number line.

use itertools::Itertools;
use monovariant::internal::figure::{Colour, Shape};

use super::{document, explorer, figure, on_screen, shapes, window_on};

#[test]
fn what_is_eaten_is_gone() {
    let explorer = explorer(r#"game: Chomp(Play(size: "4x7", moves: [(2, 3), (1, 5)]))"#);
    let is_square = |shape: &&Shape| matches!(shape, Shape::Rect { paint, .. } if paint.fill == Some(Colour::CHOCOLATE));
    let squares =
        [0, 1, 2].map(|step| shapes(figure(&explorer, step, 1.0)).iter().filter(is_square).count());
    assert_eq!(squares, [28, 20, 18]);
}

#[test]
fn two_pieces_join_into_a_rod_that_is_cut_in_proportion() {
    let explorer =
        explorer("game: Zeckendorf(Play(n: 4, moves: [Combine(1), Combine(1), Split(2)]))");
    let lengths = |phase| {
        let rods =
            shapes(figure(&explorer, 3, phase)).into_iter().filter_map(|shape| match shape {
                Shape::Rect { rect, radius: 0.0, .. } => Some(rect.width()),
                _ => None,
            });
        let rods = rods.collect_vec();
        rods.iter().map(|rod| (4.0 * rod / rods.iter().sum::<f64>()).round()).collect_vec()
    };
    assert_eq!((lengths(0.35), lengths(0.65)), (vec![2.0, 2.0], vec![1.0, 3.0]));
}

#[test]
fn the_mex_is_the_first_value_that_is_not_crossed_off() {
    let mut window = window_on(document(r#"game: Wythoff(Grid(rules: "N", size: "6x9"))"#));
    // In Wythoff's table, the options of (3, 4) hold 0, 1, 3, 4, 5 and 6.
    window.hover_board((4.5, 3.5));
    let foot = window.explorer().shown_frame().unwrap().lens().at((0.0, 6.0)).y;
    let (mut numbers, mut crossed) = (Vec::new(), Vec::new());
    for shape in shapes(on_screen(&window)) {
        match shape {
            Shape::Text(text) if text.at.y > foot => numbers.push(text.text),
            Shape::Line { points, .. } if points[1].y > foot + 1.0 => {
                crossed.extend(numbers.last().cloned())
            }
            _ => {}
        }
    }
    assert_eq!(numbers, ["0", "1", "2", "3", "4", "5", "6"]);
    assert_eq!(crossed, ["0", "1", "3", "4", "5", "6"]);
}

#[test]
fn zeckendorfs_gauge_hatches_what_the_moves_have_lost() {
    let explorer = explorer("game: Zeckendorf(Play(n: 4, moves: [Combine(1)])), hide: []");
    let heights = shapes(figure(&explorer, 1, 1.0)).into_iter().filter_map(|shape| match shape {
        Shape::Rect { rect, paint, .. } if rect.x0 > 750.0 && paint.fill == Some(Colour::PAPER) => {
            Some(rect.height())
        }
        _ => None,
    });
    let (bar, hatched) = heights.collect_tuple().unwrap();
    // Two pieces of weight 1 have become one of weight √2.
    assert!((4.0 * hatched / bar - (2.0 - 2f64.sqrt())).abs() < 1e-9);
}
