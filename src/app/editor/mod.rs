//! The talk editor: slides on the left, a preview in the middle, the selected slide's fields on the
//! right.

mod fields;
mod list;

use std::path::PathBuf;

use egui::{Align, Layout, Panel, Ui, UiBuilder, vec2};

pub use fields::PICTURE_EXTENSIONS;

use super::command::{Command, Commands};
use super::explorer_page::side_panel;
use super::notices::Notices;
use super::thumbnails::Thumbnails;
use crate::document::{Exhibit, MAX_SLIDES, Pace, Slide, Talk};
use crate::figure::{Colour, Picture};
use crate::files;
use crate::games::{Explorer, Scenario};
use crate::store::{Task, with_cause};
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
    /// A picture that is loading is kept with the index of the slide that it is for.
    picture: Option<(usize, Task<Result<Picture, String>>)>,
}

impl Editor {
    /// Returns an index into the talk's slides, if it has any.
    pub fn selected(&self, talk: &Talk) -> Option<usize> {
        talk.slides.len().checked_sub(1).map(|last| self.selected.min(last))
    }

    pub fn select(&mut self, index: usize) {
        (self.selected, self.scroll_to_selected) = (index, true);
    }

    /// After an undo or redo, selects the first slide that it changed.
    pub fn follow(&mut self, before: &Talk, after: &Talk) {
        if before.slides != after.slides {
            let pairs = before.slides.iter().zip(&after.slides);
            self.select(pairs.take_while(|(old, new)| old == new).count());
        }
    }

    /// Adds a slide after the selected one, and says what happened.
    pub fn insert(&mut self, talk: &mut Talk, slide: Slide) -> String {
        if talk.slides.len() == MAX_SLIDES {
            return format!("A talk holds at most {MAX_SLIDES} slides.");
        }
        let index = self.selected(talk).map_or(0, |selected| selected + 1);
        talk.slides.insert(index, slide);
        self.select(index);
        format!("Added as slide {} of the talk.", index + 1)
    }

    /// Gives the selected slide this explorer's board, keeping its words and how it is paced.
    pub fn update(&mut self, talk: &mut Talk, explorer: &Explorer) -> Option<String> {
        let index = self.selected(talk)?;
        let (slide, mut board) = (&mut talk.slides[index], talk::board_of(explorer));
        if let Some(old) = slide.board() {
            let range = explorer.step()..=explorer.activity().steps();
            let same_game = old.game == board.game;
            board.to = old.to.filter(|to| same_game && range.contains(to));
            board.bare = old.bare;
            if same_game || old.pace == Pace::Run {
                board.pace = old.pace;
            }
        }
        slide.show = Some(Exhibit::Board(board));
        Some(format!("Slide {} now shows this view.", index + 1))
    }

    pub fn load_picture(&mut self, talk: &Talk, path: PathBuf) {
        let task = Task::start(move |_| {
            let bytes =
                files::read_bytes(&path, Picture::MAX_BYTES).map_err(|error| error.to_string())?;
            Picture::import(bytes).map_err(|error| format!("{}: {error}", files::name(&path)))
        });
        self.picture = Some((self.selected(talk).unwrap_or_default(), task));
    }

    /// Puts a picture that has finished loading on its slide.
    fn collect_picture(&mut self, talk: &mut Talk) -> Result<(), String> {
        let read = self.picture.as_ref().and_then(|(index, task)| Some((*index, task.take()?)));
        let Some((index, picture)) = read else { return Ok(()) };
        self.picture = None;
        let show = Some(Exhibit::Picture(with_cause(picture)?));
        match talk.slides.get_mut(index) {
            Some(slide) => slide.show = show,
            None => drop(self.insert(talk, Slide { show, ..Slide::default() })),
        }
        Ok(())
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
    ReportBadPicture(String),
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
        if let Err(cause) = self.editor.collect_picture(&mut *self.talk) {
            self.request = Some(EditorRequest::ReportBadPicture(cause));
        }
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
            form::buttons(ui, |ui| {
                self.commands.primary(ui, Command::AddSlide, "Add the current view");
                self.commands.button(ui, Command::Gallery, "Find a talk in the gallery");
            });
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
