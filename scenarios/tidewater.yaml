# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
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
  move_cost: 0.05
  strain_limit: 75
  strain_cost: 0.35

units:
  - id: trucking
    name: Trucking
    about: Long-haul frozen freight.
    earnings: 20
    start: {capital: 32, talent: 34, attention: 28}
    returns: {capital: 0.18, talent: 0.16, attention: 0.12}
    floor: {capital: 12, talent: 12, attention: 8}
  - id: stores
    name: Cold Stores
    about: Nine freezer warehouses, let by the pallet.
    earnings: 23
    builds: 70
    start: {capital: 28, talent: 20, attention: 22}
    returns: {capital: 0.28, talent: 0.38, attention: 0.38}
    floor: {capital: 12, talent: 8, attention: 8}
  - id: pharma
    name: Pharma
    about: Certified transport of vaccines.
    earnings: 16
    builds: 90
    start: {capital: 16, talent: 20, attention: 20}
    returns: {capital: 0.42, talent: 0.27, attention: 0.23}
    floor: {capital: 6, talent: 6, attention: 6}
  - id: doorstep
    name: Doorstep
    about: Same-day grocery delivery.
    earnings: 20
    builds: 80
    start: {capital: 24, talent: 26, attention: 30}
    returns: {capital: 0.22, talent: 0.24, attention: 0.22}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Ruth Adler
    about: Negotiated the loan, and trusts assets that she can walk through.
    appetite: cautious
    favours: {stores: 60, pharma: -40}
    voice:
      asks:
        - For the minutes, I recommend funding {more} at the expense of {less}.
        - Having reread the documents, I would fund {more} out of {less}.
        - Subject to the usual caveats, more for {more} and less for {less}.
        - My final opinion favours {more} over {less}.
      holds: ["I move that nothing be moved.", "I find no grounds for an amendment."]
      opposes:
        - I will not countersign a cut to {keep}.
        - I would decline any request from {less}.
        - I reserve my position if {keep} is touched.
        - Let the record show that I oppose more for {less}.
      pleased: ["Your support for {unit} is duly noted.", "I concur on {unit}.", "{unit} was prudently handled."]
      displeased: ["My dissent on {unit} is on file.", "I refer you to my advice on {unit}.", "You remain in arrears on {unit}."]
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
        - Any cut to {keep} would be provably wrong.
        - More for {less} is a dead end.
        - No model of mine shrinks {keep}.
        - Every extra point in {less} is a wasted mile.
      pleased: ["On {unit} you were rational.", "Your {unit} decision matched my model.", "You agreed with me on {unit}. Good."]
      displeased: ["You missed the turn for {unit}.", "{unit} was suboptimal.", "I can explain {unit} more slowly."]
  coo:
    name: Marisol Duarte
    about: Started as a driver, and still knows most of them by name.
    favours: {trucking: 200, doorstep: 20}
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
        - I won't run {keep} on bald tyres.
        - Take a wheel off {keep} and you'll hear from me.
      pleased: ["Nice driving on {unit}.", "{unit} owes you a coffee.", "You came through for {unit}."]
      displeased: ["You drove right past {unit}.", "You left {unit} at the depot.", "I flagged you down for {unit}, and you kept going."]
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
        - Don't park another dollar in {less}!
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
    change: 180
    ends: 2
    says: The drug makers need a carrier today. {unit} will earn {change} more than plan for as long as our rival is off the road.
    clues:
      - holder: coo
        says: I know the inspector who grounded the rival vaccine carrier. It stays off the road {when}, and not a day longer.
  - id: covenant
    kind: floor
    title: Loan collateral
    holder: cfo
    units: [trucking, stores]
    resource: capital
    level: 58
    penalty: 0.85
    ends: 3
    says: The loan requires {level} points of {resource} in the pledged businesses, taken together, {when}. Each point short costs {penalty} a year. The bank is choosing them on site.
    clues:
      - holder: coo
        says: The bank's man held up my yard all day tagging collateral for the loan. He took {unit}, nothing else.
  - id: pass
    kind: earnings
    title: The delivery pass
    holder: cto
    unit: doorstep
    change: 135
    truth: 0
    ends: 3
    says: In our trial, households on my new delivery pass ordered far more. Sold to everyone, it makes {unit} earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: The households in Ilya's delivery pass trial were our fifty best customers. They ordered just as much before it.
  - id: safety
    kind: floor
    title: Federal safety review
    holder: coo
    units: [trucking]
    resource: attention
    level: 28
    penalty: 0.7
    known: 2
    ends: 3
    says: Federal inspectors are in the yard {when}. Each point of {resource} below {level} in {unit} means {penalty} a year in fines.
    clues:
      - holder: cto
        says: Marisol worries about federal inspectors. Marisol always worries.
  - id: robots
    kind: earnings
    title: Pallet robots
    holder: cto
    unit: stores
    change: 115
    known: 3
    says: My pallet robots are running in {unit}. Ruth has the figures, since she distrusts mine.
    clues:
      - holder: cfo
        says: I audited Ilya's pallet robots, expecting nothing. The warehouses will earn {change} more than plan from now on.
  - id: bundles
    kind: bottleneck
    title: Combined contracts
    holder: cmo
    unit: stores
    resource: capital
    needs_unit: trucking
    needs_resource: capital
    ratio: 1
    penalty: 0.4
    known: 4
    says: Customers now want storage and haulage together, matched {ratio} to {ratio}. Each point by which {unit}' {resource} exceeds {needs_unit}'s costs {penalty} in refunds.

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
      says: I know the inspector who grounded the rival vaccine carrier. It stays off the road {when}, and not a day longer.

teaching:
  lesson: >-
    When a window is closing and a covenant binds, ask what the covenant leaves free, and move that
    at once.
  synopsis: >-
    A rival's grounding gives Pharma two exceptional years. The CMO knows the size of the prize, and
    the COO knows when it ends. The obvious source of capital is Trucking, but the loan requires
    capital to stay in two businesses taken together: the CFO knows how much, and the COO saw which.
    The way through is Doorstep, which the CTO defends with a trial that proves nothing. Later the
    same CTO is right about robots in Cold Stores, and the COO is right about the inspectors.
  objectives:
    - >-
      Put together a fact whose size, scope and timing sit in different memos.
    - >-
      Read a constraint for what it permits: this one covers one resource, and two units only as a
      sum.
    - >-
      Judge each claim by its evidence, and not by who made it.
  trap: >-
    The board seems to offer a choice between the CMO's growth and the CFO's safety, and teams split
    the difference. That pays the bank and misses much of the window. Believing in the delivery pass
    closes off the one large source of capital that is not pledged.
  strategies:
    - >-
      Go through the window at once. Double Pharma in the first year, taking capital from Doorstep,
      and talent and attention from wherever they earn least. Keep the pledged total by moving
      capital from Trucking to Cold Stores. Return attention to Trucking for the inspectors, and
      turn to Cold Stores when the robots arrive.
    - >-
      Leave the pledged capital alone. Give Pharma what Doorstep can spare, with attention from
      Trucking for one year, and later move talent and attention to Cold Stores. This earns somewhat
      less, but it never tests the covenant, and little has to be undone when customers ask for
      combined contracts.
  twin: >-
    The drug makers take to the air, so Pharma earns less for two years. The covenant and the false
    trial are unchanged. Talent and attention should now leave Pharma for Cold Stores, and there is
    no early reason to strip Doorstep.
  questions:
    - >-
      What exactly did the covenant forbid? What did you first assume that it forbade?
    - >-
      What would a year's wait have cost in Pharma? When is a delay the riskier choice?
    - >-
      What would a fair trial of the delivery pass have looked like?
    - >-
      Did the CTO's first claim change how you heard the second? Should it have?
    - >-
      Here a breach has a known price for each point. How would you decide if the bank could call in
      the whole loan?
  readings:
    - >-
      Stasser and Titus 1985: groups miss what only one member knows
    - >-
      Dierickx and Cool 1989: building fast costs more than building steadily
    - >-
      Lovallo, Brown, Teece and Bardolet 2020: too much reallocation hurts too
