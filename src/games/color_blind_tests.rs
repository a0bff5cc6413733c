//! The colour-blind-safe colours: any two that can share a screen must look different to everyone.

use glam::{Mat3, Vec3};
use strum::VariantArray;

use super::{
    car::{
        palette::{GHOST_CAR, GHOST_CAR_OPACITY, paint},
        themes::Colors,
    },
    maze::palette::{FLASHING, FRIGHTENED, ghost_color},
};
use crate::{
    gfx::{
        Color, Look,
        palette::GROUND,
        proofs::{contrast, linear},
    },
    sim::{
        driving::{CarId, track::Theme},
        maze::GhostName,
    },
};

const SEATS: usize = 4;
const CARS: usize = 8;
/// In CIELAB units, as the manual promises.
const LEAST_DIFFERENCE: f32 = 20.0;

/// The three at full severity, after Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, [f32; 9]); 4] = [
    ("normal vision", [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
    ("protanopia", [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
    ("deuteranopia", [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
    ("tritanopia", [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
];

fn looks() -> [Look; 2] {
    [false, true].map(|is_high_contrast| Look {
        is_color_blind_safe: true,
        is_high_contrast,
        ..Look::default()
    })
}

fn rgb(color: Color) -> Vec3 {
    Vec3::from_slice(&color.fractions())
}

fn cielab(color: Color, vision: [f32; 9]) -> Vec3 {
    let rows = |rows: [f32; 9]| Mat3::from_cols_array(&rows).transpose();
    let seen = (rows(vision) * linear(rgb(color))).clamp(Vec3::ZERO, Vec3::ONE);
    let xyz = rows([0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728]) * seen;
    let [x, y, z] = xyz
        .to_array()
        .map(|share| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 16.0 / 116.0 });
    Vec3::new(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
}

fn assert_apart(on_screen: &[Color]) {
    for (name, vision) in VISIONS {
        for (index, &a) in on_screen.iter().enumerate() {
            for &b in &on_screen[..index] {
                let difference = cielab(a, vision).distance(cielab(b, vision));
                let (a, b) = (a.css(), b.css());
                assert!(difference > LEAST_DIFFERENCE, "{a} and {b}: {difference} under {name}");
            }
        }
    }
}

#[test]
fn four_players_and_every_kind_of_ghost_stay_apart() {
    for look in looks() {
        let actors = (0..SEATS)
            .map(|seat| look.player(seat))
            .chain(GhostName::ALL.map(|name| ghost_color(look, name)))
            .chain([FRIGHTENED, FLASHING]);
        assert_apart(&actors.map(|color| look.adjust(color)).collect::<Vec<_>>());
    }
}

#[test]
fn the_cars_stay_apart_however_many_are_peoples() {
    for look in looks() {
        for people in 0..=SEATS {
            let cars = (0..CARS).map(|id| look.adjust(paint(look, CarId(id), people)));
            assert_apart(&cars.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_ghost_car_stays_apart_from_the_players_on_every_road() {
    for look in looks() {
        for &theme in Theme::VARIANTS {
            let road = look.adjust(Colors::of(theme, look).road);
            let ghost = road.mix(look.adjust(GHOST_CAR), GHOST_CAR_OPACITY);
            assert_apart(&[look.adjust(look.player(0)), ghost]);
        }
    }
}

#[test]
fn players_and_ghosts_stand_out_from_the_ground() {
    for look in looks() {
        let players = (0..SEATS).map(|seat| look.player(seat));
        for color in players.chain(GhostName::ALL.map(|name| ghost_color(look, name))) {
            let ratio = contrast(rgb(look.adjust(color)), rgb(look.adjust(GROUND)));
            assert!(ratio > 4.0, "{} has a contrast of {ratio}", color.css());
        }
    }
}
