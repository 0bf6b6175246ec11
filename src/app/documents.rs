//! Everything that is open: an explorer for each tab of each game, and one talk.

use itertools::Itertools;

use super::example_words::ExampleWords;
use super::history::{History, Snapshot};
use crate::document::{Document, Exhibit, Slide, Talk};
use crate::explorer::tab_set::TabSet;
use crate::explorer::{Footprint, Invalid};
use crate::games::{Explorer, Game, Scenario, Setup};
use crate::store::Claim;

/// A slide takes about this much, apart from its words and its bulk.
const BYTES_PER_SLIDE: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DocumentId {
    Tab(usize),
    Talk,
}

pub struct Tab {
    pub game: &'static str,
    kind: Vec<&'static str>,
    pub explorer: Explorer,
    /// This is the explorer's premise when it was last observed.
    premise: String,
    history: History,
    /// These keep its work going while another page is on screen.
    pub claims: Vec<Claim>,
}

impl Tab {
    /// Returns what is left of an example's words.
    fn retire_outdated_words(&mut self) -> ExampleWords {
        let Snapshot { document, example_words, .. } = self.history.current();
        let mut words = example_words.untouched(document, &self.explorer);
        words.keep_secret(document, &mut self.explorer);
        let premise = self.explorer.activity().premise();
        if std::mem::replace(&mut self.premise, premise) != self.premise {
            words.erase(&mut self.explorer);
        }
        words
    }

    fn load(&mut self, scenario: Scenario) -> Result<(), Invalid> {
        self.explorer.load(scenario)?;
        self.premise = self.explorer.activity().premise();
        Ok(())
    }
}

pub struct OpenDocuments {
    pub tabs: Vec<Tab>,
    pub talk: Talk,
    talk_history: History,
}

impl OpenDocuments {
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
                claims: Vec::new(),
            }
        };
        let tabs = Game::openings().into_iter().map(tab).collect();
        let talk_history = History::new(Document::Talk(Talk::default()));
        Self { tabs, talk: Talk::default(), talk_history }
    }

    pub fn games(&self) -> Vec<&'static str> {
        self.tabs.iter().map(|tab| tab.game).dedup().collect()
    }

    fn histories(&self) -> impl Iterator<Item = &History> {
        self.tabs.iter().map(|tab| &tab.history).chain([&self.talk_history])
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Snapshot> {
        self.histories().flat_map(History::unsaved)
    }

    pub fn set_aside(&self) -> impl Iterator<Item = &Snapshot> {
        self.histories().flat_map(History::set_aside)
    }

    pub fn discard(&mut self, snapshot: &Snapshot) {
        self.history_mut(self.id_for(&snapshot.document)).discard(snapshot);
    }

    pub fn history(&self, id: DocumentId) -> &History {
        match id {
            DocumentId::Tab(index) => &self.tabs[index].history,
            DocumentId::Talk => &self.talk_history,
        }
    }

    fn history_mut(&mut self, id: DocumentId) -> &mut History {
        match id {
            DocumentId::Tab(index) => &mut self.tabs[index].history,
            DocumentId::Talk => &mut self.talk_history,
        }
    }

    /// Returns the file's name or else the title, in plain text.
    pub fn name(&self, snapshot: &Snapshot) -> String {
        let title = match (snapshot.document.title().trim(), self.id_for(&snapshot.document)) {
            ("", DocumentId::Tab(index)) => self.tabs[index].explorer.activity().about().title,
            ("", DocumentId::Talk) => "Untitled talk",
            (title, _) => title,
        };
        let link = snapshot.link.borrow();
        link.path.as_deref().map_or_else(|| crate::typeset::plain(title), crate::files::name)
    }

    pub fn document(&self, id: DocumentId) -> Document {
        match id {
            DocumentId::Tab(index) => Document::Scenario(self.tabs[index].explorer.scenario()),
            DocumentId::Talk => Document::Talk(self.talk.clone()),
        }
    }

    /// Returns the open document as it is now, with its file.
    pub fn snapshot(&self, id: DocumentId) -> Snapshot {
        let Snapshot { link, example_words, .. } = self.history(id).current();
        Snapshot { document: self.document(id), link: link.clone(), example_words: *example_words }
    }

    /// Brings a snapshot up to date, if its document is still the open one.
    pub fn refreshed(&self, snapshot: &Snapshot) -> Snapshot {
        let open = self.snapshot(self.id_for(&snapshot.document));
        if open.is_same_document(snapshot) { open } else { snapshot.clone() }
    }

    /// `document` must be what is open at `id`.
    fn footprint(&self, id: DocumentId, document: &Document) -> Footprint {
        match (id, document) {
            (DocumentId::Tab(index), Document::Scenario(Scenario { title, caption, game, .. })) => {
                let setup = self.tabs[index].explorer.activity().setup_bytes();
                Footprint::new(setup + title.len() + caption.len(), Game::bulk_of(game))
            }
            _ => {
                let own = |Slide { title, caption, answer, notes, .. }: &Slide| {
                    BYTES_PER_SLIDE + title.len() + caption.len() + answer.len() + notes.len()
                };
                let slides = self.talk.slides.iter();
                let exhibits =
                    slides.clone().flat_map(|slide| [&slide.show, &slide.second]).flatten();
                let bulk = exhibits.filter_map(|exhibit| match exhibit {
                    Exhibit::Picture(picture) => Some(picture.bytes()),
                    Exhibit::Board(board) => Game::bulk_of(&board.game),
                });
                let bulk = bulk.chain(self.talk.preamble.decks.iter().map(|deck| deck.pdf.bytes()));
                Footprint::new(slides.map(own).sum(), bulk)
            }
        }
    }

    /// Records any change for undo. Returns whether there was one.
    pub fn observe(&mut self, id: DocumentId, action: u64) -> bool {
        let example_words = match (id, &self.talk_history.current().document) {
            (DocumentId::Tab(index), _) => self.tabs[index].retire_outdated_words(),
            // A talk can be long, so it is copied only when it has changed.
            (DocumentId::Talk, Document::Talk(known)) if *known == self.talk => return false,
            (DocumentId::Talk, _) => ExampleWords::default(),
        };
        let now = Snapshot { example_words, ..self.snapshot(id) };
        let footprint = self.footprint(id, &now.document);
        self.history_mut(id).observe(now, footprint, action)
    }

    /// A PDF with nothing added can be opened again, so reading it anew leaves nothing to save.
    pub fn forgive_reload(&mut self, before: &Talk) {
        let mut link = self.talk_history.current().link.borrow_mut();
        if link.path.is_none()
            && matches!(&link.clean, Some(Document::Talk(clean)) if clean == before)
        {
            link.clean = Some(Document::Talk(self.talk.clone()));
        }
    }

    pub fn id_for(&self, document: &Document) -> DocumentId {
        let Document::Scenario(scenario) = document else { return DocumentId::Talk };
        let kind = Game::kind(&scenario.game);
        let index = self.tabs.iter().position(|tab| tab.kind == kind);
        DocumentId::Tab(index.expect("every kind of setup has a tab"))
    }

    fn put(&mut self, document: Document) -> Result<DocumentId, Invalid> {
        let id = self.id_for(&document);
        match (id, document) {
            (DocumentId::Tab(index), Document::Scenario(scenario)) => {
                self.tabs[index].load(scenario)?
            }
            (_, Document::Talk(talk)) => self.talk = talk,
            (DocumentId::Talk, Document::Scenario(_)) => unreachable!("a scenario goes to a tab"),
        }
        Ok(id)
    }

    /// Puts a document in its tab or in the editor, where undo can take it back.
    pub fn open(&mut self, mut snapshot: Snapshot) -> Result<DocumentId, Invalid> {
        let was_clean = !snapshot.is_unsaved();
        let id = self.put(snapshot.document)?;
        snapshot.document = self.document(id);
        // A tab may tidy a hand-written setup, which is no edit.
        if was_clean {
            snapshot.link.borrow_mut().clean = Some(snapshot.document.clone());
        }
        let footprint = self.footprint(id, &snapshot.document);
        self.history_mut(id).replace(snapshot, footprint);
        Ok(id)
    }

    /// `travel` is [`History::undo`] or [`History::redo`].
    pub fn revisit(&mut self, id: DocumentId, travel: fn(&mut History)) -> Result<(), Invalid> {
        let left = self.history(id).current().clone();
        travel(self.history_mut(id));
        let mut document = self.history(id).current().document.clone();
        // Panning is no part of an edit, so only undoing a load moves the view.
        if let (Document::Scenario(now), Document::Scenario(before)) =
            (&mut document, &left.document)
            && left.is_same_document(self.history(id).current())
        {
            now.view = before.view;
        }
        self.put(document).map(drop)
    }
}
