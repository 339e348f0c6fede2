### English. It stands in for any message that another catalogue lacks.

language-name = English
language-direction = ltr
# The ten digits and the decimal point.
language-numerals = 0123456789.

list-sentences = { $first } { $then }
list-items = { $first }, { $then }
list-facts = { $first } · { $then }
list-sum = { $first } + { $then }
# A place or a vector, with north up.
pair = ({ $x }, { $y })

## The game's words

track-untitled = Untitled track
kind-circuit = Circuit
kind-sprint = Sprint
kind-river = River
kind-race = Saved race
kind-large-track = Large track
car-name = { $player } { $number }

player-computer = { $colour } ({ $level })
driver-human = Person
driver-novice = Novice
driver-club = Club
driver-expert = Expert

item-brake = Super brake
item-turbo = Turbo
item-missile = Missile
item-oil = Oil sprayer
item-booster = Rocket booster
item-gun = Machine gun
item-coal = Coal
item-passenger = Passenger
ware-armour = Armour

stock-brakes = { $count ->
    [one] 1 super brake
   *[other] { $count } super brakes
}
stock-turbos = { $count ->
    [one] 1 turbo
   *[other] { $count } turbos
}
stock-missiles = { $count ->
    [one] 1 missile
   *[other] { $count } missiles
}
stock-oil = { $count ->
    [one] 1 oil sprayer
   *[other] { $count } oil sprayers
}
stock-boosters = { $count ->
    [one] 1 booster
   *[other] { $count } boosters
}
stock-guns = { $count ->
    [one] 1 gun
   *[other] { $count } guns
}
stock-coal = { $count } coal
stock-passengers = { $count ->
    [one] 1 passenger
   *[other] { $count } passengers
}
one-brake = a super brake
one-turbo = a turbo
one-missile = a missile
one-oil = an oil sprayer
one-booster = a rocket booster
one-gun = a machine gun
one-coal = one coal
one-passenger = a passenger

token-brakes = 2 super brakes
token-turbos = 2 turbos
token-repair = 5 more armour
token-money = { $amount } in money
token-coal = a full load of coal
token-amount = { $amount }

pencil-red = Red
pencil-blue = Blue
pencil-green = Green
pencil-orange = Orange
pencil-purple = Purple
pencil-pink = Pink
pencil-teal = Teal
pencil-brown = Brown
pencil-navy = Navy
pencil-olive = Olive
pencil-sky = Sky
pencil-grey = Grey

preset-beginner = Beginner
preset-beginner-about = Just drive. More than 5 damage and you are out.
preset-advanced = Advanced
preset-advanced-about = Every car has two super brakes and two turbos.
preset-garage = Garage
preset-garage-about = Spend 100 on armour, brakes and turbos first.
preset-agent = Secret agents
preset-agent-about = The garage also sells missiles, oil, guns and boosters.
preset-riverboat = Riverboats
preset-riverboat-about = Turning burns coal. Bring two passengers to the landing.
preset-classic = Classic
preset-classic-about = As in 1973: steer eight ways, and one crash is the end.
preset-family = Family
preset-family-about = Nobody is out: a broken car is repaired, and misses one turn. With fair play, and no weapons to buy.
handicap-armour = { $count } armour

way-east = { $squares } east
way-west = { $squares } west
way-north = { $squares } north
way-south = { $squares } south
way-nowhere = nowhere

status-speed = Speed { $speed }
status-sliding = Sliding at { $speed }
status-finished = { $place }, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
status-wrecked = Out
status-retired = Retired
status-repairs = { $turns ->
    [one] Repairs: 1 turn
   *[other] Repairs: { $turns } turns
}
status-damage = Damage { $damage } of { $armour }
status-no-armour = No armour: one hit is the end
status-damage-unlimited = Damage { $damage }
status-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
status-armour-broken = Damage { $damage }, armour only { $armour }

## What a move would do, and what it did

forecast-stand = Stand still.
forecast-drive = Go { $way }, at speed { $speed }.
forecast-missile = The missile flies { $way }.
forecast-oil = Oil covers the road behind you.
forecast-spends = It uses { $item }.
forecast-skids = You will slide in your next turn.
forecast-finishes = You finish!
forecast-crashes = You hit the wall, for { $damage } damage.
forecast-collides = You hit { $other }, for { $damage } damage each.
forecast-takes = You get { $token }.
forecast-missile-lost = It is lost.
forecast-hit = { $car } takes { $damage } damage.
forecast-out = { $car } is out.

note-damage = { $damage } damage
note-would-damage = Would do { $damage } damage
note-would-gain = Would get { $gain }
note-would-slide = Would slide next turn
note-would-finish = Would finish
note-would-out = { $car } would be out
note-gain = Gets { $gain }
note-slides = Slides next turn
note-finish = Finish!
note-checkpoint = Checkpoint { $number }
note-lap = End of lap { $lap }
note-out = { $car } is out
note-repairs = { $car } stops for repairs
note-would-repairs = { $car } would stop for repairs
note-place = { $place }: { $car }

log-title = What happened, latest first
log-moved = { $car } goes { $way }.
log-stood = { $car } stands still.
log-skidded = { $car } skids on a slick.
log-finished = { $car } finishes!
log-crashed = { $car } hits the wall: { $damage } damage.
log-collided = { $car } runs into { $other }: { $damage } damage.
log-spent = { $car } uses { $item }.
log-burnt-coal = { $car } burns one coal.
log-took = { $car } gets { $token }.
log-checkpoint = { $car } passes checkpoint { $number }.
log-lap = { $car } completes lap { $lap }.
log-launched = { $car } launches a missile.
log-missile-wall = { $car }’s missile hits a wall.
log-missiles-met = { $car }’s missile hits another.
log-missile-hit = { $car }’s missile hits { $other }: { $damage } damage.
log-sprayed = { $car } sprays oil.
log-fired = { $car } fires at { $other }: { $damage } damage.
log-wrecked = { $car } is out.
log-broke-down = { $car } misses { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} for repairs.
log-retired = { $car } retires.

## Why the rules say no

illegal-race-over = the race is already over
illegal-missile-must-move = the car’s missiles in flight have to move first
illegal-no-missile-to-move = the car has no missile in flight that has yet to move
illegal-sliding = the car is sliding, so it must repeat its last move
illegal-at-rest = a car at rest has only free changes
illegal-change = this change is not free, and no super brake, turbo or booster gives it
illegal-missile-change = a missile’s change must be free, or a turbo
illegal-none-left = this takes { $item }, and the car has none
illegal-no-heading = a car that has not moved yet cannot spray oil
illegal-truce = no missile is launched and no oil is sprayed during the truce
refusal-not-your-turn = It is not your turn.
refusal-illegal = That is not allowed: { $cause }.
refusal-host-only = Only the host can do that.
refusal-placing = The cars are still taking their start places.
refusal-shopping = The players are still in the garage.
refusal-racing = The race has begun already.
refusal-purchases = Those purchases do not fit the player’s cars.
refusal-nothing-to-take-back = There is nothing to take back.
refusal-not-over = The racing is not over yet.
refusal-no-next-race = There is no next race.

setup-car-count = A race has 1 to { $limit } cars, not { $cars }
setup-no-car = Player { $player } has no car
setup-laps = A race has 1 to { $limit } laps, not { $laps }
setup-laps-on-sprint = A sprint cannot have more than one lap
setup-too-few-places = { $places ->
    [0] “{ $track }” has no start places. Add some in Design.
    [one] “{ $track }” has only 1 start place for { $cars } cars. Race with fewer cars, or add places in Design.
   *[other] “{ $track }” has only { $places } start places for { $cars } cars. Race with fewer cars, or add places in Design.
}
setup-not-a-place = Car { $car } starts at [{ $x }, { $y }], which is not one of the track’s start places
setup-place-blocked = Car { $car } starts at [{ $x }, { $y }], which is off the road or on a wall
setup-place-taken = Car { $car } starts at [{ $x }, { $y }], where another car stands
setup-no-garage = Car { $car } has purchases, but these rules have no garage
setup-not-on-sale = The purchases of car { $car } include “{ $ware }”, which only the secret-agent rules sell
setup-overspent = The purchases of car { $car } bring player { $player } to { $spending }, with { $funds ->
    [0] nothing
   *[other] only { $funds }
} to spend

## Problems of a track

problem-no-start = There is no start yet. Click on the road with the Start tool.
    .touch = There is no start yet. Tap the road with the Start tool.
problem-no-places = The start line has no start places. Move it to where the road is wider.
problem-one-place = There is only one start place, so only one car can race. Select the start to add more.
problem-place-blocked = A start place is off the road or on a wall. Lay the start line again.
problem-no-finish = There is no finish. Add one, or a start line to make it a circuit.
problem-off-sheet = The road runs off the sheet, and cars get no further than here. Move the road, or make the sheet larger.
problem-line-short = The start line does not reach the wall, so a car could drive around its end. Make it longer.
problem-lap-blocked = No car can complete a lap: they get no further than here. Close the road into a loop, or add a finish to make it a sprint.
problem-finish-blocked = No car can reach the finish: they get no further than here. See that the road is open, and that the finish faces the right way.
problem-checkpoint-blocked = No car can reach checkpoint { $number }: they get no further than here. See that the road to it is open.
problem-checkpoint-off-road = Checkpoint { $number } is off the road. Move it onto the road, or delete it.
problem-finish-off-road = The finish is off the road. Move it onto the road.
problem-needs-diagonals = This track can be finished only with diagonal steering, as in the classic rules.
problem-perhaps-diagonals = Without diagonal steering, cars get no further than here. The track is too large to be sure that they can finish with it.
problem-route-unknown = The track is too large to be sure that it can be finished.
problem-token-off-road = A token is off the road, where no car can take it. Move it onto the road.
problem-token-cut-off = No car can reach a token. Move it, or open a way to it.
problem-too-short = The finish is only { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} from the start. Move it further away, or add a checkpoint.
problem-shortcut = A shortcut leaves out about { $percent }% of the road, and this part with it. Add a checkpoint here, or close the gap with a wall.

## The user's own tracks

collection = My tracks
hint-collection = Click a track to race on it. The button on its picture copies, renames or deletes it.
    .touch = Tap a track to race on it. The button on its picture copies, renames or deletes it.
hint-collection-pick = Click the track that you want to add.
    .touch = Tap the track that you want to add.
collection-search = Search
collection-by-date = Newest
collection-by-name = By name
collection-by-par = Shortest
collection-by-difficulty = Easiest
collection-count = { $tracks ->
    [one] 1 track
   *[other] { $tracks } tracks
}
collection-folder = Change folder…
collection-empty = There is no track in this folder yet. Draw a new one and save it, and it will be here.
collection-no-match = No track has those words in its name or its notes.
collection-unfinished = Not finished
collection-unreadable = Cannot be opened
collection-not-a-track = it holds a race, not a track
collection-more = More for { $track }
collection-duplicate = Make a copy
collection-copy-name = { $name } (copy)
collection-rename = Rename
collection-new-name = New name
collection-delete = Delete
collection-deleted = Deleted { $track }
collection-undo-delete = Bring it back
collection-restored = { $file } is back.
collection-delete-failed = Cannot delete { $file }: { $cause }
collection-save-first = This track is open, and has work that is not saved. Save that first.
championship-from-collection = My tracks…
files-choose-folder = Choose the folder for your tracks
files-use-folder = Use this folder
files-new-folder = New folder
files-folder-name = Name of the new folder
files-make-folder = Make the folder
files-folder-failed = Cannot make the folder { $file }: { $cause }

## Analysing a track

design-analyse = Is it good?
hint-analysis = Click a sentence to see its place. Drag to move the sheet. Esc goes back to drawing.
    .touch = Tap a sentence to see its place. Drag to move the sheet, and pinch to zoom.
analysis-close = Back to drawing
analysis-working = Measuring the track…
analysis-racing = Running test races: { $done } of { $total }
analysis-no-line = No way to the finish was found in good time, so there is nothing to measure.
analysis-too-large = This sheet is too large for a map of its speeds.
analysis-par-unproven = Par { $moves } or less
analysis-difficulty = The difficulty is { $level } of 5: { $name }.
analysis-difficulty-name = { $level ->
    [1] Very easy
    [2] Easy
    [3] Medium
    [4] Hard
   *[other] Very hard
}
analysis-time = On paper: about { $two } min for two players, { $four } min for four.
analysis-diagonals = With diagonal steering
analysis-speed = Speed
analysis-speed-about = The top speed that a good lap can have at each point.
analysis-start = Start
analysis-start-about = Par from each start place, and the quickest lap. The green places are the best.
analysis-choices = Choices
analysis-choices-about = The extra moves that each branch, token and slick costs, and the width of each bottleneck.
analysis-traffic = Races
analysis-crashes = Crashes
analysis-passes = Overtaking
analysis-races = In { $races ->
    [one] 1 race
   *[other] { $races } races
} of computer drivers: { $crashes ->
    [one] 1 crash
   *[other] { $crashes } crashes
} and { $passes ->
    [one] 1 pass
   *[other] { $passes } passes
}.
analysis-advice = Advice
analysis-findings = In detail
analysis-even-out = Even out the start places
analysis-place = From this start place, par is { $moves }.
analysis-place-unknown = From this start place, no way to the finish was found.
analysis-branch = Fork { $fork }: this branch { $cost }.
analysis-bottleneck = The road narrows to a width of { $width }.
analysis-token = { $token }: fetching this token { $cost }.
analysis-slick = This slick { $cost }.
analysis-cost = { $moves ->
    [0] costs no extra move
    [one] costs 1 extra move
   *[other] costs { $moves } extra moves
}
analysis-cost-high = costs many extra moves
analysis-tag-extra = +{ $moves }
analysis-tag-far = far
advice-uneven-start = This start place needs { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} more than the best one.
advice-few-places = Only { $cars ->
    [one] 1 car
   *[other] { $cars } cars
} can start. Widen the road here, so that a family can race.
advice-even-start = The start is fair: every place has the same par.
advice-short = The race is over before anyone can catch up. Make the road longer, or add a bend here.
advice-long = Two players need about { $minutes } min, which is long for children. This is only half way.
advice-dear-branch = This branch costs { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} more, so nobody will take it. Shorten it, or put a token on it.
advice-close-branch = This branch is about as quick as the other, so the fork is a real choice.
advice-bottleneck = The road has a width of only { $width } here, and cars will queue. Widen it, unless you like a jam.
advice-trap = { $percent }% of all crashes begin here. Widen this bend to be kinder to beginners.
advice-no-straight = The quickest lap never gets faster than { $speed }. A long straight here would tempt drivers to take a risk.
advice-far-token = This token is so far from a good line that nobody will fetch it. Move it nearer.
advice-free-tokens = Every token lies on a quickest line, so the leader gets them all. Move this one aside.
advice-good-token = This token costs a small detour, which makes it a real choice.
advice-idle-slick = This slick is in nobody’s way. Move it to where cars brake or turn.
advice-passing = This is the best place for overtaking.
help-analyse = Say whether a track is good and fair, and what would improve it
help-analyse-races = How many computer races to run [default: 100, or fewer on a long track]

## Files

open-failed = Cannot open { $file }: { $cause }.
open-warning = { $file }: { $warning }.
open-no-such-builtin = There is no built-in track “{ $id }”. “racetrack tracks” lists them.
save-failed = Cannot save { $file }: { $cause }.
saved = Saved { $file }
settings-set-aside = A file of settings or records could not be read ({ $cause }), so it is begun anew. The old one is kept as { $file }.
settings-newer = { $file } seems to be from a newer Racetrack, so it is left as it is. This one will not use it or save to it.
settings-unavailable = { $file } cannot be read just now ({ $cause }), so it is left as it is. Nothing is saved to it until it can be read.

disk-not-found = there is no such file or folder
disk-not-allowed = you are not allowed to, or it is read-only
disk-full = the disk is full
disk-is-folder = it is a folder
disk-file-too-large = the file is larger than this disk allows
disk-not-a-folder = a part of its path is a file, not a folder
disk-bad-name = its name is too long, or has a character that is not allowed
disk-in-use = another program is using it
disk-disconnected = the connection to it was lost
disk-out-of-memory = the computer has run out of memory
disk-other-problem = the disk or the system has a problem. Try again, or use another folder

file-empty = the file is empty
file-not-text = it is not a text file in UTF-8 or UTF-16. If you have edited it, save it again as UTF-8
file-unknown-kind = it is not a track, a race, a text grid, a picture (PNG, JPEG, WebP, BMP, PPM), an SVG drawing or a circuit (GeoJSON, GPX, KML, TCX, CSV, VBO)
file-unknown-format = it is not a track, a race or a championship: its “format” is missing or unknown
file-wrong-format = expected “{ $expected }”
file-newer-version = it is of version { $version }, from a newer Racetrack. Update Racetrack to open it
file-cut-short = the file breaks off at line { $line }
file-broken-json = line { $line }, column { $column } is not valid JSON: { $cause }
file-at-line = line { $line }: { $cause }
file-at-field = { $field }: { $cause }
file-at-line-and-field = line { $line }, { $field }: { $cause }
file-at-action = action { $number }: { $cause }
file-unknown-field = the field “{ $field }” is unknown, and was skipped
file-unknown-word = “{ $word }” is not one of: { $known }
file-whole-number = expected a whole number from { $least } to { $most }
file-whole-pair = expected two whole numbers
file-not-a-pair = expected two items, and no more
file-too-few-points = expected at least { $fewest } points
file-line-without-length = the line has no length
file-width = expected a width from 0.01 to { $limit }
file-widths-count = expected one width for each point
file-width-twice = a road has either “width” or “widths”, not both
file-gate-form = a gate has either a “line” or at least one of “areas”, not both
file-action-form = an action has exactly one of “drive”, “missile”, “launch”, “oil”: true and “retire”: true
file-earlier-race-unfinished = this race is not over, though a later one has begun
file-earlier-race-other-players = this race has other players or cars than the current one

grid-no-road = the grid has no road
grid-stray = line { $line }, column { $column }: “{ $character }” has no meaning in this kind of grid
grid-stray-as-wall = { $stray }, so it and any others like it are read as wall
grid-short-row = line { $line } is shorter than the longest, so short rows were filled up with wall
grid-header-disagrees = the header says { $said_columns ->
    [one] 1 column
   *[other] { $said_columns } columns
} and { $said_rows ->
    [one] 1 row
   *[other] { $said_rows } rows
}, but the grid has { $columns } and { $rows }, and is read as it stands
grid-two-letters = “{ $wall }” was taken for wall and “{ $road }” for road
grid-three-letters = “{ $wall }” was taken for wall, “{ $road }” for road and “{ $start }” for the start
grid-four-letters = “{ $wall }” was taken for wall, “{ $road }” for road, “{ $start }” for the start and “{ $finish }” for the finish
grid-no-finish = the grid marks no finish, so the way of the race was guessed
import-no-line = it has no line that could be the middle of a road
import-no-road = no road was found in it. A road has one colour, lies between two dark lines, or is one long line
import-no-room = its line is too long or too tangled for a road on any sheet
import-not-degrees = its coordinates are not longitudes and latitudes
import-bad-coordinates = expected a longitude and a latitude for each point
import-bad-row = expected numbers in columns { $x } and { $y }
import-comma-twice = its rows have more fields than its header, so commas may both part the columns and mark decimals. Save it with semicolons between the columns
import-bad-xml = it is not valid XML or SVG ({ $cause })
import-bad-picture = the picture is damaged ({ $cause })
import-picture-cut-short = the picture breaks off before its end
import-columns-guessed = no columns are named x and y, so columns { $x } and { $y } were taken
import-degrees-guessed = the numbers look like degrees, so column { $longitude } was taken for longitudes and column { $latitude } for latitudes. If that is wrong, name them lon and lat
import-pieces-dropped = { $count ->
    [one] 1 line that is not part of the road was
   *[other] { $count } lines that are not part of the road were
} left out
import-svg-dropped = text and pictures in the drawing were left out
import-strays = { $count ->
    [one] a point far from all others was left out
   *[other] { $count } points far from all others were left out
}
import-calmed = the line jitters, so it was smoothed
import-gap-closed = a part of the loop is missing, and was filled in
import-sprint = the ends of the line do not meet, so it became a sprint
import-as-it-is = it is taken square for square, so the options for importing were not used
import-widened = the road was made { $width } squares wide
import-scaled = the drawing was scaled so that the road is about { $width } squares wide
import-spaced = parts of the road were eased apart, to keep a wall between them
import-larger-sheet = the road needs a larger sheet, of { $width } by { $height } squares
import-checkpoints = the road meets itself, so checkpoints were added
import-crowded = not every part of the road could be kept apart or given its lines, so look it over
import-grid-seen = the scale was taken from the graph paper
import-start-seen = the line across the road was taken for the start, and its direction was guessed
import-start-guessed = no start line was found, so one was laid
import-lines-dropped = { $count ->
    [one] 1 more line across the road was
   *[other] { $count } more lines across the road were
} left out
import-pixel-map = each pixel was read as a grid point, with red as the start and blue as the finish
import-one-loop = only one loop was found, and it was taken for the middle of the road
import-nothing-plausible = nothing in it looks like a track: no line or area is long enough to be the road
import-no-such-choice = { $count ->
    [one] it can be read in only one way
   *[other] it can be read in only { $count } ways
}
import-doubt-unexplained = this may be wrong, as it leaves out most of what is in the file. Look at it before you race
import-doubt-rival = the file can be read in more than one way, and another may be the one that you mean. Look at it before you race
import-doubt-unlikely = this is only a guess, and may be wrong. Look at it before you race
import-embedded = the track that is stored inside it was opened, without any changes that were made to the picture
import-one-of-booklet = this is track { $number } of the { $count } in it
import-pdf-without-track = this PDF has no track inside. Save its page as a PNG picture, and open that
file-embedded-damaged = the track that is stored inside it is damaged
import-cancelled = the import was cancelled
import-not-text = { $cause }. If it is a text file, save it again as UTF-8
import-tangled-outline = its filled shape is too tangled or too jagged to be a road
import-perhaps-thousands = “{ $number }” and numbers like it were read as having decimals. If that mark sets off thousands, save the table without it
import-one-lap = the line goes round more than once, so only one lap was kept
import-out-and-back = the line comes back on the same road, so only the way out was kept
import-stem-dropped = the way to the loop and back was left out
import-thin-outline = the road is drawn very narrow, so only its middle was kept
import-turned-right = it was turned { $degrees ->
    [one] 1 degree
   *[other] { $degrees } degrees
} clockwise, to fit the sheet
import-turned-left = it was turned { $degrees ->
    [one] 1 degree
   *[other] { $degrees } degrees
} anticlockwise, to fit the sheet
import-empty-rows = { $count ->
    [one] 1 row with no position was
   *[other] { $count } rows with no position were
} left out
import-bad-archive = it is compressed, but too damaged to unpack
import-unknown-picture = it is not a picture in PNG, JPEG, WebP, BMP or PPM
import-heic = it is a HEIC photo, which Racetrack cannot read. Export it as a JPEG, or take a screenshot of it. On an iPhone, Settings > Camera > Formats > Most Compatible makes new photos JPEGs
import-pins-joined = the map has no line, so its pins were joined in their order
import-laps-averaged = its laps do not lie on top of each other, so their average was taken
import-crossing-road = the road crosses itself, so only its middle was kept

limit-file = it is larger than the limit of { $limit } MB
limit-sheet = it is larger than the limit of { $limit } by { $limit } squares
limit-points = the track has more than the limit of { $limit } points
limit-coordinate = a coordinate is further from zero than the limit of { $limit }
limit-checkpoints = a track can have at most { $limit } checkpoints
limit-tokens = a track can have at most { $limit } tokens
limit-actions = a race can have at most { $limit } actions
limit-races = a championship can have at most { $limit } races
limit-cars = a race can have at most { $limit } cars
limit-depth = it is nested deeper than the limit of { $limit }
limit-picture = it is larger than the limit of { $limit } megapixels
limit-drawing = with its copies written out, it is larger than the limit of { $megabytes } MB, or nested deeper than { $depth }
limit-pages = This would take { $pages } pages, and the limit is { $limit }. Choose smaller squares or larger paper.
limit-unknown-values = its unknown fields hold more than the limit of { $limit } values
limit-xml = it has more than the limit of { $nodes } XML tags and texts, or of { $attributes } attributes
limit-entities = its XML entities refer to each other, or come to more than the limit of { $megabytes } MB
limit-geojson = it has more than the limit of { $limit } values for a GeoJSON file
limit-edges = the edges of its road are longer than the limit of { $limit } squares
limit-styles = it has more style rules than the limit of { $limit } for a drawing with so many shapes
limit-wall-crossings = the walls of a track can cross at most { $limit } times
limit-crossings = the edges of a track can cross at most { $limit } times
limit-unpacked = unpacked, it is larger than the limit of { $megabytes } MB
limit-handout-pages = The handouts would take { $pages } pages, and the limit is { $limit }. Leave out the move log, or choose larger paper.

## Printed pages

page-author = by { $author }
page-par-of-laps = Par { $moves } for { $laps } laps
page-squares = { $size } mm squares
page-ruler = { $length } cm
page-number = Sheet { $page } of { $pages }
page-graph-paper = Graph paper
page-booklet = { $count } tracks
page-neighbour = sheet { $page }
page-next = { $car } (next to move)
page-cover = { $pages ->
    [one] The track takes one sheet, and is { $width } by { $height } cm.
   *[other] The { $pages } sheets make a poster of { $width } by { $height } cm. Cut each along the lines that show scissors. Then glue it onto its neighbours up to their dashed lines, so that the crosses meet. Begin with sheet 1.
}
legend-place = Start place
legend-start-finish = Start and finish
legend-finish = Finish
legend-checkpoints = Checkpoints, in order
legend-checkpoints-any = Checkpoints, in any order
legend-slick = Slick
legend-dot = Still on the road
legend-money = Money
handout-rules = The rules on one page
handout-cards = Car cards and score sheet
handout-tokens = Tokens to cut out
handout-log = Move log
handout-solution = The quickest line
cards-about = Cross off a box for each point of damage, and for each item that you use. When you buy or find something, ink in a pale box.
cards-driver = Driver
cards-damage = Damage
cards-repairs = Turns missed
cards-too-many = { $used } of { $owned }
cards-prices = The garage: each player has { $budget } to spend
cards-price = { $price }
cards-scores = Score sheet
cards-scores-about = In each race, the first three cars score 3, 2 and 1 points. A team adds up the points of its cars.
cards-team = Team
cards-race = Race { $number }
cards-total = Total
tokens-about = Cut along the lines. Whoever drives over a token on the sheet crosses it out, and takes one of these.
tokens-oil = Oil, to lay on the sheet
tokens-about-none = Cut along the lines. This game has no tokens to pick up.
log-about = Write each pair as (east, north), so that west and south are negative. New velocity = old velocity + change. New position = old position + new velocity. Positions are numbered along the edges of the track.
log-move = Move
log-change = Change
log-velocity = Velocity
log-position = Position
log-speed = Speed
log-crash = { $position } crash
solution-title = The quickest line: { $track }
solution-about = From the start place { $start }, it takes { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. No car can do it in fewer without equipment.
paper-intro = Each player needs a pencil of their own colour. Pick a start place, and take turns, the youngest first. Draw each move as a straight line from dot to dot.
paper-steering-four = one of its four neighbours: up, down, left or right
paper-steering-eight = one of its eight neighbours, which makes nine to choose from
paper-driving = Repeat your last move, the same squares across and the same up or down. Go to that point, or to { $steering }. Your first move is one square. Your speed is the squares across plus the squares up or down. Brake early!
paper-crashes = If your line touches a wall, you crash. Stay where you were, at rest, and take your speed in damage.
paper-armour = { $armour ->
    [0] With any damage at all, you are out.
   *[other] With more than { $armour } damage, you are out.
}
paper-armour-bought = With more damage than the armour that you bought, you are out.
paper-armour-unlimited = No car is ever out.
paper-armour-repaired = With more damage than { $armour }, you stop for repairs.
paper-armour-bought-repaired = With more damage than the armour that you bought, you stop for repairs.
paper-repairs = A car that stops for repairs stays where it is, at rest. Rub out its damage. It misses { $turns ->
    [one] its next turn
   *[other] its next { $turns } turns
}, and takes no damage until then.
paper-truce = Truce: no missiles, oil or guns until round { $round } is over.
paper-handicap = Each car of { $player } also has { $extras }.
paper-collisions = You may drive over a car, but if you land on one, you collide. Stay where you were; both cars are now at rest. Each takes as much damage as the two were squares apart a turn earlier.
paper-finishing = { $laps ->
    [one] The first to reach the finish, the way of its arrow, wins.
   *[other] The first to drive { $laps } laps, the way of the arrow, wins.
} Landing on the line is enough, and what lies beyond it does not matter.
paper-checkpoints = Touch every checkpoint on your way round.
paper-photo-finish = Of cars that finish in one round, the one that needed less of its last move is ahead.
paper-boosts = Once you are moving, a super brake or a turbo changes your move by two squares instead of one. A brake must make you slower, and a turbo faster. Each works once.
paper-boosts-stock = Super brakes for each car: { $brakes }. Turbos: { $turbos }.
paper-slicks = If your last move touched a hatched patch, you slide: repeat that move exactly. A car at rest may always pull away.
paper-tokens = The first car that passes exactly over a token’s point, or lands on it, takes it and gets:
paper-garage = Before the race, each player spends up to { $budget }. A car has only what was bought for it, armour too.
paper-agents = First move your missiles, then launch or spray, then drive. A missile starts with your last move and steers like a car with endless turbos. It does 3 damage to a car that it lands on, or that lands on it. Oil makes a slick of three by three squares, two steps behind you. A gun does 1 damage to a rival on a point right behind you, after either of you drives. A booster speeds you up by three.
paper-riverboats = A boat starts with six coal. A move that points another of the eight compass ways than your last burns one, unless the old or the new speed is at most 1. A depot fills you up. Pick up two passengers before the landing.
paper-letter = Letter
paper-legal = Legal

print-written = Wrote { $file }: { $pages ->
    [one] 1 page
   *[other] { $pages } pages
} with { $squares }
print-unknown-paper = The papers are a5, a4, a3, letter and legal.
print-unknown-length = Give a length such as 6mm or 0.25in.
print-square-too-small = Squares must be at least { $least } mm wide.
print-square-too-large = Squares of this size are too large for the paper.
print-nothing-to-fit = Blank paper has no track to fit. Give a length such as 5mm.
print-export-failed = The drawing could not be exported.
print-unknown-handout = The handouts are rules, cards, tokens, log and solution.
print-margin-too-wide = On this paper a margin can be at most { $most } mm.
print-missing-letters = No font on this computer has these characters, so they cannot be printed: { $letters }
print-no-room-for-two = Two copies of “{ $track }” do not fit on a page. Try smaller squares or larger paper.
print-no-solution = There is no page with the quickest line for “{ $track }”, as it has no proven par under these rules.

## The command line

help-about = Design, print and play the pen-and-paper racing game.
help-after = Without a command, the window opens. Exit codes: 0 done, 1 a bad file or a “no”, 2 a wrong call.
help-file = A track, race or championship to open in the window
help-tracks = List the built-in tracks
help-check = Say what keeps a track from being raced
help-convert = Write a track as .track.json, .svg or .png
help-print = Write a track or a race as a PDF at true scale
help-paper = Write blank graph paper as a PDF
help-replay = Show the state of a race after its last action
help-track = A track file, a file to import, or a built-in track such as builtin:oval
help-track-or-race = Tracks or races. Several make a booklet
help-race = A race or championship file
help-json = Answer with one JSON object
help-convert-output = The file to write. Its extension says in which format
help-pdf-output = The PDF to write
help-paper-size = a5, a4, a3, letter or legal
help-square = The side of a square, such as 7mm or 0.25in, or “fit” for one page
help-language = The language of the pages
help-no-par = Leave par off the sheets
help-with = Any of rules, cards, tokens, log and solution
help-cars = How many cars the handouts are for
help-import-choice = For a file that can be read in several ways, which to take, from 1
convert-other-choices = To see another reading of this file, give --choice a number up to { $count }.
help-import-size = For an import, the sheet in squares
help-import-width = For an import, the width of the road in squares
help-import-reverse = For an import, race the other way round
help-import-road-at = For a picture, a point on the road, in percent from its left and its top, such as 20,50
help-generate = Make a new track from a seed
help-kind = circuit, sprint or river
help-size = The sheet in squares
help-generate-seed = The same seed gives the same track
help-puzzle = Save a puzzle: a race stopped where only one move keeps par
help-puzzle-seed = The puzzle's number, as in the window
help-width = Of the road in squares, 3 to 20 [default: 5, and 8 for a river]
help-twistiness = 0 to 10 [default: 6]
help-slicks = How many slicks, up to 20
help-tokens = Scatter tokens along the road

help-solve = Find par, the fewest moves that finish a track, and a line that makes it
help-race-command = Run a race between computer drivers, and save it
help-steering = four or eight
help-laps = For a circuit, 1 to 9
help-budget = How many states the search may visit before it settles for the best line found
help-drivers = A driver for each car, in turn order: level1 to level8, or novice (1), club (5) or expert (8). Add :careful, :bold, :collector or :fighter for a character
help-race-output = The race file to write
help-preset = family, beginner, advanced, garage, agent, riverboat or classic
help-fair = Fair play: a photo finish, a truce of three rounds, and start places that make up for the order of turns
help-handicap = For each driver in turn order: a level from 0 to 4, or extra armour, super brakes and turbos, such as 5:2:0
race-unknown-handicap = A handicap is a level from 0 to 4, or three numbers such as 5:2:0.
race-too-many-handicaps = There are more handicaps than drivers.
help-seed = The same seed gives the same race

solve-par = Par is { $moves }.
solve-unproven = The best line found takes { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. The budget ran out, so that is not proven to be par.
solve-nothing-found = The budget ran out before any line was found. A larger --budget may find one.
solve-start = Start at { $at }.
solve-move = { $number }. { $way }, to { $at }
race-unknown-driver = The drivers are level1 to level8, novice, club and expert. Each may end in :careful, :bold, :collector or :fighter.
race-no-way = No driver found a way to the finish under these rules, so all retired.

terminal-error = error: { $cause }
terminal-warning = warning: { $cause }
terminal-own-input = { $file } is the input, and will not be replaced. Name another output.
terminal-other-ending = { $file } is the name of another kind of file. End it in { $ending }.
terminal-own-rules = A race is printed with its own rules, so the flags for rules were not used for it.
terminal-no-such-command = “{ $word }” is neither a command nor a file. See racetrack --help.
terminal-bad-size = Give a size such as 36x46, with sides from 1 to { $limit }.
terminal-no-window = This build of Racetrack has no window. Try `racetrack --help` for its commands.
progress-checking = Checking the track…
progress-generating = Making the track…
progress-racing = Racing, round { $round }…
progress-searching = Searching…
progress-line = { $progress } Ctrl+C cancels.
progress-budget = Searching: { $percent }% of the budget is used.
progress-pages = Laying out the pages…
check-at = at { $at }: { $problem }
check-playable = { $track } can be raced.
check-unplayable = { $track } cannot be raced.
convert-unknown-ending = Cannot tell a format from the name { $file }. End it in .track.json, .svg or .png.
replay-not-a-race = { $file } is a track, not a race.
replay-turn = Round { $round }: it is { $car }’s turn.
replay-over = The race ended in round { $round }.
replay-car = { $car }: { $status }. { $damage }. At { $at }.

window-no-display = There is no display to open the window on. Start Racetrack from a desktop, or see “racetrack --help” for what works without one.
window-display-unreachable = The display could not be reached, so the window cannot open ({ $cause }).
window-no-keyboard-library = The window needs a keyboard library that is not installed (on Debian and Ubuntu: libxkbcommon-x11-0).

## The window

app-name = Racetrack
window-title = { $track } – Racetrack
window-title-unsaved = { $track } • – Racetrack
title-unsaved = •
tooltip-shortcut = { $label } ({ $keys })
stepper-less = Less: { $what }
stepper-more = More: { $what }
ok = OK
cancel = Cancel
close = Close
home = Home
open = Open…
undo = Undo
redo = Redo
rules = How to play
sheet = The sheet
view-design = Design
view-race = Race
view-print = Print
save-track = Save the track
save-track-as = Save the track as…
save-race = Save the race
save-race-as = Save the race as…
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole sheet
failure-title = That did not work
job-failed = Something went wrong in the background. Your work is as it was.
task-cancel = Stop
task-opening = Opening…
task-saving = Saving…
task-exporting = Exporting…
task-seconds = { $doing } { $seconds } s
task-percent = { $doing } { $percent }%
file-menu = File
file-tracing-damaged = the picture to trace is damaged, and was left out
file-similar-teams = “{ $one }” and “{ $other }” are two different teams. For one team, write its name the same way each time
export-svg = Export as SVG…
export-png = Export as PNG…
quit = Quit

preferences = Settings
preferences-language = Language
preferences-theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
preferences-zoom = Interface size, %
preferences-reduced-motion = Reduce motion
preferences-sounds = Sounds

keys-title = Keyboard shortcuts
keys-anywhere = Anywhere
keys-views = Design, Race, Print
keys-focus = Next control, and press it
keys-zoom = Zoom the sheet, or show all of it
keys-aim = Choose a move
keys-go = Make the move
keys-edit = Copy, paste, duplicate
keys-select-all = Select everything
keys-nudge = Nudge, or pan
keys-free = Hold for no snapping
keys-arrows = Arrow keys

recovery-title = Bring back your unsaved work?
recovery-detail = Racetrack ended before “{ $track }” was saved. A copy was kept.
recovery-yes = Bring it back
recovery-no = Throw it away
recovery-failed = No copy of your unsaved work can be kept: { $cause }. Save it soon.
changed-title = This file has changed
changed-detail = Something else has written to { $file } since it was opened here.
changed-lost = Something else has removed or damaged the open file. Save, to keep what you see here.
changed-save-as = Save as…
reload-loses-changes = Reloading it will lose the changes that you made here.
reload-yes = Reload it
reload-no = Keep mine

unsaved-track = Save the changes to your track?
unsaved-race = Save the race that you are in?
unsaved-championship = Save this championship?
unsaved-track-detail = What is not saved of “{ $track }” will be lost.
unsaved-detail = What is not saved will be lost.
unsaved-save = Save
unsaved-discard = Don’t save
unsaved-both = Save your track and your race?
unsaved-file-changed = Something else has changed the file, so Save will ask for a name.

files-open = Open a track, a race, a photo or a map
files-save-track = Save the track
files-save-race = Save the race
files-save-championship = Save the championship
files-export = Export
files-open-button = Open
files-save = Save
files-name = File name
files-parent = Up one folder
files-usual-folder = Your own folder
files-empty = There is nothing here yet.
files-waiting = Choose a file in the dialog that has opened.
files-use-own = I don’t see a dialog
files-replace-title = Replace this file?
files-replace-detail = { $file } is there already.
files-replace = Replace

home-tagline = The racing game for graph paper
home-new = New track
home-continue = Continue: { $track }
home-race = Race on { $track }
home-design = Change { $track }
home-print = Print { $track }
home-surprise = Surprise me
home-learn = Learn to drive
home-recent = Your recent work
home-library = Tracks to race
home-welcome = New here? Five minutes of little tracks teach you to drive.
home-welcome-yes = Start the lesson
home-welcome-no = No, thanks
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

builtin-oval = Oval
builtin-oval-notes = A wide first circuit. Brake before the bends!
builtin-chicane = Chicane
builtin-chicane-notes = A long straight, and a left-right that punishes greed.
builtin-harbour = Harbour
builtin-harbour-notes = A hairpin, and tokens off the easy line.
builtin-treasure-hunt = Treasure Hunt
builtin-treasure-hunt-notes = Tokens lie in every bay. Which are worth the detour?
builtin-figure-eight = Figure of Eight
builtin-figure-eight-notes = Checkpoints, and a crossing to mind.
builtin-fork = Smugglers’ Fork
builtin-fork-notes = The short way is narrow and icy. Do you dare?
builtin-hill-climb = Hill Climb
builtin-hill-climb-notes = A rally sprint through three hairpins.
builtin-frozen-lake = Frozen Lake
builtin-frozen-lake-notes = An arena with weapons, for secret agents.
builtin-river = Paddle River
builtin-river-notes = For riverboats: bring two passengers home.
builtin-ice-rink = Ice Rink
builtin-ice-rink-notes = Aim well before the ice, as you cannot steer on it.
builtin-serpent = Serpent
builtin-serpent-notes = Five hairpins, and one straight to let go on.
builtin-old-town = Old Town
builtin-old-town-notes = Visit four corners in any order. Find your own route.
builtin-grand-tour = Grand Tour
builtin-grand-tour-notes = A poster of four sheets, for a whole afternoon.
builtin-bean = Bean
builtin-bean-notes = Short and wide, with one gentle dent.
builtin-horseshoe = Horseshoe
builtin-horseshoe-notes = A sprint round one long bend that narrows.
builtin-airfield = Airfield
builtin-airfield-notes = A runway for turbos, and a hairpin at its end.
builtin-boot = Old Boot
builtin-boot-notes = Over the ankle, round the toe, and mind the heel.
builtin-snail = Snail Shell
builtin-snail-notes = Each bend is tighter than the last.
builtin-gold-mine = Gold Mine
builtin-gold-mine-notes = Side tunnels hide turbos. Is the squeeze worth it?
builtin-lagoon = Lagoon
builtin-lagoon-notes = Calm water for riverboats, with many passengers.
builtin-delta = Delta
builtin-delta-notes = Three arms lead to the sea. Pick yours.
builtin-glacier = Glacier
builtin-glacier-notes = Cross the ice straight, or steer round it.
builtin-clover = Clover
builtin-clover-notes = Visit three leaves in any order, then the middle.
builtin-fortress = Fortress
builtin-fortress-notes = Weapons wait in the towers and in the yard.

generator-name = { $kind } { $seed }
generator-unknown-kind = The kinds are circuit, sprint and river.
generator-too-small = This sheet is too small for such a track with a road { $width } squares wide. Take a larger sheet or a narrower road.
generator-twistiness = Twistiness
generator-seed = Number
generator-another = Another one
generator-cancelled = Making the track was cancelled.

importing-title = Import “{ $name }”
importing-progress = Working: { $percent }%
importing-choose = Which one do you mean?
importing-choice = Choice { $number }
importing-failed = No track came of it: { $cause }.
importing-own-sheet = Choose the sheet myself
importing-own-width = Choose the road’s width
importing-reverse = Race the other way round
importing-size = The sheet is { $width } by { $height } squares.
importing-picture = The picture
importing-accept = Import
importing-trace = Trace it myself
pasted-name = Pasted track
paste-failed = That cannot be pasted: { $cause }.

hint-working = Working…
hint-home = Click a track to race on it. Its pencil changes it, and its printer prints it. Tab and Enter work too.
    .touch = Tap a track to race on it. Its pencil changes it, and its printer prints it.
hint-draw = Drag to draw freehand, or click point by point. The wheel zooms, and the right button or Space pans.
    .touch = Draw with one finger, or tap point by point. Two fingers zoom and pan.
hint-stroking = Let go to end the line. Come back to where you began to close it. Esc cancels.
    .touch = Lift your finger to end the line. Come back to where you began to close it.
hint-clicking = Click to add a point. Click the first point to close the line, or press Enter to end it. Esc cancels.
    .touch = Tap to add a point. Tap the first point to close the line, or the last one to end it.
hint-dragging = Let go to keep it. Hold { $key } or { $other } for no snapping, and Shift to keep proportions. Esc cancels.
    .touch = Lift your finger to keep it. A second finger cancels.
hint-select = Click something to select it, or drag a box around it. The wheel zooms; the right button, Space or the arrow keys pan.
    .touch = Tap something to select it, or drag a box around it. Two fingers zoom and pan.
hint-selected = Drag it, a point, a plus, a corner or the round knob. Arrow keys nudge it. Shift adds to the selection, and Delete removes it.
    .touch = Drag it, a point, a plus, a corner or the round knob. Two fingers zoom and pan.
hint-line = Click on the road for a line from wall to wall, or drag to draw it yourself.
    .touch = Tap the road for a line from wall to wall, or draw it yourself.
hint-token = Click a grid point to put a token there. Click it again to take it away.
    .touch = Tap a grid point to put a token there. Tap it again to take it away.
hint-point = Drag the point, or nudge it with the arrow keys. Shift adds more points, N goes to the next, and Delete removes it.
    .touch = Drag the point to move it. With “Add to the selection” on, tap more points.
hint-eraser = Rub along a road or a wall to erase that stretch. A click removes a whole part.
    .touch = Rub along a road or a wall to erase that stretch. A tap removes a whole part.
hint-brush = Drag to paint square by square. The wheel zooms, and the right button or Space pans.
    .touch = Paint square by square with one finger. Two fingers zoom and pan.
hint-frame = Drag from corner to corner. Shift makes a square or a circle.
    .touch = Drag from corner to corner. Two fingers zoom and pan.
hint-test-drive = Click anywhere on the road to drive from there.
    .touch = Tap anywhere on the road to drive from there.
hint-setup = Enter starts the race. The youngest player usually goes first.
    .touch = The youngest player usually goes first.
hint-placing = Click a start place, or choose one with the arrow keys and Enter.
    .touch = Tap a start place, and tap it again to take it.
hint-garage = Click + and − to buy, or press S for a suggestion. Enter leaves the garage.
    .touch = Tap + and − to buy.
hint-aim = Click a dot to move there, or choose one with the arrow keys and Enter. Drag to pan; the wheel zooms.
    .touch = Tap a dot to see what would happen, and tap it again to go. Two fingers zoom and pan.
hint-aimed = { $forecast } Click, or press Enter.
    .touch = { $forecast } Tap it again to go.
hint-results = Undo takes back the last move. The replay lets you race on from any point.
hint-replay = Space plays and pauses, the arrow keys step, and Esc closes the replay.
    .touch = Play the race again, or step through it move by move. Two fingers zoom and pan.
hint-print = Each page is shown as it will be printed. Click one to look closer.
    .touch = Each page is shown as it will be printed. Tap one to look closer.
hint-print-enlarged = Scroll to see the whole page. Click it, or press Esc, to see all pages again.
    .touch = Drag to see the whole page. Tap it to see all pages again.

## When there is no window. Each line is a paragraph of a message box.

window-cannot-draw =
    Racetrack cannot draw its window on this screen.
    Install or update the graphics driver, and set the screen to full colour (24 or 32 bits). On a remote desktop, that is among the settings of the connection.
    Details: { $cause }
window-crashed =
    Racetrack has run into a fault of its own, and had to close. Your saved files are as they were, and you can start it again.
    If you report this, please include: { $cause }
window-crashed-kept =
    Racetrack has run into a fault of its own, and had to close.
    Start it again, and it will offer to bring back your unsaved work. The copy is in this folder:
    { $folder }
    If you report this, please include: { $cause }

## Playing together: the host, the phone and codes

room-no-randomness = The system gave no random numbers, so no safe link can be made.
room-full = All seats are taken. You can watch.
room-seat-lost = This seat is not yours any more.
room-out-of-date = The game has moved on. Look again.
room-not-begun = The game has not begun yet.
refusal-not-by-message = That cannot be done in a game by message.
file-command-form = An action is an object with one field, such as drive, place, buy or done
file-no-room = It is not the file of a hosted game
file-room-damaged = The part that says who plays is damaged
remove-failed = Cannot remove { $file }: { $cause }.
listen-in-use = Another program is listening on { $address }. Stop it, or choose another port.
listen-not-ours = { $address } does not belong to this computer.
listen-failed = The system does not let Racetrack listen on { $address }.
help-serve = Host a race for phones, other computers and driving programs
help-seats = How many guests play. The race begins when they have joined
help-serve-drivers = Computer cars, which go after the guests, as for the command race
help-listen = Where to listen. Without it only this computer can join. 0.0.0.0:7878 lets the whole network
help-turn-seconds = The time for a turn, after which the car coasts, or brakes if it would crash
help-save = Keep the game in this file. The same command goes on from it after a stop
help-then = A further track, which makes it a championship. It may be given several times
help-ghosts = Each guest drives alone, at their own pace, without meeting the others
help-share = Print a track or a race as a code to paste into a messenger
help-share-input = A track, race or championship
serve-listening = Open the link in a browser to join. Ctrl+C stops the host.
serve-failed = The host has stopped because of a fault.
serve-other-track = { $file } holds a game on another track. Name that track, or another file.
code-damaged = The code is damaged or cut short. Copy the whole message again
code-is-a-move = The code is a move of a game by message. Paste it into the window that has the game
letter-other-game = That move belongs to another game.
letter-own = That is your own move. Send it to your friend, and paste their answer.
letter-repeated = That move has been played already.
letter-old = That is an old move. Paste your friend’s latest message.
letter-does-not-follow = That move does not follow from the game as you have it.
letter-unfinished = That move ends before it is your turn.
letter-moves-our-car = That message tries to move your car.
letter-illegal = That move was not played. { $cause }
guest-wrong-link = This link leads to no game
guest-wrong-link-advice = Check each letter, or scan the code on the host’s screen again. Every new game has a new link. After many tries, wait a moment.
guest-host-gone = The host has gone, or your network has. The game goes on by itself when they are back.
guest-game-gone = The host has closed this game. Ask for the new link.
guest-game-closed = The host has closed the game. If they open it again, it goes on here.
guest-missed-turn = You missed a turn, so it was played for you.
guest-your-garage = Your turn in the garage!
guest-host-may-repeat = That is the end. The host can start a rematch.
guest-not-kept = The host could not save that, so it was not played. Try again.
guest-too-often = Too many requests. Wait a moment.
guest-too-large = A request may have at most { $limit } bytes.
guest-too-slow = The request took too long to arrive.
guest-not-json = The body of the request is not JSON.
guest-no-such-route = There is no such route for this method.
guest-no-name = Joining needs a name, as text.
guest-no-revision = A revision is a whole number from 0.
guest-bad-ticket = A ticket has 10 to 64 letters and digits.
guest-name = Your name
guest-join = Join
guest-go = Go
guest-more = one more
guest-fewer = one fewer
guest-map = Show the whole track, or the car again
guest-log = Latest moves
guest-drive = Drive
guest-your-turn = Your turn!
guest-waiting = Waiting for the others
guest-waiting-for-host = Waiting for the start
guest-seated = You are in! The race begins soon.
guest-watching = You are watching.
guest-wait-for-turn = The top turns blue when it is your turn.
guest-host-goes-on = The host starts the next race.
guest-replaced = The computer is driving for you.
guest-come-back = I am back
guest-aim = Tap a dot to see the move. Tap it again to go.
guest-pick-place = Tap a start place, and tap it again to take it.
guest-launch = Tap where the missile flies, and tap again to fire.
guest-spray = Tap the drop twice to spray.
ghosts-title = Ghost race
ghosts-winners = First place: { $names }
ghosts-move = Move { $number }
lobby-players = Players
seat-host = At the host’s screen
seat-joined = Has joined
seat-free = Not here yet
seat-replaced = The computer drives
seat-removed = Removed
join-not-a-link = That is not a game’s link. Type it as the host’s screen shows it.
join-needs-browser = A link that begins with https opens in a browser.
join-unreachable = The host does not answer. Check the link, and that both computers are in the same network.

## Playing together: the window

together = Play together
together-invite = Invite others
together-invite-about = Pick a track on Home. Beside each player who is not at this screen, choose “On a phone or another computer” or “Far away, by message”. A ghost race for a whole class is under “All options”.
together-join = Join a game on another computer
together-link = The link on the host’s screen
together-code = A code from a friend
together-code-about = Copy their whole message first. It may hold an invitation, a move or a track.
together-paste = Paste a code
together-games = Your games
together-no-games = Games that you host or play by message are kept here.
together-with = { $track } with { $player }
together-their-turn = Their turn
together-host-again = Host again: { $track }
together-unreadable = A game that cannot be read
together-open = Open a copy, to replay, save or print
together-remove = Remove
together-remove-title = Remove this game?
together-remove-detail = Nobody can go on with it afterwards.
hint-together = Ctrl+V pastes a code. Tab and Enter work too.
    .touch = Tap a game to go on with it.
seating-device = Phone
seating-device-about = On a phone or another computer
seating-by-message = Message
seating-by-message-about = Far away, by message
setup-invite = Invite the others
setup-ghost-race = Ghost race for a class…
setup-ghost-race-about = Up to { $limit } guests drive on their phones, each at their own pace.
turn-elsewhere = Waiting for their move.
share-copy = Copy as a code
share-copied = The code is copied. Paste it into a message, and your friend pastes it on Home.
lobby-scan = Scan this with a phone, or type the link
lobby-code = QR code of the link
lobby-copy = Copy the link
lobby-copied = The link is copied.
lobby-other-address = Try another address
lobby-same-network = Everyone must be in the same Wi-Fi. No internet is needed. If the computer asks, let Racetrack through its firewall.
lobby-no-network = This computer is in no network, so no phone can reach it. Join a Wi-Fi or a phone’s hotspot, and open the game again.
lobby-listening = Open to guests at { $link }
lobby-show = Players and link
lobby-options = What to do about { $player }
lobby-skip = Skip this turn
lobby-to-computer = Let the computer drive
lobby-hand-back = Give the car back
lobby-free = Free the seat for another device
lobby-remove = Remove from the game
lobby-turn-time = Time for each turn
lobby-no-limit = No limit
lobby-seconds = { $seconds } s
lobby-start-now = Start without waiting
lobby-start-about = The race starts by itself when all have joined. If you start sooner, the computer drives for the rest until they come.
lobby-close = Close the game
lobby-close-yes = Yes, close it
lobby-close-title = Close the game for everyone?
lobby-close-detail = The guests are told. The game is kept, and you can host it again with the same link.
hint-lobby = Racetrack listens to your network only until you close this game.
hint-ghosts = The fewest moves win, however long they take. Latecomers can still join.
ghosts-joined = Joined: { $joined } of { $limit }
ghosts-finished = Finished: { $finished } of { $joined }
ghosts-start-about = Latecomers can still join after the start.
join-calling = Calling the host…
join-leave = Leave the game
join-playing-as = You are { $player }
letter-copy = Copy my move
letter-paste = Paste the answer
letter-send = Send your move, and paste what comes back.
letter-send-last = Send your last move, so that your friend sees the end.
letter-copied = Your move is copied. Paste it into a message to your friend.
letter-invitation = Race me in Racetrack! Copy this message, and paste it on the Home screen.
letter-move = My move in Racetrack:
letter-none = There is no move in what you pasted. Copy your friend’s whole message.
letter-unknown-game = That move belongs to a game that this computer does not have.
hint-letters = Ctrl+C copies your move, and Ctrl+V pastes the answer. Home keeps this game meanwhile.
    .touch = Home keeps this game while you wait.

## The menu bar of macOS

menu-about = About Racetrack
menu-hide = Hide Racetrack
menu-hide-others = Hide Others
menu-show-all = Show All
menu-quit = Quit Racetrack

## Themes and scenery

tool-scenery = Scenery
tool-scenery-about = A theme, trees, houses and labels. They change nothing in a race.
hint-scenery = Click beside the road to place something, or drag what is there. Enter adds one too.
hint-decor = Drag it, or its knob to turn it. Arrow keys nudge it, [ and ] turn it, and Delete removes it.
scenery-theme = Theme
scenery-decorate = Decorate
scenery-clear = Clear all
scenery-by-hand = Place by hand
scenery-none-picked = Nothing is picked
scenery-add = Add: { $kind }
scenery-variant = Another drawing
scenery-previous = Pick the previous piece
scenery-next = Pick the next piece
scenery-label-text = What the label says
scenery-no-room = There is no room for that beside the road here.
scenery-no-verge = There is no room for scenery beside the road. Draw a road first, or make the sheet larger.
help-look-theme = One of notebook, circuit, desert, snow, city, river, forest and coast
help-look-dark = Draw an SVG or a PNG by night
help-look-decorate = Plant scenery. The same seed gives the same scenery
look-notebook = Notebook
look-circuit = Asphalt
look-desert = Desert
look-snow = Snow
look-city = City
look-river = River
look-forest = Forest
look-coast = Coast
decor-tree = Tree
decor-pine = Pine
decor-palm = Palm
decor-cactus = Cactus
decor-bush = Bush
decor-flowers = Flowers
decor-reeds = Reeds
decor-rock = Rock
decor-mountain = Mountain
decor-pond = Pond
decor-field = Field
decor-sheep = Sheep
decor-camel = Camel
decor-snowman = Snowman
decor-house = House
decor-building = Town house
decor-windmill = Windmill
decor-lighthouse = Lighthouse
decor-boat = Sailing boat
decor-tent = Tent
decor-parasol = Parasol
decor-lamp = Street lamp
decor-grandstand = Grandstand
decor-pits = Pits
decor-tyres = Tyre wall
decor-bunting = Bunting
decor-arrow = Arrow
decor-label = Label
decor-title = Title block
decor-notes = Notes
file-unknown-look = “{ $field }” is a look that this release does not know. It is kept, but not shown
limit-decor = a track can have at most { $limit } pieces of scenery
limit-label = a label can have at most { $limit } characters

## Design

tool-select = Select
tool-road = Road
tool-wall = Wall
tool-area = Area
tool-island = Island
tool-slick = Slick
tool-start = Start
tool-finish = Finish
tool-checkpoint = Checkpoint
tool-token = Token
tool-select-about = Click any part of the track to move, change or delete it.
tool-road-about = Draw the middle of the road. A loop makes a circuit.
tool-wall-about = A barrier that no car can cross. One loop inside another makes a circuit, as on paper.
tool-area-about = Paves everything inside the line that you draw.
tool-island-about = Cuts a piece out of the road.
tool-slick-about = A car that touches it cannot steer in its next turn.
tool-start-about = Where the cars begin. On a circuit it is the finish too.
tool-finish-about = A finish of its own makes the track a sprint. A circuit needs none.
tool-checkpoint-about = Every car must pass it. Use it where roads cross or fork.
tool-token-about = The first car to drive over it takes it.
tool-eraser = Eraser
tool-brush = Brush
tool-test-drive = Test drive
tool-eraser-about = Rubs out a stretch of road or wall, or removes whole parts.
tool-brush-about = Paints the squares of the grid. Good for mazes and towns.
tool-test-drive-about = Try any bend at once. Your track stays as it is.
figure-curve = Curve
figure-polygon = Straight
figure-rectangle = Box
figure-ellipse = Oval
brush-road = Paint road
brush-no-road = Erase road
brush-slick = Paint slick
brush-no-slick = Erase slick
snap-whole = Squares
snap-half = Halves
snap-off = Off

## Shaping a road

tool-push = Push
tool-push-about = A soft brush that pushes a bend in or out.
tool-stamp = Stamp
tool-stamp-about = A ready-made bend that joins on to your road. You can change it like any other.
stamp-hairpin = Hairpin
stamp-chicane = Chicane
stamp-s-bend = S-bend
stamp-fork = Fork
design-road-to-road = A line from the road back to it
design-replaces = Redraws it
design-branches = Adds a branch
design-push-size = Size
design-add-to-selection = Add to the selection
design-points = { $count ->
    [one] One point
   *[other] { $count } points
}
design-corner = Sharp corner
design-round-bends = Round inner bends
design-cut = Cut here
design-join = Join
design-delete-points = Delete points
edit-no-room-for-stamp = The road is too short or too bent there for this stamp. Try a straighter place, or the end of a road.
keys-next-point = Next point, or add it
keys-cut-join = Cut here, join
keys-pointer = Point with the keys
hint-draw-more = Draw on from an end of a road, draw over a stretch to change it, or draw a new road.
hint-go-on = Drag or click from here to make the road longer. Stop on another end to join the two.
    .touch = Draw from an end to make the road longer. Stop on another end to join the two.
hint-replace = Draw from the road and back to it, and your line takes the place of the stretch between.
hint-branch = Draw from the road and back to it, and your line becomes a branch.
hint-going-on = Let go to make the road longer, or go on to another end to join it. Esc cancels.
    .touch = Lift your finger to make the road longer, or go on to another end to join it.
hint-joining = Let go to join the two roads.
    .touch = Lift your finger to join the two roads.
hint-closing = Let go to close the road into a loop.
    .touch = Lift your finger to close the road into a loop.
hint-replacing = Let go, and your line takes the place of the dashed stretch. Esc cancels.
    .touch = Lift your finger, and your line takes the place of the dashed stretch.
hint-push = Drag against a bend to push it. The middle of the brush pushes hardest.
hint-pushing = Let go to keep the new bend. Esc cancels.
    .touch = Lift your finger to keep the new bend. A second finger cancels.
hint-rubbing = Go on along it to erase more, and let go to keep the gap. Esc cancels.
    .touch = Go on along it to erase more, and lift your finger to keep the gap.
hint-stamp = Click on a road, on its end or on bare ground. Or drag out from the road, to the side and as far as you want.
    .touch = Tap a road, its end or bare ground. Or drag out from the road, to the side and as far as you want.
hint-stamping = Pull it to the side and the size that you want, and let go. Esc cancels.
    .touch = Pull it to the side and the size that you want, and lift your finger.
hint-shape = Drag it, a point, a plus, a corner or the knob. To select several points, click between two, or drag a box around them.
    .touch = Drag it, a point, a plus, a corner or the knob. To select several points, tap between two, or drag a box around them.
hint-points = Drag one of the points to move them all, a corner to scale them, or the knob to turn them. Arrow keys nudge them.
    .touch = Drag one of the points to move them all, a corner to scale them, or the knob to turn them.
hint-key-pointer = The arrow keys move the pointer. Enter clicks, and Space presses it down for a drag. K puts it away.
hint-key-pointer-down = The arrow keys drag. Space or Enter lets go, and Esc cancels.

## The track in Design

design-track = This track
design-name = Name of the track
design-author = Designed by
design-sheet-width = Squares across
design-sheet-height = Squares down
design-width = Width
design-smooth = Smooth curves
design-closed = Closed loop
design-places = Start places
design-any-order = Checkpoints in any order
design-amount = Amount
design-token-gives = Gives { $gain }.
design-flip = Turn round
design-delete = Delete
design-several = { $count ->
    [one] 1 thing
   *[other] { $count } things
} selected
design-begin = Drag a big loop on the sheet. It becomes a road with a start line.
design-second-loop = Now draw a second loop, inside or around the first. The road will lie between them.
design-cut-off = Part of the road lies beyond the sheet. It is kept, but cannot be driven on.
design-ready-circuit = This circuit is ready to race.
design-ready-sprint = This sprint is ready to race.
design-race = Race on it
edit-off-road = That is not on the road. Click between the walls.
edit-no-route = Tokens are scattered along the way to the finish, and there is none yet.
edit-no-place-for-finish = No place for a finish was found. Click on the road with the Finish tool.
design-notes = Notes
design-show-par = Show the quickest line
design-sheet = Sheet and snapping
design-fill-paper = Fill a page with 5 mm squares
design-sideways = Sideways
design-snap = Snap points to
design-width-here = Width here
design-number = Number
design-smooth-out = Smooth
design-straighten = Straighten
design-flip-across = Flip left and right
design-flip-down = Flip top and bottom
design-turn-left = Rotate left
design-turn-right = Rotate right
design-grow = Make larger
design-shrink = Make smaller
design-duplicate = Duplicate
design-copy = Copy
design-delete-point = Delete point
design-scatter-mix = Scatter a fair mix
design-scatter-kind = Scatter this kind
test-drive-end = Back to the editor
test-drive-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
practice-again = Start again
tracing = Picture to trace
tracing-choose = Trace a picture…
tracing-strength = Strength, %
tracing-size = Size, %
tracing-remove = Take it away
tracing-unreadable = The picture cannot be shown: { $cause }

## Helping an import

helping-road = Pick road
helping-crop = Crop
helping-pen = Close gap
helping-rubber = Rub out
helping-start = Place start
helping-turn = Turn
helping-road-hint = Blue is the road that was found. If it is wrong, click the part that you mean.
helping-crop-hint = Drag a box around the track. You can then drag its corners.
helping-pen-hint = Draw over the gap, from one loose end to the other.
helping-rubber-hint = Rub over what does not belong. Zoom in for a finer rubber.
helping-start-hint = Click the road where the race should begin.
helping-keys-point = Or aim with the arrow keys, and press Space.
helping-keys-stroke = Or use the arrow keys, and press Space to begin and to end.
helping-rescue = You can help: crop to the track, close its gaps, or click its road.
import-nothing-there = no line runs through the place that was picked
import-grid-stays = a map of grid points cannot be turned, and keeps its own start
straighten = Straighten
straighten-left = Turn a little to the left
straighten-right = Turn a little to the right

## Tracing

tracing-title = Trace “{ $name }”
tracing-accept = Use this track
tracing-replace = Replace my track
tracing-adjust = Move the picture
tracing-adjusted = Back to drawing
tracing-adjust-hint = Drag the picture, or move it with the arrow keys. The grips scale and turn it. Esc goes back to drawing.
files-pictures = Pictures

## Race

setup-players = Players, in turn order
setup-name = Name of player { $number }
setup-colour = Colour of player { $number }
setup-team = Team of player { $number }
setup-team-hint = Team, if any
setup-cars = Cars
setup-earlier = { $player } goes earlier
setup-later = { $player } goes later
setup-remove = Remove { $name }
setup-add-player = Add a player
setup-new-river = Put a new river together…
setup-teams = Teams and more cars
setup-rules = Rules
setup-own-mix = You are playing your own mix of rules.
handicap-of = Handicap of player { $number }
handicap-about = Extra equipment for a younger or newer player.
handicap-level = { $level ->
    [0] None
   *[other] { $level }
}
handicap-suggested = From the last races, we suggest: { $level }
handicap-offer = { $level ->
    [0] Suggested: no handicap for { $player }
   *[other] Suggested: handicap { $level } for { $player }
}
handicap-extra-armour = Extra armour
handicap-extra-brakes = Extra super brakes
handicap-extra-turbos = Extra turbos
setup-fair-play = Fair play
setup-fair-play-about = Going first is no advantage, and the first seat moves on with each race.
setup-fair-play-rules = Fair play always has a photo finish and a truce, of three rounds unless more or fewer are set.
setup-options = All options
setup-start = Start the race
setup-start-championship = Start the championship
setup-few-passengers = { $boats ->
    [0] “{ $track }” has too few passengers for any boat to finish. Try the track “Paddle River”.
    [one] “{ $track }” has passengers for only one boat.
   *[other] “{ $track }” has passengers for only { $boats } boats.
}

option-laps = Laps
option-shuffle = Shuffle the turn order
option-pick-places = Pick start places in turn
option-eight = Steer diagonally too
option-slicks = Slicks
option-tokens = Tokens
option-photo-finish = Photo finish
option-truce = Truce: rounds without weapons
option-repairs = Repairs: turns missed, or 0 to be out
option-riverboat = Riverboats: coal and passengers
option-garage = Build cars in the garage
option-budget = Money for each player
option-weapons = The garage sells weapons
option-unlimited-armour = Unlimited armour
option-armour = Armour
option-brakes = Super brakes
option-turbos = Turbos

championship-title = Make it a championship
championship-about = Add tracks to race one after another. In each race the first three cars score 3, 2 and 1 points.
championship-entry = { $number }. { $track }
championship-from-file = From a file…
championship-no-garage = With the garage, there are savings and prizes too.
championship-save = Keep unspent money for the next race
championship-prize = Prize for { $place } place
championship-behind = Give the money to those behind
championship-help = { $place ->
    [1] For the last in the table
    [2] For the last but one
   *[other] For number { $place } from the end
}
championship-race = Championship, race { $number } of { $count }

turn-placing = { $car }, pick your start place
turn-shopping = { $player } is in the garage
turn-shopping-remark = Look at the track, then build for it.
turn-racing = { $car }’s turn
turn-first = Click a dot next to your car to pull away.
    .touch = Tap a dot next to your car, and tap it again to pull away.
turn-sliding = You are sliding on a slick, so you must repeat your last move.
turn-missile = Your missile moves first. Steer it.
turn-launch = Pick where the missile flies. Esc puts it away.
turn-oil = Click the drop to spray. Esc puts it away.
    .touch = Tap the drop to spray.
turn-no-coal = No coal: you can turn only at a crawl. Find a depot.
turn-passengers = { $missing ->
    [one] Pick up one more passenger before the landing.
   *[other] Pick up { $missing } passengers before the landing.
}
turn-checkpoint = Head for checkpoint { $number }.
turn-truce = Truce: no weapons until round { $round } is over.
watch-times = { $times }×
watch-speed = How quickly the computer moves
watch-skip = Skip to the result
turn-fire = Missile
turn-spray = Oil

confirm-spend = Use { $item }? You have { $left }.
confirm-spend-yes = Use it
confirm-out = This move puts { $car } out of the race.
confirm-out-yes = Do it anyway
confirm-no = Choose again

race-lining-up = Lining up
race-round = Round { $round }
race-place-target = Start place { $number }
race-retire = Retire
race-retire-title = Retire { $car }?
race-retire-detail = The car leaves the race, and the others go on.
race-retire-yes = Yes, retire
race-end = End race
race-end-title = End the race now?
race-end-detail = Every car that is still racing retires. Places already won stand.
race-end-yes = Yes, end it
race-replay = Replay
race-new = New race
race-track-changed = The track has changed since this race began. A new race will use the new one.

card-team = Team { $team }
card-lap = Lap { $lap } of { $laps }
card-checkpoints = Checkpoints { $passed } of { $count }
card-money = Money { $money }
card-no-armour = No armour
card-gap = { $moves ->
    [0] In the lead
    [one] 1 move behind
   *[other] { $moves } moves behind
}
handicap = Handicap

garage-money = { $money } left to spend
garage-suggest = Suggest a build
garage-shelf = Costs { $price }. { $about }
garage-armour = Takes one point of damage.
garage-brake = Slow down by two, once.
garage-turbo = Speed up by two, once.
garage-oil = Lays a slick behind you, once.
garage-gun = Fires at rivals right behind you.
garage-missile = You steer it. It does 3 damage.
garage-booster = Speed up by three, once.
garage-no-armour = { $car } has no armour. The first hit will put it out.
garage-done = Done shopping

results-title = Results
results-winner = { $winner } wins!
results-champion = { $winner } wins the championship!
results-alone = { $winner } has finished!
results-tie = It is a tie!
results-nobody = Nobody reached the finish.
results-review = Review my driving
results-championship = Standings
results-standing = { $place }. { $name }
results-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
results-next-track = Next: { $track }
results-savings = { $player } brings { $money ->
    [0] no savings
   *[other] { $money } in savings
}.
results-rematch = Rematch
results-next = Next race
results-gained = +{ $points }
results-photo-finish = Photo finish! In one round, the car that needed less of its last move is ahead.
certificate = Certificate
certificate-for = awarded to
certificate-winner = for winning the race
certificate-champion = for winning the championship
certificate-place = for { $place } place in the race
certificate-championship-place = for { $place } place in the championship
certificate-took-part = for taking part bravely
certificate-alone = for reaching the finish in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
certificate-date = Date
certificate-signed = Race director

replay-first = To the start
replay-back = One step back
replay-play = Play
replay-pause = Pause
replay-forward = One step on
replay-last = To the end
replay-position = Position in the race
replay-race-on = Race on from here
replay-race-on-title = Race on from here?
replay-race-on-detail = Every later move is taken back, and with it any place that was won.
replay-race-on-yes = Yes, race on
replay-close = Close the replay

## Computer drivers: levels and characters

driver-level = Level { $level }
setup-more-drivers = Levels and characters
setup-level = Level, from easiest to hardest
setup-character = Character
character-all-round = All-rounder
character-all-round-about = Does whatever wins the race.
character-careful = Careful
character-careful-about = Buys armour, brakes early and keeps its distance.
character-bold = Bold
character-bold-about = Buys speed, brakes late and takes risks.
character-collector = Collector
character-collector-about = Goes out of its way for every token.
character-fighter = Fighter
character-fighter-about = Buys weapons, and gets in your way.

## The coach

setup-time-trial = Time trial: alone, against par
setup-driver = Driver
setup-who-drives = Who drives for player { $number }
setup-no-passengers = “{ $track }” has no passengers, or only one, and a boat needs two to finish. Choose a river, or other rules.
driver-human-about = A person
driver-novice-about = Novice: easy to beat
driver-club-about = Club: a steady driver
driver-expert-about = Expert: the perfect line
design-par = { $ready } Par is { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
design-still-checking = Still checking the track…
design-scattering = Scattering tokens…

coach = Coach
coach-hint = Hint
coach-braking = Show where braking would stop me
coach-warnings = Mark moves that must end in a crash
coach-hints = Allow hints
coach-ghost = A ghost car that drives
coach-ghost-off = No ghost
coach-ghost-par = Par
coach-ghost-best = My best
turn-computer = The computer is driving.
turn-hint = Hint: go { $way }, to the green star.
turn-hint-stop = Hint: stand still, on the green star.
turn-hint-crash = Hint: it is too late to avoid a crash. The softest is { $way }, at the green star.
turn-no-hint = There is no way to the finish from here.
turn-hint-thinking = The coach is thinking…
reach-computer = Wait a moment: it is the computer’s turn.
reach-shopping = Finish shopping first. Then the race begins.
reach-place-taken = That start place is taken. Pick another.
reach-not-a-place = That is not a start place. Pick one of the dots.
reach-oil = Oil lands only behind your car. Click the drop, or press Esc.
    .touch = Oil lands only behind your car. Tap the drop.
reach-missile = The missile cannot turn that much. Pick one of its dots.
reach-no-coal = Turning like that takes coal, and you have none.
reach-none-left = That move takes { $item }, and you have none.
reach-diagonal = No diagonal changes in this race. Pick the middle dot, or one beside, above or below it.
reach-at-rest = You are standing still, so you can go only one square. Pick one of the dots.
reach-too-far = Too far. You repeat your last move, give or take one square. Pick one of the dots.
hint-computer = The computer takes its turn. Undo goes back to your own last move.
hint-doomed = { $forecast } Too fast: after this move, a crash cannot be avoided.
hint-review = Click a move, or use the arrow keys, to see it on the sheet. The black line is the quickest way.
    .touch = Tap a move to see it on the sheet. The black line is the quickest way.

trial-par = Par { $moves }
trial-best = Your best { $moves }
trial-over = { $moves ->
    [0] You made par. That is a perfect race!
    [one] One move over par.
   *[other] { $moves } moves over par.
}
trial-under = { $moves } under par, thanks to your equipment!
trial-record = A new personal best!

review-title = Review: { $car }
review-summary = { $moves } moves were driven. From the same start place, { $ideal } would do.
review-summary-ideal = { $moves ->
    [one] 1 move was
   *[other] { $moves } moves were
} driven. Steering alone cannot beat that, from this start place.
review-summary-boosted = { $moves ->
    [one] 1 move was
   *[other] { $moves } moves were
} driven. With steering alone it takes { $ideal }.
review-summary-unfinished = This car did not finish. From its start place, { $ideal ->
    [one] 1 move
   *[other] { $ideal } moves
} would do.
review-chart = Speed in each move. The black line is the ideal.
review-no-line = No way to the finish was found from this start place.
review-flawless = No move lost a turn.
review-lost = Move { $number } lost { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
review-fatal = Move { $number } lost the race
review-better = Better: { $way }.
review-blocked = A car was in the way of { $way }.
review-close = Close the review
review-working = Going through the race: { $percent }%
review-sum = With steering alone it takes { $ideal ->
    [one] 1 move
   *[other] { $ideal } moves
}. Add { $lost } lost, take away { $gained } gained, and that makes { $moves }.
review-chart-part = Speed in the first { $moves } moves. The black line is the ideal.
review-earlier = Earlier moves
review-later = Later moves
review-gained = Move { $number } gained { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
review-lost-before = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} lost before move { $number }
review-gained-before = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} gained before move { $number }
review-fatal-before = The race was lost before move { $number }
review-boost = Thanks to { $item }.
review-lucky-accident = Lucky! The crash was quicker than braking.
review-lucky-ramming = Lucky! A bump from another car was quicker than braking.
review-rammed = Another car ran into this one and stopped it.
review-oil = Oil was sprayed on the way ahead.
review-passenger-taken = Another boat took a passenger first.
review-quicker-way = This way was quicker than the computer's.

## Print

print-what = What to print
print-track = The track
print-race = The race
print-graph-paper = Graph paper
print-paper = Paper
print-squares = Size of the squares
print-millimetres = { $size } mm
print-fit = Fit to one page
print-other-size = Another size of square
print-other-size-hint = Or type one: 6mm, 0.25in
print-summary = { $pages ->
    [one] 1 page
   *[other] { $pages } pages
} with { $squares }
print-advice = Print it at “actual size”, so that the squares come out true.
print-now = Print…
print-export = Export PDF…
print-open = Open the PDF
print-sent = The pages are opening in your PDF viewer. Print them there at “actual size”. If nothing opens, they are in { $file }
print-no-viewer = No program to show a PDF was found. The file is { $file }.
print-page = Page { $number }
print-handouts = Add pages
print-look = Ink, grid and margins
print-rules = Rules and cars
print-booklet = More tracks, for a booklet
print-black-and-white = Black and white, to save ink
print-dark-grid = A darker grid, for a photocopier
print-heavy-fifths = Every fifth line heavier
print-coordinates = Coordinates along the edges
print-par = Show par
print-cover = A cover with a map of the sheets
print-two-copies = Two copies on a page
print-margin = The margin of each page
print-margin-millimetres = Margin, mm
print-cancelled = The PDF was cancelled.
print-progress = Laying out the pages… { $percent }%

## Players, medals and records

players = Players
players-guest = Guest
players-guest-about = Type your name here. All that you have won as a guest stays yours.
players-name = Your name
players-new-name = A new player’s name
players-name-taken = There is already a player called { $name }.
players-remove = Remove this player
players-remove-title = Remove { $player }?
players-remove-detail = Their medals, bests, career and puzzles go too. This cannot be taken back.
players-remove-yes = Yes, remove
players-medals = Medals
players-medals-about = Finish any track close to its par, without undo, hints, the par ghost, or brakes and turbos to start with.
players-puzzles = Puzzles done: { $done }. Right at the first try: { $at_once }.
players-days = Daily tracks finished: { $days }
players-races = Latest races
players-bests = Bests in time trials
players-none-yet = None yet.
hint-players = Pick who is playing. A name that is typed into a race’s set-up comes here by itself.
setup-known-players = Choose player { $number } by name
history-unfinished = { $track }, not finished
history-alone = { $moves ->
    [one] { $track } in one move
   *[other] { $track } in { $moves } moves
}
history-placed = { $moves ->
    [one] { $track }, { $place } of { $cars } in one move
   *[other] { $track }, { $place } of { $cars } in { $moves } moves
}
medal-gold = Gold medal
medal-silver = Silver medal
medal-bronze = Bronze medal
medal-target = { $moves ->
    [one] { $medal }: one move, without help
   *[other] { $medal }: { $moves } moves or fewer, without help
}
medal-count = { $medal }: { $count }
medal-won = { $medal }! It is on this track’s card now.
medal-won-by = { $medal } for { $player }!
aid-none = without help
aid-undo = with undo
aid-hint = with hints
aid-par-ghost = with the par ghost
aid-unknown = help unknown
trial-best-aided = Your best { $moves } ({ $aids })
trial-aided = No medal for this run: { $aids }.
trial-from-file = A race that was opened half-way earns no medal.
trial-ahead = { $moves ->
    [one] One move ahead of your best
   *[other] { $moves } moves ahead of your best
}
trial-behind = { $moves ->
    [one] One move behind your best
   *[other] { $moves } moves behind your best
}
trial-level = Level with your best
hosted-give-up = Give up this race?
hosted-give-up-detail = It will not count. All that you have won before stays.
hosted-give-up-yes = Yes, give it up
home-open = Open a file or photo…
home-open-about = A saved track or race, a map, or a photo of a track that you drew on paper
home-who = Who is playing?
home-last-race = Last race: { $result }
home-saved-series = Race { $number } of { $count }
home-saved-over = Finished
home-saved-points = { $name } ({ $points })
home-career-new = { $races ->
    [one] One race, from rookie to champion
   *[other] { $races } races, from rookie to champion
}
home-puzzles-new = Find the one right move
home-puzzles-done = { $count } done
home-puzzles-own = { $count } from your own races
home-daily-new = A new one today, the same for all
home-daily-done = { $moves ->
    [one] Today: one move
   *[other] Today: { $moves } moves
}

## The career

career = Career
career-of = Career: { $player }
career-complete = Champion! Every cup is yours
career-progress = { $races ->
    [one] { $passed } of one race
   *[other] { $passed } of { $races } races
}
career-money = { $money } to build your car with
career-leave = Cups
career-race-title = { $cup }, race { $number }
career-start = Start: { $track }
career-not-raced = Not finished yet
career-best-place = Your best: { $place }
career-rival = { $name } ({ $level })
career-rivals = Rivals: { $rivals }
career-prizes = Prizes are { $first }, { $second } and { $third }, for your best place in each race. The garage never uses them up.
career-trophies = Finish each race in the first three to win the cup and open the next. Three wins make it gold.
career-locked = Win the cups before this one to race here. Its tracks are all on Home already.
career-trophy-gold = Gold cup
career-trophy-silver = Silver cup
career-trophy-bronze = Bronze cup
career-cup-opened = A new cup is open: { $cup }!
career-won-cup = { $cup }! It is yours, with a prize of { $money }.
career-won-prize = You win a prize of { $money }!
career-best-stands = Your best place here stands.
career-needs-podium = Finish in the first three to go on.
career-try-again = Try again
career-go-on = To the cups
hint-career = Click a race to start it, or press Enter for the next. Any race can be run again for a better place.
    .touch = Tap a race to start it. Any race can be run again for a better place.
cup-rookie = Rookie Cup
cup-rookie-idea = Brake before the bend, not in it. Your speed changes by only one square each turn, so look ahead.
cup-rally = Rally Cup
cup-rally-idea = New: sprints with hairpins. Come in wide, pass close to the inside, and cross the finish at full speed.
cup-garage = Garage Cup
cup-garage-idea = New: the garage. Your prizes buy armour, super brakes and turbos, and you may rebuild the car for every race.
cup-treasure = Treasure Cup
cup-treasure-idea = New: tokens. Drive over one to take it before a rival does, if it is worth the detour.
cup-river = River Cup
cup-river-idea = New: riverboats. Bring two passengers home. Turning at speed burns coal, and your car stays in the garage.
cup-ice = Ice Cup
cup-ice-idea = New: ice. A car that touches it must repeat its move, so aim well before you get there.
cup-explorer = Explorer Cup
cup-explorer-idea = New: checkpoints. Pass every one before the finish, and where the roads meet, find your own way.
cup-agent = Secret Agent Cup
cup-agent-idea = New: the whole garage. Oil, guns, missiles and rocket boosters are on sale, and your rivals know it.
rival-tortoise = Tortoise
rival-duck = Duck
rival-snail = Snail
rival-hedgehog = Hedgehog
rival-goat = Goat
rival-magpie = Magpie
rival-otter = Otter
rival-fox = Fox
rival-falcon = Falcon
rival-cheetah = Cheetah

## Puzzles and the daily track

puzzles = Puzzles
puzzle-name = Puzzle { $number }
puzzle-making = Setting a puzzle…
puzzle-none = This puzzle could not be set.
puzzle-answer = { $moves ->
    [one] { $grade }. Go { $way }, to finish in one move.
   *[other] { $grade }. Go { $way }, to finish in { $moves } moves.
}
puzzle-numbered-tab = Numbered puzzles
puzzle-own-tab = From my races ({ $count })
puzzle-to-go = { $moves ->
    [one] One move to the finish
   *[other] { $moves } moves to the finish
}
puzzle-task = This car has driven perfectly so far. Only one move keeps it on par. Which?
puzzle-own-task = You lost time here in one of your races. Find a move that loses none.
puzzle-wrong = { $verdict } Try another.
puzzle-right = That is it!
puzzle-right-at-once = Right at the first try!
puzzle-shown = The answer has the green star.
puzzle-why-hold = { $moves ->
    [one] The car is just right as it is: change nothing, and it is home in one move.
   *[other] The car is just right as it is: change nothing, and it is home in { $moves } moves.
}
puzzle-why-brake = { $moves ->
    [one] Braking now sets the car up for what comes, and it is home in one move.
   *[other] Braking now sets the car up for what comes, and it is home in { $moves } moves.
}
puzzle-why-faster = { $moves ->
    [one] There is room to speed up, and only that gets it home in one move.
   *[other] There is room to speed up, and only that gets it home in { $moves } moves.
}
puzzle-why-steer = { $moves ->
    [one] Steering now, at the same pace, lines it up to be home in one move.
   *[other] Steering now, at the same pace, lines it up to be home in { $moves } moves.
}
puzzle-drive-right = { $way }: no time is lost.
puzzle-drive-slower = { $moves ->
    [one] { $way }: one move slower.
   *[other] { $way }: { $moves } moves slower.
}
puzzle-drive-doomed = { $way }: safe for now, but a crash must follow.
puzzle-drive-crashes = { $way }: into the wall.
puzzle-no-equipment = Solve it without brakes or turbos.
puzzle-show = Show the answer
puzzle-next = Next puzzle
puzzle-previous = The one before
puzzle-standing-still = Standing still
hint-puzzle-solved = The line of rings is the quickest way to the finish. N goes on to the next puzzle.
    .touch = The line of rings is the quickest way to the finish.
daily = Daily track
daily-name = Daily track { $number }
daily-making = Drawing today’s track…
daily-summary = { $moves ->
    [one] One move, par { $par }: { $remark }
   *[other] { $moves } moves, par { $par }: { $remark }
}
daily-share-title = Racetrack: { $track }
daily-copy = Copy my result
daily-copied = Copied. Paste it into a message to your friends.
daily-streak = { $days ->
    [one] One day in a row
   *[other] { $days } days in a row
}

## The lessons

lesson-basics = Learn to drive
lesson-extras = More to try
lesson-next = Next lesson
lesson-skip = Skip this one
lesson-leave = Leave the lessons
lesson-race = Race the computer
lesson-all-done = That is all you need for a race. The other lessons can wait.
hint-lesson-over = Enter goes on. Undo takes back your last move, and R starts the lesson again.
    .touch = Undo takes back your last move.
hint-confirm-spend = Enter uses it, and Esc chooses again.
    .touch = Use it, or tap beside the question to choose again.
hint-confirm-out = Enter or Esc chooses again. Y does it anyway.
    .touch = Tap beside the question to choose again.
lesson-momentum = Momentum
lesson-momentum-task = Your car repeats its last move, and you may change that by one square. Drive to the chequered line.
lesson-steering = Steering
lesson-steering-task = Steering is a change of one square up or down. Weave past both islands without touching them.
lesson-braking = Braking for a bend
lesson-braking-task = A car loses speed as slowly as it gains it. Get round the corner without a crash.
lesson-crashes = Crashes and damage
lesson-crashes-task = Bump into a wall on purpose, gently. Then drive on to the finish.
lesson-boosts = Brakes and turbos
lesson-boosts-task = These change your move by two squares. Use a turbo and a super brake, and then finish.
lesson-slicks = Slicks
lesson-slicks-task = On the hatched ice you cannot steer or brake. Aim for the gap before you get there.
lesson-tokens = Tokens
lesson-tokens-task = Drive exactly over a token, or land on it, to take it. Take both, and then finish.
lesson-weapons = Weapons
lesson-weapons-task = A missile steers like a very quick car. Land one right on the blue car.
lesson-begin = Click the dot to the right of your car, or press the right arrow key and then Enter.
    .touch = Tap the dot to the right of your car, and tap it again to go there.
lesson-wrong-way = That is away from the finish. Choose the dots on the right, to stop and turn back.
lesson-begin-weapons = Press Missile above the sheet, or the M key, and pick where it flies.
    .touch = Tap Missile above the sheet, and pick where it flies.
lesson-faster = Speed { $speed }! The middle dot repeats this move. The others change it by one square.
lesson-steady = The same speed again: { $speed }. A car keeps its speed for free.
lesson-slower = You braked to speed { $speed }.
lesson-stopped = You are standing still. Pick any dot to pull away.
lesson-drifting = Now you go { $way }. You will keep going sideways too, until you steer back.
lesson-brake-now = From speed { $speed } you need { $squares ->
    [one] 1 more square
   *[other] { $squares } more squares
} to stop. The dashed line shows where. A yellow triangle means too fast.
lesson-crashed = Crash! Your line touched a wall, for { $damage } damage. Undo above the sheet takes the move back.
lesson-bumped = That cost { $damage } damage, as much as your speed, and you stayed where you were. With more than 5 damage a car is out. Now find the finish.
lesson-wrecked = That was more damage than your 5 armour, so the car is out. Try it more slowly.
lesson-spent = You used { $item }. Each works only once.
lesson-boost-dots = The outer dots are new. A lightning bolt is a turbo. Once you are fast enough, a hand shows a super brake.
lesson-sliding = You are on the ice, so there is only one dot: the same move again.
lesson-took = You got { $token }!
lesson-missile-flying = Your missile flies first in each turn. It hits only where its move ends.
lesson-missile-lost = That missile is lost. You have { $left ->
    [0] none
   *[other] { $left }
} left.
lesson-no-missiles = No missiles are left. Start again, and slow the missile down as it gets near.
lesson-hit = A hit, for 3 damage! Oil and guns are in How to play.
lesson-passed = Well done! That took { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
lesson-task-left = You finished, but the task is not done yet. { $task }

## How to play. Each line of a text is a paragraph.

rules-driving = Driving
rules-driving-text =
    Cars stand where the lines of the paper cross. In your turn, your car repeats its last move, and you may change that move by one square: north, south, east or west. The dots show where you can go.
    A car begins at rest, so its first move is one square. It gains speed slowly and loses it just as slowly, so brake well before a bend. It may also stop, and stay there.
    Speed is the squares across plus the squares up or down: three east and one north is speed 4.
    With the classic rules you may change your move diagonally too, which gives nine dots instead of five.
    The players agree on their order; by custom the youngest goes first. A player with several cars moves them one after another. You may retire a car at any point of its turn.
rules-crashes = Crashes and damage
rules-crashes-text =
    A move is a straight line. If it so much as touches a wall, the car crashes. The edges of the road, barriers and the edge of the sheet are all walls.
    The car takes its speed in damage and stays where the move began, at rest. Nothing that it met on the way counts.
    A car has 5 armour. As soon as its damage is more than its armour, it is out and leaves the track.
rules-collisions = Collisions
rules-collisions-text =
    You may drive over another car, but if your move ends on one, you collide. Your car stays where the move began, and both cars are at rest.
    Both take damage: the speed of your move minus the other car’s, as arrows. On paper, that is how many squares apart the two were a turn earlier.
rules-finishing = Finishing
rules-finishing-text =
    On a circuit, the start line is the finish, after one to nine laps. A sprint has a finish of its own, which is a line or an area.
    Cross the line the way of its arrow. Landing right on it is enough. Whatever lies beyond the finish does not matter, even a wall. Reversing over the line and coming back gains nothing.
    Where a track has checkpoints, you must touch them all in every lap: in the order of their numbers, unless the track allows any order.
    The first car to finish wins, and the others race on for their places. With photo finish, cars that finish in the same round are ranked by how little of their last move they needed, and then by turn order.
rules-boosts = Brakes and turbos
rules-boosts-text =
    With the advanced rules, each car has two super brakes and two turbos for the whole race. Their dots carry a hand or a lightning bolt.
    Each lets a moving car change its move by two squares instead of one. A super brake must make it slower, and a turbo faster. A rocket booster changes the move by three, and must make it faster.
    The item is spent even if the move then crashes. A car at rest cannot use one.
rules-slicks = Slicks
rules-slicks-text =
    If your last move touched a slick, or your car stands in one, you slide: you must repeat your move exactly. No steering, brake or turbo helps.
    A car at rest in a slick may pull away as usual. A crash or a collision ends a slide.
rules-tokens = Tokens
rules-tokens-text =
    A token lies on a grid point. The first car whose move passes exactly over that point, or ends on it, takes the token and has it at once. Weapon tokens work under any rules. A token gives one of these:
rules-garage = The garage
rules-garage-text =
    First the track is fixed, and then each player builds their cars. A player has 100 for all of their cars, plus any savings.
    A car from the garage has only what was bought for it. With no armour, the first hit puts it out. The last four wares are sold only under the secret-agent rules.
rules-price = { $ware }: { $price }
rules-agents = Secret agents
rules-agents-text =
    Your turn has three parts. First each of your missiles moves, the oldest first. Then you may launch missiles and spray oil. Last, you drive.
    A missile starts from your car, with your car’s last move, and flies at once. It steers like a car with endless turbos, and ignores slicks, tokens and lines. If it ends on a car, or a car ends on it, that car takes 3 damage, even your own. It is gone if it touches a wall, ends on another missile, or your car leaves the race.
    An oil sprayer lays a slick of three by three squares, two steps behind a car that has moved. It stays for the rest of the race, and works even when slicks are switched off.
    A machine gun points backwards and never runs out. After each drive, that car and every rival on one of the eight points around it exchange fire, unless a wall is between them. Each gun does one damage to a car that is behind it. Guns spare their own team.
rules-teams = Teams and series
rules-teams-text =
    A player may have several cars, and players may form teams. The first three cars to finish score 3, 2 and 1 points. The team with the most points wins, and a tie goes to the team with the best-placed car.
    A championship is a series of races whose points add up. Equipment and damage do not carry over. Prizes and money from tokens go to the next race’s garage, and so does unspent money if the players agree.
rules-riverboats = Riverboats
rules-riverboats-text =
    Boats move like cars, and start with six coal. A move that points another of the eight compass ways than the last one burns one coal, and cannot be made without it. Turning is free at a crawl, when the old or the new speed is at most 1.
    A move points along an axis if its shorter side is less than half of its longer one: five east and two south is east, but two east and one south is south-east.
    A coal depot fills a boat up to six, and stays for the next. Passengers are picked up like tokens, two to a boat. Only a boat with two aboard can finish.
rules-house = House rules
rules-house-text =
    These make a race fair and kind. Each is off unless you choose it. The Family rules have repairs of one turn, and fair play.
    Repairs: damage puts no car out for good. A car that would be out loses its missiles in flight, and stands on its point, at rest and with no damage. It then misses one to three turns, as agreed. While it has a turn left to miss it takes no damage, though others can run into it and its guns work. A missed turn is no move. Retiring is still final.
    Truce: in the first rounds, as many as agreed, no missile is launched, no oil is sprayed, and guns hold their fire.
    Handicap: a player may be given extra armour, super brakes and turbos. Each of their cars has these on top of what the rules or the garage give it.
    Fair play is a photo finish, a truce of three rounds, and start places that make up for the order of turns. In a rematch, and in each race of a championship, whoever went first goes last.
    A championship may give its money to those behind: the first prize then goes to the last in the table.
rules-readings = Our readings
rules-readings-text =
    Tables play these points in different ways. Here is how Racetrack reads them.
    “More than five” counts points of damage, not crashes, so one crash at speed 6 is the end. Armour can be raised, or made unlimited, for young players.
    Slicks and tokens count wherever the track has them, even under the beginner rules. They can be switched off.
    A car may carry any mix of equipment. Each oil sprayer and each booster works once.
    Guns fire by themselves, since nobody would spare a rival.
    Oil that is sprayed on a move already made does not count against that move. It makes a car slide only if the car stands in it, or touches it later.
    In a championship, a tie on points goes to the team with the best place in any race, and then the next best.

## The vector view

way = { $words }
    .vectors = { $pair }
pair-unreadable = “{ $text }” is not two numbers, such as 3, -1
pair-not-whole = “{ $text }” is not a whole number within { $limit } of zero
notation-pairs = Pairs
notation-columns = Column vectors
chart-axes = Speed by move
vectors = Vector view
vectors-options = Options of the vector view
vectors-ask = Ask where the car will land
vectors-velocity = velocity
vectors-change = change
vectors-new-velocity = new velocity
vectors-lands-on = lands on
vectors-lands-from = from { $from } to
vectors-type = Type a change
vectors-type-point = Lands on?
vectors-unreadable = Type two numbers, east and north: { $cause }.
vectors-sum = Velocity { $velocity } + change { $change } = { $sum }. The car lands on { $at }.
vectors-now = The car is at { $at }, with velocity { $velocity }.
vectors-change-target = Change { $change }
vectors-right = Right: it lands on { $at }.
vectors-wrong = Not there. Add the new velocity to the position: { $from } + { $velocity } = { $at }.
vectors-question = Where will the car land?
hint-pick-change = Pick a change from the dots around the car, or press T and type it.
    .touch = Tap a dot around the car twice, to pick a change.
hint-landing = Where will the car land? Click the point, or press T and type it. Esc picks another change.
    .touch = Where will the car land? Tap the point.
present = Present

## Worksheets

classroom = Classroom
classroom-track = Track: { $track }
classroom-choose-track = Or choose a track…
worksheets = Worksheets
worksheets-key = Answer key
worksheets-for-pupils = Pupils’ sheets
worksheets-pupils = Pupils
worksheets-set = Number of the set
worksheets-summary = { $count ->
    [one] One page, with par { $number }
   *[other] { $count } pages, each with par { $number }
}
hint-worksheets = Each pupil gets another track. The same number gives the same set, and its key, again.
worksheet-title = Sheet { $number }
worksheet-heading = A race with vectors
worksheet-name = Name
worksheet-level = Level { $number }
worksheet-set = Set { $number }
worksheet-level-one = Adding vectors, with the sums laid out.
worksheet-level-two = Adding and subtracting, from words and from positions.
worksheet-level-three = Working backwards, from the result to the move.
worksheet-id-form = a worksheet’s id has six digits
worksheet-id-unknown = no worksheet has this id. Check its digits
worksheet-rule-axes = A vector is (east, north). West and south are negative.
worksheet-rule-sums = In each move, add a change to the velocity. Then add the new velocity to the position.
worksheet-rule-four = A change is nothing, or one square east, west, north or south.
worksheet-rule-eight = A change is nothing, or one square in any of eight directions.
worksheet-rule-wall = If a move touches a wall, the car stays where it was, and its velocity is zero. A black dot is still on the road.
worksheet-rule-finish = You finish as soon as you reach the line. A wall beyond it does not count.
worksheet-task = Drive from point 0 to the finish line. Draw each move, and write it here. Can you do it in { $limit } moves?
worksheet-task-key = A quickest line, in { $limit } moves. Others may be as quick: the referee judges any line.
exercise-numbered = { $number }. { $name }
exercise-answer = Answer:
exercise-go-on-title = Go on from here
exercise-go-on-sums = Add the change to the velocity. Then add the result to the position, to find where the car lands.
exercise-go-on = A car at { $at } has velocity { $velocity }, and makes the change { $change }. Find its new velocity, and then where it lands.
exercise-go-on-to = A car at { $at } has velocity { $velocity }, and wants to land on { $target }. Find the new velocity that it needs, and then the change.
exercise-table-title = Complete the table
exercise-table = Each row is the move after the one above.
exercise-illegal-title = Find the illegal move
exercise-illegal-velocities = A car starts from rest, with these velocities. Which move breaks the rule, and why?
exercise-illegal-positions = A car starts from rest, and stands on these points. Which move breaks the rule, and why?
exercise-illegal-answer = Move { $number }: the velocity goes from { $before } to { $after }. That is a change of { $change }, which is not allowed.
exercise-stop-title = How far does it take to stop?
exercise-stop = A car has velocity { $velocity }. From its next move on, it slows by 1 in each move. How many squares does it still go?
exercise-stop-answer = { $line } = { $limit } squares.
exercise-stop-within = A car may go { $limit } more squares east. From its next move on, it slows by 1 in each move. How fast can it be going now, at most?
exercise-stop-within-answer = Speed { $number }, since { $line } = { $distance }. One faster would need { $other }.
exercise-add-title = Add up the moves
exercise-add = Add these moves. Then add their sum to the point that the car began on, to find where it is now.
exercise-add-missing = Find the move that is missing. Then add the sum to the point that the car began on, to find where it is now.

## The referee

referee = Referee
referee-id = A worksheet’s id: six digits
referee-bad-id = This will not do: { $cause }.
referee-begin = Type the id from the top of a worksheet, or choose a track. Then click the points of the car’s line, or type or paste its log.
referee-log = The log
referee-log-about = One pair on each line, east and then north. Positions begin with the start. Of a whole table, only the positions are judged.
referee-positions = Positions
referee-velocities = Velocities
referee-changes = Changes
referee-start-place = The car began on
referee-open = Open a CSV file…
referee-take-back = Take back the last entry
referee-clear = Clear the log
referee-unreadable = This cannot be read: { $cause }.
referee-first-point = Click the point that the car began on, and then each point that it reached.
    .touch = Tap the point that the car began on, and then each point that it reached.
referee-no-mistake = Every move is allowed.
referee-no-more = { $count ->
    [one] There is no mistake after that one.
   *[other] There is no mistake after those { $count }.
}
referee-go-on = Go on past it
referee-first-again = First mistake
referee-as-race = Open as a race
referee-finished = { $moves ->
    [one] The car finishes in one move.
   *[other] The car finishes in { $moves } moves.
}
referee-unfinished = { $moves ->
    [one] After one move, the car has not finished.
   *[other] After { $moves } moves, the car has not finished.
}
referee-wrecked = The damage of move { $number } puts the car out.
referee-crashes = { $count ->
    [one] It crashes in move { $number }.
   *[other] It crashes in moves { $number }.
}
referee-lost = { $lost ->
    [one] That is one move more than par, which is { $number }.
   *[other] That is { $lost } moves more than par, which is { $number }.
}
referee-is-par = That is par: nobody is quicker.
referee-par = Par is { $number }.
referee-surplus = { $count ->
    [one] One entry after the finish is left out.
   *[other] { $count } entries after the finish are left out.
}
referee-no-garage = a log does not say what was bought, so the car is judged by --armour, --brakes and --turbos
referee-nothing-to-save = the log has a wrong start, so no race is saved
hint-referee = Click the points of the line, type them, or paste a table from a spreadsheet.
    .touch = Tap the points of the line, one after another.
hint-referee-point = { $at }
compass-east = east
compass-west = west
compass-north = north
compass-south = south
fault-not-a-place = The car begins on { $at }, which is not a start place.
fault-upside-down = The second number counts from the bottom, and not from the top.
fault-swapped = East comes first, and then north.
fault-too-large = Move { $number } changes the speed by { $squares } to the { $name }; only 1 is allowed.
fault-diagonal = Move { $number } changes the speed both to the { $name } and to the { $other }; only one of them is allowed.
fault-velocities = The velocity goes from { $before } to { $after }.
fault-none-left = Move { $number } takes { $item }, and the car has none left.
fault-sliding = Move { $number } must repeat the move before it, since the car is sliding.
fault-through-wall = Move { $number } touches a wall. So the car stays at { $at }, and starts again from rest.
fault-car-is-out = Move { $number } comes after damage has put the car out.
fault-allowed = Allowed: { $points }.
fault-none-allowed = It was too late to avoid the wall.
limit-log = a log can have at most { $limit } rows
log-empty = it has no moves
log-no-header = line { $line }: { $cause }. In a table, name the columns x and y
log-two-columns = two columns are called “{ $name }”. A log is for one car
log-out-of-order = move { $number } follows move { $other }
log-too-many-cells = the row has more cells than the header

## A tournament

tournament = Tournament
tournament-names = The class ({ $number })
tournament-names-about = Paste the class list, with a name on each line, or add the names one by one.
tournament-add-name = A name, and then Enter
tournament-paste = Paste the list
tournament-clear = Remove all names
tournament-too-many = A tournament has at most { $limit } names.
tournament-heat-size = Cars in a heat
tournament-plan = { $count ->
    [one] One race, for a field of { $number }.
   *[other] { $count } heats, and a final for the best { $number }.
}
tournament-draw = Draw the heats
tournament-add-places = Add start places
tournament-no-room = There is no room for more. Choose a wider track, or another size of heat.
tournament-open = Open a saved tournament…
tournament-save = Save the tournament
tournament-saved = Saved
tournament-export = Export CSV…
tournament-new = Begin another
tournament-replace-title = Put this tournament away?
tournament-replace-detail = It is not saved as it stands, so its results would be lost.
tournament-replace = Yes, put it away
tournament-heat = Heat { $number }
tournament-final = Final
tournament-final-waits = The winners of the heats, and then the quickest of the rest, once every result is in.
tournament-taken = The results are in the table.
tournament-go-on = To the tournament
tournament-here = { $name }: race at this screen
tournament-on-phones = { $name }: race on phones
tournament-moves-of = { $other }: moves of { $name }
tournament-mark-out = { $other }: { $name } did not finish
tournament-moves-hint = moves
tournament-out = out
tournament-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
tournament-unfinished = Did not finish
tournament-stranger = No pupil of this race is called { $player }. Enter the result by hand: { $result }.
tournament-table = The table on { $track }
tournament-place = Place
tournament-name = Name
tournament-heat-column = Heat
tournament-in-heat = In the heat
tournament-in-final = In the final
hint-tournament-names = Press Ctrl+V to paste the class list. Click a name to remove it.
    .touch = Tap a name to remove it.
hint-tournament = Race a heat at this screen or on phones, or type each pupil’s moves from paper. Every result is kept at once.
file-is-tournament = it is a class tournament, which opens only in the window
file-pupil-count = a tournament has from 2 to { $limit } pupils
file-heat-size = heat { $number } is empty, or has more than { $limit } pupils

## The classroom’s commands

help-worksheets = Print a class set: a different track for each pupil, with exercises
help-key = Also write the answer key, to this PDF
help-sheet-count = How many pupils there are
help-set-seed = The number of the set. The same number gives the same sheets
help-exercise-level = The level of the exercises, from 1 to 3
help-vectors = How vectors are written: pairs or columns
help-mark = Judge a race of one car from its log on paper
help-track-or-sheet = A track, or the id of a worksheet
help-log = A CSV file whose columns x and y are the car’s positions, with north up and the start first
help-mark-output = Also save the race, up to its first mistake
terminal-key-over-sheets = the key needs another file than the sheets
