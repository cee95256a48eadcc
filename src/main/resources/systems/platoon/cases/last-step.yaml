case: Infantry has half firepower with one step left, and full with two
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a steps=1
  blue first    b2 rifle-platoon 0101 company=b steps=2
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
expect: |
  referee event type=area-fire firers=b1 firepower=2
  referee event type=area-fire firers=b2 firepower=4
---
case: A machine gun keeps its firepower on its last step
map: |
  . . .
units: |
  blue first    b1 mg-section    0101 steps=1
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4
---
case: A last step that fires blind is halved twice
map: |
  . . w
units: |
  blue first b1 rifle-platoon 0101 steps=1
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=1
---
case: With the rule off the last step has full firepower
rules: {last-step: off}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 steps=1
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire firepower=4
