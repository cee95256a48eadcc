case: In an assault a pioneer's morale of 3 is doubled and 1 taken off
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . .
units: |
  blue first    b1 pioneer-platoon 0101 mode=move
  red  garrison r1 rifle-platoon   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=morale units=b1 column=5 pioneers=-1
  referee no event type=morale units=r1 pioneers=-1
---
case: Under fire from afar pioneers have no such bonus
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . .
units: |
  blue first    b1 pioneer-platoon 0101
  red  garrison r1 rifle-platoon   0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
expect: |
  referee event type=morale units=b1 column=3
---
case: With the rule off a pioneer's morale is only doubled
rules: {pioneers: off}
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . .
units: |
  blue first    b1 pioneer-platoon 0101 mode=move
  red  garrison r1 rifle-platoon   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=morale units=b1 column=6 pioneers=0
