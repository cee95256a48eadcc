case: Entering an enemy's hex starts fire at range 0, with morale values doubled
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault kind=assault result=assault
  referee event type=area-fire firers=b1 hex=0201 from=0201
  referee event type=morale units=r1 column=8
---
case: The side that is left holds the hex
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 mg-section    0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
dice: |
  area-fire b1: 6 6
expect: |
  blue unit id=b1 hex=0201
  red no unit id=r1
  referee 1 event type=area-fire firers=b1
  blue event topic=gist text~"at 0201, and took ground."
---
case: An attacker who gets nowhere falls back, so that no hex is shared
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0101
  red unit id=r1 hex=0201
---
case: Vehicles overrun, and infantry attacks them by anti-tank rolls
map: |
  . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 overrun 0301
dice: |
  anti-tank r1: 6 6
expect: |
  referee event type=assault kind=overrun
  referee event type=anti-tank result=kill
  blue no unit id=b1
---
case: Foot and vehicles together make a combined assault
map: |
  . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  blue first    b2 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201; unit b2 move 0201
expect: |
  referee 1 event type=assault
  referee event type=assault kind="combined assault" units~b1 units~b2
---
case: Only vehicles overrun
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 overrun 0201
expect: |
  turn 0
  blue finding rule=assault severity=error
  turn 1
  referee no event type=assault
---
case: A defender that is suppressed twice falls back, and the attacker takes the hex
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
dice: |
  morale r1: 2 1
expect: |
  referee 2 event type=morale units=r1
  blue unit id=b1 hex=0201
  red unit id=r1 hex=0301
---
case: A unit that is paralysed in an assault surrenders
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
dice: |
  morale r1: 4 1
expect: |
  referee event type=morale units=r1 result=surrendered
  red no unit id=r1
  blue unit id=b1 hex=0201
---
case: Both sides fire at once, so a defender that is destroyed still has its shot
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move steps=3
  red  garrison r1 mg-section    0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
dice: |
  area-fire: 6 6
expect: |
  blue no unit id=b1
  red no unit id=r1
---
case: A train that is thrown back keeps to its line, though its base lies off it
map: |
  . . . .
  . . . .
roads: [[0102, 0202, 0302, 0402]]
blue: {base: 0101}
units: |
  blue first b1 armoured-train 0102 arrives=1
  red garrison r1 rifle-platoon 0102
expect: |
  referee event type=flight hex=0202
  blue unit id=b1 hex=0202
---
case: An anti-tank roll in the open against medium armour is unmodified
tables: {assault: {rounds: 1, close-country: 1, heavy-armour: -3}}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 medium-tank   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=anti-tank shift=0
---
case: Any cover helps an anti-tank roll
tables: {assault: {rounds: 1, close-country: 1, heavy-armour: -3}}
map: |
  . o
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 medium-tank   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=anti-tank shift=1
---
case: Heavy armour hinders an anti-tank roll
tables: {assault: {rounds: 1, close-country: 1, heavy-armour: -3}}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 heavy-tank    0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=anti-tank shift=-3
