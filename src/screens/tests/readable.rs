//! What must hold for the picture on every screen: text that fits, stands clear and can be read.

use std::{collections::BTreeSet, time::Duration};

use glam::{UVec2, Vec3, uvec2};

use super::{Rig, tour::every_screen};
use crate::{
    games,
    gfx::{
        Canvas, LAYOUT, Look, grown,
        proofs::{contrast, ground_under},
    },
    profile::settings::{Language, Settings},
    ui::{
        input::{Key, Signal},
        messages::Msg,
    },
};

const SIZE: UVec2 = uvec2(1280, 720);
/// Painted across the paddock, under everything.
const LOGO: &str = "WRAPAROUND";

#[derive(Default)]
struct Proofreader {
    canvas: Canvas,
    faults: BTreeSet<String>,
}

impl Proofreader {
    /// Unless `is_whole`, it sees only what is drawn over the backdrops.
    fn read(&mut self, rig: &Rig, is_whole: bool) {
        let Self { canvas, faults } = self;
        if is_whole {
            // A change of size makes it draw every backdrop again.
            canvas.paint(UVec2::ONE, Look::default(), |_| ());
        }
        canvas.writing.clear();
        rig.paint(canvas, SIZE);
        let shown: Vec<_> = canvas.writing.iter().filter(|writing| writing.text != LOGO).collect();
        for (index, writing) in shown.iter().enumerate() {
            let text = &writing.text;
            let overflows = text.ends_with('…') || !LAYOUT.encloses(grown(writing.area, -0.1));
            faults.extend(overflows.then(|| format!("{text:?} overflows")));
            let is_shadow = shown
                .get(index + 1)
                .is_some_and(|next| next.text == *text && next.area.overlaps(writing.area));
            let ratio = contrast(
                Vec3::from_slice(&writing.color.fractions()),
                ground_under(canvas, writing),
            );
            faults.extend(
                (is_whole && !is_shadow && ratio < 4.5)
                    .then(|| format!("{text:?} has a contrast of {ratio:.1}")),
            );
            // Single letters ride on cars and roads, under whatever is announced.
            let clashes = shown[..index].iter().filter(|other| {
                other.text != *text
                    && other.text.len().min(text.len()) > 1
                    && other.area.overlaps(writing.area)
            });
            faults.extend(clashes.map(|other| format!("{text:?} runs into {:?}", other.text)));
        }
    }
}

fn check_every_screen(settings: Settings) {
    let (mut reader, pause) = (Proofreader::default(), Duration::from_secs(1));
    every_screen(settings, &mut |rig| {
        reader.read(rig, true);
        let (items, resting) = rig.items();
        for (_, area) in items.iter().chain(items.get(resting)) {
            rig.send(Signal::PointerMoved(area.center()));
            rig.app.context.now += pause;
            reader.read(rig, false);
        }
        rig.app.context.say(Msg::NobodyHasJoined);
        rig.app.context.now += pause;
        reader.read(rig, true);
    });
    assert!(reader.faults.is_empty(), "{:#?}", reader.faults);
}

#[test]
fn english_fits_and_can_be_read_and_no_toast_covers_it() {
    check_every_screen(Settings { language: Language::English, ..Settings::default() });
}

#[test]
fn japanese_fits_and_can_be_read_and_no_toast_covers_it() {
    check_every_screen(Settings { language: Language::Japanese, ..Settings::default() });
}

#[test]
fn the_access_settings_keep_text_readable() {
    check_every_screen(Settings {
        color_blind_safe: true,
        high_contrast: true,
        reduced_motion: true,
        ..Settings::default()
    });
}

#[test]
fn the_prompt_to_carry_on_never_hides_the_player() {
    for way in games::ways() {
        let (mut rig, mut canvas) = (Rig::new("car"), Canvas::default());
        rig.start(way.name);
        rig.tap(&[Key::Tab, Key::Tab]);
        rig.run(30);
        rig.paint(&mut canvas, SIZE);
        let prompt = canvas.writing.last().unwrap();
        assert_eq!(prompt.text, "Press an arrow to play");
        assert!(
            rig.session().people(rig.context().settings()).into_iter().all(|at| !grown(
                prompt.area,
                40.0
            )
            .contains(at)),
            "{way:?}"
        );
    }
}
