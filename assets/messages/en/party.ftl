party = Party
about-party = A run of contests and races from both games, for one tally and a few awards.
everything = Everything
only-tracks = Custom cup
about-only-tracks = Only races, on tracks of your choosing.
game-count = { $count } games
shuffle = Shuffle
start-party = Start
game-label = Game
level-label = Place

takes-game = { $name } takes game { $game }
this-game = THIS GAME
after-game = The tally after { $played } of { $games }
up-next = Up next
last-game = The last game counts double
next-game = Next game
wins-the-party = { $name } wins the party!
awards = Awards
most-wins = Most wins
    .count = { $count } { $count ->
        [one] game
       *[other] games
    }
