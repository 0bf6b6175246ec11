//! Opens the native window.

use std::path::PathBuf;

use super::{App, Home};

pub const NAME: &str = "Monovariant";

pub fn run(files: Vec<PathBuf>) -> eframe::Result {
    // This fails only if the pool is running already, and then it still works.
    let _ = rayon::ThreadPoolBuilder::new()
        .start_handler(|_| crate::store::give_way_to_the_window())
        .build_global();
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("monovariant")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([800.0, 560.0])
        .with_icon(icon());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        crate::ui::file_prompt::use_system_dialogs(&creation.egui_ctx);
        let mut app = App::new(&creation.egui_ctx, Home::of_user());
        for file in files {
            app.open_file(file);
        }
        Ok(Box::new(app))
    });
    eframe::run_native(NAME, options, create)
}

fn icon() -> egui::IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/monovariant.png"))
        .expect("the icon is a valid PNG")
}
