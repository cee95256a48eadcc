case: A marker takes a stand on 70, and not on 71
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  damage r1: 70 71
  damage b1: 71
expect: |
  red unit id=r1 steps=8
  blue unit id=b1 steps=9
  blue contact hex=0601 strength=8
---
case: Damage is settled also when the initiative has passed
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  fire b2: 51
expect: |
  referee event type=initiative result="the initiative passes"
  red unit id=r1 steps=8
  blue unit id=b1 steps=8
---
case: A marker does no harm before the end of the cycle
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601 stands=7
  red guard r2 infantry-battalion 0701
expect: |
  referee 2 event type=return-fire chance=50
  red unit id=r1 steps=5
