case: After 3 turns in significant contact, units without orders retreat toward their base until out of contact
blue: {base: 0101}
map: |
  . . w . . . .
units: |
  blue first    b1 rifle-platoon 0501 mode=move
  red  garrison r1 rifle-platoon 0701
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  blue event text~"turn 1 of 3"
  turn 2
  blue event text~"turn 2 of 3"
  turn 3
  blue unit id=b1 hex=0501
  turn 4
  blue unit id=b1 hex=0201 reason~retreated
  turn 5
  blue unit id=b1 hex=0201 inContact=false
  red never "of 3"
---
case: An enemy of exactly a third is significant
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501 company=a
  blue first    b2 rifle-platoon 0501 company=a
  blue first    b3 rifle-platoon 0501 company=a
  red  garrison r1 rifle-platoon 0701
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  turn 4
  blue 3 units hex<0501
---
case: An enemy of less than a third is not
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501 company=a
  blue first    b2 rifle-platoon 0501 company=a
  blue first    b3 rifle-platoon 0501 company=a
  blue first    b4 rifle-platoon 0501 company=a steps=1
  red  garrison r1 rifle-platoon 0701
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  turn 5
  blue 4 units hex=0501
---
case: A vehicle counts as 3 steps, and each company counts by itself
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501 company=a
  blue first    b2 rifle-platoon 0501 company=a steps=4
  blue first    b3 rifle-platoon 0501 company=b
  blue first    b4 rifle-platoon 0501 company=b
  red  garrison r1 medium-tank   0701
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  turn 4
  blue unit id=b1 hex<0501
  blue unit id=b2 hex<0501
  blue unit id=b3 hex=0501
  blue unit id=b4 hex=0501
---
case: Unspotted enemies do not count
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501
  red  garrison r1 rifle-platoon 0701 steps=1
  red  garrison r2 rifle-platoon 0701 mode=dug-in
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1 r2; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold; unit r2 hold
expect: |
  turn 5
  blue unit id=b1 hex=0501
  blue never "of 3"
---
case: It is the estimate that counts, not the truth
rules: {intelligence-estimates: on}
blue: {base: 0101}
map: |
  _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0501 company=a
  blue first    b2 rifle-platoon 0501 company=a
  blue first    b3 rifle-platoon 0501 company=a
  blue first    b4 rifle-platoon 0501 company=a
  red  garrison r1 rifle-platoon 1201
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-1201; objective 1201; failure 1201; fire hold; end
  unit r1 hold
dice: |
  turn 0 estimate infantry: 5
expect: |
  blue contact hex=1201 current=true strength=7
  turn 4
  blue unit id=b1 hex<0501
---
case: The turns must be running, so a break in contact starts the count again
blue: {base: 0101}
map: |
  . . . v
units: |
  blue first    b1 rifle-platoon 0301
  red  garrison r1 rifle-platoon 0401 mode=move
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0401; objective 0401; failure 0401; fire hold; end
  unit r1 hold
  seat garrison; turn 3
  unit r1 hide; unit r1 hold
  seat garrison; turn 4
  unit r1 unhide; unit r1 hold
expect: |
  turn 4
  blue event text~"turn 1 of 3"
  turn 6
  blue unit id=b1 hex=0301
  turn 7
  blue unit id=b1 hex<0301
---
case: Observers, and units on an opsheet, do not retreat
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    fo observer      0501
  blue second   s1 rifle-platoon 0501
  red  garrison r1 rifle-platoon 0701
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0701; objective 0501; failure 0501; fire hold; end
  unit s1 hold
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  turn 5
  blue unit id=fo hex=0501
  blue unit id=s1 hex=0501
---
case: The referee can rule a weak contact significant
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501
  red  garrison r1 rifle-platoon 0701 steps=1
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
rulings:
  1: contact blue C1 significant
expect: |
  turn 3
  blue unit id=b1 hex=0501
  turn 4
  blue unit id=b1 hex<0501
---
case: The referee can rule a strong contact insignificant
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501
  red  garrison r1 rifle-platoon 0701
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
rulings:
  2: contact blue C1 insignificant
expect: |
  turn 5
  blue unit id=b1 hex=0501
---
case: With the rule off any contact counts
rules: {contact-retreat: off}
blue: {base: 0101}
map: |
  . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501
  red  garrison r1 rifle-platoon 0701 steps=1
orders: |
  seat garrison; turn 0
  opsheet stand hasty-defence; units r1; zone 0101-0701; objective 0701; failure 0701; fire hold; end
  unit r1 hold
expect: |
  turn 3
  blue unit id=b1 hex=0501
  turn 4
  blue unit id=b1 hex<0501
