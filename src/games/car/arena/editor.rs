//! An arena in the editor: its tools, and how it looks there.

use glam::{DVec2, Vec2};
use strum::VariantArray;

use super::{
    ArenaMsg, ground,
    pieces::{self, Handle, Piece},
};
use crate::{
    games::{
        Resources, Tool, Tools, Verdict,
        car::{
            cars::{self, Pose},
            dragging::{SNAP, snapped},
            editor::{self, NUDGE, place},
            landmarks::landmarks_of,
            shaping::add,
            track_messages::TrackMsg,
        },
    },
    gfx::{
        Canvas, LAYOUT, Rect, View, grown,
        palette::{OUTLINE, TEAL},
    },
    sim::{
        Direction, Sketch, TextError,
        driving::{
            Arena, Model,
            arena::{Design, Island, MAX_BUMPERS, MAX_ISLANDS},
            torus::{self, WORLD},
            track::{
                Conveyor, Fault, Gate, Hazard, Patch, Surface, Theme, Wall,
                check::{MAX_FEATURES, MAX_MACHINES},
            },
        },
        text_file::Document,
    },
    ui::{
        Step,
        input::Key,
        messages::{Message, Msg},
    },
};

const FLOORS: [Surface; 3] = [Surface::Road, Surface::Ice, Surface::Sand];

#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum ArenaTool {
    #[default]
    Move,
    Island,
    Bumper,
    Wall,
    Gate,
    Ice,
    Sand,
    Grip,
    Boost,
    Oil,
    Conveyor,
    Hazard,
    Erase,
}

impl ArenaTool {
    /// Its name, its key, and how it is used.
    fn describe(self) -> (&'static dyn Message, Key, &'static dyn Message) {
        match self {
            Self::Move => (&ArenaMsg::ToolMove, Key::P, &ArenaMsg::HowToMove),
            Self::Island => (&ArenaMsg::ToolIsland, Key::S, &ArenaMsg::HowToIsland),
            Self::Bumper => (&ArenaMsg::ToolBumper, Key::U, &ArenaMsg::HowToBumper),
            Self::Wall => (&Msg::Wall, Key::W, &TrackMsg::HowToDrag),
            Self::Gate => (&TrackMsg::ToolGate, Key::G, &TrackMsg::HowToDrag),
            Self::Ice => (&TrackMsg::ToolIce, Key::I, &TrackMsg::HowToPatch),
            Self::Sand => (&TrackMsg::ToolSand, Key::A, &TrackMsg::HowToPatch),
            Self::Grip => (&ArenaMsg::ToolGrip, Key::R, &TrackMsg::HowToPatch),
            Self::Boost => (&TrackMsg::ToolBoost, Key::B, &TrackMsg::HowToPatch),
            Self::Oil => (&TrackMsg::ToolOil, Key::O, &TrackMsg::HowToPatch),
            Self::Conveyor => (&TrackMsg::ToolConveyor, Key::Y, &TrackMsg::HowToConveyor),
            Self::Hazard => (&TrackMsg::ToolHazard, Key::H, &TrackMsg::HowToHazard),
            Self::Erase => (&TrackMsg::ToolErase, Key::E, &ArenaMsg::HowToRemove),
        }
    }

    /// Lays a new piece, if this tool makes one and there is room for another.
    fn lay(self, design: &mut Design, at: DVec2) -> Option<Piece> {
        let (from, to) = (at, at);
        let mut patch = |surface, radius| {
            add(&mut design.patches, MAX_FEATURES, Patch { surface, at, radius }).map(Piece::Patch)
        };
        match self {
            Self::Move | Self::Erase => None,
            Self::Ice => patch(Surface::Ice, 62.0),
            Self::Sand => patch(Surface::Sand, 62.0),
            Self::Grip => patch(Surface::Road, 62.0),
            Self::Boost => patch(Surface::Boost, Patch::usual_radius()),
            Self::Oil => patch(Surface::Oil, Patch::usual_radius()),
            Self::Bumper => add(&mut design.bumpers, MAX_BUMPERS, at).map(Piece::Bumper),
            Self::Island => {
                let island = Island { from, to, radius: 62.0 };
                add(&mut design.islands, MAX_ISLANDS, island).map(Piece::Island)
            }
            Self::Wall | Self::Gate => {
                let gate =
                    (self == Self::Gate).then_some(Gate { open: 3.0, shut: 3.0, delay: 0.0 });
                add(&mut design.walls, MAX_FEATURES, Wall { from, to, gate }).map(Piece::Wall)
            }
            Self::Conveyor => {
                let belt = Conveyor { from, to, width: Conveyor::usual_width() };
                add(&mut design.conveyors, MAX_MACHINES, belt).map(Piece::Conveyor)
            }
            Self::Hazard => {
                let hazard = Hazard { from, to, seconds: Hazard::usual_seconds(), delay: 0.0 };
                add(&mut design.hazards, MAX_MACHINES, hazard).map(Piece::Hazard)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum ArenaEdit {
    Take(ArenaTool),
    NextTheme,
    NextLandmark,
    NextFloor,
    Widen(Step),
}

#[derive(Default)]
pub struct ArenaTools {
    tool: ArenaTool,
    selected: Option<Handle>,
    /// The selected piece's ends. They are not wrapped, so they tell which way a drag has gone.
    ends: [DVec2; 2],
}

impl Tools for ArenaTools {
    type Design = Design;
    type Level = Arena;
    type Fault = Fault;
    type Edit = ArenaEdit;

    const JUDGES_SLOWLY: bool = true;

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
        Arena::new(design)
    }

    fn tools(&self) -> Vec<Tool<ArenaEdit>> {
        let button = |&tool: &ArenaTool| {
            let (label, key, _) = tool.describe();
            Tool { is_lit: tool == self.tool, ..Tool::new(ArenaEdit::Take(tool), label, key) }
        };
        ArenaTool::VARIANTS.iter().map(button).collect()
    }

    fn commands() -> Vec<Tool<ArenaEdit>> {
        vec![
            Tool::new(ArenaEdit::NextTheme, &Msg::Theme, Key::C),
            Tool::new(ArenaEdit::NextLandmark, &TrackMsg::Landmark, Key::K),
            Tool::new(ArenaEdit::NextFloor, &ArenaMsg::ArenaFloor, Key::N),
            Tool::new(ArenaEdit::Widen(Step::More), &Msg::Wider, Key::L),
            Tool::new(ArenaEdit::Widen(Step::Less), &Msg::Narrower, Key::J),
        ]
    }

    fn wheel_edit(step: Step) -> Option<ArenaEdit> {
        Some(ArenaEdit::Widen(step.opposite()))
    }

    fn perform(&mut self, design: &mut Design, edit: ArenaEdit) {
        match edit {
            ArenaEdit::Take(tool) => *self = Self { tool, ..Self::default() },
            ArenaEdit::NextTheme => {
                let themes: Vec<_> =
                    Theme::VARIANTS.iter().copied().map(Some).chain([None]).collect();
                (design.theme, design.landmark) = (Step::More.cycle(&themes, design.theme), None);
            }
            ArenaEdit::NextLandmark => {
                let choices = landmarks_of(design.theme.unwrap_or(Theme::Neon));
                let shown = design.landmark.filter(|it| choices.contains(it)).unwrap_or(choices[0]);
                design.landmark = Some(Step::More.cycle(&choices, shown));
            }
            ArenaEdit::NextFloor => design.floor = Step::More.cycle(&FLOORS, design.floor),
            ArenaEdit::Widen(step) => {
                self.selected.into_iter().for_each(|handle| handle.piece.widen(design, step))
            }
        }
    }

    fn press(&mut self, design: &mut Design, at: Vec2, is_erasing: bool) {
        let under = pieces::under(design, place(at)).map(|(handle, _)| handle);
        if is_erasing || self.tool == ArenaTool::Erase {
            under.into_iter().for_each(|handle| handle.piece.erase(design));
            return self.deselect();
        }
        let at = torus::wrap(snapped(place(at)));
        self.selected =
            under.or_else(|| Some(Handle { piece: self.tool.lay(design, at)?, end: 1 }));
        if let Some(Handle { piece, .. }) = self.selected {
            let [from, to] = piece.ends(design);
            self.ends = [from, from + torus::between(from, to)];
        }
    }

    /// The move tool carries a whole piece, and any other only the end in hand.
    fn drag(&mut self, design: &mut Design, from: Vec2, to: Vec2, _: bool) {
        let Some(Handle { piece, end }) = self.selected else { return };
        let step = editor::step(from, to);
        self.ends[end] += step;
        if self.tool == ArenaTool::Move {
            self.ends[1 - end] += step;
        }
        let mut ends = self.ends;
        let reach = snapped(ends[end]) - ends[end];
        ends[end] += reach;
        if self.tool == ArenaTool::Move {
            ends[1 - end] += reach;
        } else if !matches!(piece, Piece::Start(_) | Piece::Bumper(_) | Piece::Patch(_)) {
            // A file joins two places by the shortest way, so a longer link would flip.
            let longest = WORLD / 2.0 - SNAP;
            ends[end] = ends[1 - end] + (ends[end] - ends[1 - end]).clamp(-longest, longest);
        }
        piece.put(design, ends.map(DVec2::round));
    }

    fn nudge(_: &Design, at: Vec2, arrow: Direction, _: bool) -> Vec2 {
        place(at + arrow.unit().as_vec2() * NUDGE as f32).as_vec2()
    }

    fn deselect(&mut self) {
        self.selected = None;
    }

    fn view(_: &Design, board: Rect) -> View {
        View::fitting(LAYOUT, board)
    }

    fn how_to(&self) -> &'static dyn Message {
        self.tool.describe().2
    }

    fn describe(verdict: &Verdict<Self>, resources: Resources<'_>) -> String {
        match verdict {
            Ok(_) => resources.text[ArenaMsg::ArenaIsFine].to_owned(),
            Err(fault) => resources.flaw(fault.flaw),
        }
    }

    fn draw(canvas: &mut Canvas, design: &Design) {
        canvas.border(grown(LAYOUT, 3.0), 4.0, 3.0, OUTLINE);
        canvas.clipped(LAYOUT, |canvas| {
            ground::still_life(canvas, design);
            for (Handle { piece, .. }, at) in pieces::handles(design) {
                if let Piece::Start(start) = piece {
                    let (car, color) = (design.car_at(start), canvas.look.player(start));
                    cars::draw(canvas, Model::default(), Pose::between(&car, &car, 0.0), color);
                } else {
                    editor::draw_handle(canvas, at, 6.0, TEAL);
                }
            }
        });
    }

    fn draw_fault(canvas: &mut Canvas, fault: &Fault) {
        editor::draw_fault(canvas, fault);
    }

    fn draw_pointer(&self, canvas: &mut Canvas, design: &Design, pointer: Vec2, is_dragging: bool) {
        let hovered = pieces::under(design, place(pointer)).map(|(_, at)| at);
        let selected = self.selected.map(|Handle { piece, end }| piece.ends(design)[end]);
        editor::draw_pointer(canvas, pointer, hovered, selected, is_dragging);
    }
}

#[cfg(test)]
mod tests {
    use glam::{dvec2, vec2};

    use super::*;

    fn stroke(design: &mut Design, tool: ArenaTool, from: Vec2, to: Vec2) {
        let mut tools = ArenaTools { tool, ..ArenaTools::default() };
        tools.press(design, from, false);
        tools.drag(design, from, to, false);
    }

    #[test]
    fn every_piece_is_laid_moved_over_an_edge_and_erased() {
        let layers = ArenaTool::VARIANTS
            .iter()
            .filter(|tool| !matches!(tool, ArenaTool::Move | ArenaTool::Erase));
        for &tool in layers {
            let mut design = Design::default();
            stroke(&mut design, tool, vec2(1101.0, 52.0), vec2(1201.0, 52.0));
            stroke(&mut design, ArenaTool::Move, vec2(1200.0, 50.0), vec2(1300.0, 50.0));
            let (_, at) = pieces::under(&design, dvec2(22.0, 50.0)).unwrap();
            assert_eq!(at, dvec2(20.0, 50.0), "{tool:?}");
            assert_eq!(Arena::parse(&design.sketch().text).unwrap().design, design);
            stroke(&mut design, ArenaTool::Erase, vec2(20.0, 50.0), vec2(20.0, 50.0));
            assert_eq!(design, Design::default(), "{tool:?}");
        }
    }

    #[test]
    fn a_start_can_be_moved_but_not_erased() {
        let mut design = Design::default();
        stroke(&mut design, ArenaTool::Erase, vec2(400.0, 200.0), vec2(400.0, 200.0));
        stroke(&mut design, ArenaTool::Move, vec2(400.0, 200.0), vec2(850.0, 200.0));
        assert_eq!(ArenaTools::judge(design).unwrap_err().at, Some(dvec2(880.0, 200.0)));
    }
}
