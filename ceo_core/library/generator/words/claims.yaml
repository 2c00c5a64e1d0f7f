# What advisors claim. Every claim rests on a test: `needs` sets a bar, and `has` gives a figure. The
# claim is true if the figure meets the bar. So a true and a false one differ in that figure alone.
# `needs` holds "at least" or "at most", and `figures` are the numbers from which the two are drawn.
rises:
  - {title: The big contract, says: "A {buyer} offers us a big contract.", needs: "The big contract requires a start in at most {bar} weeks.", has: "We need {figure} weeks to start any big contract.", figures: [4, 6, 8, 10, 12, 14]}
  - {title: The export licence, says: We have applied for an export licence., needs: "An export licence takes an audit score of at least {bar}.", has: "Our final export audit scored {figure}.", figures: [60, 65, 70, 75, 80, 85]}
  - {title: The public grant, says: We have applied for a public grant., needs: "The grant is for firms with at most {bar} staff.", has: "Our grant form lists {figure} staff.", figures: [900, 1200, 1500, 1800, 2100, 2400]}
  - {title: The premium range, says: We have designed a premium range., needs: "The premium range pays only with at least {bar} advance orders.", has: "Premium advance orders closed at {figure}.", figures: [200, 300, 400, 500, 600, 700]}
  - {title: The closed rival, says: "A rival has closed, and its customers are free.", needs: "The closed rival's customers will travel at most {bar} km.", has: "We are {figure} km from the closed rival's customers.", figures: [20, 30, 40, 50, 60, 80]}
  - {title: The bulk discount, says: "We are offered a bulk discount on {input}.", needs: "The bulk discount needs at least {bar} orders a year.", has: "We can place {figure} bulk orders a year, no more.", figures: [20, 25, 30, 35, 40, 50]}
  - {title: The state tender, says: We have bid for a state tender., needs: "The tender goes to any bidder with at least {bar} years of accounts.", has: "Our tender bid shows {figure} years of accounts.", figures: [3, 4, 5, 6, 7, 8]}
  - {title: The planning software, says: New planning software can cut our idle time., needs: "The software works if at most {bar} in 100 records are wrong.", has: "The software trial found {figure} in 100 records wrong.", figures: [2, 4, 6, 8, 10, 12]}
  - {title: The quality mark, says: A quality mark would let us charge more., needs: "The quality mark allows at most {bar} complaints a month.", has: "The quality judges counted {figure} complaints a month.", figures: [10, 15, 20, 25, 30, 40]}
  - {title: The evening shift, says: An evening shift would clear our waiting list., needs: "An evening shift takes at least {bar} volunteers.", has: "In all, {figure} {staff} volunteered for evenings.", figures: [20, 30, 40, 50, 60, 70]}
  - {title: The sales partner, says: A sales partner offers to sell for us., needs: "The sales partner signs if we cover at least {bar} regions.", has: "Our licence covers {figure} sales regions.", figures: [4, 5, 6, 7, 8, 9]}
  - {title: The price rise, says: I propose a price rise., needs: "A price rise holds where we have at most {bar} competitors.", has: "The pricing study found {figure} competitors.", figures: [2, 3, 4, 5, 6, 7]}
  - {title: The green label, says: Customers pay more for a green label., needs: "The green label requires at least {bar}% clean power.", has: "Our power is fixed at {figure}% clean.", figures: [30, 40, 50, 60, 70, 80]}
  - {title: The subscription plan, says: We can sell by subscription., needs: "Subscriptions pay if at most {bar} in 100 customers cancel.", has: "In a large trial, {figure} in 100 subscribers cancelled.", figures: [10, 15, 20, 25, 30, 35]}
falls:
  - {title: The oldest customer, says: Our oldest customer threatens to leave., needs: "Our oldest customer leaves if it counts at least {bar} late orders.", has: "Our oldest customer's final count is {figure} late orders.", figures: [5, 8, 10, 12, 15, 20]}
  - {title: The new levy, says: "The {regulator} has announced a levy.", needs: "The levy falls on firms with at least {bar} sites.", has: "For the levy, we count as {figure} sites.", figures: [6, 8, 10, 12, 14, 16]}
  - {title: The strike, says: "Our {staff} have voted on a strike.", needs: "A strike goes ahead with at least {bar}% of the vote.", has: "The strike won {figure}% of the vote.", figures: [45, 50, 55, 60, 65, 70]}
  - {title: The foreign firm, says: A foreign firm plans to undercut us., needs: "The foreign firm comes if the entry tax is at most {bar}%.", has: "The entry tax has been fixed at {figure}%.", figures: [5, 8, 10, 12, 15, 18]}
  - {title: The supplier's prices, says: "Our supplier wants higher prices for {input}.", needs: "The supplier may raise prices if its index reached at least {bar}.", has: "The supplier's index closed at {figure}.", figures: [105, 110, 115, 120, 125, 130]}
  - {title: The old equipment, says: Inspectors want to stop our old equipment., needs: "Inspectors stop equipment that is at least {bar} years old.", has: "The inspectors dated our equipment at {figure} years.", figures: [10, 12, 15, 18, 20, 25]}
  - {title: The road works, says: Road works will keep customers away., needs: "The road works block sites at most {bar} metres away.", has: "Our gate is {figure} metres from the road works.", figures: [200, 300, 400, 500, 600, 800]}
  - {title: The rent review, says: A rent review may double our rent., needs: "The rent can rise if the lease has at most {bar} years left.", has: "At the rent review, the lease had {figure} years left.", figures: [6, 7, 8, 9, 10, 12]}
  - {title: The buyers' guide, says: A buyers' guide may drop us., needs: "The guide drops firms that score at most {bar}.", has: "The guide has scored us {figure}.", figures: [50, 55, 60, 65, 70, 75]}
  - {title: The lawsuit, says: A rival has filed a lawsuit against us., needs: "The rival wins its lawsuit if it filed after at most {bar} months.", has: "The lawsuit was filed after {figure} months.", figures: [6, 9, 12, 18, 24, 30]}
  - {title: The noise limit, says: The town's noise limit may cut our hours., needs: "The noise limit applies to sites that reach at least {bar} decibels.", has: "The town measured our noise at {figure} decibels.", figures: [50, 55, 60, 65, 70, 75]}
  - {title: The insurance bill, says: Our insurer threatens a far higher insurance bill., needs: "The insurance bill jumps after at least {bar} accidents.", has: "The insurer's closed file lists {figure} accidents.", figures: [3, 4, 5, 6, 7, 9]}
  - {title: The subsidy review, says: Our subsidy is under review., needs: "The subsidy ends for firms with at most {bar} apprentices.", has: "The subsidy review found {figure} apprentices here.", figures: [10, 15, 20, 25, 30, 40]}
  - {title: The price cap, says: "The {regulator} has announced a price cap.", needs: "The price cap applies to a market share of at least {bar}%.", has: "Our official market share is {figure}%.", figures: [15, 20, 25, 30, 35, 40]}
floors:
  - {title: The loan's terms, says: The bank may enforce a term of our loan., needs: "The loan's term applies if our credit score is at most {bar}.", has: "The bank has fixed our credit score at {figure}.", figures: [55, 60, 65, 70, 75, 80]}
  - {title: The service guarantee, says: Customers may claim under our service guarantee., needs: "The guarantee binds us once at least {bar} customers have signed it.", has: "The guarantee closed with {figure} signatures.", figures: [100, 150, 200, 250, 300, 400]}
  - {title: The minimum standard, says: "The {regulator} has set a minimum standard.", needs: "The standard covers firms with at least {bar} contracts.", has: "Under the standard, we count {figure} contracts.", figures: [40, 50, 60, 70, 80, 90]}
effects:
  rises: ["{unit} will earn {change} more than plan {when}.", "I expect {unit} to earn {change} more than plan {when}.", "That puts {unit} {change} above plan {when}."]
  falls: ["{unit} will earn {change} less than plan {when}.", "I expect {unit} to earn {change} less than plan {when}.", "That puts {unit} {change} below plan {when}."]
  floors: ["Each point of {resource} below {level} in {unit} costs {penalty}, {when}."]
lead_ins: ["I checked what {speaker} says about {name}.", "A detail on {speaker}'s point about {name}.", "This bears on what {speaker} says about {name}."]
# Opinions, which prove nothing either way.
opinions:
  - "On {topic}, I have my doubts, though I have no figures."
  - "On {topic}, my instinct is that {speaker} is right."
  - "{speaker} sounded very sure about {topic}."
  - "I have heard talk like {speaker}'s about {topic} before."
  - "People in the corridors believe {speaker} about {topic}."
  - "I wish that {speaker} spent less time on {topic}."
