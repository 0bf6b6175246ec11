//! The verdict of `check`.

use std::process::Stdio;

use crate::support::command::{monovariant, refusal};
use crate::support::folder::Folder;

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let folder = Folder::new();
    let good = folder.holding("good.ron", "Scenario(version: 1, game: Wythoff(Grid()))");
    for (file, code) in [(good, 0), (folder.holding("bad.ron", "Scenario("), 1)] {
        for flags in [&[][..], &["--json"]] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let mut command = monovariant(&[&["check", &file], flags].concat());
            let status = command.stdout(writer).stderr(Stdio::null()).status().unwrap();
            assert_eq!(status.code(), Some(code), "{file} {flags:?}");
        }
    }
}

/// Running this experiment would take years.
#[test]
fn a_step_is_checked_without_running_an_experiment() {
    let game = "Zombies(Chance(sizes: [8192], points: 1001, trials: 1000000))";
    let folder = Folder::new();
    let file = folder.holding("a.ron", &format!("Scenario(version: 1, step: 1, game: {game})"));
    assert!(refusal(&["check", &file]).contains("step 1"));
}
