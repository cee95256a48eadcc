case: A mission is told every turn until it is changed or lifted, moves nobody, and is kept from the enemy
places: {Farm: [0301], Mill: [0401]}
map: |
  . . o o w .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0601
orders: |
  seat blue; turn 0; mission first attack Farm Mill
  turn 2; mission first reserve 0101-0201
  turn 3; mission first none
expect: |
  blue event formation=first text="Mission: attack Farm and Mill."
  blue unit id=b1 hex=0101
  turn 2
  blue event formation=first text="Mission: stay in reserve at 0101-0201."
  blue no event text~"attack Farm"
  turn 3
  blue no event text~Mission
  red never "Mission"
---
case: Only the overall commander gives missions, and only to his own formations
map: |
  . . . w .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0501
orders: |
  seat blue; turn 1; mission garrison defend
  seat first; turn 1; mission first attack
expect: |
  blue finding rule=mission seat=blue severity=error message~"no formation"
  blue finding rule=mission seat=first severity=error message~"Only the overall commander"
  blue no event text~Mission
---
case: Of two missions for one formation the later counts, with a warning
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat blue; turn 1; mission first attack 0301; mission first defend
expect: |
  blue 1 finding rule=mission severity=warning
  blue event formation=first text="Mission: defend."
