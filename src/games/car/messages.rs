//! The car game's words.

crate::ui::messages::messages! { CarMsg in "car.ftl":
    Car Drive Races
    ToCar
    FreeDrive AboutFreeDrive Race AboutRace Cup AboutCup TimeTrial AboutTimeTrial MeadowCup DunesCup
    FrostCup NeonCup CoastCup WorksCup OtherTracks OtherCups
    Time Flags
    Lap You WrongWay WrongRoad Finish
    TakeTheFlag RushOver RushResult NextRace NextTrack Podium BestLap PointsAfter DidNotFinish Gold
    Silver Bronze YourRecord
    RivalPearl RivalRuby RivalCobalt RivalViolet RivalJade RivalRust RivalMoss RivalAsh
}
