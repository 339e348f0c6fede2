
status-armour-broken = Damage { $damage }, armour only { $armour }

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
