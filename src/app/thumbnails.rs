//! Small pictures of boards and slides, computed when they first come into view.

use egui::{Id, Ui};
use rustc_hash::FxHashMap;

use crate::document::Slide;
use crate::figure::{Anchor, Colour, Figure, Text, Vec2};
use crate::games::{Explorer, Scenario};
use crate::talk::{LiveSlide, PAGE};
use crate::typeset;
use crate::ui::{paint, text, theme};

pub const BOARD: Vec2 = Vec2::new(560.0, 350.0);
const KEPT: usize = 256;

enum Thumbnail {
    Board(Box<Explorer>),
    Slide(Box<LiveSlide>),
    Drawn(Figure),
}

#[derive(Default)]
pub struct Thumbnails {
    /// With the slide that each shows, to notice an edit.
    pictures: FxHashMap<Id, (Option<Slide>, Thumbnail)>,
    last_begun: Option<u64>,
}

impl Thumbnails {
    /// `id` must always stand for the same scenario.
    pub fn board(&mut self, ui: &Ui, id: Id, scenario: &Scenario, room: egui::Rect) {
        self.show(ui, id, None, room, || match Explorer::open(scenario.clone()) {
            Ok(explorer) => Thumbnail::Board(explorer.into()),
            Err(_) => Thumbnail::Drawn(Figure::new(BOARD.x, BOARD.y)),
        });
    }

    /// With everything on it revealed.
    pub fn slide(&mut self, ui: &Ui, id: Id, slide: &Slide, room: egui::Rect) {
        self.show(ui, id, Some(slide), room, || {
            let mut showing = LiveSlide::new(slide);
            showing.jump_to(usize::MAX);
            Thumbnail::Slide(showing.into())
        });
    }

    fn show(
        &mut self,
        ui: &Ui,
        id: Id,
        slide: Option<&Slide>,
        room: egui::Rect,
        begin: impl FnOnce() -> Thumbnail,
    ) {
        if !ui.is_rect_visible(room) {
            return;
        }
        if self.pictures.get(&id).is_none_or(|(shown, _)| shown.as_ref() != slide) {
            // One a frame, so that a page of them appears at once and fills in.
            let pass = ui.ctx().cumulative_pass_nr();
            if self.last_begun.replace(pass) == Some(pass) {
                ui.ctx().request_repaint();
            } else {
                if self.pictures.len() > KEPT {
                    self.pictures.clear();
                }
                self.pictures.insert(id, (slide.cloned(), begin()));
            }
        }
        let Some((_, thumbnail)) = self.pictures.get_mut(&id) else { return };
        match thumbnail {
            Thumbnail::Board(explorer) if !explorer.is_busy() => {
                *thumbnail = Thumbnail::Drawn(explorer.still(BOARD))
            }
            Thumbnail::Slide(showing) if !showing.is_busy() => {
                showing.keep_up();
                if !showing.is_busy() {
                    *thumbnail = Thumbnail::Drawn(showing.still(""));
                }
            }
            _ => {}
        }
        match thumbnail {
            Thumbnail::Drawn(figure) => paint::figure(ui, id, figure, room),
            _ => ui.ctx().request_repaint_after_secs(0.05),
        }
    }

    /// A slide's picture as a button, with its number, dimmed if it is skipped.
    pub fn slide_button(
        &mut self,
        ui: &mut Ui,
        index: usize,
        slide: &Slide,
        width: f32,
        selected: bool,
    ) -> egui::Response {
        let height = width * (PAGE.y / PAGE.x) as f32;
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(width, height + 22.0), egui::Sense::click_and_drag());
        let name = format!("Slide {}", index + 1);
        response
            .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, selected, &name));
        if ui.is_rect_visible(rect) {
            let (picture, label) = rect.split_top_bottom_at_y(rect.top() + height);
            ui.painter().rect_filled(picture, 4, theme::colour(ui, Colour::PAPER));
            self.slide(ui, Id::unique(("slide", index)), slide, picture.shrink(2.0));
            if slide.skipped {
                ui.painter().rect_filled(picture, 4, theme::colour(ui, Colour::SURFACE.faded(0.7)));
            }
            let (thickness, ink) = if selected || response.hovered() {
                (2.0, Colour::ACCENT)
            } else {
                (1.0, Colour::RULE)
            };
            ui.painter().rect_stroke(
                picture,
                4,
                (thickness, theme::colour(ui, ink)),
                egui::StrokeKind::Inside,
            );
            let words = format!(
                "{}  {}{}",
                index + 1,
                if slide.skipped { "(skipped) " } else { "" },
                slide.title.replace('\n', " ")
            );
            let words = shortened(text::styled(words).small().anchor(Anchor::LEFT), width.into());
            text::paint_at(ui, words, label.left_center());
        }
        response
    }
}

/// Cut short with an ellipsis if it is wider than `width`. Half a formula cannot be set, so what is
/// cut is shown plain.
fn shortened(text: Text, width: f64) -> Text {
    if text.bounds().width() <= width {
        return text;
    }
    let letters: Vec<char> = typeset::plain(&text.text).chars().take(120).collect();
    let first = |count: usize| {
        let kept: String = letters[..count].iter().collect();
        Text { text: typeset::literal(kept.trim_end()) + "…", ..text.clone() }
    };
    let counts: Vec<usize> = (1..=letters.len()).collect();
    first(counts.partition_point(|&count| first(count).bounds().width() <= width))
}
