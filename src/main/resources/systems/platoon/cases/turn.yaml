case: Nobody acts in turn 0, but its report shows contacts
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
expect: |
  turn 0
  blue unit id=b1 hex=0101
  blue contact hex=0401 current=true
  referee no event type=area-fire
  turn 1
  blue unit id=b1 hex=0201
---
case: The side that wins the roll acts first, and so kills before it can be killed
map: |
  . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
dice: |
  initiative: 2
  point-fire: 6 6
expect: |
  blue no unit id=b1
  red unit id=r1 hex=0301
---
case: Blue acts first on a 1
map: |
  . . .
units: |
  blue first    b1 medium-tank 0101
  red  garrison r1 medium-tank 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
dice: |
  initiative: 1
  point-fire: 6 6
expect: |
  blue unit id=b1 hex=0101
  red no unit id=r1
---
case: A unit that has moved fires only in the next turn
map: |
  . . . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201; unit b1 fire 0501
expect: |
  blue unit id=b1 hex=0201
  referee no event type=area-fire side=blue
  turn 2
  referee event type=area-fire firers=b1
---
case: A unit that has fired moves only in the next turn
map: |
  . . . .
units: |
  blue first    b1 medium-tank   0101 mode=move
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401; unit b1 move 0201
expect: |
  blue unit id=b1 hex=0101
  referee event type=area-fire firers=b1
  turn 2
  blue unit id=b1 hex=0201
---
case: Artillery falls before either side can move away
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  artillery one 0501 he
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0901; objective 0501; failure 0501; fire hold; end
  unit r1 move 0901
dice: |
  initiative: 2
  adjust guns: 6 6
expect: |
  referee event type=artillery targets=r1 hex=0501
  red unit id=r1 hex=0901
---
case: A turn is 20 minutes, so the third begins at 08:40
map: |
  . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0901; objective 0901; failure 0101
    if not time 08:40 then hold
  end
expect: |
  turn 2
  blue unit id=b1 hex=0101
  turn 3
  blue unit id=b1 hex=0701
---
case: Conditions are read again before each action, so overwatch opens in the middle of a move
map: |
  _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0601 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101
    fire hold
    if enemy in 0301 then fire free
  end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0601; failure 0601; fire hold; end
  unit r1 move 0201
expect: |
  referee no event type=area-fire hex=0401
  referee event type=area-fire hex=0301
  referee event type=area-fire hex=0201
---
case: The preset "essentials" has the rules for play by mail, and no others
rules: {preset: essentials}
map: |
  v w . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701; unit b2 hide
expect: |
  blue unit id=b1 hex=0601
  blue unit id=b2 hidden=true
---
case: The referee changes and removes units before the turn is played, and only their side is told
map: . w . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
rulings: {1: "change blue b1 steps 2 mode dug-in; remove blue b2"}
expect: |
  blue 1 unit
  blue unit id=b1 steps=2 mode=dug-in
  blue event text="The referee has removed b2."
  red never "referee"
---
case: A unit that is removed before the start is not in the opening position
map: . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0201
rulings: {0: "remove blue b2"}
expect: |
  turn 0
  blue 1 unit
  referee no event text~ignored
---
case: The referee's paragraph is in one side's report alone
map: . w .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
rulings: {1: "tell blue A farmer speaks of engines in the night."}
expect: |
  blue event topic=headline text="A farmer speaks of engines in the night."
  red never "farmer"
