//! The car game's words.

crate::ui::messages::messages! { CarMsg in "car.ftl":
    Car Drive Races
    ToCar
    FreeDrive AboutFreeDrive Race AboutRace Cup AboutCup TimeTrial AboutTimeTrial MeadowCup DunesCup
    FrostCup NeonCup CoastCup WorksCup OtherTracks OtherCups CupsAndDaily AboutCupsAndDaily
    Time Flags
    Lap You WrongWay WrongRoad Finish
    TakeTheFlag RushOver RushResult NextRace NextTrack Podium BestLap PointsAfter DidNotFinish Gold
    Silver Bronze YourRecord
    DailyRace AboutDailyRace FinalLap PhotoFinish HowToLaunch Launch Dodged Blocked YouHit HitBy Behind CupPlace CupTable OwnGoal
    CometWarning FenceWarning Target YouWin WonBy ByANose Grid BeatTheGhost LostToTheGhost
    TiedWithTheGhost Ghost Champion Garage AboutGarage Color Class Direction Length Rivals Items
    Swift AboutSwift Bullet AboutBullet Gecko AboutGecko Yeti AboutYeti TopSpeed Acceleration
    Cornering RoughGround Sun Mint Candy Sky Snow AboutColor StandardClass FastClass AboutClass
    Forward Reversed AboutDirection UsualLaps LapCount AboutLength FullGrid RivalCount AboutRivals
    WithItems NoItems AboutItems Turbo AboutTurbo Bolt AboutBolt Mine AboutMine Shield AboutShield
    Comet AboutComet Fence AboutFence
    RivalPearl RivalRuby RivalCobalt RivalViolet RivalJade RivalRust RivalMoss RivalAsh
}
