### The car game's words, in English.

## Keys

car = Car
drive = Drive
races = Races

## Menus

to-car = To the car

## Ways to play

free-drive = Free drive
about-free-drive = An open paddock with the classic handling. Take a flag to start a 60-second rush.
race = Race
about-race = Eight cars on one screen. Hold a turn to drift, and let go for a boost.
cup = Cup
about-cup = Four races for points, and a trophy at the end.
time-trial = Time trial
about-time-trial = Alone against the clock, for bronze, silver and gold.
meadow-cup = Meadow Cup
dunes-cup = Dunes Cup
frost-cup = Frost Cup
neon-cup = Neon Cup
coast-cup = Coast Cup
works-cup = Works Cup
other-tracks = Other tracks
other-cups = Other cups

## In play

time = TIME
flags = FLAGS

## In a race

lap = LAP
you = You
wrong-way = Wrong way
wrong-road = Wrong road
finish = Finish!

## Results

take-the-flag = Take the flag to start a 60-second rush
rush-over = Time!
rush-result = { $flags ->
    [one] One flag, { $points } points
   *[other] { $flags } flags, { $points } points
  }
next-race = Next race
next-track = Next track
podium = To the podium
best-lap = BEST LAP
points-after = POINTS { $round }/{ $rounds }
did-not-finish = Out
gold = Gold
silver = Silver
bronze = Bronze
your-record = Your record

## The rivals

rival-pearl = Pearl
rival-ruby = Ruby
rival-cobalt = Cobalt
rival-violet = Violet
rival-jade = Jade
rival-rust = Rust
rival-moss = Moss
rival-ash = Ash
