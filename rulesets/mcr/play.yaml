# The course of a game. Tiles, calls and the deal are those of every Chinese table.
options:
  flowers:
    about: Play with the eight flowers and seasons.
    default: true
  rounds:
    about: Rounds in a game. Each is four hands, since the deal always passes.
    default: 4
    min: 1
    max: 4

state:
  hand_in_round: {start: 1, lasts: game, name: {en: Hand, ko: 국, ja: 局, zh: 盘}}

turn:
  next_dealer: dealer + 1
  game_ends: round == options.rounds and hand_in_round == players

reactions:
  flower_is_no_kong:
    about: The tile that replaces a flower is an ordinary draw, even if the flower replaced a kong.
    before: [flower]
    do:
      - {set: me.after_kan, to: false}
  deal_passes:
    on: next_hand
    do:
      - {when: hand_in_round == players, set: round, to: round + 1}
      - {set: hand_in_round, to: 1 if hand_in_round == players else hand_in_round + 1}
