//! Shows a chart with egui_plot, inside the same typeset axes that exports have.

use std::iter::once;

use egui::{Id, Ui};
use egui_plot::{Bar, BarChart, HoverPosition, Line, LineStyle, Plot, PlotBounds, Points};
use itertools::Itertools;

use super::{paint, theme};
use crate::export::plain;
use crate::figure::{Chart, ChartMark, MarkStyle, Rect, Series, Ticks, with_minus};
use crate::typeset;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    /// A small plot always shows everything, and a drag goes along the timeline.
    Scrubs,
    /// A large plot also zooms, and a double click shows everything again.
    Pans,
}

/// Someone has zoomed to `part` of a chart whose data then filled `whole`.
#[derive(Clone, Copy)]
struct Zoom {
    whole: Rect,
    part: Rect,
}

fn spanned((xs, ys): (Ticks, Ticks)) -> Rect {
    Rect::new(xs.low, ys.low, xs.high, ys.high)
}

/// Reads off the first series at its point nearest to `x`, and the others where they are as near.
fn reading(chart: &Chart, x: f64, xs: Ticks) -> Option<String> {
    let short = |value: f64| with_minus((value * 1e6).round() / 1e6);
    let nearest = |series: &Series, x: f64| {
        series.points.iter().copied().min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))
    };
    let named = || chart.series.iter().filter(|series| !series.name.is_empty());
    let x = named().find_map(|series| nearest(series, x))?.x;
    let values = named().filter_map(|series| {
        let at = nearest(series, x).filter(|at| (at.x - x).abs() < (xs.high - xs.low) / 200.0)?;
        Some(format!("{}: {}", plain(&series.name), short(at.y)))
    });
    Some(once(format!("{}: {}", plain(&chart.x_label), short(x))).chain(values).join("\n"))
}

/// Returns the x that was clicked or scrubbed to.
pub fn show(ui: &mut Ui, id: Id, chart: &Chart, rect: egui::Rect, drag: Drag) -> Option<f64> {
    if !ui.is_rect_visible(rect) {
        return None;
    }
    let pans = drag == Drag::Pans;
    let whole = pans.then(|| spanned(chart.scales(paint::from_screen(rect), None)));
    let zoom = ui.data(|data| data.get_temp::<Zoom>(id)).filter(|zoom| Some(zoom.whole) == whole);
    let (surround, area, (xs, ys)) =
        chart.surround(rect.width().into(), rect.height().into(), zoom.map(|zoom| zoom.part));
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
        .allow_drag(pans)
        .allow_zoom(pans)
        .allow_scroll(false)
        .allow_boxed_zoom(pans)
        .allow_double_click_reset(false)
        .label_formatter(|hover| {
            let (HoverPosition::NearDataPoint { position, .. }
            | HoverPosition::Elsewhere { position }) = hover;
            reading(chart, position.x, xs)
        });
    let shown = plot.show(&mut super::child(ui, area), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([xs.low, ys.low], [xs.high, ys.high]));
        // The wheel zooms a plot as it does a board.
        let wheel = plot.ctx().input(|input| input.smooth_scroll_delta.y);
        if pans && wheel != 0.0 && plot.response().hovered() {
            plot.zoom_bounds_around_hovered(egui::Vec2::splat((wheel / 250.0).exp()));
        }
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
    let ([x0, y0], [x1, y1]) = (shown.transform.bounds().min(), shown.transform.bounds().max());
    let part = Rect::new(x0, y0, x1, y1);
    let is_sound = |whole: &Rect| {
        (1e-6..4.0).contains(&(part.width() / whole.width()))
            && (1e-6..4.0).contains(&(part.height() / whole.height()))
    };
    let response =
        shown.response.accessible_name(format!("Plot: {}", typeset::plain(&chart.title)));
    if response.double_clicked() {
        ui.data_mut(|data| data.remove::<Zoom>(id));
        ui.ctx().request_repaint();
    } else if let Some(whole) = whole.filter(is_sound)
        && part != spanned((xs, ys))
    {
        ui.data_mut(|data| data.insert_temp(id, Zoom { whole, part }));
        ui.ctx().request_repaint();
    }
    shown.inner.filter(|_| response.clicked() || response.dragged() && !pans).map(|point| point.x)
}
