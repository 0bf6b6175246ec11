//! Sets paragraphs one under another, as large as their room allows.

use itertools::Itertools;

use super::script::Beat;
use super::words::{Staged, Words};
use crate::figure::{Anchor, Colour, Figure, Point, Rect, Text, Vec2};
use crate::typeset::{Marker, Paragraph, Prose};

/// These are in ems.
const GAP: f64 = 0.5;
const GAP_IN_LIST: f64 = 0.32;
const GAP_UNDER_HEADING: f64 = 0.15;
const INDENT: f64 = 1.35;
const PADDING: Vec2 = Vec2::new(0.75, 0.5);

const MIN_SIZE: f64 = 6.0;

/// Makes a text of a paragraph, with its emphasis.
pub fn text_of(paragraph: &Paragraph, at: Point) -> Text {
    Text { emphases: paragraph.emphases.clone(), ..Text::new(&paragraph.text, at) }
}

struct Row {
    paragraph: Paragraph,
    text: Text,
    /// The paragraph's marker ends here, and its room does there.
    left: f64,
    right: f64,
    is_answer: bool,
}

/// Everything is laid out at once, so nothing shifts as it is revealed.
pub struct Column {
    rows: Vec<Row>,
    pub size: f64,
    pub width: f64,
    pub height: f64,
}

impl Column {
    /// Sets words that are all shown at once, such as notes.
    pub fn of_prose(prose: Prose, room: Vec2, size: f64) -> Self {
        Self::of_paragraphs(prose.paragraphs, room, size, Colour::TEXT)
    }

    pub fn of_paragraphs(all: Vec<Paragraph>, room: Vec2, size: f64, colour: Colour) -> Self {
        let words = Words { caption: Staged::at_once(all), ..Words::default() };
        Self::new(&words, room, size, colour)
    }

    /// Sets the caption and the answer at the largest size up to `size` that fits in `room`.
    pub(super) fn new(words: &Words, room: Vec2, mut size: f64, colour: Colour) -> Self {
        loop {
            let column = Self::set(words, room.x, size, colour);
            if column.height <= room.y || size <= MIN_SIZE {
                return column;
            }
            size = (size * (room.y / column.height).sqrt().max(0.5)).ceil().min(size - 1.0);
        }
    }

    fn set(words: &Words, width: f64, size: f64, colour: Colour) -> Self {
        let caption = words.caption.0.iter().map(|paragraph| (paragraph, false));
        let (mut rows, mut y) = (Vec::<Row>::new(), 0.0);
        for (paragraph, is_answer) in caption.chain(words.answer.0.iter().map(|it| (it, true))) {
            let before = rows.last();
            let opens_panel = paragraph.panel.is_some()
                && before.is_none_or(|row| row.panel() != Some((is_answer, paragraph.panel)));
            let closes_panel = before.is_some_and(|row| {
                row.panel().is_some_and(|panel| panel != (is_answer, paragraph.panel))
            });
            let gap = before.map_or(0.0, |Row { paragraph: above, .. }| match above {
                _ if opens_panel || closes_panel => GAP * 1.3,
                Paragraph { is_heading: true, .. } => GAP_UNDER_HEADING,
                Paragraph { depth: 1.., .. } if paragraph.depth > 0 => GAP_IN_LIST,
                _ => GAP,
            });
            y += size
                * (gap + PADDING.y * f64::from(u8::from(opens_panel) + u8::from(closes_panel)));

            let padding = if paragraph.panel.is_some() { PADDING.x * size } else { 0.0 };
            let depth = paragraph.depth.max(paragraph.marker.is_some().into()) as f64;
            let overhang =
                label(paragraph, size).map_or(0.0, |it| it.bounds().width() + 0.35 * size);
            let indent = (depth * INDENT * size).max(overhang).min(width / 2.0);
            let (left, right) = (padding + indent, width - padding);
            let room = right - left - if paragraph.ends_proof { size } else { 0.0 };
            let text = match paragraph.is_centred {
                true => text_of(paragraph, Point::new(left + room / 2.0, y)).anchor(Anchor::TOP),
                false => text_of(paragraph, Point::new(left, y)).anchor(Anchor::TOP_LEFT),
            };
            let text =
                text.size(size).wrap(room).colour(if is_answer { Colour::ACCENT } else { colour });
            y = text.bounds().y1;
            rows.push(Row { paragraph: paragraph.clone(), text, left, right, is_answer });
        }
        let last_padding = rows.last().and_then(Row::panel).map_or(0.0, |_| PADDING.y * size);
        Self { rows, size, width, height: y + last_padding }
    }

    /// Returns the room that the answer takes, from the column's top left.
    pub(super) fn answer(&self) -> Option<Rect> {
        let first = self.rows.iter().find(|row| row.is_answer)?;
        Some(Rect::new(0.0, first.text.at.y, self.width, self.height))
    }

    /// Draws all of the column, on a page of its own.
    pub fn figure(&self) -> Figure {
        let mut figure = Figure::new(self.width, self.height.max(1.0));
        self.draw(&mut figure, &Beat::default(), Point::ZERO);
        figure
    }

    pub(super) fn draw(&self, figure: &mut Figure, beat: &Beat, corner: Point) {
        let (shift, mut presses_left) = (corner.to_vec2(), [beat.caption, beat.answer].map(Some));
        for (panel, rows) in &self.rows.iter().chunk_by(|row| row.panel()) {
            let rows = rows.collect_vec();
            for (index, row) in rows.iter().enumerate() {
                let (left, pauses) =
                    (&mut presses_left[usize::from(row.is_answer)], &row.paragraph.pauses);
                let hidden_from = left.map_or(Some(0), |left| pauses.get(left).copied());
                *left = left.and_then(|left| left.checked_sub(pauses.len()));
                if hidden_from == Some(0) {
                    continue;
                }
                if panel.is_some() && index == 0 {
                    let (top, foot) = (row.text.at.y, rows[rows.len() - 1].text.bounds().y1);
                    let rect =
                        Rect::new(0.0, top, self.width, foot).inflate(0.0, PADDING.y * self.size);
                    figure.rounded(rect + shift, 3.0, Colour::ACCENT.tint(0.09));
                    figure.rect(Rect { x1: 0.16 * self.size, ..rect } + shift, Colour::ACCENT);
                }
                row.draw(figure, shift, hidden_from);
            }
        }
    }
}

fn label(paragraph: &Paragraph, size: f64) -> Option<Text> {
    let Some(Marker::Label(label)) = &paragraph.marker else { return None };
    Some(Text::new(label, Point::ZERO).size(size).colour(Colour::ACCENT).anchor(Anchor::TOP_RIGHT))
}

/// Returns how far below its top a text's first line stands, and its last.
fn baselines(text: &Text) -> [f64; 2] {
    let runs = &text.block().runs;
    [runs.first(), runs.last()].map(|run| run.map_or(1.0, |run| run.baseline) * text.size)
}

impl Row {
    /// The caption and the answer number their panels apart.
    fn panel(&self) -> Option<(bool, Option<crate::typeset::Panel>)> {
        self.paragraph.panel.map(|panel| (self.is_answer, Some(panel)))
    }

    fn draw(&self, figure: &mut Figure, shift: Vec2, hidden_from: Option<usize>) {
        let mut text = Text { at: self.text.at + shift, ..balanced(self.text.clone()) };
        let (size, left) = (text.size, self.left + shift.x);
        let [first, last] = baselines(&text).map(|down| text.at.y + down);
        if let Some(label) = label(&self.paragraph, size) {
            let at = Point::new(left - 0.35 * size, first - baselines(&label)[0]);
            figure.text(Text { at, ..label });
        } else if self.paragraph.marker.is_some() {
            let centre = Point::new(left - 0.72 * size, first - 0.31 * size);
            match self.paragraph.depth {
                ..=1 => figure.circle(centre, 0.16 * size, Colour::ACCENT),
                _ => figure.rect(
                    Rect::from_center_size(centre, (0.42 * size, 0.09 * size)),
                    Colour::ACCENT,
                ),
            }
        }
        match hidden_from {
            Some(byte) => text.emphases.hide_from(byte),
            None if self.paragraph.ends_proof => {
                let (right, side) = (self.right + shift.x, 0.52 * size);
                figure.rect(Rect::new(right - side, last - side, right, last), text.colour);
            }
            None => {}
        }
        figure.text(text);
    }
}

/// Evens out the lines without adding any, so that the last is not one stray word.
pub fn balanced(text: Text) -> Text {
    // A displayed formula is centred in the full width.
    let displays = text.text.contains("$$") || text.text.contains(r"\[");
    let height = text.bounds().height();
    let Some(width) = text.wrap.filter(|_| !displays && height > 2.0 * text.size) else {
        return text;
    };
    let narrower = [0.9, 0.8, 0.7].into_iter().map(|share| text.clone().wrap(width * share));
    let as_tall = narrower.take_while(|narrow| {
        // A line that fills the width exactly is a formula that has been shrunk to fit.
        let size = narrow.bounds().size();
        (size.height - height).abs() < 0.01 && narrow.wrap > Some(size.width + 0.01)
    });
    as_tall.last().unwrap_or(text)
}
