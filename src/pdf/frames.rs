//! Finds the pages that are overlays of one slide.

use std::collections::BTreeMap;
use std::ops::Range;

use hayro::hayro_syntax::object::{self, Name};
use itertools::Itertools;

use super::links::tree;
use super::{PdfFile, Survey, catalogue, guarded};

#[derive(PartialEq)]
struct Label {
    prefix: Vec<u8>,
    /// A number comes with the letter for its style, such as Roman.
    number: Option<(Vec<u8>, usize)>,
}

impl PdfFile {
    /// A frame is a run of pages with one label. With no labels, each page is a frame.
    pub fn frames(&self) -> Vec<Range<usize>> {
        let labels = guarded(|| self.labels()).unwrap_or_default();
        let mut goes_on: Vec<bool> =
            labels.iter().tuple_windows().map(|(a, b)| a.is_some() && a == b).collect();
        // To put notes beside a slide Beamer labels both, and every page gets another's label.
        let is_beamers =
            |label: &Option<Label>| label.as_ref().is_some_and(|it| it.number.is_none());
        if self.page(0).notes().is_some()
            && labels.iter().any(is_beamers)
            && !goes_on.contains(&true)
        {
            let looks = self.surveys(0..self.page_count()).map(Look::of);
            goes_on = looks.tuple_windows().map(|(a, b)| a.is_overlay_of(&b)).collect();
        }
        let starts = (1..self.page_count()).filter(|page| goes_on.get(page - 1) != Some(&true));
        let edges = [0].into_iter().chain(starts).chain([self.page_count()]);
        edges.tuple_windows().map(|(start, end)| start..end).collect()
    }

    fn labels(&self) -> Vec<Option<Label>> {
        let entries = tree(catalogue(self.parsed()).get("PageLabels"), "Nums").into_iter();
        let rules: BTreeMap<usize, _> = entries
            .filter_map(|(page, rule)| Some((page.into_i32()?.try_into().ok()?, rule.into_dict()?)))
            .collect();
        let label = |page: usize| {
            let (first, rule) = rules.range(..=page).next_back()?;
            let prefix = rule.get::<object::String>("P").map(|it| it.as_bytes().to_vec());
            let number = rule.get::<usize>("St").unwrap_or(1).saturating_add(page - first);
            let number = rule.get::<Name>("S").map(|style| (style.to_vec(), number));
            let label = Label { prefix: prefix.unwrap_or_default(), number };
            (label.number.is_some() || !super::text(&label.prefix).is_empty()).then_some(label)
        };
        (0..self.page_count()).map(label).collect()
    }
}

/// This is what two overlays of one frame have in common: all their words, or their head and foot.
#[derive(Clone)]
struct Look {
    words: String,
    head: String,
    foot: String,
}

impl Look {
    fn of(Survey { letters, .. }: Survey) -> Self {
        let band = |down: Range<f64>| {
            let inside =
                letters.iter().filter(|(_, at)| (0.0..1.0).contains(&at.x) && down.contains(&at.y));
            inside.map(|(letter, _)| letter).collect()
        };
        let words = letters.iter().map(|(letter, _)| letter).collect();
        Self { words, head: band(0.0..0.17), foot: band(0.95..1.0) }
    }

    fn is_overlay_of(&self, other: &Self) -> bool {
        (!self.words.is_empty() && self.words == other.words)
            || (!self.head.is_empty() && (&self.head, &self.foot) == (&other.head, &other.foot))
    }
}
