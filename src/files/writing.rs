//! Writes a file whole or not at all, and otherwise as a plain write would.
//!
//! A new file is filled and then renamed over the old one. Left to itself, that would replace a link
//! and not its target, ignore who may write the old file, and change its owner.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::FileError;

/// Names may have 255 bytes, and a temporary file's is 8 longer than the one that it will take.
const MAX_NAME_TO_REPLACE: usize = 247;

/// Replaces `path` with what `fill` writes. If `fill` fails or the disk is full, the old file stays
/// whole.
pub fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || {
        let old = check_writable(path)?;
        let target = end_of_links(path);
        if let Some(file) = replacement(&target, old.as_ref())? {
            let mut file = BufWriter::new(file);
            fill(&mut file)?;
            return file.into_inner()?.commit();
        }
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        overwrite(&target, &bytes)
    };
    write().map_err(|cause| FileError::Write { path: path.to_owned(), cause })
}

/// Does what [`write`] does, and leaves the file open for more to be added.
pub fn begin(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<File, FileError> {
    write(path, fill)?;
    let opened = File::options().append(true).open(path);
    opened.map_err(|cause| FileError::Write { path: path.to_owned(), cause })
}

/// Returns what is known of the file at `path`, if there is one.
fn check_writable(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // Only the system knows whether this user may write it.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Unlike `canonicalize`, this follows a link whose target does not exist yet.
fn end_of_links(path: &Path) -> PathBuf {
    // The system has already refused a loop, but links can change meanwhile.
    const MAX_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// Opens a file that can take the place of `old`, unless none could pass for it.
fn replacement(target: &Path, old: Option<&Metadata>) -> io::Result<Option<AtomicWriteFile>> {
    if target.file_name().is_some_and(|name| name.len() > MAX_NAME_TO_REPLACE) {
        return Ok(None);
    }
    let Some(old) = old else { return AtomicWriteFile::open(target).map(Some) };
    match likeness(target, old) {
        // A file can be writable in a folder that is not.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
        outcome => outcome,
    }
}

#[cfg(unix)]
fn likeness(target: &Path, old: &Metadata) -> io::Result<Option<AtomicWriteFile>> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    use atomic_write_file::unix::OpenOptionsExt as _;

    let mut options = AtomicWriteFile::options();
    options.preserve_mode(false).preserve_owner(false).mode(old.mode() & 0o777);
    let file = options.open(target)?;
    // Many shares refuse these, and give every file the same owner and mode anyway.
    let _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
    let _ = file.set_permissions(old.permissions());
    let access = |file: &Metadata| (file.uid(), file.gid(), file.mode());
    // A file's other names would go on showing the old contents.
    Ok((old.nlink() <= 1 && access(&file.metadata()?) == access(old)).then_some(file))
}

#[cfg(not(unix))]
fn likeness(target: &Path, _: &Metadata) -> io::Result<Option<AtomicWriteFile>> {
    AtomicWriteFile::open(target).map(Some)
}

/// Writes in place. What goes past the old end is written first, so that a full disk is met while
/// the old contents are still whole.
fn overwrite(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(target)?;
    let old_end = file.seek(SeekFrom::End(0))?;
    let (within, beyond) = bytes.split_at(old_end.min(bytes.len() as u64) as usize);
    if let Err(error) = file.write_all(beyond).and_then(|()| file.sync_data()) {
        file.set_len(old_end)?;
        return Err(error);
    }
    file.rewind()?;
    file.write_all(within)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
