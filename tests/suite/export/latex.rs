//! What we write for LaTeX compiles.

use monovariant::internal::engine::work::Work;
use monovariant::internal::publish::{ExportRequest, Format, Options, Subject};

use super::programs::compiled;
use super::{Folder, is_past_tabular_limit, pdf_pages, read_text};
use crate::support::source;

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

    // Every file has the same wrapping, so one of each kind shows that they also compile alone.
    for kind in [Format::Tikz, Format::Tabular] {
        let (_, name) = files.iter().find(|(format, _)| *format == kind).unwrap();
        assert_eq!(pdf_pages(&compiled(&folder, &read_text(folder.path(name)))), 1, "{name}");
    }
}
