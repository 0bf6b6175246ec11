//! The monovariant as a picture, and the switches that keep it back.

mod others;
mod soldiers;
mod start;
mod switches;
mod zombies;

use monovariant::internal::document::Document;
use monovariant::internal::figure::{Figure, Moment, Purpose, Shape, Vec2};
use monovariant::internal::games::Explorer;

use crate::support::window::Window;

/// `fields` are those of a scenario, such as `game: Chomp(Play(size: "2x2"))`.
fn document(fields: &str) -> Document {
    Document::parse(&format!("Scenario(version: 1, {fields})")).unwrap()
}

fn explorer(fields: &str) -> Explorer {
    let Document::Scenario(scenario) = document(fields) else { unreachable!() };
    Explorer::open(scenario).unwrap()
}

fn window_on(document: Document) -> Window {
    let mut window = Window::start();
    window.harness.state_mut().open_fresh(document);
    window.settle();
    window
}

fn figure(explorer: &Explorer, step: usize, phase: f64) -> Figure {
    let frame = explorer.frame(Vec2::new(900.0, 640.0), Moment { step, phase }, Purpose::Still);
    explorer.activity().figure(&frame)
}

fn on_screen(window: &Window) -> Figure {
    let explorer = window.explorer();
    explorer.activity().figure(explorer.shown_frame().unwrap())
}

/// Takes the shapes out of their groups, each in its own group's coordinates.
fn shapes(figure: Figure) -> Vec<Shape> {
    fn opened(shape: Shape) -> Vec<Shape> {
        match shape {
            Shape::Group { shapes, .. } => shapes.into_iter().flat_map(opened).collect(),
            other => vec![other],
        }
    }
    figure.shapes.into_iter().flat_map(opened).collect()
}
