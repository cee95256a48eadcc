case: Two companies fire separately
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0101 company=b
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee 2 event type=area-fire firepower=4
---
case: A support weapon joins any fire of its own formation
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 mg-section    0101 company=b
  blue first    b3 mortar        0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301; unit b3 fire 0301
expect: |
  referee 1 event type=area-fire
  referee event type=area-fire firers=b1,b2,b3
---
case: A support weapon does not join another formation's fire
rules: {boundaries: off}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue second   s1 mg-section    0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit s1 fire 0301
expect: |
  referee 2 event type=area-fire firepower=4
---
case: With cross-fire all may combine
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0101 company=b
  blue first    b3 rifle-platoon 0501 company=c
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301; unit b3 fire 0301
expect: |
  referee event type=area-fire firers=b1,b2,b3 firepower=12
---
case: With the rule off companies add their firepower
rules: {company-fires: off}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0101 company=b
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee event type=area-fire firers=b1,b2 firepower=8
