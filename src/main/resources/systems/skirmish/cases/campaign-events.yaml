case: A modifier of -1 is added to the side’s morale rolls, and the enemy is not told
system: skirmish
red: {morale-modifier: -1}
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
  turn 0
  red event text~"morale rolls"
  turn 1
  referee event type=morale campaign-events=-1 result=shaken
  blue never "morale rolls"
---
case: A modifier of +1 is added to the side’s morale rolls, and the enemy is not told
system: skirmish
red: {morale-modifier: 1}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
  morale r1: 2
expect: |
  turn 0
  red event text~"morale rolls"
  turn 1
  referee event type=morale campaign-events=1 result=steady
  blue never "morale rolls"
---
case: With the rule off it is ignored
system: skirmish
red: {morale-modifier: 1}
rules: {campaign-events: off}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=morale shift=0
