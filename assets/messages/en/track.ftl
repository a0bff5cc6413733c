### The words of tracks and their editor, in English.

## The editor

tracks = Tracks
my-track = My track
track-is-fine = { $laps ->
    [one] Ready to race: one lap. Gold: { $gold }.
   *[other] Ready to race: { $laps } laps. Gold: { $gold }.
  }
laps = Laps
reverse = Reverse
landmark = Landmark
tool-points = Points
tool-ice = Ice
tool-sand = Sand
tool-boost = Boost pad
tool-oil = Oil
tool-gate = Gate
tool-shortcut = Shortcut
tool-bridge = Bridge
tool-jump = Jump
tool-conveyor = Conveyor
tool-hazard = Hazard
tool-erase = Erase
how-to-points = Click to add a point, and drag to move one, over the edges too. The right button deletes; the wheel sets its width.
how-to-surface = Click a stretch of road to cover it, and again to clear it.
how-to-patch = Click to lay one, and drag to move it. The wheel sets its size.
how-to-drag = Drag from one end to the other.
how-to-shortcut = Drag from the road to the road further on.
how-to-span = Click the road to lay one, and again to clear it. Drag its ends to change its length.
how-to-conveyor = Drag the way that it should run. The wheel sets its width.
how-to-hazard = Drag along the path that it should sweep. The wheel sets its speed.
how-to-erase = Click any dot. Without a point, the road takes the shortest way, which may be across an edge.
