//! The sprites that only the scenery uses.

crate::gfx::sprites! {
    PARASOL "scenery/parasol",
    RIPPLE "scenery/ripple",
    STARFISH "scenery/starfish",
}
