//! The links on a PDF's pages.

use hayro::hayro_interpret::TransformExt;
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, Name, Object, ObjectIdentifier};
use hayro::hayro_syntax::page::Page;
use kurbo::{Affine, Rect};
use rustc_hash::FxHashMap;

use super::{Part, catalogue, text};

/// The whole of a slide, in the shares of its sides that links are measured in.
const SLIDE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
/// A tree in a damaged file may lead back into itself.
const MAX_NODES: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The area is in shares of the slide's width and height, from its top left.
    pub area: Rect,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// Pages count from 0.
    Page(usize),
    /// This is the place from which the last link was followed.
    Back,
    /// This is a path as its author wrote it, with any `%20` read.
    File(String),
}

/// Lists the keys and values of a name tree or a number tree, whose leaves hold them in `field`.
pub fn tree<'a>(root: Option<Dict<'a>>, field: &str) -> Vec<(Object<'a>, Object<'a>)> {
    let (mut nodes, mut entries) = (Vec::from_iter(root), Vec::new());
    for _ in 0..MAX_NODES {
        let Some(node) = nodes.pop() else { break };
        if let Some(list) = node.get::<Array>(field) {
            entries.extend(itertools::Itertools::tuples::<(_, _)>(list.iter::<Object>()));
        }
        nodes.extend(node.get::<Array>("Kids").iter().flat_map(Array::iter::<Dict>));
        nodes.truncate(MAX_NODES);
    }
    entries
}

struct Destinations<'a> {
    pages: FxHashMap<ObjectIdentifier, usize>,
    named: FxHashMap<Vec<u8>, Object<'a>>,
    count: usize,
}

pub fn of_each_page(pdf: &Pdf) -> Vec<Vec<Link>> {
    let (catalogue, pages) = (catalogue(pdf), pdf.pages());
    let names = tree(catalogue.get::<Dict>("Names").and_then(|names| names.get("Dests")), "Names");
    let names = names.into_iter().filter_map(|(name, place)| Some((name_of(&name)?, place)));
    // Older files keep their names in a plain dictionary.
    let old: Dict = catalogue.get("Dests").unwrap_or_default();
    let old_names = old.keys().filter_map(|name| Some((name.to_vec(), old.get(&*name)?)));
    let ids = pages.iter().enumerate().filter_map(|(at, page)| Some((page.raw().obj_id()?, at)));
    let (named, count) = (names.chain(old_names).collect(), pages.len());
    let destinations = Destinations { pages: ids.collect(), named, count };
    pages.iter().enumerate().map(|(index, page)| destinations.links(page, index)).collect()
}

fn name_of(object: &Object) -> Option<Vec<u8>> {
    match object {
        Object::String(name) => Some(name.as_bytes().to_vec()),
        Object::Name(name) => Some(name.to_vec()),
        _ => None,
    }
}

/// Returns the transform from a page's own units to shares of its slide.
pub fn to_shares(page: &Page) -> Affine {
    let size = Part::of(page).size(page);
    Affine::scale_non_uniform(1.0 / size.x, 1.0 / size.y) * page.initial_transform(true).to_kurbo()
}

impl Destinations<'_> {
    fn links(&self, page: &Page, index: usize) -> Vec<Link> {
        let link = |annotation: Dict| {
            let object::Rect { x0, y0, x1, y1 } = annotation.get("Rect")?;
            let whole = to_shares(page).transform_rect_bbox(Rect::new(x0, y0, x1, y1));
            let area = whole.intersect(SLIDE);
            let target = match annotation.get::<Dict>("A") {
                Some(action) => self.action(&action, index)?,
                None => Target::Page(self.page(annotation.get("Dest")?)?),
            };
            // The small copy of a slide among its notes brings stray copies of its links.
            (area.area() > 0.6 * whole.area()).then_some(Link { area, target })
        };
        let annotations = page.raw().get::<Array>("Annots");
        annotations.iter().flat_map(Array::iter::<Dict>).filter_map(link).collect()
    }

    fn page(&self, place: Object) -> Option<usize> {
        let place = name_of(&place).map_or(Some(place), |name| self.named.get(&name).cloned())?;
        let list = match place {
            Object::Dict(wrapper) => wrapper.get::<Array>("D")?,
            other => other.into_array()?,
        };
        self.pages.get(&list.raw_iter().next()?.as_obj_ref()?.into()).copied()
    }

    fn action(&self, action: &Dict, from: usize) -> Option<Target> {
        let string =
            |dict: &Dict, key| dict.get::<object::String>(key).map(|it| text(it.as_bytes()));
        match action.get::<Name>("S")?.as_str() {
            "GoTo" => self.page(action.get("D")?).map(Target::Page),
            "Named" => Some(match action.get::<Name>("N")?.as_str() {
                "NextPage" => Target::Page((from + 1).min(self.count - 1)),
                "PrevPage" => Target::Page(from.saturating_sub(1)),
                "FirstPage" => Target::Page(0),
                "LastPage" => Target::Page(self.count - 1),
                "GoBack" => Target::Back,
                _ => return None,
            }),
            "Launch" | "GoToR" => file(&match action.get::<Dict>("F") {
                Some(names) => string(&names, "UF").or_else(|| string(&names, "F"))?,
                None => string(action, "F")?,
            }),
            "URI" => file(&string(action, "URI")?),
            _ => None,
        }
    }
}

/// A link to the web or to an address is no link to a file.
fn file(address: &str) -> Option<Target> {
    let address = address.split('#').next().filter(|address| !address.is_empty())?;
    let path = match address.split_once(':') {
        Some((scheme, path)) if matches!(&*scheme.to_lowercase(), "file" | "run") => {
            path.strip_prefix("//").unwrap_or(path)
        }
        // A single letter is a drive.
        Some((scheme, _)) if scheme.len() > 1 && !scheme.contains('/') => return None,
        _ => address,
    };
    Some(Target::File(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned()))
}
