case: Woods and villages block sight, but can be seen into
map: |
  . w . . . v .
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 medium-tank   0101
  red  garrison r2 medium-tank   0701
  red  garrison r3 medium-tank   0201
expect: |
  turn 0
  blue contact hex=0201 current=true
  blue never "0101"
  blue never "0701"
---
case: Orchards, water and units do not block sight
map: |
  . o ~ . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
  red  garrison r2 medium-tank   0601
expect: |
  turn 0
  blue contact hex=0601 current=true
---
case: A rise of one contour blocks sight both ways
map: |
  . . .
height: |
  0 1 0
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
expect: |
  turn 0
  blue no contact
  red no contact
---
case: Ground as high as both ends does not block
map: |
  . . .
height: |
  1 1 1
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
expect: |
  turn 0
  blue contact hex=0301 current=true
  red contact hex=0101 current=true
---
case: Woods are one contour high, so two hills of one contour see over them
map: |
  . w .
height: |
  1 0 1
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
expect: |
  turn 0
  blue contact hex=0301 current=true
  red contact hex=0101 current=true
---
case: From a hill, the ground just behind a wood is dead, and that farther off is seen
map: |
  . . w . . . .
height: |
  2 0 0 0 0 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0401
  red  garrison r2 medium-tank   0501
expect: |
  turn 0
  blue never "0401"
  blue contact hex=0501 current=true
---
case: Along a hexside one wood does not block
map: |
  . w .
  . . .
units: |
  blue first    b1 medium-tank 0102
  red  garrison r1 medium-tank 0302
expect: |
  turn 0
  blue contact hex=0302 current=true
  red contact hex=0102 current=true
---
case: Along a hexside two woods block
map: |
  . w .
  . w .
units: |
  blue first    b1 medium-tank 0102
  red  garrison r1 medium-tank 0302
expect: |
  turn 0
  blue no contact
  red no contact
---
case: Along the edge of the map the hex on the map decides
map: |
  . w .
  . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
expect: |
  turn 0
  blue no contact
---
case: Neighbours always see each other
map: |
  w w
height: |
  0 5
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
expect: |
  turn 0
  blue contact hex=0201 current=true
  red contact hex=0101 current=true
---
case: A mortar's smoke blocks sight, and is gone in two turns
map: |
  . . . . .
units: |
  blue first    b1 mortar      0101
  red  garrison r1 medium-tank 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 smoke 0301; unit b1 hold
expect: |
  turn 0
  blue contact hex=0501 current=true
  turn 1
  blue no contact hex=0501 current=true
  turn 2
  blue contact hex=0501 current=true
---
case: Night cuts sight to 2 hexes, until dawn
start: "04:40"
night: ["21:00", "05:00"]
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 medium-tank   0101
  red  garrison r2 medium-tank   0601
expect: |
  turn 1
  blue contact hex=0101 current=true
  blue never "0601"
  turn 2
  blue contact hex=0601 current=true
---
case: An instruction to fire at a hex out of sight is an error
map: |
  . w .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  turn 0
  blue finding rule=line-of-sight severity=error
  turn 1
  referee no event type=area-fire
