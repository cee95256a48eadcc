case: Infantry has 6 MP, and pays 1 for any dry ground
map: |
  . _ o w v . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0701
---
case: Going to move mode costs half its MP, and a long move goes on in the next turn
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 1201
expect: |
  blue unit id=b1 hex=0401 mode=move
  turn 2
  blue unit id=b1 hex=1001
---
case: Going to fire mode is free even after a full move
map: |
  . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701; unit b1 mode fire
expect: |
  blue unit id=b1 hex=0701 mode=fire
---
case: Going to fire mode ends a move
map: |
  . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201; unit b1 mode fire; unit b1 move 0401
expect: |
  blue unit id=b1 hex=0201 mode=fire
  turn 2
  blue unit id=b1 hex=0401
---
case: A step along a road costs a half, even uphill
map: |
  w w w w w w w w w w w w w w w
height: |
  0 0 1 1 2 2 2 2 2 2 2 2 2 2 2
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901, 1001, 1101, 1201, 1301, 1401, 1501]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1501; objective 0101; failure 0101; fire hold; end
  unit b1 move 1501
expect: |
  blue unit id=b1 hex=1301
---
case: Each contour climbed off the road costs 1 more, and going down costs nothing
map: |
  . . . . . . .
height: |
  0 2 2 0 0 0 0
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701
expect: |
  blue unit id=b1 hex=0501
---
case: Tracks pay 2 for an orchard or a village and 4 for woods
map: |
  . o v w . . . . . . . .
units: |
  blue first b1 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 1201
expect: |
  blue unit id=b1 hex=1001
---
case: Wheels pay 2 in the open, 4 for an orchard and 3 for a village
map: |
  . _ . o v . . . . . .
units: |
  blue first b1 armoured-car 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1101; objective 0101; failure 0101; fire hold; end
  unit b1 move 1101
expect: |
  blue unit id=b1 hex=0901
---
case: Wheels enter woods only by road
map: |
  . . w
units: |
  blue first b1 armoured-car 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301
expect: |
  turn 0
  blue finding rule=movement severity=error
  turn 1
  blue unit id=b1 hex=0101
---
case: Water stops a march, and the report says that there is no way
map: |
  . . ~ .
units: |
  blue first b1 rifle-platoon 0201 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0401; objective 0401; failure 0101; end
expect: |
  blue unit id=b1 hex=0201 reason~"no way"
---
case: A bridge carries a march over water
map: |
  . . ~ .
roads: [[0201, 0301, 0401]]
units: |
  blue first b1 rifle-platoon 0201 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0401; objective 0401; failure 0101; end
expect: |
  blue unit id=b1 hex=0401
---
case: A hex holds 30 steps of a side, and not 31
map: |
  . .
units: |
  blue first b1 rifle-platoon 0201 company=a
  blue first b2 rifle-platoon 0201 company=a
  blue first b3 rifle-platoon 0201 company=a
  blue first b4 rifle-platoon 0201 company=a
  blue first b5 rifle-platoon 0201 company=a
  blue first b6 rifle-platoon 0101 mode=move
  blue first b7 rifle-platoon 0101 mode=move steps=1
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b6 b7; zone 0101-0201; objective 0201; failure 0101; end
  unit a hold; unit b6 move 0201; unit b6 hold; unit b7 hold
  seat first; turn 2
  unit b7 move 0201
expect: |
  blue unit id=b6 hex=0201
  turn 2
  blue unit id=b7 hex=0101 reason~room
---
case: Three quiet turns dig a unit in, and leaving loses it
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 dig
  seat first; turn 4
  unit b1 move 0201; unit b1 mode fire
expect: |
  turn 2
  blue unit id=b1 mode=fire
  turn 3
  blue unit id=b1 mode=dug-in
  turn 4
  blue unit id=b1 hex=0201 mode=fire
---
case: A turn under fire is no quiet turn
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 dig
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101; unit r1 hold
expect: |
  turn 3
  blue unit id=b1 mode=fire
  turn 4
  blue unit id=b1 mode=dug-in
---
case: Infantry in move mode must go to fire mode before it fires
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  blue unit id=b1 mode=fire
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers=b1
---
case: An observer has 5 MP
map: |
  . . . . . . . .
units: |
  blue first fo observer 0101 mode=move
orders: |
  seat first; turn 0
  unit fo move 0801
expect: |
  blue unit id=fo hex=0601
---
case: Horses pay their own column, 1 MP in the open and 3 in woods
unit-types: {nag: {kind: infantry, steps: 4, mp: 6, moves: horse}}
map: |
  . . . w w w
units: |
  blue first c1 nag 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units c1; zone 0101-0601; objective 0601; failure 0101; end
expect: |
  blue unit id=c1 hex=0401
---
case: Foot pays 2 MP in rough ground and in a fortification
map: |
  . r f . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0501
---
case: Wire and fords cost 2 MP more, and wire stays
map: |
  . . ~ . . . . .
wire: 0201
fords: 0301
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0301
  turn 2
  referee no event type=wire
---
case: Foot crosses a mountain by a path, for 2 MP a step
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
  blue unit id=b1 hex=0501
---
case: Vehicles take no mountain path
map: |
  . . m . .
paths: [[0201, 0301, 0401]]
units: |
  blue first b1 medium-tank 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0501
expect: |
  blue unit id=b1 hex=0201
---
case: A river with no bridge or ford bars the way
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
case: A move into a rectangle that the unit is in is an error
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a; zone 0101-0801; objective 0101; failure 0101; end
  turn 1; unit a1 move 0101-0301
expect: |
  blue finding rule=movement severity=error message~"in the rectangle 0101-0301 already"
  blue finding rule=syntax severity=warning message~"write a space between them"
---
case: Arrows part the hexes of a way
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a; zone 0101-0801; objective 0101; failure 0101; end
  turn 1; unit a1 move 0201 -> 0301->0401 → 0501
expect: |
  blue no finding
  blue unit id=a1 hex=0501
---
case: A word that is no hex is named whole
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a; zone 0101-0801; objective 0101; failure 0101; end
  turn 1; unit a1 move 0201 - 04x1
expect: |
  blue finding rule=syntax message~"0201-04x1"
---
case: Foot climb a mountain by a path, and tanks do not
paths: [[0101, 0201]]
map: |
  . m
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first t1 medium-tank   0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201; unit t1 move 0201
expect: |
  turn 0
  blue 1 finding rule=movement severity=error
  turn 1
  blue unit id=b1 hex=0201
  blue unit id=t1 hex=0101
---
case: An objective that the ground cuts off draws a warning, for those units alone
map: |
  . . w . .
  . . w . .
units: |
  blue first car armoured-car  0101
  blue first b1  rifle-platoon 0102
orders: |
  seat first; turn 0
  opsheet go move; units car b1; zone 0101-0502; objective 0501; failure 0101; end
expect: |
  turn 0
  blue 1 finding
  blue finding rule=movement severity=warning message~"car cannot reach 0501, as the ground"
---
case: An objective that a condition gives, and the ground cuts off, draws a warning
map: |
  . . w . .
  . . w . .
units: |
  blue first car armoured-car  0101 company=a
  blue first b1  rifle-platoon 0102 company=a
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-0502; objective 0201; failure 0101
    if turn 2 then a task objective 0501
  end
expect: |
  turn 0
  blue 1 finding
  blue finding rule=movement severity=warning message~"car cannot reach 0501, as the ground"
---
case: An objective that the zone cuts off draws a warning
map: |
  . . ~ . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective 0501; failure 0101; end
expect: |
  turn 0
  blue finding rule=boundaries severity=warning message~"within the zone"
---
case: An objective that is too far for the turns that are left draws a warning
turns: 2
map: |
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0201 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1 b2; zone 0101-1402; objective 1401; failure 0101; end
expect: |
  turn 0
  blue 1 finding
  blue finding rule=movement severity=warning message~"b1 cannot reach 1401 by turn 2"
  turn 2
  blue unit id=b2 hex=1401
---
case: A scenario's own terrain costs what it says
map: [. s s s s]
terrain-kinds: {marsh: {sign: s, foot: 3, tracked: road}}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0501
expect: |
  blue unit id=b1 hex=0301
---
case: Troops hide in any terrain that is built-up
map: [. . c]
terrain-kinds: {castle: {sign: c, built-up: on}}
units: |
  blue first b1 rifle-platoon 0201
  red garrison r1 rifle-platoon 0301 hidden
expect: |
  turn 0
  blue no contact
