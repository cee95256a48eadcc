format: 1
system: skirmish
title: The Last Boats
description: >-
  The Russians fall back on the jetty with horsemen at their heels and a company closing along the shore.
start: "17:00"
turns: 9

map:
  terrain: |
    ~ ~ ~ _ . . . . w w w . . . . . . . . . . . . .
    ~ ~ ~ _ . . . . . w w . . . . . o o . . . . . .
    ~ ~ ~ _ _ . . . . . . . . . . . o o . . . . . .
    ~ ~ ~ ~ _ . . . o o . . . . . . . . . . . . . .
    ~ ~ ~ ~ _ . . . o o . . . . . v v . . . . . . .
    ~ ~ ~ ~ v v . . . . . . . . . v v . . . . w w .
    ~ ~ ~ ~ v v . . . . . . . . . . . . . . w w w .
    ~ ~ ~ _ . . . . . . . . . . . . . . . . . . . .
    ~ ~ ~ _ . . . . v v . . . . . . . . . . . . . .
    ~ ~ ~ _ _ . . . v v . . . . . w w . . . . . . .
    ~ ~ ~ ~ _ . . . . . . . . . w w w w . . . . . .
    ~ ~ ~ ~ _ . . . . . . . . . . w w . . . . . . .
    ~ ~ ~ _ _ . . o o . . . . . . . . . . . . . . .
    ~ ~ ~ _ . . . o o . . . . . . . . . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0307, 0407, 0708, 1608, 2408]
    - [0708, 0614]
  places:
    Jetty: [0506-0607]
    Customs House: [0909-1010]
    Ridge: [1105-1309]
    Dairy: [1605-1706]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      The boats need until dusk. Hold the Jetty, and the Customs House that covers it. Your marines are still on the
      road, with the enemy’s horse close behind them.
    base: 0407
    budget: 300
    formations:
      - id: marines
        name: Marine detachment
        deploy: [1506-1910]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: veteran, men: 10, hex: 1808}
          - {id: m2, name: 2nd Marine Section, type: riflemen, quality: regular, men: 10, hex: 1608}
      - id: sailors
        name: Naval brigade
        deploy: [0505-0708]
        units:
          - {id: s1, name: Beach party, type: sailors, quality: trained, men: 8, hex: 0607}
          - {id: mg, name: Boat gun, type: machine-gun, quality: trained, men: 3, hex: 0606}
  - id: colonial
    name: The Colonials
    briefing: >-
      They are getting away. Ride down their rearguard and take the Jetty. The volunteers are marching up the shore
      road, and will come in from the south.
    base: 2408
    budget: 400
    formations:
      - id: volunteers
        name: Volunteer rifles
        units:
          - {id: v1, name: No. 1 Company, type: riflemen, quality: regular, men: 12, hex: 0714, arrives: 3}
          - {id: v2, name: No. 2 Company, type: riflemen, quality: regular, men: 10, hex: 1014, arrives: 3}
      - id: reserve
        name: Township reserve
        deploy: [2206-2411]
        units:
          - {id: h1, name: Mounted Rifles, type: cavalry, quality: regular, men: 10, hex: 2408}
          - {id: c1, name: Armed Constabulary, type: riflemen, quality: regular, men: 10, hex: 2310}

victory:
  objectives:
    - {place: Jetty, points: 15}
    - {place: Customs House, points: 10}

orders: |
  seat marines
  turn 0
  opsheet customs
    units m1
    objective Customs House
    mission move
  end
  opsheet rearguard
    units m2
    objective Dairy
    mission defend
  end

  seat sailors
  turn 0
  opsheet beach
    units s1 mg
    mission defend
  end

  seat volunteers
  turn 0
  opsheet shore
    units v1 v2
    objective Jetty
    mission attack
    fire within 5
    charge
  end

  seat reserve
  turn 0
  opsheet pursuit
    units h1 c1
    route 1813 1312
    objective Customs House
    mission attack
    fire within 5
    charge
  end
