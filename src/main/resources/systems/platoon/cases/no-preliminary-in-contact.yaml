case: Preliminary instructions are an error if one unit sees a spotted enemy
map: |
  . w . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0301 company=a
  red  garrison r1 rifle-platoon 0501 steps=1
orders: |
  seat first; turn 1
  opsheet go attack; units a; zone 0101-0501; objective 0501; failure 0101; preliminary 0201; end
expect: |
  blue finding rule=no-preliminary-in-contact severity=error
  blue no opsheet
---
case: An enemy that is not spotted does not forbid them, and so is not betrayed
map: |
  . . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 1
  opsheet later attack; units b1; zone 0101-0301; objective 0301; failure 0101; preliminary 0101; standby; end
expect: |
  blue no finding
  blue opsheet name=later
  blue no contact
---
case: Having fired in the last turn forbids them, and a turn later no longer
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat first; turn 2
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; preliminary 0201; end
  seat first; turn 3
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; preliminary 0201; end
expect: |
  turn 2
  blue finding rule=no-preliminary-in-contact severity=error
  turn 3
  blue no finding
  blue unit id=b1 opsheet=go
---
case: With the rule off units assemble in contact
rules: {no-preliminary-in-contact: off, opsheet-delay: on}
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0501; objective 0501; failure 0101; preliminary 0101; end
expect: |
  blue no finding
  blue unit id=b1 hex=0101
