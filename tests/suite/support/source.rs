//! Scenarios and slides made ready to draw or export.

use std::path::Path;

use monovariant::internal::document::{Document, Talk, gallery};
use monovariant::internal::engine::work::Work;
use monovariant::internal::explorer::tab_set::TabSet;
use monovariant::internal::games::{Explorer, Game, Scenario};
use monovariant::internal::publish::Source;

/// Scenarios and steps for the tabs whose first scenario opens before anything has happened.
const UNDER_WAY: &[(&str, usize)] = &[
    ("chomp/01-a-perfect-game.ron", 3),
    ("rectangle/02-count-the-pieces.ron", 2),
    ("soldiers/01-level-4.ron", 9),
    ("wythoff/13-a-won-game.ron", 2),
    ("zombies/02-diagonal.ron", 2),
];

/// Each tab of the registry with something to show, under a name such as "chomp-play".
pub fn of_each_tab() -> impl Iterator<Item = (String, Source)> {
    let shipped = |path: &Path| {
        let example = gallery::examples().iter().find(|example| example.path == path);
        match &example.unwrap_or_else(|| panic!("{path:?} is not in the gallery")).document {
            Document::Scenario(scenario) => Some(scenario.clone()),
            Document::Talk(_) => None,
        }
    };
    let under_way = UNDER_WAY
        .iter()
        .filter_map(|&(path, step)| Some(Scenario { step: Some(step), ..shipped(path.as_ref())? }));
    let others = gallery::examples().iter().filter_map(|example| shipped(example.path));
    let scenarios: Vec<Scenario> = under_way.chain(others).collect();
    Game::openings().into_iter().map(move |opening| {
        let kind = Game::kind(&opening);
        let first = scenarios.iter().find(|scenario| Game::kind(&scenario.game) == kind);
        let first = first.unwrap_or_else(|| panic!("{kind:?} has no scenario in the gallery"));
        (kind.join("-").to_lowercase(), of_scenario(first.clone()))
    })
}

pub fn of_scenario(scenario: Scenario) -> Source {
    computed(Source::of_explorer(Explorer::open(scenario).unwrap()))
}

/// The slide at `index`, as it ends.
pub fn of_slide(talk: &Talk, index: usize) -> Source {
    computed(Source::of_talk(talk.clone(), index).unwrap())
}

fn computed(source: Source) -> Source {
    source.computed(&Work::default()).unwrap()
}
