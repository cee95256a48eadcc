case: The passive side fires at a moving enemy once a turn, and keeps its own actions
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0110; end
expect: |
  referee 1 event type=opportunity-fire side=red hex=0104
  referee 2 event type=volley side=red
---
case: It waits until the enemy is within the range that was ordered
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0110; end
  seat second; turn 0; opsheet r1; units r1; fire within 5; end
expect: |
  referee 1 event type=opportunity-fire hex=0107
---
case: A charge can be shot down before it strikes
system: skirmish
map: [., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
dice: |
  shot r1: 8
expect: |
  referee event type=opportunity-fire result="1 killed"
  referee no event type=melee
