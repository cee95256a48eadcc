case: Each side brings in a friend within 10 inches on 70, and not on 71
system: initiative
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 0301
  red guard r1 infantry-battalion 0901
  red guard r2 infantry-battalion 1401
dice: |
  support b2: 70
  support r2: 71
expect: |
  referee event type=support units=b2 chance=70 result="comes in"
  referee event type=support units=r2 result="stays out"
  referee event type=close-combat attacker-hits=6 defender-hits=3
---
case: A friend beyond 10 inches is not asked
system: initiative
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0901
expect: |
  referee event type=close-combat
  referee no event type=support
---
case: A side tries once, for the nearest friend
system: initiative
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 0501
  blue first b3 infantry-battalion 0601
  red guard r1 infantry-battalion 0901
dice: |
  support b3: 71
expect: |
  referee 1 event type=support
  referee event type=support units=b3
  referee event type=close-combat attacker-hits=3
---
case: A commander's rating takes the place of 70
system: initiative
formations: {first: {rating: 40}}
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 0501
  red guard r1 infantry-battalion 0901
dice: |
  support b2: 41
expect: |
  referee event type=support units=b2 chance=40 result="stays out"
---
case: With the rule off nobody is asked
system: initiative
rules: {support-unit: off}
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 0501
  red guard r1 infantry-battalion 0901
expect: |
  referee event type=close-combat
  referee no event type=support
