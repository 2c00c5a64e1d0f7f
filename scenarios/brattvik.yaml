# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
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
  move_cost: 0.6
  strain_limit: 90
  strain_cost: 5

units:
  - id: ferries
    name: Ferries
    about: Builds car ferries on the great slipway.
    earnings: 480
    start: {capital: 38, talent: 24, attention: 26}
    returns: {capital: 5.6, talent: 4.8, attention: 5}
    builds: 95
    floor: {capital: 14, talent: 12, attention: 12}
  - id: repair
    name: Repair
    about: Mends other people's ships in two dry docks.
    earnings: 220
    start: {capital: 24, talent: 20, attention: 20}
    returns: {capital: 8.6, talent: 4.6, attention: 4.6}
    builds: 85
  - id: naval
    name: Naval
    about: Builds patrol boats at a fixed margin.
    earnings: 110
    start: {capital: 14, talent: 30, attention: 26}
    returns: {capital: 2, talent: 2, attention: 1.2}
    locked: [capital]
    floor: {talent: 22, attention: 8}
  - id: offshore
    name: Offshore
    about: Builds service vessels for wind farms.
    earnings: 250
    start: {capital: 24, talent: 26, attention: 28}
    returns: {capital: 3.4, talent: 4.4, attention: 4.2}
    floor: {capital: 22, talent: 10}

advisors:
  cfo:
    name: Torvald Reinertsen
    about: Kept the books for your aunt, and thinks that only governments pay on time.
    appetite: cautious
    favours: {naval: 200, repair: -50, offshore: -20}
    voice:
      asks:
        - Your aunt would have put a little by for {more}, at the expense of {less}.
        - I remember the slump of '87, and it tells me to lean on {more} and take from {less}.
        - Your grandfather, in a year like this, would have chosen {more} over {less}.
        - I have closed forty sets of books. Close this one with more in {more} and less in {less}.
      holds:
        - Your aunt's best years were those in which she changed nothing.
        - This yard has sat out worse.
      opposes:
        - No one of your name has ever starved {keep}.
        - Your grandfather would never have indulged {less}.
        - I am too old to watch {keep} cut.
        - It would grieve me to see more go to {less}.
      pleased:
        - Your aunt would have approved of {unit}.
        - That was the old way with {unit}, and the right one.
        - I entered {unit} in the book with a glad heart.
      displeased:
        - Your aunt would not have stinted {unit}.
        - I lay awake over {unit}.
        - In forty years I have seldom been refused as I was on {unit}.
  cto:
    name: Priyamvada Nair
    about: A naval architect, who drew the yard's first battery ferry.
    appetite: bold
    favours: {ferries: 130, repair: -30}
    voice:
      asks:
        - We are badly trimmed. Shift weight from {less} to {more}.
        - I have redrawn the yard from the keel up, with more beam for {more} and less for {less}.
        - The elegant solution enlarges {more} and pares {less}.
        - The final drawing is simple. Widen {more}, narrow {less}.
      holds: ["The lines are fair. I would not move a frame."]
      opposes:
        - Cut into {keep} and you cut a main frame.
        - More in {less} is only ballast.
        - Thin {keep} and the design fails.
        - Add to {less} and we shall list.
      pleased:
        - You followed my drawing for {unit}.
        - I like the new proportions of {unit}.
        - Your line on {unit} was a fair one.
      displeased:
        - You funded {unit} below specification.
        - That was not my drawing for {unit}.
        - You left {unit} on the drawing board.
  coo:
    name: Wojtek Pasternak
    about: Came as a welder, and prefers hulls that he knows how to build.
    appetite: bold
    favours: {ferries: 120, naval: 60, offshore: -50}
    voice:
      asks:
        - Hands to {more}. Take them off {less}.
        - No speeches. Feed {more}. {less} waits.
        - Work is in {more}. Slack is in {less}. Move it.
        - One more push, for {more}. {less} pays.
      holds: ["Crews are set. Let them work."]
      opposes:
        - No cuts to {keep}.
        - "{less} has enough."
        - Nobody touches {keep}.
        - Not one more hand for {less}.
      pleased:
        - "{unit}. Good."
        - You did right by {unit}.
        - Asked for {unit}. Got it. Thanks.
      displeased:
        - I asked for {unit}. Still asking.
        - "{unit} went short. Crews saw."
        - Nothing for {unit}. Noted.
  cmo:
    name: Solveig Opdahl
    about: A former shipbroker, who hears everything and dines mostly with wind developers.
    favours: {offshore: 70, repair: -30}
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
        - Nobody I dine with would add to {less}.
      pleased:
        - I did admire your move on {unit}.
        - I have been dining out on {unit}.
        - How clever of you to back {unit}.
      displeased:
        - I had to make excuses for {unit}.
        - My tip about {unit} was wasted on you.
        - I whispered {unit}, and you did not hear.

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
    change: 115
    says: >-
      Two wind developers want our one berth, and for once nobody will tell me who has it. Havkraft
      would lift earnings in {unit} by {change} from now on. Nordlys pays below cost, and would
      lower them.
    clues:
      - holder: cto
        says: My office is busy with final drawings for Havkraft's wind vessels. Nordlys has asked for its files back.
  - id: guarantee
    kind: ceiling
    title: Export guarantee
    holder: cfo
    units: [offshore]
    resource: capital
    level: 45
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
    penalty: 11
    ends: 1
    says: Sea trials {when}. {unit} needs {level} points of {resource}. Each point short costs {penalty}.
  - id: welders
    kind: ceiling
    title: Aluminium welders
    holder: coo
    units: [offshore]
    resource: talent
    level: 22
    penalty: 14
    truth: 0
    ends: 2
    says: Wind boats were always aluminium. Few can weld it. Each point of {resource} above {level} in {unit} will cost {penalty} a year in rework {when}.
    clues:
      - holder: cto
        says: I am proud of our new wind vessels. I have redrawn them all in plain steel, like ferries.
  - id: slipway
    kind: earnings
    title: Slipway closure
    holder: news
    unit: ferries
    change: -80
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
        says: I hear that Repair has the storm work to itself {when} only. Then rival docks reopen.
  - id: rebuild
    kind: floor
    title: Slipway rebuilding
    holder: cto
    units: [ferries]
    resource: talent
    level: 26
    penalty: 15
    known: 3
    ends: 3
    says: >-
      Our own shipwrights must relay the slipway {when}. Each point of {resource} in {unit} below
      {level} costs {penalty} in contractors' fees.
  - id: battery
    kind: earnings
    title: Battery ferry subsidy
    holder: cto
    unit: ferries
    change: 80
    known: 4
    says: Parliament has voted the battery subsidy. {unit} will earn {change} more this year.
    clues:
      - holder: cfo
        says: The battery subsidy bill that I read in spring stops at 80 metres. Our ferries are 95.
      - holder: cmo
        says: A minister tells me that he struck the length limit from the battery subsidy on the night of the vote.

promises:
  - id: county
    kind: floor
    title: Undertaking to the county
    units: [ferries]
    resource: capital
    level: 36
    penalty: 5
    says: >-
      You promised the county at least {level} points of {resource} in {unit}, in every round. Each
      point short costs {penalty} a year in compensation.
  - id: navy
    kind: floor
    title: Undertaking to the navy
    units: [naval]
    resource: talent
    level: 28
    penalty: 13
    says: >-
      You promised the navy at least {level} points of {resource} in {unit}, in every round. Each
      point short costs {penalty} a year in damages.

twin:
  id: wind
  kind: earnings
  title: Wind-farm orders
  holder: cmo
  unit: offshore
  change: -60
  says: >-
    Two wind developers want our one berth, and for once nobody will tell me who has it. Havkraft
    would lift earnings in {unit}. Nordlys pays below cost, and would lower them by {change} from
    now on.
  clues:
    - holder: cto
      says: My office is busy with final drawings for Nordlys's wind vessels. Havkraft has asked for its files back.

teaching:
  lesson: When a shock hits, weigh each promise on its own, and return to the one that you broke.
  synopsis: >-
    The new chief has promised capital for Ferries to the county, and talent for Naval to the navy.
    Both are worth keeping in the first year, when the opportunity is in Offshore. Then a hurricane
    shuts the ferry slipway for two years and fills Repair with damaged ships. Capital in Repair now
    earns far more than the county's compensation costs, while no use of Naval's people covers the
    navy's damages. When the slipway reopens, the county's promise is worth keeping again. The CFO's
    export limit is true, but no sensible plan comes near it. Two objections are out of date: the
    COO's about aluminium, and the CFO's about the subsidy.
  objectives:
    - Compare what a promise costs to keep with what it costs to break, point by point.
    - Meet a temporary shock with a temporary move, and plan the way back.
    - Say what a stated penalty leaves out of the cost of breaking one's word.
  trap: >-
    Treating the two promises alike. Teams that hold both sacred leave capital on a closed slipway.
    Teams that declare an emergency strip Naval too, as the advisors' proposals invite them to, and
    pay more in damages than the people earn elsewhere.
  strategies:
    - >-
      Pay the county. Build Offshore first. After the storm, move capital from Ferries to Repair,
      with talent and attention, and keep the navy's people where they are. Send the shipwrights
      back to relay the slipway, and the capital when it reopens.
    - >-
      Keep both promises. Staff Repair with the talent and attention of Ferries, which were never
      pledged, and give it what little capital is free. This gives up part of the gain, and a team
      may fairly argue that its name in the town is worth more.
  twin: >-
    Nordlys, which pays below cost, takes up its options in place of Havkraft. Offshore becomes the
    unit to draw people from, and Repair is the one to build from the first year.
  questions:
    - Which promise did you break, if either? What did a point earn elsewhere, and what did it cost?
    - Is paying the agreed compensation a way of breaking a promise, or of keeping it?
    - What would you say to the county, and would you say it before or after moving the money?
    - Was it a mistake to make the promises, given that nobody foresaw the storm? How would you word them now?
    - The score counts only money. What has it missed in a town like this one?
  readings:
    - "Baron and Hershey 1988: decisions get judged by their luck"
    - "Staw 1976: people double down on their own failing bets"
    - "Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better"
