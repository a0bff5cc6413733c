### The words of the maze's medals, tours and rescues, in English.

## Medals

goal-bronze = Clear it
goal-silver = Lose no life
goal-gold = Beat { $time }
new-medal = New medal!  { $time }
cleared-in = Time  { $time }

## Tours

second-tour = Second tour
about-second-tour = Six mazes with gates, one-way doors, conveyors and portals.
tour-complete = Tour complete!
tour-time = TIME
medal-count = { $won } of { $all } medals
go-round-again = Go round again
finish-here = Finish
any-key-skips = Any key skips
skit-trap = The Perfect Trap
skit-tower = A Tall Order
skit-laps = The Long Way Round
skit-crown = Cornered at Last
skit-belt = Nearly There
skit-portals = Mind the Gap
skit-photo = Hold Still

## Co-op

help-me = Help! { $seconds }
rescued = Saved!
