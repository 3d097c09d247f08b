# Worked hands. The winner sits south in the east round and wins on east's discard, unless it says otherwise.
examples:
  - about: One han and a dora, with a counter.
    hand: 234m567p23s55s pon:777z
    win: 4s
    facts: {dora_indicators: 3m, honba: 1}
    expect: {yaku: {chun: 1, dora: 1}, totals: {han: 2, fu: 30}, payments: [-2300, 2300, 0, 0]}
  - about: Dora is not a yaku.
    hand: 456p789s23m55s chi:123p
    win: 4m
    facts: {dora_indicators: 4s}
    expect: {win: false, reason: no yaku}
  - about: A self-drawn pinfu has 20 fu, and the dealer pays double.
    hand: 123m456p789s23s99p
    win: 4s
    self_draw: true
    expect: {yaku: [menzen_tsumo, pinfu], totals: {han: 2, fu: 20}, payments: [-700, 1500, -400, -400]}
  - about: A concealed triplet of terminals is 8 fu.
    hand: 234m1112356777s
    win: 4s
    self_draw: true
    expect: {totals: {han: 1, fu: 30}, payments: [-500, 1100, -300, -300]}
  - about: The reading that pays best is taken, here two twin runs rather than seven pairs.
    hand: 223344m556677p8s
    win: 8s
    expect: {yaku: [tanyao, ryanpeikou], totals: {han: 4, fu: 40}, payments: [-8000, 8000, 0, 0]}
  - about: Four alike are not two pairs.
    hand: 1111m2244p6688s7z
    win: 7z
    expect: {win: false}
  - about: The dealer's first draw is a yakuman, and other yaku are not added to it.
    hand: 123m456p789s2344s
    win: 4s
    self_draw: true
    seat: east
    facts: {first_turn: true}
    expect: {yaku: [tenhou], payments: [48000, -16000, -16000, -16000]}
  - about: Different yakuman add up.
    hand: 11155566677z22z
    win: 7z
    expect: {yaku: [daisangen, tsuuiisou], payments: [-64000, 64000, 0, 0]}
  - about: The winner takes the sticks on the table.
    hand: 123m456p789s23s99p
    win: 4s
    facts: {riichi: true, sticks: 2, ura_indicators: 8p}
    expect: {yaku: {riichi: 1, pinfu: 1, ura_dora: 2}, payments: [-7700, 9700, 0, 0]}
  - about: The fu are 20 and 2 for each open triplet of simples, rounded up.
    hand: 55p34567m pon:777p pon:555s
    win: 8m
    expect: {yaku: [tanyao], totals: {han: 1, fu: 30}}
  - about: Nine gates on an end tile. No yakuman is double.
    hand: 1112345678999m
    win: 9m
    expect: {yaku: [chuuren], payments: [-32000, 32000, 0, 0]}
  - about: Having discarded one of your waits, you cannot ron on the other.
    scene:
      hands: {south: 123m456p789s23s99p}
      draws: {east: 5z, south: 1s, west: 4s}
      play: [{south: discard 1s}, {south: ron 4s, refused: not_furiten}]
    expect: {win: false}
  - about: When the wall runs out, a dealer who alone is ready takes 1,000 from each and deals again, with a counter.
    scene:
      hands: {east: 123m456p789s23s99p}
      draws: {east: 5z}
      wall: 0
    expect: {payments: [3000, -1000, -1000, -1000], next_dealer: east, holds: honba == 1}
