//! Random keys, clicks, resizes and focus changes. `SOAK_SECONDS=600` makes it a long run.

use std::{thread::sleep, time::Duration};

use wraparound::sim::{Rng, Seed};

use crate::desktop::{DOWN, Desktop, ENTER, ESCAPE, Key, LEFT, RIGHT, TAB, UP};

const MOVES_A_SECOND: u32 = 40;
const SIZES: [(u32, u32); 6] =
    [(1, 1), (320, 900), (640, 360), (800, 600), (1280, 720), (1920, 1080)];

#[test]
#[ignore = "needs Xvfb"]
fn random_input_neither_crashes_nor_freezes_it() {
    let seconds = std::env::var("SOAK_SECONDS").map_or(10, |seconds| seconds.parse().unwrap());
    let (mut desktop, mut rng) = (Desktop::launch(&["--seed", "1"]), Rng::new(Seed(1)));
    let mut size = (1280, 720);
    let mut survive = |desktop: &mut Desktop, moves| {
        for _ in 0..moves {
            let letter = Key(u32::from(b'a') + rng.below(26) as u32);
            let arrow = rng.pick(&[UP, DOWN, LEFT, RIGHT]);
            match rng.below(50) {
                0 => {
                    size = rng.pick(&SIZES);
                    desktop.resize(size.0, size.1);
                }
                1..4 => desktop.focus(rng.chance(0.8)),
                4..14 => desktop
                    .click(rng.below(size.0 as usize) as i16, rng.below(size.1 as usize) as i16),
                14..24 => desktop.key(arrow, rng.chance(0.5)),
                _ => desktop.tap(rng.pick(&[arrow, arrow, letter, ENTER, ENTER, ESCAPE, TAB])),
            }
            sleep(Duration::from_secs(1) / MOVES_A_SECOND);
        }
    };
    for _ in 0..seconds {
        survive(&mut desktop, MOVES_A_SECOND);
        desktop.focus(true);
        desktop.resize(800, 600);
        // Sooner or later it chooses Quit, which is the one good reason to have ended.
        if let Err(status) = desktop.answers(ESCAPE) {
            assert!(status.success(), "it ended with {status}");
            desktop = Desktop::launch(&["--seed", "1"]);
        }
    }
}
