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
about-race = A race on one screen. Hold a turn to drift, and let go for a boost.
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
cups-and-daily = Cups & Daily
about-cups-and-daily = Four races for a trophy, or one on today's new track.
daily-race = Daily race
about-daily-race = A new track every day, and the same one for everyone.

## In play

time = TIME
flags = FLAGS

## In a race

lap = LAP
you = You
wrong-way = Wrong way
wrong-road = Wrong road
finish = Finish!
final-lap = Final lap!
photo-finish = Photo finish!
how-to-launch = Accelerate in the green
launch = Launch!
dodged = Dodged!
blocked = Blocked!
own-goal = Your own!
you-hit = You hit { $driver }!
hit-by = { $driver }'s { $item }
behind = { $gap } behind { $driver }
cup-place = { $cup }: { $place }
cup-table = CUP
comet-warning = Drift and let go to dodge!
fence-warning = Charged edges: boost through, or wait
target = TARGET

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
you-win = You win!
won-by = by { $gap }
by-a-nose = by a nose
grid = GRID
beat-the-ghost = You beat the ghost by { $gap }
lost-to-the-ghost = The ghost wins by { $gap }
tied-with-the-ghost = A dead heat with the ghost
ghost = Ghost
champion = { $cup }: you are the champion!

## The rivals

rival-pearl = Pearl
rival-ruby = Ruby
rival-cobalt = Cobalt
rival-violet = Violet
rival-jade = Jade
rival-rust = Rust
rival-moss = Moss
rival-ash = Ash

## The garage and the items

garage = Garage
about-garage = Choose your car and its colour, and how races are run.
color = Colour
class = Class
direction = Direction
length = Length
rivals = Rivals
items = Items
swift = Swift
about-swift = Good at everything.
bullet = Bullet
about-bullet = The fastest on a straight, but slow to get going and to charge a drift.
gecko = Gecko
about-gecko = It turns tight and charges a drift in no time, but has the least top speed.
yeti = Yeti
about-yeti = Ice, sand, grass and oil hardly trouble it.
top-speed = SPEED
acceleration = PICK-UP
cornering = CORNERS
rough-ground = OFF ROAD
sun = Sun
mint = Mint
candy = Candy
sky = Sky
snow = Snow
about-color = Your colour when you race alone. The colour-blind-safe colours overrule it.
standard-class = Standard
fast-class = Fast
about-class = In the fast class every car is a fifth quicker. It has records of its own.
forward = Forward
reversed = Reversed
about-direction = Every track is a new one the other way round. It has records of its own.
usual-laps = As usual
lap-count = { $count } laps
about-length = As usual is each track's own number of laps.
full-grid = Full grid
rival-count = { $count ->
    [0] No rivals
    [one] One rival
   *[other] { $count } rivals
  }
about-rivals = How many bots race. A cup always has a full grid.
with-items = With items
no-items = No items
about-items = Drive through a box to get one. The further back you are, the stronger they get.
turbo = Turbo
about-turbo = A long boost. A hit ends it.
bolt = Bolt
about-bolt = A shot that wraps. Mind it!
mine = Mine
about-mine = Steer round it, or shoot it.
shield = Shield
about-shield = Takes one hit. It soon fades.
comet = Comet
about-comet = Hunts the leader. Boost away.
fence = Fence
about-fence = Zaps the edges. Boost through.
