format: 1
title: Miller's Ford
description: >
  September 1939, on invented ground. Infantry must force a wired bridge behind a barrage, while a squadron of lancers
  waits at a ford for the flare to charge. It shows order cards, flares, barrages, suppression fire, close combat by
  points and grid movement.
start: "05:00"
turns: 12
rules:
  preset: full
  grid-movement: on
  order-cards: on
  signal-flares: on
  planned-barrage: on
  suppression-fire: on
  points-close-combat: on

map:
  terrain: |
    . . w w . . . . . r m m m m m r
    . . w . . . . . . r r m m r r .
    . . . . o . . . . . . r r . . .
    . . . . . . . . . . . . . . . .
    . w . . . . . . . . o v . . . .
    . w w . . . . . . . v v v . . .
    . . . . o . . . . f . . . . . w
    . . . . o o . . . . . . . . w w
    r r . . . . . . . . . o . . w .
    r r r . . . . . w w . . . . . .
  height: |
    0 0 0 0 0 0 0 0 0 1 2 2 2 2 2 1
    0 0 0 0 0 0 0 0 0 1 1 2 2 1 1 0
    0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0
  roads:
    - [0107, 0707, 0907, 1106, 1306, 1606]
  paths:
    - [0404, 0703, 0903, 1102, 1202, 1302, 1503, 1505]
  rivers:
    - [0801, 0702, 0704, 0605, 0707, 0708, 0809, 0710]
  bridges: 0707
  fords: 0703
  wire: 0905-0909
  places:
    Millbrook: [1106, 1205, 1206, 1306]
    Redoubt: [1007]
    Ford: [0703]
    Bridge: [0707]

sides:
  - id: blue
    name: Polish
    nation: other
    base: 0107
    briefing: >
      Take the Redoubt and Millbrook by 09:00. The river can be crossed only at the Bridge and the Ford, and wire covers
      the Bridge: whoever enters it stops, and spends the next turn removing it. Your barrage is planned before the
      battle and cannot be shifted, so time the infantry by it. The machine guns can suppress the Redoubt without
      seeing anyone in it. The lancers wait short of the Ford until their HQ fires a flare; they cannot fight while in
      the water. A picket watches the far bank, and behind it a slow path leads over the mountain.
      Lances count treble hand to hand, but your staff never charges unless
      you order it, and only at an enemy in sight. Pick each HQ's cards with care, for every later change of orders
      needs a card and a roll.
    batteries:
      - {id: howitzers, battalion: artillery, calibre: 100}
    formations:
      - id: rifles
        name: 1st Rifle Battalion
        units:
          - {id: rifles-hq, type: headquarters, hex: 0307}
          - {id: a1, type: rifle-platoon, company: a, hex: 0407, mode: move}
          - {id: a2, type: rifle-platoon, company: a, hex: 0406, mode: move}
          - {id: a3, type: rifle-platoon, company: a, hex: 0307, mode: move}
          - {id: b1, type: rifle-platoon, company: b, hex: 0207, mode: move}
          - {id: b2, type: pioneer-platoon, company: b, hex: 0306, mode: move}
          - {id: mg1, type: mg-section, hex: 0508}
          - {id: mg2, type: mg-section, hex: 0608}
      - id: lancers
        name: 2nd Lancers
        units:
          - {id: lancers-hq, type: headquarters, hex: 0403}
          - {id: l1, type: lancer-troop, company: l, hex: 0503}
          - {id: l2, type: lancer-troop, company: l, hex: 0502}
          - {id: l3, type: cavalry-troop, company: l, hex: 0403}
  - id: red
    name: German
    nation: german
    base: 1606
    briefing: >
      Hold the Redoubt and Millbrook until 09:00. Your wire covers the Bridge but not the Ford, where your picket has
      heard horses. Only fire will stop lancers: hand to hand they ride down anything. Expect shellfire at dawn. Your
      units defend unless a card says otherwise; a flare turns the whole front to the attack, or withdraws it, at once.
    formations:
      - id: garrison
        name: Millbrook garrison
        units:
          - {id: garrison-hq, type: headquarters, hex: 1306}
          - {id: c1, type: rifle-platoon, company: c, hex: 1007, mode: dug-in}
          - {id: c2, type: rifle-platoon, company: c, hex: 1106}
          - {id: c3, type: rifle-platoon, company: c, hex: 1205, steps: 4}
          - {id: mg3, type: mg-section, hex: 1007, mode: dug-in}
          - {id: picket, type: rifle-platoon, hex: 0903, steps: 2}

victory:
  objectives:
    - {place: Millbrook, points: 5}
    - {place: Redoubt, points: 10}

orders: |
  seat rifles
  turn 0
  hand take Redoubt Millbrook rally 1
  opsheet force-bridge attack
    units a b
    zone 0106-1610
    route Bridge
    objective Redoubt
    failure Bridge 0307
    allow-fire lancers Millbrook
    if objective taken then start village
    if losses over 60% then declare-failure
  end
  opsheet village attack
    units a b
    zone 0106-1610
    objective Millbrook
    failure Redoubt
    allow-fire lancers Millbrook
    standby
  end
  opsheet fire-base hasty-defence
    units rifles-hq mg1 mg2
    zone 0106-0810
    objective 0508 0608 0507
    failure 0307
  end
  barrage prep howitzers Redoubt from 1 for 3
  barrage lift howitzers 1206 from 5 for 2
  suppress mg1 1007
  suppress mg2 1007
  turn 2
  suppress mg1 1007

  seat lancers
  turn 0
  hand take Millbrook attack 1 withdraw 1
  opsheet wait hasty-defence
    units l lancers-hq
    zone 0101-0604
    objective 0503 0502 0403
    failure 0302
    fire hold
  end
  opsheet ride attack
    units l
    zone 0101-1605
    route Ford 0903 1004
    objective Millbrook
    failure Ford 0403
    fire hold
    fire-into rifles Millbrook
    standby
    if turn 3 then start ride
    if l reaches 0903 then fire free
  end
  turn 2
  flare attack
  turn 4
  charge l 0903

  seat garrison
  turn 0
  hand take Redoubt attack 1 withdraw 1
  opsheet hold prepared-defence
    units c mg3 picket garrison-hq
    zone 0901-1610
    objective Redoubt Millbrook
    task picket objective 0903
    failure 1506
    fire within 3
  end
  unit garrison-hq hold
