case: A recruit man rolls a d6
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=recruit
  red second r1 riflemen 0103 men=3 quality=recruit
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=hit quality=d6
  referee event type=morale quality=d6
---
case: A trained man rolls a d8
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=trained
  red second r1 riflemen 0103 men=3 quality=trained
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=hit quality=d8
  referee event type=morale quality=d8
---
case: A regular man rolls a d10
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=regular
  red second r1 riflemen 0103 men=3 quality=regular
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=hit quality=d10
  referee event type=morale quality=d10
---
case: A veteran man rolls a d12
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3 quality=veteran
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=hit quality=d12
  referee event type=morale quality=d12
---
case: With the rule off a veteran rolls as a trained man
system: skirmish
rules: {troop-quality: off}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=hit quality=d8
