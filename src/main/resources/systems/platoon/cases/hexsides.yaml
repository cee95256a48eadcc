case: A stream adds 1 MP to the step across it
map: [., ., ., ., ., ., ., .]
hexsides: {stream: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0108; objective 0101; failure 0101; fire hold; end
  unit b1 move 0108
expect: |
  blue unit id=b1 hex=0106
---
case: Two kinds on one side both cost
map: [., ., ., ., ., ., ., .]
hexsides: {stream: [[0102, 0103]], bank: [[0103, 0102]]}
hexside-kinds: {bank: {foot: 2}}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0108; objective 0101; failure 0101; fire hold; end
  unit b1 move 0108
expect: |
  blue unit id=b1 hex=0104
---
case: A river with no bridge is not crossed, and the check says so
map: [., ., ., ., ., .]
hexsides: {river: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0106; objective 0101; failure 0101; fire hold; end
  unit b1 move 0106
expect: |
  turn 0
  blue finding rule=movement
  turn 1
  blue no unit hex>0102
---
case: A road bridges a river and a stream at no cost
map: [., ., ., ., ., ., ., ., ., ., ., ., ., .]
roads: [[0101, 0114]]
hexsides: {river: [[0102, 0103]], stream: [[0104, 0105]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0114; objective 0101; failure 0101; fire hold; end
  unit b1 move 0114
expect: |
  blue unit id=b1 hex=0113
---
case: Not even a road crosses a cliff
map: [., ., ., ., ., .]
roads: [[0101, 0106]]
hexsides: {cliff: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0106; objective 0101; failure 0101; fire hold; end
  unit b1 move 0106
expect: |
  blue unit id=b1 hex=0102
---
case: Under grid movement a stream counts as one more hex
map: [., ., ., ., ., ., ., .]
rules: {grid-movement: on}
hexsides: {stream: [[0101, 0102]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0108; objective 0101; failure 0101; fire hold; end
  unit b1 move 0108
expect: |
  blue unit id=b1 hex=0103
---
case: Under grid movement a river is closed too
map: [., ., ., ., ., ., ., .]
rules: {grid-movement: on}
hexsides: {river: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0108; objective 0101; failure 0101; fire hold; end
  unit b1 move 0108
expect: |
  blue unit id=b1 hex=0102
---
case: A hedge hides what is behind it from both sides
map: [., ., ., ., ., .]
hexsides: {hedge: [[0103, 0104]]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0106
expect: |
  turn 0
  blue no contact
  red no contact
---
case: A tank at a hedge sees through it, and is spotted as if in cover
map: [., ., ., ., ., .]
hexsides: {hedge: [[0103, 0104]]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0104
expect: |
  turn 0
  blue no contact
  red contact hex=0101 current=true
---
case: A hedge gives no cover against an enemy on the same side of it
map: [., ., ., ., ., .]
hexsides: {hedge: [[0104, 0105]]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0104
expect: |
  turn 0
  blue contact hex=0104 current=true
---
case: From a hill one sees over a hedge
map: [., ., ., ., ., .]
height: [3, 0, 0, 0, 0, 0]
hexsides: {hedge: [[0102, 0103]]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0106
expect: |
  turn 0
  blue contact hex=0106 current=true
---
case: Direct fire across a wall is shifted for its cover
map: [., ., .]
hexsides: {wall: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0103
expect: |
  referee event type=area-fire side=blue shift=-2
---
case: A unit that runs with a river at its back is destroyed
map: [., ., .]
hexsides: {river: [[0102, 0103]]}
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0102
tables: {morale: {columns: [[1, 11, 11]]}, area-fire: {columns: [[0, 11]]}}
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0102
expect: |
  referee no unit id=r1
---
case: An attack on a village across a river goes round by the bridge
map: |
  . . . . v . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
hexsides:
  river: [[0401, 0501], [0401, 0502], [0402, 0502], [0402, 0503], [0403, 0503], [0403, 0504], [0404, 0504], [0404, 0505], [0405, 0505], [0405, 0506], [0406, 0506], [0406, 0507], [0407, 0507], [0407, 0508], [0408, 0508], [0408, 0509], [0409, 0509]]
roads: [[0408, 0508]]
units: |
  blue first b1 rifle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0809; objective 0501; failure 0101; end
expect: |
  turn 5
  blue unit id=b1 hex=0501
---
case: Defenders with no room in their objective stay on its bank
map: |
  . . . . v . . .
  . . . . v . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
hexsides:
  river: [[0401, 0501], [0401, 0502], [0402, 0502], [0402, 0503], [0403, 0503], [0403, 0504], [0404, 0504], [0404, 0505], [0405, 0505], [0405, 0506], [0406, 0506], [0406, 0507], [0407, 0507], [0407, 0508], [0408, 0508], [0408, 0509], [0409, 0509]]
roads: [[0408, 0508]]
blue: {base: 0101}
red: {base: 0801}
units: |
  blue first b1 rifle-platoon 0401 mode=fire
  blue first b2 rifle-platoon 0201 mode=move
orders: |
  seat first; turn 0
  opsheet stay hasty-defence; units b1 b2; zone 0101-0809; objective 0401; failure 0101; end
expect: |
  turn 3
  blue no unit hex~"05"
  blue unit id=b2 mode=fire
