case: A jam loses the shot, and a good shot between two jams saves the weapon
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  jam b1: 20 1
  shot b1: 3
expect: |
  referee 1 event type=jam result=jammed
  referee 1 event type=hit
  turn 2
  referee event type=jam result=jammed
---
case: After two running the weapon is useless
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 1 jam b1: 20
expect: |
  referee event type=jam result=useless
  turn 2
  referee no event type=volley
  blue unit id=b1 reason~useless
---
case: An action phase by a fallen comrade rearms the man
system: skirmish
rulings: {1: casualty blue b1 man 2 killed}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=2
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 1 jam b1: 20
expect: |
  turn 2
  blue event text~rearmed
  referee 1 event type=volley
---
case: A jam ends a burst, and the gunner clears a useless gun in one action
system: skirmish
map: [., ., .]
units: |
  blue first b1 machine-gun 0101
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 1 jam b1: 1 20 20
expect: |
  referee event type=volley firepower=2
  referee event type=jam result=useless
  turn 2
  blue event text~"cleared the gun"
  referee 1 event type=volley firepower=6
---
case: With the rule off no jam die is rolled, and every shot is fired
rules: {jams: off}
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  jam b1: none
expect: |
  referee no event type=jam
  referee 2 event type=volley side=blue firepower=1
  blue never "jammed"
---
case: With no fallen comrade to take a weapon from, he stays disarmed
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  turn 1 jam b1: 20
expect: |
  turn 3
  referee no event type=volley
  blue never "rearmed"
