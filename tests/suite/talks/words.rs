//! Markdown and LaTeX on a slide, and the plain words of version 1.

use monovariant::internal::document::Document;
use monovariant::internal::typeset::{Macros, Marker, Paragraph, Prose};
use proptest::prelude::*;

use crate::support::seeded::cases;

fn prose(source: &str) -> Prose {
    Prose::new(source, &Macros::new(""))
}

/// Writes a paragraph with `>` for each list that it is in, and its emphasis in tags.
fn tagged(paragraph: &Paragraph) -> String {
    let mut line = ">".repeat(paragraph.depth);
    match &paragraph.marker {
        Some(Marker::Bullet) => line += "• ",
        Some(Marker::Label(label)) => line += &format!("{label} "),
        None => {}
    }
    for (bytes, it) in paragraph.emphases.stretches(0..paragraph.text.len()) {
        let tags = [(it.bold, 'b'), (it.italic, 'i'), (it.accent, 'a')];
        let tag: String = tags.iter().filter(|(is_on, _)| *is_on).map(|(_, tag)| tag).collect();
        let words = &paragraph.text[bytes];
        line += &if tag.is_empty() { words.to_owned() } else { format!("<{tag}:{words}>") };
    }
    // An invisible joiner keeps a backslash from being read as the start of a formula.
    line.replace('\u{2060}', "")
}

fn lines(prose: &Prose) -> Vec<String> {
    prose.paragraphs.iter().map(tagged).collect()
}

#[test]
fn markdown_and_latex_say_the_same_things() {
    for (sources, expected) in [
        (&["a **b** c", r"a \textbf{b} c", r"a {\bf b} c"][..], &["a <b:b> c"][..]),
        (&["*a*", "_a_", r"\emph{a}", r"\textit{a}"], &["<i:a>"]),
        (&[r"\alert{a **b**}", r"\alert{a \textbf{b}}"], &["<a:a ><ba:b>"]),
        (&["**a $x_1 * y_1$**"], &["<b:a $x_1 * y_1$>"]),
        (&["$a*b$ and $c*d$, $x_1$ and $y_1$"], &["$a*b$ and $c*d$, $x_1$ and $y_1$"]),
        (
            &["- a\n- b", "* a\r\n* b\r\n", r"\begin{itemize} \item a \item b \end{itemize}"],
            &[">• a", ">• b"],
        ),
        (
            &[
                "1. a\n   - b\n2. c",
                "\\begin{enumerate}\n  \\item a\n    \\begin{itemize}\n      \\item b\n    \\end{itemize}\n  \\item c\n\\end{enumerate}",
            ],
            &[">1. a", ">>• b", ">2. c"],
        ),
        (&["a\nb", r"a \par b", "a\n\nb"], &["a", "b"]),
        (&[r"a\\b"], &["a\nb"]),
        (&[r#"Erd\H{o}s, Poincar\'e, G\"{o}del"#], &["Erdős, Poincaré, Gödel"]),
        (&[r"1--2 --- 5\% \& ``so'' p.~3"], &["1–2 — 5% & “so” p.\u{a0}3"]),
        (&[r"2 * 3 * 4, a_b_c, \*a\*"], &["2 * 3 * 4, a_b_c, *a*"]),
    ] {
        for source in sources {
            let read = prose(source);
            assert_eq!(lines(&read), expected, "{source}");
            assert_eq!(read.problems(), [""; 0], "{source}");
        }
    }
}

#[test]
fn a_statement_has_its_name_and_one_panel() {
    for (kind, heading) in [
        ("theorem", "Theorem (Conway)"),
        ("lemma", "Lemma (Conway)"),
        ("definition", "Definition (Conway)"),
    ] {
        let read =
            prose(&format!("\\begin{{{kind}}}[Conway]\nNo army\nwins.\n\\end{{{kind}}}\nAfter"));
        assert_eq!(read.text(), format!("{heading}\nNo army wins.\nAfter"));
        let [name, body, after] = &read.paragraphs[..] else { unreachable!() };
        assert!(name.panel.is_some() && name.panel == body.panel && after.panel.is_none());
    }
    let proof = prose(r"\begin{proof} Add up. \end{proof}");
    assert!(proof.text() == "Proof. Add up." && proof.paragraphs[0].ends_proof);
}

#[test]
fn macros_work_in_words_and_in_formulas() {
    let macros = Macros::new(
        r"\newcommand{\term}[1]{\alert{#1}} \def\G{\mathcal{G}} \DeclareMathOperator{\per}{per}",
    );
    let source = r"A \term{row}: $\per \G = \mex S$ \begin{align*} a &= \G \\ b &= 1 \end{align*}";
    let read = Prose::new(source, &macros);
    assert!(lines(&read)[0].starts_with("A <a:row>: $"), "{:?}", lines(&read));
    assert_eq!(read.problems(), [""; 0]);
    let endless = Prose::new(r"\x", &Macros::new(r"\def\x{\x\x}"));
    assert!(endless.problems()[0].contains("left as typed"));
}

#[test]
fn anything_else_is_shown_as_typed_with_a_warning() {
    for (source, kept, warning) in [
        (r"see \cite{conway}", r"\cite", "slides do not have this command"),
        ("[a](b)", "[a](b)", "no links"),
        (r"\begin{itemize} \item a", "a", r"has no \end"),
        (r"\begin{tabular}{l} a \end{tabular}", "tabular", "tabular"),
    ] {
        let read = prose(source);
        assert!(lines(&read).concat().contains(kept), "{source}: {}", read.text());
        assert!(read.problems().concat().contains(warning), "{source}: {:?}", read.problems());
    }
}

fn pieces(all: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(all), 1..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_words_of_version_1_read_as_they_did(caption in pieces(&[
        "a", "é", " ", "\n", "*", "**", "_", "-", "--", "- ", "+ ", "1. ", "2) ", "# ", "> ", "~", "`", "``",
        "''", "\"", "[b](c)", "<i>", "&amp;", "%", "{", "}", "===", "$x_1*y$", r"\textbf{b}", r"\item",
    ])) {
        let file = format!("Talk(version: 1, slides: [(caption: {})])", ron::to_string(&caption).unwrap());
        let Ok(Document::Talk(talk)) = Document::parse(&file) else { panic!("{file}") };
        let read = prose(&talk.slides[0].caption);
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let expected: Vec<_> = caption.lines().map(words).filter(|line| !line.is_empty()).collect();
        let read = lines(&read).into_iter().map(|line| words(&line)).filter(|line| !line.is_empty());
        prop_assert_eq!(read.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn no_mixture_of_markup_loses_a_word(before in pieces(&MARKUP), after in pieces(&MARKUP)) {
        let source = format!("{before} a keep {after}");
        let read = prose(&source);
        prop_assert!(lines(&read).concat().contains("keep"), "{:?}", lines(&read));
        let is_sound = |it: &Paragraph| it.pauses.iter().all(|&at| it.text.is_char_boundary(at));
        prop_assert!(read.paragraphs.iter().all(is_sound));
    }
}

const MARKUP: [&str; 26] = [
    "é",
    " ",
    "\n",
    "\n\n",
    "    ",
    "*",
    "**",
    "- ",
    "1. ",
    "# ",
    "> ",
    "`",
    "[",
    "]",
    "{",
    "}",
    "$",
    r"\\",
    r"\pause",
    r"\item",
    r"\textbf{",
    r"\begin{itemize}",
    r"\end{itemize}",
    r"\begin{proof}",
    r"\end{proof}",
    r"\H",
];
