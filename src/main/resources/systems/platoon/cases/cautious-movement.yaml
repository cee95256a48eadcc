case: A cautious unit pays double for each step
map: |
  . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801 cautious
expect: |
  blue unit id=b1 hex=0401
---
case: A cautious opsheet halves the march, on a road too
map: |
  . . . . . . . . .
roads: [[0101, 0201, 0301, 0401, 0501, 0601, 0701, 0801, 0901]]
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0901; objective 0901; failure 0101; cautious; end
expect: |
  blue unit id=b1 hex=0701
---
case: Caution denies the ambush
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201 cautious
expect: |
  referee event type=assault result=assault
  referee no event type=area-fire cross-fire>0
---
case: With the rule off caution neither slows nor saves
rules: {cautious-movement: off}
map: |
  . . . . . . v
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0701 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701 cautious
expect: |
  turn 0
  blue finding rule=cautious-movement severity=warning
  turn 1
  referee event type=assault result=ambush
