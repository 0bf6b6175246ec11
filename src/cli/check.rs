//! The `check` subcommand.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Outcome, Output};
use crate::document::{self, Document, Loaded, Slide, Talk};
use crate::engine::work::Work;
use crate::figure::counted;
use crate::store::Query;
use crate::talk::puzzle::{Review, Solve};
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
    /// Warnings are about bad TeX, what an import dropped, and a puzzle that could not be confirmed.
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
                let puzzles = talk.slides.iter().filter(|slide| slide.puzzle.is_some()).count();
                finding.contents = Some(Contents { slides: talk.slides.len(), boards, puzzles });
                finding.review_puzzles(&talk);
            }
            Err(error) => finding.error = Some(error.to_string()),
        }
        finding
    }

    fn review_puzzles(&mut self, talk: &Talk) {
        let mut faults = Vec::new();
        for (slide, number) in talk.slides.iter().zip(1..).filter(|(it, _)| it.puzzle.is_some()) {
            let review = slide.posed_puzzle().map(|(puzzle, board)| {
                match &*Work::to_the_end(|work| Solve::new(puzzle, board).waited_for(work)) {
                    Ok(solved) => solved.review(puzzle),
                    Err(cause) => Review::False((*cause).to_owned()),
                }
            });
            let about = |words: &str| format!("the puzzle on slide {number}: {words}");
            match review {
                Some(Review::Confirmed(_)) => {}
                Some(Review::Doubtful(words)) => self.warnings.push(about(&words)),
                Some(Review::False(words)) => faults.push(about(&words)),
                None => faults.push(about("it needs a board, on a slide that is not a PDF's")),
            }
        }
        let mut faults = faults.iter().map(|fault| format!("{}: {fault}", self.path));
        self.error = Some(faults.join("\n")).filter(|faults| !faults.is_empty());
    }

    fn text(&self) -> String {
        let mut verdict = if self.error.is_some() { "not sound" } else { "sound" }.to_owned();
        if let Some(Contents { slides, boards, puzzles }) = self.contents {
            verdict +=
                &format!(", {}, {}", counted(slides, "slide"), counted(boards, "live board"));
            verdict.extend((puzzles > 0).then(|| format!(", {}", counted(puzzles, "puzzle"))));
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
