//! What is announced over a race: the start, a fence, the last lap and the finish.

use glam::{Vec2, vec2};

use super::{photo::PhotoFinish, timing::RaceAreas};
use crate::{
    games::{
        Hud,
        car::{items::Face, messages::CarMsg, palette::STOP},
    },
    gfx::{
        Canvas, Color, Rect, Style, centred, ease_out, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, TEAL},
        pop,
    },
    sim::driving::{CarId, Item, Race, race::BEATS},
    ui::{
        layout::{Length::Fixed, REST, Split, font, radius, space},
        messages::clock,
        panel, pill,
    },
};

const START_SIZE: Vec2 = vec2(400.0, 176.0);
const LAMP_SIZE: f32 = 60.0;
const FINISH_SIZE: Vec2 = vec2(380.0, 132.0);
const BANNER_SIZE: Vec2 = vec2(400.0, 54.0);
const LIGHTS_STAY_SECONDS: f32 = 0.45;
const BANNER_SECONDS: f32 = 1.7;

/// `heading` says which race this is. `watched` is where the first car is on the screen.
pub fn draw(
    canvas: &mut Canvas,
    race: &Race,
    heading: &str,
    photo: PhotoFinish,
    watched: Vec2,
    hud: &Hud<'_>,
) {
    let (field, text) = (RaceAreas::default().field, hud.resources.text);
    // Everything stands on the half of the screen that the car is not on.
    let [upper, lower] = field.rows([REST, REST], space::NONE);
    let clear = if watched.y < field.center().y - 1.0 { lower } else { upper };
    start(canvas, race, heading, clear.middle(START_SIZE), hud);

    let top = vec2(field.center().x, field.y + BANNER_SIZE.y / 2.0);
    let last_lap = race
        .people()
        .iter()
        .filter(|racer| racer.lap.completed > 0 && racer.lap.completed + 1 == race.options.laps);
    let last_lap_age =
        last_lap.map(|racer| hud.seconds(race.time().since(racer.lap.began))).reduce(f32::min);
    let fence = race.items.as_ref().and_then(|items| items.fence);
    if let Some(began) = photo.began().filter(|_| race.people_finished().is_none()) {
        banner(
            canvas,
            &text[CarMsg::PhotoFinish],
            top,
            INK,
            (3.0 * hud.seconds(race.time().since(began))).min(1.0),
        );
    } else if let Some(age) = last_lap_age.filter(|&age| age < BANNER_SECONDS) {
        banner(canvas, &text[CarMsg::FinalLap], top, AMBER, age);
    } else if fence.is_some_and(|fence| {
        race.people().iter().any(|racer| racer.id != fence.owner && racer.lap.finished.is_none())
    }) {
        pill(canvas, &text[CarMsg::FenceWarning], top, Face::of(Item::Fence).color);
    }
    finish(canvas, race, photo, clear.middle(FINISH_SIZE), hud);
}

/// It sweeps in between two chequered flags.
fn banner(canvas: &mut Canvas, words: &str, centre: Vec2, color: Color, age: f32) {
    const SQUARE: f32 = 12.0;
    let sweep = if canvas.look.is_calm { 0.0 } else { 260.0 * (1.0 - pop(age * 3.0)) };
    let area = centred(centre + Vec2::X * sweep, BANNER_SIZE);
    canvas.faded((BANNER_SECONDS - age).min(age + 0.05) * 6.0, |canvas| {
        canvas.plate(area, radius::ROW, GROUND);
        let [left, middle, right] = area
            .padded_across(space::SMALL)
            .columns([Fixed(3.0 * SQUARE), REST, Fixed(3.0 * SQUARE)], space::SMALL);
        for flag in [left, right] {
            let squares = flag.middle(Vec2::splat(3.0 * SQUARE)).grid(3, 3, space::NONE);
            squares.step_by(2).for_each(|square| canvas.rect(square, color));
        }
        canvas.label(words, middle, Style::display(font::TITLE, color).centred());
    });
}

fn start(canvas: &mut Canvas, race: &Race, heading: &str, area: Rect, hud: &Hud<'_>) {
    let (elapsed, countdown) =
        (hud.seconds(race.tick), race.options.tuning.countdown.as_seconds() as f32);
    let since_go = elapsed - countdown;
    let line = Fixed(font::line(font::SMALL));
    let [title, lamps, meter, tip] =
        grown(area, -space::LARGE).rows([line, REST, Fixed(space::MEDIUM), line], space::SMALL);
    canvas.faded((LIGHTS_STAY_SECONDS - since_go) * 5.0, |canvas| {
        panel(canvas, area);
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
        let Some(launch) = race.options.tuning.launch else { return };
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

fn finish(canvas: &mut Canvas, race: &Race, photo: PhotoFinish, area: Rect, hud: &Hud<'_>) {
    let (Some(finished), text) = (race.people_finished(), hud.resources.text) else { return };
    let (age, place) = (hud.seconds(race.time().since(finished)), race.place(CarId(0)));
    let words = match (race.options.cars > 1 && race.options.people == 1, place) {
        (true, 0) => text[CarMsg::YouWin].to_owned(),
        (true, _) => text.place(place),
        (false, _) => text[CarMsg::Finish].to_owned(),
    };
    let margin = photo.margin(race).map(|gap| match gap.is_zero() {
        true => text[CarMsg::ByANose].to_owned(),
        false => text.fill(CarMsg::WonBy, [("gap", clock(gap).into())]),
    });
    let note_height = if margin.is_some() { font::line(font::BODY) } else { 0.0 };
    let [main, note] = grown(area, -space::LARGE).rows([REST, Fixed(note_height)], space::NONE);
    canvas.faded(ease_out(age * 5.0), |canvas| {
        panel(canvas, area);
        let style = Style::display(font::HERO, if place == 0 { AMBER } else { INK });
        canvas.label(&words, main, style.centred().scaled(pop(age * 3.0)));
        canvas.label(&margin.unwrap_or_default(), note, Style::heavy(font::BODY, INK).centred());
    });
}
