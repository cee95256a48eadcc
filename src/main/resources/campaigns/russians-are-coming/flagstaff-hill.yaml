format: 1
system: skirmish
title: Flagstaff Hill
description: >-
  The colony strikes back. Its lines go up a bare hill against a few Russians and a machine gun.
start: "15:00"
turns: 9

map:
  terrain: |
    . . . w w . . . . . . . . . . . . . . .
    . . w w w . . . . v v . . . . . o o . .
    . . . . . . . . . v v . . . . . o o . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . o o . . . . . . . . . . . . . .
    . . . . o o . . . . . . . . w w . . . .
    . . . . . . . . . . . . . . w w w . . .
    . . . . . . . . . . . . . . . . . . . .
    . . w w . . . . . . . . . . . . . . . .
    . w w w . . . . . o o . . . . . . . . .
    . . . . . . . . . o o . . . . . w w . .
    . . . . . . . . . . . . . . . w w w . .
    v v . . . . . . . . . . . . . . . . . .
    v v . . . . . . . v v . . . . . . . . .
    . . . . . . . . . v v . . . . . . . . .
  height: |
    0 0 0 0 0 1 1 1 2 2 2 1 1 1 0 0 0 0 0 0
    0 0 0 0 1 1 1 2 2 2 2 2 1 1 1 0 0 0 0 0
    0 0 0 1 1 1 1 2 2 2 2 2 1 1 1 1 0 0 0 0
    0 0 0 0 1 1 1 1 2 2 2 1 1 1 1 0 0 0 0 0
    0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [1015, 1308, 1103, 1101]
  places:
    Flagstaff: [1002-1103]
    Vineyard: [0505-0606]
    Copse: [1506-1707]
    Toll House: [1014-1115]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      You are the rearguard while the gold goes down to the coast. Hold the Flagstaff and the Vineyard. The whole
      militia is out, but it is raw; a watch of sailors is on its way back to you.
    base: 1001
    budget: 260
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0801-1304]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: veteran, men: 5, hex: 1003}
          - {id: mg, name: Nordenfelt gun, type: machine-gun, quality: regular, men: 3, hex: 1103}
      - id: sailors
        name: Naval brigade
        deploy: [0404-0707]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: regular, men: 8, hex: 0506, hidden: true}
          - {id: s2, name: Starboard Watch, type: sailors, quality: trained, men: 10, hex: 0301, arrives: 2}
  - id: colonial
    name: The Colonials
    briefing: >-
      At last you outnumber them. Take the Flagstaff, from which they watch the coast road, and clear the Vineyard.
      Men in line are steadier, but the slope is bare.
    base: 1015
    budget: 360
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [0312-1115]
        units:
          - {id: v1, name: No. 1 Company, type: riflemen, quality: trained, men: 12, hex: 0913, order: line}
          - {id: v2, name: No. 2 Company, type: riflemen, quality: trained, men: 12, hex: 0412}
      - id: reserve
        name: Township reserve
        deploy: [1412-2015]
        units:
          - {id: c1, name: Armed Constabulary, type: riflemen, quality: regular, men: 12, hex: 1613}
          - {id: h1, name: Mounted Rifles, type: cavalry, quality: trained, men: 6, hex: 1914}

victory:
  objectives:
    - {place: Flagstaff, points: 15}
    - {place: Vineyard, points: 8}

orders: |
  seat marines
  turn 0
  opsheet crest
    units m1 mg
    mission defend
  end

  seat sailors
  turn 0
  opsheet vines
    units s1
    mission defend
  end
  opsheet return
    units s2
    objective Flagstaff
    mission move
  end

  seat volunteers
  turn 0
  opsheet centre
    units v1
    route Vineyard
    objective Flagstaff
    mission attack
    order skirmish
    fire within 6
    charge
  end
  opsheet left
    units v2
    objective Vineyard
    mission attack
    fire within 6
    charge
  end

  seat reserve
  turn 0
  opsheet right
    units c1 h1
    route Copse
    objective Flagstaff
    mission attack
    fire within 6
    charge
  end
