//! Makes paragraphs of Markdown's events and the LaTeX commands among them.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::latex::{self, Command, Environment, Stress};
use super::{Marker, Panel, Paragraph, Scope};
use crate::typeset::Emphasis;

/// This is a list or an environment that has begun and not yet ended.
struct Open {
    environment: Environment,
    /// A box's number tells it from its neighbours, and a list's is that of its next item.
    number: usize,
    has_items: bool,
    is_one_by_one: bool,
    is_latex: bool,
}

impl Open {
    fn is_list(&self) -> bool {
        matches!(self.environment, Environment::Bullets | Environment::Numbers)
    }
}

#[derive(Default)]
struct Builder {
    done: Vec<Paragraph>,
    paragraph: Paragraph,
    open: Vec<Open>,
    emphasis: Emphasis,
    /// The emphasis returns to each of these as a group closes.
    outer: Vec<Emphasis>,
    boxes: usize,
    is_pause_due: bool,
    /// The words of a proof go on from its heading, even if they are typed on the next line.
    awaits_words: bool,
    is_one_line: bool,
}

pub fn build(
    markdown: &str,
    commands: &[Command],
    scope: Scope,
    problems: &mut Vec<String>,
) -> Vec<Paragraph> {
    let mut builder = Builder { is_one_line: scope == Scope::Line, ..Builder::default() };
    let mut shown_as_typed_until = 0;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if range.start >= shown_as_typed_until
            && let Err(what) = builder.event(event, commands)
        {
            problems.push(format!("Slides have no {what}, so this is shown as typed."));
            shown_as_typed_until = range.end;
            builder.text(&markdown[range.clone()], commands);
            if markdown[range].ends_with('\n') {
                builder.end_paragraph();
            }
        }
    }
    builder.is_one_line = false;
    builder.end_paragraph();
    builder.done
}

impl Builder {
    /// The error names a kind of Markdown that slides do not have.
    fn event(&mut self, event: Event, commands: &[Command]) -> Result<(), &'static str> {
        match event {
            Event::Text(text) => self.text(&text, commands),
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            Event::Start(Tag::Strong) => self.open_stress(Stress::Bold),
            Event::Start(Tag::Emphasis) => self.open_stress(Stress::Contrast),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => self.close_group(),
            Event::Start(Tag::Paragraph) => {}
            Event::End(TagEnd::Paragraph | TagEnd::Item) => self.end_paragraph(),
            Event::Start(Tag::Heading { .. }) => {
                self.open_stress(Stress::Bold);
                self.paragraph.is_heading = true;
            }
            Event::End(TagEnd::Heading(_)) => {
                self.close_group();
                self.end_paragraph();
            }
            Event::Start(Tag::List(None)) => drop(self.begin(Environment::Bullets)),
            Event::Start(Tag::List(Some(first))) => {
                self.begin(Environment::Numbers).number = first as usize
            }
            Event::Start(Tag::BlockQuote(_)) => drop(self.begin(Environment::Boxed(String::new()))),
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => {
                self.end(|open| !open.is_latex);
            }
            Event::Start(Tag::Item) => self.item(None),
            Event::Start(Tag::Link { .. }) => return Err("links"),
            Event::Start(Tag::Image { .. }) => return Err("pictures within their words"),
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => return Err("code"),
            _ => return Err("such Markdown"),
        }
        Ok(())
    }

    fn text(&mut self, text: &str, commands: &[Command]) {
        for letter in text.chars() {
            match latex::index_of(letter).and_then(|index| commands.get(index)) {
                Some(command) => self.command(command),
                None if letter == ' ' || letter == '\t' => self.space(),
                None => self.add(letter.encode_utf8(&mut [0; 4])),
            }
        }
    }

    fn command(&mut self, command: &Command) {
        match command {
            Command::Text(text) => self.add(text),
            Command::OpenGroup => self.outer.push(self.emphasis),
            Command::CloseGroup => self.close_group(),
            Command::Stress(stress) => self.stress(*stress),
            Command::LineBreak if self.paragraph.text.is_empty() => {}
            Command::LineBreak => self.paragraph.text.push('\n'),
            Command::NewParagraph => self.end_paragraph(),
            Command::Pause => self.is_pause_due = true,
            Command::Begin { environment, has_name } => {
                self.begin(environment.clone()).is_latex = true;
                self.begin_heading(*has_name);
            }
            Command::EndName => self.end_heading(true),
            Command::OneByOne => self.open.iter_mut().last().into_iter().for_each(|list| {
                list.is_one_by_one = true;
            }),
            Command::End => self.end(|open| open.is_latex),
            Command::Item(label) => self.item(label.clone()),
        }
    }

    fn add(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let Paragraph { text: words, emphases, pauses, .. } = &mut self.paragraph;
        pauses.extend(std::mem::take(&mut self.is_pause_due).then_some(words.len()));
        emphases.set(words.len(), self.emphasis);
        *words += text;
        self.awaits_words = false;
    }

    /// A space that stands only between commands, or at the start of a line, is no space.
    fn space(&mut self) {
        let Paragraph { text, emphases, .. } = &mut self.paragraph;
        if !text.is_empty() && !text.ends_with([' ', '\n']) {
            emphases.set(text.len(), self.emphasis);
            text.push(' ');
        }
    }

    fn stress(&mut self, stress: Stress) {
        match stress {
            Stress::Bold => self.emphasis.bold = true,
            Stress::Italic => self.emphasis.italic = true,
            Stress::Contrast => self.emphasis.italic ^= true,
            Stress::Accent => self.emphasis.accent = true,
        }
    }

    fn open_stress(&mut self, stress: Stress) {
        self.outer.push(self.emphasis);
        self.stress(stress);
    }

    fn close_group(&mut self) {
        self.emphasis = self.outer.pop().unwrap_or_default();
    }

    /// A line is a paragraph, except within an item or a block, where people wrap their lines.
    fn end_line(&mut self) {
        let wraps = self.open.last().is_some_and(|open| open.environment != Environment::Centre);
        if wraps { self.space() } else { self.end_paragraph() }
    }

    fn end_paragraph(&mut self) {
        if self.paragraph.text.is_empty() || self.awaits_words {
            return;
        }
        if self.is_one_line {
            return self.paragraph.text.push('\n');
        }
        let mut paragraph = std::mem::take(&mut self.paragraph);
        paragraph.text.truncate(paragraph.text.trim_end_matches([' ', '\n']).len());
        paragraph.depth = self.open.iter().filter(|open| open.is_list()).count();
        paragraph.is_centred = self.open.iter().any(|it| it.environment == Environment::Centre);
        let boxed = self.open.iter().find(|it| matches!(it.environment, Environment::Boxed(_)));
        paragraph.panel = boxed.map(|open| Panel(open.number));
        self.done.push(paragraph);
    }

    fn begin(&mut self, environment: Environment) -> &mut Open {
        self.awaits_words = false;
        self.end_paragraph();
        self.boxes += 1;
        let number = if environment == Environment::Numbers { 1 } else { self.boxes };
        let (has_items, is_one_by_one, is_latex) = Default::default();
        self.open.push_mut(Open { environment, number, has_items, is_one_by_one, is_latex })
    }

    /// Markdown's lists and LaTeX's environments may overlap, so each ends the last of its own kind.
    fn end(&mut self, is_of_its_kind: fn(&Open) -> bool) {
        self.awaits_words = false;
        self.end_paragraph();
        let ended = self.open.iter().rposition(is_of_its_kind).map(|at| self.open.remove(at));
        if ended.is_some_and(|open| open.environment == Environment::Proof)
            && let Some(last) = self.done.last_mut()
        {
            last.ends_proof = true;
        }
    }

    fn begin_heading(&mut self, has_name: bool) {
        match self.open.last().map(|open| open.environment.clone()) {
            Some(Environment::Boxed(kind)) => {
                self.open_stress(Stress::Bold);
                self.stress(Stress::Accent);
                self.paragraph.is_heading = true;
                self.add(&kind);
                if has_name && !kind.is_empty() {
                    self.emphasis.bold = false;
                    self.add(" (");
                }
            }
            Some(Environment::Proof) => {
                self.open_stress(Stress::Italic);
                self.add(if has_name { "" } else { "Proof" });
            }
            _ => return,
        }
        if !has_name {
            self.end_heading(false);
        }
    }

    fn end_heading(&mut self, has_name: bool) {
        if let Some(Environment::Boxed(kind)) = self.open.last().map(|open| &open.environment) {
            self.add(if has_name && !kind.is_empty() { ")" } else { "" });
            self.end_paragraph();
            self.paragraph.is_heading = false;
        } else {
            self.add(". ");
            self.awaits_words = true;
        }
        self.close_group();
    }

    fn item(&mut self, label: Option<String>) {
        self.end_paragraph();
        let mut marker = Marker::Bullet;
        if let Some(list) = self.open.iter_mut().rfind(|open| open.is_list()) {
            self.is_pause_due |= list.is_one_by_one && list.has_items;
            list.has_items = true;
            if list.environment == Environment::Numbers {
                marker = Marker::Label(format!("{}.", list.number));
                list.number += 1;
            }
        }
        self.paragraph.marker = Some(label.map_or(marker, Marker::Label));
    }
}
