//! Shares a slide's page out among its title, words, boards and pictures. The page has one size on
//! every screen and in PDF, so its lines break alike everywhere.

use super::column::Column;
use super::live_board::LiveBoard;
use super::page::Scene;
use super::puzzle::page::NEWS_HEIGHT;
use crate::document::Layout;
use crate::figure::{Colour, Layer, Moment, Point, Purpose, Rect, TranslateScale, Vec2};

const MARGIN: f64 = 36.0;
const UNDER_TITLE: f64 = 80.0;
/// A column of words beside a board takes this share of the page.
const COLUMN_SHARE: f64 = 0.33;
const PUZZLE_COLUMN: f64 = 330.0;
pub const READOUT_WIDTH: f64 = 270.0;
const READOUT_HEIGHT: f64 = 112.0;
pub const VERDICT_HEIGHT: f64 = 50.0;
pub const LABEL_HEIGHT: f64 = 34.0;
const FOOT_HEIGHT: f64 = 34.0;
pub const PROSE_SIZE: f64 = 24.0;
/// Words may take this much from the foot of a wide board.
const MAX_BAND_HEIGHT: f64 = 120.0;
/// A board must become this much larger for its words to go beneath it.
const WORTH_WIDENING: f64 = 1.2;
/// Boards and plots are drawn smaller and enlarged, so that their labels read from the back of a
/// room.
pub const ENLARGED: f64 = 1.2;
/// A board with less room than this is drawn at this size and reduced, or its margins would fill it.
const MIN_BOARD: Vec2 = Vec2::new(340.0, 290.0);

#[derive(Clone, Copy)]
pub struct BoardPlace {
    pub slot: usize,
    /// The board and its foot fill this part of the page.
    pub room: Rect,
    /// This gives the size of the board's own page, and how that lies on the slide's.
    pub size: Vec2,
    pub on_page: TranslateScale,
    /// A board with no column beside it has its number and its verdict on this line.
    pub foot: Option<Rect>,
    /// A finished game has its button here, on screen.
    pub play_again: Rect,
}

impl BoardPlace {
    fn with_foot(slot: usize, room: Rect) -> Self {
        let scale = ENLARGED.min(room.width() / MIN_BOARD.x).min(room.height() / MIN_BOARD.y);
        let foot = Rect { y0: room.y1 - FOOT_HEIGHT * scale, ..room };
        let play_again = Rect { x0: foot.x1 - 100.0 * scale, ..foot }.inset(-3.0 * scale);
        let size = Vec2::new(room.width(), foot.y0 - room.y0) / scale;
        let on_page = TranslateScale::new(room.origin().to_vec2(), scale);
        Self { slot, room, size, on_page, foot: Some(foot), play_again }
    }

    fn beside_column(room: Rect, page: Vec2) -> Self {
        let on_page = TranslateScale::new(room.origin().to_vec2(), ENLARGED);
        let play_again = Rect::new(page.x - MARGIN - 120.0, 25.0, page.x - MARGIN, 59.0);
        Self {
            slot: 0,
            room,
            size: room.size().to_vec2() / ENLARGED,
            on_page,
            foot: None,
            play_again,
        }
    }
}

#[derive(Clone, Default)]
pub struct Arrangement {
    /// On a title or section slide, this holds the title and the words together.
    pub title: Rect,
    /// This holds the caption and the answer, and the plot if there is room.
    pub words: Rect,
    /// Each slot has its room, whatever is in it.
    pub slots: Vec<Rect>,
    pub boards: Vec<BoardPlace>,
    /// The large number has its top left corner here.
    pub readout: Option<Point>,
}

impl Arrangement {
    pub fn new(scene: &Scene) -> Self {
        let (slide, page) = (scene.slide, Rect::ZERO.with_size(scene.page().to_size()));
        if let Some((index, _)) = scene.enlarged {
            let place = BoardPlace::with_foot(scene.boards[index].slot, page.inset(-8.0));
            return Self { boards: vec![place], ..Self::default() };
        }
        let title = Rect::new(MARGIN, 12.0, page.x1 - MARGIN, 72.0);
        let top = if scene.words.title.is_some() { UNDER_TITLE } else { 24.0 };
        let body = Rect::new(MARGIN, top, page.x1 - MARGIN, page.y1 - 24.0);
        let only = |slots| Self { slots, ..Self::default() };
        let mut arrangement = match (&slide.pdf, slide.layout()) {
            (Some(overlays), _) => {
                let to_page = kurbo::Affine::scale_non_uniform(page.x1, page.y1);
                only(
                    overlays
                        .boards
                        .iter()
                        .map(|it| to_page.transform_rect_bbox(it.rect()))
                        .collect(),
                )
            }
            _ if scene.trial.is_some() => return Self { title, ..Self::puzzle(page, body) },
            (_, Layout::Figure | Layout::Beneath) => {
                return Self { title, ..Self::one(scene, body) };
            }
            (_, Layout::Full) if scene.boards.is_empty() => only(vec![page]),
            (_, Layout::Full) => only(vec![page.inset(-8.0)]),
            (_, Layout::Words) => Self {
                title,
                words: Rect { x1: body.x1 - 24.0, ..body.inflate(0.0, -12.0) },
                ..Self::default()
            },
            (_, Layout::Two) => Self { title, ..Self::two(scene, body) },
            (_, Layout::Title | Layout::Section) => {
                let all = page.inflate(-2.0 * MARGIN, -MARGIN);
                match slide.exhibit(0) {
                    Some(_) => Self {
                        title: Rect { x0: 1.5 * MARGIN, x1: 0.54 * page.x1, ..all },
                        ..only(vec![Rect { x0: 0.56 * page.x1, x1: page.x1 - MARGIN, ..all }])
                    },
                    None => Self { title: all, ..Self::default() },
                }
            }
        };
        let is_showing = |board: &&LiveBoard| {
            let placed = slide.pdf.as_ref().map(|overlays| &overlays.boards[board.slot]);
            placed.is_none_or(|placed| placed.is_on(scene.beat.overlay) && !placed.is_button())
        };
        let place =
            |board: &LiveBoard| BoardPlace::with_foot(board.slot, arrangement.slots[board.slot]);
        arrangement.boards = scene.boards.iter().filter(is_showing).map(place).collect();
        arrangement
    }

    fn puzzle(page: Rect, body: Rect) -> Self {
        let words = Rect { x0: body.x1 - PUZZLE_COLUMN, y1: body.y1 - 6.0, ..body };
        let room =
            Rect::new(body.x0 - 14.0, body.y0 - 6.0, words.x0 - 20.0, page.y1 - 8.0 - NEWS_HEIGHT);
        let boards = vec![BoardPlace::beside_column(room, page.size().to_vec2())];
        Self { words, slots: vec![room], boards, ..Self::default() }
    }

    fn two(scene: &Scene, body: Rect) -> Self {
        let room = Vec2::new(body.width(), MAX_BAND_HEIGHT);
        let band = Column::new(scene.words, room, PROSE_SIZE, Colour::TEXT).height;
        let words = Rect { y0: body.y1 - band, ..body };
        let labels =
            if scene.words.labels.iter().any(Option::is_some) { LABEL_HEIGHT } else { 0.0 };
        let both = Rect::new(body.x0 - 8.0, body.y0 + labels - 4.0, body.x1 + 8.0, words.y0 - 6.0);
        // A board is seldom much taller than it is wide, and its label should stay near it.
        let both = both.inflate(0.0, -(both.height() - 0.52 * both.width()).max(0.0) / 2.0);
        let middle = both.center().x;
        let slots = vec![Rect { x1: middle - 10.0, ..both }, Rect { x0: middle + 10.0, ..both }];
        Self { words, slots, ..Self::default() }
    }

    /// Words go beside the board, or beneath a wide one. The prepared board decides which, so that it
    /// stays where it is from press to press and on a side line.
    fn one(scene: &Scene, body: Rect) -> Self {
        let board = scene.boards.first();
        let shows = |layer| board.is_some_and(|board| board.live.switches.shows(layer));
        let reads_out = |it: &LiveBoard| it.prepared.readout().or(it.live.readout()).is_some();
        let has_readout = shows(Layer::Number) && board.is_some_and(reads_out);
        let has_plot = shows(Layer::Plot) && board.is_some_and(|board| board.prepared.has_plot());
        let arranged = |x1: f64, y1: f64, words: Rect, readout: Point| {
            let verdict = if shows(Layer::Verdict) { VERDICT_HEIGHT } else { 0.0 };
            let room = Rect::new(body.x0 - 8.0, body.y0 - 6.0, x1, y1 - verdict);
            let boards =
                Vec::from_iter(board.map(|_| BoardPlace::beside_column(room, scene.page())));
            let readout = has_readout.then_some(readout);
            Self { title: Rect::ZERO, words, slots: vec![room], boards, readout }
        };
        if !has_readout && !scene.words.has_body() && !has_plot {
            return arranged(
                body.x1 + 8.0,
                body.y1 + 8.0,
                Rect { x0: body.x1, ..body },
                Point::ZERO,
            );
        }
        let readout_height = if has_readout { READOUT_HEIGHT } else { 0.0 };
        let side = body.x1 - (COLUMN_SHARE * scene.page().x).round();
        let column = Rect::new(side, body.y0 + readout_height, body.x1, body.y1);
        let beside = arranged(side - 24.0, body.y1 + 8.0, column, Point::new(side, body.y0));

        let side = body.x1 - READOUT_WIDTH;
        let x1 = if has_readout { side - 24.0 } else { body.x1 };
        let room = Vec2::new(x1 - body.x0, 0.4 * body.height());
        let words = Column::new(scene.words, room, PROSE_SIZE, Colour::TEXT);
        let band = (words.height + 12.0).max(readout_height);
        let top = body.y1 + 8.0 - band;
        let words = Rect::new(body.x0, top, x1, top + band);
        let beneath = arranged(body.x1 + 8.0, top - 8.0, words, Point::new(side, top));

        let widens = |LiveBoard { prepared, .. }: &LiveBoard| {
            let scale = |arrangement: &Self| {
                let moment = Moment::at_rest(prepared.step());
                prepared.frame(arrangement.boards[0].size, moment, Purpose::Still).lens().scale
            };
            prepared.has_stage() && scale(&beneath) > WORTH_WIDENING * scale(&beside)
        };
        let is_wide = !has_plot && band <= MAX_BAND_HEIGHT && board.is_some_and(widens);
        if is_wide || scene.slide.layout() == Layout::Beneath { beneath } else { beside }
    }
}
