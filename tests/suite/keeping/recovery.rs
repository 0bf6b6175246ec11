//! What is kept on disk against a crash.

use std::fs;
use std::path::{Path, PathBuf};

use monovariant::internal::document::Exhibit;

use super::pictures::drop_pictures;
use crate::support::window::Window;

fn start(home: &Path) -> Window {
    Window::start_at([1366.0, 1400.0], Some(home))
}

fn kept_pictures(home: &Path) -> Vec<PathBuf> {
    let folders = fs::read_dir(home.join("recovery")).unwrap().flatten();
    let files = folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap().flatten());
    files
        .map(|file| file.path())
        .filter(|path| path.extension() == Some("base64".as_ref()))
        .collect()
}

#[test]
fn pictures_are_written_once_and_come_back_after_two_crashes() {
    let home = tempfile::tempdir().unwrap();
    let mut window = start(home.path());
    window.click("Talk");
    drop_pictures(&mut window, &[3, 4, 5]);
    window.settle();
    window.click("Delete");
    window.click("Duplicate");
    let written = |home| {
        let date = |path| fs::metadata(path).unwrap().modified().unwrap();
        kept_pictures(home).into_iter().map(date).collect::<Vec<_>>()
    };
    let before = written(home.path());
    window.type_in("Title of the talk", r##"A "# \ title"##);
    assert_eq!((before.len(), written(home.path())), (2, before));

    let lost = window.talk();
    for _ in 0..2 {
        drop(window);
        window = start(home.path());
        window.click("Restore");
        assert!(window.talk() == lost);
    }
    assert_eq!(kept_pictures(home.path()).len(), 2);
}

#[test]
fn work_whose_picture_is_damaged_is_not_restored_without_it_or_thrown_away() {
    let home = tempfile::tempdir().unwrap();
    let mut window = start(home.path());
    window.click("Talk");
    drop_pictures(&mut window, &[3]);
    window.settle();
    drop(window);
    fs::write(&kept_pictures(home.path())[0], "AAAA").unwrap();
    let mut window = start(home.path());
    window.click("Restore");
    assert!(window.shows("It could not be restored"));
    drop(window);
    assert!(start(home.path()).shows("Recover unsaved work"));
}

#[test]
fn work_left_by_the_first_release_is_restored() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("recovery/1-1");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("work.ron"), include_str!("first-release-work.ron")).unwrap();
    let mut window = start(home.path());
    window.click("Restore");
    let talk = window.talk();
    assert_eq!((&*talk.title, &*talk.slides[0].title), ("Kept $\\nu$", "A picture"));
    let Some(Exhibit::Picture(picture)) = &talk.slides[0].show else { panic!("no picture") };
    assert_eq!(picture.pixels(100).unwrap().width(), 4);
    assert!(!window.close() && window.shows("old.ron"));
}
