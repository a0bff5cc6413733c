//! The words of the maze's contests.

crate::ui::messages::messages! { ContestMsg in "maze-contest.ftl":
    Versus AboutVersus Royale AboutRoyale
    HowToRun HowToCatch HowToHaunt HowToBite HowToFeast HowToSpeedUp HowToStayIn HowToReturn
    FirstToPoints FirstToRounds GhostSpeed MazeLeft
    IsRunner IsGhost HasLeft GhostDash
    Runs RoundBegins TakesRound NobodyLeft Stolen BackIn
    MostCatches MostBites MostDots
}
