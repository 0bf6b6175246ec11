//! What people type stays text.

use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Pdf};
use monovariant::internal::figure::{Figure, Point, Text};

use super::{canvas, written, written_text};

fn saying(text: &str) -> Figure {
    let mut figure = Figure::new(900.0, 100.0);
    figure.text(Text::new(text, Point::new(450.0, 50.0)));
    figure
}

/// The one node's contents, without comments.
fn in_tikz(text: &str) -> String {
    let tex = written_text(|out| {
        export::tikz(&saying(text), canvas(900, 100), text, &Work::default(), out)
    });
    let (_, node) = tex.split_once(r"{\within{").unwrap();
    let (_, contents) = node.split_once("}{").unwrap();
    let (contents, _) = contents.split_once("}};\n\\end{tikzpicture}").unwrap();
    let uncommented = |line: &str| {
        let comment = line.match_indices('%').find(|(at, _)| !line[..*at].ends_with('\\'));
        line[..comment.map_or(line.len(), |(at, _)| at)].to_owned()
    };
    contents.lines().map(uncommented).collect()
}

#[test]
fn svg_keeps_markup_as_text() {
    for text in [r#"</text><script>a & b</script> "q" \ 5% _ # ]]>"#, "αβγ 講演 ℕ", "&amp; &#0;"]
    {
        let svg = written_text(|out| export::svg(&saying(text), canvas(900, 100), text, out));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let within = |tag: &str| -> String {
            let nodes = document.descendants().filter(|node| node.has_tag_name(tag));
            nodes.filter_map(|node| node.text()).collect()
        };
        assert_eq!(within("title"), text);
        assert_eq!(within("text").replace(' ', ""), text.replace(' ', ""));
    }
    let unwritable = "a\0b\u{ffff} $\\text{<\"}$";
    let svg =
        written_text(|out| export::svg(&saying(unwritable), canvas(900, 100), unwritable, out));
    roxmltree::Document::parse(&svg).unwrap();
}

#[test]
fn pdf_embeds_a_font_that_maps_back_to_letters() {
    let mut pdf = Pdf::new("A (title)", []);
    pdf.add(&saying("Words and $x^2$"), canvas(900, 100)).unwrap();
    let file = String::from_utf8_lossy(&written(|out| pdf.finish(out))).into_owned();
    assert!(["Inter-Regular", "/FontFile", "/ToUnicode"].iter().all(|key| file.contains(key)));
}

#[test]
fn tikz_escapes_words() {
    for (typed, tex) in [
        ("a & b 5% #1 x_y {z}", r"a \& b 5\% \#1 x\_y \{z\}"),
        (r"<\input{x}>", r"\textless{}\textbackslash{}input\{x\}\textgreater{}"),
        ("^^M ~", r"\^{}\^{}M \~{}"),
        ("a--b", "a-{}-b"),
        ("φ ≤ 2 × é", r"$\varphi$ $\le$ 2 $\times$ é"),
        (r"$\frac{1$", r"{\char36}\textbackslash{}frac\{1{\char36}"),
    ] {
        assert_eq!(in_tikz(typed), tex);
    }
}

#[test]
fn tikz_keeps_formulas_that_latex_knows() {
    for (typed, tex) in [
        (r"$S_1 = \mathbb N \setminus \{1\}$", r"$S_{1} = \mathbb{N} \setminus \{1\}$"),
        (r"$$\sum_k \frac1{x^k}$$", r"$\displaystyle \sum_{k} \frac{1}{x^{k}}$"),
        (r"$\left\lfloor nφx \right\rfloor$", r"$\left\lfloor n\varphi x \right\rfloor$"),
        (r"$m \backslash n \text{ if a<b}$", r"$m \backslash n \text{ if a\textless{}b}$"),
        (r"$f(n)=1 \text{ if $n$ is even}$", r"$f(n)=1 \text{ if $n$ is even}$"),
        (r"$\mex S \mbox{ at 5\%}\label{a}$", r"$\operatorname{mex}S \text{ at 5\%}$"),
        (r"$50% n$", r"$50\% n$"),
        ("$$a % b\n+ c \\\\$$", r"$\displaystyle a + c$"),
        (r"$\def\a#1{\alpha#1}\a x$", r"$\alpha x$"),
    ] {
        assert_eq!(in_tikz(typed), tex);
    }
}

#[test]
fn tikz_draws_what_pdflatex_cannot_set() {
    let formulas =
        [r"$\R$", r"$\cancel{x}$", r"$\gdef\a{\R}\a$", r"$a\\b$", r"$\textcolor{red}{x}$"];
    for typed in formulas.into_iter().chain(["ж", "ą", "⨂", "講演"]) {
        let tex = in_tikz(typed);
        let commands = tex.split('\\').skip(1).filter_map(|rest| rest.split([' ', '[']).next());
        let drawing = ["tikz", "useasboundingbox", "fill"];
        assert!(tex.is_ascii() && tex.starts_with(r"\tikz"), "{typed}: {tex}");
        assert!(commands.into_iter().all(|name| drawing.contains(&name)), "{typed}: {tex}");
    }
}

#[test]
fn a_title_cannot_leave_its_comment() {
    let tex = written_text(|out| {
        export::tikz(&saying(""), canvas(900, 100), "a\n\\bye\r\\bye", &Work::default(), out)
    });
    assert_eq!(tex.lines().next(), Some(r"% Made with Monovariant: a \bye \bye"));
}

#[test]
fn plain_text_has_no_commands_in_its_formulas() {
    for (typed, plain) in [
        (r"$m \backslash n$", r"m \ n"),
        (r"\pi and $\{\varphi^2 \leq \sqrt7\}$", r"\pi and {φ^2 ≤ sqrt(7)}"),
        (r"$\frac{1+x}{1-x^{n+1}}$", "(1+x)/(1-x^(n+1))"),
        (r"$\mex S \mbox{ if $n$ is odd}$", "mex S if n is odd"),
        (r"$\frac12 + \sqrt[3]{x}$", "1/2 + x^(1/3)"),
        (r"$\operatorname{mex}\{0,\dots,4\}$", "mex{0,…,4}"),
        (r"$\left( \mathbb{N},\ g_{S'} \right)$", "( ℕ, g_S' )"),
        (r"$n\log n \text{ if odd}\pmod{3}$", "n log n if odd (mod 3)"),
    ] {
        assert_eq!(export::plain(typed), plain);
    }
}

#[test]
fn an_export_notes_what_it_could_not_set() {
    let figure = saying("$\\nosuch$ \u{10fffd}");
    let notes = export::svg(&figure, canvas(900, 100), "", &mut Vec::new()).unwrap();
    assert!(
        matches!(&notes[..], [font, tex] if tex.contains("nosuch") && font.contains("U+10FFFD"))
    );
}
