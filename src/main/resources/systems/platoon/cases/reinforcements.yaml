case: A commander is told what he is promised, and the enemy is not
map: |
  . . w .
units: |
  blue first    b1 rifle-platoon 0101 arrives=3
  red  garrison r1 rifle-platoon 0401
expect: |
  turn 0
  blue event text~"turn 3"
  turn 2
  blue no unit
  turn 3
  blue unit id=b1 hex=0101
  red never "promised"
---
case: Reinforcements find their orders waiting, and march on the turn in which they come
rules: {opsheet-delay: on}
places: {Mill: [0901, 1001]}
map: |
  . w . . . . . . . .
  . w . . . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901, 1001]]
units: |
  blue first b1 rifle-platoon 0101 company=a arrives=6
  blue first b2 rifle-platoon 0101 company=a arrives=6
  blue first b3 mg-section    0101 company=a arrives=6
orders: |
  seat first; turn 1
  opsheet forward move; units a; zone 0101-1002; objective Mill; failure 0101; end
expect: |
  blue opsheet name=forward inEffect=false
  turn 5
  blue no unit
  turn 6
  blue 3 units opsheet=forward hex>0601
  turn 7
  blue 3 units hex>0801
---
case: Reinforcements enter at the nearest edge hex with room
tables: {movement: {stacking: 5}}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101 arrives=1
expect: |
  blue unit id=b2 hex=0201
---
case: Entering on an unseen enemy is an ambush
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 arrives=1
  red  garrison r1 rifle-platoon 0101
expect: |
  turn 0
  blue no contact
  turn 1
  referee event type=assault result=ambush hex=0101
---
case: Reinforcements do not enter on a spotted enemy
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0301
  blue first    b2 rifle-platoon 0101 arrives=1
  red  garrison r1 rifle-platoon 0101
expect: |
  blue unit id=b2 hex=0201
  referee no event type=assault
---
case: A reinforcement that is turned aside from its village is not hidden in the open
tables: {movement: {stacking: 5}}
map: |
  v .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101 arrives=1 hidden
expect: |
  blue unit id=b2 hex=0201 hidden=false
---
case: Reinforcements enter in column, so those behind get less far
map: |
  . . . . . . . . . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901, 1001, 1101, 1201, 1301, 1401]]
units: |
  blue first b1 rifle-platoon 0101 arrives=1 company=a
  blue first b2 rifle-platoon 0101 arrives=1 company=a
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-1401; objective 1401; failure 0101; end
expect: |
  blue unit id=b1 hex=1301
  blue unit id=b2 hex=1201
---
case: Reinforcements take the objective on which they enter, and can be spotted at once
places: {Gate: [0101]}
victory: {objectives: [{place: Gate, points: 1}]}
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101 arrives=1
  red  garrison r1 rifle-platoon 0401
expect: |
  referee event type=arrival
  referee holder place=Gate side=blue
  red contact hex=0101 current=true
