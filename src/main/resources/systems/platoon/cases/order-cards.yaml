case: A unit with no opsheet defends, and neither counts as without orders nor retreats from contact
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  red second r1 rifle-platoon 0601
  red second r2 rifle-platoon 0601
expect: |
  turn 0
  blue unit id=a1 opsheet=defend-a
  turn 5
  blue unit id=a1 hex=0501 opsheet=defend-a
  blue never "ithout orders"
---
case: Artillery always defends, so an attack leaves it out
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first gun infantry-gun 0501
orders: |
  seat first; turn 0
  opsheet push attack; units a gun; zone 0101-2001; objective 1501; failure 0101; end
expect: |
  turn 0
  blue finding rule=order-cards severity=warning message~"Artillery always defends"
  turn 1
  blue unit id=a1 opsheet=push
  blue unit id=gun opsheet=defend hex=0501
---
case: Guns alone cannot be given a move, but defend anywhere with no card
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first gun infantry-gun 0501
orders: |
  seat first; turn 0
  hand attack 3
  opsheet go move; units gun; zone 0101-2001; objective 1501; failure 0101; end
  opsheet site hasty-defence; units gun; zone 0101-2001; objective 1501; failure 0101; end
expect: |
  turn 0
  blue finding rule=order-cards severity=error
  blue unit id=gun opsheet=site
  blue event text~"held by the HQ of first: attack, attack, attack."
---
case: A battalion picks 3 cards and the regiment 7, and the referee sees the objective on a card, but not the enemy
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
places: {Farm: [1501]}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand take Farm rally 1 withdraw 1
  seat blue; turn 0; hand attack 5 rally 2
expect: |
  turn 0
  blue event text="Cards held by the HQ of first: take Farm, rally, withdraw."
  blue event text="Cards held by the regimental HQ: attack, attack, attack, attack, attack, rally, rally."
  referee event type=order-card side=blue text~"take Farm"
  red never "Farm"
---
case: A fourth card for a battalion, or an eighth for the regiment, is an error
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 2 rally 2
  seat blue; turn 0; hand attack 4 rally 4
expect: |
  turn 0
  blue finding rule=order-cards seat=first message~"pick 3 cards"
  blue finding rule=order-cards seat=blue message~"pick 7 cards"
---
case: Cards are picked only before the game, and each names one hex or place
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand take 0101-2001
  turn 1; hand attack 3
expect: |
  turn 0
  blue finding rule=order-cards message~"one hex or one place"
  turn 1
  blue finding rule=order-cards message~"picked once"
---
case: The staff picks what the opening opsheets need, if the commander picks nothing
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-2001; objective 1501; failure 0101; end
expect: |
  turn 0
  referee event text~"Cards picked for the HQ of first: take 1501, attack, withdraw."
  blue 1 event text~"the HQ of first: "
  blue unit id=a1 opsheet=go
---
case: The first card is free whenever it is played, and is spent
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 1 rally 2
  turn 2
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 2
  blue unit id=a1 opsheet=push
  referee no event type=order-roll
  blue event text="Cards held by the HQ of first: rally, rally."
---
case: One card goes to a whole battalion
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first b1 rifle-platoon 0601 company=b
orders: |
  seat first; turn 0
  hand attack 3
  opsheet push attack; units a b; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 0
  blue 2 units opsheet=push
  blue event text="Cards held by the HQ of first: attack, attack."
---
case: Single companies take a card each, and the first of each is free
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first b1 rifle-platoon 0601 company=b
orders: |
  seat first; turn 0
  hand attack 3
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 1
  opsheet follow attack; units b; zone 0101-2001; objective 1901; failure 0101; end
expect: |
  turn 1
  blue unit id=b1 opsheet=follow
  referee no event type=order-roll
  blue event text="Cards held by the HQ of first: attack."
---
case: A card cannot go to part of a company
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first a2 rifle-platoon 0601 company=a
orders: |
  seat first; turn 0
  opsheet push attack; units a1; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 0
  blue finding rule=order-cards message~"Add a2"
  blue 2 units opsheet=defend-a
---
case: A card to take an objective fits no other objective
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand take 1501 1601 1701
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 1
  blue finding rule=order-cards severity=warning message~"no card in the hand fits"
  turn 3
  blue unit id=a1 opsheet=defend-a hex=0501
  blue opsheet name=push inEffect=false text~"no card"
---
case: The staff plays the narrowest card, unless the opsheet names one
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first b1 rifle-platoon 0601 company=b
orders: |
  seat first; turn 0
  hand take 2001 attack 2
  opsheet one attack; units a; zone 0101-2001; objective 2001; failure 0101; card attack; end
  opsheet two attack; units b; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 0
  blue event text~"attack" text~"is played for opsheet one" text!~"take"
  blue event text~"take 2001" text~"is played for opsheet two"
---
case: A withdraw card fits a move toward the base, and none away from it
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 1001 company=a
  blue first b1 rifle-platoon 1101 company=b
orders: |
  seat first; turn 0
  hand withdraw 3
  turn 1
  opsheet back move; units a; zone 0101-2001; objective 0201; failure 0101; end
  opsheet on move; units b; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 1
  blue unit id=a1 opsheet=back
  blue unit id=b1 opsheet=defend-b
---
case: To declare failure takes a withdraw card, a roll and a turn
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 1 withdraw 1 rally 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; if time 08:00 then hold; end
  turn 1; declare-failure push
dice: |
  order: 3
expect: |
  turn 1
  referee event type=order-roll card=withdraw result=passed
  blue unit id=a1 hex=0501
  turn 2
  blue event text~"ordered a withdrawal"
  blue unit id=a1 hex!=0501
---
case: With no withdraw card, failure cannot be declared
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 3
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
  turn 1; declare-failure dig
expect: |
  blue finding rule=order-cards message~"withdraw card"
  blue unit id=a1 opsheet=dig
---
case: A rally card steadies its units
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
rulings: {3: change blue a1 morale paralysed}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand rally 3
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 2
  opsheet gather hasty-defence; units a; zone 0101-2001; objective 0501; failure 0101; card rally; end
  turn 3
  opsheet again hasty-defence; units a; zone 0101-2001; objective 0401; failure 0101; card rally; end
dice: |
  order: 4
expect: |
  turn 2
  blue unit id=a1 opsheet=gather
  turn 3
  blue unit id=a1 morale=suppressed
  turn 4
  blue unit id=a1 opsheet=again morale=steady
  referee no event type=recovery
---
case: A later change is rolled at the start of a turn, takes that whole turn, and is tried until it passes
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand take 2001 attack 2
  opsheet go move; units a; zone 0101-2001; objective 2001; failure 0101; if time 08:00 then hold; end
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 1901; failure 0101; end
dice: |
  turn 1 order first push: 2
  turn 2 order first push: 3
expect: |
  turn 1
  referee event type=order-roll needed=3 dice=2 result=failed
  blue event text~"2 against 3+"
  blue event text="Cards held by the HQ of first: attack, attack."
  turn 2
  referee event type=order-roll dice=3 result=passed
  blue unit id=a1 opsheet=go
  turn 3
  blue unit id=a1 opsheet=push
  blue event text="Cards held by the HQ of first: attack."
  red never "Order roll"
---
case: A cancelled change gives its card back
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand take 2001 attack 2
  opsheet go move; units a; zone 0101-2001; objective 2001; failure 0101; if time 08:00 then hold; end
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 1901; failure 0101; end
  turn 2; cancel push
dice: |
  order: 6
expect: |
  turn 2
  blue unit id=a1 opsheet=go
  blue event text="Cards held by the HQ of first: attack, attack."
---
case: A new defence where the units stand needs a roll, but no card
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 3
  turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 3
expect: |
  turn 1
  referee event type=order-roll result=passed
  turn 2
  blue unit id=a1 opsheet=dig
  blue event text="Cards held by the HQ of first: attack, attack, attack."
---
case: A defence more than 3 hexes away needs a card
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 3
  turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0901; failure 0101; end
expect: |
  referee no event type=order-roll
  blue opsheet name=dig text~"no card"
---
case: The nation united-states changes an order on 1+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: united-states}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 1
expect: |
  referee event type=order-roll needed=1 shift=0 result=passed
---
case: The nation british changes an order on 2+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: british}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 2
expect: |
  referee event type=order-roll needed=2 shift=0 result=passed
---
case: The nation commonwealth changes an order on 2+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: commonwealth}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 2
expect: |
  referee event type=order-roll needed=2 shift=0 result=passed
---
case: The nation german changes an order on 2+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: german}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 2
expect: |
  referee event type=order-roll needed=2 shift=0 result=passed
---
case: The nation russian changes an order on 2+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: russian}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 2
expect: |
  referee event type=order-roll needed=2 shift=0 result=passed
---
case: The nation italian changes an order on 3+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: italian}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 3
expect: |
  referee event type=order-roll needed=3 shift=0 result=passed
---
case: The nation french changes an order on 3+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: french}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 3
expect: |
  referee event type=order-roll needed=3 shift=0 result=passed
---
case: The nation japanese changes an order on 3+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: japanese}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 3
expect: |
  referee event type=order-roll needed=3 shift=0 result=passed
---
case: The roll is one worse for paratroops behind the lines
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: united-states, paratroops: on}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
expect: |
  referee event type=order-roll paratroops-behind-the-lines=-1 dice=1 result=failed
---
case: The roll is one worse for civilian forces
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: united-states, civilians: on}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
expect: |
  referee event type=order-roll civilian-forces=-1 dice=1 result=failed
---
case: The roll is one worse for beachhead landing
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: united-states, beachhead: on}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
expect: |
  referee event type=order-roll beachhead-landing=-1 dice=1 result=failed
---
case: The roll is one worse for jungle
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: united-states, jungle: on}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
expect: |
  referee event type=order-roll jungle=-1 dice=1 result=failed
---
case: Pinned units make it one worse, and each cause counts
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101, nation: german, jungle: on}
rulings: {1: change blue a1 morale suppressed}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 3
expect: |
  referee event type=order-roll pinned-units=-1 shift=-2 result=failed
  blue event text~"3 against 4+"
---
case: An HQ that was shelled in the last turn makes it one worse, for that turn only
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
red: {batteries: [{id: guns, observer: fo}]}
units: |
  blue first a1 rifle-platoon 0101 company=a
  blue first hq headquarters 0801
  red second fo observer 2001
orders: |
  seat second; turn 1; artillery x 0801 he
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0101; failure 0101; end
dice: |
  adjust: 6 6
expect: |
  turn 1
  referee event type=order-roll shift=0
  turn 2
  referee event type=order-roll hq-shelled=-1
  turn 3
  referee event type=order-roll shift=0
---
case: A change reaches units 12 hexes from their HQ, and not 13
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first hq headquarters 0101
  blue first a1 rifle-platoon 1301 company=a
  blue first a2 rifle-platoon 1401 company=a
orders: |
  seat first; turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; if time 08:00 then hold; end
expect: |
  blue unit id=a1 opsheet=push
  blue unit id=a2 opsheet=defend-a
  blue event text~"Too far from the HQ" text~a2
---
case: The scenario sets the inches to a hex
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
tables: {order-cards: {inches-per-hex: 4}}
units: |
  blue first hq headquarters 0101
  blue first a1 rifle-platoon 0801 company=a
orders: |
  seat first; turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  blue finding rule=order-cards message~"more than 6 hexes"
  blue unit id=a1 opsheet=defend-a
---
case: A battalion HQ must be within 18 hexes of the regiment
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first rhq headquarters 0101 hq=regiment
  blue first hq headquarters 1901
  blue first a1 rifle-platoon 1501 company=a
  blue other hq2 headquarters 2001
  blue other b1 rifle-platoon 1801 company=b
orders: |
  seat first; turn 1
  opsheet push attack; units a; zone 0101-1601; objective 1001; failure 0101; end
  seat other; turn 1
  opsheet shove attack; units b; zone 1701-2001; objective 2001; failure 0101; end
  seat blue; turn 1; give other attack
expect: |
  blue unit id=a1 opsheet=push
  blue unit id=b1 opsheet=defend-b
  blue opsheet name=shove text~"more than 18 hexes"
  blue finding rule=order-cards seat=blue message~"cannot be given"
---
case: The regiment gives a battalion a card, which it plays at once
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand rally 3
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  seat blue; turn 0; hand take 1901 2001 rally 5
  turn 2; give first take 2001; give first attack
expect: |
  turn 1
  blue unit id=a1 opsheet=defend-a
  turn 2
  blue unit id=a1 opsheet=push
  blue finding rule=order-cards message~"no such card"
  blue event text~"regimental HQ: take 1901, rally"
---
case: A unit that takes its objective defends for a turn at least, and must roll to change
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a mode=move
orders: |
  seat first; turn 0
  hand attack 3
  opsheet push attack; units a; zone 0101-2001; objective 0701; failure 0101; end
  turn 2
  opsheet onward attack; units a; zone 0101-2001; objective 2001; failure 0101; end
dice: |
  order: 6
expect: |
  turn 1
  blue unit id=a1 hex=0701
  blue event text~"reverts to defend"
  turn 2
  referee event type=order-roll result=passed
  blue unit id=a1 hex=0701 opsheet=push
  turn 3
  blue unit id=a1 opsheet=onward
---
case: A change that had passed must be rolled again once the unit takes its objective
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a mode=move
orders: |
  seat first; turn 0
  hand attack 3
  opsheet push attack; units a; zone 0101-2001; objective 0701; failure 0101; end
  turn 1
  opsheet onward attack; units a; zone 0101-2001; objective 2001; failure 0101; end
dice: |
  turn 1 order: 6
expect: |
  turn 1
  referee event type=order-roll result=passed
  turn 2
  referee event type=order-roll result=failed
  blue unit id=a1 hex=0701 opsheet=push
---
case: A company with an objective of its own reverts by itself
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a mode=move
  blue first b1 rifle-platoon 0601 company=b
orders: |
  seat first; turn 0
  opsheet push attack; units a b; zone 0101-2001; objective 2001; failure 0101; task a objective 0701; end
expect: |
  blue unit id=a1 opsheet=defend-a
  blue unit id=b1 opsheet=push
---
case: A move that arrives reverts to defend
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a mode=move
orders: |
  seat first; turn 0
  opsheet go move; units a; zone 0101-2001; objective 0701; failure 0101; end
expect: |
  blue event text~"reverts to defend"
---
case: A lost HQ loses its cards, and its units defend until the regiment takes them over
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
rulings: {1: remove blue hq}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first hq headquarters 0401
orders: |
  seat first; turn 0
  hand attack 3
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 2
  opsheet again attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  seat blue; turn 0; hand attack 7
  turn 3; take-over first
dice: |
  order: 6
expect: |
  turn 1
  blue event text~"lost the HQ of first, and its cards"
  blue unit id=a1 opsheet=defend-a hex=0501
  blue no event text~"Cards held by the HQ of first"
  turn 2
  referee no event type=order-roll
  blue event topic=decision text~"take-over first"
  turn 3
  referee event type=order-roll result=passed
  turn 4
  blue unit id=a1 opsheet=again
  blue event text="Cards held by the regimental HQ: attack, attack, attack, attack, attack, attack."
---
case: Another battalion may take them over, and then its hand and its reach count
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
rulings: {1: remove blue hq}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first hq headquarters 0401
  blue other hq2 headquarters 1801
  blue first b1 rifle-platoon 0601 company=b
orders: |
  seat other; turn 0; hand attack 3
  seat blue; turn 1; take-over other
  turn 2; take-over first by other
  seat first; turn 2
  opsheet push attack; units a b; zone 0101-2001; objective 1501; failure 0101; end
expect: |
  turn 1
  blue finding rule=order-cards message~"still has its HQ"
  turn 2
  blue unit id=b1 opsheet=push
  blue unit id=a1 opsheet=defend-a
  blue event text="Cards held by the HQ of other: attack, attack."
---
case: A lost regimental HQ loses its cards, and the battalions play on with theirs
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
rulings: {1: remove blue rhq}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first rhq headquarters 0101 hq=regiment
orders: |
  seat blue; turn 2; give first attack
  seat first; turn 2
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
expect: |
  turn 2
  blue finding rule=order-cards message~"Your cards: none"
  blue unit id=a1 opsheet=push
---
case: With the rule off, its statements are errors
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: off}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  hand attack 3
expect: |
  turn 0
  blue finding rule=order-cards message~"is off"
  blue unit id=a1 opsheet=none
---
case: Any other nation changes an order on 3+
map: . . . . . . . . . . . . . . . . . . . .
rules: {order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1
  opsheet dig prepared-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
dice: |
  order: 2
expect: |
  referee event type=order-roll needed=3 shift=0 result=failed
---
case: An amendment that sends units somewhere new takes a card, a roll and a turn
rules: {order-cards: on}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  hand attack 3
  opsheet go attack; units a b; zone 0101-0603; objective 0603; failure 0102; if turn 1 then hold 9; end
  seat first; turn 1
  opsheet go attack; units a b; zone 0101-0603; objective 0603; failure 0102; task a objective 0301; end
dice: |
  order first go: 6
expect: |
  blue finding rule=order-cards message~"change of orders"
  blue event text~"Order roll" text~attack
  blue unit id=a1 hex=0101
  turn 2
  blue unit id=a1 hex!=0101
---
case: An amendment that sends nobody anywhere is free
rules: {order-cards: on}
map: |
  . . . . . .
  . . . . . .
  . . . . . .
units: |
  blue first a1 rifle-platoon 0101 company=a mode=move
  blue first b1 rifle-platoon 0103 company=b mode=move
orders: |
  seat first; turn 0
  hand attack 3
  opsheet go attack; units a b; zone 0101-0603; objective 0603; failure 0102; if turn 1 then hold 9; end
  seat first; turn 1
  opsheet go attack; units a b; zone 0101-0603; objective 0603; failure 0102; if turn 1 then hold 9; fire hold; end
dice: |
  order: none
expect: |
  blue no finding rule=order-cards
  blue event text~"was amended"
