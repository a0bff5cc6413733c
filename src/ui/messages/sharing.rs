//! The words of sharing replays and levels.

crate::ui::messages::messages! { ShareMsg in "sharing.ftl":
    Keep Kept Renamed SpaceKey EraseKey Delete DeleteIt AboutDelete AboutDeleteRecord Deleted CannotDelete PlayLevel
    KeepLevel LevelIsBuiltIn LevelKept KeepOrShare BeatScore BeatPlace MatchPlace TargetLabel TargetBeaten
    TargetMatched TargetMissed SaveGif GifLength Seconds MakingGif Share AboutShare ExportLevel
    AboutExportLevel ExportedTo ShowFolder FolderIs Folder ParentFolder LevelFile NoFiles
}
