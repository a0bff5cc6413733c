//! What a player should do next. The bar says it, and the guide shows where.

use super::{
    TownMsg,
    palette::{FLAG, HUNT, SLEEPER},
};
use crate::{
    games::maze::palette::FOOD,
    gfx::{
        Color,
        palette::{AMBER, PINK},
    },
    sim::switchback::{DOTS_TO_A_RALLY, FLAGS_TO_A_RALLY, Player, Switchback},
    ui::messages::Messages,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The car is being repaired.
    Escape,
    Bowl,
    Hunt,
    Flag {
        number: u32,
    },
    Finish,
    Eat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub aim: Aim,
    /// It takes the other body.
    pub needs_change: bool,
}

impl Advice {
    pub fn for_player(game: &Switchback, player: &Player) -> Self {
        let aim = match game.rally.flag {
            _ if !player.repair_left.is_zero() => Aim::Escape,
            _ if !game.stampede.places.is_empty() && player.is_driving() => Aim::Bowl,
            _ if game.ghosts.iter().any(|ghost| ghost.is_frightened) && game.food.count() > 0 => {
                Aim::Hunt
            }
            Some(flag) => flag.number.map_or(Aim::Finish, |number| Aim::Flag { number }),
            None => Aim::Eat,
        };
        Self { aim, needs_change: player.is_driving() == matches!(aim, Aim::Eat | Aim::Escape) }
    }

    /// Of two players, it is for one who already has the right body, if either has.
    pub fn for_all(game: &Switchback) -> Self {
        let each = game.players.iter().map(|player| Self::for_player(game, player));
        each.min_by_key(|advice| advice.needs_change).expect("a game has a player")
    }

    pub fn color(self) -> Color {
        match self.aim {
            Aim::Escape => PINK,
            Aim::Bowl => SLEEPER,
            Aim::Hunt => HUNT,
            Aim::Flag { .. } => FLAG,
            Aim::Finish => AMBER,
            Aim::Eat => FOOD,
        }
    }

    pub fn words(self, game: &Switchback, text: &Messages) -> String {
        let message = match (self.aim, self.needs_change) {
            (Aim::Flag { number }, false) => {
                let figures = [("number", number.into()), ("count", FLAGS_TO_A_RALLY.into())];
                return text.fill(TownMsg::AdviseFlag, figures);
            }
            (Aim::Eat, false) => {
                let (to_flags, left) =
                    (DOTS_TO_A_RALLY.saturating_sub(game.rally.dots), game.food.count());
                let message =
                    if to_flags < left { TownMsg::AdviseEat } else { TownMsg::AdviseEatLast };
                return text.fill(message, [("count", to_flags.min(left).max(1).into())]);
            }
            (Aim::Escape, _) => TownMsg::AdviseRun,
            (Aim::Bowl, _) => TownMsg::AdviseBowl,
            (Aim::Hunt, false) => TownMsg::AdviseHunt,
            (Aim::Hunt, true) => TownMsg::AdviseHuntByCar,
            (Aim::Flag { .. }, true) => TownMsg::AdviseDrive,
            (Aim::Finish, false) => TownMsg::AdviseFinish,
            (Aim::Finish, true) => TownMsg::AdviseFinishByCar,
            (Aim::Eat, true) => TownMsg::AdviseDive,
        };
        text[message].to_owned()
    }
}
