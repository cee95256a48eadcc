case: The column is morale value plus steps lost
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301 steps=3
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  referee event type=morale units=r1 column=6 result=steady
  blue never "Steps lost"
---
case: A suppressed unit does not advance, and spends its action to recover
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301 mode=move
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0301; failure 0301; fire hold; end
  unit b1 move 0101
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 fire 0301; unit r1 hold
dice: |
  initiative: 2
  morale b1: 2 1
expect: |
  referee event type=morale result=suppressed
  blue unit id=b1 hex=0301 morale=steady reason~recover
  turn 2
  blue unit id=b1 hex=0101
---
case: A suppressed unit that is told to fire does so, and worse
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
dice: |
  morale r1: 2 1
expect: |
  referee event type=area-fire firers=r1 firer-suppressed<0
  red unit id=r1 morale=suppressed
---
case: A routed unit runs from the enemy, even out of its zone
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0301; objective 0301; failure 0301; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit r1 fire 0301
dice: |
  morale b1: 3 1
expect: |
  blue unit id=b1 hex>0301 morale=routed
---
case: A routed unit that cannot run is destroyed
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . ~
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit r1 fire 0301
dice: |
  morale b1: 3 1
expect: |
  blue no unit id=b1
---
case: A paralysed unit recovers to suppressed first
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101; unit r1 hold
dice: |
  morale b1: 4 1
expect: |
  blue unit id=b1 morale=paralysed
  turn 2
  blue unit id=b1 morale=suppressed
  turn 3
  blue unit id=b1 morale=steady
---
case: A unit surrenders to an enemy next to it, and is only paralysed by a distant one
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0401
  red  garrison r1 rifle-platoon 0201
  red  garrison r2 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 hold; unit b2 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 fire 0101; unit r2 fire 0401
dice: |
  morale: 5 1
expect: |
  blue no unit id=b1
  blue unit id=b2 morale=paralysed
---
case: Heavy losses worsen formation morale, which recovers by a die roll
tables: {area-fire: {columns: [[0, 11, 11]]}, morale: {heavy-losses: 1}} # every fire takes a step, and that is heavy
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101; unit r1 fire 0101; unit r1 hold
dice: |
  turn 4 formation-morale first: 6
expect: |
  referee event type=formation-morale result=1
  red never "formation morale"
  turn 2
  referee event type=morale formation-morale=1 column=7
  turn 3
  referee no event type=formation-morale
  turn 4
  referee event type=formation-morale result=1
---
case: A rout goes by what its side knows, and so may end in an unseen enemy
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0401 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit r2 hold
  unit r1 fire 0301
dice: |
  morale b1: 3 1
expect: |
  referee event type=flight text~"into the enemy"
  blue no unit id=b1
  blue never "r2"
---
case: A rout keeps clear of a spotted enemy
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first    b1 rifle-platoon 0302
  red  garrison r1 rifle-platoon 0102
  red  garrison r2 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0302; failure 0302; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  unit r2 hold
  unit r1 fire 0302
dice: |
  morale b1: 3 1
expect: |
  blue unit id=b1 morale=routed hex>0302
---
case: A commander is not shown the column or dice of his own morale check
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0501
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit r1 fire 0301; unit r2 fire 0301
expect: |
  referee event type=morale cross-fire=2
  blue never "cross-fire"
  blue never "Column"
---
case: Protective cover shifts a check by its figure, and lesser cover does not
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {protective-cover: -2}
map: |
  v . w
units: |
  blue first    b1 rifle-platoon 0201
  blue first    b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit b1 fire 0101; unit b2 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  referee event type=morale units=r1 column=2
  referee event type=morale units=r2 column=4
---
case: Routed motorcyclists run on foot, through woods that they could not ride in
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 11, 11]]} # every check is a rout
map: |
  . . . w w
units: |
  blue first    b1 rifle-platoon      0101
  red  garrison r1 motorcycle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee unit id=r1 hex=0501
---
case: Of two ways that lead equally far off and home, a rout takes the one with cover
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 11, 11]], rout-distance: 1} # every check is a rout
red: {base: 0502}
map: |
  . . . . .
  . . . w .
units: |
  blue first    b1 rifle-platoon 0102
  red  garrison r1 rifle-platoon 0302
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0502; objective 0102; failure 0102; fire hold; end
  unit b1 fire 0302
expect: |
  referee unit id=r1 hex=0402
---
case: Formation morale worsens by one for each heavy loss in a turn, and recovers on exactly its figure
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
  morale: {heavy-losses: 2, formation-recovery: 4}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 hold
dice: |
  area-fire b1: 6 6
  turn 2 formation-morale garrison: 3
  turn 3 formation-morale garrison: 4
  turn 4 formation-morale garrison: none
expect: |
  referee event type=formation-morale result=1
  turn 2
  referee no event type=formation-morale result=0
  turn 3
  referee event type=formation-morale result=0
  turn 4
  referee no event type=formation-morale
---
case: A rout makes for the bridge that leads home, not along the bank
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 21, 31, 41, 51]]} # suppressed, routed, paralysed, surrendered
map: |
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
  . . . . ~ . .
roads: [[0407, 0707]]
blue: {base: 0701}
units: |
  blue first    b1 rifle-platoon 0404
  red  garrison r1 rifle-platoon 0105
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0404; objective 0404; failure 0404; fire hold; end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0408; objective 0105; failure 0105; fire hold; end
  unit r1 fire 0404
dice: |
  morale b1: 3 1
expect: |
  blue unit id=b1 hex=0406 morale=routed
