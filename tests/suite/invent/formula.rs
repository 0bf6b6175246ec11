//! Formulas as people type them, and the intervals that they are evaluated over.

use monovariant::internal::engine::invent::formula::{Formula, MAX_LENGTH, MAX_NESTING};
use monovariant::internal::engine::invent::interval::Interval;
use monovariant::internal::typeset;
use num_bigint::BigInt;
use num_traits::Float;
use proptest::prelude::*;

use crate::support::seeded::cases;

const NAMES: [&str; 4] = ["k", "x", "y", "area"];
const VALUES: [f64; 4] = [4.0, -3.0, 2.0, 10.0];

fn value(text: &str) -> Interval {
    let formula = Formula::parse(text, &NAMES).unwrap_or_else(|error| panic!("{text}: {error}"));
    formula.value(|place| Interval::exact(VALUES[place]))
}

fn error(text: &str) -> String {
    Formula::parse(text, &NAMES).unwrap_err().to_string()
}

#[test]
fn ordinary_notation_is_read_as_a_mathematician_would_and_exactly() {
    let meanings: [(f64, &[&str]); 12] = [
        (16.0, &["k^2", "k**2", "k²", "K ^ 2", "k k", "k·k", "k×k", "$k^{2}$", "2^y^2", "(-k)^2"]),
        (-16.0, &["-k^2", "−k²", "-(k)^2", "0-k^2", "k*-k", "-2^k", "+-k k"]),
        (8.0, &["2k", "2 k", "2(k)", "(y)(k)", "yk", "k\\cdot y", "2\\,k", "2^y y", "4√k", "8."]),
        (
            2.0,
            &["sqrt(k)", "√k", "sqrt k", "sqrtk", "\\sqrt{k}", "k^.5", "k^(1/2)", "log2(k)", "½k"],
        ),
        (0.0625, &["2^-k", "2⁻⁴", "2^{-k}", "1/2^k", "y^-y^y", "625e-4", "\\frac{1}{k^2}"]),
        (6.0, &["k/2*3", "area-y-y", "area - k", "24/y/y", "|x|y", "y|x|", "||x|-9|", "√(9k)"]),
        (1.0, &["x mod 2", "x % 2", "mod(x, y)", "(-1)^k", "log_10 area", "log10(area)", "exp(0)"]),
        (-3.0, &["min(k, x, y)", "min(max(x, -9), y+1)", "-max{3, y}", "x + ln 1"]),
        (3.0, &["⌊area/3⌋", "ceil(area/4)", "\\lfloor\\pi\\rfloor", "\\left|x\\right|", "√x²"]),
        (5.0, &["√(x²+k²)", "sqrt(k)^2+1", "√k+3", "\u{a0}k\t+ 1\r\n", "\\frac{area}{k}y"]),
        (2000.0, &["2e3", "2E+3", "2area^3"]),
        (0.25, &["\\frac{1}{y}^2", "2^-k*k", "4^-1"]),
    ];
    for (expected, texts) in meanings {
        for text in texts {
            let (low, high) = value(text).bounds().unwrap();
            assert_eq!((low, high), (expected, expected), "{text}");
        }
    }
}

#[test]
fn the_tex_shows_how_it_was_read() {
    for (text, tex) in [
        ("2phi^(k+1)", r"2\,\varphi ^{k+1}"),
        ("2^(k+1)^2", r"2^{\left(k+1\right)^{2}}"),
        ("√area*x", r"{\sqrt{\mathrm{area}}}\cdot x"),
    ] {
        assert_eq!(Formula::parse(text, &NAMES).unwrap().tex(), tex);
    }
}

#[test]
fn irrational_identities_hold_within_narrow_intervals() {
    for text in ["phi^2-phi-1", "φ − (1+√5)/2", "\\varphi^{-1}+ϕ^-2-1", "ln(e)-1", "0.1*3-0.3"]
    {
        let (low, high) = value(text).bounds().unwrap();
        assert!(low < 0.0 && 0.0 < high && high - low < 1e-14, "{text}: {low} to {high}");
    }
}

#[test]
fn what_has_no_value_is_undefined() {
    for text in ["1/(k-4)", "√x", "ln 0", "x^0.3", "9^9^9", "0*(1/0)", "(1/0)^0", "min(1, √x)"]
    {
        assert_eq!(value(text).bounds(), None, "{text}");
    }
}

#[test]
fn mistakes_are_named_and_placed() {
    for (text, message) in [
        (" ", "empty"),
        ("2 + aera", "character 5: “aera” is not a name here; this game has k, x, y, area"),
        ("pixee", "“pixee” is not a name"),
        ("√(k", "character 2: this “(” is never closed"),
        ("k)", "character 2: this “)” has no partner"),
        ("(k]", "character 3: this “]” has no partner"),
        ("k +", "character 3: something must follow"),
        ("k * / 2", "character 5: a number or a name is missing"),
        ("k2", "character 2: put *, ^"),
        ("0,5", "write decimals with a point"),
        ("1.2.3", "“1.2.3” is not a number"),
        ("k!", "character 2: “!” has no meaning"),
        ("max k", "opening bracket"),
        ("mod(k)", "two"),
    ] {
        assert!(error(text).contains(message), "{text}: {}", error(text));
    }
}

#[test]
fn limits_from_both_sides() {
    let nested = |depth| format!("{}k{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(value(&nested(MAX_NESTING)), Interval::exact(4.0));
    assert!(error(&nested(MAX_NESTING + 1)).contains("limit of 24 levels"));
    let longest = "+k".repeat(MAX_LENGTH / 2);
    assert_eq!(value(&longest), Interval::exact(600.0));
    assert!(error(&(longest + " ")).contains("limit of 300 characters"));
}

/// A float times 2¹¹⁰⁰, which is always a whole number.
fn scaled(value: f64) -> BigInt {
    let (mantissa, exponent, sign) = value.integer_decode();
    (BigInt::from(mantissa) * sign) << (exponent + 1100)
}

/// Formulas with the value that plain arithmetic gives them.
fn arithmetic() -> impl Strategy<Value = (String, i128)> {
    let variable = (0..4usize).prop_map(|at| (NAMES[at].to_owned(), VALUES[at] as i128));
    let leaf = prop_oneof![variable, (0..4i128).prop_map(|n| (n.to_string(), n))];
    leaf.prop_recursive(3, 12, 2, |inner| {
        (inner.clone(), inner, 0..7).prop_map(|((s, a), (t, b), form)| match form {
            0 => (format!("({s}-{t}+1)"), a - b + 1),
            1 => (format!("(-{s}^2+{t})"), -a * a + b),
            2 => (format!("({s}({t}))"), a * b),
            3 => (format!("max({s}, -{t})"), a.max(-b)),
            4 => (format!("|{s} - 2*{t}|"), (a - 2 * b).abs()),
            5 => (format!("abs(-({s})*({t}))"), (a * b).abs()),
            _ => (format!("({s} mod 3 - -{t})"), a.rem_euclid(3) + b),
        })
    })
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn intervals_hold_the_true_result(a in any::<f64>(), b in any::<f64>(), near in -9.0..9.0f64) {
        let unit = scaled(1.0);
        for b in [b, a * near].into_iter().filter(|b| b.is_finite()) {
            let (x, y) = (Interval::exact(a), Interval::exact(b));
            let ends = |result: Interval| result.bounds().map(|(l, h)| (scaled(l), scaled(h)));
            // An undefined result would pass the checks below, so it needs overflow as an excuse.
            for (result, plain) in [(x + y, a + b), (x * y, a * b), (x / y.abs(), a / b.abs())] {
                prop_assert!(result.bounds().is_some() || !(2.0 * plain).is_finite());
            }
            if let Some((low, high)) = ends(x + y) {
                prop_assert!((low..=high).contains(&(scaled(a) + scaled(b))));
            }
            if let Some((low, high)) = ends(x * y) {
                prop_assert!((low * &unit..=high * &unit).contains(&(scaled(a) * scaled(b))));
            }
            if let Some((low, high)) = ends(x / y.abs()) {
                let divisor = scaled(b.abs());
                prop_assert!((low * &divisor..=high * &divisor).contains(&(scaled(a) * &unit)));
            }
            let (low, high) = ends(x.abs().sqrt()).unwrap();
            prop_assert!((&low * &low..=&high * &high).contains(&(scaled(a.abs()) * &unit)));
        }
    }

    #[test]
    fn nested_formulas_agree_with_plain_arithmetic((text, expected) in arithmetic()) {
        prop_assert_eq!(value(&text), Interval::exact(expected as f64), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_gets_one_of_our_own_messages(
        text in r"(k|x|e|2|\.5|phi|sqrt|min|mod|log2|\\frac|[-+*/^(){}|,²⁻√⌊⌋ é]){0,9}",
    ) {
        match Formula::parse(&text, &NAMES) {
            Ok(formula) => {
                let value = formula.value(|_| Interval::ONE);
                prop_assert!(value.bounds().is_none_or(|(low, high)| low <= high));
                let problems = typeset::problems(&format!("${}$", formula.tex()));
                prop_assert!(problems.is_empty(), "{}: {:?}", text, problems);
            }
            Err(error) => prop_assert!(!error.to_string().contains("cannot be read"), "{}", text),
        }
    }
}
