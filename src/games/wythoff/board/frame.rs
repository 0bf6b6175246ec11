//! What surrounds a board: the rules above, axes, and lines of keys beneath. All of it keeps to the
//! part of the board that is in view.

use super::outline;
use crate::engine::size::Size;
use crate::engine::wythoff::rules::Rules;
use crate::figure::{Anchor, Colour, Figure, Lens, Point, Rect, Stage, Stroke, Swatch, Text};

const LEFT: f64 = 42.0;
const AXIS: f64 = 22.0;
const LINE: f64 = 22.0;

/// A board with room for its heading, its axes and some lines of footer.
pub fn stage(size: Size, footer_lines: usize) -> Stage {
    let extent = Rect::new(0.0, 0.0, size.columns as f64, size.rows as f64);
    Stage::new(extent).margins(LEFT, AXIS + LINE + 6.0, 14.0, 8.0 + LINE * footer_lines as f64)
}

fn in_view(lens: &Lens, size: Size) -> Rect {
    outline(lens, size).intersect(lens.pane)
}

/// As wide as the pane and its left margin allow, centred on the board if there is room.
fn centred(lens: &Lens, board: Rect, width: f64) -> (f64, f64) {
    let (left, right) = (lens.pane.x0 - LEFT + 4.0, lens.pane.x1 + 8.0);
    let width = width.min(right - left);
    ((board.center().x - width / 2.0).min(right - width).max(left), width)
}

pub fn heading(figure: &mut Figure, lens: &Lens, size: Size, rules: &Rules) {
    let board = in_view(lens, size);
    let [s1, s2, s3] = rules.sets().map(|set| set.brief_tex());
    let words = if s1 == s2 && s2 == s3 {
        format!("$S_1 = S_2 = S_3 = {s1}$")
    } else {
        format!(r"$S_1 = {s1},\quad S_2 = {s2},\quad S_3 = {s3}$")
    };
    let text = Text::new(words, Point::ZERO).size(16.0).anchor(Anchor::LEFT);
    let (left, width) = centred(lens, board, text.bounds().width());
    let at = Point::new(left, board.y0 - AXIS - LINE / 2.0 - 2.0);
    figure.text(Text { at, ..text.fit(width) });
}

/// Column numbers above the board and row numbers to its left.
pub fn axes(figure: &mut Figure, lens: &Lens, size: Size) {
    let board = in_view(lens, size);
    let (rows, columns) = lens.visible_cells(size);
    let text_size = (lens.scale * 0.3).clamp(12.0, 15.0);
    let tick = |index: usize, at| Text::new(index.to_string(), at).small().size(text_size);
    let every = |room: f64| {
        let steps = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        steps.into_iter().find(|&step| step as f64 * lens.scale >= room).unwrap_or(usize::MAX)
    };
    let digits = f64::from(columns.end.max(1).ilog10() + 1);
    let sparse = if lens.scale < 8.0 { 2.2 } else { 1.0 };
    let (across, down) = (every((8.0 * digits + 5.0) * sparse), every(16.0 * sparse));
    let stroke = Stroke::new(1.0, Colour::MUTED);
    for n in columns.filter(|n| n % across == 0) {
        let foot = Point::new(lens.cell(0, n).center().x, board.y0);
        let label = tick(n, foot - (0.0, 3.0)).anchor(Anchor::BOTTOM);
        if label.bounds().x0 >= board.x0 - 4.0 && foot.x <= board.x1 {
            figure.text(label);
            if across > 1 {
                figure.line([foot, foot - (0.0, 3.0)], stroke);
            }
        }
    }
    for m in rows.filter(|m| m % down == 0) {
        let foot = Point::new(board.x0, lens.cell(m, 0).center().y);
        if (board.y0..=board.y1).contains(&foot.y) {
            figure.text(tick(m, foot - (6.0, 0.0)).anchor(Anchor::RIGHT));
            if down > 1 {
                figure.line([foot, foot - (3.0, 0.0)], stroke);
            }
        }
    }
    let corner = Point::new(board.x0 - 7.0, board.y0 - 5.0);
    figure.text(Text::new(r"$m \backslash n$", corner).size(14.0).anchor(Anchor::BOTTOM_RIGHT));
}

/// One item in a line of the footer.
pub enum Key {
    Swatch(Swatch, String),
    Scale { name: String, low: i32, high: i32, colours: Vec<Colour> },
    Words(String),
}

/// Sets keys side by side beneath the board, on a line counted from 0, shrunk if they must be.
pub fn footer(figure: &mut Figure, lens: &Lens, size: Size, line: usize, keys: Vec<Key>) {
    const GAP: f64 = 16.0;
    let mut strip = Figure::new(0.0, LINE);
    let write = |strip: &mut Figure, words: String, after: f64| {
        let text = Text::new(words, Point::new(strip.width, LINE / 2.0)).size(14.0);
        let text = text.anchor(Anchor::LEFT);
        strip.width += text.bounds().width() + after;
        strip.text(text);
    };
    for key in keys {
        match key {
            Key::Words(words) => write(&mut strip, words, GAP),
            Key::Swatch(swatch, name) => {
                let room = Rect::new(strip.width, 1.0, f64::INFINITY, LINE);
                strip.legend(room, [(swatch, String::new())]);
                strip.width += 21.0;
                write(&mut strip, name, GAP);
            }
            Key::Scale { name, low, high, colours } => {
                write(&mut strip, format!("{name}:"), 7.0);
                write(&mut strip, low.to_string().replace('-', "−"), 5.0);
                let width = (100.0 / colours.len() as f64).min(14.0);
                let end = strip.width + width * colours.len() as f64;
                for colour in colours {
                    // Each runs on under the next, so that no seam shows.
                    strip.rect(Rect::new(strip.width, 5.0, end, LINE - 5.0), colour);
                    strip.width += width;
                }
                strip.width += 5.0;
                write(&mut strip, high.to_string(), GAP);
            }
        }
    }
    if strip.width > GAP {
        strip.width -= GAP - 1.0;
        let board = in_view(lens, size);
        let (left, width) = centred(lens, board, strip.width);
        let top = board.y1 + 6.0 + LINE * line as f64;
        figure.place(strip, Rect::new(left, top, left + width, top + LINE));
    }
}
