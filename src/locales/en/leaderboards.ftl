## /leaderboard

leaderboard-command = This server’s best players
leaderboard-option-game = One game, in full
leaderboard-option-by = What to rank by
leaderboard-option-period = Rank today’s dailies, or count only the wins of this week or month
leaderboard-help =
    The weekly league, and the best by score, wins or streak.
    { $rule }
leaderboard-title = Leaderboard
leaderboard-choose = See a full ranking
leaderboard-previous = Previous
leaderboard-next = Next
leaderboard-page = Page { $page } of { $pages } · { NUMBER($players) } players
leaderboard-page-unknown = I cannot find that page. Run /leaderboard again.
leaderboard-own-rank = { $name } is number **{ $rank }** of { $players }.
leaderboard-not-on = { $name } is not on this board.
leaderboard-empty =
    { $by ->
        [streak] Nobody has a streak. Win a daily:
        [score] Nobody is here yet. Win and save a score:
       *[wins] Nobody is here yet. Win a ranked game:
    }
leaderboard-none-saved = No score is saved yet; `/stats` can save yours. Most wins: { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    { $wins ->
        [one] { $wins } game has been won, and `/stats` counts it. For this board, win a ranked game:
       *[other] { $wins } games have been won, and `/stats` counts them. For this board, win a ranked game:
    }
leaderboard-counts =
    { $by ->
        [score] Each player’s best saved score.
        [streak] Dailies won on consecutive days.
       *[wins] Ranked games.
    }
leaderboard-counts-average = Ranked games. Avg is guesses per win.

ranking-title =
    { $game } · { $by ->
        [score] Best score
        [streak] Daily streak
       *[wins]
            { $period ->
                [week] Wins this week
                [month] Wins this month
               *[all] Wins
            }
    }
ranking-column =
    { $by ->
        [score] Score
        [streak] Days
       *[wins] Wins
    }
ranking-column-average = Avg
ranking-column-name = Name
ranking-period-needs-wins = You can choose a period only when you rank by wins. Leave out the period, or use by:wins.
ranking-unavailable = { AND($games) } cannot be ranked by { $by }. Rank by wins instead.

## /stats

stats-command = Games played and won, streaks and best score
stats-option-user = Whose statistics to show. By default, your own
stats-help = Games played and won, streaks, best score and a chart, for you or someone else.
stats-title = Statistics
stats-hidden = That player keeps their results private.
stats-none = No finished games yet.
stats-played = Played **{ $played }**, won **{ $won }** ({ $percent }%)
stats-rounds = Won in channel rounds: **{ $won }**
stats-streak = Daily streak **{ $current }**, best **{ $best }**
stats-best = Best score **{ $score }**
stats-no-score = No saved score
stats-unsaved = A new best score has not been saved yet.
stats-counts =
    Games played here. Practice games are not counted.
    Streaks and scores are this term’s.
stats-chart-text = Guesses needed. { $games }
stats-chart-game = { $game }: { $bars }.
stats-chart-bar =
    { $wins ->
        [one] { $wins } win in { $turns }
       *[other] { $wins } wins in { $turns }
    }
stats-chart-title = Guesses needed to win
stats-chart-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average
stats-chart-guesses = Guesses
stats-chart-wins = Wins

score-save = Save score
score-not-yours = That score is not yours to save.
score-not-best = That score does not beat your best of this term, so the leaderboard stays as it is.
