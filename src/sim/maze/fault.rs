//! What can be wrong with a maze's design, and where.

use super::Tile;

/// Why a design cannot be played.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    thiserror::Error,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
pub enum Flaw {
    #[error("the border may hold only walls (#) and tunnels (T)")]
    OpenBorder,
    #[error("a tunnel (T) belongs on the border, with a corridor just inside it")]
    MisplacedTunnel,
    #[error("this tunnel has no T straight across from it")]
    UnpairedTunnel,
    #[error("there is no player start (P)")]
    NoStart,
    #[error("the player start is one P, or two side by side")]
    ScatteredStart,
    #[error("the bonus place is one F or B, or two side by side")]
    ScatteredBonus,
    #[error("there is no ghost house (H)")]
    NoHouse,
    #[error("the ghost house has no door (=) on top")]
    NoDoor,
    #[error("the door is one run of =, with the house (H) below it and a corridor above")]
    MisplacedDoor,
    #[error("the door of the ghost house cannot be reached from the start")]
    UnreachableDoor,
    #[error("there is no food (. or o)")]
    NoFood,
    #[error("this food cannot be reached from the start")]
    UnreachableFood,
    #[error("the bonus place cannot be reached from the start")]
    UnreachableBonus,
    #[error("a gate (G) belongs at a junction, with a tile of straight corridor on each open side")]
    MisplacedGate,
    #[error("this gate can shut someone in: each of its sides needs a way round with no gate")]
    GateShutsIn,
    #[error("a one-way door needs corridor before and behind it, and wall on both sides")]
    MisplacedOneWay,
    #[error("there is no way back from beyond this one-way door")]
    OneWayStrands,
    #[error("there is no way in to what lies behind this one-way door")]
    OneWayShutsOut,
    #[error("this conveyor runs into a wall")]
    BlockedConveyor,
    #[error("a portal belongs in a dead end, with wall on three sides")]
    MisplacedPortal,
    #[error("this portal needs exactly one other with its number")]
    UnpairedPortal,
    #[error("the two portals of a pair must open in opposite directions")]
    MisalignedPortals,
    #[error("a maze has a fixed bonus (F) or a wandering one (B), not both")]
    TwoBonuses,
    #[error("the wandering bonus (B) needs a way here from a tunnel, and a way out to one")]
    StrandedBonus,
}

/// A flaw and the tiles that show it, if any do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    pub flaw: Flaw,
    pub tiles: Vec<Tile>,
}

pub(super) fn refuse(flaw: Flaw, tiles: impl IntoIterator<Item = Tile>) -> Result<(), Fault> {
    let tiles: Vec<Tile> = tiles.into_iter().collect();
    if tiles.is_empty() { Ok(()) } else { Err(Fault { flaw, tiles }) }
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, tiles: Vec::new() }
    }
}
