examples:
  - about: All pungs is the least that wins.
    hand: 222m444p99s33z pon:666s
    win: 9s
    expect: {yaku: {all_pungs: 3}, payments: [-32, 32, 0, 0]}
