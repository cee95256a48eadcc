case: A company halts for 3 turns on its opsheet, then goes on, and that contact halts it no more
blue: {base: 0101}
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0301 mode=move company=a
  red  garrison r1 rifle-platoon 0602
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-1402; objective 1401; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1402; objective 0602; failure 0602; fire hold; end
  unit r1 hold
expect: |
  turn 3
  blue unit id=b1 hex=0301 opsheet=go reason~halted
  turn 4
  blue unit id=b1 hex=0901
  turn 5
  blue unit id=b1 hex=1401
---
case: A march halts in the hex from which it makes contact
map: |
  . . . . . . . .
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0702
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0802; objective 0801; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0802; objective 0702; failure 0702; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0401 opsheet=go
---
case: A contact of less than a third does not halt a march
map: |
  _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0502 steps=1
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0802; objective 0801; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0802; objective 0502; failure 0502; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0701
---
case: With "on-contact fail" it declares failure after 3 turns, and retreats
map: |
  _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0301 mode=move
  red  garrison r1 rifle-platoon 0602
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0802; objective 0801; failure 0101; on-contact fail; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0802; objective 0602; failure 0602; fire hold; end
  unit r1 hold
expect: |
  turn 3
  blue unit id=b1 hex=0301
  turn 4
  blue unit id=b1 hex=0101
  blue event text~"failed"
---
case: Only the company in contact halts, and only it fails
map: |
  . . . . . . . .
  w w w w w w w w
  w w w w w w w w
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301 mode=move company=a
  blue first    b2 rifle-platoon 0104 mode=move company=b
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet go move; units a b; zone 0101-0804; objective 0801; failure 0101
    task b objective 0804
    on-contact fail
  end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0804; objective 0501; failure 0501; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0301
  blue unit id=b2 hex>0601
  turn 4
  blue unit id=b1 hex=0101
  blue unit id=b2 hex=0804 opsheet=go
---
case: "A halted company acts as without orders: it fires only overwatch, takes no move, and checks morale worse"
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0801; objective 0801; failure 0101; end
  seat first; turn 1
  unit b1 move 0101
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0501; failure 0501; fire hold; end
  unit r1 fire 0301
expect: |
  blue finding rule=move-under-contact severity=error
  blue unit id=b1 hex=0301
  referee no event type=area-fire side=blue
  referee event type=morale units=b1 without-orders=2
---
case: The vehicles of a halted company may still overrun
map: |
  . . . . . . . .
units: |
  blue first    b1 medium-tank   0301 mode=move
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0801; objective 0801; failure 0101; end
  seat first; turn 1
  unit b1 overrun 0501
expect: |
  blue no finding
  referee event type=assault kind=overrun
---
case: A contact that the referee rules insignificant halts nobody
map: |
  _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0502
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0802; objective 0801; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0802; objective 0502; failure 0502; fire hold; end
  unit r1 hold
rulings:
  2: contact blue C1 insignificant
expect: |
  blue unit id=b1 hex=0101
  turn 2
  blue unit id=b1 hex=0701
---
case: With the rule off a move fails at first contact, however weak
rules: {move-under-contact: off}
map: |
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301 mode=move
  red  garrison r1 rifle-platoon 0501 steps=1
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0801; objective 0801; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0501; failure 0501; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0101
  blue event text~"failed"
---
case: A company that has reached its objective is not counted as halted, and fires
map: |
  . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective 0301; failure 0101; on-contact fail; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 hold
expect: |
  turn 5
  blue unit id=b1 hex=0301 opsheet=go
  blue never "halted"
---
case: A second enemy halts a company that has passed the first
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0202
  red  garrison r2 rifle-platoon 1302
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1802; objective 1801; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-1802; objective 0202; failure 0202; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  turn 3
  blue unit id=b1 hex=0101
  turn 4
  blue unit id=b1 hex=0501
  turn 6
  blue unit id=b1 hex=0501
  turn 7
  blue unit id=b1 hex>0501
---
case: With a waiver a halted unit moves as it is told
map: |
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0501
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0801; objective 0801; failure 0101; end
  seat first; turn 1
  unit b1 move 0201; unit b1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0501; failure 0501; fire hold; end
  unit r1 hold
rulings:
  1: waive first move-under-contact
expect: |
  blue finding rule=move-under-contact severity=warning
  blue unit id=b1 hex=0201
