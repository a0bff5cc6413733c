//! What a game gives the level editor.

use std::sync::Arc;

use glam::Vec2;

use super::Resources;
use crate::{
    gfx::{Canvas, Rect, View},
    sim::{Direction, Sketch, Stage, TextError, text_file::Document},
    ui::{Step, input::Key, messages::Message},
};

/// A design as a level that can be played, or why it is not one.
pub type Verdict<T> = Result<Arc<<T as Tools>::Level>, <T as Tools>::Fault>;

/// One of a game's own buttons in the editor.
pub struct Tool<E> {
    pub edit: E,
    pub label: &'static dyn Message,
    pub key: Key,
    pub is_lit: bool,
}

impl<E> Tool<E> {
    pub fn new(edit: E, label: &'static dyn Message, key: Key) -> Self {
        Self { edit, label, key, is_lit: false }
    }
}

/// It holds the tool in hand. Places are in the level's own units.
pub trait Tools: Default + Send + 'static {
    type Design: Clone + PartialEq + Send;
    type Level: Stage;
    type Fault: Send;
    type Edit: Copy;

    /// Whether judging a design has a bot play it, and so belongs in the background.
    const JUDGES_SLOWLY: bool;

    fn read(document: Document<'_>) -> Result<Self::Design, TextError>;
    fn sketch(design: &Self::Design) -> Sketch;
    fn name(design: &Self::Design) -> &str;
    fn rename(design: &mut Self::Design, name: String);
    fn judge(design: Self::Design) -> Verdict<Self>;
    /// Drops whatever in a changed design was worked out from how it was before.
    fn note_change(_design: &mut Self::Design) {}

    /// What can be drawn with.
    fn tools(&self) -> Vec<Tool<Self::Edit>>;
    /// What changes the whole level.
    fn commands() -> Vec<Tool<Self::Edit>>;
    fn wheel_edit(_step: Step) -> Option<Self::Edit> {
        None
    }
    fn perform(&mut self, design: &mut Self::Design, edit: Self::Edit);

    fn press(&mut self, design: &mut Self::Design, at: Vec2, is_erasing: bool);
    fn drag(&mut self, design: &mut Self::Design, from: Vec2, to: Vec2, is_erasing: bool);
    /// Where an arrow takes the pointer.
    fn nudge(design: &Self::Design, at: Vec2, arrow: Direction, is_dragging: bool) -> Vec2;
    /// The design has been swapped for another.
    fn deselect(&mut self) {}

    /// From the level's own units to the layout.
    fn view(design: &Self::Design, board: Rect) -> View;
    fn how_to(&self) -> &'static dyn Message;
    fn describe(verdict: &Verdict<Self>, resources: Resources<'_>) -> String;
    fn draw(canvas: &mut Canvas, design: &Self::Design);
    fn draw_fault(canvas: &mut Canvas, fault: &Self::Fault);
    fn draw_pointer(&self, canvas: &mut Canvas, design: &Self::Design, at: Vec2, is_dragging: bool);
}
