//! Watching a replay: pause, single steps, speed and seeking.

pub mod controls;

use std::time::Duration;

use controls::{Areas, Transport};
use glam::Vec2;

use super::{
    context::Context,
    hints,
    menus::pause::Pause,
    playback::Playback,
    screen::{Answer, Layer, Request, Screen, Transition, USUAL_SETTLING},
    time::{Rate, Ticker},
};
use crate::{
    audio::Ambience,
    games::Feature,
    gfx::{Canvas, LAYOUT, View, grown},
    profile::settings::Settings,
    sim::{Direction, Ticks},
    ui,
    ui::{
        Step,
        input::{Click, Command, InputMode, Intent, Key},
        layout::space,
        messages::Msg,
        sounds::MenuSound,
    },
};

const RATES: [Rate; 6] = [Rate(25), Rate(50), Rate(100), Rate(200), Rate(400), Rate(800)];
const SKIP: Ticks = Ticks::seconds(5);

pub struct Viewer {
    pub playback: Playback,
    pub is_paused: bool,
    pub rate: Rate,
    is_scrubbing: bool,
    ticker: Ticker,
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            is_paused: false,
            rate: Rate::NORMAL,
            is_scrubbing: false,
            ticker: Ticker::default(),
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_scrubbing
    }

    fn transport(&mut self, control: Transport, settings: &Settings) -> Transition {
        let playback = &mut self.playback;
        match control {
            Transport::Close => return Transition::Pop,
            Transport::Speed(step) => self.rate = step.through(&RATES, self.rate),
            Transport::PlayOrPause if playback.is_at_end() => self.restart(),
            Transport::PlayOrPause => self.is_paused ^= true,
            Transport::Frame(Step::Less) => {
                playback.session.seek(playback.session.position().since(Ticks::ONE))
            }
            Transport::Frame(Step::More) => _ = playback.play(1, settings),
        }
        self.is_paused |= matches!(control, Transport::Frame(_));
        Transition::Stay
    }

    fn restart(&mut self) {
        self.playback.session.seek(Ticks::ZERO);
        self.is_paused = false;
    }

    /// Left and right skip while it plays, and step while it is paused.
    fn follow_arrow(&mut self, arrow: Direction, settings: &Settings) {
        let (step, session) = (Step::towards(arrow), &mut self.playback.session);
        match step {
            _ if !arrow.is_horizontal() => _ = self.transport(Transport::Speed(step), settings),
            _ if self.is_paused => _ = self.transport(Transport::Frame(step), settings),
            Step::Less => session.seek(session.position().since(SKIP)),
            Step::More => session.seek(session.position() + SKIP),
        }
    }

    fn press(&mut self, at: Vec2, settings: &Settings) -> Transition {
        let areas = Areas::default();
        let mut controls =
            areas.buttons.into_iter().chain([(Transport::PlayOrPause, areas.picture)]);
        if let Some((control, _)) = controls.find(|(_, area)| area.contains(at)) {
            return self.transport(control, settings);
        }
        self.is_scrubbing = grown(areas.seek_bar, space::MEDIUM).contains(at);
        self.scrub(at);
        Transition::Stay
    }

    fn scrub(&mut self, at: Vec2) {
        let (bar, session) = (Areas::default().seek_bar, &mut self.playback.session);
        if self.is_scrubbing {
            let share = ((at.x - bar.x) / bar.w).clamp(0.0, 1.0);
            session.seek(Ticks((session.length().0 as f32 * share) as u32));
        }
    }

    fn pause_menu(&self, context: &mut Context) -> Transition {
        let Playback { session, is_standard } = &self.playback;
        let challenge = session.challenge(context.lineup(), *is_standard, &context.profile.library);
        let recording = Some(session.recording());
        let has_camera = session.plan().way.has(Feature::Camera);
        context.sound(MenuSound::Confirm);
        Transition::open(
            Pause {
                way_out: Msg::CloseReplay,
                has_aids: false,
                has_camera,
                may_retire: Vec::new(),
                challenge,
                recording,
            },
            context,
        )
    }
}

impl Screen for Viewer {
    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        match intent {
            Intent::Accept => return self.transport(Transport::PlayOrPause, context.settings()),
            Intent::PointerDown(Click::Left, at) => return self.press(at, context.settings()),
            Intent::Command(Command::Pause) | Intent::PointerDown(Click::Right, _) => {
                return self.pause_menu(context);
            }
            Intent::Command(Command::Pick) => return Transition::Ask(Request::Pick),
            Intent::Command(Command::Camera)
                if self.playback.session.plan().way.has(Feature::Camera) =>
            {
                context.configure(|settings| settings.close_camera ^= true)
            }
            Intent::Arrow(arrow) => self.follow_arrow(arrow, context.settings()),
            Intent::PointerMoved(at) => self.scrub(at),
            Intent::PointerUp | Intent::FocusLost => self.is_scrubbing = false,
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        if self.is_running() {
            let cues = self
                .playback
                .play(self.ticker.advance(elapsed, self.rate.factor()), context.settings());
            context.output.cues.extend(cues);
            self.is_paused = self.playback.is_at_end();
        }
        Transition::Stay
    }

    fn answer(&mut self, request: Request, _: &mut Context) -> Answer {
        match request {
            Request::Restart => self.restart(),
            Request::Leave => return Answer::Break(Transition::Pop),
            other => return Answer::Continue(other),
        }
        Answer::Break(Transition::Stay)
    }

    fn cover(&mut self, _: &mut Context) {
        self.is_scrubbing = false;
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        let (areas, blend) =
            (Areas::default(), if self.is_running() { self.ticker.blend() } else { 1.0 });
        canvas.viewed(View::fitting(LAYOUT, areas.picture), |canvas| {
            canvas.clipped(LAYOUT, |canvas| self.playback.draw(canvas, context.resources(), blend))
        });
        areas.draw(canvas, &*self.playback.session, self.rate, self.is_paused);
        let (enter, sideways) =
            if self.is_paused { (Msg::Play, Msg::StepFrame) } else { (Msg::Pause, Msg::Skip) };
        let hints = [
            hints::fixed(Key::Enter, "A", enter, context),
            hints::arrows(&[Direction::West, Direction::East], sideways, context),
            hints::arrows(&[Direction::North, Direction::South], Msg::Speed, context),
            hints::fixed(Key::Escape, "Start", Msg::Menu, context),
        ];
        ui::hints::line(canvas, &hints, areas.hints);
    }

    fn ambience(&self, _: &Context) -> Ambience {
        if self.is_running() {
            self.playback.session.ambience()
        } else {
            Ambience { is_paused: true, ..Ambience::default() }
        }
    }

    fn settling(&self, _: &Context) -> Option<Duration> {
        (!self.is_running()).then_some(USUAL_SETTLING)
    }
}
