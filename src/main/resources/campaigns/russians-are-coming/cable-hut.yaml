format: 1
system: skirmish
title: The Cable Hut
description: >-
  Before dawn, two boats’ crews creep up on the hut where the telegraph cable comes ashore. A small night action.
start: "03:30"
turns: 8
night: ["20:00", "05:00"]

map:
  terrain: |
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ _ _ _ ~ ~ ~
    ~ ~ _ _ _ ~ ~ ~ ~ _ _ _ . . . _ _ ~
    _ _ . . . _ _ _ _ . . . . . . . . _
    . . . . . . o o . . . . . . . . . .
    . . w w . . o o . . v v . . . . . .
    . w w w . . . . . . v v . . . o o .
    . . w w . . . . . . . . . . . o o .
    . . . . . . w w . . . . . . . . . .
    . . . . . w w w w . . . . v v . . .
    . . . . . . w w . . . . . v v . . .
    . . . . . . . . . . . . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0
    0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0
    0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [1107, 1410, 1812]
  places:
    Cove: [0303-0503]
    Cable Hut: [1106-1207]
    Cottages: [1410-1511]
    Scrub: [0709-0811]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      The colony must not call for help. Reach the Cable Hut in the dark and hold it while the cable is cut. The
      linesmen’s Cottages are worth burning too. A picket is all that you should meet at first.
    base: 0403
    budget: 200
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0203-0605]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: regular, men: 8, hex: 0304}
      - id: sailors
        name: Naval brigade
        deploy: [0203-0605]
        units:
          - {id: s1, name: Cutter’s crew, type: sailors, quality: regular, men: 10, hex: 0504}
          - {id: s2, name: Gig’s crew, type: sailors, quality: trained, men: 6, hex: 0205}
  - id: colonial
    name: The Colonials
    briefing: >-
      Oars have been heard off the Cove. Keep the Cable Hut until the operator has raised the capital. The constables
      are turning out, and will come up the road.
    base: 1812
    budget: 220
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [1105-1511]
        units:
          - {id: v1, name: Hut Picket, type: riflemen, quality: trained, men: 10, hex: 1106, hidden: true}
          - {id: v2, name: Linesmen, type: riflemen, quality: recruit, men: 6, hex: 1410}
      - id: reserve
        name: Township reserve
        units:
          - {id: c1, name: Armed Constabulary, type: riflemen, quality: regular, men: 10, hex: 1812, arrives: 3}

victory:
  objectives:
    - {place: Cable Hut, points: 15}
    - {place: Cottages, points: 5}

orders: |
  seat marines
  turn 0
  opsheet rush
    units m1
    objective Cable Hut
    mission attack
    charge
  end

  seat sailors
  turn 0
  opsheet shore
    units s1
    route 0904
    objective Cable Hut
    mission attack
    charge
  end
  opsheet inland
    units s2
    route Scrub
    objective Cottages
    mission attack
  end

  seat volunteers
  turn 0
  opsheet picket
    units v1
    objective Cable Hut
    mission defend
  end
  opsheet cottages
    units v2
    objective Cottages
    mission defend
  end

  seat reserve
  turn 0
  opsheet relief
    units c1
    objective Cable Hut
    mission attack
    charge
  end
