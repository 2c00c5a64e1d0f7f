id: aldermoor
title: Aldermoor Machinery
tier: adversarial
company: Aldermoor Machinery
industry: Farm machinery
currency: £
summary: A Lincolnshire tractor maker has bet on a robot that weeds without a driver. The idea was yours, and so is the next budget.
story: >-
  Aldermoor has built tractors in Lincolnshire since 1921. Five years ago you sketched a driverless
  weeding robot on the back of a seed catalogue, and the sketch won you the top job. Fieldhand has
  since taken £140M, your best engineers and the cover of the annual report. Farmers stop you at
  shows to ask about it. Now the board wants your next four budgets. Each round is one year.

rules:
  max_move: 35
  move_cost: 0.06
  strain_limit: 70
  strain_cost: 0.25

units:
  - id: tractors
    name: Tractors
    about: Mid-sized diesels, sold through dealers.
    earnings: 40
    start: {capital: 34, talent: 26, attention: 24}
    returns: {capital: 0.2, talent: 0.2, attention: 0.18}
    floor: {capital: 20}
  - id: fieldhand
    name: Fieldhand
    about: Your weeding robot.
    earnings: 36
    growth: 10
    start: {capital: 28, talent: 36, attention: 38}
    returns: {capital: 0.46, talent: 0.42, attention: 0.4}
    floor: {capital: 8}
  - id: sprayers
    name: Sprayers
    about: Trailed crop sprayers.
    earnings: 26
    builds: 70
    start: {capital: 18, talent: 20, attention: 18}
    returns: {capital: 0.36, talent: 0.4, attention: 0.32}
  - id: parts
    name: Parts
    about: Spares and repairs for older machines.
    earnings: 30
    builds: 70
    start: {capital: 20, talent: 18, attention: 20}
    returns: {capital: 0.36, talent: 0.32, attention: 0.36}

advisors:
  cfo:
    name: Alasdair Tweedie
    about: Sold the robot's story to the shareholders.
    appetite: steady
    favours: {fieldhand: 190}
    voice:
      asks:
        - On balance I would fund {more}, and debit {less}.
        - The shareholders would understand more for {more}, less for {less}.
        - My pencil favours {more}, at some expense to {less}.
        - One last entry. Credit {more}, debit {less}.
      holds: ["On balance I would leave the books as they lie."]
      opposes:
        - A cut to {keep} would take some explaining.
        - I could not minute more for {less}.
        - Trimming {keep} would read badly in the City.
        - Kindly spare {keep}.
      pleased:
        - The sum for {unit} is gratefully noted.
        - Funding {unit} went down well.
        - No quarrel over {unit}.
      displeased:
        - I remain puzzled about {unit}.
        - My advice on {unit} was filed, I gather.
        - Questions were asked about {unit}.
  cto:
    name: Imogen Sandhu
    about: Turned your sketch into a machine.
    appetite: bold
    favours: {fieldhand: 60}
    voice:
      asks:
        - You saw the future first. Back {more}, and borrow from {less}.
        - We are so close! Move everything you can from {less} to {more}.
        - Breakthroughs come late. Put {more} ahead of {less}.
        - Let's finish properly, with {more} first and {less} last.
      holds: ["Touch nothing, and let my people build."]
      opposes:
        - Cut {keep} and we waste all we've learned.
        - Please don't lose your nerve on {keep}.
        - Nobody will remember us for funding {less}.
        - I'll fight for {keep}.
      pleased:
        - I knew you'd come through for {unit}.
        - The lab cheered the news on {unit}.
        - Backing {unit} was the old you.
      displeased:
        - I still believe in {unit}.
        - Your call on {unit} stung.
        - We used to agree about {unit}.
  coo:
    name: Piet Zandstra
    about: Thirty years on the tractor line.
    appetite: steady
    favours: {tractors: 220, parts: -35}
    voice:
      asks:
        - Feed {more}. Take it off {less}.
        - Short version. More to {more}, less to {less}.
        - Walked the floor. It's {more} I'd back, not {less}.
        - Top up {more}. Drain {less}.
      holds: ["It runs. Leave it."]
      opposes:
        - Hands off {keep}.
        - Not a bolt more for {less}.
        - No cuts to {keep}.
        - Leave {keep} be.
      pleased:
        - Good job on {unit}.
        - Right call, {unit}.
        - Floor's happy about {unit}.
      displeased:
        - Still waiting on {unit}.
        - You shorted {unit}.
        - Asked for {unit}. Didn't get it.
  cmo:
    name: Rosalind Whybrow
    about: A farmer's daughter who loves a crowded stand.
    appetite: bold
    favours: {fieldhand: 110}
    voice:
      asks:
        - The talk at market is all {more}, never {less}. Spend accordingly.
        - Sow where it grows, in {more}, and thin out {less}.
        - I'd put {more} in the show ring and {less} out to grass.
        - Make hay with {more}, and rest {less}.
      holds: ["Don't dig up the seed to see if it's growing."]
      opposes:
        - Starve {keep} and the whole county will hear.
        - More for {less} is seed on concrete.
        - Don't you dare prune {keep}.
        - I'd hate to see {keep} go hungry.
      pleased:
        - Lovely to see {unit} fed.
        - Bless you for {unit}.
        - The dealers toasted {unit}.
      displeased:
        - Another dry year for {unit}.
        - Thin rations for {unit}, I saw.
        - The dealers keep asking after {unit}.

news:
  - Fieldhand has won the gold medal at the county show.
  - A farming weekly has named you its innovator of the year.
  - The government has announced a grant for farm robots.
  - The chair has asked which of your decisions you would take again.

facts:
  - id: trial
    kind: earnings
    title: Trial farms
    holder: cto
    unit: fieldhand
    change: 120
    truth: 0
    ends: 2
    says: Of our fifty trial farms, 47 want to keep their robots. At that rate of sale, {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: The trial farms adore us, as well they might with the robot lent free. Dealers' orders at list price are just as planned.
  - id: motors
    kind: earnings
    title: Warranty claims
    holder: cfo
    unit: fieldhand
    change: -70
    says: The H7 motor fails in wet soil, and has no substitute. Any line built on it will earn {change} less than plan from now on.
    clues:
      - holder: coo
        says: Sprayers dropped the H7 last winter. All our stock goes into Fieldhand.
  - id: rival
    kind: earnings
    title: A rival's recall
    holder: cmo
    unit: sprayers
    change: 100
    ends: 2
    says: A Danish rival has recalled its range, and its dealers have paid us deposits. {unit} will earn {change} more {when}.
    clues:
      - holder: cto
        says: I can't get excited about a Danish recall. These things blow over.
  - id: growers
    kind: earnings
    title: Fenland Growers
    holder: cto
    unit: fieldhand
    change: 120
    truth: 0
    known: 2
    ends: 3
    says: Fenland Growers have signed for 600 robots! That adds {change} to {unit} {when}.
    clues:
      - holder: cfo
        says: Fenland's letter takes effect once robots may cross public roads unattended.
      - holder: coo
        says: Ministry says no driverless machines on roads for six years. Keep the trailers.
  - id: repairs
    kind: earnings
    title: Ageing machines
    holder: coo
    unit: parts
    change: 110
    known: 2
    says: Farmers are mending old kit. Workshops booked solid. {unit} will earn {change} more from now on.
  - id: grant
    kind: earnings
    title: Robot grant
    holder: cto
    unit: fieldhand
    change: 120
    truth: 10
    known: 3
    says: This is our turning point. With the grant behind every sale, {unit} will earn {change} more from now on.
    clues:
      - holder: cmo
        says: The grant is for tenant farmers, who are {truth} of the robot's market.
  - id: diesel
    kind: earnings
    title: Engine prices
    holder: coo
    unit: tractors
    change: -50
    known: 3
    says: Engine supplier has doubled its price. {unit} will earn {change} less from now on.
  - id: cameras
    kind: earnings
    title: Weed cameras
    holder: cto
    unit: sprayers
    change: 120
    known: 4
    says: The robot's weed camera also works on a boom. {unit} will earn {change} more this year.
    clues:
      - holder: cfo
        says: Another marvel from the lab, I hear. Buyers have prepaid for the year's camera booms.

promises:
  - id: engineers
    kind: floor
    title: Pledge to the engineers
    units: [fieldhand]
    resource: talent
    level: 34
    penalty: 1.1
    ends: 2
    says: You promised that {unit} would keep {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: trial
  kind: earnings
  title: Trial farms
  holder: cto
  unit: fieldhand
  change: 160
  ends: 2
  says: Of our fifty trial farms, 47 want to keep their robots. At that rate of sale, {unit} will earn {change} more than plan {when}.
  clues:
    - holder: cmo
      says: The trial farms adore us, and all 47 have paid list price. Dealers' orders are running at the same rate.
