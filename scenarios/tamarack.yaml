id: tamarack
title: Tamarack Battery
tier: adversarial
company: Tamarack Battery
industry: Batteries
summary: A Michigan battery maker has five businesses and a new factory hall to fill, in the month that a rival's plant burns on the evening news.
story: >-
  Tamarack began by making starter batteries for Detroit, and has outlived three owners and most of
  its customers. Today it also powers drills, electric cars and, lately, whole towns after sunset.
  A new factory hall stands empty beside Lake Huron, and every division has a drawing of what should
  go in it. You took over on Monday. The board meets on Friday. Each round is one year.

rules:
  max_move: 40
  move_cost: 0.2
  strain_limit: 80
  strain_cost: 0.8

units:
  - id: starters
    name: Starters
    about: Lead-acid batteries.
    earnings: 90
    builds: 80
    start: {capital: 22, talent: 24, attention: 20}
    returns: {capital: 0.7, talent: 0.7, attention: 0.8}
  - id: grid
    name: Grid
    about: Storage for utilities.
    earnings: 70
    builds: 70
    start: {capital: 18, talent: 14, attention: 16}
    returns: {capital: 1.9, talent: 0.6, attention: 0.9}
  - id: cars
    name: Car packs
    about: For electric vehicles.
    earnings: 150
    start: {capital: 30, talent: 30, attention: 30}
    returns: {capital: 1.7, talent: 1.6, attention: 1.6}
    floor: {capital: 12}
  - id: tools
    name: Tools
    about: Cells for cordless drills.
    earnings: 60
    start: {capital: 20, talent: 18, attention: 20}
    returns: {capital: 0.8, talent: 0.9, attention: 0.9}
  - id: recycling
    name: Recycling
    about: Metals from dead cells.
    earnings: 45
    start: {capital: 10, talent: 14, attention: 14}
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
        - The safer harbor is {more}, not {less}.
      holds: ["Move nothing. Survivors keep still."]
      opposes:
        - Cut {keep} over my written objection.
        - Not another dollar for {less}.
        - Weakening {keep} invites trouble.
        - I warn against cutting {keep}.
      pleased:
        - Some relief about {unit}.
        - You heeded me on {unit}.
        - At least you protected {unit}.
      displeased:
        - My dissent on {unit} stands.
        - You gambled against {unit}.
        - I lie awake over {unit}.
  cto:
    name: Mei-Lin Yoshida
    about: An electrochemist, happiest with car makers.
    appetite: steady
    favours: {cars: 90}
    voice:
      asks:
        - The evidence favors {more} over {less}.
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
        - I repeat my finding on {unit}.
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
        - Folks noticed about {unit}.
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
    change: 120
    says: Three utilities have signed, fire or no fire. {unit} will earn {change} more from now on.
  - id: insurers
    kind: ceiling
    title: Insurance terms
    holder: cfo
    units: [grid]
    resource: capital
    level: 12
    penalty: 6
    truth: 0
    ends: 3
    says: This could sink us. Insurers are surcharging storage sites with Yuma's nickel pouch cells. Each point of {resource} above {level} in {unit} will cost {penalty} a year {when}.
    clues:
      - holder: coo
        says: Conrad's right. I saw Yuma, and we make those cells by the million.
      - holder: cto
        says: Grid has only ever used iron-phosphate blocks.
  - id: commissioning
    kind: bottleneck
    title: Commissioning engineers
    holder: cto
    unit: grid
    resource: capital
    needs_unit: grid
    needs_resource: talent
    ratio: 1.2
    penalty: 3
    says: Each point of {needs_resource} in {unit} can run {ratio} points of its {resource}. Every point of {resource} beyond that wastes {penalty} a year.
  - id: leaching
    kind: earnings
    title: Metal recovery
    holder: cto
    unit: recycling
    change: 120
    known: 2
    says: Our new leaching process has passed its audit. {unit} will earn {change} more from now on.
    clues:
      - holder: coo
        says: Leaching sounds like snake oil to me.
  - id: retailer
    kind: earnings
    title: Hardware chain
    holder: cmo
    unit: tools
    change: 120
    truth: 10
    known: 2
    ends: 2
    says: A hardware chain loves us! Across all its stores, that lifts {unit} {change} {when}.
    clues:
      - holder: cfo
        says: The hardware contract covers {truth} of the chain's stores.
  - id: swelling
    kind: earnings
    title: Warranty reserve
    holder: cfo
    unit: cars
    change: -75
    known: 3
    says: A housekeeping item. The auditors' count of swollen pouch cells takes {change} off the unit that sells them, from now on.
    clues:
      - holder: cto
        known: 2
        says: Tools has switched to cylinders, so every pouch cell now goes to Car packs.
  - id: winter
    kind: earnings
    title: Winter orders
    holder: cmo
    unit: starters
    change: 110
    known: 4
    says: Garages have prepaid for the freeze. {unit} will earn {change} more this year.

promises:
  - id: union
    kind: floor
    title: Union agreement
    units: [starters]
    resource: talent
    level: 24
    penalty: 3
    ends: 3
    says: You promised the union {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: insurers
  kind: ceiling
  title: Insurance terms
  holder: cfo
  units: [grid]
  resource: capital
  level: 12
  penalty: 6
  ends: 3
  says: This could sink us. Insurers are surcharging storage sites with Yuma's nickel pouch cells. Each point of {resource} above {level} in {unit} will cost {penalty} a year {when}.
  clues:
    - holder: coo
      says: Conrad's right. I saw Yuma, and we make those cells by the million.
    - holder: cto
      says: Grid buys its cells from Yuma's supplier, to Yuma's design.
