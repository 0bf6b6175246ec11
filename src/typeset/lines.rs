//! Breaks words and formulas into lines.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use rustybuzz::Direction;
use unicode_bidi::ParagraphBidiInfo;

use super::formula::{Formula, Piece};
use super::markup::{self, Span};
use super::{Align, Block, Emphases, Face, Setting, TextRun, Weight, system_fonts, words};

/// These centre digits and capitals in their line.
const ASCENT: f64 = 1.044;
const DESCENT: f64 = 0.316;
const AROUND_DISPLAY: f64 = 0.45;
/// This letter holds a formula's place in a paragraph. It breaks lines as a letter does, so "$n$th"
/// stays whole.
const FORMULA: char = '\u{e000}';
/// This has no width, and lets a line end between two pieces of a formula.
const BREAK: char = '\u{200b}';
const MAX_LETTERS_NAMED: usize = 20;

#[derive(Default)]
struct Paragraph {
    text: String,
    emphases: Emphases,
    formulas: BTreeMap<usize, Piece>,
    displayed: bool,
}

struct Line {
    runs: Vec<TextRun>,
    width: f64,
    ascent: f64,
    descent: f64,
    displayed: bool,
}

pub fn set(
    text: &str,
    emphases: &Emphases,
    weight: Weight,
    align: Align,
    wrap: Option<f64>,
) -> Block {
    let room = wrap.map_or(f64::INFINITY, |room| room.max(1.0));
    let (paragraphs, problems) = paragraphs(text, emphases, weight, room);
    let lines: Vec<Line> =
        paragraphs.iter().flat_map(|paragraph| paragraph.lines(weight, room)).collect();
    let widest = lines.iter().map(|line| line.width).fold(0.0, f64::max);
    let centred_in_room = wrap.is_some() && lines.iter().any(|line| line.displayed);
    let width = if centred_in_room { room } else { widest };

    let mut block = Block { width, problems, ..Block::default() };
    for line in lines {
        let (align, gap) =
            if line.displayed { (Align::Centre, AROUND_DISPLAY) } else { (align, 0.0) };
        let indent = (width - line.width) * align.share();
        let baseline = block.height + gap + line.ascent;
        let place = |run: TextRun| TextRun { x: run.x + indent, baseline, ..run };
        block.runs.extend(line.runs.into_iter().map(place));
        block.height = baseline + line.descent + gap;
    }
    // This comes first, since few places have room for every problem.
    block.problems.splice(..0, lacking_letters(&block.runs));
    block
}

/// Sets words with no markup on one line, spaces and all.
pub fn one_line(words: &str, weight: Weight) -> Vec<TextRun> {
    let paragraph = Paragraph { text: words.to_owned(), ..Paragraph::default() };
    paragraph.line(0..words.len(), &ParagraphBidiInfo::new(words, None), weight).runs
}

fn lacking_letters(runs: &[TextRun]) -> Option<String> {
    let missing = runs.iter().flat_map(|run| run.missing.chars()).unique();
    let lacking: Vec<char> = missing.filter(|&letter| system_fonts::lacks(letter)).collect();
    // The message may be shown where the letters are boxes too, so it gives their numbers.
    let name = |&letter: &char| format!("{letter} (U+{:04X})", u32::from(letter));
    let mut names = lacking.iter().take(MAX_LETTERS_NAMED).map(name).join(", ");
    if lacking.len() > MAX_LETTERS_NAMED {
        names += &format!(" or {} more", lacking.len() - MAX_LETTERS_NAMED);
    }
    (!lacking.is_empty()).then(|| format!("No font on this computer has {names}."))
}

/// Returns the room that is left for a formula by the brackets and stops that cling to it.
fn room_between(before: &str, after: Option<&Span>, weight: Weight, room: f64) -> f64 {
    let clings = |&letter: &char| !letter.is_whitespace() && letter != FORMULA;
    let after = after.map_or("", Span::source).chars().take(3).take_while(clings);
    let clinging: String = before.chars().rev().take(3).take_while(clings).chain(after).collect();
    let runs = words::runs(&clinging, Face::Text(weight), Direction::LeftToRight);
    (room - runs.iter().map(|run| run.width + 0.05).sum::<f64>()).max(room / 2.0)
}

fn paragraphs(
    text: &str,
    emphases: &Emphases,
    weight: Weight,
    room: f64,
) -> (Vec<Paragraph>, Vec<String>) {
    let (spans, mut problems) = markup::split(text);
    let (mut done, mut open) = (Vec::<Paragraph>::new(), Paragraph::default());
    // A displayed formula brings its own line breaks, so those typed around it add none.
    let mut after_display = false;
    let mut end = 0;
    for (index, span) in spans.iter().enumerate() {
        let start = end;
        end += span.written().len();
        let words = match *span {
            Span::Formula { source, written, setting } => {
                let room = match setting {
                    Setting::Inline => room_between(&open.text, spans.get(index + 1), weight, room),
                    Setting::Display => room,
                };
                match Formula::new(source, setting, room) {
                    Ok(Formula { pieces, warnings }) => {
                        problems.extend(warnings);
                        after_display = setting == Setting::Display;
                        if after_display && !open.text.trim().is_empty() {
                            done.push(std::mem::take(&mut open));
                        }
                        open.emphases.set(open.text.len(), emphases.at(start));
                        open.add(pieces);
                        if after_display {
                            done.push(Paragraph { displayed: true, ..std::mem::take(&mut open) });
                        }
                        continue;
                    }
                    Err(cause) => {
                        problems.push(format!("{written} is shown as typed: {cause}"));
                        written
                    }
                }
            }
            _ => span.source(),
        };
        for (at, letter) in words.char_indices() {
            open.emphases.set(open.text.len(), emphases.at(start + at));
            match letter {
                ' ' | '\t' | '\r' if after_display => continue,
                '\n' if after_display => {}
                '\n' | '\u{2028}' | '\u{2029}' => done.push(std::mem::take(&mut open)),
                '\t' => open.text.push(' '),
                _ if letter.is_control() || letter == FORMULA => {}
                _ => open.text.push(letter),
            }
            after_display = false;
        }
    }
    if !open.text.is_empty() || done.is_empty() {
        done.push(open);
    }
    (done, problems)
}

impl Paragraph {
    fn add(&mut self, pieces: Vec<Piece>) {
        for (index, piece) in pieces.into_iter().enumerate() {
            self.text.extend((index > 0).then_some(BREAK));
            self.formulas.insert(self.text.len(), piece);
            self.text.push(FORMULA);
        }
    }

    fn lines(&self, weight: Weight, room: f64) -> Vec<Line> {
        let bidi = ParagraphBidiInfo::new(&self.text, None);
        let ranges = self.breaks(weight, room).into_iter();
        ranges.map(|range| self.line(self.trimmed(range), &bidi, weight)).collect()
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        range.start..range.start + self.text[range].trim_end_matches(' ').len()
    }

    fn breaks(&self, weight: Weight, room: f64) -> Vec<Range<usize>> {
        let measure = |range| -> f64 {
            self.runs(range, weight, Direction::LeftToRight).iter().map(|run| run.width).sum()
        };
        let mut ranges = Vec::new();
        let (mut line_start, mut used, mut word_start) = (0, 0.0, 0);
        let chances = unicode_linebreak::linebreaks(&self.text).take_while(|_| room.is_finite());
        for (word_end, _) in chances {
            // "P-position" and "$k$-nacci" stay whole.
            let stem = self.text[word_start..word_end].strip_suffix('-');
            if stem.is_some_and(|stem| stem.chars().count() == 1) && word_end < self.text.len() {
                continue;
            }
            let word = std::mem::replace(&mut word_start, word_end)..word_end;
            // A word wider than the line, such as a long number, breaks anywhere.
            let pieces = if measure(self.trimmed(word.clone())) > room {
                let letters = self.text[word.clone()].char_indices();
                letters.map(|(at, c)| word.start + at..word.start + at + c.len_utf8()).collect()
            } else {
                vec![word]
            };
            for piece in pieces {
                if used > 0.0 && used + measure(self.trimmed(piece.clone())) > room + 1e-6 {
                    ranges.push(line_start..piece.start);
                    (line_start, used) = (piece.start, 0.0);
                }
                used += measure(piece);
            }
        }
        ranges.push(line_start..self.text.len());
        ranges
    }

    fn line(&self, range: Range<usize>, bidi: &ParagraphBidiInfo, weight: Weight) -> Line {
        let formulas = self.formulas.range(range.clone()).map(|(_, formula)| formula);
        let ascent = formulas.clone().map(|formula| formula.ascent + 0.1).fold(ASCENT, f64::max);
        let descent = formulas.map(|formula| formula.descent).fold(DESCENT, f64::max);
        let mut runs = Vec::new();
        if bidi.is_pure_ltr || range.is_empty() {
            runs = self.runs(range, weight, Direction::LeftToRight);
        } else {
            let (levels, stretches) = bidi.visual_runs(range);
            for stretch in stretches {
                if levels[stretch.start].is_rtl() {
                    let backwards = self.runs(stretch, weight, Direction::RightToLeft);
                    runs.extend(backwards.into_iter().rev());
                } else {
                    runs.extend(self.runs(stretch, weight, Direction::LeftToRight));
                }
            }
        }
        let mut width = 0.0;
        for run in &mut runs {
            run.x = width;
            width += run.width;
        }
        Line { runs, width, ascent, descent, displayed: self.displayed }
    }

    fn runs(&self, range: Range<usize>, weight: Weight, direction: Direction) -> Vec<TextRun> {
        let mut runs = Vec::new();
        for (range, emphasis) in self.emphases.stretches(range) {
            let (first, face, mut start) = (runs.len(), emphasis.face(weight), range.start);
            for (&at, formula) in self.formulas.range(range.clone()) {
                runs.extend(words::runs(&self.text[start..at], face, direction));
                runs.push(formula.run.clone());
                start = at + FORMULA.len_utf8();
            }
            runs.extend(words::runs(&self.text[start..range.end], face, direction));
            runs[first..].iter_mut().for_each(|run| emphasis.colour(run));
        }
        runs
    }
}
