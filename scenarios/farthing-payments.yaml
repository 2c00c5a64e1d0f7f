# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: farthing-payments
title: Farthing Payments
tier: tension
company: Farthing Payments
industry: Payments
summary: A Leeds card-machine company has a new product that everyone wants, investors who want it sooner, and a board that cannot agree on what comes first.
story: >-
  Farthing began by renting card machines to Leeds market stalls, and now handles one British
  payment in forty. Last spring it launched Payday, which lets couriers and carers draw their wages
  the minute a shift ends. The waiting list has made the evening news. The founders have stepped
  back, the investors want to float in two years, and they have hired you to get there. Each round
  is six months.
currency: £

rules:
  max_move: 40
  move_cost: 0.04
  strain_limit: 60
  strain_cost: 0.2

units:
  - id: terminals
    name: Terminals
    about: Card machines for shops and pubs.
    earnings: 30
    start: {capital: 42, talent: 36, attention: 34}
    returns: {capital: 0.15, talent: 0.2, attention: 0.28}
    floor: {capital: 12, talent: 12, attention: 10}
  - id: payday
    name: Payday
    about: Instant wages for shift workers.
    earnings: 17
    start: {capital: 16, talent: 18, attention: 18}
    returns: {capital: 0.62, talent: 0.12, attention: 0.2}
    growth: 8
    builds: 55
    floor: {capital: 6, talent: 8, attention: 8}
  - id: checkout
    name: Checkout
    about: Payment pages for online retailers.
    earnings: 40
    start: {capital: 26, talent: 33, attention: 30}
    returns: {capital: 0.26, talent: 0.42, attention: 0.34}
    floor: {capital: 10, talent: 10, attention: 10}
  - id: clearing
    name: Clearing
    about: The ledger that settles every payment, also rented to small banks.
    earnings: 8
    start: {capital: 16, talent: 13, attention: 18}
    returns: {capital: 0.1, talent: 0.06, attention: 0.1}
    floor: {capital: 10, talent: 8, attention: 8}

advisors:
  cfo:
    name: Gwen Meredith
    about: Has floated two companies, and likes a story that analysts already understand.
    favours: {checkout: 60, clearing: -40}
    voice:
      asks:
        - The market will pay for {more}. It will not pay for {less}.
        - I have drafted the prospectus. It reads better with more of {more} and less of {less}.
        - Analysts keep asking about {more}. Find the means in {less}.
        - These are the numbers we float on. Back {more}; trim {less}.
      holds: ["Investors like a quiet half. Give them one."]
      opposes:
        - I could not explain a cut to {keep} on a roadshow.
        - More for {less} would come straight off the valuation.
        - Touch {keep} and my phone will ring.
        - No analyst will thank you for funding {less}.
      pleased:
        - I can sell your decision on {unit}.
        - Your call on {unit} made a good slide.
        - I would underwrite you on {unit}.
      displeased:
        - I had pencilled in more for {unit}.
        - You underweighted {unit}.
        - You made {unit} a footnote.
  cto:
    name: Tadeusz Jarosz
    about: Wrote the first ledger, still carries the pager, and distrusts anything new.
    appetite: cautious
    favours: {payday: -65, clearing: 250}
    voice:
      asks:
        - Slowly, please. Something for {more}, out of {less}.
        - "One change at a time: {less} down, {more} up. Then we watch."
        - I have listed what could break. The list is shortest if {less} pays for {more}.
        - If we must deploy something, deploy {more}. Roll back {less}.
      holds: ["It is running. Please do not touch it.", "No changes. I would like to sleep."]
      opposes:
        - Cut {keep}, and you may carry the pager.
        - I would not put more load on {less}.
        - "{keep} has no spare parts to give."
        - More for {less} is one more thing to break.
      pleased:
        - You heard me on {unit}. Thank you.
        - I have closed my ticket for {unit}.
        - Your call on {unit} let me sleep.
      displeased: ["My ticket for {unit} is still open.", "I did write to you about {unit}.", "{unit} goes in the post-mortem."]
  coo:
    name: Bisi Ladipo
    about: Ran the call centre, and hears from shopkeepers before anyone else does.
    favours: {terminals: 110}
    voice:
      asks:
        - I've been listening to the calls. Help {more}; {less} will cope.
        - The queue says {more}, and {less} can spare it.
        - Sit on the phones for an hour and you'd take from {less} for {more} too.
        - "Same test as ever, who's left on hold? So: {more} up, {less} down."
      holds: ["The phones are quiet. Let's keep them so."]
      opposes:
        - Squeeze {keep} and it's my lot who apologise.
        - Nobody rings up begging us to spend on {less}.
        - Leave {keep} be, would you?
        - I'd not put another penny into {less}.
      pleased:
        - You picked up for {unit}. Ta.
        - Thanks for listening on {unit}.
        - Good shout on {unit}.
      displeased:
        - You left {unit} on hold.
        - I did ask about {unit}.
        - We let {unit} down.
  cmo:
    name: Callum Kerrigan
    about: Named Payday, launched it, and has never thought a launch too early.
    appetite: bold
    favours: {payday: 50, checkout: 40}
    voice:
      asks:
        - This is a land grab! Everything behind {more}, and raid {less} to do it.
        - Nobody remembers who came second. Go big on {more}; {less} can wait.
        - Foot down on {more}. {less} is yesterday.
        - Last lap! Empty {less} into {more}.
      holds: ["We're flat out. Hold the line!"]
      opposes:
        - Slow {keep} down and we gift-wrap it for a rival.
        - Nobody ever queued for {less}.
        - Don't blink on {keep}.
        - More for {less} is a lap wasted.
      pleased:
        - Loved the move on {unit}!
        - You floored it on {unit}!
        - Backing {unit}? Legend!
      displeased:
        - We bottled it on {unit}.
        - You left {unit} in the pits.
        - Still gutted about {unit}.

news:
  - A Sunday paper has named Payday its product of the year. The investors have all sent you the cutting.
  - Two high-street banks say that they are studying instant wages.
  - Consolidation is the talk of the industry, and the bankers have begun work on the float.
  - The float is set for the end of this half. The regulator is reading the prospectus.

facts:
  - id: ledger
    kind: bottleneck
    title: Settlement volumes
    holder: cto
    unit: payday
    resource: capital
    needs_unit: clearing
    needs_resource: talent
    ratio: 1
    lagged: true
    penalty: 1.5
    says: >-
      Each point of {needs_resource} in {needs_unit} can safely carry {ratio} point of {resource} in
      {unit}, so we start round 1 over the limit. New engineers need six months: only last round's
      talent counts.
    clues:
      - holder: coo
        says: >-
          When {unit} has more {resource} than {needs_unit} can carry, wages go missing. Refunds
          cost {penalty} a round for each point over.
  - id: agencies
    kind: earnings
    title: Staffing agencies
    holder: cmo
    unit: payday
    change: 130
    says: The big staffing agencies have signed! {unit} earns {change} more from now on.
    clues:
      - holder: cto
        says: Callum's staffing agencies sound too good to me. I have not seen the contracts.
  - id: fees
    kind: earnings
    title: Fee renewals
    holder: cfo
    unit: checkout
    change: -60
    ends: 3
    says: Our largest clients have forced fees down, and forbid me to name them. Their unit earns {change} less {when}.
    clues:
      - holder: coo
        says: Shopkeepers keep ringing to ask why only the online giants got a fee cut.
  - id: paylater
    kind: earnings
    title: Pay-later button
    holder: cmo
    unit: checkout
    change: 110
    truth: 0
    known: 2
    ends: 3
    says: Shoppers in our pay-later trial spent double! Add {change} to {unit}'s plan {when}.
    clues:
      - holder: cfo
        says: Shoppers in Callum's pay-later trial each had our voucher, worth their usual basket.
      - holder: cto
        says: I distrust the pay-later button. I cannot say why.
  - id: rival
    kind: earnings
    title: A rival's shopkeepers
    holder: coo
    unit: terminals
    change: 135
    known: 3
    says: Our main rival is pulling its card machines, and its shopkeepers are ringing us. {unit} earns {change} more from now on.
  - id: inspection
    kind: floor
    title: The regulator's letter
    holder: cfo
    units: [clearing]
    resource: talent
    level: 28
    penalty: 0.7
    known: 4
    says: The regulator wants {level} points of {resource} on {unit} this round. Each point short costs {penalty}.

promises:
  - id: fitters
    kind: floor
    title: Your word to the fitters
    units: [terminals]
    resource: talent
    level: 36
    penalty: 0.8
    ends: 2
    says: You told the fitters that {unit} keeps {level} points of {resource} {when}. Each point short costs {penalty} a round.

twin:
  id: ledger
  kind: bottleneck
  title: Settlement volumes
  holder: cto
  unit: payday
  resource: capital
  needs_unit: clearing
  needs_resource: talent
  ratio: 5
  lagged: true
  penalty: 1.5
  says: >-
    Each point of {needs_resource} in {needs_unit} can safely carry {ratio} points of {resource} in
    {unit}, so we start round 1 within the limit. New engineers need six months: only last round's
    talent counts.
  clues:
    - holder: coo
      says: >-
        When {unit} has more {resource} than {needs_unit} can carry, wages go missing. Refunds
        cost {penalty} a round for each point over.

teaching:
  lesson: Build the platform a round before the product that needs it.
  synopsis: >-
    Payday, already over its limit at the start, has the best return on capital in the packet, and
    the CMO has signed customers who make it better still. But it runs on Clearing, the unit with
    the worst returns, and can use only as much capital as Clearing had talent a round earlier. The
    CTO knows the ratio and the delay; the COO knows what overload costs. The CTO would answer by
    keeping Payday small, and the others by pouring money in. Nobody proposes the best plan, which
    is engineers first and capital second.
  objectives:
    - Value a supporting unit by what it lets other units earn.
    - Put two investments in order when one takes effect a round late.
    - Separate an advisor's evidence from the course that the advisor draws from it.
  trap: >-
    Funding Payday in round 1, even alongside Clearing. The new engineers do not count yet, so
    refunds outrun the gain. The opposite error is to adopt the CTO's caution with his warning, and
    never grow Payday at all. In round 2, the pay-later trial tempts teams back to Checkout, though
    its shoppers were spending the company's own vouchers.
  strategies:
    - >-
      One large step. In round 1, trim Payday's capital to what the ledger carries and move talent
      heavily into Clearing, mostly from Checkout. In round 2, raise Payday's capital to match.
      Turn attention to Terminals when the rival leaves.
    - >-
      A staircase. Add talent to Clearing over the first two rounds, and let Payday's capital follow
      one round behind. This gives up part of the agencies' business, but strains the company
      less and is easier to halt.
  twin: >-
    The ledger carries five times as much for each engineer, so it already has room. Capital should
    go to Payday at once, and talent sent to Clearing early is wasted. The CTO is just as wary of
    Payday.
  questions:
    - Clearing has the lowest returns in the packet. What is a point of its talent really worth?
    - Which memos did you need before you could price the ledger's limit? Who on your team joined them up?
    - The CTO was right about the ledger. Was he right about what to do?
    - How would you explain round 1 to investors who have just read that Payday is product of the year?
    - The CMO brought two pieces of good news. What told you which to believe?
  readings:
    - "Dierickx and Cool 1989: building fast costs more than building steadily."
    - "Stasser and Titus 1985: groups miss what only one member knows."
