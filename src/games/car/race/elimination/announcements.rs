//! What is announced over an elimination: the final count, each drop, and the winner.

use glam::Vec2;

use crate::{
    games::{
        Hud, Roster,
        car::{
            palette::{STOP, contestant},
            race::{SharedMsg, calls, camera::Camera, timing::RaceAreas},
        },
        contest::{Contestant, badge},
    },
    gfx::{
        Canvas, Rect, Style, ease_out, grown,
        palette::{AMBER, GROUND, INK},
        pop,
    },
    sim::{Ticks, driving::Elimination},
    ui::{
        hints,
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::Msg,
    },
};

/// After a drop: how long it is announced, and until when a person is told how to bomb.
const DROP_SHOWN: Ticks = Ticks::seconds(2);
const ADVICE_SHOWN: Ticks = Ticks::seconds(7);

pub fn draw(canvas: &mut Canvas, game: &Elimination, roster: &Roster, hud: &Hud<'_>) {
    let (race, text) = (&game.race, hud.resources.text);
    let who = |id| contestant(text, roster, race, id);
    let age = |id| Some((id, race.time().since(race.racer(id).exit?.at)));
    let latest = game.bombers().filter_map(|(id, _)| age(id)).min_by_key(|&(_, age)| age);
    match (game.decided, game.last().zip(game.time_left()), latest) {
        (Some(decided), ..) => {
            verdict(canvas, game, game.winner().map(who), race.time().since(decided), hud)
        }
        (_, Some(((last, _), left)), _) if game.is_final_count() => {
            final_count(canvas, &who(last), left, hud)
        }
        (.., Some((id, age))) if age < DROP_SHOWN => {
            let (who, swell) =
                (who(id), if canvas.look.is_calm { 1.0 } else { pop(hud.seconds(age) * 4.0) });
            let words = text.fill(SharedMsg::DroppedOut, [("name", who.name.as_str().into())]);
            let area = about(canvas, &who);
            canvas.label(&words, area, Style::display(font::HEADING, STOP).centred().scaled(swell));
        }
        (.., Some((id, age))) if age < ADVICE_SHOWN && race.is_person(id) => {
            let area = about(canvas, &who(id));
            let cap = hud.action_caps.get(id.0..=id.0).unwrap_or_default();
            let rest = hints::caps_at_right(canvas, cap, area);
            canvas.label(&text[SharedMsg::HowToBomb], rest, Style::heavy(font::BODY, INK));
        }
        _ => calls::fence(canvas, race, text),
    }
}

/// A banner with someone's badge on it. Returns the room beside that.
fn about(canvas: &mut Canvas, who: &Contestant) -> Rect {
    let area = calls::banner_area();
    let [number, rest] =
        area.padded_across(space::MEDIUM).columns([Fixed(area.h), REST], space::NONE);
    canvas.plate(area, radius::PANEL, GROUND);
    canvas.border(area, radius::PANEL, stroke::BOLD, who.color(canvas));
    badge(canvas, number.center() - Vec2::X * space::SMALL, who);
    rest
}

/// The field's frame turns red too, for those whose eyes are on their cars.
fn final_count(canvas: &mut Canvas, last: &Contestant, left: Ticks, hud: &Hud<'_>) {
    let (seconds, swell) = calls::count(left, hud);
    canvas.border(RaceAreas::default().field, stroke::BOLD, stroke::HEAVY * swell.powi(4), STOP);
    let area = about(canvas, last);
    let [words, figure] = area.columns([REST, Fixed(area.h)], space::NONE);
    let warning = hud.resources.text.fill(SharedMsg::IsLast, [("name", last.name.as_str().into())]);
    canvas.label(&warning, words, Style::display(font::HEADING, INK).centred());
    let style = Style::display(font::HERO, STOP).centred().scaled(0.85 * swell);
    canvas.text(&seconds.to_string(), figure.center(), style);
}

fn verdict(
    canvas: &mut Canvas,
    game: &Elimination,
    winner: Option<Contestant>,
    age: Ticks,
    hud: &Hud<'_>,
) {
    let (text, age) = (hud.resources.text, hud.seconds(age));
    let (words, color) = match &winner {
        Some(who) => {
            (text.fill(Msg::Wins, [("name", who.name.as_str().into())]), who.color(canvas))
        }
        None => (text[Msg::Draw].to_owned(), AMBER),
    };
    // The runner-up's wreck stands still, so the banner does not hop from half to half.
    let wreck = game.race.order()[1];
    let watched = Camera::wide().view.apply(game.race.racer(wreck).car.position.as_vec2());
    let area = calls::half_without(watched).middle(calls::FINISH_SIZE);
    canvas.faded(ease_out(age * 5.0), |canvas| {
        let middle = calls::between_flags(canvas, area, color, hud.flourish_time(game.race.tick));
        let style = Style::display(font::TITLE, color).centred().scaled(pop(age * 3.0));
        canvas.label(&words, grown(middle, -space::SMALL), style);
    });
}
