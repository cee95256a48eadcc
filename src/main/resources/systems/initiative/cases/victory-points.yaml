case: A hit scores 1 if its return fire misses
system: initiative
turns: 1
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
dice: |
  return-fire r1: 51
expect: |
  referee result winner=blue text~"blue: 2 points (2 for unanswered hits)"
---
case: A hit that is answered scores nothing
system: initiative
turns: 1
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601
  red guard r2 infantry-battalion 0701
expect: |
  referee result winner=none
---
case: A close combat won scores 2
system: initiative
turns: 1
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901
dice: |
  close-fire b1: 51
expect: |
  referee result winner=red text~"red: 2 points (2 for close combats)"
---
case: A failed rally scores 1 for the opponent, who learns of it at the end
system: initiative
turns: 2
units: |
  blue first b1 infantry-battalion 0101 stands=8
  red guard r1 infantry-battalion 2001
orders: |
  seat first; turn 0; opsheet go; units b1; rally; end
dice: |
  rally b1: 71
expect: |
  blue event text~"have given the enemy 1"
  red never "failed rall"
  turn 2
  red result winner=red text~"red: 1 point (1 for"
---
case: Objectives and a breakthrough are added
system: initiative
turns: 1
places: {Mill: [0301]}
victory: {objectives: [{place: Mill, points: 5}]}
blue: {breakthrough: 0301-0501}
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 2001
orders: |
  seat first; turn 0; opsheet go; units b1; objective Mill; end
expect: |
  referee holder place=Mill side=blue
  referee result winner=blue text~"blue: 8 points"
---
case: When a side is wiped out the game ends, and the other holds every objective
system: initiative
places: {Mill: [0901]}
victory: {objectives: [{place: Mill, points: 5}]}
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901 stands=1
expect: |
  referee result winner=blue text~"5 for Mill"
---
case: With the rule off a close combat scores nothing
system: initiative
turns: 1
rules: {victory-points: off}
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901
dice: |
  close-fire b1: 51
expect: |
  referee result winner=none
