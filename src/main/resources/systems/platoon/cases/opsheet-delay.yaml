case: A waiting opsheet gains 3 a turn if its units have no orders, and the commander sees the likely turn
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [9, 9, 9]}}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=3
  blue opsheet inEffect=false text~"turn 2"
  turn 2
  blue unit id=b1 hex=0101 opsheet=none
  turn 3
  blue unit id=b1 hex=0301 opsheet=go
---
case: It gains 2 if they have orders, and they follow the old ones meanwhile
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=2
  blue unit id=b1 hex=0101 opsheet=stand
---
case: It gains 1 if they are in contact
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=1
---
case: It is ripe when weight and die reach its need, and not one short
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [9, 9, 9]}}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet quick move; units b1; zone 0101-0301; objective 0301; failure 0101; end
  opsheet slow move; units b2; zone 0101-0301; objective 0301; failure 0101; end
dice: |
  opsheet-delay first quick: 6
  opsheet-delay first slow: 5
expect: |
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0101
---
case: Its need goes by its type, its size and the side's preparation
rules: {opsheet-delay: on}
blue: {preparation: poor}
tables: {opsheet-delay: {needs: {move: [5, 6, 7], attack: [10, 12, 14]}, units-per-point: 2}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first b3 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
  opsheet storm attack; units b2 b3; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay needed=7
  referee event type=opsheet-delay needed=15
---
case: Opsheets of turn 0 are ripe at once
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  turn 0
  blue unit id=b1 opsheet=go
  turn 1
  referee no event type=opsheet-delay
---
case: Preliminary instructions move units to the assembly area meanwhile
rules: {opsheet-delay: on}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0601; objective 0601; failure 0101; preliminary 0301; end
expect: |
  blue unit id=b1 hex=0301 opsheet=none
  turn 2
  blue unit id=b1 hex=0301 reason~assembly
---
case: Sent again with the same name, type, units and objective, an opsheet loses no time
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0201; cautious; end
expect: |
  turn 2
  referee 1 event type=opsheet-delay
  referee event type=opsheet-delay weight=6
---
case: With another objective it starts afresh
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  opsheet go attack; units b1; zone 0101-0301; objective 0201; failure 0101; end
expect: |
  turn 2
  referee 1 event type=opsheet-delay
  referee event type=opsheet-delay weight=3
---
case: An opsheet in effect is amended at once
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  seat first; turn 2
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire free; end
expect: |
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers=b1
---
case: A waiting opsheet can be cancelled
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  cancel go
expect: |
  blue opsheet name=go
  turn 2
  blue no opsheet
---
case: A standby that is started before it is ripe still waits
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; standby; end
  start go
expect: |
  blue unit id=b1 opsheet=none
  turn 6
  blue unit id=b1 opsheet=go
---
case: With the rule off an opsheet is ripe in the turn in which it is sent
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  blue unit id=b1 hex=0301 opsheet=go
