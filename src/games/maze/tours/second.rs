//! The second tour's scenes.

use glam::{Vec2, vec2};

use super::{
    Skit,
    stage::{FLOOR, GAPE, OFF_LEFT, OFF_RIGHT, Pose, SHUT, SIZE, SMILE, Stage, at},
};
use crate::{
    audio::Mood,
    games::maze::{goal_messages::GoalMsg, sounds::Sound},
    gfx::{
        Color, LAYOUT, Rect, Style, centred, ease_out, grown, icons,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PINK, TEAL},
        pop, rect, towards,
    },
    sim::{
        Direction::{East, North, South, West},
        maze::GhostName::{self, Cyan, Pink},
    },
    ui::layout::{font, stroke},
};

/// Glint runs up a conveyor at the sleeping muncher, who nods onto the lever that reverses it.
pub const BELT: Skit = Skit {
    title: GoalMsg::SkitBelt,
    length: 7.2,
    mood: Mood::Calm,
    sounds: &[
        (Sound::Snore, &[0.3, 1.7, 3.0, 6.0]),
        (Sound::Bonk, &[4.0]),
        (Sound::Boing, &[4.3]),
        (Sound::Whoosh, &[4.4]),
        (Sound::Crash, &[5.0]),
        (Sound::Question, &[5.3]),
    ],
    play: belt,
};

fn belt(stage: &mut Stage<'_>) {
    const HEIGHT: f32 = 36.0;
    let belt = rect(-40.0, FLOOR - HEIGHT, 790.0, HEIGHT);
    let (way, travel) = (
        stage.latest(-1.0, &[(4.1, 1.0)]),
        stage.track(&[(0.0, 0.0), (4.1, -1100.0), (7.2, 900.0)]),
    );
    stage.canvas.plate(belt, HEIGHT / 2.0, OUTLINE);
    for mark in 0..11 {
        let x = (mark as f32 * 70.0 + travel).rem_euclid(770.0) - 40.0;
        stage.canvas.chevron(vec2(x, belt.center().y), Vec2::X * way, 10.0, stroke::HEAVY, AMBER);
    }
    let (pivot, lever) =
        (vec2(1010.0, FLOOR), towards(stage.track(&[(3.95, -110.0), (4.1, -50.0)])));
    stage.canvas.line(pivot, pivot + lever * 96.0, 8.0, MUTED);
    stage.canvas.disc(pivot + lever * 96.0, 15.0, stage.latest(PINK, &[(4.1, TEAL)]));
    stage.canvas.plate(centred(pivot - Vec2::Y * 10.0, vec2(56.0, 20.0)), 8.0, OUTLINE);

    let struggle = [
        (0.0, OFF_LEFT),
        (1.0, 380.0),
        (1.6, 200.0),
        (2.4, 560.0),
        (2.9, 400.0),
        (3.7, 690.0),
        (4.1, 620.0),
        (4.3, 740.0),
        (5.0, OFF_RIGHT + 60.0),
    ];
    let steps = if stage.now < 4.1 { 10.0 * (stage.now * 20.0).sin().abs() } else { 0.0 };
    let glint = at(stage.track(&struggle), HEIGHT + steps + stage.hop(4.3, 5.2, 300.0));
    let lean = stage.track(&[(0.0, 8.0), (3.7, 26.0), (4.1, 26.0), (4.3, -30.0), (5.0, 690.0)]);
    stage.ghost(Pose {
        lean,
        ..Pose::new(Cyan, glint, stage.latest(Vec2::X, &[(4.1, Vec2::ZERO)]))
    });
    stage.dust(LAYOUT.right(), 5.0);

    let is_awake = stage.is_between(5.05, 5.95);
    let muncher =
        at(stage.track(&[(3.6, 870.0), (4.0, 925.0), (4.4, 900.0)]), stage.hop(5.05, 5.3, 40.0));
    let snore = SHUT + 9.0 * (1.0 + (stage.now * 4.6).sin());
    stage.muncher(
        muncher,
        stage.latest(East, &[(5.5, West), (5.95, East)]),
        if is_awake { SMILE } else { snore },
    );
    stage.remark("?", muncher, 5.3, 5.95);
    if !is_awake {
        sleep(stage, muncher, snore);
    }
}

/// A shut eye over the open one, and letters that drift up.
fn sleep(stage: &mut Stage<'_>, muncher: Vec2, mouth: f32) {
    let eye = muncher + towards(-66.0 - 0.7 * mouth) * 0.25 * SIZE;
    stage.canvas.disc(eye, 14.0, stage.canvas.look.player(0));
    stage.canvas.arc(eye - Vec2::Y * 4.0, 10.0, [20.0, 140.0], stroke::HEAVY, GROUND);
    for offset in [0.0, 0.33, 0.66] {
        let risen = (stage.now * 0.6 + offset).fract();
        let style = Style::display(font::HERO, INK.faded(1.0 - risen)).scaled(0.4 + 0.5 * risen);
        stage.canvas.text("z", muncher + vec2(20.0 + 50.0 * risen, -70.0 - 110.0 * risen), style);
    }
}

/// Petal pounces. The muncher steps back from a portal, whose twin is straight above it.
pub const PORTALS: Skit = Skit {
    title: GoalMsg::SkitPortals,
    length: 7.2,
    mood: Mood::Lively,
    sounds: &[
        (Sound::Boing, &[1.7]),
        (Sound::Question, &[2.5]),
        (Sound::Tumble, &[3.0, 3.75]),
        (Sound::Whoosh, &[4.3, 4.7, 5.0, 5.25, 5.5]),
        (Sound::ChompLow, &[5.65]),
        (Sound::Bonk, &[5.9]),
        (Sound::Dizzy, &[6.1]),
    ],
    play: portals,
};

fn portals(stage: &mut Stage<'_>) {
    const X: f32 = 680.0;
    const CEILING: f32 = 90.0;
    let open = pop(stage.progress(2.0, 2.3)) * (1.0 - stage.progress(5.6, 5.75));
    for y in [CEILING, FLOOR].into_iter().filter(|_| open > 0.05) {
        let mouth = centred(vec2(X, y), vec2(190.0, 34.0) * open);
        stage.canvas.halo(mouth, mouth.h / 2.0, 22.0, TEAL.faded(0.5));
        stage.canvas.plate(mouth, mouth.h / 2.0, GROUND);
        stage.canvas.border(mouth, mouth.h / 2.0, stroke::HEAVY, TEAL);
    }

    // She falls through the same stretch of air again and again, faster each time.
    let falls = stage.track(&[
        (3.0, 0.0),
        (3.3, 0.3),
        (4.0, 1.3),
        (4.5, 2.3),
        (4.85, 3.3),
        (5.12, 4.3),
        (5.37, 5.3),
        (5.6, 6.3),
        (5.9, 7.0 + 40.0 / 600.0),
    ]);
    let (hover, period) = (at(X, 40.0).y, 600.0);
    let top = CEILING - SIZE / 2.0;
    let y = top + (hover - top + falls * period).rem_euclid(period);
    let leap = stage.track(&[(1.7, -40.0), (2.3, 0.0)]) + stage.hop(1.7, 2.3, 170.0);
    let petal =
        vec2(stage.track(&[(0.0, OFF_RIGHT), (1.1, 1030.0), (1.7, 1060.0), (2.3, X)]), y - leap);
    let squash = stage.track(&[
        (1.1, 0.0),
        (1.68, 0.35),
        (1.75, -0.15),
        (2.3, 0.0),
        (3.0, 0.0),
        (5.5, -0.35),
        (5.88, -0.35),
        (5.92, 0.68),
    ]);
    let gaze = stage.latest(
        Vec2::NEG_X,
        &[(2.4, Vec2::Y), (2.75, Vec2::ZERO), (5.9, towards(stage.now * 700.0))],
    );
    let (now, pose) = (stage.now, Pose { squash, ..Pose::new(Pink, petal, gaze) });
    let air = Rect { y: CEILING, h: FLOOR - CEILING + stroke::HEAVY, ..LAYOUT };
    stage.canvas.clipped(air, |canvas| Stage { canvas, now }.ghost(pose));
    stage.remark("?", petal, 2.5, 3.0);
    stage.dust(X, 5.9);
    stage.stars(petal + Vec2::Y * 0.5 * SIZE, 6.05);

    let x = stage.track(&[
        (0.0, 300.0),
        (0.9, X),
        (1.85, X),
        (2.1, 440.0),
        (5.35, 440.0),
        (5.62, 560.0),
        (5.8, 440.0),
        (6.4, 440.0),
        (7.2, OFF_LEFT),
    ]);
    let watching = if petal.y < 330.0 { North } else { South };
    let facing = stage.latest(East, &[(3.1, watching), (5.3, East), (6.4, West)]);
    let mouth = stage
        .latest(stage.chomp(), &[(0.9, SMILE), (5.35, GAPE), (5.65, SHUT), (6.4, stage.chomp())]);
    stage.muncher(at(x, stage.hop(1.85, 2.1, 30.0)), facing, mouth);
}

/// The finale: everyone lines up for a photograph, and an energizer rolls by just as it is taken.
pub const PHOTO: Skit = Skit {
    title: GoalMsg::SkitPhoto,
    length: 9.0,
    mood: Mood::Climax,
    sounds: &[
        (Sound::Help, &[2.2, 3.2]),
        (Sound::HelpNow, &[4.2, 4.6, 5.0]),
        (Sound::Bonk, &[3.3, 3.9]),
        (Sound::Energizer, &[5.1]),
        (Sound::Shutter, &[5.5]),
        (Sound::Cleared, &[6.0]),
    ],
    play: photo,
};

const SHUTTER: f32 = 5.5;

fn photo(stage: &mut Stage<'_>) {
    // Everyone stays as the shutter caught them.
    sitters(&mut Stage { canvas: stage.canvas, now: stage.now.min(SHUTTER) });
    let frame = rect(230.0, 150.0, 820.0, FLOOR - 150.0 + 12.0);
    if stage.now < SHUTTER {
        return viewfinder(stage, frame);
    }
    let border = 22.0 * ease_out(stage.progress(SHUTTER, SHUTTER + 0.3));
    for edge in grown(frame, border).around(frame) {
        stage.canvas.rect(edge, INK);
    }
    if !stage.canvas.look.is_calm && stage.now < SHUTTER + 0.4 {
        stage
            .canvas
            .rect(frame, Color::WHITE.faded(0.8 * (1.0 - stage.progress(SHUTTER, SHUTTER + 0.4))));
    }
    let seal = icons::TROPHY.sized(130.0).painted(AMBER).pointing(towards(-78.0));
    stage
        .canvas
        .stamp(vec2(frame.right(), frame.y + 10.0), seal.scaled(pop(stage.progress(6.0, 6.4))));
}

fn sitters(stage: &mut Stage<'_>) {
    let middle = LAYOUT.center().x;
    let bounces =
        stage.hop(2.6, 3.3, 330.0) + stage.hop(3.3, 3.9, 280.0) + stage.hop(3.9, 5.6, 330.0);
    let energizer = at(
        stage.track(&[(2.6, OFF_RIGHT), (3.3, 1180.0), (3.9, 1020.0), (5.1, middle)]),
        bounces - 34.0,
    );
    let panic = ease_out(stage.progress(5.1, SHUTTER));
    let places =
        [(-150.0, 170.0, 1.0), (150.0, 120.0, 1.2), (-280.0, 60.0, 1.5), (280.0, 230.0, 1.9)];
    for (name, (offset, leap, arrives)) in GhostName::ALL.into_iter().zip(places) {
        let side = f32::signum(offset);
        let x = middle
            + offset
            + side
                * (700.0 * (1.0 - ease_out(stage.progress(arrives - 0.9, arrives))) + 50.0 * panic);
        let place = at(x, leap * panic);
        let gaze = stage.latest(
            Vec2::NEG_X * side,
            &[(2.1, Vec2::ZERO), (3.5, (energizer - place).normalize_or_zero())],
        );
        let pose = Pose {
            lean: side * leap / 4.0 * panic,
            squash: -0.2 * panic,
            ..Pose::new(name, place, gaze)
        };
        stage.ghost(Pose { is_scared: stage.now >= 5.1, ..pose });
        stage.remark("!", place, 4.3, 5.1);
    }
    if stage.now < 5.1 {
        stage.energizer(energizer);
    }
    let facing = stage.latest(East, &[(4.4, North), (5.25, East)]);
    let mouth = stage.latest(SMILE, &[(4.4, GAPE), (5.1, SHUT), (5.3, 36.0)]);
    stage.muncher(at(middle, stage.hop(4.75, 5.45, 210.0)), facing, mouth);
}

/// The corners of the picture to come, and the seconds until it is taken.
fn viewfinder(stage: &mut Stage<'_>, frame: Rect) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        let (tip, arm) = (frame.center() + corner * frame.size() / 2.0, corner * 50.0);
        stage.canvas.path(&[tip - arm * Vec2::X, tip, tip - arm * Vec2::Y], stroke::HEAVY, INK);
    }
    for (number, from) in [("3", 2.2), ("2", 3.2), ("1", 4.2)] {
        stage.remark(number, vec2(frame.center().x, 200.0), from, from + 1.0);
    }
}
