//! How a seat's panel looks.

use glam::{Vec2, vec2};

use crate::{
    games::{
        Avatar, GAMES, Selection,
        contest::{self, Contestant},
    },
    gfx::{
        Canvas, Color, Rect, View, ease_out, grown,
        palette::{GROUND, OUTLINE, PANEL},
        pop,
    },
    sim::Handicap,
    ui::{
        Picture, ScreenAreas, hints,
        input::{Cap, MAX_PEOPLE},
        layout::{Length::Fixed, REST, Split, radius, space, stroke},
    },
};

const STAGE_HEIGHT: f32 = 186.0;
const AVATAR_SIZE: f32 = 132.0;
const TURNTABLE_RADIUS: f32 = 78.0;
/// Keys are shown this much larger than in a hint.
const KEYS_ZOOM: f32 = 1.3;
const INVITATION_ZOOM: f32 = 1.7;
const SPARKS: u32 = 12;

pub struct PanelAreas {
    pub whole: Rect,
    stage: Rect,
    pub device: Rect,
    pub choices: Rect,
}

impl PanelAreas {
    pub fn of(seat: usize) -> Self {
        let mut panels = ScreenAreas::default().body.grid(MAX_PEOPLE, 1, space::LARGE);
        let whole = panels.nth(seat).expect("there is a panel for each person");
        let [stage, device, choices] = grown(whole, -space::MEDIUM)
            .rows([Fixed(STAGE_HEIGHT), Fixed(hints::ROW_HEIGHT), REST], space::SMALL);
        Self { whole, stage, device, choices }
    }

    /// In a free seat, in place of the choices: a line, the keys, another line and a button.
    pub fn invitation(&self) -> [Rect; 4] {
        self.choices.rows([Fixed(48.0), REST, Fixed(36.0), Fixed(41.0)], space::NONE)
    }
}

fn zoomed(canvas: &mut Canvas, area: Rect, zoom: f32, draw: impl FnOnce(&mut Canvas, Rect)) {
    let small = area.middle(area.size() / zoom);
    canvas.viewed(View::fitting(small, area), |canvas| draw(canvas, small));
}

fn number(canvas: &mut Canvas, stage: Rect, who: &Contestant) {
    let corner = Rect { w: 40.0, h: 40.0, ..stage };
    zoomed(canvas, corner, 1.4, |canvas, area| contest::badge(canvas, area.center(), who));
}

/// A person's, but for their avatars, which move.
pub fn taken(seat: usize, handicap: Handicap, caps: Vec<Cap>) -> Picture {
    let who = Contestant { seat, name: String::new(), is_person: true, handicap };
    Picture::new((who.clone(), caps.clone()), move |canvas, whole| {
        let (areas, color) = (PanelAreas::of(seat), who.color(canvas));
        let at = areas.stage.center();
        canvas.plate(whole, radius::DIALOG, PANEL.mix(color, 0.07));
        canvas.border(whole, radius::DIALOG, stroke::BOLD, color);
        canvas.glow(at, TURNTABLE_RADIUS * 1.4, color.faded(0.4));
        canvas.disc(at, TURNTABLE_RADIUS, GROUND.mix(color, 0.16));
        canvas.ring(at, TURNTABLE_RADIUS, stroke::BOLD, color);
        number(canvas, areas.stage, &who);
        zoomed(canvas, areas.device, KEYS_ZOOM, |canvas, area| hints::caps(canvas, &caps, area));
    })
}

/// `caps` are the steering keys that would take it, which are laid out as they lie.
pub fn free(seat: usize, has_bot: bool, caps: Vec<Cap>) -> Picture {
    Picture::new((seat, has_bot, caps.clone()), move |canvas, whole| {
        let areas = PanelAreas::of(seat);
        canvas.plate(whole, radius::DIALOG, GROUND.mix(PANEL, if has_bot { 1.0 } else { 0.4 }));
        canvas.border(whole, radius::DIALOG, stroke::FINE, OUTLINE);
        canvas.ring(areas.stage.center(), TURNTABLE_RADIUS, stroke::PLAIN, OUTLINE);
        if has_bot {
            let who = Contestant {
                seat,
                name: String::new(),
                is_person: false,
                handicap: Handicap::None,
            };
            number(canvas, areas.stage, &who);
            let color = who.color(canvas).mix(OUTLINE, 0.65);
            avatars(canvas, seat, color, &Selection::default(), 0.8);
        }
        let [_, keys, ..] = areas.invitation();
        zoomed(canvas, keys, INVITATION_ZOOM, |canvas, area| {
            for (caps, row) in
                [&caps[..1], &caps[1..]].into_iter().zip(area.grid(1, 2, space::NONE))
            {
                hints::caps(canvas, caps, row);
            }
        });
    })
}

/// The first game's on the turntable, and the others' beside it.
fn avatars(canvas: &mut Canvas, seat: usize, color: Color, options: &Selection, swell: f32) {
    const SMALL: f32 = 44.0;
    let stage = PanelAreas::of(seat).stage;
    let corner = vec2(stage.right(), stage.bottom()) - SMALL / 2.0;
    for (index, game) in GAMES.iter().enumerate() {
        let (at, size) = match index {
            0 => (stage.center(), AVATAR_SIZE),
            _ => (corner - Vec2::Y * SMALL * (index - 1) as f32, SMALL),
        };
        (game.avatar)(canvas, Avatar { at, size, swell, color, options });
    }
}

/// How a person's avatars answer them, given the seconds since they joined and since their last press.
pub fn draw_lively(
    canvas: &mut Canvas,
    seat: usize,
    options: &Selection,
    joined: f32,
    pressed: f32,
) {
    const ENTRANCE: f32 = 0.45;
    const NOD: f32 = 0.22;
    let (color, at) = (canvas.look.player(seat), PanelAreas::of(seat).stage.center());
    if canvas.look.is_calm {
        return avatars(canvas, seat, color, options, 1.0);
    }
    if joined < ENTRANCE {
        let (reach, left) = (ease_out(joined / ENTRANCE), 1.0 - joined / ENTRANCE);
        let distance = TURNTABLE_RADIUS * (0.8 + 0.7 * reach);
        canvas.ring(at, distance * 0.9, stroke::HEAVY * 2.0 * left, color.faded(left));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(std::f32::consts::TAU * spark as f32 / SPARKS as f32);
            canvas.disc(at + way * distance, space::SMALL * left, color);
        }
    }
    let swell = pop(0.15 + joined / ENTRANCE) * (0.8 + 0.2 * pop(pressed / NOD));
    avatars(canvas, seat, color, options, swell);
}
