//! The controls that the tabs share. Most return the new value when there is one.

use egui::{Ui, vec2};

use super::board::{Colouring, MODULI, name_of};
use super::move_diagram;
use crate::engine::size::Size;
use crate::engine::wythoff::rays::Rays;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::rules::{Position, Rules, Source};
use crate::engine::wythoff::sets::{MoveSet, Problem, SetError, set_for};
use crate::engine::wythoff::table::{Entries, MAX_SIDE};
use crate::ui::field::{self, Apply};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{form, text};

const CHIP_GAP: f32 = 3.0;

/// Shows a set's text, a chip for each small number, and its first members. `name` is the field's
/// accessible name, and `label` goes beside it.
pub fn set_editor(ui: &mut Ui, label: &str, name: &str, set: &MoveSet) -> Option<MoveSet> {
    editor(ui, label, name, set, str::parse)
}

/// `read` takes the text of the field, or of the set that a chip makes.
fn editor<T>(
    ui: &mut Ui,
    label: &str,
    name: &str,
    set: &MoveSet,
    read: impl Fn(&str) -> Result<T, SetError>,
) -> Option<T> {
    let edited = ui.push_id(name, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (mut edited, error) = form::row(ui, label, |ui| {
            field::bare(ui, name, &set.to_string(), Apply::AsTypedThenShown, &read)
        });
        if let Some(error) = error {
            text::error(ui, error);
        }
        if let Some(take) = chips(ui, name, set) {
            // Read back, so that a set which has outgrown the limits on text is never kept.
            edited = read(&set.toggled(take).to_string()).ok();
        }
        let members = set.preview(10);
        let members = if members.is_empty() { "No move".into() } else { format!("Take {members}") };
        text::line(ui, text::styled(members).small());
        edited
    });
    edited.inner
}

fn chips(ui: &mut Ui, name: &str, set: &MoveSet) -> Option<usize> {
    let count = ((ui.available_width() + CHIP_GAP) / (CONTROL_HEIGHT + CHIP_GAP)) as usize;
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = CHIP_GAP;
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let mut clicked = None;
        for take in 1..=count.min(12) {
            let member = set.contains(take);
            let label = if member { format!(r"$\mathbf{{{take}}}$") } else { format!("${take}$") };
            if form::chip(ui, &label, member).accessible_name(format!("{take} in {name}")).clicked()
            {
                clicked = Some(take);
            }
        }
        clicked
    });
    row.inner
}

/// Each of the three editors also takes whole rules. `prime` is "′" for a second triple.
pub fn rules_editor(ui: &mut Ui, prime: &str, rules: &Rules) -> Option<Rules> {
    let mut edited = None;
    for (source, piles) in Source::ALL.into_iter().zip(["from $m$", "from $n$", "from both"]) {
        let label = format!("{}{prime} {piles}", name_of(source));
        let name = format!("{}{prime}", source.set_name());
        let read = |text: &str| match set_for(source as usize + 1, text) {
            Ok((set, places)) => Ok(places.into_iter().fold(rules.clone(), |rules, place| {
                rules.with(Source::ALL[place - 1], set.clone())
            })),
            Err(error) if matches!(error.problem, Problem::Misplaced(..)) => Err(error),
            Err(_) if text.contains('(') => text.parse(),
            Err(error) => text.parse().map_err(|_| error),
        };
        edited = editor(ui, &label, &name, rules.set(source), read).or(edited);
    }
    let further = form::fold(ui, "Further moves and misère", |ui| {
        let mut own = rules.clone();
        further_fields(ui, prime, &mut own.also, &mut own.misere);
        move_diagram::show(ui, prime, rules).or((own != *rules).then_some(own))
    });
    further.flatten().or(edited)
}

pub fn further_fields(ui: &mut Ui, prime: &str, also: &mut Rays, misere: &mut bool) {
    let label = format!("Also{prime}");
    if let Some(typed) = field::row(ui, &label, &also.to_string(), Apply::AsTyped, str::parse) {
        *also = typed;
    }
    text::note(ui, "As in (1,2), (2,1)N or (0,1)+(1,1)N.");
    form::toggle(ui, "Misère: whoever cannot move wins", misere);
}

pub fn entries_choice(ui: &mut Ui, entries: &mut Entries) {
    form::choice(
        ui,
        "Cells hold",
        entries,
        &[(Entries::Values, "Values"), (Entries::Outcomes, "Outcomes")],
    );
}

/// Takes all three sets in one field, as papers write them. One set stands for all three.
pub fn rules_field(ui: &mut Ui, label: &str, rules: &Rules) -> Option<Rules> {
    field::row(ui, label, &rules.to_string(), Apply::AsTyped, str::parse)
}

pub fn size_field(ui: &mut Ui, size: Size) -> Option<Size> {
    field::size(ui, size, MAX_SIDE)
}

/// Takes a position in a table with sides of at most `side`, written as "3, 5" or "(3, 5)".
pub fn position_field(
    ui: &mut Ui,
    label: &str,
    current: Option<Position>,
    side: usize,
) -> Option<Position> {
    let current = current.map(|position| position.to_string()).unwrap_or_default();
    field::row(ui, label, &current, Apply::OnEnter, |text| read_position(text, side))
}

fn read_position(text: &str, side: usize) -> Result<Position, String> {
    let numbers = text.split(|c: char| c.is_whitespace() || "()[],;".contains(c));
    let numbers = numbers.filter(|number| !number.is_empty()).map(str::parse::<usize>);
    match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[m, n]) if m.max(n) < side => Ok(Position::new(m, n)),
        _ => Err(format!("write m and n as in 3, 5, each from 0 to {}", side - 1)),
    }
}

pub fn colouring_menu(ui: &mut Ui, current: Colouring) -> Option<Colouring> {
    let modulo = if let Colouring::Modulo(_) = current { current } else { Colouring::Modulo(3) };
    let options = [
        (Colouring::Value, "By value"),
        (Colouring::Zeros, "P-positions only"),
        (modulo, "By value mod k"),
        (Colouring::Offset, "By g − n"),
        (Colouring::Hidden, "Hidden"),
    ];
    let mut chosen = current;
    form::menu(ui, "Colour", &mut chosen, &options);
    if let Colouring::Modulo(modulus) = &mut chosen {
        form::number(ui, "$k$", modulus, MODULI);
    }
    (chosen != current).then_some(chosen)
}

/// `scope` says what one budget pays for, as in "for each triple".
pub fn budget_field(ui: &mut Ui, budget: &mut ProofBudget, scope: &str) {
    let typed = field::row(ui, "Budget", &budget.to_string(), Apply::OnEnter, str::parse);
    *budget = typed.unwrap_or(*budget);
    text::note(ui, format!("Millions of moves examined, {scope}."));
}
