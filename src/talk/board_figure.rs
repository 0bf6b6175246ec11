//! Draws a live board on a slide, with what it has to say.

use super::arrangement::{BoardPlace, READOUT_WIDTH, VERDICT_HEIGHT};
use super::column::balanced;
use crate::explorer::{Readout, Verdict};
use crate::figure::{Anchor, Colour, Figure, Point, Purpose, Rect, Stroke, Text};
use crate::games::Explorer;

/// Draws just the board, and returns the room that it took.
pub fn draw_alone(
    figure: &mut Figure,
    explorer: &Explorer,
    place: &BoardPlace,
    purpose: Purpose,
) -> Rect {
    let frame = explorer.frame(place.size, explorer.moment(), purpose);
    let room = place.on_page * Rect::ZERO.with_size(place.size.to_size());
    figure.place(explorer.activity().figure(&frame), room);
    room
}

/// Returns the news that the board has no line for, which belongs beside the title.
pub fn draw(
    figure: &mut Figure,
    explorer: &Explorer,
    place: &BoardPlace,
    purpose: Purpose,
    remark: Option<&str>,
) -> Option<Verdict> {
    let room = draw_alone(figure, explorer, place, purpose);
    let (verdict, ending) = (explorer.verdict().map(Verdict::without_advice), explorer.ending());
    let offers_again = ending.is_some() && purpose == Purpose::Live;
    if offers_again {
        let button = place.play_again;
        figure.rounded(button, 8.0, (Colour::PAPER, Stroke::new(1.5, Colour::ACCENT)));
        let words = Text::new("Play again", button.center()).size(0.53 * button.height());
        figure.text(words.colour(Colour::ACCENT));
    }
    let remark = remark.map(Verdict::neutral);
    let Some(foot) = place.foot else {
        let news = remark.or(ending.filter(|_| verdict.is_none()));
        if let Some(verdict) = verdict {
            let at = Point::new(room.center().x, room.y1 + VERDICT_HEIGHT / 2.0 + 2.0);
            let words = Text::new(verdict.text, at).size(19.0).colour(verdict.tone.colour());
            figure.text(balanced(words.wrap(room.width() - 8.0).fit_height(VERDICT_HEIGHT + 6.0)));
        }
        return news;
    };
    let foot = if offers_again { Rect { x1: place.play_again.x0, ..foot } } else { foot };
    let (readout, news) = (explorer.readout(), remark.or(verdict).or(ending));
    line_beneath(figure, foot.inflate(-6.0, 0.0), 15.0 * place.on_page.scale, readout, news);
    None
}

/// The number is on the left and the news on the right, unless one of them is alone.
fn line_beneath(
    figure: &mut Figure,
    mut foot: Rect,
    size: f64,
    readout: Option<Readout>,
    news: Option<Verdict>,
) {
    if let Some(Readout { label, value, .. }) = readout {
        let number = Text::new(format!("{label}: {value}"), foot.center()).size(1.1 * size).bold();
        let mut number = number.colour(Colour::ACCENT).fit(foot.width());
        if news.is_some() {
            let at = Point::new(foot.x0, number.at.y);
            number = Text { at, ..number }.anchor(Anchor::LEFT).fit(0.45 * foot.width());
            foot.x0 = number.bounds().x1 + size;
        }
        figure.text(number);
    }
    if let Some(Verdict { text, tone, .. }) = news {
        let words = Text::new(text, foot.center()).size(size).colour(tone.colour());
        figure.text(balanced(words.wrap(foot.width()).fit_height(1.1 * foot.height())));
    }
}

pub fn large_number(figure: &mut Figure, Readout { label, value, detail }: Readout, corner: Point) {
    let width = (figure.width - 24.0 - corner.x).max(READOUT_WIDTH);
    let line = |text: String, down: f64, size: f64| {
        Text::new(text, corner + (0.0, down)).size(size).anchor(Anchor::LEFT)
    };
    figure.text(line(label, 11.0, 18.0).colour(Colour::MUTED).fit(width));
    // A formula is lighter than figures but reaches higher.
    let size = if value.contains('$') { 42.0 } else { 52.0 };
    figure.text(line(value, 49.0, size).bold().colour(Colour::ACCENT).fit(width));
    figure.text(line(detail, 88.0, 17.0).colour(Colour::MUTED).fit(width));
}
