//! The macroquad loop: signals in, ticks, a frame out.

use std::{
    cell::Cell,
    io::{self, Write},
    panic, process,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};
#[cfg(not(target_family = "wasm"))]
use std::{thread::sleep, time::Instant};

use anyhow::Result;
use glam::Vec2;
use macroquad::miniquad::{self, conf};

#[cfg(target_family = "wasm")]
use super::clock::{Instant, sleep};
use super::{
    camera::GpuCamera,
    files,
    game_window::GameWindow,
    gpu::Gpu,
    pacer::{FRAME, Pacer},
    pads::Watcher,
    speaker::Speaker,
    window_system,
};
use crate::{
    gfx::{Canvas, Color, icons},
    profile::settings::WindowSize,
    screens::{App, WindowRequest},
    ui::input::{Keyboard, Signal},
};

/// How far into a frame the GPU may go on with backdrops that can wait.
const SPARE_TIME_ENDS: Duration = Duration::from_millis(9);
/// How long after a film its memory is given back. By then the GIF has been written.
const FILM_TAIL: Duration = Duration::from_secs(1);

pub static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// Opens the window and runs `main` in it. With no display it says so and exits.
/// There is no result if the window was closed under it.
pub fn open<T: 'static>(
    size: WindowSize,
    main: impl AsyncFnOnce(Gpu) -> Result<T> + 'static,
) -> Result<Option<T>> {
    let linux_backend = match window_system::is_wayland() {
        true => conf::LinuxBackend::WaylandOnly,
        false => conf::LinuxBackend::X11Only,
    };
    let conf = conf::Conf {
        window_title: "Wraparound".into(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        // Zero, not one: EGL reads one as "any multisampling", and backdrops cannot be copied to that.
        sample_count: 0,
        icon: Some(conf::Icon { small: icon(), medium: icon(), big: icon() }),
        platform: conf::Platform {
            linux_backend,
            linux_wm_class: window_system::CLASS,
            webgl_version: conf::WebGLVersion::WebGL2,
            // The default, libdecor, fails to make a window with some of its versions.
            wayland_decorations: conf::WaylandDecorations::ServerWithMiniquadFallback,
            ..conf::Platform::default()
        },
        ..conf::Conf::default()
    };

    // miniquad panics when it finds no display, so until the window is up a panic is taken to mean that.
    let (usual_hook, opener, is_open) =
        (panic::take_hook(), thread::current().id(), Arc::new(AtomicBool::new(false)));
    let has_opened = Arc::clone(&is_open);
    panic::set_hook(Box::new(move |info| {
        if has_opened.load(Ordering::Relaxed) || thread::current().id() != opener {
            return usual_hook(info);
        }
        let detail = info.payload_as_str().unwrap_or_default().replace('\n', " ");
        let _ = writeln!(
            io::stderr(),
            "wraparound: cannot open a window: this needs a display (X11 or Wayland) with OpenGL [{detail}]"
        );
        process::exit(1);
    }));
    let outcome = Rc::new(Cell::new(None));
    let reported = Rc::clone(&outcome);
    macroquad::Window::from_config(conf, async move {
        is_open.store(true, Ordering::Relaxed);
        #[cfg(windows)]
        super::windows::refuse_drops();
        reported.set(Some(async { main(Gpu::new()?).await }.await));
    });
    outcome.take().transpose()
}

/// glibc keeps the pictures that a resize or a film discards as holes in its heap, tens of megabytes of them.
fn return_free_memory() {
    // SAFETY: it touches only blocks that are free, under the allocator's own lock.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let bitmap = icons::ICON.rasterise(Color::WHITE, (BYTES / 4).isqrt() as u32);
    std::array::from_fn(|byte| bitmap.pixels.as_flattened()[byte])
}

pub fn window_size() -> Vec2 {
    Vec2::from(miniquad::window::screen_size()).max(Vec2::ONE)
}

/// Plays until the player quits.
pub async fn play(mut gpu: Gpu, (mut app, mut canvas): (App, Canvas)) -> Result<()> {
    let mut window = GameWindow::new(&mut app);
    macroquad::input::prevent_quit();
    // TERM, INT and HUP close the game as its window's button does.
    #[cfg(not(target_family = "wasm"))]
    ctrlc::set_handler(|| IS_TOLD_TO_END.store(true, Ordering::Relaxed))?;
    // With another size or other letters on the keys than it was painted for, it is painted afresh below.
    if canvas.frame.size == window_size().as_uvec2() && *app.keyboard() == Keyboard::default() {
        gpu.show(&mut canvas, || true);
        macroquad::window::next_frame().await;
    }
    let (mut pads, speaker) = (Watcher::start(), Speaker::start());
    // A page cannot read the system's fonts.
    #[cfg(not(target_family = "wasm"))]
    let mut fonts = super::system_fonts::FontFinder::new();
    canvas.is_live = true;
    let (mut pacer, mut camera) = (Pacer::default(), GpuCamera::new());
    let started = Instant::now();
    let (mut last_frame, mut idle_pause, mut last_filmed) = (started, None, None);
    'frames: while !macroquad::input::is_quit_requested() && !IS_TOLD_TO_END.load(Ordering::Relaxed)
    {
        let pad_signals =
            || pads.events().into_iter().map(|(id, event)| Signal::Pad(id, event)).collect();
        let (signals, is_woken) = window.gather(pad_signals, idle_pause.take(), started.elapsed());
        window.report(&mut app);
        if window.follow_size(&mut app, started.elapsed()) {
            return_free_memory();
        }
        let size = window_size().as_uvec2();
        let is_resized = size != canvas.frame.size;
        let is_disturbed = is_resized || signals.contains(&Signal::FocusGained);
        if is_disturbed {
            pacer.reconsider();
        }
        let is_idle = app.is_idle()
            && signals.is_empty()
            && !is_disturbed
            && !is_woken
            && !canvas.is_gpu_behind;

        signals.into_iter().for_each(|signal| app.handle(signal));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last_frame, now);
        // The time spent waiting for a key is not played after it.
        app.advance(if is_woken { elapsed.min(FRAME) } else { elapsed });
        if app.film(&mut camera) {
            last_filmed = Some(now);
        } else if last_filmed.take_if(|last| now - *last > FILM_TAIL).is_some() {
            std::mem::replace(&mut camera, GpuCamera::new()).delete();
            return_free_memory();
        }
        for request in app.take_window_requests() {
            match request {
                WindowRequest::Fullscreen(is_on) => window.set_fullscreen(is_on),
                WindowRequest::Resize(size) => window.resize(size),
                WindowRequest::Quit => break 'frames,
            }
        }
        files::exchange(&mut app);
        speaker.send(app.ambience(), app.take_cues());
        #[cfg(not(target_family = "wasm"))]
        fonts.serve(&mut canvas);
        app.paint(&mut canvas, size);
        gpu.show(&mut canvas, || Instant::now() - now < SPARE_TIME_ENDS);
        // The pace starts afresh from the frame that ends an idle pause.
        let pause = pacer.pause(started.elapsed(), is_idle || is_woken);
        if is_idle {
            // It is spent before the next frame is painted, where a key can end it and be in that frame.
            idle_pause = Some(pause);
        } else if !is_woken {
            // After the drawing, so that a heavy frame eats into the wait and is not added to it.
            sleep(pause);
        }
        macroquad::window::next_frame().await;
    }
    window.remember_size(&mut app);
    app.close();
    Ok(())
}
