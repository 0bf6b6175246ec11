//! The grid's picture, words and data.

use std::f64::consts::GOLDEN_RATIO;

use itertools::Itertools;

use super::{Grid, golden};
use crate::engine::wythoff::rules::{Position, Rules};
use crate::engine::wythoff::table::Entries;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Cells, Chart, Colour, Figure, Frame, Key, Layer, Legend, Orientation, Stage, Stroke, Switches,
    Table, cell_extent, grouped,
};
use crate::games::wythoff::board::{self, Board, Colouring, Zeros};
use crate::store::Query;

const IDEA: &str = "Two piles hold $m$ and $n$ tokens. A move takes $s \\in S_1$ from the first, \
    $s \\in S_2$ from the second, or $s \\in S_3$ from both. Whoever cannot move loses.\n\
    On the grid a move goes up, left, or diagonally between them. Each cell holds its Grundy \
    value $g(m,n)$: the least number that is missing from the cells it can reach, their mex.\n\
    So every move from a 0 lands on something else, and from anything else some move lands on a \
    0. The zeros are the P-positions: move there, and keep doing so, and you win.\n\
    With $\\mathbb{N}$ for all three sets this is Wythoff's game of 1907, whose zeros follow two \
    lines of slope $\\varphi$ and $1/\\varphi$. The restricted game is from Katayama and Kubo.\n\
    Further moves give the games of the neighbouring papers. In misère play whoever cannot move \
    wins, so such a cell has the value 1. Outcomes say only who wins, and reach much further.";

impl Grid {
    fn is_hidden(&self) -> bool {
        self.setup.colouring == Colouring::Hidden
    }

    /// Returns the rules of the table on show, which lag the editors' until a new table arrives.
    fn shown_rules<'a>(&'a self, board: &'a Board) -> &'a Rules {
        let lagging = board.solved.as_ref().filter(|shown| shown.rules != self.setup.rules);
        lagging.map_or(&self.setup.rules, |shown| &shown.rules)
    }

    fn explain(&self, board: &Board, at: Position, switches: Switches) -> Option<String> {
        let value = board.value(at)?;
        let options = board.option_values(at, 8);
        let winning =
            board.winning_options(at).iter().take(3).map(|to| format!("${to}$")).join(" or ");
        let outlook = match value {
            0 => "A P-position: the player to move loses".to_owned(),
            _ if winning.is_empty() => {
                return Some("No move is left, which wins in misère play.".to_owned());
            }
            _ => format!("The player to move wins by moving to {winning}"),
        };
        if !switches.tells_all() || !board.entries().are_values() {
            return Some(format!("{outlook}."));
        }
        Some(format!(r"$g{at} = \operatorname{{mex}}{options} = {value}$. {outlook}."))
    }
}

impl Activity for Grid {
    fn about(&self) -> About {
        About {
            tab: "Grid",
            title: match self.setup.entries {
                Entries::Values => "The grid of Grundy values",
                Entries::Outcomes => "Who wins each position",
            },
            hint: "Point at a cell to see its moves. Change a set, and the grid follows.",
            idea: IDEA,
            step: if self.cells_per_step() == 1 { "Cell" } else { "Row" },
        }
    }

    fn steps(&self) -> usize {
        self.setup.size.cells() / self.cells_per_step()
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn premise(&self) -> String {
        self.setup.rules.to_string()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let mut stage = board::stage(self.setup.size, 2);
        stage.margins.y1 += board::number_line::EXTRA_HEIGHT;
        Some(stage)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, size) = (frame.figure(), frame.lens(), self.setup.size);
        let board = self.board(frame.step());
        let rules = self.shown_rules(&board);
        let focus = self.focus(&board, self.hovered.filter(|_| frame.is_live()));
        let ground = if focus.is_some() { board.faded(lens) } else { board.clone() };
        ground.draw_with(&mut figure, lens, |figure| {
            if self.setup.golden {
                golden::draw_lines(figure, lens, size);
            }
        });
        board::heading(&mut figure, lens, size, rules);
        if let Some(at) = focus {
            board.draw_options(&mut figure, lens, rules, at);
        }
        let mut keys = board.shading.keys();
        if lens.scale < 1.0 && !self.is_hidden() {
            keys.push(Key::words("(blended)"));
        }
        if self.setup.golden {
            golden::draw_pairs(&mut figure, lens, size);
            keys.extend(golden::keys(lens));
        }
        match focus.filter(|_| {
            !self.is_hidden() && board.entries().are_values() && frame.shows(Layer::Marks)
        }) {
            Some(at) => board.draw_number_line(&mut figure, lens, at),
            None => Legend::prominent(keys).draw_under(&mut figure, lens, size, 0),
        }
        if let Some(selection) = self.selection.filter(|_| frame.is_live()) {
            figure.clipped(lens.pane.inset(2.0), |figure| {
                let rect = selection.rect(lens);
                figure.rect(rect, (Colour::PAPER.faded(0.25), Stroke::new(5.0, Colour::PAPER)));
                figure.rect(rect, Stroke::new(2.5, Colour::TEXT));
            });
        }
        figure
    }

    fn marks(&self) -> Option<&'static str> {
        self.setup.entries.are_values().then_some("Number line for the mex")
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let board = self.board(step);
        if self.is_hidden() {
            return Some(Readout::new("Grundy values", "?", "hidden"));
        }
        if let Some(at) = self.focus(&board, self.hovered) {
            let value = board.value(at)?;
            let fate = if value == 0 { "loses" } else { "wins" };
            let detail = format!("the player to move {fate}");
            return Some(match board.entries() {
                Entries::Values => Readout::new(format!("$g{at}$"), value, detail),
                Entries::Outcomes => {
                    Readout::new(format!("${at}$"), if value == 0 { "P" } else { "N" }, detail)
                }
            });
        }
        let Some(solved) = &board.solved else {
            return Some(Readout::new("P-positions", "…", ""));
        };
        let (size, summary) = (solved.table.size(), solved.summary);
        let detail = match board.entries() {
            Entries::Values => format!("the largest value is {}", grouped(summary.max.into())),
            Entries::Outcomes => format!("of {} cells", grouped(size.cells())),
        };
        Some(Readout::new(format!("P-positions in {size}"), grouped(summary.zeros), detail))
    }

    fn verdict(&self, step: usize, switches: Switches) -> Option<Verdict> {
        let board = self.board(step);
        let text = match (self.selection, self.focus(&board, self.hovered)) {
            (Some(selection), _) => {
                format!("{} cells are selected, ready to copy.", selection.size())
            }
            _ if self.is_hidden() => "Which cells lose for the player to move?".to_owned(),
            (_, Some(at)) => self.explain(&board, at, switches)?,
            _ if !board.entries().are_values() => {
                "A cell is a P-position unless some move leads to one.".to_owned()
            }
            _ => "Each value is the least that no move reaches.".to_owned(),
        };
        Some(Verdict::neutral(text))
    }

    fn cells(&self, step: usize) -> Option<Cells> {
        (!self.is_hidden()).then(|| self.board(step).cells(cell_extent(self.setup.size)))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(solved) = self.grid().finished() else { return Vec::new() };
        let list = solved.zeros.as_ref().map(Zeros::list);
        let name = if list.is_some() { "Outcomes, 0 at P-positions" } else { "Grundy values" };
        let grid = board::tabulate(name, solved.table.size(), move |m, n| {
            solved.table.get(m, n).map(usize::from).into()
        });
        list.into_iter().chain([grid]).collect()
    }

    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        let solved = self.grid().shown().filter(|_| !self.is_hidden());
        let chart = solved.and_then(|solved| solved.zeros.as_ref().map(Zeros::chart));
        let golden = |chart: Chart| match self.setup.golden {
            true => chart.guide(r"$\varphi$", Orientation::Horizontal, GOLDEN_RATIO, Colour::MUTED),
            false => chart,
        };
        chart.map(golden).into_iter().collect()
    }
}
