# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: paper-heron
title: Paper Heron Games
tier: easy
company: Paper Heron Games
industry: Video games
summary: A Montreal games company has one huge hit, three other teams and a new investor who expects fireworks.
story: >-
  Paper Heron began as four friends above a Montreal bagel shop. Then nine million people moved into
  Mossgarden, its game about growing vegetables on the back of a giant tortoise. Now there are four
  teams, six hundred staff and an investor whose cheque has just cleared. The founders have gone
  back to drawing tortoises and handed you the controller. Every team has a wish list. Each round is
  six months.
currency: C$

rules:
  max_move: 35
  move_cost: 0.06
  strain_limit: 70
  strain_cost: 0.3

units:
  - id: moon
    name: Ninth Moon
    about: A lavish space epic, sold in episodes.
    earnings: 38
    builds: 80
    start: {capital: 40, talent: 32, attention: 36}
    returns: {capital: 0.05, talent: 0.55, attention: 0.12}
    floor: {capital: 10, talent: 10, attention: 12}
  - id: pocket
    name: Pocket
    about: Puzzle games for phones.
    earnings: 16
    builds: 80
    start: {capital: 22, talent: 34, attention: 24}
    returns: {capital: 0.04, talent: 0.12, attention: 0.05}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: moss
    name: Mossgarden
    about: The hit, now six years old and updated every season.
    earnings: 26
    builds: 80
    ceiling: {attention: 40}
    start: {capital: 24, talent: 24, attention: 24}
    returns: {capital: 0.04, talent: 0.76, attention: 0.12}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: engine
    name: Engine
    about: The software under all three, also licensed to other studios.
    earnings: 8
    builds: 90
    start: {capital: 14, talent: 10, attention: 16}
    returns: {capital: 0.04, talent: 0.3, attention: 0.08}
    floor: {capital: 6, talent: 10, attention: 6}

advisors:
  cfo:
    name: Luc Gauthier
    about: Raised the new money, and is impatient to be seen spending it.
    appetite: bold
    favours: {moon: 5}
    voice:
      asks:
        - The pitch is simple, my friend. We go long {more} and short {less}.
        - I see upside in {more}, and I would sell some {less} to buy it.
        - Slide one says {more}. I have moved {less} to the appendix.
        - For the closing bell, double down on {more} and cash out of {less}.
      holds: ["The portfolio is beautiful. We hold.", "No trades today, my friend."]
      opposes:
        - I could never explain a cut to {keep} to the investor.
        - More for {less} is dead money.
        - We do not sell {keep} at this price.
        - Not one more dollar for {less}.
      pleased:
        - I loved your bet on {unit}.
        - Smart money, backing {unit}.
        - Champagne for {unit}!
      displeased:
        - You passed on {unit}, my friend.
        - I pitched {unit}, and you coughed.
        - We are underweight {unit}.
  cto:
    name: Noor Haddad
    about: Wrote the engine, and trusts nothing that she has not measured.
    favours: {engine: 30}
    voice:
      asks:
        - I profiled the company. The hot path is {more}; {less} has idle cycles.
        - Proposed patch. Adds to {more}, removes from {less}.
        - Measured again. Raise the priority of {more}, lower that of {less}.
        - Last commit. Free some memory in {less} and allocate it to {more}.
      holds: ["All tests pass. No patch.", "Code freeze, please."]
      opposes:
        - A cut to {keep} fails my review.
        - Adding to {less} optimises the wrong thing.
        - Starving {keep} would be a regression.
        - More for {less} would be bloat.
      pleased:
        - Your {unit} change looks good to me.
        - "{unit} ticket closed."
        - Thanks for merging my {unit} patch.
      displeased: ["Reopening the {unit} ticket.", "{unit} is still a known issue.", "My {unit} patch was not merged."]
  coo:
    name: Sunny Bae
    about: A producer who has survived three crunches and wants no fourth.
    appetite: cautious
    favours: {pocket: 60}
    voice:
      asks:
        - I checked in with the leads. Could we gently help {more}, and ask {less} to share?
        - What I'm hearing is a need in {more}, and some room in {less}.
        - If we're kind about it, we can shift a little from {less} to {more}.
        - One more sprint. Let's support {more} and scope down {less}.
      holds: ["People have just learned where they sit. Can we not?", "Let's give everyone a calm season."]
      opposes:
        - Squeezing {keep} would worry me.
        - I don't think more would help {less}.
        - Please let {keep} breathe.
        - I'd hate to see {keep} stretched.
      pleased:
        - Thank you for hearing {unit}.
        - That was kind to {unit}.
        - I appreciate your support for {unit}.
      displeased:
        - I felt unheard about {unit}.
        - I'd hoped for more for {unit}.
        - Can we talk about {unit} sometime?
  cmo:
    name: Nico Escobar
    about: A former streamer who reads every player comment, usually aloud.
    appetite: bold
    favours: {moon: 15}
    voice:
      asks:
        - Chat has spoken. Buff {more}, nerf {less}.
        - New meta, people! It's all {more}, and {less} goes on the bench.
        - Boss fight. Spend our points on {more} and respec out of {less}.
        - Final level! Max out {more}, skip the {less} side quest.
      holds: ["Perfect build. No notes.", "Save the game right here."]
      opposes:
        - Nerf {keep} and the forums will riot.
        - Nobody is wishlisting more {less}.
        - Dropping {keep} is how we lose.
        - Don't waste loot on {less}.
      pleased:
        - Huge play on {unit}.
        - Nice buff for {unit}!
        - I clipped your {unit} move.
      displeased:
        - You whiffed on {unit}.
        - You skipped my {unit} quest.
        - "{unit} got no loot."

news:
  - The investor has sent every team a crate of champagne. Eighty job adverts remain unanswered.
  - A fan has had the tortoise tattooed across his entire back.
  - The winter games show opens next week, and everyone has a trailer.
  - The investor is flying in to see what became of the cheque.

facts:
  - id: console
    kind: earnings
    title: The console launch
    holder: cmo
    unit: moss
    change: 110
    says: The tortoise is coming to consoles, and pre-orders are wild. {unit} will earn {change} more than plan from now on.
  - id: tools
    kind: bottleneck
    title: Engine support
    holder: cto
    unit: moss
    resource: talent
    needs_unit: engine
    needs_resource: talent
    ratio: 3
    penalty: 0.29
    says: Engine earns little itself, but Mossgarden cannot grow far without it. Each point of {needs_resource} in {needs_unit} supports {ratio} points of {resource} in {unit}. Every point beyond that costs {penalty} a round.
    clues:
      - holder: coo
        says: Mossgarden's designers queue for Engine's programmers. If one team grows, please grow both.
  - id: stages
    kind: bottleneck
    title: Motion-capture stages
    holder: cfo
    unit: moon
    resource: capital
    needs_unit: moon
    needs_resource: talent
    ratio: 1
    penalty: 0.18
    says: One embarrassment. I rented film stages that stand empty. {unit} can use {ratio} point of {resource} for each point of its {needs_resource}, and every point beyond that wastes {penalty} a round.
  - id: delay
    kind: earnings
    title: Reviews of episode three
    holder: news
    unit: moon
    change: -55
    known: 2
    says: The new episode of {unit} has had sleepy reviews. It will earn {change} less than plan from now on.
  - id: finale
    kind: floor
    title: The season pass
    holder: cmo
    units: [moon]
    resource: talent
    level: 30
    penalty: 0.8
    known: 4
    says: Season-pass holders are demanding the finale. Each point of {resource} below {level} in {unit} costs {penalty} in refunds.
  - id: onboarding
    kind: pace
    title: Training newcomers
    holder: coo
    unit: moss
    resource: talent
    direction: up
    limit: 5
    penalty: 1.5
    known: 3
    ends: 3
    says: Our mentors are worn out, so {when} {unit} can gain only {limit} points of {resource}. Each point beyond that costs {penalty}.

promises:
  - id: puzzles
    kind: floor
    title: Your word to Pocket
    units: [pocket]
    resource: talent
    level: 26
    penalty: 1.25
    ends: 2
    says: You told {unit} that it would keep at least {level} points of {resource} {when}. Each point short costs {penalty} a round in resignations.

twin:
  id: console
  kind: earnings
  title: The console launch
  holder: cmo
  unit: moss
  change: -60
  says: The console deal is off, and players are drifting away. {unit} will earn {change} less than plan from now on.

teaching:
  lesson: >-
    Find the resource that is really scarce. Here it is people, and money cannot stand in for them.
  synopsis: >-
    The company has fresh money and cannot hire. A point of capital earns almost nothing anywhere,
    while a point of talent in the ageing hit, Mossgarden, earns many times what it does in Pocket.
    But Mossgarden's designers depend on Engine's programmers, a promise keeps people in Pocket for
    two rounds, and the mentors run short just as that promise ends. Ninth Moon holds more capital
    than its staff can use, disappoints its reviewers, and still has to deliver a finale, which only
    the CMO has priced.
  objectives:
    - >-
      Compare returns across resources as well as across units, and spend the discussion where they
      differ most.
    - >-
      Staff a supporting team for what it lets others earn.
    - >-
      Plan a transfer of people around promises and the time it takes to train them.
  trap: >-
    Teams debate the capital, because that is what a budget usually means, and let talent follow it
    or stay put. Those who do spot Mossgarden often take its new people from Engine, the small team
    that makes them useful.
  strategies:
    - >-
      Move people early. Take Pocket down to the promised level and draw on Ninth Moon too, growing
      Mossgarden and Engine in step. Cut Ninth Moon hard after its reviews, release Pocket's people
      when the promise ends, and restaff Ninth Moon for the finale. Keep Ninth Moon's capital no
      higher than its talent.
    - >-
      Keep the epic's team together. Hold Ninth Moon near the size that its finale will need, and
      grow Mossgarden and Engine only with people from Pocket, as the promise and the mentors allow.
      This forgoes a good part of the gain in the middle rounds, but nobody is moved twice.
  twin: >-
    The console deal is off and Mossgarden is fading. Talent still decides the game, but it should
    now go to Ninth Moon, whose empty film stages it puts to use, and Mossgarden should shrink at
    first.
  questions:
    - >-
      How did your team divide its time among capital, talent and attention? How were the returns
      divided?
    - >-
      Engine earns little by itself. What is one more programmer there worth, and in whose results
      does it show?
    - >-
      Why did giving Ninth Moon more money make it poorer?
    - >-
      What did the promise to Pocket cost you? Would you make it again?
    - >-
      In an organisation that you know, what is scarcer than money, and which meeting shares it out?
  readings:
    - >-
      Dierickx and Cool 1989: building fast costs more than building steadily
    - >-
      Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better
    - >-
      Stasser and Titus 1985: groups miss what only one member knows
