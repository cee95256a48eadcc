case: Brackets put "or" before "and", and may be denied as a whole
map: |
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0102 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0302; objective 0101 0102; failure 0101
  if (turn 1 or under-fire) and turn 3 then a dig
  if not(turn 4 or(enemy in 0301))and turn 2 then b dig
  end
expect: |
  turn 1
  blue no event text~fired
  turn 2
  blue event text~"then b dig"
  blue no event text~"then a dig"
  turn 3
  blue event text~"then a dig"
---
case: A company that loses more than 40% of its own steps falls back alone
map: |
  . . . .
  . . . .
units: |
  blue first b1 rifle-platoon 0401 company=a
  blue first b2 rifle-platoon 0402 company=b
  blue first b3 rifle-platoon 0302 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0402; objective 0401 0402 0302; failure 0101
  if a losses over 40% then a declare-failure
  if a losses over 70% or b losses over 0% or losses over 40% then declare-failure
  end
rulings: {2: "change blue b1 steps 3", 3: "change blue b1 steps 2"}
expect: |
  turn 2
  blue no event text~failed
  turn 3
  blue event text~"failed in part"
  turn 6
  blue unit id=b1 hex=0101
  blue 2 units opsheet=stand
---
case: A company's losses count from when the opsheet took effect, and a standby may watch them
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0401 company=a
  blue first b2 rifle-platoon 0101 company=b
orders: |
  seat first; turn 2
  opsheet stand hasty-defence; units a; zone 0101-0401; objective 0401; failure 0101; end
  opsheet help move; standby; units b; zone 0101-0401; objective 0301; failure 0101
  if a losses over 40% then start help
  end
rulings: {1: "change blue b1 steps 2", 4: "change blue b1 steps 1"}
expect: |
  turn 3
  blue no unit opsheet=help
  turn 4
  blue unit id=b2 opsheet=help
---
case: Fire on one company is not fire on another
map: |
  . . .
  . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0102 company=b
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0302; objective 0101 0102; failure 0101; fire hold
  if a under-fire then a dig
  if b under-fire then b dig
  end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0302; objective 0301; failure 0301; fire hold; end
  unit r1 fire 0101
expect: |
  blue event text~"then a dig"
  blue no event text~"then b dig"
  turn 6
  blue unit id=b1 mode=dug-in
  blue unit id=b2 mode=fire
---
case: "\"enemy over\" adds up the steps of that kind that are spotted there, and is false at exactly the number"
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
  red  garrison r2 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold
  if enemy over 10 in 0301-0401 or enemy vehicle over 0 in 0301-0401 or enemy over 5 in 0301 then declare-failure
  if enemy infantry over 9 in 0301-0401 then dig
  end
expect: |
  blue event text~"then dig"
  blue no event text~failed
---
case: "\"for\" counts each turn once, begins again after a break, and denies before it counts"
places: {Stonne: [0301]}
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold
  if not enemy in Stonne for 2 then dig
  end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold
rulings: {2: "place red r1 at 0301", 3: "place red r1 at 0401"}
expect: |
  turn 1
  blue no event text~fired
  turn 2
  blue no event text~fired
  turn 3
  blue no event text~fired
  turn 4
  blue event text~fired
---
case: "\"for\" binds tighter than \"and\", and its count outlasts an amendment"
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
  if turn 3 and not under-fire for 3 then dig
  end
  seat first; turn 2
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; cautious
  if turn 3 and not under-fire for 3 then dig
  end
expect: |
  turn 2
  blue no event text~fired
  turn 3
  blue event text~fired
---
case: A standby counts the turns of the condition that starts it
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go move; standby; units b1; zone 0101-0301; objective 0301; failure 0101
  if turn 2 for 3 then start go
  end
expect: |
  turn 3
  blue no unit opsheet=go
  turn 4
  blue unit opsheet=go
---
case: A condition has a company's mortars lay smoke
map: |
  . . . . .
units: |
  blue first m1 mortar        0101 company=a
  blue first b1 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0501; objective 0101; failure 0101
  if turn 2 then a smoke 0501
  end
  unit a hold
expect: |
  referee no event type=smoke
  turn 2
  referee 1 event type=smoke hex=0501
---
case: A task that a condition gives takes the place of the company's own, until an amendment writes another
map: |
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0102 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0502; objective 0101; failure 0101; task b objective 0102
  if turn 2 then b task objective 0502
  end
  seat first; turn 5
  opsheet stand hasty-defence; units a b; zone 0101-0502; objective 0101; failure 0101; task b objective 0102; end
  seat first; turn 8
  opsheet stand hasty-defence; units a b; zone 0101-0502; objective 0101; failure 0101; task b objective 0302; end
expect: |
  blue unit id=b2 hex=0102
  turn 7
  blue unit id=b1 hex=0101
  blue unit id=b2 hex=0502
  turn 10
  blue unit id=b2 hex=0302
---
case: A company that is given a task on the march passes every point of its new route
map: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-0605; route 0301; objective 0601; failure 0101
  if a reaches 0301 then a task route 0305 objective 0601
  if a reaches 0305 then a dig
  end
expect: |
  blue unit id=b1 hex=0305
  blue event text~"then a dig"
---
case: A task with an objective and support goes to the one and covers the other, and calls up a reserve
map: |
  . w . . . . .
  . w . . . . .
units: |
  blue first    b1 rifle-platoon 0101 company=a
  blue first    b2 rifle-platoon 0102 company=b
  red  garrison r1 rifle-platoon 0501
  red  garrison r2 rifle-platoon 0602
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0702; objective 0101; failure 0101; reserve b at 0102
  if turn 2 then b task objective 0302 support 0602
  end
expect: |
  turn 0
  blue no finding
  turn 5
  blue unit id=b2 hex=0302
  referee event type=area-fire firers=b2 targets=r2
---
case: A task in a condition is checked as the clause is
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0201; objective 0101; failure 0101
  if turn 2 then a task objective 0301
  if turn 2 then b task objective 0201
  if turn 2 then a task
  if turn 2 then task objective 0201
  if z under-fire then dig
  end
expect: |
  turn 0
  blue 3 findings rule=opsheet severity=error
  blue 2 findings rule=syntax severity=error
  blue finding message~zone
  blue finding message~"Write the company"
---
case: Fire on "the enemy" aims at the strongest contact that made the condition true
blue: {batteries: [{id: guns, observer: fo}], sorties: 1}
map: |
  . . . . . . . . .
units: |
  blue first    fo observer      0101
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
  red  garrison r2 rifle-platoon 0501
  red  garrison r3 medium-tank   0901
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0901; objective 0101; failure 0101; fire hold
  if enemy in 0401-0501 then artillery sos enemy he
  if (enemy in 0501 and turn 9) or enemy vehicle in 0401-0901 then air hawk enemy 1 point
  end
rulings: {1: "change red r1 steps 2"}
expect: |
  blue request id=sos status=granted
  blue request id=hawk status=granted
  blue event text~sos text~0501
  blue event text~hawk text~0901
---
case: Fire on "the enemy" needs a condition that names one
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101
  if under-fire then artillery sos enemy he
  if not enemy in 0301 then air hawk enemy 1 area
  end
expect: |
  turn 0
  blue 2 findings rule=opsheet severity=error message~"names no enemy"
---
case: Fire on "the enemy" keeps out of a neighbour's zone, and aircraft keep clear of friends
blue: {batteries: [{id: guns, observer: fo}], sorties: 1}
map: |
  . . . . . . .
units: |
  blue first    fo observer      0101
  blue first    b1 rifle-platoon 0101
  blue second   s1 rifle-platoon 0701
  red  garrison r1 rifle-platoon 0201
  red  garrison r2 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold
  if enemy in 0501 then artillery sos enemy he
  if enemy in 0201 then air hawk enemy 1 area
  end
  seat second; turn 0
  opsheet stay hasty-defence; units s1; zone 0401-0701; objective 0701; failure 0701; fire hold; end
expect: |
  blue request id=sos status=refused reason~zone
  referee event type=air result="called off"
  referee no event type=air-strike
---
case: The check warns of a condition that can never be true, and the opsheet stands
turns: 10
start: "06:00"
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0301; objective 0101; failure 0101
  if turn 11 then dig
  if time 09:01 then dig
  if a losses over 100% then dig
  if request prep refused then dig
  if opsheet stamd failed then dig
  if opsheet stand failed then dig
  if turn 5 and not turn 3 then dig
  if under-fire for 11 then dig
  if turn 9 for 3 then dig
  if enemy vehicle over 3 in 0301 and not (under-fire or enemy in 0201-0301) then dig
  if losses over 50% and not losses over 30% then dig
  if under-fire or (turn 4 and not turn 4) then dig
  end
expect: |
  turn 0
  blue 12 findings rule=conditions severity=warning
  blue 5 findings message~"This condition can never be true"
  blue finding message~"the last turn begins at 09:00"
  blue finding message~"Did you mean"
  turn 1
  blue unit id=b1 opsheet=stand
---
case: What can just be true draws no warning
turns: 10
start: "06:00"
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first fo observer      0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0501; objective 0101; failure 0101
  if turn 10 and time 09:00 and losses over 99% then dig
  if turn 3 and not turn 4 and request prep refused then dig
  if not under-fire for 10 then dig
  if turn 9 for 2 and losses over 30% and not losses over 50% then dig
  if enemy in 0401-0501 and not enemy in 0501 then artillery sos enemy he
  if request sos granted then dig
  end
  artillery prep 0501 he
  seat first; turn 5
  opsheet stand hasty-defence; units a; zone 0101-0501; objective 0101; failure 0101
  if not under-fire for 10 then dig
  end
expect: |
  turn 0
  blue no finding
  turn 5
  blue no finding
---
case: The check warns of an action that can do nothing
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first m1 mortar        0101 company=b
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0301; objective 0101; failure 0101
  if under-fire then a smoke 0301
  if under-fire then b smoke 0301
  if under-fire then hide
  if under-fire then fire free
  if under-fire then start stand
  if under-fire then cancel nothing
  if enemy in 0301 then artillery sos enemy he
  if under-fire or enemy in 0301 then air hawk enemy 1 area
  end
expect: |
  turn 0
  blue 8 findings rule=conditions severity=warning
  blue 1 finding message~"Only mortars"
  blue finding message~"no sorties"
  blue finding message~"no enemy to aim at"
---
case: The check warns of a clause or a statement that has no effect
turns: 10
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101 company=a
  blue first  b2 rifle-platoon 0101 company=b
  blue second s1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0301; objective 0101; failure 0101
  route 0201; task a b objective 0301
  preliminary 0201
  allow-fire second 0401
  reserve a at 0101; reserve b at 0101; if turn 2 then a commit-reserve
  end
  start go
  artillery late 0301 smoke from 11
  seat blue; turn 0
  attach s1 to second
expect: |
  turn 0
  blue finding message~"none follows this route"
  blue finding message~"nobody assembles"
  blue finding message~"None of this ground"
  blue 1 finding message~"No condition commits"
  blue finding message~"is no standby"
  blue finding message~"Turn 11 never comes"
  blue finding message~"belongs to that formation already"
---
case: The check warns of ground that nobody can reach or stand on, but not of the way back
map: |
  . . . . ~ .
units: |
  blue first b1 rifle-platoon 0201 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0201-0301; objective 0201; failure 0101
  if a reaches 0301 then dig
  if a reaches 0101 then dig
  if a reaches 0401 then dig
  if first reaches 0601 then dig
  if enemy vehicle in 0501 then dig
  if enemy in 0501 then dig
  if enemy vehicle in 0501-0601 then dig
  end
expect: |
  turn 0
  blue 4 findings
  blue finding rule=conditions message~"a cannot reach 0401 within its zone"
  blue finding rule=conditions message~"first cannot reach 0601, as the ground"
  blue finding rule=conditions message~"No enemy of that kind can stand at 0501"
  blue finding rule=conditions message~"No enemy can stand at 0501"
---
case: The check warns of unhiding those who never hide, of starting what is in effect, and of an observer's objective
map: |
  v . .
units: |
  blue first b1 rifle-platoon 0101 company=a hidden
  blue first b2 rifle-platoon 0201 company=b
  blue first o1 observer      0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a b; zone 0101-0301; objective 0101-0201; failure 0101
  if under-fire then a unhide
  if under-fire then b unhide
  if under-fire then start watch
  end
  opsheet watch hasty-defence; standby; units o1; zone 0101-0301; objective 0301; failure 0101
  if objective taken then dig
  end
  start watch
expect: |
  turn 0
  blue 3 findings rule=conditions
  blue 1 finding message~"None of these units is hidden"
  blue finding message~"watch is in effect already"
  blue finding message~"Only troops that can fight"
