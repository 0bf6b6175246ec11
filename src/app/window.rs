//! Opens the native window.

use std::path::PathBuf;

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};
use winit::window::Window;

use super::clipboard::Clipboard;
use super::{App, Home};

pub const NAME: &str = "Monovariant";
const OPENING_SIZE: Vec2 = vec2(1280.0, 800.0);
const MIN_SIZE: Vec2 = vec2(800.0, 560.0);
/// No system says how much of a monitor its title bar and task bar take, so this much is left.
const DESKTOP_BARS: Vec2 = vec2(80.0, 130.0);

/// A desktop knows which program a window belongs to by its id.
pub fn titled(title: &str) -> ViewportBuilder {
    ViewportBuilder::default().with_title(title).with_app_id("monovariant")
}

pub fn run(files: Vec<PathBuf>) -> eframe::Result {
    #[cfg(windows)]
    close_own_console();
    crate::store::put_the_window_first();
    let viewport =
        titled(NAME).with_inner_size(OPENING_SIZE).with_min_inner_size(MIN_SIZE).with_icon(icon());
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: without_quit_menu(),
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        crate::ui::file_prompt::use_system_dialogs(&creation.egui_ctx);
        let mut app = App::new(&creation.egui_ctx, Home::of_user());
        app.slideshow.holds_off_screen_saver = true;
        if let Some(window) = creation.winit_window() {
            fit_monitor(&creation.egui_ctx, window);
            app.clipboard = Clipboard::of(window);
        }
        for file in files {
            app.open_file(file);
        }
        Ok(Box::new(app))
    });
    eframe::run_native(NAME, options, create)
}

/// On a small monitor the window is maximised, since only the desktop knows where its bars are.
fn fit_monitor(ctx: &Context, window: &Window) {
    // Wayland names a window's monitor only once the window is shown.
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    let Some(size) = monitor.map(|it| it.size().to_logical(it.scale_factor())) else { return };
    let room = vec2(size.width, size.height) - DESKTOP_BARS;
    if room.min_elem() > 0.0 && room.min(OPENING_SIZE) != OPENING_SIZE {
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(room.min(MIN_SIZE)));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(room.min(OPENING_SIZE)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

/// Windows makes a console for the program unless a shell started it. Being a console program is
/// still right, since a shell neither waits for any other kind nor takes its exit code.
#[cfg(windows)]
fn close_own_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    let mut id = 0;
    // SAFETY: The call writes at most one id, and there is room for one.
    let processes = unsafe { GetConsoleProcessList(&mut id, 1) };
    if processes == 1 {
        FreeConsole();
    }
}

/// The menu that winit gives macOS takes Cmd+Q and ends the program on the spot. Without it the keys
/// reach the window, which asks about unsaved work.
fn without_quit_menu() -> Option<eframe::EventLoopBuilderHook> {
    Some(Box::new(|_event_loop| {
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(_event_loop, false);
    }))
}

fn icon() -> egui::IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/monovariant.png"))
        .expect("the icon is a valid PNG")
}
