//! Figures, tables and talks in every format. Files are read back with other people's decoders.

mod cells;
mod command;
mod dialog;
mod figures;
mod formulas;
mod latex;
mod photographs;
mod scenarios;
mod tables;
mod text;

use std::path::Path;

use monovariant::internal::export::Canvas;
use monovariant::internal::figure::Palette;
use monovariant::internal::publish::PublishError;

use crate::support::folder::Folder;
use crate::support::pdf::pdf_pages;

fn canvas(width: u32, height: u32) -> Canvas {
    Canvas { width, height, palette: Palette::Print }
}

fn written<T>(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<T>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}

fn written_text<T>(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<T>) -> String {
    String::from_utf8(written(write)).unwrap()
}

fn is_past_tabular_limit(error: &PublishError) -> bool {
    error.to_string().contains("past a tabular's limit")
}

/// Each frame of a GIF as a viewer shows it, in RGBA.
fn frames(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 4]; width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let row = usize::from(frame.top) + index / usize::from(frame.width);
            let column = usize::from(frame.left) + index % usize::from(frame.width);
            if pixel[3] > 0 {
                screen[row * width + column] = *pixel;
            }
        }
        frames.push(screen.as_flattened().to_vec());
    }
    frames
}

fn read(path: impl AsRef<Path>) -> Vec<u8> {
    std::fs::read(path).unwrap()
}

fn read_text(path: impl AsRef<Path>) -> String {
    String::from_utf8(read(path)).unwrap()
}

/// Three bites, and so four positions.
const CHOMP: &str = r#"Scenario(version: 1, title: "Three bites", caption: "Who wins?",
    game: Chomp(Play(size: "3x4", moves: [(2, 2), (1, 1), (0, 2)])), step: 1)"#;

/// Two slides to show, of three presses and of none, with a skipped one between.
const TALK: &str = r#"Talk(version: 1, title: "Bites", slides: [
    (title: "First", show: Board(game: Chomp(Play(size: "3x4", moves: [(2, 2), (1, 1), (0, 2)])), from: 0)),
    (title: "Left out", skipped: true),
    (title: "Last", caption: "$x^2$"),
])"#;
