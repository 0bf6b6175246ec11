use std::collections::HashSet;

use monovariant::internal::engine::soldiers::lattice::{Cell, FURTHEST, Lattice};
use monovariant::internal::engine::soldiers::rules::*;

use super::LATTICES;

#[test]
fn distance_counts_steps() {
    for (lattice, neighbours) in LATTICES.into_iter().zip([4, 8, 6, 6]) {
        assert_eq!(lattice.steps().count(), neighbours);
        let centre = Cell::new(3, -2);
        let (mut seen, mut ring) = (HashSet::from([centre]), vec![centre]);
        for steps in 1..7 {
            let next = ring.iter().flat_map(|&cell| lattice.steps().map(move |step| cell + step));
            ring = next.filter(|&cell| seen.insert(cell)).collect();
            assert!(ring.iter().all(|&cell| lattice.distance(cell, centre) == steps));
        }
    }
}

#[test]
fn each_illegal_jump_has_its_own_reason() {
    let check = |[a, b, c, d]: [i32; 4], jumped| {
        let jump = Jump { from: Cell::new(a, b), to: Cell::new(c, d), jumped };
        Position::full_army().check(Rules::default(), jump).err()
    };
    for (ends, reason) in [
        ([0, -1, 0, 1], None),
        ([0, -1, 2, 1], Some(IllegalJump::Shape)),
        ([0, -2, 0, 1], Some(IllegalJump::Shape)),
        ([0, 0, 0, 0], Some(IllegalJump::Shape)),
        ([0, 1, 0, 3], Some(IllegalJump::NoJumper)),
        ([0, 0, 0, 2], Some(IllegalJump::NothingToJump)),
        ([0, -2, 0, 0], Some(IllegalJump::Occupied)),
        ([FURTHEST, 0, FURTHEST + 2, 0], Some(IllegalJump::OffBoard)),
        ([i32::MIN, 0, i32::MAX, 0], Some(IllegalJump::OffBoard)),
    ] {
        assert_eq!(check(ends, Jumped::Removed), reason, "{ends:?}");
    }
    assert_eq!(check([0, -1, 0, 1], Jumped::Kept), Some(IllegalJump::MustRemove));
}

#[test]
fn a_jump_over_two_removes_both_unless_they_are_kept() {
    let rules = Rules { lattice: Lattice::SQUARE, over: Over::Two, removal: Removal::Optional };
    for (jumped, heights) in [(Jumped::Removed, vec![1]), (Jumped::Kept, vec![-1, 0, 1])] {
        let column = |heights: Vec<i32>| Position::placed(heights.iter().map(|&y| Cell::new(0, y)));
        let mut position = column(vec![-2, -1, 0]);
        position.play(rules, Jump { from: Cell::new(0, -2), to: Cell::new(0, 1), jumped }).unwrap();
        assert_eq!(position, column(heights));
    }
}
