//! Reading and writing files: limits, encodings, and saves that are whole or do not happen.

mod writing;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

pub use writing::{begin, write};

/// No scenario, talk or pattern may be larger than this.
pub const MAX_BYTES: usize = 256_000_000;
pub const GZIP_EXTENSION: &str = "gz";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

/// Refuses a file of more than `limit` bytes before reading it.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let metadata = fs::metadata(path)?;
        // A pipe or a device could block for ever.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        if metadata.len() > limit as u64 {
            return Err(io::Error::other(format!(
                "it is past the limit of {} MB",
                limit / 1_000_000
            )));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|cause| FileError::Read { path: path.to_owned(), cause })
}

/// Reads a file that gzip may have packed. Browsers unpack downloads without renaming them, so the
/// contents decide, and not the name.
pub fn read_unpacked(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_bytes(path, MAX_BYTES)?;
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes);
    }
    let (unpacker, mut unpacked) = (flate2::bufread::MultiGzDecoder::new(&bytes[..]), Vec::new());
    let cause = match unpacker.take(MAX_BYTES as u64 + 1).read_to_end(&mut unpacked) {
        Ok(..=MAX_BYTES) => return Ok(unpacked),
        Ok(_) => format!("unpacked, it is past the limit of {} MB", MAX_BYTES / 1_000_000),
        Err(_) => "its compressed data is damaged or cut short".to_owned(),
    };
    Err(FileError::Read { path: path.to_owned(), cause: io::Error::other(cause) })
}

/// Follows `path` from `folder`, unless it or a symbolic link on the way leads out of there.
pub fn within(folder: &Path, path: &Path) -> Option<PathBuf> {
    let (mut found, mut depth) = (folder.to_owned(), 0_usize);
    // The disk is asked only about a place that is inside by its name.
    for part in path.strip_prefix(folder).unwrap_or(path).components() {
        match part {
            Component::Normal(name) => (found, depth) = (found.join(name), depth + 1),
            Component::ParentDir => (_, depth) = (found.pop(), depth.checked_sub(1)?),
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    let is_inside = || match (fs::canonicalize(&found), fs::canonicalize(folder)) {
        (Ok(real), Ok(folder)) => real.starts_with(folder),
        _ => true,
    };
    is_inside().then_some(found)
}

/// Returns the last part of a path, without any `.gz`.
pub fn unpacked_name(path: &Path) -> &Path {
    let name = if extension(path) == GZIP_EXTENSION { path.file_stem() } else { path.file_name() };
    Path::new(name.unwrap_or_default())
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    decode(path, &read_bytes(path, MAX_BYTES)?)
}

/// Decodes UTF-8, or whatever a byte-order mark says, and makes every line end in `\n`.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        let cause =
            format!("line {line} is not valid {} text; save the file as UTF-8", encoding.name());
        return Err(FileError::Read { path: path.to_owned(), cause: io::Error::other(cause) });
    }
    Ok(text.replace("\r\n", "\n"))
}

/// Returns the extension in lower case, or an empty string if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Returns the last part of a path, for titles and messages.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Turns a title into a file name, without extension, that any system accepts.
pub fn name_for(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "untitled".to_owned()
    } else {
        words.join("-").chars().take(60).collect()
    }
}
