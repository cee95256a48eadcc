case: A hex with 2 steps is −1 column and one with 3 is not, and the firer is not told
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  blue first    b2 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101 steps=2
  red  garrison r2 rifle-platoon 0501 steps=3
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0301; failure 0301; fire hold; end
  unit b1 fire 0101; unit b2 fire 0501
expect: |
  referee event type=area-fire hex=0101 small-target=-1
  referee event type=area-fire hex=0501 small-target=0
  blue never "small-target"
---
case: The steps of all units in the hex count together
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mg-section    0301
  red  garrison r2 at-gun-37     0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire small-target=0
---
case: With the rule off a small target is like any other
rules: {small-target: off}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mg-section    0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire small-target=0
