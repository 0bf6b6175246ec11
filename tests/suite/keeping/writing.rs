//! A save leaves files as a plain write would, which is the reference here.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::Path;

use monovariant::internal::files;
use proptest::prelude::*;

use crate::support::seeded::cases;

#[derive(Clone, Copy, Debug)]
enum Route {
    Direct,
    Link,
    LinkToLink,
    Loop,
    OtherName,
}

#[derive(Clone, Debug)]
struct Layout {
    name: String,
    /// The old file has this mode and length.
    old: Option<(u32, usize)>,
    folder_mode: u32,
    route: Route,
}

/// Lists each entry's name, mode, owner and contents.
type Listing = Vec<(String, u32, u32, Option<Vec<u8>>)>;

fn listing(folder: &Path) -> Listing {
    let describe = |entry: fs::DirEntry| {
        let (name, own) = (files::name(&entry.path()), entry.metadata().unwrap());
        (name, own.mode(), own.uid(), fs::read(entry.path()).ok())
    };
    let mut all: Listing = fs::read_dir(folder).unwrap().flatten().map(describe).collect();
    all.sort();
    all
}

/// Returns whether `write` succeeded, and what there was before and after.
fn outcome(layout: &Layout, write: impl FnOnce(&Path) -> bool) -> (bool, Listing, Listing) {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, name) = (scratch.path(), &layout.name);
    let (file, other) = (folder.join(name), folder.join("other"));
    if let Some((mode, length)) = layout.old {
        fs::write(&file, vec![b'o'; length]).unwrap();
        fs::set_permissions(&file, Permissions::from_mode(mode)).unwrap();
    }
    match layout.route {
        Route::Direct => {}
        Route::Link => symlink(name, &other).unwrap(),
        Route::LinkToLink => {
            symlink(name, folder.join("between")).unwrap();
            symlink(folder.join("between"), &other).unwrap();
        }
        Route::Loop => symlink("other", &other).unwrap(),
        Route::OtherName => drop(fs::hard_link(&file, &other)),
    }
    fs::set_permissions(folder, Permissions::from_mode(layout.folder_mode)).unwrap();
    let before = listing(folder);
    let succeeded = write(if matches!(layout.route, Route::Direct) { &file } else { &other });
    fs::set_permissions(folder, Permissions::from_mode(0o700)).unwrap();
    (succeeded, before, listing(folder))
}

fn layouts() -> impl Strategy<Value = Layout> {
    use prop::sample::select;
    let routes = [Route::Direct, Route::Link, Route::LinkToLink, Route::Loop, Route::OtherName];
    let old = prop::option::of((select(vec![0o600, 0o644, 0o666, 0o755, 0o460]), 0..20usize));
    (select(vec![1, 247, 248, 255]), old, select(vec![0o700, 0o500]), select(routes.to_vec()))
        .prop_map(|(letters, old, folder_mode, route)| Layout {
            name: "n".repeat(letters),
            old,
            folder_mode,
            route,
        })
}

proptest! {
    #![proptest_config(cases(160))]

    #[test]
    fn a_write_ends_as_a_plain_one_and_a_failed_one_changes_nothing(layout in layouts()) {
        const NEW: &[u8] = b"ten bytes.";
        let (succeeded, _, after) = outcome(&layout, |path| fs::write(path, NEW).is_ok());
        let ours = outcome(&layout, |path| files::write(path, |file| file.write_all(NEW)).is_ok());
        prop_assert_eq!((ours.0, ours.2), (succeeded, after));

        let (succeeded, before, after) = outcome(&layout, |path| {
            let full = Err(std::io::ErrorKind::StorageFull.into());
            files::write(path, |file| file.write_all(NEW).and(full)).is_ok()
        });
        prop_assert_eq!((succeeded, after), (false, before));
    }
}
