//! The board at a moment of the game.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::solid::Solid;
use super::{Play, gauge};
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::reachability::{Obstacle, Reachability};
use crate::engine::soldiers::rules::{Jump, Position};
use crate::engine::soldiers::weight::Base;
use crate::explorer::Activity;
use crate::figure::{
    Anchor, Colour, Figure, Frame, Key, Layer, Legend, Point, Rect, Stroke, Text, counted,
    with_minus,
};
use crate::games::soldiers::board::{FRESH, GHOST, LEFT_BEHIND, Pane, SOLDIER, TARGET, TARGET_KEY};
use crate::games::soldiers::discs::COUNTER;
use crate::games::soldiers::words;

/// With more cells than this in view, the army is one block and soldiers are specks.
const MAX_DETAILED_CELLS: f64 = 5_000.0;
const MIN_DETAILED: f64 = 4.0;
/// With more cells than this on screen, labels and the counters' rims would not fit in a frame.
const MAX_LABELLED_CELLS: f64 = 800.0;

#[derive(Clone, Copy)]
pub(super) enum Presence {
    /// A soldier has a weight while the weights are shown.
    Soldier {
        colour: Colour,
        weight: Option<f64>,
    },
    Ghost,
}

pub(super) struct Scene<'a> {
    pub play: &'a Play,
    pub frame: &'a Frame,
    pub position: &'a Position,
    pub panes: Vec<Pane>,
    /// The solid, if there is one, is drawn in place of the panes.
    pub solid: Option<Solid>,
    pub flying: Option<Jump>,
    pub selected: Option<Cell>,
    /// This soldier's slice of the gauge is lit.
    lit: Option<Cell>,
    /// A finished game keeps the army that it started from.
    ghosts: Option<&'a Position>,
    /// Soldiers that no jump has come near are marked when this is set.
    left_behind: bool,
}

impl Play {
    pub(super) fn draw(&self, frame: &Frame) -> Figure {
        let (step, lattice) = (frame.step(), self.rules.lattice);
        let (floor, target) = (self.survey.floor, self.target);
        let panes = frame.lenses.iter().zip(self.slices.clone());
        let (position, is_weighed) = (&self.timeline.at(step).position, frame.shows(Layer::Marks));
        let pointed_at = self.pointer.hover.filter(|&cell| position.holds(cell));
        let is_finished = frame.moment.phase == 1.0 && self.ending(step).is_some();
        let scene = Scene {
            play: self,
            frame,
            position,
            panes: panes.map(|(&lens, slice)| Pane { lattice, lens, slice }).collect(),
            solid: self.is_solid().then(|| Solid { lens: *frame.lens(), floor, target }),
            flying: self.jump_into(step).filter(|_| frame.moment.phase < 1.0),
            selected: self.selection(step).filter(|_| frame.is_live()),
            lit: pointed_at.filter(|_| is_weighed && frame.is_live()),
            ghosts: is_finished.then_some(&self.timeline.start().position),
            left_behind: is_weighed
                && self.standing(step).reachability
                    == Reachability::Impossible(Obstacle::SoldiersLeftBehind),
        };
        let mut figure = frame.figure();
        if let Some(solid) = &scene.solid {
            let cells =
                position.extras().chain(scene.ghosts.into_iter().flat_map(Position::extras));
            let soldiers = cells.unique().filter_map(|cell| Some((cell, scene.presence(cell)?)));
            figure.clipped(solid.lens.pane, |figure| solid.draw(figure, soldiers));
        }
        for pane in scene.panes.iter().filter(|_| scene.solid.is_none()) {
            figure.clipped(pane.lens.pane, |figure| scene.board(figure, pane));
            figure.rect(pane.lens.pane, Stroke::new(1.0, Colour::RULE));
            scene.margins(&mut figure, pane);
        }
        figure.clipped(frame.panes(), |figure| scene.jumps(figure));
        self.draw_gauge(&mut figure, frame, scene.lit);
        scene.legend(&mut figure);
        figure
    }
}

impl Scene<'_> {
    fn is_sliced(&self) -> bool {
        self.play.rules.lattice == Lattice::CUBIC
    }

    /// A cell has no place if its slice is not drawn, or if it would fall on another slice's pane.
    pub fn at(&self, cell: Cell) -> Option<Point> {
        if let Some(solid) = &self.solid {
            return Some(solid.at(cell));
        }
        let pane = self.panes.iter().find(|pane| pane.slice == cell.slice())?;
        Some(pane.at(cell)).filter(|&at| !self.is_sliced() || pane.lens.pane.contains(at))
    }

    pub fn is_weighed(&self) -> bool {
        self.frame.shows(Layer::Marks)
    }

    /// Returns how to draw the soldier on a cell, or its ghost. One in the air is drawn apart.
    fn presence(&self, cell: Cell) -> Option<Presence> {
        let play = self.play;
        if self.flying.is_some_and(|jump| jump.to == cell) {
            return None;
        }
        if !self.position.holds(cell) {
            return self.ghosts.filter(|start| start.holds(cell)).map(|_| Presence::Ghost);
        }
        let is_fresh = play.jump_into(self.frame.step()).is_some_and(|jump| jump.to == cell);
        let colour = match self.lit == Some(cell) {
            true => gauge::LIT,
            false if is_fresh => FRESH,
            false => SOLDIER,
        };
        Some(Presence::Soldier { colour, weight: self.is_weighed().then(|| play.share(cell)) })
    }

    fn board(&self, figure: &mut Figure, pane: &Pane) {
        let cells = pane.lens.visible().area() * self.panes.len() as f64;
        let detailed = cells <= MAX_DETAILED_CELLS && pane.lens.scale >= MIN_DETAILED;
        if detailed {
            pane.ground(figure);
        } else {
            self.specks(figure, pane);
        }
        if let Some(hover) = self.play.pointer.hover.filter(|_| self.frame.is_live()) {
            // The same cell lights up in every slice, which shows how they line up.
            pane.shade(figure, hover, Colour::ACCENT.faded(0.16));
        }
        pane.front(figure);
        if pane.slice == self.play.target.slice() {
            let draw = if self.is_weighed() { Pane::weighed_target } else { Pane::target };
            draw(pane, figure, self.play.target);
        }
        if detailed {
            let is_crowded = self.frame.is_live() && cells > MAX_LABELLED_CELLS;
            pane.cells().for_each(|cell| self.cell(figure, pane, cell, is_crowded));
        }
    }

    fn specks(&self, figure: &mut Figure, pane: &Pane) {
        let army = SOLDIER.tint(0.7);
        figure.rect(pane.home(), if self.position.is_infinite() { army } else { Colour::SURFACE });
        let side = pane.lens.scale.max(2.0);
        let gaps = self.position.gaps().map(|cell| (cell, Colour::SURFACE));
        let mut drawn = FxHashSet::default();
        for (cell, colour) in gaps.chain(self.position.extras().map(|cell| (cell, SOLDIER))) {
            let at = pane.at(cell);
            let seen =
                cell.slice() == pane.slice && pane.lens.pane.inflate(side, side).contains(at);
            if seen && drawn.insert((at.x as i32, at.y as i32, colour == SOLDIER)) {
                figure.rect(Rect::from_center_size(at, (side, side)), colour);
            }
        }
    }

    fn cell(&self, figure: &mut Figure, pane: &Pane, cell: Cell, is_crowded: bool) {
        let play = self.play;
        let label =
            || (self.is_weighed() && pane.has_labels() && !is_crowded).then(|| play.label(cell))?;
        match self.presence(cell) {
            Some(Presence::Soldier { colour, weight: None }) => pane.soldier(figure, cell, colour),
            Some(Presence::Soldier { colour, weight: Some(weight) }) => {
                let is_far = play.distance(cell) > play.survey.reach;
                let counter = match self.left_behind && is_far {
                    true if is_crowded => Colour::MUTED.tint(0.3).into(),
                    false if is_crowded => SOLDIER.tint(0.3).into(),
                    true => LEFT_BEHIND,
                    false => COUNTER,
                };
                pane.soldier(figure, cell, counter);
                pane.weight(figure, cell, weight, colour, label());
            }
            Some(Presence::Ghost) => pane.soldier(figure, cell, GHOST),
            None if cell == play.target => {
                let label = self.is_weighed().then(|| play.amount(1.0));
                pane.label(figure, cell, label.unwrap_or("★".to_owned()), TARGET);
            }
            None => {
                // The cells that the last jump emptied have marks of their own.
                let mut emptied =
                    play.jump_into(self.frame.step()).into_iter().flat_map(Jump::vacated);
                if let Some(label) = label().filter(|_| !emptied.contains(&cell)) {
                    pane.faint_label(figure, cell, label);
                }
            }
        }
    }

    fn margins(&self, figure: &mut Figure, pane: &Pane) {
        pane.number_rows(figure);
        if self.is_sliced() {
            let name = format!("Slice {}", with_minus(pane.slice));
            let corner = pane.lens.pane.origin() + (4.0, 2.0);
            let name = Text::new(name, corner).small().colour(Colour::TEXT);
            let name = name.anchor(Anchor::TOP_LEFT).fit(0.36 * pane.lens.pane.width());
            figure.rect(name.bounds().inflate(2.0, 0.0), Colour::PAPER);
            figure.text(name);
        } else {
            pane.number_columns(figure);
        }
    }

    fn legend(&self, figure: &mut Figure) {
        let play = self.play;
        let army =
            self.position.count().map_or("Infinite army".to_owned(), |n| counted(n, "soldier"));
        let rules = words::differences(play.rules);
        let army = if rules.is_empty() { army } else { format!("{army}; {rules}") };
        let mut keys = vec![
            Key::dot(SOLDIER, army),
            (if self.is_weighed() { Key::dot } else { Key::square })(
                TARGET_KEY,
                format!("Target, level {}", play.target.height),
            ),
        ];
        if self.left_behind {
            keys.push(Key::dot(LEFT_BEHIND, "Too far to take part"));
        }
        if self.solid.is_some() {
            let glass = (Colour::SURFACE, Stroke::new(1.0, Colour::MUTED));
            keys.push(Key::square(glass, "Row 0"));
        }
        keys.extend(self.ghosts.map(|_| Key::dot(GHOST, "The army at the start")));
        if self.is_weighed() {
            let base =
                play.shows_powers().then(|| format!("; {}", words::base(Base::of(play.rules))));
            keys.push(Key::words(format!("Area is weight{}", base.unwrap_or_default())));
        }
        Legend::new(keys).draw_at_foot(figure, self.frame.lens(), 0.0);
    }
}
