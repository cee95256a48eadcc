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
  blue event text="We have the initiative."
  turn 2
  referee event type=initiative side=blue
