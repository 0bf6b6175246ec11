//! The system's fonts cover scripts that the bundled ones lack. Finding one reads many files, so it
//! is a query, and the window shows a placeholder for the letter until it is answered.

use std::sync::{LazyLock, Mutex};

use fontdb::{Database, FaceInfo, ID, Style};
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::Face;

use crate::engine::work::{Cancelled, Work};
use crate::store::{Query, Sink, locked};

/// Fonts are kept for the life of the program, so no more are read once they take this much.
const MAX_BYTES: usize = 160 << 20;

/// This is a font file, and the index of a face within it.
type File = (&'static [u8], u32);

#[derive(Default)]
struct Found {
    faces: FxHashMap<char, Option<ID>>,
    files: FxHashMap<ID, File>,
}

static FOUND: LazyLock<Mutex<Found>> = LazyLock::new(Mutex::default);

pub fn having(letter: char) -> Option<ID> {
    let known = locked(&FOUND).faces.get(&letter).copied();
    known.unwrap_or_else(|| *FaceFor(letter).finished()?)
}

/// A letter that is still being looked for is not yet known to be lacking.
pub fn lacks(letter: char) -> bool {
    locked(&FOUND).faces.get(&letter) == Some(&None)
}

pub fn file(face: ID) -> Option<File> {
    locked(&FOUND).files.get(&face).copied()
}

#[derive(Clone, PartialEq)]
struct FaceFor(char);

impl Query for FaceFor {
    type Answer = Option<ID>;

    const WORTH_KEEPING: bool = false;

    fn run(&self, _: &Work, _: Sink<Option<ID>>) -> Result<Option<ID>, Cancelled> {
        static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let face = search(&SYSTEM, self.0).filter(|&face| read(&SYSTEM, face).is_some());
        locked(&FOUND).faces.insert(self.0, face);
        Ok(face)
    }
}

/// Finds the plainest face that draws the letter.
fn search(system: &Database, letter: char) -> Option<ID> {
    let draws = |bytes: &[u8], index| {
        let font = Face::parse(bytes, index).ok()?;
        font.glyph_bounding_box(font.glyph_index(letter)?)
    };
    let mut faces: Vec<&FaceInfo> = system.faces().collect();
    faces.sort_by_key(|face| {
        let (name, upright) = (&face.post_script_name, face.style == Style::Normal);
        (!upright, face.weight.0.abs_diff(400), !name.contains("Sans"), face.monospaced, name)
    });
    let mut ids = faces.iter().map(|face| face.id);
    ids.find(|&id| system.with_face_data(id, draws).flatten().is_some())
}

fn read(system: &Database, face: ID) -> Option<File> {
    file(face).or_else(|| {
        let (bytes, index) = system.with_face_data(face, |bytes, index| (bytes.to_vec(), index))?;
        let files = &mut locked(&FOUND).files;
        let held: usize = files.values().map(|(bytes, _)| bytes.len()).sum();
        let fits = held + bytes.len() <= MAX_BYTES;
        fits.then(|| *files.entry(face).or_insert_with(|| (bytes.leak(), index)))
    })
}
