//! The `check` subcommand.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Outcome, Output};
use crate::document::{self, Document, Loaded};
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
}

impl Finding {
    fn of(path: &Path) -> Self {
        let (error, warnings) = match document::verify(path) {
            Ok(loaded) => (None, warnings(loaded)),
            Err(error) => (Some(error.to_string()), Vec::new()),
        };
        Self { path: path.display().to_string(), error, warnings }
    }

    fn text(&self) -> String {
        let verdict = if self.error.is_some() { "not sound" } else { "sound" };
        let warnings = self.warnings.iter().map(|warning| format!("\n  warning: {warning}"));
        format!("{}: {verdict}{}", self.path, warnings.format(""))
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

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let files: Vec<Finding> = self.files.iter().map(|path| Finding::of(path)).collect();
        let errors = files.iter().filter_map(|finding| finding.error.as_ref()).join("\n");
        let text = files.iter().map(Finding::text).join("\n");
        output.print(json!({ "sound": errors.is_empty(), "files": files }), text)?;
        if errors.is_empty() { Ok(()) } else { Err(errors.into()) }
    }
}
