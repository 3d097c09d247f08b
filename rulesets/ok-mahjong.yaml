format: 1
name: {en: OK Mahjong, ko: OK마작, ja: OK麻雀}
about:
  en: A Korean home game. Mahjong on Rummikub tiles, with no yaku to learn.
  ko: 루미큐브 타일로 하는, 족보를 외울 필요 없는 마작.
  ja: ラミィキューブの牌で遊ぶ、役を覚えなくてよい韓国の麻雀。
include: [lib/four-seats, lib/rummikub-tiles]

options:
  hands:
    about: Hands in a game. Everyone starts with 10 points for 4 hands, 15 for 8.
    choices: [4, 8]
    default: 4
  ok_bonus:
    about: Extra points for winning after OK.
    default: 2
  pairs:
    about: What may be the pair. A set is one number in two colours, a run two
      consecutive numbers of one colour, a twin two identical tiles.
    choices: [set, run, twin]
    default: [set, run]
    must: count(options.pairs) > 0
    otherwise: allow at least one kind of pair
  dora:
    about: Whether a dora must also have the indicator's colour.
    choices: [any_colour, same_colour]
    default: any_colour
  payments:
    about: With flat, the losers lose 3 in all and the winner gains the win's worth.
      With pot, the winner collects those 3, and OK and dora points from the bank.
      With multiplied, each loss is multiplied by the worth and the winner collects it all.
    choices: [flat, pot, multiplied]
    default: flat
  furiten:
    about: Which of your own discards stop you winning on a discard.
    choices: [any_wait, same_tile, off]
    default: any_wait
  ok_locks_hand:
    about: After OK each drawn tile must be discarded. If false, you need only stay ready.
    default: true

melds:
  run:
    name: {en: run, ko: 연속, ja: 順子}
    size: 3
    same: suit
    consecutive: rank
    wrap: one_is_high
  set:
    name: {en: set, ko: 그룹, ja: 同数組}
    size: 3
    same: rank
    distinct: suit
  set_pair:
    name: {en: pair of one number, ko: 같은 숫자 머리, ja: 同数の雀頭}
    only_if: set in options.pairs
    size: 2
    same: rank
    distinct: suit
  run_pair:
    name: {en: pair in sequence, ko: 연속 머리, ja: 連番の雀頭}
    only_if: run in options.pairs
    size: 2
    same: suit
    consecutive: rank
    wrap: one_is_high
  twin_pair:
    name: {en: pair of twins, ko: 같은 타일 머리, ja: 対子}
    only_if: twin in options.pairs
    size: 2
    same: tile

hands:
  standard:
    name: {en: Four melds and a pair, ko: 몸통 넷과 머리 하나, ja: 四面子一雀頭}
    parts:
      - {count: 4, of: [run, set]}
      - {count: 1, of: [set_pair, run_pair, twin_pair]}

zones:
  tall_stack: {visible: nobody}
  face_up: {name: {en: Indicator, ko: 보여주기패, ja: 表示牌}}

state:
  die: {start: 0, lasts: game}
  ok: {per: seat, start: false, name: OK}

facts:
  ok: {is: me.ok, about: The winner declared OK.}
  indicator: {is: first(face_up), about: The tile turned face up.}

define:
  tile.dora: >-
    tile.rank == after(indicator).rank
    and (options.dora == any_colour or tile.suit == indicator.suit)
  ready_without(tile): count(waits(without(me.hand, tile))) > 0
  multiplier: points if options.payments == multiplied else 1

opening:
  starting_points:
    - for_each: s in seats
      set: s.score
      to: 10 if options.hands == 4 else 15
  first_dealer:
    - {roll: die, by: dealer}
    - {set: dealer, to: dealer + die - 1}

# The wall is a row of stacks of five, each listed from its top tile down.
setup:
  build_the_row:
    - shuffle: wall
    - {move: 4, from: wall, end: back, to: tall_stack}
  take_out_a_stack:
    - {roll: die, by: dealer}
    - {move: 5, from: wall, at: 5 * die - 4, to: tall_stack}
  turn_the_indicator:
    - {roll: die, by: dealer + 2}
    - {move: 1, from: tall_stack, at: 10 - die, to: face_up}
  deal:
    - repeat: 2
      do:
        - {for_each: s in seats, move: 5, from: wall, to: s.hand}
    - for_each: s in seats
      do:
        - {move: 4 if s == dealer else 3, from: wall, to: s.hand}
        - {move: 1 if s == dealer else 2, from: wall, to: tall_stack}
  restack:
    - shuffle: tall_stack
    - {move: count(tall_stack), from: tall_stack, to: wall, onto: front}

turn:
  first_draws: false
  next: turn + 1
  next_dealer: dealer + 1
  game_ends: hands_played == options.hands

tags:
  call: Actions that take a discard for a meld.

actions:
  discard:
    name: {en: discard, ko: 버리기, ja: 打牌}
    picks: tile
    requires:
      ok_locks_hand:
        must: not me.ok or not options.ok_locks_hand or tile == me.drawn
        otherwise: after OK you must discard the tile you drew
      ok_stays_ready:
        must: not me.ok or ready_without(tile)
        otherwise: after OK you must stay one tile from complete
    do:
      - discard: tile
  ok:
    name: OK
    about: Announce that you are one tile from complete. It costs nothing.
    picks: tile
    requires:
      only_once: {must: not me.ok, otherwise: you have already declared OK}
      no_calls: {must: count(me.melds) == 0, otherwise: you have called a tile}
      ready:
        must: [me.near, ready_without(tile)]
        otherwise: you would not be one tile from complete
    do:
      - {set: me.ok, to: true}
      - {discard: tile, sideways: true}
  chi:
    name: {en: chi, ko: 치, ja: チー}
    tags: [call]
    claims: discard
    meld: run
    priority: 1
    requires:
      from_the_left: {must: discarder == me - 1, otherwise: only the player on your left can feed a run}
  pon:
    name: {en: pon, ko: 뻥, ja: ポン}
    tags: [call]
    claims: discard
    meld: set
    priority: 2
  tsumo:
    name: {en: self-draw, ko: 쯔모, ja: ツモ}
    wins: true
    requires:
      not_after_a_call: {must: not me.just_called, otherwise: after a call you must discard}
  ron:
    name: {en: win, ko: 론, ja: ロン}
    claims: discard
    wins: true
    requires:
      not_furiten:
        must:
          - options.furiten != any_wait or not any(t in me.waits for t in me.discards)
          - options.furiten != same_tile or tile not in me.discards
        otherwise: you discarded a tile that you are waiting for (furiten)

requirements:
  no_calls_after_ok: {for: [call], must: not me.ok, otherwise: you have declared OK}
  not_the_last_discard: {for: [call], must: count(wall) > 0, otherwise: the last discard can only be won on}

endings:
  won: {when: count(winners) > 0, name: {en: Win, ko: 화료, ja: 和了}}
  exhausted: {when: count(wall) == 0, name: {en: The wall ran out, ko: 유국, ja: 流局}}

yaku:
  win:
    name: {en: Win, ko: 화료, ja: 和了}
    about: Any complete hand.
    when: always
    value: 1
  ok:
    name: OK
    about: The winner declared OK.
    when: me.ok
    value: options.ok_bonus
  dora:
    name: {en: Dora, ko: 도라, ja: ドラ}
    about: One point for each tile numbered one above the indicator. After 13 comes 1.
    when: indicator != none
    value: count(t for t in tiles if t.dora)

scoring:
  totals:
    points: {name: {en: points, ko: 점, ja: 点}}
  payments:
    discard:
      name: {en: Discarder, ko: 방총, ja: 放銃}
      when: not self_drawn
      from: discarder
      to: bank if options.payments == flat else me
      amount: 3 * multiplier
    self_draw:
      name: {en: Self-draw, ko: 쯔모, ja: ツモ}
      when: self_drawn
      from: others
      to: bank if options.payments == flat else me
      amount: multiplier
    worth:
      name: {en: From the bank, ko: 은행에서, ja: 銀行から}
      when: options.payments != multiplied
      from: bank
      amount: points if options.payments == flat else points - sum(values(win))

examples:
  - about: A plain win is worth 1, and the bank keeps the difference.
    hand: &hand 1r 2r 3r 5b 6b 7b 9r 9b 9y 12k 13k 1k 4y
    win: 4k
    facts: {indicator: 10y}
    expect: {yaku: [win], totals: {points: 1}, payments: [-3, 1, 0, 0]}
  - about: OK and three dora, self-drawn.
    hand: *hand
    win: 4k
    self_draw: true
    facts: {ok: true, indicator: 8y}
    expect: {totals: {points: 6}, payments: [-1, 6, -1, -1]}
  - about: Only the yellow 9 is dora when the colour counts.
    options: {dora: same_colour}
    hand: *hand
    win: 4k
    self_draw: true
    facts: {ok: true, indicator: 8y}
    expect: {totals: {points: 4}, payments: [-1, 4, -1, -1]}
  - about: After 13 comes 1.
    hand: *hand
    win: 4k
    facts: {indicator: 13b}
    expect: {totals: {points: 3}, payments: [-3, 3, 0, 0]}
  - options: {payments: multiplied}
    hand: *hand
    win: 4k
    facts: {indicator: 13b}
    expect: {payments: [-9, 9, 0, 0]}
  - options: {payments: pot}
    hand: *hand
    win: 4k
    facts: {indicator: 13b}
    expect: {payments: [-3, 5, 0, 0]}
  - about: Two identical tiles are no pair.
    hand: *hand
    win: 4y
    expect: {win: false}
  - options: {pairs: [set, twin]}
    hand: *hand
    win: 4y
    expect: {win: true}
  - about: 13-1-2 is no run.
    hand: 1r 2r 3r 5b 6b 7b 9r 9b 9y 13k 1k 2k 4y
    win: 4k
    expect: {win: false}
  - about: Two red 9s cannot share a set.
    hand: 1r 2r 3r 5b 6b 7b 9r 9r 9y 12k 13k 1k 4y
    win: 4k
    expect: {win: false}
