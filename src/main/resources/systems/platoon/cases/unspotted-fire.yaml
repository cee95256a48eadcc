case: Fire at a wood with no spotted target has half firepower, and its result is not told
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . w
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  area-fire b1: 6 6
expect: |
  referee event type=area-fire firepower=2
  red unit id=r1 steps=2
  blue no contact
  blue never "r1"
  blue never "casualties"
---
case: Fire at an empty hex is rolled like any other blind fire
map: |
  . . w
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=2 hex=0301
---
case: An unspotted vehicle cannot be the target of point fire
map: |
  . . . w
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee no event type=point-fire
  referee event type=area-fire firepower=2
  blue no contact
---
case: Aimed fire at a spotted unit spares an unspotted one in its hex
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
  red  garrison r2 rifle-platoon 0301 mode=dug-in
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4 targets=r1
  referee no event type=morale units=r2
  blue contact hex=0301 current=true strength=5
---
case: An unspotted B-target suffers blind area fire, and no point fire
rules: {light-armour: off}
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . . w
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 light-tank  0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
dice: |
  area-fire b1: 6 6
expect: |
  referee no event type=point-fire
  referee event type=area-fire firepower=2 targets=r1
  red no unit id=r1
  blue no contact
---
case: With the rule off, fire at an unspotted target has full firepower
rules: {unspotted-fire: off}
map: |
  . . w
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4 targets=r1
  blue no contact
---
case: With the rule off, an unspotted vehicle can be the target of point fire
rules: {unspotted-fire: off}
map: |
  . . . w
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee event type=point-fire targets=r1
  blue no contact
