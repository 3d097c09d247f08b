# The course of a game, where it differs from that of other Chinese tables.
include: [lib/chinese-table, lib/flowers, lib/wind-rounds]

options:
  flowers:
    about: Play with the eight flowers and seasons.
    default: true
  dealer_stays: never

tiles:
  flower_tiles: {copies: 1 if options.flowers else 0}

actions:
  closed_kan: {face_down: true}

reactions:
  flower_is_no_kong:
    about: The tile that replaces a flower is an ordinary draw, even if the flower replaced a kong.
    before: [flower]
    do:
      - {set: me.after_kan, to: false}
