case: A move of 10 inches is five hexes, whatever the ground
system: initiative
map: . w v o w . . .
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0801; end
expect: |
  blue unit id=b1 hex=0601
---
case: The scenario sets the width of a hex
system: initiative
tables: {inches: {hex: 4}}
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 2001; end
expect: |
  blue unit id=b1 hex=0301
---
case: Water with no bridge stops a battalion
system: initiative
map: . . ~ . .
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0501; end
expect: |
  blue unit id=b1 hex=0201
---
case: A road bridges water
system: initiative
map: . . ~ . .
roads: [[0201, 0401]]
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0501; end
expect: |
  blue unit id=b1 hex=0501
---
case: A battalion passes through a friend, and does not halt on one
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0301
  blue first b3 infantry-battalion 0601
orders: |
  seat first; turn 0; opsheet go; units b1; objective 2001; end
expect: |
  blue unit id=b1 hex=0501
---
case: One that is not told to close keeps a hex away
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0501
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0501; end
expect: |
  blue unit id=b1 hex=0301
  referee no event type=close-combat
---
case: One that is told to close attacks an enemy within a move
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0701
orders: |
  seat first; turn 0; opsheet go; units b1; close; end
expect: |
  referee event type=move units=b1 hex=0601
  referee event type=close-combat units=b1 targets=r1
---
case: It does not go after an enemy beyond a move
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0801
orders: |
  seat first; turn 0; opsheet go; units b1; close; end
expect: |
  blue unit id=b1 hex=0101
---
case: It halts beside a friend rather than behind him
system: initiative
map: |
  . . . . . . . . .
  . . . . . . . . .
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0601
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0901; end
expect: |
  blue unit id=b1 hex>0501
  blue unit id=b2 hex=0601
---
case: It waits before a bridge that the enemy bars, and does not set out for a far one
system: initiative
roads: [[0401, 0601], [0409, 0609]]
map: |
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
  . . . . ~ . . . .
units: |
  blue first b1 infantry-battalion 0301
  red garrison r1 infantry-battalion 0601
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0901; end
expect: |
  blue unit id=b1 hex=0401
