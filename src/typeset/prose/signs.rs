//! The letters and signs that LaTeX's commands stand for in words.

const SIGNS: [(&str, &str); 49] = [
    (r"\%", "%"),
    (r"\&", "&"),
    (r"\#", "#"),
    (r"\_", "_"),
    (r"\$", "$"),
    (r"\{", "{"),
    (r"\}", "}"),
    (r"\*", "*"),
    (r"\+", "+"),
    (r"\<", "<"),
    (r"\>", ">"),
    (r"\ ", " "),
    ("\\\n", " "),
    (r"\;", " "),
    (r"\,", "\u{202f}"),
    (r"\quad", "\u{2003}"),
    (r"\qquad", "\u{2003}\u{2003}"),
    (r"\textbackslash", "\\"),
    (r"\textasciitilde", "~"),
    (r"\textasciigrave", "`"),
    (r"\textendash", "–"),
    (r"\textemdash", "—"),
    (r"\dots", "…"),
    (r"\ldots", "…"),
    (r"\S", "§"),
    (r"\P", "¶"),
    (r"\copyright", "©"),
    (r"\pounds", "£"),
    (r"\ss", "ß"),
    (r"\o", "ø"),
    (r"\O", "Ø"),
    (r"\l", "ł"),
    (r"\L", "Ł"),
    (r"\aa", "å"),
    (r"\AA", "Å"),
    (r"\ae", "æ"),
    (r"\AE", "Æ"),
    (r"\oe", "œ"),
    (r"\OE", "Œ"),
    (r"\i", "ı"),
    (r"\mex", "mex"),
    // These only adjust spacing, which a slide does for itself.
    (r"\-", ""),
    (r"\/", ""),
    (r"\@", ""),
    (r"\noindent", ""),
    (r"\smallskip", ""),
    (r"\medskip", ""),
    (r"\bigskip", ""),
    (r"\qedhere", ""),
];

const ACCENTS: [(&str, char); 14] = [
    (r"\`", '\u{300}'),
    (r"\'", '\u{301}'),
    (r"\^", '\u{302}'),
    (r"\~", '\u{303}'),
    (r"\=", '\u{304}'),
    (r"\u", '\u{306}'),
    (r"\.", '\u{307}'),
    ("\\\"", '\u{308}'),
    (r"\r", '\u{30a}'),
    (r"\H", '\u{30b}'),
    (r"\v", '\u{30c}'),
    (r"\d", '\u{323}'),
    (r"\c", '\u{327}'),
    (r"\k", '\u{328}'),
];

pub fn sign(command: &str) -> Option<&'static str> {
    SIGNS.iter().find(|(name, _)| *name == command).map(|&(_, sign)| sign)
}

/// Returns the combining mark that `command` puts on the next letter.
pub fn accent(command: &str) -> Option<char> {
    ACCENTS.iter().find(|(name, _)| *name == command).map(|&(_, mark)| mark)
}
