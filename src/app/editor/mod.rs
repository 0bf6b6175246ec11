//! The talk editor: slides on the left, a preview in the middle, the selected slide's fields on the
//! right.

mod fields;
mod list;

use std::collections::VecDeque;

use egui::{Align, Layout, Panel, Ui, UiBuilder, vec2};

pub use fields::PICTURE_EXTENSIONS;

use super::command::{Command, Commands};
use super::explorer_page::side_panel;
use super::notices::Notices;
use super::thumbnails::Thumbnails;
use crate::document::gallery::{Example, gallery};
use crate::document::{Exhibit, MAX_SLIDES, Pace, Slide, Talk};
use crate::figure::{Colour, Picture};
use crate::games::{Explorer, Scenario};
use crate::talk::{self, LiveSlide};
use crate::ui::icon::Icon;
use crate::ui::{form, paint, text, theme};

#[derive(Default)]
pub struct Editor {
    selected: usize,
    /// The preview is kept with the index of its slide.
    preview: Option<(usize, LiveSlide)>,
    /// This is set when the selection moves by other means than a click on it.
    scroll_to_selected: bool,
    /// This is set by New slide, whose title is the next thing to type.
    focus_title: bool,
    /// Pictures that are still being read have their places here, in the order that they will come.
    expected: VecDeque<Place>,
    /// Edit the board opened the board of this slide in this tab.
    lent: Option<(Place, usize)>,
}

#[derive(Clone, Copy)]
enum Place {
    Slide(usize),
    /// The talk had no slides.
    End,
    /// The slide was deleted, or an undo or a load replaced it.
    Gone,
}

impl Editor {
    /// Returns an index into the talk's slides, if it has any.
    pub fn selected(&self, talk: &Talk) -> Option<usize> {
        talk.slides.len().checked_sub(1).map(|last| self.selected.min(last))
    }

    pub fn select(&mut self, index: usize) {
        (self.selected, self.scroll_to_selected) = (index, true);
    }

    /// Call this whenever slides change places. `moved` gives each one's new index, if it has one.
    fn renumber(&mut self, moved: impl Fn(usize) -> Option<usize>) {
        for place in self.expected.iter_mut().chain(self.lent.as_mut().map(|(place, _)| place)) {
            if let Place::Slide(index) = *place {
                *place = moved(index).map_or(Place::Gone, Place::Slide);
            }
        }
        self.preview =
            self.preview.take().and_then(|(index, live_slide)| Some((moved(index)?, live_slide)));
    }

    pub fn turn_to_another_talk(&mut self) {
        self.expected.iter_mut().for_each(|place| *place = Place::Gone);
        (self.preview, self.lent) = (None, None);
        self.select(0);
    }

    /// After an undo or redo, selects the first slide that it changed.
    pub fn follow(&mut self, before: &Talk, after: &Talk) {
        if before.slides != after.slides {
            let pairs = before.slides.iter().zip(&after.slides);
            let first = pairs.take_while(|(old, new)| old == new).count();
            // If one slide changed where it stands, none has moved.
            let rest = first + 1..;
            let in_place = before.slides.len() == after.slides.len()
                && before.slides[rest.clone()] == after.slides[rest];
            self.renumber(|index| (in_place || index < first).then_some(index));
            self.select(first);
        }
    }

    /// Adds a slide after the selected one, and says what happened.
    pub fn insert(&mut self, talk: &mut Talk, slide: Slide) -> String {
        let index = self.selected(talk).map_or(0, |selected| selected + 1);
        match self.insert_at(talk, index, slide) {
            Ok(()) => format!("Added as slide {} of the talk.", index + 1),
            Err(refusal) => refusal,
        }
    }

    fn insert_at(&mut self, talk: &mut Talk, index: usize, slide: Slide) -> Result<(), String> {
        if talk.slides.len() == MAX_SLIDES {
            return Err(format!("A talk holds at most {MAX_SLIDES} slides."));
        }
        talk.slides.insert(index, slide);
        self.renumber(|old| Some(old + usize::from(old >= index)));
        self.select(index);
        Ok(())
    }

    fn delete(&mut self, talk: &mut Talk, index: usize) {
        talk.slides.remove(index);
        self.renumber(|old| (old != index).then(|| old - usize::from(old > index)));
        self.selected = self.selected(talk).unwrap_or_default();
    }

    fn move_slide(&mut self, talk: &mut Talk, from: usize, to: usize) {
        if from.max(to) < talk.slides.len() {
            let slide = talk.slides.remove(from);
            talk.slides.insert(to, slide);
            self.renumber(|old| {
                let closed_up = old - usize::from(old > from);
                Some(if old == from { to } else { closed_up + usize::from(closed_up >= to) })
            });
            self.select(to);
        }
    }

    pub fn lend_board(&mut self, slide: usize, tab: usize) {
        self.lent = Some((Place::Slide(slide), tab));
    }

    /// Selects the slide whose board this tab is editing, if it is editing one.
    pub fn take_board_back(&mut self, tab: usize) -> Result<(), &'static str> {
        match self.lent.take_if(|(_, lent_to)| *lent_to == tab) {
            Some((Place::Slide(index), _)) => self.select(index),
            Some(_) => return Err("The slide that this board came from is gone."),
            None => {}
        }
        Ok(())
    }

    /// Gives the selected slide this explorer's board, keeping its words and how it is paced.
    pub fn update(&mut self, talk: &mut Talk, explorer: &Explorer) -> Option<String> {
        let index = self.selected(talk)?;
        let (slide, mut board) = (&mut talk.slides[index], talk::board_of(explorer));
        if let Some(old) = slide.board() {
            let range = explorer.step()..=explorer.activity().steps();
            let same_game = old.game == board.game;
            board.to = old.to.filter(|to| same_game && range.contains(to));
            if same_game || old.pace == Pace::Run {
                board.pace = old.pace;
            }
        }
        slide.show = Some(Exhibit::Board(board));
        Some(format!("Slide {} now shows this view.", index + 1))
    }

    /// Notes that the selected slide waits for pictures, wherever it goes meanwhile.
    pub fn expect_pictures(&mut self, talk: &Talk) {
        self.expected.push_back(self.selected(talk).map_or(Place::End, Place::Slide));
    }

    /// Puts the first on the slide that has waited longest, and the others on new slides after it.
    pub fn place_pictures(
        &mut self,
        talk: &mut Talk,
        pictures: Vec<Picture>,
    ) -> Result<(), String> {
        let mut shows = pictures.into_iter().map(Exhibit::Picture);
        let next = match self.expected.pop_front() {
            _ if shows.len() == 0 => return Ok(()),
            Some(Place::Slide(index)) => {
                talk.slides[index].show = shows.next();
                index + 1
            }
            Some(Place::End) => talk.slides.len(),
            Some(Place::Gone) | None => {
                return Err("its slide was deleted or replaced while it was being read".to_owned());
            }
        };
        (next..).zip(shows).try_for_each(|(index, show)| {
            self.insert_at(talk, index, Slide { show: Some(show), ..Slide::default() })
        })
    }

    pub fn preview(&mut self, talk: &Talk) -> Option<&mut LiveSlide> {
        let index = self.selected(talk)?;
        let slide = &talk.slides[index];
        match &mut self.preview {
            Some((shown, live_slide)) if *shown == index => live_slide.revise(slide),
            preview => *preview = Some((index, LiveSlide::revealed(slide))),
        }
        self.preview.as_mut().map(|(_, live_slide)| live_slide)
    }
}

pub enum EditorRequest {
    ChoosePicture,
    Open(&'static Example),
    /// The app should open the board of this slide in its explorer.
    EditBoard {
        index: usize,
        scenario: Box<Scenario>,
    },
}

/// This is the editor for one frame, with what it borrows from the app.
pub struct EditorPage<'a> {
    pub editor: &'a mut Editor,
    pub talk: &'a mut Talk,
    pub current_view: Option<&'a Explorer>,
    pub commands: &'a mut Commands,
    pub thumbnails: &'a mut Thumbnails,
    pub notices: &'a mut Notices,
    pub request: Option<EditorRequest>,
}

impl EditorPage<'_> {
    pub fn show(mut self, ui: &mut Ui) -> Option<EditorRequest> {
        side_panel(ui, egui::Id::unique("talk"), |ui| self.slide_fields(ui));
        let width = if ui.available_width() < 800.0 { 148.0 } else { 196.0 };
        let list = Panel::left("slides").exact_size(width).resizable(false);
        list.frame(theme::frame(ui, Colour::SURFACE, 0, 0)).show(ui, |ui| self.slide_list(ui));
        theme::central(ui, Colour::RULE.tint(0.55), 12, 8, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                self.slide_tools(ui);
                form::from_right(ui, |ui| {
                    self.commands.icon(ui, Command::Redo, Icon::Redo);
                    self.commands.icon(ui, Command::Undo, Icon::Undo);
                });
            });
            self.notices.strip(ui, Colour::RULE.tint(0.55), 36.0);
            match self.editor.preview(self.talk) {
                Some(live_slide) => preview(ui, live_slide),
                None => self.invitation(ui),
            }
        });
        self.request
    }

    fn invitation(&mut self, ui: &mut Ui) {
        ui.add_space(48.0);
        theme::frame(ui, Colour::PAPER, 28, 24).corner_radius(8).show(ui, |ui| {
            text::heading(ui, "Every slide is the live game");
            let keys = Command::AddSlide.shortcut_text(ui.ctx()).unwrap_or_default();
            text::body(ui, format!("Set up a board in any explorer and press {keys} to add it here. Or start with a slide of words."));
            self.commands.primary(ui, Command::AddSlide, "Add the current view");
            ui.add_space(12.0);
            text::body(ui, "Or give one of ours:");
            for example in gallery().talks() {
                if form::button(ui, example.document.title()).clicked() {
                    self.request = Some(EditorRequest::Open(example));
                }
            }
        });
    }
}

fn preview(ui: &mut Ui, live_slide: &mut LiveSlide) {
    const BENEATH: f32 = 44.0;
    if let Some(explorer) = live_slide.explorer_mut() {
        explorer.tick(ui.ctx());
    }
    let room = ui.available_rect_before_wrap();
    let room = room.with_max_y(room.bottom() - BENEATH);
    let figure = live_slide.live("", None);
    let page = paint::to_screen(figure.fitted(paint::from_screen(room)) * figure.page());
    ui.painter().add(ui.visuals().popup_shadow.as_shape(page, 0));
    ui.painter().rect_filled(page, 0, theme::colour(ui, Colour::PAPER));
    paint::figure(ui, egui::Id::unique("preview"), &figure, page);

    let corner = page.left_bottom() + vec2(0.0, 12.0);
    let beneath = egui::Rect::from_min_size(corner, vec2(page.width(), theme::CONTROL_HEIGHT));
    let layout = Layout::left_to_right(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(beneath).layout(layout));
    if live_slide.presses() > 0 {
        rehearse(ui, live_slide);
    }
    if let Some(explorer) = live_slide.explorer() {
        explorer.keep_awake(ui.ctx());
    }
}

/// Goes through the previewed slide's presses.
fn rehearse(ui: &mut Ui, live_slide: &mut LiveSlide) {
    let (mut press, presses) = (live_slide.press(), live_slide.presses());
    if Icon::Back.button_if(ui, press > 0, "Preview the press before") {
        live_slide.back();
    }
    if Icon::Forward.button_if(ui, press < presses, "Preview the next press") {
        live_slide.forward();
    }
    let width = ui.available_width() - 140.0;
    if form::rail(ui, "Press", width, &mut press, 0..=presses).changed() {
        live_slide.jump_to(press);
    }
    text::line(ui, text::styled(format!("Press {press} of {presses}")).colour(Colour::MUTED));
}
