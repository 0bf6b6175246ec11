//! Everything that ships exports.

use monovariant::internal::document::{Document, gallery};
use monovariant::internal::engine::work::Work;
use monovariant::internal::export;
use monovariant::internal::games::Explorer;
use monovariant::internal::publish::{
    ExportRequest, Format, Options, PublishError, Source, Subject,
};

use super::{CHOMP, Folder, frames, is_past_tabular_limit, pdf_pages, read, read_text};
use crate::support::source;

fn small() -> Options {
    Options { size: Some("120".parse().unwrap()), max_frames: 2, ..Options::default() }
}

fn check(name: &str, source: &Source, subject: Subject, format: Format) {
    let (folder, request) = (Folder::new(), ExportRequest { subject, format, options: small() });
    let (path, work) = (folder.path("out"), Work::default());
    let written = match source.write(&request, &path, &work) {
        Err(error) if is_past_tabular_limit(&error) => return,
        outcome => outcome.unwrap_or_else(|error| panic!("{name}, {request:?}: {error}")),
    };
    // The reference pictures vouch for the rasteriser, so a file need only agree with it.
    let pixels = || {
        let figure = source.figure(&request, &work).unwrap();
        export::pixels(&figure, written.canvas.unwrap(), &work).unwrap().0
    };
    let is_sound = match (format, subject) {
        (Format::Png, _) => {
            let image = image::load_from_memory(&read(&path)).unwrap().into_rgba8();
            (image.width() == 120 || subject == Subject::Cells) && *image == pixels()
        }
        (Format::Gif, Subject::Run) => {
            let is_drawn = |frame: &Vec<u8>| frame.chunks(4).all(|pixel| pixel[3] == u8::MAX);
            let frames = frames(&read(&path));
            frames.len() == 2 && frames.iter().all(is_drawn) && frames[0] != frames[1]
        }
        (Format::Gif, _) => {
            // A GIF has only 256 colours, so rare shades give way to their neighbours.
            let [shown, drawn] = [frames(&read(&path)).concat(), pixels()];
            shown.len() == drawn.len() && shown.iter().zip(drawn).all(|(a, b)| a.abs_diff(b) < 52)
        }
        (Format::Svg, _) => {
            let svg = read_text(&path);
            let document = roxmltree::Document::parse(&svg).unwrap();
            let mut attributes = document.descendants().flat_map(|node| node.attributes());
            document.descendants().any(|node| node.has_tag_name("text"))
                && attributes.all(|it| it.name() == "href" || !it.value().contains("NaN"))
        }
        (Format::Pdf, _) => pdf_pages(&read(&path)) == 1,
        (Format::Tikz, _) => read_text(&path).contains(r"\node[words"),
        (Format::Tabular, Subject::Table(index)) => {
            read_text(&path).matches(r" \\").count() == 1 + source.tables()[index].length
        }
        (Format::Csv, Subject::Table(index)) => {
            // The reader refuses a row that is not as long as the headings.
            let rows = csv::Reader::from_path(&path).unwrap().into_records().map(Result::unwrap);
            rows.count() == source.tables()[index].length
        }
        (Format::Attached(_), _) => !read(&path).is_empty(),
        (Format::Tabular | Format::Csv, _) => false,
    };
    assert!(is_sound, "{name}, {request:?}");
}

#[test]
fn every_scenario_exports_all_that_it_offers_in_every_format() {
    for (name, scenario) in crate::registry::scenarios() {
        let source = source::of_scenario(scenario);
        let offers = source.offers();
        assert!(offers.iter().any(|offer| offer.formats.contains(&Format::Csv)), "{name}");
        assert!(
            offers.iter().all(|offer| !offer.name.trim_end().ends_with(':')),
            "{name}: {offers:?}"
        );
        for offer in &offers {
            // Slides and plots go through the same writers as boards, so one format will do.
            let all = !matches!(offer.subject, Subject::Slide | Subject::Plot(_));
            for &format in offer.formats.iter().filter(|&&format| all || format == Format::Svg) {
                check(&name, &source, offer.subject, format);
            }
        }
    }
}

#[test]
fn every_talk_exports_with_a_page_for_each_slide_shown() {
    for example in gallery::examples() {
        let Document::Talk(talk) = &example.document else { continue };
        let (folder, source) = (Folder::new(), Source::of_talk(talk.clone(), 0).unwrap());
        let request = ExportRequest {
            subject: Subject::Talk,
            format: Format::Pdf,
            options: Options::default(),
        };
        source.write(&request, &folder.path("talk.pdf"), &Work::default()).unwrap();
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
            let request = ExportRequest { subject: offer.subject, format, options: small() };
            let outcome = source.write(&request, old.as_ref(), &work);
            assert!(matches!(outcome, Err(PublishError::Cancelled(_))), "{request:?}");
            assert_eq!((read_text(&old).as_str(), folder.count()), ("as it was", 1));
        }
    }
}
