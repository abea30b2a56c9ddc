## The post that reports a date's dailies

daily-post-title = The dailies of { $date }
daily-post-answer = The answer was **{ $answer }**
daily-post-players =
    { $solved ->
        [0] { NUMBER($played) } played, and nobody solved it.
       *[other] { NUMBER($played) } played, and { $solved } solved it.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] no guess lost
                [one] { $cost } guess lost
               *[other] { $cost } guesses lost
            }
       *[true]
            { $cost ->
                [one] { $cost } guess
               *[other] { $cost } guesses
            }
    }
daily-post-more =
    { $more ->
        [one] And { $more } more winner.
       *[other] And { $more } more winners.
    }
daily-post-footer = Today’s dailies are ready. Only you see your board.
daily-post-play = Today’s { $game }
daily-revealed = Today’s answers were already posted before the server’s time zone changed, so today’s dailies are over. Come back tomorrow.

## /leaderboard period:today

today-title = { $game } · Today’s daily
today-column =
    { $turns ->
        [false] Lost
       *[true] Guesses
    }
today-counts =
    { $turns ->
        [false] Winners who took no hint. Fewest guesses lost comes first.
       *[true] Winners who took no hint. Fewest guesses comes first.
    }
today-empty = Nobody is here yet. Win today’s daily with no hint:
today-has-no-daily = { AND($games) } has no daily, so there is no ranking of today. Try period:week.

## Its setting

settings-option-daily-channel = Choose here to post each day’s results in this channel at midnight, or off to stop
settings-daily = Daily post
settings-daily-off =
    Off.
    > Turn it on with `/settings daily-channel:here`
settings-daily-on =
    In { $channel } at midnight, if anyone played.
    > Stop it with `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Each day’s players, winners and answers will be posted here when the date changes.
       *[false] There will be no more daily posts.
    }
settings-daily-forbidden = I am not allowed to post in this channel, so nothing was changed. Give me View Channel, Send Messages (in a thread, Send Messages in Threads) and Embed Links here, and try again.
