//! Playing a game: the screen at the bottom of each stack, and a test from the editor.

mod attempt;
mod autosave;
mod briefing;
mod hold;
mod requests;
mod restart;
mod scoring;

use std::time::Duration;

use attempt::Attempt;
use glam::Vec2;
pub use hold::Hold;
use hold::Start;
use restart::RestartHold;

use super::{
    context::Context,
    hints, journey,
    kept::Loaded,
    menus::pause::Pause,
    screen::{Answer, Layer, Request, Screen, Transition, ends_test},
    time::{Rate, Ticker},
};
use crate::{
    audio::Ambience,
    games::{
        Feature, Hud, Plan, Status,
        journey::{JourneyMsg, Progress},
    },
    gfx::{Canvas, LAYOUT, centred, palette::AMBER},
    profile::unfinished::Resume,
    sim::{Button, Inputs, SeatId, Seed, Ticks},
    ui::{
        ScreenAreas, Step,
        hints::Hint,
        input::{Command, InputMode, Intent, Key, KeyPress, Seating},
        messages::Msg,
        sounds::MenuSound,
        toast,
    },
};

/// Rewinding goes this many times as fast as play.
const REWIND_SPEED: u32 = 2;
/// Once the people are done, the rest is played this many ticks a frame.
const PLAY_OUT_TICKS: u32 = 300;
/// How far down the window a prompt would like to be, and the room that it leaves round each player.
const PROMPT_HEIGHT: f32 = LAYOUT.h * 0.56;
const PLAYER_ROOM: Vec2 = Vec2::splat(88.0);

pub struct Play {
    pub attempt: Attempt,
    pub hold: Option<Hold>,
    /// How its games are kept. None in a test from the editor.
    resume: Option<Resume>,
    pub seating: Seating,
    retired: Vec<SeatId>,
    restart: RestartHold,
    ticker: Ticker,
    has_steered: bool,
}

impl Play {
    pub fn new(plan: Plan, seed: Seed, resume: Option<Resume>, context: &mut Context) -> Self {
        Self::of(Attempt::new(plan, seed, resume, None, &mut context.profile), resume, context)
    }

    pub fn resumed(loaded: Loaded, context: &mut Context) -> Option<Self> {
        let attempt = Attempt::resumed(loaded, context)?;
        Some(Self {
            hold: Some(Hold::ForArrow),
            ..Self::of(attempt, Some(Resume::AtLaunch), context)
        })
    }

    fn of(attempt: Attempt, resume: Option<Resume>, context: &Context) -> Self {
        let seating = seating_for(attempt.plan(), context);
        Self {
            hold: Hold::before(attempt.plan(), Start::Chosen),
            attempt,
            resume,
            seating,
            retired: Vec::new(),
            restart: RestartHold::default(),
            ticker: Ticker::default(),
            has_steered: false,
        }
    }

    fn is_test(&self) -> bool {
        self.resume.is_none()
    }

    fn has(&self, feature: Feature) -> bool {
        self.attempt.plan().has(feature)
    }

    fn has_camera(&self) -> bool {
        self.has(Feature::Camera) && self.attempt.plan().lineup.people <= 1
    }

    fn is_rewinding(&self, context: &Context) -> bool {
        self.has(Feature::Rewind)
            && !self.attempt.plan().is_demo()
            && context.controls.is_rewind_held()
    }

    fn ticks_due(&mut self, elapsed: Duration, context: &Context) -> u32 {
        let rate =
            if self.has(Feature::Aids) { context.preferences.practice_rate } else { Rate::NORMAL };
        let speed = f64::from(context.settings().game_speed.share()) * rate.factor();
        self.ticker.advance(elapsed, speed * self.attempt.session.pace())
    }

    fn run(&mut self, elapsed: Duration, context: &mut Context) {
        for _ in 0..self.ticks_due(elapsed, context) {
            if self.attempt.session.status() == Status::Running
                && self.attempt.interlude().is_none()
            {
                let inputs = self.with_retirements(context.controls.take_inputs(&self.seating));
                let cues = self.attempt.tick(inputs, context);
                context.output.cues.extend(cues);
            }
        }
    }

    fn with_retirements(&self, mut inputs: Inputs) -> Inputs {
        for &SeatId(seat) in &self.retired {
            inputs[seat] = inputs[seat].with_button(Button::Retire);
        }
        inputs
    }

    fn is_deserted(&self) -> bool {
        !self.retired.is_empty() && self.retired.len() == self.attempt.plan().lineup.people
    }

    /// Nobody has to watch the bots finish a game that every person has left.
    fn status(&self) -> Status {
        match self.attempt.session.status() {
            Status::Running if self.is_deserted() => Status::PlayingOut,
            status => status,
        }
    }

    /// The people who have not retired, in a game that can go on without them.
    fn still_playing(&self, context: &Context) -> Vec<(SeatId, String)> {
        let plan = self.attempt.plan();
        let people =
            if self.has(Feature::Rivals) && plan.is_together() { plan.lineup.people } else { 0 };
        let seats = (0..people).map(SeatId).filter(|seat| !self.retired.contains(seat));
        seats.map(|seat| (seat, plan.roster.name(seat.0, &context.text))).collect()
    }

    fn pause_menu(&self, context: &Context) -> Transition {
        let way_out = match self.attempt.referee {
            _ if self.is_test() => Msg::BackToEditor,
            Some(_) => Msg::BackToMap,
            None => Msg::ChooseGame,
        };
        Transition::open(
            Pause {
                way_out,
                has_aids: self.has(Feature::Aids),
                has_camera: self.has_camera(),
                may_retire: self.still_playing(context),
            },
            context,
        )
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Transition {
        let mut change_rate = |step: Step| {
            let rate = step.through(&Rate::PRACTICE, context.preferences.practice_rate);
            context.preferences.practice_rate = rate;
            Transition::Tell(format!("{} {rate}", &context.text[Msg::Speed]))
        };
        let transition = match command {
            Command::Slower if self.has(Feature::Aids) => change_rate(Step::Less),
            Command::Faster if self.has(Feature::Aids) => change_rate(Step::More),
            Command::Camera if self.has_camera() => {
                context.configure(|settings| settings.close_camera ^= true);
                Transition::Stay
            }
            Command::Pause => self.pause_menu(context),
            Command::Pick if self.attempt.is_decided() => Transition::Ask(Request::Finish),
            Command::Pick => Transition::Ask(Request::Leave),
            // The key is next to somebody's steering.
            Command::Retry if self.attempt.plan().lineup.people > 1 => {
                self.restart.press();
                context.sound(MenuSound::Tick);
                return Transition::Stay;
            }
            Command::Retry => Transition::Ask(Request::Restart),
            _ => return Transition::Stay,
        };
        context.sound(MenuSound::Confirm);
        transition
    }

    /// For someone in free drive who has yet to try the Journey.
    fn invitation(&self, context: &Context) -> Option<Hint> {
        let is_new = self.attempt.referee.is_none()
            && self.attempt.kept_id().is_none()
            && !self.attempt.plan().is_demo()
            && !Progress::is_begun(&context.profile.records);
        // The picker opens on the Journey's card.
        let key = context.controls.command_cap(Command::Pick).filter(|_| is_new)?;
        let caps = vec![key, context.controls.fixed_cap(Key::Enter, "A")];
        Some(Hint { caps, label: context.text[JourneyMsg::Invitation].to_owned() })
    }

    fn draw_game(&self, canvas: &mut Canvas, context: &Context) {
        let Attempt { session, scores, referee, .. } = &self.attempt;
        let hints = match self.is_test() {
            true => vec![hints::fixed(Key::F5, "Y", Msg::Editor, context)],
            false => hints::in_play(&**session, &self.seating, context),
        };
        let devices = hints::devices(&self.seating, context);
        let mut hud = Hud {
            hints,
            action_caps: devices
                .iter()
                .map(|&device| context.controls.action_cap(device))
                .collect(),
            is_held: self.hold.is_some(),
            shows_aids: session.plan().way.has(Feature::Aids)
                && (context.preferences.shows_aids || referee.is_some()),
            has_goal: referee.is_some(),
            invitation: self.invitation(context),
            ..Hud::plain(context.resources(), self.title(context), self.ticker.blend())
        };
        scores.fill(&mut hud, session.plan());
        canvas.below(session.plan().headroom(), |canvas| {
            session.draw(canvas, &hud);
            let tip = referee.as_ref().and_then(|referee| referee.tip).filter(|_| !hud.is_held);
            if let Some(tip) = tip
                && let Some(&player) = session.people(context.settings()).first()
            {
                journey::bar::draw_tip(canvas, tip, player, devices[0], context);
            }
        });
        referee.iter().for_each(|referee| journey::bar::draw(canvas, referee, &hud));
    }

    pub fn title(&self, context: &Context) -> String {
        match self.attempt.plan() {
            plan if plan.is_demo() => context.text[Msg::Demo].to_owned(),
            plan if !plan.is_standard() => context.text[Msg::NonStandard].to_owned(),
            plan => context.resources().title(plan),
        }
    }
}

/// The lobby's, if the game came from there and as many people are still in it.
fn seating_for(plan: &Plan, context: &Context) -> Seating {
    let (people, members) = (plan.lineup.people, context.members().present);
    if plan.roster.entrants.len() == people && members.len() == people {
        Seating::chosen(members.iter().map(|member| member.device))
    } else {
        Seating::new(people, &context.controls.plugged_pads())
    }
}

impl Screen for Play {
    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Play(self.attempt.plan().way.game.steering)
    }

    fn shortcut(&mut self, press: KeyPress, _: &mut Context) -> Option<Transition> {
        (self.is_test() && ends_test(press)).then_some(Transition::Pop)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        let awaits_any_key = self.hold == Some(Hold::ForAnyKey);
        match intent {
            Intent::Arrow(_) => (self.hold, self.has_steered) = (None, true),
            _ if self.hold.is_some_and(|hold| hold.is_ended_by(intent)) => self.hold = None,
            Intent::FocusLost => self.hold = self.hold.or(Some(Hold::ForAnyKey)),
            // Desktops shuffle the focus while a window opens, before there is any play to protect.
            Intent::FocusGained
                if awaits_any_key && (!self.has_steered || self.attempt.plan().is_demo()) =>
            {
                self.hold = None
            }
            Intent::Command(command) => {
                self.hold.take_if(|_| awaits_any_key);
                return self.command(command, context);
            }
            Intent::PointerDown(..) => return self.command(Command::Pause, context),
            Intent::PadPulled { was_in_use: true, .. } if self.hold.is_none() => {
                return self.pause_menu(context);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        self.attempt.session.poll();
        self.seating.follow_pads(&context.controls.plugged_pads());
        if self.restart.advance(elapsed, context.controls.is_key_held(Command::Retry)) {
            context.sound(MenuSound::Confirm);
            return Transition::Ask(Request::RestartAnyway);
        }
        match self.status() {
            _ if self.is_rewinding(context) => {
                let ticks = self.ticks_due(elapsed, context);
                self.attempt.rewind(Ticks(ticks * REWIND_SPEED), context);
                context.controls.drop_presses();
            }
            Status::Running if self.hold.is_none() => self.run(elapsed, context),
            Status::Running => {
                self.attempt.save_progress(context);
                // Or an action key that was tried during the wait would go off at the start.
                context.controls.drop_presses();
            }
            Status::PlayingOut => {
                for _ in 0..PLAY_OUT_TICKS {
                    if self.status() == Status::PlayingOut {
                        self.attempt.tick(self.with_retirements(Inputs::default()), context);
                    }
                }
            }
            Status::Over => return self.finish(context),
        }
        self.attempt.save_if_due(context);
        self.attempt.interlude().map_or(Transition::Stay, |interlude| self.show(interlude, context))
    }

    fn answer(&mut self, request: Request, context: &mut Context) -> Answer {
        self.grant(request, context)
    }

    fn cover(&mut self, context: &mut Context) {
        let is_waited_for =
            !self.attempt.plan().is_demo() && self.attempt.session.status() == Status::Running;
        let unread = self.hold.filter(|&hold| hold == Hold::Briefing);
        self.hold = is_waited_for.then_some(unread.unwrap_or(Hold::ForArrow));
        self.restart = RestartHold::default();
        self.attempt.save_progress(context);
    }

    fn close(&mut self, context: &mut Context) {
        self.attempt.save_all(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        self.draw_game(canvas, context);
    }

    fn draw_prompt(&self, canvas: &mut Canvas, context: &Context) {
        if self.restart.is_shown() {
            return self.restart.draw(canvas, context);
        }
        let (plan, text) = (self.attempt.plan(), &context.text);
        if self.is_rewinding(context) {
            let height = ScreenAreas::default().caption.y;
            return toast::notice(canvas, &text[Msg::Rewinding], height, &[], AMBER);
        }
        let Some(hold) = self.hold else { return };
        let people = self.attempt.session.people(context.settings());
        let players = Vec::from_iter(people.into_iter().map(|at| centred(at, PLAYER_ROOM)));
        let message = match hold {
            Hold::Briefing if let Some(mission) = plan.mission => {
                return journey::briefing::draw(canvas, mission, &players, context);
            }
            Hold::ForArrow if plan.is_together() => {
                let devices = hints::devices(&self.seating, context);
                return briefing::draw(canvas, plan, &devices, &players, context);
            }
            Hold::ForArrow | Hold::Briefing => Msg::PressArrow,
            Hold::ForAnyKey => Msg::PressAnyKey,
        };
        toast::notice(canvas, &text[message], PROMPT_HEIGHT, &players, AMBER);
    }

    fn ambience(&self, context: &Context) -> Ambience {
        match self.hold.is_none() && !self.is_rewinding(context) {
            true => self.attempt.session.ambience(),
            false => Ambience { is_paused: true, ..Ambience::default() },
        }
    }

    fn settling(&self, context: &Context) -> Option<Duration> {
        self.hold.filter(|_| !self.is_rewinding(context)).map(Hold::settling)
    }
}
