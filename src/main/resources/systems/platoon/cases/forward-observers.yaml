case: An observer needs no opsheet, and ignores boundaries
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . .
units: |
  blue first  fo observer      0101 mode=move
  blue second s1 rifle-platoon 0601
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0201-0601; objective 0601; failure 0601; fire hold; end
  unit s1 hold
  seat first; turn 1
  unit fo move 0401
expect: |
  blue no finding
  blue unit id=fo hex=0401
  blue no event text~"unannounced"
---
case: Only the formation that has an observer moves him
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . .
units: |
  blue first  fo observer      0101 mode=move
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 1
  unit fo move 0301
expect: |
  blue finding rule=opsheet severity=error seat=second
  blue unit id=fo hex=0101
---
case: An observer follows a company by himself
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . . . . . . . . .
units: |
  blue first fo observer      0101 mode=move
  blue first b1 rifle-platoon 0101 mode=move company=a
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-1601; objective 1601; failure 0101; end
  unit fo follow a
expect: |
  turn 5
  blue unit id=b1 hex=1601
  blue unit id=fo hex>1201
---
case: Only an observer can follow
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 mg-section    0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  unit b2 follow a
expect: |
  turn 0
  blue finding rule=forward-observers severity=error
---
case: Under the doctrine "any" an observer calls another battalion's battery
blue: {observers: any, batteries: [{id: guns, battalion: one, observer: fo}, {id: more, battalion: two}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he 2
expect: |
  referee 2 event type=adjustment
---
case: Under "own-battalion" he calls his battalion's batteries, and no other
blue: {observers: own-battalion, batteries: [{id: guns, battalion: one, observer: fo}, {id: sister, battalion: one}, {id: more, battalion: two}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he 3
expect: |
  referee 2 event type=adjustment
  referee event type=adjustment battery=sister
  referee no event type=adjustment battery=more
---
case: An observer adjusts better from ground higher than the target, and not from as high
blue: {batteries: [{id: guns, observer: fo}, {id: more, observer: fo}]}
map: |
  . . . . . . .
height: |
  0 0 0 1 1 1 1
units: |
  blue first fo observer 0401
orders: |
  seat first; turn 1
  artillery low 0101 he; artillery level 0701 he
expect: |
  referee event type=adjustment hex=0101 forward-observers>0
  referee event type=adjustment hex=0701 forward-observers=0
---
case: An infantry platoon calls any battery, at a severe penalty
blue: {observers: own-battalion, batteries: [{id: guns}]}
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  artillery one 0501 he
expect: |
  blue request id=one status=granted
  referee event type=adjustment forward-observers<-1
---
case: Tanks and support weapons call no fire
blue: {batteries: [{id: guns}]}
map: |
  . . . . .
units: |
  blue first b1 medium-tank 0101
  blue first b2 mg-section  0101
orders: |
  seat first; turn 1
  artillery one 0501 he
expect: |
  blue request id=one status=refused
  blue event formation=first text="Request one was refused: high explosive on 0501."
---
case: An observer is killed, and after 3 hours his battery's new one comes from the base and calls its fire
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
blue: {base: 0101, observers: own-battalion, batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first    fo observer      0701
  red  garrison r1 rifle-platoon 0901
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0901; objective 0901; failure 0901; fire hold; end
  unit r1 fire 0701; unit r1 hold
  seat first; turn 2
  artillery one 0901 he for 10
dice: |
  turn 1 area-fire r1: 6 6
  observer fo: 1
expect: |
  blue no unit id=fo
  turn 2
  blue request id=one status=refused
  turn 9
  blue no unit
  blue request id=one status=refused
  turn 10
  blue unit type=observer hex=0101 formation=first
  blue request id=one status=granted
---
case: A higher roll brings the new observer later
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first    fo observer      0701
  red  garrison r1 rifle-platoon 0901
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0901; objective 0901; failure 0901; fire hold; end
  unit r1 fire 0701; unit r1 hold
dice: |
  turn 1 area-fire r1: 6 6
  observer fo: 3
expect: |
  turn 11
  blue no unit
  turn 12
  blue unit type=observer
---
case: With the rule off any unit calls fire without penalty
rules: {forward-observers: off}
blue: {batteries: [{id: guns}]}
map: |
  . . . . .
units: |
  blue first b1 medium-tank 0101
orders: |
  seat first; turn 1
  artillery one 0501 he
expect: |
  blue request id=one status=granted
  referee event type=adjustment shift=0
---
case: With the rule off an observer needs an opsheet like any unit
rules: {forward-observers: off}
map: |
  . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  unit fo move 0201
expect: |
  blue finding rule=without-orders severity=error
  blue unit id=fo hex=0101
---
case: Nothing can come after following
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a; zone 0101-0801; objective 0101; failure 0101; end
  turn 1; unit fo follow a; unit fo move 0501
expect: |
  blue finding rule=forward-observers severity=error message~"would never come to this line"
---
case: An observer's height is added to his dice, and makes a poor shoot good
blue: {batteries: [{id: guns, observer: fo}]}
tables: {artillery: {scattered: 4, poor: 6, good: 8}}
height: 1 0 0 0 0
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he
dice: |
  adjust guns: 4 3
expect: |
  referee event type=adjustment shift=1 result=good
---
case: An observer with no instruction gets to where he sees the target, in time, and stays
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w . . . . . . . .
  . . . w . . . . . . . .
  . . . w . . . . . . . .
units: |
  blue first fo observer 0102
orders: |
  seat first; turn 1
  artillery one 1202 he from 3
expect: |
  turn 2
  blue unit id=fo hex=0402
  turn 3
  blue request id=one status=granted
  turn 5
  blue unit id=fo hex=0402
---
case: An observer on an opsheet goes to see the target of its condition
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w . . . . . . . .
  . . . w . . . . . . . .
  . . . w . . . . . . . .
units: |
  blue first fo observer      0102
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 fo; zone 0101-0303; objective 0101; failure 0101
  if turn 4 then artillery sos 1202 he
  end
expect: |
  turn 4
  blue request id=sos status=granted
---
case: Two observers share their formation's targets
blue: {batteries: [{id: guns, observer: fo}, {id: more, observer: fp}]}
map: |
  . . . . . . w w w w w . . . . . .
units: |
  blue first fo observer 0801
  blue first fp observer 1001
orders: |
  seat first; turn 1
  artillery west 0101 he from 3; artillery east 1701 he from 3
expect: |
  turn 3
  blue request id=west status=granted
  blue request id=east status=granted
  blue unit id=fo hex=0701
  blue unit id=fp hex=1101
---
case: An observer stays if another sees the target, or if his formation has asked for nothing
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w . . . . . . . .
units: |
  blue first  fo observer 0101
  blue first  fp observer 0501
  blue second fq observer 0201
orders: |
  seat first; turn 1
  artillery one 1201 he from 3
expect: |
  turn 3
  blue request id=one status=granted
  blue unit id=fo hex=0101
  blue unit id=fp hex=0501
  blue unit id=fq hex=0201
---
case: An observer leaves the ground that his own shells will beat
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . .
units: |
  blue first fo observer 0701
orders: |
  seat first; turn 1
  artillery one 0801 he from 3
expect: |
  turn 2
  blue unit id=fo hex<0701
  turn 3
  blue request id=one status=granted
---
case: A request draws a warning if the observer cannot get to see it by its turn, and none if he can
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w . . . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery soon 1201 he
  artillery later 1101 he from 3
expect: |
  blue 1 finding
  blue finding rule=artillery severity=warning message~"1201 by turn 1"
  turn 3
  blue request id=later status=granted
---
case: An observer who is told to hold will not come to see a request, or that of a condition
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w . . . . . . . .
units: |
  blue first fo observer      0101
  blue first b1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0201; failure 0101
  if turn 4 then artillery sos 1101 he
  end
  unit fo hold
  artillery later 1201 he from 3
expect: |
  turn 0
  blue finding rule=artillery severity=warning message~"sees 1101"
  blue finding rule=artillery severity=warning message~"1201 by turn 3"
---
case: An observer who is sent somewhere will see what can be seen from there
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . w . . . . . . . .
units: |
  blue first fo observer 0601 mode=move
orders: |
  seat first; turn 1
  unit fo move 0801; unit fo hold
  artillery east 1501 he from 3
  artillery west 0101 he from 3
expect: |
  blue 1 finding
  blue finding rule=artillery severity=warning message~"0101 by turn 3"
  turn 3
  blue request id=east status=granted
  blue request id=west status=refused
---
case: A request draws no warning if a platoon will have come to where it sees the target
blue: {batteries: [{id: guns}]}
map: |
  . . . w . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0501; failure 0101; end
  artillery later 1201 he from 3
expect: |
  turn 0
  blue no finding
  turn 3
  blue request id=later status=granted
