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
---
case: A place with a date is scored then, whoever holds it later
turns: 3
places: {Bridge: [0301], Farm: [0601]}
victory: {objectives: [{place: Bridge, points: 5, by: 1}, {place: Farm, points: 4}]}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301 mode=move
  red  garrison r1 rifle-platoon 0601
  red  garrison r2 rifle-platoon 0701 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0301; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 2
  unit b1 move 0101; unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0701; objective 0601; failure 0701; fire hold; end
  unit r1 hold; unit r2 hold
  seat garrison; turn 3
  unit r2 move 0301
expect: |
  referee event type=score text~"scores 5 for Bridge"
  blue never "scores 5 for"
  turn 3
  referee holder place=Bridge side=red
  referee result winner=blue text~"red: 4 points"
---
case: A place may pay in every turn, and nothing more at the end
turns: 3
places: {Hill: [0101]}
victory: {objectives: [{place: Hill, each-turn: 2}]}
map: |
  . w w .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
expect: |
  turn 3
  referee result winner=blue text~"blue: 6 points"
---
case: A move takes a whole company off by its exit, and that is no loss or failure
turns: 3
victory: {exits: [{side: blue, hexes: [0401], points: 2}]}
tables: {victory: {step-lost: 1}}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0201 mode=move
orders: |
  seat first; turn 0
  opsheet out move; units b1 b2; zone 0101-0401; objective 0401; failure 0101; if losses over 10% then declare-failure; end
expect: |
  referee event type=exit
  blue no unit
  referee no event type=failure
  turn 3
  referee result winner=blue text~"steps that left the map (20)"
  referee result text~"red: 0 points"
---
case: A unit leaves where its last instruction ends, but not if it is told to hold, or by the enemy's exit
turns: 2
victory: {exits: [{side: blue, hexes: 0301-0302}, {side: red, hexes: [0303]}]}
map: |
  . . .
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0102 mode=move
  blue first b3 rifle-platoon 0103 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0303; objective 0102; failure 0101; end
  unit b1 move 0301
  unit b2 move 0302; unit b2 hold
  unit b3 move 0303
expect: |
  blue no unit id=b1
  blue unit id=b2 hex=0302
  blue unit id=b3 hex=0303
---
case: A defence stays on its exit, and an attack on nothing else leaves by it
turns: 3
victory: {exits: [{side: blue, hexes: [0101, 0501]}]}
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; end
  opsheet out attack; units b2; zone 0301-0501; objective 0501; failure 0301; end
expect: |
  turn 2
  blue unit id=b1
  blue no unit id=b2
---
case: A load leaves with its carrier, and both score
turns: 3
rules: {no-riders: off}
victory: {exits: [{side: blue, hexes: [2001]}]}
roads: [[0101, 2001]]
map: |
  . . . . . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first t1 truck 0101 mode=move
orders: |
  seat first; turn 0
  opsheet out move; units b1 t1; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 2
  blue no unit
  turn 3
  referee result text~"left the map (6)"
