//! The car game's words.

crate::ui::messages::messages! { CarMsg in "car.ftl":
    Car Drive Races
    ToCar
    FreeDrive AboutFreeDrive Race AboutRace Cup AboutCup TimeTrial AboutTimeTrial MeadowCup DunesCup
    FrostCup NeonCup OtherTracks OtherCups
    Time Flags
    Lap You WrongWay WrongRoad Finish
    TakeTheFlag RushOver RushResult NextRace NextTrack Podium BestLap PointsAfter DidNotFinish Gold
    Silver Bronze YourRecord
    MyTrack TrackIsFine Laps Reverse ToolPoints ToolIce ToolSand ToolBoost ToolOil ToolGate
    ToolShortcut ToolErase HowToPoints HowToSurface HowToPatch HowToDrag HowToShortcut HowToErase
    RivalPearl RivalRuby RivalCobalt RivalViolet RivalJade RivalRust RivalMoss RivalAsh
}
