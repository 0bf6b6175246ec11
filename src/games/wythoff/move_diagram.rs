//! A small board on which the moves of one piece are marked, and can be changed by clicking.

use egui::{CursorIcon, Role, Sense, Ui, WidgetInfo, vec2};
use itertools::iproduct;

use super::board::colour_of;
use crate::engine::wythoff::rays::{Move, Ray};
use crate::engine::wythoff::rules::{Route, Rules, Source};
use crate::engine::wythoff::sets::MoveSet;
use crate::figure::{Colour, Figure, Point, Rect, Stroke};
use crate::ui::{paint, text};

/// The piece stands in the bottom right corner, as far from the top left as this move.
const LONGEST: Move = Move::new(6, 10);

fn route_of(rules: &Rules, made: Move) -> Option<Route> {
    let by_set = Source::of(made).filter(|&(source, take)| rules.set(source).contains(take));
    by_set.map(|(source, _)| source.into()).or(rules.also.contains(made).then_some(Route::Also))
}

/// A click on a further move removes it, with the rest of any ray that it lies on.
fn clicked(rules: &Rules, made: Move) -> Rules {
    match Source::of(made) {
        _ if rules.also.contains(made) => Rules { also: rules.also.without(made), ..rules.clone() },
        Some((source, take)) => rules.with(source, rules.set(source).toggled(take)),
        None => Rules { also: rules.also.toggled(Ray::single(made)), ..rules.clone() },
    }
}

/// Adds the ray whose first two moves these are.
fn with_ray(rules: &Rules, first: Move, second: Move) -> Option<Rules> {
    let step = second.less(first).filter(|&step| step != Move::NONE)?;
    let ray = |offset| Ray { offset, step, multiples: MoveSet::all() };
    let others = rules.also.without(first);
    let also = match first.less(step) {
        Some(offset) => others.toggled(ray(offset)),
        None => others.toggled(Ray::single(first)).toggled(ray(first)),
    };
    Some(Rules { also, ..rules.clone() })
}

pub fn show(ui: &mut Ui, prime: &str, rules: &Rules) -> Option<Rules> {
    let side = (ui.available_width() / (LONGEST.n + 1) as f32).floor().min(26.0);
    let (id, room) = ui.allocate_space(side * vec2((LONGEST.n + 1) as f32, (LONGEST.m + 1) as f32));
    let (side, corner) = (f64::from(side), paint::point(room.min).to_vec2());
    let cell = |made: Move| {
        let origin =
            Point::new((LONGEST.n - made.n) as f64 * side, (LONGEST.m - made.m) as f64 * side);
        Rect::from_origin_size(origin, (side, side))
    };
    let moves = || iproduct!(0..=LONGEST.m, 0..=LONGEST.n).map(|(m, n)| Move::new(m, n)).skip(1);
    let pointer = ui.ctx().pointer_latest_pos().map(|at| paint::point(at) - corner);
    let pointed = pointer.and_then(|at| moves().find(|&made| cell(made).contains(at)));
    let mut figure = Figure::new(room.width().into(), room.height().into());
    let (mut edited, mut dragged) = (None, None);
    for made in moves() {
        let rect = paint::to_screen(cell(made) + corner);
        // The keyboard has the field of further moves, so these cells take no turn in its order.
        let response = ui.interact(rect, id.with(made), Sense::CLICK | Sense::DRAG);
        let name = format!("Move ({}, {}){prime}", made.m, made.n);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let is_shifted = ui.input(|input| input.modifiers.shift);
        if response.secondary_clicked() || response.clicked() && is_shifted {
            edited = with_ray(rules, made, made * 2);
        } else if response.clicked() {
            edited = Some(clicked(rules, made));
        } else if response.drag_stopped() {
            edited = pointed.and_then(|second| with_ray(rules, made, second));
        } else if response.dragged() {
            dragged = pointed.map(|second| [made, second]);
        }
        let fill = route_of(rules, made).map_or(Colour::PAPER, |route| colour_of(route).tint(0.6));
        let edge = if response.hovered() { Colour::TEXT } else { Colour::RULE };
        figure.rounded(cell(made).inset(-1.5), 2.0, (fill, Stroke::new(1.0, edge)));
    }
    figure.circle(cell(Move::NONE).center(), 0.34 * side, Colour::TEXT);
    if let Some(ends) = dragged {
        figure.line(ends.map(|made| cell(made).center()), Stroke::new(2.5, Colour::TEXT));
    }
    paint::figure(ui, id, &figure, room);
    let how = "Click where the piece may move. Shift-click for every multiple, or drag from a ray’s \
               first cell to its second.";
    text::note(ui, how);
    // They are read back, so that rules which have outgrown the limits on text are never kept.
    edited.and_then(|rules| rules.to_string().parse().ok())
}
