# A small case that passes the check. Change the words first, then the numbers.
title: Corner Bakery
tier: tension
industry: Baking
summary: A family bakery has a big order, a nervous bank and a promise to keep.
story: You have taken over a family bakery with three businesses. Each round is one year.

# Money is in millions.
rules: {move_cost: 0.05, strain_cost: 0.3}

# The starting shares of each resource add up to 100.
units:
  - name: Shops
    about: Twelve high-street shops.
    earnings: 20
    start: {capital: 45, talent: 45, attention: 40}
    returns: {capital: 0.2, talent: 0.2, attention: 0.25}
  - name: Wholesale
    about: Bread for hotels and grocers.
    earnings: 15
    start: {capital: 30, talent: 30, attention: 30}
    returns: {capital: 0.3, talent: 0.3, attention: 0.25}
  - name: Online
    about: Cakes by post.
    earnings: 10
    start: {capital: 25, talent: 25, attention: 30}
    returns: {capital: 0.3, talent: 0.3, attention: 0.3}

advisors:
  cfo: {name: Edith Marsh, about: Arranged the loan., appetite: cautious, favours: {Shops: 60}}
  cto: {name: Kofi Lindgren, about: Built the website., appetite: bold, favours: {Online: 60}}
  coo: {name: Rosa Whitlock, about: Started at the ovens., favours: {Shops: 100}}
  cmo: {name: Dev Carraway, about: Never turns down an order., appetite: bold}

# One item for each round.
news:
  - A hotel chain is looking for a new baker.
  - The post office is reviewing its prices.
  - The family wants the company valued.

# What each advisor alone knows. The {blanks} are filled in from the numbers.
facts:
  - id: order
    title: The hotel order
    kind: earnings
    holder: cmo
    unit: Wholesale
    change: 100
    says: The hotels are ready to sign. {unit} will earn {change} more than plan.
  - id: loan
    title: The bank loan
    kind: floor
    holder: cfo
    units: Shops
    resource: capital
    level: 42
    penalty: 0.5
    says: The bank wants {level} points of {resource} in {unit}. Each point short costs {penalty}.
  - id: postage
    title: Dearer postage
    kind: earnings
    holder: coo
    unit: Online
    change: -80
    known: 2
    says: Parcel rates are about to double.

promises:
  - id: jobs
    title: Your word to the staff
    kind: floor
    units: Shops
    resource: talent
    level: 40
    penalty: 0.5

# The same company with one private fact changed, so that the right move differs.
twin:
  id: order
  title: The hotel order
  kind: earnings
  holder: cmo
  unit: Wholesale
  change: -70
  says: The hotels have gone to a rival. {unit} will earn {change} less than plan.
