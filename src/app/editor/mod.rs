//! The talk editor: what is selected, and the edits that add, move and remove slides.

mod fields;
mod list;
mod page;
mod preview;
mod puzzle;
mod writing;

use std::collections::VecDeque;
use std::ops::Range;

pub use fields::PICTURE_EXTENSIONS;
pub use page::{EditorPage, EditorRequest};

use crate::document::{
    Board, Exhibit, MAX_BOARDS_ON_A_SLIDE, MAX_SLIDES, Pace, Puzzle, Slide, Talk,
};
use crate::figure::Picture;
use crate::games::Explorer;
use crate::talk::{LiveSlide, Part};
use writing::Field;

#[derive(Default)]
pub struct Editor {
    selected: usize,
    /// A click with Shift has selected the slides from this one to `selected`.
    anchor: Option<usize>,
    /// The settings on show are those of the board or picture in this slot.
    slot: usize,
    /// The large field under the preview edits these words.
    field: Field,
    /// The preview is kept with the index of its slide.
    preview: Option<(usize, LiveSlide)>,
    /// This is set when the selection moves by other means than a click on it.
    scroll_to_selected: bool,
    /// The field for this part should take the keyboard.
    wanted: Option<Part>,
    /// Pictures that are still being read have their places here, in the order that they will come.
    expected: VecDeque<Place>,
    /// A board for this place is being set up in an explorer.
    lent: Option<Place>,
    /// The puzzle on this slide has changed, and takes its par from the solver when that answers.
    awaits_solver: Option<usize>,
}

#[derive(Clone, Copy)]
enum Place {
    Slot {
        slide: usize,
        slot: usize,
    },
    /// The talk had no slides.
    End,
    /// The slide was deleted, or an undo or a load replaced it.
    Gone,
}

impl Editor {
    /// Returns an index into the talk's slides, if it has any.
    pub fn selected(&self, talk: &Talk) -> Option<usize> {
        talk.slides.len().checked_sub(1).map(|last| self.selected.min(last))
    }

    /// Returns the indices of all the selected slides.
    pub fn selection(&self, talk: &Talk) -> Range<usize> {
        let Some(selected) = self.selected(talk) else { return 0..0 };
        let anchor = self.anchor.map_or(selected, |anchor| anchor.min(talk.slides.len() - 1));
        selected.min(anchor)..selected.max(anchor) + 1
    }

    pub fn select(&mut self, index: usize) {
        self.slot *= usize::from(index == self.selected);
        (self.selected, self.anchor, self.scroll_to_selected) = (index, None, true);
    }

    pub fn await_the_solver(&mut self) {
        self.awaits_solver = Some(self.selected);
    }

    /// Returns the slot that a new board or picture would go in.
    fn slot(&self, slide: &Slide) -> usize {
        self.slot.min(slide.slots().saturating_sub(1))
    }

    fn place(&self, talk: &Talk) -> Place {
        let slot = |slide: usize| Place::Slot { slide, slot: self.slot(&talk.slides[slide]) };
        self.selected(talk).map_or(Place::End, slot)
    }

    /// Call this whenever slides change places. `moved` gives each one's new index, if it has one.
    fn renumber(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        for place in self.expected.iter_mut().chain(&mut self.lent) {
            if let Place::Slot { slide, slot } = *place {
                *place = moved(slide).map_or(Place::Gone, |slide| Place::Slot { slide, slot });
            }
        }
        self.awaits_solver = self.awaits_solver.and_then(&moved);
        self.preview =
            self.preview.take().and_then(|(index, live_slide)| Some((moved(index)?, live_slide)));
    }

    pub fn turn_to_another_talk(&mut self) {
        self.expected.iter_mut().chain(&mut self.lent).for_each(|place| *place = Place::Gone);
        (self.preview, self.awaits_solver) = (None, None);
        self.select(0);
    }

    /// After an undo or redo, selects the first slide that it changed.
    pub fn follow(&mut self, before: &Talk, after: &Talk) {
        self.awaits_solver = None;
        if before.slides != after.slides {
            let pairs = before.slides.iter().zip(&after.slides);
            let first = pairs.take_while(|(old, new)| old == new).count();
            // If one slide changed where it stands, none has moved.
            let rest = first + 1..;
            let in_place = before.slides.len() == after.slides.len()
                && before.slides[rest.clone()] == after.slides[rest];
            self.renumber(|index| (in_place || index < first).then_some(index));
            self.select(first);
        }
    }

    /// `moved` has the new index of each slide from `before`, unless it has gone.
    pub fn follow_reload(&mut self, before: &Talk, moved: &[Option<usize>]) {
        self.renumber(|old| *moved.get(old)?);
        if let Some(selected) = self.selected(before) {
            self.select(moved[..=selected].iter().rev().flatten().next().copied().unwrap_or(0));
        }
    }

    /// Adds another talk's slides after the selected ones, and counts them.
    pub fn paste(&mut self, talk: &mut Talk, other: Talk) -> Result<usize, String> {
        let (first, count) = (self.selection(talk).end, other.slides.len());
        if talk.slides.len() + count > MAX_SLIDES {
            return Err(format!("a talk holds at most {MAX_SLIDES} slides"));
        }
        for (index, slide) in (first..).zip(talk.adopt(other)?) {
            self.insert_at(talk, index, slide)?;
        }
        self.anchor = Some(first);
        Ok(count)
    }

    /// Adds a slide after the selected one, and says what happened.
    pub fn insert(&mut self, talk: &mut Talk, slide: Slide) -> String {
        let index = self.selected(talk).map_or(0, |selected| selected + 1);
        match self.insert_at(talk, index, slide) {
            Ok(()) => format!("Added as slide {} of the talk.", index + 1),
            Err(refusal) => refusal,
        }
    }

    fn insert_at(&mut self, talk: &mut Talk, index: usize, slide: Slide) -> Result<(), String> {
        if talk.slides.len() == MAX_SLIDES {
            return Err(format!("A talk holds at most {MAX_SLIDES} slides."));
        }
        talk.slides.insert(index, slide);
        self.renumber(|old| Some(old + usize::from(old >= index)));
        self.select(index);
        Ok(())
    }

    fn delete_selection(&mut self, talk: &mut Talk) {
        let gone = self.selection(talk);
        talk.slides.drain(gone.clone());
        let closed_up = |old: usize| if old < gone.start { old } else { old - gone.len() };
        self.renumber(|old| (!gone.contains(&old)).then(|| closed_up(old)));
        self.select(gone.start.min(talk.slides.len().saturating_sub(1)));
    }

    fn move_slide(&mut self, talk: &mut Talk, from: usize, to: usize) {
        if from.max(to) < talk.slides.len() {
            let slide = talk.slides.remove(from);
            talk.slides.insert(to, slide);
            self.renumber(|old| {
                let closed_up = old - usize::from(old > from);
                Some(if old == from { to } else { closed_up + usize::from(closed_up >= to) })
            });
            self.select(to);
        }
    }

    pub fn lend_slot(&mut self, slide: usize, slot: usize) {
        self.lent = Some(Place::Slot { slide, slot });
    }

    pub fn is_lending(&self) -> bool {
        self.lent.is_some()
    }

    pub fn lent_slide(&self) -> Option<usize> {
        if let Some(Place::Slot { slide, .. }) = self.lent { Some(slide) } else { None }
    }

    pub fn take_slot_back(&mut self) {
        if let Some(slide) = self.lent_slide() {
            self.select(slide);
        }
        self.lent = None;
    }

    /// Gives the lent or selected slot this explorer's board, keeping its label and how it is paced.
    pub fn update(&mut self, talk: &mut Talk, explorer: &Explorer) -> Result<String, String> {
        let Place::Slot { slide: index, slot } = self.lent.take().unwrap_or(self.place(talk))
        else {
            return Err("The slide that this board came from is gone.".into());
        };
        let (slide, mut board) = (&mut talk.slides[index], Board::of(explorer));
        if let Some(old) = slide.board(slot) {
            let range = explorer.step()..=explorer.activity().steps();
            let same_game = old.game == board.game;
            let kept = |step: Option<usize>| step.filter(|step| same_game && range.contains(step));
            (board.to, board.still, board.label) =
                (kept(old.to), kept(old.still), old.label.clone());
            if same_game || old.pace == Pace::Run {
                board.pace = old.pace;
            }
        } else if slide.slots() == MAX_BOARDS_ON_A_SLIDE {
            return Err(format!("A slide holds at most {MAX_BOARDS_ON_A_SLIDE} boards."));
        }
        slide.put(slot, Exhibit::Board(board));
        // A board from another game may not suit the goal.
        if let Some((puzzle, usual)) = slide.puzzle.as_mut().zip(Puzzle::for_board(explorer))
            && !explorer.goals().iter().any(|&(goal, _)| goal == puzzle.goal)
        {
            (puzzle.goal, puzzle.limit) = (usual.goal, None);
        }
        self.select(index);
        self.await_the_solver();
        self.slot = slot;
        Ok(format!("Slide {} now shows this view.", index + 1))
    }

    /// Notes that the selected slide waits for pictures, wherever it goes meanwhile.
    pub fn expect_pictures(&mut self, talk: &Talk) {
        self.expected.push_back(self.place(talk));
    }

    /// Puts the first on the slide that has waited longest, and the others on new slides after it.
    pub fn place_pictures(
        &mut self,
        talk: &mut Talk,
        pictures: Vec<Picture>,
    ) -> Result<(), String> {
        let mut shows: VecDeque<_> = pictures.into_iter().map(Exhibit::Picture).collect();
        let next = match self.expected.pop_front() {
            _ if shows.is_empty() => return Ok(()),
            Some(Place::Slot { slide, slot }) => {
                let refused =
                    shows.pop_front().and_then(|first| talk.slides[slide].put(slot, first));
                refused.into_iter().for_each(|picture| shows.push_front(picture));
                slide + 1
            }
            Some(Place::End) => talk.slides.len(),
            Some(Place::Gone) | None => {
                return Err("its slide was deleted or replaced while it was being read".to_owned());
            }
        };
        (next..).zip(shows).try_for_each(|(index, show)| {
            self.insert_at(talk, index, Slide { show: Some(show), ..Slide::default() })
        })
    }

    pub fn preview(&mut self, talk: &Talk) -> Option<&mut LiveSlide> {
        let index = self.selected(talk)?;
        let slide = &talk.slides[index];
        match &mut self.preview {
            Some((shown, live_slide)) if *shown == index => {
                live_slide.revise(slide, &talk.preamble)
            }
            preview => *preview = Some((index, LiveSlide::revealed(slide, &talk.preamble))),
        }
        self.preview.as_mut().map(|(_, live_slide)| live_slide)
    }
}
