# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: ashcombe
title: Ashcombe Hospitals
tier: fragile
company: Ashcombe Hospitals
industry: Private healthcare
summary: >-
  Eleven private hospitals have their fourth chief executive in five years. The owners want
  results, and the health service is about to go shopping.
story: >-
  You are Ashcombe's fourth chief executive in five years. The first merged the eleven hospitals
  into regions, the second unmerged them, and the third bet on medicine by video and left in March.
  Some nurses still wear two lanyards, and you start with an organisation strained by all that
  change. The pension fund that owns it wants a valuation in four years. Each round is one year.
currency: £

rules:
  max_move: 35
  move_cost: 0.05
  strain: 120
  strain_limit: 76
  strain_cost: 0.82

units:
  - id: virtual
    name: Virtual Care
    about: Video consultations and home monitoring.
    earnings: 40
    start: {capital: 22, talent: 22, attention: 32}
    returns: {capital: 0.48, talent: 0.46, attention: 0.38}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: maternity
    name: Maternity
    about: Four birth centres.
    earnings: 28
    start: {capital: 24, talent: 30, attention: 16}
    returns: {capital: 0.12, talent: 0.12, attention: 0.1}
    floor: {capital: 10, talent: 10}
  - id: surgery
    name: Surgery
    about: Planned operations, mostly hips and knees.
    earnings: 42
    start: {capital: 32, talent: 28, attention: 28}
    returns: {capital: 0.35, talent: 0.56, attention: 0.32}
    builds: 70
  - id: imaging
    name: Imaging
    about: MRI and CT scans.
    earnings: 28
    start: {capital: 22, talent: 20, attention: 24}
    returns: {capital: 0.45, talent: 0.4, attention: 0.4}
    builds: 70

advisors:
  cfo:
    name: Hugh Niven
    about: Has outlasted three chiefs, and likes a business that patients pay for in advance.
    appetite: cautious
    favours: {maternity: 260, surgery: -40}
    voice:
      asks:
        - If we must, something for {more}, out of {less}.
        - My sums, for what they have ever been worth here, favour {more} over {less}.
        - I would trim {less} for {more}, and issue no press release.
        - Before the valuers call, I should tidy {less} in favour of {more}.
      holds:
        - I propose a novelty, which is to leave things alone.
        - Nothing here is worth new signage.
      opposes:
        - Your predecessors each had a go at {keep}. Do resist.
        - More for {less} would be brave.
        - I should be sorry to see {keep} cut.
        - I cannot recommend another penny for {less}.
      pleased:
        - I was agreeably surprised about {unit}.
        - You backed {unit}. I am unused to being heeded.
        - On {unit} we agreed. I have noted the date.
      displeased:
        - My note on {unit} has joined the others in the file.
        - I did mention {unit}.
        - You overruled me on {unit}, as is traditional.
  cto:
    name: Dr Shirin Rahimi
    about: A radiologist turned technologist, hired to build Virtual Care.
    appetite: bold
    favours: {virtual: 70}
    voice:
      asks:
        - "My diagnosis: too much {less}, too little {more}. Treat it now."
        - Half a dose cures nobody. Move from {less} to {more}.
        - The evidence indicates {more}, with {less} as the donor.
        - "One last intervention: build up {more}, and wean {less}."
      holds: ["The patient is stable. Observe."]
      opposes:
        - Cutting {keep} would be malpractice.
        - More for {less} is a placebo.
        - Do not interrupt treatment of {keep}.
        - More for {less} is contraindicated.
      pleased:
        - Good call on {unit}.
        - You prescribed well for {unit}.
        - That was the right dose for {unit}.
      displeased:
        - You underdosed {unit}.
        - You left {unit} in the waiting room.
        - You declined my prescription for {unit}.
  coo:
    name: Bernadette Quaye
    about: A midwife for twenty years, who still does night rounds in Maternity.
    favours: {maternity: 320, surgery: -20}
    voice:
      asks:
        - The ward sisters want help for {more}. They say that {less} can manage.
        - I have been round all eleven sites. Give to {more}, take from {less}.
        - People in {more} are missing their breaks. Borrow from {less}.
        - Look after {more}. I will break it to {less} myself.
      holds: ["Let people finish a year in the job they started it in."]
      opposes:
        - If you cut {keep}, come and tell the night shift yourself.
        - Nobody on my rounds asks for more in {less}.
        - Leave {keep} in peace.
        - I would not take one pair of hands from {keep}.
      pleased:
        - You were good to {unit}. Thank you.
        - I could bake you a cake for {unit}.
        - You listened about {unit}, and I won't forget it.
      displeased:
        - I had to face {unit} empty-handed.
        - I had hoped to bring {unit} better news.
        - You walked past {unit} on your rounds.
  cmo:
    name: Jonty Pellew
    about: Came from a gym chain, and believes that every new chief needs a relaunch.
    appetite: bold
    favours: {virtual: 50, imaging: 40, surgery: -20}
    voice:
      asks:
        - New chief, new story! Lead with {more}, and drop {less} from the brochure.
        - I can see the billboards already. Big on {more}, small on {less}.
        - Time for a fresh look, starring {more}. Fade out {less}.
        - Give me a finale! Spend on {more}, save on {less}.
      holds: ["Same campaign, another year. It is working!"]
      opposes:
        - Cut {keep} and I have nothing to sell.
        - I cannot make {less} exciting at any price.
        - Please, hands off {keep}.
        - No more airtime for {less}, I beg you.
      pleased:
        - Loved what you did for {unit}!
        - Backing {unit} was so on brand!
        - Gold star for {unit}!
      displeased:
        - We whispered about {unit} when we should have shouted.
        - "{unit} deserved a bigger stage."
        - You left {unit} off the poster.

news:
  - The health service will send its longest queue to private hospitals. Only a third of your staff returned this year's survey.
  - The care regulator has announced a round of inspections.
  - Radiologists are scarce across the country.
  - The pension fund's valuers arrive in the autumn.

facts:
  - id: queue
    kind: earnings
    title: Waiting-list contract
    holder: cmo
    unit: surgery
    change: 130
    starts: 2
    says: >-
      We have won the waiting-list contract! The award does not say which queue, but the unit that
      gets it will earn {change} more {when}. I am hoping for scans.
    clues:
      - holder: coo
        says: >-
          The health service's people came about the waiting-list contract. They counted theatres
          and recovery beds, and said that their scanning queue is cleared.
  - id: induction
    kind: pace
    title: Theatre inductions
    holder: coo
    unit: surgery
    resource: talent
    direction: up
    limit: 8
    penalty: 1.8
    says: >-
      {unit} has few mentors left. It can take in {limit} points of {resource} a year; each point
      beyond that costs {penalty} in cancelled operations.
  - id: tariff
    kind: earnings
    title: Insurers' tariff
    holder: cfo
    unit: virtual
    change: -75
    says: >-
      The insurers have signed a new tariff for remote appointments. {unit} will earn {change} less
      from now on.
    clues:
      - holder: cto
        says: Finance has been predicting the death of Virtual Care since we opened. Ignore it.
  - id: inspection
    kind: floor
    title: Regulator's inspection
    holder: coo
    units: [maternity]
    resource: attention
    level: 22
    penalty: 1.1
    known: 2
    ends: 3
    says: >-
      The inspectors will be in {unit} {when}. Each point of {resource} there below {level} will
      cost {penalty} a year in closed beds.
  - id: consent
    kind: ceiling
    title: Planning consent
    holder: cto
    units: [surgery]
    resource: capital
    level: 32
    penalty: 1.8
    truth: 0
    known: 2
    ends: 3
    says: >-
      The planning consent that I was shown on joining caps our theatres. Each point of {resource}
      above {level} in {unit} will cost {penalty} a year {when}.
    clues:
      - holder: coo
        known: 1
        says: Theatres have room to grow at last. The council has scrapped its old conditions on our sites.
  - id: reading
    kind: earnings
    title: Scan-reading software
    holder: cto
    unit: imaging
    change: 100
    known: 3
    says: >-
      Our scan-reading software is licensed, and every site has it running. {unit} will earn
      {change} more from now on.
  - id: employers
    kind: earnings
    title: Employer subscriptions
    holder: cmo
    unit: virtual
    change: 160
    truth: 0
    known: 4
    says: >-
      Forty employers have signed up through the broker Lindqvist! That adds {change} of plan to
      what {unit} earns this year.
    clues:
      - holder: cfo
        known: 3
        says: Do not look to brokers to rescue Virtual Care. Lindqvist, the largest, pays one fixed fee however many employers it enrols.
  - id: radiographers
    kind: floor
    title: Scan reporting rule
    holder: cto
    units: [imaging]
    resource: talent
    level: 37
    penalty: 1
    known: 4
    says: >-
      Every scan now needs a second, human opinion. Each point of {resource} in {unit} below
      {level} costs {penalty} in agency fees.

promises:
  - id: midwives
    kind: floor
    title: Word to the midwives
    units: [maternity]
    resource: talent
    level: 28
    penalty: 1.4
    ends: 2
    says: >-
      On your first day you promised {unit} at least {level} points of {resource} {when}. Each point
      short costs {penalty} a year in resignations.

twin:
  id: queue
  kind: earnings
  title: Waiting-list contract
  holder: cmo
  unit: imaging
  change: 130
  starts: 2
  says: >-
    We have won the waiting-list contract! The award does not say which queue, but the unit that
    gets it will earn {change} more {when}. I am hoping for operations.
  clues:
    - holder: coo
      says: >-
        The health service's people came about the waiting-list contract. They counted scanners and
        radiographers, and said that their surgical queue is cleared.

teaching:
  lesson: A tired organisation can take little change at first, so spend it on what cannot be hurried later.
  synopsis: >-
    Ashcombe starts with the strain of three reorganisations, and very few points can move free of
    charge in the first year. A waiting-list contract will make Surgery the best home for resources
    from the second year, but its theatres can induct only a few people a year. Virtual Care looks
    best in the packet and has just lost its tariff. Later an inspection, new software and a
    staffing rule compete for the room that a quiet start has made. Two claims are answered a year
    before they are made: a planning cap that has been scrapped, and employers who come through a
    broker on a fixed fee.
  objectives:
    - Treat the capacity for change as a budget that predecessors have already drawn on.
    - Order moves by how long they take, and not only by what they return.
    - Tell a warning that is merely disliked from a claim that the evidence contradicts.
  trap: >-
    The relaunch. A team that sees the right end state and goes there at once pays for strain in
    that year and, since half carries over, in the next, and swamps the theatres as well. The
    opposite error is to rest the organisation completely, and lose a year of inductions that
    cannot be made up.
  strategies:
    - >-
      Start small and never stop. Spend the first year's few free points on Surgery, talent first,
      then move up to the strain limit each year: into Surgery and Maternity's inspection, and then
      into Imaging.
    - >-
      Start as small, but split the later moves between Surgery and Imaging and stay a little under
      the limit. This gives up very little of the gain, and keeps room for surprises.
  twin: >-
    The health service's visitors count scanners and not theatres, so the contract goes to Imaging.
    The first year's few points belong there, and Surgery ends as a source of capital and attention.
  questions:
    - What did you spend the first year's free points on, and why could that not wait?
    - A new chief is expected to act. How would you explain a small first budget to the owners?
    - Who knew the size of the contract, and who knew where it would land? When did you join the two?
    - The CTO disputed the tariff, and nobody disputed the employers. Which did you believe, and on what evidence?
    - Here strain is a number in the packet. How would you measure it in a real hospital?
  readings:
    - "Lovallo, Brown, Teece and Bardolet 2020: too much reallocation hurts too"
    - "Dierickx and Cool 1989: building fast costs more than building steadily"
    - "Stasser and Titus 1985: groups miss what only one member knows"
