format: 1
system: initiative
title: Glitz and Gritz
description: >
  Wally Simon's battalion game on an eight-foot front. Six battalions attack five, which hold two towns near their base
  line. The ground, the mix of arms and the plans are Fieldpost's.
start: "07:00"
turns: 5

map:
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . w w . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . w w w . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . w w . . . . . .
    . . w w . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . w w w . . . . .
    . . . . . . . . . . . . . . . . . . . . . . w w w . . . . . . . . . . . . . . . . w w . . . . .
    . . . . . . . . . . . . . . . . . . . . . w w w w w . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . w w w . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . o o o . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . o o . . . . . . . . . . . . o . . . . . . . . . . . . . . . . .
    . . . . w w . . . . . . . . . . o o . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . w w w . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . w w . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . w w w . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . .
    . . . . . . . . . . o o . v v . . . . . . . w w w . . . . . . . v v . o o . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . w w . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  roads:
    - [1401, 1418, 1422]
    - [3401, 3418, 3422]
    - [0118, 1418, 3418, 4818]
  places:
    Glitz: [1418-1519]
    Gritz: [3318-3419]
    Middle Wood: [2207-2607]

sides:
  - id: attacker
    name: The Attackers
    base: 2401
    briefing: >
      Take Glitz and Gritz by 12:00. Five battalions are thought to hold them, and they will be hidden. Each town is worth
      8 points.
    formations:
      - id: west
        name: West Brigade
        units:
          - {id: w1, name: 1st Rifles, type: reinforced-battalion, hex: 1202}
          - {id: w2, name: 2nd Rifles, type: reinforced-battalion, hex: 1402}
          - {id: w3, name: 1st Fusiliers, type: weapons-battalion, hex: 1602}
      - id: east
        name: East Brigade
        units:
          - {id: e1, name: 3rd Rifles, type: infantry-battalion, hex: 3202}
          - {id: e2, name: 4th Rifles, type: reinforced-battalion, hex: 3402}
          - {id: e3, name: 2nd Fusiliers, type: infantry-battalion, hex: 3602}
  - id: defender
    name: The Defenders
    base: 2422
    briefing: >
      Hold Glitz and Gritz until 12:00. Six battalions are coming from the north. Yours are hidden until they fire or are
      found. Each town is worth 8 points.
    formations:
      - id: glitz-garrison
        name: Glitz Brigade
        units:
          - {id: g1, name: 1st Guards, type: reinforced-battalion, hex: 1418, hidden: true}
          - {id: g2, name: 2nd Guards, type: weapons-battalion, hex: 1922, hidden: true}
      - id: gritz-garrison
        name: Gritz Brigade
        units:
          - {id: h1, name: 3rd Guards, type: anti-tank-battalion, hex: 3318, hidden: true}
          - {id: h2, name: Town Militia, type: weak-battalion, hex: 3518, hidden: true}
          - {id: h3, name: Guards Tanks, type: tank-battalion, hex: 2422, hidden: true}

victory:
  objectives:
    - {place: Glitz, points: 8}
    - {place: Gritz, points: 8}

orders: |
  seat west
  # Form up out of range, so that both brigades strike Glitz together.
  turn 0
  opsheet form-up
    units w1 w2 w3
    objective 1409-1809
  end
  turn 2
  opsheet storm-glitz
    units w1 w2
    objective Glitz
    targets weakest
    close
    rally
  end
  opsheet cover
    units w3
    objective 1614
    targets weakest
    rally
  end

  seat east
  # Join the attack on Glitz, and then roll up the line.
  turn 0
  opsheet form-up
    units e1 e2 e3
    objective 1909-2110
  end
  turn 2
  opsheet roll-up
    units e1 e2 e3
    route 1717
    objective Gritz
    targets weakest
    close
    rally
  end

  seat glitz-garrison
  # Stay in the town, and keep up its strength.
  turn 0
  opsheet hold-glitz
    units g1 g2
    objective Glitz
    targets weakest
    rally
  end

  seat gritz-garrison
  # The tanks come up from the rear, to strike at whatever nears Gritz.
  turn 0
  opsheet hold-gritz
    units h1 h2
    objective Gritz
    targets weakest
    rally
  end
  opsheet counter
    units h3
    objective Gritz
    targets weakest
    close
    rally
  end
