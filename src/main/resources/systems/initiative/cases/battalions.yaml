case: A battalion has three companies of three stands, and a weak one two
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 weak-battalion 0201
expect: |
  blue unit id=b1 steps=9
  blue unit id=b2 steps=6
---
case: A reinforced battalion has two companies of infantry and one of tanks
system: initiative
units: |
  blue first b1 reinforced-battalion 0101
  red guard r1 infantry-battalion 0201
expect: |
  referee 2 event type=close-fire units=b1 company=infantry
  referee 1 event type=close-fire units=b1 company=tanks
  red contact kind="infantry and tanks"
---
case: Companies may be of any mix, and losses fall on them in turn
system: initiative
unit-types: {mixed: {first: tanks, second: heavy-weapons, third: anti-tank}}
units: |
  blue first b1 mixed 0101 stands=5
  red guard r1 infantry-battalion 0201
expect: |
  referee event type=close-fire units=b1 company=tanks chance=50
  referee event type=close-fire units=b1 company="heavy weapons" chance=50
  referee event type=close-fire units=b1 company=anti-tank chance=60
---
case: A battalion that loses its last stand is destroyed, and its contact goes
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601 stands=1
  red guard r2 infantry-battalion 0701
expect: |
  red no unit id=r1
  blue 1 contact
  blue event text~"C1 was destroyed"
  blue never "r1"
---
case: A reinforcement enters in its turn, beside its hex if that is taken
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0101 arrives=2
expect: |
  blue no unit id=b2
  turn 2
  blue unit id=b2 hex=0201
---
case: The opening report says what each battalion is made of, and when the reinforcements come
system: initiative
units: |
  blue first b1 reinforced-battalion 0101
  blue first b2 weak-battalion 0201 arrives=2
expect: |
  turn 0
  blue event subject=b1 text~"2 companies of infantry and 1 of tanks; it hits at 70%."
  blue event topic=support text="Expected: b2 at 0201 in turn 2."
  red never "b2"
  turn 2
  blue no event text~"Expected"
