# The tests' own scenario with risks: a repeated sign, two studies, rival bets and a sale.
id: ferry
title: Island Ferries
tier: tension
company: Island Ferries
industry: Ferries
summary: A ferry line waits to hear of a new port.
story: You run a ferry line with three businesses. Each round is one year.

rules: {move_cost: 0.08, strain_limit: 60, strain_cost: 0.4}

units:
  - id: cars
    name: Car Ferries
    about: Daily crossings.
    earnings: 40
    start: {capital: 45, talent: 40, attention: 35}
    returns: {capital: 0.3, talent: 0.3, attention: 0.25}
  - id: freight
    name: Freight
    about: Night sailings for lorries.
    earnings: 25
    start: {capital: 30, talent: 30, attention: 30}
    returns: {capital: 0.35, talent: 0.3, attention: 0.25}
  - id: cruises
    name: Cruises
    about: Summer trips.
    earnings: 18
    start: {capital: 25, talent: 30, attention: 35}
    returns: {capital: 0.2, talent: 0.2, attention: 0.15}

advisors:
  cfo: {name: Anna Berg, about: Counts everything., appetite: cautious, favours: {cars: 30}}
  cto: {name: Piet Maas, about: Designs ships., appetite: bold, favours: {freight: 40}}
  coo: {name: Sofia Lind, about: Was a captain., favours: {cars: 40}}
  cmo: {name: Omar Haddad, about: Sold holidays., appetite: bold, favours: {cruises: 50}}

news:
  - The island council is discussing a freight port.
  - Fuel prices are steady.
  - The owners want a valuation.

risks:
  - id: port
    title: Will the port be approved?
    says: The council has approved {happened} of its last {out_of} large projects.
    happened: 4
    out_of: 10
    settles: 1
    if_yes: The council has voted for the port.
    if_no: The council has voted against the port.
    as_written: "no"
  - id: storm
    title: Will there be a great storm?
    says: There have been {happened} in the last {out_of} years like the next one.
    happened: 3
    out_of: 10
    known: 2
    settles: 3
    if_yes: A great storm has damaged the fleet.
    if_no: The winter was calm.

signs:
  - id: survey
    title: The newspaper's survey
    risk: port
    right: 7
    out_of: 10
    as_written: "yes"
    reports:
      - holder: cmo
        if_yes: The Island Post expects a yes. It has called {right} of {out_of} votes correctly.
        if_no: The Island Post expects a no. It has called {right} of {out_of} votes correctly.
      - {holder: cto, if_yes: I read in the Post that it will pass., if_no: I read in the Post that it will fail.}
      - {holder: coo, if_yes: The Post says yes., if_no: The Post says no.}
  - id: almanac
    title: The weather office
    risk: storm
    right: 8
    out_of: 10
    known: 2
    reports:
      - {holder: coo, if_yes: The weather office warns of a storm., if_no: The weather office expects calm.}
    clues:
      - {holder: cfo, says: "The weather office was right in {right} of {out_of} years."}

studies:
  - id: poll
    title: Ask the councillors
    risk: port
    right: 9
    out_of: 10
    price: 3
    says: A lawyer will ask each councillor. She has been right {right} times in {out_of}.
    if_yes: The lawyer counts a majority for the port.
    if_no: The lawyer counts a majority against the port.
    as_written: "no"
  - id: phone
    title: Telephone the islanders
    risk: port
    right: 11
    out_of: 20
    price: 6
    says: Such surveys have been right {right} times in {out_of}.
    if_yes: The islanders expect the port.
    if_no: The islanders do not expect the port.

bets:
  - {id: build, title: Order a freight ship, says: The yard has one slot., price: 50, excludes: [rent]}
  - {id: rent, title: Rent a freight ship, says: It does the same work., price: 105, starts: 2}
  - {id: sell, title: Sell Cruises, says: A hotel group makes an offer., price: -50, known: 2}
  - {id: insure, title: Insure the fleet, says: It covers a storm., price: 20, known: 2}

facts:
  - {id: own_ship, kind: earnings, title: Our ship at the port, holder: cto, unit: freight, change: 150, starts: 2, only_if: [port, build]}
  - {id: rented_ship, kind: earnings, title: A rented ship at the port, holder: cto, unit: freight, change: 150, starts: 2, only_if: [port, rent]}
  - {id: sold, kind: earnings, title: Cruises is sold, holder: news, unit: cruises, change: -100, known: 2, only_if: [sell]}
  - {id: repairs, kind: payment, title: Storm repairs, holder: news, amount: -30, known: 2, starts: 3, only_if: [storm], unless: [insure]}
  - {id: bridge, kind: earnings, title: The bridge closes, holder: coo, unit: cars, change: 60, ends: 2}
  - id: film
    kind: earnings
    title: The film
    holder: cmo
    unit: cruises
    change: 140
    truth: 0
    unless: [sell]
    known: 2
    says: A film about the islands means that {unit} will earn {change} more, if we keep it.
    clues:
      - {holder: cfo, says: The film was made on other islands.}
  - {id: loan, kind: floor, title: The ship loan, holder: cfo, units: [freight], resource: capital, level: 34, penalty: 1.2}

promises:
  - {id: crews, kind: floor, title: Your word to the crews, units: [cruises], resource: talent, level: 28, penalty: 1.1, ends: 2}

twin: {id: bridge, kind: earnings, title: The bridge closes, holder: coo, unit: cars, change: -60, ends: 2}

teaching:
  lesson: Three reports of one survey are one piece of evidence.
  synopsis: A port may be built, and a ship must be ordered before anyone knows.
  trap: Three advisors agree because they read one newspaper.
