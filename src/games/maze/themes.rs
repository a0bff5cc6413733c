//! Each theme's walls, the scene behind them, and what drifts through it.

use glam::vec2;

use super::{
    motes::{Motes, Motion},
    scene::{Ridge, Scene},
    sprites::*,
    wall_style::{
        Edge::{Bevelled, DoubleTube, Flat, Glowing},
        Pattern::{self, Turned, Upright},
        Trim, WallStyle,
    },
};
use crate::{
    gfx::{Color, icons::GLOW},
    sim::maze::Theme,
};

pub fn wall_style(theme: Theme) -> WallStyle {
    let style = |fill, pattern, edge, line_width, trim| WallStyle {
        fill: Color::hex(fill),
        pattern,
        edge,
        line_width,
        trim,
    };
    let trim = |sprite, size, spacing| Some(Trim { sprite, size, spacing });
    match theme {
        Theme::Blue => style(0x111c55, Pattern::None, DoubleTube, 2.6, None),
        Theme::Teal => {
            let board = Turned(&[BOARD_TRACES, BOARD_TRACES, BOARD_VIAS, BOARD_CHIP]);
            style(0x063a35, board, Glowing, 2.2, None)
        }
        Theme::Violet => {
            let bricks = Upright(&[BRICKS, BRICKS, BRICKS, BRICKS_WORN, BRICKS_WORN, ARROW_SLIT]);
            style(0x1c1545, bricks, Flat, 2.2, trim(MERLON, 9.0, 13.0))
        }
        Theme::Amber => {
            let slabs = Upright(&[SLAB_PLAIN, SLAB_PLAIN, SLAB_MEANDER, SLAB_EYE]);
            style(0x47290c, slabs, Bevelled, 2.2, None)
        }
        Theme::Green => {
            let hedge = Turned(&[LEAVES, LEAVES, LEAVES, LEAVES, BLOSSOM]);
            style(0x104524, hedge, Flat, 2.0, trim(HEDGE_CLUMP, 13.0, 11.5))
        }
        Theme::Rose => {
            let icing = Turned(&[SPRINKLES, SPRINKLES, SPRINKLES, SPRINKLES, PEPPERMINT]);
            style(0x6b1f48, icing, Bevelled, 5.0, trim(CANDY_STRIPE, 9.5, 12.0))
        }
        Theme::Ice => {
            let ice = Turned(&[FACETS, FACETS, FACETS, FROST]);
            style(0x1f5280, ice, Bevelled, 2.0, None)
        }
        Theme::Ember => {
            let crust = Turned(&[BASALT, BASALT, BASALT_VENT]);
            style(0xb03412, crust, Glowing, 2.0, trim(CINDER, 12.0, 23.0))
        }
        Theme::Lime => {
            let pond = Upright(&[RIPPLES, RIPPLES, RIPPLES, RIPPLES, LILY_PAD, LILY_PAD, LILY]);
            style(0x0e434e, pond, Flat, 2.6, trim(REEDS, 16.0, 47.0))
        }
        Theme::Orchid => {
            let reef = Turned(&[CORAL, CORAL, CORAL, CORAL, CORAL, STARFISH]);
            style(0x3a1552, reef, Flat, 2.6, trim(POLYP, 10.0, 17.0))
        }
    }
}

pub fn scene(theme: Theme) -> Scene {
    let scene = |[horizon, land, orb]: [u32; 3], ridge, prop| Scene {
        horizon: Color::hex(horizon),
        land: Color::hex(land),
        orb: Color::hex(orb),
        ridge,
        prop,
    };
    match theme {
        Theme::Blue => scene([0x2c2a80, 0x080d2c, 0x8fa8f0], Ridge::Plain, SKYSCRAPERS),
        Theme::Teal => scene([0x0b4a4e, 0x041c20, 0x35b8ac], Ridge::Plain, MAST),
        Theme::Violet => scene([0x43297a, 0x110c30, 0xbba8ee], Ridge::Peaks, TOWERS),
        Theme::Amber => scene([0x6e3518, 0x2a170b, 0xe0963a], Ridge::Hills, PYRAMID),
        Theme::Green => scene([0x18504a, 0x072314, 0xa0d4b0], Ridge::Hills, TOPIARY),
        Theme::Rose => scene([0x70265a, 0x310e2c, 0xee92b0], Ridge::Hills, LOLLIPOPS),
        Theme::Ice => scene([0x1b4c70, 0x102a48, 0xb0d8f0], Ridge::Peaks, SNOWY_PINE),
        Theme::Ember => scene([0x74220f, 0x1a0a0c, 0xe0602c], Ridge::Peaks, VOLCANO),
        Theme::Lime => scene([0x334d24, 0x0a1e16, 0xc0cc7c], Ridge::Plain, BULRUSHES),
        Theme::Orchid => scene([0x2a3080, 0x170a30, 0x6c78d0], Ridge::Hills, SEA_FAN),
    }
}

pub fn motes(theme: Theme) -> Motes {
    let motes = |sprite, size, color, drift, motion| Motes {
        sprite,
        size,
        color: Color::hex(color),
        drift,
        motion,
    };
    match theme {
        Theme::Blue => motes(SPARKLE, 13.0, 0xb8ccff, vec2(2.0, 0.0), Motion::Twinkling),
        Theme::Teal => motes(MOTE_BIT, 9.0, 0x25d3c0, vec2(0.0, -34.0), Motion::Twinkling),
        Theme::Violet => motes(MOTE_BAT, 24.0, 0x8670d8, vec2(38.0, -7.0), Motion::Flapping),
        Theme::Amber => motes(GLOW, 9.0, 0xf0b860, vec2(64.0, 6.0), Motion::Floating),
        Theme::Green => motes(MOTE_LEAF, 12.0, 0x58c070, vec2(14.0, 26.0), Motion::Tumbling),
        Theme::Rose => motes(MOTE_HEART, 13.0, 0xf7629b, vec2(0.0, -20.0), Motion::Floating),
        Theme::Ice => motes(MOTE_FLAKE, 12.0, 0xdcf2ff, vec2(-9.0, 32.0), Motion::Tumbling),
        Theme::Ember => motes(GLOW, 12.0, 0xff8a3c, vec2(9.0, -46.0), Motion::Floating),
        Theme::Lime => motes(GLOW, 16.0, 0xdcff6a, vec2(7.0, -4.0), Motion::Wandering),
        Theme::Orchid => motes(BUBBLE, 15.0, 0xb8d4ff, vec2(0.0, -30.0), Motion::Floating),
    }
}
