use monovariant::internal::engine::soldiers::lattice::{Cell, Lattice, Variant};
use monovariant::internal::engine::soldiers::reachability::{Obstacle, Reachability};
use monovariant::internal::engine::soldiers::rules::*;
use monovariant::internal::engine::soldiers::weight::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{LATTICES, cells_within, jumps_near_origin};
use crate::support::seeded::cases;

fn full_army(lattice: Lattice, level: u32) -> Weight {
    Sum::full_army(lattice, level).exactly(Base::Golden)
}

fn weigh(rules: Rules, target: Cell, position: &Position) -> Weight {
    Sum::of_position(rules.lattice, target, position).exactly(Base::of(rules))
}

#[test]
fn full_armies_have_their_known_weights() {
    assert_eq!(full_army(Lattice::SQUARE, 4).exact(), "φ");
    assert_eq!(full_army(Lattice::SQUARE, 5).exact(), "1");
    assert_eq!(full_army(Lattice::DIAGONAL, 8).decimal(), "1.308057");
    assert_eq!(full_army(Lattice::DIAGONAL, 9).decimal(), "0.877308");
    assert_eq!(full_army(Lattice::HEXAGONAL, 7).decimal(), "1.159054");
    assert_eq!(full_army(Lattice::HEXAGONAL, 8).decimal(), "0.772063");
}

#[test]
fn the_bound_in_d_dimensions_is_3d_less_1() {
    for dimensions in [1, 2, 3, 4, 10, 1000] {
        let lattice = Lattice::new(Variant::Orthogonal, dimensions).unwrap();
        let level = 3 * dimensions as u32 - 1;
        assert_eq!(full_army(lattice, level).exact(), "1");
        assert_eq!(first_level_ruled_out(Rules::on(lattice)), Some(level));
    }
}

#[test]
fn each_variant_rules_out_its_own_level() {
    let conway = Rules::default();
    for (rules, level) in [
        (Rules::on(Lattice::DIAGONAL), Some(9)),
        (Rules::on(Lattice::HEXAGONAL), Some(8)),
        (Rules { over: Over::OneOrTwo, ..conway }, Some(5)),
        (Rules { over: Over::Two, ..conway }, Some(4)),
        (Rules { removal: Removal::Optional, ..conway }, None),
    ] {
        assert_eq!(first_level_ruled_out(rules), level, "{rules:?}");
    }
}

#[test]
fn closed_forms_match_adding_up_the_cells() {
    for (lattice, base) in itertools::iproduct!(LATTICES, [Base::Golden, Base::Tribonacci]) {
        let weight = |cell| base.value().powi(lattice.distance(cell, Cell::new(0, 3)) as i32);
        let added: f64 = cells_within(lattice, 40).filter(|cell| cell.is_home()).map(weight).sum();
        let sum = Sum::full_army(lattice, 3);
        assert!((sum.exactly(base).approximate().to_f64() - added).abs() < 1e-5, "{lattice:?}");
        assert!((sum.at(base.value()) - added).abs() < 1e-5, "{lattice:?}");
    }
}

#[test]
fn the_sum_stays_right_5000_cells_away() {
    for base in [Base::Golden, Base::Tribonacci] {
        let (mantissa, exponent) =
            Sum::default().with(1, [5000]).exactly(base).approximate().decimal(12);
        assert!((mantissa.log10() + exponent as f64 - 5000.0 * base.value().log10()).abs() < 1e-9);
    }
    assert_eq!(full_army(Lattice::SQUARE, 5005).decimal(), "1.15292 × 10⁻¹⁰⁴⁵");
}

#[test]
fn one_distant_wasteful_jump_is_noticed() {
    let (rules, target) = (Rules::default(), Cell::new(0, 5));
    let mut position = Position::full_army();
    let verdict =
        |position: &_| Reachability::of(rules, target, position, &weigh(rules, target, position));
    position.play(rules, Jump::new(Cell::new(5000, -1), Cell::new(5000, 1))).unwrap();
    assert_eq!(verdict(&position), Reachability::Impossible(Obstacle::SoldiersLeftBehind));
    position.play(rules, Jump::new(Cell::new(4998, 0), Cell::new(5000, 0))).unwrap();
    assert_eq!(verdict(&position), Reachability::Impossible(Obstacle::TooLight));
    assert!(weigh(rules, target, &position).decimal().starts_with("1 − "));
}

#[test]
fn keeping_the_jumped_soldier_can_raise_the_sum() {
    let jump = Jump { from: Cell::new(0, -1), to: Cell::new(0, 1), jumped: Jumped::Kept };
    let change = Sum::of_jump(Lattice::SQUARE, Cell::new(0, 1), jump).exactly(Base::Golden);
    assert_eq!(change.exact(), "−1 + φ");
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn no_jump_raises_the_sum(
        lattice in select(&LATTICES[..]),
        over in select(&[Over::One, Over::Two, Over::OneOrTwo][..]),
        (x, level) in (-3..4, 1..7),
        choices in prop::collection::vec(any::<Index>(), 25),
    ) {
        let (rules, target) = (Rules { over, ..Rules::on(lattice) }, Cell::new(x, level));
        let mut position = Position::full_army();
        for choice in choices {
            let jumps = jumps_near_origin(rules, &position);
            if jumps.is_empty() {
                break;
            }
            let jump = *choice.get(&jumps);
            let before = weigh(rules, target, &position).approximate().to_f64();
            position.play(rules, jump).unwrap();
            let after = weigh(rules, target, &position).approximate().to_f64();
            let change = Sum::of_jump(lattice, target, jump).exactly(Base::of(rules)).approximate();
            prop_assert!(change.sign().is_le());
            prop_assert!((before + change.to_f64() - after).abs() < 1e-12);
        }
    }
}
