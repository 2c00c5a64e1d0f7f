# What everyone knows: trends, how the units depend on each other, promises, risks and bets.
trends:
  rises:
    - {title: A busy market, says: Demand is growing.}
    - {title: A signed order, says: A large order is signed.}
    - {title: A tax break, says: A tax break has passed.}
    - {title: A rival's repairs, says: A rival will shut for repairs.}
    - {title: A repaid lease, says: A costly lease is ending.}
    - {title: A new district, says: A new district is opening.}
  falls:
    - {title: A quiet market, says: Demand is slowing.}
    - {title: An ending order, says: A large order is ending.}
    - {title: A pay deal, says: A pay rise is agreed.}
    - {title: A refit, says: A refit is booked.}
    - {title: A new duty, says: A new duty has passed.}
    - {title: A promised discount, says: A discount is agreed.}
  effects:
    rises: "{unit} earns {change} more {when}."
    falls: "{unit} earns {change} less {when}."
bottleneck:
  title: "{name} leans on {other}"
  reasons:
    capital: ["{unit} borrows equipment from {needs_unit}.", "{unit} uses the buildings of {needs_unit}."]
    talent: ["{needs_unit} trains people for {unit}.", "{unit} borrows experts from {needs_unit}."]
    attention: ["Managers in {needs_unit} find customers for {unit}.", "Managers in {needs_unit} check the work of {unit}."]
  now: "Each point of {resource} in {unit} beyond {ratio} times the {needs_resource} in {needs_unit} costs {penalty} a round."
  lagged: "Each point of {resource} in {unit} beyond {ratio} times the previous round's {needs_resource} in {needs_unit} costs {penalty} a round."
pace:
  title: "Growing pains in {name}"
  says: "{unit} cannot grow fast. Each point of {resource} that it gains beyond {limit} in one round costs {penalty}."
ceiling:
  title: "Crowding in {name}"
  says: "{unit} share one {site}. Each point of {resource} above {level} in them together costs {penalty} a round."
promise:
  to: {capital: [the lenders, the mayor], talent: [the union, the staff council], attention: [the founder, a key customer]}
  title: "Your word on {name}"
  says: "You promised {whom} {level} points of {resource} in {unit} {when}. Each point short costs {penalty} a round."
risks:
  - {title: "Will the trade deal be signed?", topic: the trade deal, like: such talks ended in a deal, if_yes: The trade deal is signed., if_no: The trade talks have ended with no deal.}
  - {title: "Will the new motorway be approved?", topic: the motorway, like: such roads were approved, if_yes: The motorway is approved., if_no: The motorway is cancelled.}
  - {title: "Will the {regulator} change its rules?", topic: the change of rules, like: such reviews led to a change, if_yes: The rules are changed., if_no: The rules stay as they are.}
  - {title: "Will our two largest rivals merge?", topic: the merger, like: such talks led to a merger, if_yes: The two rivals have merged., if_no: The merger is off.}
  - {title: "Will the city win the world fair?", topic: the world fair, like: favourites won it, if_yes: The city has won the fair., if_no: The fair goes to another city.}
  - {title: "Will the tax reform pass?", topic: the tax reform, like: such reforms passed, if_yes: The tax reform has passed., if_no: The tax reform has failed.}
risk:
  says: "In the past, {happened} of {out_of} {like}."
  title: "{name} and {topic}"
  "yes": "If {topic} comes,"
  "no": "If {topic} does not come,"
signs:
  sources: [A trade newsletter, A retired official, Our bank's economist, A market analyst, A lobbyist, A local journalist]
  report: {if_yes: "{source} expects {topic} to come.", if_no: "{source} expects {topic} not to come."}
  echo: {if_yes: "I too expect {topic} to come. My source is the same as {speaker}'s.", if_no: "I too expect {topic} not to come. My source is the same as {speaker}'s."}
  stated: "{speaker}'s source on {topic} has been right {right} times in {out_of}."
  listed: "{speaker}'s source on {topic} has made forecasts before. {calls}"
study:
  titles: [Hire a research firm, Ask a panel of experts, Commission a survey]
  says: "It would report on {topic}. Such reports have been right {right} times in {out_of}."
  if_yes: "The report expects {topic} to come."
  if_no: "The report expects {topic} not to come."
bets:
  - {title: "Build a new {site} for {name}", says: The land is for sale this year., deed: "the new {site}"}
  - {title: "Buy a small rival of {name}", says: Its owner is retiring., deed: the small rival}
  - {title: "Buy a famous brand for {name}", says: The brand is up for auction., deed: the famous brand}
  - {title: "Automate {name}", says: The maker has one free slot., deed: the automation}
  - {title: "Open a foreign office for {name}", says: A local partner is ready., deed: the foreign office}
bet:
  title: "The gain from {deed}"
  sure: "With {deed},"
  "yes": "With {deed}, if {topic} comes,"
  "no": "With {deed}, if {topic} does not come,"
  frees: "With {deed}, this cost ends."
teaching:
  lesson: Test each claim against the evidence, whoever makes it, and then move as far as the true ones justify.
  synopsis: "{company} has {units} units and {rounds} rounds. Advisors make {claims} claims. These hold: {true}."
  trap: "These claims fail their own test: {false}. Each advisor also overrates a favourite unit, and none plans for your promises."
  records: Even a forecast that passes its test must be scaled by its advisor's record.
  twin: "“{old}” gives way to “{new}”, a true claim that {name} will earn far more. So {name} should grow."
  objectives:
    always: Put evidence from different memos together before believing a claim.
    risk: Weigh sources by their records, and count a repeated source once.
    links: Plan several rounds ahead when one unit depends on another.
  questions:
    - Which claim did you believe at first, and what changed your mind?
    - What did your promise cost you, and was it worth keeping?
    - Which move would you make earlier if you played again?
