//! Small icons, drawn as strokes so that they are sharp at any scale.

use egui::{Pos2, Response, Shape, Ui, vec2};

use super::form::{self, Look};
use super::theme;
use crate::figure::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Undo,
    Redo,
    Minus,
    Plus,
    Fit,
    Up,
    Down,
    Tick,
    Close,
}

type Path = &'static [(f32, f32)];

impl Icon {
    /// Returns strokes about the origin, and 1 or −1 to mirror them.
    fn strokes(self) -> (&'static [Path], f32) {
        const STEP: &[Path] = &[&[(-2.5, -5.0), (2.5, 0.0), (-2.5, 5.0)]];
        const END: &[Path] =
            &[&[(-4.5, -5.0), (0.5, 0.0), (-4.5, 5.0)], &[(4.0, -5.5), (4.0, 5.5)]];
        const TURN: &[Path] = &[
            &[(-2.5, -6.0), (-6.0, -2.5), (-2.5, 1.0)],
            &[
                (-6.0, -2.5),
                (2.0, -2.5),
                (4.0, -2.0),
                (5.5, -0.5),
                (6.0, 1.5),
                (5.5, 3.5),
                (4.0, 5.0),
                (2.0, 5.5),
                (-1.0, 5.5),
            ],
        ];
        const DASH: Path = &[(-5.0, 0.0), (5.0, 0.0)];
        let strokes: &[Path] = match self {
            Self::First | Self::Last => END,
            Self::Back | Self::Forward => STEP,
            Self::Undo | Self::Redo => TURN,
            Self::Play => &[&[(-3.5, -6.0), (6.0, 0.0), (-3.5, 6.0)]],
            Self::Pause => &[&[(-3.0, -5.5), (-3.0, 5.5)], &[(3.0, -5.5), (3.0, 5.5)]],
            Self::Minus => &[DASH],
            Self::Plus => &[DASH, &[(0.0, -5.0), (0.0, 5.0)]],
            Self::Fit => &[
                &[(-6.0, -2.0), (-6.0, -6.0), (-2.0, -6.0)],
                &[(2.0, -6.0), (6.0, -6.0), (6.0, -2.0)],
                &[(6.0, 2.0), (6.0, 6.0), (2.0, 6.0)],
                &[(-2.0, 6.0), (-6.0, 6.0), (-6.0, 2.0)],
            ],
            Self::Up => &[&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)]],
            Self::Down => &[&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)]],
            Self::Tick => &[&[(-4.0, 0.0), (-1.0, 3.0), (4.0, -3.5)]],
            Self::Close => &[&[(-4.0, -4.0), (4.0, 4.0)], &[(-4.0, 4.0), (4.0, -4.0)]],
        };
        (strokes, if matches!(self, Self::First | Self::Back | Self::Redo) { -1.0 } else { 1.0 })
    }

    pub fn paint(self, ui: &Ui, centre: Pos2, colour: Colour) {
        let ((strokes, mirror), ink) = (self.strokes(), theme::colour(ui, colour));
        for stroke in strokes {
            let points = stroke.iter().map(|&(x, y)| centre + vec2(x * mirror, y)).collect();
            ui.painter().add(match self {
                Self::Play => Shape::convex_polygon(points, ink, egui::Stroke::NONE),
                Self::Pause => Shape::line(points, (3.0, ink)),
                _ => Shape::line(points, (1.6, ink)),
            });
        }
    }

    /// Shows a quiet button, with its name as a tooltip.
    pub fn button(self, ui: &mut Ui, name: &str) -> Response {
        self.button_as(ui, name, Look::Quiet).on_hover_text(name)
    }

    /// Shows a quiet button that is greyed out unless `enabled`, and says if it was clicked.
    pub fn button_if(self, ui: &mut Ui, enabled: bool, name: &str) -> bool {
        ui.add_enabled_ui(enabled, |ui| self.button(ui, name)).inner.clicked()
    }

    pub fn button_as(self, ui: &mut Ui, name: &str, look: Look) -> Response {
        let width = if look == Look::Primary { 40.0 } else { 28.0 };
        let (response, ink) = form::button_face(ui, width, name, look);
        self.paint(ui, response.rect.center(), ink);
        response
    }
}
