case: With only "pass-through" there is a warning, the neighbour is told, and the units halt at the boundary
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401; fire hold; end
  unit s1 hold
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
expect: |
  turn 0
  blue finding rule=pass-through severity=warning seat=first
  blue event formation=second text~"let-through first"
  turn 1
  blue unit id=b1 hex=0201 reason~boundary
---
case: The units go on when the neighbour adds "let-through"
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401; fire hold; end
  unit s1 hold
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
  seat second; turn 2
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401
    fire hold
    let-through first
  end
  unit s1 hold
expect: |
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0601
---
case: "\"let-through\" alone does not excuse an overlap"
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401
    fire hold
    let-through first
  end
  unit s1 hold
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; end
expect: |
  turn 0
  blue finding rule=boundaries severity=error seat=first
---
case: A commander is told when a neighbour's passage holds up his attack
map: |
  . . . . . .
  . . . . . .
units: |
  blue second s1 rifle-platoon 0402 mode=move
  blue first  b1 rifle-platoon 0101 mode=move
orders: |
  seat second; turn 0
  opsheet push attack; units s1; zone 0301-0402; objective 0302; failure 0402; let-through first; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
expect: |
  blue event formation=second text~"passage holds up the attack push: s1 stood still"
---
case: The passing units go first, and the others stand still in that turn only
map: |
  . . . . . .
  . . . . . .
units: |
  blue second s1 rifle-platoon 0402 mode=move
  blue first  b1 rifle-platoon 0101 mode=move
orders: |
  seat second; turn 0
  opsheet shift move; units s1; zone 0301-0402; objective 0302; failure 0402; let-through first; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
expect: |
  blue unit id=b1 hex=0601
  blue unit id=s1 hex=0402 reason~passed
  turn 2
  blue unit id=s1 hex=0302
---
case: The others may move while the passing units are still short of the shared hexes
map: |
  . . . . . . . . . .
  . . . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0902 mode=move
orders: |
  seat second; turn 0
  opsheet shift move; units s1; zone 0801-0902; objective 0802; failure 0902; let-through first; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1001; objective 1001; failure 0101; pass-through second; end
expect: |
  blue unit id=b1 hex=0701
  blue unit id=s1 hex=0802
---
case: The pair opens the shared hexes to the fire of both
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0201-0401; objective 0201; failure 0201
    fire hold
    let-through first
  end
  unit s1 fire 0401
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101
    fire hold
    pass-through second
  end
  unit b1 fire 0401
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=area-fire firers=b1
  referee event type=area-fire firers=s1
---
case: With the rule off the pair does not excuse an overlap
rules: {pass-through: off}
map: |
  . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401
    fire hold
    let-through first
  end
  unit s1 hold
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
expect: |
  turn 0
  blue finding rule=boundaries severity=error seat=first
  turn 1
  blue unit id=b1 hex=0101
---
case: A passage that a condition starts after the neighbour has moved waits a turn
map: |
  . . . . . .
  . . . . . .
units: |
  blue second s1 rifle-platoon 0402 mode=move company=c
  blue first  b1 rifle-platoon 0101 mode=move
orders: |
  seat second; turn 0
  opsheet shift move; units c; zone 0301-0402; objective 0302; failure 0402; let-through first; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101
    pass-through second
    standby
    if c reaches 0302 then start go
  end
expect: |
  blue unit id=s1 hex=0302
  blue unit id=b1 hex=0201
  turn 2
  blue unit id=b1 hex=0601
---
case: A passage that is agreed in a changed opsheet holds while that still waits
rules: {opsheet-delay: on}
blue: {preparation: poor}
map: |
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second h1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units h1; zone 0301-0401; objective 0301; failure 0301; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
  seat second; turn 1
  opsheet stand prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; end
  seat second; turn 2
  opsheet stand prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; let-through first; end
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue 1 opsheet formation=second inEffect=false
  blue unit id=b1 hex=0601
---
case: So does one that is agreed in the opsheet that is to replace it under another name
rules: {opsheet-delay: on}
blue: {preparation: poor}
map: |
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second h1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units h1; zone 0301-0401; objective 0301; failure 0301; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
  seat second; turn 1
  opsheet dig prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; end
  seat second; turn 2
  opsheet dig prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; let-through first; end
expect: |
  turn 1
  blue unit id=b1 hex=0201
  turn 2
  blue 1 opsheet formation=second inEffect=false
  blue unit id=b1 hex=0601
---
case: A passage that a changed opsheet leaves out is withdrawn at once
rules: {opsheet-delay: on}
blue: {preparation: poor}
map: |
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second h1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units h1; zone 0301-0401; objective 0301; failure 0301; let-through first; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; end
  seat second; turn 1
  opsheet stand prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; end
expect: |
  blue opsheet formation=second inEffect=false
  blue unit id=b1 hex=0201
---
case: A passage that is agreed in the opsheet in effect still holds under the one that waited
rules: {opsheet-delay: on}
blue: {preparation: poor}
map: |
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second h1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units h1; zone 0301-0401; objective 0301; failure 0301; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; pass-through second; if not turn 9 then hold; end
  seat second; turn 1
  opsheet dig prepared-defence; units h1; zone 0301-0401; objective 0401; failure 0301; end
  turn 2
  opsheet stand hasty-defence; units h1; zone 0301-0401; objective 0301; failure 0301; let-through first; end
expect: |
  turn 10
  blue unit id=h1 opsheet=dig
  blue unit id=b1 hex=0601
---
case: Passing units go first, although those whom they pass are themselves passing another
map: |
  . . . . . . . .
  . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0801
  blue second s1 rifle-platoon 0302 mode=move
  blue third  t1 light-tank    0101 mode=move
orders: |
  seat first; turn 0
  opsheet stay hasty-defence; units b1; zone 0701-0802; objective 0801; failure 0801; let-through second; end
  seat second; turn 0
  opsheet go move; units s1; zone 0301-0802; objective 0702; failure 0302; pass-through first; let-through third; end
  seat third; turn 0
  opsheet go move; units t1; zone 0101-0602; objective 0501; failure 0101; pass-through second; end
expect: |
  blue unit id=t1 hex=0501
  blue unit id=s1 hex=0302 reason~passed
