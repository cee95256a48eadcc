case: Foot moves 3 hexes, through an orchard as in the open
rules: {grid-movement: on}
map: |
  . o o . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0401
  turn 2
  blue unit id=b1 hex=0701
---
case: Horse moves 4
rules: {grid-movement: on}
map: |
  . . . . . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: Guns move 2
rules: {grid-movement: on}
map: |
  . . . . . . . .
units: |
  blue first b1 infantry-gun 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0301
---
case: Vehicles move 6
rules: {grid-movement: on}
map: |
  . . . . . . . .
units: |
  blue first b1 armoured-car 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0701
---
case: Generals move 4
rules: {grid-movement: on}
map: |
  . . . . . . . .
units: |
  blue first b1 headquarters 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: A scenario may change the number of hexes
rules: {grid-movement: on}
map: |
  . . . . . . . .
tables: {grid-movement: {foot: 5}}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0601
---
case: Going to move mode costs half the hexes, rounded down
rules: {grid-movement: on}
map: |
  . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0301
---
case: A unit stops on entering wire, spends the next turn removing it, and then goes on
rules: {grid-movement: on}
map: |
  . . . . . . . .
wire: 0201
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  referee no event type=wire
  turn 2
  blue unit id=b1 hex=0201
  referee event type=wire hex=0201
  turn 3
  blue unit id=b1 hex=0501
---
case: A unit that is set up in wire leaves it freely, and standing
rules: {grid-movement: on}
map: |
  . . . . . . . .
wire: 0101
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
  referee no event type=wire
---
case: Removed wire stops nobody
rules: {grid-movement: on}
map: |
  . . . . . . . .
wire: 0301
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0501 0101
expect: |
  turn 3
  blue unit id=b1 hex=0401
  turn 4
  blue unit id=b1 hex=0101
---
case: A side that cannot see a gap is not told of it
rules: {grid-movement: on}
map: |
  . . . w . . . .
wire: 0201
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 observer 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301; unit b1 hold
expect: |
  turn 3
  referee no event type=wire
  blue unit id=b1 hex=0301
  red never "gap"
---
case: A unit stops on entering a village
rules: {grid-movement: on}
map: |
  . v . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0501
---
case: It passes through a village along a road
rules: {grid-movement: on}
map: |
  . v v . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: It stops in a village on its road that is occupied
rules: {grid-movement: on}
map: |
  . v v . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 mg-section 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0301
---
case: It cannot leave the road in a village without stopping
rules: {grid-movement: on}
map: |
  . v . . . . . .
roads: [[0101, 0201]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0501
---
case: A unit stops on entering a fortification
rules: {grid-movement: on}
map: |
  . f . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0501
---
case: Each contour climbed is one hex less, and going down is free
rules: {grid-movement: on}
map: |
  . . . . . . . .
height: 0 1 1 0 0 0 0 0
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0301
  turn 2
  blue unit id=b1 hex=0601
---
case: A mountain is impassable
rules: {grid-movement: on}
map: |
  . . m . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0201
---
case: An order to enter a mountain is refused
rules: {grid-movement: on}
map: |
  . . m
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301
expect: |
  turn 0
  blue finding rule=grid-movement severity=error message~"mountain with no path"
---
case: A path leads over a mountain
rules: {grid-movement: on}
map: |
  . m m . . . . .
paths: [[0101, 0201, 0301, 0401]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
---
case: A river cannot be crossed
rules: {grid-movement: on}
map: |
  . . . . . . . .
  . . . . . . . .
rivers: [[0301, 0302]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0802; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0201
---
case: An order to enter a river is refused
rules: {grid-movement: on}
map: |
  . . . . . . . .
  . . . . . . . .
rivers: [[0301, 0302]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0802; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301
expect: |
  turn 0
  blue finding rule=grid-movement severity=error message~"no bridge or ford"
---
case: A bridge is crossed without a stop
rules: {grid-movement: on}
map: |
  . . . . . . . .
  . . . . . . . .
rivers: [[0301, 0302]]
bridges: 0301
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0802; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401
expect: |
  blue unit id=b1 hex=0401
---
case: At a ford a unit enters and stops, and next turn moves one hex out
rules: {grid-movement: on}
map: |
  . ~ . . . . . .
fords: 0201
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0301
  turn 3
  blue unit id=b1 hex=0601
---
case: Nobody fires from a ford
rules: {grid-movement: on}
map: |
  ~ . .
fords: 0101
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0201
expect: |
  turn 0
  blue finding rule=grid-movement severity=warning
  turn 1
  referee no event type=area-fire side=blue
---
case: Nobody assaults from a ford
rules: {grid-movement: on}
map: |
  ~ . .
fords: 0101
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  blue unit id=b1 hex=0101
  referee no event type=assault
---
case: A move that is all along a road is one hex longer
rules: {grid-movement: on}
map: |
  . . . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: A move that is partly along a road is no longer
rules: {grid-movement: on}
map: |
  . . . . . . . .
roads: [[0201, 0301, 0401, 0501, 0601]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
---
case: Infantry crosses rough ground
rules: {grid-movement: on}
map: |
  . r r . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
---
case: Cavalry crosses rough ground
rules: {grid-movement: on}
map: |
  . r r . . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: Generals cross rough ground
rules: {grid-movement: on}
map: |
  . r r . . . . .
units: |
  blue first b1 headquarters 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: Vehicles do not cross rough ground
rules: {grid-movement: on}
map: |
  . . r . .
units: |
  blue first b1 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0501
expect: |
  blue unit id=b1 hex=0201
---
case: Guns cannot be sent into rough ground
rules: {grid-movement: on}
map: |
  . r
units: |
  blue first b1 infantry-gun 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  turn 0
  blue finding rule=grid-movement severity=error message~"rough"
---
case: A road takes vehicles through rough ground
rules: {grid-movement: on}
map: |
  . r r . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0801
---
case: A unit stops on entering woods, and moves one hex a turn inside
rules: {grid-movement: on}
map: |
  . w w . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0301
  turn 3
  blue unit id=b1 hex=0401
  turn 4
  blue unit id=b1 hex=0701
---
case: The staff goes round wire where that is quicker
rules: {grid-movement: on}
map: |
  . . . . .
  . . . . .
wire: 0301
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0502; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401
expect: |
  blue unit id=b1 hex=0401
  referee no event type=wire
---
case: An opsheet is warned of an objective that none of its units can enter
rules: {grid-movement: on}
map: |
  . . m
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; standby; end
expect: |
  turn 0
  blue finding rule=grid-movement severity=warning
---
case: Two contours in one step are two hexes less
rules: {grid-movement: on}
map: |
  . . . . . . . .
height: 0 2 2 2 2 2 2 2
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0201
---
case: A contour costs a hex on a road too
rules: {grid-movement: on}
map: |
  . . . . . . . .
height: 0 1 1 1 1 1 1 1
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
---
case: A road over a river is a bridge
rules: {grid-movement: on}
map: |
  . ~ . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: A road leads over a mountain
rules: {grid-movement: on}
map: |
  . m m . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: Woods stop a unit on a road too
rules: {grid-movement: on}
map: |
  . w . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0201
---
case: Wire stops a vehicle on a road, and its crew removes it
rules: {grid-movement: on}
map: |
  . . . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801]]
wire: 0301
units: |
  blue first b1 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  turn 1
  blue unit id=b1 hex=0301
  turn 2
  blue unit id=b1 hex=0301
  referee event type=wire hex=0301
  turn 3
  blue unit id=b1 hex=0801
---
case: Machine guns go through rough ground as foot
rules: {grid-movement: on}
map: |
  . r r . . . . .
units: |
  blue first b1 mg-section 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0401
---
case: A unit in a ford can be fired on, but not assaulted
rules: {grid-movement: on}
map: |
  . ~ .
fords: 0201
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 mg-section 0301
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  opsheet guns hasty-defence; units b2; zone 0101-0301; objective 0301; failure 0301; end
  unit b1 move 0201; unit b2 fire 0201
expect: |
  referee event type=area-fire side=blue hex=0201
  referee no event type=area-fire side=red
  referee no event type=assault
  blue unit id=b1 hex=0101
---
case: The enemy sees a gap, and goes through it without a stop
rules: {grid-movement: on}
map: |
  . . . . . . . .
wire: 0401
units: |
  blue first b1 rifle-platoon 0301 mode=move
  red garrison r1 rifle-platoon 0601 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401 0101; unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0601; failure 0601; fire hold; end
  unit r1 hold
  turn 4; unit r1 move 0301
expect: |
  turn 2
  red event text~"A gap has been cut in the wire at 0401"
  turn 4
  red unit id=r1 hex=0301
---
case: An attack that has taken a ford holds it from the bank, and does not wade in again
rules: {grid-movement: on}
map: |
  . . ~ . .
fords: 0301
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0501; objective 0301; failure 0101; end
expect: |
  turn 1
  blue unit id=b1 hex=0301
  turn 2
  blue no unit hex=0301
  turn 3
  referee no event type=move
  turn 4
  referee no event type=move
---
case: An observer who is slow in the woods does not turn back when the best viewpoint shifts behind him
rules: {grid-movement: on}
map: |
  . . . w w w w w . . . .
units: |
  blue first fo observer 0601 mode=move
  blue first b1 rifle-platoon 1201 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-1201; objective 1201; failure 1201; fire hold; end
  unit b1 hold; unit fo follow a
rulings: {2: "place blue b1 at 0301"}
expect: |
  turn 1
  blue unit id=fo hex=0701
  turn 2
  blue unit id=fo hex=0801
---
case: A train that has taken a crowded objective goes on to its post beside it, although its line there takes two turns
rules: {grid-movement: on}
map: |
  . . .
  . . .
  . w v
roads: [[0201, 0202, 0203, 0303]]
units: |
  blue first b1 armoured-train 0201 mode=move
  blue first b2 rifle-platoon  0202
  blue first b3 rifle-platoon  0202
  blue first b4 rifle-platoon  0201
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0303; objective 0202; failure 0201; end
expect: |
  blue unit id=b1 hex=0203
  turn 2
  blue unit id=b1 hex=0303
  turn 3
  referee no event type=move
---
case: Terrain with no trait counts as two hexes where it costs 3 MP, and is closed as its MP say
map: [. s . . .]
rules: {grid-movement: on}
terrain-kinds: {marsh: {sign: s, foot: 3, tracked: road}}
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0501; unit b2 move 0501
expect: |
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0101
