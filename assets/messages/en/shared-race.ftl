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
    .count = { $count } { $count ->
        [one] hit
       *[other] hits
    }
most-drifts = Drift king
    .count = { $count } { $count ->
        [one] drift
       *[other] drifts
    }
most-places-gained = Best comeback
    .count = { $count } { $count ->
        [one] place
       *[other] places
    }
most-bomb-hits = Ace bomber
    .count = { $count } { $count ->
        [one] hit
       *[other] hits
    }
most-escapes = Escape artist
    .count = { $count } { $count ->
        [one] escape
       *[other] escapes
    }
