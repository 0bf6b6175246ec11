//! Names the kind of a file that could not be opened, where that is the real cause.

const MARKS: [(&[u8], &str); 9] = [
    (b"%PDF", "a PDF whose name must end in .pdf"),
    (b"%!PS", "a PostScript file"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"{\\rtf", "rich text, which must be saved again as plain text"),
    (b"\x1f\x8b", "a compressed file, which must be unpacked"),
    (b"<svg", "an SVG picture"),
    (b"<?xml", "an SVG picture or other XML"),
    (b"<", "a web page"),
];

/// Returns `None` for text that might have been meant as a scenario, a talk or a pattern.
pub fn kind(bytes: &[u8]) -> Option<&'static str> {
    if let Some((_, kind)) = MARKS.iter().find(|(mark, _)| bytes.trim_ascii().starts_with(mark)) {
        return Some(kind);
    }
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]).0;
    if !start.contains('\0') {
        return None;
    }
    let is_letter_and_zero = |pair: &[u8]| matches!(pair, [1..=255, 0] | [0, 1..=255]);
    // Phones keep photographs in the container that has this mark.
    let is_photograph = bytes.get(4..11).is_some_and(|mark| mark == b"ftyphei");
    Some(if image::guess_format(bytes).is_ok() || is_photograph {
        "a picture, which can go on a slide of a talk as PNG or JPEG"
    } else if bytes.chunks(2).take(8).all(is_letter_and_zero) {
        "UTF-16 text with no byte-order mark, which must be saved again as UTF-8"
    } else {
        "not a text file"
    })
}
