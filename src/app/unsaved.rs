//! Unsaved work: keeping a copy of it, asking before closing, and offering it back.

use egui::{Context, Ui, UserAttentionType, ViewportCommand};
use indicatif::HumanDuration;
use itertools::Itertools;

use super::App;
use super::dialogs::{Dialog, choice_buttons, show_message};
use super::history::{FileLink, Snapshot};
use super::recovery::{Orphan, Timing, UnsavedDocument};
use crate::store::{Watch, with_cause};
use crate::typeset::literal;
use crate::ui::{form, text};

/// This often, the window looks whether a write has ended or is due.
const SECONDS_BETWEEN_LOOKS: f32 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    No,
    /// The window closes once nothing is unsaved.
    Wanted,
    Allowed,
}

enum RecoveryChoice {
    Restore,
    Discard,
}

/// Names the first few, and counts the rest.
fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    const MAX_NAMED: usize = 8;
    const MAX_LETTERS: usize = 60;
    let quoted = |name: String| {
        let cut = if name.chars().count() > MAX_LETTERS { "…" } else { "" };
        format!("“{name:.MAX_LETTERS$}{cut}”")
    };
    let rest = names.len().saturating_sub(MAX_NAMED);
    let more = (rest > 0).then(|| format!("and {rest} more"));
    names.take(MAX_NAMED).map(quoted).chain(more).join(", ")
}

/// Nothing brings discarded work back, so it takes two clicks, and between them `doomed` holds
/// the row's place in the list.
fn row(
    ui: &mut Ui,
    place: usize,
    names: &str,
    whence: &str,
    doomed: &mut Option<usize>,
) -> Option<RecoveryChoice> {
    ui.separator();
    text::wrapped(ui, text::styled(literal(names)).bold());
    let buttons = |ui: &mut Ui| {
        let is_doomed = *doomed == Some(place);
        let label = if is_doomed { "Discard for good" } else { "Discard" };
        let clicked = form::clicked_on_purpose(&form::button(ui, label));
        let discard = (clicked && is_doomed).then_some(RecoveryChoice::Discard);
        if clicked {
            *doomed = (!is_doomed).then_some(place);
        }
        form::primary(ui, "Restore").clicked().then_some(RecoveryChoice::Restore).or(discard)
    };
    let laid_out = ui.horizontal(|ui| {
        text::line(ui, text::styled(whence).small());
        form::from_right(ui, buttons)
    });
    laid_out.inner
}

impl App {
    pub(super) fn keep_unsaved_work(&mut self, timing: Timing) {
        let documents = &self.documents;
        let keep = |snapshot: &Snapshot| {
            let FileLink { path, fingerprint, .. } = snapshot.link.borrow().clone();
            let (name, document) = (documents.name(snapshot), snapshot.document.clone());
            UnsavedDocument::new(name, path, fingerprint, document)
        };
        if let Some(cause) = self.recovery.keep(timing, || documents.unsaved().map(keep).collect())
        {
            self.notices.post(format!("Unsaved work will not survive a crash: {cause}"));
        }
        if self.recovery.is_busy() {
            self.ctx.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS);
        }
    }

    /// A window that is minimised or covered draws no frames, but must still finish its saves, keep
    /// its work and ask before closing.
    pub(super) fn work_while_hidden(&mut self, ctx: &Context) {
        Watch::default().frame(|| {
            self.run_file_actions(ctx);
            self.keep_unsaved_work(Timing::AtOnce);
            self.confirm_closing(ctx);
        });
        if !self.file_actions.is_empty() {
            ctx.request_repaint_after_secs(SECONDS_BETWEEN_LOOKS);
        }
    }

    /// The system may end the program with no chance to ask, as from the Dock or on logging out.
    /// This is outside any frame, so each task is waited for.
    pub(super) fn finish_writing(&mut self) {
        if self.exit != Exit::Allowed {
            self.run_file_actions(&self.ctx.clone());
            while self.recovery.is_busy() {
                self.keep_unsaved_work(Timing::AtOnce);
            }
        }
    }

    pub(super) fn confirm_closing(&mut self, ctx: &Context) {
        let requested =
            ctx.input(|input| input.viewport().close_requested()) && self.exit != Exit::Allowed;
        if requested {
            self.exit = Exit::Wanted;
            self.dialogs.clear();
        }
        if self.exit == Exit::Wanted && self.dialogs.is_empty() && self.file_actions.is_empty() {
            if self.documents.unsaved().next().is_none() && !self.is_streaming() {
                self.exit = Exit::Allowed;
            } else {
                self.dialogs.push(Dialog::Unsaved);
                ctx.request_repaint();
            }
        }
        if requested && self.exit == Exit::Wanted {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // The question must be seen. Where a window may not raise itself, it can still beckon.
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        }
        if self.exit == Exit::Allowed {
            self.recovery.close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn is_streaming(&self) -> bool {
        let mut claims = self.documents.tabs.iter().flat_map(|tab| &tab.claims);
        claims.any(|claim| claim.is_on_task() && claim.is_going())
    }

    /// Shows the body of the question on closing. Returns whether it was answered.
    pub(super) fn ask_to_save(&mut self, ui: &mut Ui) -> bool {
        let unsaved: Vec<Snapshot> = self.documents.unsaved().cloned().collect();
        if self.is_streaming() {
            let message = "Results are still streaming to a file. Closing ends that, and the file keeps what was found so far.";
            show_message(ui, message);
        }
        if unsaved.is_empty() {
            let choice = choice_buttons(ui, &["Close anyway"]);
            if choice == Some(0) {
                self.exit = Exit::Allowed;
            }
            // Once the stream has ended there is nothing to ask.
            return choice.is_some() || !self.is_streaming();
        }
        let names = unsaved.iter().rev().map(|snapshot| self.documents.name(snapshot));
        show_message(ui, &format!("Not saved: {}.", listed(names)));
        let save = if unsaved.len() > 1 { "Save the first" } else { "Save" };
        let choice = choice_buttons(ui, &[save, "Close without saving"]);
        match (choice, unsaved.last()) {
            (Some(0), Some(snapshot)) => {
                self.open(snapshot.clone());
                self.save(self.documents.id_for(&snapshot.document));
            }
            (Some(1), _) => self.exit = Exit::Allowed,
            _ => {}
        }
        choice.is_some()
    }

    pub(super) fn has_work_to_recover(&self) -> bool {
        !self.recovery.orphans.is_empty() || self.documents.set_aside().next().is_some()
    }

    /// Shows the body of the offer to recover work. Returns whether it is finished.
    pub(super) fn offer_work_back(&mut self, ui: &mut Ui, doomed: &mut Option<usize>) -> bool {
        let (mut orphaned, mut replaced) = (None, None);
        egui::ScrollArea::vertical().min_scrolled_height(320.0).max_height(320.0).show(ui, |ui| {
            for (index, orphan) in self.recovery.orphans.iter().enumerate() {
                let names = listed(orphan.work.iter().rev().map(|kept| kept.name.clone()));
                let whence =
                    format!("From a window that stopped {} ago", HumanDuration(orphan.age));
                let choice = row(ui, index, &names, &whence, doomed);
                orphaned = choice.map(|choice| (index, choice)).or(orphaned.take());
            }
            for (place, snapshot) in (self.recovery.orphans.len()..).zip(self.documents.set_aside())
            {
                let whence = "Set aside when something else was opened";
                let choice = row(ui, place, &self.documents.name(snapshot), whence, doomed);
                replaced = choice.map(|choice| (snapshot.clone(), choice)).or(replaced.take());
            }
        });
        let restored = matches!(orphaned, Some((_, RecoveryChoice::Restore)))
            || matches!(replaced, Some((_, RecoveryChoice::Restore)));
        doomed.take_if(|_| restored);
        match orphaned.map(|(index, choice)| (self.recovery.orphans.remove(index), choice)) {
            Some((orphan, RecoveryChoice::Restore)) => self.restore(orphan),
            Some((orphan, RecoveryChoice::Discard)) => orphan.discard(),
            None => {}
        }
        match replaced {
            Some((snapshot, RecoveryChoice::Restore)) => self.open(snapshot),
            Some((snapshot, RecoveryChoice::Discard)) => {
                self.documents.discard(&snapshot);
                self.recovery.touch();
            }
            None => {}
        }
        ui.separator();
        form::button(ui, "Decide later").clicked()
            || !self.has_work_to_recover()
            || (restored && self.recovery.orphans.is_empty())
    }

    /// Restores all of a window's work or none.
    fn restore(&mut self, orphan: Orphan) {
        self.queue_file_action(orphan.reader(), |app, parsed| match with_cause(parsed) {
            Ok(documents) => {
                for (document, kept) in documents.into_iter().zip(&orphan.work) {
                    let (path, fingerprint) = (kept.path.clone(), kept.fingerprint);
                    let link = FileLink { path, fingerprint, clean: None };
                    app.open(Snapshot::new(document, link));
                }
                app.recovery.mark_restored(orphan);
            }
            Err(cause) => {
                app.report("It could not be restored", cause);
                app.recovery.orphans.push(orphan);
            }
        });
    }
}
