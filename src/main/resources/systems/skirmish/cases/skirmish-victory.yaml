case: An objective and each enemy lost score
system: skirmish
places: {Farm: [0103]}
victory: {objectives: [{place: Farm, points: 5}]}
turns: 1
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 8 1
  casualty b1: 3 1
expect: |
  referee result winner=red text~"5 for Farm" text~"1 for the enemy"
---
case: A side with no men left loses every objective at once
system: skirmish
places: {Farm: [0103]}
victory: {objectives: [{place: Farm, points: 5}]}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=1
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 2 shot b1: 8
expect: |
  referee holder place=Farm side=red
  turn 2
  referee result winner=blue text~"6 points"
---
case: A section that is falling back takes no objective
tables: {morale: {steady: 5, shaken: 3}}
system: skirmish
blue: {base: 0101}
places: {Farm: [0101]}
victory: {objectives: [{place: Farm, points: 5}]}
rulings: {1: morale blue b1 falling-back}
map: [., ., ., .]
units: |
  blue first b1 riflemen 0104 men=1
dice: |
  morale b1: 1
expect: |
  blue unit id=b1 hex=0101
  referee no holder place=Farm side=blue
