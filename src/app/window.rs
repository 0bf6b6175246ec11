//! Opens the native window.

use std::path::PathBuf;

use resvg::usvg;

use super::{App, Home};

pub const NAME: &str = "Monovariant";

pub fn run(files: Vec<PathBuf>) -> eframe::Result {
    // This fails only if the pool is running already, and then it still works.
    let _ = rayon::ThreadPoolBuilder::new()
        .start_handler(|_| crate::jobs::give_way_to_the_window())
        .build_global();
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("monovariant")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([800.0, 560.0])
        .with_icon(icon());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        NAME,
        options,
        Box::new(|creation| {
            crate::ui::file_prompt::use_system_dialogs(&creation.egui_ctx);
            let mut app = App::new(&creation.egui_ctx, Home::of_user());
            for file in files {
                app.open_file(file);
            }
            Ok(Box::new(app))
        }),
    )
}

fn icon() -> egui::IconData {
    const SIDE: u32 = 128;
    let tree = usvg::Tree::from_str(
        include_str!("../../assets/monovariant.svg"),
        &usvg::Options::default(),
    )
    .expect("the icon is valid SVG");
    let mut pixmap = tiny_skia::Pixmap::new(SIDE, SIDE).expect("the icon has a size");
    let scale = SIDE as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    egui::IconData { rgba: pixmap.take_demultiplied(), width: SIDE, height: SIDE }
}
