//! The page of one explorer: tabs and title above the board, the panel beside it, the transport
//! below.

use egui::{Align, Layout, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::command::{Command, Commands};
use super::documents::{DocumentId, OpenDocuments};
use super::navigation::{Navigation, Page};
use super::notices::Notices;
use crate::document::gallery::{Example, gallery};
use crate::explorer::{MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS};
use crate::figure::Colour;
use crate::games::Explorer;
use crate::typeset;
use crate::ui::icon::Icon;
use crate::ui::{child, field, form, text, theme};

const PANEL_WIDTH: f32 = 332.0;
/// A notice may take this much of the row under the board, beside the verdict.
const NOTICE_SHARE: f32 = 0.55;

/// Shows the panel on the right, which scrolls when it must.
pub fn side_panel(ui: &mut Ui, id: egui::Id, contents: impl FnOnce(&mut Ui)) {
    side_panel_above(ui, id, 0.0, contents);
}

/// Keeps a strip of this height free at the panel's foot, and returns it.
fn side_panel_above(ui: &mut Ui, id: egui::Id, foot: f32, contents: impl FnOnce(&mut Ui)) -> Rect {
    let panel = Panel::right("side").exact_size(PANEL_WIDTH).resizable(false);
    let shown = panel.frame(theme::frame(ui, Colour::SURFACE, 0, 0)).show(ui, |ui| {
        let (top, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - foot);
        // The child has a fixed size, so a control that is too wide cannot push the board aside.
        let mut ui = ui.new_child(UiBuilder::new().scope_id(id.with("side")).max_rect(top));
        ui.shrink_clip_rect(top);
        ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
            egui::Frame::new().inner_margin(egui::Margin::symmetric(16, 12)).show(ui, |ui| {
                ui.set_width(PANEL_WIDTH - 33.0);
                contents(ui);
            });
        });
        foot
    });
    shown.inner
}

/// Shows the transport along the bottom, if the explorer has a timeline.
pub fn transport_panel(ui: &mut Ui, id: &'static str, explorer: &mut Explorer) {
    if explorer.has_timeline() {
        let panel = Panel::bottom(id).resizable(false);
        let frame = theme::frame(ui, Colour::SURFACE, 12, 8);
        panel.frame(frame).show(ui, |ui| explorer.show_transport(ui));
    }
}

pub struct ExplorerPage<'a> {
    pub commands: &'a mut Commands,
    pub navigation: &'a mut Navigation,
    pub documents: &'a mut OpenDocuments,
    pub notices: &'a Notices,
}

impl ExplorerPage<'_> {
    /// Returns the example that was chosen.
    pub fn show(&mut self, ui: &mut Ui, index: usize) -> Option<&'static Example> {
        let tab = &mut self.documents.tabs[index];
        self.navigation.last_tabs.insert(tab.game, index);
        self.navigation.current_view = Some(index);
        let explorer = &mut tab.explorer;
        // The plot is at the foot, so no control moves when it appears.
        let (plot, whole) = (explorer.small_plot(), ui.available_rect_before_wrap());
        let height = plot.as_ref().map_or(0.0, |_| (0.26 * whole.height()).clamp(150.0, 270.0));
        let mut over_all = child(ui, whole);
        let foot = side_panel_above(ui, explorer.id(), height.round(), |ui| {
            explorer.show_readout(ui);
            explorer.show_controls(ui);
            form::fold(ui, "The idea", |ui| {
                let idea = typeset::lines(explorer.activity().about().idea);
                for paragraph in idea.iter().filter(|line| !line.is_empty()) {
                    text::body(ui, paragraph);
                }
            });
            form::fold(ui, "Title and caption", |ui| {
                field::line(ui, "Title", &mut explorer.title, MAX_TITLE_LETTERS);
                field::warn_of_bad_tex(ui, &explorer.title);
                field::prose(ui, "Caption", &mut explorer.caption, 3, MAX_CAPTION_LETTERS);
            });
        });
        if let Some(plot) = plot {
            let rule = (1.0, theme::colour(ui, Colour::RULE));
            over_all.painter().hline(foot.x_range(), foot.top(), rule);
            explorer.show_small_plot(&mut over_all, &plot, foot.shrink2(vec2(16.0, 10.0)));
        }
        transport_panel(ui, "transport", explorer);
        let mut chosen = None;
        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            theme::frame(ui, Colour::PAPER, 12, 8).show(ui, |ui| chosen = self.tools(ui, index));
            let explorer = &mut self.documents.tabs[index].explorer;
            let rest = ui.available_rect_before_wrap();
            let top = rest.shrink2(vec2(20.0, 0.0)).translate(vec2(0.0, -8.0));
            let below = rest.with_min_y(heading(ui, explorer, top) + 4.0);
            let notice_width = NOTICE_SHARE * rest.width();
            let status_height = self.notices.height(notice_width).max(52.0);
            let (board, status) = below.split_top_bottom_at_y(rest.bottom() - status_height);
            explorer.show_board(&mut child(ui, board.shrink2(vec2(8.0, 0.0))));
            let row = UiBuilder::new().max_rect(status.shrink2(vec2(20.0, 2.0)));
            let ui = &mut ui.new_child(row.layout(Layout::right_to_left(Align::Center)));
            explorer.show_work(ui);
            if explorer.ending().is_some() && form::primary(ui, "Play again").clicked() {
                explorer.play_again();
            }
            self.notices.show(ui, notice_width);
            verdict(ui, explorer);
        });
        chosen
    }

    fn tools(&mut self, ui: &mut Ui, index: usize) -> Option<&'static Example> {
        const ROOM_FOR_ZOOM: f32 = 780.0;
        // In a narrow window the tabs need the room more than − and + do.
        let roomy = ui.available_width() >= ROOM_FOR_ZOOM;
        let (tools_width, padding) = if roomy { (246.0, 8.0) } else { (180.0, 5.0) };
        let game = self.documents.tabs[index].game;
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let mut chosen = None;
        ui.horizontal_top(|ui| {
            let room = vec2(ui.available_width() - tools_width, theme::CONTROL_HEIGHT);
            let wrapping = Layout::left_to_right(Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(room, wrapping, |ui| {
                ui.spacing_mut().button_padding.x = padding;
                for (other, tab) in self.documents.tabs.iter().enumerate() {
                    let name = tab.explorer.activity().about().tab;
                    if tab.game == game && form::tab(ui, name, other == index).clicked() {
                        self.navigation.page = Page::Document(DocumentId::Tab(other));
                    }
                }
            });
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                self.commands.icon(ui, Command::Fit, Icon::Fit);
                if roomy {
                    self.commands.icon(ui, Command::ZoomIn, Icon::Plus);
                    self.commands.icon(ui, Command::ZoomOut, Icon::Minus);
                }
                self.commands.icon(ui, Command::Redo, Icon::Redo);
                self.commands.icon(ui, Command::Undo, Icon::Undo);
                ui.add_space(6.0);
                egui::Popup::menu(&form::button(ui, "Examples"))
                    .show(|ui| chosen = self.examples(ui, index));
            });
        });
        chosen
    }

    fn examples(&self, ui: &mut Ui, index: usize) -> Option<&'static Example> {
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(480.0).show(ui, |ui| {
            for example in gallery().best_first() {
                let is_for_this_tab =
                    self.documents.id_for(&example.document) == DocumentId::Tab(index);
                if is_for_this_tab && form::tab(ui, example.document.title(), false).clicked() {
                    chosen = Some(example);
                }
            }
        });
        chosen
    }
}

/// What to do stands out above the title and the caption. Returns the y at which they end.
fn heading(ui: &mut Ui, explorer: &Explorer, room: egui::Rect) -> f32 {
    let mut ui = child(ui, room);
    ui.spacing_mut().item_spacing.y = 0.0;
    let width = room.width().floor().into();
    text::line(&mut ui, text::styled(explorer.heading()).bold().colour(Colour::MUTED));
    if !explorer.caption.trim().is_empty() {
        let words = text::styled(&explorer.caption).colour(Colour::MUTED).wrap(width);
        text::wrapped(&mut ui, words.fit_height((room.height() / 5.0).into()));
    }
    ui.add_space(2.0);
    let instruction = text::styled(explorer.instruction()).size(19.0).bold();
    text::wrapped(&mut ui, instruction.wrap(width).fit_height(52.0));
    ui.min_rect().bottom()
}

/// Takes what is left of the row under the board.
fn verdict(ui: &mut Ui, explorer: &Explorer) {
    let room = ui.available_rect_before_wrap();
    let ending = explorer.ending();
    let size = if ending.is_some() { 18.0 } else { 15.0 };
    let Some(verdict) = explorer.verdict().or(ending).filter(|_| room.width() > 60.0) else {
        return;
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let words = text::styled(verdict.text).size(size).colour(verdict.tone.colour());
        let words = words.wrap(ui.available_width().floor().into());
        text::wrapped(ui, words.fit_height(room.height().into()));
    });
}
