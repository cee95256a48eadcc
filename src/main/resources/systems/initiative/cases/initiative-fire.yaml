case: Two must hit on 01 to 33, three on 34 to 66, and four on 67 to 100
system: initiative
tables: {turn: {cycles: 9}}
units: |
  blue first b1 infantry-battalion 0101
dice: |
  must-hit: 33 34 66 67 100
expect: |
  referee event cycle=1 must-hit=2
  referee event cycle=3 must-hit=3
  referee event cycle=5 must-hit=3
  referee event cycle=7 must-hit=4
  referee event cycle=9 must-hit=4
---
case: With too few targets the initiative passes at once
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  must-hit: 34
expect: |
  referee no event type=fire
  referee event type=initiative result="the initiative passes"
---
case: A hidden battalion is no target
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701 hidden
expect: |
  referee no event type=fire
  referee event type=initiative enemies-in-sight=1
---
case: Infantry hit on 50, heavy weapons on 60, anti-tank and tanks on 70, and a battalion fires its best company
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 weapons-battalion 0201
  blue first b3 anti-tank-battalion 0301
  blue first b4 reinforced-battalion 0401
  red guard r1 infantry-battalion 0701
  red guard r2 infantry-battalion 0801
dice: |
  fire b1: 50
  fire b2: 60
  fire b3: 70
  fire b4: 70
expect: |
  referee event type=fire firers=b1 chance=50 result=hit
  referee event type=fire firers=b2 chance=60 result=hit
  referee event type=fire firers=b3 chance=70 result=hit
  referee event type=fire firers=b4 company=tanks chance=70 result=hit
---
case: Each missing stand takes 10 from the chance
system: initiative
units: |
  blue first b1 tank-battalion 0101 stands=6
  blue first b2 tank-battalion 0201 stands=3
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  referee event type=fire firers=b1 chance=60 shift=-10
  referee event type=fire firers=b2 chance=50 shift=-20
---
case: A miss before the number is reached passes the initiative, and ends the fire
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  turn 1 fire b1: 51
expect: |
  referee 1 event type=fire
  referee no event type=return-fire
  turn 2
  referee event type=initiative side=red
---
case: A target that is hit fires back, and each hit by either gives a marker
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  referee 2 event type=return-fire firers=r1
  referee 2 event type=damage units=r1
  referee 1 event type=damage units=b1
  referee 1 event type=damage units=b2
---
case: With the number reached the side fires on until it misses, and keeps the initiative
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  blue first b3 infantry-battalion 0301
  blue first b4 infantry-battalion 0401
  blue first b5 infantry-battalion 0501
  red guard r1 infantry-battalion 0701
  red guard r2 infantry-battalion 0801
dice: |
  turn 1 fire b4: 51
expect: |
  referee 4 event type=fire
  referee event type=initiative hits=3 result="keeps the initiative"
  turn 2
  referee event type=initiative side=blue
---
case: The range is 15 inches, and running out of firers passes the initiative
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0901
  red guard r2 infantry-battalion 1001
expect: |
  referee 1 event type=fire
  referee event type=fire firers=b2
  referee event type=initiative hits=1 result="the initiative passes"
---
case: Fire needs a clear line of sight
system: initiative
map: . w . . . . .
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0301
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  referee 1 event type=fire
  referee event type=fire firers=b2
