//! The words of races that people share, and of elimination.

crate::ui::messages::messages! { SharedMsg in "shared-race.ftl":
    RaceClosesIn CarRetired CarTimedOut
    Elimination AboutElimination NextDrop IsLast DroppedOut EscapedDrop Bomb HowToBomb Lasted
    LastedAndHit LastOneLeft
    MostItemHits MostDrifts MostPlacesGained MostBombHits MostEscapes
}
