//! Runs the real binary with no display.

use std::process::Command;

pub fn monovariant(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monovariant"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// What a run that must succeed printed.
pub fn printed(arguments: &[&str]) -> String {
    let run = monovariant(arguments).output().unwrap();
    assert!(run.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

/// The object that the same run prints with `--json`.
pub fn json(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}

/// The message of a run that must be refused.
pub fn refusal(arguments: &[&str]) -> String {
    let run = monovariant(arguments).output().unwrap();
    let message = String::from_utf8(run.stderr).unwrap();
    assert!(matches!(run.status.code(), Some(1 | 2)), "{arguments:?}: {}, {message}", run.status);
    message
}
