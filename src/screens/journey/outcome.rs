//! The end of a mission: its stars, anything that they unlock, and the way on.

use std::{ops::Range, time::Duration};

use glam::{Vec2, vec2};

use super::{finale::Finale, panels};
use crate::{
    audio::Cue,
    games::{
        confetti,
        journey::{
            self, Arrival, Best, JourneyMsg, JourneySound, Mission, Progress, REWARDS, Referee,
            Reward, land, stars,
        },
    },
    gfx::{
        Canvas, Rect, Style,
        palette::{AMBER, INK, MUTED, TEAL},
    },
    screens::{
        context::Context,
        menus::{Action, MenuScreen, button},
        playback::Playback,
        screen::{Request, Transition},
    },
    sim::STARS,
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Item, Page, Picture,
        input::{Command, Intent},
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Msg,
    },
};

const WIDTH: f32 = 780.0;
const STAR_SIZE: f32 = 104.0;
const REWARD_HEIGHT: f32 = 64.0;

pub struct Outcome {
    mission: &'static Mission,
    stars: usize,
    /// Those that were not held before.
    new_stars: Range<usize>,
    /// None if the finish was not reached.
    count: Option<i64>,
    result: Option<Best>,
    unlocked: Option<(Reward, JourneyMsg)>,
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
        let (new_stars, points) = (held..stars.max(held), journey::points(context.resources()));
        let progress = Progress::of(&context.profile.records);
        let is_new = |price: usize, reward: Reward| {
            let is_prize = journey::prize_of(mission) == Some(reward) && held == 0;
            let was_held =
                price + new_stars.len() <= points || !is_prize && reward.is_won_in_duel(&progress);
            !was_held && (price <= points || is_prize && stars > 0)
        };
        // A prize is the dearer, if there are two.
        let unlocked = REWARDS
            .iter()
            .rfind(|&&(price, reward, _)| is_new(price, reward))
            .map(|&(_, reward, name)| (reward, name));
        let count = (mission.goal.has_finished(&meter) != Some(false)).then(|| referee.count());
        Self { mission, stars, new_stars, count, result: referee.result(), unlocked }
    }

    fn leave(&self, goes_on: bool) -> Transition {
        let arrival = Arrival { mission: self.mission, stars: self.new_stars.clone(), goes_on };
        Transition::Ask(Request::Journey(Some(arrival)))
    }

    /// How far off the next star is, and how the result compares with the best.
    fn remark(&self, context: &Context) -> String {
        let (text, mission) = (&context.text, self.mission);
        let filled = |message, figure: String| text.fill(message, [("figure", figure.into())]);
        let next = mission.goal.targets.get(self.stars).map(|&target| match self.count {
            Some(count) if mission.goal.is_cumulative() => {
                filled(JourneyMsg::MoreForStar, mission.figure(target - count, text))
            }
            _ => filled(JourneyMsg::NextStarAt, mission.figure(target, text)),
        });
        let time = self.result.filter(|result| matches!(result, Best::Time(_)));
        let time = time.map(|time| filled(JourneyMsg::AllThreeIn, time.describe(mission, text)));
        let best = Best::of(&context.profile.records, mission).map(|best| match self.result {
            Some(result) if result == best => text[JourneyMsg::BestYet].to_owned(),
            _ => filled(JourneyMsg::BestSoFar, best.describe(mission, text)),
        });
        Vec::from_iter(next.into_iter().chain(time).chain(best)).join("  ·  ")
    }

    fn add_stars(&self, page: &mut Page<Action<Choice>>, area: Rect, context: &Context) {
        let cells = area.middle(vec2(4.0 * STAR_SIZE, area.h)).grid(STARS, 1, space::NONE);
        for (star, (target, cell)) in
            self.mission.targets(&context.text).into_iter().zip(cells).enumerate()
        {
            let [picture, words] = cell.rows([Fixed(STAR_SIZE), REST], space::NONE);
            let (at, is_won) = (picture.center(), star < self.stars);
            page.decor.push(Decor::Stamp { at, stamp: stars::stamp(false, STAR_SIZE) });
            page.text(
                target,
                words,
                Style::heavy(font::BODY, if is_won { INK } else { MUTED }).centred(),
            );
            page.decor.extend(is_won.then(|| {
                Decor::Animation(Animation::new(move |canvas, seconds| {
                    stars::draw_landing(canvas, at, STAR_SIZE, seconds - stars::landing_time(star))
                }))
            }));
        }
        page.decor.extend(
            (self.stars == STARS).then(|| Decor::Animation(Animation::new(confetti::draw))),
        );
    }

    /// The one that Enter should take comes first.
    fn buttons(&self, context: &Context) -> Vec<Item<Action<Choice>>> {
        let onward = match journey::missions().get(self.mission.index + 1) {
            Some(next) if Progress::of(&context.profile.records).is_open(next) => {
                Some(button(JourneyMsg::GoOn, Choice::Next, context))
            }
            None if self.stars > 0 => Some(button(JourneyMsg::SeeEnding, Choice::Finale, context)),
            _ => None,
        };
        let mut buttons = vec![button(JourneyMsg::TryAgain, Choice::Retry, context)];
        onward.into_iter().for_each(|onward| buttons.insert(usize::from(self.stars == 0), onward));
        buttons.push(button(JourneyMsg::WatchBot, Choice::WatchBot, context));
        buttons.push(button(Msg::Replay, Choice::Watch, context));
        buttons.push(button(JourneyMsg::JourneyMap, Choice::Map, context));
        buttons
    }
}

fn add_reward(
    page: &mut Page<Action<Choice>>,
    (reward, name): (Reward, JourneyMsg),
    area: Rect,
    context: &Context,
) {
    let text = &context.text;
    let [picture, words, wear] = area
        .padded_across(space::MEDIUM)
        .columns([Fixed(100.0), REST, Fixed(170.0)], space::MEDIUM);
    page.decor.push(Decor::Row { area, is_lit: true });
    page.decor.push(Decor::Picture {
        area: picture.middle(picture.size() - Vec2::Y * space::SMALL),
        picture: reward.picture(),
    });
    page.text(
        text.fill(JourneyMsg::RewardWon, [("name", text[name].into())]),
        words,
        Style::heavy(font::BODY, TEAL),
    );
    let is_worn = reward.is_worn(context.resources().look().outfit);
    page.add(
        wear.middle(vec2(wear.w, 44.0)),
        Item::chip(&text[JourneyMsg::WearIt], is_worn, Action::Own(Choice::Wear(reward))),
    );
}

impl MenuScreen for Outcome {
    type Choice = Choice;

    const FOLLOWS_PLAY: bool = true;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Choice>> {
        use JourneyMsg::{NoStar, OneStar, ThreeStars, TwoStars};
        let (text, mission) = (&context.text, self.mission);
        let duel = mission.duel(text);
        let heights = [
            font::line(font::TITLE),
            font::line(font::BODY),
            STAR_SIZE + font::line(font::HEADING),
            if duel.is_some() { panels::SPEECH_HEIGHT } else { 0.0 },
            if self.unlocked.is_some() { REWARD_HEIGHT } else { 0.0 },
            BUTTON_HEIGHT,
        ];
        let size = vec2(
            WIDTH,
            heights.iter().map(|height| height + space::SMALL).sum::<f32>() - space::SMALL,
        );
        let (mut page, content) =
            Page::dialog(&text[[NoStar, OneStar, TwoStars, ThreeStars][self.stars]], size);
        let [count, goal, stars, speech, reward, buttons] =
            content.rows(heights.map(Fixed), space::SMALL);
        page.text(self.remark(context), goal, Style::body(font::BODY, INK).centred());
        let figure = self.count.map_or(text[JourneyMsg::FellShort].to_owned(), |count| {
            format!("{} {}", mission.figure(count, text), mission.unit(text))
        });
        page.text(figure, count, Style::display(font::TITLE, AMBER).centred());
        self.add_stars(&mut page, stars, context);
        if let Some(duel) = duel {
            let words = if self.stars > 0 { duel.beaten } else { duel.taunt };
            let picture = Picture::new(words.clone(), move |canvas, area| {
                panels::draw_speech(canvas, &duel.character, &words, area)
            });
            page.decor.push(Decor::Picture { area: speech, picture });
        }
        page.add_row(buttons, self.buttons(context));
        if let Some(unlocked) = self.unlocked {
            add_reward(&mut page, unlocked, reward, context);
        }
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
                let (mission, library) = (self.mission, context.profile.library.clone());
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
            canvas.ahead(|canvas| land::draw_country(canvas, self.mission.region()));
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
        let reward = self.unlocked.map(|_| (after(self.stars), JourneySound::RewardWon.into()));
        landings.chain(miss).chain(reward).collect()
    }
}
