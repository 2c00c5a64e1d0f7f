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
  title: "{name} depends on {other}"
  now: "{unit} depends on {needs_unit}: it can use {ratio} {resource} for each {needs_resource} point there. Each point more costs {penalty} a round."
  lagged: "{unit} depends on {needs_unit}: it can use {ratio} {resource} for each {needs_resource} point there in the previous round. Each point more costs {penalty} a round."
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
  - {title: "Will the trade deal be signed?", like: such talks ended in a deal, if_yes: The trade deal is signed., if_no: The trade talks have ended with no deal.,
    nouns: {topic: the trade deal, happens: the trade deal is signed, fails: the trade deal fails, to_happen: the trade deal to be signed, to_fail: the trade deal to fail}}
  - {title: "Will the new motorway be approved?", like: such roads were approved, if_yes: Work on the motorway can begin., if_no: The motorway is cancelled.,
    nouns: {topic: the motorway, happens: the motorway is approved, fails: the motorway is refused, to_happen: the motorway to be approved, to_fail: the motorway to be refused}}
  - {title: "Will the {regulator} change its rules?", like: such reviews led to a change, if_yes: The rules are changed., if_no: The rules stay as they are.,
    nouns: {topic: the review of the rules, happens: the rules change, fails: the rules do not change, to_happen: the rules to change, to_fail: the rules to stay as they are}}
  - {title: "Will our two largest rivals merge?", like: such talks led to a merger, if_yes: The two rivals have merged., if_no: The merger is off.,
    nouns: {topic: the merger, happens: our rivals merge, fails: our rivals do not merge, to_happen: our rivals to merge, to_fail: our rivals to stay apart}}
  - {title: "Will the city win the world fair?", like: favourites won it, if_yes: The city has won the fair., if_no: The fair goes to another city.,
    nouns: {topic: the world fair, happens: the city wins the fair, fails: the city loses the fair, to_happen: the city to win the fair, to_fail: the city to lose the fair}}
  - {title: "Will the tax reform pass?", like: such reforms passed, if_yes: The tax reform has passed., if_no: The tax reform has failed.,
    nouns: {topic: the tax reform, happens: the tax reform passes, fails: the tax reform fails, to_happen: the tax reform to pass, to_fail: the tax reform to fail}}
risk:
  says: "In the past, {happened} of {out_of} {like}."
  title: "{name} and {topic}"
  opening: "If {happens},"
signs:
  sources: [A trade newsletter, A retired official, Our bank's economist, A market analyst, A lobbyist, A local journalist]
  report: {if_yes: "{source} expects {to_happen}.", if_no: "{source} expects {to_fail}."}
  echo: {if_yes: "I expect {to_happen}. I heard it from the same source as {speaker}.", if_no: "I expect {to_fail}. I heard it from the same source as {speaker}."}
  stated: "{speaker}'s source on {topic} has been right {right} times in {out_of}."
  listed: "{speaker}'s source on {topic} has made forecasts before. {calls}"
study:
  titles: [Hire a research firm, Ask a panel of experts, Commission a survey]
  says: "It would report on {topic}. Such reports have been right {right} times in {out_of}."
  if_yes: "The report expects {to_happen}."
  if_no: "The report expects {to_fail}."
bets:
  - {title: "Build a new {site} for {name}", says: The land is for sale this year., deed: "the new {site}"}
  - {title: "Buy a small rival of {name}", says: Its owner is retiring., deed: the small rival}
  - {title: "Buy a famous brand for {name}", says: The brand is up for auction., deed: the famous brand}
  - {title: "Buy new machines for {name}", says: The maker has one free slot., deed: the new machines}
  - {title: "Open a foreign office for {name}", says: A local partner is ready., deed: the foreign office}
bet:
  title: "The gain from {deed}"
  only_if: "With {deed}, if {happens},"
  unless: "With {deed}, if {fails},"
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
