//! What the keys of a keyboard or a remote do during a talk.

use egui::{Context, Event, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Forward,
    Back,
    Home,
    End,
    Overview,
    Blank,
    Pointer,
    Drawer,
    Restore,
    Presenter,
    Swap,
    RestartTimer,
    SwitchTheme,
    Help,
    Escape,
}

/// Each order with its words and keys, of which the first two are listed for people.
pub const KEYS: [(Order, &str, &[Key]); 15] = [
    (
        Order::Forward,
        "Forward",
        &[Key::ArrowRight, Key::PageDown, Key::Space, Key::ArrowDown, Key::Enter],
    ),
    (Order::Back, "Back", &[Key::ArrowLeft, Key::PageUp, Key::Backspace, Key::ArrowUp]),
    (Order::Home, "To the start", &[Key::Home]),
    (Order::End, "To the end", &[Key::End]),
    (Order::Overview, "Overview", &[Key::O]),
    (Order::Blank, "Blank the screen", &[Key::B, Key::Period]),
    (Order::Pointer, "Pointer", &[Key::L]),
    (Order::Drawer, "The board's controls", &[Key::D]),
    (Order::Restore, "Return to the prepared position", &[Key::R]),
    (Order::Presenter, "Presenter window", &[Key::P]),
    (Order::Swap, "Swap screens", &[Key::S]),
    (Order::RestartTimer, "Restart the timer", &[Key::T]),
    (Order::SwitchTheme, "Light or dark", &[Key::I]),
    (Order::Help, "These keys", &[Key::F1, Key::Questionmark]),
    (Order::Escape, "Stop presenting", &[Key::Escape]),
];

impl Order {
    /// As in "Overview (O)".
    pub fn tooltip(self) -> String {
        let listed = KEYS.iter().find(|(order, ..)| *order == self);
        listed.map(|(_, words, keys)| format!("{words} ({})", keys[0].name())).unwrap_or_default()
    }
}

/// Takes this frame's presses out of the input.
pub fn pressed(ctx: &Context) -> Vec<(Order, Key)> {
    let typing = ctx.text_edit_focused();
    let mut orders = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, modifiers, pressed: true, repeat, .. } = event else {
                return true;
            };
            // A remote's keys mean nothing to a one-line field, so they work even while typing.
            let is_free = !typing
                || matches!(key, Key::PageDown | Key::PageUp | Key::ArrowDown | Key::ArrowUp);
            let found = KEYS.iter().find(|(.., keys)| {
                is_free && !modifiers.command && !modifiers.alt && keys.contains(&key)
            });
            // A held key may run through steps, but must not flicker a switch.
            let order = found
                .map(|&(order, ..)| order)
                .filter(|order| !repeat || matches!(order, Order::Forward | Order::Back));
            orders.extend(order.map(|order| (order, key)));
            found.is_none()
        });
    });
    orders
}
