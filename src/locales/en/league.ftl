## The weekly league

league-title = Weekly league
league-column = Points
league-rule =
    A win earns { $daily } points in a daily, { $round } in a round and { $solo } solo. A race or duel earns { $contest }.
    Fewer misses earn more. Hosted rounds earn nothing.
    The limit is { $limit } a day, and dailies come on top. Points reset on Monday.
league-ends = This week ends { $when }.
league-dates = { $first } to { $last }
league-empty = Nobody has points yet. A daily earns the most:
league-was-empty = Nobody earned points in that week.
league-earlier = Week before
league-later = Week after
league-play = Play the dailies
league-is-weekly = The league counts all games, week by week. Leave out the game and the period, or rank by wins.
league-champions =
    { $shared ->
        [true] 👑 Champions of the week: **{ AND($names) }** · points: { $points }
       *[false] 👑 Champion of the week: **{ AND($names) }** · points: { $points }
    }
league-earned =
    { $points ->
        [one] 🏆 **+{ $points } league point** · { $total } this week
       *[other] 🏆 **+{ $points } league points** · { $total } this week
    }
league-earned-round = 🏆 League points: { $earners }
league-earned-hosted = Hosted rounds earn no league points.
league-earned-hidden = You are hidden, so no leaderboard shows this win. `/privacy show` changes that.
league-limit = The limit is { $limit } points a day. Points from dailies come on top.
leaderboard-overview = The top of each game
leaderboard-hidden = You are hidden, so you are on no leaderboard. `/privacy show` changes that.
leaderboard-new-term = A new term began on { $date }. Earlier games do not count here.

## /daily, and mentions in the daily post

daily-command = Today’s puzzles, your streak and the leaders
daily-help = Today’s puzzles, the same for the whole server, with your streak and the leaders.
today-state =
    { $state ->
        [open] ▶️ You have begun. Finish it today.
        [won] ✅ You solved it.
        [lost] ❌ Your try is over for today.
       *[new] 🆕 Ready for you.
    }
today-no-streak = Win it to start a streak.
today-no-leader = No leader yet.
today-no-server-streak = Win a daily to start the server’s streak.
today-next = New puzzles { $when }.
daily-server-streak =
    { $days ->
        [one] 📅 Server streak: **{ $days } day**
       *[other] 📅 Server streak: **{ $days } days**
    }
daily-mention-button = Mention me: on/off
daily-mention =
    { $state ->
        [off] I will no longer mention you in the daily post. Press the button again to be mentioned.
        [hidden] You are hidden, so I will mention you in the daily post only after /privacy show. Press the button again to stop.
        [unposted] The daily post is off here. I will mention you if it is turned on. Press the button again to stop.
       *[on] I will mention you in each daily post. Press the button again to stop.
    }
