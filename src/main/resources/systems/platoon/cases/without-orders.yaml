case: A unit on no opsheet cannot be told to move or fire
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 1
  unit b1 move 0201; unit b2 fire 0301
expect: |
  blue 2 finding rule=without-orders severity=error
  blue unit id=b1 hex=0101 opsheet=none reason~"no orders"
  referee no event type=area-fire
---
case: A unit without orders changes mode or hides if told
map: |
  v v
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0201
orders: |
  seat first; turn 1
  unit b1 mode move; unit b2 hide
expect: |
  blue unit id=b1 mode=move
  blue unit id=b2 hidden=true
---
case: A unit without orders fires overwatch, and nothing else
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold
  seat garrison; turn 2
  unit r1 move 0301
expect: |
  referee no event type=area-fire
  turn 2
  referee 1 event type=area-fire firers=b1
---
case: A unit without orders checks morale 2 columns worse
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
expect: |
  referee event type=morale units=b1 without-orders=2 column=6
  red never "without orders"
---
case: A vehicle without orders may overrun a spotted enemy within one move
map: |
  . . . . . . . . . . . . . . _
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 1501 mode=move
orders: |
  seat first; turn 1
  unit b1 overrun 1501
expect: |
  referee event type=assault kind=overrun hex=1501
---
case: A vehicle without orders may not overrun one hex beyond its move
map: |
  . . . . . . . . . . . . . . . _
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 1601 mode=move
orders: |
  seat first; turn 1
  unit b1 overrun 1601
expect: |
  blue finding rule=without-orders severity=error
  blue unit id=b1 hex=0101
---
case: A vehicle without orders may not overrun an unspotted enemy
map: |
  . . v
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 1
  unit b1 overrun 0301
expect: |
  blue finding rule=without-orders severity=error
  blue unit id=b1 hex=0101
  blue no contact
