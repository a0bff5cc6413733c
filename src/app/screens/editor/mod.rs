//! The level editor, for both games. It edits a [`Draft`], and checks it after every change.

mod commands;
pub mod maze_tools;
pub mod panels;
pub mod track_tools;

use glam::{DVec2, Vec2};
use maze_tools::Brush;
pub use panels::Edit;
use track_tools::{Handle, Tool};

use crate::{
    app::{
        draw::maze::{TILE, fitted},
        geometry::{LAYOUT, Rect, View, rect},
    },
    sim::{
        Draft, Stage,
        driving::{Track, proving, torus, track},
        maze::{Maze, Tile, layout},
    },
    store::drafts::Work,
};

pub const BOARD: Rect = rect(236.0, 62.0, 808.0, 574.0);
const UNDO_STEPS: usize = 300;

/// What `check` says of the draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Playable(Stage),
    MazeFault(layout::Fault),
    TrackFault(track::Fault),
}

/// A press of the pointer that has not been let go.
#[derive(Clone, Debug)]
struct Stroke {
    before: Draft,
    last: Vec2,
    is_erasing: bool,
}

pub struct Editor {
    pub work: Work,
    pub verdict: Verdict,
    /// Changes whenever the draft does.
    pub revision: u64,
    /// Moved by the mouse or the arrows, in layout units.
    pub pointer: Vec2,
    pub brush: Brush,
    pub is_mirroring: bool,
    pub tool: Tool,
    pub selected: Option<Handle>,
    /// The draft as it was opened or last saved. None if it has always been unsaved.
    clean: Option<Draft>,
    stroke: Option<Stroke>,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
}

fn judge(draft: &Draft) -> Verdict {
    match draft {
        Draft::Maze(design) => Maze::new(design.clone())
            .map_or_else(Verdict::MazeFault, |maze| Verdict::Playable(Stage::Maze(maze.into()))),
        Draft::Track(design) => Track::new(design.clone())
            .map_or_else(Verdict::TrackFault, |track| Verdict::Playable(Stage::Track(track))),
    }
}

impl Editor {
    pub fn new(work: Work, is_unsaved: bool) -> Self {
        let mut editor = Self {
            verdict: judge(&work.draft),
            revision: 0,
            pointer: BOARD.center(),
            brush: Brush::Dot,
            is_mirroring: true,
            tool: Tool::Points,
            selected: None,
            clean: None,
            stroke: None,
            undo: Vec::new(),
            redo: Vec::new(),
            work,
        };
        if matches!(&editor.work.draft, Draft::Track(design) if design.medals.is_none()) {
            editor.set_medals();
        }
        editor.clean = (!is_unsaved).then(|| editor.work.draft.clone());
        editor
    }

    pub fn is_unsaved(&self) -> bool {
        self.clean.as_ref() != Some(&self.work.draft)
    }

    pub fn is_dragging(&self) -> bool {
        self.stroke.is_some()
    }

    /// From the level's own units to the layout.
    pub fn view(&self) -> View {
        match &self.work.draft {
            Draft::Maze(design) => fitted(&design.grid, BOARD),
            Draft::Track(_) => View::fitting(LAYOUT, BOARD),
        }
    }

    pub fn tile_at(&self, at: Vec2) -> Tile {
        Tile((self.view().undo(at) / TILE).round().as_ivec2())
    }

    /// Past the board's edge is simply round the torus.
    pub fn place_at(&self, at: Vec2) -> DVec2 {
        torus::wrap(self.view().undo(at).as_dvec2())
    }

    pub fn press(&mut self, is_erasing: bool) {
        self.release();
        self.stroke =
            Some(Stroke { before: self.work.draft.clone(), last: self.pointer, is_erasing });
        let place = self.place_at(self.pointer);
        self.apply(|editor| match &mut editor.work.draft {
            Draft::Track(design) => {
                editor.selected =
                    if is_erasing { Tool::Erase } else { editor.tool }.press(design, place)
            }
            Draft::Maze(_) => editor.continue_stroke(),
        });
    }

    pub fn move_pointer(&mut self, to: Vec2) {
        self.pointer = to;
        if self.is_dragging() {
            self.apply(Self::continue_stroke);
        }
    }

    fn continue_stroke(&mut self) {
        let Some(stroke) = &mut self.stroke else { return };
        let (from, to, is_erasing) =
            (std::mem::replace(&mut stroke.last, self.pointer), self.pointer, stroke.is_erasing);
        let (tiles, place) = ([from, to].map(|at| self.tile_at(at)), self.place_at(to));
        match (&mut self.work.draft, self.selected) {
            (Draft::Maze(design), _) => {
                let brush = if is_erasing { self.brush.opposite() } else { self.brush };
                maze_tools::line(tiles)
                    .for_each(|tile| brush.paint(design, tile, self.is_mirroring));
            }
            (Draft::Track(design), Some(handle)) => handle.move_to(design, place),
            (Draft::Track(_), None) => {}
        }
    }

    /// Ends a stroke, which is one step to undo however long it was.
    pub fn release(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.commit(stroke.before);
        }
    }

    /// One change that is a step to undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.release();
        let before = self.work.draft.clone();
        self.apply(|editor| change(&mut editor.work.draft));
        self.commit(before);
    }

    fn apply(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.work.draft.clone();
        change(self);
        if self.work.draft != before {
            self.rejudge();
        }
    }

    fn rejudge(&mut self) {
        self.verdict = judge(&self.work.draft);
        self.revision += 1;
    }

    fn commit(&mut self, before: Draft) {
        if before == self.work.draft {
            return;
        }
        self.set_medals();
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        self.undo.push(before);
        self.redo.clear();
    }

    fn set_medals(&mut self) {
        if let Draft::Track(design) = &mut self.work.draft {
            design.medals = match &self.verdict {
                Verdict::Playable(Stage::Track(track)) => Some(proving::medals_by_bot(track)),
                _ => None,
            };
            self.rejudge();
        }
    }

    /// Undo, or redo if `is_back` is false.
    pub fn step_history(&mut self, is_back: bool) {
        self.release();
        let (from, to) = if is_back {
            (&mut self.undo, &mut self.redo)
        } else {
            (&mut self.redo, &mut self.undo)
        };
        if let Some(draft) = from.pop() {
            to.push(std::mem::replace(&mut self.work.draft, draft));
            self.selected = None;
            self.rejudge();
        }
    }
}
