//! The typed path, and a stand-in for the system's dialog.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};

use egui::{Key, Modifiers};
use monovariant::internal::ui::file_prompt;

use super::{at_once, double_click, key_event};
use crate::shell::{CHOMP, title_in};
use crate::support::window::Window;

/// Each dialog stays open until it is sent its outcome.
struct SystemDialogs {
    outcomes: mpsc::Sender<Option<PathBuf>>,
    opened: Arc<AtomicUsize>,
}

fn save_as(window: &mut Window) {
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
}

fn choosing_where_to_save() -> (Window, SystemDialogs, PathBuf) {
    let mut window = Window::on(CHOMP);
    let ((outcomes, receiver), opened) = (mpsc::channel(), Arc::new(AtomicUsize::new(0)));
    let (receiver, count) = (Mutex::new(receiver), opened.clone());
    file_prompt::use_chooser(&window.harness.ctx, move |_, _| {
        count.fetch_add(1, Ordering::SeqCst);
        receiver.lock().unwrap().recv().ok().flatten()
    });
    save_as(&mut window);
    assert!(window.shows("Choose in the system's dialog") && !window.shows("Save here"));
    let path = window.folder.path().join("chosen.ron");
    (window, SystemDialogs { outcomes, opened }, path)
}

#[test]
fn a_choice_made_after_its_question_has_gone_is_reported() {
    let leave: [fn(&mut Window); 2] = [
        |window| window.click("Cancel"),
        |window| {
            window.click("Type a path instead");
            window.enter("Path", window.folder.path().join("typed.ron").to_str().unwrap());
            assert!(window.folder.path().join("typed.ron").exists());
        },
    ];
    for leave in leave {
        let (mut window, system, path) = choosing_where_to_save();
        leave(&mut window);
        system.outcomes.send(Some(path.clone())).unwrap();
        window.until(|window| window.shows("That file was not used"));
        assert!(window.shows("chosen.ron") && !path.exists());
    }
}

#[test]
fn no_second_dialog_opens_and_the_first_answers_the_same_question_again() {
    let (mut window, system, path) = choosing_where_to_save();
    window.click("Cancel");
    window.chord(Modifiers::COMMAND, Key::O);
    assert!(window.shows("Open this file"));
    window.click("Cancel");
    save_as(&mut window);
    system.outcomes.send(Some(path.clone())).unwrap();
    window.until(|_| path.exists());
    assert_eq!(title_in(&path), "The mirror strategy");
    assert_eq!(system.opened.load(Ordering::SeqCst), 1);
}

#[test]
fn a_dialog_that_ends_with_nothing_leaves_what_was_typed() {
    let (mut window, system, path) = choosing_where_to_save();
    window.click("Type a path instead");
    window.type_in("Path", path.to_str().unwrap());
    system.outcomes.send(None).unwrap();
    // The dialog's thread lets go of the chooser when it ends.
    file_prompt::use_chooser(&window.harness.ctx, |_, _| None);
    window.until(|_| Arc::strong_count(&system.opened) == 1);
    window.settle();
    window.key(Key::Enter);
    assert_eq!(title_in(&path), "The mirror strategy");
}

#[test]
#[cfg(target_os = "linux")]
fn a_dialog_that_fails_gives_way_to_the_typed_path() {
    let (mut window, system, _) = choosing_where_to_save();
    system.outcomes.send(None).unwrap();
    window.until(|window| window.shows("Save here"));
}

#[test]
fn a_replacement_is_not_confirmed_by_a_held_enter_a_double_enter_or_a_double_click() {
    let insist: [fn(&mut Window); 3] = [
        |window| {
            for pressed in [true, false, true, false] {
                at_once(window, [key_event(Modifiers::NONE, Key::Enter, pressed)]);
            }
        },
        |window| {
            for _ in 0..6 {
                at_once(window, [key_event(Modifiers::NONE, Key::Enter, true)]);
            }
        },
        |window| double_click(window, "Save here", Window::settle),
    ];
    for insist in insist {
        let mut window = Window::on(CHOMP);
        let path = window.folder.path().join("precious.ron");
        fs::write(&path, "precious").unwrap();
        save_as(&mut window);
        window.type_in("Path", path.to_str().unwrap());
        insist(&mut window);
        window.settle();
        assert!(window.shows("already exists"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        window.click("Replace it");
        assert_eq!(title_in(&path), "The mirror strategy");
    }
}
