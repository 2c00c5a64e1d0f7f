# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: skerrow
title: Skerrow Wind Services
tier: tension
company: Skerrow Wind Services
industry: Offshore wind servicing
summary: A crane ship is cheap before the government decides on a new wind farm, and costly afterwards.
story: >-
  Skerrow services wind turbines at sea. Its contract at the planned Northbank wind farm needs a
  permit and a crane ship. Each round is one year.

rules: {move_cost: 0.06, strain_limit: 70, strain_cost: 0.35}

units:
  - id: boats
    name: Crew Boats
    about: Takes technicians to sea.
    earnings: 32
    builds: 80
    start: {capital: 42, talent: 40, attention: 38}
    returns: {capital: 0.24, talent: 0.22, attention: 0.22}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: blades
    name: Blades
    about: Inspects and repairs blades.
    earnings: 28
    builds: 80
    start: {capital: 38, talent: 40, attention: 42}
    returns: {capital: 0.24, talent: 0.26, attention: 0.24}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: lifting
    name: Lifting
    about: Replaces heavy parts.
    earnings: 14
    builds: 70
    start: {capital: 20, talent: 20, attention: 20}
    returns: {capital: 0.26, talent: 0.24, attention: 0.22}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Ingrid Dahlgren
    about: Always wants the lowest price.
    favours: {blades: 70, lifting: -30}
    voice:
      asks: ["My figures favour {more} over {less}.", "Money is better spent in {more} than in {less}."]
      holds: ["No change is worth its cost."]
      opposes: ["A cut to {keep} would be expensive.", "{less} already costs enough."]
      pleased: ["Your spending on {unit} was sensible."]
      displeased: ["You spent too little on {unit}."]
      retracts: ["On “{claim}”, I trusted a letter that promised nothing."]
  cto:
    name: Mateo Arriaga
    about: Wants machines to do the dangerous work.
    appetite: bold
    favours: {blades: 60, boats: -30}
    voice:
      asks: ["Our future is in {more}, not in {less}.", "My engineers can do more in {more} than in {less}."]
      holds: ["My engineers have what they need."]
      opposes: ["Do not slow the work in {keep}.", "{less} has no new ideas to fund."]
      pleased: ["My engineers thank you for {unit}."]
      displeased: ["We lost a year in {unit}."]
      retracts: ["I was wrong about “{claim}”. The customers do not allow it."]
  coo:
    name: Fiona Galbraith
    about: A former captain who puts her crews first.
    favours: {boats: 110}
    voice:
      asks: ["The crews need more in {more}. Take it from {less}.", "Strengthen {more}. {less} can manage with less."]
      holds: ["Let the crews work as they are."]
      opposes: ["I will not accept cuts to {keep}.", "My people depend on {keep}."]
      pleased: ["The crews noticed your help for {unit}."]
      displeased: ["I expected more for {unit}."]
  cmo:
    name: Samuel Boateng
    about: Won the Northbank contract.
    appetite: bold
    favours: {lifting: 130, boats: -20}
    voice:
      asks: ["Customers are asking for {more}, not {less}.", "I can sell much more of {more} than of {less}."]
      holds: ["Our customers are content."]
      opposes: ["Cut {keep}, and our rivals gain.", "More for {less} wins no customers."]
      pleased: ["Customers welcomed your support for {unit}."]
      displeased: ["I had hoped for more in {unit}."]
      retracts: ["On “{claim}”, the customers did not do what they told me."]

news:
  - The government is deciding on Northbank.
  - Turbine owners are planning their repairs.
  - The owners of Skerrow want a valuation, so this last round counts twice.

risks:
  - id: permit
    title: Will Northbank get its permit?
    says: Of the last {out_of} wind farms like it, {happened} got one.
    happened: 10
    out_of: 20
    settles: 1
    if_yes: Work at Northbank can begin.
    if_no: Northbank will not be built.
    as_written: "yes"

signs:
  - id: newsletter
    title: The newsletter's forecast
    risk: permit
    right: 8
    out_of: 10
    as_written: "yes"
    reports:
      - holder: cmo
        if_yes: The newsletter Sea Power expects the permit. It has been right {right} times in {out_of}.
        if_no: The newsletter Sea Power expects a refusal. It has been right {right} times in {out_of}.
      - holder: cto
        if_yes: Our supplier also expects the permit. Its director read it in Sea Power.
        if_no: Our supplier also expects a refusal. Its director read it in Sea Power.
  - id: biologist
    title: The bird survey
    risk: permit
    right: 8
    out_of: 10
    as_written: "no"
    reports:
      - holder: coo
        if_yes: A biologist counted few seabirds at Northbank, and expects the permit.
        if_no: A biologist counted many seabirds at Northbank, and expects a refusal.
    clues:
      - holder: cfo
        says: Fiona's biologist got {wrong} of {out_of} permit forecasts wrong.

bets:
  - id: reserve
    title: Reserve a ship early
    says: It covers rounds 2 and 3, with no refund.
    price: 88
    excludes: [hire]
  - id: hire
    title: Hire a ship later
    says: It covers rounds 2 and 3. One will certainly be available.
    price: 125
    starts: 2

facts:
  - id: reserved_ship
    kind: earnings
    title: Northbank with the reserved ship
    holder: cmo
    unit: lifting
    change: 290
    starts: 2
    only_if: [permit, reserve]
    says: With the permit and the reserved ship, {unit} earns {change} more than plan {when}.
  - id: hired_ship
    kind: earnings
    title: Northbank with the hired ship
    holder: cmo
    unit: lifting
    change: 290
    starts: 2
    only_if: [permit, hire]
    says: With the permit and the hired ship, {unit} earns {change} more than plan {when}.
  - id: oil
    kind: payment
    title: The oil company's offer
    holder: cfo
    amount: 33
    truth: 0
    starts: 2
    only_if: [reserve]
    unless: [permit]
    says: If we reserve the ship and the permit is refused, Norda Oil will rent it from us for {amount} a year {when}. I have their letter.
    clues:
      - holder: coo
        says: Norda Oil has one job for a crane ship, on its last platform. That job ends before round 2.
  - id: rival
    kind: earnings
    title: A rival's boats are in dock
    holder: coo
    unit: boats
    change: 110
    ends: 1
    says: A rival's boats failed their safety test. Its customers are ours {when} only.
    clues:
      - holder: cfo
        says: Fiona always wants more boats. Still, orders from a rival's customers put {unit} {change} above plan {when}.
  - id: drones
    kind: earnings
    title: Inspection by drone
    holder: cto
    unit: blades
    change: 90
    truth: 0
    ends: 2
    says: My drones inspect a blade in half the time, so {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: Every blade contract requires inspection by a person. None can be changed before round 3.
  - id: cracks
    kind: earnings
    title: Cracked blades
    holder: cmo
    unit: blades
    change: 70
    known: 2
    says: A turbine maker has found cracks in its blades, and has signed with us for repairs {when}.
    clues:
      - holder: coo
        says: I have scheduled the cracked blades. {unit} will earn {change} more than plan {when}.
  - id: visitors
    kind: earnings
    title: Trips for tourists
    holder: cmo
    unit: boats
    change: 100
    truth: 0
    known: 3
    says: Tourists want to see the turbines, and our boats are unused at weekends. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: Our boat licences cover trained technicians only. A wider licence takes two years.
  - id: warranty
    kind: floor
    title: The repair warranty
    holder: cto
    units: [blades]
    resource: attention
    level: 55
    penalty: 0.7
    known: 3
    says: Our insurer wants managers to check each blade repair {when}. Each point of {resource} below {level} in {unit} costs {penalty}.

promises:
  - id: crews
    kind: floor
    title: Your word to the crews
    units: [boats]
    resource: talent
    level: 40
    penalty: 0.9
    says: You promised the crews {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: oil
  kind: payment
  title: The oil company's offer
  holder: cfo
  amount: 38
  starts: 2
  only_if: [reserve]
  unless: [permit]
  says: If we reserve the ship and the permit is refused, Norda Oil will rent it from us for {amount} a year {when}. I have their letter.
  clues:
    - holder: coo
      says: Norda Oil must remove six platforms by round 3, and has no crane ship. Its letter is a signed contract.

teaching:
  lesson: >-
    A higher price later can be the better choice, because you pay it only if you need to. Commit
    early only when the evidence is strong.
  synopsis: >-
    Skerrow can reserve a crane ship for $88M before the permit is decided, or hire one for $125M
    afterwards. Reserving saves $37M if the permit comes, and wastes $88M if it does not, so it needs
    a chance of about 70%. This note describes seed 0. A newsletter expects the permit, and a
    biologist with an equal record expects a refusal. The chance is one half, and waiting is better
    by about $25M. Then the permit is granted, so teams that reserved earn more from a worse
    decision. On other seeds the sizes, the forecasts and the answer change. When both sources expect
    the permit, reserving is nearly always right. That happens on about a third of seeds, such as
    seed 7.
  objectives:
    - Find the chance at which an early, low price is as good as a late, high one.
    - Check a plan for the bad outcome before relying on it.
    - Judge a decision by what could be known, and not by its result.
  trap: >-
    Waiting seems to waste $37M, and two things make reserving look safe. The CTO's supplier seems to
    be a second source, but has only read the CMO's newsletter. The CFO says that an oil company
    will rent the ship if the permit is refused, but the COO knows that its only job ends before the
    ship arrives. The drones and the tourist trips also earn nothing, because contracts and licences
    do not allow them.
  strategies:
    - >-
      Wait, and prepare a little. In round 1, move a few points from Blades to Lifting and Crew
      Boats. When the permit comes, hire the ship and nearly double Lifting, mostly with capital and
      attention from Crew Boats. Keep the promised talent there, and raise attention in Blades for
      the insurer. This is the best play on seed 0. The hired ship earns its price only if Lifting
      also gets more resources.
    - >-
      Reserve at once, and make the same moves. This earns $37M more if the permit comes, and $88M
      less if it does not. It is usually the best play when both sources expect the permit.
  twin: >-
    The oil company has work for the ship and has signed a contract, at a higher rent. A refusal no
    longer leaves the ship unused, so waiting protects against nothing. Reserve in round 1.
  questions:
    - What chance did you give the permit? At what chance would you have changed your decision?
    - How many separate sources spoke about the permit?
    - Teams that reserved earned more on seed 0. Would you promote their CEO?
    - What would you have asked the oil company before you relied on its letter?
    - Here a ship was certain to be available later. How would you decide if a rival could take the last one?
  readings:
    - "Dixit and Pindyck 1994: when a commitment cannot be undone, waiting has a value"
    - "Baron and Hershey 1988: people judge a decision by its result"
    - "Enke and Zimmermann 2019: one source heard twice is counted twice"
