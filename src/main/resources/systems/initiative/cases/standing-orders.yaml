case: An opsheet takes effect in its turn and stands
system: initiative
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 1; opsheet go; units b1; objective 2001; end
expect: |
  blue unit id=b1 hex=0601 opsheet=go
  turn 3
  blue unit id=b1 hex=1101
---
case: The route is followed before the objective
system: initiative
units: |
  blue first b1 infantry-battalion 0501
orders: |
  seat first; turn 0; opsheet go; units b1; route 0901; objective 0101; end
expect: |
  blue unit id=b1 hex=0601
  referee event type=move path=0501,0601,0701,0801,0701,0601
---
case: The order of targets is kept, and without one the nearest is chosen
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0501
  red guard r2 tank-battalion 0601
  red guard r3 tank-battalion 0701 stands=4
orders: |
  seat first; turn 0; opsheet go; units b1; targets tanks then weakest; end
expect: |
  referee event type=fire firers=b1 targets=r3
  referee event type=fire firers=b2 targets=r1
---
case: A new opsheet takes over, and a cancelled one leaves its battalions standing
system: initiative
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 2001; end
  seat first; turn 3; opsheet back; units b1; objective 0401; end
  turn 4; cancel back
expect: |
  turn 3
  blue unit id=b1 hex=0401 opsheet=back
  blue 1 opsheet
  turn 5
  blue unit id=b1 hex=0401 opsheet=none
---
case: An opsheet with an unknown battalion is set aside, and an enemy is as unknown as any
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 2001
orders: |
  seat first; turn 0; opsheet go; units b1 r1; objective 0501; end
expect: |
  turn 0
  blue finding rule=standing-orders message~"You have no unit"
  turn 1
  blue unit id=b1 hex=0101
---
case: A battalion can be on one opsheet only
system: initiative
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 0; opsheet go; units b1; objective 0301; end
  opsheet other; units b1; objective 0501; end
expect: |
  turn 0
  blue finding rule=standing-orders message~"already on"
  turn 1
  blue unit id=b1 hex=0301
---
case: The referee may return an opsheet
system: initiative
rulings: {1: return first go Too bold}
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat first; turn 1; opsheet go; units b1; objective 0501; end
expect: |
  blue finding rule=standing-orders message~"Too bold"
  blue unit id=b1 hex=0101
---
case: The referee may place, change and remove battalions, add a paragraph and end the game
system: initiative
rulings: {1: "place blue b1 at 0901; change blue b1 stands 4; remove blue b2; tell blue Fog lifts.; end game"}
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
expect: |
  blue unit id=b1 hex=0901 steps=4
  blue 1 unit
  blue event text="Fog lifts."
  red never "Fog"
  referee result
---
case: A brigade has one commander, and another cannot order its battalions
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue second b2 infantry-battalion 0201
orders: |
  seat first; turn 0; opsheet go; units b2; objective 0501; end
expect: |
  turn 0
  blue finding rule=standing-orders
  turn 1
  blue unit id=b2 hex=0201
---
case: A clause that can have no effect is named
system: initiative
rules: {rally-zone: off}
units: blue first b1 infantry-battalion 0101
orders: seat first; turn 0; opsheet go; units b1; rally; hold-fire; end
expect: |
  turn 0
  blue finding rule=rally-zone severity=warning
  blue finding rule=hidden-defenders severity=warning
  blue unit id=b1 opsheet=go
---
case: A mission is told every turn until it is lifted, and only the overall commander gives one
system: initiative
map: . . . .
places: {Farm: [0401]}
units: |
  blue first b1 infantry-battalion 0101
orders: |
  seat blue; turn 0; mission first attack Farm
  turn 2; mission first none 0101
  seat first; turn 1; mission first defend; opsheet stay; units b1; end
expect: |
  blue event formation=first text="Mission: attack Farm."
  blue finding rule=standing-orders seat=first severity=error
  blue unit id=b1 hex=0101
  turn 2
  blue finding rule=standing-orders seat=blue severity=warning
  blue no event text~Mission
  red never "Mission"
