case: From defend to attack, each unit obeys on 2+, and a second flare brings on the rest
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first a2 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; standby; end
  turn 1; flare attack
  turn 2; flare attack
dice: |
  turn 1 flare a1: 2
  turn 2 flare a2: 6
expect: |
  turn 1
  referee event type=flare-roll unit=a1 dice=2 result=obeys
  blue unit id=a1 opsheet=push
  blue unit id=a2 opsheet=stand
  blue event text~"a1 obeyed; a2 missed it on a roll of 1."
  turn 2
  referee 1 event type=flare-roll
  blue 2 units opsheet=push
  blue 1 opsheet
---
case: A flare starts an attack that is not yet ripe, but none that is sent with it
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on, opsheet-delay: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
  turn 1; flare attack
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 2; flare attack
dice: |
  flare: 2
expect: |
  turn 1
  blue finding rule=signal-flares severity=warning
  blue unit id=a1 opsheet=stand
  turn 2
  blue unit id=a1 opsheet=push
---
case: With no attack arranged, the units attack the nearest known enemy
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first a2 rifle-platoon 0501 company=a
  red second r1 rifle-platoon 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
  turn 1; flare attack
dice: |
  flare: 2
expect: |
  blue 2 units opsheet=attack-a
---
case: From attack to defend, they stop where they stand
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first a2 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 1; flare defend
dice: |
  flare a1: 2
expect: |
  blue unit id=a1 opsheet=defend-a hex=0501
  blue unit id=a2 opsheet=push
---
case: From defend to withdraw, they go down their failure route
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first a2 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units a; zone 0101-2001; objective 0501; failure 0101; end
  turn 1; flare withdraw
dice: |
  flare a1: 2
expect: |
  turn 2
  blue unit id=a1 hex=0101
  blue unit id=a2 hex=0501 opsheet=stand
---
case: No flare takes a unit from attack to withdraw
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 0
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; end
  turn 1; flare withdraw
expect: |
  referee event type=flare
  referee no event type=flare-roll
  blue unit id=a1 opsheet=push
---
case: A battalion signals only its own front, and the regiment all
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue other b1 rifle-platoon 1501 company=b
orders: |
  seat first; turn 1; flare withdraw
  turn 2; flare withdraw
  seat blue; turn 2; flare withdraw
expect: |
  turn 1
  referee 1 event type=flare-roll
  turn 2
  referee 2 events type=flare
  referee 2 events type=flare-roll
---
case: The enemy sees roughly where a flare rose, over woods too, but not what it meant
map: . . . . . . . . . . w w . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  red second r1 rifle-platoon 2601
orders: |
  seat first; turn 1; flare withdraw
expect: |
  red event topic=enemy text="An enemy flare rose from somewhere in 0401-0601."
  red no contact
  red never "withdraw"
  red never "0501"
---
case: An enemy more than 20 hexes away sees nothing of it
map: . . . . . . . . . . w w . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  red second r1 rifle-platoon 2701
orders: |
  seat first; turn 1; flare withdraw
expect: |
  referee event type=flare
  red never "flare"
---
case: Under order cards a flare needs no card, and artillery goes on defending
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on, order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first gun infantry-gun 0501
orders: |
  seat first; turn 0
  hand rally 3
  turn 1
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; standby; end
  turn 2; flare attack
  turn 3; flare withdraw
dice: |
  flare: 2
expect: |
  turn 2
  blue unit id=a1 opsheet=push
  blue event text="Cards held by the HQ of first: rally, rally, rally."
  turn 3
  referee no event type=flare-roll
  blue unit id=gun hex=0501
---
case: Under order cards a unit that has just taken its objective defends for a turn, whatever the flare
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on, order-cards: on}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a mode=move
orders: |
  seat first; turn 0
  opsheet first-bound attack; units a; zone 0101-2001; objective 0701; failure 0101; end
  opsheet push attack; units a; zone 0101-2001; objective 2001; failure 0101; standby; end
  turn 2; flare attack
  turn 3; flare attack
dice: |
  flare: 2
expect: |
  turn 2
  blue unit id=a1 opsheet=first-bound
  turn 3
  blue unit id=a1 opsheet=push
---
case: No flare is fired in turn 0, twice in a turn, or by a lost HQ
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: on}
blue: {base: 0101}
rulings: {2: remove blue hq}
units: |
  blue first a1 rifle-platoon 0501 company=a
  blue first hq headquarters 0401
orders: |
  seat first; turn 0
  flare defend
  turn 1; flare withdraw; flare attack
  turn 3; flare withdraw
expect: |
  turn 0
  blue finding rule=signal-flares message~"turn 0"
  turn 1
  blue finding rule=signal-flares message~"one flare"
  turn 3
  blue finding rule=signal-flares message~"HQ is lost"
---
case: With the rule off, a flare is an error
map: . . . . . . . . . . . . . . . . . . . .
rules: {signal-flares: off}
blue: {base: 0101}
units: |
  blue first a1 rifle-platoon 0501 company=a
orders: |
  seat first; turn 1; flare withdraw
expect: |
  blue finding rule=signal-flares message~"is off"
  referee no event type=flare
---
case: An observer falls back with the last of his opsheet, and does not return to its objective alone
rules: {signal-flares: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 1201
  blue first fo observer      1101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 fo; zone 0101-1201; objective 1201; failure 0101; end
  seat first; turn 1
  flare withdraw
dice: |
  flare b1: 6
expect: |
  blue event text~"stand has failed: "
  turn 6
  blue unit id=fo hex=0101
  blue no opsheet
---
case: An opsheet is listed once, although it still waits for a unit that missed the flare
rules: {signal-flares: on}
map: |
  . . . . . . . . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-1201; objective 0101; failure 0101; end
  opsheet go attack; standby; units b1 b2; zone 0101-1201; objective 1201; failure 0101; end
  seat first; turn 1
  flare attack
dice: |
  flare b1: 6
  flare b2: 1
expect: |
  blue 1 opsheet name=go
  blue opsheet name=go text~"in effect since turn 1; for b2: ripe, and standing by"
