//! The sweep's table in the window, where it scrolls, sorts and opens its rows.

use egui::{CursorIcon, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::layout::{ROW_HEIGHT, TableLayout};
use super::results::Listing;
use super::{Column, Sweep};
use crate::engine::size::Size;
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::rules::Position;
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::{Edit, Sheet, Stored};
use crate::figure::{Colour, Figure};
use crate::games::wythoff::research::compare;
use crate::games::wythoff::research::links::Tab;
use crate::games::wythoff::{Setup, grid};
use crate::typeset;
use crate::ui::{paint, text, theme};

/// Paints a strip of the table, as slides and exports draw it.
fn paint_strip(ui: &Ui, rect: egui::Rect, draw: impl FnOnce(&mut Figure)) {
    let mut figure = Figure::new(rect.width().into(), rect.height().into());
    draw(&mut figure);
    paint::figure(ui, ui.scope_id(), &figure, rect);
}

fn as_button(ui: &Ui, response: Response, name: impl Fn() -> String) -> Response {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.hovered() || response.has_focus() {
        let fill = theme::colour(ui, Colour::ACCENT.faded(0.14));
        ui.painter().rect_filled(response.rect, theme::RADIUS, fill);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Opens a finding so that its first difference, if it has one, is in sight.
fn opened(finding: &Finding, tab: Tab) -> Setup {
    let cell = finding.first_difference.map(Position::from).filter(|cell| cell.n < MAX_SIDE);
    let holding = |size: Size| {
        let side = |usual: usize, index: usize| usual.max(index + 3).min(MAX_SIDE);
        cell.map_or(size, |cell| Size::new(side(size.rows, cell.m), side(size.columns, cell.n)))
    };
    match tab.opened_on(&finding.rules) {
        Setup::Grid(setup) => Setup::Grid(grid::Setup { size: holding(setup.size), cell, ..setup }),
        Setup::Compare(setup) if finding.equivalent_to != setup.left => {
            let size = holding(compare::Setup::default().size);
            Setup::Compare(compare::Setup { right: finding.equivalent_to.clone(), size, ..setup })
        }
        setup => setup,
    }
}

impl Sweep {
    fn headings(&mut self, ui: &mut Ui, layout: &TableLayout, edit: &mut Edit) {
        let order = self.setup.order();
        let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT as f32));
        paint_strip(ui, rect, |strip| layout.draw_headings(strip, strip.page(), order));
        for (column, cell) in layout.cells(paint::from_screen(rect)) {
            let response =
                ui.interact(paint::to_screen(cell), id.with(column.heading()), Sense::click());
            let name = || format!("Sort by {}", typeset::plain(&layout.heading(column)));
            if as_button(ui, response, name).on_hover_text(column.explanation()).clicked() {
                use Column::{Corollary, Largest, Outcomes, Period, Preperiod};
                let largest_first =
                    matches!(column, Period | Preperiod | Largest | Outcomes | Corollary);
                edit.report(self.change(|setup| {
                    setup.descending =
                        if setup.sort == column { !setup.descending } else { largest_first };
                    setup.sort = column;
                }));
            }
        }
    }

    fn rows(&mut self, ui: &mut Ui, layout: &TableLayout, listing: &Listing) {
        let order = listing.order;
        let salt = (order.filter as u8, order.column as u8, order.descending);
        let scroll = ScrollArea::vertical().id_salt(salt).auto_shrink(false);
        scroll.show_rows(ui, ROW_HEIGHT as f32, listing.count(), |ui, places| {
            for place in places {
                let size = vec2(ui.available_width(), ROW_HEIGHT as f32);
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                paint_strip(ui, rect, |strip| layout.draw_row(strip, strip.page(), listing, place));
                let finding = listing.finding(place);
                if as_button(ui, response, || format!("Open {}", finding.rules)).clicked() {
                    self.handover = Some(opened(finding, self.opens));
                }
            }
        });
    }
}

impl Sheet for Sweep {
    fn show(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let listing = self.listing();
        theme::frame(ui, Colour::PAPER, 16, 8).show(ui, |ui| {
            text::line(ui, text::styled(self.caption(listing.as_deref())).size(16.0));
            ui.spacing_mut().item_spacing.y = 0.0;
            let layout = self.layout(listing.as_deref()).within(ui.available_width().into());
            self.headings(ui, &layout, edit);
            if let Some(listing) = listing {
                self.rows(ui, &layout, &listing);
            }
        });
    }
}
