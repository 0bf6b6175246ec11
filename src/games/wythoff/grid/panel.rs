//! The grid's controls and gestures.

use egui::Ui;

use super::{Grid, Selection};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::Position;
use crate::explorer::{Edit, Gesture, Panel, Spot, Stored};
use crate::figure::{Frame, Point, View, grouped};
use crate::games::wythoff::board::Colouring;
use crate::games::wythoff::research::links::{Tab, links};
use crate::games::wythoff::{self, board, panel, play};
use crate::store::Query;
use crate::ui::{field, form, text};

/// Going to a cell shows this many columns and rows, few enough to read the numbers.
const CLOSE_UP: (f64, f64) = (17.0, 13.0);
const MAX_COPIED_CELLS: usize = 1024 * 1024;

impl Grid {
    fn resize(&mut self, size: Size, edit: &mut Edit) {
        edit.report(self.change(|setup| {
            setup.size = size;
            setup.cell.take_if(|cell| !cell.is_within(size));
        }));
        edit.rest();
        edit.fit();
    }

    /// The grid grows to hold the cell if it must.
    fn go_to(&mut self, cell: Position, edit: &mut Edit) {
        let Size { rows, columns } = self.setup.size;
        let size = Size::new(rows.max(cell.m + 1), columns.max(cell.n + 1));
        self.resize(size, edit);
        self.choose(Some(cell), edit);
        if size.rows.max(size.columns) as f64 > 2.0 * CLOSE_UP.0 {
            // Near an edge the cell moves off centre, so that the grid still fills the view.
            let middle = |index: usize, count: usize, span: f64| {
                let reach = span.min(count as f64) / 2.0;
                (index as f64 + 0.5).clamp(reach, count as f64 - reach)
            };
            let centre =
                (middle(cell.n, size.columns, CLOSE_UP.0), middle(cell.m, size.rows, CLOSE_UP.1));
            edit.look_at(View { centre, span: CLOSE_UP });
        }
    }

    fn choose(&mut self, cell: Option<Position>, edit: &mut Edit) {
        self.selection = None;
        edit.report(self.change(|setup| setup.cell = cell));
    }

    fn cell_at(&self, spot: Spot) -> Option<Position> {
        board::cell_at(spot.board, self.setup.size).filter(|_| spot.in_pane)
    }

    fn cell_nearest(&self, Point { x, y }: Point) -> Position {
        let Size { rows, columns } = self.setup.size;
        Position::new((y as usize).min(rows - 1), (x as usize).min(columns - 1))
    }

    fn more(&mut self, ui: &mut Ui, edit: &mut Edit) {
        if let Some(cell) =
            panel::position_field(ui, "Go to", self.setup.cell, self.setup.entries.max_side())
        {
            self.go_to(cell, edit);
        }
        if let Some(rules) = panel::rules_field(ui, "All three", &self.setup.rules) {
            edit.report(self.change(|setup| setup.rules = rules));
        }
        form::buttons(ui, |ui| {
            let label = if self.selection.is_some() { "Copy selection" } else { "Copy table" };
            if form::button(ui, label).clicked() {
                self.copy(edit);
            }
            if form::button(ui, "Play from here").clicked() {
                let corner = Selection::all(self.setup.size).end;
                let (rules, start) = (self.setup.rules.clone(), self.setup.cell.unwrap_or(corner));
                let setup = play::Setup { rules, start, ..Default::default() };
                self.handover = Some(wythoff::Setup::Play(setup));
            }
        });
        text::note(ui, "Click a cell to keep it on show. Drag with Shift to select a block.");
    }
}

impl Panel for Grid {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        if let Some(rules) = panel::rules_editor(ui, "", &self.setup.rules) {
            edit.report(self.change(|setup| setup.rules = rules));
        }
        let mut entries = self.setup.entries;
        panel::entries_choice(ui, &mut entries);
        if entries != self.setup.entries {
            let (Size { rows, columns }, side) = (self.setup.size, entries.max_side());
            if rows.max(columns) > side {
                self.resize(Size::new(rows.min(side), columns.min(side)), edit);
                edit.notify(format!(
                    "Values reach {side} rows and columns, so the grid is smaller."
                ));
            }
            edit.report(self.change(|setup| setup.entries = entries));
        }
        if let Some(size) = field::size(ui, self.setup.size, entries.max_side()) {
            self.resize(size, edit);
        }
        // Outcomes have one colouring, but a grid that is hidden must not be stuck so.
        if (entries.are_values() || self.setup.colouring == Colouring::Hidden)
            && let Some(colouring) = panel::colouring_menu(ui, self.setup.colouring)
        {
            edit.report(self.change(|setup| setup.colouring = colouring));
        }
        let mut golden = self.setup.golden;
        if form::toggle(ui, "Golden lines and Wythoff's pairs", &mut golden) {
            edit.report(self.change(|setup| setup.golden = golden));
        }
        if let Some(setup) = links(ui, "these rules", &self.setup.rules, Tab::Grid) {
            self.handover = Some(setup);
        }
        form::fold(ui, "More", |ui| self.more(ui, edit));
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.hovered = spot.and_then(|spot| self.cell_at(spot)),
            Gesture::Click(spot) if spot.shift => {
                let end = self.cell_nearest(spot.board);
                let anchor = self.selection.map(|selection| selection.anchor).or(self.setup.cell);
                self.selection = Some(Selection { anchor: anchor.unwrap_or(end), end });
            }
            Gesture::Click(spot) => {
                self.choose(self.cell_at(spot).filter(|&cell| Some(cell) != self.setup.cell), edit);
            }
            Gesture::DragStart(spot) => {
                let anchor = self.cell_nearest(spot.board);
                self.selection = Some(Selection { anchor, end: anchor });
            }
            Gesture::Drag(spot) | Gesture::DragEnd(spot) => {
                let end = self.cell_nearest(spot.board);
                self.selection = self.selection.map(|selection| Selection { end, ..selection });
            }
            Gesture::SecondaryClick(_) => self.choose(None, edit),
        }
    }

    fn grabs(&self, spot: Spot, _frame: &Frame) -> bool {
        spot.shift
    }

    fn copy(&self, edit: &mut Edit) {
        let Some(solved) = self.grid().finished() else {
            return edit.notify("The grid is not finished, so nothing was copied.");
        };
        let selection = self.selection.unwrap_or(Selection::all(self.setup.size));
        if selection.size().cells() > MAX_COPIED_CELLS {
            let limit = grouped(MAX_COPIED_CELLS);
            return edit.notify(format!(
                "Copying is limited to {limit} cells. Select fewer, or export CSV."
            ));
        }
        edit.copy(move || selection.text(&solved.table));
        edit.notify(format!("Copied {} cells.", selection.size()));
    }
}
