//! Around the maze: a card for each seat, the goal, and the rules in four pictures.

use glam::{Vec2, vec2};

use super::{ContestMsg, areas::Areas, pieces};
use crate::{
    games::{
        Hud,
        contest::{Contestant, ScoreChip},
        maze::{
            actors, board,
            palette::{FOOD, wall_color},
            panels::{LABEL, caption, plate},
        },
    },
    gfx::{
        Canvas, Rect, Style, grown,
        palette::{AMBER, INK, MUTED, PINK, RAISED},
    },
    sim::{
        Direction::{East, West},
        Score, Ticks,
        maze::Theme,
        maze_contest::{BITE, Contender, Kind, MazeContest, Role, STEAL},
    },
    ui::{
        hints::{self, Hint},
        input::Cap,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::{Messages, grouped},
    },
};

/// The clock matters only in a game that nobody is winning, so it shows only this near the end.
const CLOCK_SHOWS: Ticks = Ticks::seconds(59);

/// What seldom changes, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    kind: Kind,
    title: String,
    theme: Theme,
    target: u32,
    hints: Vec<Hint>,
    cards: Vec<SeatCard>,
}

#[derive(Hash)]
struct SeatCard {
    who: Contestant,
    role: Role,
    action: Option<Cap>,
}

/// The chip, the picture of the role, and the words beside that.
fn card_parts(area: Rect) -> [Rect; 3] {
    let [chip, below] =
        grown(area, -space::MEDIUM).rows([REST, Fixed(hints::ROW_HEIGHT)], space::SMALL);
    let [picture, words] = below.columns([Fixed(below.h), REST], space::MEDIUM);
    [chip, picture, words]
}

impl SeatCard {
    fn draw(&self, canvas: &mut Canvas, area: Rect, text: &Messages) {
        let ([chip, picture, words], color) = (card_parts(area), self.who.color(canvas));
        ScoreChip::new(chip).draw_owner(canvas, &self.who);
        let style = Style::heavy(font::SMALL, MUTED);
        match self.role {
            Role::Runner => {
                canvas.border(area, radius::PANEL, stroke::BOLD, color);
                actors::chomper(canvas, picture.center(), 0.44 * picture.h, East, 32.0, color);
                canvas.label(&text[ContestMsg::IsRunner], words, Style::heavy(font::SMALL, INK));
            }
            Role::Ghost => {
                pieces::ghost(canvas, picture.center(), picture.h, self.who.seat, East);
                let rest = hints::caps_at_right(canvas, self.action.as_slice(), words);
                let [role, dash] = rest.columns([REST, REST], space::TIGHT);
                canvas.label(&text[ContestMsg::IsGhost], role, style);
                if self.action.is_some() {
                    let style = Style::body(font::SMALL, INK).right();
                    canvas.label(&text[ContestMsg::GhostDash], dash, style);
                }
            }
            Role::Retired => _ = canvas.label(&text[ContestMsg::HasLeft], words, style),
        }
    }
}

impl Panels {
    pub fn of(game: &MazeContest, field: &[Contestant], hud: &Hud<'_>) -> Self {
        let card = |(who, contender): (&Contestant, &Contender)| SeatCard {
            who: who.clone(),
            role: contender.role,
            action: hud.action_caps.get(who.seat).filter(|_| who.is_person).cloned(),
        };
        Self {
            kind: game.options.kind,
            title: hud.title.clone(),
            theme: game.maze.design.theme,
            target: game.target(),
            hints: hud.hints.clone(),
            cards: field.iter().zip(&game.contenders).map(card).collect(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas, text: &Messages) {
        use ContestMsg::*;
        let (goal, gauge, rules) = match self.kind {
            Kind::Versus => {
                (FirstToPoints, GhostSpeed, [HowToRun, HowToCatch, HowToHaunt, HowToBite])
            }
            Kind::Royale => {
                (FirstToRounds, MazeLeft, [HowToFeast, HowToSpeedUp, HowToStayIn, HowToReturn])
            }
        };
        for &area in areas.plates.iter().chain(&areas.seats) {
            if !self.hints.is_empty() || areas.title.is_none() || !area.encloses(areas.hints) {
                plate(canvas, area, self.theme);
            }
        }
        self.cards.iter().zip(&areas.seats).for_each(|(card, &area)| card.draw(canvas, area, text));
        let goal = text.fill(goal, [("target", grouped(Score(self.target.into())).into())]);
        canvas.label(&goal, areas.goal, Style::heavy(font::BODY, AMBER));
        canvas.label(&text[gauge], areas.gauge.label, LABEL);
        for (rule, &area) in rules.into_iter().zip(&areas.rules) {
            let [picture, words] = area.columns([Fixed(60.0), REST], space::SMALL);
            draw_rule(canvas, picture.center(), rule);
            let line = text.fill(rule, [("steal", STEAL.into()), ("bite", BITE.into())]);
            caption(canvas, &line, words);
        }
        if let Some(area) = areas.title {
            let style = Style::display(font::TITLE, wall_color(self.theme).mix(INK, 0.5));
            canvas.label(&self.title, area, style);
            hints::column(canvas, &self.hints, areas.hints);
        } else {
            hints::line_at_right(canvas, &self.hints, areas.hints);
        }
    }
}

fn draw_rule(canvas: &mut Canvas, at: Vec2, rule: ContestMsg) {
    let [left, right] = [-14.0, 15.0].map(|x| at + Vec2::X * x);
    let runner = |canvas: &mut Canvas, at, radius, seat| {
        actors::chomper(canvas, at, radius, East, 34.0, canvas.look.player(seat))
    };
    match rule {
        ContestMsg::HowToRun | ContestMsg::HowToSpeedUp => {
            runner(canvas, left, 14.0, 0);
            [8.0, 22.0].into_iter().for_each(|x| canvas.disc(at + Vec2::X * x, 4.0, FOOD));
        }
        ContestMsg::HowToCatch | ContestMsg::HowToReturn => {
            pieces::ghost(canvas, left, 30.0, 1, East);
            runner(canvas, right, 13.0, 0);
        }
        ContestMsg::HowToHaunt => {
            pieces::ghost(canvas, left, 30.0, 2, West);
            for y in [-8.0, 0.0, 8.0] {
                canvas.line(at + vec2(5.0, y), at + vec2(26.0 - y.abs(), y), stroke::BOLD, MUTED);
            }
        }
        ContestMsg::HowToStayIn => {
            [left, right].into_iter().for_each(|at| pieces::closed_ground(canvas, at));
            [left, right].into_iter().for_each(|at| pieces::cross(canvas, at, PINK));
        }
        _ => board::energizer(canvas, at, 1.2),
    }
}

/// What changes too often for the backdrop.
pub fn draw_figures(canvas: &mut Canvas, areas: &Areas, game: &MazeContest) {
    for (seat, (contender, &area)) in game.contenders.iter().zip(&areas.seats).enumerate() {
        let (figure, [chip, ..]) = (grouped(Score(contender.score.into())), card_parts(area));
        let share = contender.score as f32 / game.target() as f32;
        ScoreChip::new(chip).draw_score(canvas, seat, &figure, share);
    }
    let share = match &game.zone {
        Some(zone) => zone.share_left(),
        None => (1 + game.ghost_gear()) as f32 / (1 + MazeContest::TOP_GEAR) as f32,
    };
    let bar = areas.gauge.value.middle(vec2(areas.gauge.value.w, space::SMALL));
    canvas.rect(bar, RAISED);
    canvas.rect(Rect { w: bar.w * share, ..bar }, PINK);
    if game.time_left() <= CLOCK_SHOWS {
        let seconds = game.time_left().0.div_ceil(Ticks::PER_SECOND);
        let style = Style::display(font::BODY, PINK).right();
        canvas.label(&format!("0:{seconds:02}"), areas.clock, style);
    }
}
