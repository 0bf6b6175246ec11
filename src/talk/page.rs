//! A slide is laid out on a page of one size, so its lines break alike on every screen and in PDF.

use super::prose::{Prose, balanced};
use super::script::Beat;
use crate::document::{Exhibit, Slide};
use crate::explorer::{Readout, Verdict};
use crate::figure::{
    Anchor, Chart, Colour, Figure, Layer, Moment, Point, Purpose, Rect, Stroke, Text,
    TranslateScale, Vec2,
};
use crate::games::Explorer;

pub const PAGE: Vec2 = Vec2::new(960.0, 540.0);
const BODY: Rect = Rect::new(36.0, 80.0, 924.0, 516.0);
/// A finished game has its button here, on screen.
pub const PLAY_AGAIN: Rect = Rect::new(804.0, 25.0, 924.0, 59.0);
const COLUMN_WIDTH: f64 = 316.0;
const VERDICT_HEIGHT: f64 = 50.0;
const READOUT_HEIGHT: f64 = 112.0;
const MIN_CHART_HEIGHT: f64 = 190.0;
const PROSE_SIZE: f64 = 24.0;
/// Words may take this much from the foot of a wide board.
const MAX_BAND_HEIGHT: f64 = 120.0;
/// A board must become this much larger for its words to go beneath it.
const WORTH_WIDENING: f64 = 1.2;
/// Boards and plots are drawn smaller and enlarged, so that their labels read from the back of a
/// room.
const ENLARGED: f64 = 1.2;

/// This gives the size of a board's own page, and how that lies on the slide's.
#[derive(Clone, Copy)]
pub struct BoardPlace {
    pub size: Vec2,
    pub on_page: TranslateScale,
}

pub struct SlideLayout {
    exhibit: Rect,
    /// This holds the caption and the answer, and the plot if there is room.
    words: Rect,
    /// The large number has its top left corner here.
    readout: Option<Point>,
}

impl SlideLayout {
    /// Words go beside the board, or beneath a wide one. `prepared` decides which, so that the
    /// board stays where it is from press to press and on a side line.
    pub fn new(slide: &Slide, prepared: Option<&Explorer>, live: Option<&Explorer>) -> Self {
        let shows = |layer| live.is_some_and(|live| live.switches.shows(layer));
        let reads_out = |board: &Explorer| board.readout().is_some();
        let has_readout = shows(Layer::Number) && prepared.into_iter().chain(live).any(reads_out);
        let plotted =
            |board: &Explorer| !board.activity().charts(board.step(), board.switches).is_empty();
        let has_plot = shows(Layer::Plot) && prepared.is_some_and(plotted);
        let body = Rect { y0: if slide.title.trim().is_empty() { 24.0 } else { BODY.y0 }, ..BODY };
        let exhibit = |x1: f64, y1: f64| {
            let verdict = if shows(Layer::Verdict) { VERDICT_HEIGHT } else { 0.0 };
            Rect::new(body.x0 - 8.0, body.y0 - 6.0, x1, y1 - verdict)
        };
        let side = body.x1 - COLUMN_WIDTH;
        let has_words = !slide.caption.trim().is_empty() || !slide.answer.trim().is_empty();
        if !has_readout && !has_words && !has_plot {
            let words = Rect { x0: body.x1, ..body };
            let exhibit = exhibit(body.x1 + 8.0, body.y1 + 8.0);
            return Self { exhibit, words, readout: None };
        }
        let under_readout = body.y0 + if has_readout { READOUT_HEIGHT } else { 0.0 };
        let beside = Self {
            exhibit: exhibit(side - 24.0, body.y1 + 8.0),
            words: Rect::new(side, under_readout, body.x1, body.y1),
            readout: has_readout.then_some(Point::new(side, body.y0)),
        };
        let Some(board) = prepared.filter(|_| !has_plot) else { return beside };

        let x1 = if has_readout { side - 24.0 } else { body.x1 };
        let prose = Prose::new(slide, x1 - body.x0, f64::INFINITY, PROSE_SIZE);
        let band = prose.height.max(under_readout - body.y0);
        let top = body.y1 + 8.0 - band;
        let beneath = Self {
            exhibit: exhibit(body.x1 + 8.0, top - 8.0),
            words: Rect::new(body.x0, top, x1, top + band),
            readout: has_readout.then_some(Point::new(side, top)),
        };
        let scale = |layout: &Self| {
            let moment = Moment::at_rest(board.step());
            board.frame(layout.board_place().size, moment, Purpose::Still).lens().scale
        };
        let widens = band <= MAX_BAND_HEIGHT
            && board.has_stage()
            && scale(&beneath) > WORTH_WIDENING * scale(&beside);
        if widens { beneath } else { beside }
    }

    pub fn board_place(&self) -> BoardPlace {
        let on_page = TranslateScale::new(self.exhibit.origin().to_vec2(), ENLARGED);
        BoardPlace { size: self.exhibit.size().to_vec2() / ENLARGED, on_page }
    }
}

pub fn draw(
    slide: &Slide,
    layout: &SlideLayout,
    beat: Beat,
    board: Option<(&Explorer, Moment, Purpose)>,
    footer: &str,
    remark: Option<&str>,
) -> Figure {
    let mut figure = Figure::new(PAGE.x, PAGE.y);
    let footer = Text::new(footer, Point::new(PAGE.x - 12.0, PAGE.y - 6.0));
    figure.text(footer.small().anchor(Anchor::BOTTOM_RIGHT));
    let Some(exhibit) = &slide.show else {
        words_alone(&mut figure, slide, beat);
        return figure;
    };
    let title =
        Text::new(&slide.title, Point::new(BODY.x0, 42.0)).size(32.0).bold().anchor(Anchor::LEFT);
    if let Exhibit::Picture(picture) = exhibit {
        figure.place(picture.figure(), layout.exhibit.inset(-8.0));
    }

    let (column, mut chart) = (layout.words, None);
    let (mut news, mut title_end) = (remark.map(Verdict::neutral), BODY.x1);
    if let Some((explorer, moment, purpose)) = board {
        let frame = explorer.frame(layout.board_place().size, moment, purpose);
        figure.place(explorer.activity().figure(&frame), layout.exhibit);
        let verdict = explorer.verdict();
        if let Some(ending) = explorer.ending() {
            if purpose == Purpose::Live {
                figure.rounded(PLAY_AGAIN, 8.0, (Colour::PAPER, Stroke::new(1.5, Colour::ACCENT)));
                let words = Text::new("Play again", PLAY_AGAIN.center());
                figure.text(words.size(18.0).colour(Colour::ACCENT));
                title_end = PLAY_AGAIN.x0 - 10.0;
            }
            news = news.or(Some(ending).filter(|_| verdict.is_none()));
        }
        if let Some(verdict) = verdict {
            let y = layout.exhibit.y1 + VERDICT_HEIGHT / 2.0 + 2.0;
            let at = Point::new(layout.exhibit.center().x, y);
            let words = Text::new(verdict.text, at).size(19.0).colour(verdict.tone.colour());
            let words = words.wrap(layout.exhibit.width() - 8.0);
            figure.text(balanced(words.fit_height(VERDICT_HEIGHT + 6.0)));
        }
        if let Some((readout, corner)) = explorer.readout().zip(layout.readout) {
            large_number(&mut figure, readout, corner);
        }
        // The room must not see how a game will go.
        let so_far =
            |chart: Chart| if explorer.follows_timeline(&chart) { chart.so_far() } else { chart };
        chart = explorer.plots().into_iter().next().map(so_far).filter(|_| column.width() > 0.0);
    }
    if let Some(news) = news {
        title_end = beside_title(&mut figure, news, title_end).x0 - 16.0;
    }
    figure.text(title.wrap(title_end - BODY.x0).fit_height(60.0));

    // The plot is shown if the words can spare the room and still be large.
    let beside_chart = column.height() - MIN_CHART_HEIGHT;
    let prose = Prose::new(slide, column.width(), beside_chart.max(0.0), 22.0);
    match chart.filter(|_| beside_chart > 0.0 && prose.size >= 19.0) {
        Some(chart) if !chart.has_data() => prose,
        Some(chart) => {
            let room = Rect { y0: (column.y0 + prose.height).max(column.y1 - 240.0), ..column };
            figure.place(chart.figure(room.width() / ENLARGED, room.height() / ENLARGED), room);
            prose
        }
        None => Prose::new(slide, column.width(), column.height(), PROSE_SIZE),
    }
    .draw(&mut figure, beat, column.origin());
    figure
}

/// Puts a message on the title's line, up to `right`, and returns the room that it took.
fn beside_title(figure: &mut Figure, news: Verdict, right: f64) -> Rect {
    let words = Text::new(news.text, Point::new(right - 12.0, 42.0)).size(19.0);
    let words = words.colour(Colour::PAPER).anchor(Anchor::RIGHT).wrap(420.0).fit_height(52.0);
    let backing = words.bounds().inflate(12.0, 4.0);
    figure.rounded(backing, 8.0, news.tone.colour());
    figure.text(words);
    backing
}

fn words_alone(figure: &mut Figure, slide: &Slide, beat: Beat) {
    const MARGIN: f64 = 84.0;
    const UNDER_TITLE: f64 = 40.0;
    let width = PAGE.x - 2.0 * MARGIN;
    let title = Text::new(&slide.title, Point::ZERO).size(44.0).bold().anchor(Anchor::TOP_LEFT);
    let title = title.wrap(width).fit_height(124.0);
    let heading = title.bounds().height() + UNDER_TITLE;
    let prose = Prose::new(slide, width, PAGE.y - heading - 72.0, 27.0);
    let top = ((PAGE.y - heading - prose.height) / 2.0).max(28.0);
    if !slide.title.trim().is_empty() {
        let rule = Rect::from_origin_size((MARGIN, top + heading - 30.0), (64.0, 4.0));
        figure.rounded(rule, 2.0, Colour::ACCENT);
    }
    figure.text(Text { at: Point::new(MARGIN, top), ..title });
    prose.draw(figure, beat, Point::new(MARGIN, top + heading));
}

fn large_number(figure: &mut Figure, Readout { label, value, detail }: Readout, corner: Point) {
    let line = |text: String, down: f64, size: f64| {
        Text::new(text, corner + (0.0, down)).size(size).anchor(Anchor::LEFT)
    };
    figure.text(line(label, 11.0, 18.0).colour(Colour::MUTED).fit(COLUMN_WIDTH));
    // A formula is lighter than figures but reaches higher.
    let size = if value.contains('$') { 42.0 } else { 52.0 };
    figure.text(line(value, 49.0, size).bold().colour(Colour::ACCENT).fit(COLUMN_WIDTH));
    figure.text(line(detail, 88.0, 17.0).colour(Colour::MUTED).fit(COLUMN_WIDTH));
}
