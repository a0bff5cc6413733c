//! The car game's sprites.

crate::gfx::sprites! {
    BEAM "beam",
    CAR "car",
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
