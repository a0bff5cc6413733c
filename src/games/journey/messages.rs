//! The Journey's words. Those of each mission and region are in its own file.

crate::ui::messages::messages!(JourneyMsg in "journey.ftl":
    Journey AboutJourney JourneyMap SetOut GoOn TryAgain
    SeeEnding StillLocked AboutLocked InSeconds InMetres ChallengeNumber
    DuelWith NoStar OneStar TwoStars ThreeStars FellShort
    Rewards RewardWon WearIt RewardPoints RewardNeeds RewardIn
    Livery Trail Costume PlainOutfit FlamesLivery CheckersLivery
    TigerLivery PrismLivery StarryLivery SparksTrail BubblesTrail FireTrail
    ConfettiTrail RainbowTrail CapCostume ShadesCostume NinjaCostume WizardCostume
    CrownCostume AllTheWayRound EndingWords EndingStars AnyKeyGoesOn
    UnitPoints UnitFlags UnitDrifts UnitJumps UnitItems UnitDots UnitCorners
    UnitGhosts UnitGates UnitSlipstream UnitLead TimeLimit MoreForStar NextStarAt
    AllThreeIn BestYet BestSoFar WatchBot DuelPrize OrBeat
);
