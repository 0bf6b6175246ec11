//! Saves that overlap with each other, or with a load.

use std::fs;

use egui::{Key, Modifiers};
use monovariant::internal::document::{Document, Talk};

use super::{at_once, chord, key_event};
use crate::shell::{CHOMP, retitle, save, title_in};
use crate::support::window::{Window, shipped};

const OTHER: &str = "chomp/04-two-ways-to-win.ron";

#[test]
fn a_second_save_does_not_take_the_first_for_a_stranger() {
    let mut window = Window::on(CHOMP);
    let path = window.save_as("a.ron");
    retitle(&mut window, "Mine");
    at_once(&mut window, [chord(Key::S), chord(Key::S), chord(Key::S)].concat());
    window.settle();
    assert!(!window.shows("changed on disk"));
    assert_eq!(title_in(&path), "Mine");
    assert!(window.close());
}

#[test]
fn a_save_on_the_heels_of_save_as_goes_to_the_new_file() {
    let mut window = Window::on(CHOMP);
    let (old, new) = (window.save_as("old.ron"), window.folder.path().join("new.ron"));
    retitle(&mut window, "Mine");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.type_in("Path", new.to_str().unwrap());
    at_once(&mut window, [key_event(Modifiers::NONE, Key::Enter, true)]);
    at_once(&mut window, chord(Key::S));
    window.settle();
    assert_eq!([title_in(&old), title_in(&new)], ["The mirror strategy", "Mine"]);
}

#[test]
fn a_question_about_saving_is_about_the_same_work_after_a_load() {
    let mut window = Window::on(CHOMP);
    let path = window.save_as("a.ron");
    retitle(&mut window, "Mine");
    fs::write(&path, "someone else's").unwrap();
    save(&mut window);
    window.open(&shipped(OTHER));
    window.click("Overwrite it");
    assert_eq!(title_in(&path), "Mine");
    assert_eq!(window.explorer().title, "Two ways to win");
}

#[test]
fn a_report_does_not_wipe_out_another() {
    let mut window = Window::start();
    for name in ["first.ron", "second.ron"] {
        window.open(&window.folder.path().join(name));
    }
    assert!(window.shows("second.ron"));
    window.click("Close");
    assert!(window.shows("first.ron"));
}

#[test]
fn words_with_windows_line_ends_do_not_look_like_a_change_on_disk() {
    let mut window = Window::start();
    let talk = Talk { title: "one\r\ntwo".to_owned(), ..Talk::default() };
    window.harness.state_mut().open_fresh(Document::Talk(talk));
    window.settle();
    window.save_as("a.ron");
    save(&mut window);
    assert!(!window.shows("changed on disk"));
    assert!(window.close());
}
