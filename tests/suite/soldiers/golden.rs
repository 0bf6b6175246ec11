use monovariant::internal::engine::golden::{Golden, PHI, combination};
use proptest::prelude::*;

use crate::support::seeded::cases;

fn phi_power(exponent: i32) -> Golden {
    let factor = if exponent < 0 { Golden::new(-1, 1) } else { Golden::new(0, 1) };
    num_traits::pow(factor, exponent.unsigned_abs() as usize)
}

#[test]
fn powers_of_phi_have_fibonacci_coefficients() {
    assert_eq!(phi_power(10), Golden::new(34, 55));
    assert_eq!(phi_power(-10), Golden::new(89, -55));
    assert_eq!(phi_power(5000) * phi_power(-5000), Golden::from(1));
}

#[test]
fn tiny_powers_keep_their_digits_and_sign() {
    for distance in [1, 40, 184, 185, 1000, 5000] {
        let power = phi_power(-distance);
        let (mantissa, exponent) = power.approximate().decimal(12);
        let logarithm = mantissa.log10() + exponent as f64;
        assert!((logarithm + f64::from(distance) * PHI.log10()).abs() < 1e-10, "{distance}");
        assert!(power.approximate().sign().is_gt());
    }
}

#[test]
fn numbers_read_as_people_write_them() {
    let written = [(0, 0), (1, 0), (0, 1), (-1, 1), (5, -3), (0, -1)]
        .map(|(a, b)| combination([(&a.into(), ""), (&b.into(), "φ")], ToString::to_string));
    assert_eq!(written, ["0", "1", "φ", "−1 + φ", "5 − 3φ", "−φ"]);
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn small_numbers_agree_with_floats([a, b, c, d] in [-99..99, -99..99, -99..99, -99..99]) {
        let float = |a: i32, b: i32| f64::from(a) + f64::from(b) * PHI;
        let product = (Golden::new(a, b) * Golden::new(c, d)).approximate().to_f64();
        prop_assert!((product - float(a, b) * float(c, d)).abs() < 1e-9);
        let order = (Golden::new(a, b) + Golden::new(-c, -d)).approximate().sign();
        prop_assert_eq!(Some(order), float(a, b).partial_cmp(&float(c, d)));
    }
}
