case: Motorcyclists ride right up to the enemy
map: |
  . . . . . . .
units: |
  blue first    b1 motorcycle-platoon 0101 mode=move
  red  garrison r1 medium-tank        0701
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0601
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0601 mode=move
---
case: Area fire is +1 column at riding motorcyclists, and not at dismounted ones
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon      0301
  blue first    b2 rifle-platoon      0301
  red  garrison r1 motorcycle-platoon 0101 mode=move
  red  garrison r2 motorcycle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0301; failure 0301; fire hold; end
  unit b1 fire 0101; unit b2 fire 0501
expect: |
  referee event type=area-fire hex=0101 motorcycles=1
  referee event type=area-fire hex=0501 motorcycles=0
---
case: With the rule off they dismount 3 hexes from a spotted enemy, and go on on foot
rules: {motorcycles: off}
map: |
  . . . . . . .
units: |
  blue first    b1 motorcycle-platoon 0101 mode=move
  red  garrison r1 medium-tank        0701
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0601
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0401 mode=fire
  turn 2
  blue unit id=b1 hex=0601
---
case: With the rule off an unspotted enemy does not make them dismount
rules: {motorcycles: off}
map: |
  . . . . . . v
units: |
  blue first    b1 motorcycle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon      0701
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0601
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0601 mode=move
---
case: With the rule off fire at them has no shift
rules: {motorcycles: off}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon      0101
  red  garrison r1 motorcycle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire motorcycles=0
