# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: kestrow-gyms
title: Kestrow Gyms
tier: adversarial
company: Kestrow Gyms
industry: Fitness clubs
summary: A gym chain is offered a franchise whose studios all show excellent figures.
story: >-
  You run a chain of gyms. Zestora, a fast-growing franchise of small studios, offers you its licence
  for your city. You could rebuild your large clubs instead, or do neither. Each round is one year.

rules: {move_cost: 0.05, strain_limit: 55, strain_cost: 0.35}

units:
  - id: clubs
    name: Clubs
    about: Large gyms near offices.
    earnings: 38
    builds: 80
    start: {capital: 40, talent: 38, attention: 36}
    returns: {capital: 0.22, talent: 0.22, attention: 0.21}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: studios
    name: Studios
    about: Small gyms near homes.
    earnings: 25
    builds: 80
    start: {capital: 28, talent: 30, attention: 32}
    returns: {capital: 0.2, talent: 0.2, attention: 0.19}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: pools
    name: Pools
    about: Swimming lessons.
    earnings: 26
    builds: 80
    start: {capital: 32, talent: 32, attention: 32}
    returns: {capital: 0.22, talent: 0.22, attention: 0.2}
    floor: {capital: 10, talent: 10, attention: 10}

advisors:
  cfo:
    name: Miriam Toussaint
    about: Trusts audited accounts.
    favours: {clubs: 80}
    voice:
      asks: ["The accounts favour {more} over {less}.", "I would give more to {more}, and less to {less}.", "Move the budget from {less} to {more}."]
      holds: ["The budget should stay as it is."]
      opposes: ["I oppose cutting {keep}.", "{less} has enough money.", "Do not reduce the budget for {keep}."]
      pleased: ["I approve of your spending on {unit}."]
      displeased: ["You did not fund {unit}."]
      retracts: ["My figures for “{claim}” were audited, but they were not complete."]
  cto:
    name: Jun Xiang
    about: Built the members' app.
    appetite: bold
    favours: {studios: 90, pools: -30}
    voice:
      asks: ["My data supports {more}, not {less}.", "Grow {more} quickly and reduce {less}.", "The data now puts {more} above {less}."]
      holds: ["The data suggests no change."]
      opposes: ["Do not slow {keep}.", "{less} will not grow.", "Cutting {keep} ignores the data."]
      pleased: ["You followed the data on {unit}."]
      displeased: ["You ignored my data on {unit}."]
      retracts: ["On “{claim}” I counted the wrong people."]
  coo:
    name: Declan Rourke
    about: Buys all the equipment.
    favours: {clubs: 70, pools: -30}
    voice:
      asks: ["{more} needs help more than {less}.", "I would move staff from {less} to {more}.", "Look after {more} before {less}."]
      holds: ["Every site has what it needs."]
      opposes: ["{keep} cannot take cuts.", "{less} can manage.", "Please do not cut {keep}."]
      pleased: ["The staff in {unit} thank you."]
      displeased: ["{unit} is still short of help."]
  cmo:
    name: Amara Uzoma
    about: Wants new members.
    appetite: bold
    favours: {studios: 80}
    voice:
      asks: ["New members want {more}, not {less}.", "Let me promote {more} instead of {less}.", "I can fill {more} faster than {less}."]
      holds: ["Members like what we offer."]
      opposes: ["Cutting {keep} loses members.", "Rivals hope that we cut {keep}.", "Few people ask about {less}."]
      pleased: ["Members noticed your support for {unit}."]
      displeased: ["We turned people away from {unit}."]

news:
  - A magazine has named Zestora the franchise of the year.
  - Members are renewing their contracts.
  - The owners want a valuation, so this last round counts twice.

risks:
  - id: offices
    title: Will staff return to their offices?
    says: Many now work from home. They have returned in {happened} of {out_of} similar cities.
    happened: 4
    out_of: 10
    settles: 1
    if_yes: The large employers have called their staff back to the office.
    if_no: The large employers will let their staff work at home.
    as_written: "yes"

signs:
  - id: survey
    title: The online survey
    risk: offices
    right: 1
    out_of: 2
    as_written: "no"
    reports:
      - holder: cmo
        if_yes: Of 9,000 people in my survey, most expect a return to the offices.
        if_no: Of 9,000 people in my survey, most expect no return to the offices.
    clues:
      - holder: cto
        says: Amara ran a survey on working from home. It went only to students and retired people.
  - id: agent
    title: The property agent
    risk: offices
    right: 17
    out_of: 20
    as_written: "yes"
    reports:
      - holder: coo
        if_yes: Our property agent thinks that staff will return to their offices.
        if_no: Our property agent thinks that staff will stay at home.
    clues:
      - holder: cfo
        says: We use a property agent, and I checked all {out_of} of her past forecasts. {right} were right.

bets:
  - {id: licence, title: Buy the Zestora licence, says: It lets us open new studios under that name., price: 135, excludes: [rebuild]}
  - {id: rebuild, title: Rebuild the clubs, says: Larger clubs hold more members., price: 60}

facts:
  - id: zestora
    kind: earnings
    title: Zestora's results
    holder: cfo
    unit: studios
    change: 250
    truth: 40
    starts: 2
    only_if: [licence]
    says: I read the audited accounts of every studio that Zestora runs. If we buy the licence and match their average, our {unit} unit earns {change} more than plan {when}.
    clues:
      - holder: coo
        says: I bought cheap bicycles from a closed Zestora studio. The public register shows that {truth} of all its studios are still open. The rest closed without making a profit.
  - id: homes
    kind: earnings
    title: Studios near home workers
    holder: cmo
    unit: studios
    change: 130
    starts: 2
    only_if: [licence]
    unless: [offices]
    says: If we buy the licence and staff stay at home, their employers have agreed to pay for local gyms. That alone adds {change} of plan to {unit} {when}, however well Zestora's method works.
  - id: commuters
    kind: earnings
    title: Clubs near full offices
    holder: cto
    unit: clubs
    change: 95
    starts: 2
    only_if: [rebuild, offices]
    says: If we rebuild and staff return to their offices, {unit} earns {change} more than plan {when}. Otherwise rebuilding adds nothing.
  - id: schools
    kind: earnings
    title: Lessons for schools
    holder: cmo
    unit: pools
    change: 120
    ends: 2
    says: The city has signed a contract for school swimming lessons. {unit} earns {change} more than plan {when}.
  - id: coach
    kind: earnings
    title: The twelve-month course
    holder: cto
    unit: clubs
    change: 130
    truth: 0
    known: 2
    says: Of the club members who finished my app's twelve-month course, nearly all renewed. Everyone will now be offered it, so {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: People like Jun's course. I counted all who started it, and not only those who finished. They leave us as often as other members.
  - id: lifeguards
    kind: floor
    title: The lifeguard rule
    holder: coo
    units: [pools]
    resource: talent
    level: 42
    penalty: 0.9
    known: 2
    says: A new rule requires more lifeguards {when}. Each point of {resource} below {level} in {unit} costs {penalty} a year.
  - id: families
    kind: earnings
    title: Family tickets
    holder: cmo
    unit: pools
    change: 130
    known: 3
    says: I tried family tickets at six pools. Every pool will now sell them, so {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: Family tickets failed at two of Amara's six pools. She chose the six at random, and her average includes those two.
  - id: nights
    kind: earnings
    title: Opening at night
    holder: coo
    unit: clubs
    change: 140
    truth: 0
    known: 3
    says: Our three clubs that open all night have far higher profits. Every club will now copy them, so {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cto
        says: Twelve clubs tried opening at night, and nine gave it up. The other three were always our most profitable.

promises:
  - id: trainers
    kind: floor
    title: Your word to the trainers
    units: [clubs]
    resource: talent
    level: 38
    penalty: 0.9
    ends: 2
    says: You promised {unit} {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: zestora
  kind: earnings
  title: Zestora's results
  holder: cfo
  unit: studios
  change: 250
  starts: 2
  only_if: [licence]
  says: I read the audited accounts of every studio that Zestora runs. If we buy the licence and match their average, our {unit} unit earns {change} more than plan {when}.
  clues:
    - holder: coo
      says: I bought cheap bicycles from a Zestora studio that was replacing them. The public register shows that all its studios are still open.

teaching:
  lesson: >-
    Before you trust an average, ask who was left out of it. Correct figures from survivors alone
    give a wrong forecast.
  synopsis: >-
    The CEO can buy a franchise licence, rebuild the large clubs, or do neither. The CFO's figures
    for the franchise are audited, but they cover only the studios that still operate. The COO
    mentions, while speaking of bicycles, that these are 40% of all that were opened. So the licence
    adds 100% to Studios, and not 250%, and it pays only if staff stay at home. On seed 0 a
    property agent with a good record expects them to return, which makes the chance 79%. The
    best play refuses the licence and rebuilds the clubs, and they do return. On other seeds
    the agent may expect it to continue, and then the licence is right even at its true value. Three
    later claims ask the same question again. The figures for the app and for night opening leave
    out the failures. The trial of family tickets includes them.
  objectives:
    - Ask how the cases in a sample were chosen, and which cases are missing.
    - Correct an overstated figure and use it, instead of accepting or rejecting it whole.
    - Prefer a small fair sample, or a complete record, to a large sample of the wrong people.
  trap: >-
    The figures come from a careful CFO, and every one of them is correct. Taken as
    told, they make the licence look best whatever employers do. On seed 0 a survey of 9,000 people
    also supports it, but it asked students and retired people, who do not know employers' plans. A team
    that learns to distrust every figure then makes the opposite mistake with the family tickets.
  strategies:
    - >-
      Reduce Zestora's figure to 40% of what was told, and let the agent's forecast choose the bet:
      on seed 0, rebuild. Support Pools for the school lessons, and turn to Clubs when the offices
      fill. Keep the lifeguards, ignore the app and night opening, and believe the family tickets.
    - >-
      Take neither bet, and move resources to Pools. This gives up the expected profit of the better
      bet, but it risks no large sum on the forecast of one agent.
  twin: >-
    No Zestora studio has ever closed, so the CFO's average is fair. Only the COO's remark about the
    bicycles differs. The licence is then the best bet, even if staff are likely to return.
  questions:
    - Every number that the CFO gave was correct. Why was her forecast wrong?
    - What would you ask Zestora to show you, and why might it prefer not to?
    - Why did one agent tell you more than 9,000 people?
    - The CFO doubted the trial of family tickets. Do her reasons make it weaker or stronger?
    - Which figures in your own work describe only the customers or projects that stayed?
  readings:
    - "Denrell 2003, Vicarious Learning, Undersampling of Failure, and the Myths of Management: we learn from the firms that survived"
    - "Brown, Goetzmann, Ibbotson and Ross 1992, Survivorship Bias in Performance Studies: leaving out closed funds distorts the record"
    - "Brittain and Sitkin, Carter Racing: the data that nobody showed you decides the case"
