//! Turns text with TeX into plain text, for CSV headings, bookmarks and the names of things.

use super::latex::sign_for;
use crate::typeset::{self, Align, Content, Weight};

/// Returns `text` without its dollars, and with signs such as φ and ≤ in place of their commands.
pub fn plain(text: &str) -> String {
    let mut plain = typeset::plain(text).replace('\u{2060}', "");
    for run in &typeset::layout(text, Weight::Regular, Align::Start, None).runs {
        if let Content::Formula { source, .. } = &run.content {
            plain = plain.replacen(source, &with_signs(source), 1);
        }
    }
    plain
}

fn with_signs(formula: &str) -> String {
    let mut pieces = formula.split('\\');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        match sign_for(&piece[..piece.len() - rest.len()]) {
            Some(sign) => text.extend([sign, rest]),
            None if piece.starts_with(['{', '}']) => text.push_str(piece),
            None => text.extend(["\\", piece]),
        }
    }
    text
}
