### The words that every game shares, in English.

## Keys

second-player = Player 2
key-set-number = Key set { $number }
key-sets = Sets { $first } and { $second }
pause = Pause
menu = Menu
keys = Keys
switch-game = Switch game
fullscreen = Full screen
up = Up
left = Left
down = Down
right = Right
pause-too = Pause (Esc too)
faster = Faster
slower = Slower
mute = Mute
default-keys = Default keys
about-rebinding = Choose a key to change it. The arrows, Enter and Esc always work in menus.
press-new-key = Press the new key
keys-swapped = { $key } was in use. { $control } is now on { $instead }.
unbindable-key = That key cannot be used. Try another.
cancel = Cancel
sound-on = Sound on
sound-off = Sound off

## Gamepads

gamepads = Gamepads
pad-in-car = Car: the stick steers, A or RT accelerates, B or LT brakes, R uses an item, and L changes the camera.
pad-in-maze = Maze and menus: the stick or d-pad moves, A chooses and B goes back.
pad-anywhere = Start pauses, Select switches game, Y chooses a game, L rewinds, and L and R turn pages.
pad-buttons = Gamepad buttons
no-gamepad = Connect a gamepad first.
default-buttons = Default buttons
about-pad-rebinding = Choose a button to change it. This holds for every gamepad of the model that you last pressed.
press-new-button = Press the new button
accelerate-or-choose = Accelerate, choose
brake-or-back = Brake, go back
accelerate = Accelerate
brake = Brake
action = Item or change
action-or-turn-page = Item, or turn the page
rewind-or-camera = Rewind, or camera
camera = Camera
close-camera = Close camera
usual-options = Back to the usual
pad-connected = Gamepad { $number } is connected.
pad-disconnected = Gamepad { $number } was disconnected.
pad-number = Pad { $number }

## Settings

settings = Settings
music = Music
about-music = How loud the tunes are.
effects = Effects
about-effects = How loud the engines, the chomping and the menus are.
about-fullscreen = Fill the whole display.
window-size = Window size
about-window-size = The size that the window opens at. You can also drag its edges.
frame-rate = Show frame rate
about-frame-rate = Frames a second, in the corner.
language = Language
about-language = Follow the system, or choose.
system-language = System
english = English
japanese = 日本語
turn-memory = Turn memory
about-turn-memory = On: a tapped turn waits for the next opening in the maze. Off: only while its key is held.
auto-throttle = Automatic throttle
about-auto-throttle = The car accelerates by itself, unless you brake.
steer-off-walls = Steer off walls
about-steer-off-walls = A car that runs along a barrier is steered back to the road, unless you are steering.
game-speed = Game speed
about-game-speed = Slows both games down. Each speed keeps records of its own.
color-blind-safe = Colour-blind-safe colours
about-color-blind-safe = Colours for players and ghosts that stay apart with any kind of colour blindness.
high-contrast = High contrast
about-high-contrast = A black ground, bolder lines and no scenery.
reduced-motion = Reduced motion
about-reduced-motion = No flashing, sliding, pulsing or confetti.

## Menus

paused = Paused
resume = Resume
restart = Restart
choose-game = Choose a game
quit = Quit
back = Back
done = Done
on = On
off = Off
previous-sheet = Previous page
next-sheet = Next page
speed = Speed
ghost-paths = Ghost paths
unranked = Unranked
broken = Broken

## Ways to play

easy = Easy
normal = Normal
tough = Tough
hard = Hard
people = { $count }P
later-level = Later level
start-at = Start at level

## In play

press-arrow = Press an arrow to play
press-any-key = Paused. Press any key
demo = Demo
score = SCORE
best = BEST

## In a race

player-number = Player { $number }
bot-number = Bot { $number }
wins = { $name } wins!
draw = A draw
rematch = Rematch

## Results

game-over = Game over
new-best = A new best!
top-ten = Number { $place } of the top ten
sign-score = Sign the score
enter-initials = Type your initials, or use the arrows
level-number = Level { $level }
retry = Retry
play-again = Play again
place = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
  }

## Files

set-aside = A damaged file was set aside as { $file }.
from-newer-release = { $file } is from a newer release. It is left alone, so changes will not be saved.
cannot-read = Cannot read { $file }: { $cause }
cannot-save = Cannot save { $file }: { $cause }
bad-setting = Settings, line { $line }, “{ $entry }”: { $cause }
bad-keys = Unknown or clashing in the settings: { $keys }
import = Import
about-import = Open a level or a replay from a file.
imported = Imported as { $file }.
export = Export
exported = Sent to your downloads as { $file }.

## Replays

rewind = Rewind
rewinding = Rewinding
replays = Replays
replay = Replay
no-replays = Play a game, and its replay will be here.
about-recent = It stays while it is one of the last twelve games, or in a top ten.
about-record-replay = It set a record, so it is kept for good.
about-added = You kept or imported it, so it is never cleared out.
lap-time = Lap { $time }
just-now = Just now
minutes-ago = { $count } min ago
hours-ago = { $count ->
    [one] An hour ago
   *[other] { $count } hours ago
  }
days-ago = { $count ->
    [one] A day ago
   *[other] { $count } days ago
  }
play = Play
step-frame = Step
skip = Skip 5 s
close-replay = Close the replay
race-this-lap = Race its best lap
ghost-own = Your ghost
ghost-gold = Gold ghost
ghost-nobody = No ghost
about-ghosts = The lap to race against. To race a friend's, open their replay and press Esc.
non-standard = Non-standard

## The editor

editor = Editor
back-to-editor = Back to the editor
back-to-map = Back to the map
blank = Blank
about-blank = Start from next to nothing.
generated = Generated
about-generated = Start from a newly generated level.
new-ground = New ground
about-new-ground = A generated maze with gates, doors, conveyors and portals.
about-copy = Start from a copy of this level.
about-own = Edit this level of yours.
unsaved = Unsaved
about-unsaved = Work that was left unsaved.
carry-on = Carry on
discard = Throw it away
recovered = Unsaved work on this file is back. Undo goes to the file as it is.
kept-unsaved = Your unsaved work is kept under Editor.
saved = Saved as { $file }.
saved-as-copy = The file had changed, so this was saved to your levels folder as { $file }.
fix-it-first = Mend what is marked in pink first.
type-name = Type a name
move = Move
hold-or-drop = Hold, let go
buttons = Buttons
test-play = Play it
bot-test = Let the bot try
save = Save
undo = Undo
redo = Redo
rename = Rename
theme = Colours
wider = Wider
narrower = Narrower
close = Close
wall = Wall
start = Start
how-to-place = Click to move it there.
saved-beside-read-only = The file is read-only, so this was saved to your levels folder as { $file }.
unsaved-not-kept = Your unsaved work could not be written. It stays under Editor only until you quit.

## Playing together

together = Together
about-together = Contests, races and co-op for up to four on one screen, or for you against bots.
other-games-together = Lobby
who-is-playing = Who is playing?
how-to-join = Press your keys to join, and use them to make your choices. Enter or Start goes on.
to-join = Press to join
or-a-pad = or A on a gamepad
join = Join
leave = Leave
seats = Seats
about-seats = Bots fill the seats that people leave. Only races have more than four.
bots = Bots
about-bots = How well the bots play.
empty-seat = Empty seat
about-name = Pick a name, or spell your own below.
type-it = Name
about-type-it = Spell a name of three letters.
about-leave = Give up this seat. Your choices are kept for when you come back.
no-handicap = No handicap
slower-by = { $percent }% slower
about-handicap = A stronger player can give away some speed. Everyone sees it in play.
manual-throttle = Manual throttle
auto-throttle-short = Auto throttle
about-own-throttle = With the automatic throttle, your car accelerates unless you brake.
crowded-keyboard = Keyboards miss presses when many keys are held, so the throttle is now automatic.
new-players = New players
about-new-players = Empty every seat, and join again.
nobody-has-joined = Somebody has to join first.
only-for = This is for { $count } players.
retry-held = Retry (hold)
hold-to-restart = Hold to restart
retire = Retire
who-retires = Who retires?
has-retired = { $name } has retired.

## Unfinished games

continue = Continue
about-continue = Carry on from where you were: { $game }.
unfinished = Unfinished
about-unfinished = Carry on with a game that you left here, or throw it away.
no-unfinished = A game that you leave before its end waits here.
start-again = Start again?
will-be-lost = This game will be thrown away.
round-will-be-lost = This race will be thrown away. Earlier ones still count.
round-number = Race { $round }
keep-playing = Keep playing
