//! The end of a cup: the steps rise, the cars drive on from third to first, and the trophies drop.

use glam::{Vec2, vec2};

use super::table::add_driver;
use crate::{
    games::{
        Choice, Ending, Plan, Resources,
        car::{cars, messages::CarMsg, palette::driver_name, ways},
        confetti, metal,
    },
    gfx::{
        Canvas, LAYOUT, Rect, Stamp, Style, ease_out, grown, icons,
        palette::{AMBER, INK, RAISED},
        pop,
        shapes::Rib,
        towards,
    },
    sim::{
        MAX_SEATS, Medal,
        driving::{CarId, Race},
    },
    ui::{
        Animation, Decor, Page, ScreenAreas,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, radius, space, stroke,
        },
        messages::Msg,
    },
};

/// In seconds: between one car's arrival and the next, and when the confetti starts.
const TURN: f32 = 0.6;
const CELEBRATION: f32 = 3.0 * TURN;
const CAR_SIZE: f32 = 132.0;

/// One of the three steps, and who stands on it.
struct Step {
    medal: Medal,
    block: Rect,
    car: Stamp,
    place: String,
    name: String,
    /// When its turn comes.
    from: f32,
}

pub fn page(ending: &Ending<'_>, plan: &Plan, race: &Race) -> Page<Choice> {
    let (resources, standings) = (ending.resources, ways::standings(plan, race));
    let (text, order) =
        (resources.text, Vec::from_iter(standings.order.iter().map(|seat| CarId(seat.0))));
    let cup = &text[ways::cup_name(plan)];
    let title = match order
        .iter()
        .position(|&id| race.is_person(id))
        .filter(|_| race.options.people == 1)
    {
        Some(0) => text.fill(CarMsg::Champion, [("cup", cup.into())]),
        Some(place) => {
            text.fill(CarMsg::CupPlace, [("cup", cup.into()), ("place", text.place(place).into())])
        }
        None => {
            let name = driver_name(text, &plan.roster, race, order[0]);
            let wins = text.fill(Msg::Wins, [("name", name.into())]);
            text.fill(CarMsg::CupPlace, [("cup", cup.into()), ("place", wins.into())])
        }
    };
    let (mut page, areas) = (Page::screen(""), ScreenAreas::default());
    page.text(title, Rect { w: areas.body.w, ..areas.title }, Style::display(font::TITLE, INK));
    let again = Choice::Start(ways::cup_opener(plan, &resources.profile.library));
    page.add_footer(ending.buttons(vec![(&Msg::PlayAgain, again)]));

    let [stage, table] = areas.body.columns([Share(2.0), Share(1.0)], space::HUGE);
    for ((place, &id), row) in (1..).zip(&order).zip(table.grid(1, MAX_SEATS, space::TIGHT)) {
        let [number, driver, points] = row
            .padded_across(space::LARGE)
            .columns([Fixed(space::WIDE), Share(4.0), REST], space::SMALL);
        page.decor.push(Decor::Row { area: row, is_lit: race.is_person(id) });
        page.text(format!("{place}"), number, Style::display(font::LARGE, INK));
        add_driver(&mut page, resources, plan, race, id, driver);
        page.text(
            standings.points[id.0].to_string(),
            points,
            Style::heavy(font::LARGE, AMBER).right(),
        );
    }
    let (steps, is_a_person_on_it) = (
        steps(resources, plan, race, &order, stage),
        order.iter().take(3).any(|&id| race.is_person(id)),
    );
    page.decor.push(Decor::Animation(Animation::new(move |canvas, seconds| {
        canvas.clipped(Rect { x: 0.0, w: stage.right(), ..stage }, |canvas| {
            spotlights(canvas, stage, seconds);
            steps.iter().for_each(|step| step.draw(canvas, seconds));
        });
        if is_a_person_on_it {
            // Hurried a little, to be over when the rest is.
            confetti::draw(
                canvas,
                (seconds - CELEBRATION) * Animation::LENGTH / (Animation::LENGTH - CELEBRATION),
            );
        }
    })));
    page
}

fn steps(
    resources: Resources<'_>,
    plan: &Plan,
    race: &Race,
    order: &[CarId],
    stage: Rect,
) -> Vec<Step> {
    let [left, middle, right] = stage.padded_across(space::HUGE).columns([REST; 3], space::SMALL);
    let places =
        [(Medal::Gold, middle, 0.42), (Medal::Silver, left, 0.31), (Medal::Bronze, right, 0.23)];
    let step =
        |(place, (&id, (medal, column, height))): (usize, (&CarId, (Medal, Rect, f32)))| Step {
            medal,
            block: column.rows([REST, Fixed(column.h * height)], space::NONE)[1],
            car: cars::stamp(resources.look(), race, id, CAR_SIZE),
            place: resources.text.place(place),
            name: driver_name(resources.text, &plan.roster, race, id),
            from: (places.len() - 1 - place) as f32 * TURN,
        };
    order.iter().zip(places).enumerate().map(step).collect()
}

impl Step {
    fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let (age, color) = (seconds - self.from, metal(self.medal));
        let block = self
            .block
            .offset(Vec2::Y * self.block.h * (1.0 - pop(0.1 + seconds * 2.0 - self.from / 2.0)));
        canvas.plate(Rect { h: block.h + space::HUGE, ..block }, radius::BUTTON, RAISED);
        canvas.plate(Rect { h: 2.0 * stroke::HEAVY, ..block }, stroke::HEAVY, color);
        let [number, name, _] = grown(block, -space::LARGE).rows(
            [Fixed(font::line(font::TITLE)), Fixed(font::line(font::BODY)), REST],
            space::NONE,
        );
        canvas.label(&self.place, number, Style::display(font::TITLE, color).centred());
        if age < 0.0 {
            return;
        }
        canvas.label(&self.name, name, Style::heavy(font::BODY, INK).centred());

        // It skids in, and then hops for joy until all comes to rest.
        let (arrival, joy) = (
            ease_out(age * 1.6),
            ((Animation::LENGTH - seconds) / 2.0).min(seconds - CELEBRATION).clamp(0.0, 1.0),
        );
        let hop = 16.0 * joy * (seconds * 6.0 + self.from * 3.0).sin().max(0.0);
        let rest = vec2(block.center().x, block.y - 0.36 * CAR_SIZE - hop);
        canvas.stamp(
            rest - Vec2::X * LAYOUT.w * 0.6 * (1.0 - arrival),
            self.car.pointing(towards(360.0 * arrival.powi(4))),
        );

        let size = 0.62 * self.block.h;
        let (at, scale) = (rest - Vec2::Y * (0.4 * CAR_SIZE + size / 2.0), pop((age - 0.55) * 2.5));
        canvas.stamp(
            at,
            icons::GLOW.sized(64.0).tinted(color.faded(0.3)).scaled(scale * size / 36.0),
        );
        canvas.stamp(
            at,
            icons::TROPHY
                .sized(size)
                .painted(color)
                .pointing(towards(-90.0 + 8.0 * joy * (seconds * 4.0).sin()))
                .scaled(scale),
        );
    }
}

/// Two beams that search the stage, and settle on the winner.
fn spotlights(canvas: &mut Canvas, stage: Rect, seconds: f32) {
    let search = (1.0 - seconds / (2.0 * CELEBRATION)).max(0.0) * (seconds * 3.2).sin();
    for side in [-1.0, 1.0] {
        let lamp = vec2(stage.center().x + side * stage.w * 0.36, stage.y);
        let spot = stage.center() + vec2(side * (search * 0.4 - 0.06) * stage.w, stage.h * 0.15);
        let (across, clear) = ((spot - lamp).normalize().perp(), AMBER.faded(0.0));
        let row = |at, half: f32, light| {
            (Rib { at, side: across }, [(-half, clear), (0.0, AMBER.faded(light)), (half, clear)])
        };
        canvas.strip([row(lamp, 8.0, 0.35), row(spot, 95.0, 0.0)]);
    }
}
