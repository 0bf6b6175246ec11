//! Cuts an inline formula where a line may end: after a relation or an operation, as TeX does, and
//! after a comma, where TeX would run into the margin.

use ratex_font::symbols::Group;

use crate::typeset::tokens::is_space;

/// These relations and operations are macros, so the table of symbols lacks them.
const COMPOUND: [&str; 9] =
    [r"\ne", r"\neq", "≠", r"\notin", "∉", r"\iff", r"\implies", r"\coloneqq", r"\bmod"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brackets {
    KeptWhole,
    Broken,
}

/// Returns pieces that can each be set alone. Together they should look like the formula, but that
/// is for the caller to check, since a command may reach past the end of its piece.
pub fn pieces<'a>(formula: &[&'a str], brackets: Brackets) -> Vec<Vec<&'a str>> {
    let (mut pieces, mut piece, mut switches) = (Vec::new(), Vec::new(), Vec::new());
    let (mut depth, mut open_brackets, mut after_operand) = (0, 0, false);
    let mut before = "";
    for (index, &token) in formula.iter().enumerate() {
        piece.push(token);
        // A sign that is a whole superscript joins nothing.
        let kind = group(token).filter(|_| !matches!(before, "^" | "_"));
        match token {
            _ if is_space(token) => continue,
            "{" | r"\left" | r"\begin" => depth += 1,
            "}" | r"\right" | r"\end" => depth -= 1,
            _ if depth > 0 => {}
            r"\displaystyle" | r"\textstyle" => switches = vec![token],
            _ if kind == Some(Group::Open) => open_brackets += 1,
            _ if kind == Some(Group::Close) && !matches!(token, "!" | "?") => open_brackets -= 1,
            _ => {}
        }
        let joins = matches!(kind, Some(Group::Bin | Group::Rel | Group::Punct));
        let is_free = depth == 0 && (open_brackets <= 0 || brackets == Brackets::Broken);
        if joins && is_free && after_operand && starts_a_term(&formula[index + 1..]) {
            // The empty group keeps the space that follows the sign.
            piece.extend(["{", "}"]);
            pieces.push(std::mem::replace(&mut piece, switches.clone()));
        }
        after_operand = !joins && kind != Some(Group::Open);
        before = token;
    }
    pieces.push(piece);
    pieces
}

fn group(token: &str) -> Option<Group> {
    let listed = ratex_font::get_math_symbol(token).map(|symbol| symbol.group);
    if COMPOUND.contains(&token) { Some(Group::Rel) } else { listed }
}

fn starts_a_term(rest: &[&str]) -> bool {
    rest.iter().find(|token| !is_space(token)).is_some_and(|&next| {
        !matches!(next, "^" | "_" | "'")
            && !matches!(group(next), Some(Group::Rel | Group::Punct | Group::Close))
    })
}
