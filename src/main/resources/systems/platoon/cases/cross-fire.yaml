case: Fire from 120° apart gives +2 columns of area fire and +2 of morale
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . .
  . . .
  . . .
units: |
  blue first    b1 rifle-platoon 0201
  blue first    b2 rifle-platoon 0303
  red  garrison r1 rifle-platoon 0202
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0303; objective 0201; failure 0201; fire hold; end
  unit b1 fire 0202; unit b2 fire 0202
expect: |
  referee event type=area-fire firers=b1,b2 cross-fire=2
  referee event type=morale cross-fire=2
---
case: Fire from just under 120° is no cross-fire
map: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  blue first    b2 rifle-platoon 0603
  red  garrison r1 rifle-platoon 0303
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0604; objective 0301; failure 0301; fire hold; end
  unit b1 fire 0303; unit b2 fire 0303
expect: |
  referee event type=area-fire firers=b1,b2 cross-fire=0
---
case: Each point fire of a cross-fire has +2
map: |
  . . . . .
units: |
  blue first    b1 at-gun-47   0101
  blue first    b2 at-gun-47   0501
  red  garrison r1 medium-tank 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee 2 event type=point-fire cross-fire=2
---
case: A mortar makes no cross-fire
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 mortar        0501
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee event type=area-fire firers=b1,b2 cross-fire=0
---
case: With the rule off it is +1 on area fire, +2 on morale and nothing on point fire
rules: {cross-fire: off}
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0501
  blue first    b3 at-gun-47     0101
  red  garrison r1 rifle-platoon 0301
  red  garrison r2 medium-tank   0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301; unit b3 fire 0301
expect: |
  referee event type=area-fire cross-fire=1
  referee event type=morale cross-fire=2
  referee event type=point-fire cross-fire=0
