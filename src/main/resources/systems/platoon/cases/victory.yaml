case: A place is held by the last side that was alone in it
turns: 2
places: {Farm: [0301]}
victory: {objectives: [{place: Farm, points: 5}]}
map: |
  . . o . w .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301; unit b1 hold
  seat first; turn 2
  unit b1 move 0101
expect: |
  referee holder place=Farm side=blue
  referee no result
  blue never "Blue: 5"
  turn 2
  blue unit id=b1 hex=0101
  referee result winner=blue
  red result winner=blue
---
case: Passing through a place within a turn does not take it
turns: 1
places: {Farm: [0301]}
victory: {objectives: [{place: Farm, points: 5}]}
map: |
  . . o .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401
expect: |
  referee no holder
  referee result winner=none
---
case: A place with both sides in it stays with its last holder
turns: 1
places: {Town: [0201, 0301]}
victory: {objectives: [{place: Town, points: 5}]}
map: |
  . v v
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0301 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  blue unit id=b1 hex=0201
  referee result winner=red
---
case: Losses score if the scenario says so
turns: 1
tables: {victory: {step-lost: 1}}
map: |
  . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  point-fire b1: 6 6
expect: |
  referee result winner=blue
---
case: The referee can end the game, and it is scored then
places: {Farm: [0101]}
victory: {objectives: [{place: Farm, points: 5}]}
map: |
  o .
units: |
  blue first b1 rifle-platoon 0101
rulings:
  2: end game
expect: |
  blue no result
  turn 2
  blue result winner=blue
---
case: An observer alone neither takes a place nor keeps it from the enemy
turns: 2
places: {Farm: [0101], Wood: [0801, 0901]}
victory: {objectives: [{place: Farm, points: 1}, {place: Wood, points: 1}]}
map: |
  . . . w . . . w w
units: |
  blue first    f1 observer      0101
  blue first    f2 observer      0801
  red  garrison r1 rifle-platoon 0901
expect: |
  referee no holder place=Farm
  referee holder place=Wood side=red
