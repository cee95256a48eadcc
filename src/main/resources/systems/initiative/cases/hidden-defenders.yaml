case: A hidden battalion is not seen at 6 inches, though it sees
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0401 hidden
expect: |
  blue no contact
  red contact hex=0101
  red unit id=r1 hidden=true
---
case: It is revealed when an enemy comes within 5 inches
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0601 hidden
orders: |
  seat first; turn 0; opsheet go; units b1; objective 2001; end
expect: |
  blue unit id=b1 hex=0401
  blue contact hex=0601 current=true
  red unit id=r1 hidden=false
---
case: It is revealed when it fires
system: initiative
red: {initiative: on}
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601 hidden
  red guard r2 infantry-battalion 0701 hidden
dice: |
  fire r1: 51
expect: |
  blue 1 contact
  red unit id=r1 hidden=false
  red unit id=r2 hidden=true
---
case: One that is told to hold its fire stays hidden
system: initiative
red: {initiative: on}
units: |
  blue first b1 infantry-battalion 0101
  blue first b2 infantry-battalion 0201
  red guard r1 infantry-battalion 0601 hidden
orders: |
  seat guard; turn 0; opsheet go; units r1; hold-fire; end
expect: |
  blue no contact
  referee no event type=fire
---
case: Others are seen up to 30 inches
system: initiative
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 1601
  red guard r2 infantry-battalion 1701
expect: |
  blue 1 contact
  blue contact hex=1601
---
case: With the rule off nobody is hidden
system: initiative
rules: {hidden-defenders: off}
units: |
  blue first b1 infantry-battalion 0101
  red guard r1 infantry-battalion 0601 hidden
expect: |
  blue contact hex=0601
