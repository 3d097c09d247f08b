# Scoring items that the Chinese games share, and that need no honours. Each game gives them its own values.
yaku:
  all_pungs:
    name: {en: All pungs, ko: 대대화, ja: 対々和}
    about: Every set is a pung or kong.
    when: form == standard and count(runs) == 0
    value: 1
  full_flush:
    name: {en: Full flush, ko: 청일색, ja: 清一色}
    about: One suit only.
    when: count(number_suits) == 1 and not has_honours
    value: 1
  replacement_win:
    name: {en: Replacement tile, ko: 영상개화, ja: 嶺上開花}
    about: A self-draw on the tile that replaces a kong.
    when: after_kan and self_drawn
    value: 1
  robbing_a_kong:
    name: {en: Robbing a kong, ko: 창깡, ja: 搶槓}
    about: A win on the tile with which another player declares a kong.
    when: robbing_kan and not self_drawn
    value: 1
  last_draw:
    name: {en: Last draw, ko: 해저로월, ja: 海底摸月}
    about: A self-draw on the last tile that may be drawn.
    when: last_tile and self_drawn
    value: 1
  last_discard:
    name: {en: Last discard, ko: 하저로어, ja: 河底撈魚}
    about: A win on the discard that follows the last draw.
    when: last_tile and not self_drawn and not robbing_kan
    value: 1
