//! Blitz's words.

use crate::sim::Medal;

crate::ui::messages::messages! { BlitzMsg in "blitz.ftl":
    Blitz AboutBlitz DailyBlitz AboutDailyBlitz OtherCourses
    HowToTrail HowToPrize HowToWake HowToEat
    AgainstBest NextMedal GearLabel TrainLabel BlastLabel
    GearUp TopGear TrainFull TrainEaten OneMoreBlast LastMinute TimeUp
    BronzeWon SilverWon GoldWon ToNextMedal
    PrizesTaken LongestChain Falls PrizeCount
}

impl BlitzMsg {
    pub fn won(medal: Medal) -> Self {
        match medal {
            Medal::Gold => Self::GoldWon,
            Medal::Silver => Self::SilverWon,
            Medal::Bronze => Self::BronzeWon,
        }
    }
}
