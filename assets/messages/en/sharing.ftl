### The words of sharing replays and levels, in English.

## A replay

keep = Keep it
kept = It is kept for good.
renamed = It is kept as “{ $name }”.
space-key = Space
erase-key = Erase
delete = Delete
delete-it = Delete this replay?
about-delete = It cannot be brought back.
about-delete-record = Its record stays, but with no replay or ghost.
deleted = The replay was deleted.
cannot-delete = Cannot delete { $file }: { $cause }
play-level = Play its level
keep-level = Keep its level
level-is-built-in = This level is built in, so you have it already.
level-kept = It is among your levels, as { $file }.
keep-or-share = Keep or share

## A challenge

beat-score = Beat { $score }
beat-place = Beat its { $place } place
match-place = Match its { $place } place
target-label = TARGET
target-beaten = You beat { $target }!
target-matched = You matched { $target }!
target-missed = The target was { $target }

## A GIF

save-gif = Save a GIF
gif-length = Length
seconds = { $count } s
making-gif = Making the GIF

## Files

share = Share
about-share = Export a level, import one, or show their folder.
export-level = Export a level
about-export-level = Save this level as a file, to send to a friend.
exported-to = Exported
show-folder = Show the folder
folder-is = The folder is { $folder }
folder = Folder
parent-folder = Up one folder
level-file = Level
no-files = There are no levels or replays in this folder.
