//! Other people's programs, as readers of what we write. Only ignored tests may use these.

use std::process::Command;

use image::RgbaImage;

use super::folder::Folder;

/// Runs a program in `folder`, and returns what it printed.
pub fn run(folder: &Folder, program: &str, arguments: &[&str]) -> Vec<u8> {
    let run = Command::new(program).args(arguments).current_dir(folder.path("")).output();
    let run = run.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    let ending = &run.stdout[run.stdout.len().saturating_sub(2000)..];
    let said = [ending, &run.stderr].map(String::from_utf8_lossy).concat();
    assert!(run.status.success(), "{program} failed:\n{said}");
    run.stdout
}

fn drawn(file: &[u8], program: &str, arguments: &[&str]) -> RgbaImage {
    let folder = Folder::new();
    std::fs::write(folder.path("figure"), file).unwrap();
    let png = run(&folder, program, &[arguments, &["figure"]].concat());
    image::load_from_memory(&png).unwrap().into_rgba8()
}

/// An SVG as librsvg draws it, a pixel to a point.
pub fn drawn_svg(svg: &[u8]) -> RgbaImage {
    drawn(svg, "rsvg-convert", &["--dpi-x=72", "--dpi-y=72"])
}

/// A PDF of one page as Poppler draws it, `scale` pixels to a point.
pub fn drawn_pdf(pdf: &[u8], scale: u32) -> RgbaImage {
    drawn(pdf, "pdftoppm", &["-png", "-r", &(72 * scale).to_string()])
}

/// The PDF that pdflatex makes of `tex`, which may `\input` the files in `folder`.
pub fn compiled(folder: &Folder, tex: &str) -> Vec<u8> {
    // A missing letter is otherwise left out in silence, and compressed pages cannot be counted.
    let strict = r"\tracinglostchars=3 \pdfobjcompresslevel=0 \input{main.tex}";
    folder.holding("main.tex", tex);
    let options = ["-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape"];
    run(folder, "pdflatex", &[&options[..], &["-jobname=main", strict]].concat());
    std::fs::read(folder.path("main.pdf")).unwrap()
}

/// The words on each page of a PDF, as Poppler reads them, with single spaces between.
pub fn words_of_pages(pdf: &[u8]) -> Vec<String> {
    let folder = Folder::new();
    std::fs::write(folder.path("pages.pdf"), pdf).unwrap();
    let text = String::from_utf8(run(&folder, "pdftotext", &["pages.pdf", "-"])).unwrap();
    let pages = text.split_terminator('\x0c');
    pages.map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}
