case: Foot told to make the same move as a tank goes at its own pace
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 medium-tank   0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 1201; unit b2 move 1201
expect: |
  blue unit id=b1 hex=1201
  blue unit id=b2 hex=0701
---
case: With the rule off a vehicle carries one foot unit, and not two
rules: {no-riders: off}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 medium-tank   0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
  blue first b3 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 1201; unit b2 move 1201; unit b3 move 1201
expect: |
  blue unit id=b1 hex=1201
  blue 1 unit type=rifle-platoon hex=1201
  blue 1 unit type=rifle-platoon hex=0701
---
case: With the rule off the rider shares its vehicle's fate
rules: {no-riders: off}
map: |
  . . . . . . . . . . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  blue first    b2 rifle-platoon 0101 mode=move
  red  garrison r1 at-gun-47     1201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0601; unit b2 move 0601
dice: |
  point-fire r1: 6 6
expect: |
  blue no unit id=b1
  blue no unit id=b2
---
case: With the rule off a rider is still aboard when the next turn begins
rules: {no-riders: off}
map: |
  . . . . . . . . . . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  blue first    b2 rifle-platoon 0101 mode=move
  red  garrison r1 at-gun-47     1201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801; unit b2 move 0801; unit b1 hold; unit b2 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1201; objective 1201; failure 1201; fire hold; end
  unit r1 hold
  seat garrison; turn 2
  unit r1 fire 0801
dice: |
  point-fire r1: 6 6
expect: |
  blue unit id=b2 hex=0801
  turn 2
  blue no unit id=b1
  blue no unit id=b2
---
case: With the rule off a rider that has gone to fire mode has got down
rules: {no-riders: off}
map: |
  . . . . . . . . . . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  blue first    b2 rifle-platoon 0101 mode=move
  red  garrison r1 at-gun-47     1201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-1201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801; unit b2 move 0801; unit b1 hold; unit b2 mode fire; unit b2 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1201; objective 1201; failure 1201; fire hold; end
  unit r1 hold
  seat garrison; turn 2
  unit r1 fire 0801
dice: |
  point-fire r1: 6 6
expect: |
  turn 2
  blue no unit id=b1
  blue unit id=b2 hex=0801 steps=5
---
case: With a waiver a platoon loads, and stays aboard for the ride
map: |
  . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first t1 truck 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 t1; zone 0101-1601; objective 0101; failure 0101; end
  seat first; turn 1
  unit b1 load t1; unit t1 hold
  seat first; turn 2
  unit t1 move 0901
rulings:
  1: waive first no-riders
expect: |
  blue finding rule=no-riders severity=warning
  turn 2
  blue unit id=b1 hex=0901
