//! The game graph, laid out in rows by the number of pieces.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use num_bigint::BigUint;

use crate::engine::work::Work;
use crate::engine::zeckendorf::rules::{Direction, Game, Move, Position};
use crate::engine::zeckendorf::search::lengths::count_games;
use crate::engine::zeckendorf::search::winners::Winners;
use crate::figure::{Point, Rect};
use crate::games::zeckendorf::variant::within_limit;

const NODE: (f64, f64) = (3.0, 0.86);
const PITCH: (f64, f64) = (4.0, 1.26);

pub struct Node {
    pub position: Position,
    pub rect: Rect,
    pub mover_wins: bool,
    /// Each move comes with the node that it leads to.
    pub options: Vec<(Move, usize)>,
    /// These are shortest ways here with an even and with an odd number of moves.
    pub routes: [Option<Vec<Move>>; 2],
}

impl Node {
    pub fn has_both_parities(&self) -> bool {
        self.routes.iter().all(Option::is_some)
    }

    pub fn shortest_route(&self) -> Vec<Move> {
        self.routes.iter().flatten().min_by_key(|route| route.len()).cloned().unwrap_or_default()
    }
}

/// Node 0 is the start, and the rest follow in order of distance from it.
pub struct Map {
    pub nodes: Vec<Node>,
    pub extent: Rect,
    pub games: BigUint,
}

impl Map {
    /// For n up to [`MAX_N`](super::MAX_N) this is quick enough to need no query.
    pub fn new(game: Game) -> Self {
        let rules = game.rules();
        let winners = Work::to_the_end(|work| within_limit(Winners::solve(game, work)));
        let mut nodes = Vec::new();
        let mut positions = vec![game.start()];
        let mut numbers = HashMap::from([(game.start(), 0)]);
        while let Some(position) = positions.get(nodes.len()).cloned() {
            let options = rules.options(&position).map(|(trade, next)| {
                let number = numbers.entry(next).or_insert_with_key(|next| {
                    positions.push(next.clone());
                    positions.len() - 1
                });
                (trade.name, *number)
            });
            let (options, mover_wins) = (options.collect(), winners.mover_wins(&position));
            let routes = [None, None];
            nodes.push(Node { position, rect: Rect::ZERO, mover_wins, options, routes });
        }
        find_routes(&mut nodes);
        arrange(&mut nodes, game.direction());
        let extent = nodes.iter().fold(nodes[0].rect, |extent, node| extent.union(node.rect));
        let games = Work::to_the_end(|work| within_limit(count_games(game, work)));
        Self { nodes, extent: extent.inflate(0.3, 0.2), games }
    }

    pub fn walk(&self, moves: &[Move]) -> Vec<usize> {
        let mut path = vec![0];
        for chosen in moves {
            let options = &self.nodes[path[path.len() - 1]].options;
            path.extend(options.iter().find(|(name, _)| name == chosen).map(|&(_, next)| next));
        }
        path
    }

    pub fn node_at(&self, board: Point) -> Option<usize> {
        self.nodes.iter().position(|node| node.rect.inflate(0.1, 0.1).contains(board))
    }
}

fn find_routes(nodes: &mut [Node]) {
    let mut waiting = VecDeque::from([(0, Vec::new())]);
    while let Some((at, route)) = waiting.pop_front() {
        let node = &mut nodes[at];
        if node.routes[route.len() % 2].is_none() {
            let onward = |&(name, next)| (next, [&route[..], &[name]].concat());
            waiting.extend(node.options.iter().map(onward));
            let parity = route.len() % 2;
            node.routes[parity] = Some(route);
        }
    }
}

/// Combining changes row. Splitting keeps to its row, and goes from left to right.
fn arrange(nodes: &mut [Node], direction: Direction) {
    let mut order = nodes.iter_mut().collect_vec();
    order.sort_by_cached_key(|node| {
        let counts = node.position.0.iter().rev().copied().collect_vec();
        (std::cmp::Reverse(node.position.pieces()), counts)
    });
    if direction == Direction::Reversed {
        order.reverse();
    }
    let rows = order.chunk_by_mut(|a, b| a.position.pieces() == b.position.pieces());
    for (row, nodes) in rows.enumerate() {
        let middle = (nodes.len() - 1) as f64 / 2.0;
        for (column, node) in nodes.iter_mut().enumerate() {
            let centre = ((column as f64 - middle) * PITCH.0, row as f64 * PITCH.1);
            node.rect = Rect::from_center_size(centre, NODE);
        }
    }
}
