case: A platoon loads, which leaves its truck half a move, and goes where the truck goes until it is put down
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first t1 truck         0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-2001; objective 0101; failure 0101; end
  unit b1 load t1; unit t1 move 1501; unit t1 unload
expect: |
  blue unit id=t1 hex=0701
  blue unit id=b1 hex=0701 aboard=t1
  turn 2
  blue unit id=b1 hex=1501 aboard=none
---
case: An order to load is an error under no-riders, and the staff does not mount
map: |
  . . . . . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first t1 truck         0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1 t1; zone 0101-2001; objective 2001; failure 0101; end
  unit b1 load t1
expect: |
  turn 0
  blue finding rule=no-riders severity=error message~"no-riders"
  turn 1
  blue unit id=b1 hex=0701
  blue unit id=t1 hex=0901
---
case: A truck takes seven steps of foot or one gun, and a tank is no carrier
rules: {no-riders: off}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first m1 mg-section    0101
  blue first g1 at-gun-37     0201
  blue first m2 mg-section    0201
  blue first t1 truck         0101
  blue first t2 truck         0201
  blue first k1 medium-tank   0101
orders: |
  seat first; turn 0
  unit b1 load t1; unit m1 load t1; unit b2 load t1; unit g1 load t2; unit m2 load t2
  unit b2 load k1; unit k1 load t1
expect: |
  turn 0
  blue finding rule=transport message~"t1 has no room for b2"
  blue finding rule=transport message~"t2 has no room for m2"
  blue finding rule=transport message~"k1 is no carrier"
  blue finding rule=transport message~"Only foot and guns"
  turn 1
  blue 2 unit aboard=t1
  blue 1 unit aboard=t2 id=g1
---
case: A truck that is told to fetch a gun does so, and then tows it
rules: {no-riders: off}
map: |
  . . . . . . . . . . . .
roads: [[0101, 1201]]
units: |
  blue first g1 at-gun-47 0601
  blue first t1 truck     0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units g1 t1; zone 0101-1201; objective 0601; failure 0101; end
  unit g1 load t1; unit t1 move 0601; unit t1 move 1201
expect: blue unit id=g1 hex=1201 aboard=t1
---
case: A company that is told to move rides in its carriers, and a load that is told something else gets down
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 2001]]
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first t1 half-track    0101 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-2001; objective 0101; failure 0101; end
  unit a move 1501
  turn 2
  unit b1 move 1601; unit t1 hold
expect: |
  blue unit id=b1 hex=1501 aboard=t1
  turn 2
  blue unit id=b1 hex=1601 aboard=none
  blue unit id=t1 hex=1501
---
case: The enemy sees only the truck, his rifles fire at it unasked, and its load is lost with it
rules: {no-riders: off}
tables: {area-fire: {columns: [[0, 11, 66]]}}
map: |
  . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  blue first    t1 truck         0101 mode=move
  red  garrison r1 rifle-platoon 1201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-1201; objective 0101; failure 0101; end
  unit b1 load t1; unit t1 move 0601
  turn 2
  unit t1 move 0901
dice: |
  area-fire r1: 6 6
expect: |
  red 1 contact
  red contact kind=vehicle strength=1 hex=0601
  turn 2
  referee event type=area-fire targets=t1
  blue no unit
---
case: A load loses in proportion with a carrier of several steps
rules: {no-riders: off}
unit-types: {column: {kind: vehicle, steps: 2, mp: 20, carries: 10}}
map: |
  . . . .
red: {minefields: 0301}
units: |
  blue first b1 rifle-platoon 0101 steps=4
  blue first t1 column        0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-0401; objective 0101; failure 0101; end
  unit b1 load t1; unit t1 move 0401
dice: |
  mine t1: 6 6
  mine b1: none
expect: |
  blue unit id=t1 hex=0301 steps=1
  blue unit id=b1 hex=0301 steps=2
---
case: A load gets down to fight when its carrier runs into the enemy
rules: {no-riders: off}
map: |
  . . . v .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    t1 truck         0101
  red  garrison r1 rifle-platoon 0401 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-0501; objective 0101; failure 0101; end
  unit b1 load t1; unit t1 move 0501
expect: |
  referee event type=area-fire firers=b1
  blue unit id=b1 aboard=none
---
case: A truck holds no place, and is lost when an assault finds it alone
places: {Farm: [0301]}
victory: {objectives: [{place: Farm, points: 1}]}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0201 mode=move
  red  garrison t1 truck         0301
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  unit b1 move 0301
expect: |
  turn 0
  referee no holder
  turn 1
  referee event type=capture units=t1
  referee holder side=blue
---
case: On a move the staff mounts, drives by the route and dismounts at the objective
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 3001]]
units: |
  blue first b1 rifle-platoon 0102 company=a
  blue first t1 truck         0101 company=t
orders: |
  seat first; turn 0
  opsheet go move; units a t; zone 0101-3002; route 1001; objective 3001; failure 0101; end
expect: |
  blue unit id=b1 aboard=t1 hex>1500
  blue event text="5/5, moved to 1801. Mounted."
  turn 2
  blue unit id=b1 hex=3001 aboard=none mode=fire
  turn 3
  referee no event type=move
---
case: The staff does not mount for what can be walked in a move
rules: {no-riders: off}
map: |
  . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first t1 truck         0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1 t1; zone 0101-0701; objective 0701; failure 0101; end
expect: |
  referee no event type=load
  blue unit id=b1 hex=0701
---
case: An attack dismounts six hexes short of its objective, and the truck goes back out of its sight
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . v
roads: [[0101, 2401]]
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  blue first    t1 truck         0101 mode=move
  red  garrison r1 observer      2401 hidden
orders: |
  seat first; turn 0
  opsheet go attack; units b1 t1; zone 0101-2401; objective 2401; failure 0101; end
expect: |
  blue unit id=b1 hex=1801 aboard=none
  blue unit id=t1 hex=1301 reason="kept out of harm's way"
  turn 2
  blue unit id=b1 hex>2000
  blue unit id=t1 hex=1301
---
case: A march dismounts six hexes short of a spotted enemy
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . _
roads: [[0101, 2401]]
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  blue first    t1 truck         0101 mode=move
  red  garrison r1 observer      2402 mode=move steps=1
orders: |
  seat first; turn 0
  opsheet go move; units b1 t1; zone 0101-2402; objective 2401; failure 0101; end
expect: blue unit id=b1 hex=1801 aboard=none
---
case: A company does not attack by halves, so with too few trucks it walks
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 2401]]
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0201 company=a
  blue first t1 truck         0101 company=a
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-2401; objective 2401; failure 0101; end
expect: referee no event type=load
---
case: A failure takes a load back aboard, and puts it down at the rally point
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0301
  blue first t1 truck         0301
orders: |
  seat first; turn 0
  opsheet go move; units b1 t1; zone 0101-2401; objective 2401; failure 0101; end
  turn 2
  declare-failure go
expect: |
  blue unit id=b1 hex=0901 aboard=t1
  turn 2
  blue unit id=b1 hex=0101 aboard=none
---
case: The check reckons with the ride, and warns of the time only for those who must walk
rules: {no-riders: off}
turns: 1
map: |
  . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 2001]]
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first t1 truck         0101
orders: |
  seat first; turn 0
  opsheet go move; units b1 b2 t1; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 0
  blue 1 finding message~"b2"
  blue no finding message~"b1"
---
case: A scenario's own type that is called truck takes nothing from the stock one
rules: {no-riders: off}
unit-types: {truck: {kind: vehicle, steps: 1, mp: 3}}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first t1 truck         0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units t1; zone 0101-0601; objective 0601; failure 0101; end
  unit b1 load t1
expect: |
  turn 0
  blue finding rule=transport message~"t1 is no carrier"
  turn 1
  blue unit id=t1 hex=0401
---
case: A load stays aboard while its carrier holds, and rides on when that is told to move
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 2001]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first t1 truck         0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-2001; objective 0101; failure 0101; end
  unit b1 load t1; unit t1 hold
  turn 3
  unit t1 move 2001
expect: |
  turn 2
  blue unit id=b1 aboard=t1 reason="stayed aboard"
  turn 3
  blue unit id=b1 hex=2001 aboard=t1
---
case: The staff puts two platoons down in two hexes, so that they are no crowd
rules: {no-riders: off}
map: |
  . . . . . . . . . . . . . . . . . . . . . . . .
roads: [[0101, 2401]]
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first t1 truck         0101 company=a
  blue first b2 rifle-platoon 0201 company=a
  blue first t2 truck         0201 company=a
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-2401; objective 2401; failure 0101; end
expect: |
  blue 1 unit type=rifle-platoon hex=2401 aboard=none
  blue 1 unit type=rifle-platoon hex=2301 aboard=none
