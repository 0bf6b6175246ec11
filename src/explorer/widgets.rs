//! The parts of an explorer on screen. The window and slides arrange them.

use egui::{Id, Ui, UiBuilder};

use super::tab_set::TabSet;
use super::{Explorer, Readout, show_switches};
use crate::figure::{Colour, Figure, Frame, Purpose, Shape, TranslateScale, Vec2};
use crate::store::{Status, Unfinished, Watch};
use crate::ui::transport::{Transport, TransportBar};
use crate::ui::{form, paint, text};

impl<G: TabSet<Link = <G as TabSet>::Setup>> Explorer<G> {
    /// The id stays the same through loads and undos, so folds stay open.
    pub fn id(&self) -> Id {
        Id::unique(("explorer", self.id))
    }

    /// Call this once a frame, before showing anything. Returns whether the computer moved.
    pub fn tick(&mut self, ctx: &egui::Context) -> bool {
        if let Some(watch) = Watch::current() {
            watch.turn_to(self.id);
        }
        self.advance(ctx.input(|input| input.stable_dt.min(0.25)).into())
    }

    /// Call this at the end of each frame. It keeps frames coming only while something changes.
    pub fn keep_awake(&self, ctx: &egui::Context) {
        if self.is_in_motion() {
            ctx.request_repaint();
        }
    }

    /// Takes pointer input for a board of `size` page points that `placed` puts on the screen.
    pub fn interact(&mut self, ui: &Ui, size: Vec2, placed: TranslateScale) {
        let frame = self.live_frame(size);
        let (id, panel) = (self.id().with("board"), self.game.panel());
        let input = self.canvas.interact(ui, id, &frame, placed, |spot| panel.grabs(spot, &frame));
        if self.has_stage() && !self.is_pinned {
            self.view = input.view.or(self.view);
        }
        for gesture in input.gestures {
            // A click during an animation acts on the position that it is heading for.
            let frame = frame.at_rest(self.step());
            self.edit(|panel, edit| panel.gesture(gesture, &frame, edit));
            ui.ctx().request_repaint();
        }
        self.shown = Some(frame);
    }

    pub fn live_frame(&self, size: Vec2) -> Frame {
        self.frame(size, self.moment(), Purpose::Live)
    }

    /// Returns the frame that the board was last shown in.
    #[cfg(feature = "internal")]
    pub fn shown_frame(&self) -> Option<&Frame> {
        self.shown.as_ref()
    }

    /// Shows the board, in all the room that is left.
    pub fn show_board(&mut self, ui: &mut Ui) {
        if self.show_enlarged_plot(ui) {
            return;
        }
        let (id, room) = (self.id(), ui.available_rect_before_wrap());
        if self.game.panel_mut().sheet().is_some() {
            let mut inner = ui.new_child(UiBuilder::new().id_salt(id).max_rect(room));
            inner.shrink_clip_rect(room);
            return self.edit(|panel, edit| {
                panel.sheet().into_iter().for_each(|sheet| sheet.show(&mut inner, edit))
            });
        }
        let size = paint::from_screen(room).size().to_vec2();
        self.interact(ui, size, TranslateScale::translate(paint::point(room.min).to_vec2()));
        let figure = self.activity().figure(&self.live_frame(size));
        let (charts, shapes): (Vec<_>, _) =
            figure.shapes.into_iter().partition(|shape| matches!(shape, Shape::Chart { .. }));
        paint::figure(ui, id, &Figure { shapes, ..figure }, room);
        for (index, shape) in charts.iter().enumerate() {
            if let Shape::Chart { rect, chart } = shape {
                let rect = paint::to_screen(*rect).translate(room.min.to_vec2());
                self.show_chart(ui, self.id().with(("chart", index)), chart, rect);
            }
        }
    }

    pub fn show_readout(&self, ui: &mut Ui) {
        if let Some(readout) = self.readout() {
            show_readout(ui, readout);
        }
    }

    /// Shows the tab's controls, and then the switches.
    pub fn show_controls(&mut self, ui: &mut Ui) {
        // The controls have an id of their own, so a field keeps the keyboard when the number appears.
        let scope = UiBuilder::new().scope_id(self.id().with("controls"));
        ui.scope_builder(scope, |ui| self.edit(|panel, edit| panel.controls(ui, edit)));
        let scope = UiBuilder::new().scope_id(self.id().with("switches"));
        ui.scope_builder(scope, |ui| {
            form::fold(ui, "What is shown", |ui| {
                let layers = self.layers();
                show_switches(ui, &mut self.switches, &layers);
                self.edit(|panel, edit| panel.display_controls(ui, edit));
            })
        });
    }

    pub fn show_transport(&mut self, ui: &mut Ui) {
        let (step, steps) = (self.step(), self.activity().steps());
        let bar = TransportBar {
            step,
            steps,
            noun: self.activity().about().step,
            playing: self.is_playing(),
            can_advance: step < steps || self.computer_is_due(),
            speed: self.playback.speed(steps),
        };
        if let Some(command) = bar.show(ui) {
            self.transport(command);
        }
    }

    /// Shows progress with Cancel, or else the button that goes on, laid out from the right.
    pub fn show_work(&mut self, ui: &mut Ui) {
        let Some(watch) = Watch::current() else { return };
        let unfinished = watch.unfinished();
        // Work that ends within a blink should not flash a bar.
        let id = self.id().with("work");
        let lasted = ui.ctx().animate_bool_with_time(id, unfinished.is_some(), 0.2) == 1.0;
        match unfinished.filter(|_| lasted) {
            Some(Unfinished { status: Status::Running, label, progress, .. }) => {
                if form::button(ui, "Cancel").clicked() {
                    watch.cancel();
                }
                form::progress(ui, label, progress, 80.0);
            }
            Some(Unfinished { status, label, can_run_again, .. }) => {
                // The words take Cancel's place, so that a double click cannot undo itself.
                let outcome = if status == Status::Failed { "failed" } else { "cancelled" };
                text::line(ui, text::styled(format!("{label}: {outcome}")).small());
                if can_run_again && form::button(ui, "Run again").clicked() {
                    watch.run_again();
                    ui.ctx().request_repaint();
                }
            }
            None => {
                let held_back = self.computer_is_due() && !self.is_in_motion();
                if held_back && form::button(ui, "Let the computer move").clicked() {
                    self.transport(Transport::Forward);
                }
            }
        }
    }
}

fn show_readout(ui: &mut Ui, Readout { label, value, detail }: Readout) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // Each line has a fixed height, so the controls below stay put as the numbers change.
        for (words, height) in [
            (text::styled(label).colour(Colour::MUTED), 20.0),
            (text::styled(value).size(36.0).bold().colour(Colour::ACCENT), 46.0),
            (text::styled(detail), 22.0),
        ] {
            let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), height));
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            text::line(&mut ui.new_child(UiBuilder::new().max_rect(room).layout(layout)), words);
        }
    });
}
