//! The maze game's sprites.

crate::gfx::sprites! {
    BERRY "berry",
    CROWN "crown",
    EYES "eyes",
    GEM "gem",
    GHOST_CYAN "ghost-cyan",
    GHOST_ORANGE "ghost-orange",
    GHOST_PINK "ghost-pink",
    GHOST_RED "ghost-red",
    MELON "melon",
    MOON "moon",
    PEAR "pear",
    PLUM "plum",
    PUPILS "pupils",
    SCARED "scared",
    STAR "star",
}
