//! Finds each frame of a PDF again after the PDF has been compiled anew.
//!
//! Numbers and labels shift when a frame is added, so frames are known by their words.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pdf::PdfFile;

/// A phrase is this many letters in a row. A PDF does not say where its words end.
type Phrase = [char; 5];

/// Frames that share less than this are matched only by their places between others.
const MIN_LIKENESS: f64 = 0.35;
const MAX_LETTERS: usize = 3000;

fn phrases(pdf: &PdfFile, frames: &[Range<usize>]) -> Vec<FxHashSet<Phrase>> {
    let last_pages = pdf.surveys(frames.iter().map(|frame| frame.end - 1));
    let of_page = |survey: crate::pdf::Survey| {
        let letters = survey.letters.iter().map(|&(letter, _)| letter).take(MAX_LETTERS);
        letters.collect_vec().array_windows().copied().collect()
    };
    last_pages.map(of_page).collect()
}

/// Lists how alike each old frame is to each new one that shares a phrase with it, from 0 to 1.
fn likenesses(old: &[FxHashSet<Phrase>], new: &[FxHashSet<Phrase>]) -> Vec<(f64, usize, usize)> {
    let mut holders: FxHashMap<Phrase, [Vec<usize>; 2]> = FxHashMap::default();
    for (side, frames) in [old, new].into_iter().enumerate() {
        for (index, phrases) in frames.iter().enumerate() {
            phrases.iter().for_each(|&phrase| holders.entry(phrase).or_default()[side].push(index));
        }
    }
    let mut totals = [vec![0.0; old.len()], vec![0.0; new.len()]];
    let mut shared = vec![0.0; old.len() * new.len()];
    for [olds, news] in holders.values() {
        // A phrase that is on every page, as in a footer, says little about any.
        let weight = (olds.len().max(news.len()) as f64).powi(-2);
        olds.iter().for_each(|&index| totals[0][index] += weight);
        news.iter().for_each(|&index| totals[1][index] += weight);
        olds.iter().cartesian_product(news).for_each(|(a, b)| shared[a * new.len() + b] += weight);
    }
    let pairs = (0..old.len()).cartesian_product(0..new.len()).zip(shared);
    let likeness = |((a, b), shared): ((usize, usize), f64)| {
        (2.0 * shared / (totals[0][a] + totals[1][b]), a, b)
    };
    pairs.map(likeness).filter(|&(likeness, ..)| likeness >= MIN_LIKENESS).collect()
}

/// Returns the index of the new frame that each old one has become, unless it is gone.
pub fn successors(old: &PdfFile, new: &PdfFile) -> Vec<Option<usize>> {
    let (old_frames, new_frames) = (old.frames(), new.frames());
    if old == new {
        return (0..old_frames.len()).map(Some).collect();
    }
    let mut pairs = likenesses(&phrases(old, &old_frames), &phrases(new, &new_frames));
    pairs.sort_by_key(|&(likeness, a, b)| (-(likeness * 1e3).round() as i64, a.abs_diff(b), a));
    let (mut found, mut is_taken) = (vec![None; old_frames.len()], vec![false; new_frames.len()]);
    for (_, a, b) in pairs {
        if found[a].is_none() && !is_taken[b] {
            (found[a], is_taken[b]) = (Some(b), true);
        }
    }
    // A frame that was rewritten, or has no words, is the new one that follows the same neighbour.
    let mut next = 0;
    for successor in &mut found {
        if successor.is_none() && is_taken.get(next) == Some(&false) {
            (*successor, is_taken[next]) = (Some(next), true);
        }
        next = successor.map_or(next, |index| index + 1);
    }
    found
}
