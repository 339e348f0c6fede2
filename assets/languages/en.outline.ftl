limit-crossings = the edges of a track can cross at most { $limit } times
