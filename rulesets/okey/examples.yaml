# Worked from the rules. The indicator is the yellow 3, so the okey is the yellow 4, unless it says otherwise.
examples:
  - about: Each opponent loses 2, and the winner gains nothing. A 1 may follow 13.
    hand: &ready 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 13k
    win: 1k
    facts: &yellow {indicator: 3y}
    expect: {yaku: {win: 2}, payments: [-2, 0, -2, -2]}
  - about: Nothing follows that 1.
    hand: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 13k 1k
    win: 2k
    facts: *yellow
    expect: {win: false}
  - about: A run may have any length.
    hand: 1r 2r 3r 4r 5r 6r 7r 8r 9r 10r 11r 12r 13r
    win: 1r
    facts: *yellow
    expect: {win: true}
  - about: A group has each colour once.
    hand: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9y 12k 13k
    win: 1k
    facts: *yellow
    expect: {win: false}
  - about: An okey stands for any tile, and both may share a set.
    hand: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 4y
    win: 4y
    facts: *yellow
    expect: {win: true}
  - about: After an indicator of 13 the okey is the 1.
    hand: *ready
    win: 1y
    facts: {indicator: 13y}
    expect: {win: true}
  - about: A false joker is not wild.
    hand: *ready
    win: 1j
    facts: *yellow
    expect: {win: false}
  - about: It is an ordinary tile with the okey's colour and number.
    hand: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 5y 6y
    win: 1j
    facts: *yellow
    expect: {win: true}
  - about: Seven pairs. The two false jokers are one, and an okey pairs with anything.
    hand: &pairs 1r 1r 4r 4r 6b 6b 9b 9b 2y 2y 1j 1j 13k
    win: 4y
    facts: *yellow
    expect: {yaku: {seven_pairs: 4}, payments: [-4, 0, -4, -4]}
  - about: Two okeys are a pair.
    hand: 1r 1r 4r 4r 6b 6b 9b 9b 2y 2y 13k 13k 4y
    win: 4y
    facts: *yellow
    expect: {yaku: {seven_pairs: 4}}
  - about: Seven pairs and an okey finish together.
    hand: *pairs
    win: 13k
    facts: &okey_finish {indicator: 3y, final_discard: 4y}
    expect: {yaku: {pairs_and_okey: 8}, payments: [-8, 0, -8, -8]}
  - about: Some tables do not double twice.
    options: {pairs_and_okey_points: 4}
    hand: *pairs
    win: 13k
    facts: *okey_finish
    expect: {payments: [-4, 0, -4, -4]}

  # The deal and the turn.
  - about: The player after the dealer has 15 tiles and moves first, and 48 are left to draw.
    scene: {zones: *yellow, hands: {south: 3y}, play: [south: hide_twin]}
    expect:
      holds:
        - turn == south and count(wall) == 48
        - all(count(s.hand) == (15 if s == south else 14) and s.score == 20 for s in seats)
  - about: Only the next player may take a discard, and does so instead of drawing.
    scene:
      zones: *yellow
      hands: {south: 8b}
      play:
        - south: discard 8b
        - west: take
        - {north: take, refused: from_the_left}
    expect: {holds: turn == west and 8b in west.hand and count(wall) == 48}
  - about: It may be thrown straight back.
    scene:
      zones: *yellow
      hands: {south: 8b 8b}
      play: [south: discard 8b, west: take, west: discard 8b]
    expect: {holds: 8b in west.discards}
  - about: Or not.
    options: {throw_back: false}
    scene:
      zones: *yellow
      hands: {south: 8b 8b}
      play:
        - south: discard 8b
        - west: take
        - {west: discard 8b, refused: no_throwing_back}
    expect: {holds: 8b in west.hand}
  - about: A hand that goes on too long ends with no score.
    options: {turn_limit: 2}
    scene:
      zones: *yellow
      hands: {south: 8b 3y}
      play: [south: hide_twin, south: discard 8b, west: take, west: discard 8b]
    expect: {ending: turn_limit, payments: [0, 0, 0, 0]}

  # Finishing.
  - about: A win on a taken discard. The deal passes.
    scene:
      zones: *yellow
      hands: {south: 1k 3y, west: &ready_and_one 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 13k 8y}
      play:
        - south: hide_twin
        - south: discard 1k
        - west: take
        - {west: finish 1r, refused: complete_hand}
        - west: finish 8y
    expect: {ending: won, final_scores: [18, 18, 20, 18], next_dealer: south}
  - about: Finishing with a real okey.
    scene:
      zones: *yellow
      hands: {east: 3y, south: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 13k 1k 4y}
      play: [east: hide_twin, south: finish 4y]
    expect: {yaku: {okey_finish: 4}, payments: [-4, 0, -4, -4]}
  - about: A false joker earns no bonus.
    scene: &false_joker
      zones: *yellow
      hands: {east: 3y, south: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 13k 1k 1j}
      play: [east: hide_twin, south: finish 1j]
    expect: {yaku: {win: 2}}
  - about: Unless the table says so.
    options: {false_joker_finish: true}
    scene: *false_joker
    expect: {yaku: {okey_finish: 4}}

  # The indicator's twin.
  - about: Showing it costs each opponent a point at once.
    scene: &twin {zones: *yellow, hands: {west: 3y}, play: [west: show_twin]}
    expect: {payments: [-1, -1, 0, -1]}
  - about: If that leaves someone with nothing, the game is over.
    options: {starting_points: 1}
    scene: *twin
    expect: {ending: out_of_points, game_over: true}

  # The end.
  - about: With the stock empty, a discard that does not win cannot be taken, and nobody scores.
    scene:
      wall: 0
      zones: *yellow
      hands: {south: 2k 3y, west: *ready_and_one}
      play:
        - south: hide_twin
        - south: discard 2k
        - {west: take, refused: last_discard_must_win}
    expect: {ending: exhausted, payments: [0, 0, 0, 0], next_dealer: south}
  - about: One that wins can be taken, and then the player must finish.
    scene:
      wall: 0
      zones: *yellow
      hands: {south: 1k 3y, west: *ready_and_one}
      play:
        - south: hide_twin
        - south: discard 1k
        - west: take
        - {west: discard 8y, refused: last_discard_must_win}
        - west: finish 8y
    expect: {ending: won}
  - about: The game ends when a score reaches 0, and the highest wins.
    scene: &last_hand
      scores: [2, 9, 12, 5]
      zones: *yellow
      hands: {east: 3y, south: 1r 2r 3r 4r 5b 6b 7b 9r 9b 9y 9k 12k 13k 1k 8y}
      play: [east: hide_twin, south: finish 8y]
    expect: {game_over: true, final_scores: [0, 9, 10, 3], places: [4, 2, 1, 3]}
  - about: Or the top two do.
    options: {game_winners: 2}
    scene: *last_hand
    expect: {places: [4, 1, 1, 3]}
