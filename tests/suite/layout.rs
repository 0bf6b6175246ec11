//! Axes and legends measure their text, so they hold at any size.

use monovariant::internal::engine::size::Size;
use monovariant::internal::figure::{
    Colour, Figure, Frame, Key, Legend, Moment, Purpose, Rect, Shape, Stage, cell_extent,
};

fn boxes(shapes: &[Shape]) -> Vec<Rect> {
    let of = |shape: &Shape| match shape {
        Shape::Text(text) => vec![text.bounds()],
        Shape::Group { transform, shapes, .. } => {
            boxes(shapes).into_iter().map(|rect| *transform * rect).collect()
        }
        _ => Vec::new(),
    };
    shapes.iter().flat_map(of).collect()
}

fn assert_apart_and_on_the_page(figure: &Figure) {
    let boxes = boxes(&figure.shapes);
    for (index, rect) in boxes.iter().enumerate() {
        assert!(figure.page().inset(1.0).contains_rect(*rect), "{rect:?} is off the page");
        assert!(
            boxes[..index].iter().all(|other| other.intersect(*rect).area() < 1e-6),
            "{rect:?}"
        );
    }
}

fn keys() -> Legend {
    Legend::new((0..5).map(|index| Key::dot(Colour::series(index), "A rather long name")))
}

#[test]
fn numbers_and_keys_stay_apart_and_on_the_page() {
    for side in [1, 7, 23, 120, 1001, 8192] {
        for width in [200.0, 400.0, 1300.0] {
            let size = Size::square(side);
            let stage = Stage::new(cell_extent(size)).margins(30.0, 24.0, 8.0, 30.0);
            let page = (width, 0.7 * width).into();
            let frame = Frame::new(
                page,
                Some(stage),
                None,
                Moment::at_rest(0),
                Purpose::Still,
                Default::default(),
            );
            let mut figure = frame.figure();
            figure.axes(frame.lens(), size, 0, 13.0);
            assert!(boxes(&figure.shapes).len() >= 2, "{size} has no numbers at {width}");
            keys().draw_under(&mut figure, frame.lens(), size, 0);
            assert_apart_and_on_the_page(&figure);
        }
    }
}

#[test]
fn a_legend_wraps_while_it_has_room_and_then_shrinks() {
    for (room, used) in [(200.0, 60.0), (45.0, 40.0), (20.0, 20.0)] {
        let mut figure = Figure::new(320.0, room);
        let page = figure.page();
        assert_eq!(keys().draw(&mut figure, page), used);
        assert_eq!(boxes(&figure.shapes).len(), 5);
        assert_apart_and_on_the_page(&figure);
    }
}
