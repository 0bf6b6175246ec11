//! What a recovery folder holds: one file of all the unsaved work, and a file for each picture.
//!
//! Pictures are large and never change, so each is written once. Earlier releases left them inside
//! the documents, which reads just as well.

use std::collections::HashSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::document::{Document, Exhibit, Fingerprint, Slide};
use crate::figure::Picture;
use crate::files::{self, FileError};

pub const WORK: &str = "work.ron";
const PICTURE_EXTENSION: &str = "base64";

#[derive(Clone, Serialize, Deserialize)]
pub struct UnsavedDocument<D> {
    pub name: String,
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    document: D,
    /// Each picture that was taken out of the document has its slide's index and its own id.
    #[serde(default)]
    pictures: Vec<(usize, u64)>,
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
        Self { name, path, fingerprint, document, pictures: Vec::new() }
    }
}

fn picture_file(folder: &Path, id: u64) -> PathBuf {
    folder.join(format!("{id:016x}.{PICTURE_EXTENSION}"))
}

fn slides(document: &mut Document) -> &mut [Slide] {
    match document {
        Document::Talk(talk) => &mut talk.slides,
        Document::Scenario(_) => &mut [],
    }
}

/// New pictures are written before the work and old ones removed after it, so that a crash at any
/// moment leaves a whole set.
pub fn write(folder: &Path, work: Vec<UnsavedDocument<Document>>) -> Result<(), FileError> {
    let (mut texts, mut in_use) = (Vec::new(), HashSet::new());
    for UnsavedDocument { name, path, fingerprint, mut document, mut pictures } in work {
        for (index, slide) in slides(&mut document).iter_mut().enumerate() {
            let taken = slide.show.take_if(|show| matches!(show, Exhibit::Picture(_)));
            let Some(Exhibit::Picture(picture)) = taken else { continue };
            let file = picture_file(folder, picture.id());
            pictures.push((index, picture.id()));
            if !file.exists() {
                files::write(&file, |file| file.write_all(String::from(picture).as_bytes()))?;
            }
            in_use.insert(file);
        }
        texts.push(UnsavedDocument {
            name,
            path,
            fingerprint,
            document: document.text(),
            pictures,
        });
    }
    // Escaping would take seconds for a large pattern.
    let text = ron::ser::to_string_pretty(&texts, PrettyConfig::new().escape_strings(false));
    files::write(&folder.join(WORK), |file| {
        file.write_all(text.map_err(io::Error::other)?.as_bytes())
    })?;
    let present = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for file in present.filter(|file| files::extension(file) == PICTURE_EXTENSION) {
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

/// Reads a listed document, and puts its pictures back.
pub fn read(
    folder: &Path,
    kept: &UnsavedDocument<String>,
) -> Result<Document, Box<dyn Error + Send + Sync>> {
    let mut document = Document::parse(&kept.document)?;
    for &(index, id) in &kept.pictures {
        let picture = Picture::try_from(files::read_text(&picture_file(folder, id))?)?;
        let slide = slides(&mut document).get_mut(index).ok_or("a picture's slide is missing")?;
        slide.show = Some(Exhibit::Picture(picture));
    }
    Ok(document)
}
