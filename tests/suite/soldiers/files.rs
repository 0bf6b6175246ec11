//! Scenario files: the shipped ones, and faulty ones.

use itertools::Itertools;
use monovariant::internal::document::{self, Document};
use monovariant::internal::figure::{Datum, Vec2};
use monovariant::internal::games::Explorer;

use super::file;
use crate::support::window::shipped;

fn opened(document: Document) -> Explorer {
    let Document::Scenario(scenario) = document else { panic!("not a scenario") };
    Explorer::open(scenario).unwrap()
}

#[test]
fn shipped_armies_reach_their_targets_with_the_published_numbers() {
    let orthogonal = [("06-level-1", 2), ("07-level-2", 4), ("08-level-3", 8), ("01-level-4", 20)];
    let named = orthogonal.into_iter().chain([("04-hexagonal-6", 36)]);
    let diagonal = (1..).zip([2, 3, 5, 8, 13, 23, 46]);
    let hexagonal = (1..).zip([2, 3, 5, 9, 17]);
    let armies = named
        .map(|(name, size)| (name.to_owned(), size))
        .chain(diagonal.map(|(level, size)| (format!("{}-diagonal-{level}", 12 + level), size)))
        .chain(hexagonal.map(|(level, size)| (format!("{}-hexagonal-{level}", 20 + level), size)));
    for (name, size) in armies {
        let explorer =
            opened(document::load(&shipped(&format!("soldiers/{name}.ron"))).unwrap().document);
        let words = crate::registry::texts(&explorer.still(Vec2::new(600.0, 400.0)));
        assert!(words.iter().any(|text| text.starts_with(&format!("{size} soldiers"))), "{name}");
        let verdict = explorer.activity().verdict(size - 1, Default::default()).unwrap().text;
        assert!(verdict.starts_with("Target reached"), "{name}: {verdict}");
    }
}

#[test]
fn the_largest_shipped_armies_reach_their_targets() {
    for name in ["10-three-dimensions-7", "11-over-two", "12-leapfrog", "20-diagonal-8"] {
        let explorer =
            opened(document::load(&shipped(&format!("soldiers/{name}.ron"))).unwrap().document);
        let activity = explorer.activity();
        assert!(
            activity
                .verdict(activity.steps(), Default::default())
                .unwrap()
                .text
                .starts_with("Target reached")
        );
    }
}

#[test]
fn each_fault_in_a_file_is_named() {
    let crowd = (0..10_001).map(|index| format!("({}, 0)", index - 5000)).join(",");
    for (tab, cause) in [
        ("Play(target: (0, 0))", "above the line"),
        ("Play(target: (0, 10001))", "off the board"),
        ("Play(target: (0, 0, 1))", "has 2 coordinates"),
        ("Play(target: (1))", "a cell such as"),
        ("Play(target: (0, 1), dimensions: 4)", "2 or 3 dimensions"),
        ("Play(target: (0, 0, 1), dimensions: 3, variant: Hexagonal)", "have 2 dimensions"),
        ("Play(target: (0, 0, 1), dimensions: 3, slices: (-2147483648, 9))", "at most 21 slices"),
        ("Play(target: (0, 1), army: [(0, 1)])", "row 0 or below"),
        ("Play(target: (0, 1), army: [(0, 0), (0, 0)])", "two soldiers stand on (0, 0)"),
        (&format!("Play(target: (0, 1), army: [{crowd}])"), "limit of 10,000"),
        ("Play(target: (0, 1), jumps: [((0, 0), (0, 2))])", "move 1 is illegal"),
        ("Play(target: (0, 1), jumps: [((0, -1), (0, 1), Kept)])", "always remove"),
        ("Play(target: (0, 1), jumps: [((-2147483648, -1), (0, 1))])", "off the board"),
        ("Proof(level: 0)", "levels 1 to 9"),
        ("Base(x: NaN)", "from 0.3 to 0.9"),
    ] {
        let fault = Document::parse(&file(tab)).err().expect(cause).to_string();
        assert!(fault.contains(cause), "{cause}: {fault}");
    }
}

#[test]
fn a_long_history_far_from_the_target_keeps_its_exact_sum() {
    // Every jump is straight up, so the sum stays that of the full army: x to the power 5,000.
    let up = (0..1000).map(|x| format!("(({x}, -1), ({x}, 1))"));
    let next = (0..1000).map(|x| format!("(({x}, -3), ({x}, -1))"));
    let tab = format!("Play(target: (0, 5005), jumps: [{}])", up.chain(next).join(","));
    let explorer = opened(Document::parse(&file(&tab)).unwrap());
    assert_eq!(
        explorer.activity().readout(2000, Default::default()).unwrap().value,
        "1.15292 × 10⁻¹⁰⁴⁵"
    );
}

#[test]
fn the_table_of_jumps_has_exact_sums() {
    let tab = "Play(target: (0, 1), army: [(0, 0), (0, -1)], jumps: [((0, 0), (0, -2))])";
    let table = opened(Document::parse(&file(tab)).unwrap()).tables().remove(0);
    assert_eq!(
        [0, 1].map(|step| (table.row)(step).remove(4)),
        ["1", "−3 + 2φ"].map(Datum::formula)
    );
}
