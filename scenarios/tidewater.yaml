id: tidewater
title: Tidewater Cold Chain
tier: tension
company: Tidewater Cold Chain
industry: Refrigerated logistics
summary: A family-built haulier of frozen food has a young medicines business, a bank to answer to, and four executives with four plans.
story: >-
  Tidewater has hauled frozen food along the Atlantic coast for forty years. The founder has just
  retired and left you four businesses, a refinanced loan and a budget that has barely changed
  since the warehouses were built. Each round is one year.

rules:
  move_cost: 0.1
  strain_limit: 70
  strain_cost: 0.4

units:
  - id: trucking
    name: Trucking
    about: Long-haul refrigerated freight for food producers.
    earnings: 64
    start: {capital: 38, talent: 36, attention: 30}
    returns: {capital: 0.3, talent: 0.3, attention: 0.2}
    floor: {capital: 10, talent: 10}
  - id: warehouses
    name: Warehouses
    about: Nine cold stores, let by the pallet.
    earnings: 52
    start: {capital: 32, talent: 20, attention: 22}
    returns: {capital: 0.5, talent: 0.45, attention: 0.3}
  - id: pharma
    name: Pharma
    about: Certified transport of vaccines and biologics.
    earnings: 46
    start: {capital: 16, talent: 20, attention: 20}
    returns: {capital: 1.1, talent: 0.8, attention: 0.7}
  - id: doorstep
    name: Doorstep
    about: Same-day grocery delivery in four cities.
    earnings: 44
    start: {capital: 14, talent: 24, attention: 28}
    returns: {capital: 0.7, talent: 0.7, attention: 0.6}

advisors:
  cfo:
    name: Ruth Adeyemi
    about: Negotiated the refinancing, and trusts assets that she can walk through.
    appetite: cautious
    favours: {warehouses: 50, pharma: -30}
    voice:
      asks:
        - If anything moves, it should move toward {more}, and {less} can bear the cost.
        - I have run it twice. More for {more}, less for {less}.
      holds: ["I see nothing here worth the cost of moving it."]
      opposes:
        - I will not sign off on a cut to {keep}.
        - Please do not ask me to find more for {less}.
      pleased: ["Last year's support for {unit} was prudent."]
      displeased: ["I note for the minutes that {unit} was left short last year."]
  cto:
    name: Ilya Brandt
    about: Wrote the routing software behind Doorstep.
    appetite: bold
    favours: {doorstep: 60}
  coo:
    name: Marisol Vega
    about: Started as a driver, and still knows most of them by name.
    favours: {trucking: 70}
  cmo:
    name: Tom Okafor
    about: Joined from a drug maker last spring.
    appetite: bold
    favours: {pharma: 30}

news:
  - A national rival has announced that it will enter medical freight, though not when.
  - Diesel is up, and two grocers have put their delivery contracts out to tender.
  - The rival's first certified trailers are on the road.
  - The family has asked for a valuation at the end of the year.

facts:
  - id: window
    kind: earnings
    title: Vaccine tenders
    holder: cmo
    unit: pharma
    change: 110
    ends: 2
    says: Two vaccine makers have lost their carrier. {unit} will earn {change} more than plan {when}; after that the rival is certified and prices go back to normal.
  - id: covenant
    kind: floor
    title: Loan collateral
    holder: cfo
    units: [warehouses]
    resource: capital
    level: 34
    penalty: 1.8
    says: The loan is secured on the cold stores. For each point of {resource} below {level} in {unit}, the bank adds {penalty} a year.
  - id: tender
    kind: earnings
    title: Grocery contracts
    holder: coo
    unit: doorstep
    change: -65
    known: 2
    says: We will lose both grocers. {unit} will earn {change} less than plan from now on.
  - id: automation
    kind: earnings
    title: Automated cold stores
    holder: cto
    unit: warehouses
    change: 110
    known: 3
    says: The pallet robots work. {unit} will earn {change} more from now on.

promises:
  - id: drivers
    kind: floor
    title: Pledge to the drivers
    units: [trucking]
    resource: talent
    level: 32
    penalty: 1.3
    ends: 3
    says: You told the drivers that {unit} would keep {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: window
  kind: earnings
  title: Vaccine tenders
  holder: cmo
  unit: pharma
  change: -50
  ends: 2
  says: The rival is already undercutting us. {unit} will earn {change} less than plan {when}.
