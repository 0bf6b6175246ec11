//! Which window shows the slides, and which the notes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Audience,
    Presenter,
}

impl Screen {
    pub fn other(self) -> Self {
        if self == Self::Audience { Self::Presenter } else { Self::Audience }
    }
}

/// This describes two monitors that are not mirrored.
#[derive(Clone, Copy)]
pub struct Monitors {
    /// The main window is on the monitor that faces this way.
    pub main: Screen,
    /// This is the index of the other monitor.
    pub other: usize,
}

impl Monitors {
    /// Returns nothing if there is only one screen.
    pub fn of(window: &winit::window::Window) -> Option<Self> {
        // Mirrored monitors share a position, and are one screen.
        let own = window.current_monitor()?.position();
        let monitors: Vec<_> = window.available_monitors().collect();
        // Linux names a laptop's own panel by its connector.
        let built_in = monitors.iter().find(|monitor| {
            let name = monitor.name().unwrap_or_default();
            ["eDP", "LVDS", "DSI"].iter().any(|connector| name.starts_with(connector))
        });
        let speakers = built_in.cloned().or_else(|| window.primary_monitor());
        let speakers = speakers.map_or(own, |monitor| monitor.position());
        let mut places = monitors.iter().map(|monitor| monitor.position());
        Some(if speakers == own {
            Self { main: Screen::Presenter, other: places.position(|place| place != own)? }
        } else {
            Self { main: Screen::Audience, other: places.position(|place| place == speakers)? }
        })
    }
}

#[derive(Clone, Copy)]
pub struct Screens {
    main: Screen,
    has_second_window: bool,
    monitors: Option<Monitors>,
}

impl Screens {
    pub fn new(monitors: Option<Monitors>) -> Self {
        let mut screens = Self { main: Screen::Audience, has_second_window: false, monitors };
        if monitors.is_some() {
            screens.toggle_second_window();
        }
        screens
    }

    /// Returns what the main window shows.
    pub fn main(self) -> Screen {
        self.main
    }

    /// Returns what the second window shows, if it is open.
    pub fn second(self) -> Option<Screen> {
        self.has_second_window.then_some(self.main.other())
    }

    pub fn monitors(self) -> Option<Monitors> {
        self.monitors
    }

    /// The drawer and the overview go on the presenter's screen, if it has a monitor of its own.
    pub fn speakers(self) -> Screen {
        if self.has_second_window && self.monitors.is_some() {
            Screen::Presenter
        } else {
            self.main
        }
    }

    /// A lone window shows the slides. With two, each monitor shows what it faces.
    pub fn toggle_second_window(&mut self) {
        self.has_second_window ^= true;
        let in_use = self.monitors.filter(|_| self.has_second_window);
        self.main = in_use.map_or(Screen::Audience, |monitors| monitors.main);
    }

    /// Swapping two monitors says that they face the other way, which P does not undo.
    pub fn swap(&mut self) {
        self.main = self.main.other();
        if let Some(monitors) = self.monitors.as_mut().filter(|_| self.has_second_window) {
            monitors.main = self.main;
        }
    }
}
