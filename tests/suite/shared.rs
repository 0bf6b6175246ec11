//! The small shared parts: sizes, seeded chance, the timeline and undo.

use std::sync::Arc;

use monovariant::internal::engine::random::Random;
use monovariant::internal::engine::size::Size;
use monovariant::internal::explorer::{Footprint, Position, Timeline, Undo};
use proptest::prelude::*;

use crate::support::seeded::cases;

#[test]
fn sizes_are_read_as_people_type_them() {
    for typed in ["8x10", "8X10", "8×10", "8 x 10", " 8x10 "] {
        assert_eq!(typed.parse(), Ok(Size::new(8, 10)));
    }
    assert_eq!("8".parse(), Ok(Size::square(8)));
    for (typed, cause) in [
        ("0x3", "at least one"),
        ("8x", "not a size"),
        ("-8", "not a size"),
        ("1x2x3", "not a size"),
        ("99999999999999999999", "too large"),
    ] {
        assert!(typed.parse::<Size>().unwrap_err().to_string().contains(cause), "{typed}");
    }
}

/// Saved seeds depend on this stream. The bytes are the published start of ChaCha8's for a zero key.
#[test]
fn seed_zero_is_the_chacha8_test_vector() {
    assert_eq!(
        Random::new(0).word().to_le_bytes(),
        [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]
    );
}

#[test]
fn undo_merges_one_action_and_forgets_the_oldest_past_its_memory() {
    let mut undo = Undo::new(0);
    for (state, action) in [(1, 7), (2, 7), (3, 8)] {
        undo.record(state, Footprint::default(), Some(action));
    }
    assert_eq!([*undo.undo(), *undo.undo(), *undo.redo()], [2, 0, 2]);
    undo.record(9, Footprint::default(), Some(7));
    assert_eq!((undo.can_redo(), *undo.undo()), (false, 2));

    (10..20).for_each(|state| undo.record(state, Footprint::new(50 << 20, None), None));
    assert_eq!((*undo.undo(), undo.can_undo()), (18, false));
}

#[test]
fn undo_counts_a_shared_block_once_and_not_while_it_is_open() {
    let blocks = [50, 50, 50, 50, 200].map(|mebibytes| vec![0u8; mebibytes << 20]);
    let undos_after = |used: &[usize]| {
        let mut undo = Undo::new(());
        used.iter().for_each(|&at| undo.record((), Footprint::new(0, [&*blocks[at]]), None));
        std::iter::from_fn(|| undo.can_undo().then(|| *undo.undo())).count()
    };
    assert_eq!(undos_after(&[4, 4, 4, 4]), 4);
    assert_eq!(undos_after(&[0, 0, 0, 1, 1, 1, 2]), 7);
    // Two blocks of 50 MiB fit in 128, and three do not.
    assert_eq!(undos_after(&[0, 0, 1, 1, 2, 3]), 3);
}

#[derive(Clone, Debug, PartialEq)]
struct Trail(Vec<u8>);

impl Position for Trail {
    type Move = u8;
    type Illegal = &'static str;

    fn play(&mut self, &chosen: &u8) -> Result<(), &'static str> {
        (chosen != 0).then(|| self.0.push(chosen)).ok_or("zero")
    }
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn a_timeline_agrees_with_a_plain_list(
        mut moves in prop::collection::vec(1u8.., 0..200),
        plays in prop::collection::vec((0usize..260, 0u8..4), 0..80),
    ) {
        let mut timeline = Timeline::replay(Trail(Vec::new()), Arc::new(moves.clone()), "moves").unwrap();
        for (step, chosen) in plays {
            prop_assert_eq!(timeline.play(step, chosen).is_ok(), chosen != 0);
            if chosen != 0 {
                moves.truncate(step);
                moves.push(chosen);
            }
            prop_assert_eq!(&timeline.end().0, &moves);
            prop_assert_eq!(&timeline.at(step / 2).0[..], &moves[..moves.len().min(step / 2)]);
        }
    }
}

#[test]
fn a_long_timeline_gives_every_position_before_and_after_a_branch() {
    let moves: Vec<u8> = (1..=u8::MAX).cycle().take(5000).collect();
    let agrees = |timeline: &Timeline<Trail>, moves: &[u8]| {
        (0..=moves.len()).step_by(7).all(|step| timeline.at(step).0 == moves[..step])
    };
    let mut timeline = Timeline::replay(Trail(Vec::new()), Arc::new(moves.clone()), "").unwrap();
    assert!(agrees(&timeline, &moves));
    let branch = [&moves[..1500], &moves[3..]].concat();
    for (step, &chosen) in branch.iter().enumerate().skip(1500) {
        timeline.play(step, chosen).unwrap();
    }
    assert!(agrees(&timeline, &branch));
}
