//! A talk's puzzles on paper: a worksheet to try them on, and its key.

use super::sheets::Sheet;
use super::{Options, Outcome, Pages, PublishError};
use crate::document::Talk;
use crate::engine::work::Work;
use crate::explorer::puzzle::{Aim, Goal, Truth};
use crate::figure::{Anchor, Colour, Figure, Point, Rect, Sketch, Stroke, Text, Vec2, counted};
use crate::games::Explorer;
use crate::store::Query;
use crate::talk::Column;
use crate::talk::puzzle::{Review, Trial};
use crate::typeset::{Macros, Paragraph};

const GAP: f64 = 12.0;
const BETWEEN_QUESTIONS: f64 = 20.0;
const WORDS: f64 = 11.0;
/// A cell is at most this many points high, and a board this many.
const MAX_CELL: f64 = 24.0;
const MAX_BOARD_HEIGHT: f64 = 215.0;
const MAX_WORDS_HEIGHT: f64 = 300.0;
/// A question has from three to five boards to try on.
const BOARDS: std::ops::RangeInclusive<usize> = 3..=5;
/// A board with no sketch is drawn at this size and reduced.
const FIGURE: Vec2 = Vec2::new(400.0, 320.0);
const RULED: Stroke = Stroke::new(0.6, Colour::TEXT.tint(0.6));

/// A block is one question or answer, built from the top down. It is never split between sheets.
struct Block(Figure);

impl Block {
    fn new(width: f64) -> Self {
        Self(Figure::new(width, 0.0))
    }

    fn put(&mut self, figure: Figure, x: f64, y: f64) {
        let room = Rect::from_origin_size((x, y), (figure.width, figure.height));
        self.0.place(figure, room);
        self.0.height = self.0.height.max(room.y1);
    }

    fn heading(&mut self, words: String, size: f64) {
        let words = Text::new(words, Point::new(0.0, self.0.height)).size(size).bold();
        let words = words.anchor(Anchor::TOP_LEFT).wrap(self.0.width).fit_height(60.0);
        self.0.height = words.bounds().y1 + 3.0;
        self.0.text(words);
    }

    fn words(&mut self, paragraphs: Vec<Paragraph>, x: f64, y: f64) {
        let room = Vec2::new(self.0.width - x, MAX_WORDS_HEIGHT);
        self.put(Column::of_paragraphs(paragraphs, room, WORDS, Colour::TEXT).figure(), x, y);
    }

    /// Writes words on a new line, and rules it from their end as far as `right`.
    fn blank(&mut self, words: &str, x: f64, right: f64) {
        let words = Text::new(words, Point::new(x, self.0.height)).size(WORDS);
        let words = words.anchor(Anchor::BOTTOM_LEFT);
        let (start, y) = (words.bounds().x1 + 5.0, self.0.height - 2.0);
        self.0.line([Point::new(start, y), Point::new(right, y)], RULED);
        self.0.text(words);
    }

    fn choice(&mut self, words: &str) {
        self.0.height += 22.0;
        let square = Rect::from_origin_size((1.0, self.0.height - 12.0), (9.0, 9.0));
        self.0.rect(square, Stroke::new(0.8, Colour::TEXT));
        self.blank(words, 16.0, self.0.width);
    }
}

fn paragraph(text: impl Into<String>) -> Paragraph {
    Paragraph { text: text.into(), ..Paragraph::default() }
}

/// Draws a board no wider than `width`.
fn board_figure(board: &Explorer, aim: Aim, width: f64) -> Figure {
    let Some(sketch) = board.puzzling().and_then(|board| board.sketch(aim)) else {
        let mut figure = Figure::new(width, width * FIGURE.y / FIGURE.x);
        figure.place(board.still(FIGURE), figure.page());
        return figure;
    };
    sketch.figure(cell_side(&sketch, width))
}

fn cell_side(sketch: &Sketch, width: f64) -> f64 {
    let (margin, growth) = (sketch.extent(0.0), sketch.extent(1.0) - sketch.extent(0.0));
    let fitting = ((width - margin.x) / growth.x).min((MAX_BOARD_HEIGHT - margin.y) / growth.y);
    fitting.min(MAX_CELL / sketch.stretch.sqrt())
}

/// Returns the widest that a board can be, if the fewest are to fit across.
fn board_width(block: &Block) -> f64 {
    (block.0.width + GAP) / *BOARDS.start() as f64 - GAP
}

fn question(block: &mut Block, trial: &Trial) {
    let (start, aim) = (trial.start(), trial.aim());
    let task = start.puzzling().map(|board| paragraph(board.wording(aim).pencil));
    block.words(trial.rule().into_iter().chain(task).collect(), 0.0, block.0.height);
    let (board, top) = (board_figure(start, aim, board_width(block)), block.0.height + 8.0);
    let count = ((block.0.width + GAP + 0.01) / (board.width + GAP)) as usize;
    let count = count.clamp(*BOARDS.start(), *BOARDS.end());
    let pitch = ((block.0.width - board.width) / (count - 1) as f64).min(board.width + 3.0 * GAP);
    (0..count).for_each(|index| block.put(board.clone(), index as f64 * pitch, top));
    block.choice(&match start.puzzling().map(|board| board.unit(aim.goal)) {
        Some(unit) if aim.goal.is_counted() => format!("I did it. The number of {unit}s was"),
        _ if aim.goal == Goal::Invent => "I found one. It is".to_owned(),
        _ => "There is a sure win. The plan is".to_owned(),
    });
    block.choice("It can’t be done, because");
}

fn answer(block: &mut Block, trial: &Trial, work: &Work) -> Outcome<Result<(), String>> {
    let (found, puzzle, aim) = (trial.solve.waited_for(work)?, trial.puzzle(), trial.aim());
    let solved = match &*found {
        Ok(solved) => solved,
        Err(cause) => return Ok(Err((*cause).to_owned())),
    };
    if let Review::False(cause) = solved.review(puzzle) {
        return Ok(Err(cause));
    }
    let mut board = solved.board.clone();
    let words = board.act_on_puzzle(|board, edit| match solved.truth {
        Truth::Impossible => {
            board.expose(aim, edit);
            format!("It can’t be done. {}", board.proof(aim))
        }
        Truth::Best(score) | Truth::Found(score) if aim.goal.is_counted() => {
            let par = puzzle.par.map_or(String::new(), |par| format!(" Par is {par}."));
            let amount = counted(score, board.unit(aim.goal));
            format!("It can be done with {amount}.{par} {}", board.solution(aim))
        }
        Truth::Best(_) | Truth::Found(_) => format!("It can be done. {}", board.solution(aim)),
        Truth::NotKnown => "The search ran out, so the program has no answer to show.".to_owned(),
    });
    let top = block.0.height + 2.0;
    let mut left = 0.0;
    // A blank board has nothing to show in a key.
    let sketch = |board: &Explorer| board.puzzling().and_then(|board| board.sketch(aim));
    if sketch(&board).is_none_or(|shown| Some(shown) != sketch(trial.start())) {
        let figure = board_figure(&board, aim, board_width(block));
        left = figure.width.max(100.0) + 1.5 * GAP;
        block.put(figure, 0.0, top);
    }
    let explanation = trial.explanation().paragraphs.iter().cloned();
    block.words(words.map(paragraph).into_iter().chain(explanation).collect(), left, top);
    Ok(Ok(()))
}

fn masthead(title: &str, pages: Pages, width: f64) -> Block {
    let mut block = Block::new(width);
    if pages == Pages::Key {
        block.heading(format!("{title}: the key"), 20.0);
        return block;
    }
    block.heading(title.to_owned(), 20.0);
    block.0.height += 24.0;
    block.blank("Name", 0.0, 0.66 * width);
    block.blank("Date", 0.69 * width, width);
    let words = "Some of these may be impossible. Try first, and then tick one box.";
    block.words(vec![paragraph(words)], 0.0, block.0.height + 8.0);
    block
}

/// There is always at least one page.
pub fn pages(talk: &Talk, options: &Options, work: &Work) -> Outcome<Vec<Figure>> {
    let title = if talk.title.trim().is_empty() { "Puzzles" } else { &talk.title };
    let (puzzles, macros) = (talk.puzzles(), Macros::new(&talk.preamble.macros));
    if puzzles.is_empty() {
        return Err(PublishError::NoPuzzles);
    }
    let body = Sheet::new(title, 1, 1, options.paper).body;
    let mut sheets = vec![vec![masthead(title, options.pages, body.width())]];
    for (done, &index) in puzzles.iter().enumerate() {
        work.advance(done, puzzles.len())?;
        let slide = &talk.slides[index];
        let faulty = |cause| PublishError::FaultyPuzzle { number: index + 1, cause };
        let posed = Trial::new(slide, &talk.preamble.macros);
        let trial =
            posed.ok_or_else(|| faulty("its board cannot be played for that goal".to_owned()))?;
        let mut block = Block::new(body.width());
        block.heading(format!("{}. {}", done + 1, slide.heading(&macros)), 13.0);
        match options.pages {
            Pages::Key => answer(&mut block, &trial, work)?.map_err(faulty)?,
            _ => question(&mut block, &trial),
        }
        let filled = |sheet: &Vec<Block>| -> f64 {
            sheet.iter().map(|block| block.0.height + BETWEEN_QUESTIONS).sum()
        };
        match sheets.last_mut().filter(|sheet| filled(sheet) + block.0.height <= body.height()) {
            Some(sheet) => sheet.push(block),
            None => sheets.push(vec![block]),
        }
    }
    let count = sheets.len();
    let page = |(blocks, number): (Vec<Block>, usize)| {
        let running_head = if number == 1 { "" } else { title };
        let (mut page, mut y) =
            (Sheet::new(running_head, number, count, options.paper).figure, body.y0);
        for Block(mut figure) in blocks {
            // The lowest line must not be cut in half.
            figure.height += 2.0;
            let room = Rect { y0: y, y1: y + figure.height, ..body };
            y = page.place(figure, room).y1 + BETWEEN_QUESTIONS - 2.0;
        }
        page
    };
    Ok(sheets.into_iter().zip(1..).map(page).collect())
}
