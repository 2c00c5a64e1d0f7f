id: tidewater
title: Tidewater Cold Chain
tier: tension
company: Tidewater Cold Chain
industry: Refrigerated logistics
summary: A haulier of frozen food has a young medicines business, a new loan, and four executives with four plans.
story: >-
  Tidewater began with one truck of Chesapeake crab and a ton of ice. Forty years on, it keeps half
  the Atlantic coast's dinners frozen, and some of its medicines cold. The founder has just
  refinanced the company, handed you the keys and gone fishing. On your first morning two messages
  are waiting, both marked urgent. One is from a drug maker and the other from the bank. Each round
  is one year.

rules:
  max_move: 35
  move_cost: 0.06
  strain_limit: 75
  strain_cost: 0.35

units:
  - id: trucking
    name: Trucking
    about: Long-haul frozen freight.
    earnings: 22
    start: {capital: 32, talent: 34, attention: 28}
    returns: {capital: 0.18, talent: 0.16, attention: 0.12}
    floor: {capital: 12, talent: 12, attention: 8}
  - id: stores
    name: Cold Stores
    about: Nine freezer warehouses, let by the pallet.
    earnings: 26
    builds: 70
    start: {capital: 28, talent: 20, attention: 22}
    returns: {capital: 0.3, talent: 0.42, attention: 0.42}
    floor: {capital: 12, talent: 8, attention: 8}
  - id: pharma
    name: Pharma
    about: Certified transport of vaccines.
    earnings: 24
    builds: 90
    start: {capital: 16, talent: 20, attention: 20}
    returns: {capital: 0.6, talent: 0.4, attention: 0.36}
    floor: {capital: 6, talent: 6, attention: 6}
  - id: doorstep
    name: Doorstep
    about: Same-day grocery delivery.
    earnings: 24
    builds: 80
    start: {capital: 24, talent: 26, attention: 30}
    returns: {capital: 0.26, talent: 0.28, attention: 0.26}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Ruth Adler
    about: Negotiated the loan, and trusts assets that she can walk through.
    appetite: cautious
    favours: {stores: 60, pharma: -40}
    voice:
      asks:
        - For the minutes, I recommend {more}, at the expense of {less}.
        - Having reread the documents, I would fund {more} out of {less}.
        - Subject to the usual caveats, more for {more} and less for {less}.
        - My final opinion favours {more} over {less}.
      holds: ["I move that nothing be moved.", "I find no grounds for an amendment."]
      opposes:
        - I will not countersign a cut to {keep}.
        - Any request from {less} is hereby declined.
        - I reserve my position if {keep} is touched.
      pleased: ["{unit} is duly noted.", "I concur on {unit}.", "{unit} was prudently handled."]
      displeased: ["My dissent on {unit} is on file.", "I refer you to my advice on {unit}.", "{unit} remains in arrears."]
  cto:
    name: Ilya Brandt
    about: Wrote Doorstep's routing software, and thinks that trucks are slow computers.
    appetite: bold
    favours: {doorstep: 70}
    voice:
      asks:
        - The optimal route runs from {less} to {more}. This is not an opinion.
        - I have solved it. The answer is {more}; the error term is {less}.
        - Recalculating. Leave {less}, proceed to {more}.
        - Obviously {more}. Obviously not {less}.
      holds: ["We have reached the optimum.", "Any change is a detour."]
      opposes:
        - Cutting {keep} is provably wrong.
        - More for {less} is a dead end.
        - No model of mine shrinks {keep}.
      pleased: ["On {unit} you were rational.", "{unit} is converging.", "You agreed with me on {unit}. Good."]
      displeased: ["You missed the turn for {unit}.", "{unit} was suboptimal.", "I can explain {unit} more slowly."]
  coo:
    name: Marisol Duarte
    about: Started as a driver, and still knows most of them by name.
    favours: {trucking: 110}
    voice:
      asks:
        - Here's how it looks from the yard. Load up {more}, lighten {less}.
        - I'd put the fuel in {more} and let {less} coast.
        - Give {more} the fast lane. {less} can pull over.
        - Last haul. Hitch up {more}, drop a trailer from {less}.
      holds: ["She's running fine. Stay in lane.", "Don't shift a load at speed."]
      opposes:
        - Don't you siphon {keep}.
        - "{less} is carrying plenty."
        - I won't run {keep} on bald tires.
      pleased: ["Nice driving on {unit}.", "{unit} owes you a coffee.", "You came through for {unit}."]
      displeased: ["You drove right past {unit}.", "{unit} is on fumes.", "I caught hell over {unit}."]
  cmo:
    name: Tom Achebe
    about: Joined from a drug maker, and has never met a deal that could wait.
    appetite: bold
    favours: {pharma: 50}
    voice:
      asks:
        - The clock is running! Throw everything at {more}, and take it from {less}.
        - My phone won't stop. Customers want {more}, not {less}.
        - I can close {more} by Friday if you free up {less}.
        - Last call! Back {more}; {less} can wait.
      holds: ["We're sold out. Hold the line!", "Keep it right there while I close."]
      opposes:
        - Blink on {keep} and someone else signs.
        - Nobody is calling about {less}.
        - Cut {keep} and you make the apology calls.
      pleased: ["{unit}! That's how you win.", "I rang the bell for {unit}.", "Great close on {unit}."]
      displeased: ["We're losing days on {unit}.", "You put {unit} on hold.", "I had {unit} ready to sign!"]

news:
  - A national vaccine carrier has lost its licence after a freezer failure.
  - The bank has a new loan officer, who reads everything.
  - Robots are the talk of this year's cold-chain convention.
  - The founder is back from fishing and wants the company valued.

facts:
  - id: window
    kind: earnings
    title: Vaccine contracts
    holder: cmo
    unit: pharma
    change: 120
    ends: 2
    says: The drug makers need a carrier today. {unit} will earn {change} more than plan for as long as our rival is off the road.
    clues:
      - holder: coo
        says: I know the vaccine inspector. That rival stays grounded {when}, and not a day longer.
  - id: covenant
    kind: floor
    title: Loan collateral
    holder: cfo
    units: [trucking, stores]
    resource: capital
    level: 58
    penalty: 1.1
    ends: 3
    says: The loan requires {level} points of {resource} in the pledged businesses, taken together, {when}. Each point short costs {penalty} a year.
    clues:
      - holder: coo
        says: The bank's man tagged what's pledged, which is {unit}. Nothing else.
  - id: drones
    kind: earnings
    title: Delivery subscriptions
    holder: cto
    unit: doorstep
    change: 120
    truth: 0
    ends: 3
    says: In our trial, households on my new delivery pass ordered far more. Sold to everyone, it makes {unit} earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: The households in the delivery pass trial were our fifty best customers. They ordered just as much before it.
  - id: safety
    kind: floor
    title: Federal safety review
    holder: coo
    units: [trucking]
    resource: attention
    level: 28
    penalty: 0.8
    known: 2
    ends: 3
    says: Federal inspectors are in the yard {when}. Each point of {resource} below {level} in {unit} means {penalty} a year in fines.
    clues:
      - holder: cto
        says: Marisol worries about inspectors. Marisol always worries.
  - id: robots
    kind: earnings
    title: Pallet robots
    holder: cto
    unit: stores
    change: 120
    known: 3
    says: My pallet robots work. The business that installs them will earn {change} more than plan from now on.
    clues:
      - holder: cfo
        says: The robots are installed in {unit}, and I have audited the savings.
  - id: docks
    kind: bottleneck
    title: Queues at the docks
    holder: cmo
    unit: stores
    resource: capital
    needs_unit: trucking
    needs_resource: capital
    ratio: 1
    penalty: 0.5
    known: 4
    says: Customers now want storage and haulage in one contract. Each point of {needs_resource} in {needs_unit} serves {ratio} point of {resource} in {unit}, and every unserved point costs {penalty} in refunds.

promises:
  - id: drivers
    kind: floor
    title: Your word to the drivers
    units: [trucking]
    resource: talent
    level: 30
    penalty: 0.9
    ends: 2
    says: You told the drivers that {unit} would keep {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: window
  kind: earnings
  title: Vaccine contracts
  holder: cmo
  unit: pharma
  change: -60
  ends: 2
  says: The drug makers are spooked and flying their vaccines instead. {unit} will earn {change} less than plan for as long as our rival is off the road.
  clues:
    - holder: coo
      says: I know the vaccine inspector. That rival stays grounded {when}, and not a day longer.
