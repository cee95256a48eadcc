case: The overall commander ranks the formations for air
blue: {sorties: 2}
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  priority air second first
  seat first; turn 1
  air one 0401 1 area
  seat second; turn 1
  air two 0601 2 area
expect: |
  blue request id=one status=refused
  blue request id=two status=granted
  referee 2 event type=air hex=0601
---
case: A request gets the sorties that are left
blue: {sorties: 3}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  air one 0401 2 area; air two 0601 2 area
expect: |
  blue request id=two status=granted
  referee 1 event type=air hex=0601
---
case: Interdiction gets by default what direct support leaves
blue: {sorties: 3}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  interdict 3 0501-0601; air one 0401 2 area
expect: |
  referee 2 event type=air hex=0401
  referee event type=interdiction sorties=1
---
case: Sorties set aside for interdiction are not there for direct support
blue: {sorties: 3}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  priority interdiction 2
  seat first; turn 1
  interdict 3 0501-0601; air one 0401 3 area
expect: |
  referee 1 event type=air hex=0401
  referee event type=interdiction sorties=2
---
case: Direct support strikes in its side's action phase, so an enemy who acts first has gone
blue: {sorties: 1}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat first; turn 1
  air one 0401 1 area
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0401; failure 0401; fire hold; end
  unit r1 move 0601
dice: |
  initiative: 2
  air-find one: 6
expect: |
  referee event type=air-strike hex=0401
  referee no event type=air-strike targets=r1
---
case: A strike can be asked for from a later turn
blue: {sorties: 1}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  air one 0401 1 area from 2
expect: |
  blue no request
  turn 2
  blue request id=one status=granted
---
case: With the rule off there is no direct support
rules: {air-support: off}
blue: {sorties: 1}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  air one 0401 1 area
expect: |
  blue finding rule=air-support severity=error
  referee no event type=air
