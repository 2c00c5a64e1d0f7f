# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: pellegrin
title: Pellegrin & Daughters
tier: easy
company: Pellegrin & Daughters
industry: Confectionery
summary: Five cousins run five divisions of a Turin sweet-maker. They have hired you, the first outsider in a century, to set the budget.
story: >-
  Nonna Pellegrin made chocolate in Turin for sixty years and could cut a cake into five identical
  slices by eye. She left a division to each of her five grandchildren. The cousins still lunch
  together every Sunday, and each knows to the euro what the others were given. Unable to choose one
  of themselves, they have made you chief executive. A place is laid for you. Each round is one
  year.
currency: €

rules:
  max_move: 35
  move_cost: 0.05
  strain_limit: 80
  strain_cost: 0.2

units:
  - id: pralines
    name: Pralines
    about: Livia's gold gift boxes.
    earnings: 35
    start: {capital: 21, talent: 21, attention: 20}
    returns: {capital: 0.62, talent: 0.62, attention: 0.55}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: nougat
    name: Nougat
    about: Carlo's copper pans, and the founding recipe.
    earnings: 8
    start: {capital: 20, talent: 20, attention: 20}
    returns: {capital: 0.08, talent: 0.08, attention: 0.06}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: cafes
    name: Cafés
    about: Bea's twelve mirrored tearooms.
    earnings: 9
    start: {capital: 20, talent: 20, attention: 21}
    returns: {capital: 0.1, talent: 0.1, attention: 0.1}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: trade
    name: Bakery Supply
    about: Ugo's sacks of cooking chocolate.
    earnings: 20
    builds: 50
    start: {capital: 20, talent: 19, attention: 19}
    returns: {capital: 0.4, talent: 0.32, attention: 0.32}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: pastilles
    name: Pastilles
    about: Nina's little tins of violet and mint.
    earnings: 20
    builds: 80
    start: {capital: 19, talent: 20, attention: 20}
    returns: {capital: 0.35, talent: 0.35, attention: 0.33}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Anneke Dijkstra
    about: Came from private equity, and is not invited on Sundays.
    appetite: bold
    favours: {trade: 25}
    voice:
      asks:
        - Fund {more}. Cut {less}. Feelings are not my department.
        - The return is in {more}. It is not in {less}.
        - Up, {more}. Down, {less}. Blame me.
        - A buyer would back {more} and trim {less}. So should we.
      holds: ["No change. The numbers are adequate.", "Nothing to move. Short meeting."]
      opposes:
        - Sentiment is no case for funding {less}.
        - Cutting {keep} would be throwing money away.
        - Nothing more for {less}.
        - I will not sign a cut to {keep}.
      pleased: ["{unit}: correct.", "{unit}: well judged.", "{unit}: no complaints."]
      displeased: ["{unit}: underfunded.", "{unit}: advice ignored.", "{unit}: see my last memo."]
  cto:
    name: Ettore Fabbri
    about: A food chemist who has spent nine years perfecting a wrapper.
    favours: {nougat: 40}
    voice:
      asks:
        - My hypothesis is a measure more of {more} and a measure less of {less}.
        - The mixture wants more {more}. Reduce {less} over a low heat.
        - On tasting, I find too much {less} and too little {more}.
        - For the final batch, fold in {more} and skim {less}.
      holds: ["The mixture is setting. Do not stir.", "I would repeat the experiment unchanged."]
      opposes:
        - Dilute {keep} and the batch will not set.
        - I find {less} already saturated.
        - Kindly keep {keep} warm.
        - Another spoonful would spoil {less}.
      pleased: ["You measured {unit} nicely.", "You tempered {unit} well.", "You followed my recipe for {unit}."]
      displeased: ["You undercooked {unit}.", "You gave {unit} short measure.", "You left an ingredient out of {unit}."]
  coo:
    name: Graziella Conti
    about: Runs the factory, and is godmother to three of the cousins.
    appetite: cautious
    favours: {nougat: 30, cafes: 30}
    voice:
      asks:
        - I love them all, but feed {more} first. I will break it to {less}.
        - A second helping for {more}, then, and a smaller plate for {less}.
        - Nonna forgive me, take from {less} and give to {more}.
        - Children grow differently. More for {more}, less for {less}.
      holds: ["Everyone is speaking to everyone. Leave it so.", "Let us have one quiet Sunday."]
      opposes:
        - Do not send {keep} away hungry.
        - No second helpings for {less}.
        - Cut {keep} and doors will slam.
        - Take from {keep} and I shall not sleep.
      pleased: ["You were good to {unit}.", "Bless you for {unit}.", "I drank your health for {unit}."]
      displeased: ["My heart aches for {unit}.", "Poor {unit} got crumbs.", "I lit a candle for {unit}."]
  cmo:
    name: Kofi Essien
    about: Sold perfume in Paris, and prefers things that come with a ribbon.
    favours: {cafes: 40}
    voice:
      asks:
        - Picture the window, with {more} in the light and {less} on a lower shelf.
        - This season belongs to {more}. Let {less} rest.
        - Desire has moved to {more}, and away from {less}.
        - For the finale, dress {more} in silk and {less} in paper.
      holds: ["The window is perfect. Touch nothing.", "Elegance is knowing when to stop."]
      opposes:
        - To cheapen {keep} would be vulgar.
        - No ribbon will rescue {less}.
        - One does not skimp on {keep}.
        - More for {less} would be gilding a paper bag.
      pleased: ["An exquisite choice, {unit}.", "You showed taste with {unit}.", "Bravo for {unit}."]
      displeased: ["You sent {unit} out underdressed.", "A pity about {unit}.", "You left {unit} in the stockroom."]

news:
  - At Sunday lunch Carlo proposed a toast, "to a fifth each, as always".
  - Bea has brought a calculator to lunch.
  - A Korean television drama has been filming in Turin.
  - The firm turns one hundred, and all five cousins want to give the speech.

facts:
  - id: hazelnuts
    kind: earnings
    title: Hazelnut prices
    holder: news
    unit: pralines
    change: -55
    known: 2
    says: Blight has struck the hazelnut groves. {unit} will earn {change} less than plan from now on.
  - id: biscuits
    kind: earnings
    title: The biscuit contract
    holder: coo
    unit: trade
    change: 125
    starts: 2
    says: Ugo is too shy to tell you that he has signed Italy's biggest biscuit maker. {unit} will earn {change} more than plan {when}.
  - id: pans
    kind: pace
    title: Copper pans
    holder: cto
    unit: nougat
    resource: capital
    direction: up
    limit: 6
    penalty: 0.4
    ends: 2
    says: Copper pans are beaten by hand, so {when} {unit} can add only {limit} points of {resource} a year. Each point beyond that costs {penalty}.
  - id: leases
    kind: floor
    title: Tearoom leases
    holder: cfo
    units: [cafes]
    resource: capital
    level: 18
    penalty: 0.6
    ends: 2
    says: The leases oblige us to keep the tearooms gilded {when}. Each point of {resource} below {level} in {unit} costs {penalty} a year.
  - id: tins
    kind: earnings
    title: Export orders
    holder: cmo
    unit: pastilles
    change: 115
    known: 3
    says: The drama's heroine carries our violet tin, and all Seoul wants one. {unit} will earn {change} more than plan from now on.
  - id: rarity
    kind: ceiling
    title: Surplus gold boxes
    holder: cmo
    units: [pralines]
    resource: capital
    level: 21
    penalty: 0.7
    ends: 1
    says: Our boutiques are overstocked, and more gold boxes would end up in discount bins. So {when} each point of {resource} above {level} in {unit} costs {penalty}.

promises:
  - id: recipe
    kind: floor
    title: Your word to Carlo
    units: [nougat]
    resource: talent
    level: 18
    penalty: 0.7
    ends: 3
    says: You promised Carlo that {unit} would keep {level} points of {resource} {when}. Each point short costs {penalty} a year.
  - id: centenary
    kind: floor
    title: Your word to Bea
    units: [cafes]
    resource: attention
    level: 18
    penalty: 0.7
    known: 4
    says: Bea is hosting the centenary, and you promised {unit} {level} points of {resource} this year. Each point short costs {penalty}.

twin:
  id: biscuits
  kind: earnings
  title: The biscuit contract
  holder: coo
  unit: trade
  change: -55
  starts: 2
  says: Ugo is too shy to tell you that he has lost Italy's biggest biscuit maker. {unit} will earn {change} less than plan {when}.

teaching:
  lesson: >-
    Equal shares feel fair, but they answer a question about the family and not about the business.
  synopsis: >-
    Five divisions hold almost exactly a fifth each, though a point earns several times as much in
    some as in others. Nougat and Cafés earn least from what they hold. Pralines is the best use of
    talent and attention at first, until blight strikes. The lasting prize is the least glamorous
    division, Bakery Supply, whose new contract starts in the second year and needs building for in
    the first. Pastilles joins it in the third. The CTO's one fact is true and changes nothing.
  objectives:
    - >-
      Recognise the pull toward an even split, and put a price on it.
    - >-
      Invest ahead of a known gain when capability is slow to build.
    - >-
      Tell a commitment that carries a cost from a general wish to keep the peace.
  trap: >-
    Every plan can be compared with a fifth each, so any large departure feels like an insult to a
    cousin. Teams shade the shares by a point or two, or even them out again after a bold year. An
    equal split earns about the same as never moving.
  strategies:
    - >-
      Back each winner in turn. Take Nougat and Cafés down to what the leases and the promise
      require. Share the proceeds between Pralines and Bakery Supply, leave Pralines when the blight
      comes, and build up Pastilles once the export orders arrive.
    - >-
      Back Ugo and wait. Make the same cuts, leave Pralines and Pastilles alone, and put everything
      freed into Bakery Supply from the start. Draw on Pralines only in the third year, to pay for
      Pastilles. This gives up some early profit, but no cousin is raised up one year and cut down
      the next.
  twin: >-
    Ugo has lost the biscuit maker and not won it. Bakery Supply should shrink as the loss arrives,
    and the resources go to Pralines and then, above all, to Pastilles. The best budget is just as
    unequal, in favour of different cousins.
  questions:
    - >-
      How far from a fifth was your largest share in the first year? What stopped you from going
      further?
    - >-
      Suppose that Nougat and Cafés had been shown as one division. Would they have received as
      much?
    - >-
      The cousins own the whole firm together. Who gains from equal budgets, and how else could they
      be treated fairly?
    - >-
      Which of your concessions to the family had a price in the briefing, and which did you make
      unasked?
    - >-
      Did the CTO's copper pans take up any of your time? How can you tell quickly that a true fact
      does not matter?
  readings:
    - >-
      Bardolet, Fox and Lovallo 2011: managers drift toward equal shares
    - >-
      Scharfstein and Stein 2000: strong divisions subsidise weak ones
    - >-
      Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better
