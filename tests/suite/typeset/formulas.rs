//! How formulas are set.

use itertools::Itertools;
use monovariant::internal::typeset::{self, Block, Content, Ink, Mark};

use super::{formulas, set, words};

fn marks(text: &str) -> Vec<Mark> {
    let block = set(text, None);
    assert_eq!(block.problems, [""; 0], "{text}");
    block.runs.iter().flat_map(|run| run.marks.clone()).collect()
}

fn look(text: &str) -> Vec<(u64, [i64; 2], Ink)> {
    let look =
        |mark: Mark| (mark.outline.id, [mark.x, mark.y].map(|at| (at * 1e3) as i64), mark.ink);
    marks(text).into_iter().map(look).collect()
}

fn lines(block: &Block) -> Vec<String> {
    let line = |runs: &[typeset::TextRun]| -> String {
        let texts = runs.iter().map(|run| match &run.content {
            Content::Words { text, .. } | Content::Formula { source: text, .. } => text.as_str(),
        });
        texts.collect::<String>().replace("{}", "")
    };
    block.runs.chunk_by(|a, b| a.baseline == b.baseline).map(line).collect()
}

#[test]
fn other_spellings_look_the_same() {
    for (typed, plain) in [
        (r"$\mex S$", r"$\operatorname{mex} S$"),
        (r"$\mbox{a b}$", r"$\text{a b}$"),
        (r"$a\label{x_1^2^3}$", "$a$"),
        (r"$$a \\$$", "$$a$$"),
        (r"$50% n$", r"$50\% n$"),
        ("$$a % b\n+ c$$", "$$a + c$$"),
        (r"$a\ $", "$a$"),
        (r"$\newcommand{\f}[2]{#2^#1}\f a{bc}$", "$bc^a$"),
        (r"$\let\f=\alpha \def\g#1{\f#1}\g x$", r"$\alpha x$"),
        (r"$$\tag{2} a$$", r"$$a \tag{2}$$"),
        (
            r"\begin{align}\notag a&=b\\\tag{x}c&=d\end{align}",
            r"\begin{align*}a&=b\\c&=d\tag{x}\end{align*}",
        ),
        (r"$\begin{matrix}a&b\\c&\end{matrix}$", r"$\begin{matrix}a&b\\c\end{matrix}$"),
        (r"$\mathbf{\textcolor{red}{x}}$", r"$\textcolor{red}{\mathbf{x}}$"),
        (r"$\textcolor{red!20!blue}{x}$", r"$\textcolor[RGB]{51,0,204}{x}$"),
    ] {
        assert_eq!(look(typed), look(plain), "{typed}");
    }
    let matrix = r"\begin{matrix}a\\b\end{matrix}$";
    let stretched = set(&format!(r"$\renewcommand{{\arraystretch}}{{2}}{matrix}"), None);
    assert!(stretched.height > 1.8 * set(&format!("${matrix}"), None).height);
}

#[test]
fn a_tag_stands_apart() {
    let tagged = marks(r"$$u=1 \tag{2}$$");
    assert_eq!(tagged.len(), 6);
    assert!(tagged[3].x - tagged[2].x > 2.0);
}

#[test]
fn colours_are_kept_and_stay_legible_on_dark_paper() {
    let (dark_text, light_text) = ([28, 30, 36, 255], [233, 235, 239, 255]);
    let colours =
        |text, amid| marks(text).iter().map(|mark| mark.ink.rgba(amid)).dedup().collect_vec();
    assert_eq!(
        colours(r"$a\textcolor{blue}{b}c$", dark_text),
        [dark_text, [0, 0, 255, 255], dark_text]
    );
    let [[red, green, 255, 255]] = colours(r"$\color{blue}b$", light_text)[..] else { panic!() };
    assert!(red == green && (100..180).contains(&red));
    for amid in [dark_text, light_text] {
        let boxed = colours(r"$\colorbox{yellow}{wins}a$", amid);
        assert_eq!(boxed, [[255, 255, 0, 255], [0, 0, 0, 255], amid]);
        assert_eq!(colours(r"$\colorbox{black}{a}$", amid), [[0, 0, 0, 255], [255; 4]]);
    }
}

#[test]
fn an_unknown_colour_is_named_and_the_formula_still_set() {
    let block = set(r"$\textcolor{Mud}{x}$", None);
    assert_eq!(formulas(&block).len(), 1);
    assert!(matches!(&block.problems[..], [problem] if problem.contains("Mud")));
}

#[test]
fn a_long_inline_formula_breaks_after_its_signs_at_full_size() {
    let sum = "2020 = 987 + 610 + 233 + 144 + 21 + 13 + 5 + 3 + 2 + 1 + 1";
    let full_size = marks("$1$")[0].scale;
    for width in 8..28 {
        let block = set(&format!("We get ${sum}$, which"), Some(width.into()));
        let lines = lines(&block);
        assert!(block.width <= f64::from(width) + 1e-6);
        assert!(lines.join(" ").split_whitespace().join(" ").contains(&format!("{sum},")));
        let broken =
            lines.iter().filter(|line| line.contains(char::is_numeric) && !line.contains(','));
        assert!(
            broken.clone().count() > 0 && broken.clone().all(|line| line.ends_with(['+', '=']))
        );
        let pieces = block.runs.iter().filter(|run| matches!(run.content, Content::Formula { .. }));
        assert!(pieces.flat_map(|run| &run.marks).all(|mark| mark.scale == full_size));
    }
}

#[test]
fn a_formula_breaks_only_where_its_meaning_is_kept() {
    let narrow = |text: &str| lines(&set(text, Some(4.5)));
    assert_eq!(narrow("$(1,2),(3,5),(4,7)$"), ["(1,2),", "(3,5),", "(4,7)"]);
    assert_eq!(narrow(r"$abc^+ \le -defg$"), [r"abc^+ \le", " -defg"]);
    for whole in
        [r"\left( aaa + bbb + ccc \right)", r"aaaa + bbbb + cccc \over 2", r"\bf aaaa + bbbb"]
    {
        assert_eq!(narrow(&format!("(${whole}$),")), [format!("({whole}),")]);
    }
}

#[test]
fn words_that_the_formula_face_lacks_are_set_as_outside_it() {
    for text in ["περιττός, białe pole, који је", "żółć", "שלום עולם"] {
        let block = set(text, None);
        let outside = block.runs.iter().flat_map(|run| run.marks.iter().map(|mark| (run.x, mark)));
        for command in ["text", "mbox", "textrm"] {
            let inside = marks(&format!(r"$\{command}{{{text}}}$"));
            for ((start, outside), inside) in outside.clone().zip_eq(&inside) {
                assert_eq!(outside.outline.id, inside.outline.id, "{text}");
                assert!((start + outside.x - inside.x).abs() < 1e-6, "{text}");
            }
        }
        assert_eq!(words(&block).chars().count(), text.chars().count());
    }
    let width = |text: &str| set(text, None).width;
    assert!((width(r"$\operatorname{НОД}$") - width("НОД")).abs() < 1e-6);
}

#[test]
fn letters_that_no_font_has_are_named() {
    // These are for private use, so no usual font has them.
    for typed in ["a\u{10fffc}\u{10fffd}\u{10fffc}", "$\u{10fffc} \\text{ a\u{10fffd}}$"] {
        let named = "No font on this computer has \u{10fffc} (U+10FFFC), \u{10fffd} (U+10FFFD).";
        assert_eq!(typeset::problems(typed), [named]);
    }
    assert_eq!(typeset::problems("φ ℕ ж\u{3000}\u{feff}\u{ad}$\\text{ж}⨂$"), [""; 0]);
}
