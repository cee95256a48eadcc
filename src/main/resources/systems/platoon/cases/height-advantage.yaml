case: Area fire is +1 downhill and −1 uphill, however steep
map: |
  . . .
height: |
  3 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
expect: |
  referee event type=area-fire firers=b1 height-advantage=1
  referee event type=area-fire firers=r1 height-advantage=-1
---
case: Point fire is +1 downhill and −1 uphill
map: |
  . . .
height: |
  1 0 0
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
expect: |
  referee event type=point-fire firers=b1 height-advantage=1
  referee event type=point-fire firers=r1 height-advantage=-1
---
case: Of several firers the lowest counts
map: |
  . . . .
height: |
  1 0 0 0
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401; unit b2 fire 0401
expect: |
  referee event type=area-fire firers=b1,b2 height-advantage=0
---
case: With the rule off height makes no difference
rules: {height-advantage: off}
map: |
  . . .
height: |
  1 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire height-advantage=0
