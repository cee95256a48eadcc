case: An opsheet must show its zone
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet go move; units b1; objective 0201; failure 0101; end
expect: |
  turn 0
  blue finding rule=boundaries severity=error
  blue unit id=b1 opsheet=none
---
case: An instruction may take a unit to the edge of its zone, and not beyond
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 move 0301; unit b2 move 0401
expect: |
  turn 0
  blue 1 finding rule=boundaries severity=error
  turn 1
  blue unit id=b1 hex=0301
  blue unit id=b2 hex=0101
---
case: A march goes the long way round to stay in its zone
map: |
  . . .
  . . .
  . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0103 0203 0301-0303; objective 0301; failure 0101; end
expect: |
  referee event type=move path=0101,0102,0103,0203,0303,0302,0301
---
case: A zone may be drawn as an outline
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1 b2; zone outline 0101 0301 0303 0103; objective 0101; failure 0101
    fire hold
  end
  unit b1 move 0202; unit b2 move 0402
expect: |
  turn 0
  blue 1 finding rule=boundaries
  turn 1
  blue unit id=b1 hex=0202
  blue unit id=b2 hex=0101
---
case: A unit outside its zone takes the shortest way into it
map: |
  . . . . .
  . . . . .
  . . . . .
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet go move; units b1; zone 0103-0503; objective 0503; failure 0103; end
expect: |
  referee event type=move path=0101,0102,0103,0203,0303,0403,0503
---
case: A failure route may leave the zone
map: |
  . . . . .
units: |
  blue first b1 rifle-platoon 0501 mode=move
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0401-0501; objective 0501; failure 0101; end
  seat first; turn 1
  declare-failure keep
expect: |
  blue unit id=b1 hex=0101
---
case: Zones of two formations may touch
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401; fire hold; end
  unit s1 hold
expect: |
  turn 0
  blue no finding
---
case: When zones overlap, the later submission takes the error
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0201-0401; objective 0401; failure 0401; fire hold; end
  unit s1 hold
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
expect: |
  turn 0
  blue finding rule=boundaries severity=error seat=first
  blue unit id=b1 opsheet=none
  blue unit id=s1 opsheet=stand
---
case: One commander's own opsheets may overlap
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
  blue first b2 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet one hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; end
  opsheet two hasty-defence; units b2; zone 0101-0201; objective 0201; failure 0201; end
expect: |
  turn 0
  blue no finding
  blue unit id=b2 opsheet=two
---
case: Neighbours may shift their boundary together
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401; fire hold; end
  unit s1 hold
  seat first; turn 1
  opsheet wide move; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat second; turn 1
  opsheet narrow hasty-defence; units s1; zone 0401; objective 0401; failure 0401; end
expect: |
  blue no finding
  blue unit id=b1 hex=0301
---
case: A zone outside the formation's sector is an error, and the old opsheet stands
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat blue; turn 0
  sector first 0101-0201
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
expect: |
  turn 0
  blue no finding
  turn 1
  blue finding rule=boundaries severity=error
  blue unit id=b1 hex=0101 opsheet=stand
---
case: A zone may leave its sector where a neighbour lets it through
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0401
orders: |
  seat blue; turn 0
  sector first 0101-0201; sector second 0301-0401
  seat first; turn 0
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; pass-through second; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0301-0401; objective 0401; failure 0401
    fire hold
    let-through first
  end
  unit s1 hold
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex=0301
---
case: Only the overall commander gives sectors
map: |
  . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  sector first 0101
expect: |
  turn 0
  blue finding rule=boundaries severity=error
---
case: A unit in another formation's zone unannounced may be shot by its friends, and the report says so
map: |
  . . . . .
units: |
  blue first  b1 rifle-platoon 0501 mode=move
  blue second s1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0401-0501; objective 0501; failure 0301; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0301; objective 0101; failure 0101; end
  unit s1 hold
  seat first; turn 1
  declare-failure keep
dice: |
  friendly-fire b1: 6
expect: |
  referee event type=friendly-fire firers=s1 targets=b1
  blue event text~"by mistake"
---
case: A stray unit that is not shot is warned
map: |
  . . . . .
units: |
  blue first  b1 rifle-platoon 0501 mode=move
  blue second s1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0401-0501; objective 0501; failure 0301; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0301; objective 0101; failure 0101; end
  unit s1 hold
  seat first; turn 1
  declare-failure keep
expect: |
  referee no event type=friendly-fire
  blue event text~"unannounced"
---
case: Leave to pass that nobody has asked for is no fault, and spares a stray
map: |
  . . . . .
units: |
  blue first  b1 rifle-platoon 0501 mode=move
  blue second s1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet keep hasty-defence; units b1; zone 0401-0501; objective 0501; failure 0301; end
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0301; objective 0101; failure 0101; let-through first; end
  unit s1 hold
  seat first; turn 1
  declare-failure keep
expect: |
  turn 0
  blue no finding seat=second
  turn 1
  blue unit id=b1 hex=0301
  blue no event text~"unannounced"
---
case: The referee can waive a finding
map: |
  . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0301
orders: |
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0201-0301; objective 0301; failure 0301; fire hold; end
  unit s1 hold
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0201; objective 0201; failure 0101; end
rulings:
  1: waive first boundaries
expect: |
  blue finding rule=boundaries severity=warning message~Waived
  blue unit id=b1 hex=0201 opsheet=go
---
case: A move out of the zone that the referee allows by a waiver is carried out
map: |
  . . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  seat first; turn 1
  unit b1 move 0401
rulings:
  1: waive first boundaries
expect: |
  blue finding rule=boundaries severity=warning
  blue unit id=b1 hex=0401
---
case: The referee can return an opsheet with a comment, and the old one stands
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0301; objective 0101; failure 0101; fire hold; end
  unit b1 hold
  seat first; turn 1
  opsheet go move; units b1; zone 0101-0301; objective 0301; failure 0101; end
rulings:
  1: return first go Too vague.
expect: |
  blue finding rule=opsheet severity=error message~"Too vague"
  blue unit id=b1 hex=0101 opsheet=stand
---
case: A returned opsheet keeps its date when it is sent again
rules: {opsheet-delay: on}
map: |
  . . .
units: |
  blue first b1 rifle-platoon 0101
orders: |
  seat first; turn 1
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
  seat first; turn 2
  opsheet go attack; units b1; zone 0101-0301; objective 0301; failure 0101; end
rulings:
  1: return first go Too vague.
expect: |
  blue finding rule=opsheet severity=error
  turn 2
  referee event type=opsheet-delay weight=6
---
case: With the rule off zones may overlap and be left
rules: {boundaries: off}
map: |
  . . . .
units: |
  blue first  b1 rifle-platoon 0101
  blue second s1 rifle-platoon 0201
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0201; objective 0101; failure 0101; fire hold; end
  unit b1 move 0401
  seat second; turn 0
  opsheet stand hasty-defence; units s1; zone 0101-0201; objective 0201; failure 0201; fire hold; end
  unit s1 hold
expect: |
  turn 0
  blue no finding
  turn 1
  blue unit id=b1 hex=0401
