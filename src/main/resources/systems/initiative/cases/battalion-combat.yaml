case: Each company fires once; more hits wins; the loser falls back a move; each hit is a marker
system: initiative
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901
dice: |
  close-fire b1: 50 50 51
  close-fire r1: 50 51 51
expect: |
  referee 6 event type=close-fire
  referee event type=close-combat attacker-hits=2 defender-hits=1 result="b1 wins"
  red unit id=r1 hex=1401 steps=7
  blue unit id=b1 hex=0801 steps=8
---
case: A beaten attacker falls back
system: initiative
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901
dice: |
  close-fire b1: 51
expect: |
  referee event type=close-combat result="r1 wins"
  blue unit id=b1 hex=0301
  red unit id=r1 hex=0901
---
case: On a tie the attacker falls back and nobody scores
system: initiative
turns: 1
units: |
  blue first b1 infantry-battalion 0801
  red guard r1 infantry-battalion 0901
expect: |
  blue unit id=b1 hex=0301
  referee result winner=none text~"0 points"
---
case: There is one lead battalion a side, and never a gang
system: initiative
rules: {support-unit: off}
units: |
  blue first b1 infantry-battalion 0801
  blue first b2 infantry-battalion 1001
  red guard r1 infantry-battalion 0901
expect: |
  referee 1 event type=close-combat
  referee no event type=close-fire units=b2
---
case: A contact made by the move is fought at once, even by a side that then loses the initiative
system: initiative
units: |
  blue first b1 infantry-battalion 0501
  red guard r1 infantry-battalion 0901
orders: |
  seat first; turn 0; opsheet go; units b1; close; end
expect: |
  referee 1 event type=close-combat
  referee event type=initiative side=blue result="the initiative passes"
