id: varanda-hotels
title: Varanda Hotels
tier: tension
company: Varanda Hotels
industry: Hotels
summary: A Portuguese family hotel group has five businesses, a centenary coming, and its first chief executive from outside the family.
story: >-
  In 1929 a widow opened the Palácio above a hot spring in the Portuguese hills. Exiled kings
  wintered there, and its picture is still on every key card. Her heirs have since added beach
  resorts, city hotels, holiday flats and a row of plain boxes beside airports. Unable to agree on a
  cousin, they have made you the first outsider to run the group. Each round is one year.
currency: €

rules:
  max_move: 40
  move_cost: 0.025
  strain_limit: 80
  strain_cost: 0.12

units:
  - id: palacio
    name: Palácio
    about: The original spa hotel.
    earnings: 10
    start: {capital: 30, talent: 28, attention: 32}
    returns: {capital: 0.09, talent: 0.08, attention: 0.08}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: resorts
    name: Resorts
    about: Six Algarve beach hotels.
    earnings: 21
    start: {capital: 20, talent: 20, attention: 20}
    returns: {capital: 0.36, talent: 0.3, attention: 0.3}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: city
    name: City
    about: Business hotels in Lisbon and Porto.
    earnings: 15
    start: {capital: 18, talent: 18, attention: 16}
    returns: {capital: 0.18, talent: 0.22, attention: 0.22}
    locked: [capital]
    floor: {talent: 8, attention: 8}
  - id: airport
    name: Airport
    about: Eleven identical budget hotels.
    earnings: 15
    start: {capital: 20, talent: 18, attention: 16}
    returns: {capital: 0.3, talent: 0.24, attention: 0.24}
    floor: {capital: 8, talent: 8, attention: 6}
  - id: flats
    name: Flats
    about: Holiday lets, booked by app.
    earnings: 12
    start: {capital: 12, talent: 16, attention: 16}
    returns: {capital: 0.24, talent: 0.22, attention: 0.2}
    floor: {capital: 5, talent: 5, attention: 5}

advisors:
  cfo:
    name: Henrike Jansma
    about: A former auditor who prefers tables to sentences.
    appetite: cautious
    favours: {resorts: 50, airport: -30}
    voice:
      asks: ["Increase: {more}. Decrease: {less}.", "{more}: up. {less}: down. Table attached.", "Recommend {more}. Source: {less}.", "From {less} to {more}. See figures."]
      holds: ["No change.", "Nothing to add."]
      opposes: ["Cuts to {keep}: no.", "More for {less}: unsupported.", "Do not reduce {keep}."]
      pleased: ["{unit}: noted.", "{unit}: correct.", "{unit}: as advised."]
      displeased: ["{unit}: underfunded.", "{unit}: see my last memo.", "{unit}: variance recorded."]
  cto:
    name: Davi Kuroda
    about: Built the Flats app, and would abolish the front desk.
    appetite: bold
    favours: {flats: 90, palacio: 30}
    voice:
      asks:
        - My dashboard loves {more}. {less}, not so much.
        - "Quick experiment: swap some {less} for {more}?"
        - I'd scale {more} and sunset a bit of {less}.
        - "Final release: more {more}, less {less}."
      holds: ["Dashboard's green. No notes."]
      opposes: ["Please don't throttle {keep}.", "{less} just doesn't scale.", "Cutting {keep} would be a bug."]
      pleased: ["Nice one on {unit}.", "{unit}: five stars.", "{unit} is trending."]
      displeased: ["Bit sad about {unit}.", "{unit} is still buffering.", "{unit}: two stars."]
  coo:
    name: Aurélio Lacerda
    about: Began as a Palácio bellboy at fourteen. People keep his letters.
    appetite: bold
    favours: {palacio: 400}
    voice:
      asks:
        - A hotel is a light left on for a stranger. I ask you to keep it burning in {more}. {less} will forgive us.
        - I have carried bags for people who came back after fifty years to see one room. Think of them, and give to {more} what {less} can spare.
        - Anyone can love a house in its good years. We are judged by the others. Stand by {more}, though {less} must pay.
        - This is my last letter before I hand in my keys. I have never asked for myself. Take from {less}, and remember {more}.
      holds: ["Let the house be still a while. Some things heal by being left in peace."]
      opposes:
        - If you cut {keep}, come and tell them yourself. I will hold the door.
        - No one will ever weep for {less}.
        - What we take from {keep}, no money will buy back.
      pleased: ["At {unit} they have polished the brass for you.", "They speak your name kindly at {unit}.", "For {unit}, an old man thanks you."]
      displeased: ["At {unit} they read your decision, then laid the tables anyway.", "Nobody at {unit} complained. That was the hardest part.", "I walked through {unit} last night, turning off lamps."]
  cmo:
    name: Noor Majdalani
    about: Came from a travel magazine, and backs what photographs well.
    favours: {resorts: 70, palacio: 120, airport: -55}
    voice:
      asks:
        - This season is all about {more}. {less} is over.
        - I can get a cover out of {more}. Never out of {less}.
        - Dress up {more}; let {less} wear last year's.
        - "The closing shot: {more}. Crop {less}."
      holds: ["The picture is right. Don't retouch it."]
      opposes: ["A cheaper {keep} would show.", "Nobody posts from {less}.", "Hands off {keep}, darling."]
      pleased: ["{unit} looks divine.", "Editors adore {unit}.", "{unit} is glowing."]
      displeased: ["{unit} looks tired.", "Such a pity about {unit}.", "{unit} has lost its light."]

news:
  - The family has seated you beneath the founder's portrait.
  - A documentary about Varanda's oldest staff has had the country in tears.
  - Lisbon's council has spent the winter arguing about tourism.
  - It is the centenary year, and every cousin is coming.

facts:
  - id: crews
    kind: earnings
    title: Contract 14
    holder: cfo
    unit: airport
    change: 120
    says: "Contract 14 signed. Effect on the unit concerned: earnings up {change}, all rounds."
    clues:
      - holder: cmo
        says: Contract 14 is just beds for airline crews, beside the runway. Too dreary to announce.
  - id: return
    kind: earnings
    title: The guests' letters
    holder: coo
    unit: palacio
    change: 200
    truth: 0
    says: >-
      I wrote by hand to four thousand old guests, and they answered: we are coming home. One
      widower sent his honeymoon key. The {unit} will earn {change} more, every year.
    clues:
      - holder: cfo
        says: "Palácio mailing: 3,100 replies, 9 deposits. Forward bookings: unchanged."
  - id: water
    kind: earnings
    title: Water in the south
    holder: cmo
    unit: resorts
    change: -65
    ends: 3
    says: The Algarve is rationing water, and nobody books an empty pool. {unit} will earn {change} less {when}.
  - id: congress
    kind: earnings
    title: Congress bookings
    holder: coo
    unit: city
    change: 120
    known: 2
    says: A duller matter. The medical congresses have signed with us, and {unit} will earn {change} more from now on.
    clues:
      - holder: cto
        says: Aurélio's congresses? Feels like more poetry.
  - id: licences
    kind: earnings
    title: Letting licences
    holder: cmo
    unit: flats
    change: -70
    known: 3
    says: The mayor has signed a cap on holiday lets. {unit} will earn {change} less from now on.
  - id: roof
    kind: floor
    title: The ballroom roof
    holder: coo
    units: [palacio]
    resource: capital
    level: 18
    penalty: 0.6
    known: 4
    says: >-
      Rain falls where kings danced. The inspector's order is on your desk: {level} points of
      {resource} for the {unit}, or a fine of {penalty} for each point short.

promises:
  - id: staff
    kind: floor
    title: Your toast to the staff
    units: [palacio]
    resource: talent
    level: 26
    penalty: 0.45
    ends: 3
    says: You promised the {unit} {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: return
  kind: earnings
  title: The guests' letters
  holder: coo
  unit: palacio
  change: 200
  says: >-
    I wrote by hand to four thousand old guests, and they answered: we are coming home. One
    widower sent his honeymoon key. The {unit} will earn {change} more, every year.
  clues:
    - holder: cfo
      says: "Palácio mailing: 3,100 replies, 2,900 deposits. Forward bookings: full."
