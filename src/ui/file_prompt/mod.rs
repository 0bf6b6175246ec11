//! Asks for a file: through the system's dialog, or by a typed path, since some systems have no
//! dialog.

mod system;

use std::path::{Path, PathBuf};

use egui::{Context, Event, Key};

#[cfg(feature = "internal")]
pub use system::use_chooser;
pub use system::use_system_dialogs;

use super::{field, form, text, with_window_state};
use crate::files;

const WIDTH: f32 = 560.0;
/// An Enter that comes sooner than this after a warning was pressed before the warning was read.
const SECONDS_TO_READ: f64 = 0.6;
/// Where there may be no dialog, rfd reports that just as it does Cancel, and sometimes as slowly.
const DIALOG_MAY_BE_MISSING: bool = !cfg!(any(windows, target_os = "macos"));

/// This is the question that is on screen, and the pass in which it was last left unanswered.
#[derive(Default)]
struct Unanswered(Option<(Question, u64)>);

fn unanswered(ctx: &Context) -> Option<Question> {
    let (question, pass) = with_window_state(ctx, |last: &mut Unanswered| last.0.clone())?;
    (pass + 1 >= ctx.cumulative_pass_nr()).then_some(question)
}

/// Says whether any prompt is on screen, including one that a tab's panel shows.
pub fn is_up(ctx: &Context) -> bool {
    unanswered(ctx).is_some()
}

/// Returns a file that was chosen in the system's dialog after its prompt had gone. Call this every
/// frame.
pub fn late_choice(ctx: &Context) -> Option<PathBuf> {
    let on_screen = unanswered(ctx);
    system::outcome(ctx, |question| Some(question) != on_screen.as_ref())?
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

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Question {
    title: String,
    direction: Direction,
    extensions: Vec<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Unshown,
    /// The system's dialog is asking, and the prompt only says so.
    Waiting,
    Typing,
}

#[derive(Clone, Default)]
pub struct FilePrompt {
    question: Question,
    stage: Stage,
    typed: String,
    to_replace: Option<PathBuf>,
    /// The warning about replacing it has been on screen since this time.
    warned_at: Option<f64>,
    problem: Option<String>,
}

impl FilePrompt {
    fn new(title: &str, direction: Direction, extensions: Vec<&'static str>) -> Self {
        let question = Question { title: title.to_owned(), direction, extensions };
        Self { question, ..Self::default() }
    }

    pub fn open(title: &str, extensions: Vec<&'static str>) -> Self {
        Self::new(title, Direction::Open, extensions)
    }

    /// `extension` is added to a name that lacks it, and replacing a file is confirmed.
    pub fn save(title: &str, suggestion: &Path, extension: &'static str) -> Self {
        let prompt = Self::new(title, Direction::Save, vec![extension]);
        Self { typed: prompt.completed(suggestion.to_owned()).display().to_string(), ..prompt }
    }

    fn refuse(&mut self, path: &Path, problem: impl ToString) {
        (self.typed, self.problem, self.to_replace) =
            (path.display().to_string(), Some(problem.to_string()), None);
    }

    /// Call this every frame until it answers.
    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let before = self.stage;
        if before == Stage::Unshown {
            self.begin(ctx);
        }
        let answer = self.system_answer(ctx).or_else(|| match self.stage {
            Stage::Waiting => self.wait(ctx),
            _ => self.ask(ctx, before != Stage::Typing),
        });
        if let Some(Answer::Chosen(path)) = &answer {
            let folder = path.parent().map(Path::to_owned);
            with_window_state(ctx, |last: &mut LastFolder| last.0 = folder);
        }
        let left = answer.is_none().then(|| (self.question.clone(), ctx.cumulative_pass_nr()));
        with_window_state(ctx, |last: &mut Unanswered| last.0 = left);
        answer
    }

    fn begin(&mut self, ctx: &Context) {
        let folder = with_window_state(ctx, |last: &mut LastFolder| last.0.clone());
        let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let suggestion = folder.join(&self.typed);
        self.typed = suggestion.display().to_string();
        let asking = system::ask(ctx, &self.question, suggestion);
        self.stage = if asking { Stage::Waiting } else { Stage::Typing };
    }

    fn system_answer(&mut self, ctx: &Context) -> Option<Answer> {
        let chosen = system::outcome(ctx, |question| *question == self.question)?;
        let waited = std::mem::replace(&mut self.stage, Stage::Typing) == Stage::Waiting;
        match chosen {
            // The system has already asked about replacing this very name.
            Some(path) if self.completed(path.clone()) == path => Some(Answer::Chosen(path)),
            Some(path) => self.consider(path),
            None => (waited && !DIALOG_MAY_BE_MISSING).then_some(Answer::Cancelled),
        }
    }

    fn wait(&mut self, ctx: &Context) -> Option<Answer> {
        let escaped = ctx.input(|input| input.key_pressed(Key::Escape));
        // A click on the window is no Cancel: it may only be meant to bring the window forward.
        let (cancelled, _) = form::dialog(ctx, &self.question.title, WIDTH, |ui| {
            text::note(ui, "Choose in the system's dialog.");
            form::buttons(ui, |ui| {
                if form::button(ui, "Type a path instead").clicked() {
                    self.stage = Stage::Typing;
                }
                form::button(ui, "Cancel").clicked()
            })
        });
        (cancelled || escaped).then_some(Answer::Cancelled)
    }

    fn completed(&self, mut path: PathBuf) -> PathBuf {
        let wants_one = self.question.direction == Direction::Save
            || (!path.exists() && path.extension().is_none());
        if wants_one && !self.question.extensions.contains(&files::extension(&path).as_str()) {
            path.add_extension(self.question.extensions[0]);
        }
        path
    }

    fn consider(&mut self, path: PathBuf) -> Option<Answer> {
        if path.as_os_str().is_empty() || path.is_dir() {
            self.refuse(&path, "that is a folder; add the name of a file");
            return None;
        }
        let path = self.completed(std::path::absolute(&path).unwrap_or(path));
        if self.question.direction == Direction::Open && !path.exists() {
            self.refuse(&path, "there is no such file");
            return None;
        }
        if !path.parent().is_some_and(Path::is_dir) {
            self.refuse(&path, "there is no such folder");
            return None;
        }
        if self.question.direction == Direction::Save && path.exists() {
            (self.typed, self.problem) = (path.display().to_string(), None);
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
        let title = self.question.title.clone();
        let (answer, dismissed) = form::dialog(ctx, &title, WIDTH, |ui| {
            text::note(ui, "Type a path.");
            let field = field::line(ui, "Path", &mut self.typed, 4096);
            let entered = field.lost_focus() && ui.input(|input| input.events.iter().any(is_enter));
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
            let now = ui.input(|input| input.time);
            self.warned_at = self.to_replace.as_ref().map(|_| self.warned_at.unwrap_or(now));
            let entered = entered && self.warned_at.is_none_or(|at| now - at >= SECONDS_TO_READ);
            let verb = match (self.question.direction, &self.to_replace) {
                (Direction::Open, _) => "Open this file",
                (Direction::Save, None) => "Save here",
                (Direction::Save, Some(_)) => "Replace it",
            };
            form::buttons(ui, |ui| {
                let confirmed = form::clicked_on_purpose(&form::primary(ui, verb)) || entered;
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

/// An Enter that is only held down must not go on to confirm a replacement.
fn is_enter(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
}
