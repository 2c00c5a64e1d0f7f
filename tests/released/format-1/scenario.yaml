id: depot
title: Depot Freight
tier: tension
company: Depot Freight
industry: Logistics
summary: A haulier with four businesses.
story: You run a haulier with four businesses. Each round is one year.

rules: {move_cost: 0.1, strain_limit: 60, strain_cost: 0.5}

units:
  - id: trucking
    name: Trucking
    about: Long-haul freight.
    earnings: 64
    start: {capital: 38, talent: 36, attention: 30}
    returns: {capital: 0.3, talent: 0.3, attention: 0.2}
    floor: {capital: 10, talent: 10}
  - id: stores
    name: Stores
    about: Nine cold stores.
    earnings: 52
    start: {capital: 32, talent: 20, attention: 22}
    returns: {capital: 0.5, talent: 0.45, attention: 0.3}
  - id: pharma
    name: Pharma
    about: Transport of vaccines.
    earnings: 46
    start: {capital: 16, talent: 20, attention: 20}
    returns: {capital: 0.8, talent: 0.6, attention: 0.5}
    growth: 5
    ceiling: {capital: 45}
  - id: doorstep
    name: Doorstep
    about: Grocery delivery.
    earnings: 44
    start: {capital: 14, talent: 24, attention: 28}
    returns: {capital: 0.7, talent: 0.7, attention: 0.6}
    builds: 80

advisors:
  cfo: {name: Ruth Adeyemi, about: Trusts bricks., appetite: cautious, favours: {stores: 50}}
  cto: {name: Ilya Brandt, about: Built Doorstep., appetite: bold, favours: {doorstep: 60}}
  coo: {name: Marisol Vega, about: Started as a driver., favours: {trucking: 70}}
  cmo: {name: Tom Okafor, about: Came from a drug maker., appetite: bold, favours: {pharma: 30}}

news:
  - A rival eyes medical freight.
  - Two grocers have put their contracts out to tender.
  - The rival is on the road.
  - The family wants a valuation.

facts:
  - id: window
    kind: earnings
    title: Vaccine tenders
    holder: cmo
    unit: pharma
    change: 120
    ends: 3
    says: Two vaccine makers need a carrier. {unit} will earn {change} more than plan.
    clues:
      - {holder: coo, says: "The vaccine contracts run {when}."}
  - id: covenant
    kind: floor
    title: Loan collateral
    holder: cfo
    units: [stores]
    resource: capital
    level: 36
    penalty: 1.8
    says: For each point of {resource} below {level} in {unit}, the bank adds {penalty} a year.
  - id: drones
    kind: earnings
    title: Drone pilot
    holder: cto
    unit: doorstep
    change: 120
    truth: 0
    says: Our drone pilot shows that {unit} will earn {change} more.
    clues:
      - {holder: cfo, says: Every customer in the drone pilot was on our own payroll.}
  - id: tender
    kind: earnings
    title: Grocery contracts
    holder: coo
    unit: doorstep
    change: -60
    known: 2
    says: We will lose both grocers. {unit} will earn {change} less from now on.
  - id: licences
    kind: pace
    title: Driver licences
    holder: coo
    unit: pharma
    resource: talent
    direction: up
    limit: 8
    penalty: 1.5
    says: We can license {limit} new points of {resource} a year in {unit}. Each beyond costs {penalty}.
  - id: robots
    kind: earnings
    title: Pallet robots
    holder: cto
    unit: stores
    change: 160
    truth: 50
    known: 3
    says: The pallet robots work. {unit} will earn {change} more.
    clues:
      - {holder: cmo, says: "Only {truth} of the stores have room for robots."}
  - id: mechanics
    kind: bottleneck
    title: Workshop backlog
    holder: news
    unit: pharma
    resource: capital
    needs_unit: trucking
    needs_resource: talent
    ratio: 1
    lagged: true
    penalty: 1
    known: 4
    says: >-
      Each point of {resource} in {unit} beyond {ratio} times last year's {needs_resource} in
      {needs_unit} costs {penalty}.

promises:
  - id: drivers
    kind: floor
    title: Pledge to the drivers
    units: [trucking]
    resource: talent
    level: 32
    penalty: 1.5
    ends: 3
    says: You promised {unit} {level} points of {resource} {when}. Each point short costs {penalty}.

twin:
  id: window
  kind: earnings
  title: Vaccine tenders
  holder: cmo
  unit: pharma
  change: -60
  says: The rival is undercutting us. {unit} will earn {change} less than plan.

teaching:
  lesson: Seize the window without breaking the covenant.
  synopsis: A market opens for three years while the bank watches the cold stores.
  trap: Believing the drone pilot.
