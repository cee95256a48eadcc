case: A section that is not hit does not check
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee no event type=morale
---
case: A graze brings a check, and 3 is steady
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
  morale r1: 3
expect: |
  referee event type=morale total=3 result=steady
---
case: On 2 it is shaken, fires but does not advance, and may rally
system: skirmish
map: [., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0109 men=3
orders: |
  seat first; turn 0; opsheet b1; units b1; mission defend; end
  seat second; turn 2; opsheet go; units r1; objective 0103; end
dice: |
  turn 1 shot b1: 3 1
  turn 1 morale r1: 2
  turn 2 morale r1: 8
expect: |
  red unit id=r1 morale=shaken
  turn 2
  referee event type=volley side=red
  red unit id=r1 hex=0109 morale=steady
  red event text~rallied
---
case: Each quarter lost is −1, and on 0 it falls back toward its base
system: skirmish
red: {base: 0112}
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 1 shot b1: 8 1
  turn 1 casualty b1: 3 1
expect: |
  referee event type=morale losses=-1 total=0 result="falling back"
  turn 2
  red unit id=r1 hex=0109
---
case: Under −1 it routs, and the enemy sees it go
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 8
expect: |
  referee event type=morale total=-3 result=routed
  red no unit
  blue no contact
  blue event text~"broken and fled"
---
case: Cover steadies it
system: skirmish
map: [., ., o]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=morale in-cover=1
---
case: A section that the referee rules shaken does not advance, and checks to rally
system: skirmish
rulings: {1: morale blue b1 shaken}
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
dice: |
  morale b1: 8
expect: |
  blue unit id=b1 hex=0101 morale=steady
  blue event text~"has rallied"
---
case: One that he rules falling back makes for its base
system: skirmish
blue: {base: 0101}
rulings: {1: morale blue b1 falling-back}
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0108 men=1
expect: |
  blue unit id=b1 hex=0102
---
case: One that he rules steady goes on with its orders
system: skirmish
rulings: {1: morale blue b1 shaken, 2: morale blue b1 steady}
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0101 morale=shaken
  turn 2
  blue unit id=b1 hex=0107 morale=steady
