### The words of the maze's medals, tours and rescues, in English.

## Medals

goal-bronze = Clear it
goal-silver = Lose no life
goal-gold = Beat { $time }
new-medal = New medal!  { $time }
cleared-in = Time  { $time }

## Co-op

help-me = Help! { $seconds }
rescued = Saved!
