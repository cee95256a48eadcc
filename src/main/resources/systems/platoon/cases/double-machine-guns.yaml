case: The rule doubles a machine gun's firepower, and no other's
rules: {double-machine-guns: on}
map: |
  . . .
units: |
  blue first    b1 mg-section    0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee event type=area-fire firepower=12
---
case: The preset "full" leaves it off
map: |
  . . .
units: |
  blue first    b1 mg-section    0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4
---
case: The preset "essentials" leaves it off too, with the other rules of fire
rules: {preset: essentials}
map: |
  . . .
height: |
  1 0 0
units: |
  blue first    b1 mg-section 0101
  red  garrison r1 mg-section 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4 height-advantage=0 small-target=0
---
case: The machine gun is doubled, and not the rifles
rules: {double-machine-guns: on}
map: |
  . . .
units: |
  blue first    b1 mg-section    0101
  blue first    b2 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0201; unit b2 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=area-fire firers=b1 firepower=8
