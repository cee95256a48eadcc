case: A strike on or next to a friend of any formation is an error, and 2 hexes away is not
blue: {sorties: 3}
map: |
  . . . . . . .
units: |
  blue first  b1 rifle-platoon 0701
  blue second s1 rifle-platoon 0101
orders: |
  seat first; turn 1
  air one 0101 1 area
  air two 0201 1 area
  air clear 0301 1 area
expect: |
  blue 2 findings rule=air-safety severity=error
  blue 1 request
  blue request id=clear status=granted
---
case: A strike is called off if a friend has come that close
blue: {sorties: 1}
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401; unit b1 hold; air one 0501 1 area from 2
expect: |
  turn 2
  referee event type=air result="called off"
  referee no event type=air-strike
  blue event text~"called off"
---
case: With the rule off aircraft strike next to friends
rules: {air-safety: off}
blue: {sorties: 1}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 1
  air one 0201 1 area
dice: |
  air-find one: 6
expect: |
  blue no finding
  referee event type=air-strike targets=r1
---
case: With a waiver the aircraft strike beside friends
blue: {sorties: 1}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  air close 0201 1 area
rulings:
  1: waive first air-safety
expect: |
  blue finding rule=air-safety severity=warning message~Waived
  blue request id=close status=granted
  referee no event text~"called off"
