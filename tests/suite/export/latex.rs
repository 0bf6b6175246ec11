//! What we write for LaTeX compiles.

use monovariant::internal::engine::work::Work;
use monovariant::internal::publish::{ExportRequest, Format, Options, Subject};

use super::{CHOMP, Folder, is_past_tabular_limit, pdf_pages, read, read_text};
use crate::support::programs::compiled;
use crate::support::{command, source};

#[test]
#[ignore = "needs pdflatex"]
fn the_board_plots_and_tables_of_every_tab_compile_in_a_paper() {
    let (folder, mut files) = (Folder::new(), Vec::new());
    for (tab, source) in source::of_each_tab() {
        for (index, offer) in source.offers().into_iter().enumerate() {
            let format = match offer.subject {
                Subject::Board | Subject::Plot(_) => Format::Tikz,
                Subject::Table(_) => Format::Tabular,
                _ => continue,
            };
            let request =
                ExportRequest { subject: offer.subject, format, options: Options::default() };
            let name = format!("{tab}-{index}.tex");
            match source.write(&request, &folder.path(&name), &Work::default()) {
                Ok(_) => files.push((format, name)),
                Err(error) => assert!(is_past_tabular_limit(&error), "{name}: {error}"),
            }
        }
    }
    let pages: String =
        files.iter().map(|(_, name)| format!("\\shipout\\hbox{{\\input{{{name}}}}}\n")).collect();
    let preamble = r"\documentclass{article}\usepackage{amsmath,amssymb,tikz}";
    let paper = format!("{preamble}\n\\begin{{document}}\n{pages}\\end{{document}}\n");
    assert_eq!(pdf_pages(&compiled(&folder, &paper)), files.len());

    let tables = files.iter().filter(|(format, _)| *format == Format::Tabular);
    let tables: String = tables.map(|(_, name)| format!("\\input{{{name}}}\n\n")).collect();
    for columns in ["onecolumn", "twocolumn"] {
        let preamble = preamble.replace("{article}", &format!("[{columns}]{{article}}"));
        compiled(&folder, &format!("{preamble}\n\\begin{{document}}\n{tables}\\end{{document}}"));
        let log = String::from_utf8_lossy(&read(folder.path("main.log"))).into_owned();
        assert!(!log.contains(r"Overfull \hbox"), "{log}");
    }

    // Every file has the same wrapping, so one of each kind shows that they also compile alone.
    for kind in [Format::Tikz, Format::Tabular] {
        let (_, name) = files.iter().find(|(format, _)| *format == kind).unwrap();
        let tex = read_text(folder.path(name));
        assert_eq!(pdf_pages(&compiled(&folder, &tex)), 1, "{name}");
        let marks_of_a_paper = ["documentclass", r"\begin{document}", r"\end{document}"];
        assert!(!marks_of_a_paper.iter().any(|mark| tex.contains(mark)), "{name}");
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn a_pdf_and_a_png_go_into_a_paper_at_one_size_with_no_warning() {
    let folder = Folder::new();
    let file = folder.holding("in.ron", CHOMP);
    let export = |out: &str, flags: &[&str]| {
        command::json(&[&["export", &file, "--out", &folder.name(out)], flags].concat())
    };
    let points = export("a.pdf", &[])["width"].as_f64().unwrap();
    export("b.png", &[]);
    export("c.png", &["--size", "2400"]);
    let measured = ["a.pdf", "b.png", "c.png"]
        .map(|name| format!(r"\sbox0{{\includegraphics{{{name}}}}}\typeout{{WIDTH \the\wd0}}"));
    let preamble = r"\documentclass{article}\usepackage{graphicx}\begin{document}";
    compiled(&folder, &format!(r"{preamble}{}Text\end{{document}}", measured.concat()));
    let log = read_text(folder.path("main.log"));
    assert!(!log.contains("pdfTeX warning"), "{log}");
    let widths = log.lines().filter_map(|line| line.strip_prefix("WIDTH ")?.strip_suffix("pt"));
    let shares: Vec<f64> = widths.map(|width| width.parse::<f64>().unwrap() / points).collect();
    // TeX's point is a little smaller, and pdflatex rounds a resolution to whole dots an inch.
    let is_near = |share: &f64| (share - 72.27 / 72.0).abs() < 0.003;
    assert!(shares.len() == 3 && shares.iter().all(is_near), "{shares:?}");
}
