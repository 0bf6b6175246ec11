//! Formulas against pdflatex, and their colours in every format.

use image::RgbaImage;
use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Pdf};
use monovariant::internal::figure::{Figure, Point, Text};
use monovariant::internal::typeset::{self, Align, Weight};

use super::{Folder, canvas, pdf_pages, read_text, written, written_text};
use crate::support::programs::{compiled, drawn_pdf, drawn_svg};

/// Formulas are set this much larger than the words around them.
const ENLARGED: f64 = 1.14;

#[test]
#[ignore = "needs pdflatex"]
fn formulas_are_as_wide_as_pdflatex_sets_them() {
    let texts = [
        r"$f(n)=1 \text{ if $n$ is even}$",
        r"$\mex S = \mex\{0,1\}$",
        r"$a \mbox{ and \(b\) } c \label{x}$",
        r"$a+b$$c=d$",
        r"$\$5 + \{a\}$",
        "$a % {b\n+ c$",
        r"$\def\f#1{(#1+1)}\f a\f{bc}$",
        r"$a\colorbox{yellow}{wins}\textcolor{red!50}{b}$",
        r"$\begin{matrix}a&b\\cccc&\end{matrix}$",
        r"$2020 = 987 + 610 + 233 + 144 + 21 + 13 + 5 + 3 + 2 + 1 + 1$",
    ];
    let measure = |text| format!("\\setbox0\\hbox{{{text}}}\\immediate\\write9{{\\the\\wd0}}\n");
    // A space is a quarter of an em in the formula face, and a third in Computer Modern.
    let paper = format!(
        r"\documentclass{{article}}\usepackage{{amsmath,xcolor}}\DeclareMathOperator{{\mex}}{{mex}}
        \begin{{document}}\spaceskip=.25em \immediate\openout9=widths.txt {}.\end{{document}}",
        texts.iter().map(measure).collect::<String>()
    );
    let folder = Folder::new();
    compiled(&folder, &paper);
    let widths = read_text(folder.path("widths.txt"));
    assert_eq!(widths.lines().count(), texts.len());
    for (text, points) in texts.iter().zip(widths.lines()) {
        let theirs = points.trim_end_matches("pt").parse::<f64>().unwrap() / 10.0;
        // In 14 ems the long sum is broken, and its pieces must add up.
        let block = typeset::layout(text, Weight::Regular, Align::Start, Some(14.0));
        let ours = block.runs.iter().map(|run| run.width).sum::<f64>() / ENLARGED;
        assert!((ours / theirs - 1.0).abs() < 0.01, "{text}: {ours} ems against {theirs}");
    }
}

#[test]
#[ignore = "needs pdflatex, librsvg and Poppler"]
fn a_formula_keeps_its_colours_in_every_format() {
    let mut figure = Figure::new(400.0, 100.0);
    let text = r"$\colorbox{yellow}{wins} \textcolor{blue}{\blacksquare}$";
    figure.text(Text::new(text, Point::new(200.0, 50.0)).size(50.0));
    let (canvas, work) = (canvas(400, 100), Work::default());
    let mut pdf = Pdf::new("", []);
    pdf.add(&figure, canvas).unwrap();
    let tikz = written_text(|out| export::tikz(&figure, canvas, "", &work, out));
    let png = written(|out| export::png(&figure, canvas, &work, out));
    let pictures: [RgbaImage; 4] = [
        image::load_from_memory(&png).unwrap().into_rgba8(),
        drawn_svg(&written(|out| export::svg(&figure, canvas, "", out))),
        drawn_pdf(&written(|out| pdf.finish(out)), 1),
        drawn_pdf(&compiled(&Folder::new(), &tikz), 1),
    ];
    for (format, picture) in pictures.iter().enumerate() {
        for colour in [[255, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 255]] {
            let count = picture.pixels().filter(|pixel| pixel.0 == colour).count();
            assert!(count > 100, "format {format} has {count} pixels of {colour:?}");
        }
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn formulas_that_latex_lacks_or_that_are_broken_still_compile() {
    let text = r"$\mex S \mbox{ if $n$ is 5\%}$, $50% n$, $\def\a#1{#1^2}\a x \text{белый}$
        \begin{align*} a &= b \label{x} \\ % comment
        &= c \tag{2} \end{align*} $$a \\$$ $\displaystyle 1 + \frac12 + \sum_i i \ne 2020 + 987 + 610$";
    let mut figure = Figure::new(400.0, 300.0);
    figure.text(Text::new(text, Point::new(200.0, 150.0)).wrap(150.0));
    assert_eq!(typeset::problems(text), [""; 0]);
    let tikz =
        written_text(|out| export::tikz(&figure, canvas(400, 300), "", &Work::default(), out));
    assert!(tikz.replace(" ", "").contains(r"\ne{}$"), "{tikz}");
    assert_eq!(pdf_pages(&compiled(&Folder::new(), &tikz)), 1);
}
