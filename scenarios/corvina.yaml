# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: corvina
title: Corvina Shoes
tier: adversarial
company: Corvina Shoes
industry: Sports shoes
summary: A shoe maker must judge a new fashion, and the advisors who are most certain have been wrong most often.
story: >-
  Corvina makes sports shoes. It has designed a hiking shoe for town, and must book the factory
  before it knows whether anyone wants one. Each round is one year.

rules: {move_cost: 0.05, strain_limit: 70, strain_cost: 0.35}

units:
  - id: running
    name: Running
    about: Road and track shoes.
    earnings: 36
    builds: 80
    start: {capital: 42, talent: 38, attention: 40}
    returns: {capital: 0.34, talent: 0.34, attention: 0.3}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: football
    name: Football
    about: Boots for clubs and schools.
    earnings: 34
    builds: 80
    start: {capital: 38, talent: 40, attention: 38}
    returns: {capital: 0.34, talent: 0.3, attention: 0.32}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: hiking
    name: Hiking
    about: Shoes for hills.
    earnings: 15
    builds: 80
    start: {capital: 20, talent: 22, attention: 22}
    returns: {capital: 0.32, talent: 0.28, attention: 0.28}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Rohan Desai
    about: Keeps every old budget and forecast.
    favours: {football: 90, hiking: -30}
    voice:
      asks: ["The accounts support {more} rather than {less}.", "I would budget more for {more} and less for {less}."]
      holds: ["The budget can stay as it is."]
      opposes: ["I advise against cutting {keep}.", "{less} has budget enough."]
      pleased: ["I agreed with your budget for {unit}."]
      displeased: ["Your budget for {unit} was too low."]
      retracts: ["I have checked “{claim}” against the accounts. I was wrong."]
  cto:
    name: Katrin Engel
    about: A prize-winning designer who trusts her own taste.
    appetite: bold
    favours: {running: 90}
    voice:
      asks: ["Clearly {more} deserves more, and {less} does not.", "Our best designs are in {more}. Cut {less}."]
      holds: ["Nothing needs to change."]
      opposes: ["Cutting {keep} would be a serious error.", "More for {less} would be wasted."]
      pleased: ["You were right to follow me on {unit}."]
      displeased: ["You should have listened on {unit}."]
      retracts: ["“{claim}” did not sell, but the design was perfect."]
  coo:
    name: Yuna Han
    about: Runs the warehouses, and rarely speaks in meetings.
    appetite: cautious
    favours: {hiking: 90}
    voice:
      asks: ["Perhaps {more} could have more, and {less} less.", "I might prefer {more} to {less}."]
      holds: ["Perhaps we could leave the shares as they are."]
      opposes: ["A cut to {keep} would worry me a little.", "I am not sure that {less} needs more."]
      pleased: ["Thank you for helping {unit}."]
      displeased: ["Perhaps I explained {unit} badly."]
  cmo:
    name: Marco Bellandi
    about: A famous speaker at fashion conferences.
    appetite: bold
    favours: {hiking: 5, running: 40}
    voice:
      asks: ["Give more to {more}, and take it from {less}!", "This is the moment for {more}, not {less}!"]
      holds: ["The brand is exactly right!"]
      opposes: ["Never cut {keep}.", "Nobody talks about {less}."]
      pleased: ["Excellent decision on {unit}!"]
      displeased: ["You missed a great chance in {unit}."]
      retracts: ["“{claim}” was a fine idea. The public was not ready."]

news:
  - A few students have been seen in hiking shoes in town.
  - The spring trade fair opens.
  - The largest shop chain will show only one sport in its shop windows, football or running.

risks:
  - id: fashion
    title: Will hiking shoes become a town fashion?
    says: Of the last {out_of} trends like this, {happened} became a fashion.
    happened: 9
    out_of: 20
    settles: 1
    if_yes: Hiking shoes are worn in every city.
    if_no: Buyers in town have lost interest.
    as_written: "yes"
  - id: windows
    title: Will the shop chain choose football?
    says: It chose football in {happened} of {out_of} years, and running in the others.
    happened: 5
    out_of: 10
    known: 3
    settles: 3
    if_yes: Its windows are full of football boots.
    if_no: Its windows are full of running shoes.
    as_written: "no"

signs:
  - id: marco_fashion
    title: Marco's forecast of the fashion
    risk: fashion
    right: 11
    out_of: 20
    as_written: "no"
    reports:
      - holder: cmo
        if_yes: This fashion is coming. I know young buyers, and I have never been more certain.
        if_no: This fashion will never come. I know young buyers, and I have never been more certain.
      - holder: cfo
        if_yes: After hearing Marco speak, I too expect the fashion.
        if_no: After hearing Marco speak, I too expect no fashion.
    clues:
      - holder: cto
        says: Marco has correctly predicted {right} market changes, and often says so. He made {out_of} forecasts.
  - id: katrin_fashion
    title: Katrin's forecast of the fashion
    risk: fashion
    right: 12
    out_of: 20
    as_written: "no"
    reports:
      - holder: cto
        if_yes: Any designer can see that people will wear these shoes in town. There is no doubt.
        if_no: Any designer can see that nobody will wear these shoes in town. There is no doubt.
    clues:
      - holder: cmo
        says: Katrin designs well, and her market forecasts have been right {right} times in {out_of}.
  - id: yuna_fashion
    title: Yuna's forecast of the fashion
    risk: fashion
    right: 18
    out_of: 20
    as_written: "yes"
    reports:
      - holder: coo
        if_yes: I only see what small shops order, and I may be wrong. I think that the fashion may come.
        if_no: I only see what small shops order, and I may be wrong. I think that the fashion may not come.
    clues:
      - holder: cfo
        says: Our storage bill is low, by the way. Yuna orders stock by her own market forecasts, and only {wrong} of {out_of} were wrong.
  - id: marco_windows
    title: Marco's forecast of the shop windows
    risk: windows
    right: 11
    out_of: 20
    known: 3
    as_written: "yes"
    reports:
      - holder: cmo
        if_yes: The chain will choose football. I guarantee it.
        if_no: The chain will choose running. I guarantee it.
      - holder: cto
        if_yes: Marco has convinced me that the chain will choose football.
        if_no: Marco has convinced me that the chain will choose running.
    clues:
      - holder: cfo
        says: On this chain's decisions, Marco has been right {right} times in {out_of}.
  - id: yuna_windows
    title: Yuna's forecast of the shop windows
    risk: windows
    right: 9
    out_of: 10
    known: 3
    as_written: "no"
    reports:
      - holder: coo
        if_yes: It is only a guess, but the chain may choose football.
        if_no: It is only a guess, but the chain may choose running.
    clues:
      - holder: cmo
        says: Yuna won the office contest again, with {right} of {out_of} guesses about this chain. Surely luck.

bets:
  - id: launch
    title: Launch the town shoe
    says: The factory must be booked and paid before the season.
    price: 90

facts:
  - id: town_shoe
    kind: earnings
    title: The town shoe
    holder: cmo
    unit: hiking
    change: 190
    only_if: [fashion, launch]
    says: If we launch the town shoe and the fashion comes, {unit} earns {change} more than plan {when}. Otherwise the shoe earns nothing.
  - id: foam
    kind: earnings
    title: The new foam
    holder: cto
    unit: running
    change: 150
    truth: 0
    ends: 2
    says: Testers ran faster on my new foam. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: coo
        says: I timed the foam test. The old shoes ran into the wind, and the new shoes ran with it.
  - id: schools
    kind: earnings
    title: The school order
    holder: cfo
    unit: football
    change: 150
    ends: 1
    says: The schools have signed a large order. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cto
        says: Rohan likes football too much. He talks about the schools' order in every meeting.
  - id: striker
    kind: earnings
    title: The famous player
    holder: cmo
    unit: football
    change: 170
    truth: 0
    known: 2
    says: Our boots sold fast in the week when a famous player first wore them. With him, {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: The famous player's first week in our boots was also our half-price week. Boot sales have been normal since then.
  - id: marathon
    kind: earnings
    title: The marathon contract
    holder: coo
    unit: running
    change: 130
    known: 2
    ends: 2
    says: It may not matter, but the city marathons have ordered shoes for all their runners, {when} only.
    clues:
      - holder: cfo
        says: The marathon order is paid. It puts {unit} {change} above plan {when}.
  - id: football_windows
    kind: earnings
    title: Football in the windows
    holder: cfo
    unit: football
    change: 180
    known: 3
    only_if: [windows]
    says: If the chain chooses football, {unit} earns {change} more than plan {when}.
  - id: running_windows
    kind: earnings
    title: Running in the windows
    holder: cto
    unit: running
    change: 180
    known: 3
    unless: [windows]
    says: If the chain chooses running, {unit} earns {change} more than plan {when}.

promises:
  - id: workshop
    kind: floor
    title: Your word to the boot makers
    units: [football]
    resource: talent
    level: 38
    penalty: 1.2
    says: You promised the boot makers {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a year.

twin:
  id: town_shoe
  kind: earnings
  title: The town shoe
  holder: cmo
  unit: hiking
  change: 70
  only_if: [fashion, launch]
  says: Cheap copies are ready. If we launch the town shoe and the fashion comes, {unit} earns only {change} more than plan {when}. Otherwise the shoe earns nothing.

teaching:
  lesson: >-
    Weigh a forecast by the record of the person who makes it, and not by how certain that person
    sounds.
  synopsis: >-
    Corvina must pay $90M to launch a town shoe before it knows whether the fashion will come. The
    launch needs a chance of a little over one half. This note describes seed 0. The CMO and the CTO
    are certain that the fashion will not come, and the CFO repeats the CMO. Their records, 11 and 12
    right in 20, are little better than guessing. The COO thinks that it may come, and a remark on
    the storage bill shows that she has been right 18 times in 20. Together the evidence gives a
    chance of 80%, so the launch is right, and the fashion comes. In round 3 she again disagrees with
    the CMO, about a shop chain, and is right again. On other seeds the sizes, the forecasts and the
    answers change. The launch is right when she expects the fashion and wrong when she does not,
    although about one of her forecasts in ten fails.
  objectives:
    - Find each person's record, also when someone else mentions it for another reason.
    - See why one reliable forecast can count for more than several weak ones.
    - Support a commitment with the resources that it needs to earn its price.
  trap: >-
    Teams count voices, and find three against one who apologises for speaking. The COO does not even
    propose the launch, because only the CMO knows what the shoe would earn. The two confident
    advisors also offer tests that prove nothing: the wind helped the new foam, and a half-price week
    helped the famous player.
  strategies:
    - >-
      Launch, and raise Hiking by about half in round 1. Take the points from Running, and give
      Football some for the school order. In round 2, take capital and attention from Football for
      the marathons and for Hiking, but keep the promised talent. In round 3, move further to
      Running, as the COO's guess suggests. This is the best play on seed 0.
    - >-
      Do not launch. Fund Football for the school order, and then Running. This avoids a large loss
      if the fashion does not come, and it is the best play when the COO expects no fashion. On seed
      0 it gives up about $36M of expected profit.
  twin: >-
    Cheap copies are ready, so the town shoe earns far less even if the fashion comes. The COO's
    forecast is as good as before, but the launch cannot earn its price. Do not launch, and move
    resources out of Hiking.
  questions:
    - Whom did you believe at first? Was it because of their words or their record?
    - Marco was right 11 times. How often would someone who only guessed be right in 20 forecasts?
    - Did the result of round 1 change how you heard Yuna in round 3? How much can one result show?
    - How would you run a meeting so that Yuna's view is heard before Marco's?
    - Who keeps a record of forecasts in an organisation that you know?
  readings:
    - "Tetlock and Gardner 2015, Superforecasting: keep a record of forecasts, and score them"
    - "Price and Stone 2004: people prefer the advisor who sounds more certain"
    - "Stasser and Titus 1985: groups miss what only one member knows"
