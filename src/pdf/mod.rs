//! Reads a speaker's own PDF, and is the only user of hayro. Nothing in a PDF is run or fetched.

mod frames;
mod links;
mod page;
mod survey;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use serde::{Deserialize, Serialize};

pub use links::{Link, Target};
pub use page::PdfPage;
pub use survey::Survey;

use page::Part;

pub const EXTENSION: &str = "pdf";
const MAX_MEGABYTES: usize = 150;
const MAX_PAGES: usize = 5000;
/// The widest slides are 21:9, and the narrowest with their notes beside them are 10:4.
const MIN_SHAPE_WITH_NOTES: f32 = 2.45;

#[derive(Debug, thiserror::Error)]
pub enum PdfError {
    #[error("the PDF is encrypted; save a copy that needs no password")]
    Encrypted,
    #[error("the PDF is damaged, and no page can be found in it")]
    Damaged,
    #[error("the PDF is damaged: it is cut short, or is still being written")]
    CutShort,
    #[error("the PDF is past the limit of {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("the PDF has {0} pages, which is past the limit of 5,000")]
    TooManyPages(usize),
    #[error("the PDF is not valid Base64: {0}")]
    Encoding(#[from] base64::DecodeError),
}

struct Contents {
    id: u64,
    parsed: Arc<Pdf>,
    /// Each page has a list.
    links: Vec<Vec<Link>>,
}

/// A PDF keeps its file's own bytes, which a talk stores as Base64.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PdfFile(Arc<Contents>);

impl PartialEq for PdfFile {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

/// A talk must survive whatever the reader makes of a strange file.
fn guarded<T>(read: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(read)).ok()
}

fn catalogue(pdf: &Pdf) -> Dict<'_> {
    pdf.xref().get(pdf.xref().root_id()).unwrap_or_default()
}

impl PdfFile {
    pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;

    pub fn new(bytes: Vec<u8>) -> Result<Self, PdfError> {
        const END: &[u8] = b"%%EOF";
        if bytes.len() > Self::MAX_BYTES {
            return Err(PdfError::TooLarge);
        }
        // The reader would make do with the first half of a file, and lose the rest unnoticed.
        let is_whole = bytes.windows(END.len()).rev().take(4096).any(|bytes| bytes == END);
        if bytes.starts_with(b"%PDF") && !is_whole {
            return Err(PdfError::CutShort);
        }
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        let parsed = guarded(|| Pdf::new(bytes)).ok_or(PdfError::Damaged)?;
        let parsed = parsed.map_err(|error| match error {
            LoadPdfError::Decryption(_) => PdfError::Encrypted,
            LoadPdfError::Invalid => PdfError::Damaged,
        })?;
        match parsed.pages().len() {
            0 => return Err(PdfError::Damaged),
            count if count > MAX_PAGES => return Err(PdfError::TooManyPages(count)),
            _ => {}
        }
        let links = guarded(|| links::of_each_page(&parsed)).unwrap_or_default();
        Ok(Self(Arc::new(Contents { id: hasher.finish(), parsed: Arc::new(parsed), links })))
    }

    pub fn id(&self) -> u64 {
        self.0.id
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.parsed.data().as_ref()
    }

    /// Whatever is kept of one page keeps the whole file alive, and so answers for a share of it.
    pub fn bytes_for_one_page(&self) -> usize {
        self.bytes().len() / 16
    }

    /// The PDF exporter copies pages from this.
    pub fn parsed(&self) -> &Arc<Pdf> {
        &self.0.parsed
    }

    pub fn page_count(&self) -> usize {
        self.0.parsed.pages().len()
    }

    /// Returns the title in the file's properties.
    pub fn title(&self) -> Option<String> {
        let title = text(self.0.parsed.metadata().title.as_deref()?);
        Some(title.trim().to_owned()).filter(|title| !title.is_empty())
    }

    /// Returns what the room sees of the page at `index`, which must be one of the file's.
    pub fn page(&self, index: usize) -> PdfPage {
        PdfPage { file: self.clone(), index, part: Part::of(&self.0.parsed.pages()[index]) }
    }
}

/// Decodes a string of a PDF, which is UTF-16 if it has a byte-order mark.
fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl TryFrom<String> for PdfFile {
    type Error = PdfError;

    fn try_from(mut text: String) -> Result<Self, PdfError> {
        text.retain(|c| !c.is_ascii_whitespace());
        Self::new(BASE64_STANDARD.decode(text)?)
    }
}

impl From<PdfFile> for String {
    fn from(file: PdfFile) -> Self {
        BASE64_STANDARD.encode(file.bytes())
    }
}
