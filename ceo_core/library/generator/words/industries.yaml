# Each industry gives its units, and the nouns that the other banks ask for.
- industry: Baking
  firm: Bakeries
  does: bakes for shops, cafés and hotels
  nouns: {buyer: supermarket chain, input: flour, staff: bakers, site: bakery, regulator: food agency}
  units:
    Bread: Bakes loaves every night.
    Cakes: Makes cakes to order.
    Biscuits: Packs biscuits for export.
    Cafés: Runs cafés in town centres.
    Frozen Dough: Supplies other firms' ovens.
    Catering: Feeds offices and schools.
    Pies: Makes savoury pies.
    Breakfast: Makes cereal and bars.
    Sandwiches: Stocks stations and airports.
- industry: Freight
  firm: Freight
  does: moves and stores other companies' goods
  nouns: {buyer: furniture retailer, input: fuel, staff: dispatchers, site: depot, regulator: transport agency}
  units:
    Trucking: Carries full loads between cities.
    Parcels: Delivers to homes.
    Rail: Runs container trains.
    Barges: Carries bulk goods by river.
    Air Cargo: Flies urgent goods.
    Warehouses: Stores and packs orders.
    Cold Chain: Moves chilled goods.
    Removals: Moves homes and offices.
    Couriers: Delivers within the hour.
- industry: Business software
  firm: Software
  does: writes the programs that small firms run on
  nouns: {buyer: national bank, input: computing power, staff: engineers, site: data centre, regulator: privacy agency}
  units:
    Payroll: Pays other firms' staff.
    Accounts: Keeps the books.
    Security: Guards customers' networks.
    Hosting: Rents out servers.
    Analytics: Turns data into reports.
    Bookings: Manages appointments.
    Web Shops: Builds online stores.
    Help Desk: Answers customers' users.
    Recruiting: Tracks job applications.
- industry: Medical equipment
  firm: Medical
  does: makes equipment for hospitals and clinics
  nouns: {buyer: hospital group, input: electronics, staff: technicians, site: clean room, regulator: health agency}
  units:
    Scanners: Builds ultrasound machines.
    Monitors: Tracks patients' hearts.
    Implants: Makes hips and knees.
    Dental: Equips dentists.
    Lab Tests: Makes blood test kits.
    Hearing Aids: Fits and sells them.
    Beds: Builds hospital beds.
    Pumps: Delivers exact doses.
    Wheelchairs: Builds them to measure.
- industry: Hotels and leisure
  firm: Leisure
  does: runs places to stay and things to do
  nouns: {buyer: tour operator, input: electricity, staff: managers, site: resort, regulator: tourism board}
  units:
    City Hotels: Hosts business travellers.
    Beach Clubs: Serves summer guests.
    Ski Lodges: Serves winter guests.
    Campsites: Rents tents and cabins.
    Spas: Offers baths and treatments.
    Conferences: Rents halls to companies.
    Hostels: Sells cheap beds.
    River Cruises: Runs six small ships.
    Golf: Runs three courses.
- industry: Furniture
  firm: Furniture
  does: makes furniture for homes and workplaces
  nouns: {buyer: department store, input: timber, staff: carpenters, site: workshop, regulator: safety agency}
  units:
    Kitchens: Builds fitted kitchens.
    Sofas: Makes seating to order.
    Desks: Equips offices.
    Beds: Makes frames and mattresses.
    Garden: Makes outdoor tables.
    Shelving: Sells flat packs.
    Shop Fittings: Builds counters and displays.
    Doors: Supplies house builders.
    Flooring: Cuts wooden floors.
- industry: Publishing and media
  firm: Media
  does: publishes in print, in sound and on screen
  nouns: {buyer: online retailer, input: software, staff: editors, site: studio, regulator: media authority}
  units:
    Novels: Publishes new fiction.
    Textbooks: Supplies schools.
    Magazines: Prints twelve titles.
    Audiobooks: Records books with actors.
    Podcasts: Makes weekly shows.
    Comics: Publishes illustrated series.
    Journals: Publishes research.
    Documentaries: Films for television.
    Travel Guides: Covers ninety countries.
- industry: Energy services
  firm: Energy
  does: builds and runs small power systems
  nouns: {buyer: housing association, input: copper, staff: electricians, site: control centre, regulator: energy regulator}
  units:
    Solar: Fits panels on roofs.
    Wind: Runs small turbines.
    Batteries: Stores power for the evening.
    Heat Pumps: Replaces gas boilers.
    Car Charging: Runs roadside chargers.
    Meters: Fits and reads them.
    Hydro: Runs four river dams.
    Biogas: Turns waste into fuel.
    Street Lights: Maintains them for towns.
- industry: Clothing
  firm: Clothing
  does: designs and sews clothes
  nouns: {buyer: fashion chain, input: cloth, staff: tailors, site: factory, regulator: trade ministry}
  units:
    Coats: Makes winter wear.
    Jeans: Cuts and dyes denim.
    Sportswear: Dresses runners and teams.
    Uniforms: Supplies airlines and hotels.
    Knitwear: Makes wool jumpers.
    Shoes: Makes boots and trainers.
    Children: Dresses the under-tens.
    Suits: Makes formal wear.
    Bags: Makes backpacks and cases.
- industry: Farming
  firm: Farms
  does: grows and packs food
  nouns: {buyer: food wholesaler, input: water, staff: growers, site: packing house, regulator: farm ministry}
  units:
    Orchards: Grows apples and pears.
    Dairy: Milks two thousand cows.
    Grain: Grows wheat and barley.
    Greenhouses: Grows tomatoes all year.
    Vineyards: Makes table wine.
    Eggs: Keeps free-range hens.
    Berries: Picks soft fruit.
    Flowers: Supplies florists.
    Seeds: Breeds new varieties.
- industry: Building materials
  firm: Materials
  does: supplies the building trade
  nouns: {buyer: house builder, input: gas, staff: machine operators, site: plant, regulator: building authority}
  units:
    Bricks: Fires local clay.
    Cement: Supplies large sites.
    Glass: Makes window panes.
    Roof Tiles: Makes clay and slate roofs.
    Insulation: Keeps buildings warm.
    Pipes: Makes drains and mains.
    Paint: Mixes colours to order.
    Plaster: Makes wall boards.
    Paving: Makes stone for streets.
- industry: Training
  firm: Learning
  does: teaches adults the skills that employers want
  nouns: {buyer: large employer, input: classroom space, staff: teachers, site: campus, regulator: education ministry}
  units:
    Languages: Teaches evening classes.
    Coding: Trains programmers.
    Nursing: Trains care workers.
    Driving: Trains bus and truck drivers.
    Cookery: Trains chefs.
    Trades: Trains plumbers and welders.
    Leadership: Coaches new managers.
    Exams: Sets and marks tests.
    Design: Teaches drawing and layout.
- industry: Bicycles
  firm: Cycles
  does: builds bicycles and all that goes with them
  nouns: {buyer: sports chain, input: aluminium, staff: mechanics, site: assembly hall, regulator: road safety agency}
  units:
    City Bikes: Builds everyday models.
    Racers: Builds light road bikes.
    Electric Bikes: Adds motors and batteries.
    Cargo Bikes: Serves delivery firms.
    Folding Bikes: Serves rail commuters.
    Helmets: Makes safety gear.
    Wheels: Supplies other makers.
    Scooters: Builds them for rental fleets.
    Trailers: Carries children and shopping.
- industry: Recycling
  firm: Recycling
  does: turns waste into raw materials
  nouns: {buyer: city council, input: diesel, staff: sorters, site: sorting plant, regulator: environment agency}
  units:
    Paper: Pulps old boxes.
    Metals: Melts cans and scrap.
    Plastics: Washes and grinds bottles.
    Compost: Treats food waste.
    Electronics: Takes old devices apart.
    Textiles: Sorts used clothes.
    Tyres: Shreds them for roads.
    Rubble: Crushes old buildings.
    Collection: Empties the bins.
