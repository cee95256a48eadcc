case: An attached company is the other formation's from the next turn
map: |
  . . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 medium-tank   0101 company=k
orders: |
  seat blue; turn 1
  attach k to first
  seat first; turn 1
  opsheet early move; units k; zone 0101-0501; objective 0501; failure 0101; end
  seat first; turn 2
  opsheet go move; units b1 k; zone 0101-0501; objective 0301; failure 0101; end
expect: |
  blue finding rule=opsheet severity=error
  blue unit id=s1 hex=0101
  turn 2
  blue no finding
  blue unit id=s1 hex=0301 formation=first opsheet=go
---
case: Its old commander can no longer give it orders
map: |
  . . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 medium-tank   0101
  blue second s2 rifle-platoon 0501
orders: |
  seat blue; turn 1
  attach s1 to first
  seat second; turn 2
  opsheet go move; units s1; zone 0101-0501; objective 0301; failure 0101; end
expect: |
  turn 2
  blue finding rule=opsheet severity=error seat=second
  blue unit id=s1 hex=0101
---
case: An attached machine gun joins the fire of its new formation
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue second   s1 mg-section    0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat blue; turn 0
  attach s1 to first
  seat first; turn 0
  opsheet stand hasty-defence; units a s1; zone 0101-0301; objective 0101; failure 0101; end
  unit b1 fire 0301; unit s1 fire 0301
expect: |
  referee event type=area-fire firers=b1,s1 firepower=8
---
case: An attached observer is moved by his new formation
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . .
units: |
  blue first  fo observer      0101 mode=move
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 1
  attach fo to second
  seat second; turn 2
  unit fo move 0301
expect: |
  turn 2
  blue unit id=fo hex=0301 formation=second
---
case: Only the overall commander attaches
map: |
  . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 medium-tank   0101
orders: |
  seat first; turn 1
  attach s1 to first
expect: |
  blue finding rule=attachment severity=error
  turn 2
  blue unit id=s1 formation=second
