case: Units told to fire at one hex add their firepower
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0101 company=a
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit a fire 0301
expect: |
  referee 1 event type=area-fire
  referee event type=area-fire firers=b1,b2 firepower=8 column=8 shift=0
---
case: The dice are read as 11 to 66, for nothing, a check, or steps and a check
tables: {area-fire: {columns: [[0, 41, 61]]}}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b1 fire 0301; unit b1 fire 0301
dice: |
  turn 1 area-fire: 3 6
  turn 2 area-fire: 4 1
  turn 3 area-fire: 6 1
expect: |
  referee no event type=morale
  turn 2
  referee event type=morale units=r1
  red unit id=r1 steps=5
  turn 3
  referee event type=morale units=r1
  red unit id=r1 steps=4
---
case: Range shifts the column
rules: {friendly-mask: off}
tables: {area-fire: {range: [[0, 2], [1, 1], [2, 0], [4, -1]], cover: [0, 0, 0, 0]}}
map: |
  _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0401 company=a
  blue first    b2 rifle-platoon 0201 company=b
  blue first    b3 rifle-platoon 0101 company=c
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0501; objective 0401; failure 0401; fire hold; end
  unit b1 fire 0501; unit b2 fire 0501; unit b3 fire 0501
expect: |
  referee event type=area-fire firers=b1 column=6
  referee event type=area-fire firers=b2 column=4
  referee event type=area-fire firers=b3 column=3
---
case: Cover protects, and a target in move mode suffers
map: |
  v . o
units: |
  blue first    b1 rifle-platoon 0201
  blue first    b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit b1 fire 0101; unit b2 fire 0301
expect: |
  referee event type=area-fire firers=b1 protective-ground<0 target-in-move-mode>0
  referee event type=area-fire firers=b2 partly-protective-ground<0 target-in-move-mode=0
---
case: Digging in protects, and the firer is not told that the target is dug in
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=dug-in
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0201
expect: |
  referee event type=area-fire target-dug-in<0
  blue never "dug"
  blue never "Column"
  blue never "Roll"
---
case: A hex is crowded above 10 steps
tables: {area-fire: {crowded-above: 10}}
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  blue first    b2 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0101
  red  garrison r3 rifle-platoon 0501
  red  garrison r4 rifle-platoon 0501
  red  garrison r5 rifle-platoon 0501 steps=1
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0301; failure 0301; fire hold; end
  unit b1 fire 0101; unit b2 fire 0501
expect: |
  referee event type=area-fire hex=0101 crowded-hex=0
  referee event type=area-fire hex=0501 crowded-hex>0
  blue never "crowded"
---
case: Vehicles and guns count toward a crowd by the room that they take
tables: {area-fire: {crowded-above: 7, vehicle-room: 2, gun-room: 2}}
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  blue first    b2 mg-section    0301
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 medium-tank   0101
  red  garrison r3 rifle-platoon 0501
  red  garrison r4 medium-tank   0501
  red  garrison r5 at-gun-37     0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0301; failure 0301; fire hold; end
  unit b1 fire 0101; unit b2 fire 0501
expect: |
  referee event type=area-fire hex=0101 crowded-hex=0
  referee event type=area-fire hex=0501 crowded-hex>0
---
case: Smoke on the target and night each make fire worse
night: ["07:00", "09:00"]
map: |
  . . .
units: |
  blue first    b1 mortar        0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 smoke 0301; unit b2 fire 0301
expect: |
  referee event type=area-fire firers=b2 firer-or-target-in-smoke<0 night<0
---
case: A vehicle fires in move mode, and worse
map: |
  . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firers=b1 firer-in-move-mode<0
  blue unit id=b1 mode=move
---
case: Rifles reach 5 hexes, machine guns 8 and mortars 16
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 1201
  blue first    b2 mg-section    0901
  blue first    b3 mortar        0101
  red  garrison r1 rifle-platoon 1701
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-1701; objective 1201; failure 1201; fire hold; end
  unit b1 fire 1701; unit b2 fire 1701; unit b3 fire 1701
expect: |
  referee event type=area-fire firers=b1,b2,b3 firepower=11
---
case: One hex farther, each of them is out of range
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 1201
  blue first    b2 mg-section    0901
  blue first    b3 mortar        0101
  red  garrison r1 rifle-platoon 1801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-1801; objective 1201; failure 1201; fire hold; end
  unit b1 fire 1801; unit b2 fire 1801; unit b3 fire 1801
expect: |
  turn 0
  blue 3 finding rule=area-fire severity=error
  turn 1
  referee no event type=area-fire
---
case: A mortar fires at a hex that another unit of its formation sees
map: |
  . w . . .
units: |
  blue first    b1 mortar        0101
  blue first    b2 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0501
expect: |
  referee event type=area-fire firers=b1 targets=r1
  red never "0101"
---
case: A mortar does not fire at a hex that only another formation sees
map: |
  . w . . .
units: |
  blue first    b1 mortar        0101
  blue second   s1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0501
expect: |
  referee no event type=area-fire
  blue unit id=b1 reason~"out of sight"
---
case: Only mortars lay smoke
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 smoke 0301
expect: |
  turn 0
  blue finding rule=area-fire severity=error
  turn 1
  referee no event type=smoke
---
case: Rifles cannot hurt a P-target, and make no area fire at it
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee no event type=area-fire
  referee event type=harmless-fire firers=b1
  red unit id=r1 steps=1
---
case: An infantry gun fires at the men in a hex, and an anti-tank gun at the armour
map: |
  . . .
units: |
  blue first    b1 infantry-gun  0101
  blue first    b2 at-gun-47     0101
  red  garrison r1 rifle-platoon 0301
  red  garrison r2 medium-tank   0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  referee event type=area-fire firers=b1 targets=r1
  referee event type=point-fire firers=b2 targets=r2
  referee no event type=point-fire firers=b1
---
case: The first fire from cover surprises a moving target, and neither a second nor one from the open does
tables: {area-fire: {surprise: 2}}
map: |
  w . . . .
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0502 company=b
  red  garrison r1 rifle-platoon 0301 mode=move
  red  garrison r2 rifle-platoon 0402 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0502; objective 0101 0502; failure 0101; fire hold; end
  unit b1 fire 0301; unit b1 fire 0301; unit b2 fire 0402
expect: |
  referee event type=area-fire firers=b1 surprise=2
  referee event type=area-fire firers=b2 surprise=0
  blue never "surprise"
  turn 2
  referee event type=area-fire firers=b1 surprise=0
