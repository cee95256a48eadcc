case: A commander deploys units and companies, and the enemy is told nothing
map: |
  . v . w . .
  . . . w . .
roads: [[0102, 0302]]
deploy: {first: 0101-0302}
units: |
  blue first    b1 rifle-platoon - company=a
  blue first    b2 rifle-platoon - company=a
  blue first    b3 rifle-platoon - company=a
  red  garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  deploy b1 at 0201 hidden
  deploy a at 0302 move
expect: |
  turn 0
  blue unit id=b1 hex=0201 hidden=true mode=fire
  blue 2 units hex=0302 mode=move hidden=false
  blue no finding
  red no contact
  red never "0302"
  red never "eploy"
---
case: Units that are not deployed stand apart, in the cover nearest the middle, and never on ground that they cannot enter
map: |
  . w w . .
deploy: {first: 0101-0501}
units: |
  blue first b1  rifle-platoon - company=a
  blue first b2  rifle-platoon - company=a
  blue first car armoured-car  - company=a
expect: |
  turn 0
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0201
  blue unit id=car hex=0401
---
case: A hex inside the area is only a default, and one outside it is fixed
map: |
  . . . .
deploy: {first: 0101-0201}
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
  blue first b3 rifle-platoon 0401
orders: |
  seat first; turn 0
  deploy b1 at 0201
  deploy b3 at 0201
expect: |
  turn 0
  blue unit id=b1 hex=0201
  blue unit id=b2 hex=0101
  blue unit id=b3 hex=0401
  blue 1 finding rule=deployment message~"laid down"
---
case: A faulty line is set aside, and its units keep their places
map: |
  . w ~ . .
deploy: {first: 0101-0401}
units: |
  blue first  b1  rifle-platoon 0101
  blue first  b2  rifle-platoon 0101
  blue first  b3  rifle-platoon 0101
  blue first  b4  rifle-platoon 0101
  blue first  car armoured-car  0101
  blue second s1  rifle-platoon 0501
orders: |
  seat first; turn 0
  deploy b1 at 0501
  deploy b2 at 0301
  deploy car at 0201
  deploy b3 at 0201 hidden
  deploy b4 at 0201 dug-in
  deploy s1 at 0401
  seat second; turn 0
  deploy s1 at 0401
expect: |
  turn 0
  blue 5 units hex=0101
  blue unit id=s1 hex=0501
  blue finding rule=deployment message~"0501 lies outside the set-up area"
  blue finding rule=deployment message~"b2 cannot stand in 0301"
  blue finding rule=deployment message~"car cannot stand in 0201"
  blue finding rule=hidden-town message~"only in a village"
  blue finding rule=deployment message~"no time to dig in"
  blue finding rule=deployment seat=first message~"s1 belongs to second"
  blue finding rule=deployment seat=second message~"has no set-up area"
---
case: A unit whose own line is set aside goes with its company
map: |
  . . . .
deploy: {first: 0101-0301}
units: |
  blue first b1 rifle-platoon 0101 company=a
  blue first b2 rifle-platoon 0101 company=a
orders: |
  seat first; turn 0; deploy a at 0301; deploy b1 at 0401
expect: |
  turn 0
  blue 2 units hex=0301
  blue 1 finding
  blue finding rule=deployment message~"outside"
---
case: A unit that the scenario digs in is dug in wherever it is deployed
map: |
  . .
deploy: {first: 0101-0201}
units: |
  blue first b1 rifle-platoon 0101 mode=dug-in
orders: |
  seat first; turn 0; deploy b1 at 0201
expect: |
  turn 0
  blue unit id=b1 hex=0201 mode=dug-in
---
case: The later line takes the error for a full hex, and a unit that was not deployed gives way
tables: {movement: {stacking: 5}}
map: |
  . . . .
deploy: {first: 0101-0401}
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0201
  blue first b3 rifle-platoon 0401
orders: |
  seat first; turn 0
  deploy b1 at 0201
  deploy b3 at 0201
expect: |
  turn 0
  blue unit id=b1 hex=0201
  blue unit id=b2 hex=0101
  blue unit id=b3 hex=0401
  blue 1 finding rule=deployment message~"would hold 10 steps"
---
case: Nobody deploys after turn 0
map: |
  . .
deploy: {first: 0101-0201}
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1; deploy b1 at 0201
expect: |
  blue unit id=b1 hex=0101
  blue finding rule=deployment message~"only in turn 0"
---
case: Orders of turn 0 are checked from the deployed hexes, wherever the line stands
map: |
  . . . . . . . .
deploy: {first: 0101-0401}
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0401-0801; objective 0401; failure 0401; end
  unit b1 fire 0801
  deploy b1 at 0401
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=area-fire firers=b1 hex=0801
---
case: Only the deployed hexes see and are seen, and a place that a unit was taken from leaves no trace
map: |
  . w . . .
deploy: {first: 0101-0301}
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0; deploy b1 at 0101
expect: |
  turn 0
  blue no contact
  red no contact
  referee no event type=spotting
---
case: The opening report shows what the deployed units spot
map: |
  . w . . .
deploy: {first: 0101-0301}
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0; deploy b1 at 0301
expect: |
  turn 0
  blue 1 contact hex=0401 current=true
  red 1 contact hex=0301 current=true
---
case: A reinforcement with no hex enters at an edge hex that its commander chooses, or else by the road
map: |
  . . . .
  . . . .
  . . . .
roads: [[0103, 0403]]
deploy: {first: 0101-0203}
units: |
  blue first b1 rifle-platoon - arrives=1
  blue first b2 rifle-platoon - arrives=1
  blue first b3 rifle-platoon 0102 arrives=1
orders: |
  seat first; turn 0
  deploy b1 at 0201
  deploy b2 at 0202
  deploy b3 at 0101
expect: |
  turn 0
  blue no unit
  blue finding rule=deployment message~"enters at the edge"
  blue finding rule=deployment message~"Where b3 enters is laid down"
  turn 1
  blue unit id=b1 hex=0201
  blue unit id=b2 hex=0103
  blue unit id=b3 hex=0102
---
case: An attached unit deploys in the area that it came from, and its new commander has the last word
map: |
  . . . .
deploy: {first: 0101-0201, second: 0301-0401}
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
  blue second s2 rifle-platoon 0401
orders: |
  seat blue; turn 0; attach s1 s2 to first
  seat first; turn 0; deploy s1 at 0301; deploy s2 at 0201
  seat second; turn 0; deploy s1 at 0401
expect: |
  turn 0
  blue unit id=s1 hex=0301 formation=first
  blue unit id=s2 hex=0401 formation=first
  blue finding rule=deployment seat=first message~"outside the set-up area of second"
  blue finding severity=warning seat=second message~"no effect"
---
case: The referee's placing counts before the commander's, who is told
map: |
  . . .
deploy: {first: 0101-0301}
units: |
  blue first b1 rifle-platoon 0101
rulings: {0: "place blue b1 at 0201"}
orders: |
  seat first; turn 0; deploy b1 at 0301
expect: |
  turn 0
  blue unit id=b1 hex=0201
  blue event text~"The referee has placed b1 at 0201"
---
case: Companies that nobody deploys share out the long side of their area
deploy: {first: 0101-0601}
map: |
  . . . . . . . .
units: |
  blue first    a1 rifle-platoon - company=a
  blue first    b1 rifle-platoon - company=b
  red  garrison r1 rifle-platoon 0801
expect: |
  turn 0
  blue unit id=a1 hex=0201
  blue unit id=b1 hex=0501
---
case: A unit that was not deployed makes room, and does not stay to make a crowd
map: |
  . . . .
deploy: {first: 0101-0401}
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0401
  blue first b3 rifle-platoon 0401
orders: |
  seat first; turn 0
  deploy b2 b3 at 0101
expect: |
  turn 0
  blue 2 units hex=0101
  blue unit id=b1 hex=0201
