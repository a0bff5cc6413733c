//! Full screen and size under Openbox, the pointer outside the window, and waking from idle.

use std::{
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConnectionExt, CoordMode,
    CreateGCAux, EventMask, GcontextWrapper, ImageFormat, Point,
};

use crate::{
    INK,
    desktop::{DOWN, Desktop, ESCAPE, Key, Process, eventually},
};

const F11: Key = Key(0xffc8);
const CONTROL: Key = Key(0xffe3);
const LEFT_BUTTON: u8 = 1;
const SCREEN: (u16, u16) = (1920, 1200);

fn under_openbox(arguments: &[&str]) -> (Desktop, Option<Process>) {
    let mut openbox = None;
    let desktop = Desktop::launch_after(arguments, |display, home| {
        let mut command = Command::new("openbox");
        command.args(["--startup", "touch ready"]).current_dir(home).stderr(Stdio::null());
        command.env("DISPLAY", display).env("HOME", home).stdout(Stdio::null());
        openbox = Some(Process(command.spawn().expect("Openbox is installed")));
        eventually("Openbox", || home.join("ready").exists().then_some(()));
    });
    desktop.see("a first frame", |shot| !shot.find(INK).is_empty());
    (desktop, openbox)
}

fn size(desktop: &Desktop) -> (u16, u16) {
    let geometry = desktop.x.get_geometry(desktop.window).unwrap().reply().unwrap();
    (geometry.width, geometry.height)
}

fn await_size(desktop: &Desktop, wanted: (u16, u16)) {
    eventually(&format!("a window of {wanted:?}"), || (size(desktop) == wanted).then_some(()));
}

fn await_setting(desktop: &Desktop, line: &str) {
    eventually(line, || desktop.settings().contains(line).then_some(()));
}

/// Asks the window manager, as its own buttons and keys do.
fn toggle_state(desktop: &Desktop, state: &str) {
    const TOGGLE: u32 = 2;
    let x = &desktop.x;
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let change = [TOGGLE, atom(state), 0, 0, 0];
    let request = ClientMessageEvent::new(32, desktop.window, atom("_NET_WM_STATE"), change);
    let root = x.query_tree(desktop.window).unwrap().reply().unwrap().root;
    x.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT, request).unwrap().check().unwrap();
}

#[test]
#[ignore = "needs Xvfb and Openbox"]
fn a_held_f11_toggles_once_and_the_next_returns_to_a_maximised_window() {
    let (desktop, _openbox) = under_openbox(&["--window", "640x360"]);
    toggle_state(&desktop, "_NET_WM_STATE_MAXIMIZED_HORZ");
    await_size(&desktop, (SCREEN.0, 360));

    desktop.key(F11, true);
    await_size(&desktop, SCREEN);
    // Long enough for the key to repeat many times.
    let held = Instant::now();
    while held.elapsed() < Duration::from_millis(1500) {
        assert_eq!(size(&desktop), SCREEN);
        sleep(Duration::from_millis(10));
    }
    desktop.key(F11, false);

    desktop.tap(F11);
    await_size(&desktop, (SCREEN.0, 360));
    toggle_state(&desktop, "_NET_WM_STATE_MAXIMIZED_HORZ");
    await_size(&desktop, (640, 360));
}

#[test]
#[ignore = "needs Xvfb and Openbox"]
fn full_screen_by_the_desktop_is_noticed_and_only_a_windows_size_is_remembered() {
    let (mut desktop, _openbox) = under_openbox(&["--fullscreen", "--window", "640x360"]);
    await_size(&desktop, SCREEN);
    desktop.tap(F11);
    await_size(&desktop, (640, 360));
    desktop.resize(700, 500);
    await_setting(&desktop, "window = \"700x500\"");

    toggle_state(&desktop, "_NET_WM_STATE_FULLSCREEN");
    await_setting(&desktop, "fullscreen = true");
    assert!(desktop.end_with("TERM").success());
    assert!(desktop.settings().contains("window = \"700x500\""));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_button_released_outside_the_window_lets_go_of_the_brush() {
    let classic = include_str!("../../assets/mazes/classic.toml");
    let desktop = Desktop::launch_after(&["edit", "maze.toml"], |_, home| {
        fs::write(home.join("maze.toml"), classic).unwrap()
    });
    let point_at = |x, y| {
        let warp = desktop.x.warp_pointer(x11rb::NONE, desktop.window, 0, 0, 0, 0, x, y);
        warp.unwrap().check().unwrap();
        (0..3).for_each(|_| await_frame(&desktop));
    };
    desktop.see("the editor", |shot| !shot.find(INK).is_empty());
    desktop.tap(Key('e'.into()));
    point_at(570, 90);
    desktop.fake(BUTTON_PRESS_EVENT, LEFT_BUTTON);
    point_at(570, 90);
    point_at(1500, 90);
    desktop.fake(BUTTON_RELEASE_EVENT, LEFT_BUTTON);
    point_at(570, 165);
    desktop.key(CONTROL, true);
    desktop.tap(Key('s'.into()));

    let saved = eventually("the saved maze", || {
        let text = fs::read_to_string(desktop.home.path().join("maze.toml")).ok()?;
        (text != classic).then_some(text)
    });
    // One dot, and its mirror image.
    assert_eq!(classic.matches('.').count() - saved.matches('.').count(), 2, "{saved}");
}

/// Marks a pixel of the window, and waits for the game to paint over it.
fn await_frame(desktop: &Desktop) {
    const MARK: u32 = 0xff00ff;
    let (x, window) = (&desktop.x, desktop.window);
    let pen = GcontextWrapper::create_gc(x, window, &CreateGCAux::new().foreground(MARK)).unwrap();
    x.poly_point(CoordMode::ORIGIN, window, pen.gcontext(), &[Point { x: 0, y: 0 }]).unwrap();
    eventually("a frame", || {
        let pixel =
            x.get_image(ImageFormat::Z_PIXMAP, window, 0, 0, 1, 1, !0).ok()?.reply().ok()?;
        (pixel.data[..3] != MARK.to_le_bytes()[..3]).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_or_a_click_does_not_wait_for_the_next_idle_frame() {
    /// Half of the time between idle frames.
    const SOON: Duration = Duration::from_millis(50);
    let desktop = Desktop::launch(&["--window", "320x180"]);
    desktop.see("a first frame", |shot| !shot.find(INK).is_empty());
    desktop.tap(ESCAPE);
    desktop.x.warp_pointer(x11rb::NONE, desktop.window, 0, 0, 0, 0, 2, 2).unwrap();
    let time_to_frame = || {
        let started = Instant::now();
        await_frame(&desktop);
        started.elapsed()
    };
    let middle_click =
        || [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT].map(|kind| desktop.fake(kind, 2));
    let inputs: [&dyn Fn(); 2] = [&|| desktop.tap(DOWN), &|| _ = middle_click()];
    for input in inputs {
        // A busy machine may be late with any one frame, so one prompt answer is enough.
        eventually("a prompt answer", || {
            eventually("idling", || (0..2).all(|_| time_to_frame() > SOON * 3 / 2).then_some(()));
            let started = Instant::now();
            input();
            await_frame(&desktop);
            (started.elapsed() < SOON).then_some(())
        });
    }
}
