//! The timing beside a race: a bar along the top, and a tower down the left.

use glam::Vec2;
use strum::VariantArray;

use super::trial::{SplitTime, Trial};
use crate::{
    games::{
        Hud, Roster,
        car::{
            cars,
            items::{Face, ICON_SIZE},
            messages::CarMsg,
            palette::{GHOST_CAR, contestant, driver_name, has_badge, livery},
            sprites,
        },
        contest::{BADGE_WIDTH, Contestant, badge},
        metal,
    },
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, PINK, TEAL},
    },
    sim::{
        MAX_SEATS, Medal, Splits, Ticks,
        driving::{CarId, Item, Model, Race, race::Racer},
    },
    ui::{
        hints,
        hints::Hint,
        input::{Cap, MAX_PEOPLE},
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, radius, space, stroke,
        },
        messages::{Messages, Msg, clock},
    },
};

const BAR_HEIGHT: f32 = 32.0;
const TOWER_WIDTH: f32 = 76.0;
const LABEL: Style = Style::label(font::LABEL, MUTED);
const FIGURE: Style = Style::display(font::LARGE, INK);
const TOWER_INTERVAL: Ticks = Ticks(24);
const SPLIT_SHOWN: Ticks = Ticks(150);
/// A finished lap stays up for a moment, to be read.
const LAP_SHOWN: Ticks = Ticks(80);

/// The world is shown a little small, so that the timing stands beside it and never over a road.
pub struct RaceAreas {
    pub bar: Rect,
    pub tower: Rect,
    pub field: Rect,
}

impl Default for RaceAreas {
    fn default() -> Self {
        let [side, main] =
            grown(LAYOUT, -space::TIGHT).columns([Fixed(TOWER_WIDTH), REST], space::SMALL);
        let [bar, field] = main.rows([Fixed(BAR_HEIGHT), REST], space::TIGHT + stroke::PLAIN);
        Self {
            bar: Rect { w: bar.w - space::SMALL, ..bar },
            tower: Rect { y: field.y, h: field.h, ..side },
            field,
        }
    }
}

impl RaceAreas {
    /// The bar has a part for each person. What they leave is for the title and the hints.
    fn bar_parts(&self) -> [Rect; MAX_PEOPLE] {
        self.bar.columns([REST; MAX_PEOPLE], space::SMALL)
    }
}

/// One watched car's place, lap label, lap and clock.
fn car_cells(part: Rect) -> [Rect; 4] {
    part.columns([Share(2.0), Share(1.0), Share(1.7), Share(2.4)], space::SMALL)
}

/// Beside a lone car: its split, and the label and the time of its best lap.
fn best_cells(part: Rect) -> [Rect; 3] {
    part.columns([Share(1.3), Share(1.0), Share(1.6)], space::SMALL)
}

#[derive(Hash)]
struct Watched {
    /// One of several people, who is named in place of a clock.
    who: Option<Contestant>,
    color: Color,
    place: usize,
    lap: u32,
    best: Option<Ticks>,
    /// The one that is ready, and the key that uses it.
    item: Option<(Item, Option<Cap>)>,
}

#[derive(Hash)]
struct Standing {
    name: String,
    item: Option<Item>,
    model: Model,
    color: Color,
    is_person: bool,
    is_out: bool,
}

/// What the timing shows that changes only now and then, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Timing {
    title: String,
    laps: u32,
    has_goal: bool,
    /// Each person, or the first car when there is none.
    watched: Vec<Watched>,
    /// Empty for a car alone.
    order: Vec<Standing>,
    medals: Vec<(Medal, Ticks)>,
    ghost: Option<(Model, Ticks)>,
    hints: Vec<Hint>,
}

/// The order in the tower, and what each car holds. It changes only a few times a second, however the pack shuffles.
#[derive(Default)]
pub struct Tower(Vec<(CarId, Option<Item>)>);

impl Tower {
    pub fn follow(&mut self, race: &Race) {
        if race.tick.0.is_multiple_of(TOWER_INTERVAL.0) {
            *self = Self::of(race);
        }
    }

    pub fn order(&self) -> impl Iterator<Item = CarId> {
        self.0.iter().map(|&(id, _)| id)
    }

    fn of(race: &Race) -> Self {
        let ready =
            |id| race.racer(id).held.filter(|held| held.unwrapping.is_zero()).map(|held| held.item);
        Self(race.order().iter().map(|&id| (id, ready(id))).collect())
    }
}

fn watched(race: &Race) -> &[Racer] {
    &race.racers()[..race.options.people.max(1)]
}

impl Timing {
    pub fn of(race: &Race, roster: &Roster, tower: &Tower, trial: &Trial, hud: &Hud<'_>) -> Self {
        let (look, text) = (hud.resources.look(), hud.resources.text);
        // Whenever the game stands still, it is up to date.
        let is_exact =
            tower.0.is_empty() || hud.is_held || race.people_finished().is_some() || race.is_over();
        let order = if is_exact { &Tower::of(race).0 } else { &tower.0 };
        let watch = |racer: &Racer| Watched {
            who: has_badge(race, racer.id).then(|| contestant(text, roster, race, racer.id)),
            color: livery(look, race, racer.id)
                .mix(INK, if race.people().is_empty() { 0.45 } else { 0.0 }),
            place: order.iter().position(|&(id, _)| id == racer.id).unwrap_or_default(),
            lap: (racer.lap.completed + 1).min(race.options.laps),
            best: [racer.lap.best, hud.best_lap].into_iter().flatten().map(Splits::lap).min(),
            item: racer
                .held
                .filter(|held| held.unwrapping.is_zero() && race.is_person(racer.id))
                .map(|held| (held.item, hud.action_caps.get(racer.id.0).cloned())),
        };
        let standing = |&(id, item): &(CarId, _)| Standing {
            item,
            name: driver_name(text, roster, race, id),
            model: race.options.models[id.0],
            color: livery(look, race, id),
            is_person: id.0 < race.options.people,
            is_out: race.racer(id).exit.is_some(),
        };
        Self {
            title: hud.title.clone(),
            laps: race.options.laps,
            watched: watched(race).iter().map(watch).collect(),
            order: order.iter().filter(|_| race.options.cars > 1).map(standing).collect(),
            has_goal: hud.has_goal,
            medals: Medal::VARIANTS
                .iter()
                .filter(|_| !hud.has_goal)
                .filter_map(|&medal| Some((medal, trial.medals?.time(medal))))
                .collect(),
            ghost: trial
                .ghost
                .as_ref()
                .filter(|_| !hud.has_goal)
                .map(|ghost| (ghost.model, ghost.time())),
            hints: hud.hints.clone(),
        }
    }

    pub fn leave_out_standings(&mut self) {
        self.order.clear();
        self.watched.iter_mut().for_each(|car| (car.place, car.lap, car.best) = (0, 0, None));
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Messages) {
        let areas = RaceAreas::default();
        let [_, second, third, _] = areas.bar_parts();
        // A goal's own bar has the place and the laps, where they count.
        for (car, part) in self.watched.iter().zip(areas.bar_parts()).filter(|_| !self.has_goal) {
            if let Some(who) = &car.who {
                self.draw_person(canvas, car, who, part, text);
                continue;
            }
            let [place, label, lap, _] = car_cells(part);
            canvas.plate(place, radius::ROW, car.color);
            if self.order.is_empty() {
                canvas.stamp(
                    place.center(),
                    sprites::STOPWATCH.sized(place.h - space::TIGHT).painted(GROUND),
                );
            } else {
                canvas.label(
                    &text.place(car.place),
                    place,
                    Style::display(font::LARGE, GROUND).centred(),
                );
            }
            canvas.label(&text[CarMsg::Lap], label, LABEL.right());
            canvas.label(&format!("{}/{}", car.lap, self.laps), lap, FIGURE);
        }
        if let [Watched { item: Some((item, cap)), .. }] = &self.watched[..] {
            draw_item(canvas, *item, cap.as_slice(), second.padded_across(space::LARGE), text);
        } else if let [alone] = &self.watched[..]
            && !self.has_goal
        {
            let [_, label, best] = best_cells(second);
            canvas.label(&text[Msg::Best], label, LABEL.right());
            canvas.label(&alone.best.map_or("–".into(), clock), best, FIGURE);
        }
        if self.watched.len() <= 2 {
            let right_half = Rect { w: areas.bar.right() - third.x, ..third };
            let rest = hints::line_at_right(canvas, &self.hints, right_half);
            canvas.label(&self.title, rest, Style::heavy(font::BODY, INK).right());
        }
        self.draw_tower(canvas, areas.tower, text);
    }

    fn draw_person(
        &self,
        canvas: &mut Canvas,
        car: &Watched,
        who: &Contestant,
        part: Rect,
        text: &Messages,
    ) {
        let [number, name, place, lap] = part
            .padded_across(space::TIGHT)
            .columns([Fixed(BADGE_WIDTH), Share(3.0), Share(2.0), Share(2.0)], space::TIGHT);
        canvas.plate(part, radius::ROW, PANEL);
        badge(canvas, Vec2::new(number.x + space::LARGE, number.center().y), who);
        canvas.label(&who.name, name, Style::heavy(font::BODY, car.color));
        canvas.label(
            &text.place(car.place),
            place,
            Style::display(font::LARGE, car.color).centred(),
        );
        canvas.label(&format!("{}/{}", car.lap, self.laps), lap, FIGURE.centred());
    }

    fn draw_tower(&self, canvas: &mut Canvas, tower: Rect, text: &Messages) {
        let rows = || tower.grid(1, MAX_SEATS, space::TIGHT);
        let parts = |row: Rect| {
            grown(row, -space::TIGHT).rows([REST, Fixed(font::line(font::BODY))], space::NONE)
        };
        for ((place, car), row) in (1..).zip(&self.order).zip(rows()) {
            let (ground, ink) = match car {
                Standing { is_out: true, .. } => (PANEL, MUTED),
                Standing { is_person: true, .. } => (car.color, GROUND),
                Standing { .. } => (PANEL, INK),
            };
            let [top, name] = parts(row);
            let [number, picture] = top.columns([Share(2.0), Share(3.0)], space::NONE);
            canvas.plate(row, radius::ROW, ground);
            canvas.label(&place.to_string(), number, Style::display(font::LARGE, ink).centred());
            canvas.stamp(
                picture.center() + Vec2::Y * space::SMALL,
                cars::sprite(car.model).sized(cars::CAR_SIZE).painted(car.color).pointing(Vec2::X),
            );
            canvas.label(&car.name, name, Style::body(font::SMALL, ink).centred());
            if let Some(item) = car.item {
                let corner = Vec2::new(row.right(), row.y) + Vec2::new(-0.5, 0.42) * ICON_SIZE;
                canvas.stamp(corner, Face::of(item).sprite.sized(ICON_SIZE).scaled(0.72));
            }
        }
        if let Some(((model, time), row)) = self.ghost.zip(rows().nth(self.medals.len())) {
            let [top, figure] = parts(row);
            let [label, picture] = top.rows([Fixed(font::line(font::LABEL)), REST], space::NONE);
            canvas.plate(row, radius::ROW, OUTLINE);
            canvas.label(&text[CarMsg::Target], label, Style::heavy(font::LABEL, INK).centred());
            canvas.stamp(
                picture.center(),
                cars::sprite(model).sized(cars::CAR_SIZE).painted(GHOST_CAR).pointing(Vec2::X),
            );
            canvas.label(&clock(time), figure, Style::heavy(font::SMALL, INK).centred());
        }
        for (&(medal, time), row) in self.medals.iter().zip(rows()) {
            let [picture, figure] = parts(row);
            canvas.plate(row, radius::ROW, PANEL);
            canvas.stamp(picture.center(), icons::MEDAL.sized(picture.h).painted(metal(medal)));
            canvas.label(&clock(time), figure, Style::heavy(font::SMALL, INK).centred());
            if self.watched.iter().any(|car| car.best.is_some_and(|best| best <= time)) {
                canvas.border(row, radius::ROW, stroke::PLAIN, metal(medal));
            }
        }
    }

    pub fn draw_clocks(&self, canvas: &mut Canvas, race: &Race, split: Option<SplitTime>) {
        let parts @ [_, second, ..] = RaceAreas::default().bar_parts();
        for (racer, part) in
            watched(race).iter().zip(parts).filter(|(racer, _)| !has_badge(race, racer.id))
        {
            let running = race.time().since(racer.lap.began);
            let held =
                racer.lap.last.filter(|_| running < LAP_SHOWN || racer.lap.finished.is_some());
            let (time, color) = held.map_or((running, INK), |last| (last.lap(), AMBER));
            let [.., area] = car_cells(part);
            canvas.label(&clock(time), area, Style::display(FIGURE.size, color));
        }
        if let Some(split) = split.filter(|split| race.time().since(split.at) < SPLIT_SHOWN) {
            let (sign, color) =
                if split.time <= split.to_beat { ('−', TEAL) } else { ('+', PINK) };
            let (gap, [area, ..]) =
                (Ticks(split.time.0.abs_diff(split.to_beat.0)), best_cells(second));
            canvas.label(&format!("{sign}{}", clock(gap)), area, Style::heavy(font::BODY, color));
        }
    }
}

fn draw_item(canvas: &mut Canvas, item: Item, caps: &[Cap], area: Rect, text: &Messages) {
    let face = Face::of(item);
    canvas.plate(area, radius::ROW, PANEL);
    canvas.border(area, radius::ROW, stroke::PLAIN, face.color);
    let [icon, rest] =
        area.padded_across(space::SMALL).columns([Fixed(ICON_SIZE), REST], space::SMALL);
    canvas.stamp(icon.center(), face.sprite.sized(ICON_SIZE).scaled(0.85));
    let name = hints::caps_at_right(canvas, caps, rest);
    canvas.label(&text[face.name], name, Style::heavy(font::BODY, face.color));
}
