case: A company that is sent to one hex stands in it and around it, a platoon to a hex, and then stays
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a mode=move
  blue first b2 rifle-platoon 0102 company=a mode=move
  blue first b3 rifle-platoon 0103 company=a mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-0603; objective 0502; failure 0101; end
expect: |
  blue 1 unit hex=0502
  blue 3 units hex>0400 mode=fire
  blue 1 unit hex=0401
  blue 1 unit hex=0402
  turn 2
  referee no event type=move
---
case: A hex has room for a platoon and a weapon, or for three tanks
map: |
  . . . .
  . . . .
  . . . .
  . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a mode=move
  blue first b2 mg-section    0101 company=a mode=move
  blue first t1 light-tank    0104 company=t mode=move
  blue first t2 light-tank    0104 company=t mode=move
  blue first t3 light-tank    0104 company=t mode=move
  blue first t4 light-tank    0204 company=t mode=move
orders: |
  seat first; turn 0
  opsheet foot move; units a; zone 0101-0404; objective 0401; failure 0101; end
  opsheet tanks move; units t; zone 0101-0404; objective 0404; failure 0104; end
expect: |
  blue 2 units hex=0401
  blue 3 units hex=0404
---
case: A column does not heap up on a waypoint
map: |
  . . . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101 company=a mode=move
  blue first b2 rifle-platoon 0101 company=a mode=move
  blue first b3 rifle-platoon 0101 company=a mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-1401; route 0701; objective 1401; failure 0101; end
expect: |
  blue 1 unit hex=0701
  blue 1 unit hex=0601
  blue 1 unit hex=0501
---
case: A unit closes up for a turn on friends who stand in a defile
map: |
  . . . . . . .
units: |
  blue first b1 at-gun-47     0101 mode=move
  blue first g1 rifle-platoon 0201
  blue first g2 mg-section    0201
  blue first g3 rifle-platoon 0301
  blue first g4 mg-section    0301
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0701; objective 0701; failure 0101; end
expect: |
  blue unit id=b1 hex=0301
  turn 2
  blue unit id=b1 hex=0501
---
case: Units that begin in a crowd spread out, but not those that are told to hold
map: |
  . . .
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=a
  blue first b3 rifle-platoon 0303 company=b
  blue first b4 rifle-platoon 0303 company=b
orders: |
  seat first; turn 0
  opsheet one hasty-defence; units a; zone 0101-0303; objective 0101; failure 0101; end
  opsheet two hasty-defence; units b; zone 0101-0303; objective 0303; failure 0303; end
  unit b hold
expect: |
  blue 1 unit hex=0101
  blue 2 units hex=0303
---
case: Guns stand apart
map: |
  . . . . .
  . . v . .
  . . . . .
units: |
  blue first g1 at-gun-37 0202 company=k mode=move
  blue first g2 at-gun-37 0202 company=k mode=move
orders: |
  seat first; turn 0
  opsheet guard hasty-defence; units k; zone 0101-0503; objective 0302; failure 0101; end
expect: |
  turn 3
  blue 1 unit hex=0302
  blue 2 units mode=fire
---
case: Guns stand apart at the end of a march
map: |
  . . . .
  . . . .
  . . . .
units: |
  blue first g1 at-gun-37 0202 company=k mode=move
  blue first g2 at-gun-37 0202 company=k mode=move
  blue first g3 at-gun-37 0202 company=k mode=move
orders: |
  seat first; turn 0
  opsheet go move; units k; zone 0101-0403; objective 0402; failure 0101; end
expect: |
  turn 3
  blue 1 unit hex=0402
  blue 3 units hex>0300 mode=fire
  referee no event type=move
---
case: A company rallies in and around its rally point
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0301 company=a
  blue first b2 rifle-platoon 0302 company=a
  blue first b3 rifle-platoon 0303 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0503; objective 0301-0303; failure 0102
    if turn 1 then declare-failure
  end
expect: |
  turn 2
  blue 1 unit hex=0102
  blue 3 units opsheet=none hex<0300
---
case: Reinforcements that have no orders enter side by side
map: |
  . . .
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0102 arrives=1
  blue first b2 rifle-platoon 0102 arrives=1
  blue first b3 rifle-platoon 0102 arrives=1
expect: |
  blue 1 unit hex=0101
  blue 1 unit hex=0102
  blue 1 unit hex=0103
---
case: A company beside a place that friends fill has reached it
map: |
  . . . v
units: |
  blue first b1 rifle-platoon 0401 company=a
  blue first b2 rifle-platoon 0101 company=b mode=move
orders: |
  seat first; turn 0
  opsheet stay hasty-defence; units a; zone 0101-0401; objective 0401; failure 0101
    if b reaches 0401 then fire hold
  end
  opsheet come hasty-defence; units b; zone 0101-0401; objective 0401; failure 0101; end
expect: |
  blue unit id=b2 hex=0301
  referee event type=condition
---
case: Under fire, the foremost platoon covers while the other goes past it
map: |
  . . . . . . . .
  . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301 company=a
  blue first    b2 rifle-platoon 0202 company=a
  red  garrison r1 mg-section    0801
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0802; objective 0801; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0802; objective 0801; failure 0801; end
  unit r1 fire 0301
dice: |
  initiative: 2
expect: |
  blue unit id=b1 hex=0301 reason~covered
  referee event type=area-fire firers=b1
  blue unit id=b2 hex>0400
---
case: A mortar lays smoke before an enemy who overlooks the open ground of an attack
map: |
  . . . . . . . . . .
  . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501 company=a
  blue first    b2 rifle-platoon 0502 company=a
  blue first    m1 mortar        0101
  red  garrison r1 mg-section    1001
orders: |
  seat first; turn 0
  opsheet go attack; units a m1; zone 0101-1002; objective 1001; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1002; objective 1001; failure 1001; end
  unit r1 fire 0501
dice: |
  initiative: 2
expect: |
  referee event type=smoke side=blue hex>0900 hex<0903
---
case: A mortar that has the objective in range stays behind, before and after it is taken
map: |
  . . . . . . . . . . . . v .
units: |
  blue first m1 mortar        0101 company=a
  blue first b1 rifle-platoon 0901 company=a
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-1401; objective 1301; failure 0101; end
expect: |
  turn 5
  blue unit id=b1 hex=1301
  blue unit id=m1 hex=0101
---
case: A mortar comes up only as far as its range needs, and stays out of sight
map: |
  . . . . . . . . . . . . . . . . . w . . . . . v
units: |
  blue first m1 mortar        0101 company=a mode=move
  blue first b1 rifle-platoon 2001 company=a
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units a; zone 0101-2401; objective 2401; failure 0101; end
expect: |
  turn 5
  blue unit id=m1 hex>0901 hex<1401 mode=fire
---
case: A mortar that is given a place goes there
map: |
  . . . . . . v
units: |
  blue first m1 mortar        0101 mode=move
  blue first b1 rifle-platoon 0701
orders: |
  seat first; turn 0
  opsheet go hasty-defence; units m1 b1; zone 0101-0701; objective 0701; failure 0101; task m1 objective 0501; end
expect: |
  blue unit id=m1 hex=0501
---
case: Tanks alone fire on unbroken infantry in cover from a distance, and do not go in
map: |
  . . . . . v
  . . . . . .
units: |
  blue first    t1 medium-tank   0101 company=t
  blue first    t2 medium-tank   0101 company=t
  blue first    t3 medium-tank   0102 company=t
  blue first    t4 medium-tank   0102 company=t
  blue first    fo observer      0502
  red  garrison r1 rifle-platoon 0601 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units t; zone 0101-0602; objective 0601; failure 0101; fire free; end
  turn 1
  unit fo move 0102
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0602; objective 0601; failure 0601; fire hold; end
  unit r1 hold
expect: |
  referee no event type=assault
  turn 2
  referee no event type=assault
  turn 3
  referee no event type=assault
  referee event type=area-fire side=blue hex=0601
  blue no unit hex>0500
---
case: Tanks that find themselves beside unbroken infantry in cover draw off before they fire
map: |
  . . . . . v
  . . . . . .
units: |
  blue first    t1 medium-tank   0501 company=t
  blue first    t2 medium-tank   0501 company=t
  red  garrison r1 rifle-platoon 0601 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units t; zone 0101-0602; objective 0601; failure 0101; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0602; objective 0601; failure 0601; fire hold; end
  unit r1 hold
expect: |
  blue 2 units hex<0500
---
case: Tanks wait for their infantry before they search a village
map: |
  . . . . . . . . . v
  . . . . . . . . . .
units: |
  blue first t1 medium-tank   0801 company=t mode=move
  blue first b1 rifle-platoon 0202 company=a
orders: |
  seat first; turn 0
  opsheet go attack; units a t; zone 0101-1002; objective 1001; failure 0101; end
expect: |
  blue no unit hex=1001
  turn 4
  blue unit id=b1 hex=1001
---
case: Scouts pull back from a stronger enemy, and stay back
map: |
  . . . . . . .
  . . . . . . .
units: |
  blue first    s1 armoured-car 0401 recon
  red  garrison r1 medium-tank  0701
  red  garrison r2 medium-tank  0701
  red  garrison r3 medium-tank  0701
orders: |
  seat first; turn 0
  opsheet watch hasty-defence; units s1; zone 0101-0702; objective 0401; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2 r3; zone 0101-0702; objective 0701; failure 0701; fire hold; end
expect: |
  blue unit id=s1 hex<0400 reason~scouts
  red 3 units hex=0701
  turn 3
  blue unit id=s1 hex<0400
  referee no event type=move
---
case: A unit that is shelled in the open moves, unless it is dug in, in cover or told to hold
red: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
  . . . w . . . . .
  . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0302
  blue first    b2 rifle-platoon 0301 mode=dug-in
  blue first    b3 rifle-platoon 0402
  blue first    b4 rifle-platoon 0303
  red  garrison fo observer      0901
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2 b3 b4; zone 0101-0903; objective 0301-0303 0402; failure 0101; end
  unit b4 hold
  seat garrison; turn 1
  artillery one 0302 he
dice: |
  adjust guns: 6 6
expect: |
  blue unit id=b1 hex!=0302 reason~shelling
  blue unit id=b2 hex=0301
  blue unit id=b3 hex=0402
  blue unit id=b4 hex=0303
---
case: A unit that has left shelled ground does not go back while the shells still fall there
red: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0402
  red  garrison fo observer      0901
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0903; objective 0402; failure 0101; end
  seat garrison; turn 1
  unit fo hold
  artillery one 0402 he for 5
dice: |
  adjust guns: 6 6 6 6 6 6 6 6 6 6
expect: |
  blue unit id=b1 hex!=0402
  turn 2
  blue unit id=b1 hex!=0402
  turn 3
  blue unit id=b1 hex!=0402
  turn 4
  blue unit id=b1 hex!=0402
  turn 5
  blue unit id=b1 hex!=0402
---
case: Reinforcements that enter in column go on at full speed
map: |
  . . . . . . . . . . . . . . . . . . . .
units: |
  blue first t1 medium-tank 0101 company=t arrives=1
  blue first t2 medium-tank 0101 company=t arrives=1
  blue first t3 medium-tank 0101 company=t arrives=1
orders: |
  seat first; turn 0
  opsheet go attack; units t; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  blue 3 units hex>1200
---
case: An attack does not go back for a waypoint that it has passed in a fight
map: |
  . . . . . . . . . . . . . . . . . . . . . .
units: |
  blue first    t1 medium-tank   0101 company=t mode=move
  blue first    t2 medium-tank   0101 company=t mode=move
  blue first    t3 medium-tank   0101 company=t mode=move
  red  garrison r1 rifle-platoon 0401 steps=1 mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units t; zone 0101-2201; route 0301; objective 2201; failure 0101; end
dice: |
  area-fire t1: 6 6
expect: |
  blue 3 units hex=0401
  turn 2
  blue 3 units hex=1801
---
case: A unit that leaves a crowd keeps out of wire
rules: {grid-movement: on}
map: |
  . . w . .
wire: 0301
units: |
  blue first b1 rifle-platoon 0201 company=a
  blue first b2 rifle-platoon 0201 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-0501; objective 0201; failure 0101; end
expect: |
  blue 1 unit hex=0201
  blue no unit hex=0301
---
case: A unit that begins outside its zone goes in through a full hex
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0201-0501; objective 0501; failure 0201; end
expect: |
  blue unit id=b1 hex=0501
---
case: A weapon does not go ahead of a company that is held, and sets up where it waits if it can fire from there
map: |
  . . . . . . . . . v
units: |
  blue first b1 rifle-platoon 0301 company=a
  blue first m1 mg-section    0201 company=w mode=move
orders: |
  seat first; turn 0
  opsheet go attack; units a w; zone 0101-1001; objective 1001; failure 0101
    if not turn 5 then a hold
  end
expect: |
  turn 2
  blue unit id=m1 hex=0201 mode=fire
---
case: Shells shift even a unit that has no orders
red: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison fo observer      0901
orders: |
  seat garrison; turn 1
  artillery one 0301 he
dice: |
  adjust guns: 6 6
expect: |
  blue unit id=b1 hex!=0301 reason~shelling
---
case: A heavy tank drives on past a distant gun, where a lighter one stops to fight it
map: |
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
  _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    t1 heavy-tank   0101 company=a mode=move
  blue first    t2 medium-tank  0101 company=b mode=move
  red  garrison r1 infantry-gun 0307
orders: |
  seat first; turn 0
  opsheet go attack; units a b; zone 0101-1207; objective 1001; failure 0101; end
expect: |
  blue unit id=t1 hex>0801
  blue unit id=t2 hex=0101
---
case: A platoon waits for another before it searches houses next to a known enemy
rules: {spotting: false, hidden-town: true}
map: |
  . . . . . v ~ .
height: |
  2 2 2 2 2 0 0 2
units: |
  blue first    b1 rifle-platoon 0501 company=a mode=move
  blue first    b2 rifle-platoon 0201 company=a
  red  garrison r1 observer      0801
orders: |
  seat first; turn 0
  opsheet go attack; units a; zone 0101-0601; objective 0601; failure 0101; end
expect: |
  blue unit id=b1 hex=0501
  turn 2
  blue 2 unit hex=0601
---
case: A defence's mortar stands behind its troops, not beside them
map: |
  . . . . . . . . . . .
  . . . . . . w . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . v . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
blue: {base: 0106}
red: {base: 1106}
units: |
  blue first    m1 mortar        0705 company=a mode=move
  blue first    b1 rifle-platoon 0606 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-1109; objective 0606; failure 0106; end
expect: |
  turn 2
  blue unit id=m1 hex<0500
