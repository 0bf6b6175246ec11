//! Small pictures of boards and slides, computed when they first come into view.

use std::sync::Arc;

use egui::{Id, Role, Sense, Ui, WidgetInfo, vec2};
use rustc_hash::FxHashMap;

use crate::document::{Layout, Preamble, Slide, Talk};
use crate::engine::work::{Cancelled, Work};
use crate::figure::{
    Anchor, Colour, Figure, Insets, Layer, Moment, Palette, Purpose, Rect, Shape, Text,
    TranslateScale, Vec2,
};
use crate::games::{Explorer, Scenario};
use crate::store::{self, Priority, Query, Sink};
use crate::talk::{Answers, LiveSlide, Pose};
use crate::typeset::{self, Macros};
use crate::ui::{paint, text, theme};

const BOARD: Vec2 = Vec2::new(560.0, 350.0);
/// Larger boards are reduced, so that a thumbnail does not keep them in memory.
const MAX_CELLS_KEPT: usize = 256 * 256;
/// A reduced board has as many dots as it would on a page this many pixels wide.
const REDUCED_WIDTH: f64 = 360.0;

#[derive(Clone, PartialEq)]
enum Subject {
    Board(Scenario),
    Slide(Box<Slide>, Preamble),
    /// This is a puzzle's board alone, at its start.
    Puzzle(Box<Slide>),
}

/// A reduced board has its colours mixed already, so each palette needs its own.
#[derive(Clone, PartialEq)]
struct Thumbnail {
    subject: Subject,
    palette: Palette,
}

/// Draws a board with nothing around it.
fn board_alone(mut explorer: Explorer) -> Figure {
    explorer.switches = explorer.switches.with(Layer::Furniture, false);
    let frame = explorer.frame(BOARD, Moment::at_rest(explorer.step()), Purpose::Still);
    let figure = explorer.activity().figure(&frame);
    let Some(stage) = explorer.activity().stage(explorer.step()) else { return figure };
    // A wide right margin holds pieces of the game, such as piles of tokens.
    let holds_pieces = stage.margins.x1 > 40.0;
    let pieces = Insets::new(0.0, 0.0, if holds_pieces { stage.margins.x1 } else { 0.0 }, 0.0);
    let boards =
        frame.lenses.iter().map(|lens| lens.rect(stage.extent).intersect(lens.pane) + pieces);
    figure.cropped(boards.reduce(|all, board| all.union(board)).unwrap_or(frame.page).inset(1.0))
}

impl Query for Thumbnail {
    type Answer = Figure;

    fn run(&self, work: &Work, _: Sink<Figure>) -> Result<Figure, Cancelled> {
        let mut figure = match &self.subject {
            Subject::Board(scenario) => Explorer::open(scenario.clone())
                .map_or_else(|_| Figure::new(BOARD.x, BOARD.y), board_alone),
            Subject::Puzzle(slide) => {
                let start = slide.posed_puzzle().and_then(|(puzzle, board)| puzzle.begin(board));
                start.map_or_else(|| Figure::new(BOARD.x, BOARD.y), |(start, _)| board_alone(start))
            }
            Subject::Slide(slide, preamble) => {
                LiveSlide::posed(slide, preamble, Pose::Chosen, Answers::Shown).still("")
            }
        };
        let (page, to_pixels) =
            (figure.page(), TranslateScale::scale(REDUCED_WIDTH / figure.width));
        let palette = figure.palette.unwrap_or(self.palette);
        reduce_cells(&mut figure.shapes, page, to_pixels, palette, work)?;
        work.check()?;
        // A picture of work that was stopped must not be kept as the finished one.
        store::stopped_work().is_empty().then_some(figure).ok_or(Cancelled)
    }

    fn bytes(&self, figure: &Figure) -> usize {
        bytes_of(&figure.shapes)
    }
}

fn reduce_cells(
    shapes: &mut Vec<Shape>,
    visible: Rect,
    to_pixels: TranslateScale,
    palette: Palette,
    work: &Work,
) -> Result<(), Cancelled> {
    for mut shape in std::mem::take(shapes) {
        match &mut shape {
            Shape::Cells(cells) if cells.size.cells() > MAX_CELLS_KEPT => {
                let Some(window) = cells.blended_window(visible, to_pixels) else { continue };
                let dots = cells.rasterise(&window, palette, work)?;
                shape = Shape::Picture { rect: cells.rect_of(&window), picture: dots.picture() };
            }
            Shape::Group { clip, transform, shapes } => {
                let visible = transform.inverse() * clip.intersect(visible);
                reduce_cells(shapes, visible, to_pixels * *transform, palette, work)?;
            }
            _ => {}
        }
        shapes.push(shape);
    }
    Ok(())
}

fn bytes_of(shapes: &[Shape]) -> usize {
    let held = |shape: &Shape| match shape {
        Shape::Cells(cells) => 2 * cells.size.cells(),
        Shape::Picture { picture, .. } => picture.bytes().len(),
        Shape::Page { page, .. } => page.file.bytes_for_one_page(),
        Shape::Line { points, .. } => size_of_val(&**points),
        Shape::Group { shapes, .. } => bytes_of(shapes),
        _ => 0,
    };
    size_of_val(shapes) + shapes.iter().map(held).sum::<usize>()
}

/// Each place keeps its last picture while a newer one is drawn, so typing does not make it flash.
#[derive(Default)]
pub struct Thumbnails {
    in_this_frame: FxHashMap<Id, Arc<Figure>>,
    in_last_frame: FxHashMap<Id, Arc<Figure>>,
}

impl Thumbnails {
    pub fn begin_frame(&mut self) {
        self.in_last_frame = std::mem::take(&mut self.in_this_frame);
    }

    pub fn board(&mut self, ui: &Ui, id: Id, scenario: &Scenario, room: egui::Rect) {
        self.show(ui, id, Subject::Board(scenario.clone()), room);
    }

    pub fn puzzle(&mut self, ui: &Ui, id: Id, slide: &Slide, room: egui::Rect) {
        self.show(ui, id, Subject::Puzzle(slide.clone().into()), room);
    }

    /// The slide is drawn at the step that stands for it.
    pub fn slide(&mut self, ui: &Ui, id: Id, talk: &Talk, index: usize, room: egui::Rect) {
        // The notes are not in the picture, so editing them need not draw it again.
        let slide = Slide { notes: String::new(), ..talk.slides[index].clone() };
        let mut preamble = talk.preamble.clone();
        preamble.decks.retain(|_| slide.pdf.is_some());
        self.show(ui, id, Subject::Slide(slide.into(), preamble), room);
    }

    fn show(&mut self, ui: &Ui, id: Id, subject: Subject, room: egui::Rect) {
        let thumbnail = Thumbnail { subject, palette: theme::palette(ui) };
        let drawn = store::at_priority(Priority::Thumbnail, || thumbnail.finished());
        if let Some(figure) = drawn.or_else(|| self.in_last_frame.remove(&id)) {
            store::at_priority(Priority::Thumbnail, || paint::figure(ui, id, &figure, room));
            self.in_this_frame.insert(id, figure);
        }
    }

    /// Shows a slide's picture as a button, with its number, dimmed if it is skipped.
    pub fn slide_button(
        &mut self,
        ui: &mut Ui,
        talk: &Talk,
        index: usize,
        width: f32,
        selected: bool,
    ) -> egui::Response {
        let (slide, page) = (&talk.slides[index], talk.preamble.aspect.page());
        let height = width * (page.y / page.x) as f32;
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, height + 22.0), Sense::click_and_drag());
        let name = format!("Slide {}", index + 1);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, &name));
        if ui.is_rect_visible(rect) {
            let (picture, label) = rect.split_top_bottom_at_y(rect.top() + height);
            ui.painter().rect_filled(picture, 4, theme::colour(ui, Colour::PAPER));
            self.slide(ui, Id::unique(("slide", index)), talk, index, picture.shrink(2.0));
            if slide.skipped {
                ui.painter().rect_filled(picture, 4, theme::colour(ui, Colour::SURFACE.faded(0.7)));
            }
            theme::outline(ui, picture, 4, selected || response.hovered());
            let skipped = if slide.skipped { "(skipped) " } else { "" };
            let heading = slide.heading(&Macros::new(&talk.preamble.macros));
            let words = text::styled(format!("{}  {skipped}{heading}", index + 1)).small();
            let words = if slide.layout() == Layout::Section { words.bold() } else { words };
            let words = shortened(words.anchor(Anchor::LEFT), width.into());
            text::paint_at(ui, words, label.left_center());
        }
        response
    }
}

/// Cuts the text short with an ellipsis if it is wider than `width`. Half a formula cannot be set,
/// so what is cut is shown plain.
fn shortened(text: Text, width: f64) -> Text {
    if text.bounds().width() <= width {
        return text;
    }
    let letters: Vec<char> = typeset::plain(&text.text).chars().take(120).collect();
    let first = |count: usize| {
        let kept: String = letters[..count].iter().collect();
        Text { text: typeset::literal(kept.trim_end()) + "…", ..text.clone() }
    };
    let counts: Vec<usize> = (1..=letters.len()).collect();
    first(counts.partition_point(|&count| first(count).bounds().width() <= width))
}
