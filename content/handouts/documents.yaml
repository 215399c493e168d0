documents:
  - name: Wanted poster
    about: A poster for a passenger, with portrait, crime and reward. What is left out is rolled.
    each: passengers
    count: 1
    page: handouts/wanted-poster
    with:
      name:
      sex:
      heading: WANTED
      terms:
      crime:
      reward:
      alias:
      description:
      last-seen:
      caution:
      signed:

  - name: Wanted character
    extends: wanted-poster
    about: The wanted poster, for a character.
    each: characters

  - name: Wanted people
    extends: wanted-poster
    about: The wanted poster, for the people of a saved gang, trip or town.
    each: people

  - name: Stage tickets
    about: A ticket for each of a coachload of passengers, and the driver’s waybill.
    each: passengers
    count: 10
    front: handouts/stage-ticket
    size: 3.75x2in
    also: waybill
    with: &coach
      company: Mesa & Western Stage Line
      starting-at: Dry Fork
      route:
      bound-for:
      date:
      fare:
      driver:
      guard:
      freight:

  - name: Waybill
    about: The driver’s list of passengers, baggage and freight.
    each: passengers
    count: 10
    list: handouts/waybill
    with: *coach

  - name: Telegram
    about: Your own message on a telegraph company’s form.
    front: handouts/telegram
    size: 7.5x5in
    stock: paper
    orientation: portrait
    with:
      company: Plains & Pacific Telegraph Company
      stamp: Paid
      to:
      place:
      date:
      text:
      signed:

  - name: Letter
    about: Your own letter, on plain or headed paper.
    page: handouts/letter
    with:
      letterhead: The Overland House
      motto: Clean beds · Meals at all hours · Stages leave from the door
      picture: art/scenes/relay-station.svg
      place:
      date:
      to:
      text:
      closing:
      signed:
      postscript:

  - name: Roll table
    about: Any table on a page of its own, with its ranges and, if asked, its odds.
    each: tables
    only: along-the-trail
    page: handouts/roll-table
    with:
      odds: no
      picture: art/scenes/stagecoach-team.svg

  - name: Count Up
    about: A track for the Counts of an Aces & Eights gunfight, and markers to cut out.
    each: people
    count: 20
    list: handouts/count-up

  - name: Fight tracker
    about: Everyone in a fight on one page, from saved files or a packet’s parts, with boxes for wounds and ammunition.
    each: people
    count: 8
    list: handouts/fight-tracker
    audience: gm

  - name: Faro
    about: A faro layout, with a case keeper and the rules.
    page: handouts/faro
    orientation: landscape
    with:
      house: A square game at the Alhambra
      limit: $25

  - name: Faro table
    about: The faro layout large enough for real chips, on four sheets to trim and join.
    page: handouts/faro-table
    size: 19.25x14in
    with:
      house: A square game at the Alhambra
      limit: $25
