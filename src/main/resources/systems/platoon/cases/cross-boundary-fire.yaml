case: Fire into another's zone is allowed with "fire-into" and "allow-fire"
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
    fire hold
    fire-into second 0301
  end
  unit b1 fire 0301
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601
    fire hold
    allow-fire first 0301
  end
  unit s1 hold
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=area-fire firers=b1
---
case: "\"fire-into\" alone is not enough, and the neighbour is asked"
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
    fire hold
    fire-into second 0301
  end
  unit b1 fire 0301
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
expect: |
  turn 0
  blue finding rule=cross-boundary-fire severity=error
  blue event formation=second text~allow-fire
  turn 1
  referee no event type=area-fire
---
case: "\"allow-fire\" alone is not enough"
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601
    fire hold
    allow-fire first 0301
  end
  unit s1 hold
expect: |
  turn 0
  blue finding rule=cross-boundary-fire severity=error
  turn 1
  referee no event type=area-fire
---
case: Leave to fire holds only for the hexes that it names
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
    fire hold
    fire-into second 0301-0401
  end
  unit b1 fire 0401
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601
    fire hold
    allow-fire first 0301
  end
  unit s1 hold
expect: |
  turn 0
  blue finding rule=cross-boundary-fire severity=error
  turn 1
  referee no event type=area-fire
---
case: No leave covers the route still ahead of the neighbour, until he has passed
map: |
  . . . . .
  . . . . .
units: |
  blue first  b1 rifle-platoon 0301
  blue second s1 rifle-platoon 0102 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0301; failure 0301
    fire hold
    fire-into second 0102-0502
  end
  seat second; turn 0
  opsheet go move; units s1; zone 0102-0502; objective 0502; failure 0102
    route 0202 0402
    allow-fire first 0102-0502
  end
  seat first; turn 1
  unit b1 fire 0302
  seat first; turn 2
  unit b1 fire 0302
expect: |
  blue finding rule=cross-boundary-fire severity=error message~ahead
  referee no event type=area-fire
  blue unit id=s1 hex=0502
  turn 2
  blue no finding
  referee event type=area-fire hex=0302
---
case: Neither the staff nor overwatch fires across a boundary
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0401; failure 0401; fire hold; end
  unit r1 move 0301
expect: |
  blue contact hex=0301 current=true
  referee no event type=area-fire
---
case: A request for artillery or air in another's zone is an error
blue: {sorties: 1, batteries: [{id: guns}]}
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0601
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
  seat first; turn 1
  artillery one 0301 he; air two 0401 1 area
expect: |
  blue 2 findings rule=cross-boundary-fire severity=error
  blue no request
---
case: A unit in another's zone may defend its own hex
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0201
  blue second   s1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301 mode=move
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit s1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 move 0201
expect: |
  referee event type=area-fire firers=b1 hex=0201
---
case: With the rule off a unit fires into another's zone
rules: {cross-boundary-fire: off}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=area-fire firers=b1
---
case: Fire that is allowed in a changed opsheet is allowed while that still waits
rules: {opsheet-delay: on}
blue: {preparation: poor}
map: |
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second h1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units h1; zone 0301-0501; objective 0301; failure 0301; end
  seat first; turn 0
  opsheet watch hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire-into second 0501; end
  seat second; turn 1
  opsheet stand prepared-defence; units h1; zone 0301-0501; objective 0401; failure 0301; allow-fire first 0501; end
  seat first; turn 1; unit b1 fire 0501
expect: |
  blue opsheet formation=second inEffect=false
  blue no finding severity=error
  blue event text~"ired blind at 0501"
---
case: The check warns each commander of an agreement on fire that lacks its other half
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet west hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
  fire-into second 0301-0401; allow-fire second 0201
  end
  seat second; turn 0
  opsheet east hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401; allow-fire first 0401; end
expect: |
  turn 0
  blue 2 findings severity=warning
  blue finding seat=first rule=cross-boundary-fire message~"allow-fire first 0301"
  blue finding seat=first rule=cross-boundary-fire message~"fire-into first"
---
case: With a waiver a unit fires across the boundary, and a request for a later turn is served
blue: {batteries: [{id: guns}]}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0601
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
  seat first; turn 1
  unit b1 fire 0301
  artillery later 0401 he from 2
rulings:
  1: waive first cross-boundary-fire
expect: |
  blue no finding severity=error
  referee event type=area-fire
  turn 2
  blue request id=later status=granted
