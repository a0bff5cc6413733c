//! The Journey's words. Those of each mission and region are in its own file.

crate::ui::messages::messages!(JourneyMsg in "journey.ftl":
    Journey AboutJourney AboutNextStop Invitation JourneyMap SetOut GoOn TryAgain WatchBot WatchOwn
    SeeEnding GoToStop AboutLocked InSeconds InMetres ChallengeNumber DuelWith DuelSign
    NoStar OneStar TwoStars ThreeStars YouBeat FellShort TimeLimit
    MoreForStar MoreForFirstStar NextStarAt FirstStarAt AllThreeIn BestYet BestSoFar
    Rewards RewardWon WearIt Wearing RewardPoints RewardNeeds RewardIn NextPrize DuelPrize DuelPrizes
    OrBeat BeatFor Livery Trail Costume PlainOutfit
    FlamesLivery CheckersLivery TigerLivery PrismLivery StarryLivery JewelLivery GlacierLivery
    LaurelLivery SparksTrail BubblesTrail FireTrail ConfettiTrail RainbowTrail CapCostume
    ShadesCostume NinjaCostume WizardCostume CrownCostume HornsCostume BlossomCostume VisorCostume
    AllTheWayRound EndingWords EndingStars AnyKeyGoesOn
    UnitPoints UnitFlags UnitDrifts UnitJumps UnitItems UnitDots UnitCorners UnitGhosts UnitGates
    UnitSlipstream UnitLead UnitLaps
);
