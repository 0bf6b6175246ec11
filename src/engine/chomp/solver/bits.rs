//! Runs of bits that start anywhere in a word. Every slice has a spare word after its last bit.

pub fn words_for(bits: usize) -> usize {
    bits / 64 + 2
}

/// Returns the 64 bits from `start` on.
#[inline(always)]
pub fn word_at(words: &[u64], start: usize) -> u64 {
    let (word, shift) = (start / 64, start % 64);
    words[word] >> shift | words[word + 1] << 1 << (63 - shift)
}

/// Lists `count` words of bits, from the bit `start` on.
#[inline(always)]
pub fn run(words: &[u64], start: usize, count: usize) -> impl Iterator<Item = u64> {
    let (first, shift) = (start / 64, start % 64);
    let [lower, upper] = [first, first + 1].map(|at| &words[at..][..count]);
    lower.iter().zip(upper).map(move |(lower, upper)| lower >> shift | upper << 1 << (63 - shift))
}

/// Copies the `count` bits before `end` to `to`, which is no earlier. Bits after the copy are spoilt.
#[inline(always)]
pub fn copy_forward(words: &mut [u64], end: usize, count: usize, to: usize) {
    let (from, word, shift) = (end - count, to / 64, to % 64);
    words[word] = words[word] & !(u64::MAX << shift) | word_at(words, from) << shift;
    for index in 1..(shift + count).div_ceil(64) {
        words[word + index] = word_at(words, from + 64 * index - shift);
    }
}
