//! A legend, which measures its keys and then wraps or shrinks to the room it is given.

use super::{
    Anchor, Colour, Figure, Lens, Paint, Point, Rect, Shape, Stroke, Text, TranslateScale, Vec2,
    with_minus,
};
use crate::engine::size::Size;

const LINE_HEIGHT: f64 = 20.0;
const KEY_GAP: f64 = 14.0;

/// A key is one entry of a legend: some words, usually after a sample of what they name.
pub struct Key {
    sample: Sample,
    words: String,
}

enum Sample {
    None,
    Square(Paint),
    Dot(Paint),
    Line(Stroke),
    Scale { before: String, colours: Vec<Colour> },
}

impl Key {
    pub fn words(words: impl Into<String>) -> Self {
        Self { sample: Sample::None, words: words.into() }
    }

    pub fn square(paint: impl Into<Paint>, name: impl Into<String>) -> Self {
        Self { sample: Sample::Square(paint.into()), words: name.into() }
    }

    pub fn dot(paint: impl Into<Paint>, name: impl Into<String>) -> Self {
        Self { sample: Sample::Dot(paint.into()), words: name.into() }
    }

    pub fn line(stroke: Stroke, name: impl Into<String>) -> Self {
        Self { sample: Sample::Line(stroke), words: name.into() }
    }

    /// Shows a strip of colours between the values at its two ends.
    pub fn scale(name: &str, low: i32, high: i32, colours: Vec<Colour>) -> Self {
        let before = format!("{name}: {}", with_minus(low));
        Self { sample: Sample::Scale { before, colours }, words: with_minus(high) }
    }

    /// Draws the key alone on a figure that is just wide enough, with its words set like `style`.
    fn figure(&self, style: &Text) -> Figure {
        let (mut figure, y) = (Figure::new(22.0, LINE_HEIGHT), LINE_HEIGHT / 2.0);
        let write = |figure: &mut Figure, words: &str, x| {
            let text = Text { text: words.into(), at: Point::new(x, y), ..style.clone() };
            figure.width = text.bounds().x1;
            figure.text(text);
        };
        let middle = Point::new(8.0, y);
        match self.sample {
            Sample::None => figure.width = 0.0,
            Sample::Square(paint) => {
                figure.rounded(Rect::from_center_size(middle, (13.0, 13.0)), 2.0, paint)
            }
            Sample::Dot(paint) => figure.circle(middle, 4.5, paint),
            Sample::Line(stroke) => figure.line([0.0, 17.0].map(|x| Point::new(x, y)), stroke),
            Sample::Scale { ref before, ref colours } => {
                write(&mut figure, before, 0.0);
                let (left, step) = (figure.width + 5.0, (100.0 / colours.len() as f64).min(14.0));
                let right = left + step * colours.len() as f64;
                for (index, &colour) in colours.iter().enumerate() {
                    // Each colour runs on under the next, so that no seam shows.
                    let start = left + step * index as f64;
                    figure.rect(Rect::new(start, y - 6.0, right, y + 6.0), colour);
                }
                figure.width = right + 5.0;
            }
        }
        let x = figure.width;
        write(&mut figure, &self.words, x);
        figure
    }
}

pub struct Legend(Vec<Figure>);

impl Legend {
    pub fn new(keys: impl IntoIterator<Item = Key>) -> Self {
        Self::styled(keys, Text::new("", Point::ZERO).small())
    }

    /// Sets the words larger and darker, for keys that are part of the argument.
    pub fn prominent(keys: impl IntoIterator<Item = Key>) -> Self {
        Self::styled(keys, Text::new("", Point::ZERO).size(14.0))
    }

    fn styled(keys: impl IntoIterator<Item = Key>, style: Text) -> Self {
        let style = style.anchor(Anchor::LEFT);
        Self(keys.into_iter().map(|key| key.figure(&style)).collect())
    }

    /// Returns the width that the keys take on one line.
    pub fn width(&self) -> f64 {
        (self.0.iter().map(|key| key.width + KEY_GAP).sum::<f64>() - KEY_GAP).max(0.0)
    }

    /// Starts at the top left of `room`, and returns the height used. The keys wrap while there is
    /// room for another line, and a line that is still too wide shrinks.
    pub fn draw(self, figure: &mut Figure, room: Rect) -> f64 {
        let mut lines: Vec<Self> = Vec::new();
        for key in self.0 {
            let is_last = (lines.len() + 1) as f64 * LINE_HEIGHT > room.height();
            match lines.last_mut() {
                Some(line) if is_last || line.width() + KEY_GAP + key.width <= room.width() => {
                    line.0.push(key)
                }
                _ => lines.push(Self(vec![key])),
            }
        }
        let mut height = 0.0;
        for line in lines {
            let scale = (room.width().max(1.0) / line.width()).min(1.0);
            let mut pen = Vec2::new(room.x0, room.y0 + height + LINE_HEIGHT * (1.0 - scale) / 2.0);
            for key in line.0 {
                let (clip, transform) = (figure.page(), TranslateScale::new(pen, scale));
                pen.x += (key.width + KEY_GAP) * scale;
                figure.shapes.push(Shape::Group { clip, transform, shapes: key.shapes });
            }
            height += LINE_HEIGHT;
        }
        height
    }

    /// Draws one line that starts in line with the pane, `rise` points above the foot of the page.
    pub fn draw_at_foot(self, figure: &mut Figure, lens: &Lens, rise: f64) {
        let top = figure.height - LINE_HEIGHT - rise;
        if lens.is_furnished {
            self.draw(figure, Rect::new(lens.pane.x0, top, figure.width - 4.0, top));
        }
    }

    /// Centres the keys under a board of unit cells, on a line counted from 0.
    pub fn draw_under(self, figure: &mut Figure, lens: &Lens, size: Size, line: usize) {
        let (middle, width) = lens.centred_on(size, self.width());
        let y = lens.in_view(size).y1 + 17.0 + Self::LINE_PITCH * line as f64;
        if lens.is_furnished {
            self.draw(figure, Rect::from_center_size((middle, y), (width, LINE_HEIGHT)));
        }
    }

    /// A stage's bottom margin needs this much for each line of [`Legend::draw_under`].
    pub const LINE_PITCH: f64 = 22.0;
}
