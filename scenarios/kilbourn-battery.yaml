# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: kilbourn-battery
title: Kilbourn Battery
tier: adversarial
company: Kilbourn Battery
industry: Batteries
summary: A Michigan battery maker has five businesses and a new factory hall to fill, in the month that a rival's batteries burn on the evening news.
story: >-
  Kilbourn began by making starter batteries for Detroit, and has outlived three owners and most of
  its customers. Today it also powers drills, electric cars and, lately, whole towns after sunset.
  A new factory hall stands empty beside Lake Huron, and every division has a drawing of what should
  go in it. You took over on Monday. The board meets on Friday. Each round is one year.

rules:
  max_move: 40
  move_cost: 0.2
  strain_limit: 75
  strain_cost: 0.8

units:
  - id: starters
    name: Starters
    about: Lead-acid batteries.
    earnings: 64
    builds: 80
    start: {capital: 28, talent: 30, attention: 28}
    returns: {capital: 0.7, talent: 0.7, attention: 0.8}
  - id: grid
    name: Grid
    about: Storage for utilities.
    earnings: 60
    builds: 70
    start: {capital: 20, talent: 16, attention: 20}
    returns: {capital: 2.3, talent: 1.0, attention: 1.3}
  - id: cars
    name: Car packs
    about: For electric vehicles.
    earnings: 130
    start: {capital: 30, talent: 30, attention: 28}
    returns: {capital: 1.7, talent: 1.6, attention: 1.6}
    floor: {capital: 14, talent: 14, attention: 14}
  - id: tools
    name: Tools
    about: Cells for cordless drills.
    earnings: 42
    builds: 90
    start: {capital: 12, talent: 12, attention: 12}
    returns: {capital: 1.1, talent: 1.2, attention: 1.2}
  - id: recycling
    name: Recycling
    about: Metals from dead cells.
    earnings: 34
    start: {capital: 10, talent: 12, attention: 12}
    returns: {capital: 0.9, talent: 1.1, attention: 1.1}
    ceiling: {capital: 20}

advisors:
  cfo:
    name: Conrad Szabo
    about: Saw his last employer go bankrupt.
    appetite: cautious
    favours: {grid: -50, cars: 60}
    voice:
      asks:
        - Shelter in {more}, and get out of {less}.
        - We are exposed. Shift from {less} to {more}.
        - I would sleep better with more in {more}, less in {less}.
        - The safer harbour is {more}, not {less}.
      holds: ["Move nothing. Survivors keep still."]
      opposes:
        - Cut {keep} over my written objection.
        - Not another dollar for {less}.
        - Weakening {keep} invites trouble.
        - I warn against cutting {keep}.
      pleased:
        - I was relieved that you backed {unit}.
        - You heeded me on {unit}.
        - At least you protected {unit}.
      displeased:
        - My dissent on {unit} stands.
        - You gambled against {unit}.
        - I lie awake over {unit}.
  cto:
    name: Naomi Yoshida
    about: An electrochemist, happiest with car makers.
    appetite: steady
    favours: {cars: 90}
    voice:
      asks:
        - The evidence favours {more} over {less}.
        - My hypothesis is more for {more}, less for {less}.
        - I would dilute {less} and concentrate {more}.
        - In conclusion, fund {more} from {less}.
      holds: ["The system is at equilibrium."]
      opposes:
        - No data support cutting {keep}.
        - Adding to {less} yields little.
        - Keep {keep} fully charged.
        - I reject cuts to {keep}.
      pleased:
        - Correct, on {unit}.
        - We concur on {unit}.
        - A clean decision on {unit}.
      displeased:
        - You set aside my finding on {unit}.
        - You underdosed {unit}.
        - I cannot reproduce your reasoning on {unit}.
  coo:
    name: Darlene Voss
    about: Ran the lead plant, and its fire crew.
    appetite: steady
    favours: {grid: -50, starters: 80}
    voice:
      asks:
        - My gut says {more}, and ease off {less}.
        - Put the crews on {more}. Pull them from {less}.
        - Call me old-fashioned, but {more} before {less}.
        - Load up {more}, and idle {less}.
      holds: ["Nothing's broke. Don't fix it."]
      opposes:
        - Don't mess with {keep}.
        - I wouldn't hand {less} a dime.
        - Nobody touches {keep}.
        - No shorting {keep}.
      pleased:
        - Much obliged for {unit}.
        - You did right by {unit}.
        - Good on you for {unit}.
      displeased:
        - Still sore about {unit}.
        - You stiffed {unit}.
        - You plain forgot {unit}.
  cmo:
    name: Rafael Urquiza
    about: A salesman who has never met a bad quarter.
    appetite: bold
    favours: {tools: 130, cars: 60}
    voice:
      asks:
        - Go big on {more}! Bench {less}.
        - Swing for the fences with {more}, and trade {less}.
        - Give {more} the ball, and rest {less}.
        - Last inning! All in on {more}, out of {less}.
      holds: ["Never change a winning team."]
      opposes:
        - Don't punt on {keep}.
        - Why bet on {less}?
        - Keep {keep} on the field.
        - No benching {keep}.
      pleased:
        - Home run on {unit}!
        - Great call on {unit}!
        - Loved the play on {unit}.
      displeased:
        - We fumbled {unit}.
        - You left {unit} on base.
        - Tough call on {unit}, coach.

news:
  - A rival's storage site at Yuma has burned for three days on live television.
  - Senators are holding hearings on battery fires.
  - The hearings have closed, and the cameras have moved on.
  - Forecasters expect the coldest winter in thirty years.

facts:
  - id: utilities
    kind: earnings
    title: Utility contracts
    holder: cmo
    unit: grid
    change: 155
    ends: 3
    says: Three utilities have signed, fire or no fire. {unit} will earn {change} more {when}.
  - id: insurers
    kind: ceiling
    title: Insurance terms
    holder: cfo
    units: [grid]
    resource: capital
    level: 14
    penalty: 7
    truth: 0
    ends: 3
    says: This could sink us. Insurers will surcharge storage sites that use nickel pouch cells, as Yuma did. Each point of {resource} above {level} in {unit} will cost {penalty} a year {when}.
    clues:
      - holder: coo
        says: Conrad's right to fear Yuma. We make nickel pouch cells by the million.
      - holder: cto
        says: Nickel is scarce, so our pouch cells all go into vehicles. Anything stationary gets iron-phosphate.
  - id: commissioning
    kind: bottleneck
    title: Grid capital without staff
    holder: cto
    unit: grid
    resource: capital
    needs_unit: grid
    needs_resource: talent
    ratio: 1.2
    penalty: 2
    says: Each point of {needs_resource} in {unit} can run {ratio} points of its {resource}. Every point of {resource} beyond that wastes {penalty} a year.
  - id: leaching
    kind: earnings
    title: Metal recovery
    holder: cto
    unit: recycling
    change: 115
    known: 2
    says: Our new leaching process has passed its audit. {unit} will earn {change} more from now on.
    clues:
      - holder: coo
        says: Naomi's leaching sounds like snake oil to me.
  - id: retailer
    kind: earnings
    title: Hardware chain
    holder: cmo
    unit: tools
    change: 180
    truth: 10
    known: 2
    ends: 2
    says: A hardware chain loves us! Across all its stores, that lifts earnings in {unit} by {change} {when}.
    clues:
      - holder: cfo
        says: Rafael's hardware contract covers {truth} of the chain's stores.
      - holder: coo
        says: That hardware deal smells fishy.
  - id: swelling
    kind: earnings
    title: Warranty reserve
    holder: cfo
    unit: cars
    change: -75
    known: 3
    says: One housekeeping item. The auditors, who report only by production line, found swollen cells on Line 4. Its product will earn {change} less from now on.
    clues:
      - holder: cto
        known: 2
        says: Forgive a short memo. I spend my nights on Line 4, building Car packs.
  - id: winter
    kind: earnings
    title: Winter orders
    holder: cmo
    unit: starters
    change: 150
    known: 4
    says: Garages are stocking up for the freeze! {unit} will earn {change} more this year.
    clues:
      - holder: coo
        says: Garages sent back half their starter order. I've counted the pallets.
      - holder: cfo
        says: The returned starters were last winter's. I made garages prepay this year's, with no returns.

promises:
  - id: union
    kind: floor
    title: Union agreement
    units: [starters]
    resource: talent
    level: 28
    penalty: 2.5
    ends: 3
    says: You promised the union {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: insurers
  kind: ceiling
  title: Insurance terms
  holder: cfo
  units: [grid]
  resource: capital
  level: 14
  penalty: 7
  ends: 3
  says: This could sink us. Insurers will surcharge storage sites that use nickel pouch cells, as Yuma did. Each point of {resource} above {level} in {unit} will cost {penalty} a year {when}.
  clues:
    - holder: coo
      says: Conrad's right to fear Yuma. We make nickel pouch cells by the million.
    - holder: cto
      says: Iron-phosphate is scarce, so it all goes into vehicles. Anything stationary gets nickel pouch cells.

teaching:
  lesson: Weigh an alarm by its evidence, however loudly or quietly it is raised.
  synopsis: >-
    Utilities have signed large contracts with Grid just as a rival's storage site burns. The CFO
    warns of a ruinous insurance surcharge, and the COO seconds him. The surcharge applies to a kind
    of cell that Grid does not use, as the CTO mentions in passing, so the right move is to expand
    Grid at once, with engineers to match. Two years later the same CFO reports swollen cells as a
    matter of housekeeping. This alarm is true, and falls on Car packs, the board's safe harbour. In
    the last year the COO's returned pallets seem to refute the winter orders, but belong to the
    year before.
  objectives:
    - Check that a threat applies to this company before paying to avoid it.
    - Tell a second source from a second voice, and make a bold move with the talent that it needs.
    - Keep listening to someone who has been wrong before.
  trap: >-
    Retreating from Grid to Car packs because two senior people are frightened. Those who see
    through the first alarm face a second trap: they stop reading the CFO, and miss the warranty
    item, whose target the CTO named a round earlier.
  strategies:
    - >-
      Roughly double Grid in the first year, talent along with capital, paid for by Starters and the
      small units but within the union agreement. Add to Recycling next, cut Car packs as soon as
      the swollen cells are counted, and return to Starters for the winter.
    - >-
      Grow Grid by half in the first year, see that no surcharge appears in the results, and then
      finish the move. The test limits the loss if the CFO is right, at the price of part of a
      contract that lasts only three years.
  twin: >-
    Grid does use nickel pouch cells, so the surcharge is real. Its capital should fall to the
    insurers' level, and the contracts be served with talent and attention, while the capital goes
    to Car packs until their own trouble appears.
  questions:
    - What would have had to be true for the CFO's first warning to apply? Who could tell you?
    - What did the COO's support add to the evidence, and what did it add to your fear?
    - Did you act on the swollen cells? How did the CFO's tone and record affect you?
    - Had Grid suffered an unrelated fire, would expanding it have been a bad decision?
    - How can a board correct a false alarm without discouraging the next true one?
  readings:
    - "Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better"
    - "Stasser and Titus 1985: groups miss what only one member knows"
    - "Baron and Hershey 1988: decisions get judged by their luck"
