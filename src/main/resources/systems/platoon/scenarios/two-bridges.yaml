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
    - [1106, 1108, 1208, 1212, 1315]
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
          - {id: tube2, type: mortar, company: k, mode: move}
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
  deploy a1 mg1 at 0605
  deploy a2 mg3 at 0606
  deploy a3 fo1 at 0604
  deploy b1 at1 at 0505
  deploy b2 at 0506
  deploy b3 at 0504
  deploy mortar1 at 0405
  opsheet cross-north attack
    units a b w t
    zone 0101-2608
    route Saint-Loup
    objective Pont-Aune
    reserve b t at 0905
    failure Saint-Loup then hold-bank
    if turn 7 then commit-reserve
    if objective taken and not enemy in Pont-Aune for 2 then start bridgehead
    if losses over 55% then declare-failure
  end
  opsheet bridgehead prepared-defence
    standby
    units a b w t
    zone 0101-2608
    objective Pont-Aune
    failure Saint-Loup then hold-bank
  end
  opsheet hold-bank prepared-defence
    standby
    units a b w t
    zone 0101-2608
    objective Saint-Loup
    failure Verrey
  end
  artillery far-bank 1305 he from 5 for 4

  seat hussars
  turn 0
  deploy c1 mg2 at 0614
  deploy c2 at 0615
  deploy c3 at 0514
  deploy mortar2 at 0612
  deploy h at 0613
  opsheet block-south prepared-defence
    units c d
    zone 0109-2618
    objective Moulins
    reserve d1 d2 at 1114
    failure 0913 Grange Farm
    fire within 1
    if c losses over 15% or enemy in Moulins then commit-reserve
    if enemy in 1515 Moulins then artillery barrier 1614 he for 2
  end
  opsheet take-hill prepared-defence
    units h
    zone 0109-2618
    objective Gallows Hill
    failure Grange Farm
  end

  seat dragoons
  turn 0
  deploy k1 hmg2 at 2107
  deploy k2 at 2106
  deploy k3 at 2206
  deploy tube2 at 2207
  deploy s at 2108
  opsheet block-north prepared-defence
    units k m
    zone 0101-2610
    objective Pont-Aune
    reserve m1 m2 at 1605
    failure 1806 Abbey Farm
    fire within 1
    if k losses over 15% or enemy in Pont-Aune then commit-reserve
    if enemy in 1205 Pont-Aune then artillery barrier 1105 he for 2
  end
  opsheet take-ridge prepared-defence
    units s
    zone 0101-2610
    objective Beacon Ridge
    failure Abbey Farm
  end

  seat fusiliers
  turn 0
  deploy e1 hmg1 at 2114
  deploy e2 ob1 at 2115
  deploy e3 at 2113
  deploy f1 gun1 at 2214
  deploy f2 at 2213
  deploy f3 at 2215
  deploy tube1 at 2313
  opsheet cross-south attack
    units e f g p
    zone 0111-2618
    route La Forge
    objective Moulins
    reserve f p at 1815
    failure La Forge then hold-bank
    if turn 7 then commit-reserve
    if objective taken and not enemy in Moulins for 2 then start bridgehead
    if losses over 55% then declare-failure
  end
  opsheet bridgehead prepared-defence
    standby
    units e f g p
    zone 0111-2618
    objective Moulins
    failure La Forge then hold-bank
  end
  opsheet hold-bank prepared-defence
    standby
    units e f g p
    zone 0111-2618
    objective La Forge
    failure Charmes
  end
  artillery far-bank 1414 he from 5 for 4
