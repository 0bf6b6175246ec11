//! Writes small PDFs by hand, from the format's specification.

use std::fmt::Write;

use itertools::Itertools;

/// A page is 400 × 300 points unless it is made wider.
#[derive(Clone)]
pub struct Page {
    label: Option<String>,
    width: u32,
    contents: String,
    filter: &'static str,
    links: Vec<String>,
}

pub fn page(words: &str) -> Page {
    let contents = format!("BT /F 20 Tf 20 270 Td ({words}) Tj ET\n");
    Page { label: None, width: 400, contents, filter: "", links: Vec::new() }
}

impl Page {
    pub fn labelled(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    pub fn wide(self, width: u32) -> Self {
        Self { width, ..self }
    }

    /// A rectangle is left, bottom, right and top, in points from the bottom left.
    pub fn painted(mut self, [x0, y0, x1, y1]: [u32; 4], colour: &str) -> Self {
        writeln!(self.contents, "{colour} rg {x0} {y0} {} {} re f", x1 - x0, y1 - y0).unwrap();
        self
    }

    /// In `action`, `PAGE2` stands for the second page.
    pub fn linked(mut self, [x0, y0, x1, y1]: [u32; 4], action: &str) -> Self {
        self.links.push(format!("<</Subtype/Link/Rect[{x0} {y0} {x1} {y1}]/A<<{action}>>>>"));
        self
    }

    /// The contents claim to be a kind of picture that they are not.
    pub fn damaged(self) -> Self {
        Self { filter: "/Filter/JPXDecode", ..self }
    }
}

pub fn pdf(pages: &[Page]) -> Vec<u8> {
    let reference = |index: usize| format!("{} 0 R", 3 + 2 * index);
    let labels = pages.iter().enumerate();
    let labels =
        labels.filter_map(|(at, page)| Some(format!("{at} <</P({})>>", page.label.as_ref()?)));
    let kids = (0..pages.len()).map(reference).join(" ");
    let mut objects = vec![
        format!("<</Type/Catalog/Pages 2 0 R/PageLabels<</Nums[{}]>>>>", { labels }.join(" ")),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
    ];
    for Page { width, contents, filter, links, .. } in pages {
        let links = (0..9).fold(links.concat(), |links, index| {
            links.replace(&format!("PAGE{}", index + 1), &reference(index))
        });
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} 300]/Contents {} 0 R/Annots[{links}]\
             /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
            objects.len() + 2
        ));
        let length = contents.len();
        objects.push(format!("<</Length {length}{filter}>>\nstream\n{contents}\nendstream"));
    }
    file_of(&objects, "")
}

/// The objects are numbered from 1, and the first is the catalogue.
pub fn file_of(objects: &[String], trailer: &str) -> Vec<u8> {
    let (mut file, mut table) = ("%PDF-1.5\n".to_owned(), String::new());
    for (index, object) in objects.iter().enumerate() {
        writeln!(table, "{:010} 00000 n ", file.len()).unwrap();
        writeln!(file, "{} 0 obj\n{object}\nendobj", index + 1).unwrap();
    }
    let (start, size) = (file.len(), objects.len() + 1);
    format!(
        "{file}xref\n0 {size}\n0000000000 65535 f \n{table}\
         trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{start}\n%%EOF\n"
    )
    .into_bytes()
}

/// Counts the pages of a PDF whose objects are not compressed.
pub fn pdf_pages(pdf: &[u8]) -> usize {
    assert!(pdf.starts_with(b"%PDF-"));
    let text = String::from_utf8_lossy(pdf).replace("/Type /", "/Type/");
    text.matches("/Type/Page").count() - text.matches("/Type/Pages").count()
}
