//! What a puzzle says and offers at one moment.

use super::trial::{Action, Phase, Success, Trial};
use crate::explorer::puzzle::{Goal, Judgement, Prompt};
use crate::explorer::{Tone, Verdict};
use crate::figure::counted;
use crate::games::Explorer;
use crate::typeset::{Paragraph, Prose};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Disabled,
}

pub struct Button {
    pub action: Action,
    pub label: String,
    pub look: Look,
}

impl Button {
    fn new(action: Action, label: impl Into<String>, look: Look) -> Self {
        Self { action, label: label.into(), look }
    }

    fn plain_if(is_enabled: bool, action: Action, label: impl Into<String>) -> Self {
        Self::new(action, label, if is_enabled { Look::Plain } else { Look::Disabled })
    }
}

pub enum Head {
    Goal(String),
    /// A banner has a heading and a line beneath it.
    Banner(Tone, &'static str, String),
}

pub struct Face {
    pub head: Head,
    pub words: Vec<Paragraph>,
    pub hint: Option<Paragraph>,
    /// This goes under the board.
    pub news: Verdict,
    /// The field for a formula goes above the buttons.
    pub formula: Option<String>,
    pub rows: Vec<Vec<Button>>,
}

fn plain(text: String) -> Vec<Paragraph> {
    vec![Paragraph { text, ..Paragraph::default() }]
}

impl Trial {
    pub(super) fn face(&self, board: &Explorer) -> Face {
        let proof = || board.puzzling().map(|board| board.proof(self.aim)).unwrap_or_default();
        match (self.success(board), self.phase) {
            (Some(Success::Scored(score)), _) => self.solved(board, score),
            (Some(Success::Proved), _) => {
                let head =
                    Head::Banner(Tone::Good, "You’re right!", "It can’t be done.".to_owned());
                self.afterwards(head, Verdict::finding(proof()))
            }
            (None, Phase::Shown) if self.puzzle.impossible => {
                let head =
                    Head::Banner(Tone::Finding, "The answer", "It can’t be done.".to_owned());
                self.afterwards(head, Verdict::finding(proof()))
            }
            (None, Phase::Shown) => {
                let head = Head::Banner(Tone::Finding, "The answer", "It can be done.".to_owned());
                self.afterwards(head, Verdict::neutral(""))
            }
            (None, _) => self.trying(board),
        }
    }

    /// Returns the slide's caption, or else the board's own rule.
    pub fn rule(&self) -> Vec<Paragraph> {
        match self.start.puzzling().filter(|_| self.words.rule.is_empty()) {
            Some(board) => plain(board.wording(self.aim).rule),
            None => self.words.rule.paragraphs.clone(),
        }
    }

    pub fn explanation(&self) -> &Prose {
        &self.words.explanation
    }

    fn trying(&self, board: &Explorer) -> Face {
        let reply = self.reply.as_ref().filter(|(_, setup)| *setup == board.setup());
        let news = match (reply, board.judge(self.aim)) {
            _ if self.phase == Phase::Solving => Verdict::neutral("Working out the answer…"),
            (Some(&(reply, _)), _) => Verdict::finding(reply),
            (_, Some(Judgement::Missed(words))) => Verdict::finding(words),
            (_, Some(Judgement::Going(words))) => Verdict::neutral(words),
            _ => Verdict::neutral(""),
        };
        let hints = &self.words.hints.paragraphs;
        let hint = match self.hint {
            Some(shown) if hints.len() > 1 => format!("Hint {}/{}", shown + 1, hints.len()),
            _ => "Hint".to_owned(),
        };
        let mut rows = vec![
            vec![
                Button::plain_if(self.can_undo(board), Action::Undo, "Undo"),
                Button::plain_if(!self.is_untouched(board), Action::Restart, "Restart"),
                Button::plain_if(!hints.is_empty(), Action::Hint, hint),
            ],
            vec![Button::new(Action::Claim, "It can’t be done", Look::Plain)],
        ];
        let mut formula = None;
        match board.puzzling().and_then(|it| it.prompt(self.aim, board.step())) {
            Some(Prompt::Button(label)) => {
                rows.insert(0, vec![Button::new(Action::Prompt, label, Look::Primary)])
            }
            Some(Prompt::Formula(text)) => formula = Some(text),
            None => {}
        }
        let goal = self.start.puzzling().map(|it| it.wording(self.aim).goal).unwrap_or_default();
        let hint = self.hint.map(|shown| hints[shown].clone());
        Face { head: Head::Goal(goal), words: self.rule(), hint, news, formula, rows }
    }

    fn solved(&self, board: &Explorer, score: usize) -> Face {
        let amount = counted(score, board.puzzling().map_or("", |it| it.unit(self.aim.goal)));
        let result = match self.puzzle.par() {
            None if self.aim.goal == Goal::Invent => "It held in every move tried.".to_owned(),
            None => format!("{amount}."),
            Some(0) if score == 0 => "No slips. That is par.".to_owned(),
            Some(par) if par == score => format!("{amount}. That is par."),
            Some(par) if self.puzzle.meets_par(score) => {
                format!("{amount}. That beats par, {par}!")
            }
            Some(par) => format!("{amount}. Par is {par}."),
        };
        let is_contest = self.puzzle.par() == Some(0);
        let head =
            Head::Banner(Tone::Good, if is_contest { "You win!" } else { "Solved!" }, result);
        let mut face = self.afterwards(head, Verdict::neutral(""));
        // The explanation would spoil a try for par.
        if !self.puzzle.meets_par(score) && self.phase == Phase::Trying {
            face.words = plain(match is_contest {
                true => "A slip is a move that gives a perfect opponent the win. Can you win with none?",
                false => "Par is the score to aim for. Can you reach it?",
            }.to_owned());
            let can_explain = !self.words.explanation.is_empty();
            face.rows[0].push(Button::plain_if(can_explain, Action::Explain, "Explain"));
        }
        face
    }

    fn afterwards(&self, head: Head, news: Verdict) -> Face {
        let again = Button::new(Action::Restart, "Try again", Look::Plain);
        let rows = vec![vec![again], vec![Button::new(Action::Next, self.way_on, Look::Primary)]];
        let words = self.words.explanation.paragraphs.clone();
        Face { head, words, hint: None, news, formula: None, rows }
    }
}
