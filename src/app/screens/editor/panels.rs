//! The editor's buttons, each with its shortcut.

use glam::IVec2;
use strum::VariantArray;

use super::{Editor, maze_tools::Brush, track_tools::Tool};
use crate::{
    app::{
        geometry::rect,
        input::{Cap, KeyCode, key_names},
        messages::{Messages, Msg},
        screens::{
            Action,
            page::{Form, Item, Page, Step, Widget, rows},
        },
    },
    sim::Draft,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Brush(Brush),
    Tool(Tool),
    Mirror,
    Test,
    BotTest,
    Save,
    Undo,
    Redo,
    Rename,
    NextTheme,
    Widen(Step),
    Resize(IVec2),
    NextLaps,
    Reverse,
    Close,
}

#[derive(Clone, Copy, Debug)]
pub struct Button {
    pub edit: Edit,
    pub key: KeyCode,
    pub needs_control: bool,
    label: Msg,
}

fn button(edit: Edit, label: Msg, key: KeyCode) -> Button {
    Button { edit, key, label, needs_control: matches!(edit, Edit::Save | Edit::Undo | Edit::Redo) }
}

/// Each one's name, key, and how it is used.
fn brush(brush: Brush) -> (Msg, KeyCode, Msg) {
    match brush {
        Brush::Dot => (Msg::BrushDot, KeyCode::D, Msg::HowToPaint),
        Brush::Wall => (Msg::Wall, KeyCode::W, Msg::HowToWallUp),
        Brush::Empty => (Msg::BrushEmpty, KeyCode::E, Msg::HowToPaint),
        Brush::Energizer => (Msg::BrushEnergizer, KeyCode::O, Msg::HowToPaint),
        Brush::Slow => (Msg::BrushSlow, KeyCode::S, Msg::HowToPaint),
        Brush::Tunnel => (Msg::BrushTunnel, KeyCode::T, Msg::HowToTunnel),
        Brush::Start => (Msg::Start, KeyCode::P, Msg::HowToPlace),
        Brush::Bonus => (Msg::BrushBonus, KeyCode::F, Msg::HowToPlace),
        Brush::House => (Msg::BrushHouse, KeyCode::H, Msg::HowToPlace),
        Brush::NoUp => (Msg::BrushNoUp, KeyCode::N, Msg::HowToNoUp),
    }
}

fn tool(tool: Tool) -> (Msg, KeyCode, Msg) {
    match tool {
        Tool::Points => (Msg::ToolPoints, KeyCode::P, Msg::HowToPoints),
        Tool::Start => (Msg::Start, KeyCode::S, Msg::HowToPlace),
        Tool::Ice => (Msg::ToolIce, KeyCode::I, Msg::HowToSurface),
        Tool::Sand => (Msg::ToolSand, KeyCode::A, Msg::HowToSurface),
        Tool::Boost => (Msg::ToolBoost, KeyCode::B, Msg::HowToPatch),
        Tool::Oil => (Msg::ToolOil, KeyCode::O, Msg::HowToPatch),
        Tool::Wall => (Msg::Wall, KeyCode::W, Msg::HowToDrag),
        Tool::Gate => (Msg::ToolGate, KeyCode::G, Msg::HowToDrag),
        Tool::Shortcut => (Msg::ToolShortcut, KeyCode::U, Msg::HowToShortcut),
        Tool::Erase => (Msg::ToolErase, KeyCode::E, Msg::HowToErase),
    }
}

impl Editor {
    /// The left panel and the right.
    pub fn buttons(&self) -> [Vec<Button>; 2] {
        use KeyCode::*;
        let (tools, shaping): (Vec<Button>, _) = match self.work.draft {
            Draft::Maze(_) => (
                Brush::VARIANTS
                    .iter()
                    .map(|&each| button(Edit::Brush(each), brush(each).0, brush(each).1))
                    .chain([button(Edit::Mirror, Msg::Mirror, X)])
                    .collect(),
                [
                    button(Edit::Resize(IVec2::X), Msg::Wider, L),
                    button(Edit::Resize(IVec2::NEG_X), Msg::Narrower, J),
                    button(Edit::Resize(IVec2::Y), Msg::Taller, I),
                    button(Edit::Resize(IVec2::NEG_Y), Msg::Shorter, K),
                ],
            ),
            Draft::Track(_) => (
                Tool::VARIANTS
                    .iter()
                    .map(|&each| button(Edit::Tool(each), tool(each).0, tool(each).1))
                    .collect(),
                [
                    button(Edit::Widen(Step::More), Msg::Wider, L),
                    button(Edit::Widen(Step::Less), Msg::Narrower, J),
                    button(Edit::NextLaps, Msg::Laps, N),
                    button(Edit::Reverse, Msg::Reverse, V),
                ],
            ),
        };
        let commands = [
            button(Edit::Test, Msg::TestPlay, F5),
            button(Edit::BotTest, Msg::BotTest, F6),
            button(Edit::Save, Msg::Save, S),
            button(Edit::Undo, Msg::Undo, Z),
            button(Edit::Redo, Msg::Redo, Y),
            button(Edit::Rename, Msg::Rename, F2),
            button(Edit::NextTheme, Msg::Theme, C),
        ];
        [tools, [&commands[..], &shaping, &[button(Edit::Close, Msg::Close, Q)]].concat()]
    }

    pub fn how_to(&self) -> Msg {
        match self.work.draft {
            Draft::Maze(_) => brush(self.brush).2,
            Draft::Track(_) => tool(self.tool).2,
        }
    }

    /// The same page is the panels beside the level and, opened as a menu, the way to them without a mouse.
    pub fn panels(&self, text: &Messages) -> Page {
        let mut page = Page::empty(Form::Beside);
        for (buttons, left) in self.buttons().into_iter().zip([12.0, 1056.0]) {
            for (Button { edit, key, needs_control, label }, area) in
                buttons.into_iter().zip(rows(rect(left, 62.0, 212.0, 0.0), 42.3, 6.0))
            {
                let is_lit = [Edit::Brush(self.brush), Edit::Tool(self.tool)].contains(&edit)
                    || edit == Edit::Mirror && self.is_mirroring;
                let cap = Cap::Named(format!(
                    "{}{}",
                    if needs_control { "Ctrl+" } else { "" },
                    key_names::name(key)
                ));
                page.add(
                    area,
                    Item::new(
                        Widget::Binding { label: text[label].to_owned(), cap, is_lit },
                        Action::Edit(edit),
                    ),
                );
            }
        }
        page
    }
}
