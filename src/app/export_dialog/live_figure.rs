//! Saves a board's scenario beside its figure, and gives the line that links them in a deck.

use std::path::{Path, PathBuf};

use egui::Ui;

use crate::document::{self, Document};
use crate::files::{self, FileError};
use crate::games::Scenario;
use crate::publish::{ExportRequest, Format, Subject};
use crate::typeset::literal;
use crate::ui::{form, text};

/// A figure is exported larger than a Beamer frame.
const FITTED: &str = r"width=\linewidth,height=.7\textheight,keepaspectratio";

/// A figure and the scenario that it links to are in one folder.
pub struct LiveFigure {
    figure: String,
    scenario: String,
}

pub fn is_possible(request: &ExportRequest) -> bool {
    request.subject == Subject::Board
        && matches!(request.format, Format::Pdf | Format::Png | Format::Svg)
}

/// Returns where the scenario for this figure goes.
pub fn scenario_path(figure: &Path) -> PathBuf {
    figure.with_extension(document::EXTENSION)
}

/// Says whether saving `scenario` beside `figure` would write over something else.
pub fn would_replace(figure: &Path, scenario: &Scenario) -> bool {
    let (path, text) = (scenario_path(figure), Document::Scenario(scenario.clone()).text());
    path.exists() && !files::read_text(&path).is_ok_and(|there| there == text)
}

pub fn save(figure: &Path, scenario: Scenario) -> Result<(), FileError> {
    Document::Scenario(scenario).save(&scenario_path(figure)).map(drop)
}

impl LiveFigure {
    pub fn at(figure: &Path) -> Self {
        Self { figure: files::name(figure), scenario: files::name(&scenario_path(figure)) }
    }

    fn show_lines(&self, ui: &mut Ui) {
        let Self { figure, scenario } = self;
        let address = scenario.replace('%', "%25").replace('#', "%23");
        let latex = format!(
            r"\href{{run:{}}}{{\includegraphics[{FITTED}]{{{figure}}}}}",
            address.replace('%', r"\%")
        );
        let typst = format!("#link({address:?})[#image({figure:?})]");
        // LaTeX cannot include an SVG.
        let latex = (files::extension(Path::new(figure)) != "svg").then_some(("LaTeX", latex));
        for (name, line) in latex.into_iter().chain([("Typst", typst)]) {
            text::wrapped(ui, text::styled(literal(&line)).size(14.0));
            if form::button(ui, &format!("Copy for {name}")).clicked() {
                ui.ctx().copy_text(line);
            }
        }
    }

    /// Tells what was saved. Returns whether Close was pressed.
    pub fn show_saved(&self, ui: &mut Ui) -> bool {
        let Self { figure, scenario } = self;
        text::body(
            ui,
            literal(&format!(
                "{figure} and {scenario} are saved. Keep both in your deck's folder, and put this line on a slide. Any viewer shows the figure, and Monovariant plays it."
            )),
        );
        self.show_lines(ui);
        ui.separator();
        form::default_button(ui, "Close").clicked()
    }
}
