case: Aircraft attack a unit that is moving in the area at their minute
blue: {sorties: 1}
map: |
  . w . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
orders: |
  seat first; turn 1
  interdict 1 0301-1001
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1001; objective 1001; failure 1001; fire hold; end
  unit r1 move 0401
dice: |
  interdiction first: 10
  air-find: 6
expect: |
  referee 1 event type=air-strike
  referee event type=air-strike targets=r1 hex=0701
  red event text~aircraft
  blue never "r1"
---
case: A move of half its MP is over by minute 11
blue: {sorties: 1}
map: |
  . w . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
orders: |
  seat first; turn 1
  interdict 1 0301-1001
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1001; objective 1001; failure 1001; fire hold; end
  unit r1 move 0701
dice: |
  interdiction first: 11
expect: |
  referee no event type=air
  referee no event type=air-strike
  blue no contact
---
case: A unit that is outside the area at that minute is safe, though it crosses it
blue: {sorties: 1}
map: |
  . w . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
orders: |
  seat first; turn 1
  interdict 1 0701-0901
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1001; objective 1001; failure 1001; fire hold; end
  unit r1 move 0401
dice: |
  interdiction first: 20
expect: |
  referee no event type=air
  red unit id=r1 hex=0401
---
case: The preferred target is attacked before one that moved earlier
blue: {sorties: 1}
map: |
  . w . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
  red  garrison r2 medium-tank   0901 mode=move
orders: |
  seat blue; turn 1
  interdict 1 0301-1001 targets vehicles
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-1001; objective 1001; failure 1001; fire hold; end
  unit r1 move 0401; unit r2 move 0301
dice: |
  interdiction blue: 1
  air-find: 6
expect: |
  referee 1 event type=air-strike
  referee event type=air-strike targets=r2
---
case: Other targets are attacked if no preferred one comes, but never outside the area
blue: {sorties: 2}
map: |
  . w . . . . . . . .
  . w . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
  red  garrison r2 rifle-platoon 1002 mode=move
orders: |
  seat first; turn 1
  interdict 1 0301-1001 targets vehicles; interdict 1 0802-1002 targets vehicles
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-1002; objective 1001; failure 1001; fire hold; end
  unit r1 move 0901; unit r2 move 0402
dice: |
  air-find: 6
expect: |
  referee event type=air-strike targets=r1
  referee no event type=air-strike hex=0402
  blue never "0402"
---
case: With the rule off there is no interdiction
rules: {interdiction: off}
blue: {sorties: 1}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  interdict 1 0301-0401
expect: |
  blue finding rule=interdiction severity=error
  referee no event type=interdiction
