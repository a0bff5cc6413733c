//! The words of the records page.

crate::ui::messages::messages! { RecordMsg in "records.ftl":
    Records AboutRecords GoalPlace GoalLap GoalScore GoldMedal SilverMedal BronzeMedal NextAward
    NextStar AllWon NoRecord YourBest TopTenTitle MedalRow OfSeats AboutSlot WatchRecord NoRecordReplay PlayThis TryNext Dailies Streak
    LongestStreak NotPlayed PlayedCount PlayToday Month Weekdays
}
