//! What the keys of a keyboard or a remote do during a talk.

use egui::{Context, Event, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TalkCommand {
    Forward,
    Back,
    Home,
    End,
    Overview,
    Blank,
    Pointer,
    Pen,
    Highlighter,
    UndoInk,
    Erase,
    Enlarge,
    /// Digits spell the number of a slide, and Enter jumps there.
    Digit(usize),
    Drawer,
    Restore,
    Presenter,
    Swap,
    RestartTimer,
    SwitchTheme,
    Help,
    Escape,
}

/// People are shown only the first two keys of each command.
pub const KEYS: [(TalkCommand, &str, &[Key]); 20] = [
    (
        TalkCommand::Forward,
        "Forward",
        &[Key::ArrowRight, Key::PageDown, Key::Space, Key::ArrowDown, Key::Enter],
    ),
    (TalkCommand::Back, "Back", &[Key::ArrowLeft, Key::PageUp, Key::Backspace, Key::ArrowUp]),
    (TalkCommand::Home, "To the start", &[Key::Home]),
    (TalkCommand::End, "To the end", &[Key::End]),
    (TalkCommand::Overview, "Overview", &[Key::O]),
    (TalkCommand::Blank, "Blank the screen", &[Key::B, Key::Period]),
    (TalkCommand::Pointer, "Pointer", &[Key::L]),
    (TalkCommand::Pen, "Pen", &[Key::W]),
    (TalkCommand::Highlighter, "Highlighter", &[Key::H]),
    (TalkCommand::UndoInk, "Take back a stroke", &[Key::U]),
    (TalkCommand::Erase, "Erase this slide's ink", &[Key::E]),
    (TalkCommand::Enlarge, "Enlarge the board", &[Key::Z]),
    (TalkCommand::Drawer, "The board's controls", &[Key::D]),
    (TalkCommand::Restore, "Return to the prepared position", &[Key::R]),
    (TalkCommand::Presenter, "Presenter window", &[Key::P]),
    (TalkCommand::Swap, "Swap screens", &[Key::S]),
    (TalkCommand::RestartTimer, "Restart the timer", &[Key::T]),
    (TalkCommand::SwitchTheme, "Light or dark", &[Key::I]),
    (TalkCommand::Help, "These keys", &[Key::F1, Key::Questionmark]),
    (TalkCommand::Escape, "Stop presenting", &[Key::Escape]),
];

impl TalkCommand {
    /// Returns words such as "Overview (O)".
    pub fn tooltip(self) -> String {
        let listed = KEYS.iter().find(|(command, ..)| *command == self);
        listed.map(|(_, words, keys)| format!("{words} ({})", keys[0].name())).unwrap_or_default()
    }
}

/// A remote's blank button presses the key where an American keyboard has B or the full stop,
/// whatever the layout makes of that.
fn meaning(key: Key, physical_key: Option<Key>) -> Option<TalkCommand> {
    let listed = |key| KEYS.iter().find(|(.., keys)| keys.contains(&key)).map(|listed| listed.0);
    // Some layouts need Shift for their digits.
    let digit = |key: Key| key.name().parse().ok().map(TalkCommand::Digit);
    (listed(key).or_else(|| digit(key)).or_else(|| physical_key.and_then(digit)))
        .or(physical_key.and_then(listed).filter(|&found| found == TalkCommand::Blank))
}

/// Takes this frame's presses out of the input.
pub fn pressed(ctx: &Context) -> Vec<(TalkCommand, Key)> {
    let typing = ctx.text_edit_focused();
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, physical_key, modifiers, pressed: true, repeat, .. } = event
            else {
                return true;
            };
            // A remote's keys mean nothing to a one-line field, so they work even while typing.
            let is_free = !typing
                || matches!(key, Key::PageDown | Key::PageUp | Key::ArrowDown | Key::ArrowUp);
            let found = meaning(key, physical_key)
                .filter(|_| is_free && !modifiers.command && !modifiers.alt);
            // A held key may run through steps, but must not flicker a switch.
            let command = found.filter(|command| {
                !repeat || matches!(command, TalkCommand::Forward | TalkCommand::Back)
            });
            commands.extend(command.map(|command| (command, key)));
            found.is_none()
        });
    });
    commands
}
