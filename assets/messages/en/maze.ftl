### The maze game's words, in English.

## Keys

maze = Maze
steer = Steer
games = Games

## Menus

to-maze = To the maze

## Ways to play

solo = Solo
about-classic = The arcade rules on the classic maze.
tours = Tours & Daily
about-tours = A different maze on every level.
other-tours = Other tours
tour = Tour
about-tour = Ten mazes in turn, each with an idea of its own.
endless = Endless
about-endless = A maze that nobody has seen before, on every level.
daily = Daily
about-daily = The same new mazes for everyone, until midnight UTC.
coop = Co-op
about-coop = Two players clear the maze together, and share their lives and their score.
practice = Practice
about-practice = No lives lost, any speed, and each ghost's target and path on show.
all-mazes = All mazes
about-all-mazes = Any maze, built in or your own: solo or as practice.
play-unranked = Play, unranked
other-mazes = Other mazes

## In play

level = LEVEL
lives = LIVES
ready = Ready!
cleared = Cleared!
all-four = All four!
scatter = SCATTER
chase = CHASE
fright = FRIGHT

## The ghosts

red-name = Ember
red-habit = Hunts you down
pink-name = Petal
pink-habit = Cuts you off
cyan-name = Glint
cyan-habit = Closes the trap
orange-name = Mango
orange-habit = Loses its nerve

## The editor

my-maze = My maze
maze-is-fine = Ready to play: { $across } by { $down }, with { $food } food.
taller = Taller
shorter = Shorter
mirror = Mirror
brush-dot = Dots
brush-empty = Bare corridor
brush-energizer = Energizer
brush-slow = Shallows
brush-tunnel = Tunnel
brush-bonus = Bonus
brush-house = Ghost house
brush-no-up = No turn up
how-to-paint = Drag to dig corridors. The right button fills them in again.
how-to-wall-up = Drag to build walls. The right button digs them out again.
how-to-tunnel = Click near an edge. The far end opens by itself.
how-to-no-up = Click a junction at which hunting ghosts may not turn upwards.
