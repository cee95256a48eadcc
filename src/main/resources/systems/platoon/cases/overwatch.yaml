case: Foot draws overwatch in each hex within 4, and not at 5
map: |
  _ _ _ _ _ _ _
units: |
  blue first    b1 mg-section    0101
  red  garrison r1 rifle-platoon 0701 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 move 0401
expect: |
  referee no event type=area-fire hex=0601
  referee event type=area-fire hex=0501
  referee event type=area-fire hex=0401
---
case: A vehicle draws overwatch at 12 hexes, and not at 13
unit-types: {long-gun: {kind: at-gun, steps: 1, gun: 3, range: 20, mp: 2, calibre: 88}}
map: |
  . . . . . . . . . . . . . . .
units: |
  blue first    b1 long-gun    0101
  red  garrison r1 medium-tank 1501 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1501; objective 0101; failure 0101; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1501; objective 1501; failure 1501; fire hold; end
  unit r1 move 1301
expect: |
  referee 1 event type=point-fire
  referee event type=point-fire hex=1301
---
case: Overwatch reaches no farther than the weapon
map: |
  . . . . . . . . .
units: |
  blue first    b1 at-gun-37   0101
  red  garrison r1 medium-tank 0901 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0901; objective 0101; failure 0101; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0901; objective 0901; failure 0901; fire hold; end
  unit r1 move 0701
expect: |
  referee 1 event type=point-fire
  referee event type=point-fire hex=0701
---
case: An unspotted unit draws no overwatch
map: |
  . . o o o
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 move 0301
expect: |
  red unit id=r1 hex=0301
  referee no event type=area-fire
  blue no contact
---
case: "\"fire within 2\" opens fire at 2 hexes and not at 3"
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire within 2; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 move 0301
expect: |
  referee 1 event type=area-fire
  referee event type=area-fire hex=0301
---
case: "\"fire hold\" never fires, on overwatch or in its own phase"
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 move 0201
expect: |
  referee no event type=area-fire
  turn 2
  referee no event type=area-fire
---
case: "\"fire return\" fires only when fired on in this turn or the last"
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire return; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101; unit r1 hold
expect: |
  referee no event type=area-fire side=blue
  turn 2
  referee event type=area-fire firers=b1
  turn 3
  referee no event type=area-fire
---
case: "\"fire free\" is the default, and the staff fires at a spotted enemy"
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; end
expect: |
  referee event type=area-fire firers=b1 targets=r1
---
case: A fire instruction overrides the policy for one shot
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee 1 event type=area-fire
  turn 2
  referee no event type=area-fire
---
case: Overwatch is answered once, and the answer is not
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  blue first    b2 mg-section    0101
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; end
  unit b2 hold
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; end
  unit r1 hold
expect: |
  referee 1 event type=area-fire firers=r1
  referee 1 event type=area-fire firers=b2
---
case: Fire in one's own phase and a change of mode draw no overwatch
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 mode move
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; end
  unit r1 hold
expect: |
  blue unit id=b2 mode=move
  referee no event type=area-fire side=red
---
case: Infantry in move mode fires no overwatch
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 move 0201
expect: |
  referee no event type=area-fire
