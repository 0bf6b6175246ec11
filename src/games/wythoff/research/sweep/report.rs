//! A sweep's findings as CSV lines and its tally as a sentence, for the window and the command line.

use std::io::{self, Write};

use indicatif::HumanCount;
use itertools::Itertools;

use super::fields::{Field, cell};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::{Plan, Tally};
use crate::export::ascii_signs;

pub fn summary(plan: &Plan, tally: &Tally) -> String {
    let count = |known, open| match open {
        0 => HumanCount(known).to_string(),
        _ => format!("{}, and {} not known", HumanCount(known), HumanCount(open)),
    };
    let triples = HumanCount(tally.triples);
    let purely_periodic = count(tally.purely_periodic, tally.not_known.purely_periodic);
    let corollary_misleads = count(tally.corollary_misleads, tally.not_known.corollary_misleads);
    let grid_differs = count(tally.grid_differs, tally.not_known.grid_differs);
    let mut sentence = match plan.family.parametric {
        Some(_) => format!("Members: {triples}. Purely periodic: {purely_periodic}."),
        None => format!(
            "Triples: {triples}. Purely periodic: {purely_periodic}. Corollary 2.2 misleads: {corollary_misleads}. Equivalent to an earlier triple, with another grid: {grid_differs}."
        ),
    };
    if plan.outcomes {
        let pure = count(tally.outcomes_purely_periodic, tally.not_known.outcomes_purely_periodic);
        sentence += &format!(" Outcomes purely periodic: {pure}.");
    }
    if tally.unfinished > 0 {
        sentence += &format!(" Out of budget: {}.", HumanCount(tally.unfinished));
    }
    sentence
}

pub fn write_heading(out: &mut impl Write, fields: &[Field]) -> io::Result<()> {
    writeln!(out, "{}", fields.iter().join(","))?;
    out.flush()
}

/// Writes whole lines at once, so that a sweep that is killed leaves a file that still reads.
pub fn write_lines(out: &mut impl Write, fields: &[Field], findings: &[Finding]) -> io::Result<()> {
    let mut lines = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    for finding in findings {
        lines.write_record(fields.iter().map(|field| cell(&field.of(finding))))?;
    }
    lines.flush()?;
    out.write_all(ascii_signs(&String::from_utf8_lossy(lines.get_ref())).as_bytes())?;
    out.flush()
}
