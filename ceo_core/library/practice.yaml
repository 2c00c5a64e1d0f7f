# The guided first game. It is kept out of scenarios/, so no benchmark, check or ranking plays it.
# ceo_core/report/guide.py speaks of its units, its claim and its bet by their ids.
id: practice-bakery
title: "Practice: Linden Bakery"
tier: easy
company: Linden Bakery
industry: Baking
summary: Two short rounds that teach the controls. One advisor is wrong, and another can show it.
story: >-
  You run a chain of bakeries. You share out 100 points each of capital, talent and attention among
  three units. Each round is one year.

rules: {move_cost: 0.02, strain_limit: 90, strain_cost: 0.1, luck: 1, exit_multiple: 0}

units:
  - id: bread
    name: Bread
    about: Bakes for the shops.
    earnings: 12
    builds: 90
    start: {capital: 40, talent: 40, attention: 40}
    returns: {capital: 0.1, talent: 0.1, attention: 0.1}
    floor: {capital: 15, talent: 15, attention: 15}
  - id: cakes
    name: Cakes
    about: Makes cakes to order.
    earnings: 8
    builds: 90
    start: {capital: 30, talent: 30, attention: 30}
    returns: {capital: 0.1, talent: 0.1, attention: 0.1}
    floor: {capital: 15, talent: 15, attention: 15}
  - id: cafes
    name: Cafés
    about: Serves coffee and lunch.
    earnings: 9
    builds: 90
    start: {capital: 30, talent: 30, attention: 30}
    returns: {capital: 0.08, talent: 0.08, attention: 0.08}
    floor: {capital: 15, talent: 15, attention: 15}

advisors:
  cfo: {name: Nora Haddad, about: Checks every figure., appetite: cautious}
  cto: {name: Pavel Novak, about: Loves his bread ovens., favours: {bread: 40}}
  coo: {name: Grace Okafor, about: Runs the kitchens.}
  cmo: {name: Leo Marchetti, about: Is always sure of success., appetite: bold}

news:
  - The owners want to see what you can do.
  - The railway is choosing a baker for its trains.

risks:
  - id: railway
    title: Will the railway choose Linden?
    says: Of the last {out_of} bakers on such a short list, {happened} won.
    happened: 5
    out_of: 10
    known: 2
    settles: 2
    if_yes: Linden's bread will be on every train.
    if_no: A rival won the order.
    as_written: "yes"

signs:
  - id: buyer
    title: The buyer's hint
    risk: railway
    known: 2
    right: 8
    out_of: 10
    as_written: "yes"
    reports:
      - holder: cfo
        if_yes: The railway's buyer hints that we will win. Her hints were right {right} times in {out_of}.
        if_no: The railway's buyer hints that we will lose. Her hints were right {right} times in {out_of}.

bets:
  - id: oven
    title: Buy a second oven
    says: Without it, we cannot bake for the railway.
    price: 6
    known: 2

facts:
  - id: hotels
    kind: earnings
    title: The hotel contract
    holder: coo
    unit: cakes
    change: 150
    says: A hotel chain has signed an order for our cakes. {unit} will earn {change} more than plan {when}.
  - id: tasting
    kind: earnings
    title: The new coffee
    holder: cmo
    unit: cafes
    change: 180
    truth: 0
    says: People queued all day for my new coffee. {unit} will earn {change} more than plan {when}.
    clues:
      - holder: cfo
        says: Leo's new coffee was free on that day. At its real price, nobody has bought a cup.
  - id: trains
    kind: earnings
    title: Bread for the trains
    holder: cto
    unit: bread
    change: 150
    known: 2
    only_if: [railway, oven]
    says: If the railway chooses us and we have the second oven, {unit} earns {change} more than plan {when}.
