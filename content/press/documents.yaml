documents:
  - name: Zine
    about: The project's zine.md, as a booklet.
    zine: zine.md

  - name: Starter kit
    about: A first evening’s play, with characters, a stagecoach adventure, weapon cards and the Shot Clock.
    year: 1876
    parts:
      - { print: characters, name: Blank character sheet, with: { blank: yes } }
      - { print: characters, name: Characters ready to play, count: 3 }
      - { print: reference, name: The rules in brief, audience: players }
      - { print: trip-map, with: { route: mercy-road, plot: payroll, scale: 12 } }
      - { print: waybill, from: trip-map/passengers }
      - { print: stage-tickets, name: Tickets, from: trip-map/tickets, also: [] }
      - { print: passengers, name: Passengers and crew, from: trip-map/aboard, also: [] }
      - { print: weapon-cards, tagged: classic }
      - { print: silhouettes, only: [standing-front] }
      - { print: shot-clock, also: [] }
      - { print: trip-plot, from: trip-map }
      - { print: trip-roster, from: trip-map }
      - { print: trip-papers, from: trip-map }
      - { name: Plan of the ground, each: maps, page: maps/page, from: trip-map/map, audience: gm }
