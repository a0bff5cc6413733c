//! The car game's sprites.

crate::gfx::sprites! {
    BEAM "beam",
    BOMB "bomb",
    BOMBER "bomber",
    BUBBLE "bubble",
    CAR "car",
    CAR_BULLET "car-bullet",
    CAR_GECKO "car-gecko",
    CAR_YETI "car-yeti",
    SPARKLE "sparkle",
    FLAME "flame",
    HALO "halo",
    OIL "oil",
    PALM "palm",
    PINE "pine",
    ROCK "rock",
    STOPWATCH "stopwatch",
    TENT "tent",
    TREE "tree",
    TUFT "tuft",
    TYRES "tyres",
}
