case: A wounded man falls behind, and at 16 cm is still in command
system: skirmish
rulings: {1: casualty blue b1 man 2 wounded}
map: [., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=2 order=line
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0109; end
expect: |
  turn 2
  blue unit id=b1 hex=0109 reason!~"out of command"
---
case: Beyond 16 cm he is out of command, and spends his action in rejoining
system: skirmish
rulings: {1: casualty blue b1 man 2 wounded}
map: [., ., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=2
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0113; end
expect: |
  turn 2
  blue unit id=b1 hex=0113 reason~"1 man out of command"
  turn 3
  blue event text~rejoin
  blue unit id=b1 reason!~"out of command"
---
case: A lost commander is not replaced, and his section shoots and checks worse for good
system: skirmish
rulings: {1: casualty blue b1 man 1 killed}
map: [., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=5 order=line
  red second r1 riflemen 0105 men=3
dice: |
  turn 3 shot b1: 4 1 1 1 1 1 1 1
  turn 3 shot r1: 3 1 1 1 1 1
expect: |
  turn 3
  blue unit id=b1 reason~"Commander lost"
  referee event type=hit side=blue section-command=-1 margin=1
  referee event type=morale side=blue section-command=-2
---
case: With the rule off he is a man like any other
system: skirmish
rulings: {1: casualty blue b1 man 1 killed}
rules: {section-command: off}
map: [., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=5 order=line
  red second r1 riflemen 0105 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1 1 1 1 1 1 1
expect: |
  referee event type=hit shift=0 margin=1
