# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: orsena-stone
title: Orsena Stone
tier: tension
company: Orsena Stone
industry: Quarrying
summary: A quarry company can pay for one study before it buys a hill, and its board is afraid of an old dam.
story: >-
  You run three quarries. A hill that may hold good marble is for sale. Heavy rains are coming, and
  your board is afraid for the old dam that holds your waste mud. Each round is one year.

rules: {move_cost: 0.05, strain_limit: 55, strain_cost: 0.35}

units:
  - id: gravel
    name: Gravel
    about: Crushed granite.
    earnings: 36
    builds: 80
    start: {capital: 40, talent: 38, attention: 36}
    returns: {capital: 0.24, talent: 0.24, attention: 0.22}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: lime
    name: Lime
    about: Sold to steelworks.
    earnings: 28
    builds: 80
    start: {capital: 32, talent: 32, attention: 32}
    returns: {capital: 0.22, talent: 0.22, attention: 0.2}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: marble
    name: Marble
    about: Cut blocks.
    earnings: 22
    builds: 80
    start: {capital: 28, talent: 30, attention: 32}
    returns: {capital: 0.2, talent: 0.2, attention: 0.19}
    floor: {capital: 10, talent: 10, attention: 10}

advisors:
  cfo:
    name: Helena Varga
    about: Dislikes waste.
    favours: {marble: 70}
    voice:
      asks: ["I would give more to {more}, and less to {less}.", "My figures favour {more} over {less}.", "Move money from {less} to {more}."]
      holds: ["No change is worth its cost."]
      opposes: ["Do not cut {keep}.", "{less} has enough.", "I oppose cutting {keep}."]
      pleased: ["Funding {unit} was sensible."]
      displeased: ["My request for {unit} was refused."]
      retracts: ["My figure for “{claim}” was wrong."]
  cto:
    name: Idris Wanjala
    about: Trusts measurements.
    appetite: bold
    favours: {gravel: 90, lime: -35}
    voice:
      asks: ["Build up {more} and reduce {less}.", "{more} needs equipment more than {less}.", "My calculations favour {more} over {less}."]
      holds: ["I would adjust nothing."]
      opposes: ["Cutting {keep} is an error.", "{keep} must not shrink.", "{less} cannot use more."]
      pleased: ["You were correct about {unit}."]
      displeased: ["You underestimated {unit}."]
      retracts: ["On “{claim}”, my test measured the wrong thing."]
  coo:
    name: Petra Zeman
    about: Puts safety first.
    favours: {gravel: 80}
    voice:
      asks: ["{more} needs help more than {less}.", "Send crews from {less} to {more}.", "My managers want {more} before {less}."]
      holds: ["Let the crews work undisturbed."]
      opposes: ["Please protect {keep}.", "Cuts to {keep} worry me.", "{less} can manage."]
      pleased: ["The crews in {unit} thank you."]
      displeased: ["{unit} is still waiting for help."]
  cmo:
    name: Matteo Salvi
    about: Sells to architects.
    appetite: bold
    favours: {marble: 90}
    voice:
      asks: ["Customers want {more}, not {less}.", "I can sell more {more} than {less}.", "Choose {more} over {less}."]
      holds: ["Our customers are content."]
      opposes: ["Cutting {keep} loses orders.", "Buyers are asking for {keep}.", "Nobody asks for more {less}."]
      pleased: ["Buyers noticed your support for {unit}."]
      displeased: ["We lost orders in {unit}."]

news:
  - Newspapers are showing pictures of our old dam.
  - The region has published its building plans.
  - The owners want a valuation, so this last round counts twice.

risks:
  - id: dam
    title: Will our dam break?
    says: Of {out_of} similar dams, {happened} broke in such rains, and each filled a valley with mud.
    happened: 3
    out_of: 10
    settles: 1
    if_yes: The dam broke and filled the valley with mud. Nobody was hurt.
    if_no: The dam held, and its pond has been drained.
    as_written: "yes"
  - id: solid
    title: Is the hill's marble solid?
    says: Of {out_of} nearby hills, {happened} were solid. The others were cracked.
    happened: 4
    out_of: 10
    settles: 1
    if_yes: The first cuts show solid marble.
    if_no: The first cuts show deep cracks.
    as_written: "yes"
  - id: furnace
    title: Will the steelworks restart its second furnace?
    says: Of {out_of} furnaces that were stopped for as long, {happened} were restarted.
    happened: 3
    out_of: 10
    known: 2
    settles: 2
    if_yes: The furnace is running, and it needs our lime.
    if_no: The furnace has been closed permanently.
    as_written: "yes"

signs:
  - id: echo
    title: The test with sound waves
    risk: solid
    right: 7
    out_of: 10
    as_written: "no"
    reports:
      - holder: cto
        if_yes: I tested the hill with sound waves. The test shows a solid hill. It was right at {right} of {out_of} sites.
        if_no: I tested the hill with sound waves. The test shows a cracked hill. It was right at {right} of {out_of} sites.
  - id: foreman
    title: The foreman's opinion
    risk: solid
    right: 9
    out_of: 12
    as_written: "yes"
    reports:
      - holder: coo
        if_yes: Our foreman expects solid marble. He judged {right} of {out_of} hills correctly.
        if_no: Our foreman expects cracks. He judged {right} of {out_of} hills correctly.
  - id: railway
    title: The railway's planner
    risk: furnace
    right: 18
    out_of: 20
    known: 2
    as_written: "yes"
    reports:
      - holder: coo
        if_yes: The planner who books the steelworks' trains expects the furnace to restart.
        if_no: The planner who books the steelworks' trains expects the furnace to stay closed.
    clues:
      - holder: cfo
        says: Petra talks to a man who plans the steelworks' trains. He knows little about steel, although {right} of his {out_of} forecasts were right.

studies:
  - id: scan
    title: Scan the dam
    risk: dam
    right: 49
    out_of: 50
    price: 4
    says: Engineers would look inside it with radar. They were right about {right} of {out_of} dams.
    if_yes: The scan shows that the dam will break.
    if_no: The scan shows that the dam will hold.
    as_written: "yes"
  - id: drill
    title: Drill the hill
    risk: solid
    right: 18
    out_of: 20
    price: 7
    says: Geologists would take samples from six holes. They were right about {right} of {out_of} hills.
    if_yes: The drilled samples are solid.
    if_no: The drilled samples are cracked.
    as_written: "yes"

bets:
  - {id: buy, title: Buy the hill, says: It lies beside our marble quarry., price: 105}

facts:
  - id: blocks
    kind: earnings
    title: Marble from the hill
    holder: cmo
    unit: marble
    change: 240
    starts: 2
    only_if: [buy, solid]
    says: If we buy the hill and it is solid, {unit} earns {change} more than plan {when}.
  - id: crushing
    kind: earnings
    title: Cracked marble for roads
    holder: cfo
    unit: gravel
    change: 95
    truth: 0
    starts: 2
    only_if: [buy]
    unless: [solid]
    says: If we buy the hill and its marble is cracked, we crush it for roads. {unit} then earns {change} more than plan {when}.
    clues:
      - holder: cto
        says: Our machines can easily crush marble. It is much softer than granite.
      - holder: cmo
        says: Road builders refuse any stone softer than granite.
  - id: cleanup
    kind: payment
    title: Cleaning the valley
    holder: coo
    amount: -90
    ends: 1
    only_if: [dam]
    says: I fear the dam most. Nobody lives below it, but if it breaks, cleaning the valley costs {amount} {when}.
    clues:
      - holder: cfo
        says: We cannot repair, drain or insure the dam before the rains.
  - id: kiln
    kind: earnings
    title: The new lime oven
    holder: cto
    unit: lime
    change: 85
    ends: 2
    says: Our new oven has passed its trials. {unit} earns {change} more than plan {when}.
  - id: trucks
    kind: earnings
    title: Driverless trucks
    holder: cto
    unit: gravel
    change: 150
    truth: 0
    known: 2
    says: In a month's trial, my driverless trucks moved three times as much stone. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: coo
        says: The new trucks run well. As always, they wait at the machine that crushes the stone, which already works day and night.
  - id: orders
    kind: earnings
    title: Lime for the second furnace
    holder: cmo
    unit: lime
    change: 170
    known: 2
    only_if: [furnace]
    says: The second furnace would start work at once. If it restarts, {unit} earns a further {change} of plan {when}.
  - id: dust
    kind: floor
    title: Dust inspections
    holder: coo
    units: [gravel]
    resource: attention
    level: 34
    penalty: 0.8
    known: 2
    says: Inspectors will measure our dust {when}. Each point of {resource} below {level} in {unit} costs {penalty} a year in fines.
    clues:
      - holder: cmo
        says: Petra was also worried about dust inspectors two years ago, and none came.
      - holder: cfo
        says: The inspectors who measure dust have written to say on which days they will come.
  - id: harbour
    kind: earnings
    title: The harbour wall
    holder: cfo
    unit: gravel
    change: 110
    known: 3
    says: The port has signed a contract for the granite that we already make, at a high price. {unit} will earn {change} more than plan {when}.

promises:
  - id: crews
    kind: floor
    title: Your word to the gravel crews
    units: [gravel]
    resource: talent
    level: 38
    penalty: 0.9
    ends: 2
    says: You promised {unit} {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: blocks
  kind: earnings
  title: Marble from the hill
  holder: cmo
  unit: marble
  change: 90
  starts: 2
  only_if: [buy, solid]
  says: If we buy the hill and it is solid, {unit} earns {change} more than plan {when}.

teaching:
  lesson: >-
    Pay for a study only if its result could change what you do. Its accuracy, its price and your
    fear do not settle that.
  synopsis: >-
    The CEO can buy one study. A scan of an old dam is cheap and almost always right, but nothing
    can be done about the dam. Drilling a hill that is for sale costs more and is less accurate, but
    it decides a purchase of $105M. On seed 0 the sound test and the foreman disagree, and the chance
    of solid marble is 46%. The best play drills, finds solid samples, and buys. The marble is solid,
    and the dam breaks. So a team that rightly refused the scan pays $90M, and a team that bought
    the scan pays the same. On other seeds the samples may be cracked, and then the hill should be
    refused. When the sound test and the foreman both expect cracks, neither study is worth its price.
    Round 2 brings a smaller risk, a steel furnace, on which the evidence is free.
  objectives:
    - Before buying a study, say what you would do after each of its possible results.
    - Compare a study's price with the loss that it could prevent, and not with the size of the risk.
    - Keep the quality of a decision apart from its outcome.
  trap: >-
    The dam is frightening, and the scan looks like the better product. A team that buys it cannot
    drill, and must decide on the hill with a chance close to one half. The CFO also makes drilling
    look unnecessary: she says that cracked marble can be sold for roads. But the CTO says that
    marble is softer than granite, and the CMO says that road builders refuse such stone.
  strategies:
    - >-
      Drill, and buy the hill only if the samples are solid. Start to build Marble at once if
      you buy, and Lime if you do not. In round 2, follow the train planner: on seed 0, move capital
      from Gravel to Lime. Keep Gravel's talent for the promise and its attention for the
      inspectors, and return some capital to it in round 3.
    - >-
      Buy no study, and refuse the hill. Move resources from Marble to Lime, and keep the attention
      that the inspectors require in Gravel. On seed 0 this gives up expected profit, but it never risks the
      price of the hill in a year when the dam may break.
  twin: >-
    Solid marble from the hill adds 90% to Marble's earnings, and not 240%. The hill is then not
    worth its price even if it is solid. Drilling can no longer change the decision, so the best play
    buys no study and refuses the hill.
  questions:
    - What would you have done if the scan said that the dam would break? And if it said that it would hold?
    - What is the most that you would have paid for drilling? How did you find that figure?
    - The dam broke. Was it a mistake to refuse the scan?
    - If cracked marble could really be sold for roads, what would drilling be worth?
    - Here the valley is empty and the dam cannot be repaired. What changes if people live below it?
  readings:
    - "Howard 1966, Information Value Theory: what it is worth to reduce an uncertainty"
    - "Bastardi and Shafir 1998, On the Pursuit and Misuse of Useless Information: people wait for facts that should not change their choice"
    - "Baron and Hershey 1988, Outcome Bias in Decision Evaluation: decisions get judged by their luck"
