//! What must hold for every game, found by walking the registry and `saves/`.

use std::collections::BTreeSet;

use itertools::Itertools;
use monovariant::internal::document::{self, Document, gallery};
use monovariant::internal::explorer::tab_set::TabSet;
use monovariant::internal::figure::{Figure, Moment, Purpose, Shape, Vec2};
use monovariant::internal::games::{Explorer, Game, Scenario};
use monovariant::internal::typeset;

use crate::support::window::{Window, shipped};

/// Each tab's opening, with a name for messages.
pub fn openings() -> impl Iterator<Item = (String, Scenario)> {
    Game::openings()
        .into_iter()
        .map(|setup| (Game::kind(&setup).join(" "), Scenario::untitled(setup)))
}

/// The openings, then each shipped scenario.
pub fn scenarios() -> Vec<(String, Scenario)> {
    let examples = gallery::examples().iter().filter_map(|example| match &example.document {
        Document::Scenario(scenario) => {
            Some((example.path.display().to_string(), scenario.clone()))
        }
        Document::Talk(_) => None,
    });
    openings().chain(examples).collect()
}

pub fn texts(figure: &Figure) -> Vec<String> {
    fn gather(shapes: &[Shape], texts: &mut Vec<String>) {
        for shape in shapes {
            match shape {
                Shape::Text(text) => texts.push(text.text.clone()),
                Shape::Chart { chart, .. } => gather(&chart.figure(400.0, 300.0).shapes, texts),
                Shape::Group { shapes, .. } => gather(shapes, texts),
                _ => {}
            }
        }
    }
    let mut texts = Vec::new();
    gather(&figure.shapes, &mut texts);
    texts
}

#[test]
fn every_shipped_file_is_sound_and_in_the_gallery() {
    let folders = std::fs::read_dir(shipped("")).unwrap().map(|folder| folder.unwrap().path());
    let files: Vec<_> = folders
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    for path in &files {
        let document = document::verify(path).unwrap_or_else(|error| panic!("{error}")).document;
        assert!(!document.title().is_empty(), "{} has no title", path.display());
        assert!(
            Document::parse(&document.text()).unwrap() == document,
            "{} changes when saved",
            path.display()
        );
    }
    let listed = gallery::gallery().best_first().map(|example| shipped("").join(example.path));
    assert_eq!(listed.sorted().collect_vec(), files.into_iter().sorted().collect_vec());
}

#[test]
fn every_tab_has_a_shipped_scenario() {
    let shipped = scenarios().split_off(Game::openings().len());
    let covered: BTreeSet<_> =
        shipped.iter().map(|(_, scenario)| Game::kind(&scenario.game)).collect();
    assert_eq!(covered, Game::openings().iter().map(Game::kind).collect());
}

#[test]
fn every_scenario_draws_at_any_size_and_step_with_sound_tex() {
    for (name, scenario) in scenarios() {
        let mut explorer = Explorer::open(scenario.clone()).unwrap();
        assert!(explorer.scenario().game == scenario.game, "{name} changes on opening");
        let (about, steps) = (explorer.activity().about(), explorer.activity().steps());
        assert!(steps == 0 || !about.step.is_empty(), "{name} has steps but no name for them");
        let mut words = [about.title, about.hint, about.idea, &scenario.title, &scenario.caption]
            .map(str::to_owned)
            .to_vec();
        for step in BTreeSet::from([0, 1.min(steps), steps / 2, steps]) {
            explorer.seek(step);
            let activity = explorer.activity();
            for (size, phase) in [((1.0, 1.0), 1.0), ((400.0, 280.0), 1.0), ((1400.0, 900.0), 0.5)]
            {
                let moment = Moment { step, phase: if step == 0 { 1.0 } else { phase } };
                words.extend(texts(&activity.figure(&explorer.frame(
                    Vec2::from(size),
                    moment,
                    Purpose::Live,
                ))));
            }
            words.extend(
                activity
                    .charts(step, explorer.switches)
                    .iter()
                    .flat_map(|chart| texts(&chart.figure(300.0, 160.0))),
            );
            words.extend(activity.verdict(step, explorer.switches).map(|verdict| verdict.text));
            words.extend(
                activity
                    .readout(step, explorer.switches)
                    .into_iter()
                    .flat_map(|readout| [readout.label, readout.value, readout.detail]),
            );
        }
        let problems: BTreeSet<_> = words.iter().flat_map(|text| typeset::problems(text)).collect();
        assert!(problems.is_empty(), "{name}: {problems:?}");
    }
}

#[test]
fn every_tab_is_reached_by_its_name_and_shows_its_idea() {
    let mut window = Window::start();
    for setup in Game::openings() {
        let about = Explorer::open(Scenario::untitled(setup.clone())).unwrap().activity().about();
        window.click(Game::kind(&setup)[0]);
        window.click(about.tab);
        assert_eq!(Game::kind(&window.setup()), Game::kind(&setup));
        window.click("The idea");
        assert!(window.shows(&typeset::plain(&typeset::lines(about.idea)[0])), "{}", about.title);
    }
}
