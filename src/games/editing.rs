//! A level being edited with a game's [`Tools`]: strokes, undo, and a check after every change.

use std::sync::Arc;

use glam::Vec2;

use super::{Resources, Tool, Tools, Verdict};
use crate::{
    gfx::{Canvas, Rect, Revision, View},
    profile::{Platform, Task},
    sim::{Direction, Sketch, Stage, text_file::Document},
    ui::{Step, input::Key, messages::Message},
};

const UNDO_STEPS: usize = 300;

/// One of a game's own buttons, known by its key.
pub type ToolButton = Tool<()>;

/// All that the editor's screen sees of a level. Places are in the level's own units.
pub trait LevelEditor: Send {
    fn name(&self) -> &str;
    fn sketch(&self) -> Sketch;
    /// Changes whenever the level does.
    fn revision(&self) -> Revision;
    fn is_judged(&self) -> bool;
    /// None if it cannot be played, or has not been judged.
    fn playable(&self) -> Option<Arc<dyn Stage>>;
    /// The latest verdict in words, and whether it is a good one.
    fn verdict(&self, resources: Resources<'_>) -> Option<(String, bool)>;
    /// Keeps the verdict up to date.
    fn poll(&mut self, platform: &Platform);

    /// The tools, and then the commands.
    fn buttons(&self) -> [Vec<ToolButton>; 2];
    fn use_button(&mut self, key: Key);
    fn turn_wheel(&mut self, step: Step);
    fn rename(&mut self, name: String);
    /// Puts an earlier state of the level under this one, for undo to reach.
    fn put_under(&mut self, earlier: &Sketch);
    fn undo(&mut self);
    fn redo(&mut self);

    fn press(&mut self, at: Vec2, is_erasing: bool);
    fn drag(&mut self, to: Vec2);
    /// Ends a stroke, which is one step to undo however long it was.
    fn release(&mut self);
    fn is_dragging(&self) -> bool;
    fn nudge(&self, at: Vec2, arrow: Direction) -> Vec2;

    fn view(&self, board: Rect) -> View;
    fn how_to(&self) -> &'static dyn Message;
    fn draw(&self, canvas: &mut Canvas);
    fn draw_fault(&self, canvas: &mut Canvas);
    fn draw_pointer(&self, canvas: &mut Canvas, at: Vec2);
}

/// A press of the pointer that has not been let go.
struct Stroke<D> {
    before: D,
    last: Vec2,
    is_erasing: bool,
}

pub struct Editing<T: Tools> {
    tools: T,
    design: T::Design,
    revision: Revision,
    /// Each with the revision that it is of.
    verdict: Option<(Revision, Verdict<T>)>,
    judging: Task<(Revision, Verdict<T>)>,
    stroke: Option<Stroke<T::Design>>,
    undo: Vec<T::Design>,
    redo: Vec<T::Design>,
}

impl<T: Tools> Editing<T> {
    pub fn open(sketch: &Sketch) -> Box<dyn LevelEditor> {
        let mut editing = Self {
            tools: T::default(),
            design: Self::read(sketch),
            revision: Revision::fresh(),
            verdict: None,
            judging: Task::default(),
            stroke: None,
            undo: Vec::new(),
            redo: Vec::new(),
        };
        editing.revise();
        Box::new(editing)
    }

    pub fn read(sketch: &Sketch) -> T::Design {
        Document::parse(&sketch.text).and_then(T::read).expect("a sketch was written from a design")
    }

    fn revise(&mut self) {
        self.revision = Revision::fresh();
        if !T::JUDGES_SLOWLY {
            self.verdict = Some((self.revision, T::judge(self.design.clone())));
        }
    }

    fn current_verdict(&self) -> Option<&Verdict<T>> {
        self.verdict
            .as_ref()
            .filter(|(judged, _)| *judged == self.revision)
            .map(|(_, verdict)| verdict)
    }

    fn apply(&mut self, change: impl FnOnce(&mut T, &mut T::Design)) {
        let before = self.design.clone();
        change(&mut self.tools, &mut self.design);
        if self.design != before {
            T::note_change(&mut self.design);
            self.revise();
        }
    }

    /// One change that is a step to undo.
    fn change(&mut self, change: impl FnOnce(&mut T, &mut T::Design)) {
        self.release();
        let before = self.design.clone();
        self.apply(change);
        self.commit(before);
    }

    fn commit(&mut self, before: T::Design) {
        if before != self.design {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.undo.push(before);
            self.redo.clear();
        }
    }

    /// Returns the design that it replaces.
    fn swap(&mut self, design: T::Design) -> T::Design {
        let replaced = std::mem::replace(&mut self.design, design);
        self.tools.deselect();
        self.revise();
        replaced
    }
}

impl<T: Tools> LevelEditor for Editing<T> {
    fn name(&self) -> &str {
        T::name(&self.design)
    }

    fn sketch(&self) -> Sketch {
        T::sketch(&self.design)
    }

    fn revision(&self) -> Revision {
        self.revision
    }

    fn is_judged(&self) -> bool {
        self.current_verdict().is_some()
    }

    fn playable(&self) -> Option<Arc<dyn Stage>> {
        Some(self.current_verdict()?.as_ref().ok()?.clone())
    }

    fn verdict(&self, resources: Resources<'_>) -> Option<(String, bool)> {
        self.verdict.as_ref().map(|(_, verdict)| (T::describe(verdict, resources), verdict.is_ok()))
    }

    fn poll(&mut self, platform: &Platform) {
        self.verdict = self.judging.poll().or(self.verdict.take());
        if !self.is_judged() && !self.judging.is_pending() {
            let (revision, design) = (self.revision, self.design.clone());
            self.judging = platform.spawn(move |_| (revision, T::judge(design)));
        }
    }

    fn buttons(&self) -> [Vec<ToolButton>; 2] {
        let erased = |Tool { label, key, is_lit, .. }| Tool { edit: (), label, key, is_lit };
        [self.tools.tools(), T::commands()].map(|panel| panel.into_iter().map(erased).collect())
    }

    fn use_button(&mut self, key: Key) {
        if let Some(tool) =
            self.tools.tools().into_iter().chain(T::commands()).find(|tool| tool.key == key)
        {
            self.change(|tools, design| tools.perform(design, tool.edit));
        }
    }

    fn turn_wheel(&mut self, step: Step) {
        if let Some(edit) = T::wheel_edit(step) {
            self.change(|tools, design| tools.perform(design, edit));
        }
    }

    fn rename(&mut self, name: String) {
        self.change(|_, design| T::rename(design, name));
    }

    fn put_under(&mut self, earlier: &Sketch) {
        self.undo.push(Self::read(earlier));
    }

    fn undo(&mut self) {
        self.release();
        if let Some(earlier) = self.undo.pop() {
            let undone = self.swap(earlier);
            self.redo.push(undone);
        }
    }

    fn redo(&mut self) {
        self.release();
        if let Some(later) = self.redo.pop() {
            let earlier = self.swap(later);
            self.undo.push(earlier);
        }
    }

    fn press(&mut self, at: Vec2, is_erasing: bool) {
        self.release();
        self.stroke = Some(Stroke { before: self.design.clone(), last: at, is_erasing });
        self.apply(|tools, design| tools.press(design, at, is_erasing));
    }

    fn drag(&mut self, to: Vec2) {
        let Some(stroke) = &mut self.stroke else { return };
        let (from, is_erasing) = (std::mem::replace(&mut stroke.last, to), stroke.is_erasing);
        self.apply(|tools, design| tools.drag(design, from, to, is_erasing));
    }

    fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
        }
    }

    fn is_dragging(&self) -> bool {
        self.stroke.is_some()
    }

    fn nudge(&self, at: Vec2, arrow: Direction) -> Vec2 {
        T::nudge(&self.design, at, arrow, self.is_dragging())
    }

    fn view(&self, board: Rect) -> View {
        T::view(&self.design, board)
    }

    fn how_to(&self) -> &'static dyn Message {
        self.tools.how_to()
    }

    fn draw(&self, canvas: &mut Canvas) {
        T::draw(canvas, &self.design);
    }

    fn draw_fault(&self, canvas: &mut Canvas) {
        if let Some(Err(fault)) = self.current_verdict() {
            T::draw_fault(canvas, fault);
        }
    }

    fn draw_pointer(&self, canvas: &mut Canvas, at: Vec2) {
        self.tools.draw_pointer(canvas, &self.design, at, self.is_dragging());
    }
}
