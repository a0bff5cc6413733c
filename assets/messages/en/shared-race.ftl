### The words of races that people share, and of elimination, in English.

## A shared race

race-closes-in = Race ends in { $seconds }
car-retired = Retired
car-timed-out = Out of time

## Elimination

elimination = Elimination
about-elimination = Don't be last when the clock runs out. Once out, you bomb the rest.
next-drop = LAST CAR OUT IN
is-last = { $name } is last!
dropped-out = { $name } is out!
escaped-drop = Safe!
bomb = Bomb
how-to-bomb = Bomb the road ahead of a car
last-one-left = Still racing
lasted = { $seconds } s
lasted-and-hit = { $hits ->
    [one] { $seconds } s, 1 hit
   *[other] { $seconds } s, { $hits } hits
  }

## Awards

most-item-hits = Sharpshooter
most-drifts = Drift king
most-places-gained = Best comeback
most-bomb-hits = Ace bomber
most-escapes = Escape artist
