//! Reads pictures off the UI thread, and puts them on the talk's slides.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Color32, ColorImage};
use image::RgbaImage;
use itertools::Itertools;

use super::App;
use super::documents::DocumentId;
use crate::figure::{Picture, counted};
use crate::files;

fn read(path: &Path) -> Result<Picture, String> {
    let bytes = files::read_bytes(path, Picture::MAX_BYTES).map_err(|error| error.to_string())?;
    Picture::import(bytes).map_err(|error| format!("{}: {error}", files::name(path)))
}

impl App {
    /// The first goes on the selected slide, and each other on a new slide after it.
    pub(super) fn add_pictures(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.add_when_read(paths.len(), move || paths.iter().map(|path| read(path)).collect());
        }
    }

    pub(super) fn add_pasted_picture(&mut self, image: Arc<ColorImage>) {
        self.add_when_read(1, move || {
            let [width, height] = image.resolution().map(|side| side as u32);
            let bytes = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
            let pixels = RgbaImage::from_raw(width, height, bytes).unwrap_or_default();
            vec![Picture::of_pixels(&pixels).map_err(|error| error.to_string())]
        });
    }

    fn add_when_read(
        &mut self,
        count: usize,
        read_all: impl FnOnce() -> Vec<Result<Picture, String>> + Send + 'static,
    ) {
        self.editor.expect_pictures(&self.documents.talk);
        // A phone's photograph takes a few seconds.
        self.notices.post(format!("Reading {}…", counted(count, "picture")));
        self.queue_file_action(read_all, |app, outcomes| {
            app.notices.clear();
            let outcomes = outcomes.unwrap_or_else(|failed| vec![Err(failed.to_string())]);
            let (pictures, mut causes): (_, Vec<_>) = outcomes.into_iter().partition_result();
            causes.extend(app.editor.place_pictures(&mut app.documents.talk, pictures).err());
            let action = app.action_counter.apart();
            app.observe(DocumentId::Talk, action);
            if !causes.is_empty() {
                app.report("A picture could not be added", causes.join("\n"));
            }
        });
    }
}
