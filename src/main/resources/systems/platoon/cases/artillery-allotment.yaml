case: The overall commander's priorities settle who gets the battery, and stand until changed
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first  fo observer      0101
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  priority artillery second first
  seat first; turn 1
  artillery one 0501 he for 3
  seat second; turn 1
  artillery two 0901 he for 3
  seat blue; turn 3
  priority artillery first second
expect: |
  blue request id=one status=refused reason~priority
  blue request id=two status=granted
  turn 2
  blue request id=one status=refused
  blue request id=two status=granted
  turn 3
  blue request id=one status=granted
  blue request id=two status=refused
  red never "priority"
---
case: Within a formation requests are served in the order written
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery zulu 0901 he; artillery alpha 0501 he
expect: |
  blue request id=zulu status=granted
  blue request id=alpha status=refused
---
case: A dedicated battery serves its own formation only, even when idle
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first  fo observer      0101
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  priority artillery first second; dedicate guns second
  seat first; turn 1
  artillery one 0501 he for 2
  seat second; turn 2
  artillery two 0901 he
expect: |
  blue request id=one status=refused reason~dedicated
  turn 2
  blue request id=one status=refused
  blue request id=two status=granted
---
case: A dedicated battery can be freed again
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first  fo observer      0101
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  dedicate guns second
  seat blue; turn 1
  dedicate guns none
  seat first; turn 1
  artillery one 0501 he
expect: |
  blue request id=one status=granted
---
case: A request for two batteries takes both, and leaves none
blue: {batteries: [{id: guns, observer: fo}, {id: more, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he 2; artillery two 0901 he
expect: |
  blue request id=one status=granted
  blue request id=two status=refused
  referee 2 event type=adjustment
---
case: A request that nobody can observe is refused with the reason, and uses no battery
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . w .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he; artillery two 0401 he
expect: |
  blue request id=one status=refused reason~"line of sight"
  blue request id=two status=granted
---
case: A request is refused when its kind of ammunition is spent
blue: {batteries: [{id: guns, observer: fo, he: 1, smoke: 1}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he
  seat first; turn 2
  artillery two 0501 he; artillery three 0501 smoke
dice: |
  adjust guns: 6 6
expect: |
  blue request id=one status=granted
  turn 2
  blue request id=two status=refused reason~ammunition
  blue request id=three status=granted
---
case: The best observer is used, though an infantry platoon is nearer
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0601
  blue first fo observer      0101
orders: |
  seat first; turn 1
  artillery one 0901 he
expect: |
  referee event type=adjustment observer=fo shift=0
---
case: The referee can grant a request over the priorities
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he; artillery two 0901 he
rulings:
  1: grant blue two
expect: |
  blue request id=one status=refused
  blue request id=two status=granted
---
case: The referee can refuse a request
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  artillery one 0501 he; artillery two 0901 he
rulings:
  1: refuse blue one
expect: |
  blue request id=one status=refused reason~referee
  blue request id=two status=granted
---
case: Conditions test the outcome in the same turn
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first fo observer      0101
  blue first b1 rifle-platoon 0101 mode=move
  blue first b2 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet left move; units b1; zone 0101-0901; objective 0201; failure 0101
    if request one refused then hold 1
  end
  opsheet right move; units b2; zone 0101-0901; objective 0201; failure 0101
    if request two refused then hold 1
  end
  seat first; turn 1
  artillery one 0501 he; artillery two 0901 he
expect: |
  blue unit id=b1 hex=0201
  blue unit id=b2 hex=0101 reason~condition
---
case: Only the overall commander sets priorities, and only battalion commanders ask
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . .
units: |
  blue first fo observer 0101
orders: |
  seat first; turn 1
  priority artillery first
  seat blue; turn 1
  artillery one 0501 he
expect: |
  blue finding rule=artillery-allotment severity=error seat=first
  blue finding rule=artillery severity=error seat=blue
  blue no request
---
case: With the rule off batteries go in the order of the formations
rules: {artillery-allotment: off}
blue: {batteries: [{id: guns, observer: fo}]}
map: |
  . . . . . . . . .
units: |
  blue first  fo observer      0101
  blue second s1 rifle-platoon 0101
orders: |
  seat blue; turn 1
  priority artillery second first
  seat second; turn 1
  artillery two 0901 he
  seat first; turn 1
  artillery one 0501 he
expect: |
  blue request id=one status=granted
  blue request id=two status=refused
---
case: A waiver does not mend an unknown name
blue: {batteries: [{id: guns}]}
map: |
  .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat blue; turn 1
  dedicate nobodys first
rulings:
  1: waive blue artillery-allotment
expect: |
  blue finding rule=artillery-allotment severity=error message~"does not mend"
