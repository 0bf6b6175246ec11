//! What all explorers share, written once.
//!
//! A game is a set of tabs, and each tab implements three traits: [`Stored`] for what a file keeps,
//! [`Activity`] for what is shown at each step, and [`Panel`] for controls and gestures. A game of
//! turns gets the last two from [`Play`]. An [`Explorer`] adds the cursor, playback and view.

mod activity;
pub mod invent;
mod panel;
mod play;
mod playback;
pub mod players;
mod plots;
pub mod puzzle;
mod session;
mod shown;
mod stored;
pub mod tab_set;
mod timeline;
mod undo;
mod widgets;

pub use activity::{About, Activity, Attachment, MOVE_SECONDS, Readout, Tone, Verdict};
pub use panel::{Edit, Panel, Sheet};
pub use play::{Play, TurnBased};
pub use session::{
    Explorer, MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS, Request, Scenario, check_length,
};
pub use shown::show_switches;
pub use stored::{Imported, Importer, Invalid, PathSegment, Stored};
pub(crate) use tab_set::tabs;
pub use timeline::{Measure, Position, Timeline};
pub use undo::{Footprint, Undo};

pub use crate::ui::canvas::{Gesture, Spot};
