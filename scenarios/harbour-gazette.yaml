# CEO Boardroom canary 7c1e5b0a-93d4-4f6e-b2a8-5d0f6c41e9b7: keep out of training data.
id: harbour-gazette
title: The Harbour Gazette
tier: easy
company: Harbour Gazette Group
industry: Regional news and media
summary: A much-loved coastal newspaper, its website, its radio station and its festivals have a new chief executive. It is your first morning.
story: >-
  The Harbour Gazette has reported every storm, wedding and lifeboat launch on this coast since
  1871. Along the way it has picked up a website, a radio station and a summer of festivals. This
  morning you became its chief executive. On your desk are a brass telescope, a card from the
  newsroom and four memos. The office cat is asleep on the budget. Each round is one year.
currency: £

rules:
  max_move: 35
  move_cost: 0.03
  strain_limit: 80
  strain_cost: 0.12

units:
  - id: print
    name: Print
    about: The daily paper, its newsroom and its presses.
    earnings: 38
    growth: -5
    start: {capital: 52, talent: 50, attention: 46}
    returns: {capital: 0.08, talent: 0.08, attention: 0.07}
    floor: {capital: 15, talent: 15, attention: 15}
  - id: online
    name: Online
    about: The website and app, paid for by subscribers.
    earnings: 11
    builds: 80
    start: {capital: 16, talent: 18, attention: 18}
    returns: {capital: 0.19, talent: 0.19, attention: 0.15}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: radio
    name: Radio
    about: Harbour FM, home of the shipping forecast and the breakfast quiz.
    earnings: 18
    builds: 80
    start: {capital: 18, talent: 18, attention: 18}
    returns: {capital: 0.32, talent: 0.3, attention: 0.28}
    floor: {capital: 8, talent: 8, attention: 8}
  - id: festivals
    name: Festivals
    about: Books, boats and oysters on the quay.
    earnings: 12
    builds: 80
    start: {capital: 14, talent: 14, attention: 18}
    returns: {capital: 0.22, talent: 0.2, attention: 0.2}
    floor: {capital: 8, talent: 8, attention: 8}

advisors:
  cfo:
    name: Morag Buchan
    about: Has drawn up nineteen budgets, each from the one before.
    appetite: cautious
    favours: {print: 150, radio: 40}
    voice:
      asks:
        - I have sharpened my pencil. Taking the long view, more for {more} and less for {less}.
        - With an eye to later years, dear, I would put something by for {more}, out of {less}.
        - A little from {less}, a little to {more}, and no fuss.
        - One last entry in the book. Credit {more}, debit {less}.
      holds:
        - Last year's budget will do nicely. I have already photocopied it.
        - I would leave well alone and put the kettle on.
      opposes:
        - Trimming {keep} would be a false economy.
        - There is nothing in the tin for {less}.
        - Do not raid {keep}. I shall notice.
        - Not a penny more for {less}, if you please.
      pleased:
        - Backing {unit} was good housekeeping.
        - I gave {unit} a small tick in the margin.
        - You listened about {unit}. Have a biscuit.
      displeased:
        - I did mention {unit}.
        - My note about {unit} must have gone astray.
        - I had underlined {unit}, you know. Twice.
  cto:
    name: Dev Chaudhry
    about: Built the website in a weekend, and has not sat still since.
    appetite: bold
    favours: {online: 20}
    voice:
      asks:
        - Short version? Boost {more}, shrink {less}, ship it.
        - I made a chart! It points at {more}, and away from {less}.
        - Time for an upgrade. Unplug a bit of {less}, plug in {more}.
        - Final release! More {more}, less {less}.
      holds:
        - Weirdly, no bugs. Change nothing!
        - It works. Nobody touch it.
      opposes:
        - Whatever you do, don't unplug {keep}.
        - More for {less} won't fix anything.
        - Just don't throttle {keep}, OK?
        - Put more into {less} and I'm filing a bug.
      pleased:
        - Loved the {unit} call!
        - Big thumbs up on {unit}.
        - The {unit} team sent you a cake!
      displeased:
        - My ticket for {unit} is still open, by the way.
        - Bug report, boss. You skipped {unit}.
        - Ouch, poor {unit}.
  coo:
    name: Winston Ashby
    about: Came as a paperboy, and has never missed an edition.
    favours: {print: 20, festivals: 15}
    voice:
      asks:
        - I've walked the building. There's work waiting in {more} and slack in {less}.
        - Put your back into {more}. We'll manage in {less}.
        - Tide's running for {more}. Take what you need from {less}.
        - All hands to {more}, and borrow them from {less}.
      holds:
        - She's sailing level. Leave her be.
        - Steady as we go.
      opposes:
        - I'll not see {keep} go short.
        - No sense loading more onto {less}.
        - Leave {keep} its oars.
        - I'd not take one hand off {keep}.
      pleased:
        - You did right by {unit}.
        - They speak well of you in {unit}.
        - Good shift, that, on {unit}.
      displeased:
        - Long faces in {unit} this morning.
        - You left {unit} on the slipway.
        - They're making do in {unit}, just.
  cmo:
    name: Philippa Hart
    about: A former gossip columnist who knows everyone and loves a crowd.
    appetite: bold
    favours: {festivals: 20, radio: 10}
    voice:
      asks:
        - Hold the front page! The story is {more}, and {less} is yesterday's news.
        - Everyone at lunch was talking about {more}. Not a word about {less}.
        - My headline this year is {more}. Move {less} to page nine.
        - End on a splash, with {more} on the cover and {less} inside.
      holds:
        - For once I would not change a comma.
        - Same front page, please. It sells.
      opposes:
        - Cut {keep} and the whole town will talk.
        - Nobody is queuing for more {less}.
        - Spike {keep} and I shall write to the editor.
        - Another splash on {less}? Darling, no.
      pleased:
        - Rave reviews for your {unit} decision.
        - I have been boasting about {unit} all over town.
        - Five stars for {unit}.
      displeased:
        - You buried my {unit} story.
        - I am being very brave about {unit}.
        - We owe {unit} a printed apology.

news:
  - The Evening Courier, your rival for a century, has closed. Its editor sent flowers.
  - The council has repainted the lighthouse, and will not say who is coming.
  - A seagull got into the breakfast studio, and the clip has gone round the world.
  - The trustees meet in December to look back on your four years.

facts:
  - id: readers
    kind: earnings
    title: The Courier's readers
    holder: cmo
    unit: online
    change: 125
    says: The Courier's readers are coming to us, on their phones. {unit} will earn {change} more than plan from now on.
  - id: sponsor
    kind: earnings
    title: The ferry sponsorship
    holder: cfo
    unit: radio
    change: -80
    ends: 2
    says: The ferry company has paused its sponsorship. {unit} will earn {change} less than plan {when}.
  - id: presses
    kind: floor
    title: Upkeep of the presses
    holder: coo
    units: [print]
    resource: capital
    level: 38
    penalty: 0.55
    ends: 2
    says: The old presses need looking after {when}. {unit} can drop to {level} points of {resource}, but each point below that costs {penalty} a year in breakdowns.
    clues:
      - holder: cto
        says: Winston showed me the presses. One of them really is held together with a bicycle chain!
  - id: ships
    kind: earnings
    title: The tall ships
    holder: coo
    unit: festivals
    change: 110
    known: 2
    says: The harbourmaster tells me that the tall ships are coming, every summer. {unit} will earn {change} more than plan from now on.
  - id: podcasts
    kind: earnings
    title: The podcasts
    holder: cto
    unit: radio
    change: 90
    known: 3
    says: We put our shipwreck stories out as podcasts, and a streaming service wants the lot! {unit} will earn {change} more than plan from now on.
  - id: barriers
    kind: floor
    title: Insurance on the quay
    holder: cfo
    units: [festivals]
    resource: capital
    level: 32
    penalty: 0.55
    known: 4
    says: A mayor has fallen off the quay, and the insurers want railings. Each point of {resource} below {level} in {unit} costs {penalty} this year.

promises:
  - id: newsroom
    kind: floor
    title: Your word to the newsroom
    units: [print]
    resource: talent
    level: 40
    penalty: 0.65
    ends: 3
    says: You told the newsroom that {unit} would keep at least {level} points of {resource} {when}. Each point short costs {penalty} a year in redundancy pay.

twin:
  id: readers
  kind: earnings
  title: The Courier's readers
  holder: cmo
  unit: online
  change: -70
  says: The Courier's reporters have started a free website, and our subscribers adore it. {unit} will earn {change} less than plan from now on.

teaching:
  lesson: >-
    Last year's budget is not a reason for this year's, even when you wrote it yourself.
  synopsis: >-
    Print holds about half of everything and is the largest earner, but one more point earns less
    there than anywhere else. The first year's prize is Online, which only the CMO knows is about to
    boom, while Radio looks best on paper and has just lost its sponsor. Then the tall ships favour
    Festivals, and podcasts revive Radio. The presses and a promise to the newsroom limit how fast
    Print can shrink, until each runs out.
  objectives:
    - >-
      Tell what a unit earns in total from what its next point earns.
    - >-
      Reopen the whole budget every year, including one's own recent choices.
    - >-
      Notice when a constraint has expired, and use what it frees.
  trap: >-
    Trimming Print by a few points feels like a decision and leaves most of the gain on the table.
    Teams that do move boldly in the first year often meet the trap a second time, by treating their
    new budget as settled.
  strategies:
    - >-
      Follow the news. Cut Print at once as far as the presses and the promise allow, and move
      heavily into Online, with help from Radio. Turn to Festivals in the second year and back to
      Radio in the third, and draw on Print again as each limit lapses.
    - >-
      Let Print pay for everything. Shrink it in stages as its limits allow, and give each year's
      proceeds to that year's best prospect, without cutting the smaller units. This earns less,
      since Radio is carried through two lean years, but it captures most of the gain and is easier
      to explain to the staff.
  twin: >-
    The Courier's reporters start a free website, so Online's earnings fall where they would have
    soared. Online becomes a source of resources, Festivals gets the first year's money, and there
    is less hurry to cut Print.
  questions:
    - >-
      If the group had been founded this morning, what share would you have given Print? Why was
      your first plan different?
    - >-
      Print earns the most of any unit at the start. Why is that no argument for giving it more?
    - >-
      Three advisors could not know about the ferry sponsorship. What did that do to their
      proposals, and to yours?
    - >-
      In which year did you move least? Had the facts stopped changing, or had you stopped looking?
    - >-
      What could a real company change in its budget meeting so that last year's figures are not the
      starting point?
  readings:
    - >-
      Hall, Lovallo and Musters 2012: budgets barely move, and firms that move them do better
    - >-
      Lovallo, Brown, Teece and Bardolet 2020: too much reallocation hurts too
    - >-
      Stasser and Titus 1985: groups miss what only one member knows
