//! The list of slides, and the tools that rearrange it.

use egui::{ScrollArea, Ui};

use super::EditorPage;
use crate::document::{Layout, Slide};
use crate::figure::Colour;
use crate::talk::Part;
use crate::ui::icon::Icon;
use crate::ui::{form, theme};

/// This carries the index of the slide being dragged.
struct Dragged(usize);

impl EditorPage<'_> {
    pub(super) fn slide_list(&mut self, ui: &mut Ui) {
        let (selected, selection) =
            (self.editor.selected(self.talk), self.editor.selection(self.talk));
        let scroll = std::mem::take(&mut self.editor.scroll_to_selected);
        let mut dropped = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::new().inner_margin(12).show(ui, |ui| {
                for index in 0..self.talk.slides.len() {
                    let (width, is_lit) = (ui.available_width(), selection.contains(&index));
                    let button = self.thumbnails.slide_button(ui, self.talk, index, width, is_lit);
                    if button.clicked() || button.drag_started() {
                        let anchor = self.editor.anchor.or(selected);
                        self.editor.select(index);
                        self.editor.anchor = anchor.filter(|_| ui.input(|it| it.modifiers.shift));
                        self.editor.scroll_to_selected = false;
                    }
                    if scroll && selected == Some(index) {
                        button.scroll_to_me(None);
                    }
                    button.dnd_set_drag_payload(Dragged(index));
                    if let Some(&Dragged(from)) = button.dnd_hover_payload().as_deref()
                        && from != index
                    {
                        let rect = button.rect;
                        let y = if from < index { rect.bottom() + 3.0 } else { rect.top() - 4.0 };
                        let stroke = (3.0, theme::colour(ui, Colour::ACCENT));
                        ui.painter().hline(rect.x_range(), y, stroke);
                    }
                    let released = button.dnd_release_payload::<Dragged>();
                    dropped = dropped.or(released.map(|from| (from.0, index)));
                }
            });
        });
        if let Some((from, to)) = dropped {
            self.editor.move_slide(self.talk, from, to);
        }
    }

    pub(super) fn slide_tools(&mut self, ui: &mut Ui) {
        let talk = &mut *self.talk;
        if form::button(ui, "New slide").clicked() {
            let layout = Some(if talk.slides.is_empty() { Layout::Title } else { Layout::Words });
            self.notices.post(self.editor.insert(talk, Slide { layout, ..Slide::default() }));
            self.editor.wanted = Some(Part::Title);
        }
        let Some(index) = self.editor.selected(talk) else { return };
        if form::button(ui, "Duplicate").clicked() {
            self.notices.post(self.editor.insert(talk, talk.slides[index].clone()));
        }
        if form::button(ui, "Delete").clicked() {
            return self.editor.delete_selection(talk);
        }
        let count = talk.slides.len();
        for (icon, name, to) in [
            (Icon::Up, "Move the slide up", index.wrapping_sub(1)),
            (Icon::Down, "Move the slide down", index + 1),
        ] {
            if icon.button_if(ui, to < count, name) {
                self.editor.move_slide(talk, index, to);
            }
        }
    }
}
