//! A party's words.

crate::ui::messages::messages! { PartyMsg in "party.ftl":
    Party AboutParty Everything OnlyTracks AboutOnlyTracks GameCount Shuffle StartParty
    GameLabel LevelLabel
    TakesGame AfterGame ThisGame UpNext LastGame NextGame WinsTheParty Awards MostWins
}
