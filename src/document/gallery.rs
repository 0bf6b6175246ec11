//! The scenarios and talks in `saves/`, built into the binary, and how the start page arranges them.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, de};

use super::{Document, Talk, format};

static SAVES: Dir = include_dir!("$CARGO_MANIFEST_DIR/saves");

pub struct Example {
    /// The path starts inside `saves/`.
    pub path: &'static Path,
    pub document: Document,
}

#[derive(Deserialize)]
pub struct Gallery {
    /// The start page opens on this board.
    pub first_board: &'static Example,
    pub ways_in: Vec<WayIn>,
    /// The way to the examples has this picture.
    pub picture_of_all: &'static Example,
    pub picture_of_puzzles: &'static Example,
    pub groups: Vec<Group>,
}

/// A way in leads to the tab that its picture is from.
#[derive(Deserialize)]
pub struct WayIn {
    pub name: String,
    pub blurb: String,
    pub picture: &'static Example,
}

#[derive(Deserialize)]
pub struct Group {
    pub name: String,
    pub files: Vec<&'static Example>,
}

impl<'de> Deserialize<'de> for &'static Example {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let path = String::deserialize(deserializer)?;
        let example = examples().iter().find(|example| example.path == Path::new(&path));
        example.ok_or_else(|| de::Error::custom(format!("{path} is not an example")))
    }
}

impl Gallery {
    pub fn best_first(&self) -> impl Iterator<Item = &'static Example> {
        self.groups.iter().flat_map(|group| group.files.iter().copied())
    }

    pub fn talks(&self) -> impl Iterator<Item = &'static Example> {
        let is_talk =
            |it: &&Example| matches!(&it.document, Document::Talk(talk) if !talk.is_puzzle_set());
        self.best_first().filter(is_talk)
    }

    /// Lists the sets of puzzles.
    pub fn ladders(&self) -> impl Iterator<Item = (&'static Example, &'static Talk)> {
        self.best_first().filter_map(|example| match &example.document {
            Document::Talk(talk) if talk.is_puzzle_set() => Some((example, talk)),
            _ => None,
        })
    }
}

pub fn gallery() -> &'static Gallery {
    static GALLERY: LazyLock<Gallery> = LazyLock::new(|| {
        ron::from_str(include_str!("../../assets/gallery.ron"))
            .expect("the gallery's list is sound")
    });
    &GALLERY
}

/// Lists the examples in order of their paths. Their moves are not replayed until they are opened.
pub fn examples() -> &'static [Example] {
    static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
        let read = |file: &include_dir::File<'static>, path| {
            Some(Example { path, document: format::read(file.contents_utf8()?).ok()? })
        };
        let mut examples: Vec<_> =
            SAVES.dirs().flat_map(Dir::files).filter_map(|file| read(file, file.path())).collect();
        examples.sort_by_key(|example| example.path);
        examples
    });
    &EXAMPLES
}
