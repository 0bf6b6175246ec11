//! One pile on its own: a subtraction game.

use super::sets::MoveSet;
use crate::math::mex::Mex;
use crate::math::work::{Cancelled, Work};

/// The Grundy values of piles of 0 to `length − 1` tokens.
pub fn sequence(set: &MoveSet, length: usize, work: &Work) -> Result<Vec<u32>, Cancelled> {
    let takes = set.up_to(length);
    let mut mex = Mex::new(takes.len());
    let mut values: Vec<u32> = Vec::with_capacity(length);
    for tokens in 0..length {
        if tokens % 256 == 0 {
            work.advance(tokens, length)?;
        }
        for take in takes.iter().take_while(|&&take| take <= tokens) {
            mex.see(values[tokens - take] as usize);
        }
        values.push(mex.take() as u32);
    }
    Ok(values)
}
