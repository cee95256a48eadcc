case: Against the higher die alone, by a margin of 1 a man is grazed
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 4 1
expect: |
  referee 1 event type=hit rule=higher-die margin=1 result=grazed
---
case: Against the higher die alone, by a margin of 2 a man is wounded
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 5 1
expect: |
  referee 1 event type=hit rule=higher-die margin=2 result=wounded
---
case: Against the higher die alone, by a margin of 3 a man is wounded
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 6 1
expect: |
  referee 1 event type=hit rule=higher-die margin=3 result=wounded
---
case: Against the higher die alone, by a margin of 4 a man is disabled
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 7 1
expect: |
  referee 1 event type=hit rule=higher-die margin=4 result=disabled
---
case: Against the higher die alone, by a margin of 5 a man is disabled
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 8 1
expect: |
  referee 1 event type=hit rule=higher-die margin=5 result=disabled
---
case: Against the higher die alone, by a margin of 6 a man is killed
system: skirmish
rules: {higher-die: on}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  casualty b1: 2 1
  shot b1: 9 1
expect: |
  referee 1 event type=hit rule=higher-die margin=6 result=killed
---
case: The cover die counts when it is the higher, and a margin of 0 misses
rules: {higher-die: on}
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 1
  cover b1: 4
  shot b1: 4
expect: |
  referee 2 event type=volley result="no hits"
  referee no event type=hit
