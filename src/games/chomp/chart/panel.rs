//! The controls and gestures of the chart.

use egui::Ui;

use super::FirstMovesChart;
use crate::engine::size::Size;
use crate::explorer::{Edit, Gesture, Invalid, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::chomp::bar_figure::square_at;
use crate::ui::field::{self, Apply};
use crate::ui::text;

impl FirstMovesChart {
    fn bar_at(&self, spot: Spot) -> Option<Size> {
        let cell = square_at(spot)?;
        let inside = cell.row < self.size.rows && cell.column < self.size.columns;
        inside.then(|| Size::new(cell.row + 1, cell.column + 1))
    }
}

impl Panel for FirstMovesChart {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let current = self.size.to_string();
        let resize = |typed: &str| {
            let size = typed.parse().map_err(Invalid::new)?;
            self.change(|setup| setup.size = size)
        };
        if field::row(ui, "Size", &current, Apply::OnEnter, resize).is_some() {
            edit.fit();
        }
        text::note(ui, "The largest bar, such as 16×17, 10×33 or 5×100.");
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, _edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.hover = spot.and_then(|spot| self.bar_at(spot)),
            Gesture::Click(spot) => self.to_play = self.bar_at(spot),
            _ => {}
        }
    }
}
