case: A line covers 2 hexes in an action
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 order=line
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0105 mode=line
---
case: To form line takes an action
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; order line; objective 0108; end
expect: |
  blue unit id=b1 hex=0103 mode=line
---
case: Its second rank always fires
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=6 order=line
  red second r1 riflemen 0106 men=1
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee 2 event type=volley firepower=6
---
case: Skirmishers behind their friends have no gap
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=6
  red second r1 riflemen 0106 men=1
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee 2 event type=volley firepower=3
---
case: Only its front rank takes casualties, so the second of two exposed hexes gives man 7
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0106 men=12 order=line
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  casualty b1: 4
  shot b1: 3 1
expect: |
  referee event type=hit casualty=7
---
case: It has a bonus in melee and to morale
system: skirmish
map: [., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 order=line
  red second r1 riflemen 0103 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee r1: 4
expect: |
  referee event type=melee in-line=1
  referee event type=morale side=blue line-formation=1
---
case: With the rule off every section skirmishes
system: skirmish
rules: {line-formation: off}
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 order=line
orders: |
  seat first; turn 0; opsheet b1; units b1; objective 0108; end
expect: |
  blue unit id=b1 hex=0107 mode=skirmish
---
case: With the rule off an order to form line is an error
system: skirmish
rules: {line-formation: off}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; order line; objective 0103; end
expect: |
  turn 0
  blue 1 finding rule=line-formation severity=error
  blue no opsheet
---
case: A machine gun’s crew forms no line
system: skirmish
map: [., ., .]
units: |
  blue first b1 machine-gun 0101 order=line
orders: |
  seat first; turn 0; opsheet b1; units b1; order line; end
expect: |
  turn 0
  blue finding rule=line-formation severity=warning
  blue unit id=b1 mode=skirmish
  turn 1
  blue unit id=b1 mode=skirmish
