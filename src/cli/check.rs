//! The `check` subcommand.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Outcome, Output};
use crate::document::{self, Document, Loaded, Slide};
use crate::figure::counted;
use crate::typeset;

#[derive(clap::Args)]
pub struct Command {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Finding {
    path: String,
    error: Option<String>,
    /// Warnings are about bad TeX and what an import dropped. Neither stops a file from opening.
    warnings: Vec<String>,
    #[serde(flatten)]
    contents: Option<Contents>,
}

/// Only a talk or a PDF has these.
#[derive(Serialize)]
struct Contents {
    slides: usize,
    boards: usize,
    puzzles: usize,
}

impl Finding {
    fn of(file: &Path) -> Self {
        let path = file.display().to_string();
        let mut finding = Self { path, error: None, warnings: Vec::new(), contents: None };
        match document::verify(file) {
            Ok(Loaded { document: Document::Scenario(scenario), notes, .. }) => {
                let words = [scenario.title, scenario.caption];
                let problems = words.iter().flat_map(|text| typeset::problems(text));
                finding.warnings = notes.into_iter().chain(problems).collect();
            }
            Ok(Loaded { document: Document::Talk(talk), notes, .. }) => {
                finding.warnings = [notes, talk.problems()].concat();
                let boards = talk.slides.iter().flat_map(Slide::boards).count();
                finding.contents = Some(Contents { slides: talk.slides.len(), boards, puzzles: 0 });
            }
            Err(error) => finding.error = Some(error.to_string()),
        }
        finding
    }

    fn text(&self) -> String {
        let mut verdict = if self.error.is_some() { "not sound" } else { "sound" }.to_owned();
        if let Some(Contents { slides, boards, .. }) = self.contents {
            verdict +=
                &format!(", {}, {}", counted(slides, "slide"), counted(boards, "live board"));
        }
        let warnings = self.warnings.iter().map(|warning| format!("\n  warning: {warning}"));
        format!("{}: {verdict}{}", self.path, warnings.format(""))
    }
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let files: Vec<Finding> = self.files.iter().map(|path| Finding::of(path)).collect();
        let errors = files.iter().filter_map(|finding| finding.error.as_ref()).join("\n");
        let text = files.iter().map(Finding::text).join("\n");
        output.print(json!({ "sound": errors.is_empty(), "files": files }), text)?;
        if errors.is_empty() { Ok(()) } else { Err(errors.into()) }
    }
}
