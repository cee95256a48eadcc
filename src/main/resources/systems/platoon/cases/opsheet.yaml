case: An opsheet needs an objective and failure instructions
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet one move; units b1; zone 0101-0201; failure 0101; end
  opsheet two move; units b1; zone 0101-0201; objective 0201; end
expect: |
  turn 0
  blue finding rule=opsheet severity=error message~objective
  blue finding rule=opsheet severity=error message~failure
  blue no opsheet
---
case: Its units are the commander's own, and an enemy's id is as unknown as any other
map: |
  . . w .
units: |
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet one move; units s1; zone 0101-0401; objective 0201; failure 0101; end
  opsheet two move; units r1; zone 0101-0401; objective 0201; failure 0101; end
expect: |
  turn 0
  blue finding rule=opsheet severity=error message~belongs
  blue finding rule=opsheet severity=error message~"no unit"
  blue no opsheet
  blue never "garrison"
---
case: Its route and objective lie in its zone
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet one move; units b1; zone 0101-0201; objective 0301; failure 0101; end
  opsheet two move; units b1; zone 0101-0201; objective 0201; failure 0101; route 0301; end
expect: |
  turn 0
  blue 2 findings rule=opsheet severity=error
  blue no opsheet
---
case: An error sets aside one opsheet or instruction, and the rest stands
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet one move; units b1; zone 0101-0301; objective 0301; failure 0101; dance; end
  opsheet two move; units b2; zone 0101-0301; objective 0301; failure 0101; end
  unit b2 sing
expect: |
  turn 0
  blue 2 findings rule=syntax
  turn 1
  blue unit id=b1 hex=0101
  blue unit id=b2 hex=0301
---
case: Letter case and commas do not matter, and both spellings of defence work
places: {Old Mill: [0301]}
map: |
  . . v
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  OPSHEET Keep Hasty-Defense; Units B1, B2; Zone 0101-0301; Objective old mill; Failure 0101; End
expect: |
  turn 0
  blue no finding
  turn 2
  blue unit hex=0301 opsheet=keep
---
case: A note goes to the referee, and not to the enemy
map: |
  . . w .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0401; objective 0201; failure 0101
    note May we burn the barn?
  end
expect: |
  turn 0
  referee event type=note text~barn
  red never "barn"
---
case: A unit follows one opsheet at a time, and the old one stands for the others
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0501; objective 0101; failure 0101; fire hold; end
  unit b1 hold; unit b2 hold
  seat first; turn 2
  opsheet go move; units b2; zone 0101-0501; objective 0301; failure 0101; end
expect: |
  turn 2
  blue unit id=b1 hex=0101 opsheet=stand
  blue unit id=b2 hex=0301 opsheet=go
---
case: A move follows its route, on a road where that is faster, and stops at the objective
map: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
roads: [[0103, 0203, 0303, 0403, 0503, 0603, 0703]]
units: |
  blue first b1 rifle-platoon 0102 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0703; objective 0702; failure 0102; end
expect: |
  referee event type=move path~0303,0403,0503
  turn 3
  blue unit id=b1 hex=0702 opsheet=go
---
case: A place is reached at any one of its hexes
places: {Town: [0301, 0401, 0501]}
map: |
  . . v v v
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective Town; failure 0101; end
expect: |
  turn 2
  blue unit id=b1 hex=0301
---
case: A move does not assault, even after its halt
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move company=a
  blue first    b2 rifle-platoon 0101 mode=move company=a
  red  garrison r1 rifle-platoon 0401 steps=1
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-0401; objective 0401; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold
expect: |
  referee no event type=assault
  turn 2
  referee no event type=assault
  blue unit id=b1 hex<0401 reason~enemy
---
case: A task gives a company its own route and objective
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move company=a
  blue first b2 rifle-platoon 0101 mode=move company=b
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0503; objective 0501; failure 0101
    task b route 0103 objective 0503
  end
expect: |
  blue unit id=b1 hex=0501
  referee event type=move units=b2 path~0103
  turn 2
  blue unit id=b2 hex=0503
---
case: An instruction overrides the staff until it is done
map: |
  . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0901; objective 0901; failure 0101; end
  seat first; turn 1
  unit b1 move 0101
expect: |
  blue unit id=b1 hex=0101
  turn 2
  blue unit id=b1 hex=0701
---
case: "\"hold\" keeps a unit as it is until its next opsheet"
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective 0501; failure 0101; end
  unit b1 hold
  seat first; turn 3
  opsheet again move; units b1; zone 0101-0501; objective 0401; failure 0101; end
expect: |
  turn 2
  blue unit id=b1 hex=0101 mode=move reason~held
  turn 3
  blue unit id=b1 hex=0401
---
case: A standby waits until an order starts it
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; standby; end
  seat first; turn 3
  start go
expect: |
  turn 2
  blue unit id=b1 hex=0101 opsheet=none
  turn 3
  blue unit id=b1 hex=0301 opsheet=go
---
case: Only an opsheet that exists can be started, cancelled or declared failed
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  start go; cancel go; declare-failure go
expect: |
  blue 3 findings rule=opsheet severity=error
---
case: After a failure units follow the failure route, rally, and are without orders
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0503; objective 0501; failure 0503 0103; end
  seat first; turn 1
  declare-failure keep
expect: |
  referee event type=move path~0503
  turn 2
  blue unit id=b1 hex=0103 opsheet=none
  blue no opsheet
---
case: A company that fails by itself takes up a standby that is written for it alone
map: |
  . . . . . . .
units: |
  blue first b1 rifle-platoon 0501 mode=move company=a
  blue first b2 rifle-platoon 0701 company=b
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units a b; zone 0101-0701; objective 0701; failure 0301 then rear
    if turn 1 then a declare-failure
  end
  opsheet rear move; units a; zone 0101-0701; objective 0101; failure 0101; standby; end
expect: |
  turn 2
  blue unit id=b1 hex=0101 opsheet=rear
  blue unit id=b2 hex=0701 opsheet=keep
---
case: "\"turn\" starts a standby when that turn is reached, and the report says which condition fired"
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101
    if turn 3 then start go
  end
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; standby; end
expect: |
  turn 2
  blue unit id=b1 hex=0101
  turn 3
  blue unit id=b1 hex=0301
  blue event text~"if turn 3 then start go"
---
case: "\"enemy in\" reads only what is spotted"
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0401; objective 0301; failure 0101
    fire hold
    if enemy in 0401 then declare-failure
  end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold
  seat garrison; turn 3
  unit r1 mode move
expect: |
  turn 2
  blue unit id=b1 opsheet=keep
  blue never "failed"
  turn 3
  blue event text~"failed"
---
case: "\"enemy\" with a kind passes over other kinds"
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    b2 rifle-platoon 0101
  red  garrison r1 medium-tank   0501
orders: |
  seat first; turn 0
  opsheet one move; units b1; zone 0101-0501; objective 0101; failure 0101
    if enemy infantry in 0501 then declare-failure
  end
  opsheet two move; units b2; zone 0101-0501; objective 0101; failure 0101
    if enemy vehicle in 0501 then declare-failure
  end
expect: |
  blue unit id=b1 opsheet=one
  blue unit id=b2 opsheet=none
---
case: "\"losses over 20%\" is false at exactly 20%"
tables: {area-fire: {columns: [[0, 11, 11]]}} # every fire takes a step
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0501; objective 0301; failure 0301
    fire hold
    if losses over 20% then declare-failure
  end
  unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 fire 0301; unit r1 fire 0301
expect: |
  blue unit id=b1 steps=4
  blue no event text~"failed"
  turn 2
  blue unit id=b1 steps=3
  blue event text~"failed"
---
case: "\"under-fire\" can change the fire policy within the turn"
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101
    fire hold
    if under-fire then fire free
  end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0301; failure 0301; fire hold; end
  unit r1 hold
  seat garrison; turn 2
  unit r1 fire 0101
dice: |
  turn 2 initiative: 2
expect: |
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers=b1
---
case: "\"objective taken\" starts the next opsheet"
map: |
  . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1001; objective 0901; failure 0101
    if objective taken then start keep
  end
  opsheet keep hasty-defence; units b1; zone 0101-1001; objective 0901; failure 0101; standby; end
expect: |
  blue unit id=b1 opsheet=go
  turn 2
  blue unit id=b1 hex=0901 opsheet=keep
---
case: "\"opsheet active\" and \"opsheet failed\" read another opsheet"
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
  blue first b3 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet screen hasty-defence; units b3; zone 0101-0501; objective 0501; failure 0401; end
  opsheet one move; units b1; zone 0101-0501; objective 0201; failure 0101
    if opsheet screen active then hold 9
  end
  opsheet two move; units b2; zone 0101-0501; objective 0301; failure 0101
    if not opsheet screen failed then hold 9
  end
  seat first; turn 3
  declare-failure screen
expect: |
  turn 2
  blue unit id=b1 hex=0101
  blue unit id=b2 hex=0101
  turn 3
  blue unit id=b1 hex=0201
  blue unit id=b2 hex=0301
---
case: "\"reaches\" stays true once a unit has entered the area"
map: |
  . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move company=a
  blue first b2 rifle-platoon 0101 mode=move company=b
orders: |
  seat first; turn 0
  opsheet lead move; units a; zone 0101-0901; objective 0901; failure 0101; end
  opsheet follow move; units b; zone 0101-0901; objective 0301; failure 0101
    if not a reaches 0801 then hold 9
  end
expect: |
  blue unit id=b2 hex=0101
  turn 2
  blue unit id=b1 hex=0901
  blue unit id=b2 hex=0301
---
case: "\"and\" needs both parts, and \"or\" either"
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet one move; units b1; zone 0101-0301; objective 0301; failure 0101
    if turn 1 and under-fire then hold 1
  end
  opsheet two move; units b2; zone 0101-0301; objective 0301; failure 0101
    if under-fire or turn 1 then hold 1
  end
expect: |
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0101
---
case: A request is neither granted nor refused until it is put, and then stays as settled
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer      0101
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 mg-section    0101 mode=move
orders: |
  seat first; turn 0
  artillery prep 0901 he from 2
  opsheet one move; units b1; zone 0101-0901; objective 0201; failure 0101
    if request prep refused then hold 1
  end
  opsheet two move; units b2; zone 0101-0901; objective 0201; failure 0101
    if not request prep granted or not turn 4 then hold 9
  end
expect: |
  blue unit id=b1 hex=0201
  turn 3
  blue unit id=b2 hex=0101
  turn 4
  blue unit id=b2 hex=0201
---
case: A hold lasts at most its turns, and may be for one company
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move company=a
  blue first b2 mg-section    0101 mode=move company=b
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0301; objective 0301; failure 0101
    if turn 1 then b hold 2
  end
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex=0301
  turn 2
  blue unit id=b2 hex=0101 reason~condition
  turn 3
  blue unit id=b2 hex=0301
---
case: A hold that may never end draws a warning, and one that the clock ends does not
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101
    if under-fire then hold
    if not turn 3 then hold
  end
expect: |
  turn 0
  blue 1 finding
  blue finding rule=opsheet severity=warning message~"never end"
---
case: "\"take-alternate\" changes the route"
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0102 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0503; objective 0502; failure 0102
    route 0301
    alternate 0303
    if turn 1 then take-alternate
  end
expect: |
  referee event type=move path~0303
  referee no event type=move path~0301
---
case: A reserve waits at its place until it is committed
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move company=a
  blue first b2 mg-section    0101 mode=move company=b
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0601; objective 0501; failure 0101
    reserve b at 0201
    if turn 3 then commit-reserve
  end
expect: |
  turn 2
  blue unit id=b1 hex=0501
  blue unit id=b2 hex=0201 reason~reserve
  turn 3
  blue unit id=b2 hex=0501
---
case: A condition cancels a standby and a request
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first fo observer      0101
orders: |
  seat first; turn 0
  artillery prep 0501 he for 3
  opsheet go move; units b1; zone 0101-0501; objective 0301; failure 0101; standby; end
  opsheet keep hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101
    if turn 2 then cancel go
    if turn 2 then cancel prep
  end
expect: |
  blue request id=prep status=granted
  blue opsheet name=go
  turn 2
  blue no request
  blue no opsheet name=go
---
case: A condition hides a unit, and another brings it out
map: |
  v .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
    if turn 2 then hide
    if turn 4 then unhide
  end
expect: |
  blue unit id=b1 hidden=false
  turn 2
  blue unit id=b1 hidden=true
  turn 3
  blue unit id=b1 hidden=true
  turn 4
  blue unit id=b1 hidden=false
---
case: A condition that fires during a move still hides the unit
map: |
  v v v v
units: |
  blue first b1 rifle-platoon 0101 mode=move company=a
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units a; zone 0101-0401; objective 0101; failure 0101
    if a reaches 0301 then hide
  end
  unit b1 move 0301
expect: |
  turn 2
  blue unit id=b1 hex=0301 hidden=true
---
case: A condition asks for artillery and air, once each
blue: {sorties: 1, batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  blue first    fo observer      0101
  red  garrison r1 medium-tank   0501
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0501; objective 0101; failure 0101
    if enemy in 0501 then artillery sos 0501 he
    if enemy in 0501 then air help 0501 1 point
  end
expect: |
  blue request id=sos status=granted
  blue request id=help status=granted
  turn 2
  blue no request
---
case: A hasty defence takes the objective's best cover, and does not dig
map: |
  . . . .
  . . v .
  . . . .
units: |
  blue first b1 rifle-platoon 0102
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0403; objective 0201-0403; failure 0102; end
expect: |
  turn 6
  blue unit id=b1 hex=0302 mode=fire
---
case: A prepared defence digs in
map: |
  v .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep prepared-defence; units b1; zone 0101-0201; objective 0101; failure 0101; end
expect: |
  turn 2
  blue unit id=b1 mode=fire
  turn 3
  blue unit id=b1 mode=dug-in
---
case: A defence does not crowd
map: |
  v v v
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=a
  blue first b3 rifle-platoon 0101 company=a
  blue first b4 rifle-platoon 0101 company=a
  blue first b5 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units a; zone 0101-0301; objective 0101-0301; failure 0101; end
expect: |
  turn 4
  blue unit hex=0101
  blue unit hex=0201
  blue unit hex=0301
---
case: A defence counter-attacks a lost hex when the odds are good
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a mode=move
  blue first    b2 rifle-platoon 0101 company=a mode=move
  blue first    b3 rifle-platoon 0101 company=a mode=move
  red  garrison r1 mg-section    0201
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units a; zone 0101-0301; objective 0101 0201; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault side=blue hex=0201
---
case: No lone platoon charges a company
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0401
  red  garrison r2 rifle-platoon 0401
  red  garrison r3 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0401; objective 0401; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2 r3; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold; unit r2 hold; unit r3 hold
expect: |
  referee no event type=assault
  turn 2
  referee no event type=assault
  turn 3
  referee no event type=assault
  blue unit id=b1 hex<0401
---
case: In an attack tanks take on armour first
map: |
  . . . . .
  . . . . .
units: |
  blue first    b1 medium-tank   0101
  red  garrison r1 rifle-platoon 0301
  red  garrison r2 medium-tank   0502
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0502; objective 0301; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0502; objective 0301; failure 0301; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  referee event type=point-fire firers=b1 targets=r2
  referee no event type=area-fire
---
case: In an attack a machine gun finds a place that sees the objective
map: |
  . . w . . . . . . .
  . . w . . . . . . .
  . . . . . . . . . .
units: |
  blue first    b1 mg-section    0101
  red  garrison r1 rifle-platoon 0901
  blue first    b2 observer      0701
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-1003; objective 0901; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1003; objective 0901; failure 0901; fire hold; end
  unit r1 hold
expect: |
  referee no event type=area-fire
  turn 4
  referee event type=area-fire firers=b1 hex=0901
---
case: Two companies and attached tanks attack behind a timed fire plan with smoke, one firing while the other flanks
blue: {base: 0104, batteries: [{id: guns, observer: fo}, {id: more, observer: fo}]}
places: {Farm: [1002]}
map: |
  . . . . . . . . . . . .
  . . . . . o . . . o . .
  . . . . . o . . . . . .
  . . . . . . . . . . . .
  . . . w w . . . . . . .
  . . . w w w w w . . . .
  . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0502 company=a
  blue first    b2 rifle-platoon 0503 company=a
  blue first    b3 mg-section    0502 company=a
  blue first    b4 rifle-platoon 0205 company=b
  blue first    b5 rifle-platoon 0205 company=b
  blue first    b6 rifle-platoon 0206 company=b
  blue first    fo observer      0601
  blue second   s1 medium-tank   0107 company=k
  blue second   s2 medium-tank   0107 company=k
  red  garrison r1 rifle-platoon 1002 mode=move
orders: |
  seat blue; turn 0
  attach k to first
  seat first; turn 0
  opsheet storm attack; units a b k; zone 0101-1207; objective Farm; failure 0104
    task a route 0602 support Farm
    task b k route 0707 1005
    if not turn 2 then hold
  end
  artillery prep 1002 he from 1 for 2; artillery screen 0904 smoke from 3
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1207; objective 1002; failure 1002; fire hold; end
  unit r1 hold
dice: |
  adjust: 6 6
  artillery: 1 1
  area-fire: 4 4
expect: |
  referee event type=artillery targets=r1
  referee no event type=move
  turn 2
  referee event type=artillery targets=r1
  turn 3
  referee event type=adjustment hex=0904
  referee event type=area-fire side=blue hex=1002
  turn 12
  red no unit hex=1002
  blue unit hex=1002
  blue unit id=b1 hex<1001
  blue unit id=s1 formation=first opsheet=storm hex>0801
---
case: A battalion passes through another's lines, which stand still meanwhile and then hold on
places: {Ridge: [0501, 0502, 0503], Wood: [1201, 1202]}
map: |
  . . . . o . . . . . . w
  . . . . o . . . . . . w
  . . . . o . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 company=a
  blue first  b2 rifle-platoon 0102 company=a
  blue first  b3 mg-section    0103 company=a
  blue second s1 rifle-platoon 0501 company=c
  blue second s2 rifle-platoon 0503 company=c
orders: |
  seat second; turn 0
  opsheet line prepared-defence; units c; zone 0401-0603; objective Ridge; failure 0402; let-through first; end
  seat first; turn 0
  opsheet forward move; units a; zone 0101-1203; objective Wood; failure 0102
    route 0502
    pass-through second
  end
expect: |
  turn 0
  blue no finding
  turn 5
  blue 3 units formation=first hex>1103
  blue 2 units opsheet=line hex>0403 hex<0601
  blue never "unannounced"
---
case: A company is relieved, and marches back only when its relief has come
places: {Village: [0801, 0802]}
map: |
  . . . . . . . v .
  . . . . . . . v .
units: |
  blue first b1 rifle-platoon 0801 company=a
  blue first b2 rifle-platoon 0802 company=a
  blue first b3 rifle-platoon 0101 company=b
  blue first b4 rifle-platoon 0102 company=b
orders: |
  seat first; turn 0
  opsheet garrison hasty-defence; units a; zone 0101-0902; objective Village; failure 0101
    if b reaches Village then start rest
  end
  opsheet rest move; units a; zone 0101-0902; objective 0101 0102; failure 0101; standby; end
  seat first; turn 2
  opsheet relief hasty-defence; units b; zone 0101-0902; objective Village; failure 0101; end
expect: |
  turn 2
  blue 2 units opsheet=garrison hex>0702
  turn 7
  blue 2 units opsheet=rest hex<0201
  blue 2 units opsheet=relief hex>0702 hex<0901
---
case: An outpost that sees tanks fails, and falls back into a standby defence
places: {Outpost: [0801, 0802], Village: [0201, 0202]}
map: |
  . v . . . . . o . . . . w .
  . v . . . . . o . . . . w .
units: |
  blue first    b1 rifle-platoon 0801 company=a
  blue first    b2 rifle-platoon 0802 company=a
  red  garrison r1 medium-tank   1401
orders: |
  seat first; turn 0
  opsheet screen hasty-defence; units a; zone 0101-1402; objective Outpost; failure 0501 0301 then main
    if enemy vehicle in 0901-1202 then declare-failure
  end
  opsheet main prepared-defence; units a; zone 0101-1402; objective Village; failure 0101; standby; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1402; objective 1401; failure 1401; fire hold; end
  unit r1 hold
  seat garrison; turn 2
  unit r1 move 1201; unit r1 hold
expect: |
  blue 2 units opsheet=screen
  turn 2
  blue event text~"failed"
  turn 9
  blue 2 units opsheet=main hex>0102 hex<0301 mode=dug-in
---
case: A unit that an instruction has taken past a waypoint is not sent back to it
map: |
  . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1401; objective 1401; failure 0101; route 0301; end
  unit b1 move 0701
expect: |
  blue unit id=b1 hex=0701
  turn 2
  blue unit id=b1 hex=1301
---
case: A unit's lines run in the order written
map: |
  . . v .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301; unit b1 hide; unit b1 mode fire
expect: |
  blue unit id=b1 hex=0301 hidden=true mode=fire
---
case: A move passes its hexes in the order written
map: |
  . . .
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0303; objective 0101; failure 0101; fire hold; end
  unit b1 move 0103 0303
expect: |
  referee event type=move path~0103 hex=0303
---
case: A new instruction replaces what is left of an old one
map: |
  . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1401; objective 0101; failure 0101; fire hold; end
  unit b1 move 1401
  seat first; turn 2
  unit b1 move 0501
expect: |
  blue unit id=b1 hex=0701
  turn 2
  blue unit id=b1 hex=0501
---
case: A condition reads the progress of another formation
map: |
  . . . . . . . . .
  . . . . . . . . .
units: |
  blue first  b1 rifle-platoon 0101 mode=move
  blue second s1 rifle-platoon 0102 mode=move
orders: |
  seat second; turn 0
  opsheet go move; units s1; zone 0102-0902; objective 0902; failure 0102; end
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0901; objective 0301; failure 0101
    if not second reaches 0802 then hold 9
  end
expect: |
  blue unit id=b1 hex=0101
  turn 3
  blue unit id=b1 hex=0301
---
case: An opsheet whose units are all destroyed has failed, and starts its standby
tables:
  area-fire: {columns: [[0, 66, 66, 66, 66]]} # a 66 takes three steps
map: |
  . . . . . .
units: |
  blue first    b1 mg-section    0401
  blue first    b2 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  opsheet post hasty-defence; units b1; zone 0101-0601; objective 0401; failure 0101 then next; end
  opsheet next move; units b2; zone 0101-0601; objective 0201; failure 0101; standby; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0601; objective 0601; failure 0601; fire hold; end
  unit r1 fire 0401
dice: |
  area-fire r1: 6 6
expect: |
  blue no unit id=b1
  blue unit id=b2 opsheet=next
---
case: An attack takes its objective and then holds it
map: |
  . . . . . v . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0801; objective 0601; failure 0101; end
expect: |
  turn 5
  blue unit hex=0601 mode=fire opsheet=go
  turn 8
  blue unit hex=0601
---
case: An attack goes round by the woods rather than across open ground in the enemy's sight
map: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . w w w w w w w .
  . . . . . . . . .
units: |
  blue first    a1 rifle-platoon 0104 company=a mode=move
  red  garrison r1 medium-tank   0501
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0906; objective 0904; failure 0104; end
expect: |
  turn 1
  blue contact hex=0501
  referee event type=move units=a1 path~0505
  referee no event type=move units=a1 path~0504
---
case: In an attack the leading platoon waits for the rest of its company
map: . . . . . . . . . . . . . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a
  blue first a2 rifle-platoon 0701 company=a mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 1
  blue unit id=a1 hex=0401
  blue unit id=a2 hex=0701 reason~waited
  turn 5
  blue 2 units hex>1801
---
case: At middling odds an attack fires first, and assaults only when the defender is suppressed
map: |
  . . .
  . . .
  . . .
units: |
  blue first    a1 rifle-platoon 0102 company=a steps=4
  blue first    a2 rifle-platoon 0202 company=a
  blue first    a3 rifle-platoon 0202 company=a steps=1
  red  garrison r1 rifle-platoon 0302
blue: {base: 0101}
red: {base: 0301}
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0303; objective 0302; failure 0101; end
  seat garrison; turn 0
  opsheet stay hasty-defence; units r1; zone 0101-0303; objective 0302; failure 0301; fire hold; end
dice: |
  turn 2 area-fire: 5 1
  turn 2 morale r1: 5 1
expect: |
  turn 1
  referee event type=area-fire side=blue
  referee no event type=assault
  turn 2
  referee event type=morale units=r1 result=suppressed
  referee event type=assault side=blue
---
case: A train defends from its line, though there is better cover beside it
map: |
  . . . .
  . v v .
roads: [[0101, 0201, 0301, 0401]]
units: |
  blue first b1 armoured-train 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0402; objective 0202 0401; failure 0101; end
expect: |
  turn 2
  blue unit id=b1 hex=0401
---
case: Conditions of one opsheet that fire in one turn are told in one line
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101
  if turn 1 then fire hold; if not under-fire then fire return; end
expect: |
  blue 1 event text~"fired"
  blue event text~"Conditions of opsheet stand" text~"then fire hold" text~"then fire return"
  referee 2 event type=condition
---
case: In an opsheet of the type attack, a task with an objective and support goes to the one
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units a b; zone 0101-0801; objective 0201; failure 0101
  task b objective 0601 support 0401; end
expect: |
  turn 2
  blue unit id=b1 hex=0601 mode=fire
---
case: In an opsheet of the type move, a task with an objective and support goes to the one
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0801; objective 0201; failure 0101
  task b objective 0601 support 0401; end
expect: |
  turn 2
  blue unit id=b1 hex=0601 mode=fire
---
case: In an opsheet of the type hasty-defence, a task with an objective and support goes to the one
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a b; zone 0101-0801; objective 0201; failure 0101
  task b objective 0601 support 0401; end
expect: |
  turn 2
  blue unit id=b1 hex=0601 mode=fire
---
case: It takes the hex of its objective from which it sees the ground, and fires on it
map: |
  . . . w . . _ .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0701 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101
  task b1 objective 0201-0401 support 0701; end
expect: |
  turn 2
  blue unit id=b1 hex=0401
  referee event type=area-fire firers=b1 hex=0701
---
case: An observer with a task of his own carries it out
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a fo; zone 0101-0801; objective 0101; failure 0101
  task fo objective 0601; end
expect: |
  turn 2
  blue unit id=fo hex=0601
---
case: In a prepared defence, those who cover ground dig in too
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go prepared-defence; units a; zone 0101-0801; objective 0101; failure 0101
  task a objective 0201 support 0501; end
expect: |
  turn 5
  blue unit id=a1 hex=0201 mode=dug-in
---
case: Each clause that is overruled or has no effect is named
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units a b; zone 0101-0801; objective 0401
  fire hold
  fire free
  failure 0201 then one
  failure 0101 then two
  reserve a at 0101
  reserve a1 at 0201
  alternate 0301
  on-contact fail
  if turn 9 then b commit-reserve
  if turn 9 then b artillery late 0801 he
  end
expect: |
  turn 0
  blue 1 finding message~"says otherwise"
  blue finding message~"they take up two, and not one"
  blue finding message~"where a1 will wait"
  blue finding message~"No condition takes this route"
  blue finding message~"Only a move is halted"
  blue finding message~"b is not in reserve"
  blue finding message~"the whole formation's"
  blue unit id=a1 opsheet=go
---
case: Only "within" takes a range
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0801; objective 0401; failure 0101; fire return 3; end
expect: |
  turn 0
  blue finding rule=syntax severity=error message~"takes no range"
---
case: Of two sectors for one formation the later counts, and the earlier is named
map: |
  . . . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0101 company=b mode=move
  blue first fo observer      0101 mode=move
orders: |
  seat blue; turn 0
  sector first 0101-0201
  sector first 0101-0801
expect: |
  turn 0
  blue 1 finding rule=boundaries severity=warning message~"says otherwise"
---
case: The check warns of a waypoint that the ground or the zone puts out of reach
map: |
  . . ~ . ~ .
  . . . . ~ .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=b
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0601; objective 0201; route 0301
  task b route 0401 objective 0201
  alternate 0601; if under-fire then a take-alternate
  failure 0602 0102
  end
expect: |
  turn 0
  blue 4 findings severity=warning
  blue finding rule=movement message~"None of these units can enter 0301"
  blue finding rule=boundaries message~"cannot reach 0401 within the zone"
  blue finding rule=movement message~"cannot reach 0601, as the ground"
  blue finding rule=movement message~"cannot reach 0602, as the ground"
---
case: The check warns of an instruction that does nothing, but not of one that ends an earlier turn's
map: |
  . . ~ .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first b3 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0401; objective 0101-0201; failure 0101; end
  unit b1 unhide
  unit b1 unhide
  unit b2 hold
  unit b2 move 0201
  unit b2 mode fire
  unit b2 move 0401
  unit b3 mode fire
  unit b3 hold
  seat first; turn 2
  unit b3 mode fire
expect: |
  turn 0
  blue 5 findings severity=warning
  blue 2 findings message~"b1 is not hidden"
  blue finding message~"A hold lasts only"
  blue finding message~"cannot reach 0401"
  blue finding message~"b3 is in fire mode already"
  turn 2
  blue no finding
---
case: The check warns of ground that a task cannot cover, and of a failure that leads to no standby
map: |
  . . . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0201 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0201; objective 0101; failure 0101 then cover; end
  opsheet cover hasty-defence; units b; zone 0101-0201; objective 0201; failure 0101
  task b support 1601
  end
expect: |
  turn 0
  blue 2 findings severity=warning
  blue finding message~"14 hexes from the zone"
  blue finding message~"cover is no standby"
