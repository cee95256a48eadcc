case: Nobody sees beyond the turn's visibility, and both sides are told when it changes
map: [. . . . . . . . . .]
visibility: {1: 2, 2: 6, 3: any}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 1
  blue no contact
  blue event text~"In turn 2 visibility is 6 hexes. From turn 3 (08:40) visibility is unlimited."
  turn 2
  red no contact
  turn 3
  blue contact hex=0801 current=true
  red contact hex=0101 current=true
---
case: Fog that comes down hides what was seen
map: [. . . . . . . . . .]
visibility: {2: 3}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 1
  blue contact hex=0801 current=true
  turn 2
  blue contact hex=0801 current=false
---
case: A star shell needs no observer, shows what it lights for one turn, and not those who look on
map: [. . . . . . . . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0801 illum for 2
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 0
  blue no contact
  turn 1
  referee event type=illum hex=0801
  blue contact hex=0801 current=true
  red no contact
  red event text~"Enemy star shells"
  turn 2
  blue request id=l status=refused
  blue contact hex=0801 current=false
---
case: A star shell shows one's own troops to the enemy, and the check says so
map: [. . . . . . . . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0301 illum
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 0
  blue finding rule=light
  turn 1
  red contact hex=0101 current=true
  blue no contact
---
case: Light that a side cannot see tells it nothing
map: [. . . . . . w . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0301 illum
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  red never "star shell"
---
case: A star shell does not lift the mist
map: [. . . . . . . . . .]
night: [07:00, 09:00]
visibility: 5
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0801 illum
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  referee event type=illum
  blue no contact
---
case: By day a star shell is refused
map: [. . . . . . . . . .]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0801 illum
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 0
  blue finding rule=light
  turn 1
  blue request id=l status=refused
  referee no event type=illum
---
case: High explosive is called by the light of a star shell, which the lighter battery fires
map: [. . . . . . . . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: heavy, calibre: 150, illum: 1}, {id: field, calibre: 75, illum: 1}]}
units: |
  blue first b1 observer 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery h 0801 he; artillery l 0801 illum
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 0
  blue no finding
  turn 1
  referee event type=illum units=field
  referee event type=adjustment units=heavy
---
case: Fire at lit ground has no shift for night
map: [. . . . . . . . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 rifle-platoon 0101
  red garrison r1 rifle-platoon 0401
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; end
  artillery l 0501 illum; unit b1 fire 0401
expect: |
  referee event type=area-fire side=blue shift=0
---
case: A condition calls for a star shell
map: [. . . . . . . . . .]
night: [07:00, 09:00]
blue: {batteries: [{id: guns, illum: 1}]}
units: |
  blue first b1 medium-tank 0101
  red garrison r1 medium-tank 0801
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-1001; objective 0101; failure 0101; fire hold; if turn 2 then artillery l 0801 illum; end
  seat garrison; turn 0
  opsheet lie hasty-defence; units r1; zone 0801; objective 0801; failure 0801; fire hold; end
expect: |
  turn 1
  blue no contact
  turn 2
  blue contact hex=0801 current=true
