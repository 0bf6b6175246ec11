//! Everything that is open: an explorer for each tab of each game, and one talk.

use itertools::Itertools;

use super::history::{History, State};
use crate::document::{Document, Talk, gallery};
use crate::explorer::Invalid;
use crate::explorer::tab_set::TabSet;
use crate::games::{Explorer, Game, Scenario, Setup};

/// Pictures and boards are shared between a talk's snapshots; only its words are copied.
const BYTES_PER_SLIDE: usize = 2048;

/// One of the open documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Desk {
    Tab(usize),
    Talk,
}

pub struct Tab {
    pub game: &'static str,
    kind: Vec<&'static str>,
    pub explorer: Explorer,
    /// As it was when last observed.
    premise: String,
    history: History,
}

impl Tab {
    /// "Table 1" must not stand over other rules. Words that someone typed are theirs, and stay.
    fn retire_outdated_words(&mut self) {
        let explorer = &mut self.explorer;
        if std::mem::replace(&mut self.premise, explorer.activity().premise()) == self.premise {
            return;
        }
        for example in gallery::examples() {
            let Document::Scenario(Scenario { title, caption, .. }) = &example.document else {
                continue;
            };
            for (words, built_in) in
                [(&mut explorer.title, title), (&mut explorer.caption, caption)]
            {
                if words == built_in {
                    words.clear();
                }
            }
        }
    }

    fn load(&mut self, scenario: Scenario) -> Result<(), Invalid> {
        self.explorer.load(scenario)?;
        self.premise = self.explorer.activity().premise();
        Ok(())
    }
}

pub struct Desks {
    pub tabs: Vec<Tab>,
    pub talk: Talk,
    talk_history: History,
}

impl Desks {
    pub fn new() -> Self {
        let tab = |setup: Setup| {
            let (kind, scenario) = (Game::kind(&setup), Scenario::untitled(setup));
            let explorer = Explorer::open(scenario).expect("a tab's opening is sound");
            Tab {
                game: kind[0],
                premise: explorer.activity().premise(),
                kind,
                history: History::new(Document::Scenario(explorer.scenario())),
                explorer,
            }
        };
        let tabs = Game::openings().into_iter().map(tab).collect();
        Self {
            tabs,
            talk: Talk::default(),
            talk_history: History::new(Document::Talk(Talk::default())),
        }
    }

    pub fn games(&self) -> Vec<&'static str> {
        self.tabs.iter().map(|tab| tab.game).dedup().collect()
    }

    fn histories(&self) -> impl Iterator<Item = &History> {
        self.tabs.iter().map(|tab| &tab.history).chain([&self.talk_history])
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &State> {
        self.histories().flat_map(History::unsaved)
    }

    pub fn set_aside(&self) -> impl Iterator<Item = &State> {
        self.histories().flat_map(History::set_aside)
    }

    pub fn discard(&mut self, state: &State) {
        self.history_mut(self.desk_for(&state.document)).discard(state);
    }

    pub fn history(&self, desk: Desk) -> &History {
        match desk {
            Desk::Tab(index) => &self.tabs[index].history,
            Desk::Talk => &self.talk_history,
        }
    }

    fn history_mut(&mut self, desk: Desk) -> &mut History {
        match desk {
            Desk::Tab(index) => &mut self.tabs[index].history,
            Desk::Talk => &mut self.talk_history,
        }
    }

    /// The file's name or else the title, in plain text.
    pub fn name(&self, state: &State) -> String {
        let title = match (state.document.title().trim(), self.desk_for(&state.document)) {
            ("", Desk::Tab(index)) => self.tabs[index].explorer.activity().about().title,
            ("", Desk::Talk) => "Untitled talk",
            (title, _) => title,
        };
        state
            .filing
            .borrow()
            .path
            .as_deref()
            .map_or_else(|| crate::typeset::plain(title), crate::files::name)
    }

    pub fn document(&self, desk: Desk) -> Document {
        match desk {
            Desk::Tab(index) => Document::Scenario(self.tabs[index].explorer.scenario()),
            Desk::Talk => Document::Talk(self.talk.clone()),
        }
    }

    fn bytes(&self, desk: Desk) -> usize {
        match desk {
            Desk::Tab(index) => self.tabs[index].explorer.activity().setup_bytes(),
            Desk::Talk => self.talk.slides.len() * BYTES_PER_SLIDE,
        }
    }

    /// Records any change for undo. Returns whether there was one.
    pub fn observe(&mut self, desk: Desk, action: u64) -> bool {
        if let Desk::Tab(index) = desk {
            self.tabs[index].retire_outdated_words();
        }
        let (document, bytes) = (self.document(desk), self.bytes(desk));
        self.history_mut(desk).observe(document, bytes, action)
    }

    pub fn desk_for(&self, document: &Document) -> Desk {
        let Document::Scenario(scenario) = document else { return Desk::Talk };
        let kind = Game::kind(&scenario.game);
        Desk::Tab(
            self.tabs
                .iter()
                .position(|tab| tab.kind == kind)
                .expect("every kind of setup has a tab"),
        )
    }

    fn put(&mut self, document: Document) -> Result<Desk, Invalid> {
        let desk = self.desk_for(&document);
        match (desk, document) {
            (Desk::Tab(index), Document::Scenario(scenario)) => self.tabs[index].load(scenario)?,
            (_, Document::Talk(talk)) => self.talk = talk,
            (Desk::Talk, Document::Scenario(_)) => unreachable!("a scenario goes to a tab"),
        }
        Ok(desk)
    }

    /// Puts a document on its desk, undoably.
    pub fn open(&mut self, mut state: State) -> Result<Desk, Invalid> {
        let was_clean = !state.is_unsaved();
        let desk = self.put(state.document)?;
        state.document = self.document(desk);
        // A tab may tidy a hand-written setup, which is no edit.
        if was_clean {
            state.filing.borrow_mut().clean = Some(state.document.clone());
        }
        let bytes = self.bytes(desk);
        self.history_mut(desk).replace(state, bytes);
        Ok(desk)
    }

    /// `travel` is [`History::undo`] or [`History::redo`].
    pub fn revisit(&mut self, desk: Desk, travel: fn(&mut History)) -> Result<(), Invalid> {
        let left = self.history(desk).current().clone();
        travel(self.history_mut(desk));
        let mut document = self.history(desk).current().document.clone();
        // Panning is no part of an edit, so only undoing a load moves the view.
        if let (Document::Scenario(now), Document::Scenario(before)) =
            (&mut document, &left.document)
            && left.is_filed_with(self.history(desk).current())
        {
            now.view = before.view;
        }
        self.put(document).map(drop)
    }
}
