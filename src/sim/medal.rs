//! The three medals that any game may award.

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::VariantArray)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}
