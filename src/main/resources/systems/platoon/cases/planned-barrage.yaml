case: A barrage fires from its first turn for its number of turns, with no observer
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 2 for 2
expect: |
  turn 0
  blue no finding
  blue event text~"Planned for turns 2 to 3"
  turn 1
  referee no event type=barrage
  turn 2
  referee event type=barrage hex=0601
  blue request id=prep status=granted
  blue no event text~"Planned for"
  turn 3
  referee event type=barrage hex=0601
  turn 4
  referee no event type=barrage
---
case: Its target may be a named place, and guns of 76 mm will do
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, calibre: 76}]}
places: {Mill: [0601]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns Mill from 1 for 1
expect: |
  referee event type=barrage hex=0601
---
case: Infantry and crewed weapons where it lands test morale, hidden or not, and vehicles do not
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
tables: {morale: {columns: [[1, 11]]}} # every check suppresses
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601 hidden
  red garrison r2 mortar 0601
  red garrison r3 at-gun-37 0601
  red garrison r4 light-tank 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  referee 3 event type=morale
  referee no event type=morale units=r4
  referee event type=morale units=r1 result=suppressed
  red unit id=r1 steps=5
  referee event type=morale units=r2
  referee event type=morale units=r3
  red event text~"artillery"
  blue event text~"the result could not be seen"
  blue never "r1"
---
case: Each gun rolls on the template, and the side is not told where unseen shells fell
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, guns: 2}]}
map: |
  . w . . . . .
  . w . . . . .
  . w . . . . .
units: |
  blue first b1 rifle-platoon 0102
  red garrison r1 rifle-platoon 0601
  red garrison r2 rifle-platoon 0602
orders: |
  seat first; turn 0
  barrage prep guns 0602 from 1 for 1
dice: |
  barrage guns: 4 7
expect: |
  referee event type=barrage result="on 0601 and 0603"
  referee event type=morale units=r1
  referee no event type=morale units=r2
  blue never "0603"
---
case: Guns of 75 mm are too light
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, calibre: 75}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error message~"only 75 mm"
  turn 1
  referee no event type=barrage
---
case: Mortars fire no barrage, however heavy
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, calibre: 120, mortars: true}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error message~"mortars"
  turn 1
  referee no event type=barrage
---
case: A single gun fires no barrage
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, guns: 1}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error message~"single gun"
  turn 1
  referee no event type=barrage
---
case: A gun on the map is no battery
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 infantry-gun 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep b1 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error message~"no battery"
  turn 1
  referee no event type=barrage
---
case: A battery without shells fires no barrage
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, he: 0}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error message~"no high explosive"
  turn 1
  referee no event type=barrage
---
case: After turn 0 it needs two turns of notice
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  turn 1
  barrage soon guns 0601 from 2 for 1
  barrage later guns 0601 from 3 for 1
expect: |
  blue 1 finding rule=planned-barrage message~"turn 3 or later"
  turn 2
  referee no event type=barrage
  turn 3
  blue request id=later status=granted
---
case: A battery has one target at a time
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage one guns 0601 from 1 for 2
  barrage two guns 0401 from 2 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage message~"only one target"
  turn 2
  referee 1 event type=barrage
  referee event type=barrage hex=0601
---
case: It takes the whole battery, which serves no request meanwhile
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . . . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
  artillery call 0401 he for 2
expect: |
  blue request id=call status=refused reason~"planned barrage"
  turn 2
  blue request id=call status=granted
---
case: Each turn takes a mission of high explosive
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, he: 1}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 2
expect: |
  turn 0
  blue finding rule=planned-barrage severity=warning
  turn 1
  referee event type=barrage
  turn 2
  referee no event type=barrage
  blue request id=prep status=refused
---
case: It can be cancelled
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 3
  turn 2
  cancel prep
expect: |
  referee event type=barrage
  turn 2
  referee no event type=barrage
---
case: A battery dedicated to another formation cannot be taken
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
  blue second b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
  seat blue; turn 0
  dedicate guns second
expect: |
  turn 0
  blue finding rule=planned-barrage message~"dedicated"
---
case: It falls on friends too, with a warning
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0101 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=warning
  turn 1
  referee event type=morale units=b1
  blue event text~"our own artillery"
---
case: The option is off unless asked for
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0601
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 1 for 1
expect: |
  turn 0
  blue finding rule=planned-barrage severity=error
  turn 1
  referee no event type=barrage
---
case: Of the template's nine places, three are the aim hex and one is each neighbour
rules: {planned-barrage: on}
blue: {batteries: [{id: guns, guns: 3}]}
map: |
  . w . . . . .
  . w . . . . .
  . w . . . . .
units: |
  blue first b1 rifle-platoon 0102
orders: |
  seat first; turn 0
  barrage prep guns 0602 from 1 for 3
dice: |
  turn 1 barrage guns: 1 2 3
  turn 2 barrage guns: 4 5 6
  turn 3 barrage guns: 7 8 9
expect: |
  turn 1
  referee event type=barrage result~"0602" result!~"0601" result!~"0603" result!~"050" result!~"070"
  turn 2
  referee event type=barrage result~"0601" result~"0702" result~"0703" result!~"0602"
  turn 3
  referee event type=barrage result~"0603" result~"0503" result~"0502" result!~"0602"
---
case: A condition can test a barrage as it does a request
rules: {planned-barrage: on}
blue: {batteries: [{id: guns}]}
map: |
  . w . . . v .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  barrage prep guns 0601 from 2 for 1
  opsheet wait hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101
  if request prep granted then fire hold; end
expect: |
  turn 1
  blue no event text~"A condition of opsheet wait fired"
  turn 2
  blue event text~"A condition of opsheet wait fired"
