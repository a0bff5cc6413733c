//! Watching a replay: pause, single steps, speed and seeking. The same controls choose a stretch for a GIF.

mod actions;
mod clip;
pub mod controls;
mod filming;
mod menu;

use std::time::Duration;

pub use actions::ReplayAction;
use clip::Clip;
use controls::{Areas, Readout, Transport};
use filming::Filming;
use glam::Vec2;
use menu::ReplayMenu;

use super::{
    Camera,
    context::Context,
    hints,
    playback::Playback,
    screen::{Answer, Layer, Request, Screen, Transition, USUAL_SETTLING},
    time::{Rate, Ticker},
};
use crate::{
    audio::Ambience,
    games::Feature,
    gfx::{Canvas, LAYOUT, View, grown},
    sim::{Direction, Ticks},
    ui,
    ui::{
        Step,
        hints::Hint,
        input::{Click, Command, InputMode, Intent, Key},
        layout::space,
        messages::{Msg, ShareMsg},
        sounds::MenuSound,
    },
};

const RATES: [Rate; 6] = [Rate(25), Rate(50), Rate(100), Rate(200), Rate(400), Rate(800)];
const SKIP: Ticks = Ticks::seconds(5);
const SIDEWAYS: [Direction; 2] = [Direction::West, Direction::East];
const UPRIGHT: [Direction; 2] = [Direction::North, Direction::South];

pub struct Viewer {
    pub playback: Playback,
    pub is_paused: bool,
    pub rate: Rate,
    /// While a stretch is being chosen.
    clip: Option<Clip>,
    filming: Option<Filming>,
    is_scrubbing: bool,
    ticker: Ticker,
}

impl Viewer {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            is_paused: false,
            rate: Rate::NORMAL,
            clip: None,
            filming: None,
            is_scrubbing: false,
            ticker: Ticker::default(),
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_scrubbing && self.filming.is_none()
    }

    fn transport(&mut self, control: Transport, context: &mut Context) -> Transition {
        let playback = &mut self.playback;
        match (control, &mut self.clip) {
            (Transport::Close, Some(_)) => self.clip = None,
            (Transport::Share, Some(clip)) => self.filming = Some(Filming::new(*clip, playback)),
            (Transport::Frame(step), Some(clip)) => clip.nudge(step, &mut *playback.session),
            (Transport::Speed(step), Some(clip)) => clip.resize(step, &mut *playback.session),
            (Transport::Close, None) => return Transition::Pop,
            (Transport::Share, None) => return self.menu(true, context),
            (Transport::Speed(step), None) => self.rate = step.through(&RATES, self.rate),
            (Transport::PlayOrPause, None) if playback.is_at_end() => self.restart(),
            (Transport::PlayOrPause, _) => self.is_paused ^= true,
            (Transport::Frame(step), None) => {
                self.is_paused = true;
                match step {
                    Step::Less => {
                        playback.session.seek(playback.session.position().since(Ticks::ONE))
                    }
                    Step::More => _ = playback.play(1, context.settings()),
                }
            }
        }
        Transition::Stay
    }

    fn restart(&mut self) {
        self.playback.session.seek(Ticks::ZERO);
        self.is_paused = false;
    }

    /// Left and right skip while it plays, and step while it is paused.
    fn follow_arrow(&mut self, arrow: Direction, context: &mut Context) {
        let (step, session) = (Step::towards(arrow), &mut self.playback.session);
        match step {
            _ if !arrow.is_horizontal() => _ = self.transport(Transport::Speed(step), context),
            _ if self.is_paused || self.clip.is_some() => {
                _ = self.transport(Transport::Frame(step), context)
            }
            Step::Less => session.seek(session.position().since(SKIP)),
            Step::More => session.seek(session.position() + SKIP),
        }
    }

    fn press(&mut self, at: Vec2, context: &mut Context) -> Transition {
        let areas = Areas::default();
        let mut controls =
            areas.buttons.into_iter().chain([(Transport::PlayOrPause, areas.picture)]);
        if let Some((control, _)) = controls.find(|(_, area)| area.contains(at)) {
            return self.transport(control, context);
        }
        self.is_scrubbing = grown(areas.seek_bar, space::MEDIUM).contains(at);
        self.scrub(at);
        Transition::Stay
    }

    fn scrub(&mut self, at: Vec2) {
        let (bar, session) = (Areas::default().seek_bar, &mut *self.playback.session);
        let share = ((at.x - bar.x) / bar.w).clamp(0.0, 1.0);
        let moment = Ticks((session.length().0 as f32 * share) as u32);
        match &mut self.clip {
            _ if !self.is_scrubbing => {}
            Some(clip) => clip.move_to(moment, session),
            None => session.seek(moment),
        }
    }

    fn menu(&self, is_for_sharing: bool, context: &mut Context) -> Transition {
        context.sound(MenuSound::Confirm);
        ReplayMenu::open(&self.playback, is_for_sharing, context)
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        if self.clip.is_some() {
            return vec![
                hints::arrows(&SIDEWAYS, Msg::Move, context),
                hints::arrows(&UPRIGHT, ShareMsg::GifLength, context),
                hints::fixed(Key::Enter, "A", ShareMsg::SaveGif, context),
                hints::fixed(Key::Escape, "B", Msg::Cancel, context),
            ];
        }
        let (enter, sideways) =
            if self.is_paused { (Msg::Play, Msg::StepFrame) } else { (Msg::Pause, Msg::Skip) };
        let mut all = vec![
            hints::fixed(Key::Enter, "A", enter, context),
            hints::arrows(&SIDEWAYS, sideways, context),
            hints::arrows(&UPRIGHT, Msg::Speed, context),
            hints::fixed(Key::Escape, "Start", Msg::Menu, context),
        ];
        let challenge = self.playback.target.zip(context.controls.command_cap(Command::Retry));
        all.extend(challenge.map(|(target, cap)| Hint {
            caps: vec![cap],
            label: target.invitation(&context.text),
        }));
        all
    }

    fn readout<'a>(&self, context: &'a Context) -> Readout<'a> {
        let (text, session) = (&context.text, &*self.playback.session);
        let (setting, share) = match self.clip {
            Some(clip) => {
                (text.fill(ShareMsg::Seconds, [("count", clip.seconds.into())]), ShareMsg::SaveGif)
            }
            None => (format!("{}×", self.rate.factor()), ShareMsg::KeepOrShare),
        };
        let stretch = self.clip.map(|clip| clip.stretch(session));
        Readout { is_paused: self.is_paused, setting, share_label: &text[share], stretch }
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
        let is_back = matches!(
            intent,
            Intent::Command(Command::Pause) | Intent::PointerDown(Click::Right, _)
        );
        match intent {
            _ if self.filming.is_some() => _ = self.filming.take_if(|_| is_back),
            _ if is_back && self.clip.is_some() => self.clip = None,
            _ if is_back => return self.menu(false, context),
            Intent::Accept if self.clip.is_some() => {
                return self.transport(Transport::Share, context);
            }
            Intent::Accept => return self.transport(Transport::PlayOrPause, context),
            Intent::PointerDown(Click::Left, at) => return self.press(at, context),
            Intent::Command(Command::Pick) => return Transition::Ask(Request::Pick),
            Intent::Command(Command::Retry) if self.clip.is_none() => {
                return self.perform(ReplayAction::Challenge, context);
            }
            Intent::Command(Command::Camera)
                if self.playback.session.plan().way.has(Feature::Camera) =>
            {
                context.configure(|settings| settings.close_camera ^= true)
            }
            Intent::Arrow(arrow) => self.follow_arrow(arrow, context),
            Intent::PointerMoved(at) => self.scrub(at),
            Intent::PointerUp | Intent::FocusLost => self.is_scrubbing = false,
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        if let Some(next) =
            self.filming.as_mut().and_then(|film| film.export(&self.playback, context))
        {
            (self.clip, self.filming, self.is_paused) = (None, None, true);
            return next;
        }
        if self.is_running() {
            let rate = if self.clip.is_some() { Rate::NORMAL } else { self.rate };
            let cues =
                self.playback.play(self.ticker.advance(elapsed, rate.factor()), context.settings());
            context.output.cues.extend(cues);
            self.clip.inspect(|clip| clip.repeat(&mut *self.playback.session));
            self.is_paused = self.playback.is_at_end();
        }
        Transition::Stay
    }

    fn film(&mut self, camera: &mut dyn Camera, context: &mut Context) -> bool {
        if let Some(filming) = &mut self.filming {
            filming.advance(&mut self.playback, camera, context);
        }
        self.filming.is_some()
    }

    fn answer(&mut self, request: Request, context: &mut Context) -> Answer {
        Answer::Break(match request {
            Request::Restart => {
                self.restart();
                Transition::Stay
            }
            Request::Leave => Transition::Pop,
            Request::Replay(action) => self.perform(action, context),
            Request::Rename(name) => self.rename(&name, context),
            other => return Answer::Continue(other),
        })
    }

    fn cover(&mut self, _: &mut Context) {
        self.is_scrubbing = false;
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        let (areas, blend) =
            (Areas::default(), if self.is_running() { self.ticker.blend() } else { 1.0 });
        let picture = |canvas: &mut Canvas| {
            canvas.viewed(View::fitting(LAYOUT, areas.picture), |canvas| {
                canvas.clipped(LAYOUT, |canvas| {
                    self.playback.draw(canvas, context.resources(), blend)
                })
            })
        };
        if let Some(filming) = &self.filming {
            return filming.draw(canvas, context, picture);
        }
        picture(canvas);
        areas.draw(canvas, &*self.playback.session, &self.readout(context));
        ui::hints::line(canvas, &self.hints(context), areas.hints);
    }

    fn ambience(&self, _: &Context) -> Ambience {
        if self.is_running() {
            self.playback.session.ambience()
        } else {
            Ambience { is_paused: true, ..Ambience::default() }
        }
    }

    fn settling(&self, _: &Context) -> Option<Duration> {
        (!self.is_running() && self.filming.is_none()).then_some(USUAL_SETTLING)
    }
}
