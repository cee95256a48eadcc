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
