case: A side is told the rough kind, and never a name, type or formation
rules: {intelligence-estimates: on}
map: |
  . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mg-section    0301 name=Lucky
expect: |
  blue contact hex=0301 current=true kind=infantry
  blue never "r1"
  blue never "Lucky"
  blue never "garrison"
  blue never "machine"
---
case: An estimate at range can be too high, and holds steady
rules: {intelligence-estimates: on}
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 1501
dice: |
  turn 0 estimate: 5
expect: |
  turn 0
  blue contact hex=1501 current=true strength=8
  turn 3
  blue contact hex=1501 current=true strength=8
---
case: An estimate can be too low, and a better look corrects it
rules: {intelligence-estimates: on}
map: |
  _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101 mode=move
  red  garrison r1 rifle-platoon 0901
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0901; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701
dice: |
  turn 0 estimate: 1
expect: |
  turn 0
  blue contact hex=0901 current=true strength<5
  turn 1
  blue contact hex=0901 current=true strength=5
---
case: Cover makes an estimate worse
rules: {intelligence-estimates: on}
map: |
  v . .
units: |
  blue first    b1 rifle-platoon 0201
  red  garrison r1 rifle-platoon 0101 mode=move
  red  garrison r2 rifle-platoon 0301 mode=move
dice: |
  estimate: 5
expect: |
  turn 0
  blue contact hex=0301 current=true strength=5
  blue contact hex=0101 current=true strength>5
---
case: A reconnaissance unit estimates better
rules: {intelligence-estimates: on}
map: |
  _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101 recon
  red  garrison r1 rifle-platoon 0601
expect: |
  turn 0
  blue contact hex=0601 current=true strength=5
---
case: A reconnaissance unit spots 1 hex farther, and not 2
rules: {intelligence-estimates: on}
map: |
  . . . . . . . . . .
units: |
  blue first    b1 rifle-platoon 0501 recon
  red  garrison r1 rifle-platoon 0101
  red  garrison r2 rifle-platoon 1001
expect: |
  turn 0
  blue contact hex=0101 current=true
  blue never "1001"
---
case: The enemies in a hex make one contact for each kind
rules: {intelligence-estimates: on}
map: |
  . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0201
  red  garrison r2 mg-section    0201
  red  garrison r3 medium-tank   0201
  red  garrison r4 light-tank    0201
expect: |
  turn 0
  blue 2 contacts
  blue contact hex=0201 current=true kind=infantry strength=7
  blue contact hex=0201 current=true kind=vehicle strength=2
---
case: With the rule off kind and strength are exact, but still no name is told
map: |
  _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 mg-section    1501
expect: |
  turn 0
  blue contact hex=1501 current=true kind=machine-gun strength=2
  blue never "r1"
---
case: The referee's estimate stands from turn to turn, and the side is not told whose it is
rules: {intelligence-estimates: on}
map: . . . . . .
units: |
  blue first    b1 rifle-platoon 0101
  red  garrison r1 rifle-platoon 0601 mode=move
rulings: {1: "estimate blue C1 strength 14"}
expect: |
  turn 1
  blue contact id=C1 strength=14 current=true
  turn 2
  blue contact id=C1 strength=14 current=true
  red unit id=r1 steps=5
  blue never "referee"
---
case: A planted contact takes the next number, reads like a real glimpse, and goes when a unit enters its hex
rules: {intelligence-estimates: on}
map: . . . . . .
units: blue first fo observer 0101 mode=move
orders: seat first; turn 2; unit fo move 0401
rulings: {1: "plant blue at-gun at 0401 strength 2"}
expect: |
  turn 1
  blue 1 contact id=C1 hex=0401 kind=gun strength=2 current=false lastSeenTurn=1
  blue event text~"Lost from sight: about 2 guns"
  turn 2
  blue no contact
  blue never "referee"
---
case: An estimate for a contact that the side does not have is ignored, and the referee is told
map: . .
units: blue first b1 rifle-platoon 0101
rulings: {1: "estimate blue C7 strength 3"}
expect: |
  referee event type=ruling text~"was ignored"
  blue no contact
