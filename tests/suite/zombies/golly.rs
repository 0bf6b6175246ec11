//! RLE in many spellings, read by us and by Golly's own `bgolly`.

use std::collections::BTreeSet;
use std::process::Command;

use itertools::Itertools;
use monovariant::internal::document::{self, Document};
use monovariant::internal::games::Setup;
use monovariant::internal::games::zombies::pattern::Pattern;
use proptest::prelude::*;
use proptest::sample::select;

use super::patterns::gzipped;
use super::textbook::{Zombies, generations};
use crate::support::seeded::cases;

/// Golly writes a pattern without its place, so shapes are compared from their own top left.
fn shape(zombies: &Zombies) -> Zombies {
    let top = zombies.iter().map(|cell| cell.0).min().unwrap_or(0);
    let left = zombies.iter().map(|cell| cell.1).min().unwrap_or(0);
    zombies.iter().map(|(row, column)| (row - top, column - left)).collect()
}

/// Spells the rule of a threshold in one of the ways that Golly takes.
fn any_rule(threshold: usize) -> impl Strategy<Value = String> {
    let counts = |from: usize| Just((from..=4).collect_vec()).prop_shuffle();
    let forms =
        &["B@/S#V", "b@/s#v", "S#/B@V", "#/@V", "B@S#V", "s#b@V", "B@/#V", "#/B@v", "@/S#V"];
    (select(&forms[..]), counts(threshold), counts(0)).prop_map(|(form, birth, survival)| {
        form.replace('@', &birth.iter().join("")).replace('#', &survival.iter().join(""))
    })
}

fn any_cells(rows: usize, columns: usize) -> impl Strategy<Value = String> {
    let row = prop::collection::vec(prop::bool::weighted(0.4), 0..=columns);
    let letters = select(&[('b', 'o'), ('b', 'o'), ('.', 'A'), ('b', 'x')][..]);
    let row_end = select(&["$", "$\n", "$ ", "$\n#C a remark\n"][..]);
    let rows = prop::collection::vec(row, 1..=rows);
    (rows, letters, row_end).prop_map(|(rows, (healthy, infected), row_end)| {
        let run = |(count, &is_infected): (usize, &bool)| {
            let letter = if is_infected { infected } else { healthy };
            if count == 1 { letter.to_string() } else { format!("{count}{letter}") }
        };
        rows.iter().map(|row| row.iter().dedup_with_count().map(run).join("")).join(row_end)
    })
}

prop_compose! {
    /// Golly keeps some cells that lie off its grid, so only those that it drops may overhang.
    fn any_file()(width in 3..10i64, height in 3..10i64, threshold in 1..=4usize)(
        rule in any_rule(threshold),
        grid in select(vec![
            format!(":P{width},{height}"),
            format!(":p{width},{height}"),
            format!(":T{width},{height}"),
            format!(":t{width}+{width},{height}"),
            format!(":P{width}"),
            // With a threshold of 1 the zombies would leave any board.
            if threshold == 1 { format!(":T{width}") } else { String::new() },
            if threshold == 1 { format!(":T{width}") } else { ":P0,0".to_owned() },
        ]),
        (x, y, cells) in prop_oneof![
            (1..=width.min(height), 1..=width.min(height)).prop_flat_map(|(x, y)| {
                (Just(x), Just(y), any_cells(y as usize, x as usize))
            }),
            (select(vec![0, 10, 12]), 0..12i64, any_cells(11, 11)),
        ],
        opening in select(&["", "\n", "#N A name\n", "POS\n", "POS Gen=0\n#C Placed\n", "#C Late\nPOS\n"][..]),
        header in select(&[
            "x = X, y = Y, rule = R",
            "x=X,y=Y,rule=R",
            "x = X, y = Y, rule = R,",
            "x = X, y = Y, rule = R and a remark",
            "x = X, y = Y, h = 0, rule = R, v = 0",
            "#r R\nx = X, y = Y",
        ][..]),
        ending in select(&["!", "!\n", "!\n3o and more", "", "$2"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        (width, height) in Just((width, height)),
    ) -> String {
        let height = if grid.contains(',') { height } else { width };
        let opening = opening.replace("POS", &format!("#CXRLE Pos={},{}", -width / 2, -height / 2));
        let header = header.replace('X', &x.to_string()).replace('Y', &y.to_string());
        let header = header.replace('R', &(rule + &grid));
        format!("{opening}{header}\n{cells}{ending}").replace('\n', line_end)
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    #[ignore = "needs bgolly"]
    fn patterns_spread_as_they_do_in_golly(text in any_file(), is_packed: bool) {
        // A line of cells that is a lone x would be a header to Golly.
        prop_assume!(!text.split(['\r', '\n']).any(|line| line == "x"));
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(if is_packed { "in.rle.gz" } else { "in.rle" });
        std::fs::write(&path, if is_packed { gzipped(&text) } else { text.clone().into() }).unwrap();
        let loaded = document::load(&path).map(|loaded| loaded.document);
        let Ok(Document::Scenario(scenario)) = loaded else {
            // With no size and no cells there is no board.
            prop_assert!(loaded.is_err_and(|error| error.to_string().contains("no pattern")));
            return Ok(());
        };
        let Setup::Zombies(setup) = scenario.game else { panic!("a pattern opens as zombies") };
        let (board, rules) = setup.first_zombies().unwrap();
        let ours = generations(&board, rules);

        let out = folder.path().join("out.rle");
        let mut golly = Command::new("bgolly");
        golly.args(["-i", "1", "-m", &ours.len().to_string(), "-o"]).args([&out, &path]);
        let run = golly.output().expect("cannot run bgolly");
        prop_assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        let printed = String::from_utf8(run.stdout).unwrap();
        let counts = printed.lines().filter_map(|line| line.split_once(": ")?.1.parse().ok());
        // Golly is run one step past our last, which must change nothing.
        let expected = ours.iter().chain(ours.last()).map(BTreeSet::len).collect_vec();
        prop_assert_eq!(counts.collect::<Vec<usize>>(), expected, "{}", printed);

        let last = std::fs::read_to_string(out).unwrap();
        if let Some(ours) = ours.last().filter(|zombies| !zombies.is_empty()) {
            let theirs = Pattern::read(&last).unwrap();
            prop_assert_eq!(theirs.rules, rules);
            prop_assert_eq!(shape(&generations(&theirs.board, rules)[0]), shape(ours));
        }
    }
}
