case: At even odds in the open a 9 kills and an 8 misses
tables: {point-fire: {kill: 9}}
map: |
  . . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401; unit b1 fire 0401
dice: |
  turn 1 point-fire: 4 4
  turn 2 point-fire: 4 5
expect: |
  referee event type=point-fire shift=0 result=miss
  turn 2
  red no unit id=r1
  blue no contact
---
case: Gun less armour is added to the roll, and the firer is not told the armour
map: |
  . . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 heavy-tank  0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee event type=point-fire shift=-2
  blue never "armour 4"
  blue never "heavy"
  blue never "Total"
---
case: Long range, cover and movement each make a kill harder
map: |
  . . . . . . . o
units: |
  blue first    b1 medium-tank 0101 mode=move
  red  garrison r1 medium-tank 0801 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0801
expect: |
  referee event type=point-fire partly-protective-ground<0 target-in-move-mode<0 firer-in-move-mode<0 shift<-3
---
case: Each gun rolls by itself, and two guns take a vehicle each
map: |
  . . . .
units: |
  blue first    b1 at-gun-47   0101
  blue first    b2 at-gun-47   0101
  red  garrison r1 medium-tank 0401
  red  garrison r2 medium-tank 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401; unit b2 fire 0401
expect: |
  referee event type=point-fire firers=b1 targets=r1
  referee event type=point-fire firers=b2 targets=r2
---
case: A tank fires area fire at an A-target
map: |
  . . .
units: |
  blue first    b1 medium-tank   0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firers=b1
  referee no event type=point-fire
---
case: Two points of gun over armour are added to the dice, so that a 7 kills
tables: {point-fire: {kill: 9, range: [[0, 0]]}}
map: |
  . . .
units: |
  blue first    b1 heavy-tank   0101
  red  garrison r1 armoured-car 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  point-fire b1: 4 3
expect: |
  referee event type=point-fire shift=2 result=kill
  red no unit id=r1
---
case: Two points of gun over armour are added to the dice, so that a 6 misses
tables: {point-fire: {kill: 9, range: [[0, 0]]}}
map: |
  . . .
units: |
  blue first    b1 heavy-tank   0101
  red  garrison r1 armoured-car 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  point-fire b1: 3 3
expect: |
  referee event type=point-fire shift=2 result=miss
  red unit id=r1
