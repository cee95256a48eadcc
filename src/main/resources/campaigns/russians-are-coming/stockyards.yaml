format: 1
system: skirmish
title: The Stockyards
description: >-
  Both sides want the cattle, and neither is there yet. A meeting on open downs, where horsemen have room.
start: "11:00"
turns: 8

map:
  terrain: |
    . . . . . . . . w w . . . . . . . . . . . . . .
    . . . . . . . w w w . . . . . . o o . . . . . .
    . . . . . . . . . . . v v . . . o o . . . . . .
    . . . . . . . . . . . v v . . . . . . . . . . .
    . . o o . . . . . . . . . . . . . . . . . . . .
    . . o o . . . . . . . . . . . . . . . . w w . .
    . . . . . . . . . . . o o . . . . . . w w w . .
    . . . . . . . . . . . o o . . . . . . . . . . .
    . . w w . . . . . . . . . . . . . . . . . . . .
    . w w w . . . . . . . . . . . . . . . . o o . .
    . . . . . . . . . . . v v . . . . . . . o o . .
    . . . . . . o o . . . v v . . . . . . . . . . .
    . . . . . . o o . . . . . . . w w w . . . . . .
    . . . . . . . . . . . . . . . w w . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
    0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 1 1 1 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0
    0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0108, 1209, 2408]
    - [1304, 1412]
  places:
    Woolshed: [1203-1304]
    Stockyards: [1207-1308]
    Homestead: [1211-1312]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      The squadron has eaten its last salt beef. Seize the Stockyards, with the Woolshed and the Homestead if you can.
      A few of your men have found horses. The enemy is riding for the same place.
    base: 0108
    budget: 260
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0102-0408]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: regular, men: 10, hex: 0407}
          - {id: k1, name: Mounted scouts, type: cavalry, quality: regular, men: 8, hex: 0203}
      - id: sailors
        name: Naval brigade
        deploy: [0109-0413]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: trained, men: 12, hex: 0411}
  - id: colonial
    name: The Colonials
    briefing: >-
      Russian foragers are making for the station. Get to the Stockyards first, and deny them the Woolshed and the
      Homestead. You have more horses than they.
    base: 2408
    budget: 280
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [2106-2410]
        units:
          - {id: v1, name: Station hands, type: riflemen, quality: regular, men: 12, hex: 2108}
      - id: reserve
        name: Township reserve
        deploy: [2302-2413]
        units:
          - {id: h1, name: Mounted Rifles, type: cavalry, quality: regular, men: 8, hex: 2303}
          - {id: h2, name: Stockmen, type: cavalry, quality: trained, men: 8, hex: 2312}

victory:
  objectives:
    - {place: Stockyards, points: 12}
    - {place: Woolshed, points: 6}
    - {place: Homestead, points: 6}

orders: |
  seat marines
  turn 0
  opsheet yards
    units m1
    objective Stockyards
    mission attack
  end
  opsheet shed
    units k1
    objective Woolshed
    mission attack
    charge
  end

  seat sailors
  turn 0
  opsheet house
    units s1
    objective Homestead
    mission attack
  end

  seat volunteers
  turn 0
  opsheet yards
    units v1
    objective Stockyards
    mission attack
  end

  seat reserve
  turn 0
  opsheet shed
    units h1
    objective Woolshed
    mission attack
    charge
  end
  opsheet house
    units h2
    objective Homestead
    mission attack
  end
