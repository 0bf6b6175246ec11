//! What a recovery folder holds: one file of all the unsaved work, and a file for each picture and PDF.
//!
//! These are large and never change, so each is written once. Earlier releases left them inside
//! the documents, which reads just as well.

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::document::{Deck, Document, Exhibit, Fingerprint, Slide};
use crate::files::{self, FileError};

pub const WORK: &str = "work.ron";
const BULK_EXTENSION: &str = "base64";

#[derive(Clone, Serialize, Deserialize)]
pub struct UnsavedDocument<D> {
    pub name: String,
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    document: D,
    /// Each picture that was taken out of the document has its slide's index and its own id.
    #[serde(default)]
    pictures: Vec<(usize, u64)>,
    #[serde(default)]
    second_pictures: Vec<(usize, u64)>,
    /// Each deck that was taken out has its source and its PDF's id.
    #[serde(default)]
    decks: Vec<(Option<PathBuf>, u64)>,
}

impl<D> UnsavedDocument<D> {
    pub fn new(
        name: String,
        path: Option<PathBuf>,
        fingerprint: Option<Fingerprint>,
        document: D,
    ) -> Self {
        // RON cannot hold a path that is not Unicode.
        let path = path.filter(|path| path.to_str().is_some());
        let (pictures, second_pictures, decks) = Default::default();
        Self { name, path, fingerprint, document, pictures, second_pictures, decks }
    }
}

fn bulk_file(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("{id:016x}.{BULK_EXTENSION}"))
}

/// New pictures are written before the work and old ones removed after it, so that a crash at any
/// moment leaves a whole set.
pub fn write(folder: &Path, work: Vec<UnsavedDocument<Document>>) -> Result<(), FileError> {
    let (mut texts, mut in_use) = (Vec::new(), HashSet::new());
    let mut keep = |id: u64, text: &dyn Fn() -> String| {
        let file = bulk_file(folder, id);
        if !file.exists() {
            files::write(&file, |file| file.write_all(text().as_bytes()))?;
        }
        in_use.insert(file);
        Ok::<_, FileError>(id)
    };
    for UnsavedDocument { name, path, fingerprint, mut document, .. } in work {
        let mut kept = UnsavedDocument::new(name, path, fingerprint, String::new());
        if let Document::Talk(talk) = &mut document {
            for (index, Slide { show, second, .. }) in talk.slides.iter_mut().enumerate() {
                for (slot, list) in
                    [(show, &mut kept.pictures), (second, &mut kept.second_pictures)]
                {
                    let taken = slot.take_if(|exhibit| matches!(exhibit, Exhibit::Picture(_)));
                    let Some(Exhibit::Picture(picture)) = taken else { continue };
                    list.push((index, keep(picture.id(), &|| picture.clone().into())?));
                }
            }
            for Deck { source, pdf } in std::mem::take(&mut talk.preamble.decks) {
                kept.decks.push((source, keep(pdf.id(), &|| pdf.clone().into())?));
            }
        }
        texts.push(UnsavedDocument { document: document.text(), ..kept });
    }
    // Escaping would take seconds for a large pattern.
    let text = ron::ser::to_string_pretty(&texts, PrettyConfig::new().escape_strings(false));
    files::write(&folder.join(WORK), |file| {
        file.write_all(text.map_err(io::Error::other)?.as_bytes())
    })?;
    let present = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for file in present.filter(|file| files::extension(file) == BULK_EXTENSION) {
        if !in_use.contains(&file) {
            // One that cannot be removed goes with the folder.
            let _ = fs::remove_file(file);
        }
    }
    Ok(())
}

/// Reads the work, leaving each document as the text of its file.
pub fn list(folder: &Path) -> Option<Vec<UnsavedDocument<String>>> {
    ron::from_str(&fs::read_to_string(folder.join(WORK)).ok()?).ok()
}

/// Reads a listed document, and puts its pictures and PDFs back.
pub fn read(
    folder: &Path,
    kept: &UnsavedDocument<String>,
) -> Result<Document, Box<dyn Error + Send + Sync>> {
    let text = |id| files::read_text(&bulk_file(folder, id));
    let mut decks = Vec::new();
    for (source, id) in kept.decks.iter().cloned() {
        decks.push(Deck { source, pdf: text(id)?.try_into()? });
    }
    let mut document = Document::parse_with(&kept.document, decks)?;
    let Document::Talk(talk) = &mut document else { return Ok(document) };
    for (slot, list) in [&kept.pictures, &kept.second_pictures].into_iter().enumerate() {
        for &(index, id) in list {
            let slide = talk.slides.get_mut(index).ok_or("a picture's slide is missing")?;
            *slide.slot_mut(slot) = Some(Exhibit::Picture(text(id)?.try_into()?));
        }
    }
    Ok(document)
}
