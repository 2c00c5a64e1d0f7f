# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: tessaro
title: Tessaro Coffee
tier: adversarial
company: Tessaro Coffee
industry: Coffee roasting
summary: A coffee roaster must decide on a costly bean contract, and three of its four advisors agree about the harvest.
story: >-
  Tessaro roasts coffee. It always has enough beans for its own customers. If a harvest fails,
  a roaster with a bean contract can also supply its rivals' customers. Each round is one year.

rules:
  max_move: 30
  move_cost: 0.06
  strain_limit: 70
  strain_cost: 0.4

units:
  - id: wholesale
    name: Wholesale
    about: Beans for hotels and restaurants.
    earnings: 32
    start: {capital: 34, talent: 30, attention: 32}
    returns: {capital: 0.24, talent: 0.24, attention: 0.22}
  - id: cafes
    name: Cafés
    about: Forty city cafés.
    earnings: 30
    builds: 80
    start: {capital: 36, talent: 42, attention: 38}
    returns: {capital: 0.18, talent: 0.14, attention: 0.16}
  - id: capsules
    name: Capsules
    about: Coffee for home machines.
    earnings: 26
    builds: 80
    start: {capital: 30, talent: 28, attention: 30}
    returns: {capital: 0.24, talent: 0.25, attention: 0.23}

advisors:
  cfo:
    name: Leila Mansour
    about: Values cash that arrives daily.
    favours: {cafes: 150}
    voice:
      asks: ["{more} will repay us sooner than {less}.", "Move money from {less} to {more}."]
      holds: ["The budget can stay."]
      opposes: ["Do not cut {keep}.", "{less} has enough."]
      pleased: ["{unit} was well funded.", "I agreed about {unit}."]
      displeased: ["You underfunded {unit}.", "{unit} needed more."]
  cto:
    name: Henrik Isaksen
    about: Invented our capsule.
    appetite: bold
    favours: {capsules: 120}
    voice:
      asks: ["My calculations favour {more} over {less}.", "Expand {more} and shrink {less}."]
      holds: ["Nothing needs adjusting."]
      opposes: ["Cutting {keep} is an error.", "{keep} must not shrink."]
      pleased: ["Correct decision on {unit}.", "You understood {unit}."]
      displeased: ["Last round I calculated more for {unit} than you gave.", "Last round you did not add what I asked for {unit}."]
  coo:
    name: Amara Okafor
    about: Trusts what she can see herself.
    favours: {wholesale: 20, capsules: -30}
    voice:
      asks: ["More for {more}, less for {less}.", "I would choose {more} over {less}."]
      holds: ["I would change nothing."]
      opposes: ["Please protect {keep}.", "{less} can wait."]
      pleased: ["Thank you for {unit}.", "{unit} is grateful."]
      displeased: ["I had asked for {unit}.", "{unit} went without help."]
      retracts: ["I was wrong about “{claim}”."]
  cmo:
    name: Julian Petrakis
    about: Wants our name on every street.
    appetite: bold
    favours: {cafes: 130}
    voice:
      asks: ["People talk about {more}, not {less}.", "Our name grows through {more}, not {less}."]
      holds: ["Our name is strong already."]
      opposes: ["Cutting {keep} harms our name.", "Keep {keep} strong."]
      pleased: ["Excellent choice on {unit}!", "People noticed {unit}!"]
      displeased: ["{unit} deserved better.", "You forgot {unit}."]

news:
  - The growing regions have had a dry spring.
  - The city is building a new station.
  - The owners want a valuation, so this last round counts twice.

risks:
  - id: harvest
    title: Will the harvest fail?
    says: It failed after {happened} of the last {out_of} dry springs.
    happened: 10
    out_of: 20
    settles: 1
    if_yes: Beans are scarce.
    if_no: Beans are plentiful.
    as_written: "no"
  - id: station
    title: Will express trains use the station?
    says: Express trains stop at {happened} of {out_of} similar stations.
    happened: 5
    out_of: 10
    known: 2
    settles: 2
    if_yes: The station is crowded.
    if_no: The station is quiet.
    as_written: "yes"

signs:
  - id: flowers
    title: The flower count in Monte Claro
    risk: harvest
    right: 15
    out_of: 20
    as_written: "yes"
    reports:
      - holder: cfo
        if_yes: Our bank expects the harvest to fail. Its analyst cites a flower count on 60 farms.
        if_no: Our bank expects a good harvest. Its analyst cites a flower count on 60 farms.
      - holder: cto
        if_yes: My forecasting software predicts a failed harvest, using data from 60 farms in Monte Claro.
        if_no: My forecasting software predicts a good harvest, using data from 60 farms in Monte Claro.
      - holder: cmo
        if_yes: The trade magazine warns of a failed harvest. It reports few flowers in Monte Claro.
        if_no: The trade magazine announces a good harvest. It reports many flowers in Monte Claro.
    clues:
      - holder: cfo
        says: Few flowers on the coffee trees mean few beans. Only one flower count is made each year. It was right in {right} of {out_of} years.
  - id: buyer
    title: Our own bean buyer
    risk: harvest
    right: 18
    out_of: 20
    as_written: "no"
    reports:
      - holder: coo
        if_yes: Our buyer tested the soil across the country, and expects the harvest to fail. She was wrong in {wrong} of {out_of} years.
        if_no: Our buyer tested the soil across the country, and expects a good harvest. She was wrong in {wrong} of {out_of} years.
  - id: landlord
    title: The property agent
    risk: station
    right: 8
    out_of: 10
    known: 2
    as_written: "yes"
    reports:
      - holder: cfo
        if_yes: Judging from land sales, our property agent expects express trains. He is right {right} times in {out_of}.
        if_no: Judging from land sales, our property agent expects no express trains. He is right {right} times in {out_of}.
  - id: engineer
    title: The railway engineer
    risk: station
    right: 8
    out_of: 10
    known: 2
    as_written: "yes"
    reports:
      - holder: cto
        if_yes: An engineer inspected the tracks, and expects express trains. She is right {right} times in {out_of}.
        if_no: An engineer inspected the tracks, and expects no express trains. She is right {right} times in {out_of}.
  - id: drivers
    title: The drivers' union
    risk: station
    right: 8
    out_of: 10
    known: 2
    as_written: "no"
    reports:
      - holder: coo
        if_yes: Judging from staff plans, the drivers' union expects express trains. It is right {right} times in {out_of}.
        if_no: Judging from staff plans, the drivers' union expects no express trains. It is right {right} times in {out_of}.

bets:
  - id: contract
    title: Sign the bean contract
    says: It reserves beans for us, whatever the harvest.
    price: 54
  - id: kiosks
    title: Rent the station's shops
    says: They would become cafés.
    price: 38
    known: 2

facts:
  - id: shortage
    kind: earnings
    title: Beans in a shortage
    holder: news
    unit: wholesale
    change: 140
    starts: 2
    only_if: [harvest, contract]
    says: If we sign the bean contract and the harvest fails, {unit} will earn {change} more than plan {when}.
  - id: storage
    kind: payment
    title: The contract's other terms
    holder: coo
    amount: -3
    only_if: [contract]
    says: With the bean contract, we pay {amount} a year for storage {when}, whatever the harvest.
  - id: supermarket
    kind: earnings
    title: The supermarket order
    holder: cto
    unit: capsules
    change: 190
    ends: 2
    says: A supermarket wants my capsules. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: Henrik praises his capsules too often. The supermarket that ordered them has paid its deposit.
  - id: evenings
    kind: earnings
    title: Late hours in the cafés
    holder: coo
    unit: cafes
    change: 220
    truth: 0
    says: Five cafés stayed open late for a week in June, and were full. With late hours everywhere, {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: I loved Amara's evening trial. It was in festival week, the only week when those streets are busy at night.
  - id: loan
    kind: ceiling
    title: The bank's limit
    holder: cfo
    units: [capsules]
    resource: capital
    level: 36
    penalty: 0.8
    ends: 2
    says: Our bank thinks that {unit} is risky. It charges {penalty} a year for each point of {resource} above {level} there, {when}.
  - id: travellers
    kind: earnings
    title: Travellers at the station
    holder: cmo
    unit: cafes
    change: 130
    known: 2
    starts: 3
    only_if: [station, kiosks]
    says: With the station's shops and express trains, {unit} will earn {change} more than plan {when}.
  - id: waste
    kind: earnings
    title: The packaging tax
    holder: cmo
    unit: capsules
    change: -70
    known: 3
    says: A packaging tax has become law. {unit} will earn {change} less than plan {when}.

promises:
  - id: baristas
    kind: floor
    title: Your word to the café staff
    units: [cafes]
    resource: talent
    level: 39
    penalty: 0.9
    ends: 2
    says: You promised the staff {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: storage
  kind: payment
  title: The contract's other terms
  holder: coo
  amount: 15
  only_if: [contract]
  says: With the bean contract, a hotel group pays us {amount} a year {when} for a safe supply, whatever the harvest.

teaching:
  lesson: >-
    Count the sources, and not the people who repeat them. Three reports of one survey are one piece
    of evidence.
  synopsis: >-
    A bean contract pays only if the harvest fails. On seed 0 the CFO, the CTO and the CMO all expect
    it to fail, and they name a bank, a computer program and a magazine. Small details show that all
    three depend on one flower count, on 60 farms in Monte Claro. The COO alone expects a good
    harvest, from a buyer who did her own tests and has the better record. Together the two sources
    give 1 chance in 4 of a failure, so the best decision is to refuse the contract. In the second
    year the COO is alone again, about the station. This time the others have separate sources, each
    as good as hers, so the best decision is to follow them and rent the shops. On seed 0 both
    decisions turn out well. Other seeds draw all the evidence and both answers again. The contract
    is worth signing when the buyer expects a failure, whatever the three reports say.
  objectives:
    - >-
      Trace each report to the observation behind it.
    - >-
      Combine two sources that disagree, using their records.
    - >-
      Recognise when agreement does add evidence: when each source looked at something different.
    - >-
      Judge each claim separately. The advisor who is right about the harvest is wrong about
      evening opening.
  trap: >-
    Three advisors against one looks like a clear result. Counted three times, the flower count gives
    3 chances in 4 of a failed harvest, and the contract looks cheap. Teams that avoid this mistake
    may then trust the COO on everything. They fund evening opening, which was tested only in a
    festival week, and they refuse the station's shops.
  strategies:
    - >-
      Refuse the contract. Move talent and attention to Capsules for the supermarket order, keep its
      capital within the bank's limit, and leave the promised talent in Cafés. Rent the station's
      shops in the second year. When the packaging tax comes, move points from Capsules to Cafés.
      This is the best play on seed 0.
    - >-
      Refuse both the contract and the shops, and fund Capsules in the same way. On seed 0 this can be
      expected to earn less, because the evidence gives 4 chances in 5 of express trains. But no
      large payment is ever at risk, which suits owners who could not bear the loss.
  twin: >-
    The contract brings a yearly payment from a hotel group, in place of the cost of storage. The
    evidence on the harvest is unchanged, but the contract now needs a much smaller chance of failure
    to pay. The best decision on seed 0 is to sign it. The three advisors then recommend the right
    action, although their agreement still proves no more than one report does.
  questions:
    - >-
      How many pieces of evidence on the harvest did you have? Which words told you?
    - >-
      What chance of a failed harvest did you state? What chance would have justified the contract?
    - >-
      The COO was alone twice. Why was it right to follow her only the first time?
    - >-
      What would a fair trial of evening opening have looked like?
    - >-
      What could you ask at a board meeting to find out whether people share a source?
  readings:
    - >-
      Enke and Zimmermann 2019: one source heard twice is counted twice
    - >-
      Stasser and Titus 1985: groups miss what only one member knows
    - >-
      Bikhchandani, Hirshleifer and Welch 1992: people who copy each other can all be wrong together
