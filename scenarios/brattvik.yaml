id: brattvik
title: Brattvik Shipyard
tier: fragile
company: Brattvik Shipyard
industry: Shipbuilding
summary: >-
  A fjord town's only large employer builds ferries, patrol boats and wind-farm vessels. Its new
  chief is the founder's heir, and everyone knows where to find them.
story: >-
  Brattvik has launched ships into the same fjord since 1894, and one household in three lives off
  the yard. Your aunt ran it for thirty years on handshakes. To win the chair after her, you gave
  two undertakings of your own, one to the county and one to the navy, and the local paper printed
  both. You buy your bread among the welders. Each round is one year.
currency: kr

rules:
  max_move: 35
  move_cost: 0.7
  strain_limit: 66
  strain_cost: 7

units:
  - id: ferries
    name: Ferries
    about: Builds car ferries on the great slipway.
    earnings: 340
    start: {capital: 38, talent: 24, attention: 26}
    returns: {capital: 3.6, talent: 3.4, attention: 3}
    builds: 80
    floor: {capital: 12, talent: 8, attention: 8}
  - id: repair
    name: Repair
    about: Mends other people's ships in two dry docks.
    earnings: 240
    start: {capital: 20, talent: 20, attention: 20}
    returns: {capital: 5.5, talent: 3.4, attention: 3}
    builds: 85
  - id: naval
    name: Naval
    about: Builds patrol boats at a fixed margin.
    earnings: 220
    start: {capital: 20, talent: 34, attention: 26}
    returns: {capital: 2, talent: 1.4, attention: 1.5}
    locked: [capital]
    floor: {attention: 8}
  - id: offshore
    name: Offshore
    about: Builds service vessels for wind farms.
    earnings: 280
    start: {capital: 22, talent: 22, attention: 28}
    returns: {capital: 3.6, talent: 3.4, attention: 3.2}

advisors:
  cfo:
    name: Torvald Reinertsen
    about: Kept the books for your aunt, and thinks that only governments pay on time.
    appetite: cautious
    favours: {naval: 150, repair: -30}
    voice:
      asks:
        - Your aunt would have put a little by for {more}, at the expense of {less}.
        - In the slump of '87 we leaned on {more} and spared nothing for {less}.
        - Your grandfather, in a year like this, chose {more} over {less}.
        - I have closed forty sets of books. Close this one with more in {more} and less in {less}.
      holds:
        - Your aunt's best years were those in which she changed nothing.
        - This yard has sat out worse.
      opposes:
        - No one of your name has ever starved {keep}.
        - We indulged {less} once before, as I remember.
        - I am too old to watch {keep} cut.
      pleased:
        - She would have approved of {unit}.
        - That was the old way with {unit}, and the right one.
      displeased:
        - She would not have stinted {unit}.
        - I lay awake over {unit}.
  cto:
    name: Priyamvada Nair
    about: A naval architect, who drew the yard's first battery ferry.
    appetite: bold
    favours: {ferries: 80}
    voice:
      asks:
        - We are badly trimmed. Shift weight from {less} to {more}.
        - I have redrawn the yard from the keel up, with more beam for {more} and less for {less}.
        - The elegant solution enlarges {more} and pares {less}.
        - The final drawing is simple. Widen {more}, narrow {less}.
      holds: ["The lines are fair. I would not move a frame."]
      opposes:
        - "{keep} is structural. Do not cut into it."
        - More in {less} is only ballast.
        - Thin {keep} and the design fails.
      pleased:
        - "{unit} was built as drawn."
        - I like the new proportions of {unit}.
      displeased:
        - "{unit} came out under specification."
        - That was not my drawing for {unit}.
  coo:
    name: Wojtek Pasternak
    about: Came as a welder, and prefers hulls that he knows how to build.
    favours: {ferries: 60, naval: 80, offshore: -40}
    voice:
      asks:
        - Hands to {more}. Take them off {less}.
        - No speeches. Feed {more}. {less} waits.
        - Work is in {more}. Slack is in {less}. Move it.
        - One more push, for {more}. {less} pays.
      holds: ["Crews are set. Let them work."]
      opposes:
        - Cut {keep}? No.
        - "{less} has enough."
        - Nobody touches {keep}.
      pleased: ["{unit}. Good.", "You did right by {unit}."]
      displeased: ["I asked for {unit}. Still asking.", "{unit} went short. Crews saw."]
  cmo:
    name: Solveig Opdahl
    about: A former shipbroker, who hears everything and dines mostly with wind developers.
    appetite: bold
    favours: {offshore: 70}
    voice:
      asks:
        - Between ourselves, the clever money is leaving {less} for {more}.
        - At dinner in Bergen they talked only of {more}. Nobody mentioned {less}.
        - A little bird in Rotterdam says buy {more} and sell {less}.
        - My last tip, and my best, is {more}. Let {less} go.
      holds: ["My telephone is quiet, so let us be quiet too."]
      opposes:
        - Cut {keep}, and every broker will know by lunch.
        - People would laugh if we added to {less}.
        - Do not embarrass me over {keep}.
      pleased:
        - Your move on {unit} was much admired.
        - I have been dining out on {unit}.
      displeased:
        - I had to make excuses for {unit}.
        - People are asking what became of {unit}.

news:
  - The order book is steady, and the town band has been booked for a launch.
  - A January hurricane has wrecked harbours along the whole coast.
  - Divers are still at work under the slipway.
  - The slipway has reopened, and the band has been booked again.

facts:
  - id: wind
    kind: earnings
    title: Wind-farm orders
    holder: cmo
    unit: offshore
    change: 80
    says: >-
      One of two developers will take up its options with us. If it is Havkraft, {unit} earns
      {change} more from now on; if Nordlys, which pays below cost, as much less.
    clues:
      - holder: cto
        says: Havkraft has approved our final drawings. Nordlys has asked for its files back.
  - id: guarantee
    kind: ceiling
    title: Export guarantee
    holder: cfo
    units: [offshore]
    resource: capital
    level: 55
    penalty: 9
    ends: 1
    says: The export guarantee covers {unit} up to {level} points of {resource} {when}. Each point above costs {penalty}.
  - id: inspectors
    kind: floor
    title: Sea trials
    holder: coo
    units: [naval]
    resource: attention
    level: 30
    penalty: 9
    ends: 1
    says: Sea trials {when}. {unit} needs {level} points of {resource}. Each point short costs {penalty}.
  - id: slipway
    kind: earnings
    title: Slipway closure
    holder: news
    unit: ferries
    change: -75
    known: 2
    ends: 3
    says: The storm has undermined the great slipway. {unit} will earn {change} less {when}.
  - id: wrecks
    kind: earnings
    title: Storm damage work
    holder: coo
    unit: repair
    change: 150
    known: 2
    ends: 3
    says: Sixty damaged ships. Only our docks are working. {unit} will earn {change} more.
    clues:
      - holder: cmo
        says: The storm work lasts only while rival docks are shut, which is {when}.
  - id: steel
    kind: bottleneck
    title: Dock supervision
    holder: cto
    unit: repair
    resource: capital
    needs_unit: repair
    needs_resource: attention
    ratio: 0.9
    penalty: 12
    known: 3
    ends: 3
    says: >-
      The insurers want every dock job supervised {when}. Each point of {needs_resource} in {unit}
      covers {ratio} points of its {resource}; each uncovered point costs {penalty}.
  - id: battery
    kind: earnings
    title: Battery ferry subsidy
    holder: cto
    unit: ferries
    change: 120
    known: 4
    says: Parliament has voted the battery subsidy, and our design qualifies. {unit} will earn {change} more this year.
    clues:
      - holder: cfo
        says: I have never believed in battery ferries, and do not intend to start.

promises:
  - id: county
    kind: floor
    title: Undertaking to the county
    units: [ferries]
    resource: capital
    level: 36
    penalty: 4
    says: >-
      You promised the county at least {level} points of {resource} in {unit}. Each point short
      costs {penalty} a year in compensation.
  - id: navy
    kind: floor
    title: Undertaking to the navy
    units: [naval]
    resource: talent
    level: 32
    penalty: 15
    says: >-
      You promised the navy at least {level} points of {resource} in {unit}. Each point short
      costs {penalty} a year in damages.

twin:
  id: wind
  kind: earnings
  title: Wind-farm orders
  holder: cmo
  unit: offshore
  change: -80
  says: >-
    One of two developers will take up its options with us. If it is Havkraft, {unit} earns
    {change} more from now on; if Nordlys, which pays below cost, as much less.
  clues:
    - holder: cto
      says: Nordlys has approved our final drawings. Havkraft has asked for its files back.
