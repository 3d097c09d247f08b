# The riichi declaration.
options:
  riichi_wall_tiles:
    about: Tiles that must be left in the wall to declare riichi.
    default: 4
    min: 0
  riichi_needs_points:
    about: Whether you need the 1,000 points to declare riichi.
    choices: [with_bankruptcy, always, never]
    default: with_bankruptcy
  kan_in_riichi:
    about: When a player in riichi may make a closed kan with the drawn tile.
    choices: [never, same_sets, same_waits, always]
    default: same_waits

pots:
  deposits: {name: {en: Riichi sticks, ko: 공탁금, ja: 供託}}

state:
  riichi: {per: seat, start: false, name: {en: Riichi, ko: 리치, ja: リーチ}}
  double_riichi: {per: seat, start: false}
  ippatsu: {per: seat, start: false}
  stick_down: {per: seat, start: false}

facts:
  riichi: {is: me.riichi, about: The winner declared riichi.}
  double_riichi: {is: me.double_riichi, implies: [riichi], about: Riichi was declared on the first turn.}
  ippatsu: {is: me.ippatsu, about: "The win came within one turn of riichi, with no call between."}

define:
  stick: 1000
  must_afford_stick: >-
    options.riichi_needs_points == always
    or options.riichi_needs_points == with_bankruptcy and options.bankruptcy != never
  always_a_triplet(of): >-
    all(any(g.shape == triplet and g.tile == of for g in reading)
        for wait in me.waits
        for reading in readings(without(me.hand, me.drawn) + wait))

actions:
  riichi:
    name: {en: riichi, ko: 리치, ja: リーチ}
    about:
      en: Announce a closed, ready hand for 1,000 points. The hand is then locked.
      ko: 1,000점을 걸고 멘젠 텐파이를 선언합니다. 그 뒤로는 손패를 바꿀 수 없습니다.
      ja: 1,000点を供託して門前の聴牌を宣言します。以後、手は変えられません。
    picks: tile
    tags: [discards]
    do:
      - {discard: tile, sideways: true}

# These bind any action tagged riichi too, such as a mod's open riichi.
requirements:
  only_once:
    for: [riichi]
    must: not me.riichi
    otherwise: {en: you are already in riichi, ko: 이미 리치했습니다, ja: すでにリーチしています}
  closed_hand:
    for: [riichi]
    must: not any(g.called for g in me.melds)
    otherwise: {en: your hand is open, ko: 멘젠이 아닙니다, ja: 門前ではありません}
  tiles_left:
    for: [riichi]
    must: count(wall) >= options.riichi_wall_tiles
    otherwise:
      en: too few tiles are left in the wall
      ko: 패산에 남은 패가 너무 적습니다
      ja: 山の残り牌が足りません
  can_pay:
    for: [riichi]
    must: me.score >= stick or not must_afford_stick
    otherwise: {en: "you do not have 1,000 points", ko: "1,000점이 없습니다", ja: "持ち点が1,000点ありません"}
  ready:
    for: [riichi]
    must:
      - me.near
      - any(can_wait_for(w, without(me.hand, tile), me.melds) for w in waits(without(me.hand, tile)))
    otherwise: {en: your hand would not be ready, ko: 텐파이가 되지 않습니다, ja: 聴牌になりません}
  riichi_locks_hand:
    for: [discard]
    must: not me.riichi or identical(tile, me.drawn)
    otherwise:
      en: in riichi you must discard the tile you drew
      ko: 리치 중에는 쯔모한 패를 버려야 합니다
      ja: リーチ中はツモ切りしかできません
  no_calls_in_riichi:
    for: [call]
    must: not me.riichi
    otherwise: {en: you are in riichi, ko: 리치 중입니다, ja: リーチ中です}
  kan_in_riichi:
    for: [closed_kan]
    when: me.riichi
    must:
      - options.kan_in_riichi != never and tile == me.drawn
      - options.kan_in_riichi == always or waits(without(me.hand, used)) == me.waits
      - options.kan_in_riichi != same_sets or always_a_triplet(tile)
    otherwise:
      en: this kan is not allowed in riichi
      ko: 리치 중에는 할 수 없는 깡입니다
      ja: リーチ中にはできない槓です

reactions:
  riichi_declared:
    before: [riichi]
    do:
      - {set: me.riichi, to: true}
      - {set: me.double_riichi, to: first_turn}
      - {set: me.ippatsu, to: true}
  riichi_stick:
    name: {en: Riichi stick, ko: 리치봉, ja: リーチ棒}
    about: The stick goes down once the discard has not been won on.
    on: tile_passed
    when: discarder.riichi and not discarder.stick_down
    do:
      - {set: discarder.stick_down, to: true}
      - {pay: stick, from: discarder, to: deposits}
  ippatsu_runs_out:
    before: [discard]
    do:
      - {set: me.ippatsu, to: false}
  calls_end_ippatsu:
    after: [call, kan]
    do:
      - {for_each: s in seats, set: s.ippatsu, to: false}
