//! What is worked out once for a whole history.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::setup::{MAX_SLICES, State};
use super::solid::Floor;
use crate::engine::soldiers::lattice::{Cell, FURTHEST, Lattice};
use crate::engine::soldiers::rules::Jump;
use crate::engine::soldiers::weight::{Base, Sum, first_level_ruled_out};
use crate::explorer::Timeline;
use crate::figure::{Point, Rect};
use crate::games::soldiers::board;

pub struct Survey {
    pub jumps: Vec<Jump>,
    pub sums: Arc<[Point]>,
    /// Fitting the view shows this much of a flat board or a slice.
    pub extent: Rect,
    pub solid_extent: Rect,
    pub floor: Floor,
    pub slices: RangeInclusive<i32>,
    /// No jump touches a cell further than this from the target.
    pub reach: u32,
    /// No soldier of a placed army is ever further than this from the target.
    pub furthest: u32,
    pub first_level_ruled_out: Option<u32>,
}

impl Survey {
    pub fn of(timeline: &Timeline<State>, target: Cell) -> Self {
        let State { rules, position: start } = timeline.start();
        let lattice = rules.lattice;
        let jumps: Vec<Jump> =
            timeline.moves().iter().flat_map(|made| made.jump(lattice)).collect();
        let touched = || jumps.iter().flat_map(|jump| [jump.from, jump.to]);
        let in_use = || touched().chain(start.extras()).chain([target]);

        let (half_width, depth) = match (lattice == Lattice::CUBIC, start.is_infinite()) {
            (false, true) => (5.0, 4.0),
            (false, false) | (true, true) => (3.0, 2.0),
            (true, false) => (2.0, 1.0),
        };
        let aim = board::centre(lattice, target);
        let least = Rect::new(aim.x - half_width, aim.y, aim.x + half_width, depth);
        let extent = in_use().fold(least, |rect, cell| rect.union_pt(board::centre(lattice, cell)));

        let air = (0.03 * extent.width().max(extent.height())).max(0.9);
        let floor = Floor::under(target, in_use());
        let distances = touched().map(|cell| lattice.distance(cell, target));
        Self {
            sums: sums(timeline, &jumps, target),
            extent: extent.inflate(air, air),
            solid_extent: floor.extent(in_use()).inflate(air / 2.0, air / 2.0),
            floor,
            slices: slices(lattice, target, in_use()),
            reach: distances.fold(target.height.unsigned_abs() + 3, u32::max),
            furthest: in_use().map(|cell| lattice.distance(cell, target)).max().unwrap_or(0),
            first_level_ruled_out: first_level_ruled_out(*rules),
            jumps,
        }
    }
}

/// Works back from the exact final sum, adding each jump's cost, so that nothing cancels.
fn sums(timeline: &Timeline<State>, jumps: &[Jump], target: Cell) -> Arc<[Point]> {
    let State { rules, position } = &*timeline.end();
    let (lattice, base) = (rules.lattice, Base::of(*rules));
    let mut sum = Sum::of_position(lattice, target, position).exactly(base).approximate().to_f64();
    let mut points = vec![Point::new(jumps.len() as f64, sum)];
    for (step, &jump) in jumps.iter().enumerate().rev() {
        let change = Sum::of_jump(lattice, target, jump).at(base.value());
        let landing = base.value().powi(lattice.distance(jump.to, target) as i32);
        // A real change is a fair share of the landing's weight; anything less is rounding.
        if change.abs() > 1e-9 * landing {
            sum = (sum - change).max(0.0);
        }
        points.push(Point::new(step as f64, sum));
    }
    points.into_iter().rev().collect()
}

/// Returns the slices in use, and enough beside the target's for a jump to land in.
fn slices(
    lattice: Lattice,
    target: Cell,
    in_use: impl Iterator<Item = Cell>,
) -> RangeInclusive<i32> {
    let (middle, most) = (target.slice(), MAX_SLICES / 2);
    match in_use.map(Cell::slice).minmax().into_option() {
        Some((first, last)) if lattice == Lattice::CUBIC => {
            let first = first.clamp(middle - most, middle - 2).max(-FURTHEST);
            first..=last.clamp(middle + 2, middle + most).min(FURTHEST)
        }
        _ => 0..=0,
    }
}
