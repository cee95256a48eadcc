format: 1
title: The Russians Are Coming
description: >-
  1879. A Russian squadron raids a colony for its gold, and must get back to its boats. Seven short skirmishes for two
  to six players. The heroes and the event are from A Colony at War; the scenarios are Fieldpost’s own.
heroes: 2

scenarios:
  - russians-are-coming/cable-hut
  - russians-are-coming/millers-bridge
  - russians-are-coming/stockyards
  - russians-are-coming/fern-gully
  - russians-are-coming/gold-town
  - russians-are-coming/flagstaff-hill
  - russians-are-coming/last-boats

events:
  - title: The general dies
    side: russian
    text: The Russian general is dead, and the staff officers who have not yet served are recalled to the flagship.
    before: {3: 6, 4: 5+, 5: 5+, 6: 5+, 7: 4+}
    loses-heroes: yes
    second-die:
      - {roll: 1-3, morale: -1, text: The men are downcast.}
      - {roll: 4-6, morale: +1, text: The men swear to avenge him.}
