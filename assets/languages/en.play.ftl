
refusal-not-your-turn = It is not your turn.
refusal-host-only = Only the host can do that.
refusal-placing = The cars are still taking their start places.
refusal-shopping = The players are still in the garage.
refusal-racing = The race has begun already.
refusal-purchases = Those purchases do not fit the player’s cars.
refusal-nothing-to-take-back = There is nothing to take back.
refusal-not-over = The racing is not over yet.
refusal-no-next-race = There is no next race.
setup-no-passengers = “{ $track }” has no passengers, or only one, and a boat needs two to finish. Choose a river, or other rules.
