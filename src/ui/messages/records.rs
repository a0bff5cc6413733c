//! The words of the records page.

crate::ui::messages::messages! { RecordMsg in "records.ftl":
    Records AboutRecords GoalPlace GoalLap GoalScore GoldMedal SilverMedal BronzeMedal NextAward
    AllWon NoRecord MedalRow OfSeats WatchRecord NoRecordReplay PlayThis TryNext Dailies Streak
    LongestStreak NotPlayed PlayToday Month Weekdays
}
