# Four seats, named from the dealer in playing order.
players: 4

seats:
  east: {en: East, ko: 동, ja: 東}
  south: {en: South, ko: 남, ja: 南}
  west: {en: West, ko: 서, ja: 西}
  north: {en: North, ko: 북, ja: 北}
