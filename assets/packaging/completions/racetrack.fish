# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_racetrack_global_optspecs
    string join \n h/help V/version
end

function __fish_racetrack_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_racetrack_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_racetrack_using_subcommand
    set -l cmd (__fish_racetrack_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c racetrack -n "__fish_racetrack_needs_command" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_needs_command" -s V -l version -d 'Print version'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "tracks" -d 'List the built-in tracks'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "check" -d 'Say what keeps a track from being raced'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "analyse" -d 'Say whether a track is good and fair, and what would improve it'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "convert" -d 'Write a track as .track.json, .svg or .png'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "print" -d 'Write a track or a race as a PDF at true scale'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "paper" -d 'Write blank graph paper as a PDF'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "replay" -d 'Show the state of a race after its last action'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "solve" -d 'Find par, the fewest moves that finish a track, and a line that makes it'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "race" -d 'Run a race between computer drivers, and save it'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "generate" -d 'Make a new track from a seed'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "serve" -d 'Host a race for phones, other computers and driving programs'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "share" -d 'Print a track or a race as a code to paste into a messenger'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "puzzle" -d 'Save a puzzle: a race stopped where only one move keeps par'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "worksheets" -d 'Print a class set: a different track for each pupil, with exercises'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "mark" -d 'Judge a race of one car from its log on paper'
complete -c racetrack -n "__fish_racetrack_needs_command" -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c racetrack -n "__fish_racetrack_using_subcommand tracks" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand tracks" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand check" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand check" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand analyse" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand analyse" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand analyse" -l races -d 'How many computer races to run [default: 100, or fewer on a long track]' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand analyse" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand analyse" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -s o -l output -d 'The file to write. Its extension says in which format' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l size -d 'For an import, the sheet in squares' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l width -d 'For an import, the width of the road in squares' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l road-at -d 'For a picture, a point on the road, in percent from its left and its top, such as 20,50' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l choice -d 'For a file that can be read in several ways, which to take, from 1' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l theme -d 'One of notebook, circuit, desert, snow, city, river, forest and coast' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l decorate -d 'Plant scenery. The same seed gives the same scenery' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l reverse -d 'For an import, race the other way round'
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l dark -d 'Draw an SVG or a PNG by night'
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand convert" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -s o -l output -d 'The PDF to write' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l paper -d 'a5, a4, a3, letter or legal' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l square -d 'The side of a square, such as 7mm or 0.25in, or “fit” for one page' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l margin -d 'The margin of each page' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l lang -d 'The language of the pages' -r -f -a "en\t''
fa\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l vectors -d 'How vectors are written: pairs or columns' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l with -d 'Any of rules, cards, tokens, log and solution' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l cars -d 'How many cars the handouts are for' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l preset -d 'family, beginner, advanced, garage, agent, riverboat or classic' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l armour -d 'Armour' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l brakes -d 'Super brakes' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l turbos -d 'Turbos' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l budget -d 'Money for each player' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l slicks -d 'Slicks' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l tokens -d 'Tokens' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l garage -d 'Build cars in the garage' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l weapons -d 'The garage sells weapons' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l riverboat -d 'Riverboats: coal and passengers' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l photo-finish -d 'Photo finish' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l truce -d 'Truce: rounds without weapons' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l repairs -d 'Repairs: turns missed, or 0 to be out' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l black-and-white -l bw -d 'Black and white, to save ink'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l dark-grid -d 'A darker grid, for a photocopier'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l heavy-fifths -d 'Every fifth line heavier'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l coordinates -d 'Coordinates along the edges'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l no-par -d 'Leave par off the sheets'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l cover -d 'A cover with a map of the sheets'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l two-copies -d 'Two copies on a page'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -l fair -d 'Fair play: a photo finish, a truce of three rounds, and start places that make up for the order of turns'
complete -c racetrack -n "__fish_racetrack_using_subcommand print" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -s o -l output -d 'The PDF to write' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l paper -d 'a5, a4, a3, letter or legal' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l square -d 'The side of a square, such as 7mm or 0.25in, or “fit” for one page' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l margin -d 'The margin of each page' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l black-and-white -l bw -d 'Black and white, to save ink'
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l dark-grid -d 'A darker grid, for a photocopier'
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -l heavy-fifths -d 'Every fifth line heavier'
complete -c racetrack -n "__fish_racetrack_using_subcommand paper" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand replay" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand replay" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand solve" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand solve" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand solve" -l budget -d 'How many states the search may visit before it settles for the best line found' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand solve" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand solve" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l drivers -d 'A driver for each car, in turn order: level1 to level8, or novice (1), club (5) or expert (8). Add :careful, :bold, :collector or :fighter for a character' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -s o -l output -d 'The race file to write' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l preset -d 'family, beginner, advanced, garage, agent, riverboat or classic' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l armour -d 'Armour' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l brakes -d 'Super brakes' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l turbos -d 'Turbos' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l budget -d 'Money for each player' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l slicks -d 'Slicks' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l tokens -d 'Tokens' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l garage -d 'Build cars in the garage' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l weapons -d 'The garage sells weapons' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l riverboat -d 'Riverboats: coal and passengers' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l photo-finish -d 'Photo finish' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l truce -d 'Truce: rounds without weapons' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l repairs -d 'Repairs: turns missed, or 0 to be out' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l handicap -d 'For each driver in turn order: a level from 0 to 4, or extra armour, super brakes and turbos, such as 5:2:0' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l seed -d 'The same seed gives the same race' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -l fair -d 'Fair play: a photo finish, a truce of three rounds, and start places that make up for the order of turns'
complete -c racetrack -n "__fish_racetrack_using_subcommand race" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -s o -l output -d 'The file to write. Its extension says in which format' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l kind -d 'circuit, sprint or river' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l size -d 'The sheet in squares' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l seed -d 'The same seed gives the same track' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l width -d 'Of the road in squares, 3 to 20 [default: 5, and 8 for a river]' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l twistiness -d '0 to 10 [default: 6]' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l slicks -d 'How many slicks, up to 20' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l theme -d 'One of notebook, circuit, desert, snow, city, river, forest and coast' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l decorate -d 'Plant scenery. The same seed gives the same scenery' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l tokens -d 'Scatter tokens along the road'
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -l dark -d 'Draw an SVG or a PNG by night'
complete -c racetrack -n "__fish_racetrack_using_subcommand generate" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l seats -d 'How many guests play. The race begins when they have joined' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l drivers -d 'Computer cars, which go after the guests, as for the command race' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l listen -d 'Where to listen. Without it only this computer can join. 0.0.0.0:7878 lets the whole network' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l turn-seconds -d 'The time for a turn, after which the car coasts, or brakes if it would crash' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l save -d 'Keep the game in this file. The same command goes on from it after a stop' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l then -d 'A further track, which makes it a championship. It may be given several times' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l preset -d 'family, beginner, advanced, garage, agent, riverboat or classic' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l armour -d 'Armour' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l brakes -d 'Super brakes' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l turbos -d 'Turbos' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l budget -d 'Money for each player' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l slicks -d 'Slicks' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l tokens -d 'Tokens' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l garage -d 'Build cars in the garage' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l weapons -d 'The garage sells weapons' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l riverboat -d 'Riverboats: coal and passengers' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l photo-finish -d 'Photo finish' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l truce -d 'Truce: rounds without weapons' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l repairs -d 'Repairs: turns missed, or 0 to be out' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l handicap -d 'For each driver in turn order: a level from 0 to 4, or extra armour, super brakes and turbos, such as 5:2:0' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l seed -d 'The same seed gives the same race' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l pick-places -d 'Pick start places in turn'
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l ghosts -d 'Each guest drives alone, at their own pace, without meeting the others'
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l fair -d 'Fair play: a photo finish, a truce of three rounds, and start places that make up for the order of turns'
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand serve" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand share" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand share" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand puzzle" -s o -l output -d 'The race file to write' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand puzzle" -l seed -d 'The puzzle\'s number, as in the window' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand puzzle" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand puzzle" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -s o -l output -d 'The PDF to write' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l key -d 'Also write the answer key, to this PDF' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l count -d 'How many pupils there are' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l seed -d 'The number of the set. The same number gives the same sheets' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l level -d 'The level of the exercises, from 1 to 3' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l paper -d 'a5, a4, a3, letter or legal' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l margin -d 'The margin of each page' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l lang -d 'The language of the pages' -r -f -a "en\t''
fa\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l vectors -d 'How vectors are written: pairs or columns' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand worksheets" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -s o -l output -d 'Also save the race, up to its first mistake' -r -F
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l preset -d 'family, beginner, advanced, garage, agent, riverboat or classic' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l steering -d 'four or eight' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l laps -d 'For a circuit, 1 to 9' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l armour -d 'Armour' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l brakes -d 'Super brakes' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l turbos -d 'Turbos' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l budget -d 'Money for each player' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l slicks -d 'Slicks' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l tokens -d 'Tokens' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l garage -d 'Build cars in the garage' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l weapons -d 'The garage sells weapons' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l riverboat -d 'Riverboats: coal and passengers' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l photo-finish -d 'Photo finish' -r -f -a "true\t''
false\t''"
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l truce -d 'Truce: rounds without weapons' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l repairs -d 'Repairs: turns missed, or 0 to be out' -r
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l fair -d 'Fair play: a photo finish, a truce of three rounds, and start places that make up for the order of turns'
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -l json -d 'Answer with one JSON object'
complete -c racetrack -n "__fish_racetrack_using_subcommand mark" -s h -l help -d 'Print help'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "tracks" -d 'List the built-in tracks'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "check" -d 'Say what keeps a track from being raced'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "analyse" -d 'Say whether a track is good and fair, and what would improve it'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "convert" -d 'Write a track as .track.json, .svg or .png'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "print" -d 'Write a track or a race as a PDF at true scale'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "paper" -d 'Write blank graph paper as a PDF'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "replay" -d 'Show the state of a race after its last action'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "solve" -d 'Find par, the fewest moves that finish a track, and a line that makes it'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "race" -d 'Run a race between computer drivers, and save it'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "generate" -d 'Make a new track from a seed'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "serve" -d 'Host a race for phones, other computers and driving programs'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "share" -d 'Print a track or a race as a code to paste into a messenger'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "puzzle" -d 'Save a puzzle: a race stopped where only one move keeps par'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "worksheets" -d 'Print a class set: a different track for each pupil, with exercises'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "mark" -d 'Judge a race of one car from its log on paper'
complete -c racetrack -n "__fish_racetrack_using_subcommand help; and not __fish_seen_subcommand_from tracks check analyse convert print paper replay solve race generate serve share puzzle worksheets mark help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
