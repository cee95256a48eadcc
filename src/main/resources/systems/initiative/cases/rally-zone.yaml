case: Lost stands go to the rally zone, of which the enemy is not told
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  red event text="In the rally zone: 2 stands of r1."
  blue never "of r1"
---
case: An attempt brings one stand back on 70, and not on 71
system: initiative
units: |
  blue first b1 infantry-battalion 0101 stands=6
  blue first b2 infantry-battalion 0201 stands=6
orders: |
  seat first; turn 0; opsheet go; units b1 b2; rally; end
dice: |
  rally b1: 70
  rally b2: 71
expect: |
  blue unit id=b1 steps=7
  blue unit id=b2 steps=6
  turn 2
  referee no event type=rally
  turn 3
  blue unit id=b1 steps=8
---
case: A battalion that is not told to rally does not try
system: initiative
units: |
  blue first b1 infantry-battalion 0101 stands=6
expect: |
  referee no event type=rally
  blue event topic=decision text~"wait in the rally zone"
---
case: With the rule off lost stands are gone
system: initiative
rules: {rally-zone: off}
units: |
  blue first b1 infantry-battalion 0101 stands=6
orders: |
  seat first; turn 0; opsheet go; units b1; rally; end
expect: |
  blue unit id=b1 steps=6
  blue never "rally zone"
