//! The dialog's form. It shows only the choices that bear on the chosen subject.

use egui::Ui;
use itertools::Itertools;

use crate::explorer::show_switches;
use crate::export::Canvas;
use crate::figure::{Layer, Palette, grouped};
use crate::publish::{
    Dimensions, ExportRequest, Format, Offer, Options, Pages, Paper, Source, Subject, Written,
};
use crate::talk::Answers;
use crate::typeset::literal;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

pub fn controls(ui: &mut Ui, request: &mut ExportRequest, offers: &[Offer], source: &Source) {
    let subjects = offers.iter().map(|offer| (offer.subject, offer.name.as_str())).collect_vec();
    form::menu(ui, "What", &mut request.subject, &subjects);
    let Some(offer) = offers.iter().find(|offer| offer.subject == request.subject) else { return };
    if !offer.formats.contains(&request.format) {
        request.format = offer.formats[0];
    }
    let names = offer.formats.iter().map(Format::to_string).collect_vec();
    let formats = offer.formats.iter().copied().zip(names.iter().map(String::as_str)).collect_vec();
    // Whoever asks for the board as a GIF wants it to move.
    if form::choice(ui, "Format", &mut request.format, &formats)
        && (request.subject, request.format) == (Subject::Board, Format::Gif)
        && offers.iter().any(|offer| offer.subject == Subject::Run)
    {
        request.subject = Subject::Run;
    }
    if !request.format.is_picture() {
        return;
    }

    let options = &mut request.options;
    if request.subject == Subject::Talk {
        let pages = [
            (Pages::Slides, "One for each slide"),
            (Pages::Starts, "Each slide as its board starts"),
            (Pages::Steps, "Every step"),
            (Pages::Handout, "A handout"),
            (Pages::Notes, "Slides with their notes"),
            (Pages::Worksheet, "A worksheet"),
            (Pages::Key, "The worksheet's key"),
        ];
        let has_puzzles = source.talk().is_some_and(|talk| !talk.puzzles().is_empty());
        let pages = pages.into_iter().filter(|(it, _)| has_puzzles || !it.is_of_puzzles());
        form::menu(ui, "Pages", &mut options.pages, &pages.collect_vec());
        if options.pages == Pages::Handout {
            form::number(ui, "To a sheet", &mut options.per_sheet, Options::PER_SHEET);
        }
        let mut has_answers = options.answers == Answers::Shown;
        if !options.pages.is_of_puzzles() {
            form::toggle(ui, "With the answers", &mut has_answers);
        }
        options.answers = if has_answers { Answers::Shown } else { Answers::Withheld };
        if options.pages.is_on_paper() {
            form::choice(
                ui,
                "Paper",
                &mut options.paper,
                &[(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            );
        }
    }
    let palettes = [(Palette::Print, "Print"), (Palette::Light, "Light"), (Palette::Dark, "Dark")];
    form::choice(ui, "Colours", &mut options.palette, &palettes);
    if request.subject == Subject::Cells || is_on_paper(request) {
        return;
    }
    let options = &mut request.options;
    let current = options.size.map_or("auto".to_owned(), |size| size.to_string());
    let read = |typed: &str| match typed.trim().to_lowercase().as_str() {
        "" | "auto" => Ok(None),
        size => size.parse::<Dimensions>().map(Some),
    };
    if let Some(size) = field::row(ui, "Size", &current, Apply::AsTyped, read) {
        options.size = size;
    }
    if !matches!(request.subject, Subject::Talk | Subject::Slide) {
        form::slider(ui, "Detail", &mut options.detail, Options::DETAIL);
        form::toggle(ui, "Bare, with no title or caption", &mut options.bare);
    }
    if request.subject == Subject::Run {
        form::number(ui, "Most frames", &mut options.max_frames, Options::FRAMES);
        let speeds = [
            (None, "To suit the run"),
            (Some(0.5), "A step in two seconds"),
            (Some(1.0), "A step a second"),
            (Some(4.0), "4 steps a second"),
            (Some(20.0), "20 steps a second"),
        ];
        form::menu(ui, "Speed", &mut options.speed, &speeds);
    }
    let subject = request.subject;
    if let Some(own) = source.switches()
        && matches!(subject, Subject::Slide | Subject::Board | Subject::Run)
    {
        form::fold(ui, "What is shown", |ui| {
            let mut layers = source.layers();
            // Only a slide has room for the plot and the verdict.
            layers.retain(|(layer, _)| {
                subject == Subject::Slide || !matches!(layer, Layer::Plot | Layer::Verdict)
            });
            show_switches(ui, options.switches.get_or_insert(own), &layers)
        });
    }
}

fn is_on_paper(request: &ExportRequest) -> bool {
    request.subject == Subject::Talk && request.options.pages.is_on_paper()
}

/// Shows the size that the file will have, and any notes about it.
pub fn describe(ui: &mut Ui, request: &ExportRequest, written: &Written) {
    if let Some(Canvas { width, height, .. }) = written.canvas.filter(|_| !is_on_paper(request)) {
        let unit = if request.format.is_raster() { "pixels" } else { "points" };
        let [width, height] = [width, height].map(|side| grouped(side as usize));
        let advice = match request.subject {
            Subject::Cells => "The first row of cells is at the top.",
            _ => "For another size, type a width, or both as in 1920x1080.",
        };
        text::note(ui, format!("{width} × {height} {unit}. {advice}"));
    }
    if request.format == Format::Tikz {
        text::note(ui, literal(r"It compiles alone with pdflatex, and can be \input in a paper."));
    }
    for note in &written.notes {
        text::note(ui, literal(note));
    }
}
