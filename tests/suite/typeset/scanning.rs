//! Where formulas begin and end.

use monovariant::internal::typeset::{self, Setting};
use proptest::prelude::*;

use super::{formulas, set, words};
use crate::support::seeded::cases;

#[test]
fn a_formula_ends_where_tex_ends_it() {
    for (typed, sources) in [
        (r"$f(n)=1 \text{ if $n$ is even}$", &[r"f(n)=1 \text{ if $n$ is even}"][..]),
        (r"$$a \\$$ $b$", &[r"a \\", "b"]),
        (r"\(a \\\) $\$$", &[r"a \\", r"\$"]),
        (r"$a$$b$", &["a", "b"]),
        (r"$\{$ and $\}$", &[r"\{", r"\}"]),
        (r"{1,2} $a$ } $b$ {", &["a", "b"]),
        (r"$\verb|$|$", &[r"\verb|$|"]),
        (r"\\[2pt] \\$a$", &["a"]),
        ("\\[a % {$\n+ b\\]", &["a % {$\n+ b"]),
        ("$50% n$ or\n$m$", &["50% n", "m"]),
        (r"\begin{math}a\end{math}\begin{displaymath}b\end{displaymath}", &["a", "b"]),
    ] {
        let block = set(typed, None);
        let found: Vec<&str> = formulas(&block).iter().map(|&(source, _)| source).collect();
        assert_eq!((&found[..], &block.problems[..]), (sources, &[][..]), "{typed}");
    }
}

#[test]
fn a_missing_brace_spoils_only_its_own_formula() {
    let block = set(r"$\frac{1$ and $x$", None);
    assert_eq!((formulas(&block), block.problems.len()), (vec![("x", Setting::Inline)], 1));
}

#[test]
fn environments_are_displayed_without_dollars() {
    for (name, body) in [
        ("align*", "a &= b \\\\\n&= c"),
        ("equation", r"a \label{eq:a_1}"),
        ("gather", r"a \\ b"),
        ("alignat*", "{1} a &= b"),
        ("multline", r"a \\ + b"),
        ("flalign*", "a &= b"),
        ("eqnarray", "a &=& b"),
        ("pmatrix", r"\begin{pmatrix}a\end{pmatrix} & b"),
    ] {
        let formula = format!(r"\begin{{{name}}}{body}\end{{{name}}}");
        let text = format!("So\n{formula}\nholds");
        let block = set(&text, Some(30.0));
        assert_eq!(formulas(&block), [(&*formula, Setting::Display)], "{:?}", block.problems);
        assert_eq!(words(&block), "Soholds");
        assert_eq!(typeset::lines(&text), ["So", &formula, "holds"]);
    }
}

#[test]
fn other_environments_and_unclosed_ones_are_warned_of() {
    for typed in [r"\begin{itemize} $a$ \end{itemize}", r"\begin{align*} $a$"] {
        let block = set(typed, None);
        assert_eq!((formulas(&block).len(), block.problems.len()), (1, 1), "{typed}");
    }
}

fn sound_formula() -> impl Strategy<Value = String> {
    let atoms = &["x", "+", r"\$", r"\{", r"\}", r"\%", r"\\ y", " ", "% a {\n", r"\alpha "][..];
    prop::sample::select(atoms).prop_map(String::from).prop_recursive(4, 24, 4, |inner| {
        let wrappers = &[("", ""), ("{", "}"), (r"\text{a $z", "$}"), (r"\mbox{\(", r"\)}")][..];
        (prop::collection::vec(inner, 1..4), prop::sample::select(wrappers))
            .prop_map(|(parts, (open, close))| format!("{open}{}{close}", parts.concat()))
    })
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn formulas_are_found_where_they_were_put(parts in prop::collection::vec((
        prop::sample::select(&["", "a ", r"\$", "{", "}", "5% ", "\n", r"\\"][..]),
        prop::sample::select(&[
            ("$", "$"), ("$$", "$$"), (r"\(", r"\)"), (r"\[", r"\]"), (r"\begin{gather}", r"\end{gather}"),
        ][..]),
        sound_formula(),
    ), 1..5)) {
        let (mut text, mut put) = (String::new(), Vec::new());
        for (words, (open, close), formula) in parts {
            let start = text.len() + words.len();
            text.extend([words, open, &formula, close]);
            put.push(start..text.len());
        }
        let found: Vec<_> = typeset::formulas(&text).into_iter().map(|(range, _)| range).collect();
        prop_assert_eq!(found, put, "{}", text);
    }
}

#[test]
fn a_price_leaves_the_next_formula_whole() {
    let block = set("Win $5 or $10 if $n$ is even, and $2 $ is a formula.", None);
    let wanted = vec![("n", Setting::Inline), ("2 ", Setting::Inline)];
    assert_eq!((formulas(&block), block.problems.len()), (wanted, 0));
}

#[test]
fn a_command_outside_a_formula_is_named() {
    let block = set(r"An \emph{odd} board in C:\talks", None);
    assert!(matches!(&block.problems[..], [only] if only.starts_with(r"\emph is shown as typed")));
}
