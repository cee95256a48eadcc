case: A condition opens fire in time for a shot on opportunity, and is told once
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0112 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; hold-fire; if enemy infantry in 0102-0104 then fire; end
  seat second; turn 0; opsheet r1; units r1; mission move; objective 0103; hold-fire; end
expect: |
  referee no event type=condition
  referee no event type=volley
  referee no event type=opportunity-fire
  turn 2
  referee 1 event type=condition side=blue
  referee 1 event type=opportunity-fire
  blue 1 event topic=plans text~"then fire"
  red no event topic=plans
  turn 3
  referee no event type=condition
---
case: An enemy who is not seen, or is of another kind, sets nothing off
system: skirmish
map: [., ., ., ., ., ., ., w]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0108 men=1 hidden
  red second r2 riflemen 0105 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; hold-fire
  if enemy in 0108 or enemy cavalry in 0105 or enemy over 1 man in 0105 then fire; end
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
expect: |
  blue no finding
  referee no event type=condition
---
case: A hold lasts for its turns, and then the march goes on
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet b1; units b1; mission move; objective 0112; if b1 reaches 0103 then hold 2; end
expect: |
  blue unit id=b1 hex=0104
  referee 1 event type=condition
  turn 2
  blue unit id=b1 hex=0104
  blue event topic=plans text~holding
  referee no event type=condition
  turn 3
  blue unit id=b1 hex=0110
---
case: One section falls back on the losses of another, and the rest stay
system: skirmish
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0106 men=1
  blue first b2 riflemen 0108 men=2
orders: |
  seat first; turn 0; opsheet a; units b1 b2; if b2 losses over 40% then b1 fall-back 0102; end
rulings: {2: "casualty blue b2 man 2 killed"}
expect: |
  blue unit id=b1 hex=0106
  turn 2
  blue unit id=b1 hex=0102
  blue unit id=b2 hex=0108
---
case: Fire on a section sends it back toward its base
system: skirmish
blue: {base: "0101"}
map: [., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0104 men=1
  red second r1 riflemen 0108 men=1
orders: |
  seat first; turn 0; opsheet a; units b1; hold-fire; if under-fire then fall-back; end
expect: |
  referee 1 event type=condition
  turn 2
  blue unit id=b1 hex=0101
---
case: What a condition set off outlasts a new text of the opsheet, unless that changes the same thing
system: skirmish
map: [., ., ., ., ., ., ., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
orders: |
  seat first; turn 0; opsheet a; units b1; mission move; objective 0102; if objective taken for 2 turns then objective 0106; end
  seat first; turn 3; opsheet a; units b1; mission move; objective 0102; hold-fire; if objective taken for 2 then objective 0106; end
  seat first; turn 4; opsheet a; units b1; mission move; objective 0109; if objective taken for 2 then objective 0106; end
expect: |
  blue unit id=b1 hex=0102
  turn 2
  blue unit id=b1 hex=0106
  turn 3
  blue unit id=b1 hex=0106
  referee no event type=condition
  turn 4
  blue unit id=b1 hex=0109
---
case: A reserve charges when another opsheet has lost its sections
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  blue first b2 riflemen 0103 men=1
  red second r1 riflemen 0105 men=1
orders: |
  seat first; turn 0; opsheet van; units b1; hold-fire; end
  opsheet reserve; units b2; hold-fire; if opsheet van failed then charge; end
  seat second; turn 0; opsheet r1; units r1; hold-fire; end
rulings: {2: "remove blue b1"}
expect: |
  referee no event type=melee
  turn 2
  referee event type=melee
---
case: A condition that makes no sense sets its opsheet aside
system: skirmish
map: [., ., ., "~"]
units: |
  blue first b1 riflemen 0101 men=1
  blue first b2 riflemen 0102 men=1
orders: |
  seat first; turn 0; opsheet a; units b1; objective 0103
  if request guns granted then charge
  if enemy tanks in 0103 then charge
  if b9 under-fire then charge
  if turn 2 then b2 charge
  if turn 2 then fall-back 0104
  end
expect: |
  turn 0
  blue 5 finding rule=section-conditions severity=error
  turn 1
  blue unit id=b1 hex=0101
---
case: A condition that can never be true, or can change nothing, is warned of
system: skirmish
map: [., ., ., "~"]
units: |
  blue first b1 machine-gun 0101
orders: |
  seat first; turn 0; opsheet a; units b1; mission defend
  if turn 900 then hold-fire
  if objective taken then hold-fire
  if enemy in 0104 then hold-fire
  if b1 reaches 0104 then hold-fire
  if opsheet b failed then hold-fire
  if under-fire and not under-fire then hold-fire
  if under-fire then hold
  if under-fire then charge
  if under-fire then order line
  if under-fire then mission defend
  if under-fire then fire within 3
  end
expect: |
  turn 0
  blue 10 finding rule=section-conditions severity=warning
  blue no finding severity=error
