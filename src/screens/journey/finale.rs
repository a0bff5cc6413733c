//! The ending. The road wraps round to the first region, and everyone who was beaten follows.

use std::time::Duration;

use glam::Vec2;

use super::panels;
use crate::{
    audio::Ambience,
    games::{
        GAMES, confetti,
        journey::{self, Arrival, JourneyMsg, Progress, land, road},
    },
    gfx::{
        Canvas, LAYOUT, Style, centred, grown,
        palette::{AMBER, GROUND, INK},
    },
    screens::{
        context::Context,
        screen::{Layer, Request, Screen, Transition},
    },
    ui::{
        Animation,
        input::{Command, InputMode, Intent},
        layout::{Length::Fixed, REST, Split, font, space},
        sounds::{self, MenuSound},
    },
};

/// In units a second, and between one in the parade and the next.
const PACE: f32 = 210.0;
const SPACING: f32 = 92.0;
/// A second press of the key that opened it does not close it.
const UNSKIPPABLE: f32 = 1.5;

pub struct Finale {
    /// In seconds.
    age: f32,
}

impl Finale {
    pub fn open(context: &mut Context) -> Self {
        context.sound(MenuSound::Fanfare);
        Self { age: 0.0 }
    }

    fn draw_words(canvas: &mut Canvas, context: &Context) {
        let (text, progress) = (&context.text, Progress::of(&context.profile.records));
        [panels::HEADER, panels::FOOTER].into_iter().for_each(|panel| canvas.rect(panel, GROUND));
        canvas.label(
            &text[JourneyMsg::AllTheWayRound],
            panels::HEADER,
            Style::display(font::TITLE, AMBER).centred(),
        );
        let [story, tally, prompt] = grown(panels::FOOTER, -space::LARGE)
            .rows([REST, REST, Fixed(font::line(font::BODY))], space::NONE);
        let stars = text.fill(
            JourneyMsg::EndingStars,
            [("stars", progress.total().into()), ("most", progress.most().into())],
        );
        canvas.label(
            &text[JourneyMsg::EndingWords],
            story,
            Style::heavy(font::LARGE, INK).centred(),
        );
        canvas.label(&stars, tally, Style::heavy(font::LARGE, AMBER).centred());
        canvas.label(
            &text[JourneyMsg::AnyKeyGoesOn],
            prompt,
            Style::body(font::SMALL, INK).centred(),
        );
    }
}

impl Screen for Finale {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    fn handle(&mut self, intent: Intent, _: &mut Context) -> Transition {
        let is_press = matches!(
            intent,
            Intent::Accept
                | Intent::AnyKey
                | Intent::Arrow(_)
                | Intent::PointerDown(..)
                | Intent::Command(Command::Pause)
        );
        if !is_press || self.age < UNSKIPPABLE {
            return Transition::Stay;
        }
        let start = Arrival::at(&journey::missions()[0]);
        Transition::Ask(Request::Journey(Some(start)))
    }

    fn update(&mut self, elapsed: Duration, _: &mut Context) -> Transition {
        self.age += elapsed.as_secs_f32();
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        let home = &journey::regions()[0];
        canvas.backdrop(&context.text[JourneyMsg::AllTheWayRound], |canvas| {
            land::draw_country(canvas, home);
            land::draw_travelled(canvas, home, 0.0..road::LENGTH);
            Self::draw_words(canvas, context);
        });
        let time = if canvas.look.is_calm { 0.85 * LAYOUT.w / PACE } else { self.age };
        home.land.draw_moving(canvas, time);
        // None for one who has yet to come in.
        let place = |nth: usize| {
            let along = PACE * time - SPACING * nth as f32;
            let hop = Vec2::Y * 12.0 * (7.0 * time + nth as f32).sin().abs();
            (along > 0.0).then(|| road::place(home, along % road::LENGTH) - hop)
        };
        for (game, at) in GAMES.iter().zip((0..).map_while(place)) {
            land::draw_marker(canvas, game, at, 0.0);
        }
        let duels = journey::missions().iter().filter_map(|mission| mission.duel(&context.text));
        for (duel, at) in duels.zip((GAMES.len()..).map_while(place)) {
            duel.character.portrait.draw(canvas, centred(at, Vec2::splat(land::MARKER_SIZE)));
        }
        if !canvas.look.is_calm {
            confetti::draw(canvas, time % Animation::LENGTH);
        }
    }

    fn ambience(&self, _: &Context) -> Ambience {
        Ambience { tune: Some(sounds::TUNE), ..Ambience::default() }
    }

    fn settling(&self, _: &Context) -> Option<Duration> {
        None
    }
}
