//! A slide's layout, on a page of one size so that its lines break alike on every screen and in PDF.

use super::script::{self, Beat};
use crate::document::{Exhibit, Slide};
use crate::explorer::Readout;
use crate::figure::{
    Anchor, Colour, Figure, Moment, Point, Purpose, Rect, Text, TranslateScale, Vec2,
};
use crate::games::Explorer;

pub const PAGE: Vec2 = Vec2::new(960.0, 540.0);
const BODY: Rect = Rect::new(36.0, 80.0, 924.0, 516.0);
const COLUMN_WIDTH: f64 = 316.0;
const VERDICT_HEIGHT: f64 = 50.0;
const READOUT_HEIGHT: f64 = 112.0;
const LEAST_CHART_HEIGHT: f64 = 160.0;
/// Boards and plots are drawn smaller and enlarged, so that their labels read from the back of a room.
const ENLARGED: f64 = 1.2;
/// Between paragraphs, in ems.
const GAP: f64 = 0.5;

/// The size of a board's own page, and how that lies on the slide's.
#[derive(Clone, Copy)]
pub struct BoardPlace {
    pub size: Vec2,
    pub on_page: TranslateScale,
}

pub struct Layout {
    exhibit: Rect,
    /// For the readout, caption and plot.
    column: Rect,
    measured: bool,
}

impl Layout {
    pub fn new(slide: &Slide, explorer: Option<&Explorer>) -> Self {
        let measured = slide.board().is_some_and(|board| !board.bare);
        let has_readout = measured
            && explorer
                .is_some_and(|explorer| explorer.activity().readout(explorer.step()).is_some());
        let has_column =
            has_readout || !slide.caption.trim().is_empty() || !slide.answer.trim().is_empty();
        let column = Rect { x0: BODY.x1 - if has_column { COLUMN_WIDTH } else { 0.0 }, ..BODY };
        let x1 = if has_column { column.x0 - 24.0 } else { BODY.x1 };
        let exhibit = Rect::new(
            BODY.x0 - 8.0,
            BODY.y0 - 6.0,
            x1,
            BODY.y1 + 8.0 - if measured { VERDICT_HEIGHT } else { 0.0 },
        );
        Self { exhibit, column, measured }
    }

    pub fn board_place(&self) -> BoardPlace {
        let on_page = TranslateScale::new(self.exhibit.origin().to_vec2(), ENLARGED);
        BoardPlace { size: self.exhibit.size().to_vec2() / ENLARGED, on_page }
    }
}

/// The caption and the answer, all laid out at once so that nothing shifts as lines are revealed.
struct Prose {
    paragraphs: Vec<(Text, bool)>,
    height: f64,
}

impl Prose {
    /// At the largest size up to `size` that fits in `height`.
    fn new(slide: &Slide, beat: Beat, width: f64, height: f64, mut size: f64) -> Self {
        let part = |text: &str, shown: usize, colour: Colour| {
            script::lines(text)
                .into_iter()
                .enumerate()
                .map(move |(index, line)| (line, colour, index < shown))
        };
        let caption = part(&slide.caption, beat.caption_lines, Colour::TEXT);
        let lines: Vec<_> =
            caption.chain(part(&slide.answer, beat.answer_lines, Colour::ACCENT)).collect();
        loop {
            let mut prose = Self { paragraphs: Vec::new(), height: 0.0 };
            for (line, colour, shown) in &lines {
                let text = Text::new(line, Point::new(0.0, prose.height))
                    .size(size)
                    .colour(*colour)
                    .anchor(Anchor::TOP_LEFT)
                    .wrap(width);
                prose.height = text.bounds().y1 + GAP * size;
                prose.paragraphs.push((text, *shown));
            }
            if prose.height - GAP * size <= height || size <= 6.0 {
                return prose;
            }
            size = (size * (height / prose.height).sqrt().max(0.5)).ceil().min(size - 1.0);
        }
    }

    fn draw(self, figure: &mut Figure, corner: Point) {
        for (text, _) in self.paragraphs.into_iter().filter(|&(_, shown)| shown) {
            figure.text(Text { at: corner + text.at.to_vec2(), ..text });
        }
    }
}

pub fn draw(
    slide: &Slide,
    layout: &Layout,
    beat: Beat,
    board: Option<(&Explorer, Moment, Purpose)>,
    footer: &str,
) -> Figure {
    let mut figure = Figure::new(PAGE.x, PAGE.y);
    figure.text(
        Text::new(footer, Point::new(PAGE.x - 12.0, PAGE.y - 6.0))
            .small()
            .anchor(Anchor::BOTTOM_RIGHT),
    );
    let Some(exhibit) = &slide.show else {
        words_alone(&mut figure, slide, beat);
        return figure;
    };
    let title =
        Text::new(&slide.title, Point::new(BODY.x0, 42.0)).size(32.0).bold().anchor(Anchor::LEFT);
    figure.text(title.wrap(BODY.width()).fit_height(60.0));
    if let Exhibit::Picture(picture) = exhibit {
        figure.place(picture.figure(), layout.exhibit.inset(-8.0));
    }

    let (mut column, mut chart) = (layout.column, None);
    if let Some((explorer, moment, purpose)) = board {
        let (activity, step) = (explorer.activity(), explorer.step());
        figure.place(
            activity.figure(&explorer.frame(layout.board_place().size, moment, purpose)),
            layout.exhibit,
        );
        if layout.measured {
            if let Some(verdict) = activity.verdict(step) {
                let at = Point::new(
                    layout.exhibit.center().x,
                    layout.exhibit.y1 + VERDICT_HEIGHT / 2.0 + 2.0,
                );
                let words = Text::new(verdict.text, at).size(19.0).colour(verdict.tone.colour());
                figure.text(
                    words.wrap(layout.exhibit.width() - 8.0).fit_height(VERDICT_HEIGHT + 6.0),
                );
            }
            if let Some(readout) = activity.readout(step) {
                large_number(&mut figure, readout, column.origin());
                column.y0 += READOUT_HEIGHT;
            }
            chart = activity.charts(step).into_iter().next().filter(|_| column.width() > 0.0);
        }
    }

    // The plot is shown if the words can spare the room and still be large.
    let beside_chart = column.height() - LEAST_CHART_HEIGHT;
    let prose = Prose::new(slide, beat, COLUMN_WIDTH, beside_chart, 22.0);
    match chart.filter(|_| prose.paragraphs.first().is_none_or(|(text, _)| text.size >= 19.0)) {
        Some(chart) => {
            let room = Rect { y0: (column.y0 + prose.height).max(column.y1 - 240.0), ..column };
            figure.place(chart.figure(room.width() / ENLARGED, room.height() / ENLARGED), room);
            prose
        }
        None => Prose::new(slide, beat, COLUMN_WIDTH, column.height(), 24.0),
    }
    .draw(&mut figure, column.origin());
    figure
}

fn words_alone(figure: &mut Figure, slide: &Slide, beat: Beat) {
    const MARGIN: f64 = 84.0;
    const UNDER_TITLE: f64 = 40.0;
    let width = PAGE.x - 2.0 * MARGIN;
    let title = Text::new(&slide.title, Point::ZERO)
        .size(44.0)
        .bold()
        .anchor(Anchor::TOP_LEFT)
        .wrap(width)
        .fit_height(124.0);
    let heading = title.bounds().height() + UNDER_TITLE;
    let prose = Prose::new(slide, beat, width, PAGE.y - heading - 72.0, 27.0);
    let top = ((PAGE.y - heading - prose.height) / 2.0).max(28.0);
    if !slide.title.trim().is_empty() {
        figure.rounded(
            Rect::from_origin_size((MARGIN, top + heading - 30.0), (64.0, 4.0)),
            2.0,
            Colour::ACCENT,
        );
    }
    figure.text(Text { at: Point::new(MARGIN, top), ..title });
    prose.draw(figure, Point::new(MARGIN, top + heading));
}

fn large_number(figure: &mut Figure, Readout { label, value, detail }: Readout, corner: Point) {
    let line = |text: String, down: f64, size: f64| {
        Text::new(text, corner + (0.0, down)).size(size).anchor(Anchor::LEFT)
    };
    figure.text(line(label, 11.0, 18.0).colour(Colour::MUTED).fit(COLUMN_WIDTH));
    figure.text(line(value, 49.0, 52.0).bold().colour(Colour::ACCENT).fit(COLUMN_WIDTH));
    figure.text(line(detail, 88.0, 17.0).colour(Colour::MUTED).fit(COLUMN_WIDTH));
}
