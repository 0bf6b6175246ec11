//! Which page is on screen, and which tabs were last looked at.

use std::collections::HashMap;

use super::documents::DocumentId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Start,
    Puzzles,
    Document(DocumentId),
}

#[derive(Default)]
pub struct Navigation {
    pub page: Page,
    /// Each game reopens on the tab that it was left on.
    pub last_tabs: HashMap<&'static str, usize>,
    /// A new slide shows this tab, which is the one last looked at.
    pub current_view: Option<usize>,
}

impl Navigation {
    pub fn tab(&self) -> Option<usize> {
        if let Page::Document(DocumentId::Tab(index)) = self.page { Some(index) } else { None }
    }
}
