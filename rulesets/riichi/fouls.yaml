# With `fouls: true` a person may really break the requirements named here, and pays for it.
options:
  fouls:
    about: Behave like a real table, where mistakes can be made and are paid for.
    default: false
  chombo:
    about: Whether a chombo pays a mangan to the table at once, or costs chombo_points after uma.
    choices: [mangan, flat]
    default: mangan
  chombo_points:
    about: The cost of a flat chombo.
    default: 20000
    min: 0

state:
  dead: {per: seat, start: false, name: {en: Dead hand, ko: 화료 불가, ja: 和了放棄}}
  chombo: {per: seat, start: false, name: {en: Chombo, ko: 쵼보, ja: チョンボ}}
  false_riichi: {per: seat, start: false, visible: nobody}
  penalty: {per: seat, start: 0, lasts: game, name: {en: Penalty, ko: 벌점, ja: 罰点}}

define:
  replayed: ending in (chombo, false_riichi)

actions:
  skip_draw:
    name: {en: skip your draw, ko: 쯔모 생략, ja: 自摸忘れ}
    only_if: options.fouls
    claims: discard
    priority: 0
    requires:
      your_turn_next:
        must: me == discarder + 1 and count(wall) > 0 and not me.riichi and count(me.hand) > 0 and not four_kans_abort
        otherwise: {en: you have no draw to skip, ko: 생략할 쯔모가 없습니다, ja: 飛ばせるツモがありません}
      draw_each_turn:
        must: never
        otherwise: {en: each turn starts with a draw, ko: 차례는 쯔모로 시작합니다, ja: 手番はツモから始まります}
  skip_discard:
    name: {en: skip your discard, ko: 타패 생략, ja: 打牌忘れ}
    only_if: options.fouls
    requires:
      discard_each_turn:
        must: never
        otherwise: {en: each turn ends with a discard, ko: 차례는 타패로 끝납니다, ja: 手番は打牌で終わります}
    do:
      - end_turn: me

requirements:
  hand_not_dead:
    only_if: options.fouls
    for: [win, riichi]
    must: not me.dead
    otherwise: {en: your hand is dead, ko: 이번 국에는 화료할 수 없습니다, ja: 和了放棄になっています}

fouls:
  empty_call:
    name: {en: Empty call, ko: 헛부름, ja: 空行為}
    about: Announcing a call that cannot be made, without showing tiles. The next winner collects.
    only_if: options.fouls
    for: [call, kan]
    breaks: [has_the_tiles, from_the_left, a_discard_is_left, discard_after_a_call, no_calls_in_riichi, kan_in_riichi,
             wall_not_empty, four_kans_at_most, no_calls_after_four_kans]
    do:
      - {pay: stick, from: me, to: deposits}
  wrong_tile_count:
    name: {en: Too many or too few tiles, ko: 다패·소패, ja: 多牌・少牌}
    about: Skipping a draw or a discard kills the hand.
    only_if: options.fouls
    for: [skip_draw, skip_discard]
    breaks: [draw_each_turn, discard_each_turn]
    goes_ahead: true
    do:
      - {set: me.dead, to: true}
  false_meld:
    name: {en: False meld, ko: 잘못된 후로, ja: 誤副露}
    about: Showing tiles that are no meld kills the hand.
    only_if: options.fouls
    for: [call, kan]
    breaks: [is_a_meld]
    goes_ahead: true
    do:
      - {set: me.dead, to: true}
  false_riichi:
    name: {en: Riichi without a ready hand, ko: 노텐 리치, ja: ノーテン立直}
    about: It is a chombo if the wall runs out and the hand has to be shown.
    only_if: options.fouls
    for: [riichi]
    breaks: [ready]
    goes_ahead: true
    secret: true
    do:
      - {set: me.false_riichi, to: true}
  false_win:
    name: {en: False win, ko: 잘못된 화료, ja: 誤和了}
    about: Showing a hand that is incomplete, dead or has no yaku is a chombo.
    only_if: options.fouls
    for: [win]
    breaks: [complete_hand, has_yaku, enough_han, hand_not_dead, closed_kan_is_safe, discard_after_a_call]
    do: &chombo
      - show: me
      - {set: me.chombo, to: true}
      - end_hand: chombo
  furiten_ron:
    name: {en: Ron in furiten, ko: 후리텐 론, ja: 振聴ロン}
    about: It is a chombo.
    only_if: options.fouls
    for: [ron]
    breaks: [not_furiten]
    do: *chombo

endings:
  chombo:
    name: {en: Chombo, ko: 쵼보, ja: チョンボ}
    only_if: options.fouls

reactions:
  chombo:
    name: {en: Chombo, ko: 쵼보, ja: チョンボ}
    about: The hand's riichi sticks go back, and it is played again with the same dealer and counters.
    only_if: options.fouls
    on: hand_ends
    when: replayed
    do:
      - {for_each: s in seats, when: s.stick_down, pay: stick, from: deposits, to: s}
      - for_each: offender in seats
        when: offender.chombo
        do:
          - for_each: s in seats
            when: s != offender and options.chombo == mangan
            pay: share(2000, offender, s)
            from: offender
            to: s
          - when: options.chombo == flat
            set: offender.penalty
            to: offender.penalty + options.chombo_points
