case: An instruction may take a unit 3 hexes from its objective, and not 4
rules: {opsheet-discipline: on}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401; unit b2 move 0501
expect: |
  turn 0
  blue 1 finding rule=opsheet-discipline severity=error
  turn 1
  blue unit id=b1 hex=0401
  blue unit id=b2 hex=0101
---
case: The hexes are counted from the route too
rules: {opsheet-discipline: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0401 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1201; objective 1201; failure 0101; route 0401; end
  unit b1 move 0101
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex=0101
---
case: From farther away a unit may move toward them, and not away
rules: {opsheet-discipline: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0301 mode=move
  blue first b2 rifle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1 b2; zone 0101-1201; objective 1201; failure 0101; end
  unit b1 move 0401; unit b2 move 0201
expect: |
  turn 0
  blue 1 finding rule=opsheet-discipline
  turn 1
  blue unit id=b1 hex=0401
  blue unit id=b2 hex>0301
---
case: A unit may be told to assault under an attack
rules: {opsheet-discipline: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  unit b1 move 0201
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=assault hex=0201
---
case: A defender may be told to retake its objective, and to assault nothing else
rules: {opsheet-discipline: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0201 mode=move
  blue first    b2 rifle-platoon 0201 mode=move
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0201; end
  unit b1 move 0101; unit b2 move 0301
expect: |
  turn 0
  blue 1 finding rule=opsheet-discipline
  turn 1
  referee event type=assault hex=0101
  referee no event type=assault hex=0301
---
case: A move onto an unspotted enemy is no error, which would betray him
rules: {opsheet-discipline: on}
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=assault result=ambush
---
case: An assault that the referee allows by a waiver is carried out
rules: {opsheet-discipline: on}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  seat first; turn 1
  unit b1 move 0201
rulings:
  1: waive first opsheet-discipline
expect: |
  blue finding rule=opsheet-discipline severity=warning
  referee event type=assault hex=0201
---
case: With the rule off an instruction goes anywhere in the zone
map: |
  . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex=0701
