case: A waiting opsheet gains 3 a turn if its units have no orders, and the commander sees the likely turn
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [9, 9, 9]}}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=3
  blue opsheet inEffect=false text~"turn 2"
  turn 2
  blue unit id=b1 hex=0101 opsheet=none
  turn 3
  blue unit id=b1 hex=0301 opsheet=go
---
case: It gains 2 if they have orders, and they follow the old ones meanwhile
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=2
  blue unit id=b1 hex=0101 opsheet=stand
---
case: It gains 1 if they are in contact
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay weight=1
---
case: It is ripe when weight and die reach its need, and not one short
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [9, 9, 9]}}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet quick move; units b1; zone 0101-0301; objective 0301; failure 0101; end
  opsheet slow move; units b2; zone 0101-0301; objective 0301; failure 0101; end
dice: |
  opsheet-delay first quick: 6
  opsheet-delay first slow: 5
expect: |
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0101
---
case: Its need goes by its type, its size and the side's preparation
rules: {opsheet-delay: on}
blue: {preparation: poor}
tables: {opsheet-delay: {needs: {move: [5, 6, 7], attack: [10, 12, 14]}, units-per-point: 2}}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first b3 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
  opsheet storm attack; units b2 b3; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  referee event type=opsheet-delay needed=7
  referee event type=opsheet-delay needed=15
---
case: Opsheets of turn 0 are ripe at once
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  turn 0
  blue unit id=b1 opsheet=go
  turn 1
  referee no event type=opsheet-delay
---
case: Preliminary instructions move units to the assembly area meanwhile
rules: {opsheet-delay: on}
map: |
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0601; objective 0601; failure 0101; preliminary 0301; end
expect: |
  blue unit id=b1 hex=0301 opsheet=none
  turn 2
  blue unit id=b1 hex=0301 reason~assembly
---
case: Sent again with the same name, type, units and objective, an opsheet loses no time
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; cautious; end
expect: |
  turn 2
  referee 1 event type=opsheet-delay
  referee event type=opsheet-delay weight=6
---
case: With another objective it starts afresh
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  opsheet go attack; units b1; zone 0101-0301; objective 0201; failure 0101; end
expect: |
  turn 2
  referee 1 event type=opsheet-delay
  referee event type=opsheet-delay weight=3
---
case: The fire policy of an opsheet in effect is amended at once
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  seat first; turn 2
  opsheet keep hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire free; end
expect: |
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers=b1
---
case: A waiting opsheet can be cancelled
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  cancel go
expect: |
  blue opsheet name=go
  turn 2
  blue no opsheet
---
case: A standby that is started before it is ripe still waits
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; standby; end
  start go
expect: |
  blue unit id=b1 opsheet=none
  turn 6
  blue unit id=b1 opsheet=go
---
case: With the rule off an opsheet is ripe in the turn in which it is sent
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  blue unit id=b1 hex=0301 opsheet=go
---
case: A new task ripens as a new opsheet would, and the check and the report say so
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
expect: |
  blue finding rule=opsheet-delay severity=warning message~"tasks must ripen for a1" message~"turn 2"
  referee event type=opsheet-delay weight=2 needed=7
  blue opsheet name=go inEffect=true
  blue opsheet name=go inEffect=false text~"amendment of its tasks"
  turn 2
  blue unit id=a1 hex=0101 opsheet=go
  turn 3
  blue unit id=a1 hex!=0101 opsheet=go
  blue unit id=b1 hex=0103
  blue 1 opsheet name=go
  blue event text~"is amended from this turn"
---
case: A change of its zone waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0503; objective 0101 0103; failure 0102; end
expect: |
  blue finding rule=opsheet-delay message~"its zone"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its route waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; route 0302; end
expect: |
  blue finding rule=opsheet-delay message~"its route"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its alternate route waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; alternate 0302; end
expect: |
  blue finding rule=opsheet-delay message~"its alternate route"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its reserve waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; reserve b at 0103; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
expect: |
  blue finding rule=opsheet-delay message~"its reserve"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its failure instructions waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0602; end
expect: |
  blue finding rule=opsheet-delay message~"its failure instructions"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its conditions that send units somewhere waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; if turn 1 then a task objective 0301; end
expect: |
  blue finding rule=opsheet-delay message~"its conditions that send"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: A change of its conditions that hold units back waits
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; if turn 1 then hold 5; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; if turn 1 then hold 1; end
expect: |
  blue finding rule=opsheet-delay message~"its conditions that hold"
  blue opsheet name=go inEffect=false
  blue unit id=a1 hex=0101
  turn 3
  blue no opsheet inEffect=false
---
case: The fire policy changes at once beside a task that waits, at the pace of units in contact
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
  red garrison r1 rifle-platoon 0403
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a b; zone 0101-0603; objective 0101 0103; failure 0102; fire hold; end
  seat first; turn 2
  opsheet go hasty-defence; units a b; zone 0101-0603; objective 0101 0103; failure 0102; fire free; task a objective 0301; end
expect: |
  referee no event type=area-fire
  turn 2
  referee event type=area-fire firers~b1
  referee event type=opsheet-delay weight=1
  blue unit id=a1 hex=0101
---
case: Caution, a note, a new hold and another spelling wait for nothing
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0601; failure 0102; alternate 0302; if turn 9 then take-alternate; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0601; failure 0102; alternate 0302; IF TURN 9 THEN take-alternate; cautious; note Mind the bull; if turn 1 then hold 2; end
expect: |
  blue no finding rule=opsheet-delay
  referee no event type=opsheet-delay
  blue unit id=a1 hex=0101 reason~condition
---
case: The same amendment sent again keeps its weight, and a changed one starts afresh
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
  seat first; turn 2
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; cautious; end
  seat first; turn 3
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0401; end
expect: |
  turn 2
  referee event type=opsheet-delay weight=4
  turn 3
  referee 1 event type=opsheet-delay
  referee event type=opsheet-delay weight=2
  blue unit id=a1 hex=0101
---
case: "\"cancel\" drops a waiting amendment, and leaves the opsheet"
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
  seat first; turn 2
  cancel go
expect: |
  turn 2
  blue 1 opsheet
  blue event text~"is dropped"
  turn 4
  blue unit id=a1 hex=0101 opsheet=go
---
case: The old text sent again drops a waiting amendment
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
  seat first; turn 2
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
expect: |
  turn 2
  blue 1 opsheet
  blue event text~"is dropped"
  turn 4
  blue unit id=a1 hex=0101 opsheet=go
---
case: A ripe standby that is amended and started goes by its old text until the amendment is ripe
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; standby; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; standby; task a objective 0301; end
  start go
expect: |
  blue unit id=a1 hex=0101 opsheet=go
  turn 3
  blue unit id=a1 hex!=0101
---
case: An opsheet that has almost ripened lends no weight to its amendment
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 2
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
expect: |
  turn 2
  referee event type=opsheet-delay weight=6
  referee event type=opsheet-delay weight=3
  blue unit id=a1 hex=0101 opsheet=go
  turn 4
  blue unit id=a1 hex!=0101
---
case: A failure follows the old route while the new one waits, and ends the amendment
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0201; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0603; end
  seat first; turn 2
  declare-failure go
expect: |
  turn 2
  blue event text~"falling back to 0201"
  blue no opsheet text~amendment
---
case: A committed reserve stays committed when its task changes, and its condition stays spent
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0202; failure 0102; reserve a at 0101; if turn 1 then commit-reserve; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0202; failure 0102; reserve a at 0101; if  turn 1  then commit-reserve; task a objective 0401; end
expect: |
  blue unit id=a1 hex=0202
  turn 3
  blue no event text~fired
  turn 4
  blue unit id=a1 hex=0401
---
case: The zone of a waiting amendment is claimed against the neighbours
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
  blue second c1 rifle-platoon 0601
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0203; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0403; objective 0101 0103; failure 0102; end
  seat second; turn 2
  opsheet other move; units c1; zone 0401-0603; objective 0601; failure 0601; end
expect: |
  turn 2
  blue finding seat=second rule=boundaries severity=error
---
case: With the rule off a new task takes effect at once
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
expect: |
  blue no finding
  blue unit id=a1 hex=0301
---
case: A returned opsheet does not lend its date to another objective
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 2
  opsheet go move; units a b; zone 0101-0603; objective 0601; failure 0102; end
rulings:
  1: return first go Too vague.
expect: |
  blue finding rule=opsheet severity=error
  turn 2
  referee event type=opsheet-delay weight=3
---
case: A returned opsheet may be mended in the next turn, and keeps its date
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 2
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
rulings:
  1: return first go Too vague.
expect: |
  blue finding rule=opsheet severity=error
  turn 2
  referee event type=opsheet-delay weight=6
---
case: A returned opsheet that comes later with a new task has lost its date
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; end
  seat first; turn 3
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; task a objective 0301; end
rulings:
  1: return first go Too vague.
expect: |
  blue finding rule=opsheet severity=error
  turn 3
  referee event type=opsheet-delay weight=3
---
case: An opsheet does not ripen for a company that is attached away and back
rules: {opsheet-delay: on}
tables: {opsheet-delay: {needs: {move: [7, 7, 7], hasty-defence: [7, 7, 7]}}}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
  blue second c1 rifle-platoon 0601
orders: |
  seat first; turn 1
  opsheet go move; units a b; zone 0101-0603; objective 0101 0103; failure 0102; standby; end
  seat blue; turn 1; attach b to second
  seat blue; turn 2; attach b to first
  seat first; turn 3
  start go
expect: |
  turn 3
  blue unit id=a1 opsheet=go
  blue unit id=b1 opsheet=none
---
case: The check holds an amendment that waits against the ground, and not the old wording
rules: {opsheet-delay: on}
map: |
  . . ~ .
units: |
  blue first b1 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0401; objective 0101; failure 0101; end
  seat first; turn 1
  opsheet stand hasty-defence; units a; zone 0101-0401; objective 0101; failure 0101; task a objective 0401; end
expect: |
  turn 1
  blue finding rule=movement message~"cannot reach 0401"
