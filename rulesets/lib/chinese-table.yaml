# What the Chinese games share: the mahjong tiles and calls under their usual English names, a deal in which the
# dealer takes the extra tile, and no dead wall.
include: [lib/four-seats, lib/mahjong-tiles, lib/mahjong-melds, lib/mahjong-calls]

melds:
  run: {name: {en: chow, ko: 슌쯔, ja: 順子}}
  triplet: {name: {en: pung, ko: 커쯔, ja: 刻子}}
  quad: {name: {en: kong, ko: 깡쯔, ja: 槓子}}

define:
  fours_dealt: 3
  ones_dealt: 1

setup:
  build_the_wall:
    - shuffle: wall
  deal:
    - repeat: fours_dealt
      do:
        - {for_each: s in seats, move: 4, from: wall, to: s.hand}
    - {for_each: s in seats, move: ones_dealt, from: wall, to: s.hand}
    - {move: 1, from: wall, to: dealer.hand}

turn:
  first_draws: false
  pond_row: 6

actions:
  chi: {name: {en: chow, ko: 치, ja: チー}}
  pon: {name: {en: pung, ko: 펑, ja: ポン}}
  open_kan: {name: {en: open kong, ko: 밍깡, ja: 大明槓}}
  added_kan: {name: {en: added kong, ko: 가깡, ja: 加槓}}
  closed_kan: {name: {en: concealed kong, ko: 안깡, ja: 暗槓}}
  tsumo: {name: {en: self-draw, ko: 쯔모, ja: ツモ}}
  ron: {name: {en: win, ko: 론, ja: ロン}}

reactions:
  replacement_tile:
    after: [kan]
    do:
      - {draw: wall, end: back}

endings:
  exhausted:
    name: {en: The wall ran out, ko: 유국, ja: 流局}
    when: count(wall) == 0
