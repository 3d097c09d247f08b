# A small game unlike the built-in ones: three players, seven-tile hands, its own suits, play to the left,
# a stake, a call that takes a pair, and a game that ends on a score.
name: Triad
players: 3
seats: {sun: Sun, moon: Moon, star: Star}

tiles:
  fire: {letter: f, ranks: 6, copies: 3}
  water: {letter: w, ranks: 6, copies: 3}
  spirits: {letter: x, ranks: 2, copies: 5, names: {fox: Fox, owl: Owl}}

melds:
  ladder: {size: 4, same: suit, consecutive: rank, wrap: always, where: tile.suit != spirits}
  twins: {size: 2, same: tile}

hands:
  ladder_and_twins:
    parts: [{count: 1, of: ladder}, {count: 2, of: twins}]
  two_ladders:
    parts: [{count: 2, of: ladder}]

pots:
  stakes: {}

opening:
  points: [{for_each: s in seats, set: s.score, to: 20}]

setup:
  stake: [{for_each: s in seats, pay: 1, from: s, to: stakes}]
  deal:
    - shuffle: wall
    - {for_each: s in seats, move: 7, from: wall, to: s.hand}

turn:
  next: turn - 1
  next_dealer: first(winners) if count(winners) > 0 else dealer
  game_ends: hands_played == 12 or any(s.score >= 30 for s in seats)

actions:
  throw: {picks: tile, do: [{discard: tile}]}
  snap: {claims: discard, meld: twins, requires: {two_at_most: count(me.melds) < 2}}
  out: {wins: true, requires: {after_a_draw: me.drawn != none}}
  steal: {claims: discard, wins: true}

endings:
  won: {when: count(winners) > 0}
  dry: {when: count(wall) == 0}

yaku:
  plain: {when: always, value: 1}
  long: {when: form == two_ladders, value: 3, replaces: plain}
  foxes: {when: always, value: "copies(fox, tiles)"}

scoring:
  totals:
    stars: {}
  payments:
    losers: {from: others, amount: stars}
    stakes: {from: stakes, amount: balance(stakes)}

examples:
  - hand: 5612f 1x 33w
    win: fox
    expect: {yaku: {plain: 1, foxes: 2}, payments: [-3, 6, -3]}
  - hand: 1234f 345w
    win: 6w
    expect: {yaku: [long]}
