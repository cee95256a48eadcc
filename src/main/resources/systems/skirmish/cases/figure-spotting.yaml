case: Men in the open are seen from afar, and counted
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 cavalry 0120 men=3
orders: |
  seat first; turn 0; opsheet b1; units b1; hold-fire; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue contact hex=0120 kind=cavalry strength=3
  blue never "r1"
---
case: Men in cover are seen from 24 cm and no farther
system: skirmish
map: [o, ., ., ., ., ., ., o, o]
units: |
  red second r1 riflemen 0101 men=1
  blue first b1 riflemen 0102 men=1
  red second r2 riflemen 0108 men=1
  red second r3 riflemen 0109 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; hold-fire; end
  seat second; turn 0; opsheet r1; units r1 r2 r3; hold-fire; end
expect: |
  blue contact hex=0108
  blue no contact hex=0109
---
case: Hidden men are not seen from 12 cm
system: skirmish
map: [., ., ., o]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0104 men=1 hidden
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue no contact
  referee no event type=volley
---
case: Hidden men who fire are seen
system: skirmish
map: [., ., ., ., ., ., ., ., ., o]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0110 men=1 hidden
expect: |
  turn 0
  blue no contact
  turn 1
  blue contact hex=0110 current=true
  red unit id=r1 hidden=false
---
case: At night nobody sees beyond 16 cm
system: skirmish
night: ["07:00", "12:00"]
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0106 men=1
expect: |
  blue no contact
---
case: When the last man in sight falls, a side is told the same whether or not unseen men are left
system: skirmish
tables: {scale: {abreast: 1}}
map: [., ., ., ., ., ., ., ., ., w]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0109 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 8
  morale r1: 8
expect: |
  turn 0
  blue contact strength=2
  turn 1
  blue event text~"no man left in sight"
  blue no contact
  red unit id=r1 steps=1
---
case: A side is told when a contact slips out of sight and is struck off its map
system: skirmish
map: [., ., ., w, ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; hold-fire; end
  seat second; turn 0; opsheet r1; units r1; mission move; objective 0108; end
expect: |
  blue event topic=enemy text="C1 slipped out of sight near 0103."
  blue no contact
