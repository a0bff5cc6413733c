//! The sprites that belong to no one game.

crate::gfx::sprites! {
    ARROW "arrow",
    DICE "dice",
    DISC "disc",
    ENDLESS "endless",
    FLAG "flag",
    FOLDER "folder",
    GLOW "glow",
    ICON "icon",
    MEDAL "medal",
    PLAY "play",
    ROSETTE "rosette",
    STREAK "streak",
    TARGET "target",
    TROPHY "trophy",
    WARNING "warning",
}
