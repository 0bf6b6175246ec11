//! Asks for a file: through the system's dialog, and by a typed path, since some systems have no
//! dialog.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Context, Key};

use super::{field, form, text, with_window_state};
use crate::files;
use crate::store::{self, Priority, Task};

/// rfd reports a missing dialog as it does Cancel, only sooner than a person could.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(700);

/// Prompts open the system's dialog only once the window has turned this on, so tests never do.
#[derive(Default)]
struct SystemDialogs(bool);

pub fn use_system_dialogs(ctx: &Context) {
    with_window_state(ctx, |dialogs: &mut SystemDialogs| dialogs.0 = true);
}

/// A prompt starts in the folder of the last file chosen.
#[derive(Default)]
struct LastFolder(Option<PathBuf>);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Direction {
    #[default]
    Open,
    Save,
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
}

#[derive(Clone, Default)]
pub struct FilePrompt {
    title: String,
    direction: Direction,
    extensions: Vec<&'static str>,
    typed: String,
    begun: bool,
    system: Option<(Task<Option<PathBuf>>, Instant)>,
    to_replace: Option<PathBuf>,
    problem: Option<String>,
}

impl FilePrompt {
    pub fn open(title: &str, extensions: Vec<&'static str>) -> Self {
        Self { title: title.to_owned(), extensions, ..Self::default() }
    }

    /// `extension` is added to a name that lacks it, and replacing a file is confirmed.
    pub fn save(title: &str, suggestion: &Path, extension: &'static str) -> Self {
        let prompt = Self { direction: Direction::Save, ..Self::open(title, vec![extension]) };
        Self { typed: prompt.completed(suggestion.to_owned()).display().to_string(), ..prompt }
    }

    fn refuse(&mut self, path: &Path, problem: impl ToString) {
        (self.typed, self.problem, self.to_replace) =
            (path.display().to_string(), Some(problem.to_string()), None);
    }

    /// Call this every frame until it answers.
    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let fresh = !std::mem::replace(&mut self.begun, true);
        if fresh {
            self.begin(ctx);
        }
        let answer = self.system_answer().or_else(|| self.ask(ctx, fresh));
        if let Some(Answer::Chosen(path)) = &answer {
            let folder = path.parent().map(Path::to_owned);
            with_window_state(ctx, |last: &mut LastFolder| last.0 = folder);
        }
        answer
    }

    fn begin(&mut self, ctx: &Context) {
        let folder = with_window_state(ctx, |last: &mut LastFolder| last.0.clone());
        let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let suggestion = folder.join(&self.typed);
        self.typed = suggestion.display().to_string();
        if !with_window_state(ctx, |dialogs: &mut SystemDialogs| dialogs.0) {
            return;
        }
        let either_case: Vec<String> =
            self.extensions.iter().flat_map(|&e| [e.to_owned(), e.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(&self.title)
            .add_filter(self.extensions.join(", "), &either_case);
        let direction = self.direction;
        let task = Task::start(move |_| {
            let chosen = match direction {
                Direction::Open => pollster::block_on(dialog.set_directory(&folder).pick_file()),
                Direction::Save => {
                    let dialog = dialog.set_directory(suggestion.parent().unwrap_or(&folder));
                    pollster::block_on(dialog.set_file_name(files::name(&suggestion)).save_file())
                }
            };
            chosen.map(|file| file.path().to_owned())
        });
        self.system = Some((task, Instant::now()));
    }

    fn system_answer(&mut self) -> Option<Answer> {
        let (task, since) = self.system.as_ref()?;
        // A person may take minutes, and the window has nothing to draw meanwhile.
        let answer = store::at_priority(Priority::Hidden, || task.take())?;
        let (chosen, waited) = (answer.ok().flatten(), since.elapsed());
        self.system = None;
        match chosen {
            // The system has already asked about replacing this very name.
            Some(path) if self.completed(path.clone()) == path => Some(Answer::Chosen(path)),
            Some(path) => self.consider(path),
            None => (waited > MIN_CANCEL_TIME).then_some(Answer::Cancelled),
        }
    }

    fn completed(&self, mut path: PathBuf) -> PathBuf {
        let wants_one =
            self.direction == Direction::Save || (!path.exists() && path.extension().is_none());
        if wants_one && !self.extensions.contains(&files::extension(&path).as_str()) {
            path.add_extension(self.extensions[0]);
        }
        path
    }

    fn consider(&mut self, path: PathBuf) -> Option<Answer> {
        if path.as_os_str().is_empty() || path.is_dir() {
            self.refuse(&path, "that is a folder; add the name of a file");
            return None;
        }
        let path = self.completed(std::path::absolute(&path).unwrap_or(path));
        if self.direction == Direction::Open && !path.exists() {
            self.refuse(&path, "there is no such file");
            return None;
        }
        if self.direction == Direction::Save && path.exists() {
            self.to_replace = Some(path);
            return None;
        }
        Some(Answer::Chosen(path))
    }

    /// The path may be quoted or start with a tilde, as a shell or a file manager would give it.
    fn typed_path(&self) -> PathBuf {
        let path = Path::new(self.typed.trim().trim_matches(['"', '\'']));
        let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
        at_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
    }

    fn ask(&mut self, ctx: &Context, fresh: bool) -> Option<Answer> {
        let title = self.title.clone();
        let (answer, dismissed) = form::dialog(ctx, &title, 560.0, |ui| {
            let invitation = match self.system {
                Some(_) => "Choose in the system's dialog, or type a path.",
                None => "Type a path.",
            };
            text::note(ui, invitation);
            let field = field::line(ui, "Path", &mut self.typed, 4096);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let unfocused = ui.memory(|memory| memory.focused().is_none());
            if fresh || entered || unfocused && !ui.input(|input| input.pointer.any_down()) {
                field.request_focus();
            }
            if field.changed() {
                (self.to_replace, self.problem) = (None, None);
            }
            if let Some(problem) = &self.problem {
                text::error(ui, problem);
            }
            if let Some(path) = &self.to_replace {
                text::error(ui, format!("“{}” already exists.", files::name(path)));
            }
            let verb = match (self.direction, &self.to_replace) {
                (Direction::Open, _) => "Open this file",
                (Direction::Save, None) => "Save here",
                (Direction::Save, Some(_)) => "Replace it",
            };
            form::buttons(ui, |ui| {
                let confirmed = form::primary(ui, verb).clicked() || entered;
                if form::button(ui, "Cancel").clicked() {
                    return Some(Answer::Cancelled);
                }
                if !confirmed {
                    return None;
                }
                let replaced = self.to_replace.take().map(Answer::Chosen);
                replaced.or_else(|| self.consider(self.typed_path()))
            })
        });
        answer.or(dismissed.then_some(Answer::Cancelled))
    }
}
