case: By a margin of 1 the loser is pushed back
system: skirmish
red: {base: 0106}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee b1: 1 1
expect: |
  referee event type=melee hex=0104 charging=1 margin=1 result="defender pushed back"
  referee event type=melee hex=0105
---
case: By a margin of 3 the loser is wounded
system: skirmish
red: {base: 0106}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee b1: 3 1
expect: |
  referee event type=melee hex=0104 charging=1 margin=3 result="defender wounded"
---
case: By a margin of 5 the loser is disabled
system: skirmish
red: {base: 0106}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee b1: 5 1
expect: |
  referee event type=melee hex=0104 charging=1 margin=5 result="defender disabled"
---
case: By a margin of 7 the loser is killed
system: skirmish
red: {base: 0106}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee b1: 7 1
expect: |
  referee event type=melee hex=0104 charging=1 margin=7 result="defender killed"
---
case: The charger can lose
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
dice: |
  melee r1: 8
expect: |
  referee event type=melee margin=6 result="attacker disabled"
---
case: A tie goes on into each next phase, with no charge and no fire
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1 quality=veteran
  red second r1 riflemen 0104 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
dice: |
  melee r1: 2 1 1 1
expect: |
  referee 4 event type=melee result~tie
  referee 1 event type=melee charging=1
  referee no event type=volley
  blue unit id=b1 inContact=true
  turn 2
  referee event type=melee charging=0
---
case: Horsemen draw sabres, and have the better of men on foot
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 cavalry 0101 men=1
  red second r1 riflemen 0110 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  blue event text~"changed to the sabre"
  turn 2
  referee event type=melee with-sabre=2 mounted=2 charging=1 result="defender disabled"
---
case: Cover helps the man who is charged, and a wound and a second opponent hinder him
system: skirmish
rulings: {1: casualty red r1 man 1 wounded}
map: [., o]
units: |
  blue first b1 riflemen 0101 men=2
  red second r1 riflemen 0102 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  referee event type=melee defender-in-cover=-1 defender-wounded=1 defender-outnumbered=1
---
case: A gun’s crew does not charge
system: skirmish
map: [., .]
units: |
  blue first b1 machine-gun 0101
  red second r1 riflemen 0102 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
expect: |
  turn 0
  blue finding rule=melee severity=warning
  turn 1
  referee no event type=melee
