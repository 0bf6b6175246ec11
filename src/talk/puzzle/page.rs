//! Draws a puzzle: its board over the news, beside its goal, words and buttons.

use super::face::{Button, Face, Head, Look};
use super::trial::{Action, Trial};
use crate::explorer::Verdict;
use crate::figure::{Anchor, Colour, Figure, Point, Purpose, Rect, Stroke, Text, Vec2};
use crate::games::Explorer;
use crate::talk::column::{Column, balanced, text_of};

pub const NEWS_HEIGHT: f64 = 72.0;
const BUTTON_HEIGHT: f64 = 40.0;
const GAP: f64 = 9.0;
const BANNER_HEIGHT: f64 = 92.0;

/// These are the places on a puzzle's page that take the pointer or the keyboard.
#[derive(Default)]
pub struct Controls {
    /// Only the buttons that can be pressed are listed, each with its label.
    pub buttons: Vec<(Action, String, Rect)>,
    pub formula: Option<(String, Rect)>,
    /// This is all that the puzzle says, for a screen reader.
    pub spoken: String,
}

impl Face {
    /// Returns the room of a row of controls. The field for a formula is the row before the first.
    fn row(&self, index: isize, column: Rect) -> Rect {
        let below = (self.rows.len() as isize - 1 - index) as f64;
        let y1 = column.y1 - below * (BUTTON_HEIGHT + GAP);
        Rect { y0: y1 - BUTTON_HEIGHT, y1, ..column }
    }

    /// Returns the room of the field for a formula, which has its label on the left.
    fn field(&self, column: Rect) -> Rect {
        Rect { x0: column.x0 + 88.0, ..self.row(-1, column) }
    }

    fn buttons(&self, column: Rect) -> impl Iterator<Item = (&Button, Rect)> {
        self.rows.iter().zip(0..).flat_map(move |(buttons, index)| {
            let row = self.row(index, column);
            let pitch = (row.width() + GAP) / buttons.len() as f64;
            buttons.iter().enumerate().map(move |(place, button)| {
                let x0 = row.x0 + place as f64 * pitch;
                (button, Rect { x0, x1: x0 + pitch - GAP, ..row })
            })
        })
    }
}

impl Trial {
    pub(in crate::talk) fn controls(&self, board: &Explorer, column: Rect) -> Controls {
        let face = self.face(board);
        let enabled = face.buttons(column).filter(|(button, _)| button.look != Look::Disabled);
        let mut spoken = match &face.head {
            Head::Goal(goal) => goal.clone(),
            Head::Banner(_, heading, line) => format!("{heading} {line}"),
        };
        let words = face.words.iter().chain(&face.hint).map(|paragraph| &paragraph.text);
        spoken.extend(words.chain([&face.news.text]).map(|words| format!(" {words}")));
        Controls {
            buttons: enabled.map(|(it, rect)| (it.action, it.label.clone(), rect)).collect(),
            formula: face.formula.clone().map(|formula| (formula, face.field(column))),
            spoken,
        }
    }

    /// The board has been drawn in `room`. A remark takes the place of the news.
    pub(in crate::talk) fn draw(
        &self,
        figure: &mut Figure,
        board: &Explorer,
        [room, column]: [Rect; 2],
        purpose: Purpose,
        remark: Option<&str>,
    ) {
        let (face, is_live) = (self.face(board), purpose == Purpose::Live);
        let top = head(figure, &face.head, column) + 14.0;
        let mut foot = face.row(-isize::from(face.formula.is_some()), column).y0 - 14.0;
        if let Some(hint) = &face.hint {
            let words = text_of(hint, Point::new(column.x0 + 14.0, foot - 9.0)).size(19.0);
            let words = words.anchor(Anchor::BOTTOM_LEFT).wrap(column.width() - 26.0);
            let words = words.fit_height(0.55 * (foot - top));
            let panel = Rect { y0: words.bounds().y0 - 9.0, y1: foot, ..column };
            figure.rounded(panel, 3.0, Colour::HIGHLIGHT.tint(0.13));
            figure.rect(Rect { x1: column.x0 + 4.0, ..panel }, Colour::HIGHLIGHT);
            figure.text(words);
            foot = panel.y0 - 10.0;
        }
        let colour = if matches!(face.head, Head::Goal(_)) { Colour::MUTED } else { Colour::TEXT };
        let size = Vec2::new(column.width(), (foot - top).max(1.0));
        let words = Column::of_paragraphs(face.words.clone(), size, 20.0, colour).figure();
        let height = words.height.min(size.y);
        figure.place(words, Rect { y0: top, y1: top + height, ..column });
        if !is_live {
            return;
        }
        face.buttons(column).for_each(|(it, rect)| button(figure, it, rect));
        if face.formula.is_some() {
            let at = Point::new(column.x0, face.field(column).center().y);
            figure.text(Text::new("Formula", at).size(19.0).bold().anchor(Anchor::LEFT));
            figure.rounded(face.field(column), 8.0, Stroke::new(2.0, Colour::ACCENT));
        }
        let Verdict { text, tone, .. } = remark.map_or(face.news, Verdict::finding);
        let at = Point::new(room.center().x, room.y1 + NEWS_HEIGHT / 2.0);
        let news = Text::new(text, at).size(20.0).colour(tone.colour());
        figure.text(balanced(news.wrap(room.width() - 8.0).fit_height(NEWS_HEIGHT - 2.0)));
    }
}

/// Returns the y at which the head ends.
fn head(figure: &mut Figure, head: &Head, column: Rect) -> f64 {
    let (tone, heading, line) = match head {
        Head::Banner(tone, heading, line) => (tone, heading, line),
        Head::Goal(goal) => {
            let goal = Text::new(goal, column.origin()).size(23.0).bold().anchor(Anchor::TOP_LEFT);
            let goal = balanced(goal.wrap(column.width()).fit_height(96.0));
            let foot = goal.bounds().y1;
            figure.text(goal);
            return foot;
        }
    };
    let (banner, fill) = (Rect { y1: column.y0 + BANNER_HEIGHT, ..column }, tone.colour());
    figure.rounded(banner, 10.0, fill);
    let mut left = banner.x0 + 18.0;
    if *tone == crate::explorer::Tone::Good {
        let middle = Point::new(left + 21.0, banner.center().y);
        figure.circle(middle, 23.0, fill.label());
        let tick = [(-11.0, 1.0), (-3.5, 9.0), (11.0, -8.0)].map(|offset| middle + offset);
        figure.line(tick, Stroke::new(5.0, fill));
        left += 60.0;
    }
    let words = |text: &str, down: f64| {
        Text::new(text, Point::new(left, banner.y0 + down))
            .anchor(Anchor::LEFT)
            .colour(fill.label())
    };
    figure.text(words(heading, 31.0).size(31.0).bold().fit(banner.x1 - left - 10.0));
    figure.text(words(line, 66.0).size(19.0).fit(banner.x1 - left - 10.0));
    banner.y1
}

fn button(figure: &mut Figure, button: &Button, rect: Rect) {
    let (fill, edge, ink) = match button.look {
        Look::Primary => (Colour::ACCENT, Colour::ACCENT, Colour::ACCENT.label()),
        Look::Plain => (Colour::PAPER, Colour::ACCENT, Colour::ACCENT),
        Look::Disabled => (Colour::PAPER, Colour::RULE, Colour::MUTED.tint(0.6)),
    };
    figure.rounded(rect, 8.0, (fill, Stroke::new(1.5, edge)));
    figure.text(
        Text::new(&button.label, rect.center()).size(19.0).colour(ink).fit(rect.width() - 12.0),
    );
}
