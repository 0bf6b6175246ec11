//! The system's own file dialog. Nothing can close it but the person, so it may outlive the prompt
//! that opened it, and the window keeps track of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::{Direction, Question};
use crate::files;
use crate::store::{self, Priority, Task};
use crate::ui::with_window_state;

/// A chooser is given a suggestion, and waits for the person's choice.
type Chooser = dyn Fn(&Question, &Path) -> Option<PathBuf> + Send + Sync;

#[derive(Default)]
struct SystemDialog {
    /// There is none until the window sets one, so tests never open the real dialog.
    chooser: Option<Arc<Chooser>>,
    open: Option<(Question, Task<Option<PathBuf>>)>,
}

pub fn use_system_dialogs(ctx: &Context) {
    use_chooser(ctx, choose);
}

pub fn use_chooser(
    ctx: &Context,
    chooser: impl Fn(&Question, &Path) -> Option<PathBuf> + Send + Sync + 'static,
) {
    with_window_state(ctx, |dialog: &mut SystemDialog| dialog.chooser = Some(Arc::new(chooser)));
}

fn choose(question: &Question, suggestion: &Path) -> Option<PathBuf> {
    let Question { title, direction, extensions } = question;
    let either_case: Vec<String> =
        extensions.iter().flat_map(|&e| [e.to_owned(), e.to_uppercase()]).collect();
    let dialog = rfd::AsyncFileDialog::new()
        .set_title(title)
        .add_filter(extensions.join(", "), &either_case);
    let chosen = match direction {
        Direction::Open => pollster::block_on(dialog.set_directory(suggestion).pick_file()),
        Direction::Save => {
            let dialog = dialog.set_directory(suggestion.parent().unwrap_or(suggestion));
            pollster::block_on(dialog.set_file_name(files::name(suggestion)).save_file())
        }
    };
    chosen.map(|file| file.path().to_owned())
}

/// Opens the dialog unless one is open already. Returns whether one is asking `question`.
pub(super) fn ask(ctx: &Context, question: &Question, suggestion: PathBuf) -> bool {
    with_window_state(ctx, |dialog: &mut SystemDialog| {
        if let (Some(chooser), None) = (dialog.chooser.clone(), &dialog.open) {
            let asked = question.clone();
            let task = Task::start(move |_| chooser(&asked, &suggestion));
            dialog.open = Some((question.clone(), task));
        }
        dialog.open.as_ref().is_some_and(|(asked, _)| asked == question)
    })
}

/// Hands over the outcome once a dialog whose question is `wanted` has closed.
pub(super) fn outcome(
    ctx: &Context,
    wanted: impl FnOnce(&Question) -> bool,
) -> Option<Option<PathBuf>> {
    with_window_state(ctx, |dialog: &mut SystemDialog| {
        let (_, task) = dialog.open.as_ref().filter(|(question, _)| wanted(question))?;
        // A person may take minutes, and the window has nothing to draw meanwhile.
        let outcome = store::at_priority(Priority::Hidden, || task.take())?;
        dialog.open = None;
        Some(outcome.ok().flatten())
    })
}
