case: A commander deploys in his area, and a section that he has not placed gives way
system: skirmish
map: [., ., ., w, ., ., ., ., ., ., ., .]
deploy: {first: [0101-0104]}
units: |
  blue first b1 riflemen 0101 men=2
  blue first b2 riflemen 0104 men=2
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; deploy b1 at 0104 line hidden
expect: |
  turn 0
  blue no finding
  blue unit id=b1 hex=0104 mode=line hidden=true
  blue unit id=b2 hex=0103
  red no contact
---
case: A section is deployed only by its own commander, in turn 0, in a free hex of the area
system: skirmish
map: [., ., ., ., ., ., ., .]
deploy: {first: [0101-0104]}
units: |
  blue first b1 riflemen 0101 men=1
  blue first b2 riflemen 0102 men=1
  blue first b3 riflemen 0106 men=1
  blue first b4 riflemen 0101 men=1 arrives=5
  blue third b5 riflemen 0104 men=1
orders: |
  seat first; turn 0; deploy b1 at 0103; deploy b2 at 0103; deploy b2 at 0104; deploy b2 at 0105
  deploy b3 at 0101; deploy b4 at 0101; deploy b5 at 0101
  seat third; turn 0; deploy b5 at 0101
  seat first; turn 1; deploy b1 at 0101
expect: |
  turn 0
  blue 7 finding rule=section-set-up severity=error
  blue unit id=b1 hex=0103
  blue unit id=b2 hex=0102
  turn 1
  blue finding rule=section-set-up message~"only in turn 0"
  blue unit id=b1 hex=0103
