# Discards, calls, kans and wins.
options:
  swap_calling:
    about: Whether, straight after a call, you may discard the tile you called or the other end of its run.
    choices: [forbidden, other_end_allowed, allowed]
    default: forbidden
  winners_per_discard:
    about: How many players may win on one tile. The nearest to the discarder go first.
    choices: [1, 2, 3]
    default: 1
  orphans_rob_closed_kan:
    about: Thirteen orphans may win on a tile declared as a closed kan.
    default: false

tags:
  discards: Actions that discard a tile.
  call: Actions that take a discard for a meld.
  kan: Actions that declare a quad.
  win: Actions that win the hand.

offers:
  added_tile: {en: added to a pon, ko: 가깡, ja: 加槓}
  closed_tile: {en: declared as a closed kan, ko: 안깡, ja: 暗槓}

state:
  interrupted: {start: false, about: A call or kan has been made this hand.}
  after_kan: {per: seat, start: false}
  missed_win: {per: seat, start: false, visible: owner}

facts:
  first_turn:
    is: count(me.discards) == 0 and not interrupted
    about: The winner has not discarded, and nobody has called.
  last_tile: {is: count(wall) == 0, about: The wall is empty.}
  after_kan: {is: me.after_kan, about: The winning tile replaced a kan.}
  robbing_kan: {is: offer == added_tile, about: The winning tile was being added to a pon.}

define:
  seat.kans: count(g for g in seat.melds if g.shape == quad)
  kans: sum(s.kans for s in seats)
  seat.furiten: seat.missed_win or any(t in seat.waits for t in seat.discards)
  waiting_on_orphans(seat): all(t.orphan for t in seat.hand) and count(distinct(seat.hand)) >= 12
  other_end(tile, group): >-
    group.shape == run and tile.suit == group.suit
    and (tile.rank == group.rank + 3 and group.claimed.rank == group.rank
         or tile.rank == group.rank - 1 and group.claimed.rank == group.rank + 2)
  swaps(tile, group): >-
    tile == group.claimed and options.swap_calling != allowed
    or other_end(tile, group) and options.swap_calling == forbidden

turn:
  next: turn + 1
  winners_per_tile: options.winners_per_discard
  pond_row: 6

actions:
  discard:
    name: {en: discard, ko: 타패, ja: 打牌}
    picks: tile
    tags: [discards]
    do:
      - discard: tile
  chi:
    name: {en: chi, ko: 치, ja: チー}
    tags: [call]
    claims: discard
    meld: run
    priority: 1
    requires:
      from_the_left:
        must: discarder == me - 1
        otherwise:
          en: only the player on your left can feed a run
          ko: 치는 왼쪽 사람의 버림패로만 할 수 있습니다
          ja: チーは上家の捨て牌からしかできません
  pon:
    name: {en: pon, ko: 펑, ja: ポン}
    tags: [call]
    claims: discard
    meld: triplet
    priority: 2
  open_kan:
    name: {en: open kan, ko: 밍깡, ja: 大明槓}
    tags: [call, kan]
    claims: discard
    meld: quad
    priority: 2
  added_kan:
    name: {en: added kan, ko: 가깡, ja: 加槓}
    tags: [kan]
    meld: quad
    adds_to: triplet
    offers: added_tile
  closed_kan:
    name: {en: closed kan, ko: 안깡, ja: 暗槓}
    tags: [kan]
    meld: quad
    offers: closed_tile
  tsumo:
    name: {en: tsumo, ko: 쯔모, ja: ツモ}
    tags: [win]
    wins: true
  ron:
    name: {en: ron, ko: 론, ja: ロン}
    tags: [win]
    claims: [discard, added_tile, closed_tile]
    wins: true
    requires:
      closed_kan_is_safe:
        must: offer != closed_tile or options.orphans_rob_closed_kan and waiting_on_orphans(me)
        otherwise: {en: a closed kan cannot be robbed, ko: 안깡은 창깡할 수 없습니다, ja: 暗槓は搶槓できません}
      not_furiten:
        must: not me.furiten
        otherwise:
          en: you discarded a tile that you are waiting for, or let one pass (furiten)
          ko: 대기패를 버렸거나 그냥 넘겼습니다(후리텐)
          ja: 待ち牌を捨てたか、見逃しています（振聴）

requirements:
  no_swap_calling:
    for: [discard]
    must: not (me.just_called and swaps(tile, last(me.melds))) or me.dead
    otherwise:
      en: you cannot discard a tile that would have made the meld you just called
      ko: 방금 울은 몸통을 만들 수 있었던 패는 버릴 수 없습니다
      ja: 鳴いた面子を作れた牌は捨てられません（喰い替え）
  a_discard_is_left:
    for: [chi, pon]
    must: any(not swaps(t, meld) for t in without(me.hand, used))
    otherwise:
      en: the call would leave you no tile that you may discard
      ko: 울고 나면 버릴 수 있는 패가 없습니다
      ja: 鳴くと捨てられる牌がなくなります
  discard_after_a_call:
    for: [added_kan, closed_kan, tsumo]
    must: not me.just_called
    otherwise:
      en: after a call you must discard
      ko: 울은 뒤에는 패를 버려야 합니다
      ja: 鳴いた後は打牌しなければなりません
  wall_not_empty:
    for: [call, kan]
    must: count(wall) > 0
    otherwise: {en: the wall is empty, ko: 패산에 남은 패가 없습니다, ja: 山に牌が残っていません}
  four_kans_at_most:
    for: [kan]
    must: kans < 4
    otherwise: {en: there are already four kans, ko: 이미 깡이 네 번 나왔습니다, ja: すでに槓が四つあります}

reactions:
  calls_interrupt:
    after: [call, kan]
    do:
      - {set: interrupted, to: true}
  replacement_tile:
    about: The dead wall stays at 14 tiles, so each kan shortens the live wall.
    after: [kan]
    do:
      - {set: me.after_kan, to: true}
      - draw: replacements
      - {move: 1, from: wall, end: back, to: replacements}
  turn_is_over:
    before: [discards]
    do:
      - {set: me.after_kan, to: false}
      - {when: not me.riichi, set: me.missed_win, to: false}
  missed_win:
    about: A wait that goes by bars ron until your next discard, or for good in riichi.
    on: tile_passed
    do:
      - for_each: s in seats
        when:
          - tile in s.waits and s != discarder
          - offer != closed_tile or options.orphans_rob_closed_kan and waiting_on_orphans(s)
        set: s.missed_win
        to: true
