//! Draws a slide.

use super::arrangement::{Arrangement, ENLARGED, LABEL_HEIGHT, PROSE_SIZE};
use super::board_figure;
use super::column::{Column, balanced, text_of};
use super::live_board::LiveBoard;
use super::puzzle::Trial;
use super::script::Beat;
use super::words::Words;
use crate::document::{Exhibit, Layout, Preamble, Slide};
use crate::explorer::Verdict;
use crate::figure::{Anchor, Chart, Colour, Figure, Point, Purpose, Rect, Text, Vec2};
use crate::games::Explorer;

const MIN_CHART_HEIGHT: f64 = 190.0;

/// A scene is all that there is to draw of a slide at one moment.
pub struct Scene<'a> {
    pub slide: &'a Slide,
    pub preamble: &'a Preamble,
    pub words: &'a Words,
    pub boards: &'a [LiveBoard],
    /// The board with this index has a page of this size to itself.
    pub enlarged: Option<(usize, Vec2)>,
    pub beat: Beat,
    /// The first board is this puzzle's.
    pub trial: Option<&'a Trial>,
}

impl Scene<'_> {
    /// Returns the empty page, or the page of a PDF.
    fn ground(&self) -> Figure {
        let own = self.preamble.aspect.page();
        match (self.enlarged, &self.slide.pdf) {
            (Some((_, page)), _) => Figure::new(page.x, page.y),
            (_, Some(overlays)) => {
                Figure::of_page(overlays.page(self.beat.overlay, &self.preamble.decks), own.y)
            }
            _ => Figure::new(own.x, own.y),
        }
    }

    pub fn page(&self) -> Vec2 {
        self.ground().page().size().to_vec2()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Title,
    Caption,
    Answer,
    Slot(usize),
}

pub struct Drawn {
    pub figure: Figure,
    /// Each part has its room, even if it is empty. Later ones lie over earlier ones.
    pub parts: Vec<(Part, Rect)>,
}

/// A remark comes with the index of the board that made it.
pub fn draw(scene: &Scene, purpose: Purpose, footer: &str, remark: Option<(usize, &str)>) -> Drawn {
    let (arrangement, layout) = (Arrangement::new(scene), scene.slide.layout());
    let mut drawn = Drawn { figure: scene.ground(), parts: Vec::new() };
    let (mut title, mut news) = (arrangement.title, None);
    for place in &arrangement.boards {
        let index = scene.boards.iter().position(|board| board.slot == place.slot).unwrap_or(0);
        let explorer = &scene.boards[index].live;
        if scene.slide.pdf.is_some() {
            // This hides the still figure that the PDF has there.
            drawn.figure.rect(place.room, Colour::PAPER);
        }
        let remark = remark.filter(|&(of, _)| of == index).map(|(_, remark)| remark);
        if let Some(trial) = scene.trial {
            let room = board_figure::draw_alone(&mut drawn.figure, explorer, place, purpose);
            trial.draw(&mut drawn.figure, explorer, [room, arrangement.words], purpose, remark);
            continue;
        }
        news = board_figure::draw(&mut drawn.figure, explorer, place, purpose, remark);
        if place.foot.is_none() && purpose == Purpose::Live && explorer.ending().is_some() {
            title.x1 = place.play_again.x0 - 10.0;
        }
    }
    if scene.enlarged.is_some() || scene.slide.pdf.is_some() {
        drawn
            .parts
            .extend(arrangement.slots.iter().enumerate().map(|(at, &it)| (Part::Slot(at), it)));
        return drawn;
    }
    if let Some(news) = news {
        title.x1 = beside_title(&mut drawn.figure, news, title.x1).x0 - 16.0;
    }
    if !matches!(layout, Layout::Title | Layout::Full) {
        let corner = Point::new(drawn.figure.width - 12.0, drawn.figure.height - 6.0);
        drawn.figure.text(Text::new(footer, corner).small().anchor(Anchor::BOTTOM_RIGHT));
    }
    match layout {
        Layout::Title | Layout::Section => drawn.opening(scene, title),
        Layout::Full => {}
        _ => drawn.heading_and_words(scene, &arrangement, title),
    }
    for (slot, &room) in arrangement.slots.iter().enumerate() {
        drawn.parts.push((Part::Slot(slot), room));
        if let Some(Exhibit::Picture(picture)) = scene.slide.exhibit(slot) {
            let margin = if layout == Layout::Full { 0.0 } else { 8.0 };
            drawn.figure.place(picture.figure(), room.inset(-margin));
        }
        if let Some(Some(label)) = scene.words.labels.get(slot).filter(|_| layout == Layout::Two) {
            let at = Point::new(room.center().x, room.y0 - LABEL_HEIGHT / 2.0);
            drawn
                .figure
                .text(text_of(label, at).size(22.0).colour(Colour::MUTED).fit(room.width()));
        }
    }
    drawn
}

/// Puts a message on the title's line, up to `right`, and returns the room that it took.
fn beside_title(figure: &mut Figure, news: Verdict, right: f64) -> Rect {
    let words = Text::new(news.text, Point::new(right - 12.0, 42.0)).size(19.0);
    let words = words.colour(Colour::PAPER).anchor(Anchor::RIGHT).wrap(0.44 * figure.width);
    let words = words.fit_height(52.0);
    let backing = words.bounds().inflate(12.0, 4.0);
    figure.rounded(backing, 8.0, news.tone.colour());
    figure.text(words);
    backing
}

impl Drawn {
    fn words(&mut self, column: &Column, beat: &Beat, corner: Point) {
        column.draw(&mut self.figure, beat, corner);
        self.parts.extend(column.answer().map(|answer| (Part::Answer, answer + corner.to_vec2())));
    }

    /// Draws a title or section slide, whose title and words stand together in the middle.
    fn opening(&mut self, scene: &Scene, room: Rect) {
        const UNDER_TITLE: f64 = 44.0;
        let is_section = scene.slide.layout() == Layout::Section;
        let size = if is_section { 46.0 } else { 58.0 };
        let title = scene.words.title.as_ref().map(|title| {
            let title = text_of(title, Point::ZERO).bold().anchor(Anchor::TOP_LEFT);
            // A long word is made smaller rather than broken.
            let longest = title.text.split(' ').max_by_key(|word| word.len()).unwrap_or_default();
            let size =
                Text::new(longest, Point::ZERO).size(size).bold().fit(room.width() - 1.0).size;
            let title = title.size(size).wrap(room.width()).fit_height(0.5 * room.height());
            balanced(title.colour(if is_section { Colour::ACCENT } else { Colour::TEXT }))
        });
        let heading = title.as_ref().map_or(size, |title| title.bounds().height()) + UNDER_TITLE;
        let rest = Vec2::new(room.width(), room.height() - heading);
        let column = Column::new(scene.words, rest, 26.0, Colour::MUTED);
        let top = room.y0 + (rest.y - column.height) / 2.0 + 8.0;
        if is_section {
            self.figure.rect(Rect::new(0.0, 0.0, 18.0, self.figure.height), Colour::ACCENT);
        } else if title.is_some() {
            let rule = Rect::from_origin_size((room.x0, top + heading - 30.0), (72.0, 5.0));
            self.figure.rounded(rule, 2.5, Colour::ACCENT);
        }
        if let Some(title) = title {
            self.figure.text(Text { at: Point::new(room.x0, top), ..title });
        }
        let corner = Point::new(room.x0, top + heading - if is_section { 24.0 } else { 0.0 });
        self.parts.push((Part::Title, Rect { y0: top - 8.0, y1: corner.y - 12.0, ..room }));
        let y1 = corner.y + column.height.max(60.0);
        self.parts.push((Part::Caption, Rect { y0: corner.y - 4.0, y1, ..room }));
        self.words(&column, &scene.beat, corner);
    }

    fn heading_and_words(&mut self, scene: &Scene, arrangement: &Arrangement, title_room: Rect) {
        let room = arrangement.words;
        if let Some(title) = &scene.words.title {
            let at = Point::new(title_room.x0, title_room.center().y);
            let title = text_of(title, at).size(32.0).bold().anchor(Anchor::LEFT);
            self.figure.text(title.wrap(title_room.width()).fit_height(title_room.height()));
        }
        self.parts.extend([(Part::Caption, room), (Part::Title, title_room)]);
        if scene.trial.is_some() {
            return;
        }
        let size = room.size().to_vec2();
        if scene.slide.layout() == Layout::Words {
            let column = Column::new(scene.words, size, 29.0, Colour::TEXT);
            let above = 0.36 * (size.y - column.height).max(0.0);
            return self.words(&column, &scene.beat, room.origin() + (0.0, above));
        }
        let board = scene.boards.first().filter(|_| scene.slide.layout() != Layout::Two);
        let explorer = board.map(|board| &board.live);
        if let Some((readout, corner)) =
            explorer.and_then(Explorer::readout).zip(arrangement.readout)
        {
            board_figure::large_number(&mut self.figure, readout, corner);
        }
        let column = explorer.and_then(|explorer| self.above_plot(scene.words, explorer, room));
        let column =
            column.unwrap_or_else(|| Column::new(scene.words, size, PROSE_SIZE, Colour::TEXT));
        // Words that are alone beside a board stand level with its middle.
        let is_alone = arrangement.readout.is_none() && explorer.is_none_or(|it| !it.has_plot());
        let above = if is_alone { 0.42 * (size.y - column.height).max(0.0) } else { 0.0 };
        self.words(&column, &scene.beat, room.origin() + (0.0, above));
    }

    /// Draws the plot, if the words can spare the room and still be large, and then sets them.
    fn above_plot(&mut self, words: &Words, explorer: &Explorer, room: Rect) -> Option<Column> {
        // The room must not see how a game will go.
        let so_far = |it: Chart| if explorer.follows_timeline(&it) { it.so_far() } else { it };
        let chart = explorer.plots().into_iter().next().map(so_far)?;
        let spare = Vec2::new(room.width(), room.height() - MIN_CHART_HEIGHT);
        let column =
            (spare.x > 0.0 && spare.y > 0.0).then(|| Column::new(words, spare, 22.0, Colour::TEXT));
        let column = column.filter(|column| column.size >= 19.0)?;
        if chart.has_data() {
            let room = Rect { y0: (room.y0 + column.height + 11.0).max(room.y1 - 240.0), ..room };
            self.figure
                .place(chart.figure(room.width() / ENLARGED, room.height() / ENLARGED), room);
        }
        Some(column)
    }
}
