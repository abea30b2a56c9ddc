## /privacy

privacy-command = Your own data, in every server
privacy-command-export = Get all that Labmate keeps about you, as a file
privacy-command-hide = Stay off leaderboards, and keep your statistics to yourself
privacy-command-show = Appear on leaderboards again
privacy-command-delete = Delete your games, scores and streaks
privacy-help = Use `export` to get your data and `delete` to erase it. `hide` takes you off the leaderboards, and `show` puts you back.

privacy-hidden = You are off every leaderboard, and only you can see your statistics. /privacy show undoes this.
privacy-shown = You are on the leaderboards again, with all your results.

privacy-export-title = Your data
privacy-export =
    { $games ->
        [one] This is all that I keep about you, in every server: { $games } game.
       *[other] This is all that I keep about you, in every server: { $games } games.
    }
privacy-export-note = The answers to unfinished games are left out.

privacy-delete-title = Delete all your data?
privacy-delete-question =
    This deletes your games, scores, streaks, homework marks, own decks and study progress for good, in every server. Your name comes off channel rounds, and any round that you are hosting ends.

    If you played today’s daily or puzzles in an open challenge, I keep a note that you played them, until they end.
privacy-delete-yes = Delete my data
privacy-kept = Nothing was deleted.
privacy-deleted =
    { $hidden ->
        [true] Your data is deleted, in every server. You are still hidden from leaderboards. To remove that setting too, use /privacy show.
       *[false] Your data is deleted, in every server.
    }
