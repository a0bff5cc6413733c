//! The whole window, as its host sees it: signals and time in, and pictures and sound out.

use std::{cell::Cell, collections::VecDeque, time::Duration};

use glam::{UVec2, Vec2};

use super::{
    Camera, Launch, WindowRequest,
    context::{Context, Side},
    editor::Editor,
    menus::keys::Keys,
    notices,
    screen::{Layer, Request, Transition},
    stack::Stack,
    time::FrameCounter,
    transfer::{Imports, Transfer},
    viewer::Viewer,
};
use crate::{
    audio::{Ambience, Cue},
    games,
    games::{GAMES, Game},
    gfx::{Canvas, ease_out},
    profile::{Platform, Profile, Task, exchange::NamedFile},
    ui::{
        input::{Command, Intent, Signal},
        messages::Msg,
        sounds::MenuSound,
    },
};

const SLIDE_TIME: Duration = Duration::from_millis(180);
const SLIDE_DISTANCE: f32 = 60.0;
/// The levels are made ready after the first frames, and before anyone has asked for the picker.
const FIRST_SCAN: Duration = Duration::from_millis(300);

pub struct App {
    pub(super) context: Context,
    /// The first is in front.
    pub(super) stacks: Vec<Stack>,
    awaited: Task<Transition>,
    /// Those that came while something was awaited.
    signals: VecDeque<Signal>,
    last_input: Duration,
    frames: FrameCounter,
    imports: Imports,
    /// The size of window for which the game behind Tab has been drawn ahead.
    readied_for: Cell<UVec2>,
}

impl App {
    pub fn new(launch: Launch, platform: Platform) -> Self {
        let mut context = Context::new(Profile::open(platform, games::formats()), &launch);
        let (stacks, first) = launch.stacks(&mut context);
        let (awaited, signals, last_input, frames, imports, readied_for) = Default::default();
        let mut app =
            Self { context, stacks, awaited, signals, last_input, frames, imports, readied_for };
        app.bring_forward(app.context.game);
        app.follow(first);
        app.context.output.slide = None;
        app
    }

    pub(super) fn front(&self) -> &Stack {
        &self.stacks[0]
    }

    fn bring_forward(&mut self, game: &'static Game) {
        self.stacks.sort_by_key(|stack| stack.game != game);
        self.context.game = game;
    }

    pub fn handle(&mut self, signal: Signal) {
        self.signals.push_back(signal);
        self.take_signals();
    }

    fn take_signals(&mut self) {
        while !self.awaited.is_pending()
            && let Some(signal) = self.signals.pop_front()
        {
            let (top, context) = (self.stacks[0].top_mut(), &mut self.context);
            let Signal::KeyDown(key, modifiers) = signal else {
                let intents = context.controls.intents(signal, top.input_mode(), context.now);
                intents.into_iter().for_each(|intent| self.act_on(intent));
                continue;
            };
            self.last_input = context.now;
            let press = context.controls.press_key(key, modifiers);
            if let Some(transition) = top.shortcut(press, context) {
                self.follow(transition);
            } else if let Some(intent) = context.controls.key_intent(press, top.input_mode()) {
                self.act_on(intent);
            }
        }
    }

    fn act_on(&mut self, intent: Intent) {
        self.last_input = self.context.now;
        notices::tell_of_pad(intent, &mut self.context);
        let transition = match (self.stacks[0].top_mut().handle(intent, &mut self.context), intent)
        {
            (Transition::Stay, Intent::Command(command)) => self.command(command),
            (transition, _) => transition,
        };
        self.follow(transition);
    }

    /// What a command does wherever the screen has no use of its own for it.
    fn command(&mut self, command: Command) -> Transition {
        let context = &mut self.context;
        let transition = match command {
            Command::Switch => Transition::Switch,
            Command::Help => Transition::open(Keys, context),
            Command::Fullscreen => {
                context.toggle_fullscreen();
                self.stacks[0].top_mut().refresh(context);
                Transition::Stay
            }
            Command::Mute => {
                context.preferences.is_muted ^= true;
                context.say(if context.preferences.is_muted {
                    Msg::SoundOff
                } else {
                    Msg::SoundOn
                });
                Transition::Stay
            }
            _ => return Transition::Stay,
        };
        context.sound(MenuSound::Confirm);
        transition
    }

    pub(super) fn follow(&mut self, transition: Transition) {
        let (stack, context) = (&mut self.stacks[0], &mut self.context);
        match transition {
            Transition::Stay => return,
            Transition::Tell(text) => return context.tell(text),
            Transition::Then(next) => {
                let next = next(context);
                self.follow(next);
            }
            Transition::Import(file) => self.imports.add(vec![file]),
            Transition::Await(task) => self.awaited = task,
            Transition::Quit => context.output.window.push(WindowRequest::Quit),
            Transition::Push(screen) => stack.push(screen, context),
            Transition::Watch(playback) => stack.push(Box::new(Viewer::new(playback)), context),
            Transition::Edit(draft) => stack.push(Box::new(Editor::open(draft, context)), context),
            Transition::Pop => _ = stack.pop(context),
            Transition::Replace(screen) => {
                stack.pop(context);
                stack.push(screen, context);
            }
            Transition::Ask(request) => self.ask(request),
            Transition::Switch => {
                let (twin, next) = (stack.top().twin(), games::game_after(stack.game));
                self.switch_to(next);
                // An editor or a replay that was left open there stays open.
                if let Some(request) = twin.filter(|_| self.front().is_bare()) {
                    self.ask(request);
                }
                self.context.slide_in(if next == GAMES[0] { Side::Left } else { Side::Right });
            }
        }
        self.last_input = self.context.now;
        self.context.controls.drop_presses();
        self.stacks[0].top_mut().refresh(&self.context);
    }

    fn ask(&mut self, request: Request) {
        if let Some(game) = request.game().filter(|&game| game != self.context.game) {
            self.switch_to(game);
        }
        let answer = self.stacks[0].ask(request, &mut self.context);
        self.follow(answer);
    }

    fn switch_to(&mut self, game: &'static Game) {
        self.stacks[0].put_away(&mut self.context);
        self.bring_forward(game);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let (top, context) = (self.stacks[0].top_mut(), &mut self.context);
        if (context.now..context.now + elapsed).contains(&FIRST_SCAN) {
            context.profile.scan();
            let library = context.profile.library.clone();
            let warm_up = move |platform: &Platform| {
                games::journey::warm_up(&library);
                GAMES.iter().for_each(|game| (game.warm_up)(platform.clock.today()))
            };
            let _: Task<()> = context.profile.platform().spawn(warm_up);
        }
        context.now += elapsed;

        self.frames.count(context.now);
        if context.profile.poll(context.now) {
            top.refresh(context);
        }
        notices::show_next(context);
        if let Some(transition) = self.awaited.poll() {
            self.follow(transition);
            self.take_signals();
        }
        if !self.awaited.is_pending()
            && let Some(transition) = self.imports.poll(&mut self.context)
        {
            self.follow(transition);
        }
        if self.awaited.is_pending() {
            return;
        }
        let mode = self.front().top().input_mode();
        if let Some(intent) = self.context.controls.repeated(mode, self.context.now) {
            self.act_on(intent);
        }
        let transition = self.stacks[0].top_mut().update(elapsed, &mut self.context);
        self.follow(transition);
    }

    /// Call it once a frame, before painting. It does nothing unless a GIF is being made, and says whether one is.
    pub fn film(&mut self, camera: &mut dyn Camera) -> bool {
        self.stacks[0].top_mut().film(camera, &mut self.context)
    }

    /// Whether nothing on screen moves, so that frames can be few.
    pub fn is_idle(&self) -> bool {
        let quiet = self.context.now - self.last_input;
        self.front().top().settling(&self.context).is_some_and(|settling| quiet > settling)
            && self.context.output.toast.is_none()
            && !self.awaited.is_pending()
    }

    pub fn paint(&self, canvas: &mut Canvas, size: UVec2) {
        let Context { output, now, .. } = &self.context;
        canvas.paint(size, self.context.resources().look(), |canvas| {
            self.front().draw(canvas, &self.context);
            if self.context.settings().show_frame_rate {
                self.frames.draw(canvas);
            }
            if let Some(toast) = &output.toast {
                toast.draw(canvas, *now, self.front().top().layer() == Layer::Page);
            }
            if let Some((began, side)) = output.slide.filter(|_| !canvas.look.is_calm) {
                let left_to_go =
                    SLIDE_DISTANCE * (1.0 - ease_out((*now - began).div_duration_f32(SLIDE_TIME)));
                canvas.slide(Vec2::X * if side == Side::Right { left_to_go } else { -left_to_go });
            }
            self.ready_other_game(canvas);
        });
    }

    /// In a large window its picture would take several frames to shade.
    fn ready_other_game(&self, canvas: &mut Canvas) {
        let (size, other) = (canvas.frame.size, games::game_after(self.context.game));
        if canvas.frame.is_large()
            && self.readied_for.get() != size
            && self.context.now > FIRST_SCAN
        {
            let stacks = self.stacks.iter().filter(|stack| stack.game == other);
            if canvas.is_ready(|canvas| stacks.for_each(|stack| stack.draw(canvas, &self.context)))
            {
                self.readied_for.set(size);
            }
        }
    }

    pub fn ambience(&self) -> Ambience {
        let settings = self.context.settings();
        let volume = |share: f32| if self.context.preferences.is_muted { 0.0 } else { share };
        // A page's music plays on under a dialog that it opens.
        let stack = self.front();
        let beneath = stack.screens().find(|screen| screen.layer() != Layer::Dialog);
        let heard = beneath.filter(|screen| screen.layer() == Layer::Page).unwrap_or(stack.top());
        heard.ambience(&self.context).at_volumes(
            volume(settings.music_volume.share()),
            volume(settings.effects_volume.share()),
        )
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.context.output.cues)
    }

    pub fn take_window_requests(&mut self) -> Vec<WindowRequest> {
        std::mem::take(&mut self.context.output.window)
    }

    /// Levels and replays that were dropped or chosen. They are kept, and one is opened.
    pub fn import(&mut self, files: Vec<NamedFile>) {
        self.imports.add(files);
    }

    pub fn take_transfers(&mut self) -> Vec<Transfer> {
        std::mem::take(&mut self.context.output.transfers)
    }

    /// Saves all that there is to save, and waits for it.
    pub fn close(&mut self) {
        self.stacks.iter_mut().for_each(|stack| stack.close(&mut self.context));
        self.context.profile.flush();
    }
}
