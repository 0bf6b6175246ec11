//! The `check` subcommand.

use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;

use super::output::{Outcome, Output};
use crate::document::{self, Document, Loaded};
use crate::typeset;

#[derive(clap::Args)]
pub struct Command {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    sound: bool,
    files: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    path: String,
    error: Option<String>,
    /// Warnings are about bad TeX and what an import dropped. Neither stops a file from opening.
    warnings: Vec<String>,
}

impl Finding {
    fn of(path: &Path) -> Self {
        let (error, warnings) = match document::verify(path) {
            Ok(loaded) => (None, warnings(loaded)),
            Err(error) => (Some(error.to_string()), Vec::new()),
        };
        Self { path: path.display().to_string(), error, warnings }
    }
}

fn warnings(Loaded { document, mut notes, .. }: Loaded) -> Vec<String> {
    match document {
        Document::Scenario(scenario) => notes.extend(
            [scenario.title, scenario.caption].iter().flat_map(|text| typeset::problems(text)),
        ),
        Document::Talk(talk) => {
            for (slide, number) in talk.slides.iter().zip(1..) {
                let problems = [&slide.title, &slide.caption, &slide.answer, &slide.notes]
                    .into_iter()
                    .flat_map(|text| typeset::problems(text));
                notes.extend(problems.map(|problem| format!("slide {number}: {problem}")));
            }
        }
    }
    notes
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.files.iter().flat_map(|Finding { path, error, warnings }| {
            let verdict =
                format!("{path}: {}", if error.is_some() { "not sound" } else { "sound" });
            std::iter::once(verdict)
                .chain(warnings.iter().map(|warning| format!("  warning: {warning}")))
        });
        write!(f, "{}", lines.format("\n"))
    }
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let files: Vec<Finding> = self.files.iter().map(|path| Finding::of(path)).collect();
        let errors = files.iter().filter_map(|finding| finding.error.as_ref()).join("\n");
        output.report(&Report { sound: errors.is_empty(), files })?;
        if errors.is_empty() { Ok(()) } else { Err(errors.into()) }
    }
}
