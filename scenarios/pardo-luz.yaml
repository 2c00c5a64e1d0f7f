# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: pardo-luz
title: Pardo & Luz
tier: adversarial
company: Pardo & Luz
industry: Fashion retail
currency: €
summary: A Spanish clothing chain has a fast-growing app, two hundred provincial shops and a board that gets on unusually well.
story: >-
  Two seamstresses opened the first Pardo & Luz in Zamora in 1974. It now dresses half of provincial
  Spain, keeps six marble flagships for the other half, and has a much-admired app. You were hired
  to float it. Your four executives lunch together every Friday, and pride themselves on never
  having needed a vote. Each round is a six-month season.

rules:
  max_move: 40
  move_cost: 0.03
  strain_limit: 70
  strain_cost: 0.15

units:
  - id: online
    name: Online
    about: Orders from the app, delivered home.
    earnings: 34
    growth: 3
    builds: 80
    start: {capital: 30, talent: 32, attention: 34}
    returns: {capital: 0.45, talent: 0.44, attention: 0.43}
    floor: {capital: 15, talent: 15, attention: 15}
  - id: flagships
    name: Flagships
    about: Six big-city stores.
    earnings: 11
    builds: 80
    start: {capital: 16, talent: 16, attention: 14}
    returns: {capital: 0.14, talent: 0.25, attention: 0.27}
    locked: [capital]
    floor: {talent: 6, attention: 6}
  - id: wholesale
    name: Wholesale
    about: Ranges for department stores.
    earnings: 25
    start: {capital: 22, talent: 20, attention: 20}
    returns: {capital: 0.35, talent: 0.34, attention: 0.35}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: town
    name: Town shops
    about: The two hundred provincial branches.
    earnings: 13
    builds: 80
    start: {capital: 32, talent: 32, attention: 32}
    returns: {capital: 0.17, talent: 0.16, attention: 0.16}

advisors:
  cfo:
    name: Montserrat Ubach
    about: A former banker who prices everything by its growth.
    appetite: steady
    favours: {online: 60}
    voice:
      asks:
        - Investors will pay for {more}. They will not pay for {less}.
        - Overweight {more}; underweight {less}.
        - The prospectus should lead with {more}, funded by {less}.
        - My closing position is long {more}, short {less}.
      holds: ["I rate the present budget a hold."]
      opposes:
        - Cutting {keep} would lower our price.
        - I see no upside in {less}.
        - Do not sell {keep} cheap.
        - Any cut to {keep} has my veto.
      pleased:
        - We bought {unit} well.
        - Backing {unit} was sound.
        - I have upgraded you on {unit}.
      displeased:
        - We remain underinvested in {unit}.
        - You passed on {unit}.
        - I query your line on {unit}.
  cto:
    name: Dmitri Yelin
    about: Built the app, and buys nothing in shops.
    appetite: steady
    favours: {online: 40}
    voice:
      asks:
        - My dashboard says {more} up, {less} down.
        - I reran the model. It takes from {less} and gives to {more}.
        - Same query, fresh data. Scale {more}, throttle {less}.
        - Final release. Upgrade {more}, downgrade {less}.
      holds: ["No changes to ship."]
      opposes:
        - Cutting {keep} would be a bug.
        - More for {less} does not compute.
        - Please don't roll back {keep}.
        - Treat {keep} as read-only.
      pleased:
        - Ticket closed on {unit}.
        - Good patch for {unit}.
        - Logged, with thanks, for {unit}.
      displeased:
        - You dismissed my alert on {unit}.
        - My ticket for {unit} is still open.
        - My request for {unit} timed out.
  coo:
    name: Nuria Sagasti
    about: Rose from the stockroom, and dislikes a quarrel.
    appetite: steady
    favours: {online: 40}
    voice:
      asks:
        - Unless I'm missing something, it's more for {more} and less for {less}.
        - I'd lean to {more}, if {less} can spare it.
        - Perhaps a bit more for {more}, out of {less}?
        - If nobody minds, I'd help {more} before {less}.
      holds: ["I'm happy as we are, if everyone else is."]
      opposes:
        - I'd be uneasy about cutting {keep}.
        - I'd rather not add to {less}.
        - It seems a shame to squeeze {keep}.
        - Do go gently on {keep}.
      pleased:
        - That was kind to {unit}.
        - Thank you for thinking of {unit}.
        - I was glad about {unit}.
      displeased:
        - Sorry, but I did ask for {unit}.
        - I'm sure you had reasons on {unit}.
        - I had rather hoped for {unit}.
  cmo:
    name: Lucien Thibault
    about: Came from a Paris magazine, and dreads being late to anything.
    appetite: bold
    favours: {online: 60}
    voice:
      asks:
        - This season one wears {more}. One does not wear {less}.
        - Let out {more}, and take in {less}.
        - Put {more} in the window and {less} in the attic.
        - For the finale, {more}. Send {less} home.
      holds: ["The look is perfect. Not one pin."]
      opposes:
        - To cut {keep} would be vandalism.
        - More for {less}? How dowdy.
        - Keep your scissors away from {keep}.
        - I will not see {keep} in rags.
      pleased:
        - Such taste, backing {unit}.
        - Your gesture to {unit} was exquisite.
        - Bravo for {unit}.
      displeased:
        - I am in mourning for {unit}.
        - You left {unit} underdressed.
        - Poor {unit}, snubbed.

news:
  - The app has passed five million downloads.
  - You have settled a strike at the Flagships. A clip of your green coat is everywhere.
  - The banks have begun drafting the prospectus.
  - The listing is set for the end of this season.

facts:
  - id: parcels
    kind: earnings
    title: Carrier charges
    holder: cfo
    unit: online
    change: -38
    says: Carriers will surcharge any unit that gets over a third of its goods back. It would earn {change} less from now on.
    clues:
      - holder: coo
        says: Only Online troubles my returns room. Of nine million garments, four million come back.
  - id: adverts
    kind: earnings
    title: Advertising rates
    holder: cmo
    unit: online
    change: -32
    says: Social media has raised its rates for good. Dmitri tracks where my adverts sell; that unit will earn {change} less than plan.
    clues:
      - holder: cto
        says: My tracking works! Social-media adverts bring most Online orders, and sell nothing for any other unit.
  - id: rents
    kind: earnings
    title: Rent reviews
    holder: coo
    unit: town
    change: 85
    says: Landlords have cut our provincial branches' rents, so they will earn {change} more from now on. But the others want the app, and I won't be the one who breaks ranks.
  - id: tags
    kind: earnings
    title: Stock tags
    holder: cto
    unit: town
    change: 105
    says: Stock tags passed a controlled test, and will lift the provincial branches' earnings {change} from now on. One result is not worth spoiling Friday's lunch over.
  - id: coat
    kind: earnings
    title: The green coat
    holder: cmo
    unit: online
    change: 95
    truth: 0
    known: 2
    ends: 2
    says: Visits have tripled since the green coat clip. {unit} will earn {change} more {when}.
    clues:
      - holder: cto
        says: I've added servers for the coat clip's traffic, nearly all Brazilian.
      - holder: coo
        says: Sorry, delivery outside Spain won't be ready this year.
  - id: stores
    kind: earnings
    title: Department stores
    holder: coo
    unit: wholesale
    change: -70
    known: 3
    says: I'm afraid Galerías Norte, our biggest stockist, has cancelled for good. {unit} will earn {change} less from now on.
    clues:
      - holder: cmo
        says: Galerías Norte reordered only last week.
      - holder: cfo
        says: Galerías Norte's reorder completes its old contract. Nothing follows.
  - id: visitors
    kind: earnings
    title: Tax-free shopping
    holder: cfo
    unit: flagships
    change: 170
    known: 4
    says: Tourists may shop tax-free this season. {unit} will earn {change} more.

promises:
  - id: staff
    kind: floor
    title: Pledge to flagship staff
    units: [flagships]
    resource: talent
    level: 23
    penalty: 0.7
    known: 2
    ends: 3
    says: To end the strike, you promised {unit} {level} points of {resource} {when}. Each point short costs {penalty} a season.

twin:
  id: adverts
  kind: earnings
  title: Advertising rates
  holder: cmo
  unit: online
  change: 70
  says: Social media has slashed its rates for good. Dmitri tracks where my adverts sell; that unit will earn {change} more than plan.
  clues:
    - holder: cto
      says: My tracking works! Social-media adverts bring most Online orders, and sell nothing for any other unit.

teaching:
  lesson: A unanimous board can be wrong when each member holds only one piece of the case against.
  synopsis: >-
    The packet shows Online with the best returns and Town shops with nearly the worst, and all four
    advisors want to move resources toward Online. Each also knows one thing that points the other
    way: two new costs fall on Online, and two gains on Town shops. No one of these reverses the
    ranking, so nobody cares to break ranks, but together they do, by a wide margin. Later a viral
    clip seems to vindicate the board, though its viewers live where the company cannot deliver.
  objectives:
    - Pool the facts in the memos before counting the recommendations.
    - Add several partial effects on one unit, and rank the units again.
    - Hold to a reasoned decision when vivid news favours the majority.
  trap: >-
    Treating four matching proposals as four independent checks. They all rest on the same public
    figures, and each private fact sounds like a footnote when read alone. Students who notice only
    the bad news about Online tend to choose Wholesale, which later loses its biggest customer.
  strategies:
    - >-
      Overrule the board in the first season, and move nearly half of Online's resources to Town
      shops. Ignore the clip, honour the strike settlement, cut Wholesale when its orders go, and
      give Flagships attention for the tourists.
    - >-
      Make half of that move first, and finish it in the second season, once the results confirm
      what the memos implied. This gives up part of a season's gain, and buys evidence with which
      to persuade the board.
  twin: >-
    Advertising rates have fallen instead of rising. The pooled facts now leave Online ahead, so
    the board is right: fund Online, mostly from Wholesale and Flagships, and leave Town shops
    about where they are.
  questions:
    - Which facts did everyone have, and which did only one person have? Which did you discuss more?
    - Was any advisor unreasonable in the first season, given what he or she knew?
    - How many of the four private facts did you need before you changed your mind?
    - What did the green coat do to your confidence, and what should it have done?
    - How would you run the Friday lunch so that facts come out before opinions?
  readings:
    - "Stasser and Titus 1985: groups miss what only one member knows"
    - "Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better"
