//! Everything that a menu or a key can ask for, with its label and shortcut.

use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers, Response, Ui};
use strum::IntoEnumIterator;

use crate::ui::form::{self, Look};
use crate::ui::icon::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Command {
    StartPage,
    StartAfresh,
    Open,
    Save,
    SaveAs,
    Export,
    Recover,
    Quit,
    Undo,
    Redo,
    Copy,
    CopyImage,
    Paste,
    AddSlide,
    AddPuzzle,
    UpdateSlide,
    Present,
    PresentFromStart,
    StepForward,
    StepBack,
    PlayOrPause,
    FirstStep,
    LastStep,
    ZoomIn,
    ZoomOut,
    Fit,
    SwitchTheme,
    Larger,
    Smaller,
    UsualSize,
    Shortcuts,
    About,
}

const CONTROL: Modifiers = Modifiers::COMMAND;
const CONTROL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

impl Command {
    /// Returns the label, then the shortcuts, of which menus show the first.
    fn entry(self) -> (&'static str, &'static [(Modifiers, Key)]) {
        match self {
            Self::StartPage => ("Start page", &[(CONTROL, Key::G)]),
            Self::StartAfresh => ("New", &[(CONTROL, Key::N)]),
            Self::Open => ("Open…", &[(CONTROL, Key::O)]),
            Self::Save => ("Save", &[(CONTROL, Key::S)]),
            Self::SaveAs => ("Save as…", &[(CONTROL_SHIFT, Key::S)]),
            Self::Export => ("Export…", &[(CONTROL, Key::E)]),
            Self::Recover => ("Recover unsaved work…", &[]),
            Self::Quit => ("Quit", &[(CONTROL, Key::Q)]),
            Self::Undo => ("Undo", &[(CONTROL, Key::Z)]),
            Self::Redo => ("Redo", &[(CONTROL_SHIFT, Key::Z), (CONTROL, Key::Y)]),
            Self::Copy => ("Copy", &[(CONTROL, Key::C)]),
            Self::CopyImage => ("Copy as image", &[(CONTROL, Key::I)]),
            Self::Paste => ("Paste", &[(CONTROL, Key::V)]),
            Self::AddSlide => ("Add this view to the talk", &[(CONTROL, Key::M)]),
            Self::AddPuzzle => ("Make a puzzle of this board", &[]),
            Self::UpdateSlide => ("Update the slide", &[(CONTROL_SHIFT, Key::M)]),
            Self::Present => ("Present from here", &[(Modifiers::SHIFT, Key::F5)]),
            Self::PresentFromStart => ("Present full screen", &[(PLAIN, Key::F5)]),
            Self::StepForward => {
                ("Step forward", &[(PLAIN, Key::ArrowRight), (PLAIN, Key::PageDown)])
            }
            Self::StepBack => ("Step back", &[(PLAIN, Key::ArrowLeft), (PLAIN, Key::PageUp)]),
            Self::PlayOrPause => ("Play or pause", &[(PLAIN, Key::Space)]),
            Self::FirstStep => ("First step", &[(PLAIN, Key::Home)]),
            Self::LastStep => ("Last step", &[(PLAIN, Key::End)]),
            Self::ZoomIn => ("Zoom in", &[(PLAIN, Key::Plus), (PLAIN, Key::Equals)]),
            Self::ZoomOut => ("Zoom out", &[(PLAIN, Key::Minus)]),
            Self::Fit => ("Fit the board", &[(PLAIN, Key::F)]),
            Self::SwitchTheme => ("Switch light and dark", &[(CONTROL_SHIFT, Key::L)]),
            Self::Larger => ("Larger controls", &[(CONTROL, Key::Plus), (CONTROL, Key::Equals)]),
            Self::Smaller => ("Smaller controls", &[(CONTROL, Key::Minus)]),
            Self::UsualSize => ("Usual size", &[(CONTROL, Key::Num0)]),
            Self::Shortcuts => {
                ("Keys and gestures", &[(PLAIN, Key::F1), (PLAIN, Key::Questionmark)])
            }
            Self::About => ("About Monovariant", &[]),
        }
    }

    pub fn label(self) -> &'static str {
        self.entry().0
    }

    pub fn shortcut_text(self, ctx: &egui::Context) -> Option<String> {
        let &(modifiers, key) = self.entry().1.first()?;
        let is_mac = ctx.os().is_mac();
        let text = KeyboardShortcut::new(modifiers, key).format(&ModifierNames::NAMES, is_mac);
        Some(text.replace("Plus", "+").replace("Minus", "−"))
    }

    pub fn tooltip(self, ctx: &egui::Context) -> String {
        self.shortcut_text(ctx)
            .map_or_else(|| self.label().to_owned(), |keys| format!("{} ({keys})", self.label()))
    }

    /// Takes this frame's shortcuts out of the input, in the order they were pressed.
    pub fn pressed(ctx: &egui::Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let widget_has_keys = ctx.memory(|memory| memory.focused().is_some());
        let find = |held: Modifiers, pressed: Key| {
            // Some layouts need Shift to type these.
            let needs_shift =
                matches!(pressed, Key::Plus | Key::Equals | Key::Questionmark | Key::Num0);
            let held = Modifiers { shift: held.shift && !needs_shift, ..held };
            let widgets_own = match pressed {
                Key::F1 | Key::F5 => false,
                Key::Space | Key::ArrowLeft | Key::ArrowRight => widget_has_keys,
                Key::C | Key::V => true,
                _ => typing && !held.command,
            };
            let matches = |&(modifiers, key): &(Modifiers, Key)| {
                key == pressed && held.matches_exact(modifiers)
            };
            Self::iter().find(|command| !widgets_own && command.entry().1.iter().any(matches))
        };
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match *event {
                    egui::Event::Key { key, modifiers, pressed: true, .. } => find(modifiers, key),
                    egui::Event::Copy if !typing => Some(Self::Copy),
                    _ => None,
                };
                commands.extend(command);
                command.is_none()
            });
        });
        commands
    }
}

/// This holds what the menus and buttons may offer in one frame, and what they have asked for.
pub struct Commands {
    allowed: Vec<Command>,
    pub queued: Vec<Command>,
}

impl Commands {
    pub fn allowing(allows: impl Fn(Command) -> bool) -> Self {
        let allowed = Command::iter().filter(|&command| allows(command)).collect();
        Self { allowed, queued: Vec::new() }
    }

    pub fn items(&mut self, ui: &mut Ui, commands: &[Command]) {
        commands.iter().for_each(|&command| self.item(ui, command, command.label()));
    }

    pub fn item(&mut self, ui: &mut Ui, command: Command, label: &str) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.set_min_width(250.0);
        let keys = command.shortcut_text(ui.ctx()).unwrap_or_default();
        let button = egui::Button::new(label).shortcut_text(keys);
        let response = ui.add_enabled(self.allowed.contains(&command), button);
        if response.accessible_name(label).clicked() {
            self.queued.push(command);
        }
    }

    /// Shows a button that sends a command, and is greyed while that is not allowed.
    fn offer(&mut self, ui: &mut Ui, command: Command, button: impl FnOnce(&mut Ui) -> Response) {
        let response = ui.add_enabled_ui(self.allowed.contains(&command), button).inner;
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            self.queued.push(command);
        }
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, label: &str) {
        self.offer(ui, command, |ui| form::button(ui, label));
    }

    pub fn primary(&mut self, ui: &mut Ui, command: Command, label: &str) {
        self.offer(ui, command, |ui| form::primary(ui, label));
    }

    pub fn icon(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        self.offer(ui, command, |ui| icon.button_as(ui, command.label(), Look::Quiet));
    }
}
