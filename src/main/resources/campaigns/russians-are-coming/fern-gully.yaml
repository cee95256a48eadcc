format: 1
system: skirmish
title: Fern Gully
description: >-
  A Russian column must force a bush road to the inn at its far end. The volunteers know every tree.
start: "14:00"
turns: 9

map:
  terrain: |
    w w w w w w w . . w w w w w w w w . w w w w
    w w w w w w . . . . w w w w w w . . . w w w
    w w w w . . w w . . w w w w w . . . . . w w
    w w . . . . w w w . . w w w . . o o . . . .
    . . . . . . w w w . . . . . . . o o . v v .
    . . . . . . . . . . . . . . . . . . . v v .
    . . . . . . . . . . w w . . . . . . . . . .
    w . . . . . . . . w w w w . . . w w . . . .
    w w w . . o o . . w w w w . . w w w w . . w
    w w w w . o o . . . w w . . . w w w w w w w
    w w w w w w . . . . . . . . w w w w w w w w
    w w w w w w w w w . . w w w w w w w w w w w
  height: |
    0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0
    0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0
    0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 0
    0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1
  roads:
    - [0106, 0707, 1106, 1507, 2207]
  places:
    Inn: [2005-2106]
    Spur: [0703-0905]
    Fern Brake: [1008-1309]
    Sawpit: [1704-1805]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      The only road to the goldfield runs through this gully. Clear the Fern Brake, which overlooks it, and reach the
      Inn. The bush is too quiet.
    base: 0106
    budget: 320
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0105-0307]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: veteran, men: 12, hex: 0306}
          - {id: m2, name: 2nd Marine Section, type: riflemen, quality: regular, men: 12, hex: 0106}
      - id: sailors
        name: Naval brigade
        deploy: [0107-0309]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: regular, men: 12, hex: 0208}
  - id: colonial
    name: The Colonials
    briefing: >-
      Make them pay for the gully. Your bushmen are few but can shoot. Keep the Fern Brake if you can, and the Inn
      whatever happens: it stands empty until the diggers come down through the bush.
    base: 2207
    budget: 200
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [1003-1409]
        units:
          - {id: v1, name: Bushmen, type: riflemen, quality: veteran, men: 4, hex: 1008, hidden: true}
          - {id: v2, name: Sawyers, type: riflemen, quality: trained, men: 5, hex: 1204, hidden: true}
      - id: reserve
        name: Township reserve
        units:
          - {id: c1, name: Diggers, type: riflemen, quality: trained, men: 8, hex: 2211, arrives: 2}

victory:
  objectives:
    - {place: Inn, points: 12}
    - {place: Fern Brake, points: 8}

orders: |
  seat marines
  turn 0
  opsheet road
    units m1 m2
    route 1106
    objective Inn
    mission attack
    charge
  end

  seat sailors
  turn 0
  opsheet flank
    units s1
    objective Fern Brake
    mission attack
    charge
  end

  seat volunteers
  turn 0
  opsheet ambush
    units v1 v2
    mission defend
  end

  seat reserve
  turn 0
  opsheet inn
    units c1
    objective Inn
    mission move
  end
