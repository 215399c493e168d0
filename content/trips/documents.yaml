documents:
  - name: Trip
    about: An evening’s play on one stage route, with its map, tickets, waybill, cards and props, and the plot for the GM.
    each: trips
    with: &choices { route: null, plot: null, to: null, tone: null, unlike: null, cells: null, scale: null }
    parts:
      - { print: trip-map, from: trips }
      - { print: stage-tickets, name: Tickets, from: trips/tickets, also: [] }
      - { print: waybill, from: trips/passengers }
      - { print: passengers, name: Passengers and crew, from: trips/aboard, also: [] }
      - { print: trip-plot, from: trips }
      - { print: trip-roster, from: trips }
      - { print: trip-papers, from: trips }
      - { name: Plan of the ground, each: maps, page: maps/page, from: trips/map, audience: gm }

  - name: Map and timetable
    id: trip-map
    about: The players’ map of a trip, with its times and fares.
    each: trips
    page: trips/map
    with: *choices

  - name: Papers to hand out
    id: trip-papers
    about: The telegrams, posters and letters of a trip’s plot, for the GM to cut out and hand over as they are found.
    each: trips
    page: trips/papers
    held-back: yes
    with: *choices

  - name: The plot and the road
    id: trip-plot
    about: The whole of a trip on two facing pages, for the GM.
    each: trips
    page: trips/gm
    audience: gm
    with: *choices

  - name: Roster and opposition
    id: trip-roster
    about: Everyone in a trip, with secrets and stats, for the GM.
    each: trips
    page: trips/roster
    audience: gm
    with: *choices

  - name: Route map
    about: A stage line’s map, timetable and fares.
    each: routes
    count: 1
    page: routes/page
