## /privacy

privacy-command = Your own data, in every server
privacy-command-export = Get all that Labmate keeps about you, as a file
privacy-command-hide = Stay off leaderboards, and keep your statistics to yourself
privacy-command-show = Appear on leaderboards again
privacy-command-delete = Delete your games, scores and streaks
privacy-help = `export` or `delete` your data, and `hide` from or `show` on leaderboards.

privacy-hidden = You are off every leaderboard, and only you can see your statistics. /privacy show undoes this.
privacy-shown = You are on the leaderboards again, with all your results.

privacy-export-title = Your data
privacy-export =
    { $games ->
        [one] This is all that I keep about you, in every server: { $games } game.
       *[other] This is all that I keep about you, in every server: { $games } games.
    }
privacy-export-note = Secrets of open games are left out.

privacy-delete-title = Delete all your data?
privacy-delete-question =
    Your games, scores and streaks go for good, in every server, and your name comes off channel rounds. A round that you are hosting ends. Your homework marks, your own decks and what you have studied go too.

    If you played today’s daily, a mark of that stays until the date has passed. So does a mark of each puzzle that you played in an open challenge, until it ends.
privacy-delete-yes = Delete my data
privacy-kept = Nothing was deleted.
privacy-deleted =
    { $hidden ->
        [true] Your data is deleted, in every server. You are still hidden from leaderboards; /privacy show removes that too.
       *[false] Your data is deleted, in every server.
    }
