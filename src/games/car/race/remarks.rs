//! A word or two beside a car, when something has just gone well or badly for it.

use glam::{Vec2, vec2};

use super::SharedMsg;
use crate::{
    games::{
        Hud, Roster, Tick,
        car::{items::Face, messages::CarMsg, palette::driver_name},
    },
    gfx::{
        Canvas, Color, Style, centred, ease_out,
        palette::{AMBER, GROUND, INK, PINK, TEAL},
        pop, spent,
    },
    sim::{
        Direction, MAX_SEATS, Ticks,
        driving::{CarId, Item, Race, RaceEvent, race::Cause, torus, track::Surface},
    },
    ui::messages::Message,
};

const LIFE: Ticks = Ticks(64);
/// A place counts once it has been held this long, so that running abreast says nothing.
const PLACE_SETTLING: Ticks = Ticks(20);

#[derive(Clone, Copy)]
enum Words {
    Message(&'static dyn Message),
    Place(usize),
    Hit(CarId),
    /// With no item, it was a bomb.
    HitBy(CarId, Option<Item>),
    Oops,
}

#[derive(Clone, Copy)]
struct Remark {
    words: Words,
    color: Color,
    at: Vec2,
    made: Ticks,
}

/// A place, and since when a different one has been held.
#[derive(Clone, Copy)]
struct Standing {
    place: usize,
    changed: Option<Ticks>,
}

/// By seat.
#[derive(Default)]
pub struct Remarks {
    latest: [Option<Remark>; MAX_SEATS],
    standings: [Option<Standing>; MAX_SEATS],
}

impl Remarks {
    /// Says whether a person has just gained a place.
    pub fn follow(&mut self, &Tick { before, now: race, events, .. }: &Tick<'_, Race>) -> bool {
        for (was, racer) in before.racers().iter().zip(race.racers()) {
            let has_run_wide = racer.surface == Surface::Grass
                && was.surface != Surface::Grass
                && racer.input.axis(Direction::East) == 0;
            if has_run_wide && !race.is_person(racer.id) && racer.is_exposed() {
                self.say(race, racer.id, Words::Oops, INK);
            }
        }
        let gains: Vec<bool> =
            race.people().iter().map(|racer| self.has_gained(race, racer.id)).collect();
        for &event in events {
            let (about, words, color) = match event {
                RaceEvent::Launched(id) if race.is_person(id) => {
                    (id, Words::Message(&CarMsg::Launch), TEAL)
                }
                RaceEvent::Dodged(id) if race.is_person(id) => {
                    (id, Words::Message(&CarMsg::Dodged), TEAL)
                }
                RaceEvent::Blocked(id) if race.is_person(id) => {
                    (id, Words::Message(&CarMsg::Blocked), TEAL)
                }
                RaceEvent::Struck { car, blow } => match blow.owner() {
                    Some(owner) if owner == car && race.is_person(car) => {
                        (car, Words::Message(&CarMsg::OwnGoal), PINK)
                    }
                    Some(owner) if race.is_person(car) => {
                        (car, Words::HitBy(owner, blow.item()), PINK)
                    }
                    // A bomber's hit is told where it lands, since its car is gone.
                    Some(owner) if race.is_person(owner) => {
                        let has_car = race.racer(owner).exit.is_none();
                        (if has_car { owner } else { car }, Words::Hit(car), TEAL)
                    }
                    _ => continue,
                },
                RaceEvent::Finished(id) if race.is_person(id) && race.options.people > 1 => {
                    (id, Words::Place(race.place(id)), AMBER)
                }
                RaceEvent::Left { car, cause: Cause::Retired } => {
                    (car, Words::Message(&SharedMsg::CarRetired), INK)
                }
                _ => continue,
            };
            self.say(race, about, words, color);
        }
        gains.contains(&true)
    }

    fn has_gained(&mut self, race: &Race, id: CarId) -> bool {
        let place = race.place(id);
        self.latest[id.0]
            .take_if(|remark| matches!(remark.words, Words::Place(said) if said != place));
        let standing = self.standings[id.0].get_or_insert(Standing { place, changed: None });
        standing.changed = (standing.place != place).then(|| standing.changed.unwrap_or(race.tick));
        if standing.changed.is_none_or(|since| race.tick.since(since) < PLACE_SETTLING) {
            return false;
        }
        let has_gained =
            place < std::mem::replace(&mut standing.place, place) && race.racer(id).is_racing();
        if has_gained {
            self.say(race, id, Words::Place(place), if place == 0 { AMBER } else { INK });
        }
        has_gained
    }

    pub fn cheer(&mut self, race: &Race, id: CarId, message: &'static dyn Message) {
        self.say(race, id, Words::Message(message), TEAL);
    }

    fn say(&mut self, race: &Race, id: CarId, words: Words, color: Color) {
        self.latest[id.0] = Some(Remark {
            words,
            color,
            at: race.racer(id).car.position.as_vec2(),
            made: race.tick,
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, race: &Race, roster: &Roster, hud: &Hud<'_>) {
        let (text, is_calm) = (hud.resources.text, canvas.look.is_calm);
        for remark in
            self.latest.iter().flatten().filter(|remark| race.tick.since(remark.made) < LIFE)
        {
            let words = match remark.words {
                Words::Message(message) => text[message].to_owned(),
                Words::Place(place) => text.place(place),
                Words::Hit(id) => text
                    .fill(CarMsg::YouHit, [("driver", driver_name(text, roster, race, id).into())]),
                Words::HitBy(id, item) => text.fill(
                    CarMsg::HitBy,
                    [
                        ("driver", driver_name(text, roster, race, id).into()),
                        (
                            "item",
                            item.map_or(&text[SharedMsg::Bomb], |item| &text[Face::of(item).name])
                                .into(),
                        ),
                    ],
                ),
                Words::Oops => "!".to_owned(),
            };
            let spent = spent(race.tick.since(remark.made), LIFE, hud.blend);
            let (drop, scale) =
                if is_calm { (0.0, 1.0) } else { (ease_out(spent), pop(spent * 5.0)) };
            let style = Style::display(22.0, remark.color).centred();
            let plate = vec2(canvas.text_width(&words, style) + 20.0, 30.0) * scale.max(0.05);
            // Below the car, since its pointer and its item are above.
            let (seen, below) = (canvas.visible(), remark.at + Vec2::Y * (34.0 + 12.0 * drop));
            // It is said once, though the place may show twice.
            let nearest = seen.center()
                + torus::between(torus::wrap(seen.center().as_dvec2()), below.as_dvec2()).as_vec2();
            let at = nearest
                .max(seen.point() + plate / 2.0)
                .min(seen.point() + seen.size() - plate / 2.0);
            canvas.faded(
                if seen.contains(nearest) { (1.0 - spent) * 5.0 } else { 0.0 },
                |canvas| {
                    canvas.plate(centred(at, plate), plate.y / 2.0, GROUND.faded(0.85));
                    canvas.text(&words, at, style.scaled(scale));
                },
            );
        }
    }
}
