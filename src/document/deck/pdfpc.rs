//! Reads the notes that the presenter pdfpc keeps beside a PDF.

use std::ops::Range;
use std::path::Path;

use itertools::Itertools;
use serde::Deserialize;

use crate::explorer::MAX_CAPTION_LETTERS;
use crate::files;

pub const EXTENSION: &str = "pdfpc";

#[derive(Deserialize)]
pub struct NotesFile {
    #[serde(default)]
    pages: Vec<PageNotes>,
}

#[derive(Deserialize)]
struct PageNotes {
    idx: usize,
    note: Option<String>,
    hidden: Option<bool>,
}

pub struct FrameNotes {
    /// These are the indices of the pages to show.
    pub shown: Vec<usize>,
    pub notes: String,
    pub is_hidden: bool,
}

/// Most decks have no such file. One that cannot be read costs only a warning.
pub fn read(path: &Path) -> Result<Option<NotesFile>, String> {
    if !path.exists() {
        return Ok(None);
    }
    let text =
        files::read_text(path).map_err(|error| format!("The notes are left out: {error}."))?;
    serde_json::from_str(&text).map(Some).map_err(|cause| {
        format!(
            "The notes in {} are left out, as it is not pdfpc's JSON: {cause}.",
            files::name(path)
        )
    })
}

pub fn of_frame(file: Option<&NotesFile>, frame: Range<usize>) -> FrameNotes {
    let own = file.iter().flat_map(|file| &file.pages).filter(|page| frame.contains(&page.idx));
    let own = own.sorted_by_key(|page| page.idx).collect_vec();
    let is_hidden =
        |index: &usize| own.iter().any(|it| it.idx == *index && it.hidden == Some(true));
    let shown = frame.clone().filter(|index| !is_hidden(index)).collect_vec();
    let notes = own.iter().filter_map(|page| page.note.as_deref()).map(str::trim);
    let notes = notes.filter(|note| !note.is_empty()).unique().join("\n\n");
    FrameNotes {
        is_hidden: shown.is_empty(),
        shown: if shown.is_empty() { frame.collect() } else { shown },
        notes: notes.chars().take(MAX_CAPTION_LETTERS).collect(),
    }
}
