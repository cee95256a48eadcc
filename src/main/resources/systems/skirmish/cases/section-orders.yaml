case: An attack fires in the first phase and advances in the second
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0110; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee 1 event type=volley
  blue unit id=b1 hex=0104
---
case: A move marches with both actions, stands from turn to turn, and fires on arrival
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0110; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee no event type=volley
  blue unit id=b1 hex=0107
  turn 2
  blue unit id=b1 hex=0110
  referee 1 event type=volley
---
case: A defence halts as soon as an enemy is within its range
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission defend; objective 0110; fire within 8; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue unit id=b1 hex=0104
  referee 1 event type=volley
---
case: A named target comes before the nearest
system: skirmish
map: [., ., ., ., ., .]
units: |
  red second r1 riflemen 0101 men=1
  blue first b1 riflemen 0102 men=1
  red second r2 riflemen 0106 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; target 0106; end
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
expect: |
  referee 2 event type=volley targets=r2
---
case: A commander cannot order a section that is not his
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat first; turn 0; opsheet a; units r1; end
expect: |
  turn 0
  blue finding rule=section-orders severity=error
---
case: A report says who is in each objective, as far as the side can see
system: skirmish
map: [., ., ., ., ., ., ., w]
places: {Gate: 0101, Well: 0104, Copse: 0108}
victory: {objectives: [{place: Gate}, {place: Well}, {place: Copse}]}
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0104 men=1
  red second r2 riflemen 0108 men=1 hidden
orders: |
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
expect: |
  blue event topic=standing text~"we hold Gate"
    blue event topic=standing text~"the enemy holds Well"
  red event topic=standing text~"We are winning on the ground: we hold Well"
    red event topic=standing text~"the enemy holds Gate"
---
case: An opsheet that is sent again does not send its section back to a point that it has passed
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet go; units b1; mission move; route 0102; objective 0120; end
  turn 2; opsheet go; units b1; mission move; route 0102; objective 0120; hold-fire; end
expect: |
  turn 1
  blue unit id=b1 hex=0107
  turn 2
  blue unit id=b1 hex=0113
---
case: A section does not leave its objective for an enemy whom one move cannot reach
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0107 men=1
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0101; charge; weapon firearm; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee no event type=move
---
case: Clauses that contradict each other are named, and so is a rectangle in a route
system: skirmish
map: [., ., ., ., .]
units: blue first b1 riflemen 0101 men=1
orders: seat first; turn 0; opsheet go; units b1; route 0101-0103; fire within 3; hold-fire; end
expect: |
  turn 0
  blue finding severity=warning message~"do not fire at all"
  blue finding severity=warning message~"0101-0103 is a rectangle"
---
case: A mission is told every turn until it is lifted, and only the overall commander gives one
system: skirmish
map: . . . .
places: {Farm: [0401]}
units: |
  blue first b1 riflemen 0101
orders: |
  seat blue; turn 0; mission first attack Farm
  turn 2; mission first none 0101
  seat first; turn 1; mission first defend; opsheet stay; units b1; end
expect: |
  blue event formation=first text="Mission: attack Farm."
  blue finding rule=section-orders seat=first severity=error
  blue unit id=b1 hex=0101
  turn 2
  blue finding rule=section-orders seat=blue severity=warning
  blue no event text~Mission
  red never "Mission"
