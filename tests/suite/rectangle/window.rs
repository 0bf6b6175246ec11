//! The rectangle game in the real app.

use monovariant::internal::figure::{Colour, Datum, Shape, Vec2};

use crate::support::window::Window;

fn game() -> Window {
    let mut window = Window::start();
    window.click("Rectangle");
    window.click("Play");
    window
}

fn winners(window: &Window) -> Vec<[i64; 3]> {
    let table = window.explorer().tables().remove(0);
    let whole = |datum: &Datum| match *datum {
        Datum::Whole(number) => number,
        _ => panic!("{datum:?} is not a whole number"),
    };
    (0..table.length)
        .map(|row| (table.row)(row))
        .map(|row| [0, 1, 2].map(|at| whole(&row[at])))
        .collect()
}

#[test]
fn two_people_play_to_the_end_and_the_table_records_it() {
    let mut window = game();
    window.choose("Player 2", "Person");
    window.enter("Size", "2x2");
    // The third point is on a single square, which cannot be broken.
    for (point, pieces) in [((1.2, 0.5), "2"), ((0.6, 1.2), "3"), ((0.6, 0.6), "3")] {
        window.click_board(point);
        assert_eq!(window.readout(), pieces);
    }
    assert!(winners(&window).is_empty());
    window.click_board((1.8, 1.2));
    assert_eq!(window.verdict(), "Player 1 wins: there is nothing left to break.");
    assert_eq!(winners(&window), [[2, 2, 1]]);
    window.undo();
    assert!(winners(&window).is_empty());
    window.redo();

    window.enter("Size", "3x5");
    window.click("Finish at random");
    assert_eq!((window.readout().as_str(), window.explorer().step()), ("15", 14));
    assert_eq!(winners(&window.save_and_reopen()), [[2, 2, 1], [3, 5, 2]]);
    window.click("More");
    window.click("Clear the table");
    assert!(winners(&window).is_empty());
}

#[test]
fn computers_play_to_the_end() {
    let mut window = game();
    window.enter("Size", "3");
    window.choose("Player 1", "Computer, random");
    assert!(window.verdict().starts_with("Player 2 (computer) wins"), "{}", window.verdict());
    assert_eq!(window.readout(), "9");
}

#[test]
fn revealing_fills_the_table_and_a_click_on_it_picks_a_bar() {
    let mut window = Window::on("rectangle/01-guess-the-pattern.ron");
    let slides = [[2, 2, 1], [2, 3, 1], [2, 4, 1], [3, 3, 2], [3, 4, 1], [3, 5, 2], [4, 4, 1]];
    assert_eq!(winners(&window), slides);
    window.click("Reveal");
    let second = winners(&window).into_iter().filter(|row| row[2] == 2).map(|row| row[0] * row[1]);
    assert_eq!(second.collect::<Vec<_>>(), [1, 3, 5, 3, 9, 15, 5, 15, 25]);

    let page = window.explorer().shown_frame().unwrap().page.size();
    let figure = window.explorer().still(Vec2::new(page.width, page.height));
    let Shape::Group { shapes, .. } = &figure.shapes[0] else { panic!("the board is not first") };
    let first_entry = shapes.iter().find_map(|shape| match shape {
        Shape::Text(text) if text.colour != Colour::CHOCOLATE.label() => Some(text.at),
        _ => None,
    });
    window.click_at(window.page_to_screen(first_entry.unwrap()));
    assert!(window.shows("after 0 moves on 1×1"));
}
