case: A unit that hides loses its mark, sees nothing outside, and draws no overwatch
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=move
orders: |
  seat garrison; turn 1
  unit r1 hide
expect: |
  turn 0
  blue contact hex=0201 current=true
  red contact hex=0101 current=true
  turn 1
  blue no contact hex=0201 current=true
  red no contact hex=0101 current=true
  referee no event type=area-fire
  red unit id=r1 hidden=true mode=move
---
case: Nobody hides outside a village
map: |
  w o
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0201
orders: |
  seat first; turn 1
  unit b1 hide; unit b2 hide
expect: |
  blue 2 finding rule=hidden-town severity=error
  blue no unit hidden=true
---
case: A hidden unit is not spotted even on a road
map: |
  . v v
roads: [[0101, 0201, 0301]]
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301 mode=move hidden
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 move 0201
expect: |
  red unit id=r1 hex=0201 hidden=true
  blue no contact
---
case: A hidden unit fires no overwatch, and cannot be told to fire
map: |
  v . . .
units: |
  blue first    b1 rifle-platoon 0101 hidden
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; end
  unit b1 fire 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 move 0201
expect: |
  turn 0
  blue finding rule=hidden-town severity=error
  turn 1
  referee no event type=area-fire
  blue no contact
---
case: A hidden observer calls no fire
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  v . . .
units: |
  blue first fo observer 0101 hidden
orders: |
  seat first; turn 1
  artillery one 0401 he
expect: |
  blue request id=one status=refused
---
case: Direct fire does not touch a hidden unit
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  area-fire b1: 6 6
expect: |
  red unit id=r1 steps=5
  referee no event type=morale
---
case: Mortars and infantry guns reach a hidden unit as unspotted fire
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . v
units: |
  blue first    b1 mortar        0101
  blue first    b2 infantry-gun  0101
  red  garrison r1 rifle-platoon 0301 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
dice: |
  area-fire b1: 6 6
expect: |
  referee event type=area-fire firepower=3.5 targets=r1
  red unit id=r1 steps=2
  blue no contact
---
case: Artillery affects a hidden unit in full
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {firepower: [[0, 20]]}}
map: |
  . . . v
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0401 hidden
orders: |
  seat first; turn 1
  artillery one 0401 he
dice: |
  adjust guns: 6 6
expect: |
  referee event type=artillery targets=r1 firepower=20
  blue no contact
---
case: Hiding costs half its MP, and it moves on hidden from village hex to village hex
map: |
  v v v v v v v
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 hide; unit b1 move 0701
expect: |
  blue unit id=b1 hex=0401 hidden=true
---
case: A hidden unit keeps to the houses though the way across the green is shorter
map: |
  v v v
  v . v
  v . v
units: |
  blue first b1 rifle-platoon 0103 mode=move hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0303; objective 0103; failure 0103; fire hold; end
  unit b1 move 0303
expect: |
  blue unit id=b1 hex=0303 hidden=true
---
case: A unit must unhide to leave the village, which costs half its MP
map: |
  v . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701
expect: |
  blue unit id=b1 hex=0401 hidden=false
---
case: Unhiding draws no overwatch
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=move hidden
orders: |
  seat garrison; turn 1
  unit r1 unhide
expect: |
  blue contact hex=0201 current=true
  referee no event type=area-fire
---
case: A hidden unit keeps no enemy spotted
map: |
  v . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301
orders: |
  seat first; turn 1
  unit b1 hide
expect: |
  blue contact hex=0301 current=false
---
case: With the rule off nobody hides
rules: {hidden-town: off}
map: |
  v
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  unit b1 hide
expect: |
  blue finding rule=hidden-town severity=error
  blue unit id=b1 hidden=false
---
case: A hidden unit that is shelled into a rout is hidden no longer
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
  morale: {columns: [[1, 11, 11]]} # every check is a rout
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . v . .
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0501 hidden
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 6 6
expect: |
  referee event type=flight units=r1
  red unit id=r1 hidden=false
---
case: An assault brings its defenders out of hiding, and they are told that they held
map: |
  . v .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault rule=ambush
  red unit id=r1 hex=0201 hidden=false
  red event topic=story text~"and held."
---
case: A hidden unit does not blind a friend in its hex
map: |
  v _ _ _
units: |
  blue first    b1 rifle-platoon 0101 hidden
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
expect: |
  turn 0
  blue contact hex=0401 current=true
---
case: A hidden unit that the referee places in the open is not hidden, and the ruling is on record
rulings: {1: place red r1 at 0401}
map: |
  . . v .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301 hidden
expect: |
  red unit id=r1 hex=0401 hidden=false
  referee event type=ruling
---
case: With a waiver a unit hides in a wood
map: |
  w
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  unit b1 hide
rulings:
  1: waive first hidden-town
expect: |
  blue unit id=b1 hidden=true
