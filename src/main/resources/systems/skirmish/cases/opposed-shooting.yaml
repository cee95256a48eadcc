case: A margin of 0 misses
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  range b1: 3
  cover b1: 2
  shot b1: 5
expect: |
  referee 2 event type=volley result="no hits"
  referee no event type=hit
---
case: By a margin of 1 the man who is drawn is grazed
system: skirmish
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
  referee 1 event type=hit margin=1 casualty=2 result=grazed
  red unit id=r1 steps=3
  red event text~"1 man was grazed"
  blue event text~"1 grazed"
---
case: By a margin of 2 the man who is drawn is wounded
system: skirmish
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
  referee 1 event type=hit margin=2 casualty=2 result=wounded
  red unit id=r1 steps=3
  red event text~"1 man was wounded"
  blue event text~"1 wounded"
---
case: By a margin of 3 the man who is drawn is disabled
system: skirmish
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
  referee 1 event type=hit margin=3 casualty=2 result=disabled
  red unit id=r1 steps=2
  red event text~"1 man was disabled"
  blue event text~"1 disabled"
---
case: By a margin of 4 the man who is drawn is killed
system: skirmish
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
  referee 1 event type=hit margin=4 casualty=2 result=killed
  red unit id=r1 steps=2
  red event text~"1 man was killed"
  blue event text~"1 killed"
---
case: A second wound disables
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 4
  morale r1: 8
expect: |
  referee 1 event type=hit result=wounded
  referee 1 event type=hit result=disabled
  red unit id=r1 steps=2
---
case: At 16 cm from a rifle the range die is a d6
system: skirmish
map: [., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0105 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit range=d6 cover=d4
---
case: At 20 cm from a rifle the range die is a d8
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0106 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit range=d8 cover=d4
---
case: At 36 cm from a rifle the range die is a d10
system: skirmish
map: [., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0110 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit range=d10 cover=d4
---
case: At 60 cm from a rifle the range die is a d12
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0116 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit range=d12 cover=d4
---
case: Nobody fires beyond his weapon’s range
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0122 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue contact hex=0122
  referee no event type=volley
---
case: Soft cover gives a d6
system: skirmish
map: [., ., o]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit cover=d6
---
case: Hard cover gives a d8
system: skirmish
map: [., ., v]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit cover=d8
---
case: A machine gun fires a burst of six, and its crew nothing else
system: skirmish
map: [., ., .]
units: |
  blue first b1 machine-gun 0101
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee 2 event type=volley firepower=6
---
case: Open ground gives a d4
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3
expect: |
  referee event type=hit cover=d4
