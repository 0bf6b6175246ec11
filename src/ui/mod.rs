//! The egui kit: theme, painting figures, the board canvas, and the widgets that panels are made
//! of.

pub mod canvas;
pub mod field;
pub mod file_prompt;
pub mod form;
mod glyphs;
pub mod icon;
mod page_textures;
pub mod paint;
pub mod plot;
pub mod text;
mod textures;
pub mod theme;
pub mod transport;

use std::sync::{Arc, Mutex};

use egui::{Context, Event, Id, Ui, UiBuilder};

/// Lends state that lasts as long as the window. `act` must not ask for the same type again.
fn with_window_state<T: Default + Send + 'static, R>(
    ctx: &Context,
    act: impl FnOnce(&mut T) -> R,
) -> R {
    let kept = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<T>>>(Id::NULL).clone());
    act(&mut crate::store::locked(&kept))
}

/// Makes a `Ui` over `room`, which takes no space from its parent.
pub fn child(ui: &mut Ui, room: egui::Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(room))
}

/// This reads events, since a pointer that jumps, as from a pen or a touch, has no speed.
pub fn pointer_moved(ctx: &Context) -> bool {
    ctx.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))))
}

/// This numbers the user's actions, so that one drag or one burst of typing is one undo.
#[derive(Default)]
pub struct ActionCounter {
    serial: u64,
    focus: Option<Id>,
    last_typed: f64,
}

impl ActionCounter {
    /// Call this once a frame, before anything consumes the input.
    pub fn current(&mut self, ctx: &Context) -> u64 {
        const PAUSE_SECONDS: f64 = 2.0;
        let (focus, typing) = (ctx.memory(|memory| memory.focused()), ctx.text_edit_focused());
        let moved_focus = std::mem::replace(&mut self.focus, focus) != focus;
        let fresh = ctx.input(|input| {
            let mut fresh = moved_focus && !input.pointer.any_down();
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } | Event::Text(_) if typing => {
                        fresh |= input.time - self.last_typed > PAUSE_SECONDS;
                        self.last_typed = input.time;
                    }
                    Event::Key { pressed: true, .. }
                    | Event::PointerButton { pressed: true, .. }
                    | Event::AccessKitActionRequest(_)
                    | Event::Paste(_) => fresh = true,
                    _ => {}
                }
            }
            fresh
        });
        self.serial += u64::from(fresh);
        self.serial
    }

    /// Numbers an edit that no input brought about, so that it is undone alone.
    pub fn apart(&mut self) -> u64 {
        self.serial += 2;
        self.serial - 1
    }
}
