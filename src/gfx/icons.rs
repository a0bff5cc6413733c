//! The sprites that belong to no one game.

crate::gfx::sprites! {
    ARROW "arrow",
    DICE "dice",
    DISC "disc",
    ENDLESS "endless",
    FLAG "flag",
    GLOW "glow",
    ICON "icon",
    MEDAL "medal",
    TARGET "target",
    TROPHY "trophy",
    WARNING "warning",
}
