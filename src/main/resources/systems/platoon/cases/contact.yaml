case: A spotted enemy in sight makes contact at 8 hexes, and not at 9
map: |
  . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0201
  blue first    b2 rifle-platoon 0101
  red  garrison r1 medium-tank   1001
expect: |
  turn 0
  blue unit id=b1 inContact=true
  blue unit id=b2 inContact=false
---
case: An unspotted enemy makes no contact, however near
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
expect: |
  blue unit id=b1 inContact=false
  red unit id=r1 inContact=true
---
case: A unit with no line of sight to the spotted enemy is not in contact
map: |
  . w . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0401
expect: |
  turn 0
  blue unit id=b1 inContact=false
  blue unit id=b2 inContact=true
---
case: Firing is contact for one turn
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  blue unit id=b1 inContact=true
  turn 2
  blue unit id=b1 inContact=false
---
case: Being fired on is contact for one turn, though the firer is unseen
map: |
  . w . w
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 mortar        0101
  red  garrison r2 rifle-platoon 0201
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit r2 hold
  unit r1 fire 0401; unit r1 hold
expect: |
  blue unit id=b1 inContact=true
  blue no contact
  turn 2
  blue unit id=b1 inContact=false
---
case: Fire from an unseen source is told as that, and never as a friend's
map: |
  . w . w w
units: |
  blue first    b1 rifle-platoon 0401
  blue first    b2 mortar        0501
  red  garrison r1 mortar        0101
  red  garrison r2 rifle-platoon 0201
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit r2 hold
  unit r1 fire 0401; unit r1 hold
expect: |
  blue event text~"b1 came under fire from mortars"
  blue no contact
  blue never "r1"
  blue never "friendly"
  blue never "our own"
---
case: A contact keeps its number while it moves in sight
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0601 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0601; failure 0601; fire hold; end
  unit r1 move 0401
expect: |
  blue 1 contact
  blue contact hex=0401 current=true id=C1
---
case: A contact found again elsewhere gets a new number, and the old one is struck off
map: |
  . . v v
height: |
  3 0 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hide; unit r1 move 0401; unit r1 unhide; unit r1 hold
expect: |
  turn 2
  blue 1 contact
  blue contact hex=0401 current=true id=C2
  blue event subject="At 0401" text="1 vehicle (C2)."
---
case: An old contact expires after 6 turns
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=move
orders: |
  seat garrison; turn 0
  unit r1 hide
expect: |
  turn 7
  blue contact current=false lastSeenTurn=1
  turn 8
  blue no contact
---
case: Men who were last seen in position are not struck off for others who are seen farther away
map: |
  v . v v v v . .
height: |
  0 5 0 0 0 0 0 0
rules: {spotting: off}
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0401 hidden mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit r1 hide; unit r1 hold; unit r2 hold
  turn 2; unit r2 unhide; unit r2 hold
expect: |
  turn 2
  blue contact id=C2 hex=0401 current=true
  blue 2 contact
---
case: Men who were last seen on the move are
map: |
  v . v v v v . .
height: |
  0 5 0 0 0 0 0 0
rules: {spotting: off}
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 0401 hidden mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit r1 hide; unit r1 hold; unit r2 hold
  turn 2; unit r2 unhide; unit r2 hold
expect: |
  turn 2
  blue contact id=C2 hex=0401 current=true
  blue 1 contact
