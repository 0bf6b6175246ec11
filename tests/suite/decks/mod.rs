//! Talks on a speaker's own PDF.

mod beamer;
mod links;
mod opening;
mod reload;
mod window;

use std::path::PathBuf;

use monovariant::internal::document::{self, Document, PlacedBoard, Talk};

use crate::support::folder::Folder;
use crate::support::pdf::{Page, pdf};

const CHOMP: &str = r#"Scenario(version: 2, step: 0, game: Chomp(Play(
    size: "3x3", players: (seats: [Person, Person]), moves: [(2, 2), (1, 1)])))"#;
/// On a page of 400 × 300 points this is the right half, from a fifth down to four fifths.
const FIGURE: [u32; 4] = [200, 60, 400, 240];

fn write_deck(folder: &Folder, pages: &[Page]) -> PathBuf {
    std::fs::write(folder.path("deck.pdf"), pdf(pages)).unwrap();
    folder.path("deck.pdf")
}

/// Returns the talk and its warnings.
fn opened(path: &std::path::Path) -> (Talk, Vec<String>) {
    let loaded = document::load(path).unwrap_or_else(|error| panic!("{error}"));
    let Document::Talk(talk) = loaded.document else { panic!("it is not a talk") };
    (talk, loaded.notes)
}

/// A slide of the speaker's own has no pages.
fn pages(talk: &Talk) -> Vec<Vec<usize>> {
    let of_slides = talk.slides.iter().map(|slide| slide.pdf.clone().unwrap_or_default());
    of_slides.map(|overlays| overlays.pages).collect()
}

fn boards(talk: &Talk, slide: usize) -> &[PlacedBoard] {
    &talk.slides[slide].pdf.as_ref().unwrap().boards
}

fn launch(path: &str) -> String {
    format!("/S/Launch/F({path})")
}
