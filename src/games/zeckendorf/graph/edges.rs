//! The graph's moves as data, for other programs to study.

use itertools::Itertools;

use super::map::{Map, Node};
use crate::engine::zeckendorf::rules::Rules;
use crate::figure::{Datum, Table};

/// Lists each move as the node that it leaves, its description, and the node that it reaches.
fn edges<'a>(map: &'a Map, rules: &'a Rules) -> impl Iterator<Item = (&'a Node, String, &'a Node)> {
    map.nodes.iter().flat_map(move |from| {
        from.options.iter().filter_map(move |&(name, to)| {
            Some((from, rules.describe(rules.trade(name)?), &map.nodes[to]))
        })
    })
}

pub fn table(map: &Map, rules: &Rules) -> Table {
    let row = |(from, made, to): (&Node, String, &Node)| {
        let [from_sum, to_sum] = [from, to].map(|node| Datum::formula(rules.sum(&node.position)));
        let winning = if to.mover_wins { "no" } else { "yes" };
        vec![from_sum, to_sum, Datum::formula(made), Datum::Text(winning.to_owned())]
    };
    Table::of_rows("Edges", ["From", "To", "Move", "Winning"], edges(map, rules).map(row).collect())
}

/// P-positions are filled, and winning moves are bold.
pub fn dot(map: &Map, rules: &Rules) -> String {
    let name = |node: &Node| format!("\"{}\"", rules.sum(&node.position));
    let nodes = map.nodes.iter().map(|node| {
        let style = if node.mover_wins { "solid" } else { "filled" };
        format!("  {} [mover_wins={}, style={style}];\n", name(node), node.mover_wins)
    });
    let moves = edges(map, rules).map(|(from, made, to)| {
        let (winning, style) = (!to.mover_wins, if to.mover_wins { "solid" } else { "bold" });
        let attributes = format!("label=\"{made}\", winning={winning}, style={style}");
        format!("  {} -> {} [{attributes}];\n", name(from), name(to))
    });
    format!("digraph game {{\n  node [shape=box];\n{}}}\n", nodes.chain(moves).format(""))
}
