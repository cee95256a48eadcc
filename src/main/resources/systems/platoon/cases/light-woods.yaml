case: Foot pays 1 MP in woods
map: |
  w w w w w w w w
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0801; objective 0101; failure 0101; fire hold; end
  unit b1 move 0801
expect: |
  blue unit id=b1 hex=0701
---
case: With the rule off foot pays 2 in woods, and still 1 in an orchard
rules: {light-woods: off}
map: |
  . w w o o o o
units: |
  blue first b1 rifle-platoon 0101 mode=move
orders: |
  seat first; turn 0
  opsheet stand hasty-defence; units b1; zone 0101-0701; objective 0101; failure 0101; fire hold; end
  unit b1 move 0701
expect: |
  blue unit id=b1 hex=0501
