//! Switchback's sprites.

crate::gfx::sprites! {
    BOLT "town/bolt",
    CHEQUERED "town/chequered",
    CRATE "town/crate",
    CRUISER "town/cruiser",
    POINTER "town/pointer",
    SHELL "town/shell",
    TEETH "town/teeth",
    TYRE "town/tyre",
}
