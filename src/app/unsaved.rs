//! Unsaved work: keeping a copy of it, asking before closing, and offering it back.

use egui::{Context, Ui, ViewportCommand};
use indicatif::HumanDuration;
use itertools::Itertools;

use super::App;
use super::dialogs::{Dialog, choice_buttons, show_message};
use super::history::{FileLink, Snapshot};
use super::recovery::{Orphan, UnsavedDocument};
use crate::document::Document;
use crate::store::with_cause;
use crate::typeset::literal;
use crate::ui::{form, text};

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

fn row(ui: &mut Ui, names: &str, whence: &str) -> Option<RecoveryChoice> {
    ui.separator();
    text::wrapped(ui, text::styled(literal(names)).bold());
    let buttons = |ui: &mut Ui| {
        let discard = form::button(ui, "Discard").clicked().then_some(RecoveryChoice::Discard);
        form::primary(ui, "Restore").clicked().then_some(RecoveryChoice::Restore).or(discard)
    };
    let laid_out = ui.horizontal(|ui| {
        text::line(ui, text::styled(whence).small());
        form::from_right(ui, buttons)
    });
    laid_out.inner
}

impl App {
    pub(super) fn keep_unsaved_work(&mut self, ctx: &Context) {
        let documents = &self.documents;
        let keep = |snapshot: &Snapshot| {
            let FileLink { path, fingerprint, .. } = snapshot.link.borrow().clone();
            let (name, document) = (documents.name(snapshot), snapshot.document.clone());
            UnsavedDocument { name, path, fingerprint, document }
        };
        if let Some(cause) = self.recovery.keep(ctx, || documents.unsaved().map(keep).collect()) {
            self.notices.post(format!("Unsaved work will not survive a crash: {cause}"));
        }
    }

    pub(super) fn confirm_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && self.exit != Exit::Allowed {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            (self.exit, self.dialog) = (Exit::Wanted, None);
        }
        if self.exit == Exit::Wanted && self.dialog.is_none() && self.file_actions.is_empty() {
            if self.documents.unsaved().next().is_none() {
                self.exit = Exit::Allowed;
            } else {
                self.dialog = Some(Dialog::Unsaved);
                ctx.request_repaint();
            }
        }
        if self.exit == Exit::Allowed {
            self.recovery.close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Shows the body of the question on closing. Returns whether it was answered.
    pub(super) fn ask_to_save(&mut self, ui: &mut Ui) -> bool {
        let unsaved: Vec<Snapshot> = self.documents.unsaved().cloned().collect();
        let quoted = |snapshot| format!("“{}”", self.documents.name(snapshot));
        show_message(ui, &format!("Not saved: {}.", unsaved.iter().rev().map(quoted).join(", ")));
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
    pub(super) fn offer_work_back(&mut self, ui: &mut Ui) -> bool {
        let (mut orphaned, mut replaced) = (None, None);
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for (index, orphan) in self.recovery.orphans.iter().enumerate() {
                let names = orphan.work.iter().map(|kept| &kept.name).join(", ");
                let whence =
                    format!("From a window that stopped {} ago", HumanDuration(orphan.age));
                let choice = row(ui, &names, &whence);
                orphaned = choice.map(|choice| (index, choice)).or(orphaned.take());
            }
            for snapshot in self.documents.set_aside() {
                let whence = "Set aside when something else was opened";
                let choice = row(ui, &self.documents.name(snapshot), whence);
                replaced = choice.map(|choice| (snapshot.clone(), choice)).or(replaced.take());
            }
        });
        let restored = matches!(orphaned, Some((_, RecoveryChoice::Restore)))
            || matches!(replaced, Some((_, RecoveryChoice::Restore)));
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
        let texts = orphan.work.iter().map(|kept| kept.document.clone()).collect_vec();
        let parse =
            move || texts.iter().map(|text| Document::parse(text)).try_collect::<_, Vec<_>, _>();
        self.queue_file_action(parse, |app, parsed| match with_cause(parsed) {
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
