format: 1
system: skirmish
title: Gold Town
description: >-
  A fight from house to house for the bank and the assay office, with a Gatling gun at the end of the street.
start: "07:00"
turns: 9

map:
  terrain: |
    . . . . . . . . . . . . . . . . . . . .
    . . o o . . . . v v . v v . . . w w . .
    . . o o . . . . v v . v v . . . w w w .
    . . . . . v v . . . . . . . . . . . . .
    . . . . . v v . v v . v v v . v v . . .
    . . . . . . . . v v . v v v . v v . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . v v . v v v . v v . v v . . .
    . o o . . v v . v v v . v v . . . . . .
    . o o . . . . . . . . . . . . . . o o .
    . . . . w w . . v v . . v v . . . o o .
    . . . w w w . . v v . . v v . . . . . .
    . . . . . . . . . . . . . . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0107, 2007]
    - [1102, 1107]
    - [1207, 1213]
  places:
    Bank: [1205-1406]
    Assay Office: [0908-1109]
    Chapel: [0604-0705]
    Camp: [1608-1708]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      A quarter’s gold lies in the Bank, and more in the Assay Office. Take both. Keep out of the main street: they
      are said to have a Gatling.
    base: 0107
    budget: 260
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0103-0307]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: regular, men: 10, hex: 0204}
          - {id: m2, name: 2nd Marine Section, type: riflemen, quality: regular, men: 8, hex: 0105}
      - id: sailors
        name: Naval brigade
        deploy: [0108-0312]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: regular, men: 12, hex: 0210}
  - id: colonial
    name: The Colonials
    briefing: >-
      The gold could not be got away. Hold the Bank and the Assay Office. The Gatling sweeps the main street, and the
      diggers are coming in from the field.
    base: 2007
    budget: 300
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [0904-1410]
        units:
          - {id: v1, name: Bank Guard, type: riflemen, quality: regular, men: 6, hex: 1205, hidden: true}
          - {id: v2, name: Clerks, type: riflemen, quality: trained, men: 8, hex: 1009, hidden: true}
      - id: reserve
        name: Township reserve
        deploy: [1605-1909]
        units:
          - {id: gat, name: Gatling gun, type: machine-gun, quality: trained, men: 3, hex: 1807}
          - {id: c1, name: Diggers, type: riflemen, quality: trained, men: 12, hex: 2010, arrives: 2}

victory:
  objectives:
    - {place: Bank, points: 15}
    - {place: Assay Office, points: 10}

orders: |
  seat marines
  turn 0
  opsheet bank
    units m1 m2
    route Chapel Assay Office
    objective Bank
    mission attack
    fire within 4
    charge
  end

  seat sailors
  turn 0
  opsheet assay
    units s1
    route 0609
    objective Assay Office
    mission attack
    fire within 4
    charge
  end

  seat volunteers
  turn 0
  opsheet bank
    units v1
    objective Bank
    mission defend
  end
  opsheet assay
    units v2
    objective Assay Office
    mission defend
  end

  seat reserve
  turn 0
  opsheet street
    units gat
    mission defend
  end
  opsheet diggers
    units c1
    objective Bank
    mission move
  end
