//! What the window remembers between runs, and where.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files;

const MAX_RECENT: usize = 10;
/// The controls are scaled so that the window has at least this many points. It is a point short
/// of 800 × 520, so that rounding cannot tip a window of that size between two scales.
const MIN_ROOM: egui::Vec2 = egui::vec2(799.0, 519.0);
const SCALES: [f32; 8] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

/// These are the folders for settings and for work to recover.
#[derive(Clone)]
pub struct Home {
    pub settings: PathBuf,
    pub recovery: PathBuf,
}

impl Home {
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "monovariant") {
            Some(folders) => Self {
                settings: folders.config_dir().to_owned(),
                recovery: folders.data_local_dir().join("recovery"),
            },
            None => Self::within(&std::env::temp_dir().join("monovariant")),
        }
    }

    pub fn within(folder: &Path) -> Self {
        Self { settings: folder.to_owned(), recovery: folder.join("recovery") }
    }

    fn settings_file(&self) -> PathBuf {
        self.settings.join("settings.ron")
    }

    pub(super) fn progress_file(&self) -> PathBuf {
        self.settings.join("puzzles.ron")
    }
}

pub fn save_as_ron(path: &Path, value: &impl Serialize) -> Result<(), files::FileError> {
    // If the folder cannot be made, the write says so.
    let _ = path.parent().map(std::fs::create_dir_all);
    let text = ron::ser::to_string_pretty(value, Default::default()).map_err(std::io::Error::other);
    files::write(path, |file| file.write_all(text?.as_bytes()))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub scale: f32,
    /// The newest comes first.
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, scale: 1.0, recent: Vec::new() }
    }
}

impl Settings {
    /// Missing or damaged settings are no reason not to start.
    pub fn load(home: &Home) -> Self {
        let text = files::read_text(&home.settings_file()).ok();
        let settings: Self = text.and_then(|text| ron::from_str(&text).ok()).unwrap_or_default();
        let scale = if SCALES.contains(&settings.scale) { settings.scale } else { 1.0 };
        Self { scale, ..settings }
    }

    pub fn save(&self, home: &Home) -> Result<(), files::FileError> {
        save_as_ron(&home.settings_file(), self)
    }

    pub fn apply(&self, ctx: &egui::Context) {
        ctx.set_theme(match self.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
    }

    /// Scales the controls as asked, but no further than leaves room for the board. On a screen
    /// that the system has enlarged, they shrink as far as a pixel to a point to make that room.
    pub fn fit_scale(&self, ctx: &egui::Context) {
        let room = (ctx.content_rect().size() * ctx.zoom_factor() / MIN_ROOM).min_elem();
        let least = ctx.native_pixels_per_point().unwrap_or(1.0).recip().min(1.0);
        let fitting = SCALES.into_iter().rfind(|&scale| scale <= room);
        let scale = self.scale.min(fitting.unwrap_or((room * 20.0).floor() / 20.0).max(least));
        if scale != ctx.zoom_factor() {
            ctx.set_zoom_factor(scale);
        }
    }

    pub fn rescale(&mut self, notches: isize) {
        let current = SCALES.iter().position(|&scale| scale == self.scale).unwrap_or_default();
        self.scale = SCALES[current.saturating_add_signed(notches).min(SCALES.len() - 1)];
    }

    pub fn remember(&mut self, path: &Path) {
        // RON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MAX_RECENT);
        }
    }
}
