case: A turn plays four cycles, and only the active side moves
system: initiative
tables: {turn: {cycles: 4}}
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 2001; end
expect: |
  referee 4 event type=initiative
  referee 2 event type=initiative side=blue
  blue unit id=b1 hex=1101
---
case: A side keeps the initiative for as long as it does not fail
system: initiative
tables: {turn: {cycles: 2}}
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  damage: 100
expect: |
  referee 2 event type=initiative side=blue
  turn 2
  referee 2 event type=initiative side=blue
---
case: The scenario may give the second side the initiative, which then carries over
system: initiative
red: {initiative: on}
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 2001
expect: |
  referee event type=initiative side=red
  blue event text="We have the initiative; we had none of this turn's 1 cycle."
  turn 2
  referee event type=initiative side=blue
---
case: The report sums up the turn above the map, and leaves the cycles and the rally zone for later
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  red 2 event topic=headline
  red event topic=headline text="In all, our side lost 2 stands, and saw the enemy lose 2 stands."
  red event topic=gist text~"for the loss of 2 stands."
  red event topic=story text~"r1: Fired at C1 and C2: 2 hits in 2 shots. Under fire from C1 and C2: 2 hits in 2 shots. Took 2 hits in all, and lost 2 stands."
  blue event topic=story subject="Cycle 1" text="2 battalions had to hit, and 2 did. We kept the initiative."
---
case: A side is told why it lost the initiative, by a miss or for want of a shot
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red second r1 infantry-battalion 0801
  red second r2 infantry-battalion 1501
dice: |
  fire b2: 100
expect: |
  blue event text="2 battalions had to hit, but after 1 hit b2 missed. The initiative passed."
  turn 2
  red event text="2 battalions had to hit, but only 1 had a shot. The initiative passed."
