format: 1
title: Dawn on the Lisse
description: >
  A river crossing on invented ground, for two to four players. A brigade's advance guard must force the Lisse under
  the last of the night and the morning mist, lift the mines behind it, and pass a lorried column through. Reservists
  hold the far bank, and help is on the road.
start: "04:40"
night: ["21:00", "05:20"]
turns: 16
visibility: {1: 3, 6: 6, 8: any}
rules:
  preset: full
  no-riders: off

house-rules:
  - key: reservists
    text: The reservists have never been under fire, and bear it worst in the dark.
    applies-to: morale
    when: {actor-type: reservist-platoon, night: true}
    modifier: 2

terrain-kinds:
  marsh: {sign: s, foot: 2, tracked: road, colour: "#9cc7b8", pattern: reeds}

unit-types:
  reservist-platoon: {kind: infantry, steps: 4, firepower: 4, range: 4, morale: 5, mp: 6}

map:
  terrain: |
    w w . . . . . w s s . . w w w . . . . . . w w w
    w . . . . . w w s s . . . w w . . . o . . . w w
    . . . o . . . w . . o o . . . . . . . . . . . .
    . . v v . . . . o . v v o . . . . . . . w . . .
    . . . o . . . . . o v v . . . . . . . w w . . .
    . . . . . . . . . . o . . . . . _ . . . . . . .
    w . . . . . . . . s s . . . . _ _ _ . . . o v .
    w w . . . . . w w s s s . . . . _ w . . . v v .
    w . . . . . . w . s s s o . . . . w w . . . . .
    . . . . . . . . . . s . . . . . . . . . . . . .
    . . . o . . . . o . o . . w . . . . . . . . . .
    . . v o . . . . . o v v . w w . . . . o . . . .
    . . . . . w . . . . o . . . . . . . . v . . . w
    w . . . w w w . . s s . . . . . w w . . . . w w
    w w . . w w . . . s s s . . . w w w w . . . w w
  height: |
    2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2
    2 2 1 1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2
    1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 2 2 2 1 1 1 1 1 1
    2 2 2 1 1 1 0 0 0 0 0 0 0 1 1 2 3 2 2 1 1 1 1 1
    2 2 2 2 1 1 1 0 0 0 0 0 0 1 1 2 3 2 2 1 1 1 1 1
    2 2 2 1 1 1 0 0 0 0 0 0 0 0 1 1 2 2 1 1 1 1 1 1
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
    1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1
    1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2
    2 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2
    2 2 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 2 2 1 1 1 2 2
  roads:
    - [0104, 0404, 0704, 1004, 1105, 1204, 1504, 1803, 2103, 2403]
    - [0112, 0312, 0611, 1012, 1112, 1211, 1511, 1811, 2013, 2412]
    - [0404, 0409, 0312]
    - [2103, 2208, 2210, 2013]
    - [2208, 2408]
  hexsides:
    river: [[0901, 1001], [0902, 1001], [0902, 1002], [0903, 1002], [1003, 1002], [1003, 1103], [1003, 1104],
      [1004, 1104], [1004, 1105], [1005, 1105], [1005, 1106], [1006, 1106], [1107, 1106], [1107, 1206], [1107, 1207],
      [1108, 1207], [1010, 1111], [1110, 1209], [1110, 1210], [1110, 1111], [1011, 1111], [1011, 1112], [1012, 1112],
      [1012, 1113], [1013, 1113], [1013, 1114], [1014, 1114], [1115, 1114], [1115, 1214], [1115, 1215]]
    stream: [[1108, 1208], [1109, 1208], [1109, 1209]]
    hedge: [[1407, 1507], [1407, 1508], [1408, 1508], [1408, 1509], [1409, 1509], [1409, 1510], [0607, 0707],
      [0607, 0708], [0608, 0708], [0608, 0709], [0609, 0709], [0609, 0710]]
  places:
    Pont-Lisse: [1104-1105, 1204-1205]
    The Mill: [1112, 1212]
    The Shallows: [1108-1109, 1208-1209]
    Chapel Hill: [1707-1708]
    Arville: [0304, 0404]
    Home Farm: [0312]
    Berny: [2208, 2307-2308]
    Toll House: [2013]

sides:
  - id: blue
    name: Blue
    base: 0108
    preparation: good
    briefing: >
      The brigade's advance guard crosses the Lisse this morning. There are bridges at Pont-Lisse and the Mill, and men on
      foot can wade the Shallows between them. The far bank is held by about two companies of reservists, who have had
      two days to lay mines, and more will come when the alarm is given. It is dark for two turns, and the mist will
      hang until about 07:00.


      The division wants Pont-Lisse early, and the lorried column off the eastern edge by either road. Your staff has
      proposed a set-up and a plan; the enemy can read those too, so change them.
    batteries:
      - {id: a-battery, battalion: field, calibre: 105, observer: fo1, he: 7, illum: 2}
      - {id: b-battery, battalion: field, calibre: 105, he: 5}
    formations:
      - id: assault
        name: 1st Borderers
        deploy: 0402-0714
        companies: {a: A Company, b: B Company, c: C Company, w: Support Company}
        units:
          - {id: a1, type: rifle-platoon, company: a, mode: move}
          - {id: a2, type: rifle-platoon, company: a, mode: move}
          - {id: a3, type: rifle-platoon, company: a, mode: move}
          - {id: b1, type: rifle-platoon, company: b, mode: move}
          - {id: b2, type: rifle-platoon, company: b, mode: move}
          - {id: b3, type: pioneer-platoon, company: b, mode: move}
          - {id: c1, type: rifle-platoon, company: c, mode: move}
          - {id: c2, type: rifle-platoon, company: c, mode: move}
          - {id: c3, type: pioneer-platoon, company: c, mode: move}
          - {id: mg1, type: mg-section, company: w, mode: move}
          - {id: mg2, type: mg-section, company: w, mode: move}
          - {id: mortar1, type: mortar, company: w, mode: move}
          - {id: fo1, type: observer, mode: move}
      - id: column
        name: Flying Column
        deploy: [0103-0205, 0111-0213]
        companies: {d: Motor Company, t: Tank troop}
        units:
          - {id: d1, type: rifle-platoon, company: d, mode: move}
          - {id: d2, type: rifle-platoon, company: d, mode: move}
          - {id: lorry1, type: truck, company: d, mode: move}
          - {id: lorry2, type: truck, company: d, mode: move}
          - {id: t1, type: light-tank, company: t, mode: move}
          - {id: t2, type: light-tank, company: t, mode: move}

  - id: red
    name: Red
    base: 2408
    preparation: average
    briefing: >
      Hold the line of the Lisse. The enemy has about a battalion on the west bank, with pioneers, and engines were heard
      behind it in the night. He can cross by the bridges at Pont-Lisse and the Mill, or on foot at the Shallows. Your
      reservists will be steadier once it is light, after two turns, but the mist will hang until about 07:00.


      One minefield lies behind Pont-Lisse, and you have mines for four more. A lorried company is on its way.
      Let nothing through to the eastern edge.
      Your staff has proposed a set-up and a plan; the enemy can read those too, so change them.
    mines: 4
    minefields: [1304]
    batteries:
      - {id: 1-battery, battalion: field, calibre: 105, observer: ob1, he: 5, illum: 2}
    formations:
      - id: reserve
        name: 31st Reserve Battalion
        deploy: [1104-1106, 1111-1113, 1201-1714]
        companies: {e: 1st Company, f: 2nd Company}
        units:
          - {id: e1, type: reservist-platoon, company: e, mode: dug-in}
          - {id: e2, type: reservist-platoon, company: e}
          - {id: hmg1, type: mg-section, company: e, mode: dug-in}
          - {id: gun1, type: at-gun-37, company: e}
          - {id: f1, type: reservist-platoon, company: f, mode: dug-in}
          - {id: f2, type: reservist-platoon, company: f}
          - {id: tube1, type: mortar, company: f}
          - {id: ob1, type: observer}
      - id: alarm
        name: Alarm Company
        deploy: 2402-2413
        companies: {g: Alarm Company}
        units:
          - {id: g1, type: rifle-platoon, company: g, arrives: 7}
          - {id: g2, type: rifle-platoon, company: g, arrives: 7}
          - {id: gun2, type: at-gun-37, company: g, arrives: 7}
          - {id: wagon1, type: truck, company: g, arrives: 7}
          - {id: wagon2, type: truck, company: g, arrives: 7}
          - {id: wagon3, type: truck, company: g, arrives: 7}
        variants:
          - {name: On time}
          - {name: Late, arrives: {g: 8}}

tables:
  victory: {step-lost: 1}

victory:
  objectives:
    - {place: Pont-Lisse, points: 36, by: 9}
    - {place: The Mill, each-turn: 1}
    - {place: Chapel Hill, points: 8}
  exits:
    - {side: blue, hexes: [2403, 2412], points: 1}

orders: |
  seat assault
  turn 0
  deploy a1 at 0707
  deploy a2 at 0708
  deploy a3 at 0709
  deploy c1 at 0608
  deploy c2 at 0609
  deploy c3 at 0607
  deploy b1 at 0704
  deploy b2 mg1 at 0705
  deploy b3 mg2 at 0703
  deploy mortar1 fo1 at 0605
  opsheet bridge attack
    units a b c w
    zone 0401-1810
    objective Pont-Lisse
    task a route The Shallows 1307
    task c route The Shallows 1307
    failure Arville
    let-through column
    if objective taken and not enemy in Pont-Lisse for 2 then c task objective Chapel Hill
  end
  artillery bridge 1105 he for 4
  artillery church 1204 he for 4

  seat column
  turn 0
  deploy d1 lorry1 at 0204
  deploy d2 lorry2 at 0104
  deploy t at 0203
  opsheet wait hasty-defence
    units d t
    zone 0101-0307
    objective 0204
    failure 0104
    if turn 7 and not enemy in Pont-Lisse for 2 then start through
  end
  opsheet through attack
    standby
    units d t
    zone 0101-2406
    pass-through assault
    route Pont-Lisse
    objective 2403
    failure Arville
  end

  seat reserve
  turn 0
  deploy mines at 1004 1012 1209 1311
  deploy e1 hmg1 at 1105
  deploy e2 at 1204
  deploy gun1 at 1304
  deploy f1 at 1112
  deploy f2 at 1309
  deploy tube1 at 1412
  deploy ob1 at 1205
  opsheet village prepared-defence
    units e
    zone 1001-1607
    objective Pont-Lisse
    failure 1504
    if enemy in 0903-1006 then artillery approach enemy he
  end
  opsheet mill prepared-defence
    units f
    zone 1008-1615
    objective The Mill
    task tube1 objective 1412
    failure 1511
  end

  seat alarm
  turn 0
  deploy g at 2408
  opsheet block prepared-defence
    units g
    zone 1701-2415
    objective Chapel Hill
    failure Berny
  end
