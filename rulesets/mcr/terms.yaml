# The words in which the fan are written. A chow's rank is that of its lowest tile, and a kong is also a pung.
define:
  chows: runs
  pungs: triplets
  kongs: quads
  the_pair: first(pairs).tile
  honours_and_knitted: form in (knitted_mps, knitted_msp, knitted_pms, knitted_psm, knitted_smp, knitted_spm)
  one_suit: count(number_suits) == 1
  suit_pungs: (g for g in pungs if g.tile.numbered)
  four_alike: (t for t in distinct(tiles) if copies(t, tiles) == 4)
  concealed_kongs: count(g for g in kongs if not g.called)

  # Sets taken two, three and four at a time. They are pure in one suit, and mixed when each has its own.
  # The tests after `if` only save time.
  suits_in(sets): count(distinct(g.suit for g in sets))
  pure(n, sets): (some for some in combinations(n, sets) if suits_in(some) == 1)
  mixed(n, sets): (some for some in combinations(n, sets) if suits_in(some) == n)
  two_chows: combinations(2, chows)
  two_pure_chows: (two for two in two_chows if first(two).suit == last(two).suit)
  two_mixed_chows: (two for two in two_chows if first(two).suit != last(two).suit)
  three_pure_chows: pure(3, chows) if count(two_pure_chows) >= 3 else ()
  three_mixed_chows: mixed(3, chows) if count(chows) >= 3 and count(number_suits) == 3 else ()
  four_pure_chows: pure(4, chows) if count(two_pure_chows) == 6 else ()
  two_mixed_pungs: mixed(2, suit_pungs) if count(pungs) >= 2 else ()
  three_pure_pungs: pure(3, suit_pungs) if count(pungs) >= 3 else ()
  three_mixed_pungs: mixed(3, suit_pungs) if count(pungs) >= 3 else ()
  four_pure_pungs: pure(4, suit_pungs) if count(pungs) == 4 else ()

  # How their ranks lie.
  gap(two): abs(first(two).rank - last(two).rank)
  same_rank(sets): all(g.rank == first(sets).rank for g in sets)
  ranks(sets): sorted(g.rank for g in sets)
  shifted_by(n, sets): >-
    last(ranks(sets)) - first(ranks(sets)) == n * (count(sets) - 1)
    and all(a == b or abs(a.rank - b.rank) >= n for a in sets for b in sets)

  # Patterns that more than one fan mentions.
  terminal_chows: count(chows) == 4 and the_pair.rank == 5 and ranks(chows) == (1, 1, 7, 7)
  nine_gates: one_suit and (held == 1112345678999m or held == 1112345678999p or held == 1112345678999s)
  always_concealed: form not in (standard, knitted_straight) or concealed_triplets == 4 or nine_gates

  # The wait.
  middle_wait: any(g.winning and winning_tile.rank == g.rank + 1 for g in chows)
  only_wait: >-
    count(waits(held)) == 1
    and not (options.fifth_copy_wait and any(copies(t, held) == 4 and fifth_would_do(t) for t in four_alike))
  # `waits` leaves out a tile of which all four are held, so put one set with that tile aside and ask of the rest.
  fifth_would_do(t): >-
    rest_waits_on(t, (t, t, t))
    or t.numbered and any(rest_waits_on(t, chow_at(t.suit, r)) for r in numbers(t.rank - 2, t.rank))
  rest_waits_on(t, aside): contains(held, aside) and t in waits(without(held, aside))
  chow_at(suit, rank): (tile_of(suit, rank), tile_of(suit, rank + 1), tile_of(suit, rank + 2))
