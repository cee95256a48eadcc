format: 1
system: skirmish
title: Miller’s Bridge
description: >-
  The column marches inland and finds the river held. There is a bridge under the rifles of the mill, and a ford a
  long way round.
start: "09:00"
turns: 10

map:
  terrain: |
    . . w w . . . . . . . ~ ~ . . . . w w w . .
    . w w w . . . . . . . ~ . . . . . w w . . .
    . . . . . . . . . . . ~ . . o o . . . . . .
    . . . . o o . . . . . ~ . . o o . . . . . .
    . . . . o o . . . . ~ ~ . . . . . . . . . .
    . . . . . . . . . . ~ . . v v . . . . . . .
    . . . . . . . . . . ~ . . v v . . . . o o .
    . . . . . . . . . . ~ . . . . . . . . o o .
    . . . w w . . . . . ~ ~ . . . . . . . . . .
    . . w w w w . . . . . ~ . . . w w . . . . .
    . . . w w . . w w . . ~ . . w w w w . . . .
    . . . . . . . w w . . ~ . . . w w . . . . .
    . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . ~ ~ . . . . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0
    0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0108, 1108, 2208]
  paths:
    - [0508, 0613, 1113, 1213, 1313, 1813, 1908]
  bridges: 1108
  fords: 1213
  places:
    Mill: [1406-1507]
    Bridge: [1108]
    Ford: [1213]
    Knoll: [0506-0708]
    Gum Trees: [1610-1712]

sides:
  - id: russian
    name: The Russians
    briefing: >-
      The road to the capital crosses the river at Miller’s Bridge. Take the Mill that commands it. A shepherd speaks
      of a Ford to the south; the Gum Trees beyond it would give you a second foothold.
    base: 0108
    budget: 360
    formations:
      - id: marines
        name: Marine detachment
        deploy: [0105-0410]
        units:
          - {id: m1, name: 1st Marine Section, type: riflemen, quality: veteran, men: 12, hex: 0308}
          - {id: mg, name: Nordenfelt gun, type: machine-gun, quality: regular, men: 3, hex: 0307}
      - id: sailors
        name: Naval brigade
        deploy: [0111-0414]
        units:
          - {id: s1, name: Port Watch, type: sailors, quality: regular, men: 12, hex: 0413}
          - {id: s2, name: Starboard Watch, type: sailors, quality: regular, men: 12, hex: 0213}
  - id: colonial
    name: The Colonials
    briefing: >-
      There was no powder to blow the Bridge. Hold the Mill, and do not forget the Ford: if the enemy gets into the
      Gum Trees he is behind you.
    base: 2208
    budget: 240
    formations:
      - id: volunteers
        name: Volunteer rifles
        deploy: [1405-1712]
        units:
          - {id: v1, name: Mill Guard, type: riflemen, quality: trained, men: 7, hex: 1407, hidden: true}
          - {id: v2, name: Ford Picket, type: riflemen, quality: trained, men: 6, hex: 1611, hidden: true}
      - id: reserve
        name: Township reserve
        deploy: [1906-2210]
        units:
          - {id: c1, name: Armed Constabulary, type: riflemen, quality: regular, men: 10, hex: 2108}

victory:
  objectives:
    - {place: Mill, points: 15}
    - {place: Gum Trees, points: 10}

orders: |
  seat marines
  turn 0
  opsheet cover
    units mg
    objective Knoll
    mission move
    target Mill
  end
  opsheet bridge
    units m1
    route Bridge
    objective Mill
    mission attack
    fire within 4
    charge
  end

  seat sailors
  turn 0
  opsheet ford
    units s1 s2
    route Ford
    objective Gum Trees
    mission attack
    fire within 4
    charge
  end

  seat volunteers
  turn 0
  opsheet mill
    units v1
    objective Mill
    mission defend
  end
  opsheet ford
    units v2
    objective Gum Trees
    mission defend
  end

  seat reserve
  turn 0
  opsheet support
    units c1
    objective Mill
    mission move
  end
