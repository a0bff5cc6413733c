//! A track in the editor: its tools, and how it looks there.

use glam::{DVec2, Vec2};
use strum::VariantArray;

use super::{
    cars::wrapped,
    dragging::{Drag, SNAP},
    furniture,
    handles::{self, Handle},
    road,
    shaping::TrackTool,
    track_messages::TrackMsg,
};
use crate::{
    games::{Resources, Tool, Tools, Verdict},
    gfx::{
        Canvas, Color, LAYOUT, Rect, View, grown, icons,
        palette::{AMBER, GROUND, INK, OUTLINE, PINK, TEAL},
    },
    sim::{
        Direction, Medal, Sketch, TextError,
        driving::{
            Track, proving, torus,
            track::{Design, Fault, Landmark, Theme, check::LAPS},
        },
        text_file::Document,
    },
    ui::{
        Step,
        input::Key,
        messages::{Message, Msg, clock},
    },
};

/// The button steps the laps up to this. A file may have more.
const MOST_LAPS: u32 = 9;
/// How far an arrow moves the pointer.
pub const NUDGE: f64 = 2.0 * SNAP;

#[derive(Clone, Copy)]
pub enum TrackEdit {
    Take(TrackTool),
    NextTheme,
    NextLandmark,
    Widen(Step),
    NextLaps,
    Reverse,
}

pub struct TrackTools {
    tool: TrackTool,
    selected: Option<Handle>,
    /// The latest, which may have ended.
    drag: Option<Drag>,
}

impl Default for TrackTools {
    fn default() -> Self {
        Self { tool: TrackTool::Points, selected: None, drag: None }
    }
}

/// Each one's name, key, and how it is used.
fn describe_tool(tool: TrackTool) -> (&'static dyn Message, Key, &'static dyn Message) {
    match tool {
        TrackTool::Points => (&TrackMsg::ToolPoints, Key::P, &TrackMsg::HowToPoints),
        TrackTool::Start => (&Msg::Start, Key::S, &Msg::HowToPlace),
        TrackTool::Ice => (&TrackMsg::ToolIce, Key::I, &TrackMsg::HowToSurface),
        TrackTool::Sand => (&TrackMsg::ToolSand, Key::A, &TrackMsg::HowToSurface),
        TrackTool::Boost => (&TrackMsg::ToolBoost, Key::B, &TrackMsg::HowToPatch),
        TrackTool::Oil => (&TrackMsg::ToolOil, Key::O, &TrackMsg::HowToPatch),
        TrackTool::Wall => (&Msg::Wall, Key::W, &TrackMsg::HowToDrag),
        TrackTool::Gate => (&TrackMsg::ToolGate, Key::G, &TrackMsg::HowToDrag),
        TrackTool::Shortcut => (&TrackMsg::ToolShortcut, Key::U, &TrackMsg::HowToShortcut),
        TrackTool::Bridge => (&TrackMsg::ToolBridge, Key::R, &TrackMsg::HowToSpan),
        TrackTool::Jump => (&TrackMsg::ToolJump, Key::X, &TrackMsg::HowToSpan),
        TrackTool::Conveyor => (&TrackMsg::ToolConveyor, Key::Y, &TrackMsg::HowToConveyor),
        TrackTool::Hazard => (&TrackMsg::ToolHazard, Key::H, &TrackMsg::HowToHazard),
        TrackTool::Erase => (&TrackMsg::ToolErase, Key::E, &TrackMsg::HowToErase),
    }
}

/// Past the board's edge is simply round the torus.
pub fn place(at: Vec2) -> DVec2 {
    torus::wrap(at.as_dvec2())
}

/// The arrows take the pointer out by one edge and in by the other, which is only a short step.
pub fn step(from: Vec2, to: Vec2) -> DVec2 {
    let shortest = torus::between(place(from), place(to));
    if shortest.length() < NUDGE + 1.0 { shortest } else { (to - from).as_dvec2() }
}

impl Tools for TrackTools {
    type Design = Design;
    type Level = Track;
    type Fault = Fault;
    type Edit = TrackEdit;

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
        Track::new(design).map(proving::with_medals)
    }

    fn note_change(design: &mut Design) {
        design.medals = None;
    }

    fn tools(&self) -> Vec<Tool<TrackEdit>> {
        let button = |&tool: &TrackTool| {
            let (label, key, _) = describe_tool(tool);
            Tool { is_lit: tool == self.tool, ..Tool::new(TrackEdit::Take(tool), label, key) }
        };
        TrackTool::VARIANTS.iter().map(button).collect()
    }

    fn commands() -> Vec<Tool<TrackEdit>> {
        vec![
            Tool::new(TrackEdit::NextTheme, &Msg::Theme, Key::C),
            Tool::new(TrackEdit::NextLandmark, &TrackMsg::Landmark, Key::K),
            Tool::new(TrackEdit::Widen(Step::More), &Msg::Wider, Key::L),
            Tool::new(TrackEdit::Widen(Step::Less), &Msg::Narrower, Key::J),
            Tool::new(TrackEdit::NextLaps, &TrackMsg::Laps, Key::N),
            Tool::new(TrackEdit::Reverse, &TrackMsg::Reverse, Key::V),
        ]
    }

    fn wheel_edit(step: Step) -> Option<TrackEdit> {
        Some(TrackEdit::Widen(step.opposite()))
    }

    fn perform(&mut self, design: &mut Design, edit: TrackEdit) {
        match edit {
            TrackEdit::Take(tool) => *self = Self { tool, ..Self::default() },
            TrackEdit::NextTheme => design.theme = Step::More.cycle(Theme::VARIANTS, design.theme),
            TrackEdit::NextLandmark => {
                let choices: Vec<_> =
                    Landmark::VARIANTS.iter().copied().map(Some).chain([None]).collect();
                design.landmark = Step::More.cycle(&choices, design.landmark);
            }
            TrackEdit::Widen(step) => handles::widen(design, self.selected, step),
            TrackEdit::NextLaps => {
                design.laps = if design.laps < MOST_LAPS { design.laps + 1 } else { *LAPS.start() }
            }
            TrackEdit::Reverse => {
                design.reverse();
                self.deselect();
            }
        }
    }

    fn press(&mut self, design: &mut Design, at: Vec2, is_erasing: bool) {
        let tool = if is_erasing { TrackTool::Erase } else { self.tool };
        (self.selected, self.drag) = tool.press(design, place(at)).unzip();
    }

    fn drag(&mut self, design: &mut Design, from: Vec2, to: Vec2, _: bool) {
        let Some(drag) = &mut self.drag else { return };
        if let Some((dragged, handle)) = drag.step(step(from, to)) {
            // A stroke that changes nothing leaves the medal times as they are.
            (*design, self.selected) = (Design { medals: design.medals, ..dragged }, Some(handle));
        }
    }

    fn nudge(_: &Design, at: Vec2, arrow: Direction, _: bool) -> Vec2 {
        place(at + arrow.unit().as_vec2() * NUDGE as f32).as_vec2()
    }

    fn deselect(&mut self) {
        (self.selected, self.drag) = (None, None);
    }

    fn view(_: &Design, board: Rect) -> View {
        View::fitting(LAYOUT, board)
    }

    fn how_to(&self) -> &'static dyn Message {
        describe_tool(self.tool).2
    }

    fn describe(verdict: &Verdict<Self>, resources: Resources<'_>) -> String {
        match verdict {
            Ok(track) => {
                let gold = track.design.medals.map(|medals| clock(medals.time(Medal::Gold)));
                let figures =
                    [("laps", track.design.laps.into()), ("gold", gold.unwrap_or_default().into())];
                resources.text.fill(TrackMsg::TrackIsFine, figures)
            }
            Err(fault) => resources.flaw(fault.flaw),
        }
    }

    fn draw(canvas: &mut Canvas, design: &Design) {
        canvas.border(grown(LAYOUT, 3.0), 4.0, 3.0, OUTLINE);
        canvas.clipped(LAYOUT, |canvas| {
            road::sketch(canvas, design);
            furniture::shut_gates(canvas, &design.walls);
            for (point, next) in design.points.iter().zip(design.points.iter().cycle().skip(1)) {
                let half = torus::between(point.at, next.at).as_vec2() / 2.0;
                wrapped(canvas, point.at.as_vec2() + half, half.length(), |canvas, at| {
                    canvas.path(&[at - half, at + half], 2.0, INK.faded(0.45))
                });
            }
            for handle in handles::all(design) {
                let (radius, color) =
                    if matches!(handle, Handle::Point(_)) { (10.0, INK) } else { (6.0, TEAL) };
                draw_handle(canvas, handle.at(design), radius, color);
            }
        });
    }

    fn draw_fault(canvas: &mut Canvas, fault: &Fault) {
        draw_fault(canvas, fault);
    }

    fn draw_pointer(&self, canvas: &mut Canvas, design: &Design, pointer: Vec2, is_dragging: bool) {
        let hovered = handles::under(design, place(pointer));
        let [hovered, selected] = [hovered, self.selected].map(|handle| Some(handle?.at(design)));
        draw_pointer(canvas, pointer, hovered, selected, is_dragging);
    }
}

pub fn draw_handle(canvas: &mut Canvas, at: DVec2, radius: f32, color: Color) {
    wrapped(canvas, at.as_vec2(), 14.0, |canvas, at| {
        canvas.stamp(at, icons::DISC.sized(2.0 * (radius + 3.0)).tinted(GROUND));
        canvas.stamp(at, icons::DISC.sized(2.0 * radius).tinted(color));
    });
}

pub fn draw_fault(canvas: &mut Canvas, fault: &Fault) {
    let Some(at) = fault.at else { return };
    canvas.clipped(LAYOUT, |canvas| {
        wrapped(canvas, at.as_vec2(), 110.0, |canvas, at| {
            canvas.disc(at, 56.0, PINK.faded(0.25));
            canvas.ring(at, 56.0, 5.0, PINK);
            canvas.stamp(at - Vec2::Y * 84.0, icons::WARNING.sized(46.0).painted(PINK));
        });
    });
}

/// With a ring round the handle that is under it, and a heavier one round the one that is selected.
pub fn draw_pointer(
    canvas: &mut Canvas,
    pointer: Vec2,
    hovered: Option<DVec2>,
    selected: Option<DVec2>,
    is_dragging: bool,
) {
    canvas.clipped(LAYOUT, |canvas| {
        for (handle, width) in [(hovered, 3.0), (selected, 6.0)] {
            if let Some(at) = handle {
                wrapped(canvas, at.as_vec2(), 24.0, |canvas, at| {
                    canvas.ring(at, 19.0, width, AMBER)
                });
            }
        }
        // The arrows move it too, so it is drawn even under the mouse's own pointer.
        if is_dragging || LAYOUT.contains(pointer) {
            canvas.stamp(place(pointer).as_vec2(), icons::TARGET.sized(30.0).tinted(AMBER));
        }
    });
}
