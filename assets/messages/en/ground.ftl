### The maze's new ground, in English.

## The editor

brush-gate = Gate
brush-one-way = One-way door
brush-conveyor = Conveyor
brush-portal = Portal
brush-wandering-bonus = Wanderer
how-to-gate = Click a junction. The gate shuts behind a player, and stops only ghosts.
how-to-one-way = Click a straight corridor, and click again to turn the door round.
how-to-lay-conveyor = Drag the way that it should run, or click a tile to turn it.
how-to-portal = Click two dead ends that open in opposite directions.
how-to-wandering-bonus = Click a place for the bonus to pass, on its way from tunnel to tunnel.
