# Names, and how companies and advisors speak. None of it depends on what is true.
companies: [Alderwick, Belmora, Brindle, Calloway, Castellan, Dunmarrow, Eastmere, Fenwright, Galdora,
  Halvorn, Ivestone, Jorvale, Kestrane, Larkmoor, Lindqvar, Marlowen, Norhaven, Oakhollow, Orsolo,
  Pennarth, Quillon, Ravenna Vale, Rookwell, Sandoval Bay, Selvara, Thornby, Ulverne, Valmora,
  Westerlund, Wrenfield, Yarrowby, Zelandra]
currencies: [$, $, €, £]
first_names: [Aisha, Anders, Beatriz, Chen, Dara, Diego, Elena, Emeka, Farah, Goran, Hana, Imran, Ines,
  Jonas, Kavya, Kenji, Leila, Lucas, Maeve, Malik, Nadia, Nuno, Olga, Omar, Priya, Rafael, Sana, Sipho,
  Tamar, Tomas, Wanjiru, Yusuf]
last_names: [Abara, Berg, Castillo, Demir, Eriksen, Fontaine, Gupta, Haddad, Ito, Jansen, Kowal, Lim,
  Mensah, Novak, Okafor, Petrov, Quinn, Rahman, Silva, Tan, Usman, Varga, Walsh, Xu, Yamada, Zulu]
about:
  cfo: [Came from a bank., Reads every invoice., Was once the firm's auditor., Led the last refinancing.]
  cto: [Holds eleven patents., Joined from a start-up., Built the firm's first systems., Left a university to join.]
  coo: [Started on the night shift., Visits every site each month., Ran a rival's operations., Knows every supplier.]
  cmo: [Won the largest customer., Came from an advertising agency., Spends most weeks with customers., Renamed the company.]
leanings: ["Is fond of {liked}.", "Used to run {liked}.", "Has always believed in {liked}.", "Hired most of the team in {liked}."]
voice:
  asks: ["I would fund {more}, and let {less} pay.", "Put more into {more}. {less} can spare it.",
    "My choice is {more}, ahead of {less}.", "We should back {more} and trim {less}.",
    "The next points belong in {more}, not in {less}.", "I ask for more in {more}, taken from {less}.",
    "Strengthen {more}. {less} can wait.", "I see more promise in {more} than in {less}."]
  holds: [I would leave things as they are., No change is worth its cost today., Let the teams get on with their work.,
    I ask for nothing this round.]
  opposes: ["Please do not cut {keep}.", "A cut to {keep} would be a mistake.", "I would vote against more for {less}.",
    "Whatever you do, protect {keep}.", "{less} has enough already.", "I cannot support less for {keep}."]
  pleased: ["Thank you for backing {unit}.", "You were right to help {unit}.", "The team in {unit} noticed your support.",
    "I was glad to see more go to {unit}."]
  displeased: ["I had hoped for more in {unit}.", "You gave {unit} too little.", "The team in {unit} feels forgotten.",
    "We lost a year in {unit}."]
openings:
  - "{company} {does}. You have just taken over from its founder."
  - "{company} {does}. The board has hired you after three flat years."
  - "{company} {does}. A pension fund has bought it, and made you CEO."
  - "{company} {does}. The family that owns it has chosen you as its first outside CEO."
  - "{company} {does}. It was formed by a merger, and its units still compete for everything."
  - "{company} {does}. Its budgets have not changed for a decade, and you were hired to question them."
closing: Each round is one year. An advisor's claim stands unless a colleague's figures rule it out.
summaries:
  - "{company} {does}. Its {units} units all want more, and not every forecast will come true."
  - "Four advisors disagree on which of {units} units should grow at a firm that {does}."
  - "A firm that {does} has {rounds} years to put its money, people and time where they pay."
news:
  first: [The board is waiting for your first budget., The unit heads have sent in their requests.,
    The trade press is asking what you will change., Your first board meeting is today.]
  middle: [The staff survey shows little change., The owners have visited every site., The auditors have signed the accounts.,
    The yearly trade fair has just closed., A new chair has joined the board., The head office has moved across town.,
    The company has marked its fortieth year., A newspaper has printed a profile of you.]
  last: [The owners want a valuation after this year., The company will be valued on this year's profit.,
    A buyer will study this year's results.]
