case: Fire at a wood with no spotted target has half firepower, and its result is not told
map: |
  . . w
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; end
  unit b1 fire 0301
dice: |
  area-fire b1: 6 6
expect: |
  turn 1
  referee event type=area-fire firepower=2 result~"1 step"
  blue no contact
  blue never "r1"
