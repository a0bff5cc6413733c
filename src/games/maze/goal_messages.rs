//! The words of the maze's medals, tours and rescues.

crate::ui::messages::messages! { GoalMsg in "maze-goals.ftl":
    GoalBronze GoalSilver GoalGold NewMedal ClearedIn
    SecondTour AboutSecondTour TourComplete TourTime MedalCount GoRoundAgain FinishHere AnyKeySkips
    SkitTrap SkitTower SkitLaps SkitCrown SkitBelt SkitPortals SkitPhoto
    HelpMe Rescued
}
