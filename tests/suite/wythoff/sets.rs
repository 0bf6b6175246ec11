//! Sets as people type and paste them.

use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::sets::{Cycle, MoveSet, Problem, Shape};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::arbitrary::any_set;
use crate::support::seeded::cases;

fn set(text: &str) -> MoveSet {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn assert_forms(forms: &[&str], member: fn(usize) -> bool) {
    let expected: Vec<usize> = (1..=60).filter(|&take| member(take)).collect();
    for form in forms {
        assert_eq!(set(form).up_to(60), expected, "{form}");
        assert_eq!(set(form), set(forms[0]), "{form}");
        assert_eq!(form.parse(), Ok(Rules::uniform(set(form))), "{form}");
    }
}

#[test]
fn finite_forms() {
    let braces = ["{1,2,3}", "[1,2,3]", r"\{1, 2, 3\}", r"$\{1,2,3\}$", "{3,1,2,2}", "{1,2,3,}"];
    let bare = ["1, 2, 3", "1 2 3", "1..3", "1-3", "1–3", "{1;2;3}", "\u{feff} 1,\u{a0}2,\t3\r\n"];
    let pasted = [r"\left\{1,\,2,\,3\right\}", r"S_{2} = \{1,2,3\}", "1..9 - {4..9}", "N - (N+3)"];
    assert_forms(&[&braces[..], &bare, &pasted].concat(), |take| take <= 3);
    let dots = ["{1,2,...,10}", "{1, …, 10}", r"\{1, 2, \ldots, 10\}", "1...10", "{1,2,…,9,10}"];
    assert_forms(&dots, |take| take <= 10);
    let copied = ["{1, 2, · · · , 6}", "1,2,···,6", r"\{1,2,\cdot\cdot\cdot,6\}", "1，・・・，６"];
    let spaced = [r"\{1,\ 2,\ \dots,\ 6\}", r"\bigl\{1,~2,~...,~6\bigr\}", "1～6", "{1,2,....,6}"];
    assert_forms(&[copied, spaced].concat(), |take| take <= 6);
    let sentences = ["{1,3,4}.", "1, 3, 4.", r"$\{1,3,4\}$,", "｛１，３，４｝。", r"\{\ 1,3,4\ \}"];
    assert_forms(&sentences, |take| [1, 3, 4].contains(&take));
    assert_forms(&["{}", "∅", r"\emptyset", r"\{\}", "N - N"], |_| false);
}

#[test]
fn periodic_forms() {
    assert_forms(&["N", "n", "ℕ", r"\mathbb{N}", "all", "{1,2,3,...}", "odd ∪ even"], |_| true);
    assert_forms(&[r"\mathbb{Z}^+", r"\mathbb{Z}_{>0}", "ℤ⁺", "Z+", r"\mathbb{N}^{*}"], |_| {
        true
    });
    assert_forms(&["2*N", r"2\cdot\mathbb{N}", "even numbers", "N - (2×N-1)"], |take| {
        take % 2 == 0
    });
    assert_forms(&["2N", r"2\mathbb{N}", "even", "{2,4,6,...}", "2 n"], |take| take % 2 == 0);
    assert_forms(&["odd", "2N-1", "2N − 1", r"\{1, 3, 5, \dots\}", r"N\even", "N-2N"], |take| {
        take % 2 == 1
    });
    assert_forms(&["3N+1", "{4,7,…}"], |take| take > 1 && take % 3 == 1);
    let plain = ["N-{1}", "N − {1}", r"N \ {1}", r"N\{1}", "ℕ∖{1}", "N+1"];
    let tex = [r"\mathbb{N} - \{1\}", r"\mathbb{N} \setminus \{1\}", r"\mathbb{N}\backslash\{1\}"];
    assert_forms(&[&plain[..], &tex].concat(), |take| take > 1);
    let unions = ["{1} ∪ 3N", "{1} | 3N", r"\{1\} \cup 3\mathbb{N}", "1|3N"];
    assert_forms(&unions, |take| take == 1 || take % 3 == 0);
}

#[test]
fn named_forms() {
    for (name, members) in [
        ("primes", &[2, 3, 5, 7, 11, 13, 17, 19, 23, 29][..]),
        ("SQUARES", &[1, 4, 9, 16, 25]),
        ("Cubes", &[1, 8, 27]),
        ("triangular", &[1, 3, 6, 10, 15, 21, 28]),
        ("Fibonacci", &[1, 2, 3, 5, 8, 13, 21]),
        ("Powers of 2", &[1, 2, 4, 8, 16]),
        ("powers of 3 - {1}", &[3, 9, 27]),
    ] {
        assert_eq!(set(name).up_to(30), members, "{name}");
        assert_eq!(set(name).shape(), Shape::Irregular);
    }
}

#[test]
fn a_cycle_is_the_shortest_and_earliest() {
    assert_eq!(set("{1} | 6N | 6N-3").shape(), Shape::Periodic(Cycle { from: 2, period: 3 }));
    assert_eq!(set("1..12 - primes").as_finite(), Some(&[1, 4, 6, 8, 9, 10, 12][..]));
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    let nested = format!("{}1{}", "(".repeat(5000), ")".repeat(5000));
    for (text, cause, place) in [
        ("{0,1}", "0 is not a move", 1..2),
        ("{-1}", "negative", 1..3),
        ("{1.5}", "1.5 is not a whole number", 1..4),
        ("5..1", "backwards", 0..4),
        ("{1,2,4,...}", "not an arithmetic progression", 7..10),
        ("{2*3}", "“*” is not expected", 2..3),
        ("{2·3}", "“·” is not expected", 2..3),
        ("{1~5}", "“~” between numbers", 2..3),
        (r"1\,500", "between numbers", 1..3),
        (r"1\ 2", "between numbers", 1..3),
        ("{1,050}", "looks like one number", 1..6),
        ("{1 of 2}", "not a known set", 3..5),
        ("{1, S=2}", "“S=” is not expected", 4..6),
        ("{1}. {2}", "“.” is not expected", 3..4),
        (r"\{1,2\}\{2\}", "is not expected", 7..9),
        ("Z", "not a known set", 0..1),
        ("{2,4,...,9}", "never land on 9", 5..10),
        ("ℕ ∖ {1,2", "not closed", 4..5),
        ("{1,2]", "not closed", 0..1),
        ("1,2}", "“}” is not expected", 3..4),
        ("{1,99999999999999999999999}", "too large", 3..26),
        ("N-1", "starts at 0", 0..3),
        ("0N", "0 is not a move", 0..2),
        ("1..", "each end", 0..3),
        ("N -", "missing", 3..3),
        ("", "missing", 0..0),
        ("primez", "not a known set", 0..6),
        ("powers of 1", "base", 0..6),
        (&nested, "too long", 64..65),
    ] {
        let error = text.parse::<MoveSet>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.place, place, "{text}");
    }
}

#[test]
fn a_named_set_is_suggested_for_its_first_members() {
    for (text, first) in [
        ("{1,4,9,16,...}", &[1, 4, 9, 16, 25, 36][..]),
        ("{2,4,8,...}", &[2, 4, 8, 16, 32]),
        ("{1,1,2,3,5,8,...}", &[1, 2, 3, 5, 8, 13, 21, 34]),
        ("{3,5,7,11,...,19}", &[3, 5, 7, 11, 13, 17, 19]),
    ] {
        let problem = text.parse::<MoveSet>().unwrap_err().problem;
        let Problem::Resembles(suggestion) = problem else { panic!("{text}: {problem}") };
        assert_eq!(set(&suggestion).up_to(40), first, "{suggestion}");
    }
    assert!("{1,4,9,16,...}".parse::<Rules>().unwrap_err().to_string().contains("“squares”"));
    assert_eq!("{1,4,8,...}".parse::<MoveSet>().unwrap_err().problem, Problem::NoProgression);
}

#[test]
fn no_character_between_two_numbers_is_dropped() {
    for letter in '\0'..='\u{ffff}' {
        let Ok(read) = format!("{{2{letter}6}}").parse::<MoveSet>() else { continue };
        let digit = "0123456789０１２３４５６７８９".chars().position(|digit| digit == letter);
        let expected = match digit {
            Some(digit) => vec![206 + digit % 10 * 10],
            None if "-−–—－～〜…⋯".contains(letter) => (2..=6).collect(),
            None if r"\＼∖".contains(letter) => vec![2],
            None if letter.is_whitespace() || ",;，；、|｜∪uUｕＵ".contains(letter) => {
                vec![2, 6]
            }
            None => panic!("{letter:?} was dropped, which gave {read}"),
        };
        assert_eq!(read.up_to(300), expected, "{letter:?}");
    }
}

#[test]
fn triples_as_papers_write_them() {
    let expected = Rules::new(set("1 2"), set("1 2 5"), MoveSet::all());
    for text in [
        "({1,2},{1,2,5},N)",
        "{1,2}, {1,2,5}, N",
        r"$S' = (\{1, 2\}, \{1, 2, 5\}, \mathbb{N})$",
        r"(S = (\{1, 2\}, \{1, 2, 5\}, \mathbb{N}))",
        "(1..2; 1 2 5; all)",
        "1..2, {1,2,5}, N",
        "S₁ = {1,2}, S₂ = {1,2,5}, S₃ = ℕ.",
        "（｛１，２｝，｛１，２，５｝，Ｎ）",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!("S1 = S2 = S3 = 2N".parse::<Rules>(), "2N".parse());
    assert_eq!("(1..2, 1..3, 1-4)".parse::<Rules>().unwrap().s3, set("1..4"));
    for (text, cause) in [
        ("(N,N)", "not 2"),
        ("(1,2,3)", "one set or three"),
        ("1,2; 3,4; 5", "one set or three"),
        ("(1,2),(2,1),(3,3)", "ambiguous"),
        ("((1,2), (2,1))", "ambiguous"),
        ("(1,2)", "ambiguous"),
        ("S2 = {1}, S1 = {2}, S3 = N", "S2 stands in the place of S1"),
        ("(N,N,N", "closed"),
    ] {
        assert!(text.parse::<Rules>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn toggling_twice_restores_the_text() {
    assert_eq!(set("N").toggled(1).toggled(4).to_string(), "N - {1,4}");
    assert_eq!(set("primes").toggled(1).toggled(2).toggled(1).toggled(2).to_string(), "primes");
}

#[test]
fn whatever_is_read_can_be_saved_and_read_again() {
    for text in [
        "1..1000000 - primes",
        "{2,4,...,1000000} | {1}",
        "{1000000,...}",
        "N+1000000",
        "{1,2} | {5,9,...,81,90}",
    ] {
        assert!(set(&set(text).to_string()) == set(text), "{text}");
        assert!(set(&set(text).toggled(3).to_string()) == set(text).toggled(3), "{text}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn text_membership_and_toggling_agree(original in any_set(), take in 1..40usize) {
        let members: Vec<usize> = (0..=200).filter(|&other| original.contains(other)).collect();
        prop_assert_eq!(&original.up_to(200), &members);
        prop_assert_eq!(set(&original.to_string()).up_to(200), members);
        let toggled = set(&original.toggled(take).to_string());
        let changed = (0..=200).filter(|&other| toggled.contains(other) != original.contains(other));
        prop_assert_eq!(changed.collect::<Vec<_>>(), [take]);
    }

    /// Text is refused for a sign that has no meaning where it stands, wherever that is.
    #[test]
    fn every_character_of_an_accepted_set_was_understood(
        original in any_set(),
        stray in select(r"* · × ^ _ / : ! ? = < % & # @ ' \cdot of left quad S= x".split(' ').collect::<Vec<_>>()),
        place in any::<Index>(),
    ) {
        let text = original.to_string();
        let places: Vec<usize> = text.char_indices().skip(1).map(|(at, _)| at).collect();
        let (before, after) = text.split_at(if places.is_empty() { text.len() } else { *place.get(&places) });
        let is_product = ["*", "·", "×", r"\cdot"].contains(&stray) && after.starts_with('N');
        let is_understood = is_product || stray == "of" && before.contains("powers");
        let read = format!("{before} {stray} {after}").parse::<MoveSet>();
        prop_assert!(read.is_err() || is_understood && read == Ok(original), "{before} {stray} {after}");
    }

    #[test]
    fn any_text_is_read_or_refused(symbols in proptest::collection::vec(0..20usize, 0..12)) {
        let vocabulary = "{ } ( ) , .. ... - + \\ | N 0 1 2 7 odd φ $ .".split(' ').collect::<Vec<_>>();
        let text: String = symbols.into_iter().map(|symbol| vocabulary[symbol]).collect();
        match text.parse::<Rules>() {
            Ok(rules) => prop_assert_eq!(rules.to_string().parse(), Ok(rules)),
            Err(error) => prop_assert!(error.place.end <= text.chars().count()),
        }
    }
}

#[test]
fn three_long_sets_fit_in_one_triple() {
    let long =
        set(&format!("{:?}", (1..3000).map(|k| k + k * k / 7).take(2400).collect::<Vec<_>>()));
    let rules = Rules::uniform(long);
    assert!(rules.to_string().len() > 40_000 && rules.to_string().parse() == Ok(rules));
}
