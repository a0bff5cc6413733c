//! The end of a mission: its stars, anything that they unlock, and the way on.

use std::{ops::Range, time::Duration};

use glam::{Vec2, vec2};

use super::{finale::Finale, prizes::Prospect, speech};
use crate::{
    audio::Cue,
    games::{
        TipMsg, confetti,
        journey::{
            self, Arrival, Best, Earnings, JourneyMsg, JourneySound, Mission, Referee, Reward,
            land, stars,
        },
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, ease_out, grown,
        palette::{AMBER, GROUND, INK, MUTED, PANEL, PINK},
        towards,
    },
    screens::{
        context::Context,
        menus::{Action, MenuScreen, button},
        playback::Playback,
        screen::{Request, Transition},
    },
    sim::{Meter, STARS},
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Form, Item, Page, Picture,
        input::{Command, Intent},
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
    },
};

const WIDTH: f32 = 860.0;
const BANNER_HEIGHT: f32 = 68.0;
/// Stars that are won, and those of a failure.
const STAR_SIZES: [f32; 2] = [104.0, 56.0];
const REWARD_HEIGHT: f32 = 84.0;
const RAYS: u8 = 16;

pub struct Outcome {
    mission: &'static Mission,
    stars: usize,
    /// Those that were not held before.
    new_stars: Range<usize>,
    meter: Meter,
    mishap: Option<TipMsg>,
    result: Option<Best>,
    earnings: Earnings,
    unlocked: Vec<Reward>,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Next,
    Finale,
    Retry,
    Watch,
    WatchBot,
    Map,
    Wear(Reward),
}

impl Outcome {
    /// `held` is the stars that the mission had before this attempt.
    pub fn of(referee: &Referee, held: usize, context: &Context) -> Self {
        let &Referee { mission, stars, meter, .. } = referee;
        let (new_stars, earnings) = (held..stars.max(held), Earnings::of(context.resources()));
        let unlocked = earnings.unlocked_by(mission, &new_stars);
        let (mishap, result) = (referee.mishap(), referee.result());
        Self { mission, stars, new_stars, meter, mishap, result, earnings, unlocked }
    }

    /// None if the finish was not reached.
    fn count(&self) -> Option<i64> {
        let goal = self.mission.goal;
        (goal.has_finished(&self.meter) != Some(false)).then(|| self.meter[goal.measure])
    }

    fn title(&self, context: &Context) -> String {
        use JourneyMsg::{NoStar, OneStar, ThreeStars, TwoStars, YouBeat};
        let (text, rival) = (&context.text, self.mission.opponent());
        match (self.stars, self.mishap, rival.filter(|_| self.mission.is_duel())) {
            (0, Some(mishap), _) => text[mishap].to_owned(),
            (1.., _, Some(rival)) => text.fill(YouBeat, [("name", text[rival.name].into())]),
            (stars, ..) => text[[NoStar, OneStar, TwoStars, ThreeStars][stars]].to_owned(),
        }
    }

    /// What was counted, or else how near the finish was.
    fn figure(&self, context: &Context) -> String {
        let (text, mission) = (&context.text, self.mission);
        let counted = self.count().map(|count| (mission.figure(count, text), mission.unit(text)));
        match counted.or(mission.way_to_finish(&self.meter, text)) {
            Some((figure, unit)) => format!("{figure} {unit}"),
            None => text[JourneyMsg::FellShort].to_owned(),
        }
    }

    fn leave(&self, goes_on: bool) -> Transition {
        let (mission, stars) = (self.mission.current(), self.new_stars.clone());
        let arrival = Arrival { mission, stars, goes_on };
        Transition::Ask(Request::Journey(Some(arrival)))
    }

    /// Why a win stopped short, how far off the next star is, and how the result compares with the best.
    fn remark(&self, context: &Context) -> String {
        let (text, mission) = (&context.text, self.mission);
        let filled = |message, figure: String| text.fill(message, [("figure", figure.into())]);
        let why = self.mishap.filter(|_| self.stars > 0).map(|mishap| text[mishap].to_owned());
        let [more, at] = match self.stars {
            0 => [JourneyMsg::MoreForFirstStar, JourneyMsg::FirstStarAt],
            _ => [JourneyMsg::MoreForStar, JourneyMsg::NextStarAt],
        };
        let next = mission.goal.targets.get(self.stars).map(|&target| match self.count() {
            Some(count) if mission.goal.is_cumulative() => {
                filled(more, mission.figure(target - count, text))
            }
            _ => filled(at, mission.figure(target, text)),
        });
        let time = self.result.filter(|result| matches!(result, Best::Time(_)));
        let time = time.map(|time| filled(JourneyMsg::AllThreeIn, time.describe(mission, text)));
        let best = Best::of(&context.profile.records, mission).map(|best| match self.result {
            Some(result) if result == best && self.stars > 0 => {
                text[JourneyMsg::BestYet].to_owned()
            }
            _ => filled(JourneyMsg::BestSoFar, best.describe(mission, text)),
        });
        Vec::from_iter([why, next, time, best].into_iter().flatten()).join("  ·  ")
    }

    fn add_stars(&self, page: &mut Page<Action<Choice>>, area: Rect, context: &Context) {
        let size = area.h - font::line(font::BODY);
        let cells = area.middle(vec2(4.0 * STAR_SIZES[0], area.h)).grid(STARS, 1, space::NONE);
        for (star, (target, cell)) in
            self.mission.targets(&context.text).into_iter().zip(cells).enumerate()
        {
            let [picture, words] = cell.rows([Fixed(size), REST], space::NONE);
            let (at, is_won) = (picture.center(), star < self.stars);
            page.decor.push(Decor::Stamp { at, stamp: stars::stamp(false, size) });
            page.text(
                target,
                words,
                Style::heavy(font::BODY, if is_won { INK } else { MUTED }).centred(),
            );
            page.decor.extend(is_won.then(|| {
                Decor::Animation(Animation::new(move |canvas, seconds| {
                    stars::draw_landing(canvas, at, size, seconds - stars::landing_time(star))
                }))
            }));
        }
        page.decor.extend(
            (self.stars == STARS || !self.unlocked.is_empty())
                .then(|| Decor::Animation(Animation::new(confetti::draw))),
        );
    }

    /// Each keeps its place, whatever the outcome. The focus is on the one that Enter should take.
    fn add_buttons(&self, page: &mut Page<Action<Choice>>, area: Rect, context: &Context) {
        let onward = match journey::missions().get(self.mission.index + 1) {
            Some(next) if self.earnings.progress.is_open(next) => {
                Some(button(JourneyMsg::GoOn, Choice::Next, context))
            }
            None if self.stars > 0 => Some(button(JourneyMsg::SeeEnding, Choice::Finale, context)),
            _ => None,
        };
        let always = [
            button(JourneyMsg::JourneyMap, Choice::Map, context),
            button(JourneyMsg::WatchBot, Choice::WatchBot, context),
            button(JourneyMsg::WatchOwn, Choice::Watch, context),
            button(JourneyMsg::TryAgain, Choice::Retry, context),
        ];
        page.first_focus = always.len() - usize::from(self.stars == 0 || onward.is_none());
        page.add_all(
            area.grid(always.len() + 1, 1, space::MEDIUM),
            always.into_iter().chain(onward),
        );
    }

    /// What has just been unlocked, beside what is next.
    fn add_rewards(&self, page: &mut Page<Action<Choice>>, area: Rect, context: &Context) {
        let prospect = Prospect::at(self.mission, &self.earnings, &context.text);
        let [won, next] = match (self.unlocked.is_empty(), &prospect) {
            (false, Some(_)) => area.columns([REST, Fixed(280.0)], space::MEDIUM),
            (false, None) => [area; 2],
            (true, _) => [area.middle(vec2(400.0, area.h)); 2],
        };
        add_unlocked(page, &self.unlocked, won, context);
        let Some(prospect) = prospect else { return };
        let (inside, still) = (grown(next, -space::MEDIUM), prospect.clone());
        let picture = Picture::new(prospect.clone(), move |canvas, area| still.draw(canvas, area));
        let (gained, start) = (self.new_stars.len() as f32, stars::landing_time(self.stars));
        let filling = Animation::new(move |canvas, seconds| {
            prospect.fill(canvas, inside, gained * (1.0 - ease_out(1.5 * (seconds - start))))
        });
        page.decor.extend([
            Decor::Row { area: next, is_lit: false },
            Decor::Picture { area: inside, picture },
            Decor::Animation(filling),
        ]);
    }
}

/// The first is pictured, and can be put on.
fn add_unlocked(
    page: &mut Page<Action<Choice>>,
    rewards: &[Reward],
    area: Rect,
    context: &Context,
) {
    let (Some(&reward), text) = (rewards.first(), &context.text) else { return };
    let [picture, words, wear] =
        grown(area, -space::SMALL).columns([Fixed(84.0), REST, Fixed(130.0)], space::SMALL);
    page.decor.push(Decor::Row { area, is_lit: true });
    page.decor.push(Decor::Picture { area: picture, picture: reward.picture() });
    let names = Vec::from_iter(rewards.iter().map(|reward| &text[reward.name()])).join(" + ");
    let [label, name] = words.rows([Fixed(font::line(font::SMALL)), REST], space::NONE);
    page.text(&text[JourneyMsg::RewardWon], label, Style::heavy(font::SMALL, INK));
    page.text(names, name, Style::display(font::HEADING, AMBER));
    let is_worn = reward.is_worn(context.resources().look().outfit);
    let label = if is_worn { JourneyMsg::Wearing } else { JourneyMsg::WearIt };
    page.add(
        wear.middle(vec2(wear.w, 44.0)),
        Item::chip(&text[label], is_worn, Action::Own(Choice::Wear(reward))),
    );
}

/// A win is gold, with rays from behind its stars. A failure is dark red.
fn draw_frame(canvas: &mut Canvas, area: Rect, banner: Rect, stars: Option<Vec2>) {
    if let Some(centre) = stars {
        canvas.clipped(grown(area, -space::SMALL), |canvas| {
            for angle in (0..RAYS).map(|ray| 360.0 * f32::from(ray) / f32::from(RAYS)) {
                let [left, right] =
                    [-5.0, 5.0].map(|half| centre + towards(angle + half) * vec2(430.0, 190.0));
                canvas.fill(&[vec![centre, left, right]], |at| {
                    AMBER.faded(if at == centre { 0.34 } else { 0.0 })
                });
            }
        });
    }
    let color = if stars.is_some() { AMBER } else { PANEL.mix(PINK, 0.3) };
    canvas.plate(banner, radius::PANEL, color);
    canvas.border(area, radius::DIALOG, stroke::HEAVY, color);
}

impl MenuScreen for Outcome {
    type Choice = Choice;

    const FOLLOWS_PLAY: bool = true;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Choice>> {
        let is_won = self.stars > 0;
        let heights = [
            BANNER_HEIGHT,
            font::line(font::TITLE),
            STAR_SIZES[usize::from(!is_won)] + font::line(font::BODY),
            font::line(font::BODY),
            speech::HEIGHT,
            REWARD_HEIGHT,
            BUTTON_HEIGHT,
        ];
        let height =
            heights.iter().map(|height| height + space::MEDIUM).sum::<f32>() - space::MEDIUM;
        let content = LAYOUT.middle(vec2(WIDTH, height));
        let [banner, count, stars, remark, said, rewards, buttons] =
            content.rows(heights.map(Fixed), space::MEDIUM);
        let area = grown(content, space::LARGE);
        let mut page = Page::empty(Form::Dialog(area));
        let picture = Picture::new(("outcome", is_won), move |canvas, area| {
            draw_frame(canvas, area, banner, is_won.then(|| stars.center()))
        });
        page.decor.push(Decor::Picture { area, picture });
        let [title, figure] = if is_won { [GROUND, AMBER] } else { [INK; 2] };
        page.text(self.title(context), banner, Style::display(font::TITLE, title).centred());
        page.text(self.figure(context), count, Style::display(font::TITLE, figure).centred());
        page.text(self.remark(context), remark, Style::body(font::BODY, INK).centred());
        if let Some(words) = self.mission.speech_after(self.stars, &context.text) {
            let picture = Picture::new(words.words.clone(), move |canvas, area| {
                speech::draw(canvas, &words, area)
            });
            page.decor.push(Decor::Picture { area: said, picture });
        }
        self.add_buttons(&mut page, buttons, context);
        self.add_rewards(&mut page, rewards, context);
        self.add_stars(&mut page, stars, context);
        page
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Next => self.leave(true),
            Choice::Map => self.leave(false),
            Choice::Finale => Transition::push(Finale::open(context)),
            Choice::Retry => Transition::Ask(Request::Restart),
            Choice::Watch => Transition::Ask(Request::Watch),
            Choice::WatchBot => {
                let (mission, library) = (self.mission.current(), context.profile.library.clone());
                Transition::after(context, move |_| {
                    Transition::Watch(Playback::new(journey::demonstration(mission, &library)))
                })
            }
            Choice::Wear(reward) => {
                context.configure(|settings| reward.wear(settings));
                Transition::Stay
            }
        }
    }

    fn draw_ahead(&self, choice: &Choice, canvas: &mut Canvas, _: &Context) {
        if let Choice::Next | Choice::Map = choice {
            land::draw_ahead(canvas, self.mission);
        }
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        self.leave(false)
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<Choice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (intent == Intent::Command(Command::Retry)).then_some(Transition::Ask(Request::Restart))
    }

    fn sounds(&self) -> Vec<(Duration, Cue)> {
        let after = |nth| Duration::from_secs_f32(stars::landing_time(nth));
        let landings =
            (0..self.stars).map(|star| (after(star), JourneySound::StarLanded.of_star(star)));
        let miss = (self.stars == 0).then(|| (Duration::ZERO, JourneySound::StarMissed.into()));
        let reward =
            self.unlocked.first().map(|_| (after(self.stars), JourneySound::RewardWon.into()));
        landings.chain(miss).chain(reward).collect()
    }
}
