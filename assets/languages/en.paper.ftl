
print-cancelled = The PDF was cancelled.
print-progress = Laying out the pages… { $percent }%
tokens-about-none = Cut along the lines. This game has no tokens to pick up.
