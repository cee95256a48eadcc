case: Infantry in move mode is spotted on bare ground at any range
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 2501 mode=move
expect: |
  turn 0
  blue contact hex=2501 current=true
---
case: Infantry in move mode is spotted in the open at 6 hexes, and not at 7
map: |
  . . . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0701
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 1401 mode=move
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "1401"
---
case: Infantry in move mode is spotted in an orchard at 1 hex, and not at 2
map: |
  o . . o
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 0401 mode=move
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0401"
---
case: Infantry in move mode is spotted in a village at 1 hex, and not at 2
map: |
  v . . v
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 0401 mode=move
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0401"
---
case: Infantry in fire mode is spotted on bare ground at 15 hexes, and not at 16
map: |
  _ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . _
units: |
  blue first    b1 rifle-platoon 1601
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 3201
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "3201"
---
case: Infantry in fire mode is spotted in the open at 3 hexes, and not at 4
map: |
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0801
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0801"
---
case: Infantry in fire mode is spotted in an orchard at 1 hex, and not at 2
map: |
  o . . o
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 0401
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0401"
---
case: Infantry in fire mode is not spotted in a village even from the next hex
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
expect: |
  turn 0
  blue no contact
  blue never "0201"
---
case: Dug-in infantry is spotted on bare ground at 10 hexes, and not at 11
map: |
  _ . . . . . . . . . . . . . . . . . . . . _
units: |
  blue first    b1 rifle-platoon 1101
  red  garrison r1 rifle-platoon 0101 mode=dug-in
  red  garrison r2 rifle-platoon 2201 mode=dug-in
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "2201"
---
case: Dug-in infantry is spotted in the open at 1 hex, and not at 2
map: |
  . . . .
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=dug-in
  red  garrison r2 rifle-platoon 0401 mode=dug-in
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0401"
---
case: Dug-in infantry is not spotted in an orchard even from the next hex
map: |
  . o
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=dug-in
expect: |
  turn 0
  blue no contact
  blue never "0201"
---
case: Dug-in infantry is not spotted in a village even from the next hex
map: |
  . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=dug-in
expect: |
  turn 0
  blue no contact
  blue never "0201"
---
case: A vehicle in move mode is spotted on bare ground at any range
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   2501 mode=move
expect: |
  turn 0
  blue contact hex=2501 current=true
---
case: A vehicle in move mode is spotted in the open at any range
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   2501 mode=move
expect: |
  turn 0
  blue contact hex=2501 current=true
---
case: A vehicle in move mode is spotted in an orchard at 15 hexes, and not at 16
map: |
  o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . o
units: |
  blue first    b1 rifle-platoon 1601
  red  garrison r1 medium-tank   0101 mode=move
  red  garrison r2 medium-tank   3201 mode=move
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "3201"
---
case: A vehicle in move mode is spotted in a village at 10 hexes, and not at 11
map: |
  v . . . . . . . . . . . . . . . . . . . . v
units: |
  blue first    b1 rifle-platoon 1101
  red  garrison r1 medium-tank   0101 mode=move
  red  garrison r2 medium-tank   2201 mode=move
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "2201"
---
case: A vehicle in fire mode is spotted on bare ground at any range
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   2501
expect: |
  turn 0
  blue contact hex=2501 current=true
---
case: A vehicle in fire mode is spotted in the open at 15 hexes, and not at 16
map: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 1601
  red  garrison r1 medium-tank   0101
  red  garrison r2 medium-tank   3201
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "3201"
---
case: A vehicle in fire mode is spotted in an orchard at 2 hexes, and not at 3
map: |
  o . . . . o
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 medium-tank   0101
  red  garrison r2 medium-tank   0601
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0601"
---
case: A vehicle in fire mode is spotted in a village at 1 hex, and not at 2
map: |
  v . . v
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 medium-tank   0101
  red  garrison r2 medium-tank   0401
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0401"
---
case: A dug-in vehicle is spotted as one in fire mode
map: |
  w . . . . w
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 medium-tank   0101 mode=dug-in
  red  garrison r2 medium-tank   0601 mode=dug-in
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0601"
---
case: Machine guns, mortars, observers and the 37 mm gun count as infantry
map: |
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 mg-section    0801
  red  garrison r2 mortar        0801
  red  garrison r3 observer      0801
  red  garrison r4 at-gun-37     0801
  red  garrison r5 at-gun-37     0101
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "0801"
---
case: The 47 mm gun and the infantry gun count as vehicles
map: |
  . . . . . . . . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 at-gun-47     1601
  red  garrison r2 infantry-gun  1501
  red  garrison r3 at-gun-47     1701
expect: |
  turn 0
  blue contact hex=1601 current=true
  blue contact hex=1501 current=true
  blue never "1701"
---
case: A unit set up on a road is spotted at any range in move mode, but not in fire mode
map: |
  . . . . . . . . . . . .
roads: [[1001, 1201]]
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1101 mode=move
  red  garrison r2 rifle-platoon 1201
expect: |
  turn 0
  blue contact hex=1101 current=true
  blue never "1201"
---
case: A step along a road shows a unit at any range, and a step onto one does not
map: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
roads: [[1001, 1201]]
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=move
  red  garrison r2 rifle-platoon 1202 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-1202; objective 1001; failure 1001; fire hold; end
  unit r1 move 1101; unit r2 move 1201
expect: |
  blue contact hex=1101 current=true
  blue no contact hex=1201 current=true
  red unit id=r2 hex=1201
---
case: A unit set up on a road in fire mode is not moving on it until it takes a step
map: |
  . . . . . . . . . . . .
roads: [[1001, 1201]]
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1101
orders: |
  seat garrison; turn 0
  unit r1 mode move
expect: |
  red unit id=r1 mode=move
  blue no contact
---
case: A unit that fires is spotted at any range, and fades at the start of its next action phase
map: |
  . . . . . . . v
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 mg-section    0801
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0801; failure 0801; fire hold; end
  unit r1 fire 0401; unit r1 hold
expect: |
  turn 0
  blue no contact
  turn 1
  blue contact hex=0801 current=true
  turn 2
  blue contact hex=0801 current=false
---
case: A unit that fires is not spotted by an enemy with no line of sight to it
map: |
  . w . .
units: |
  blue first    b1 rifle-platoon 0401
  red  garrison r1 mortar        0101
  red  garrison r2 rifle-platoon 0201
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit r2 hold
  unit r1 fire 0401
expect: |
  referee event type=area-fire firers=r1
  blue never "0101"
---
case: With two action phases running, a firer in cover fades before the enemy can aim at it
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 fire 0101; unit r1 hold
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 2
  unit b1 fire 0401
dice: |
  turn 2 initiative: 2
expect: |
  turn 2
  referee event type=area-fire firers=b1 firepower=2
---
case: A firer in cover is still spotted if the enemy acts first in the next turn
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 fire 0101; unit r1 hold
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 2
  unit b1 fire 0401
expect: |
  turn 2
  referee event type=area-fire firers=b1 firepower=4
---
case: A unit that walks out of sight loses its mark at once, and is remembered where last seen
map: |
  . . w . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0501; objective 0201; failure 0201; fire hold; end
  unit r1 move 0501
expect: |
  blue 1 contact
  blue contact current=false hex<0401
  blue never "0501"
---
case: Being spotted does not lengthen overwatch range
map: |
  _ _ _ _ _ _ _ _
units: |
  blue first    b1 mg-section    0101
  red  garrison r1 rifle-platoon 0801 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0801; objective 0801; failure 0801; fire hold; end
  unit r1 move 0601
expect: |
  blue contact hex=0601 current=true
  referee no event type=area-fire
---
case: With spotting off all in sight is spotted, and nothing out of sight
rules: {spotting: off}
map: |
  . . . . . . . . . v .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1001 mode=dug-in
  red  garrison r2 rifle-platoon 1101
expect: |
  turn 0
  blue contact hex=1001 current=true
  blue never "1101"
---
case: A lost contact is struck off for any other of its kind that could be it, since the staff cannot tell
map: |
  . v v v
height: |
  3 0 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301 mode=move
  red  garrison r2 medium-tank 0401 hidden mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hide; unit r1 hold; unit r2 hold
  turn 2; unit r2 unhide; unit r2 hold
expect: |
  turn 2
  blue contact id=C2 current=true
  blue 1 contact
---
case: A lost contact is not struck off for one of another kind
map: |
  . v v v
height: |
  3 0 0 0
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 medium-tank   0301 mode=move
  red  garrison r2 rifle-platoon 0201 hidden mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hide; unit r1 hold; unit r2 hold
  turn 2; unit r2 unhide; unit r2 hold
expect: |
  turn 2
  blue contact id=C2 current=true
  blue 2 contact
  blue contact id=C1 current=false
---
case: Smoke that is laid in between takes the mark off at once
map: |
  _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0501
  red  garrison r2 mortar        0501
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0501; objective 0501; failure 0501; fire hold; end
  unit r1 hold; unit r2 smoke 0301
expect: |
  turn 0
  blue contact hex=0501 current=true
  turn 1
  blue no contact current=true
---
case: Infantry that steps on to a road and along it is spotted at any range
roads: [[0801, 0901, 1001]]
map: |
  . . . . . . . . . .
  . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1002 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1002; objective 1002; failure 1002; fire hold; end
  unit r1 move 1001 0901
expect: |
  blue contact hex=0901 current=true
---
case: The same march with no road is unseen at that range
map: |
  . . . . . . . . . .
  . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1002 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1002; objective 1002; failure 1002; fire hold; end
  unit r1 move 1001 0901
expect: |
  blue no contact
---
case: A mortar that lays smoke in sight of the enemy is spotted
map: |
  . . . . w .
  . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mortar        0501
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0602; objective 0501; failure 0501; fire hold; end
  unit r1 smoke 0601
expect: |
  turn 0
  blue no contact
  turn 1
  referee event type=smoke
  blue contact hex=0501 current=true
