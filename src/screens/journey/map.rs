//! The map. Left and right travel along the road, and up and down choose a button.

use std::{cell::Cell, ops::Range, time::Duration};

use glam::Vec2;

use super::{briefing, panels, panels::Spread, wardrobe::Wardrobe};
use crate::{
    audio::Ambience,
    games::{
        Plan,
        journey::{
            self, Arrival, Earnings, JourneyMsg, JourneySound, Mission, Progress, land, road, stars,
        },
    },
    gfx::{Canvas, palette::AMBER},
    screens::{
        context::{Context, Side},
        kept,
        menus::upcoming::Upcoming,
        screen::{Layer, Request, Screen, Transition},
    },
    ui::{
        Form, Item, Menu, Page, Step,
        input::{Click, Command, InputMode, Intent},
        layout::{Split, space, stroke},
        messages::Msg,
        sounds::{self, MenuSound},
    },
};

/// The marker covers this share of what is left in a second, and no less than this many units.
const EAGERNESS: f32 = 6.0;
const SLOWEST: f32 = 520.0;
/// How long it stands at the next stop before that starts by itself, in seconds.
const PAUSE: f32 = 0.3;
/// Its picture is too much for one frame.
const PARTS: usize = 6;
/// A click this near to a stop is on it.
const REACH: f32 = 56.0;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Rewards,
    Back,
}

pub struct Map {
    pub here: &'static Mission,
    plan: Plan,
    earnings: Earnings,
    menu: Menu<Choice>,
    /// Where the marker is along the region's road, and for how many seconds it has stood still.
    marker: f32,
    rested: f32,
    arrival: Arrival,
    /// Seconds since it opened.
    age: f32,
    upcoming: Upcoming,
    /// Until it has, its picture is made a part at a time.
    has_travelled: bool,
    /// As it was last drawn.
    spread: Cell<Spread>,
}

impl Map {
    pub fn open(arrival: Option<Arrival>, context: &Context) -> Self {
        let earnings = Earnings::of(context.resources());
        let marker = arrival
            .as_ref()
            .map_or(0.0, |arrival| road::stop(arrival.mission.region(), arrival.mission));
        let arrival = arrival.unwrap_or(Arrival::at(earnings.progress.next()));
        let plan = arrival.mission.plan(&context.profile.library);
        Self {
            here: arrival.mission,
            menu: Menu::new(
                buttons(arrival.mission, &plan, &earnings.progress, context),
                context.now,
            ),
            plan,
            earnings,
            marker,
            rested: 0.0,
            arrival,
            age: 0.0,
            upcoming: Upcoming::default(),
            has_travelled: false,
            spread: Cell::default(),
        }
    }

    fn is_open(&self) -> bool {
        self.earnings.progress.is_open(self.here)
    }

    fn stop(&self) -> f32 {
        road::stop(self.here.region(), self.here)
    }

    /// Like everything here, the road wraps: the first stop follows the last.
    fn travel(&mut self, step: Step, context: &mut Context) {
        let missions = journey::missions();
        let offset = if step == Step::More { 1 } else { missions.len() - 1 };
        self.go_to(&missions[(self.here.index + offset) % missions.len()], step, context);
    }

    fn change_region(&mut self, step: Step, context: &mut Context) {
        let (missions, Range { start, end }) =
            (journey::missions(), self.here.region().missions.clone());
        let beyond = if step == Step::More { end } else { start + missions.len() - 1 };
        let region = missions[beyond % missions.len()].region();
        self.go_to(&missions[region.missions.start], step, context);
    }

    fn go_to(&mut self, mission: &'static Mission, step: Step, context: &mut Context) {
        if mission.region().word != self.here.region().word {
            self.marker = if step == Step::More { 0.0 } else { road::LENGTH - 1.0 };
            context.slide_in(if step == Step::More { Side::Right } else { Side::Left });
        }
        (self.here, self.plan) = (mission, mission.plan(&context.profile.library));
        (self.rested, self.has_travelled) = (0.0, true);
        self.menu =
            Menu::new(buttons(mission, &self.plan, &self.earnings.progress, context), context.now);
        context.sound(MenuSound::Tick);
    }

    /// The stop, or the part of the small road, that is at a place.
    fn mission_at(&self, at: Vec2) -> Option<&'static Mission> {
        let mut stops = journey::missions()[self.here.region().missions.clone()].iter();
        let on_header = self.spread.get().header().undo(at);
        let in_overview = panels::overview_cells().position(|cell| cell.contains(on_header));
        in_overview
            .map(|index| &journey::missions()[index])
            .or_else(|| stops.find(|mission| land::place_of(mission).distance(at) < REACH))
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Play if self.is_open() => Transition::Ask(Request::Start(self.plan.clone())),
            Choice::Play => {
                self.go_to(self.earnings.progress.first_unwon(), Step::Less, context);
                Transition::Stay
            }
            Choice::Rewards => Transition::open(Wardrobe, context),
            Choice::Back => Transition::Ask(Request::Pick),
        }
    }

    fn is_about_to_leave(&self) -> bool {
        self.arrival.goes_on && self.here.index == self.arrival.mission.index
    }

    /// Rings each new star as it lands, and says whether all have.
    fn land_stars(&self, since: f32, context: &mut Context) -> bool {
        for (nth, star) in self.arrival.stars.clone().enumerate() {
            if (since..self.age).contains(&stars::landing_time(nth)) {
                context.output.cues.push(JourneySound::StarLanded.of_star(star));
            }
        }
        self.age > stars::landing_time(self.arrival.stars.len())
    }

    fn draw_still(&self, canvas: &mut Canvas, context: &Context) {
        let Self { here, earnings, arrival, menu, .. } = self;
        let key = (here.index, earnings, &arrival.stars, menu.page_revision());
        canvas.backdrop_in_parts(key, PARTS, &|canvas, part| self.draw_part(canvas, part, context));
    }

    fn draw_part(&self, canvas: &mut Canvas, part: usize, context: &Context) {
        let Self { here, earnings: Earnings { progress, .. }, arrival, .. } = self;
        let (region, text, spread) = (here.region(), &context.text, self.spread.get());
        let missions = &journey::missions()[region.missions.clone()];
        match part {
            0 => {
                land::draw_country(canvas, region);
                spread.draw(canvas, region.color());
            }
            1 => {
                for mission in missions.iter().filter(|mission| progress.stars(mission) > 0) {
                    land::draw_travelled(canvas, region, road::stretch(mission));
                }
                panels::on(canvas, spread.footer(), |canvas| self.menu.page().draw(canvas));
            }
            2 => {
                for mission in missions {
                    let is_landing = mission.index == arrival.mission.index;
                    let landing = if is_landing { arrival.stars.len() } else { 0 };
                    let stars = progress.stars(mission).saturating_sub(landing);
                    land::draw_stop(canvas, mission, progress, stars);
                }
            }
            3 => {
                panels::draw_taunt(canvas, here, text);
                panels::on(canvas, spread.header(), |canvas| {
                    panels::draw_header(canvas, here, progress, text)
                });
            }
            4 => panels::on(canvas, spread.footer(), |canvas| {
                panels::draw_footer(canvas, here, &self.earnings, context.resources())
            }),
            _ => panels::on(canvas, spread.footer(), |canvas| {
                panels::draw_picture(canvas, here, context.resources())
            }),
        }
    }

    fn draw_moving(&self, canvas: &mut Canvas) {
        let (region, is_calm) = (self.here.region(), canvas.look.is_calm);
        let time = if is_calm { 0.0 } else { self.age };
        region.land.draw_moving(canvas, time);
        let (at, radius) = (land::place_of(self.here), land::radius_of(self.here));
        canvas.ring(at, radius + 7.0 + 2.0 * (5.0 * time).sin(), stroke::BOLD, AMBER);
        let Arrival { mission, stars, .. } = &self.arrival;
        for (nth, star) in
            stars.clone().enumerate().filter(|_| region.missions.contains(&mission.index))
        {
            let age = self.age - stars::landing_time(nth);
            stars::draw_landing(canvas, land::star_place(mission, star), land::STAR_SIZE, age);
        }
        // It drives along the road, and hops up to stand over its stop.
        let marker = if is_calm { self.stop() } else { self.marker };
        let nearness = (1.0 - (self.stop() - marker).abs() / 90.0).max(0.0);
        let lift = nearness * (radius + 0.55 * land::MARKER_SIZE + 7.0 * (4.0 * time).sin().abs());
        land::draw_marker(canvas, self.here.way.game, road::place(region, marker), lift);
    }
}

fn buttons(here: &Mission, plan: &Plan, progress: &Progress, context: &Context) -> Page<Choice> {
    let text = &context.text;
    let play = match kept::kept_for(plan, &context.profile) {
        _ if !progress.is_open(here) => &text
            .fill(JourneyMsg::GoToStop, [("number", (progress.first_unwon().index + 1).into())]),
        Some(_) => &text[Msg::Continue],
        None => &text[JourneyMsg::SetOut],
    };
    let items = [
        Item::button(play, Choice::Play),
        Item::button(&text[JourneyMsg::Rewards], Choice::Rewards),
        Item::button(&text[Msg::Back], Choice::Back),
    ];
    let mut page = Page::empty(Form::Beside);
    page.add_all(panels::footer_parts()[3].grid(1, items.len(), space::SMALL), items);
    page
}

impl Screen for Map {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        match intent {
            Intent::Accept if self.arrival.goes_on => {
                if self.is_about_to_leave() {
                    self.travel(Step::More, context);
                }
                return self.choose(Choice::Play, context);
            }
            Intent::Arrow(_) | Intent::Command(_) | Intent::PointerDown(..) | Intent::Wheel(_) => {
                self.arrival.goes_on = false
            }
            _ => {}
        }
        match intent {
            Intent::Arrow(arrow) if arrow.is_horizontal() => {
                self.travel(Step::towards(arrow), context)
            }
            Intent::Wheel(step) => self.travel(step, context),
            Intent::Command(Command::Faster) => self.change_region(Step::Less, context),
            Intent::Command(Command::Slower) => self.change_region(Step::More, context),
            Intent::Command(Command::Pause) => {
                context.sound(MenuSound::Back);
                return self.choose(Choice::Back, context);
            }
            Intent::PointerDown(Click::Left, at) if let Some(mission) = self.mission_at(at) => {
                if mission.index == self.here.index {
                    return self.choose(Choice::Play, context);
                }
                self.go_to(
                    mission,
                    if mission.index > self.here.index { Step::More } else { Step::Less },
                    context,
                );
            }
            _ => {
                let footer = self.spread.get().footer();
                let intent = match intent {
                    Intent::PointerMoved(at) => Intent::PointerMoved(footer.undo(at)),
                    Intent::PointerDown(click, at) => Intent::PointerDown(click, footer.undo(at)),
                    other => other,
                };
                let choice = self.menu.handle(intent, context.now, &mut context.output.cues);
                return choice.map_or(Transition::Stay, |choice| self.choose(choice, context));
            }
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let (seconds, since) = (elapsed.as_secs_f32(), self.age);
        self.age += seconds;
        if self.land_stars(since, context) && self.is_about_to_leave() {
            self.travel(Step::More, context);
        }
        let left = self.stop() - self.marker;
        let stride = (EAGERNESS * left.abs()).max(SLOWEST) * seconds;
        if stride < left.abs() {
            self.marker += stride.copysign(left);
        } else {
            (self.marker, self.rested) = (self.stop(), self.rested + seconds);
        }
        self.upcoming.follow(Some(&self.plan).filter(|_| self.is_open()), context);
        let is_due = self.arrival.goes_on && !self.is_about_to_leave() && self.rested > PAUSE;
        if is_due { self.choose(Choice::Play, context) } else { Transition::Stay }
    }

    fn refresh(&mut self, context: &Context) {
        self.earnings = Earnings::of(context.resources());
        self.menu.refresh(buttons(self.here, &self.plan, &self.earnings.progress, context));
    }

    fn twin(&self) -> Option<Request> {
        Some(Request::Pick)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        self.spread.set(Spread::of(canvas));
        match self.has_travelled {
            true => canvas.unhurried(|canvas| self.draw_still(canvas, context)),
            false => self.draw_still(canvas, context),
        }
        self.draw_moving(canvas);
        panels::on(canvas, self.spread.get().footer(), |canvas| {
            self.menu.draw(canvas, context.now, false, &|_| ())
        });
        self.upcoming.draw_ahead(canvas, context);
        if (PAUSE / 2.0..PAUSE).contains(&self.rested) {
            canvas.ahead(|canvas| briefing::draw(canvas, self.here, &[], context));
        }
        // The next region is slow to shade, so it is made ready from the last stop of this one.
        if let Some(next) =
            journey::missions().get(self.here.index + 1).filter(|_| self.here.is_duel())
        {
            land::draw_ahead(canvas, next);
        }
    }

    fn ambience(&self, _: &Context) -> Ambience {
        Ambience { tune: Some(sounds::TUNE), ..Ambience::default() }
    }

    #[cfg(test)]
    fn items(&self) -> Option<(Vec<(crate::ui::Widget, crate::gfx::Rect)>, usize)> {
        let items = &self.menu.page().items;
        let focus = items.iter().position(|item| item.area == self.menu.focused().area)?;
        Some((items.iter().map(|item| (item.widget.clone(), item.area)).collect(), focus))
    }
}
