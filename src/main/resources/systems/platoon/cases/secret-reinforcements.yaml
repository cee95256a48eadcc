case: A delay is learned only when the units are overdue
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=3
rulings:
  1: arrive blue b1 turn 5
expect: |
  turn 2
  blue event text~"Promised for turn 3"
  blue no event text~"overdue"
  turn 3
  blue event text~"overdue"
  turn 4
  blue no unit
  blue never "turn 5"
  turn 5
  blue unit id=b1 hex=0101
---
case: Cancelled reinforcements are still promised, and never come
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=3
rulings:
  1: withhold blue b1
expect: |
  turn 2
  blue event text~"Promised for turn 3"
  turn 6
  blue no unit
  blue event text~"overdue"
---
case: An added unit is learned of only when it arrives
map: |
  . . w .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
rulings:
  1: reinforce blue first extra medium-tank at 0201 turn 3
expect: |
  turn 2
  blue never "extra"
  turn 3
  blue unit id=extra hex=0201
  red never "extra"
---
case: An added unit can itself be delayed or cancelled
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
rulings:
  1: reinforce blue first tardy mortar at 0201 turn 3; reinforce blue first phantom mortar at 0201 turn 3
  2: arrive blue tardy turn 4; withhold blue phantom
expect: |
  turn 3
  blue never "tardy"
  turn 4
  blue unit id=tardy hex=0201
  turn 5
  blue never "phantom"
---
case: With the rule off a side is told of a delay at once
rules: {secret-reinforcements: off}
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=3
rulings:
  1: arrive blue b1 turn 5
expect: |
  blue event text~"turn 5"
  turn 3
  blue no event text~"overdue"
  turn 5
  blue unit id=b1 hex=0101
---
case: With the rule off a side is told of an added unit at once
rules: {secret-reinforcements: off}
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
rulings:
  1: reinforce blue first extra medium-tank at 0201 turn 3
expect: |
  blue event text~"Promised for turn 3" text~"extra"
---
case: A changed entry is learned only when the units arrive
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 arrives=3
rulings:
  1: place blue b1 at 0401
expect: |
  turn 2
  blue never "0401"
  turn 3
  blue unit id=b1 hex=0401
---
case: The referee can place a unit, and its side is told
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
rulings:
  1: place blue b1 at 0301
expect: |
  blue unit id=b1 hex=0301
  blue event text~"placed"
---
case: A delay is secret even in turn 0, since the briefing has made its promise
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=2
rulings:
  0: arrive blue b1 turn 4
expect: |
  turn 0
  blue event text~"Promised for turn 2"
  turn 3
  blue never "turn 4"
  turn 4
  blue unit id=b1 hex=0101
---
case: Reinforcements that come early are not announced
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=5
rulings:
  1: arrive blue b1 turn 3
expect: |
  turn 2
  blue never "turn 3"
  turn 3
  blue unit id=b1 hex=0101
---
case: With the rule off, units that are withheld in turn 0 are promised no more
rules: {secret-reinforcements: off}
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 arrives=2
  blue first b2 rifle-platoon 0201
rulings:
  0: withhold blue b1
expect: |
  turn 0
  blue event text~"b1 will not come"
  turn 3
  blue never "promised"
  blue no unit id=b1
