//! The small board that can be played as soon as the window opens.

use egui::{Ui, vec2};

use crate::app::notices::Notices;
use crate::document::Document;
use crate::document::gallery::gallery;
use crate::explorer::{Request, Tone};
use crate::figure::{Colour, Layer};
use crate::games::{Explorer, Setup};
use crate::ui::transport::Transport;
use crate::ui::{child, form, text};

pub struct FirstBoard {
    explorer: Explorer,
    /// Release was pressed with the zombies standing like this.
    released: Option<Setup>,
}

impl Default for FirstBoard {
    fn default() -> Self {
        let Document::Scenario(scenario) = &gallery().first_board.document else {
            unreachable!("the first board is a scenario")
        };
        let mut explorer = Explorer::open(scenario.clone()).expect("the examples are sound");
        explorer.is_pinned = true;
        explorer.switches = explorer.switches.with(Layer::Furniture, false);
        Self { explorer, released: None }
    }
}

impl FirstBoard {
    /// Returns whether someone asked for the next board.
    pub fn show(&mut self, ui: &mut Ui, height: f32, notices: &mut Notices) -> bool {
        let Self { explorer, released } = self;
        explorer.tick(ui.ctx());
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let room = whole.shrink2(vec2(((whole.width() - 3.4 * height) / 2.0).max(0.0), 0.0));
        let (words, board) = room.split_left_right_at_x(room.right() - 1.2 * height);
        explorer.show_board(&mut child(ui, board));

        let ui = &mut child(ui, words.with_min_y(words.center().y - 0.26 * height.min(300.0)));
        let size = (words.width() / 15.0).clamp(24.0, 40.0);
        text::line(ui, text::styled(explorer.heading()).size(size.into()).bold());
        text::wrapped(ui, text::styled(&explorer.caption).size(18.0).colour(Colour::MUTED));
        ui.add_space(10.0);
        let mut goes_on = false;
        let ending = explorer.ending().filter(|_| *released == Some(explorer.setup()));
        form::buttons(ui, |ui| match ending {
            Some(ending) => {
                goes_on =
                    ending.tone == Tone::Good && form::primary(ui, "Try a harder one").clicked();
                if form::button(ui, "Play again").clicked() {
                    explorer.play_again();
                    *released = None;
                    notices.clear();
                }
                let words = text::styled(ending.text).size(18.0).bold();
                text::line(ui, words.colour(ending.tone.colour()));
            }
            None if form::primary(ui, "Release").clicked() && !explorer.is_moving() => {
                *released = Some(explorer.setup());
                if explorer.activity().steps() > 0 {
                    explorer.transport(Transport::PlayOrPause);
                } else if explorer.ending().is_none() {
                    notices.post("Nothing can spread yet. Click the board to place more.");
                }
            }
            None => {}
        });
        for request in explorer.take_requests() {
            if let Request::Notify(message) = request {
                notices.post(message);
            }
        }
        explorer.keep_awake(ui.ctx());
        goes_on
    }
}
