format: 1
title: Two Bridges
description: >
  A meeting engagement on invented ground, for two to four players. Two advance guards race for the crossings of the
  Aune and the ridge between them, with tanks close behind. Each commander deploys his own units.
start: "07:00"
turns: 12
rules:
  preset: full

map:
  terrain: |
    w w w . . . . w w w . . ~ . . . . . w w w . . . . .
    w w . . . . w w w . . ~ ~ o . . . w w w w . . . o .
    w . . . . . . w . . . ~ . . . . . . w w . . . o v .
    . . . o . . . . . . o ~ o . . w . . . . . . . v v .
    . . o v . . . . . o v ~ v v . w w . . . . . . . . .
    . . v v . . . . . v v ~ v o . . . . . . o . . . . .
    . . . o . . w . . . o ~ . . . . . . . o v . . . w w
    . . . . . w w . . . . . ~ . . _ . . . . . . . w w w
    . . . . . . w . . . w . ~ . . _ _ . . w . . . . w w
    w w . . . . . . . w w . ~ ~ w w . . . w w . . . . .
    w w w . . . . . _ _ . . . ~ . w . . . w . . . . . .
    w w . . . v o . . _ . . . ~ . . . . . . . . o . . .
    . . . . . o . . . . . . o . ~ o . . . . . . v v . .
    . . . . . . . . . w . . o v ~ v o . . . . . v o . .
    . v v . . . . . w w w . v v ~ v v . . . . . . . . .
    . v o . . . w . . w . . . ~ ~ . o . w . . . . . . w
    . o . . . w w w . . . . . ~ . . . w w w . . . . w w
    . . . . . w w w w . . . . ~ . . w w w w . . . w w w
  height: |
    2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 1 1 2 2 2 2 2 1 1 0 0
    1 1 1 1 2 1 2 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 1 1 0 0
    1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 1 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 1 1 0 0 0 0 0 1
    0 0 0 0 1 1 1 0 0 0 0 0 0 0 1 2 3 3 2 1 0 0 0 1 1 1
    1 1 0 1 1 2 1 1 0 1 0 0 0 0 1 2 3 3 2 1 0 0 0 1 1 2
    1 1 1 0 1 1 2 2 1 1 1 0 0 0 1 1 3 3 2 1 1 0 0 1 1 2
    2 1 1 0 1 1 2 2 2 2 1 0 0 0 0 1 2 3 2 2 1 1 0 1 1 2
    2 1 1 0 0 1 1 2 3 3 1 1 0 0 0 1 2 2 2 1 1 0 0 1 1 2
    2 1 1 0 0 0 1 1 2 2 2 1 0 0 0 0 1 1 1 0 1 0 0 1 1 2
    1 1 1 0 0 0 1 1 1 1 1 1 0 0 0 0 1 0 0 0 0 0 0 1 1 2
    1 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2
    0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2
    0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 0 0 0 1 1 2
    0 0 0 1 1 2 1 2 1 1 0 0 0 0 0 0 1 2 1 2 1 0 0 1 1 2
  roads:
    - [0106, 0306, 0405, 0705, 1006, 1105, 1205, 1305, 1405, 1806, 2107, 2404, 2604]
    - [0115, 0315, 0614, 0913, 1214, 1315, 1414, 1515, 1614, 2015, 2313, 2613]
    - [0405, 0409, 0612, 0614]
    - [2107, 2210, 2313]
    - [1106, 1208, 1212, 1315]
    - [1405, 1407, 1509, 1511, 1612, 1614]
  places:
    Saint-Loup: [1006, 1105-1106]
    Pont-Aune: [1305-1306, 1405]
    Moulins: [1315, 1414-1415]
    La Forge: [1614-1615, 1715]
    Beacon Ridge: [1608-1609, 1709-1710]
    Gallows Hill: [0911, 1011-1012]
    Verrey: [0306, 0405-0406]
    Sauville: [0215-0216, 0315]
    Ormoy: [2404, 2503-2504]
    Charmes: [2313-2314, 2413]
    Grange Farm: [0612]
    Abbey Farm: [2107]

sides:
  - id: blue
    name: Blue
    base: 0109
    preparation: good
    briefing: >
      The division crosses the Aune this afternoon, and needs the bridges at Pont-Aune and Moulins. An enemy advance
      guard of about your strength is making for them from the east, with tanks behind it. The river can be crossed
      nowhere else. Beacon Ridge, on the far bank, looks down on the valley, as Gallows Hill does on yours.


      At 11:00 each of the four villages at the bridges is worth 15 points, and each height 10. Every enemy step
      destroyed is worth one, and a vehicle three. Your staff has proposed a set-up and a plan; the enemy can read
      those too, so change them.
    batteries:
      - {id: a-battery, battalion: field, calibre: 105, observer: fo1, he: 6}
    formations:
      - id: rifles
        name: 2nd Rifles
        deploy: 0102-0608
        companies: {a: A Company, b: B Company, w: Support Company, t: Tank troop}
        units:
          - {id: a1, type: rifle-platoon, company: a, mode: move}
          - {id: a2, type: rifle-platoon, company: a, mode: move}
          - {id: a3, type: rifle-platoon, company: a, mode: move}
          - {id: b1, type: rifle-platoon, company: b, mode: move}
          - {id: b2, type: rifle-platoon, company: b, mode: move}
          - {id: b3, type: rifle-platoon, company: b, mode: move}
          - {id: mg1, type: mg-section, company: w, mode: move}
          - {id: mg3, type: mg-section, company: w, mode: move}
          - {id: mortar1, type: mortar, company: w, mode: move}
          - {id: at1, type: at-gun-37, company: w, mode: move}
          - {id: fo1, type: observer, mode: move}
          - {id: t1, type: medium-tank, company: t, arrives: 4}
          - {id: t2, type: medium-tank, company: t, arrives: 4}
          - {id: t3, type: medium-tank, company: t, arrives: 4}
        variants:
          - {name: Tanks on time}
          - {name: Tanks early, arrives: {t: 3}}
          - {name: Tanks late, arrives: {t: 5}}
      - id: hussars
        name: 7th Hussars
        deploy: 0111-0617
        companies: {c: C Squadron, h: Armoured cars, d: D Company}
        units:
          - {id: c1, type: rifle-platoon, company: c, mode: move}
          - {id: c2, type: rifle-platoon, company: c, mode: move}
          - {id: c3, type: rifle-platoon, company: c, mode: move}
          - {id: mg2, type: mg-section, company: c, mode: move}
          - {id: mortar2, type: mortar, company: c, mode: move}
          - {id: h1, type: armoured-car, company: h, mode: move, recon: true}
          - {id: h2, type: armoured-car, company: h, mode: move, recon: true}
          - {id: d1, type: rifle-platoon, company: d, arrives: 4}
          - {id: d2, type: rifle-platoon, company: d, arrives: 4}
          - {id: at2, type: at-gun-37, company: d, arrives: 4}
        variants:
          - {name: D Company on time}
          - {name: D Company late, arrives: {d: 5}}

  - id: red
    name: Red
    base: 2610
    preparation: good
    briefing: >
      The enemy means to cross the Aune today. Forestall him: seize the bridges at Pont-Aune and Moulins. His advance
      guard, of about your strength, is coming from the west, with tanks behind it. The river can be crossed nowhere
      else. Beacon Ridge, on your bank, looks down on the valley, as Gallows Hill does on his.


      At 11:00 each of the four villages at the bridges is worth 15 points, and each height 10. Every enemy step
      destroyed is worth one, and a vehicle three. Your staff has proposed a set-up and a plan; the enemy can read
      those too, so change them.
    batteries:
      - {id: 1-battery, battalion: field, calibre: 105, observer: ob1, he: 6}
    formations:
      - id: dragoons
        name: 4th Dragoons
        deploy: 2102-2608
        companies: {k: 1st Squadron, s: Armoured cars, m: 3rd Company}
        units:
          - {id: k1, type: rifle-platoon, company: k, mode: move}
          - {id: k2, type: rifle-platoon, company: k, mode: move}
          - {id: k3, type: rifle-platoon, company: k, mode: move}
          - {id: hmg2, type: mg-section, company: k, mode: move}
          - {id: s1, type: armoured-car, company: s, mode: move, recon: true}
          - {id: s2, type: armoured-car, company: s, mode: move, recon: true}
          - {id: m1, type: rifle-platoon, company: m, arrives: 4}
          - {id: m2, type: rifle-platoon, company: m, arrives: 4}
          - {id: gun2, type: at-gun-37, company: m, arrives: 4}
        variants:
          - {name: 3rd Company on time}
          - {name: 3rd Company late, arrives: {m: 5}}
      - id: fusiliers
        name: 11th Fusiliers
        deploy: 2111-2617
        companies: {e: 1st Company, f: 2nd Company, g: Heavy Company, p: Tank platoon}
        units:
          - {id: e1, type: rifle-platoon, company: e, mode: move}
          - {id: e2, type: rifle-platoon, company: e, mode: move}
          - {id: e3, type: rifle-platoon, company: e, mode: move}
          - {id: f1, type: rifle-platoon, company: f, mode: move}
          - {id: f2, type: rifle-platoon, company: f, mode: move}
          - {id: f3, type: rifle-platoon, company: f, mode: move}
          - {id: hmg1, type: mg-section, company: g, mode: move}
          - {id: tube1, type: mortar, company: g, mode: move}
          - {id: gun1, type: at-gun-37, company: g, mode: move}
          - {id: ob1, type: observer, mode: move}
          - {id: p1, type: medium-tank, company: p, arrives: 4}
          - {id: p2, type: medium-tank, company: p, arrives: 4}
          - {id: p3, type: medium-tank, company: p, arrives: 4}
        variants:
          - {name: Tanks on time}
          - {name: Tanks early, arrives: {p: 3}}
          - {name: Tanks late, arrives: {p: 5}}

tables:
  victory: {step-lost: 1}

victory:
  objectives:
    - {place: Saint-Loup, points: 15}
    - {place: Pont-Aune, points: 15}
    - {place: Moulins, points: 15}
    - {place: La Forge, points: 15}
    - {place: Beacon Ridge, points: 10}
    - {place: Gallows Hill, points: 10}

orders: |
  seat rifles
  turn 0
  deploy a at 0605
  deploy b at 0606
  deploy w at 0505
  deploy fo1 at 0604
  opsheet cross-north attack
    units a b w t
    zone 0101-2608
    route Saint-Loup
    objective Pont-Aune
    failure Saint-Loup then hold-bank
    if enemy in Pont-Aune then artillery far-bank 1305 he for 2
    if losses over 55% then declare-failure
  end
  opsheet hold-bank hasty-defence
    standby
    units a b w t
    zone 0101-2608
    objective Saint-Loup
    failure Verrey
  end
  unit fo1 follow a

  seat hussars
  turn 0
  deploy c at 0614
  deploy h at 0613
  opsheet block-south hasty-defence
    units c d
    zone 0109-2618
    objective Moulins
    failure 0913 Grange Farm
    if enemy in La Forge then artillery barrier 1614 he for 2
  end
  opsheet take-hill hasty-defence
    units h
    zone 0109-2618
    objective Gallows Hill
    failure Grange Farm
  end

  seat dragoons
  turn 0
  deploy k at 2107
  deploy s at 2108
  opsheet block-north hasty-defence
    units k m
    zone 0101-2610
    objective Pont-Aune
    failure 1806 Abbey Farm
    if enemy in Saint-Loup then artillery barrier 1105 he for 2
  end
  opsheet take-ridge hasty-defence
    units s
    zone 0101-2610
    objective Beacon Ridge
    failure Abbey Farm
  end

  seat fusiliers
  turn 0
  deploy e at 2115
  deploy f at 2114
  deploy g at 2214
  deploy ob1 at 2113
  opsheet cross-south attack
    units e f g p
    zone 0111-2618
    route La Forge
    objective Moulins
    failure La Forge then hold-bank
    if enemy in Moulins then artillery far-bank 1414 he for 2
    if losses over 55% then declare-failure
  end
  opsheet hold-bank hasty-defence
    standby
    units e f g p
    zone 0111-2618
    objective La Forge
    failure Charmes
  end
  unit ob1 follow e
