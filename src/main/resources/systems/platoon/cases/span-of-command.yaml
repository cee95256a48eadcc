case: Three units beyond the span are 2 points, so a company waits on a 2 and goes on a 3, and both commanders are warned
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
orders: |
  seat blue; turn 0; attach b c to first
  seat first; turn 0
  opsheet go move; units a b c; zone 0101-0602; objective 0601 0602; failure 0101; end
dice: |
  turn 1 span-of-command first a: 3
  turn 1 span-of-command first b: 2
  turn 1 span-of-command first c: 3
  turn 2 span-of-command first b: 3
expect: |
  turn 0
  blue finding seat=blue rule=span-of-command severity=warning message~"with 4 units"
  blue finding seat=first rule=span-of-command severity=warning message~"2 or less"
  turn 1
  referee 3 event type=span-of-command
  blue unit id=a1 hex!=0101
  blue unit id=b1 hex=0102 reason~overstretched
  blue unit id=b2 hex=0202 reason~overstretched
  blue event text~"no orders reached Company B"
  turn 2
  blue unit id=b1 hex!=0102
---
case: The units that the scenario gave a formation never overstretch it
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
orders: |
  seat second; turn 0
  opsheet go move; units b c; zone 0101-0602; objective 0601 0602; failure 0101; end
dice: |
  span-of-command: none
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex!=0102
---
case: Neither an opsheet for each company nor an instruction is a way round it
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
orders: |
  seat blue; turn 0; attach b c to first
  seat first; turn 0
  opsheet one move; units a; zone 0101-0602; objective 0601; failure 0101; end
  opsheet two move; units b; zone 0101-0602; objective 0602; failure 0101; end
  unit a1 move 0301
expect: |
  blue unit id=a1 hex=0101 reason~overstretched
  blue unit id=b1 hex=0102 reason~overstretched
---
case: A company that need not move does not roll, and digs, and one that falls back does not wait
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
orders: |
  seat blue; turn 0; attach b c to first
  seat first; turn 0
  opsheet stay prepared-defence; units a; zone 0101; objective 0101; failure 0101; end
  opsheet go move; units b; zone 0101-0602; objective 0602; failure 0402; end
  seat first; turn 1; declare-failure go
dice: |
  span-of-command: none
expect: |
  blue unit id=b1 hex!=0102
  turn 4
  blue unit id=a1 mode=dug-in
---
case: A company that waits for orders still fires
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
  red garrison r1 rifle-platoon 0401
orders: |
  seat blue; turn 0; attach b c to first
  seat first; turn 0
  opsheet go attack; units a b c; zone 0101-0602; objective 0601; failure 0101; end
  seat first; turn 1; unit c1 mode fire
expect: |
  turn 2
  blue unit id=c1 hex=0201
  referee event type=area-fire firers~c1
---
case: Each point adds 2 to what an opsheet needs, and whoever attaches is warned a turn ahead
rules: {opsheet-delay: on}
tables: {span-of-command: {span: 1, units-per-point: 2, most-points: 3, need-per-point: 2}, opsheet-delay: {needs: {move: [9, 9, 9]}}}
map: |
  . . . . . .
  . . . . . .
units: |
  blue first  a1 rifle-platoon 0101 company=a mode=move
  blue second b1 rifle-platoon 0102 company=b mode=move
  blue second b2 rifle-platoon 0202 company=b mode=move
  blue second c1 rifle-platoon 0201 company=c mode=move
orders: |
  seat blue; turn 1; attach c to first
  seat first; turn 2
  opsheet go move; units a; zone 0101-0602; objective 0601; failure 0101; end
expect: |
  blue finding seat=blue message~"need 2 more"
  turn 2
  referee event type=opsheet-delay needed=11
---
case: Promised units count, and the points stop at their most
tables: {span-of-command: {span: 1, units-per-point: 1, most-points: 2}}
map: |
  . . .
units: |
  blue first  a1 rifle-platoon 0101
  blue second b1 rifle-platoon 0101 company=b arrives=5
  blue second b2 rifle-platoon 0101 company=b arrives=5
  blue second b3 rifle-platoon 0101 company=b arrives=5
orders: |
  seat blue; turn 0; attach b to first
expect: |
  turn 0
  blue finding message~"with 4 units" message~"2 or less"
---
case: Each point makes morale one column worse
tables: {span-of-command: {span: 1, units-per-point: 1}, area-fire: {columns: [[0, 11]]}}
map: |
  . . . .
units: |
  blue first    a1 rifle-platoon 0301
  blue second   b1 rifle-platoon 0101
  blue second   b2 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0401
orders: |
  seat blue; turn 0; attach b1 b2 to first
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; end
expect: |
  referee event type=morale side=blue span-of-command=2
