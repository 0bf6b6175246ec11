use monovariant::internal::math::golden::{Golden, PHI};
use proptest::prelude::*;

use crate::support::seeded::cases;

#[test]
fn powers_of_phi_have_fibonacci_coefficients() {
    assert_eq!(Golden::phi_power(10), Golden::new(34, 55));
    assert_eq!(Golden::phi_power(-10), Golden::new(89, -55));
    assert_eq!(Golden::phi_power(5000) * Golden::phi_power(-5000), Golden::from(1));
}

#[test]
fn tiny_powers_keep_their_digits_and_order() {
    for distance in [1, 40, 184, 185, 1000, 5000] {
        let power = Golden::phi_power(-distance);
        let (mantissa, exponent) = power.approximate().decimal(12);
        let logarithm = mantissa.log10() + exponent as f64;
        assert!((logarithm + f64::from(distance) * PHI.log10()).abs() < 1e-10, "{distance}");
        assert!(Golden::from(0) < power && power < Golden::phi_power(1 - distance));
    }
}

#[test]
fn numbers_read_as_people_write_them() {
    let written = [(0, 0), (1, 0), (0, 1), (-1, 1), (5, -3), (0, -1)]
        .map(|(a, b)| Golden::new(a, b).to_string());
    assert_eq!(written, ["0", "1", "φ", "−1 + φ", "5 − 3φ", "−φ"]);
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn small_numbers_agree_with_floats([a, b, c, d] in [-99..99, -99..99, -99..99, -99..99]) {
        let float = |a: i32, b: i32| f64::from(a) + f64::from(b) * PHI;
        let product = (Golden::new(a, b) * Golden::new(c, d)).approximate().to_f64();
        prop_assert!((product - float(a, b) * float(c, d)).abs() < 1e-9);
        let order = Golden::new(a, b).cmp(&Golden::new(c, d));
        prop_assert_eq!(Some(order), float(a, b).partial_cmp(&float(c, d)));
    }
}
