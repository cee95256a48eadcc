case: A sortie that does not find its target makes no attack
blue: {sorties: 1}
tables: {air: {find: [4, 4, 4, 4]}}
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 1
  air one 0401 1 area
  seat first; turn 2
  air two 0401 1 area
dice: |
  air-find one: 3
  air-find two: 4
expect: |
  referee no event type=air-strike
  turn 2
  referee event type=air-strike targets=r1
---
case: A point attack kills a vehicle
blue: {sorties: 1}
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0401
orders: |
  seat first; turn 1
  air one 0401 1 point
dice: |
  air-find one: 6
  air-strike one: 6 6
expect: |
  red no unit id=r1
---
case: The scenario gives sorties by turn
blue: {sorties: [0, 1]}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  air one 0401 1 area
  seat first; turn 2
  air two 0401 1 area
  seat first; turn 3
  air three 0401 1 area
expect: |
  blue request id=one status=refused
  turn 2
  blue request id=two status=granted
  turn 3
  blue request id=three status=refused
---
case: A strike on an unspotted enemy tells its side nothing
blue: {sorties: 1}
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 1
  air one 0401 1 area
dice: |
  air-find one: 6
  air-strike one: 6 6
expect: |
  red unit id=r1 steps=2
  blue no contact
  blue never "casualties"
---
case: An area attack has half its firepower where nothing is spotted
blue: {sorties: 2}
tables: {air: {find: [1, 1, 1, 1], firepower: 16}}
map: |
  . . . . w
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
  red  garrison r2 rifle-platoon 0501
orders: |
  seat first; turn 1
  air seen 0401 1 area; air blind 0501 1 area
expect: |
  referee event type=air-strike targets=r1 firepower=16
  referee event type=air-strike targets=r2 firepower=8
---
case: Bombs attack each unit in the hex, spotted or not
blue: {sorties: 1}
map: |
  . . . . . w
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 light-tank    0601 mode=move
  red  garrison r2 rifle-platoon 0601
orders: |
  seat first; turn 1
  air one 0601 1 area
dice: |
  air-find: 6
expect: |
  referee event type=air-strike targets=r1 firepower=15
  referee event type=air-strike targets=r2 firepower=15
  blue 1 contact
