# The groups and hands of mahjong, and words for talking about them.
melds:
  run:
    name: {en: run, ko: 슌쯔, ja: 順子}
    size: 3
    same: suit
    consecutive: rank
    where: tile.numbered
  triplet:
    name: {en: triplet, ko: 커쯔, ja: 刻子}
    size: 3
    same: tile
  quad:
    name: {en: quad, ko: 깡쯔, ja: 槓子}
    size: 4
    same: tile
    counts_as: triplet
  pair:
    name: {en: pair, ko: 머리, ja: 対子}
    size: 2
    same: tile
  lone_orphan:
    name: {en: single terminal or honour, ko: 요구패, ja: 么九牌}
    size: 1
    where: tile.orphan
  orphan_pair:
    name: {en: pair of terminals or honours, ko: 요구패 머리, ja: 么九牌の対子}
    size: 2
    same: tile
    where: tile.orphan

hands:
  standard:
    name: {en: Four melds and a pair, ko: 몸통 넷과 머리 하나, ja: 四面子一雀頭}
    parts:
      - {count: 4, of: [run, triplet]}
      - {count: 1, of: [pair]}
  seven_pairs:
    name: {en: Seven pairs, ko: 치또이츠, ja: 七対子}
    parts:
      - {count: 7, of: [pair]}
    different: true
  thirteen_orphans:
    name: {en: Thirteen orphans, ko: 국사무쌍, ja: 国士無双}
    parts:
      - {count: 12, of: [lone_orphan]}
      - {count: 1, of: [orphan_pair]}
    different: true

define:
  closed: not any(g.called for g in groups)
  runs: (g for g in groups if g.shape == run)
  triplets: (g for g in groups if g.shape in (triplet, quad))
  quads: (g for g in groups if g.shape == quad)
  pairs: (g for g in groups if g.shape == pair)
  number_suits: distinct(t.suit for t in tiles if t.numbered)
  has_honours: any(t.honour for t in tiles)
  has_triplet(of): any(g.tile == of for g in triplets)
  has_run(suit, rank): any(g.suit == suit and g.rank == rank for g in runs)
  # A triplet finished by a discard is not concealed, though the hand stays closed.
  group.concealed: not group.called and (self_drawn or not group.winning)
  concealed_triplets: count(g for g in triplets if g.concealed)
  dragon_triplets: count(g for g in triplets if g.tile.dragon)
  wind_triplets: count(g for g in triplets if g.tile.wind)
  pair_wait: any(g.winning for g in pairs)
  two_sided_wait: >-
    any(g.winning and (winning_tile.rank == g.rank and g.rank != 7
                       or winning_tile.rank == g.rank + 2 and g.rank != 1)
        for g in runs)
  edge_or_middle_wait: any(g.winning for g in runs) and not two_sided_wait
