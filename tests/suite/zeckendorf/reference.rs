//! Slow methods written from the definitions, sharing no code with the product.

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub type Counts = Vec<u32>;

/// Every position of a game, with its options.
pub struct Graph {
    pub start: Counts,
    pub options: BTreeMap<Counts, BTreeSet<Counts>>,
}

/// The k-nacci moves, with bins numbered from 1 as in the definition.
fn moves(k: usize, bins: usize) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut moves = Vec::new();
    for i in 1..bins {
        if i <= k {
            moves.push(([1].into_iter().chain(1..=i).collect(), vec![i + 1]));
            moves.push((vec![i, i], vec![i + 1]));
        } else {
            moves.push(((i - k..=i).collect(), vec![i + 1]));
            moves.push((vec![i, i], vec![i + 1, if i == k + 1 { 1 } else { i - k - 1 }]));
        }
    }
    moves
}

impl Graph {
    pub fn new(n: u32, k: usize, bins: usize) -> Self {
        let mut start = vec![0; bins];
        start[0] = n;
        let (mut options, mut waiting) = (BTreeMap::new(), vec![start.clone()]);
        let moves = moves(k, bins);
        while let Some(counts) = waiting.pop() {
            if options.contains_key(&counts) {
                continue;
            }
            let after = |(takes, gives): &(Vec<usize>, Vec<usize>)| {
                let mut next: Counts = counts.clone();
                for bin in takes {
                    next[bin - 1] = next[bin - 1].checked_sub(1)?;
                }
                gives.iter().for_each(|bin| next[bin - 1] += 1);
                Some(next)
            };
            let reached: BTreeSet<Counts> = moves.iter().filter_map(after).collect();
            waiting.extend(reached.iter().cloned());
            options.insert(counts, reached);
        }
        Self { start, options }
    }

    pub fn reversed(&self) -> Self {
        let mut options: BTreeMap<_, BTreeSet<_>> =
            self.options.keys().map(|counts| (counts.clone(), BTreeSet::new())).collect();
        for (from, reached) in &self.options {
            for to in reached {
                options.get_mut(to).unwrap().insert(from.clone());
            }
        }
        let (end, _) = self.options.iter().find(|(_, reached)| reached.is_empty()).unwrap();
        Self { start: end.clone(), options }
    }

    /// Memoised depth-first search for a value defined by the values of the options.
    pub fn values<V: Clone>(&self, rule: impl Fn(Vec<V>) -> V) -> HashMap<Counts, V> {
        let mut known = HashMap::new();
        self.value(&self.start, &rule, &mut known);
        known
    }

    fn value<V: Clone>(
        &self,
        at: &Counts,
        rule: &impl Fn(Vec<V>) -> V,
        known: &mut HashMap<Counts, V>,
    ) -> V {
        if !known.contains_key(at) {
            let options = self.options[at].iter().map(|next| self.value(next, rule, known));
            let value = rule(options.collect());
            known.insert(at.clone(), value);
        }
        known[at].clone()
    }
}

/// The terms of a signature that are at most `number`.
pub fn terms(signature: &[u32], number: u64) -> Vec<u64> {
    let mut terms = vec![1u64];
    while terms[terms.len() - 1] <= number {
        terms.push(terms.iter().rev().zip(signature).map(|(h, &c)| h * u64::from(c)).sum());
    }
    terms.pop();
    terms
}

/// The fewest summands, by trying every digit that a sum of at most `ceiling` summands could have.
pub fn fewest(terms: &[u64], number: u64, ceiling: u64) -> u64 {
    let mut costs = HashMap::from([(number, 0)]);
    for &term in terms.iter().rev() {
        costs.retain(|rest, cost| *rest <= (ceiling - *cost) * term);
        for (rest, cost) in costs.clone() {
            for digit in 1..=rest / term {
                let best = costs.entry(rest - digit * term).or_insert(u64::MAX);
                *best = (cost + digit).min(*best);
            }
        }
    }
    costs[&0]
}

/// The fewest summands of every number up to `last`.
pub fn fewest_table(signature: &[u32], last: usize) -> Vec<u32> {
    let mut table: Vec<u32> = (0..=last as u32).collect();
    for term in terms(signature, last as u64) {
        for number in term as usize..=last {
            table[number] = table[number].min(table[number - term as usize] + 1);
        }
    }
    table
}
