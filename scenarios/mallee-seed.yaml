# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: mallee-seed
title: Mallee Seed & Science
tier: tension
company: Mallee Seed & Science
industry: Seeds and crop science
summary: An Australian seed house owned by farmers has a good season in front of it, a wheat in the glasshouse, and members who would like their dividend.
story: >-
  Three hundred wheat farmers founded Mallee after the drought of 1944, and their grandchildren
  still own it. Weedkiller pays the dividend. Behind the head office, breeders have spent eleven
  years on a wheat that fills its grain on half the rain, and have so far sold very little. The
  members voted out your predecessor in a shearing shed, by show of hands. Each round is one year,
  from sowing to harvest.
currency: A$

rules:
  max_move: 40
  move_cost: 0.07
  strain_limit: 80
  strain_cost: 0.25
  exit_multiple: 2

units:
  - id: sprays
    name: Sprays
    about: Weedkillers and fungicides, blended to order.
    earnings: 60
    start: {capital: 36, talent: 32, attention: 32}
    returns: {capital: 0.65, talent: 0.45, attention: 0.7}
    growth: -4
    builds: 90
    floor: {capital: 12, talent: 10, attention: 10}
  - id: canola
    name: Canola
    about: Hybrid seed, bought afresh each year.
    earnings: 34
    start: {capital: 32, talent: 32, attention: 32}
    returns: {capital: 0.3, talent: 0.3, attention: 0.3}
    builds: 80
    floor: {capital: 10, talent: 10, attention: 8}
  - id: sensors
    name: Sensors
    about: Soil probes and yield maps, by subscription.
    earnings: 24
    start: {capital: 12, talent: 16, attention: 14}
    returns: {capital: 0.5, talent: 0.5, attention: 0.5}
    builds: 80
    floor: {capital: 5, talent: 6, attention: 5}
  - id: wheat
    name: Dry Wheat
    about: The drought-tolerant breeding programme, in one glasshouse.
    earnings: 24
    start: {capital: 20, talent: 20, attention: 22}
    returns: {capital: 0.6, talent: 0.65, attention: 0.45}
    growth: 20
    builds: 35
    floor: {capital: 6, talent: 6, attention: 6}
    ceiling: {capital: 38, talent: 38, attention: 33}

advisors:
  cfo:
    name: Graeme Inglis
    about: Traded grain for twenty years, and answers to the members for the dividend.
    appetite: bold
    favours: {sprays: 60, wheat: -60}
    voice:
      asks:
        - I'm long {more} and short {less}. You should be too.
        - Sell {less}, buy {more}, and do it before lunch.
        - The smart money's on {more}. Cash out of {less}.
        - "Closing bell: out of {less}, into {more}."
      holds: ["No trade. I like our book."]
      opposes:
        - Cut {keep} and you can face the shed yourself.
        - I won't throw good money after {less}.
        - Only a mug sells {keep} here.
        - I'm no buyer of {less}.
      pleased:
        - Good trade on {unit}.
        - I like your position in {unit}.
        - You took my tip on {unit}.
      displeased:
        - You passed on my tip for {unit}.
        - I'd have bought more {unit}.
        - You left my bid for {unit} hanging.
  cto:
    name: Sunita Kulkarni
    about: A soil physicist who holds the patent on the probes.
    favours: {sensors: 90, wheat: -40}
    voice:
      asks:
        - My working hypothesis is that {more} would respond to inputs now spent on {less}.
        - On revised estimates I favour {more}, with {less} as the donor plot.
        - The data, such as they are, point to {more} and away from {less}.
        - I conclude for {more}, at the expense of {less}.
      holds: ["I propose a control year: no treatment."]
      opposes:
        - A cut to {keep} would spoil the experiment.
        - I find no significant case for {less}.
        - Reducing {keep} would not survive peer review.
        - Further inputs to {less} would be wasted.
      pleased: ["{unit} received the recommended dose.", "I concur on {unit}.", "{unit} was soundly handled."]
      displeased:
        - "{unit} was under-dosed."
        - I record my dissent on {unit}.
        - My proposal for {unit} went untested.
  coo:
    name: Bev Lomax
    about: Runs the trial farms and seed sheds, and has seen five droughts.
    appetite: cautious
    favours: {canola: 100, wheat: -50}
    voice:
      asks:
        - I'd put a bit more on {more}. {less} can go a year without.
        - Rest {less}, work {more}. Same as any paddock.
        - Water what's growing. That's {more}, not {less}.
        - Give {more} more feed, and never mind {less}.
      holds: ["Leave it in the ground. Digging it up won't hurry it.", "She'll be right as she is."]
      opposes:
        - Don't go grazing {keep} to the dirt.
        - "{less} has had its feed."
        - I'd not take a bucket off {keep}.
        - No more feed for {less}.
      pleased:
        - You did right by {unit}.
        - Fair enough on {unit}.
        - Good drop of rain for {unit}.
      displeased:
        - You kept the hose off {unit}.
        - Lean rations for {unit}.
        - You left {unit} in the dust.
  cmo:
    name: Theo Mavridis
    about: Knows every rural dealer, and believes the last one he had lunch with.
    favours: {sprays: 50, sensors: 30}
    voice:
      asks:
        - Word at the field days is {more}. Nobody mentioned {less}.
        - A dealer in Horsham put it well. More {more}, less {less}.
        - Three pubs, one opinion. Back {more} and ease off {less}.
        - I've rung round, and it's {more} over {less}.
      holds: ["The dealers are happy, so I am."]
      opposes:
        - Trim {keep} and it'll be round the district by Friday.
        - I can't shift any more of {less}.
        - The dealers won't wear a cut to {keep}.
        - No dealer's asking for more {less}.
      pleased:
        - I owe you a beer for {unit}.
        - Good on you for backing {unit}.
        - I like what you did for {unit}.
      displeased:
        - I did put in a word for {unit}.
        - No joy for {unit}, then.
        - Shame about {unit}, mate.

news:
  - Good autumn rain has fallen, and the members expect a dividend to match.
  - A members' newsletter asks what eleven years of breeding have paid for.
  - Two multinationals have sent agronomists to tour the district.
  - The members have ordered a valuation of the company after this harvest.

facts:
  - id: listing
    kind: earnings
    title: Line 88
    holder: coo
    unit: wheat
    change: 140
    starts: 3
    says: Our Line 88 wheat won the national trials three years running. Once it's on sale, {unit} earns {change} more.
    clues:
      - holder: cmo
        says: The registrar says we can sell Line 88 wheat {when}, and not a bag sooner.
  - id: weeds
    kind: earnings
    title: A wet season
    holder: cfo
    unit: sprays
    change: 130
    ends: 1
    says: Rain means weeds. {unit} makes {change} more {when}, and that's cash in hand.
  - id: breeders
    kind: pace
    title: Training breeders
    holder: cto
    unit: wheat
    resource: talent
    direction: up
    limit: 8
    penalty: 2.5
    ends: 3
    says: Breeders train slowly. {unit} can absorb {limit} more points of {resource} a year {when}; each point beyond that spoils {penalty} of crosses.
  - id: resistance
    kind: earnings
    title: Ryegrass samples
    holder: cto
    unit: sprays
    change: -65
    known: 2
    starts: 3
    says: Ryegrass from forty farms survived our weedkiller. {unit} will earn {change} less {when}.
    clues:
      - holder: cfo
        says: The state lab got a clean kill on ryegrass with our weedkiller.
      - holder: coo
        says: The state lab last tested ryegrass six years ago.
  - id: probes
    kind: earnings
    title: Probe orders
    holder: cmo
    unit: sensors
    change: 145
    truth: 10
    known: 2
    ends: 3
    says: The dealers have ordered probes by the truckload. {unit} will earn {change} more {when}.
    clues:
      - holder: coo
        says: Theo's probes went out on sale or return. Farmers keep about {truth}.
  - id: overdraft
    kind: floor
    title: The overdraft
    holder: cfo
    units: [sprays]
    resource: capital
    level: 27
    penalty: 1.1
    known: 3
    says: The bank now secures our overdraft on {unit}. Each point of {resource} there below {level} costs {penalty} a year {when}.
  - id: biofuel
    kind: earnings
    title: A refinery contract
    holder: cfo
    unit: canola
    change: 115
    known: 4
    says: I've locked in a jet-fuel refinery that wants our oilseed. {unit} makes {change} more this year.

promises:
  - id: dividend
    kind: floor
    title: Your pledge in the shed
    units: [canola]
    resource: capital
    level: 30
    penalty: 1.1
    ends: 2
    says: You promised the growers that {unit} keeps {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: listing
  kind: earnings
  title: Line 88
  holder: coo
  unit: wheat
  change: -60
  starts: 3
  says: Line 88 fell to rust in the national trials, and it's all we have to sell next. Once it replaces the old seed, {unit} earns {change} less.
  clues:
    - holder: cmo
      says: The registrar has ruled on Line 88. It replaces our old wheat {when}, like it or not.

teaching:
  lesson: A slow venture must be funded before it pays, while quicker profits are still on offer.
  synopsis: >-
    Sprays answers to money almost at once, and a wet first year makes it richer still. Dry Wheat
    builds slowly and can train only a few breeders a year. The COO knows how good its new line is,
    and the CMO knows that it cannot be sold before round 3. A CEO who waits for the sales cannot
    build the unit in time. Meanwhile the weedkiller is starting to fail. The windfall is real, so
    the task is to take it without spending the years that the wheat needs.
  objectives:
    - Work back from the date of a payoff to the date when investment must begin.
    - Tell a passing windfall from a lasting change, and fund each on its own terms.
    - Hold to a slow investment while the reported results favour something else.
  trap: >-
    Putting everything into Sprays and planning to switch in round 3. Most of a late investment in
    Dry Wheat is never built, and a rush of new breeders spoils the crosses. Dealers' orders for
    probes offer another quick win in round 2, but the probes are on sale or return.
  strategies:
    - >-
      Do both from the start. In round 1, draw talent and attention from Canola, keeping its
      promised capital, and share them between Sprays and Dry Wheat. From round 2, move out of
      Sprays and keep adding breeders at the pace that the unit can absorb. Leave Sprays the capital
      that the bank asks for, and restore Canola when the refinery signs. Dry Wheat keeps what it
      has through its boom.
    - >-
      Breeders first, money second. In round 1, send only talent to Dry Wheat and let Sprays have
      the wet year. Move capital and attention across in round 2. The first dividend is larger, and
      the wheat is somewhat less ready when it goes on sale.
  twin: >-
    The new line has failed its trials and must replace the old wheat anyway. Dry Wheat now gets
    worse in round 3, so early investment is wasted and the quicker units deserve the resources.
  questions:
    - In which round did you first add to Dry Wheat? What had you been told by then?
    - The CFO's wet season was real. How much of it was worth giving up, and for what?
    - What would you tell the members after round 2, with the wheat funded and not yet on sale?
    - The CFO cited a test against the ryegrass, and the COO cited the terms of the probe orders. Why did only one objection hold?
    - The last round counts three times, as a stand-in for the future. How would you play if you were paid on round 1 alone?
  readings:
    - "March 1991: exploiting crowds out exploring."
    - "Dierickx and Cool 1989: building fast costs more than building steadily."
