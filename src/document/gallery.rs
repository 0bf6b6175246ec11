//! The scenarios and talks in `saves/`, built into the binary.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Document, format};

static SAVES: Dir = include_dir!("$CARGO_MANIFEST_DIR/saves");

pub struct Example {
    /// The path starts inside `saves/`.
    pub path: &'static Path,
    pub document: Document,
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
