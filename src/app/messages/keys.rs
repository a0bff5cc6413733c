//! The name of every message. A test holds this list and the message files together.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, strum::VariantArray)]
pub enum Msg {
    Car,
    Maze,
    Drive,
    Steer,
    Pause,
    Keys,
    SwitchGame,
    Fullscreen,
    Paused,
    Resume,
    Restart,
    Quit,
    Back,
    PressArrow,
    PressAnyKey,
    Score,
    Level,
    Time,
    Flags,
    TakeTheFlag,
    RushOver,
    RushResult,
}
