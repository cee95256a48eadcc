case: Friends next to the target mask area fire, though it stands one contour above them
map: |
  .
  .
  .
height: |
  0
  0
  1
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0102
  red  garrison r1 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0103
expect: |
  turn 0
  blue finding rule=friendly-mask severity=warning
  turn 1
  referee no event type=area-fire
  blue unit id=b1 reason~friends
---
case: A target 2 contours above the friends can be fired at
map: |
  .
  .
  .
height: |
  0
  0
  2
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0102
  red  garrison r1 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0103
expect: |
  referee event type=area-fire firers=b1
---
case: Friends on the line but not next to the target mask nothing
map: |
  .
  .
  .
  .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0102
  red  garrison r1 rifle-platoon 0104
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0104; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0104
expect: |
  referee event type=area-fire firers=b1
---
case: Point fire and mortars are not masked
map: |
  .
  .
  .
units: |
  blue first    b1 at-gun-47     0101
  blue first    b2 rifle-platoon 0102
  blue first    b3 mortar        0101
  red  garrison r1 medium-tank   0103
  red  garrison r2 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0103; unit b3 fire 0103
expect: |
  referee event type=point-fire firers=b1
  referee event type=area-fire firers=b3
---
case: An infantry gun is masked, though a vehicle stands among the men it fires at
map: |
  .
  .
  .
units: |
  blue first    b1 infantry-gun  0101
  blue first    b2 rifle-platoon 0102
  red  garrison r1 medium-tank   0103
  red  garrison r2 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0103
expect: |
  referee no event type=area-fire
---
case: Along a hexside friends mask fire only if they are in both hexes
map: |
  . . .
  . . .
units: |
  blue first    b1 rifle-platoon 0102
  blue first    b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0302
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0302; objective 0102; failure 0102; fire hold; end
  unit b2 hold
  unit b1 fire 0302
expect: |
  referee event type=area-fire firers=b1
---
case: Along the edge of the map the hex on the map decides
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0301
expect: |
  referee no event type=area-fire
---
case: With the rule off fire passes through friends
rules: {friendly-mask: off}
map: |
  .
  .
  .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0102
  red  garrison r1 rifle-platoon 0103
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0103; objective 0101; failure 0101; fire hold; end
  unit b2 hold
  unit b1 fire 0103
expect: |
  referee event type=area-fire firers=b1
