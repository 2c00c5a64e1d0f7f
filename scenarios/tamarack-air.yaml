# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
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
  strain_limit: 62
  strain_cost: 0.4

units:
  - id: commuter
    name: Commuter
    about: Weekday shuttles.
    earnings: 18
    start: {capital: 30, talent: 28, attention: 22}
    returns: {capital: 0.15, talent: 0.11, attention: 0.11}
    floor: {capital: 8, talent: 14, attention: 8}
  - id: sun
    name: Sun Routes
    about: Holiday jets.
    earnings: 24
    start: {capital: 18, talent: 16, attention: 22}
    returns: {capital: 0.56, talent: 0.26, attention: 0.24}
    builds: 80
  - id: freight
    name: Freight
    about: Overnight cargo.
    earnings: 20
    start: {capital: 18, talent: 22, attention: 20}
    returns: {capital: 0.44, talent: 0.22, attention: 0.22}
  - id: bush
    name: Bush Lines
    about: Turboprops to gravel strips.
    earnings: 18
    start: {capital: 22, talent: 22, attention: 22}
    returns: {capital: 0.29, talent: 0.2, attention: 0.19}
  - id: hangar
    name: Hangar
    about: Aircraft maintenance.
    earnings: 9
    start: {capital: 12, talent: 12, attention: 14}
    returns: {capital: 0.15, talent: 0.14, attention: 0.14}
    floor: {capital: 6, talent: 6, attention: 6}

advisors:
  cfo:
    name: Mei-Lin Ouellette
    about: Negotiated the rescue loan, and trusts a steady timetable.
    favours: {commuter: 200, hangar: 80, bush: -40}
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
        - "Not supported: growth in {less}."
      pleased:
        - "{unit}: funded as advised."
        - "{unit}: request met. Good."
        - "{unit}: approved, with thanks."
      displeased:
        - "{unit}: short of my figure."
        - "{unit}: my objection stands."
        - "{unit}: request outstanding."
  cto:
    name: Gus Rautio
    about: Chief engineer, happiest under a wing in the Hangar.
    favours: {hangar: 200, sun: 50}
    voice:
      asks:
        - I'd strip parts off {less} to keep {more} running.
        - Had the cowling off. Tighten {less}, oil {more}.
        - There's life in {more}. Drain some from {less}.
        - Last job on the card is {more}. Rob {less} for it.
      holds: ["It isn't rattling. Leave it."]
      opposes:
        - Skimp on {keep} and you'll hear the knocking later.
        - No sense repainting {less}.
        - I won't sign for a cut to {keep}.
        - Don't go pulling bolts out of {keep}.
      pleased:
        - Tidy work on {unit}.
        - "{unit} got the right parts."
        - I'd sign off what you did for {unit}.
      displeased:
        - I still have {unit} on the snag list.
        - You patched {unit} with tape.
        - You left {unit} up on jacks.
  coo:
    name: Captain Ada Papatie
    about: Flew the line for nineteen years, the last ten on holiday jets.
    appetite: cautious
    favours: {sun: 110, commuter: 120}
    voice:
      asks:
        - Set course for {more}, and throttle back {less}.
        - The clear air is over {more}. Offload {less}.
        - Request a climb for {more} and a descent for {less}.
        - On final approach, give the power to {more}, not {less}.
      holds: ["Maintain present heading."]
      opposes:
        - Negative on any cut to {keep}.
        - No more weight on {less}.
        - Do not ground {keep}.
        - "{less} is not cleared to climb."
      pleased:
        - Roger on {unit}, and thanks.
        - Smooth handling of {unit}.
        - Good readback on {unit}.
      displeased:
        - You sent {unit} out light on fuel.
        - "I say again: {unit}."
        - You left {unit} holding.
  cmo:
    name: Desmond Nakamura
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
        - Why would anyone hand {keep} to a rival?
        - Who would put more into {less}?
        - Who shrinks {keep} in a year like this?
        - Why spend another dollar on {less}?
      pleased:
        - Didn't backing {unit} feel good?
        - Have I thanked you for {unit}?
        - Who backed {unit}? You did!
      displeased:
        - Was that all for {unit}?
        - Did my page on {unit} go missing?
        - Where was the love for {unit}?

news:
  - The bank has sent over its new terms.
  - The highway north has washed out again, and the mail is piling up.
  - The regulator has issued a notice on engine mounts.
  - The rescue loan is repaid, and its terms end with it.

facts:
  - id: loan
    kind: ceiling
    title: Loan terms, first year
    holder: news
    units: [commuter, sun]
    resource: capital
    level: 48
    penalty: 1
    ends: 1
    says: The loan caps {resource} in {unit} together at {level} {when}. Each point over costs {penalty}.
  - id: reset
    kind: ceiling
    title: Loan terms, later years
    holder: cfo
    units: [commuter, sun, freight]
    resource: capital
    level: 54
    penalty: 1.6
    starts: 2
    ends: 3
    says: >-
      The bank's cap on {resource} rises to {level} {when}, but counts together every unit that
      flies leased aircraft. Each point over costs {penalty} a year.
    clues:
      - holder: cto
        says: I do the lessors' paperwork. Every fleet is leased except Bush Lines'. Hangar has no aircraft, so it's outside the bank's cap.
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
    change: 125
    says: The nickel mine has signed for crew flights. {unit} will earn {change} more from now on.
  - id: fares
    kind: earnings
    title: Holiday fares
    holder: cmo
    unit: sun
    change: 110
    truth: 0
    ends: 2
    says: Seen our bookings since the sale? {unit} will earn {change} more {when}.
    clues:
      - holder: cfo
        says: The holiday sale's extra bookings were all paid in old vouchers, which bring in nothing.
  - id: parcels
    kind: earnings
    title: Postal contract
    holder: cmo
    unit: freight
    change: 115
    known: 2
    says: Guess who signed? The post office. {unit} will earn {change} more from now on.
  - id: mounts
    kind: floor
    title: Engine inspections
    holder: cto
    units: [hangar]
    resource: talent
    level: 20
    penalty: 0.9
    known: 3
    ends: 3
    says: Every engine needs inspecting {when}. Each point of {resource} in {unit} below {level} costs {penalty}.
  - id: levy
    kind: earnings
    title: Runway levy
    holder: cfo
    unit: bush
    change: -70
    truth: 0
    known: 3
    says: "New northern levy on take-offs above 20 tonnes. My provision: {unit} earns {change} less from now on."
    clues:
      - holder: cto
        says: Weighed the Bush Lines turboprops. Eleven tonnes empty.
      - holder: coo
        says: Gravel limits Bush Lines to six tonnes of fuel and load.
  - id: slots
    kind: earnings
    title: Southern landing slots
    holder: coo
    unit: sun
    change: 130
    known: 4
    says: A rival has folded, and we hold its southern slots. {unit} will earn {change} more this year.

promises:
  - id: pilots
    kind: floor
    title: Pilots' agreement
    units: [commuter]
    resource: talent
    level: 26
    penalty: 0.8
    ends: 2
    says: You promised the pilots {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: reset
  kind: ceiling
  title: Loan terms, later years
  holder: cfo
  units: [commuter, sun, bush]
  resource: capital
  level: 54
  penalty: 1.6
  starts: 2
  ends: 3
  says: >-
    The bank's cap on {resource} rises to {level} {when}, but counts together every unit that
    flies leased aircraft. Each point over costs {penalty} a year.
  clues:
    - holder: cto
      says: I do the lessors' paperwork. Every fleet is leased except Freight's. Hangar has no aircraft, so it's outside the bank's cap.

teaching:
  lesson: Read what a covenant counts as well as its level, then spend its headroom on the best use.
  synopsis: >-
    Tamarack starts exactly at its bank's cap on capital. The cap rises in the second year, but it
    then counts Freight as well, so an airline that has not moved is far over it. Commuter earns
    least on the capital that is counted, and can hand aircraft back only slowly. Bush Lines owns
    its fleet and can grow outside the cap. A postal contract then raises the price of headroom, and
    in the last year the loan is repaid just as Sun Routes gets its chance. The CFO's runway levy
    never applies: two other memos put the turboprops at seventeen tonnes, fully loaded.
  objectives:
    - Work out a covenant's true headroom from its level and its definition.
    - Begin a slow exit before the deadline that makes it necessary.
    - Treat headroom as a scarce resource, and notice when it stops being scarce.
  trap: >-
    Hearing that the cap rises and buying holiday jets, which show the best return in the packet
    and come with a claim of record bookings. The team is then far over the cap in the second year,
    and must either pay the bank or pay to shrink Commuter in a rush.
  strategies:
    - >-
      Fly at the edge. Shrink Commuter's capital as fast as handbacks allow from the first year,
      build Bush Lines, give the headroom to Freight once it has its contract, and back Sun Routes
      only when the loan has gone.
    - >-
      Keep a margin. Shrink Commuter as before, but stay a few points under the cap, with the spare
      capital in Bush Lines, and serve Freight with talent and attention, which the bank does not
      count. This earns a little less, and survives a slip in the sums.
  twin: >-
    Freight's aircraft are owned and those of Bush Lines are leased. Capital put into Bush Lines now
    uses up headroom, and Freight is the unit that can grow outside the cap.
  questions:
    - Did the second year's terms loosen the covenant or tighten it? Whose memos did you need in order to tell?
    - What was one point of headroom worth in the second year, and which unit should have had it?
    - Why shrink Commuter in a year when the airline was within its terms?
    - How close to a covenant would you run a real company, whose figures are less certain than these?
    - Did you go on obeying the cap after it had ended? Which old limits does your own organisation still obey?
  readings:
    - "Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better"
    - "Stasser and Titus 1985: groups miss what only one member knows"
    - "Dierickx and Cool 1989: building fast costs more than building steadily"
