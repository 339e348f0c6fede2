settings-newer = { $file } seems to be from a newer Racetrack, so it is left as it is. This one will not use it or save to it.
settings-unavailable = { $file } cannot be read just now ({ $cause }), so it is left as it is. Nothing is saved to it until it can be read.

disk-file-too-large = the file is larger than this disk allows
disk-not-a-folder = a part of its path is a file, not a folder
disk-bad-name = its name is too long, or has a character that is not allowed
disk-in-use = another program is using it
disk-disconnected = the connection to it was lost
disk-out-of-memory = the computer has run out of memory
disk-other-problem = the disk or the system has a problem. Try again, or use another folder

file-tracing-damaged = the picture to trace is damaged, and was left out
file-similar-teams = “{ $one }” and “{ $other }” are two different teams. For one team, write its name the same way each time

limit-unknown-values = its unknown fields hold more than the limit of { $limit } values
