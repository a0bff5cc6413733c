//! A private X server with the game running on it, and hands and eyes to play it with.

use std::{
    io::{BufRead, BufReader},
    ops::Range,
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        xproto::{
            self, AtomEnum, ConfigureWindowAux, ConnectionExt, ImageFormat, InputFocus, MapState,
        },
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

/// An X keysym.
#[derive(Clone, Copy)]
pub struct Key(pub u32);

pub const TAB: Key = Key(0xff09);
pub const ENTER: Key = Key(0xff0d);
pub const ESCAPE: Key = Key(0xff1b);
pub const RIGHT: Key = Key(0xff53);
pub const DOWN: Key = Key(0xff54);
pub const LEFT: Key = Key(0xff51);
pub const UP: Key = Key(0xff52);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Process,
    pub x: RustConnection,
    pub window: u32,
    pub display: String,
    _server: Process,
    pub home: TempDir,
}

#[derive(PartialEq)]
pub struct Shot {
    width: usize,
    bgrx: Vec<u8>,
}

impl Shot {
    pub fn crop(&self, columns: Range<usize>, rows: Range<usize>) -> Vec<u8> {
        let rows = self.bgrx.chunks(4 * self.width).take(rows.end).skip(rows.start);
        rows.flat_map(|row| row.iter().take(4 * columns.end).skip(4 * columns.start))
            .copied()
            .collect()
    }

    /// The pixels that are close to a colour.
    pub fn find(&self, rgb: u32) -> Vec<(usize, usize)> {
        let is_close = |pixel: &[u8]| {
            pixel.iter().zip(rgb.to_le_bytes()).take(3).all(|(a, b)| a.abs_diff(b) < 24)
        };
        let found = self.bgrx.chunks(4).enumerate().filter(|(_, pixel)| is_close(pixel));
        found.map(|(index, _)| (index % self.width, index / self.width)).collect()
    }
}

/// Tries until there is an answer. The limit is only there to end a failing test.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(40) {
        if let Some(answer) = attempt() {
            return answer;
        }
        sleep(Duration::from_millis(4));
    }
    panic!("never saw: {what}");
}

/// The first window with a class that is shown at or under this one, which may be a manager's frame.
fn shown_window(x: &RustConnection, window: u32) -> Option<u32> {
    let state = x.get_window_attributes(window).ok()?.reply().ok()?.map_state;
    let class = x.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1).ok()?;
    if state == MapState::VIEWABLE && !class.reply().ok()?.value.is_empty() {
        return Some(window);
    }
    let children = x.query_tree(window).ok()?.reply().ok()?.children;
    children.into_iter().find_map(|child| shown_window(x, child))
}

impl Desktop {
    pub fn launch(arguments: &[&str]) -> Self {
        Self::launch_after(arguments, |_, _| ())
    }

    /// `prepare` is given the display's name and the home folder before the game starts.
    pub fn launch_after(arguments: &[&str], prepare: impl FnOnce(&str, &Path)) -> Self {
        Self::launch_with(arguments, &[], prepare)
    }

    pub fn launch_with(
        arguments: &[&str],
        variables: &[(&str, &str)],
        prepare: impl FnOnce(&str, &Path),
    ) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1200x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Process(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (x, _) = x11rb::connect(Some(&display)).unwrap();

        let home = TempDir::new().unwrap();
        prepare(&display, home.path());
        // `.ci/test-packages` plays the packaged programs with these tests.
        let program = std::env::var("WRAPAROUND_UNDER_TEST");
        let mut command =
            Command::new(program.as_deref().unwrap_or(env!("CARGO_BIN_EXE_wraparound")));
        command
            .args(arguments)
            .env_clear()
            .envs(variables.iter().copied())
            .env("DISPLAY", &display)
            .env("HOME", home.path())
            .current_dir(home.path());
        let game = Process(command.spawn().unwrap());
        let window = eventually("a window", || shown_window(&x, x.setup().roots[0].root));
        let desktop = Self { game, x, window, display, _server: server, home };
        desktop.focus(true);
        desktop
    }

    pub fn focus(&self, has_focus: bool) {
        let window = if has_focus { self.window } else { x11rb::NONE };
        self.x.set_input_focus(InputFocus::PARENT, window, CURRENT_TIME).unwrap();
        self.x.flush().unwrap();
    }

    pub fn key(&self, Key(keysym): Key, is_down: bool) {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1).unwrap().reply().unwrap();
        let row = map
            .keysyms
            .chunks(map.keysyms_per_keycode.into())
            .position(|row| row[0] == keysym)
            .unwrap();
        self.fake(
            if is_down { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT },
            first + row as u8,
        );
    }

    pub fn fake(&self, event: u8, detail: u8) {
        self.x
            .xtest_fake_input(event, detail, CURRENT_TIME, x11rb::NONE, 0, 0, 0)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn tap(&self, key: Key) {
        self.key(key, true);
        self.key(key, false);
    }

    pub fn click(&self, x: i16, y: i16) {
        self.x.warp_pointer(x11rb::NONE, self.window, 0, 0, 0, 0, x, y).unwrap();
        self.fake(xproto::BUTTON_PRESS_EVENT, 1);
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1);
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = ConfigureWindowAux::new().x(0).y(0).width(width).height(height);
        self.x.configure_window(self.window, &size).unwrap();
        self.x.flush().unwrap();
    }

    pub fn class(&self) -> String {
        let property =
            self.x.get_property(false, self.window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64);
        String::from_utf8(property.unwrap().reply().unwrap().value).unwrap()
    }

    /// The text of the settings file, or nothing.
    pub fn settings(&self) -> String {
        let path = self.home.path().join(".config/wraparound/settings.toml");
        std::fs::read_to_string(path).unwrap_or_default()
    }

    /// Sends the game a signal, such as `TERM`, and waits for it to end.
    pub fn end_with(&mut self, signal: &str) -> ExitStatus {
        let kill = format!("kill -{signal} {}", self.game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        eventually("the game's end", || self.exit_status())
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.game.0.try_wait().unwrap()
    }

    fn shot(&self) -> Option<Shot> {
        let size = self.x.get_geometry(self.window).ok()?.reply().ok()?;
        let image =
            self.x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, size.width, size.height, !0);
        Some(Shot { width: size.width.into(), bgrx: image.ok()?.reply().ok()?.data })
    }

    /// Waits for a picture of which `holds` is true.
    pub fn see(&self, what: &str, holds: impl Fn(&Shot) -> bool) -> Shot {
        eventually(what, || self.shot().filter(&holds))
    }

    /// Taps `key` until the picture changes, or the game is found to have ended.
    pub fn answers(&mut self, key: Key) -> Result<(), ExitStatus> {
        let before = self.shot();
        eventually("an answer", || {
            self.tap(key);
            sleep(Duration::from_millis(50));
            let has_changed =
                self.shot().is_some_and(|now| before.as_ref().is_some_and(|before| *before != now));
            self.exit_status().map(Err).or(has_changed.then_some(Ok(())))
        })
    }
}
