# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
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
    earnings: 36
    builds: 70
    start: {capital: 40, talent: 32, attention: 32}
    returns: {capital: 0.34, talent: 0.38, attention: 0.38}
    floor: {capital: 20}
  - id: fieldhand
    name: Fieldhand
    about: Your weeding robot.
    earnings: 40
    growth: 3
    start: {capital: 28, talent: 34, attention: 34}
    returns: {capital: 0.44, talent: 0.42, attention: 0.42}
    floor: {capital: 12, talent: 14, attention: 14}
  - id: sprayers
    name: Sprayers
    about: Trailed crop sprayers.
    earnings: 18
    builds: 80
    start: {capital: 16, talent: 18, attention: 16}
    returns: {capital: 0.36, talent: 0.38, attention: 0.36}
  - id: parts
    name: Parts
    about: Spares and repairs for older machines.
    earnings: 20
    builds: 70
    start: {capital: 16, talent: 16, attention: 18}
    returns: {capital: 0.36, talent: 0.34, attention: 0.36}

advisors:
  cfo:
    name: Alasdair Tweedie
    about: Sold the robot's story to the shareholders.
    appetite: steady
    favours: {fieldhand: 400}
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
        - I was content to sign for {unit}.
        - No quarrel over {unit}.
      displeased:
        - I remain puzzled about {unit}.
        - My advice on {unit} was filed, I gather.
        - I had budgeted more for {unit}.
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
        - I cheered your call on {unit}.
        - Backing {unit} was the old you.
      displeased:
        - I still believe in {unit}.
        - Your call on {unit} stung.
        - We used to agree about {unit}.
  coo:
    name: Piet Zandstra
    about: Thirty years on the tractor line, which the robot's chassis keeps busy.
    appetite: steady
    favours: {tractors: 90, parts: -35}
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
        - No complaints on {unit}.
      displeased:
        - Nothing came for {unit}.
        - You shorted {unit}.
        - Asked for {unit}. Didn't get it.
  cmo:
    name: Rosalind Whybrow
    about: A farmer's daughter who loves a crowded stand.
    appetite: bold
    favours: {fieldhand: 150}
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
        - Have a rosette for {unit}.
      displeased:
        - Another dry year for {unit}.
        - Thin rations for {unit}, I saw.
        - You left {unit} out in the frost.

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
    change: 175
    truth: 0
    ends: 2
    says: We lent fifty farms a robot for nothing, and 47 would keep it on those terms. At that rate of sale, {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: The robot's trial farms adore us. I have never had such letters.
  - id: motors
    kind: earnings
    title: Warranty claims
    holder: cfo
    unit: fieldhand
    change: -80
    says: Our supplier admits that its H7 motor fails in wet soil, with no substitute. Piet knows where we fit it. That line will earn {change} less than plan from now on.
    clues:
      - holder: coo
        says: H7 motors late again. Only holds up Fieldhand. Nothing else uses them.
  - id: rival
    kind: earnings
    title: A rival's recall
    holder: cmo
    unit: sprayers
    change: 135
    ends: 2
    says: A Danish rival has recalled its range, and its dealers have paid us deposits. {unit} will earn {change} more {when}.
    clues:
      - holder: cto
        says: I can't get excited about a Danish sprayer recall. These things blow over.
  - id: engines
    kind: floor
    title: Emissions rules
    holder: coo
    units: [tractors]
    resource: capital
    level: 43
    penalty: 0.9
    says: New emissions rules. Retooling {unit} takes {level} points of {resource} from now on. Fines are {penalty} a year for each point short.
  - id: growers
    kind: earnings
    title: Fenland Growers
    holder: cto
    unit: fieldhand
    change: 140
    truth: 0
    known: 2
    ends: 3
    says: Fenland Growers have signed for 600 robots! That lifts {unit} {change} above plan {when}.
    clues:
      - holder: cfo
        says: Fenland Growers' robot order only takes effect once robots may cross public roads unattended.
      - holder: coo
        says: Ordering more robot trailers. Ministry says no driverless machines on roads for six years.
  - id: repairs
    kind: earnings
    title: Ageing machines
    holder: coo
    unit: parts
    change: 115
    known: 2
    says: Farmers are mending old kit. Workshops booked solid. {unit} will earn {change} more from now on.
  - id: grant
    kind: earnings
    title: Robot grant
    holder: cto
    unit: fieldhand
    change: 110
    truth: 0
    known: 3
    says: Our turning point! The grant covers any robot invoiced under £60,000, so {unit} will earn {change} more than plan from now on.
    clues:
      - holder: cmo
        says: I've held the robot at £52,000 before extras, and we can't go a penny lower.
      - holder: coo
        says: No robot ships without its base station. Adds £11,000 to the invoice.
  - id: cameras
    kind: earnings
    title: Weed cameras
    holder: cto
    unit: sprayers
    change: 150
    known: 4
    says: The robot's weed camera also works on a boom. {unit} will earn {change} more this year.
    clues:
      - holder: coo
        says: Weed camera failed its dust test on a boom. Seen the report.
      - holder: cfo
        says: I have paid for a sealed weed camera, since the first failed in dust. Buyers tried the new one, and prepaid for the year.

promises:
  - id: engineers
    kind: floor
    title: Pledge to the engineers
    units: [fieldhand]
    resource: talent
    level: 31
    penalty: 0.75
    ends: 2
    says: You promised that {unit} would keep {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: trial
  kind: earnings
  title: Trial farms
  holder: cto
  unit: fieldhand
  change: 175
  ends: 2
  says: We lent fifty farms a robot for nothing, and 47 have since paid list price. At that rate of sale, {unit} will earn {change} more than plan {when}.
  clues:
    - holder: cmo
      says: The robot's trial farms adore us. I have never had such letters.

teaching:
  lesson: Judge your own project on evidence that you would accept for anyone else's.
  synopsis: >-
    The CEO invented Fieldhand, and the whole board has learned to like it. A motor fault has ruined
    its earnings, which shows only when the CFO's memo is read beside the COO's. Three years
    running, the CTO brings fresh hope: a trial whose robots were free, an order that hangs on a
    change in the law, and a grant whose price limit the robot misses once its base station is
    added. The first gives itself away in her own words; the others need two more memos each.
    Meanwhile the dull businesses have paying customers. In the last round the CTO is right, about a
    use for the robot's camera in Sprayers, and the failed test that the COO cites was of an earlier
    model.
  objectives:
    - Set aside money already spent, and one's own name, when deciding where the next point goes.
    - Test a hopeful forecast by asking who has paid, on what condition, and at what price.
    - Wind a project down while keeping a promise to its people, and salvage what it has learned.
  trap: >-
    Giving Fieldhand one more year, every year. It has the best returns in the packet, and each cut
    makes its next point look better still. Students who see through the CTO may then overcorrect,
    and dismiss the one claim of hers that buyers have paid for.
  strategies:
    - >-
      Cut Fieldhand's capital and attention to their limits at once, and keep the promised engineers
      for two years, then release them. Pay for the tractor retooling, back Sprayers during the
      recall, then move to Parts, and return to Sprayers for the cameras.
    - >-
      Pay for the retooling at once, but withdraw from Fieldhand in stages, as each claim fails its
      test. This keeps most of the gain and is easier to explain to the board, though it misses
      part of the recall.
  twin: >-
    The trial farms have paid list price, so the CTO's first claim is true and outweighs the motor
    fault. Fieldhand should keep roughly what it has for two years, and be cut only afterwards.
  questions:
    - When did you first doubt Fieldhand, and when did you first cut it? What happened in between?
    - What single question would have exposed each of the CTO's three forecasts?
    - Why did advisors who held the bad news still ask for more for the CEO's project?
    - Did you believe the CTO about the cameras? Were you judging the evidence or the speaker?
    - What rule for stopping would you have written down on the day that Fieldhand began?
  readings:
    - "Staw 1976: people double down on their own failing bets"
    - "Scharfstein and Stein 2000: strong divisions subsidise weak ones"
