//! What an explorer says beside its board, as far as its switches allow.

use egui::Ui;

use super::tab_set::TabSet;
use super::{Explorer, Readout, Verdict};
use crate::figure::{Chart, Layer, Shape, Switches, Table, Vec2};
use crate::store::{self, Status};
use crate::ui::form;

impl<G: TabSet<Link = <G as TabSet>::Setup>> Explorer<G> {
    pub fn readout(&self) -> Option<Readout> {
        let readout = || self.activity().readout(self.step(), self.switches);
        self.switches.shows(Layer::Number).then(readout)?
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let verdict = || self.activity().verdict(self.step(), self.switches);
        self.switches.shows(Layer::Verdict).then(verdict)?
    }

    /// Announces the end of a game, once its last move has landed.
    pub fn ending(&self) -> Option<Verdict> {
        self.activity().ending(self.step()).filter(|_| !self.is_moving())
    }

    /// Lists the plots that go beside the board, once they have data.
    pub fn plots(&self) -> Vec<Chart> {
        let mut plots = if self.switches.shows(Layer::Plot) { self.beside() } else { Vec::new() };
        plots.retain(Chart::has_data);
        plots
    }

    /// Says whether a plot goes beside the board, even if it has no data yet.
    pub fn has_plot(&self) -> bool {
        self.switches.shows(Layer::Plot) && !self.beside().is_empty()
    }

    /// Says whether a plot runs along the timeline.
    pub fn follows_timeline(&self, chart: &Chart) -> bool {
        chart.cursor == Some(self.step() as f64) && self.activity().steps() > 0
    }

    fn beside(&self) -> Vec<Chart> {
        self.activity().charts(self.step(), self.switches)
    }

    /// Lists all the plots that can be exported: those on the board, then those beside it.
    pub fn charts(&self) -> Vec<Chart> {
        let shapes = self.still(Vec2::new(800.0, 600.0)).shapes;
        let on_board = shapes.into_iter().filter_map(|shape| match shape {
            Shape::Chart { chart, .. } => Some(chart),
            _ => None,
        });
        on_board.chain(self.beside()).collect()
    }

    /// Lists the tab's own tables, then each plot's data.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = self.activity().tables(self.step());
        tables.extend(self.charts().iter().map(Chart::table));
        tables
    }

    /// Asks for what the current step can show without drawing it, and says how far that has got.
    pub fn prepare(&self) -> Status {
        let (activity, step, all) = (self.activity(), self.step(), Switches::default());
        let ask = || (activity.steps(), activity.readout(step, all), activity.verdict(step, all));
        store::status_of(ask).1
    }

    /// Lists the layers that this tab has, with their names.
    pub fn layers(&self) -> Vec<(Layer, &'static str)> {
        let readout = self.activity().readout(self.step(), self.switches);
        let layers = [
            (Layer::Marks, self.activity().marks()),
            (Layer::Number, readout.map(|_| "Number")),
            (Layer::Plot, self.beside().first().map(|_| "Plot")),
            (Layer::Verdict, Some("Verdict")),
            (Layer::Furniture, self.activity().is_furnished().then_some("Axes and legend")),
        ];
        layers.into_iter().filter_map(|(layer, name)| Some((layer, name?))).collect()
    }
}

/// Shows a switch for each of `layers`, and returns whether one was changed.
pub fn show_switches(ui: &mut Ui, switches: &mut Switches, layers: &[(Layer, &str)]) -> bool {
    let before = *switches;
    for &(layer, name) in layers {
        let mut shown = switches.shows(layer);
        form::toggle(ui, name, &mut shown);
        *switches = switches.with(layer, shown);
    }
    *switches != before
}
