//! What each landmark is made of. Places are those of its drawing in `assets/sprites/scenes`.

use super::{
    actor::{Actor, actor},
    sprites::{actors::*, drawings},
};
use crate::{
    gfx::{Sprite, icons::DISC},
    sim::driving::track::Landmark,
};

pub struct Scene {
    pub drawing: Sprite,
    /// How much further than a round scene it reaches to each side. Only a long scene is turned
    /// to fit, so a round one may show things from the side.
    pub spine: f32,
    pub is_afloat: bool,
    pub actors: &'static [Actor],
}

impl Scene {
    pub fn moving_area(&self) -> f32 {
        self.actors.iter().map(|actor| actor.copies as f32 * actor.size.powi(2)).sum()
    }

    const fn afloat(self) -> Self {
        Self { is_afloat: true, ..self }
    }
}

const fn round(drawing: Sprite, actors: &'static [Actor]) -> Scene {
    long(drawing, 0.0, actors)
}

const fn long(drawing: Sprite, spine: f32, actors: &'static [Actor]) -> Scene {
    Scene { drawing, spine, is_afloat: false, actors }
}

/// Three puffs that rise from a place and drift.
const fn smoke(size: f32, from: [f32; 2], by: [f32; 2]) -> Actor {
    actor(CLOUD, size, from).travel(by, 3.0).puff(3.0).copies(3, 1.0)
}

const BRIGHT: &[u32] = &[0xf0525f, 0xffc93c, 0x4f86ff, 0x2fc7a8];

/// The main scene, and then lesser ones for whatever clearings are left.
pub fn of(landmark: Landmark) -> &'static [Scene] {
    match landmark {
        Landmark::Waterwheel => &[WATERWHEEL, WHEAT, PASTURE],
        Landmark::Balloons => &[BALLOONS, CAMP, TULIPS],
        Landmark::Farm => &[FARM, PASTURE, WHEAT, WHEAT],
        Landmark::Windmill => &[WINDMILL, TULIPS, TULIPS, WHEAT],
        Landmark::Snake => &[SNAKE, CACTI, CACTI],
        Landmark::Oasis => &[OASIS, PYRAMIDS, CAMP],
        Landmark::Pumpjack => &[PUMPJACK, TANKS, CACTI],
        Landmark::Whirlwind => &[WHIRLWIND, PYRAMIDS, CACTI],
        Landmark::Skaters => &[SKATERS, CHALETS, SNOWMAN],
        Landmark::Chairlift => &[CHAIRLIFT, CHALETS, SNOWMAN],
        Landmark::Observatory => &[OBSERVATORY, DISHES, CHALETS],
        Landmark::Penguins => &[PENGUINS, FLOES, FLOES],
        Landmark::Helipad => &[HELIPAD, ROOF_POOL, STADIUM],
        Landmark::Harbour => &[HARBOUR, BARGE, MARINA, BARGE],
        Landmark::Station => &[STATION, STADIUM, ROOF_POOL],
        Landmark::Reactor => &[REACTOR, COOLERS, TANKS],
        Landmark::Lighthouse => &[LIGHTHOUSE, MARINA, ISLET],
        Landmark::Regatta => &[REGATTA, MARINA, ISLET],
        Landmark::Carousel => &[CAROUSEL, ISLET, MARINA],
        Landmark::Whale => &[WHALE, ISLET, ISLET],
        Landmark::Robot => &[ROBOT, TANKS],
        Landmark::Gears => &[GEARS, COOLERS],
        Landmark::Furnace => &[FURNACE, COOLERS, TANKS],
        Landmark::Rocket => &[ROCKET, TANKS, DISHES],
    }
}

/// The race-day fair in an arena that has no theme.
pub const FAIR: &[Scene] = &[CAMP, CAROUSEL, HELIPAD];

// The meadow

const WATERWHEEL: Scene = long(
    drawings::WATERWHEEL,
    40.0,
    &[
        actor(CLOUD, 15.0, [38.0, 36.0]).travel([44.0, 10.0], 1.8).puff(1.8).copies(3, 0.6),
        actor(WHEEL, 62.0, [14.0, 16.0]).spin(-6.0),
        actor(DUCK, 18.0, [-76.0, 22.0]).orbit([30.0, 26.0], 16.0),
        actor(DUCK, 12.0, [-76.0, 22.0])
            .orbit([30.0, 26.0], 16.0)
            .late(1.5)
            .copies(3, 1.1)
            .painted(&[0xffd75e]),
    ],
);

const BALLOONS: Scene = round(
    drawings::BALLOONS,
    &[
        actor(BALLOON, 36.0, [-46.0, -34.0])
            .orbit([14.0, 9.0], -8.0)
            .upright(0.0)
            .painted(&[0x2fc7a8]),
        actor(BALLOON, 54.0, [20.0, -34.0])
            .orbit([24.0, 13.0], 10.0)
            .upright(0.0)
            .painted(&[0xf0525f]),
    ],
);

const FARM: Scene = long(
    drawings::FARM,
    50.0,
    &[
        actor(TRACTOR, 42.0, [62.0, 0.0]).orbit([44.0, 50.0], 13.0),
        actor(DUCK, 13.0, [-58.0, 24.0]).orbit([20.0, 9.0], 9.0).weave(3.0, 5.0).copies(3, 2.4),
        smoke(18.0, [-98.0, 40.0], [22.0, -18.0]),
    ],
);

const WINDMILL: Scene = round(drawings::WINDMILL, &[actor(SAILS, 76.0, [0.0, -24.0]).spin(7.0)]);

// The dunes

const fn hatchling(sprite: Sprite, size: f32) -> Actor {
    actor(sprite, size, [0.0, 0.0]).orbit([116.0, 76.0], 26.0).weave(5.0, 14.0)
}
const SNAKE: Scene = long(
    drawings::SNAKE,
    40.0,
    &[
        actor(RATTLE, 30.0, [-80.0, 20.0]).arm([-12.0, 0.0]).sway(10.0, 16.0, 0.4),
        actor(SNAKE_HEAD, 54.0, [-10.0, 8.0]).arm([13.0, 0.0]).sway(-50.0, 32.0, 4.0),
        hatchling(SCALES, 13.0).late(0.35).copies(7, 0.28).painted(&[0x7cc653]),
        hatchling(SNAKE_HEAD, 20.0),
    ],
);

const OASIS: Scene = round(
    drawings::OASIS,
    &[
        actor(RIPPLE, 28.0, [2.0, 2.0]).puff(3.0).copies(2, 1.5),
        actor(CAMEL, 32.0, [0.0, -2.0])
            .orbit([77.0, 75.0], 30.0)
            .upright(3.0)
            .copies(3, 2.3)
            .painted(BRIGHT),
    ],
);

const PUMPJACK: Scene = round(
    drawings::PUMPJACK,
    &[
        actor(CRANK, 28.0, [-32.0, 16.0]).spin(3.0),
        actor(JIB, 36.0, [2.0, -28.0]).arm([-17.0, 0.0]).sway(0.0, 15.0, 3.0),
        actor(HORSEHEAD, 52.0, [2.0, -28.0]).arm([24.0, 0.0]).sway(0.0, 15.0, 3.0),
        actor(FIRE, 20.0, [-62.0, -36.0]).arm([8.0, 0.0]).sway(-85.0, 9.0, 1.3).pulse(0.25, 0.45),
    ],
);

/// One ring of the funnel. Those higher up are wider, and lag behind.
const fn gust(size: f32, height: f32) -> Actor {
    let ring = actor(SWIRL, size, [0.0, 36.0 - height]).orbit([44.0, 16.0], 9.0).weave(4.0, 5.0);
    ring.spin(-0.9).late(height / 90.0)
}
const WHIRLWIND: Scene = round(
    drawings::WHIRLWIND,
    &[
        actor(TUMBLEWEED, 17.0, [0.0, 34.0]).orbit([62.0, 34.0], -5.0).spin(-1.0).copies(2, 2.1),
        gust(13.0, 0.0),
        gust(19.0, 9.0),
        gust(27.0, 21.0),
        gust(36.0, 36.0),
        gust(48.0, 55.0),
    ],
);

// The frost

const SKATERS: Scene = long(
    drawings::SKATERS,
    50.0,
    &[
        actor(SKATER, 30.0, [12.0, -4.0])
            .orbit([88.0, 46.0], -12.0)
            .weave(3.0, 7.0)
            .upright(5.0)
            .copies(4, 2.7)
            .painted(BRIGHT),
        actor(SKATER, 30.0, [12.0, -6.0])
            .orbit([24.0, 12.0], 4.0)
            .upright(8.0)
            .painted(&[0xb06cf0]),
    ],
);

const CHAIRLIFT: Scene = long(
    drawings::CHAIRLIFT,
    110.0,
    &[
        actor(SKIER, 30.0, [-140.0, 42.0])
            .travel([280.0, 0.0], 8.0)
            .weave(20.0, 3.0)
            .copies(2, 3.4)
            .painted(&[0x4f86ff, 0xb06cf0]),
        actor(CHAIR, 28.0, [132.0, -24.0])
            .travel([-264.0, 0.0], 15.0)
            .copies(3, 5.0)
            .painted(BRIGHT),
        actor(CHAIR, 28.0, [-132.0, -58.0])
            .travel([264.0, 0.0], 15.0)
            .copies(3, 5.0)
            .painted(BRIGHT),
    ],
);

const OBSERVATORY: Scene = round(
    drawings::OBSERVATORY,
    &[
        actor(TELESCOPE, 58.0, [-6.0, -4.0]).arm([27.0, 0.0]).sway(-62.0, 38.0, 11.0),
        actor(TWINKLE, 22.0, [56.0, -58.0]).pulse(0.7, 2.3),
        actor(TWINKLE, 18.0, [-50.0, -66.0]).pulse(0.7, 1.7),
        actor(TWINKLE, 14.0, [12.0, -88.0]).pulse(0.7, 2.9),
    ],
);

const PENGUINS: Scene = round(
    drawings::PENGUINS,
    &[
        actor(RIPPLE, 24.0, [48.0, 44.0]).puff(2.2),
        actor(PENGUIN, 30.0, [-8.0, -12.0]).orbit([50.0, 32.0], 22.0).upright(11.0).copies(4, 2.6),
        actor(PENGUIN, 19.0, [-8.0, -8.0])
            .orbit([50.0, 32.0], 22.0)
            .upright(15.0)
            .late(10.0)
            .copies(2, 1.7),
    ],
);

// The city

const HELIPAD: Scene = round(
    drawings::HELIPAD,
    &[
        actor(HELICOPTER, 58.0, [0.0, 0.0]).orbit([52.0, 52.0], 11.0).arm([-10.0, 0.0]),
        actor(ROTOR, 48.0, [0.0, 0.0]).orbit([52.0, 52.0], 11.0).spin(0.6),
    ],
);

const HARBOUR: Scene = long(
    drawings::HARBOUR,
    60.0,
    &[
        actor(TUG, 34.0, [-70.0, -72.0]).travel([140.0, 0.0], 14.0),
        actor(CRANE, 66.0, [6.0, 56.0]).arm([20.0, -20.0]).sway(-10.0, 62.0, 10.0),
    ],
)
.afloat();

const fn carriage(sprite: Sprite, x: f32) -> Actor {
    actor(sprite, 38.0, [x, 0.0]).shuttle([190.0, 0.0], 12.0)
}
const STATION: Scene = long(
    drawings::STATION,
    100.0,
    &[
        carriage(LOCOMOTIVE, -152.0).sway(180.0, 0.0, 1.0),
        carriage(CARRIAGE, -114.0),
        carriage(CARRIAGE, -76.0),
        carriage(LOCOMOTIVE, -38.0),
    ],
);

const fn electron(tilt: f32, period: f32) -> Actor {
    actor(DISC, 13.0, [0.0, 0.0]).tilted_orbit([60.0, 22.0], tilt, period).painted(&[0xeaffb0])
}
const REACTOR: Scene = round(
    drawings::REACTOR,
    &[
        actor(BLAZE, 54.0, [0.0, 0.0]).pulse(0.45, 2.0).painted(&[0xb6ff6a]),
        electron(0.0, 2.2),
        electron(60.0, -2.7),
        electron(120.0, 3.1),
    ],
);

// The coast

const LIGHTHOUSE: Scene = round(
    drawings::LIGHTHOUSE,
    &[
        actor(LIGHT, 56.0, [0.0, -38.0]).arm([29.0, 0.0]).spin(6.0),
        actor(GULL, 22.0, [0.0, 8.0]).orbit([80.0, 66.0], -14.0).weave(5.0, 5.0).copies(3, 1.5),
    ],
)
.afloat();

const REGATTA: Scene = long(
    drawings::REGATTA,
    50.0,
    &[actor(YACHT, 42.0, [0.0, -4.0])
        .orbit([112.0, 60.0], 24.0)
        .upright(2.0)
        .copies(3, 7.0)
        .painted(BRIGHT)],
)
.afloat();

const CAROUSEL: Scene = round(
    drawings::CAROUSEL,
    &[
        actor(HORSE, 23.0, [0.0, -10.0])
            .orbit([40.0, 39.0], 8.0)
            .weave(2.0, 8.0)
            .upright(6.0)
            .copies(6, 8.0 / 6.0)
            .painted(BRIGHT),
        actor(CANOPY, 50.0, [0.0, -10.0]).spin(8.0),
    ],
);

const WHALE: Scene = round(
    drawings::WHALE,
    &[
        actor(FLUKES, 44.0, [-61.0, -11.0]).arm([17.0, 0.0]).sway(-90.0, 16.0, 2.4),
        actor(FLIPPER, 30.0, [10.0, 26.0]).arm([12.0, 0.0]).sway(140.0, 18.0, 2.4),
        actor(SPOUT, 44.0, [34.0, -46.0]).arm([0.0, -19.0]).pulse(0.6, 2.4),
        actor(GULL, 22.0, [-8.0, -62.0]).orbit([30.0, 16.0], 7.0),
    ],
)
.afloat();

// The works

const ROBOT: Scene = round(
    drawings::ROBOT,
    &[
        actor(ROBOT_ARM, 46.0, [33.0, -10.0]).arm([20.0, 0.0]).sway(-38.0, 26.0, 1.8),
        actor(ROBOT_ARM, 46.0, [-33.0, -10.0]).arm([20.0, 0.0]).sway(128.0, 9.0, 3.6),
        actor(DISC, 7.0, [-14.0, -47.0]).shuttle([7.0, 0.0], 5.0).painted(&[0x17131a]),
        actor(DISC, 7.0, [7.0, -47.0]).shuttle([7.0, 0.0], 5.0).painted(&[0x17131a]),
        actor(TWINKLE, 20.0, [0.0, -80.0]).pulse(0.7, 1.2),
    ],
);

// Their periods are as their teeth, so they stay in mesh.
const GEARS: Scene = round(
    drawings::GEARS,
    &[
        actor(COG, 54.0, [-6.0, 16.0]).spin(7.0),
        actor(PINION, 35.0, [34.0, 16.0]).spin(-4.0).painted(&[0xe07a45]),
        actor(PINION, 35.0, [-46.0, 16.0]).spin(-4.0).painted(&[0x5fb8b0]),
        actor(CLOUD, 20.0, [42.0, -52.0]).travel([14.0, -16.0], 2.0).puff(2.0),
    ],
);

const FURNACE: Scene = long(
    drawings::FURNACE,
    45.0,
    &[
        actor(BLAZE, 50.0, [-62.0, 0.0]).pulse(0.4, 1.7).painted(&[0xfff3b0]),
        actor(DISC, 8.0, [-24.0, 0.0])
            .travel([128.0, 0.0], 4.0)
            .weave(1.5, 4.0)
            .copies(5, 0.8)
            .painted(&[0xfff3b0]),
        actor(TWINKLE, 14.0, [-62.0, 0.0])
            .travel([30.0, -44.0], 1.4)
            .weave(5.0, 1.0)
            .copies(2, 0.7),
        smoke(26.0, [-8.0, -62.0], [44.0, -14.0]),
    ],
);

const ROCKET: Scene = long(
    drawings::ROCKET,
    65.0,
    &[
        actor(CLOUD, 30.0, [104.0, -8.0]).travel([10.0, -46.0], 1.6).puff(1.6).copies(2, 0.8),
        actor(CLOUD, 30.0, [104.0, 8.0])
            .travel([10.0, 46.0], 1.6)
            .puff(1.6)
            .late(0.4)
            .copies(2, 0.8),
        actor(FIRE, 50.0, [66.0, 0.0]).arm([23.0, 0.0]).sway(0.0, 2.0, 0.37).pulse(0.18, 0.5),
    ],
);

// Lesser scenes, which several landmarks share

const PASTURE: Scene = round(
    drawings::PASTURE,
    &[actor(SHEEP, 36.0, [0.0, 4.0]).orbit([50.0, 30.0], 40.0).upright(3.0)],
);
const WHEAT: Scene = long(drawings::WHEAT, 50.0, &[]);
const TULIPS: Scene = long(drawings::TULIPS, 50.0, &[]);
const CAMP: Scene = round(
    drawings::CAMP,
    &[actor(FIRE, 32.0, [0.0, 32.0]).arm([13.0, 0.0]).sway(-90.0, 7.0, 1.3).pulse(0.2, 0.5)],
);
const CACTI: Scene = round(drawings::CACTI, &[]);
const PYRAMIDS: Scene = round(drawings::PYRAMIDS, &[]);
const TANKS: Scene = long(drawings::TANKS, 40.0, &[]);
const CHALETS: Scene = round(drawings::CHALETS, &[]);
const SNOWMAN: Scene = round(drawings::SNOWMAN, &[]);
const DISHES: Scene = round(drawings::DISHES, &[]);
const FLOES: Scene = round(drawings::FLOES, &[]);
const ROOF_POOL: Scene = long(drawings::ROOF_POOL, 30.0, &[]);
const STADIUM: Scene = long(drawings::STADIUM, 35.0, &[]);
const COOLERS: Scene = round(drawings::COOLERS, &[]);
const BARGE: Scene = long(drawings::BARGE, 70.0, &[]).afloat();
const MARINA: Scene = long(drawings::MARINA, 40.0, &[]).afloat();
const ISLET: Scene = round(drawings::ISLET, &[]).afloat();
