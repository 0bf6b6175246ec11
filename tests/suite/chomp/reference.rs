//! Chomp by memoised depth-first search, from the definition. The benchmarks' baseline too.

use std::collections::HashMap;

/// Row lengths, padded with zeros. A fixed array keeps allocation out of the search.
pub type Rows = [u8; 16];

#[derive(Default)]
pub struct Search {
    wins: HashMap<Rows, bool>,
}

fn moves(rows: Rows) -> impl Iterator<Item = (usize, usize)> {
    (0..rows.len()).flat_map(move |row| (0..rows[row].into()).map(move |at| (row, at))).skip(1)
}

fn after(mut rows: Rows, (row, column): (usize, usize)) -> Rows {
    rows[row..].iter_mut().for_each(|length| *length = (column as u8).min(*length));
    rows
}

impl Search {
    pub fn winning_moves(&mut self, rows: Rows) -> Vec<(usize, usize)> {
        moves(rows).filter(|&bite| !self.wins(after(rows, bite))).collect()
    }

    fn wins(&mut self, rows: Rows) -> bool {
        if let Some(&known) = self.wins.get(&rows) {
            return known;
        }
        let wins = moves(rows).any(|bite| !self.wins(after(rows, bite)));
        self.wins.insert(rows, wins);
        wins
    }
}
