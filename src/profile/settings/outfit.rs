//! What the first player wears. None of it changes play.

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident: $($variant:ident)*;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, strum::EnumString, strum::VariantNames)]
        #[strum(serialize_all = "lowercase")]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            #[default]
            Plain,
            $($variant,)*
        }
    )*};
}

choices! {
    /// A pattern on the car's paint.
    Livery: Flames Checkers Tiger Prism Starry Jewel Glacier Laurel;
    /// What the car or the muncher leaves behind it.
    Trail: Sparks Bubbles Fire Confetti Rainbow;
    /// What the muncher wears.
    Costume: Cap Shades Ninja Wizard Crown Horns Blossom Visor;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outfit {
    pub livery: Livery,
    pub trail: Trail,
    pub costume: Costume,
}
