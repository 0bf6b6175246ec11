//! Shows a chart with egui_plot, inside the same typeset axes that exports have.

use egui::{Id, Ui};
use egui_plot::{Bar, BarChart, HoverPosition, Line, LineStyle, Plot, PlotBounds, Points};

use super::{paint, theme};
use crate::figure::{Chart, ChartMark, MarkStyle};
use crate::typeset;

/// Shows a chart across the panel, and returns the x that was clicked or dragged to.
pub fn show(ui: &mut Ui, chart: &Chart) -> Option<f64> {
    let keys = if chart.keys().is_empty() { 0.0 } else { 20.0 };
    let height = (ui.ctx().content_rect().height() / 5.0).clamp(130.0, 220.0).round() + keys;
    let (id, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    show_at(ui, id, chart, rect)
}

pub fn show_at(ui: &mut Ui, id: Id, chart: &Chart, rect: egui::Rect) -> Option<f64> {
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let (surround, area, (xs, ys)) = chart.surround(rect.width().into(), rect.height().into());
    paint::figure(ui, id, &surround, rect);
    let area = paint::to_screen(area).translate(rect.min.to_vec2());
    let palette = theme::palette(ui);
    let ink = |colour| theme::in_palette(palette, colour);

    let plot = Plot::new(id)
        .width(area.width())
        .height(area.height())
        .min_size(egui::Vec2::splat(1.0))
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_crosshair(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .label_formatter(|hover| {
            let HoverPosition::NearDataPoint { plot_name, position, .. } = hover else {
                return None;
            };
            let short = |value: f64| (value * 1e6).round() / 1e6;
            Some(format!("{plot_name}\n{}, {}", short(position.x), short(position.y)))
        });
    let shown = plot.show(&mut super::child(ui, area), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([xs.low, ys.low], [xs.high, ys.high]));
        for ChartMark { name, points, style } in chart.marks(xs, ys) {
            let (is_named, name) = (name.is_some(), typeset::plain(name.unwrap_or_default()));
            let points: Vec<[f64; 2]> = points.iter().map(|point| [point.x, point.y]).collect();
            match style {
                MarkStyle::Line(stroke) => {
                    let dashed = |dash| LineStyle::Dashed { length: dash as f32 };
                    let style = stroke.dash.map_or(LineStyle::Solid, dashed);
                    let line = Line::new(name, points).style(style).allow_hover(is_named);
                    plot.line(line.stroke((stroke.width as f32, ink(stroke.colour))));
                }
                MarkStyle::Dots { radius, colour } => {
                    plot.points(Points::new(name, points).color(ink(colour)).radius(radius as f32))
                }
                MarkStyle::Bars { width, colour } => {
                    let bars = points.iter().map(|&[x, y]| {
                        Bar::new(x, y).width(width).fill(ink(colour)).stroke(egui::Stroke::NONE)
                    });
                    plot.bar_chart(BarChart::new(name, bars.collect()));
                }
            }
        }
        plot.pointer_coordinate()
    });
    let response =
        shown.response.accessible_name(format!("Plot: {}", typeset::plain(&chart.title)));
    shown.inner.filter(|_| response.clicked() || response.dragged()).map(|point| point.x)
}
