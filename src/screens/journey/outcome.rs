//! The end of a mission: its stars, anything that they unlock, and the way on.

use std::{ops::Range, time::Duration};

use glam::{Vec2, vec2};

use super::{finale::Finale, panels};
use crate::{
    audio::Cue,
    games::{
        confetti,
        journey::{
            self, Arrival, JourneyMsg, JourneySound, Mission, Progress, REWARDS, Referee, Reward,
            land, stars,
        },
    },
    gfx::{
        Canvas, Rect, Style,
        palette::{AMBER, INK, MUTED, TEAL},
    },
    screens::{
        context::Context,
        menus::{Action, MenuScreen, button},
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

const WIDTH: f32 = 680.0;
const STAR_SIZE: f32 = 104.0;
const REWARD_HEIGHT: f32 = 64.0;

pub struct Outcome {
    mission: &'static Mission,
    stars: usize,
    /// Those that were not held before.
    new_stars: Range<usize>,
    /// None if the finish was not reached.
    count: Option<i64>,
    unlocked: Option<(Reward, JourneyMsg)>,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Next,
    Finale,
    Retry,
    Watch,
    Map,
    Wear(Reward),
}

impl Outcome {
    /// `held` is the stars that the mission had before this attempt.
    pub fn of(referee: &Referee, held: usize, context: &Context) -> Self {
        let &Referee { mission, stars, meter, .. } = referee;
        let (new_stars, points) = (held..stars.max(held), journey::points(context.resources()));
        let is_new = |price: usize| price <= points && price + new_stars.len() > points;
        let unlocked = REWARDS
            .iter()
            .find(|&&(price, ..)| is_new(price))
            .map(|&(_, reward, name)| (reward, name));
        let count = (mission.goal.has_finished(&meter) != Some(false)).then(|| referee.count());
        Self { mission, stars, new_stars, count, unlocked }
    }

    fn leave(&self, goes_on: bool) -> Transition {
        let arrival = Arrival { mission: self.mission, stars: self.new_stars.clone(), goes_on };
        Transition::Ask(Request::Journey(Some(arrival)))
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
            font::line(font::BODY),
            font::line(font::TITLE),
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
        let [goal, count, stars, speech, reward, buttons] =
            content.rows(heights.map(Fixed), space::SMALL);
        page.text(mission.goal_line(text), goal, Style::body(font::BODY, MUTED).centred());
        let figure = self
            .count
            .map_or(text[JourneyMsg::FellShort].to_owned(), |count| mission.figure(count, text));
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
