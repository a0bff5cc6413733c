//! What is announced over a race: the start, a fence, the last lap and the finish.

use glam::{Vec2, vec2};

use super::{SharedMsg, photo::PhotoFinish, timing::RaceAreas};
use crate::{
    games::{
        Hud, Lesson, Plan, Roster,
        car::{
            items::Face,
            messages::CarMsg,
            palette::{STOP, driver_name},
        },
    },
    gfx::{
        Canvas, Color, Rect, Style, ease_out, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, TEAL},
        pop,
    },
    sim::{
        Ticks,
        driving::{
            CarId, Item, Race,
            race::{BEATS, CLOSING_TIME, Cause, FINAL_COUNT},
        },
    },
    ui::{
        layout::{Length::Fixed, REST, Split, font, radius, space},
        messages::{Messages, clock},
        panel, pill,
    },
};

const START_SIZE: Vec2 = vec2(400.0, 176.0);
const LAMP_SIZE: f32 = 60.0;
pub const FINISH_SIZE: Vec2 = vec2(560.0, 112.0);
const BANNER_SIZE: Vec2 = vec2(440.0, 54.0);
const LIGHTS_STAY_SECONDS: f32 = 0.45;
const BANNER_SECONDS: f32 = 1.7;

/// `heading` says which race this is. `watched` is where the first car is on the screen.
pub fn draw(
    canvas: &mut Canvas,
    race: &Race,
    plan: &Plan,
    heading: &str,
    photo: PhotoFinish,
    watched: Vec2,
    hud: &Hud<'_>,
) {
    let (field, text) = (RaceAreas::default().field, hud.resources.text);
    let clear = half_without(watched);
    start(canvas, race, plan, heading, clear, hud);

    let laps_count = plan.mission.is_none_or(|mission| mission.goal.finish.is_some());
    let last_lap =
        race.people().iter().filter(|_| laps_count).filter(|racer| {
            racer.lap.completed > 0 && racer.lap.completed + 1 == race.options.laps
        });
    let last_lap_age =
        last_lap.map(|racer| hud.seconds(race.time().since(racer.lap.began))).reduce(f32::min);
    if let Some(began) = photo.began().filter(|_| race.people_finished().is_none()) {
        banner(
            canvas,
            &text[CarMsg::PhotoFinish],
            INK,
            (3.0 * hud.seconds(race.time().since(began))).min(1.0),
        );
    } else if let Some(left) = race.closing_in().filter(|&left| left <= CLOSING_TIME) {
        closing(canvas, left, hud);
    } else if let Some(age) = last_lap_age.filter(|&age| age < BANNER_SECONDS) {
        banner(canvas, &text[CarMsg::FinalLap], AMBER, age);
    } else {
        fence(canvas, race, text);
    }
    // At the field's edge, where it hides least.
    let inside = grown(field, -space::SMALL);
    let y = if clear.y <= field.y { inside.y } else { inside.bottom() - FINISH_SIZE.y };
    finish(canvas, race, &plan.roster, Rect { y, ..field.middle(FINISH_SIZE) }, hud);
}

/// Calls stand on the half of the field that the watched car is not on.
pub fn half_without(watched: Vec2) -> Rect {
    let field = RaceAreas::default().field;
    let [upper, lower] = field.rows([REST, REST], space::NONE);
    if watched.y < field.center().y - 1.0 { lower } else { upper }
}

/// Over the strip beyond the top edge, where it hides no road.
pub fn banner_area() -> Rect {
    let field = RaceAreas::default().field;
    Rect { y: field.y, ..field.middle(BANNER_SIZE) }
}

pub fn fence(canvas: &mut Canvas, race: &Race, text: &Messages) {
    let Some(fence) = race.items.as_ref().and_then(|items| items.fence) else { return };
    if race.people().iter().any(|racer| racer.id != fence.owner && racer.is_racing()) {
        let color = Face::of(Item::Fence).color;
        pill(canvas, &text[CarMsg::FenceWarning], banner_area().center(), color);
    }
}

/// The whole seconds that a countdown shows, and a size for them that jumps as each begins.
pub fn count(left: Ticks, hud: &Hud<'_>) -> (u32, f32) {
    let seconds = left.0.div_ceil(Ticks::PER_SECOND);
    let age = hud.seconds(Ticks::seconds(seconds).since(left));
    let is_still = hud.resources.look().is_calm || left > FINAL_COUNT;
    (seconds, if is_still { 1.0 } else { 1.3 - 0.3 * ease_out(age * 4.0) })
}

/// How long is left to finish in.
fn closing(canvas: &mut Canvas, left: Ticks, hud: &Hud<'_>) {
    let ((seconds, swell), area) = (count(left, hud), banner_area());
    let color = if left <= FINAL_COUNT { STOP } else { AMBER };
    let words = hud.resources.text.fill(SharedMsg::RaceClosesIn, [("seconds", seconds.into())]);
    let middle = between_flags(canvas, area, color, hud.flourish_time(left));
    canvas.text(
        &words,
        middle.center(),
        Style::display(font::HEADING, color).centred().scaled(swell),
    );
}

/// It sweeps in between two chequered flags.
fn banner(canvas: &mut Canvas, words: &str, color: Color, age: f32) {
    let sweep = if canvas.look.is_calm { 0.0 } else { 260.0 * (1.0 - pop(age * 3.0)) };
    let area = banner_area().offset(Vec2::X * sweep);
    canvas.faded((BANNER_SECONDS - age).min(age + 0.05) * 6.0, |canvas| {
        let middle =
            between_flags(canvas, area, color, if canvas.look.is_calm { 0.0 } else { age });
        canvas.label(words, middle, Style::display(font::TITLE, color).centred());
    });
}

/// The lights, in the middle of `room`.
pub fn start(
    canvas: &mut Canvas,
    race: &Race,
    plan: &Plan,
    heading: &str,
    room: Rect,
    hud: &Hud<'_>,
) {
    // While a shared game or one with a goal waits, the screen has its own briefing.
    if hud.is_held && (plan.is_together() || hud.has_goal) {
        return;
    }
    // The first lessons have enough to teach without it.
    let is_early = plan.mission.is_some_and(|mission| !mission.lessons.is_empty());
    let launch = race.options.tuning.launch.filter(|_| !is_early || plan.teaches(Lesson::Launch));
    let area = room.middle(START_SIZE);
    let (elapsed, countdown) =
        (hud.seconds(race.tick), race.options.tuning.countdown.as_seconds() as f32);
    let since_go = elapsed - countdown;
    let line = Fixed(font::line(font::SMALL));
    let [title, lamps, meter, tip] =
        grown(area, -space::LARGE).rows([line, REST, Fixed(space::MEDIUM), line], space::SMALL);
    canvas.faded((LIGHTS_STAY_SECONDS - since_go) * 5.0, |canvas| {
        let bottom = if launch.is_some() { area.bottom() } else { meter.bottom() };
        panel(canvas, Rect { h: bottom - area.y, ..area });
        canvas.label(heading, title, Style::heavy(font::SMALL, INK).centred());
        let cells = lamps.middle(vec2(BEATS as f32 * (LAMP_SIZE + space::LARGE), LAMP_SIZE)).grid(
            BEATS as usize,
            1,
            space::NONE,
        );
        for (beat, cell) in (0..BEATS).zip(cells) {
            lamp(
                canvas,
                cell.center(),
                BEATS - beat,
                elapsed - countdown * beat as f32 / BEATS as f32,
                since_go >= 0.0,
            );
        }
        let Some(launch) = launch else { return };
        let window = meter.w * (launch.window.as_seconds() as f32 / countdown).min(1.0);
        canvas.plate(meter, radius::KEY, OUTLINE);
        canvas.plate(Rect { x: meter.right() - window, w: window, ..meter }, radius::KEY, TEAL);
        let needle = vec2(meter.x + meter.w * (elapsed / countdown).min(1.0), meter.center().y);
        canvas.line(needle - Vec2::Y * 8.0, needle + Vec2::Y * 8.0, 6.0, INK);
        canvas.label(
            &hud.resources.text[CarMsg::HowToLaunch],
            tip,
            Style::body(font::SMALL, MUTED).right(),
        );
    });
}

fn lamp(canvas: &mut Canvas, at: Vec2, number: u32, lit_for: f32, is_go: bool) {
    canvas.disc(at, LAMP_SIZE / 2.0, GROUND);
    if lit_for > 0.0 {
        let size = (LAMP_SIZE / 2.0 - space::TIGHT) * pop(0.3 + lit_for * 5.0);
        canvas.disc(at, size, if is_go { TEAL } else { STOP });
    }
    if is_go {
        canvas.stamp(at, icons::ARROW.sized(font::LARGE).tinted(GROUND));
    } else if lit_for > 0.0 {
        canvas.text(&number.to_string(), at, Style::heavy(font::HEADING, GROUND).centred());
    }
}

/// The place, and what it was won or lost by.
fn finish(canvas: &mut Canvas, race: &Race, roster: &Roster, area: Rect, hud: &Hud<'_>) {
    let (Some(finished), text) = (race.people_finished(), hud.resources.text) else { return };
    let (age, place) = (hud.seconds(race.time().since(finished)), race.place(CarId(0)));
    let causes =
        Vec::from_iter(race.people().iter().map(|racer| racer.exit.map(|exit| exit.cause)));
    let has_one_place = race.options.cars > 1 && causes == [None];
    let words = match place {
        _ if causes.contains(&Some(Cause::TimedOut)) => text[CarMsg::RushOver].to_owned(),
        _ if !causes.contains(&None) => text[SharedMsg::CarRetired].to_owned(),
        _ if !has_one_place => text[CarMsg::Finish].to_owned(),
        0 => text[CarMsg::YouWin].to_owned(),
        _ => text.place(place),
    };
    let gap_to = |place: usize| {
        let other = *race.order().get(place).filter(|_| has_one_place)?;
        Some((other, Ticks(race.racer(other).lap.finished?.0.abs_diff(finished.0))))
    };
    let note = gap_to(place.checked_sub(1).unwrap_or(1)).map(|(other, gap)| match place {
        _ if gap.is_zero() => text[CarMsg::ByANose].to_owned(),
        0 => text.fill(CarMsg::WonBy, [("gap", clock(gap).into())]),
        _ => text.fill(
            CarMsg::Behind,
            [("gap", clock(gap).into()), ("driver", driver_name(text, roster, race, other).into())],
        ),
    });
    let color = if place == 0 { AMBER } else { INK };
    canvas.faded(ease_out(age * 5.0), |canvas| {
        let middle = between_flags(canvas, area, color, hud.flourish_time(race.tick));
        let note_height = if has_one_place { font::line(font::BODY) } else { 0.0 };
        let [main, under] =
            grown(middle, -space::SMALL).rows([REST, Fixed(note_height)], space::NONE);
        canvas.label(
            &words,
            main,
            Style::display(font::HERO, color).centred().scaled(pop(age * 3.0)),
        );
        canvas.label(&note.unwrap_or_default(), under, Style::heavy(font::BODY, INK).centred());
    });
}

/// A plate with a chequered flag waving at each end. Returns the room between them.
pub fn between_flags(canvas: &mut Canvas, area: Rect, color: Color, time: f32) -> Rect {
    const SQUARES: usize = 5;
    let side = area.h * 0.7;
    canvas.plate(area, radius::PANEL, GROUND);
    let [left, middle, right] =
        area.padded_across(space::LARGE).columns([Fixed(side), REST, Fixed(side)], space::SMALL);
    for flag in [left, right] {
        for square in flag.middle(Vec2::splat(side)).grid(SQUARES, SQUARES, space::NONE).step_by(2)
        {
            let wave = 0.05 * side * (time * 9.0 - 5.0 * square.x / side).sin();
            canvas.rect(square.offset(Vec2::Y * wave), color);
        }
    }
    middle
}
