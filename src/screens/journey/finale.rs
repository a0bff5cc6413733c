//! The ending. The player drives through every region again, and each rival who was beaten there
//! falls in behind. Then the road wraps round to the first, and the parade goes on for good.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::{
    panels::{self, Spread},
    speech,
};
use crate::{
    audio::Ambience,
    games::{
        GAMES, confetti,
        journey::{self, Arrival, JourneyMsg, JourneySound, Mission, Progress, Region, land, road},
    },
    gfx::{
        Canvas, LAYOUT, Style, View, centred, grown,
        palette::{AMBER, GROUND, INK},
    },
    screens::{
        context::{Context, Side},
        screen::{Layer, Request, Screen, Transition},
    },
    sim::STARS,
    ui::{
        Animation,
        input::{Command, InputMode, Intent},
        layout::{Length::Fixed, REST, Split, font, space, stroke},
        sounds::{self, MenuSound},
    },
};

/// In units a second, and between one in the parade and the next.
const PACE: f32 = 320.0;
const SPACING: f32 = 84.0;
/// In seconds: the parade crosses the screen once in each region.
const VISIT: f32 = LAYOUT.w / PACE;
const FAREWELL_SCALE: f32 = 1.5;
/// A second press of the key that opened a scene does not skip it.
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

    fn homecoming() -> f32 {
        VISIT * journey::regions().len() as f32
    }

    /// The regions that have been left behind.
    fn visits(&self) -> usize {
        ((self.age / VISIT) as usize).min(journey::regions().len())
    }

    /// Its stars, and what its rival has to say now.
    fn draw_visit(canvas: &mut Canvas, region: &Region, context: &Context) {
        let (text, progress, spread) =
            (&context.text, Progress::of(&context.profile.records), Spread::of(canvas));
        let missions = &journey::missions()[region.missions.clone()];
        let won: usize = missions.iter().map(|mission| progress.stars(mission)).sum();
        panels::on(canvas, spread.header(), |canvas| {
            let row = panels::HEADER.padded_across(space::WIDE);
            canvas.label(&region.name(text), row, Style::display(font::HEADING, INK));
            panels::draw_tally(canvas, won, STARS * missions.len());
        });
        if let Some(farewell) = missions[0].farewell(text) {
            let view = View { origin: panels::FOOTER.center(), scale: FAREWELL_SCALE };
            let area = centred(Vec2::ZERO, vec2(LAYOUT.w / FAREWELL_SCALE, speech::HEIGHT));
            panels::on(canvas, spread.footer().around(view), |canvas| {
                speech::draw(canvas, &farewell, area)
            });
        }
    }

    fn draw_homecoming(canvas: &mut Canvas, context: &Context) {
        let (text, progress, spread) =
            (&context.text, Progress::of(&context.profile.records), Spread::of(canvas));
        panels::on(canvas, spread.header(), |canvas| {
            let style = Style::display(font::TITLE, AMBER).centred();
            canvas.label(&text[JourneyMsg::AllTheWayRound], panels::HEADER, style);
        });
        let [story, tally, prompt] = grown(panels::FOOTER, -space::LARGE)
            .rows([REST, REST, Fixed(font::line(font::BODY))], space::NONE);
        let figures = [("stars", progress.total().into()), ("most", progress.most().into())];
        let (stars, style) =
            (text.fill(JourneyMsg::EndingStars, figures), Style::heavy(font::LARGE, INK).centred());
        panels::on(canvas, spread.footer(), |canvas| {
            canvas.label(&text[JourneyMsg::EndingWords], story, style);
            canvas.label(&stars, tally, Style::heavy(font::LARGE, AMBER).centred());
            canvas.label(
                &text[JourneyMsg::AnyKeyGoesOn],
                prompt,
                Style::body(font::SMALL, INK).centred(),
            );
        });
    }

    /// `lead` is how far along the road its head is. The newest to join is last.
    fn draw_parade(&self, canvas: &mut Canvas, region: &Region, lead: f32, time: f32) {
        // None for one who has yet to come in.
        let place = |nth: usize| {
            let along = lead - SPACING * nth as f32;
            let hop = Vec2::Y * 12.0 * (7.0 * time + nth as f32).sin().abs();
            (along > 0.0).then(|| road::place(region, along % road::LENGTH) - hop)
        };
        for (game, at) in GAMES.iter().zip((0..).map_while(place)) {
            land::draw_marker(canvas, game, at, 0.0);
        }
        let duels = journey::missions().iter().filter(|mission| mission.is_duel());
        let rivals = duels.filter_map(Mission::opponent).take(self.visits() + 1);
        for (rival, at) in rivals.zip((GAMES.len()..).map_while(place)) {
            canvas.disc(at, 0.58 * land::MARKER_SIZE, GROUND);
            canvas.ring(at, 0.58 * land::MARKER_SIZE, stroke::BOLD, AMBER);
            rival.portrait.draw(canvas, centred(at, Vec2::splat(0.9 * land::MARKER_SIZE)));
        }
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
        if is_press && self.age > Self::homecoming() + UNSKIPPABLE {
            return Transition::Ask(Request::Journey(Some(Arrival::at(&journey::missions()[0]))));
        }
        if is_press && self.age > UNSKIPPABLE {
            self.age = self.age.max(Self::homecoming());
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let visits = self.visits();
        self.age += elapsed.as_secs_f32();
        if self.visits() > visits {
            context.slide_in(Side::Right);
            context.output.cues.push(match self.visits() < journey::regions().len() {
                true => JourneySound::RewardWon.into(),
                false => MenuSound::Fanfare.into(),
            });
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        let (regions, visits) = (journey::regions(), self.visits());
        let (region, is_home) = (&regions[visits % regions.len()], visits == regions.len());
        canvas.backdrop((visits, &context.text[JourneyMsg::AllTheWayRound]), |canvas| {
            land::draw_country(canvas, region);
            land::draw_travelled(canvas, region, 0.0..road::LENGTH);
            let progress = Progress::of(&context.profile.records);
            for mission in &journey::missions()[region.missions.clone()] {
                land::draw_stop(canvas, mission, &progress, progress.stars(mission));
            }
            Spread::of(canvas).draw(canvas, region.color());
            match is_home {
                true => Self::draw_homecoming(canvas, context),
                false => Self::draw_visit(canvas, region, context),
            }
        });
        let time = if canvas.look.is_calm { 0.4 * VISIT } else { self.age - VISIT * visits as f32 };
        region.land.draw_moving(canvas, time);
        self.draw_parade(
            canvas,
            region,
            PACE * time + SPACING * (visits + GAMES.len()) as f32,
            time,
        );
        if !is_home {
            let next = &regions[(visits + 1) % regions.len()];
            land::draw_ahead(canvas, &journey::missions()[next.missions.start]);
        } else if !canvas.look.is_calm {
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
