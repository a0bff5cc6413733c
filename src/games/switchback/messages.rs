//! Switchback's words.

crate::ui::messages::messages! { TownMsg in "switchback.ftl":
    Switchback AboutSwitchback OtherTowns Towns MyTown
    EndlessTowns AboutEndlessTowns DailyTowns AboutDailyTowns SwitchbackCoop AboutSwitchbackCoop
    TownGo TownChange TownMultiplier TownBoost TownDots TownLives TownTimeBonus TownNumber
    AdviseFlag AdviseDrive AdviseDive AdviseEat AdviseEatLast AdviseHunt AdviseHuntByCar
    AdviseFinish AdviseFinishByCar AdviseRun AdviseBowl
    CallFlagsUp CallRally CallMissed CallHunt CallRampage CallFinish CallCrash CallCaught
    CallSleepers CallBowlThem CallDownTo CallClean CallStrike CallRam CallSlip CallTooNarrow CallCleared CallTimeBonus CallLifeBonus
    NextTown TownsCleared TownDone TownClearIt TownDotsLeft TownGoal TownShortBy TownTime TownFlags TownRunDown TownChanges
    TownIsFine PlotHouse PlotTrees PlotWater PlotLandmark PlotStreet PlotCruiser PlotCrate PlotIce
    PlotCharger PlotJump PlotAlley PlotDot PlotEnergizer PlotSleeper PlotGhost
    TownScene TownTaller TownShorter TownFaster TownSlower
    HowToBuild HowToPave HowToDig HowToHouseGhost
}
