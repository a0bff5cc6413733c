//! The cars that can be raced.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// The one that all the others are measured against.
    #[default]
    Swift,
    /// Fast in a straight line.
    Bullet,
    /// Nimble, and quick to charge a drift.
    Gecko,
    /// At home on ice, sand and grass.
    Yeti,
}

/// How a model differs from the Swift, each as a share of the Swift's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    pub top_speed: f64,
    pub acceleration: f64,
    pub turn: f64,
    pub grip: f64,
    pub charge_time: f64,
    /// Of what a poor surface costs.
    pub rough_cost: f64,
}

impl Traits {
    const SWIFT: Self = Self {
        top_speed: 1.0,
        acceleration: 1.0,
        turn: 1.0,
        grip: 1.0,
        charge_time: 1.0,
        rough_cost: 1.0,
    };

    pub fn of(model: Model) -> Self {
        match model {
            Model::Swift => Self::SWIFT,
            Model::Bullet => Self {
                top_speed: 1.035,
                acceleration: 0.75,
                turn: 0.95,
                charge_time: 1.4,
                rough_cost: 1.15,
                ..Self::SWIFT
            },
            Model::Gecko => Self {
                top_speed: 0.965,
                acceleration: 1.35,
                turn: 1.1,
                grip: 1.15,
                charge_time: 0.8,
                ..Self::SWIFT
            },
            Model::Yeti => Self {
                top_speed: 0.995,
                acceleration: 1.2,
                turn: 0.97,
                grip: 0.9,
                rough_cost: 0.35,
                ..Self::SWIFT
            },
        }
    }
}

/// The colour of a person's car. It changes nothing in the rules, but a replay shows it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Paint {
    #[default]
    Sun,
    Mint,
    Candy,
    Sky,
    Snow,
}

/// How fast everything is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Class {
    #[default]
    Standard,
    Fast,
}
