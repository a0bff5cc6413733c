//! The maze game's words.

crate::ui::messages::messages! { MazeMsg in "maze.ftl":
    Maze Steer Games
    ToMaze
    Tours AboutTours OtherTours
    Solo AboutClassic Tour AboutTour Endless AboutEndless Daily AboutDaily Coop AboutCoop
    Practice AboutPractice AllMazes AboutAllMazes PlayUnranked OtherMazes
    Level Lives Ready Cleared AllFour Scatter Chase Fright
    RedName RedHabit PinkName PinkHabit CyanName CyanHabit OrangeName OrangeHabit
    MyMaze MazeIsFine Taller Shorter Mirror BrushDot BrushEmpty BrushEnergizer BrushSlow BrushTunnel
    BrushBonus BrushHouse BrushNoUp HowToPaint HowToWallUp HowToTunnel HowToNoUp
}
