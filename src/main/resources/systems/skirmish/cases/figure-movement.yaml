case: Horsemen cover 6 hexes in an action
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 cavalry 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0115; end
expect: |
  blue unit id=b1 hex=0113
---
case: A machine gun covers 2
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 machine-gun 0101
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0105
---
case: A hex of bad ground counts as two
system: skirmish
map: [., w, w, w, w, w]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0106; end
expect: |
  blue unit id=b1 hex=0103
---
case: A road is good ground
system: skirmish
roads: [[0101, 0108]]
map: [., w, w, w, w, w, w, w]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0107
---
case: Water stops a man
system: skirmish
map: [., ., "~", ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0105; end
expect: |
  blue unit id=b1 hex=0102
---
case: A man stops short of an enemy
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0106; hold-fire; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue unit id=b1 hex=0102
---
case: The scale turns centimetres into hexes
system: skirmish
tables: {scale: {cm-per-hex: 2}}
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0115; end
expect: |
  blue unit id=b1 hex=0113
---
case: A river stops a man at its bank
system: skirmish
map: [. ., . ., . ., . ., . ., . ., . ., . .]
rivers: [[0103, 0203]]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0102
---
case: It stops a horseman too
system: skirmish
map: [. ., . ., . ., . ., . ., . ., . ., . .]
rivers: [[0103, 0203]]
units: |
  blue first b1 cavalry 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0102
---
case: A ford is bad ground, so his first action ends in it
system: skirmish
map: [. ., . ., . ., . ., . ., . ., . ., . .]
rivers: [[0103, 0203]]
fords: 0103
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0106
---
case: So is a bridge that carries no road
system: skirmish
map: [. ., . ., . ., . ., . ., . ., . ., . .]
rivers: [[0103, 0203]]
bridges: 0103
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0106
---
case: A road crosses a river at full pace
system: skirmish
map: [. ., . ., . ., . ., . ., . ., . ., . .]
rivers: [[0103, 0203]]
roads: [[0101, 0108]]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0107
---
case: Wire does not slow him
system: skirmish
map: [., ., ., ., ., ., ., .]
wire: 0103
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0107
---
case: A section halts beside an objective that another fills, and stays there
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0105 men=3
  blue first b2 riflemen 0101 men=3
orders: |
  seat first; turn 0; opsheet go; units b1 b2; objective 0105; end
expect: |
  blue unit id=b1 hex=0105
  blue unit id=b2 hex=0104
  turn 3
  blue unit id=b2 hex=0104
  referee no event type=move
---
case: A section passes through another in a defile
system: skirmish
map: [w, w, w, w, w, w]
units: |
  blue first b1 riflemen 0102 men=3
  blue first b2 riflemen 0101 men=3
orders: |
  seat first; turn 0; opsheet go; units b2; objective 0106; end
expect: |
  blue unit id=b2 hex=0103
---
case: Sections that enter at one hex stand apart
system: skirmish
map: [., ., ., .]
units: |
  blue first b1 riflemen 0101 men=3 arrives=1
  blue first b2 riflemen 0101 men=3 arrives=1
expect: |
  blue unit id=b1 hex=0101
  blue unit id=b2 hex=0102
