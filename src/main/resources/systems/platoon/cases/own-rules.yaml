case: A rule of the scenario's own shifts a fire when all its facts hold
house-rules:
  - {key: long-shots, applies-to: area-fire, modifier: -1, when: {actor-kind: infantry, range-over: 2}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee event type=area-fire side=blue long-shots=-1
---
case: It does not apply when one fact fails
house-rules:
  - {key: long-shots, applies-to: area-fire, modifier: -1, when: {actor-kind: infantry, range-over: 2}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
expect: |
  referee event type=area-fire side=blue
  referee no event long-shots=-1
---
case: It has a switch
house-rules:
  - {key: long-shots, applies-to: area-fire, modifier: -1, when: {actor-kind: infantry, range-over: 2}}
map: |
  . . . . . .
rules: {long-shots: off}
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee event type=area-fire side=blue
  referee no event long-shots=-1
---
case: Of a list of values one must hold, and the target is taken as it truly is
house-rules:
  - {key: soft, applies-to: area-fire, modifier: 2, when: {target-type: [mortar, mg-section], target-side: red}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mortar 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0401
expect: |
  referee event type=area-fire side=blue soft=2
---
case: A rule of morale asks about the unit that checks
house-rules:
  - {key: green, applies-to: morale, modifier: 3, when: {actor-side: red, target-kind: infantry}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301
dice: |
  area-fire b1: 5 1
expect: |
  referee event type=morale side=red green=3
---
case: A rule of spotting lengthens the table's range
house-rules:
  - {key: glasses, applies-to: spotting, modifier: 2, when: {actor-side: blue}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0601
expect: |
  blue contact hex=0601
  red no contact
---
case: It can shorten it too
house-rules:
  - {key: camouflage, applies-to: spotting, modifier: -2, when: {target-side: red, target-mode: fire}}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
expect: |
  blue no contact
  red contact hex=0101
---
case: A rule of movement adds to the cost of each step that fits it
house-rules:
  - {key: mud, applies-to: movement, modifier: 2, when: {target-terrain: open, along-road: false}}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; end
expect: |
  blue unit id=b1 hex=0301
---
case: A rule of assault shifts the fire of both sides there
house-rules:
  - {key: grenades, applies-to: assault, modifier: 1}
map: |
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0601; objective 0201; failure 0101; end
  unit b1 move 0201
expect: |
  referee event type=area-fire side=blue grenades=1
  referee event type=area-fire side=red grenades=1
---
case: A rule of adjustment adds to the observer's roll
house-rules:
  - {key: wireless, applies-to: adjustment, modifier: 4, when: {actor-kind: observer}}
map: |
  . . . . . .
blue: {batteries: [{id: guns, observer: fo}]}
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery a 0501 he
expect: |
  referee event type=adjustment wireless=4 text~loosely
---
case: A rule of delay adds to the roll, so that an opsheet ripens sooner
house-rules:
  - {key: drilled, applies-to: opsheet-delay, modifier: 10, when: {opsheet-type: attack}}
map: |
  . . . . . .
rules: {opsheet-delay: on}
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0601; objective 0601; failure 0101; end
expect: |
  referee event type=opsheet-delay drilled=10
  blue unit id=b1 opsheet=go
