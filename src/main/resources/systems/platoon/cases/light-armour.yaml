case: A B-target of armour 1 suffers point fire, and no area fire
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 at-gun-37     0101
  red  garrison r1 armoured-car  0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee event type=point-fire targets=r1
  referee no event type=area-fire
---
case: A B-target of armour 2 still suffers area fire
unit-types: {half-track: {kind: vehicle, target: B, steps: 1, armour: 2, mp: 14}}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 half-track    0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire targets=r1
---
case: Anti-tank rolls against light armour have +1, and against other tanks not
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 light-tank    0101 mode=move
  red  garrison r2 medium-tank   0301 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit r1 overrun 0201; unit r2 overrun 0201
expect: |
  referee event type=anti-tank targets=r1 light-armour=1
  referee event type=anti-tank targets=r2 light-armour=0
  blue never "light armour"
---
case: With the rule off rifles can knock it out
rules: {light-armour: off}
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 light-tank    0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  area-fire b1: 6 6
expect: |
  red no unit id=r1
---
case: With the rule off anti-tank rolls against it do no better
rules: {light-armour: off}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 light-tank    0101 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit r1 overrun 0201
expect: |
  referee event type=anti-tank targets=r1 light-armour=0
