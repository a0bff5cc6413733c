//! The sprites that only the scenery uses.

crate::gfx::sprites! {
    DINGHY "scenery/dinghy",
    PARASOL "scenery/parasol",
    RIPPLE "scenery/ripple",
    STARFISH "scenery/starfish",
}
