# Worked cases. The winner sits south and wins on east's discard, unless it says otherwise.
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
  - about: A club that pays 3 for OK.
    options: {ok_bonus: 3}
    hand: *hand
    win: 4k
    facts: {ok: true}
    expect: {totals: {points: 4}}
  - about: Two consecutive numbers are a pair, 13 and 1 included.
    hand: 1r 2r 3r 5b 6b 7b 9r 9b 9y 4k 5k 6k 13y
    win: 1y
    expect: {win: true}
  - about: The deal passes after every hand, and a game of 8 hands starts from 15 points.
    options: {hands: 8}
    scene: {wall: 0}
    expect: {ending: exhausted, final_scores: [15, 15, 15, 15], next_dealer: south}
  - about: Having discarded one wait, you cannot win on a discard of another.
    scene:
      hands: {east: 1y, south: *hand, west: 4b}
      draws: {south: 4k}
      play:
        - east: discard 1y
        - south: discard 4k
        - west: discard 4b
        - {south: ron, refused: not_furiten}
    expect: {win: false}
  - about: With same_tile, only the very tile is barred.
    options: {furiten: same_tile}
    scene:
      hands: {east: 1y, south: *hand, west: 4k, north: 4b}
      draws: {south: 4k}
      play:
        - east: discard 1y
        - south: discard 4k
        - west: discard 4k
        - {south: ron, refused: not_furiten}
        - north: discard 4b
        - south: ron
    expect: {win: true}
  - options: {furiten: off}
    scene:
      hands: {east: 1y, south: *hand, west: 4k}
      draws: {south: 4k}
      play: [{east: discard 1y}, {south: discard 4k}, {west: discard 4k}, {south: ron}]
    expect: {win: true}
  - about: OK locks the hand and rules out calls.
    scene:
      hands: {east: 1y, south: *hand, west: 9k}
      draws: {south: 10y 4r}
      play:
        - east: discard 1y
        - south: ok 10y
        - west: discard 9k
        - {south: pon, refused: no_calls_after_ok}
        - {south: discard 1r, refused: ok_locks_hand}
    expect: {holds: south.ok}
  - about: Without the lock you may change tiles, as long as you stay ready.
    options: {ok_locks_hand: false}
    scene:
      hands: {east: 1y, south: *hand}
      draws: {south: 10y 11b}
      play:
        - east: discard 1y
        - south: ok 10y
        - {south: discard 6b, refused: ok_stays_ready}
        - south: discard 4y
    expect: {holds: 11b in south.hand}
  - about: Pon beats chi, and the seats in between lose their turn.
    scene:
      hands: {east: 4y, south: 2y 3y, north: 4r 4k}
      play: [{east: discard 4y}, {south: chi 2y 3y 4y}, {north: pon 4r 4y 4k}]
    expect: {holds: [turn == north, count(south.melds) == 0]}
  - about: The dealer's dealt hand wins as a self-draw.
    scene:
      hands: {east: 1r 2r 3r 5b 6b 7b 9r 9b 9y 12k 13k 1k 4y 4k}
      zones: {face_up: 10y}
      play: [{east: tsumo}]
    expect: {payments: [1, -1, -1, -1]}
