//! Numbers the cells near the target, nearest first, and tabulates what the search asks about them.
//!
//! Two lower bounds on an army come from here: its soldiers must supply enough weight, and a cell
//! far from every soldier uses up a Fibonacci number of them.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::soldiers::lattice::Cell;
use crate::engine::soldiers::rules::{Position, Rules};
use crate::engine::soldiers::weight::{Base, Sum};

/// Cells are numbered outwards from the target, which is 0.
pub type CellIndex = u16;

/// No layer is added once there are this many cells, so that numbers fit a [`CellIndex`].
const ENOUGH_CELLS: usize = 30_000;
const MAX_RADIUS: i32 = 26;
/// This is far above rounding error, so that floats never discard a real solution.
const TOLERANCE: f64 = 1e-9;

pub struct Region {
    pub rules: Rules,
    pub cells: Vec<Cell>,
    pub weights: Vec<f64>,
    pub occupied: Vec<bool>,
    /// Jumping a soldier onto each cell uses up at least this many soldiers.
    pub costs: Vec<usize>,
    places: FxHashMap<Cell, CellIndex>,
    /// These are the occupied cells, heaviest first.
    soldiers: Vec<CellIndex>,
    /// The soldiers outside the region weigh this much in all.
    weight_outside: f64,
    /// No soldier outside the region weighs more than this.
    heaviest_outside: f64,
}

impl Region {
    pub fn new(rules: Rules, target: Cell, position: &Position) -> Self {
        let base = Base::of(rules);
        let (mut cells, mut weights) = (vec![target], vec![1.0]);
        let mut places = FxHashMap::from_iter([(target, 0)]);
        let (mut layer, mut radius) = (0..1, 0);
        while radius < MAX_RADIUS && cells.len() < ENOUGH_CELLS {
            radius += 1;
            for index in layer.clone() {
                for step in rules.lattice.steps() {
                    let cell = cells[index] + step;
                    places.entry(cell).or_insert_with(|| {
                        cells.push(cell);
                        (cells.len() - 1) as CellIndex
                    });
                }
            }
            weights.resize(cells.len(), base.value().powi(radius));
            layer = layer.end..cells.len();
        }
        let rim = layer.start;
        let occupied: Vec<bool> = cells.iter().map(|&cell| position.holds(cell)).collect();
        let soldiers = occupied.iter().positions(|&held| held).map(|index| index as CellIndex);
        let soldiers: Vec<CellIndex> = soldiers.collect();
        let total = Sum::of_position(rules.lattice, target, position).exactly(base);
        let inside: f64 = soldiers.iter().map(|&place| weights[usize::from(place)]).sum();
        let region = Self {
            rules,
            cells,
            weights,
            occupied,
            costs: Vec::new(),
            places,
            soldiers,
            weight_outside: total.approximate().to_f64() - inside,
            heaviest_outside: base.value().powi(radius + 1),
        };
        Self { costs: region.fibonacci_costs(rim), ..region }
    }

    /// A cell n steps from the nearest soldier takes at least 2, 3, 5, 8, … of them for n = 1, 2,
    /// …. Soldiers may stand just outside the region, so places from `rim` on count as occupied.
    fn fibonacci_costs(&self, rim: usize) -> Vec<usize> {
        let mut front: Vec<usize> =
            (0..self.cells.len()).filter(|&index| self.occupied[index] || index >= rim).collect();
        let mut costs = vec![0; self.cells.len()];
        front.iter().for_each(|&index| costs[index] = 2);
        let (mut cost, mut next_cost) = (2, 3);
        while !front.is_empty() {
            for index in std::mem::take(&mut front) {
                let neighbours = self.rules.lattice.steps().map(|step| self.cells[index] + step);
                for neighbour in neighbours.filter_map(|cell| self.place(cell)).map(usize::from) {
                    if costs[neighbour] == 0 {
                        costs[neighbour] = cost;
                        front.push(neighbour);
                    }
                }
            }
            (cost, next_cost) = (next_cost, cost + next_cost);
        }
        costs
    }

    pub fn place(&self, cell: Cell) -> Option<CellIndex> {
        self.places.get(&cell).copied().filter(|_| cell.is_on_board())
    }

    /// Gives a lower bound on how many soldiers are needed to supply `weight`, counting the last in
    /// part. Those in the sorted `taken` cannot help. Returns `None` if the rest are too light.
    pub fn soldiers_to_supply(&self, weight: f64, taken: &[CellIndex]) -> Option<f64> {
        let (mut wanted, mut count, mut next) = (weight - TOLERANCE, 0.0, 0);
        for &place in &self.soldiers {
            while next < taken.len() && taken[next] < place {
                next += 1;
            }
            if next < taken.len() && taken[next] == place {
                continue;
            }
            let heaviest = self.weights[usize::from(place)];
            if wanted <= heaviest {
                return Some(count + wanted.max(0.0) / heaviest);
            }
            wanted -= heaviest;
            count += 1.0;
        }
        (wanted <= self.weight_outside).then(|| count + wanted.max(0.0) / self.heaviest_outside)
    }
}
