//! A puzzle's buttons and field, laid over its page.

use egui::{FontId, Id, Ui};

use super::slide::button;
use super::{AppRequest, Presentation};
use crate::figure::{Colour, TranslateScale};
use crate::talk::Cue;
use crate::talk::puzzle::{Action, Controls};
use crate::ui::field::{self, Apply};
use crate::ui::{child, form, paint, text, theme};

impl Presentation {
    /// Call this after the slide is painted, so that the field lies on top.
    pub(super) fn puzzle_controls(&mut self, ui: &mut Ui, id: Id, on_screen: TranslateScale) {
        let Some(Controls { buttons, formula, .. }) = self.running.live_slide().puzzle_controls()
        else {
            return;
        };
        for (action, label, rect) in buttons {
            let response = button(ui, id.with(action), on_screen * rect, &label);
            if response.hovered() {
                let glow = theme::colour(ui, Colour::ACCENT.faded(0.12));
                ui.painter().rect_filled(response.rect, 8.0 * on_screen.scale as f32, glow);
            }
            // The second half of a double click may land on a button that has only just come up.
            let is_safe = matches!(action, Action::Undo | Action::Hint);
            if if is_safe { response.clicked() } else { form::clicked_on_purpose(&response) } {
                self.act_on_puzzle(action);
                ui.ctx().request_repaint();
            }
        }
        let Some((formula, rect)) = formula else { return };
        let rect = paint::to_screen(on_screen * rect.inset(-2.0));
        let ui = &mut child(ui, rect);
        ui.style_mut().override_font_id = Some(FontId::proportional(0.56 * rect.height()));
        // The page has drawn the field's frame.
        let visuals = ui.visuals_mut();
        visuals.text_edit_bg_color = Some(egui::Color32::TRANSPARENT);
        visuals.selection.stroke.width = 0.0;
        visuals.widgets.inactive.bg_stroke.width = 0.0;
        visuals.widgets.hovered.bg_stroke.width = 0.0;
        let accept = |typed: &str| Ok::<_, String>(typed.to_owned());
        let name = "Your formula";
        let typed = ui.push_id((id, self.running.cue().slide), |ui| {
            field::bare(ui, name, &formula, Apply::OnEnter, accept).0
        });
        let puzzle = self.running.live_slide_mut().puzzle_mut();
        if let Some((typed, (trial, board))) = typed.inner.filter(|it| !it.is_empty()).zip(puzzle) {
            self.remarks.clear();
            trial.propose(&typed, board);
        }
    }

    pub fn act_on_puzzle(&mut self, action: Action) {
        self.remarks.clear();
        match (action, self.running.next(), self.running.live_slide_mut().puzzle_mut()) {
            (Action::Next, Some(slide), _) => self.jump(Cue { slide, press: 0 }),
            (Action::Next, None, _) => self.requests.push(AppRequest::Stop),
            (_, _, Some((trial, board))) => trial.act(action, board),
            _ => {}
        }
    }

    /// A puzzle's rules are locked, so its drawer has only a way to give up.
    pub(super) fn puzzle_drawer(&mut self, ui: &mut Ui) {
        text::note(ui, "This is a puzzle, so its rules are locked.");
        if let Some((trial, _)) = self.running.live_slide_mut().puzzle_mut()
            && form::button(ui, "Show the answer").clicked()
        {
            trial.ask_for_the_answer();
            self.drawer_open = false;
        }
    }
}
