format: 1
system: initiative
title: Breakthrough
description: >
  Wally Simon's battalion game. Fifteen battalions must cross a river five feet away, against hidden defenders who are
  reinforced until the sides are equal. The ground, the mix of arms and the plans are Fieldpost's.
start: "06:00"
turns: 7

map:
  terrain: |
    . . . . . . . . . . . . . . . . . . w w w . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . w w . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . v v . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . w w . . . . . . . . . . . . . . . . . . . . . ~ . . . w w . . . . .
    . . . . . . . w w w . . . . . . . . . . w w . . . . . . . . . ~ . . . w w w . . . .
    . . . . . . . w w . . . . . . . . . . . w w w . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . o o . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . w w . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . w w w . . . . . . . . w w w . . . . . ~ . . . w w w . . . .
    . . . . . . . . . . . . . w w . . . . . . . . . . . . . . . . ~ . . . . w w . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . v v . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . o o . . . ~ . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . o o . . . ~ . . . . . . . . . .
    . . . . . w w w . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
    . . . . . w w . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . .
  roads:
    - [0104, 4204]
    - [0112, 4212]
    - [0120, 4220]
    - [3904, 3920]
  places:
    North Bridge: [3204]
    Middle Bridge: [3212]
    South Bridge: [3220]
    Halfway: [2612, 2712, 2613]
    Norden: [3504, 3604]
    Suden: [3520, 3620]

sides:
  - id: attacker
    name: The Attackers
    base: 0112
    breakthrough: 3301-4224
    briefing: >
      Cross the river by 13:00. Each battalion on the far bank is then worth 3 points. There are three bridges. The enemy
      is hidden and weaker than you, but he will not stay so.
    formations:
      - id: north
        name: North Brigade
        rating: 80
        units:
          - {id: n1, name: 1st Battalion, type: infantry-battalion, hex: 0202}
          - {id: n2, name: 2nd Battalion, type: reinforced-battalion, hex: 0203}
          - {id: n3, name: 3rd Battalion, type: infantry-battalion, hex: 0204}
          - {id: n4, name: 4th Battalion, type: infantry-battalion, hex: 0205}
          - {id: n5, name: 5th Battalion, type: weapons-battalion, hex: 0206}
      - id: centre
        name: Centre Brigade
        units:
          - {id: c1, name: 6th Battalion, type: infantry-battalion, hex: 0210}
          - {id: c2, name: 7th Battalion, type: reinforced-battalion, hex: 0211}
          - {id: c3, name: 8th Battalion, type: tank-battalion, hex: 0212}
          - {id: c4, name: 9th Battalion, type: infantry-battalion, hex: 0213}
          - {id: c5, name: 10th Battalion, type: weapons-battalion, hex: 0214}
      - id: south
        name: South Brigade
        rating: 60
        units:
          - {id: s1, name: 11th Battalion, type: infantry-battalion, hex: 0218}
          - {id: s2, name: 12th Battalion, type: reinforced-battalion, hex: 0219}
          - {id: s3, name: 13th Battalion, type: infantry-battalion, hex: 0220}
          - {id: s4, name: 14th Battalion, type: infantry-battalion, hex: 0221}
          - {id: s5, name: 15th Battalion, type: weapons-battalion, hex: 0222}
  - id: defender
    name: The Defenders
    base: 4212
    briefing: >
      Fifteen battalions are making for the river. Keep them from it until 13:00: each that is across by then scores 3
      points. You have seven, all hidden, and two more come in each of turns 2 to 5. Norden and Suden are worth 8 points each.
    formations:
      - id: screen
        name: Screening Brigade
        units:
          - {id: p1, name: 1st Jägers, type: weapons-battalion, hex: 2805, hidden: true}
          - {id: p2, name: 2nd Jägers, type: anti-tank-battalion, hex: 2712, hidden: true}
          - {id: p3, name: 3rd Jägers, type: weapons-battalion, hex: 2821, hidden: true}
      - id: river
        name: River Brigade
        units:
          - {id: r1, name: 1st Guards, type: infantry-battalion, hex: 3304, hidden: true}
          - {id: r2, name: 2nd Guards, type: reinforced-battalion, hex: 3312, hidden: true}
          - {id: r3, name: 3rd Guards, type: infantry-battalion, hex: 3320, hidden: true}
          - {id: r4, name: 4th Guards, type: anti-tank-battalion, hex: 3411, hidden: true}
      - id: reserve
        name: Reserve Brigade
        units:
          - {id: v1, name: 1st Reserve, type: reinforced-battalion, hex: 4204, arrives: 2}
          - {id: v2, name: 2nd Reserve, type: reinforced-battalion, hex: 4220, arrives: 2}
          - {id: v3, name: 3rd Reserve, type: tank-battalion, hex: 4212, arrives: 3}
          - {id: v4, name: 4th Reserve, type: infantry-battalion, hex: 4213, arrives: 3}
          - {id: v5, name: 5th Reserve, type: weapons-battalion, hex: 4204, arrives: 4}
          - {id: v6, name: 6th Reserve, type: weapons-battalion, hex: 4220, arrives: 4}
          - {id: v7, name: 7th Reserve, type: infantry-battalion, hex: 4212, arrives: 5}
          - {id: v8, name: 8th Reserve, type: infantry-battalion, hex: 4213, arrives: 5}

victory:
  objectives:
    - {place: Norden, points: 8}
    - {place: Suden, points: 8}

orders: |
  seat north
  # Two brigades force the North Bridge.
  turn 0
  opsheet cross-north
    units n1 n2 n3 n4 n5
    route North Bridge
    objective Norden
    targets weakest
    close
    rally
  end

  seat centre
  turn 0
  opsheet follow-north
    units c1 c2 c3 c4 c5
    route 2305 North Bridge
    objective 3305-3508
    targets weakest
    close
    rally
  end

  seat south
  # Keep the enemy from massing in the north.
  turn 0
  opsheet cross-south
    units s1 s2 s3 s4 s5
    route South Bridge
    objective Suden
    targets weakest
    close
    rally
  end

  seat screen
  # Get behind the river before being cut off.
  turn 0
  opsheet north-post
    units p1
    route North Bridge
    objective 3303
    targets weakest
    rally
  end
  opsheet middle-post
    units p2
    route Middle Bridge
    objective 3313
    targets weakest
    rally
  end
  opsheet south-post
    units p3
    route South Bridge
    objective 3319
    targets weakest
    rally
  end

  seat river
  # Stand at the ends of the bridges, and do not be drawn over them.
  turn 0
  opsheet north-bank
    units r1
    objective 3304
    targets weakest
    rally
  end
  opsheet middle-bank
    units r2 r4
    objective 3311-3412
    targets weakest
    rally
  end
  opsheet south-bank
    units r3
    objective 3320
    targets weakest
    rally
  end

  seat reserve
  # Counter-attack whatever gets across.
  turn 0
  opsheet to-norden
    units v1 v5 v7
    objective Norden
    targets weakest
    close
    rally
  end
  opsheet to-suden
    units v2 v6 v8
    objective Suden
    targets weakest
    close
    rally
  end
  opsheet to-the-middle
    units v3 v4
    objective 3311-3513
    targets weakest
    close
    rally
  end
