//! "Table 1" must not stand over other rules, so an example's words go when its premise changes.
//! Words that someone typed are theirs, and stay, whatever they say.

use crate::document::{Document, gallery};
use crate::explorer::tab_set::TabSet;
use crate::figure::Layer;
use crate::games::{Explorer, Game, Scenario};

/// This says which words came with an example, and have not been touched since.
#[derive(Clone, Copy, Default)]
pub struct ExampleWords {
    title: bool,
    caption: bool,
}

impl ExampleWords {
    /// A file does not say who wrote its words. They are taken for an example's only if the title,
    /// the caption and the tab are all that example's.
    pub fn of(document: &Document) -> Self {
        let Document::Scenario(opened) = document else { return Self::default() };
        let is_copy = |built_in: &Scenario| {
            (&built_in.title, &built_in.caption) == (&opened.title, &opened.caption)
                && Game::kind(&built_in.game) == Game::kind(&opened.game)
        };
        let mut examples = gallery::examples().iter().map(|example| &example.document);
        let found = !opened.title.is_empty()
            && examples.any(|example| matches!(example, Document::Scenario(it) if is_copy(it)));
        Self { title: found, caption: found }
    }

    /// Leaves out what has been edited since `before`.
    pub fn untouched(self, before: &Document, now: &Explorer) -> Self {
        let Document::Scenario(before) = before else { return self };
        Self {
            title: self.title && before.title == now.title,
            caption: self.caption && before.caption == now.caption,
        }
    }

    /// An example's caption talks about the monovariant, so it goes when the marks are hidden.
    pub fn keep_secret(&mut self, before: &Document, now: &mut Explorer) {
        let Document::Scenario(before) = before else { return };
        let had = before.hide.unwrap_or_else(|| Game::usual_switches(&before.game));
        if had.shows(Layer::Marks)
            && !now.switches.shows(Layer::Marks)
            && std::mem::take(&mut self.caption)
        {
            now.caption.clear();
        }
    }

    pub fn erase(&mut self, explorer: &mut Explorer) {
        let Self { title, caption } = std::mem::take(self);
        if title {
            explorer.title.clear();
        }
        if caption {
            explorer.caption.clear();
        }
    }
}
