//! A maze in the editor: its brushes, and how it looks there.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use strum::VariantArray;

use super::{
    actors, board,
    board::{TILE, fitted, in_units},
    brush,
    brush::Brush,
    ground::{self, GroundMsg},
    messages::MazeMsg,
    sprites, walls,
};
use crate::{
    games::{Resources, Tool, Tools, Verdict},
    gfx::{
        Canvas, Rect, View, centred,
        palette::{AMBER, INK, PINK},
    },
    sim::{
        Direction, Sketch, TextError,
        maze::{Cell, Design, Fault, GhostName, Maze, Theme, Tile},
        text_file::Document,
    },
    ui::{
        Step,
        input::Key,
        messages::{Message, Msg},
    },
};

#[derive(Clone, Copy)]
pub enum MazeEdit {
    Take(Brush),
    Mirror,
    NextTheme,
    Resize(IVec2),
}

pub struct MazeTools {
    brush: Brush,
    is_mirroring: bool,
}

impl Default for MazeTools {
    fn default() -> Self {
        Self { brush: Brush::Dot, is_mirroring: true }
    }
}

impl MazeTools {
    fn brush_for(&self, is_erasing: bool) -> Brush {
        if is_erasing { self.brush.opposite() } else { self.brush }
    }
}

/// Each one's name, key, and how it is used.
fn describe_brush(brush: Brush) -> (&'static dyn Message, Key, &'static dyn Message) {
    match brush {
        Brush::Dot => (&MazeMsg::BrushDot, Key::D, &MazeMsg::HowToPaint),
        Brush::Wall => (&Msg::Wall, Key::W, &MazeMsg::HowToWallUp),
        Brush::Empty => (&MazeMsg::BrushEmpty, Key::E, &MazeMsg::HowToPaint),
        Brush::Energizer => (&MazeMsg::BrushEnergizer, Key::O, &MazeMsg::HowToPaint),
        Brush::Slow => (&MazeMsg::BrushSlow, Key::S, &MazeMsg::HowToPaint),
        Brush::Tunnel => (&MazeMsg::BrushTunnel, Key::T, &MazeMsg::HowToTunnel),
        Brush::Start => (&Msg::Start, Key::P, &Msg::HowToPlace),
        Brush::Bonus => (&MazeMsg::BrushBonus, Key::F, &Msg::HowToPlace),
        Brush::House => (&MazeMsg::BrushHouse, Key::H, &Msg::HowToPlace),
        Brush::NoUp => (&MazeMsg::BrushNoUp, Key::N, &MazeMsg::HowToNoUp),
        Brush::Gate => (&GroundMsg::BrushGate, Key::G, &GroundMsg::HowToGate),
        Brush::OneWay => (&GroundMsg::BrushOneWay, Key::A, &GroundMsg::HowToOneWay),
        Brush::Conveyor => (&GroundMsg::BrushConveyor, Key::Y, &GroundMsg::HowToLayConveyor),
        Brush::Portal => (&GroundMsg::BrushPortal, Key::R, &GroundMsg::HowToPortal),
        Brush::WanderingBonus => {
            (&GroundMsg::BrushWanderingBonus, Key::B, &GroundMsg::HowToWanderingBonus)
        }
    }
}

fn tile_at(at: Vec2) -> Tile {
    Tile((at / TILE).round().as_ivec2())
}

fn square(tile: Tile) -> Rect {
    centred(in_units(tile.centre()), Vec2::splat(TILE))
}

impl Tools for MazeTools {
    type Design = Design;
    type Level = Maze;
    type Fault = Fault;
    type Edit = MazeEdit;

    const JUDGES_SLOWLY: bool = false;

    fn read(document: Document<'_>) -> Result<Design, TextError> {
        Design::read(document)
    }

    fn sketch(design: &Design) -> Sketch {
        design.sketch()
    }

    fn name(design: &Design) -> &str {
        &design.name
    }

    fn rename(design: &mut Design, name: String) {
        design.name = name;
    }

    fn judge(design: Design) -> Verdict<Self> {
        Maze::new(design).map(Arc::new)
    }

    fn tools(&self) -> Vec<Tool<MazeEdit>> {
        let button = |&brush: &Brush| {
            let (label, key, _) = describe_brush(brush);
            Tool { is_lit: brush == self.brush, ..Tool::new(MazeEdit::Take(brush), label, key) }
        };
        let mirror = Tool {
            is_lit: self.is_mirroring,
            ..Tool::new(MazeEdit::Mirror, &MazeMsg::Mirror, Key::X)
        };
        Brush::VARIANTS.iter().map(button).chain([mirror]).collect()
    }

    fn commands() -> Vec<Tool<MazeEdit>> {
        vec![
            Tool::new(MazeEdit::NextTheme, &Msg::Theme, Key::C),
            Tool::new(MazeEdit::Resize(IVec2::X), &Msg::Wider, Key::L),
            Tool::new(MazeEdit::Resize(IVec2::NEG_X), &Msg::Narrower, Key::J),
            Tool::new(MazeEdit::Resize(IVec2::Y), &MazeMsg::Taller, Key::I),
            Tool::new(MazeEdit::Resize(IVec2::NEG_Y), &MazeMsg::Shorter, Key::K),
        ]
    }

    fn perform(&mut self, design: &mut Design, edit: MazeEdit) {
        match edit {
            MazeEdit::Take(brush) => self.brush = brush,
            MazeEdit::Mirror => self.is_mirroring ^= true,
            MazeEdit::NextTheme => design.theme = Step::More.cycle(Theme::VARIANTS, design.theme),
            MazeEdit::Resize(margin) => brush::resize(design, margin),
        }
    }

    fn press(&mut self, design: &mut Design, at: Vec2, is_erasing: bool) {
        self.brush_for(is_erasing).paint(design, tile_at(at), self.is_mirroring);
    }

    fn drag(&mut self, design: &mut Design, from: Vec2, to: Vec2, is_erasing: bool) {
        self.brush_for(is_erasing).stroke(design, [from, to].map(tile_at), self.is_mirroring);
    }

    /// Round the edges as ever, but not in the middle of a stroke.
    fn nudge(design: &Design, at: Vec2, arrow: Direction, is_dragging: bool) -> Vec2 {
        let (moved, size) = (tile_at(at).next(arrow).0, design.grid.size());
        let tile = if is_dragging {
            moved.clamp(IVec2::NEG_ONE, size)
        } else {
            (moved + 1).rem_euclid(size + 2) - 1
        };
        tile.as_vec2() * TILE
    }

    fn view(design: &Design, board: Rect) -> View {
        fitted(&design.grid, board)
    }

    fn how_to(&self) -> &'static dyn Message {
        describe_brush(self.brush).2
    }

    fn describe(verdict: &Verdict<Self>, resources: Resources<'_>) -> String {
        match verdict {
            Ok(maze) => {
                let (size, food) = (maze.grid().size() + 2, maze.food.count());
                let figures =
                    [("across", size.x.into()), ("down", size.y.into()), ("food", food.into())];
                resources.text.fill(MazeMsg::MazeIsFine, figures)
            }
            Err(fault) => resources.flaw(fault.flaw),
        }
    }

    fn draw(canvas: &mut Canvas, design: &Design) {
        let grid = &design.grid;
        walls::draw(canvas, design);
        ground::draw_at_rest(canvas, grid);
        board::food(canvas, grid, grid.tiles().filter(|&tile| grid[tile].is_food()), 0.0);
        for tile in
            grid.tiles().filter(|&tile| grid.is_inside_border(tile) && grid[tile] == Cell::Wall)
        {
            canvas.rect(centred(in_units(tile.centre()), Vec2::splat(2.0)), INK.faded(0.2));
        }
        let middle_of = |cell| {
            let places: Vec<Vec2> =
                grid.tiles_of(cell).map(|tile| in_units(tile.centre())).collect();
            (!places.is_empty()).then(|| places.iter().sum::<Vec2>() / places.len() as f32)
        };
        if let Some(at) = middle_of(Cell::Start) {
            actors::chomper(canvas, at, 0.7 * TILE, Direction::West, 32.0, canvas.look.player(0));
        }
        middle_of(Cell::Bonus)
            .into_iter()
            .for_each(|at| canvas.stamp(at, sprites::BERRY.sized(32.0)));
        if let Some(at) = middle_of(Cell::WanderingBonus) {
            canvas.stamp(at, sprites::BERRY.sized(32.0));
            for way in [Vec2::X, Vec2::NEG_X] {
                canvas.chevron(at + way * 1.1 * TILE, way, 6.0, 2.4, AMBER);
            }
        }
        middle_of(Cell::House).into_iter().for_each(|at| {
            actors::portrait(canvas, at, 1.7 * TILE, GhostName::Red, Direction::North)
        });
        for at in design.no_up.iter().map(|tile| in_units(tile.centre()) - Vec2::Y * 0.55 * TILE) {
            canvas.line(at - Vec2::X * 9.0, at + Vec2::X * 9.0, 4.0, PINK);
        }
    }

    fn draw_fault(canvas: &mut Canvas, fault: &Self::Fault) {
        for &tile in &fault.tiles {
            canvas.rect(square(tile), PINK.faded(0.45));
        }
    }

    fn draw_pointer(&self, canvas: &mut Canvas, design: &Design, at: Vec2, is_dragging: bool) {
        let tile = tile_at(at);
        if design.grid.contains(tile) {
            canvas.border(
                square(design.grid.mirrored(tile)),
                5.0,
                2.0,
                AMBER.faded(if self.is_mirroring { 0.5 } else { 0.0 }),
            );
            canvas.border(square(tile), 5.0, if is_dragging { 6.0 } else { 3.0 }, AMBER);
        }
    }
}
