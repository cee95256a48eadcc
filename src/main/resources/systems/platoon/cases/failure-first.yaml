case: Units reach the rally point before preliminary instructions begin, and a warning says so
rules: {opsheet-delay: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0901 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-1201; objective 0901; failure 0101; end
  seat first; turn 1
  declare-failure keep
  opsheet next attack; units b1; zone 0101-1201; objective 1201; failure 0101; preliminary 1001; end
expect: |
  blue finding rule=failure-first severity=warning
  blue unit id=b1 hex=0301
  turn 2
  blue unit id=b1 hex=0101
  turn 3
  blue unit id=b1 hex>0101
---
case: Without a failure there is no warning, and the units assemble at once
rules: {opsheet-delay: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0901 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-1201; objective 0901; failure 0101; end
  seat first; turn 1
  opsheet next attack; units b1; zone 0101-1201; objective 1201; failure 0101; preliminary 1001; end
expect: |
  blue no finding
  blue unit id=b1 hex=1001
---
case: With the rule off preliminary instructions cut the failure short
rules: {opsheet-delay: on, failure-first: off}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0901 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-1201; objective 0901; failure 0101; end
  seat first; turn 1
  declare-failure keep
  opsheet next attack; units b1; zone 0101-1201; objective 1201; failure 0101; preliminary 1001; end
expect: |
  blue no finding
  blue unit id=b1 hex=1001
