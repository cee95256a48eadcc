case: A hero leads his section, steadies those who see him, and is a secret
system: skirmish
red: {heroes: 2}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
  red second r2 riflemen 0106 men=3
orders: |
  seat second; turn 0; hero r2 Count Orlov
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  red unit id=r2 reason~"Led by Count Orlov"
  referee event type=morale units=r1 heroes=2 result=steady
  blue never "Orlov"
---
case: Those who cannot see him gain nothing
system: skirmish
red: {heroes: 2}
map: [., ., ., w, ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
  red second r2 riflemen 0106 men=3
orders: |
  seat second; turn 0; hero r2 Count Orlov
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
dice: |
  shot b1: 3 1
expect: |
  referee event type=morale units=r1 heroes=0
---
case: If he is killed every section checks at −3, and later checks are at −1
system: skirmish
red: {heroes: 2}
map: [., ., ., w, ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
  red second r2 riflemen 0106 men=3
orders: |
  seat second; turn 0; hero r1 Count Orlov
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
dice: |
  turn 1 shot b1: 8 1
  turn 1 morale r1: 8
  turn 1 morale r2: 4
expect: |
  red event text~"has lost Count Orlov"
  referee event type=morale units=r2 heroes=-3 result=shaken
  referee event type=morale units=r1 heroes=-3
  turn 2
  referee event type=morale units=r2 heroes=-1
---
case: A side with no hero left can send none
system: skirmish
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
  red second r2 riflemen 0106 men=3
orders: |
  seat second; turn 0; hero r2 Count Orlov
  seat second; turn 0; opsheet r1; units r1 r2; hold-fire; end
expect: |
  turn 0
  red finding rule=heroes severity=error
  red unit id=r2 reason=none
---
case: One hero joins a battle, and only at its start
system: skirmish
red: {heroes: 2}
map: [., ., ., ., ., .]
units: |
  blue first b1 riflemen 0101 men=1
  red second r1 riflemen 0103 men=3
  red second r2 riflemen 0106 men=3
orders: |
  seat second; turn 0; hero r1; hero r2
  seat second; turn 1; hero r2
expect: |
  turn 0
  red 1 finding rule=heroes message~"only one"
  turn 1
  red finding rule=heroes message~opening
