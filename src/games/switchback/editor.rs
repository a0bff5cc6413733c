//! A town in the editor: its brushes, and how it looks there.

use glam::{IVec2, Vec2};
use strum::VariantArray;

use super::{
    TownMsg,
    areas::{TILE, bounds, middle_of, square},
    cards,
    figures::{self, Pose},
    palette::Colors,
};
use crate::{
    games::{Resources, Tool, Tools, Verdict},
    gfx::{
        Canvas, Rect, View,
        palette::{AMBER, PINK},
    },
    sim::{
        Direction, Sketch, TextError,
        driving::track::Landmark,
        maze::{GhostName, Tile},
        switchback::{
            Role,
            town::{Design, Fault, GHOST_SPEEDS, LARGEST, Plan, Plot, SMALLEST, Theme, Town},
        },
        text_file::Document,
    },
    ui::{
        Step,
        input::Key,
        messages::{Message, Msg},
    },
};

const SPEED_STEP: i32 = 5;

/// A crossroads and one alley: the least that can be played.
pub fn blank() -> Design {
    let mut plan = Plan::filled(IVec2::new(30, 16), Plot::House);
    for tile in plan.tiles() {
        match tile.0.to_array() {
            [14 | 15, _] | [_, 7 | 8] => plan.set(tile, Plot::Street),
            [_, 3] => plan.set(tile, Plot::Dot),
            _ => {}
        }
    }
    plan.set(Tile::new(6, 8), Plot::Start);
    plan.set(Tile::new(24, 3), Plot::Ghost);
    let (name, about, theme, landmark) = Default::default();
    Design { name, about, theme, landmark, ghost_speed: 100, is_lesson: false, plan }
}

#[derive(Clone, Copy)]
pub enum TownEdit {
    Take(Plot),
    NextTheme,
    NextLandmark,
    Resize(IVec2),
    GhostSpeed(i32),
}

pub struct TownTools {
    brush: Plot,
}

impl Default for TownTools {
    fn default() -> Self {
        Self { brush: Plot::Dot }
    }
}

/// Each one's name, key, and how it is used.
fn describe_brush(plot: Plot) -> (&'static dyn Message, Key, &'static dyn Message) {
    use TownMsg::*;
    match plot {
        Plot::House => (&PlotHouse, Key::H, &HowToBuild),
        Plot::Trees => (&PlotTrees, Key::T, &HowToBuild),
        Plot::Water => (&PlotWater, Key::W, &HowToBuild),
        Plot::Landmark => (&PlotLandmark, Key::N, &HowToBuild),
        Plot::Street => (&PlotStreet, Key::S, &HowToPave),
        Plot::Start => (&Msg::Start, Key::P, &Msg::HowToPlace),
        Plot::Cruiser => (&PlotCruiser, Key::R, &HowToHouseGhost),
        Plot::Crate => (&PlotCrate, Key::X, &HowToBuild),
        Plot::Ice => (&PlotIce, Key::E, &HowToPave),
        Plot::Charger => (&PlotCharger, Key::B, &HowToPave),
        Plot::Jump => (&PlotJump, Key::U, &HowToPave),
        Plot::Alley => (&PlotAlley, Key::A, &HowToDig),
        Plot::Dot => (&PlotDot, Key::D, &HowToDig),
        Plot::Energizer => (&PlotEnergizer, Key::O, &HowToDig),
        Plot::Sleeper => (&PlotSleeper, Key::Z, &HowToDig),
        Plot::Ghost => (&PlotGhost, Key::G, &HowToHouseGhost),
    }
}

/// Road is laid two tiles wide, which is what the car needs.
fn brush_size(plot: Plot) -> i32 {
    if matches!(plot, Plot::Street | Plot::Ice | Plot::Charger | Plot::Jump) { 2 } else { 1 }
}

fn tile_at(at: Vec2) -> Tile {
    Tile((at / TILE).floor().as_ivec2())
}

impl TownTools {
    fn paint(&self, plan: &mut Plan, tile: Tile, is_erasing: bool) {
        if plan.wrap(tile) != tile {
            return;
        }
        let plot = match self.brush {
            brush if !is_erasing => brush,
            Plot::Start | Plot::Cruiser | Plot::Crate | Plot::Ice | Plot::Charger | Plot::Jump => {
                Plot::Street
            }
            Plot::Energizer | Plot::Sleeper | Plot::Ghost => Plot::Dot,
            Plot::House => Plot::Alley,
            _ => Plot::House,
        };
        if plot == Plot::Start {
            Vec::from_iter(plan.tiles_of(Plot::Start))
                .into_iter()
                .for_each(|old| plan.set(old, Plot::Street));
        }
        let size = brush_size(self.brush);
        for step in 0..size * size {
            plan.set(Tile(tile.0 + IVec2::new(step % size, step / size)), plot);
        }
    }
}

/// A new last column or row copies the one before, so that streets still cross the seam.
fn resized(plan: &Plan, by: IVec2) -> Plan {
    let mut resized = Plan::filled((plan.size() + by).clamp(SMALLEST, LARGEST), Plot::House);
    for tile in resized.tiles() {
        let plot = match plan.at(Tile(tile.0.min(plan.size() - 1))) {
            plot if plan.wrap(tile) == tile => plot,
            Plot::Start | Plot::Cruiser => Plot::Street,
            Plot::Ghost | Plot::Energizer => Plot::Dot,
            plot => plot,
        };
        resized.set(tile, plot);
    }
    resized
}

impl Tools for TownTools {
    type Design = Design;
    type Level = Town;
    type Fault = Fault;
    type Edit = TownEdit;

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
        Town::new(design)
    }

    fn tools(&self) -> Vec<Tool<TownEdit>> {
        let button = |&plot: &Plot| {
            let (label, key, _) = describe_brush(plot);
            Tool { is_lit: plot == self.brush, ..Tool::new(TownEdit::Take(plot), label, key) }
        };
        Plot::VARIANTS.iter().map(button).collect()
    }

    fn commands() -> Vec<Tool<TownEdit>> {
        vec![
            Tool::new(TownEdit::NextTheme, &Msg::Theme, Key::C),
            Tool::new(TownEdit::NextLandmark, &TownMsg::TownScene, Key::V),
            Tool::new(TownEdit::Resize(IVec2::X), &Msg::Wider, Key::L),
            Tool::new(TownEdit::Resize(IVec2::NEG_X), &Msg::Narrower, Key::J),
            Tool::new(TownEdit::Resize(IVec2::Y), &TownMsg::TownTaller, Key::I),
            Tool::new(TownEdit::Resize(IVec2::NEG_Y), &TownMsg::TownShorter, Key::K),
            Tool::new(TownEdit::GhostSpeed(SPEED_STEP), &TownMsg::TownFaster, Key::F),
            Tool::new(TownEdit::GhostSpeed(-SPEED_STEP), &TownMsg::TownSlower, Key::Y),
        ]
    }

    fn perform(&mut self, design: &mut Design, edit: TownEdit) {
        match edit {
            TownEdit::Take(plot) => self.brush = plot,
            TownEdit::NextTheme => design.theme = Step::More.cycle(Theme::VARIANTS, design.theme),
            TownEdit::NextLandmark => {
                let shown = design.landmark.unwrap_or(Colors::of(design.theme).landmark);
                design.landmark = Some(Step::More.cycle(Landmark::VARIANTS, shown));
            }
            TownEdit::Resize(by) => design.plan = resized(&design.plan, by),
            TownEdit::GhostSpeed(by) => {
                let (least, most) = GHOST_SPEEDS.into_inner();
                design.ghost_speed =
                    design.ghost_speed.saturating_add_signed(by).clamp(least, most);
            }
        }
    }

    fn press(&mut self, design: &mut Design, at: Vec2, is_erasing: bool) {
        self.paint(&mut design.plan, tile_at(at), is_erasing);
    }

    /// Across and then down, so that a quick stroke leaves no gap.
    fn drag(&mut self, design: &mut Design, from: Vec2, to: Vec2, is_erasing: bool) {
        let [mut tile, end] =
            [from, to].map(|at| tile_at(at).0.clamp(IVec2::NEG_ONE, design.plan.size()));
        while tile != end {
            let gap = end - tile;
            tile += gap.signum() * if gap.x.abs() > gap.y.abs() { IVec2::X } else { IVec2::Y };
            self.paint(&mut design.plan, Tile(tile), is_erasing);
        }
    }

    /// Round the edges as ever, but not in the middle of a stroke.
    fn nudge(design: &Design, at: Vec2, arrow: Direction, is_dragging: bool) -> Vec2 {
        let (moved, plan) = (tile_at(at).next(arrow), &design.plan);
        middle_of(if is_dragging {
            Tile(moved.0.clamp(IVec2::ZERO, plan.size() - 1))
        } else {
            plan.wrap(moved)
        })
    }

    fn view(design: &Design, board: Rect) -> View {
        View::fitting(bounds(&design.plan), board)
    }

    fn how_to(&self) -> &'static dyn Message {
        describe_brush(self.brush).2
    }

    fn describe(verdict: &Verdict<Self>, resources: Resources<'_>) -> String {
        match verdict {
            Ok(town) => {
                let figures =
                    [("food", town.food.count().into()), ("speed", town.design.ghost_speed.into())];
                resources.text.fill(TownMsg::TownIsFine, figures)
            }
            Err(fault) => resources.flaw(fault.flaw),
        }
    }

    fn draw(canvas: &mut Canvas, design: &Design) {
        let plan = &design.plan;
        canvas.clipped(bounds(plan), |canvas| {
            cards::draw_town(canvas, design);
            super::scenery::draw_landmark(canvas, design, 0.0);
        });
        let hunters =
            plan.tiles_of(Plot::Ghost).zip(GhostName::ALL.map(Role::Hunter).into_iter().cycle());
        for (tile, role) in
            hunters.chain(plan.tiles_of(Plot::Cruiser).map(|tile| (tile, Role::Cruiser)))
        {
            figures::portrait(canvas, middle_of(tile), role, Direction::South);
        }
        for tile in plan.tiles_of(Plot::Start) {
            Pose::car(canvas.look.player(0), Direction::East).draw(canvas, middle_of(tile));
        }
    }

    fn draw_fault(canvas: &mut Canvas, fault: &Fault) {
        fault.tiles.iter().for_each(|&tile| canvas.rect(square(tile), PINK.faded(0.55)));
    }

    fn draw_pointer(&self, canvas: &mut Canvas, design: &Design, at: Vec2, is_dragging: bool) {
        let (tile, side) = (tile_at(at), TILE * brush_size(self.brush) as f32);
        if design.plan.wrap(tile) == tile {
            let area = Rect { w: side, h: side, ..square(tile) };
            canvas.border(area, 6.0, if is_dragging { 8.0 } else { 4.0 }, AMBER);
        }
    }
}
