//! Every tab, and a sample of slides, against the reference pictures in `tests/pictures`.
//! After a change that is meant, run `UPDATE_PICTURES=1 cargo test --release pictures` and look at
//! the files that it rewrites.

mod compare;
mod subjects;

use std::fs::{self, File};
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbImage, RgbaImage};
use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Canvas};
use monovariant::internal::figure::{Figure, Palette};
use monovariant::internal::typeset::fonts;

use crate::registry::texts;

fn draw(figure: &Figure, scale: f64, palette: Palette) -> RgbImage {
    let [width, height] = [figure.width, figure.height].map(|side| (side * scale).round() as u32);
    let canvas = Canvas { width, height, palette };
    let (bytes, _) = export::pixels(figure, canvas, &Work::default()).unwrap();
    DynamicImage::from(RgbaImage::from_raw(width, height, bytes).unwrap()).into_rgb8()
}

/// The letters that would come from the system's fonts, and so differ between machines.
fn unbundled_letters(figure: &Figure) -> String {
    let faces = [fonts::REGULAR, fonts::BOLD, fonts::SYMBOLS];
    let [regular, bold, symbols] =
        faces.map(|bytes| rustybuzz::Face::from_slice(bytes, 0).unwrap());
    let is_bundled = |letter: char| {
        let has = |face: &rustybuzz::Face| face.glyph_index(letter).is_some();
        has(&regular) && has(&bold) || has(&symbols)
    };
    let is_drawn = |letter: char| !matches!(letter, '\n' | '\u{2060}');
    texts(figure).concat().chars().filter(|&it| is_drawn(it) && !is_bundled(it)).collect()
}

fn save(picture: &RgbImage, folder: &Path, name: &str) {
    fs::create_dir_all(folder).unwrap();
    let file = File::create(folder.join(name)).unwrap();
    // Filters only make flat colours and text compress worse.
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder).unwrap();
}

#[test]
fn every_tab_and_sampled_slide_looks_like_its_reference() {
    let references = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let failures = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    let updating = std::env::var_os("UPDATE_PICTURES").is_some_and(|value| value == "1");
    if failures.exists() {
        fs::remove_dir_all(&failures).unwrap();
    }

    let (mut names, mut faults) = (Vec::new(), Vec::new());
    for subject in subjects::all() {
        assert_eq!(unbundled_letters(&subject.figure), "", "{} needs a system font", subject.name);
        for &palette in subject.palettes {
            let name = format!("{}-{palette}.png", subject.name).to_lowercase();
            let picture = draw(&subject.figure, subject.scale, palette);
            let reference = image::open(references.join(&name)).map(DynamicImage::into_rgb8);
            let fault = match &reference {
                Ok(reference) => compare::fault(reference, &picture),
                Err(error) => Some(format!("it has no reference ({error})")),
            };
            match fault {
                None => {}
                Some(_) if updating => save(&picture, &references, &name),
                Some(fault) => {
                    save(&picture, &failures, &name);
                    if let Ok(reference) = &reference {
                        let difference = compare::difference(reference, &picture);
                        save(&difference, &failures, &name.replace(".png", ".difference.png"));
                    }
                    faults.push(format!("{name}: {fault}"));
                }
            }
            names.push(name);
        }
    }

    for file in fs::read_dir(&references).unwrap().map(Result::unwrap) {
        let name = file.file_name().to_string_lossy().into_owned();
        match name.ends_with(".png") && !names.contains(&name) {
            true if updating => fs::remove_file(file.path()).unwrap(),
            true => faults.push(format!("{name}: nothing draws it any more")),
            false => {}
        }
    }
    assert!(
        faults.is_empty(),
        "{}\n\nThe new pictures and their differences are in {}.\n\
         To accept them, run `UPDATE_PICTURES=1 cargo test --release pictures`.",
        faults.join("\n"),
        failures.display()
    );
}
