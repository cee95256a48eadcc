case: A good shoot falls on its hex and, weaker, on the neighbours, on friend and foe alike
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {firepower: [[0, 20]]}}
map: |
  . . . . . . .
units: |
  blue first    fo observer      0101
  blue first    b1 rifle-platoon 0401
  red  garrison r1 rifle-platoon 0501
  red  garrison r2 rifle-platoon 0601
  red  garrison r3 rifle-platoon 0701
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 6 6
expect: |
  blue finding rule=artillery severity=warning
  referee event type=artillery targets=r1 firepower=20
  referee event type=artillery targets=r2 firepower=10
  referee event type=artillery targets=b1 firepower=10
  referee no event type=artillery targets=r3
---
case: A request 2 hexes from friends draws no warning
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0301 he
expect: |
  blue no finding
  blue request id=one status=granted
---
case: The adjustment is no fire, scattered, poor or good
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {scattered: 4, poor: 6, good: 8}}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he; artillery two 0501 he from 2; artillery three 0501 he from 3; artillery four 0501 he from 4
dice: |
  turn 1 adjust: 1 2
  turn 2 adjust: 2 2
  turn 3 adjust: 3 3
  turn 4 adjust: 4 4
expect: |
  referee event type=adjustment result="no fire"
  turn 2
  referee event type=adjustment result=scattered
  turn 3
  referee event type=adjustment result=poor
  turn 4
  referee event type=adjustment result=good
---
case: A scattered shoot falls elsewhere, and is weaker
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {scattered: 2}}
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0503
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  scatter guns: 4 2
expect: |
  referee event type=adjustment hex=0503
  referee event type=artillery targets=r1 artillery<0
---
case: Shelling an unspotted enemy tells its side nothing
blue: {batteries: [{id: guns, observer: fo}]}
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . . . v
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 6 6
  artillery guns: 6 6
expect: |
  red unit id=r1 steps=2
  blue no contact
  blue never "casualties"
  red never "0101"
---
case: Smoke blocks sight, and is gone in 2 turns
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first    fo observer    0301
  red  garrison r1 medium-tank 0305
orders: |
  seat first; turn 1
  artillery screen 0303 smoke
dice: |
  adjust guns: 6 6
expect: |
  turn 0
  blue contact hex=0305 current=true
  turn 1
  blue no contact hex=0305 current=true
  turn 2
  blue contact hex=0305 current=true
---
case: A request with a first turn and a length is put in each of those turns, and no other
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 0
  artillery plan 0501 he from 2 for 2
expect: |
  blue no request
  turn 2
  blue request id=plan status=granted
  turn 3
  blue request id=plan status=granted
  turn 4
  blue no request
---
case: Once adjusted, a request needs no further sight of its target
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  v . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he for 2; unit fo hide
  seat first; turn 2
  artillery two 0401 he
dice: |
  adjust guns: 6 6
expect: |
  turn 2
  blue request id=one status=granted
  referee event type=adjustment result=good
  blue request id=two status=refused reason~"line of sight"
---
case: A request that was never on target still needs its observer
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  v . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he for 2; unit fo hide
expect: |
  blue request id=one status=granted
  turn 2
  blue request id=one status=refused
---
case: A request can be cancelled
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he for 3
  seat first; turn 2
  cancel one
expect: |
  blue request id=one status=granted
  turn 2
  blue no request
---
case: A heavier calibre has more firepower
blue: {batteries: [{id: light, calibre: 75, observer: fo}, {id: heavy, calibre: 150}]}
tables: {artillery: {firepower: [[0, 11], [140, 27]]}}
map: |
  . . . . .
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 1
  artillery one 0501 he 2
dice: |
  adjust: 6 6
expect: |
  referee event type=artillery firers=light firepower=11
  referee event type=artillery firers=heavy firepower=27
---
case: Smoke covers the neighbouring hexes in its first turn only
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . .
  . .
  . .
  . .
  . .
units: |
  blue first b1 mg-section 0101
  blue first fo observer   0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 fo; zone 0101-0205; objective 0101; failure 0101; fire hold; end
  unit fo hold
  seat first; turn 1
  artillery screen 0203 smoke; unit b1 fire 0105
  seat first; turn 2
  unit b1 fire 0105
dice: |
  adjust guns: 6 6
expect: |
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers=b1
---
case: An observer adjusts worse from far away
blue: {batteries: [{id: guns, observer: fo}, {id: more, observer: fo}]}
tables: {artillery: {distant-beyond: 4}}
map: |
  . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery near 0501 he; artillery far 0601 he
expect: |
  referee event type=adjustment hex=0501 shift=0
  referee event type=adjustment hex=0601 distant-observer<0
---
case: A request is told in one line, and own shells that fall on friends are a headline
blue: {batteries: [{id: guns, observer: fo}, {id: more, observer: fo}]}
map: |
  . . . . .
units: |
  blue first fo observer      0101
  blue first b1 rifle-platoon 0401
orders: |
  seat first; turn 1
  artillery prep 0501 he 2
dice: |
  adjust: 6 6
expect: |
  blue 1 event text~"Request prep"
  blue event text~"guns and more shelled 0501 accurately"
  blue event text~"our own artillery fell on b1"
---
case: An observer goes on adjusting a poor shoot, which never gets worse, and leaves a good one alone
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {scattered: 4, poor: 6, good: 8}}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he for 4
dice: |
  turn 1 adjust guns: 3 3
  turn 2 adjust guns: 1 1
  turn 3 adjust guns: 4 4
  turn 4 adjust guns: none
expect: |
  referee event type=adjustment result=poor
  turn 2
  referee event type=adjustment result=poor
  turn 3
  referee event type=adjustment result=good
  turn 4
  referee event type=adjustment result=good
---
case: Each mission of smoke uses one up
blue: {batteries: [{id: guns, observer: fo, smoke: 1}]}
map: |
  . . . . .
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 smoke
  seat first; turn 2
  artillery two 0102 smoke
dice: |
  adjust guns: 6 6
expect: |
  blue request id=one status=granted
  turn 2
  blue request id=two status=refused
---
case: Shells attack each unit in the hex, so that a crowd loses in proportion
blue: {batteries: [{id: guns, observer: fo}]}
tables: {area-fire: {columns: [[0, 55, 66]]}}
map: |
  . . . . .
units: |
  blue first    fo observer      0101
  red  garrison r1 rifle-platoon 0501
  red  garrison r2 rifle-platoon 0501
  red  garrison r3 rifle-platoon 0501
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 6 6
  artillery guns: 6 6
expect: |
  red 3 units steps=4
---
case: Shells stop or destroy a vehicle by their weight against its armour
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {firepower: [[0, 32]], firepower-a-point: 8, stops-vehicle: 9, kills-vehicle: 12}}
map: |
  . . . . .
units: |
  blue first    fo observer     0101
  red  garrison r1 armoured-car 0501
  red  garrison r2 medium-tank  0501
  red  garrison r3 heavy-tank   0501 mode=dug-in
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 6 6
  artillery guns: 4 5
expect: |
  referee event type=artillery targets=r1 total=12 result=kill
  referee event type=artillery targets=r2 total=11 result=stopped
  referee event type=artillery targets=r3 total=8 result=miss
  red no unit id=r1
  red unit id=r2 reason~recover
