### The words of the records page, in English.

## The cabinet

records = Records
about-records = Your bests, medals and trophies, and the calendar of dailies.
goal-place = Finish { $place }
goal-lap = Lap in { $time }
goal-score = Score { $score }
gold-medal = Gold
silver-medal = Silver
bronze-medal = Bronze
next-award = { $medal }: { $goal }
next-star = Next star: { $goal }
all-won = Nothing left to win here
no-record = No record yet
your-best = Your best
top-ten-title = The top ten
medal-row = Medal
of-seats = { $count } seats
about-slot = Choose it for its replays, or to play it again.
watch-record = Watch the replay.
no-record-replay = There is no replay of this record.
play-this = Play
try-next = TRY NEXT

## The calendar

dailies = Dailies
streak = { $count ->
    [0] No streak yet
   *[other] { $count }-day streak
  }
longest-streak = Longest: { $count }
not-played = Not played
played-count = { $played } of { $all } played
play-today = Play one today for your streak
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  } { $year }
weekdays = Mon Tue Wed Thu Fri Sat Sun
