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
  Some nurses still wear two lanyards. The pension fund that owns the group has seen margins slip
  under all three, and will have it valued in four years. Each round is one year.
currency: £

rules:
  max_move: 35
  move_cost: 0.05
  strain: 120
  strain_limit: 76
  strain_cost: 0.7

units:
  - id: virtual
    name: Virtual Care
    about: Video consultations and home monitoring.
    earnings: 30
    start: {capital: 22, talent: 22, attention: 32}
    returns: {capital: 0.42, talent: 0.4, attention: 0.3}
    floor: {capital: 6, talent: 6, attention: 6}
  - id: maternity
    name: Maternity
    about: Four birth centres.
    earnings: 24
    start: {capital: 24, talent: 30, attention: 16}
    returns: {capital: 0.12, talent: 0.12, attention: 0.1}
    floor: {capital: 10, talent: 10}
  - id: surgery
    name: Surgery
    about: Planned operations, mostly hips and knees.
    earnings: 42
    start: {capital: 32, talent: 28, attention: 28}
    returns: {capital: 0.3, talent: 0.55, attention: 0.27}
    builds: 70
  - id: imaging
    name: Imaging
    about: MRI and CT scans.
    earnings: 26
    start: {capital: 22, talent: 20, attention: 24}
    returns: {capital: 0.36, talent: 0.28, attention: 0.27}
    builds: 70

advisors:
  cfo:
    name: Alasdair Niven
    about: Has outlasted three chiefs, and likes a business that patients pay for in advance.
    appetite: cautious
    favours: {maternity: 200, surgery: -30}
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
      pleased:
        - I was agreeably surprised about {unit}.
        - You backed {unit}. I am unused to being heeded.
      displeased:
        - My note on {unit} has joined the others in the file.
        - I did mention {unit}.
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
      pleased:
        - Good call on {unit}.
        - You prescribed well for {unit}.
      displeased:
        - You underdosed {unit}.
        - "{unit} is still in the waiting room."
  coo:
    name: Bernadette Quaye
    about: A midwife for twenty years, who still walks the wards at night.
    favours: {maternity: 120, imaging: 40}
    voice:
      asks:
        - The ward sisters say help {more}, and that {less} can manage.
        - I have been round all eleven sites. Give to {more}, take from {less}.
        - People in {more} are missing their breaks. Borrow from {less}.
        - Look after {more}. I will break it to {less} myself.
      holds: ["Let people finish a year in the job they started it in."]
      opposes:
        - If you cut {keep}, come and tell the night shift yourself.
        - Nobody on my rounds asks for more in {less}.
        - Leave {keep} in peace.
      pleased:
        - They noticed in {unit}. Thank you.
        - Someone in {unit} baked you a cake.
      displeased:
        - I had to face {unit} empty-handed.
        - They have stopped asking in {unit}, which worries me.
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
      pleased:
        - Loved what you did for {unit}!
        - "{unit} is the talk of the canteen!"
      displeased:
        - We whispered about {unit} when we should have shouted.
        - "{unit} deserved a bigger stage."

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
    change: 100
    starts: 2
    says: >-
      We have won the waiting-list contract! Whichever unit gets the patients will earn {change}
      more {when}. I am hoping for scans.
    clues:
      - holder: coo
        says: >-
          The health service's people came about their contract. They counted theatres and recovery
          beds, and said that their scanning queue is cleared.
  - id: induction
    kind: pace
    title: Theatre inductions
    holder: coo
    unit: surgery
    resource: talent
    direction: up
    limit: 8
    penalty: 2
    says: >-
      {unit} has few mentors left. It can take in {limit} points of {resource} a year; each point
      beyond that costs {penalty} in cancelled operations.
  - id: tariff
    kind: earnings
    title: Insurers' tariff
    holder: cfo
    unit: virtual
    change: -60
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
    level: 24
    penalty: 1.2
    known: 2
    ends: 3
    says: >-
      The inspectors will be in {unit} {when}. Each point of {resource} there below {level} will
      cost {penalty} a year in closed beds.
  - id: reading
    kind: earnings
    title: Scan-reading software
    holder: cto
    unit: imaging
    change: 120
    known: 3
    says: >-
      Our scan-reading software is licensed, and every site has it running. {unit} will earn
      {change} more from now on.
  - id: employers
    kind: earnings
    title: Employer subscriptions
    holder: cmo
    unit: virtual
    change: 130
    truth: 0
    known: 4
    says: >-
      Forty employers have signed up through the broker Lindqvist! That adds {change} to what
      {unit} earns this year, on the packet's figure.
    clues:
      - holder: cfo
        known: 3
        says: The broker Lindqvist now has our video service for a fixed fee, however many clients it enrols.
  - id: release
    kind: earnings
    title: Birth centre referrals
    holder: cfo
    unit: maternity
    change: 120
    known: 4
    says: Our only rival in births has shut, and its deposits have come to us. {unit} will earn {change} more this year.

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
  change: 100
  starts: 2
  says: >-
    We have won the waiting-list contract! Whichever unit gets the patients will earn {change}
    more {when}. I am hoping for operations.
  clues:
    - holder: coo
      says: >-
        The health service's people came about their contract. They counted scanners and
        radiographers, and said that their surgical queue is cleared.
