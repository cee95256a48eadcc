case: The higher die has the initiative
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
dice: |
  initiative blue: 2
  initiative red: 5
expect: |
  referee event type=initiative side=red
  red event text~"We won the initiative"
---
case: A tie is rolled again
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
dice: |
  initiative blue: 4 2
  initiative red: 4 3
expect: |
  referee event type=initiative side=red dice=4,4,2,3
---
case: The winner has both his phases before the other side acts
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=2
dice: |
  shot b1: 8
expect: |
  referee 2 event type=hit side=blue result=killed
  referee no event type=volley side=red
---
case: A fit man fires twice in a turn and a wounded man once
system: skirmish
rulings: {1: casualty red r1 man 1 wounded}
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=1
expect: |
  referee 2 event type=volley side=blue
  referee 1 event type=volley side=red
---
case: To change weapon takes an action
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0108; weapon sidearm; end
expect: |
  blue unit id=b1 hex=0104 reason~"bayonet in hand"
---
case: A man with his bayonet in hand does not fire
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat first; turn 0; opsheet b1; units b1; weapon sidearm; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee no event type=volley
---
case: A reinforcement enters in its turn
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0102 men=1 arrives=2
expect: |
  blue no unit
  turn 2
  blue unit id=b1 hex=0102
---
case: Morale is checked once, after all four action phases, so a section that is hit first still acts twice
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
dice: |
  shot b1: 3
expect: |
  referee 2 event type=hit result=grazed
  referee 2 event type=volley side=red
  referee 1 event type=morale
---
case: The report leads with the turn’s cost, and tells two volleys at one enemy as one
system: skirmish
map: [., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  shot b1: 8 1
  casualty b1: 3 1
  morale r1: 8
expect: |
  blue event topic=headline text="In all we lost nobody; the enemy had 1 killed."
  red event topic=headline text="In all we lost 1 man, and have 2 in the field."
  blue event topic=story text~"b1: Fired 2 shots at C1: 1 killed."
---
case: A section’s story names all who fired at it in one sentence, and counts each man who was hit once
system: skirmish
map: [., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  blue first b2 riflemen 0105 men=1
  red second r1 riflemen 0103 men=3
orders: |
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  casualty b1: 2
  shot b1: 3 8
  casualty b2: 1
  shot b2: 4 1
  morale r1: 8
expect: |
  red event topic=story text~"r1: Came under fire from C1 and C2. Of its own, the commander was wounded and 1 man was killed. It kept its nerve."
