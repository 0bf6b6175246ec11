//! The board at a moment of the game.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::Play;
use super::gestures::Dragged;
use super::setup::Weights;
use super::solid::Solid;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::reachability::{Obstacle, Reachability};
use crate::engine::soldiers::rules::{Jump, Position};
use crate::engine::soldiers::weight::{Base, rounded, superscript};
use crate::figure::{
    Anchor, Colour, Figure, Frame, Key, Legend, Point, Rect, Stroke, Text, counted, with_minus,
};
use crate::games::soldiers::board::{self, LEFT_BEHIND, Pane, SOLDIER, TARGET, TARGET_KEY};
use crate::games::soldiers::words;

/// With more cells than this in view, the army is one block and soldiers are specks.
const MAX_DETAILED_CELLS: f64 = 5_000.0;
const MIN_DETAILED: f64 = 4.0;

struct Scene<'a> {
    play: &'a Play,
    frame: &'a Frame,
    position: &'a Position,
    panes: Vec<Pane>,
    /// The solid, if there is one, is drawn in place of the panes.
    solid: Option<Solid>,
    flying: Option<Jump>,
    selected: Option<Cell>,
    /// Soldiers that no jump has come near are marked when this is set.
    left_behind: bool,
}

impl Play {
    pub(super) fn draw(&self, frame: &Frame) -> Figure {
        let (step, lattice) = (frame.step(), self.rules.lattice);
        let (floor, target) = (self.survey.floor, self.target);
        let panes = frame.lenses.iter().zip(self.slices.clone());
        let scene = Scene {
            play: self,
            frame,
            position: &self.timeline.at(step).position,
            panes: panes.map(|(&lens, slice)| Pane { lattice, lens, slice }).collect(),
            solid: self.is_solid().then(|| Solid { lens: *frame.lens(), floor, target }),
            flying: self.jump_into(step).filter(|_| frame.moment.phase < 1.0),
            selected: self.selection(step).filter(|_| frame.is_live()),
            left_behind: self.standing(step).reachability
                == Reachability::Impossible(Obstacle::SoldiersLeftBehind),
        };
        let mut figure = frame.figure();
        if let Some(solid) = &scene.solid {
            let landed = |cell: &Cell| scene.flying.is_none_or(|jump| jump.to != *cell);
            let soldiers = scene.position.extras().filter(landed);
            figure.clipped(solid.lens.pane, |figure| solid.draw(figure, soldiers));
        }
        for pane in scene.panes.iter().filter(|_| scene.solid.is_none()) {
            figure.clipped(pane.lens.pane, |figure| scene.board(figure, pane));
            figure.rect(pane.lens.pane, Stroke::new(1.0, Colour::RULE));
            scene.margins(&mut figure, pane);
        }
        let all = frame.lenses.iter().fold(frame.lens().pane, |all, lens| all.union(lens.pane));
        figure.clipped(all, |figure| scene.marks(figure));
        scene.legend(&mut figure);
        figure
    }
}

impl Scene<'_> {
    fn is_sliced(&self) -> bool {
        self.play.rules.lattice == Lattice::CUBIC
    }

    /// A cell has no place if its slice is not drawn, or if it would fall on another slice's pane.
    fn at(&self, cell: Cell) -> Option<Point> {
        if let Some(solid) = &self.solid {
            return Some(solid.at(cell));
        }
        let pane = self.panes.iter().find(|pane| pane.slice == cell.slice())?;
        Some(pane.at(cell)).filter(|&at| !self.is_sliced() || pane.lens.pane.contains(at))
    }

    fn ends(&self, jump: Jump) -> Option<[Point; 2]> {
        Some([self.at(jump.from)?, self.at(jump.to)?])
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
            pane.target(figure, self.play.target);
        }
        if detailed {
            pane.cells().for_each(|cell| self.cell(figure, pane, cell));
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

    fn cell(&self, figure: &mut Figure, pane: &Pane, cell: Cell) {
        let play = self.play;
        let distance = play.rules.lattice.distance(cell, play.target);
        let in_the_air = self.flying.is_some_and(|jump| jump.to == cell);
        let ink = if !self.position.holds(cell) || in_the_air {
            Colour::MUTED
        } else if self.left_behind && distance > play.survey.reach {
            pane.soldier(figure, cell, LEFT_BEHIND);
            Colour::TEXT
        } else {
            pane.soldier(figure, cell, SOLDIER);
            SOLDIER.label()
        };
        match play.setup.weights {
            _ if !pane.has_labels() => {}
            Weights::Powers => pane.label(figure, cell, words::power(distance), ink),
            Weights::Decimals => {
                pane.label(figure, cell, decimal(Base::of(play.rules), distance), ink)
            }
            Weights::Hidden if cell == play.target && ink == Colour::MUTED => {
                pane.label(figure, cell, "★".to_owned(), TARGET);
            }
            Weights::Hidden => {}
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

    /// Draws what may cross between slices: arrows, and soldiers in the air or being dragged.
    fn marks(&self, figure: &mut Figure) {
        let (play, step) = (self.play, self.frame.step());
        let radius = self.solid.as_ref().map_or(self.panes[0].radius(), Solid::radius).max(2.0);
        let width = (radius / 8.0).clamp(1.2, 3.0);
        let hint = play.advice.as_ref().and_then(|advice| advice.hint(step));
        if let Some(jump) = self.flying {
            let phase = self.frame.moment.phase;
            for at in jump.vacated().skip(1).filter_map(|cell| self.at(cell)) {
                figure.circle(at, radius * (1.0 - phase * phase), SOLDIER);
            }
            if let Some([from, to]) = self.ends(jump) {
                let outlined = (SOLDIER, Stroke::new(1.5, Colour::PAPER));
                figure.circle(board::along(from, to, phase), radius, outlined);
            }
        } else if let Some(jump) = play.jump_into(step).filter(|_| self.selected.is_none()) {
            for at in jump.vacated().filter_map(|cell| self.at(cell)) {
                figure.circle(at, radius, Stroke::new(1.0, Colour::MUTED).dashed());
            }
            if let Some(ends) = self.ends(jump).filter(|_| hint.is_none()) {
                board::arrow(figure, ends, radius, Stroke::new(0.7 * width, Colour::MUTED));
            }
        }
        if let Some(ends) = hint.and_then(|jump| self.ends(jump)) {
            figure.circle(ends[0], 1.12 * radius, Stroke::new(width, Colour::GOOD));
            figure.circle(ends[1], radius, Stroke::new(1.5, Colour::GOOD).dashed());
            board::arrow(figure, ends, radius, Stroke::new(1.3 * width, Colour::GOOD));
        }
        if let Some(from) = self.selected {
            self.options(figure, from, radius, width);
        }
    }

    /// Draws the selected soldier's legal jumps, each with its change to the sum.
    fn options(&self, figure: &mut Figure, from: Cell, radius: f64, width: f64) {
        let play = self.play;
        let Some(start) = self.at(from) else { return };
        figure.circle(start, 1.12 * radius, Stroke::new(width, Colour::TEXT));
        for jump in self.position.legal_jumps_from(play.rules, from) {
            let Some(end) = self.at(jump.to) else { continue };
            let change = play.change_by(Jump { jumped: play.jumped(), ..jump }).approximate();
            let (cost, colour) = match change.sign() {
                Ordering::Less => (rounded(change, 3), Colour::BAD),
                Ordering::Equal => ("free".to_owned(), Colour::GOOD),
                Ordering::Greater => (format!("+{}", rounded(change, 3)), Colour::GOOD),
            };
            figure.circle(end, radius, (SOLDIER.tint(0.15), Stroke::new(1.5, SOLDIER).dashed()));
            board::arrow(figure, [start, end], radius, Stroke::new(width, Colour::TEXT));
            let size = (0.65 * radius).clamp(12.0, 20.0);
            board::tag(figure, Text::new(cost, end).size(size).colour(colour));
        }
        if let Some(Dragged::Soldier(at)) = play.pointer.dragged {
            figure.circle(at, radius, (SOLDIER.faded(0.8), Stroke::new(1.5, Colour::PAPER)));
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
            Key::square(TARGET_KEY, format!("Target, level {}", play.target.height)),
        ];
        if self.left_behind {
            keys.push(Key::dot(LEFT_BEHIND, "Left behind"));
        }
        if self.solid.is_some() {
            let glass = (Colour::SURFACE, Stroke::new(1.0, Colour::MUTED));
            keys.push(Key::square(glass, "Row 0"));
        } else if play.setup.weights != Weights::Hidden {
            let base = words::base(Base::of(play.rules));
            let cell = (Colour::SURFACE, Stroke::new(1.0, Colour::RULE));
            keys.push(Key::square(cell, format!("Weights, {base}")));
        }
        Legend::new(keys).draw_at_foot(figure, self.frame.lens(), 0.0);
    }
}

fn decimal(base: Base, distance: u32) -> String {
    let logarithm = f64::from(distance) * base.value().log10();
    match logarithm {
        0.0 => "1".to_owned(),
        -3.0.. => format!("{:.3}", 10f64.powf(logarithm)).split_off(1),
        _ => {
            let exponent = (logarithm - 0.95f64.log10()).floor();
            format!("{:.0}·10{}", 10f64.powf(logarithm - exponent), superscript(exponent as i64))
        }
    }
}
