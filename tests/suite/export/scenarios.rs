//! Everything that ships exports.

use monovariant::internal::document::{Document, gallery};
use monovariant::internal::engine::work::Work;
use monovariant::internal::games::Explorer;
use monovariant::internal::publish::{
    ExportRequest, Format, Options, PublishError, Source, Subject,
};
use rayon::prelude::*;

use super::{CHOMP, Folder, frames, pdf_pages, read, read_text};

fn small() -> Options {
    Options { size: Some("120".parse().unwrap()), max_frames: 2, ..Options::default() }
}

fn check(name: &str, source: &Source, subject: Subject, format: Format) {
    let (folder, order) = (Folder::new(), ExportRequest { subject, format, options: small() });
    let path = folder.path("out");
    match source.write(&order, &path, &Work::default()) {
        Err(error) if format == Format::Tabular && error.to_string().contains("limit") => return,
        outcome => drop(outcome.unwrap_or_else(|error| panic!("{name}, {order:?}: {error}"))),
    }
    let is_varied = |pixels: &[u8]| pixels.chunks(4).any(|pixel| *pixel != pixels[..4]);
    let is_sound = match format {
        Format::Png => is_varied(&image::load_from_memory(&read(&path)).unwrap().into_rgba8()),
        Format::Gif => frames(&read(&path)).iter().all(|frame| is_varied(frame)),
        Format::Svg => {
            let svg = read_text(&path);
            let document = roxmltree::Document::parse(&svg).unwrap();
            document.descendants().any(|node| node.has_tag_name("text")) && !svg.contains("=\"NaN")
        }
        Format::Pdf => pdf_pages(&read(&path)) == 1,
        Format::Tikz => read_text(&path).contains(r"\node[words"),
        Format::Tabular => read_text(&path).contains(r"\end{tabular}"),
        Format::Csv => csv::Reader::from_path(&path).unwrap().records().all(|row| row.is_ok()),
        Format::Attached(_) => !read(&path).is_empty(),
    };
    assert!(is_sound, "{name}, {order:?}");
}

#[test]
fn every_scenario_exports_all_that_it_offers_in_every_format() {
    crate::registry::scenarios().into_iter().for_each(|(name, scenario)| {
        let source = Source::of_explorer(Explorer::open(scenario).unwrap());
        let source = source.computed(&Work::default()).unwrap();
        let offers = source.offers();
        assert!(offers.iter().any(|offer| offer.formats.contains(&Format::Csv)), "{name}");
        assert!(
            offers.iter().all(|offer| !offer.name.trim_end().ends_with(':')),
            "{name}: {offers:?}"
        );
        offers.par_iter().for_each(|offer| {
            // Slides and plots go through the same writers as boards, so one format will do.
            let all = !matches!(offer.subject, Subject::Slide | Subject::Plot(_));
            for &format in offer.formats.iter().filter(|&&format| all || format == Format::Svg) {
                check(&name, &source, offer.subject, format);
            }
        });
    });
}

#[test]
fn every_talk_exports_with_a_page_for_each_slide_shown() {
    for example in gallery::examples() {
        let Document::Talk(talk) = &example.document else { continue };
        let (folder, source) = (Folder::new(), Source::of_talk(talk.clone(), 0).unwrap());
        let order = ExportRequest {
            subject: Subject::Talk,
            format: Format::Pdf,
            options: Options::default(),
        };
        source.write(&order, &folder.path("talk.pdf"), &Work::default()).unwrap();
        let shown = talk.slides.iter().filter(|slide| !slide.skipped).count();
        assert_eq!(pdf_pages(&read(folder.path("talk.pdf"))), shown);
    }
}

#[test]
fn a_cancelled_export_leaves_the_old_file() {
    let Ok(Document::Scenario(scenario)) = Document::parse(CHOMP) else { panic!() };
    let source = Source::of_explorer(Explorer::open(scenario).unwrap());
    let (folder, work) = (Folder::new(), Work::default());
    let old = folder.holding("old", "as it was");
    work.cancel();
    for offer in source.offers() {
        for format in offer.formats {
            let order = ExportRequest { subject: offer.subject, format, options: small() };
            let outcome = source.write(&order, old.as_ref(), &work);
            assert!(matches!(outcome, Err(PublishError::Cancelled(_))), "{order:?}");
            assert_eq!((read_text(&old).as_str(), folder.count()), ("as it was", 1));
        }
    }
}
