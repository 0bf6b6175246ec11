//! What has a reference picture.

use monovariant::internal::document::{Document, gallery};
use monovariant::internal::engine::work::Work;
use monovariant::internal::figure::{Figure, Palette};
use monovariant::internal::publish::{self, ExportRequest, Format, Options, Source};

use crate::support::source;

/// At full size the references would take more than 2 MB.
pub const TAB_SCALE: f64 = 0.8;

/// A name for the file, and the slide's title. Between them these have each layout of a slide,
/// and the kinds of board that no tab's own picture shows.
const SLIDES: &[(&str, &str, Palette)] = &[
    ("title", "Monovariants", Palette::Dark),
    ("section", "Fibonacci sums", Palette::Light),
    ("formulas", "A number that always falls", Palette::Light),
    ("proof", "Every row must repeat", Palette::Dark),
    ("perimeter", "More neighbours: it falls", Palette::Light),
    ("hexagons", "What if there are more directions?", Palette::Dark),
    ("three-dimensions", "What if there are three dimensions?", Palette::Light),
    ("tidied-sum", "No sum is shorter", Palette::Dark),
    ("plot", "How long can a game last?", Palette::Light),
    ("winners", "Skill makes no difference", Palette::Print),
    ("dense-grid", "A million values", Palette::Dark),
    ("wide-board", "Two windows prove a row", Palette::Light),
];

pub struct Subject {
    pub name: String,
    pub figure: Figure,
    /// In pixels to a point.
    pub scale: f64,
    pub palettes: &'static [Palette],
}

/// Each tab of the registry, and then the slides.
pub fn all() -> impl Iterator<Item = Subject> {
    let tabs = source::of_each_tab().map(|(name, source)| Subject {
        name,
        figure: figure(&source, publish::Subject::Board),
        scale: TAB_SCALE,
        palettes: &[Palette::Light, Palette::Dark],
    });
    let slides = SLIDES.iter().map(|(name, title, palette)| Subject {
        name: format!("slide-{name}"),
        figure: figure(&slide(title), publish::Subject::Slide),
        // Slides have large type.
        scale: 2.0 / 3.0,
        palettes: std::slice::from_ref(palette),
    });
    tabs.chain(slides)
}

fn slide(title: &str) -> Source {
    let found = gallery::examples().iter().find_map(|example| {
        let Document::Talk(talk) = &example.document else { return None };
        Some(source::of_slide(talk, talk.slides.iter().position(|slide| slide.title == title)?))
    });
    found.unwrap_or_else(|| panic!("no built-in talk has a slide called {title:?}"))
}

fn figure(source: &Source, subject: publish::Subject) -> Figure {
    let request = ExportRequest { subject, format: Format::Png, options: Options::default() };
    source.figure(&request, &Work::default()).unwrap()
}
