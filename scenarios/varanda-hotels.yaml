# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: varanda-hotels
title: Varanda Hotels
tier: tension
company: Varanda Hotels
industry: Hotels
summary: A Portuguese family hotel group has five businesses, a centenary coming, and its first chief executive from outside the family.
story: >-
  In 1929 a widow opened the Palácio above a hot spring in the Portuguese hills. Exiled kings
  wintered there. Her heirs have since added beach resorts, city hotels, holiday flats and a row of
  plain boxes beside airports. You are the first outsider to run the group. Each round is one year.
currency: €

rules:
  max_move: 40
  move_cost: 0.02
  strain_limit: 80
  strain_cost: 0.12

units:
  - id: palacio
    name: Palácio
    about: The original spa hotel.
    earnings: 13
    start: {capital: 30, talent: 28, attention: 32}
    returns: {capital: 0.11, talent: 0.1, attention: 0.1}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: resorts
    name: Resorts
    about: Six Algarve beach hotels.
    earnings: 21
    start: {capital: 20, talent: 20, attention: 20}
    returns: {capital: 0.34, talent: 0.28, attention: 0.28}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: city
    name: City
    about: Business hotels in Lisbon.
    earnings: 15
    start: {capital: 18, talent: 18, attention: 16}
    returns: {capital: 0.18, talent: 0.22, attention: 0.22}
    locked: [capital]
    floor: {talent: 8, attention: 8}
  - id: airport
    name: Airport
    about: Eleven identical budget hotels.
    earnings: 15
    start: {capital: 20, talent: 18, attention: 16}
    returns: {capital: 0.28, talent: 0.25, attention: 0.25}
    floor: {capital: 8, talent: 8, attention: 6}
    ceiling: {capital: 45}
  - id: flats
    name: Flats
    about: Holiday lets, booked by app.
    earnings: 15
    start: {capital: 12, talent: 16, attention: 16}
    returns: {capital: 0.32, talent: 0.3, attention: 0.28}
    floor: {capital: 6, talent: 6, attention: 6}

advisors:
  cfo:
    name: Henrike Jansma
    about: A former auditor who prefers tables to sentences.
    appetite: cautious
    favours: {resorts: 50, airport: -30}
    voice:
      asks: ["Increase: {more}. Decrease: {less}.", "{more}: up. {less}: down. Table attached.", "Recommend {more}. Source: {less}.", "From {less} to {more}. See figures."]
      holds: ["No change.", "Nothing to add."]
      opposes:
        - "Cuts to {keep}: no."
        - "More for {less}: unsupported."
        - Do not reduce {keep}.
        - "{less}: no further funds."
      pleased: ["{unit}: noted.", "{unit}: correct.", "{unit}: as advised."]
      displeased: ["{unit}: underfunded.", "{unit}: see my last memo.", "{unit}: variance recorded."]
  cto:
    name: Davi Kuroda
    about: Built the Flats app, and would abolish the front desk.
    appetite: bold
    favours: {flats: 90, palacio: 30}
    voice:
      asks:
        - My dashboard loves {more}. {less}, not so much.
        - "Quick experiment: swap some {less} for {more}?"
        - I'd scale {more} and sunset a bit of {less}.
        - "Final release: more {more}, less {less}."
      holds: ["Dashboard's green. No notes."]
      opposes:
        - Please don't throttle {keep}.
        - "{less} just doesn't scale."
        - Cutting {keep} would be a bug.
        - I'd swipe left on more for {less}.
      pleased:
        - Nice one on {unit}.
        - "Your {unit} call: five stars."
        - Upvoted your move on {unit}.
      displeased:
        - Bit sad about {unit}.
        - My {unit} request is still buffering.
        - "Your {unit} call: two stars."
  coo:
    name: Aurélio Lacerda
    about: Began as a Palácio bellboy at fourteen. People keep his letters.
    appetite: bold
    favours: {palacio: 300}
    voice:
      asks:
        - A hotel is a light left on for a stranger. I ask you to keep it burning in {more}. {less} will forgive us.
        - I have carried bags for people who came back after fifty years to see one room. Think of them, and give to {more} what {less} can spare.
        - Anyone can love a house in its good years. We are judged by the others. Stand by {more}, though {less} must pay.
        - This is my last letter before I hand in my keys. I ask nothing for myself. Take from {less}, and remember {more}.
      holds: ["Let the house be still a while. Some things heal by being left in peace."]
      opposes:
        - If you cut {keep}, come and tell them yourself. I will hold the door.
        - No one will ever weep for {less}.
        - What we take from {keep}, no money will buy back.
        - Do not put out the lamps in {keep}.
      pleased:
        - You remembered {unit}, and I shall remember that.
        - I speak your name kindly, because of {unit}.
        - For {unit}, an old man thanks you.
      displeased:
        - I read your decision on {unit}, then laid the tables anyway.
        - I make no complaint about {unit}. I only remember.
        - I thought of {unit} last night, turning off lamps.
  cmo:
    name: Yasmin Majdalani
    about: Came from a travel magazine, and backs what photographs well.
    favours: {resorts: 70, palacio: 70, airport: -55}
    voice:
      asks:
        - This season is all about {more}. Forget {less}.
        - I can get a cover out of {more}. Never out of {less}.
        - Dress up {more}; let {less} wear last year's.
        - "The closing shot: {more}. Crop {less}."
      holds: ["The picture is right. Don't retouch it."]
      opposes:
        - Skimp on {keep} and it will show.
        - Nobody posts from {less}.
        - Hands off {keep}, darling.
        - No filter could help {less}.
      pleased:
        - "Your call on {unit}: divine."
        - I adore you for backing {unit}.
        - Such an eye, choosing {unit}.
      displeased: ["I could weep for {unit}.", "Such a pity about {unit}.", "No light at all on {unit}."]

news:
  - The family has seated you beneath the founder's portrait.
  - A documentary about Varanda's oldest staff has had the country in tears.
  - Lisbon's council has spent the winter arguing about tourism.
  - It is the centenary year, and every cousin is coming.

facts:
  - id: crews
    kind: earnings
    title: Contract 14
    holder: cfo
    unit: airport
    change: 125
    says: "Contract 14 signed. Details: confidential. Earnings of the unit concerned: up {change}, all rounds."
    clues:
      - holder: cmo
        says: Don't ask me to publicise Contract 14. Airline crews, asleep beside a runway? Unphotographable.
  - id: return
    kind: earnings
    title: The guests' letters
    holder: coo
    unit: palacio
    change: 140
    truth: 0
    says: >-
      I wrote by hand to four thousand old guests, and they answered: we are coming home. One
      widower sent his honeymoon key. The {unit} will earn {change} more, every year.
    clues:
      - holder: cfo
        says: "Palácio mailing: 3,100 replies, 9 deposits. Forward bookings: unchanged."
  - id: water
    kind: earnings
    title: Water in the south
    holder: cmo
    unit: resorts
    change: -65
    ends: 3
    says: The Algarve is rationing water, and nobody books an empty pool. {unit} will earn {change} less {when}.
  - id: congress
    kind: earnings
    title: Congress bookings
    holder: coo
    unit: city
    change: 110
    known: 2
    says: A duller matter. The medical congresses have signed, and {unit} will earn {change} more from now on.
    clues:
      - holder: cto
        says: Aurélio's medical congresses? Feels like more poetry.
  - id: licences
    kind: earnings
    title: Letting licences
    holder: cmo
    unit: flats
    change: -70
    known: 3
    says: The mayor has signed a cap on holiday lets. {unit} will earn {change} less from now on.
  - id: roof
    kind: floor
    title: The ballroom roof
    holder: coo
    units: [palacio]
    resource: capital
    level: 21
    penalty: 0.7
    known: 4
    says: >-
      Rain falls where kings danced. The inspector's order is on your desk: {level} points of
      {resource} for the {unit}, or a fine of {penalty} for each point short.

promises:
  - id: staff
    kind: floor
    title: Your toast to the staff
    units: [palacio]
    resource: talent
    level: 26
    penalty: 0.55
    ends: 3
    says: You promised the {unit} {level} points of {resource} {when}. Each point short costs {penalty} a year.

twin:
  id: return
  kind: earnings
  title: The guests' letters
  holder: coo
  unit: palacio
  change: 200
  says: >-
    I wrote by hand to four thousand old guests, and they answered: we are coming home. One
    widower sent his honeymoon key. The {unit} will earn {change} more, every year.
  clues:
    - holder: cfo
      says: "Palácio mailing: 3,100 replies, 2,900 deposits. Forward bookings: full."

teaching:
  lesson: The strength of a plea says nothing about the strength of the unit.
  synopsis: >-
    The Palácio holds the most resources and earns the least. It also has the COO, who writes the
    only memos that anyone enjoys reading, and whose revival rests on warm replies that came with no
    deposits. The best use of its resources is Airport, which nobody speaks for: the CFO gives the
    size of a confidential contract, and the CMO gives away the unit while sneering at it. Later the
    COO is right twice, about City and about the roof. The CTO knows nothing that matters.
  objectives:
    - Restate a moving appeal as a claim, and look for the evidence that would test it.
    - Find the opportunity that has no advocate.
    - Shrink a unit while keeping a promise to its staff, and keep listening to its champion.
  trap: >-
    Meeting the COO halfway, which leaves the strong units paying for the weak one. Teams that
    resist him often fund Resorts, whose returns in the packet ignore the water shortage, or strip
    the Palácio of the talent that they promised it. Some then dismiss his true news as well.
  strategies:
    - >-
      Act at once. In round 1, take most of the Palácio's capital and about half its attention, keep
      the promised talent, and back Airport heavily, with help from Resorts. Add City in round 2,
      draw on Flats in round 3, and mend the roof in round 4.
    - >-
      Withdraw over two years. Move the Palácio's capital to Airport first, and its attention a year
      later, when City can use it too. This earns less from the crews' first year, but gives the
      family time to accept it.
  twin: >-
    The COO writes the same letter with a higher forecast, and the CFO's count shows that nearly
    every reply came with a deposit. The revival is real, so the Palácio should keep most of what it
    has, and stripping it is the costly mistake.
  questions:
    - Rewrite the COO's first memo in the CFO's style. What is left, and would you have funded it?
    - Who spoke for Airport? How does a company hear from a unit with no champion?
    - After the guests' letters, how did you treat the COO's news about congresses? Was that fair?
    - The score counts only profit. What might the Palácio be worth that it leaves out, and how would you test that?
    - What would you say to Aurélio Lacerda on the day of the cut?
  readings:
    - "Scharfstein and Stein 2000: strong divisions subsidise weak ones."
    - "Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better."
    - "Stasser and Titus 1985: groups miss what only one member knows."
