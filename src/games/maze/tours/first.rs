//! The first tour's scenes.

use glam::{Vec2, vec2};

use super::{
    Skit,
    stage::{FLOOR, GAPE, OFF_LEFT, OFF_RIGHT, Pose, SHUT, SIZE, SMILE, Stage, at},
};
use crate::{
    audio::Mood,
    games::{
        confetti,
        maze::{goal_messages::GoalMsg, sounds::Sound, sprites},
    },
    gfx::{Color, LAYOUT, centred, ease_out, palette::GROUND, towards},
    sim::{
        Direction::{East, North, South, West},
        maze::GhostName::{self, Cyan, Orange, Pink, Red},
    },
};

const WOOD: Color = Color::hex(0xc98a4b);
const DARK_WOOD: Color = Color::hex(0x8a5527);

/// The muncher takes the bait, and the crate stays up. Ember goes under it to see why.
pub const TRAP: Skit = Skit {
    title: GoalMsg::SkitTrap,
    length: 7.2,
    mood: Mood::Calm,
    sounds: &[
        (Sound::ChompHigh, &[0.75, 1.25, 1.75]),
        (Sound::ChompLow, &[1.0, 1.5]),
        (Sound::Bonus, &[2.1]),
        (Sound::Question, &[3.1]),
        (Sound::Boing, &[4.3, 5.9, 6.35]),
        (Sound::Crash, &[5.0]),
    ],
    play: trap,
};

fn trap(stage: &mut Stage<'_>) {
    const MIDDLE: f32 = 700.0;
    let x = stage.track(&[(0.2, OFF_LEFT), (2.1, MIDDLE), (2.5, MIDDLE), (3.5, OFF_LEFT)]);
    for (eaten, dot) in [(0.75, 130.0), (1.0, 236.0), (1.25, 342.0), (1.5, 448.0), (1.75, 554.0)] {
        if stage.now < eaten {
            stage.dot(at(dot, 0.0));
        }
    }
    if stage.now < 2.05 {
        stage.canvas.stamp(at(MIDDLE, -14.0), sprites::MELON.sized(76.0));
    }
    stage.muncher(at(x, 0.0), stage.latest(East, &[(2.4, West)]), stage.chomp());

    let ember = at(stage.track(&[(3.5, 1040.0), (4.1, MIDDLE)]), stage.hop(4.3, 4.6, 46.0));
    let gaze = stage.latest(Vec2::NEG_X, &[(2.9, vec2(-0.7, -0.7)), (4.1, Vec2::NEG_Y)]);
    let rope = vec2(MIDDLE, stage.track(&[(4.85, 250.0), (5.0, FLOOR - 85.0)]));
    if stage.now < 5.0 {
        stage.ghost(Pose::new(Red, ember, gaze));
    }
    stage.remark("?", ember, 3.1, 3.9);

    // Mango holds the rope, and notices too late that someone is under the crate.
    let mango = at(1170.0, stage.hop(4.75, 5.0, 30.0));
    stage.ghost(Pose::new(Orange, mango, stage.latest(Vec2::NEG_X, &[(5.6, vec2(0.7, -0.7))])));
    stage.remark("!", mango, 4.6, 5.3);
    let pulley = vec2(MIDDLE, 40.0);
    if stage.now < 4.85 {
        stage.canvas.path(&[rope, pulley, mango - Vec2::X * 52.0], 4.0, WOOD);
    }
    stage.canvas.line(pulley, pulley - Vec2::Y * 60.0, 8.0, DARK_WOOD);
    stage.canvas.disc(pulley, 16.0, DARK_WOOD);

    let hops = stage.hop(5.9, 6.25, 50.0) + stage.hop(6.35, 6.7, 50.0);
    let centre = rope + vec2(stage.track(&[(5.9, 0.0), (6.7, 230.0)]), -hops);
    draw_crate(stage, centre, 5.0 * stage.wobble(4.45) + 4.0 * stage.wobble(5.0));
    stage.dust(MIDDLE, 5.0);
    if stage.now >= 5.45 {
        stage.canvas.plate(centred(centre - Vec2::Y * 10.0, vec2(104.0, 52.0)), 20.0, GROUND);
        stage.canvas.stamp(centre, sprites::EYES.sized(SIZE));
        stage.canvas.stamp(centre + Vec2::X * 8.0, sprites::PUPILS.sized(SIZE));
    }
}

fn draw_crate(stage: &mut Stage<'_>, centre: Vec2, tilt: f32) {
    let along = towards(tilt);
    stage.canvas.turned_rect(centre, Vec2::splat(170.0), along, DARK_WOOD);
    for plank in [-1.5, -0.5, 0.5, 1.5] {
        stage.canvas.turned_rect(
            centre + along.perp() * plank * 39.0,
            vec2(154.0, 34.0),
            along,
            WOOD,
        );
    }
}

/// The ghosts come stacked. An energizer sends them off from the bottom up, and Mango is left in the air.
pub const TOWER: Skit = Skit {
    title: GoalMsg::SkitTower,
    length: 7.4,
    mood: Mood::Lively,
    sounds: &[
        (Sound::Question, &[1.7, 4.9]),
        (Sound::Energizer, &[3.0]),
        (Sound::Whoosh, &[3.6, 4.0, 4.4, 6.6]),
        (Sound::Tumble, &[5.5]),
        (Sound::Bonk, &[5.9]),
    ],
    play: tower,
};

fn tower(stage: &mut Stage<'_>) {
    const STOREY: f32 = 0.86 * SIZE;
    let foot = stage.track(&[(0.0, OFF_RIGHT), (1.7, 760.0), (2.1, 760.0), (2.8, 640.0)]);
    for (storey, name) in [0.0, 1.0, 2.0].into_iter().zip([Red, Pink, Cyan]) {
        let (sway, flees) = (storey * 9.0 * (stage.now * 4.0).sin(), 3.6 + 0.4 * storey);
        let away = stage.progress(flees, flees + 0.45);
        let place = at(foot + sway + 800.0 * away, storey * STOREY * (1.0 - away));
        let pose = Pose::new(name, place, vec2(-0.8, 0.3 * storey));
        stage.ghost(Pose {
            lean: sway / 3.0 + 25.0 * away,
            is_scared: stage.now >= 3.0 + 0.15 * storey,
            ..pose
        });
    }
    let height = 3.0 * STOREY * (1.0 - stage.progress(5.55, 5.9).powi(2));
    let sway = 27.0 * (stage.now * 4.0).sin() * (1.0 - stage.progress(4.2, 4.6));
    let mango = at(foot + sway + stage.track(&[(6.6, 0.0), (7.2, 800.0)]), height);
    let gaze = stage.latest(Vec2::NEG_X, &[(4.8, Vec2::Y), (5.25, Vec2::ZERO)]);
    let squash = stage.track(&[(5.5, 0.0), (5.88, -0.3), (5.92, 0.7), (6.3, 0.7), (6.5, 0.0)]);
    stage.ghost(Pose { squash, is_scared: stage.now >= 5.9, ..Pose::new(Orange, mango, gaze) });
    stage.remark("?", mango, 4.9, 5.5);
    stage.dust(foot, 5.9);

    if stage.now < 3.0 {
        stage.energizer(at(270.0, 0.0));
    }
    let x = stage.track(&[
        (0.0, 420.0),
        (1.2, 540.0),
        (2.2, 540.0),
        (3.0, 290.0),
        (3.3, 290.0),
        (4.2, 470.0),
        (6.7, 470.0),
        (7.4, 1200.0),
    ]);
    let facing =
        stage.latest(East, &[(1.5, North), (2.2, West), (3.2, East), (4.6, North), (5.8, East)]);
    let mouth = stage.latest(
        stage.chomp(),
        &[(1.2, SHUT), (1.7, GAPE), (2.2, stage.chomp()), (4.2, SMILE), (6.7, stage.chomp())],
    );
    let muncher = at(x, stage.hop(1.7, 2.0, 36.0));
    stage.muncher(muncher, facing, mouth);
    stage.remark("!", muncher, 1.7, 2.2);
}

/// Ember chases the muncher round the wrap, misses that it has stepped aside, and laps itself silly.
pub const LAPS: Skit = Skit {
    title: GoalMsg::SkitLaps,
    length: 7.4,
    mood: Mood::Driving,
    sounds: &[
        (Sound::Whoosh, &[0.7, 2.0, 2.9, 3.5, 3.95, 4.3, 4.6]),
        (Sound::Boing, &[1.85, 6.1]),
        (Sound::Crash, &[5.0]),
        (Sound::Dizzy, &[5.5]),
        (Sound::Bonk, &[6.45]),
    ],
    play: laps,
};

fn laps(stage: &mut Stage<'_>) {
    let wrapped = |laps: f32| laps.rem_euclid(1.0) * (OFF_RIGHT - OFF_LEFT) + OFF_LEFT;
    let ledge = vec2(470.0, FLOOR - 220.0);
    stage.canvas.plate(centred(ledge + Vec2::Y * 9.0, vec2(170.0, 18.0)), 9.0, WOOD);

    let run = [
        (0.0, -0.05),
        (1.85, 1.17),
        (2.65, 1.95),
        (3.25, 2.95),
        (3.75, 3.95),
        (4.15, 4.95),
        (4.45, 5.95),
        (4.72, 6.95),
        (5.0, 7.58),
    ];
    let (laps, speed) =
        (stage.track(&run), stage.track(&[(2.0, 0.0), (4.5, 1.0), (4.95, 1.0), (5.0, 0.0)]));
    for behind in [3.0, 2.0, 1.0].into_iter().filter(|_| speed > 0.0) {
        let pose = Pose {
            lean: 22.0,
            ..Pose::new(Red, at(wrapped(laps - 0.07 * behind * speed), 0.0), Vec2::X)
        };
        let now = stage.now;
        stage.canvas.faded(0.5 * speed / behind, |canvas| Stage { canvas, now }.ghost(pose));
    }
    let ember = at(wrapped(laps), 0.0);
    let (lean, gaze) = match stage.now < 5.0 {
        true => (8.0 + 14.0 * speed, Vec2::X),
        false => (14.0 * (stage.now * 5.0).sin(), towards(stage.now * 700.0)),
    };
    let squash = 0.4 * stage.wobble(5.0) + stage.track(&[(6.4, 0.0), (6.48, 0.65)]);
    let flat = 1.0 - stage.progress(6.4, 6.48);
    stage.ghost(Pose { lean: lean * flat, squash, ..Pose::new(Red, ember, gaze) });
    stage.dust(ember.x, 5.0);
    stage.stars(ember + Vec2::Y * squash * 0.8 * SIZE, 5.1);

    let x = wrapped(stage.track(&[
        (0.0, 0.13),
        (1.85, 1.3),
        (2.15, 1.387),
        (6.1, 1.387),
        (6.45, 1.58),
        (7.4, 1.999),
    ]));
    let height =
        stage.track(&[(1.85, 0.0), (2.15, 220.0), (6.1, 220.0), (6.45, 70.0), (6.85, 0.0)])
            + stage.hop(1.85, 2.15, 90.0)
            + stage.hop(6.1, 6.45, 110.0)
            + stage.hop(6.45, 6.85, 110.0);
    let is_watching = stage.is_between(2.3, 6.1);
    let facing = if is_watching && ember.x < x { West } else { East };
    stage.muncher(at(x, height), facing, if is_watching { SMILE } else { stage.chomp() });
}

/// The finale: all four close in on the muncher, but only to toss it in the air and crown it.
pub const CROWN: Skit = Skit {
    title: GoalMsg::SkitCrown,
    length: 9.0,
    mood: Mood::Climax,
    sounds: &[
        (Sound::Question, &[1.3, 1.9]),
        (Sound::Bonk, &[2.4, 2.8, 3.2]),
        (Sound::Boing, &[4.0, 4.8, 5.6]),
        (Sound::Cleared, &[4.1]),
        (Sound::Gold, &[7.0]),
    ],
    play: crown,
};

fn crown(stage: &mut Stage<'_>) {
    let middle = LAYOUT.center().x;
    let closing = [
        (0.8, 900.0),
        (1.6, 400.0),
        (2.3, 400.0),
        (2.4, 310.0),
        (2.7, 310.0),
        (2.8, 220.0),
        (3.1, 220.0),
        (3.2, 130.0),
    ];
    let gap = stage.track(&closing);
    let tosses = [(4.0, 4.8, 220.0), (4.8, 5.6, 290.0), (5.6, 6.7, 390.0)];
    let height: f32 = tosses.iter().map(|&(from, to, height)| stage.hop(from, to, height)).sum();
    let muncher = at(stage.track(&[(0.0, OFF_LEFT + 300.0), (1.2, middle)]), height);

    let places = [(-1.0, 0.0), (1.0, 0.0), (-1.0, 125.0), (1.0, 125.0)];
    for (name, (side, further)) in GhostName::ALL.into_iter().zip(places) {
        let cheer = 34.0 * (stage.now * 8.0 + further).sin().abs() * stage.progress(3.9, 4.1);
        let place = at(middle + side * (gap + further), cheer);
        let lean = -side
            * stage.track(&[
                (2.3, 0.0),
                (3.3, 16.0),
                (3.9, 16.0),
                (4.1, 0.0),
                (7.1, 0.0),
                (7.4, 28.0),
                (7.9, 28.0),
                (8.2, 0.0),
            ]);
        let squash = stage.track(&[(3.3, 0.0), (3.95, 0.25), (4.05, 0.0)]);
        stage.ghost(Pose {
            lean,
            squash,
            ..Pose::new(name, place, (muncher - place).normalize_or_zero())
        });
    }

    let tremble = if stage.is_between(2.4, 4.0) { 3.0 * (stage.now * 60.0).sin() } else { 0.0 };
    let facing = stage.latest(
        East,
        &[(1.8, West), (2.4, East), (2.8, West), (3.2, South), (4.0, North), (6.6, East)],
    );
    let mouth = stage.latest(stage.chomp(), &[(1.2, GAPE), (3.2, SHUT), (4.0, GAPE), (6.6, SMILE)]);
    stage.muncher(muncher + Vec2::X * tremble, facing, mouth);
    stage.remark("!", muncher, 1.3, 2.3);

    let drop = 600.0 * (1.0 - ease_out(stage.progress(6.3, 7.1)));
    let crown = sprites::CROWN.sized(84.0).pointing(towards(-102.0 + 14.0 * stage.wobble(7.0)));
    stage.canvas.stamp(at(middle - 14.0, 76.0 + drop), crown);
    if !stage.canvas.look.is_calm && stage.now < CROWN.length {
        confetti::draw(stage.canvas, (stage.now - 4.0) * 1.5);
    }
}
