versus = Versus
about-versus = One runs and scores. Catch the runner to steal points and run next.
royale = Royale
about-royale = Take an energizer and eat the others. The last one left wins the round.

how-to-run = Only the runner scores, by eating dots
how-to-catch = A catch steals { $steal } and swaps the roles
how-to-haunt = Ghosts turn as the runner does, and can dash
how-to-bite = On an energizer, each ghost is worth { $bite }
how-to-feast = Take an energizer, and eat the others
how-to-speed-up = Dots make you faster
how-to-stay-in = Keep moving, and keep off the crosses
how-to-return = Out? Catch a runner to get back in

first-to-points = First to { $target }
first-to-rounds = First to { $target } rounds
ghost-speed = GHOST SPEED
maze-left = MAZE LEFT

is-runner = Runner
is-ghost = Ghost
has-left = Retired
ghost-dash = Dash

runs = { $name } runs!
round-begins = Round { $round }
takes-round = { $name } survives!
nobody-left = Nobody left!
stolen = Caught!
back-in = Back in!

most-catches = Scariest ghost
    .count = { $count } { $count ->
        [one] catch
       *[other] catches
    }
most-bites = Biggest bite
    .count = { $count } { $count ->
        [one] bite
       *[other] bites
    }
most-dots = Hungriest
    .count = { $count } { $count ->
        [one] dot
       *[other] dots
    }
