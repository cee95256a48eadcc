case: A heavy machine gun makes the unseen men in a building test morale, takes no steps, and shows itself
rules: {suppression-fire: on}
tables: {morale: {columns: [[1, 11]]}} # every check suppresses
map: |
  . . . . .
  o . . v .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
dice: |
  suppression b1: 3
expect: |
  referee event type=suppression result="on 0402"
  referee event type=morale units=r1 result=suppressed
  red unit id=r1 steps=5
  referee event type=spotting targets=b1
  blue event text~"fired to suppress" text~"the result could not be seen"
  blue no contact
  blue never "r1"
---
case: An autocannon may suppress
rules: {suppression-fire: on}
unit-types: {flak: {kind: gun, steps: 1, firepower: 3, range: 8, mp: 3, heavy-weapon: autocannon}}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 flak 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  referee event type=suppression result="on 0402"
  referee event type=morale units=r1
---
case: A vehicle may suppress with high explosive
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 medium-tank 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  referee event type=suppression result="on 0402"
  referee event type=morale units=r1
---
case: A rifle platoon may not
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 rifle-platoon 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  turn 0
  blue finding rule=suppression-fire severity=error message~"no heavy machine gun"
  turn 1
  referee no event type=suppression
---
case: A light machine gun may not
rules: {suppression-fire: on}
unit-types: {bren: {kind: machine-gun, steps: 1, firepower: 2, range: 6, mp: 6, heavy-weapon: none}}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 bren 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  turn 0
  blue finding rule=suppression-fire severity=error message~"no heavy machine gun"
  turn 1
  referee no event type=suppression
---
case: Aircraft may not
rules: {suppression-fire: on}
blue: {sorties: 1}
map: |
  . . . v
units: |
  blue first b1 mg-section 0101
  red garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 1
  air strike 0401 1 area
  suppress strike 0401
expect: |
  blue finding rule=opsheet message~"no unit or company"
  referee no event type=suppression
---
case: Open ground is no target
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0302
expect: |
  turn 0
  blue finding rule=suppression-fire severity=error message~"no terrain feature"
  turn 1
  referee no event type=suppression
---
case: A named place is a target, even in the open
rules: {suppression-fire: on}
places: {Cross: [0402]}
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 Cross
expect: |
  referee event type=suppression result="on 0402"
  referee event type=morale units=r1
---
case: The firer must see the target
rules: {suppression-fire: on}
map: |
  . w . . .
  . w . v .
  . w . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  turn 0
  blue finding rule=line-of-sight severity=error message~"cannot see"
  turn 1
  referee no event type=suppression
---
case: A 4 falls on the northern neighbour, where friends test too
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 mg-section 0102
  blue first b2 observer 0401
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
dice: |
  suppression b1: 4
expect: |
  referee event type=suppression result="on 0401"
  referee event type=morale units=b2
  referee no event type=morale units=r1
  turn 0
  blue finding rule=suppression-fire severity=warning
---
case: Crewed weapons test, and vehicles and hidden units do not
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 infantry-gun 0402
  red garrison r2 light-tank 0402
  red garrison r3 rifle-platoon 0402 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  referee 1 event type=morale
  referee event type=morale units=r1
---
case: Fire that falls off the map does nothing
rules: {suppression-fire: on}
map: |
  . . . v .
  . . . . .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0401
dice: |
  suppression b1: 4
expect: |
  referee event type=suppression result="off the map"
  referee no event type=morale
---
case: The option is off unless asked for
map: |
  . . . . .
  . . . v .
  . . . . .
units: |
  blue first b1 mg-section 0102
  red garrison r1 rifle-platoon 0402
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
expect: |
  turn 0
  blue finding rule=suppression-fire severity=error message~"is off"
  turn 1
  referee no event type=suppression
---
case: A 4 on the template falls on the neighbour to the north
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . w .
  . . . . .
units: |
  blue first    b1 mg-section    0102
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
dice: |
  suppression b1: 4
expect: |
  referee event type=morale units=r1
---
case: A 7 on the template falls on the neighbour to the south
rules: {suppression-fire: on}
map: |
  . . . . .
  . . . w .
  . . . . .
units: |
  blue first    b1 mg-section    0102
  red  garrison r1 rifle-platoon 0403
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0503; objective 0102; failure 0102; fire hold; end
  suppress b1 0402
dice: |
  suppression b1: 7
expect: |
  referee event type=morale units=r1
