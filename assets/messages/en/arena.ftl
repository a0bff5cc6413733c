### The words of arenas and the contests in them, in English.

## The editor

arenas = Arenas
my-arena = My arena
arena-is-fine = Ready for tag and flags.
arena-floor = Floor
tool-move = Move
tool-island = Island
tool-bumper = Bumper
tool-grip = Tarmac
how-to-move = Drag a car or a dot to move that piece, over the edges too. The right button deletes; the wheel sets its size.
how-to-island = Click for a round one, or drag for a long one. The wheel sets its size. The largest holds the landmark.
how-to-bumper = Click to lay one, and drag to move it.
how-to-remove = Click any dot. The four cars stay.

## The contests

tag = Tag
about-tag = Don't be It. Drive to score, fastest inside It's ring.
flags-contest = Flags
about-flags-contest = Gather flags and bring them to the goal. Ram rivals to steal theirs.
dash = Dash
it = IT
no-circles = No circles!
double-points = Double points!
overtime = Next to lead wins!
call-tag = TAG!
call-leader-is-it = Leader is It!
call-stolen = STOLEN!
call-full-load = FULL LOAD!

## Awards

most-tags = Most tags
    .count = { $count } { $count ->
        [one] tag
       *[other] tags
    }
most-daring = Most daring
    .count = { $count } { $count ->
        [one] daring point
       *[other] daring points
    }
most-rams = Most rams
    .count = { $count } { $count ->
        [one] ram
       *[other] rams
    }
most-flags-stolen = Most flags stolen
    .count = { $count } { $count ->
        [one] flag
       *[other] flags
    }
most-full-loads = Most full loads
    .count = { $count } { $count ->
        [one] load
       *[other] loads
    }
