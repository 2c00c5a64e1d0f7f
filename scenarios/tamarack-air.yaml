id: tamarack-air
title: Tamarack Air
tier: fragile
company: Tamarack Air
industry: Regional aviation
summary: >-
  A northern airline has come through its worst winter on borrowed money. Passengers are back, and
  all five of its businesses want aircraft.
story: >-
  Tamarack began with one floatplane and a mail sack. Sixty years on, it flies commuters to the
  city, families to the beach, parcels by night and groceries to towns that have no road. Two
  winters ago it came within a week of missing the payroll, and a bank stepped in. Now the
  passengers are back, and everyone wants aircraft. Each round is one year.
currency: C$

rules:
  max_move: 35
  move_cost: 0.04
  strain_limit: 56
  strain_cost: 0.4

units:
  - id: commuter
    name: Commuter
    about: Weekday shuttles.
    earnings: 22
    start: {capital: 32, talent: 30, attention: 24}
    returns: {capital: 0.14, talent: 0.1, attention: 0.08}
    floor: {capital: 8, attention: 8}
  - id: sun
    name: Sun Routes
    about: Holiday jets.
    earnings: 24
    start: {capital: 20, talent: 20, attention: 26}
    returns: {capital: 0.5, talent: 0.2, attention: 0.18}
    builds: 80
  - id: freight
    name: Freight
    about: Overnight cargo.
    earnings: 16
    start: {capital: 14, talent: 16, attention: 16}
    returns: {capital: 0.4, talent: 0.22, attention: 0.2}
  - id: bush
    name: Bush Lines
    about: Turboprops to gravel strips.
    earnings: 15
    start: {capital: 14, talent: 16, attention: 14}
    returns: {capital: 0.26, talent: 0.2, attention: 0.2}
  - id: hangar
    name: Hangar
    about: Aircraft maintenance.
    earnings: 14
    start: {capital: 20, talent: 18, attention: 20}
    returns: {capital: 0.14, talent: 0.12, attention: 0.12}
    floor: {capital: 12}

advisors:
  cfo:
    name: Mei-Lin Ouellette
    about: Negotiated the rescue loan, and trusts a steady timetable.
    appetite: cautious
    favours: {commuter: 150, bush: -30}
    voice:
      asks:
        - "Recommendation: increase {more}. Source of funds: {less}."
        - "Item one: fund {more}. Item two: reduce {less}."
        - "Forecast revised. Up: {more}. Down: {less}."
        - "Closing entry: credit {more}, debit {less}."
      holds: ["Recommendation: no change.", "Nothing to approve."]
      opposes:
        - "Not approved: cuts to {keep}."
        - "Not budgeted: more for {less}."
        - "Not negotiable: {keep}."
      pleased: ["{unit}: funded as advised.", "{unit}: no variance. Good."]
      displeased: ["{unit}: short of my figure.", "{unit}: my objection stands."]
  cto:
    name: Gus Rautio
    about: Chief engineer, happiest under a wing in the Hangar.
    favours: {hangar: 150, sun: 30}
    voice:
      asks:
        - I'd strip parts off {less} to keep {more} running.
        - Had the cowling off. Tighten {less}, oil {more}.
        - There's life in {more}. Drain some from {less}.
        - Last job on the card is {more}. Rob {less} for it.
      holds: ["It isn't rattling. Leave it."]
      opposes:
        - Skimp on {keep} and you'll hear it later.
        - No sense repainting {less}.
        - I won't sign for a cut to {keep}.
      pleased: ["Tidy work on {unit}.", "{unit} got the right parts."]
      displeased: ["{unit} is still on the snag list.", "You patched {unit} with tape."]
  coo:
    name: Captain Ada Papatie
    about: Flew the line for nineteen years, the last ten on holiday jets.
    favours: {sun: 60, commuter: 60}
    voice:
      asks:
        - Set course for {more}, and throttle back {less}.
        - The clear air is over {more}. Offload {less}.
        - Request a climb for {more} and a descent for {less}.
        - On final approach, give the power to {more}, not {less}.
      holds: ["Maintain present heading."]
      opposes:
        - Negative on any cut to {keep}.
        - "{less} is heavy enough already."
        - Do not ground {keep}.
      pleased: ["Roger on {unit}, and thanks.", "Smooth handling of {unit}."]
      displeased: ["You sent {unit} out light on fuel.", "I say again: {unit}."]
  cmo:
    name: Rafael Nakamura
    about: Sold package holidays, and has never met a route he disliked.
    appetite: bold
    favours: {sun: 90}
    voice:
      asks:
        - Customers are begging for {more}. Who ever begged for {less}?
        - Why dribble money into {less} when we could pour it into {more}?
        - What are we waiting for? Out of {less}, into {more}.
        - Want to be remembered? Back {more}, and forget {less}.
      holds: ["Why touch a winner?"]
      opposes:
        - Cut {keep}, and hand it to a rival?
        - More for {less}? Really?
        - Who shrinks {keep} in a year like this?
      pleased: ["Didn't backing {unit} feel good?", "Wasn't I right about {unit}?"]
      displeased: ["Was that all for {unit}?", "Did my page on {unit} go missing?"]

news:
  - The bank has sent over next year's terms.
  - The highway north has washed out again.
  - The regulator has issued a notice on engine mounts.
  - The rescue loan is repaid, and its terms end with it.

facts:
  - id: loan
    kind: ceiling
    title: Loan terms, first year
    holder: news
    units: [commuter, sun]
    resource: capital
    level: 53
    penalty: 1
    ends: 1
    says: The loan caps {resource} in {unit} together at {level} {when}. Each point over costs {penalty}.
  - id: reset
    kind: ceiling
    title: Loan terms, later years
    holder: cfo
    units: [commuter, sun, freight]
    resource: capital
    level: 55
    penalty: 1.3
    starts: 2
    ends: 3
    says: >-
      The bank's cap on {resource} rises to {level} {when}, but counts together every unit that
      flies leased aircraft. Each point over costs {penalty} a year.
    clues:
      - holder: cto
        says: We own the Bush Lines fleet outright. Everything else that flies is leased.
  - id: handback
    kind: pace
    title: Aircraft handbacks
    holder: cto
    unit: commuter
    resource: capital
    direction: down
    limit: 7
    penalty: 1.2
    says: >-
      Aircraft need overhauls before they leave. {unit} can shed {limit} points of {resource} a
      year; each further point costs {penalty}.
  - id: mine
    kind: earnings
    title: Mine crew flights
    holder: coo
    unit: bush
    change: 100
    says: The nickel mine has signed for crew flights. {unit} will earn {change} more from now on.
  - id: fares
    kind: earnings
    title: Holiday fares
    holder: cmo
    unit: sun
    change: 80
    truth: 0
    ends: 2
    says: Seen our bookings since the sale? {unit} will earn {change} more {when}.
    clues:
      - holder: cfo
        says: The extra holiday bookings were all paid in vouchers that we already owed.
  - id: parcels
    kind: earnings
    title: Postal contract
    holder: cmo
    unit: freight
    change: 110
    known: 2
    says: Guess who signed? The post office. {unit} will earn {change} more from now on.
  - id: mounts
    kind: floor
    title: Engine inspections
    holder: cto
    units: [hangar]
    resource: talent
    level: 24
    penalty: 0.9
    known: 3
    ends: 3
    says: Every engine needs inspecting {when}. Each point of {resource} in {unit} below {level} costs {penalty}.
  - id: slots
    kind: earnings
    title: Southern landing slots
    holder: coo
    unit: sun
    change: 100
    known: 4
    says: A rival has folded, and we hold its southern slots. {unit} will earn {change} more this year.

promises:
  - id: pilots
    kind: floor
    title: Pilots' agreement
    units: [commuter]
    resource: talent
    level: 26
    penalty: 0.7
    ends: 2
    says: You promised the pilots {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: reset
  kind: ceiling
  title: Loan terms, later years
  holder: cfo
  units: [commuter, sun, bush]
  resource: capital
  level: 55
  penalty: 1.3
  starts: 2
  ends: 3
  says: >-
    The bank's cap on {resource} rises to {level} {when}, but counts together every unit that
    flies leased aircraft. Each point over costs {penalty} a year.
  clues:
    - holder: cto
      says: We own the Freight fleet outright. Everything else that flies is leased.
