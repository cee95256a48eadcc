case: A unit that enters an enemy field stops and is attacked, and only then does its side know the hex
map: |
  . . . . . . . . . . . .
red: {minefields: [0901, 1101]}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-1201; objective 1201; failure 0101; end
dice: |
  mine b1: 3 4
expect: |
  blue unit id=b1 hex=0701
  blue never "mine"
  turn 2
  referee 1 event type=mine hex=0901 total=7 rule=mines
  blue unit id=b1 hex=0901 steps=4 morale=suppressed
  blue event text="Known enemy minefields: 0901."
  blue never "1101"
  red event text="Our minefields: 0901 1101."
  red never "ran into"
---
case: A total of 7 only stops a tank, 8 destroys it, and 4 leaves a unit unharmed to go on in the next turn
map: |
  . . . . .
  . . . . .
  . . . . .
red: {minefields: 0301-0303}
units: |
  blue first b1 medium-tank   0201 mode=move
  blue first b2 medium-tank   0202 mode=move
  blue first b3 rifle-platoon 0203 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3; zone 0101-0503; objective 0101; failure 0101; end
  unit b1 move 0301; unit b2 move 0302; unit b3 move 0303 0503
dice: |
  mine b1: 3 4
  mine b2: 4 4
  mine b3: 2 2
expect: |
  blue unit id=b1 hex=0301 steps=1 morale=suppressed
  blue no unit id=b2
  blue unit id=b3 hex=0303 steps=5 morale=steady
  turn 2
  blue unit id=b3 hex=0503
  referee no event type=mine
---
case: A side passes freely through its own fields
map: |
  . . . . .
blue: {minefields: 0301}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective 0501; failure 0101; end
dice: "mine: none"
expect: blue unit id=b1 hex=0501
---
case: The staff goes round a field that another unit has just found
map: |
  . . . . . .
  . . . . . .
  . . . . . .
roads: [[0102, 0602]]
red: {minefields: 0402}
units: |
  blue first b1 medium-tank 0202 mode=move
  blue first b2 medium-tank 0102 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1 b2; zone 0101-0603; objective 0602; failure 0102; end
dice: |
  mine b2: none
expect: |
  blue unit id=b1 hex=0402
  blue unit id=b2 hex=0602
---
case: With no way round and no pioneers an attack goes through, and a known field is less deadly
map: |
  . . . . . . .
red: {minefields: 0401}
units: |
  blue first b1 medium-tank   0301 mode=move
  blue first b2 rifle-platoon 0101 mode=move arrives=2
orders: |
  seat first; turn 0
  opsheet go attack; units b1 b2; zone 0101-0701; objective 0701; failure 0101; end
dice: |
  mine b1: 6 6
  mine b2: 3 3
expect: |
  blue no unit id=b1
  turn 2
  referee event type=mine units=b2 total=4 mines=-2
  blue unit id=b2 hex=0401 morale=steady
  turn 3
  blue unit id=b2 hex=0701
---
case: With no way round the staff has the opsheet's pioneers clear a lane, and the others wait for it
map: |
  . . . . . . . . .
red: {minefields: 0601}
units: |
  blue first b1 medium-tank     0501 mode=move
  blue first b2 rifle-platoon   0101 mode=move arrives=2
  blue first p1 pioneer-platoon 0101 mode=move arrives=2
orders: |
  seat first; turn 0
  opsheet go attack; units b1 b2 p1; zone 0101-0901; objective 0901; failure 0101; end
dice: |
  mine b1: 6 6
  mine b2: none
  mine p1: none
expect: |
  turn 3
  blue unit id=p1 hex=0501 reason~"clearing mines"
  turn 4
  blue unit id=b2 reason~"waited for the pioneers"
  referee event type=minefield hex=0601 text~"cleared"
  blue no event text~"Known enemy minefields"
  turn 6
  blue unit hex=0901
---
case: An attack enters an objective that is a known field
map: |
  . . . . .
red: {minefields: 0401}
units: |
  blue first b1 medium-tank   0301 mode=move
  blue first b2 rifle-platoon 0101 mode=move arrives=2
orders: |
  seat first; turn 0
  opsheet go attack; units b1 b2; zone 0101-0501; objective 0401; failure 0101; end
dice: |
  mine b1: 6 6
expect: |
  turn 2
  blue unit id=b2 hex=0401
---
case: A field that was cleared unseen stays on its owner's map until he enters it
map: |
  . . . w . . .
red: {minefields: 0201}
units: |
  blue first    p1 pioneer-platoon 0101
  red  garrison r1 observer        0701 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units p1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit p1 clear 0201
  seat garrison; turn 3
  unit r1 move 0201
dice: "mine: none"
expect: |
  blue event text="Clearing mines at 0201: 1 of 2 turns done."
  turn 2
  blue event text="p1 has cleared the mines at 0201."
  red event text="Our minefields: 0201."
  red never "cleared"
  turn 3
  red event text="Our minefield at 0201 has been cleared."
  red no event text~"Our minefields"
---
case: Two units clear a field in one turn, and its owner knows it if he has spotted them
map: |
  . . .
red: {minefields: 0201}
units: |
  blue first    p1 pioneer-platoon 0101 company=p
  blue first    p2 pioneer-platoon 0101 company=p
  red  garrison r1 observer        0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units p; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit p clear 0201
expect: |
  referee 1 event type=minefield
  red event text="Our minefield at 0201 has been cleared."
  turn 2
  blue no unit reason~"clearing"
---
case: Pioneers go to the hex and lay a field in three more turns, of which the enemy is not told
map: |
  . . . w . .
units: |
  blue first    p1 pioneer-platoon 0101 mode=move
  red  garrison r1 observer        0601 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units p1; zone 0101-0601; objective 0101; failure 0101; fire hold; end
  unit p1 lay 0301; unit p1 move 0101
  seat garrison; turn 6
  unit r1 move 0201
expect: |
  turn 3
  referee no event type=minefield
  turn 4
  blue event text="p1 has laid a minefield at 0301."
  turn 5
  red never "mine"
  turn 6
  red unit id=r1 hex=0301 reason="stopped in a minefield"
---
case: Only pioneers work on mines
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; end
  unit b1 lay
  unit b1 clear 0201
expect: |
  turn 0
  blue 2 finding rule=mines severity=error
---
case: Any commander places mines in turn 0 while they last, where something can go, and never later
map: |
  . . . . . ~ .
red: {mines: 3}
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 observer      0701
orders: |
  seat red; turn 0
  deploy mines at 0401
  seat garrison; turn 0
  deploy mines at 0601; deploy mines at 0201 0301 0501; deploy mines at 0301
  turn 1
  deploy mines at 0501
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0501; objective 0501; failure 0101; end
expect: |
  turn 0
  red finding rule=mines message~"Nothing can enter 0601"
  red finding rule=mines message~"needs 3 minefields, and your side has 2 left"
  red event text="Our minefields: 0301-0401."
  blue never "mine"
  turn 1
  red finding rule=mines message~"only in turn 0"
  blue unit id=b1 hex=0301
---
case: Mines in the enemy's set-up area or under his units draw no finding, and he finds them unharmed
map: |
  . . . . w . .
red: {mines: 3}
deploy: {first: 0101-0201}
units: |
  blue first    b1 rifle-platoon -
  blue second   b2 rifle-platoon 0301
  red  garrison r1 observer      0701
orders: |
  seat garrison; turn 0
  deploy mines at 0201-0401
dice: "mine: none"
expect: |
  turn 0
  red no finding
  blue event text="We have found enemy mines at 0201-0301."
---
case: A company that is called mines is still deployed by its name
map: |
  . . .
deploy: {first: 0101-0301}
units: |
  blue first b1 pioneer-platoon 0101 company=mines
orders: |
  seat first; turn 0
  deploy mines at 0301
expect: blue unit id=b1 hex=0301
---
case: A reinforcement that enters on a field is attacked there, and later ones enter beside it
map: |
  . . . .
  . . . .
red: {minefields: 0101}
units: |
  blue first b1 rifle-platoon 0101 arrives=1
  blue first b2 rifle-platoon 0101 arrives=2
orders: |
  seat first; turn 0
  opsheet go move; units b1 b2; zone 0101-0402; objective 0402; failure 0101; end
dice: |
  mine b1: 6 6
  mine b2: none
expect: |
  blue unit id=b1 hex=0101 steps=4
  turn 2
  referee event type=arrival units=b2 hex!=0101
---
case: A rout stops in a field, and is attacked
map: |
  . . . . .
red: {minefields: 0301}
blue: {base: 0101}
tables: {area-fire: {columns: [[0, 11]]}, morale: {columns: [[1, 11, 11]]}}
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 rifle-platoon 0501
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 fire 0401
dice: |
  mine b1: 6 6
expect: blue unit id=b1 hex=0301 steps=4 morale=routed
---
case: Mines attack an assault first, and whoever is left goes in
map: |
  . . .
red: {minefields: 0301}
units: |
  blue first    b1 medium-tank   0201 mode=move company=t
  blue first    b2 medium-tank   0201 mode=move company=t
  red  garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet go attack; units t; zone 0101-0301; objective 0301; failure 0101; end
  unit t overrun 0301
dice: |
  mine b1: 6 6
expect: |
  blue no unit id=b1
  referee event type=assault units=b2
---
case: The referee places and removes fields, and only their side is told
map: |
  . . . . . .
red: {minefields: 0301}
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0601; objective 0601; failure 0101; end
rulings: {1: "unmine red at 0301; mine red at 0501"}
expect: |
  red event text="The referee has removed our mines at 0301."
  red event text="Our minefields: 0501."
  blue unit id=b1 hex=0501
  blue never "referee"
