//! The words of the track editor.

crate::ui::messages::messages! { TrackMsg in "track.ftl":
    Tracks MyTrack TrackIsFine Laps Reverse ToolPoints ToolIce ToolSand ToolBoost ToolOil ToolGate
    ToolShortcut ToolErase HowToPoints HowToSurface HowToPatch HowToDrag HowToShortcut HowToErase
    Landmark ToolBridge ToolJump ToolConveyor ToolHazard HowToSpan HowToConveyor HowToHazard
}
