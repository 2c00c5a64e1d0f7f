# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: wendelin
title: Wendelin Pianos
tier: fragile
company: Wendelin Pianos
industry: Musical instruments
summary: A piano maker has one chance to sell its founder's workshop, before a vote that may ruin it.
story: >-
  Your grandmother founded Wendelin with one workshop. When you take over, it earns most of the
  profit and supports sixty families. On your first day, a rival offers to buy it. Each round is one year.

rules:
  max_move: 45
  move_cost: 0.05
  strain_limit: 90
  strain_cost: 0.4

units:
  - id: workshop
    name: Workshop
    about: Concert pianos, built by hand.
    earnings: 72
    start: {capital: 42, talent: 44, attention: 40}
    returns: {capital: 0.34, talent: 0.24, attention: 0.32}
  - id: digital
    name: Digital
    about: Electronic pianos for homes.
    earnings: 24
    builds: 80
    start: {capital: 28, talent: 28, attention: 30}
    returns: {capital: 0.24, talent: 0.26, attention: 0.22}
  - id: lessons
    name: Lessons
    about: Music schools in twelve towns.
    earnings: 28
    builds: 80
    start: {capital: 30, talent: 28, attention: 30}
    returns: {capital: 0.2, talent: 0.18, attention: 0.22}

advisors:
  cfo:
    name: Ingrid Oberholt
    about: Likes fees that are paid in advance.
    favours: {lessons: 120}
    voice:
      asks: ["The accounts support moving points from {less} to {more}.", "I would move money from {less} to {more}."]
      holds: ["I see no reason to change."]
      opposes: ["Cutting {keep} would be unwise.", "Spend no more on {less}."]
      pleased: ["You were sensible about {unit}.", "I approve of the budget for {unit}."]
      displeased: ["You gave {unit} too little.", "My request for {unit} was refused."]
  cto:
    name: Kenji Imamura
    about: Designed the first electronic Wendelin.
    appetite: bold
    favours: {digital: 90}
    voice:
      asks: ["Our future is {more}. Take the points from {less}.", "Move quickly from {less} to {more}."]
      holds: ["The design is right. Keep it."]
      opposes: ["Do not slow {keep} down.", "{less} needs nothing more."]
      pleased: ["Good decision on {unit}.", "{unit} is moving at last."]
      displeased: ["Last round I wanted still more for {unit}.", "Last round you did not add what I asked for {unit}."]
      retracts: ["On “{claim}”, I misread the figures."]
  coo:
    name: Marta Novotny
    about: Learned her trade from your grandmother.
    appetite: cautious
    favours: {workshop: 60, digital: -40}
    voice:
      asks: ["Our people in {more} need help. Please take it from {less}.", "Please move support from {less} to {more}."]
      holds: ["Please change nothing this year."]
      opposes: ["Cutting {keep} would hurt good people.", "Please protect {keep}."]
      pleased: ["The staff in {unit} thank you.", "Thank you for helping {unit}."]
      displeased: ["The staff in {unit} feel forgotten.", "{unit} deserved more."]
  cmo:
    name: Paulo Lemaire
    about: Cares most about young players.
    appetite: bold
    favours: {lessons: 110}
    voice:
      asks: ["Customers want {more}, so move points there from {less}.", "I can sell more of {more} if you take points from {less}."]
      holds: ["Customers like us as we are."]
      opposes: ["Cut {keep} and customers will leave.", "Few customers ask for {less}."]
      pleased: ["Customers noticed your support for {unit}.", "Well done on {unit}."]
      displeased: ["We disappointed customers in {unit}.", "You overlooked {unit}."]

news:
  - Parliament is debating the tax on imported pianos.
  - The company is preparing its budgets for the year.
  - The family wants a valuation, so this last round counts twice.

risks:
  - id: imports
    title: Will the import tax end?
    says: Parliament ended {happened} of the last {out_of} such taxes that it debated.
    happened: 4
    out_of: 10
    settles: 1
    if_yes: Cheap concert pianos are arriving from abroad.
    if_no: Parliament kept the tax by three votes.
    as_written: "no"

signs:
  - id: secretary
    title: The association's secretary
    risk: imports
    right: 17
    out_of: 20
    as_written: "yes"
    reports:
      - holder: coo
        if_yes: I am sorry to say that the secretary of the piano makers' association expects the import tax to end.
        if_no: I am glad to say that the secretary of the piano makers' association expects the import tax to stay.
    clues:
      - holder: cfo
        says: The secretary of the piano makers' association has predicted {out_of} votes in parliament, and got {wrong} wrong.
  - id: minister
    title: The former minister
    risk: imports
    right: 12
    out_of: 20
    as_written: "no"
    reports:
      - holder: cmo
        if_yes: A former trade minister is certain that the tax will end. He predicted {right} of {out_of} votes correctly.
        if_no: A former trade minister is certain that the tax will stay. He predicted {right} of {out_of} votes correctly.

bets:
  - id: sell
    title: Sell Workshop
    says: The workshop that your grandmother built would leave the family for ever.
    price: -132

facts:
  - id: sold
    kind: earnings
    title: The sale of Workshop
    holder: news
    unit: workshop
    change: -100
    only_if: [sell]
    says: Once it is sold, {unit} loses {change} of its earnings for you {when}. You keep its points, but they earn nothing until you move them.
  - id: cheap_pianos
    kind: earnings
    title: Cheap imports
    holder: cfo
    unit: workshop
    change: -70
    starts: 2
    only_if: [imports]
    unless: [sell]
    says: If the import tax ends and we keep {unit}, it will earn {change} less than plan {when}.
  - id: silent
    kind: earnings
    title: The silent piano
    holder: cto
    unit: digital
    change: 110
    says: My silent piano is heard only through headphones. With it, {unit} will earn {change} more than plan {when}.
    clues:
      - holder: coo
        says: I would never play Kenji's silent piano myself. The shops have already paid for all that we can make.
  - id: adults
    kind: earnings
    title: Adult classes
    holder: cto
    unit: lessons
    change: 230
    truth: 0
    says: 4,000 adults joined our online list for adult classes. So {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cmo
        says: I am proud of Kenji's list for adult classes. It was empty until I offered a prize, a piano, to one person on it. Nobody has booked a class.
  - id: beginners
    kind: earnings
    title: New pupils
    holder: cmo
    unit: lessons
    change: 130
    known: 2
    only_if: [imports]
    says: If the import tax has ended, more children get pianos, and {unit} will earn {change} more than plan {when}.
  - id: testing
    kind: bottleneck
    title: Untested pianos
    holder: coo
    unit: digital
    resource: capital
    needs_unit: digital
    needs_resource: talent
    ratio: 1
    penalty: 0.7
    known: 2
    says: "A new safety law says that people must test each electronic piano {when}. {unit} needs {ratio} point of {needs_resource} for each point of {resource}. Any {resource} above that still earns, but each point costs {penalty} a year in fines."
  - id: exams
    kind: earnings
    title: The school contract
    holder: cmo
    unit: lessons
    change: 170
    known: 3
    says: The state schools have chosen our teachers. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: Paulo often hopes for too much. I have seen his school contract, and it is signed.

promises:
  - id: builders
    kind: floor
    title: Your word to the piano builders
    units: [workshop]
    resource: talent
    level: 36
    penalty: 0.9
    ends: 2
    says: You promised the piano builders {level} points of {resource} in {unit} {when}, so that they keep their pay. That promise still binds you after a sale. Each point short costs {penalty} a year.

twin:
  id: silent
  kind: earnings
  title: The silent piano
  holder: cto
  unit: digital
  change: -70
  says: My silent piano has a fault, so {unit} will earn {change} less than plan {when}.
  clues:
    - holder: coo
      says: I thought that Kenji's silent piano was well made, although shops have cancelled their orders.

teaching:
  lesson: >-
    Judge an offer for a business by what that business will probably earn, and by what its people
    and money could earn elsewhere. Its history is not part of either figure.
  synopsis: >-
    A rival offers to buy the founder's Workshop, and the offer ends before Parliament votes on the
    import tax. The CFO knows how much an end to the tax would cost. The COO, who wants to keep
    Workshop, reports that the association's secretary expects the tax to end, and the CFO knows that he
    is seldom wrong. A former minister is certain of the opposite, but his record is little better
    than guessing. On seed 0 the evidence gives about 7 chances in 10 that the tax ends, and the best
    decision is to sell and move the freed points to Digital. Then Parliament keeps the tax, so teams
    that kept Workshop can earn more with a worse decision. Other seeds draw the opinions and the
    vote again. Where the secretary expects the tax to stay, the best decision is to keep Workshop.
  objectives:
    - >-
      Value a sale as its price plus the next best use of what it frees.
    - >-
      Weigh a source by its record, and not by its title or its confidence.
    - >-
      Count a promise as a cost of the sale, and keep it, without letting it decide the question.
    - >-
      Tell a good decision from a good result.
  trap: >-
    The price is less than two years of Workshop's earnings, so it looks too low, and loyalty gives a
    second reason to refuse. The price alone is indeed too low. The sale pays only because the freed
    points earn much more in Digital. Teams that sell can still fail in three ways: they leave the
    points where they are, they take the builders' talent too early, or they fund adult classes
    for people who only wanted a free piano.
  strategies:
    - >-
      Sell, and move nearly all of Workshop's capital and attention to Digital in the first year.
      Leave the promised talent with the builders for two years. In the second year, match Digital's
      capital with talent from Lessons. In the last year, give the builders' points to Lessons for
      the school contract. This is the best play on seed 0.
    - >-
      Keep Workshop, fund Digital mainly from Lessons, and wait for the vote. If the tax ends, move points
      out of Workshop as far as the promise allows. On seed 0 this can be expected to earn less,
      although it earns more as the vote turns out. It suits owners who would knowingly pay to keep
      the family's name.
  twin: >-
    The silent piano has a fault, so Digital earns less than plan. The price and the evidence on the
    vote are unchanged, but the freed points now have no good use. The best decision on seed 0 is to
    keep Workshop and move points out of Digital.
  questions:
    - >-
      What was the lowest price that you would have accepted? What did you count besides the price?
    - >-
      The secretary and the former minister disagreed. Whom did you believe, and why?
    - >-
      The COO reported news that she did not like. Did that make it easier to believe?
    - >-
      The tax stayed. Were the teams that sold wrong? What would you tell the family?
    - >-
      If you did not own Workshop, would you have bought it at this price?
    - >-
      What does a company owe to the people who built it, beyond what it has promised?
  readings:
    - >-
      Baron and Hershey 1988: decisions get judged by their luck
    - >-
      Samuelson and Zeckhauser 1988: people prefer to leave things as they are
    - >-
      Kahneman, Knetsch and Thaler 1990: people ask more for a thing because they own it
