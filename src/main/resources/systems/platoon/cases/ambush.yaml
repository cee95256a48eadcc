case: Moving into an unspotted enemy gives the defender cross-fire, in the first round only
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . v .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=assault result=ambush
  referee 1 event type=area-fire firers=r1 cross-fire=2
  referee 1 event type=morale units=b1 cross-fire=2
  referee event type=area-fire firers=r1 cross-fire=0
  referee no event type=area-fire firers=b1 cross-fire>0
---
case: A vehicle that drives into an unspotted gun overruns it, and is ambushed
map: |
  . v
units: |
  blue first    b1 medium-tank 0101 mode=move
  red  garrison r1 at-gun-37   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  referee event type=assault kind=overrun result=ambush
  referee 1 event type=point-fire firers=r1 cross-fire=2
---
case: An assault on a spotted enemy is no ambush
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  referee event type=assault result=assault
  referee no event type=area-fire cross-fire>0
---
case: A march does not go round an enemy that it has not spotted
map: |
  . v .
  . w .
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0303; objective 0301; failure 0101; end
expect: |
  referee event type=assault result=ambush hex=0201
---
case: With the rule off it is an ordinary assault
rules: {ambush: off}
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  referee event type=assault result=assault
  referee no event type=area-fire cross-fire>0
