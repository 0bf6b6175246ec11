//! The best attempt at each puzzle, kept between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::document::Slide;
use crate::explorer::puzzle::Goal;
use crate::files::{self, FileError};
use crate::games::Setup;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// A puzzle that was shown to be impossible has no score.
    pub score: Option<usize>,
    pub attempt: Setup,
}

impl Best {
    fn improves_on(&self, other: &Self, goal: Goal) -> bool {
        match (self.score, other.score) {
            (Some(score), Some(other)) => goal.is_better(score, other),
            (score, _) => score.is_some(),
        }
    }
}

type Records = BTreeMap<String, Best>;

pub struct Progress {
    file: PathBuf,
    records: Records,
}

/// A puzzle is known by its board and goal, so rewording or moving it loses nothing.
fn key(slide: &Slide) -> Option<String> {
    let (puzzle, board) = slide.posed_puzzle()?;
    ron::to_string(&(puzzle.goal, puzzle.limit, board.from, &board.game)).ok()
}

/// A missing or damaged file is no reason not to play.
fn read(file: &Path) -> Records {
    files::read_text(file).ok().and_then(|text| ron::from_str(&text).ok()).unwrap_or_default()
}

impl Progress {
    pub fn load(file: PathBuf) -> Self {
        Self { records: read(&file), file }
    }

    pub fn best(&self, slide: &Slide) -> Option<&Best> {
        self.records.get(&key(slide)?)
    }

    /// Keeps an attempt if it is the best so far.
    pub fn note(&mut self, slide: &Slide, goal: Goal, attempt: Best) -> Result<(), FileError> {
        let Some(key) = key(slide) else { return Ok(()) };
        let is_best =
            |records: &Records| records.get(&key).is_none_or(|it| attempt.improves_on(it, goal));
        if !is_best(&self.records) {
            return Ok(());
        }
        // Another window may have added to the file.
        self.records.extend(read(&self.file));
        if is_best(&self.records) {
            self.records.insert(key, attempt);
        }
        self.save()
    }

    pub fn forget(&mut self, slides: &[Slide]) -> Result<(), FileError> {
        self.records.extend(read(&self.file));
        slides.iter().filter_map(key).for_each(|key| drop(self.records.remove(&key)));
        self.save()
    }

    fn save(&self) -> Result<(), FileError> {
        crate::app::settings::save_as_ron(&self.file, &self.records)
    }
}
