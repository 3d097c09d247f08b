# With `fouls: true` a person may declare a false win. They pay for it, and the hand goes on.
options:
  fouls:
    about: Behave like a real table, where a false win can be declared and is paid for.
    default: false
  short_win_penalty:
    about: Paid to each other player for declaring a complete hand that has too few points.
    default: 10
    min: 0
  false_win_penalty:
    about: Paid to each other player for declaring a hand that is not complete.
    default: 20
    min: 0

state:
  dead: {per: seat, start: false, name: {en: Dead hand, ko: 화료 불가, ja: 和了放棄, zh: 停和}}

requirements:
  hand_not_dead:
    only_if: options.fouls
    for: [win]
    must: not me.dead
    otherwise: {en: your hand is dead, ko: 이번 국에는 화료할 수 없습니다, ja: 和了放棄になっています, zh: 本盘已停和}

fouls:
  short_win:
    name: {en: Win with too few points, ko: 점수가 모자란 화료, ja: 点数不足の和了, zh: 错和}
    about: The offender pays each other player, and cannot win this hand.
    only_if: options.fouls
    for: [win]
    breaks: [enough_points]
    do:
      - {for_each: s in others, pay: options.short_win_penalty, from: me, to: s}
      - {set: me.dead, to: true}
  false_win:
    name: {en: False win, ko: 잘못된 화료, ja: 誤和了, zh: 诈和}
    about: The offender pays each other player, and cannot win this hand.
    only_if: options.fouls
    for: [win]
    breaks: [complete_hand]
    do:
      - {for_each: s in others, pay: options.false_win_penalty, from: me, to: s}
      - {set: me.dead, to: true}
