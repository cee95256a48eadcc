format: 1
system: skirmish
title: Landing Party
description: >-
  1879. Russian marines and sailors come ashore to seize a signal station and a farm, held by colonial volunteers who
  wait for their mounted rifles. An invented action for two to four players, with about 50 men a side.
start: "05:30"
turns: 10

map:
  terrain: |
    ~ ~ ~ _ . . . . . . . . . . . . . . . . . w w w w . . . . .
    ~ ~ ~ _ . . . . w w w . . . . . . . . . . w w w w . . . . .
    ~ ~ ~ _ . . . . w w w w . . . . . . . . . w w w w . . . . .
    ~ ~ ~ _ . . . . w w w w . o o o v v . . . . . . . . . . . .
    ~ ~ _ _ . . . . w w w . . o o o v v . . . . . . . . . . . .
    ~ ~ _ _ . . . . . . . . . o o o . . . . . . . . . . . . . .
    ~ ~ _ _ . . . . . . . . . . . . . . . . . . . . . . . . . .
    ~ ~ _ _ . . . . o o . . . . . . . . . . . . v v v . . . . .
    ~ ~ _ _ . . . . o o . . . . . . . . . . . . v v v . . . . .
    ~ ~ _ _ . . . . o o . . . . . . . . . . . . v v v . . . . .
    ~ ~ _ _ . . . . . . . . . . . . . . . . . . . . . . . . . .
    ~ ~ _ _ . . . . . . . . . o o o . . . . . . . . . . . . . .
    ~ ~ _ _ . . . . . . . . . o o o v v . . . . . . . . . . . .
    ~ ~ _ _ . . . . w w w . . o o o v v . . . . . . . . . . . .
    ~ ~ ~ _ . . . . w w w . . . . . . . . . w w w w . . . . . .
    ~ ~ ~ _ . . . . w w w . . . . . . . . . w w w w . . . . . .
    ~ ~ ~ _ . . . . . . . . . . . . . . . . w w w w . . . . . .
    ~ ~ ~ _ . . . . . . . . . . . . . . . . . . . . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0409, 1309, 2409, 3009]
    - [1805, 1809, 1813]
  places:
    Beach: [0305-0414]
    Dunes: [0606-0712]
    North Bush: [0902-1105]
    South Bush: [0914-1116]
    Signal Station: [1704-1805]
    Farm: [1713-1814]
    Township: [2308-2510]

sides:
  - id: russian
    name: Russian landing party
    briefing: >-
      The cruiser cannot lie off this coast for long. Take the Signal Station before it rouses the colony, and the Farm
      for its stores. Expect volunteers, poorly drilled but behind walls, and horsemen from inland.
    base: 0309
    budget: 480
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0404-0510]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: veteran, men: 12, hex: 0506}
          - {id: m2, name: 2nd Marine Section, type: riflemen, quality: regular, men: 12, hex: 0408, order: line}
          - {id: mg, name: Nordenfelt gun, type: machine-gun, quality: regular, men: 4, hex: 0509}
      - id: sailors
        name: Naval brigade
        deploy: [0410-0515]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: regular, men: 12, hex: 0512}
          - {id: s2, name: Starboard Watch, type: sailors, quality: trained, men: 12, hex: 0413}
  - id: colonial
    name: Colonial defence force
    briefing: >-
      Boats have put in at the Beach. Hold the Signal Station and the Farm until the enemy must go back to his ship.
      The mounted rifles are on the road from inland.
    base: 3009
    budget: 400
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [1602-2416]
        units:
          - {id: v1, name: Station Guard, type: riflemen, quality: trained, men: 12, hex: 1705, hidden: true}
          - {id: v2, name: Farm Picket, type: riflemen, quality: recruit, men: 12, hex: 1713, hidden: true}
          - {id: gat, name: Gatling gun, type: machine-gun, quality: trained, men: 3, hex: 2309}
      - id: reserve
        name: Township reserve
        deploy: [2307-2611]
        units:
          - {id: c1, name: Armed Constabulary, type: riflemen, quality: regular, men: 12, hex: 2509, order: line}
          - {id: h1, name: Mounted Rifles, type: cavalry, quality: trained, men: 8, hex: 3009, arrives: 3}

victory:
  objectives:
    - {place: Signal Station, points: 20}
    - {place: Farm, points: 15}

orders: |
  seat marines
  # The gun covers the Signal Station. The rest save their fire until it will tell.
  turn 0
  opsheet station
    units m1
    route 1007
    objective Signal Station
    mission attack
    fire within 6
    charge
  end
  opsheet beside-them
    units m2
    route 1208
    objective Signal Station
    order skirmish
    mission attack
    fire within 6
    charge
  end
  opsheet gun
    units mg
    objective 1009
    mission move
    target Signal Station
  end

  seat sailors
  turn 0
  opsheet farm
    units s1 s2
    route 1213
    objective Farm
    mission attack
    fire within 6
    charge
  end

  seat volunteers
  # Lie hidden until they are close.
  turn 0
  opsheet station
    units v1
    objective Signal Station
    mission defend
    fire within 6
  end
  opsheet farm
    units v2
    objective Farm
    mission defend
    fire within 6
  end
  opsheet gatling
    units gat
    mission defend
  end

  seat reserve
  # Run for the walls, while the horsemen take the Farm’s attackers in the flank.
  turn 0
  opsheet relief
    units c1
    objective Signal Station
    order skirmish
    mission move
  end
  opsheet sabres
    units h1
    route 2212
    objective Farm
    mission attack
    fire within 6
    charge
  end
