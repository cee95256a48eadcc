case: Eight horsemen with swords move against six stationary riflemen behind a hedge; 32 to 18; a loss of 7, so all six
rules: {points-close-combat: on}
unit-types:
  horsemen: {kind: infantry, steps: 8, mp: 12, moves: horse, blade: sword}
  riflemen: {kind: infantry, steps: 6, firepower: 4, range: 5, mp: 6}
map: |
  . o . .
units: |
  blue first b1 horsemen 0101 mode=move
  red garrison r1 riflemen 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue figures=8 sword=16 horse-against-foot=8 moving-against-stationary=8 result=32
  referee event type=points side=red figures=6 no-sword=6 behind-cover=12 result=18
  referee event type=close-combat attack=32 defence=18 loss=7 result~"6 steps"
  red no unit
  blue unit id=b1 hex=0201 steps=8
  referee no event type=area-fire
  blue event text~"close combat at 0201, and we hold the ground"
  blue never "horse against foot"
---
case: Half of an odd difference is rounded up, and the loser falls back
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=close-combat attack=10 defence=5 loss=3
  red unit id=r1 steps=2 hex=0301
  blue unit id=b1 steps=5 hex=0201
---
case: A lance counts 3
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 lancer-troop 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue lance=12 result=20
---
case: A commander adds 2, for his own figure only
rules: {points-close-combat: on}
unit-types: {guard: {kind: infantry, steps: 5, firepower: 4, range: 5, mp: 6, commander: true}}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 guard 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red commander=2 result=7
---
case: An HQ has a commander
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201 hq=regiment
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red commander=2 result=7
---
case: Elite figures add 1, and on a tie nobody is lost and the attacker falls back
rules: {points-close-combat: on}
unit-types: {guard: {kind: infantry, steps: 5, firepower: 4, range: 5, mp: 6, elite: true}}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 guard 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red elite=5 result=10
  referee event type=close-combat loss=0 result="a tie"
  blue unit id=b1 hex=0101 steps=5
  red unit id=r1 hex=0201 steps=5
---
case: Horse against horse adds nothing
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
  red garrison r1 cavalry-troop 0201 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue horse-against-foot=0 result=12
  referee event type=points side=red horse-against-foot=0 result=8
---
case: Dismounted cavalry is foot
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
  red garrison r1 cavalry-troop 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue horse-against-foot=4
  referee event type=points side=red result=8
---
case: A prepared position adds 1, and cover 2 more
rules: {points-close-combat: on}
map: |
  . v . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201 mode=dug-in
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red prepared-position=5 behind-cover=10 result=20
  referee event type=close-combat loss=5
  blue no unit
---
case: A fortification is a prepared position
rules: {points-close-combat: on}
map: |
  . f . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red prepared-position=5 behind-cover=10 result=20
  referee event type=close-combat loss=5
  blue no unit
---
case: Pinned figures count 2 less
rules: {points-close-combat: on}
rulings: {1: change red r1 morale suppressed}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=red pinned=-10 result=-5
  referee event type=close-combat loss=8
---
case: Retreating figures count 2 less
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0401; fire hold; end
  turn 1
  declare-failure stand
expect: |
  referee event type=points side=red retreating=-10 result=-5
---
case: Uphill counts 1 less
rules: {points-close-combat: on}
height: 0 1 1 1
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue uphill=-5 result=5
---
case: Charging downhill adds 2
rules: {points-close-combat: on}
height: 1 0 0 0
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue charging-downhill=10 result=20
---
case: An enemy that has moved this turn is not stationary
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 move 0201
dice: |
  initiative: 2
expect: |
  referee event type=points side=blue moving-against-stationary=0 result=5
---
case: An ordered cavalry charge adds 2 in place of 1
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
  red garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  charge b1 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  referee event type=points side=blue cavalry-charge=8 moving-against-stationary=0 result=20
  blue event text~"Our charge"
---
case: Only cavalry charges
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  charge b1 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  turn 0
  blue finding rule=points-close-combat message~"Only cavalry"
---
case: A charge needs a spotted enemy, so the check tells nothing of an unseen one
rules: {points-close-combat: on}
map: |
  . . v .
units: |
  blue first b1 cavalry-troop 0101 mode=move
  red garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  charge b1 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  turn 0
  blue finding rule=points-close-combat message~"No enemy is spotted"
---
case: Attackers from two sides fight one combat, and those in the rear add 1
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0301 mode=move steps=4
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201; unit b2 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee 1 event type=close-combat
  referee event type=points side=blue figures=9 attacking-the-rear=4 result=22
---
case: It is fought after all movement, so the defender can send help, and cannot slip away
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
  red garrison r2 rifle-platoon 0301 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 move 0401; unit r2 move 0201
expect: |
  referee 1 event type=close-combat
  referee event type=points side=red units=r1,r2 result=10
  referee no event type=move units=r1
---
case: Survivors fire afterwards, and on a 1 they hit their own side
rules: {points-close-combat: on}
tables: {area-fire: {columns: [[0, 66, 66]]}} # a 66 takes one step
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire free; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire return; end
  unit r1 hold
dice: |
  survivors-fire b1: 2
  survivors-fire r1: 1
  friendly-fire r1: 6 6
expect: |
  referee event type=survivors-fire units=b1 result=enemy
  referee event type=area-fire firers=b1 targets=r1
  referee event type=survivors-fire units=r1 result="own side"
  referee event type=friendly-fire firers=r1 targets=r1 result~"1 step"
  red unit id=r1 steps=1
  red event text~"our own men"
---
case: Survivors who are to hold their fire do not fire
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=close-combat loss=3
  referee no event type=survivors-fire
---
case: Of mounted survivors only Cossacks fire
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move steps=1
  blue first b2 cossack-troop 0101 mode=move steps=1
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire free; end
  unit b1 move 0201; unit b2 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee 1 event type=survivors-fire
  referee event type=survivors-fire units=b2
---
case: Cavalry must dismount to fire, Cossacks aside
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 cavalry-troop 0101 mode=move
  blue first b2 cossack-troop 0101 mode=move
  red garrison r1 rifle-platoon 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 fire 0301; unit b2 fire 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  referee 1 event type=area-fire
  referee event type=area-fire firers=b2
  blue unit id=b1 mode=fire
  blue unit id=b2 mode=move
  turn 2
  referee event type=area-fire firers~b1
---
case: Infantry boards a stationary train after a turn spent breaking in, and its defenders add 1
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 armoured-train 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  board b1 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=break-in units=b1
  blue unit id=b1 hex=0101 reason~"breaking into"
  referee no event type=assault
  turn 2
  referee event type=points side=red defending-a-train=4 result=8
  referee event type=close-combat attack=10 loss=1
  red unit id=r1 steps=3 hex=0201
---
case: An order to board that is sent again loses no time
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 armoured-train 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  board b1 0201
  turn 2
  board b1 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  turn 2
  referee event type=close-combat attack=10
---
case: Walking up to the train is not breaking in
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 armoured-train 0301
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  board b1 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0201
  referee no event type=break-in
  turn 2
  referee event type=break-in
  turn 3
  referee event type=close-combat attack=10
---
case: A train that moves off is not boarded, and it keeps to its line
rules: {points-close-combat: on}
roads: [[0201, 0301]]
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 armoured-train 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  board b1 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 move 0401
expect: |
  referee event type=break-in
  red unit id=r1 hex=0301
  turn 2
  referee no event type=assault
  blue unit id=b1 reason~"no stationary armoured train"
---
case: A tank is found to be no train only on the spot
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 medium-tank 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  board b1 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  turn 0
  blue no finding
  turn 1
  referee no event type=break-in
  blue unit id=b1 reason~"no stationary armoured train"
---
case: Infantry that has not broken in only assaults the train
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 armoured-train 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault kind=assault
  referee no event type=close-combat
---
case: Vehicles still overrun
rules: {points-close-combat: on}
map: |
  . . . .
units: |
  blue first b1 medium-tank 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 overrun 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault kind=overrun
  referee no event type=close-combat
---
case: A scenario may count a step as several figures
rules: {points-close-combat: on}
tables: {points-close-combat: {figures-a-step: 2}}
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=close-combat attack=20 defence=10 loss=5
  red unit id=r1 steps=2
---
case: The option is off unless asked for
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
  red garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  referee event type=assault kind=assault
  referee no event type=close-combat
---
case: Under grid movement there is no close combat in a river
rules: {points-close-combat: on, grid-movement: on}
map: |
  ~ . . .
fords: 0101
units: |
  blue first b1 rifle-platoon 0101 arrives=1
  red garrison r1 rifle-platoon 0101
expect: |
  referee event type=assault
  referee no event type=close-combat
  red unit id=r1 steps=5
---
case: A unit that blunders into an unseen enemy in a ford does not fight, and falls back to its bank
rules: {points-close-combat: on, grid-movement: on}
map: |
  . v . .
  . . . .
rivers: [[0201, 0202]]
fords: 0201
units: |
  blue first b1 lancer-troop 0101 mode=move
  red garrison r1 rifle-platoon 0201 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0402; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0402; objective 0201; failure 0201; end
  unit r1 hold
expect: |
  turn 0
  blue no contact
  turn 1
  referee event type=assault hex=0201 text~"no combat in the river"
  referee no event type=close-combat
  referee no event type=area-fire
  blue unit id=b1 hex=0101 steps=4
  red unit id=r1 hex=0201 steps=5
  blue contact hex=0201
---
case: A unit that wades out into an unseen enemy fights on the bank
rules: {points-close-combat: on, grid-movement: on}
map: |
  . ~ v .
fords: 0201
units: |
  blue first b1 rifle-platoon 0201 mode=move
  red garrison r1 rifle-platoon 0301 hidden
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0401; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0301; failure 0301; fire hold; end
  unit r1 hold
expect: |
  referee event type=close-combat hex=0301 attack=10 defence=15 loss=3
---
case: Foot that hold the hex are in fire mode afterwards, and the loser is told that he lost it
rules: {points-close-combat: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201 steps=3
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold
expect: |
  blue unit id=b1 hex=0201 mode=fire
  red event text~"we were beaten"
---
case: In an ambush only the defenders' fire has cross-fire
rules: {points-close-combat: on}
tables:
  area-fire: {columns: [[0, 11]]} # every fire brings a morale check
map: |
  . v .
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0301; objective 0201; failure 0201; end
  unit r1 hold
dice: |
  survivors-fire: 2
expect: |
  referee event type=morale units=b1 cross-fire=2
  referee no event type=morale units=r1 cross-fire=2
---
case: Horse have no bonus against an enemy of whom just half are on foot
rules: {points-close-combat: on}
map: |
  . . .
units: |
  blue first    b1 lancer-troop  0101 mode=move
  red  garrison r1 rifle-platoon 0201 steps=4
  red  garrison r2 cavalry-troop 0201 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0201
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0301; objective 0201; failure 0201; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  referee event type=points side=blue horse-against-foot=0
