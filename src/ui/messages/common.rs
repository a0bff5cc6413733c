//! The words that every game shares.

crate::ui::messages::messages! { Msg in "common.ftl":
    SecondPlayer KeySetNumber KeySets Pause Menu Keys SwitchGame Fullscreen Up Left Down Right PauseToo
    Faster Slower Mute DefaultKeys AboutRebinding PressNewKey KeysSwapped UnbindableKey Cancel
    SoundOn SoundOff
    Gamepads PadInCar PadInMaze PadAnywhere PadConnected PadDisconnected PadNumber
    PadButtons NoGamepad DefaultButtons AboutPadRebinding PressNewButton AccelerateOrChoose
    BrakeOrBack Accelerate Brake Action ActionOrTurnPage RewindOrCamera Camera CloseCamera UsualOptions
    Settings Music AboutMusic Effects AboutEffects AboutFullscreen WindowSize AboutWindowSize
    FrameRate AboutFrameRate Language AboutLanguage SystemLanguage English Japanese TurnMemory
    AboutTurnMemory AutoThrottle AboutAutoThrottle
    SteerOffWalls AboutSteerOffWalls GameSpeed AboutGameSpeed ColorBlindSafe
    AboutColorBlindSafe HighContrast AboutHighContrast ReducedMotion AboutReducedMotion
    Paused Resume Restart ChooseGame Quit Back Done On Off PreviousSheet NextSheet Speed GhostPaths
    Unranked Broken
    Easy Normal Tough Hard People LaterLevel StartAt
    PressArrow PressAnyKey Demo Score Best
    PlayerNumber BotNumber Wins Draw Rematch
    GameOver NewBest TopTen SignScore EnterInitials LevelNumber Retry PlayAgain Place
    SetAside FromNewerRelease CannotRead CannotSave BadSetting BadKeys
    Import AboutImport Imported Export Exported
    Rewind Rewinding Replays Replay NoReplays AboutRecent AboutRecordReplay AboutAdded LapTime
    JustNow MinutesAgo HoursAgo DaysAgo Play StepFrame Skip CloseReplay RaceThisLap GhostOwn
    GhostGold GhostNobody AboutGhosts NonStandard
    Editor BackToEditor BackToMap Blank AboutBlank Generated AboutGenerated NewGround AboutNewGround AboutCopy AboutOwn Unsaved
    AboutUnsaved CarryOn Discard Recovered KeptUnsaved Saved SavedAsCopy FixItFirst TypeName Move
    HoldOrDrop Buttons TestPlay BotTest Save Undo Redo Rename Theme Wider Narrower Close Wall Start
    HowToPlace SavedBesideReadOnly UnsavedNotKept
    Together AboutTogether OtherGamesTogether WhoIsPlaying HowToJoin ToJoin OrAPad Join Leave Seats AboutSeats
    Bots AboutBots EmptySeat AboutName TypeIt AboutTypeIt AboutLeave NoHandicap SlowerBy AboutHandicap ManualThrottle
    AutoThrottleShort AboutOwnThrottle CrowdedKeyboard NewPlayers AboutNewPlayers NobodyHasJoined OnlyFor
    RetryHeld HoldToRestart Retire WhoRetires HasRetired
    Continue AboutContinue Unfinished AboutUnfinished NoUnfinished StartAgain WillBeLost RoundWillBeLost RoundNumber KeepPlaying
}
