## Importing maps, recordings and drawings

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
limit-unpacked = unpacked, it is larger than the limit of { $megabytes } MB
grid-two-letters = “{ $wall }” was taken for wall and “{ $road }” for road
grid-three-letters = “{ $wall }” was taken for wall, “{ $road }” for road and “{ $start }” for the start
grid-four-letters = “{ $wall }” was taken for wall, “{ $road }” for road, “{ $start }” for the start and “{ $finish }” for the finish
