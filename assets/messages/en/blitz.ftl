blitz = Blitz
about-blitz = Five minutes, never stopping: follow the dots, wake a train of ghosts, and eat the lot.
daily-blitz = Daily Blitz
about-daily-blitz = New layouts each day, the same for everyone.
other-courses = Other courses

how-to-trail = Follow a trail of dots to its end
how-to-prize = The prize on the other side lays a new trail
how-to-wake = Woken sleepers chase in a train. Keep moving!
how-to-eat = Take an energizer, turn back and bite the train

against-best = VS BEST
next-medal = NEXT MEDAL
gear-label = GEAR
train-label = TRAIN
blast-label = BLAST TO ESCAPE

gear-up = Faster!
top-gear = Top gear!
train-full = Train full!
train-eaten = The whole train!
one-more-blast = Blast +1
last-minute = Double points!
time-up = Time!
bronze-won = Bronze!
silver-won = Silver!
gold-won = Gold!
to-next-medal = { $points } more for the next medal

prizes-taken = Prizes
longest-chain = Longest chain
falls = Times caught
prize-count = { $count ->
        [one] One prize
       *[other] { $count } prizes
    }
