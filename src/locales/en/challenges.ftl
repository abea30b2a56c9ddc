## /challenge

challenge-command = Races, duels and marked homework: the same puzzles, against a deadline
challenge-command-start = Start a race, a duel (with opponent) or homework (with due)
challenge-command-list = The challenges that are open here
challenge-command-results = See the standings or your marks. Teachers also get a gradebook
challenge-command-end = End a challenge before its deadline
challenge-command-extend = Give everyone, or one pupil, more time for their homework
challenge-option-game = What to play
challenge-option-rounds = How many puzzles. By default 3 for Mastermind, and 5 for other games
challenge-option-minutes = How many minutes it lasts. By default 10 for a race, and 30 for a duel
challenge-option-opponent = Makes it a duel with this person
challenge-option-due = Makes it homework, due by the end of this day: a date such as 2027-01-15, or Friday
challenge-option-name = What to call it
challenge-option-deck = Hangman and quiz: the deck to take the words from
challenge-option-topic = Quadratic: what to practise. By default, factorising
challenge-option-file = Quadratic: your own equations, one on each row
challenge-option-which = Which challenge. By default, the latest in this channel
challenge-option-format = The gradebook’s format: a CSV file, or a workbook
challenge-option-homework = Which homework
challenge-option-later = The new date or weekday: 2027-01-15, Friday
challenge-option-pupil = Only for this pupil
challenge-help = Everyone plays the same puzzles in private, before a deadline. Start a race, or add `opponent:` for a duel or `due:` for marked homework. `results` has standings and a gradebook.

challenge-title = Challenges
challenge-race = Race
challenge-duel = Duel
challenge-homework = Homework
mode-challenge = Challenge
challenge-hidden-player = Hidden player
challenge-someone = Someone

## The card. $deadline is a time that Discord shows in each reader's own zone.

challenge-puzzles =
    { $rounds ->
        [one] { $rounds } puzzle, played in private with no hints.
       *[other] { $rounds } puzzles, played in private with no hints.
    }
homework-questions =
    { $rounds ->
        [one] { $rounds } question, answered in private.
       *[other] { $rounds } questions, answered in private.
    }
challenge-from-deck = Deck: { $deck }
challenge-from-topic =
    Topic: { $topic ->
       *[factorising] factorising
        [completing-the-square] completing the square
        [formula] the formula
        [discriminant] the discriminant
    }
challenge-ends = Ends { $relative }.
challenge-due = Due { $deadline } ({ $relative }).
challenge-ended = Ended { $deadline }.
challenge-started-by = Started by { $name }
challenge-versus = **{ $starter }** against **{ $opponent }**
challenge-invitation = { $opponent }, you have been challenged to a duel.
challenge-ranking = Solve the most to win. Ties go to fewer guesses, then speed.
challenge-marks-private = Only you and your teachers see your marks. Time does not count.
challenge-cannot-post = I am not allowed to post in this channel, so this card will not update by itself. Press its buttons to update it, and to see the results at the end.
challenge-column-guesses = Tries
challenge-column-time = Time
challenge-more-players =
    { $players ->
        [one] and { $players } more player
       *[other] and { $players } more players
    }
challenge-nobody = Nobody has played.
challenge-nobody-solved = Nobody solved a puzzle.
challenge-declined = The duel was declined.
challenge-stopped = A player ended this early, so it does not count for the leaderboards.
challenge-forfeited = One player left before the end, so the other wins by forfeit.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }**: { $solved } of { $rounds }, in { $guesses } guess and { $time }
       *[other] { $medal } **{ $name }**: { $solved } of { $rounds }, in { $guesses } guesses and { $time }
    }
challenge-homework-closed = This homework is closed. Press the button to see your marks and the solutions.
challenge-results-posted = It is over. The results are further down in this channel.
challenge-play = Play
challenge-refresh = Standings
challenge-decline = Decline
challenge-rematch = Rematch
challenge-answers = Answers
challenge-marks = Marks and solutions
challenge-file-read =
    { $questions ->
        [one] I took { $questions } question from your file. The file and the answers are not shown in the channel.
       *[other] I took { $questions } questions from your file. The file and the answers are not shown in the channel.
    }

## A player's own boards

attempt-heading = Puzzle { $number } of { $rounds } · ends { $relative }
attempt-solved =
    { $guesses ->
        [one] ✅ Puzzle { $number } solved in { $guesses } guess: { $answer }
       *[other] ✅ Puzzle { $number } solved in { $guesses } guesses: { $answer }
    }
attempt-failed = ❌ Puzzle { $number } was not solved. Its answer comes at the end.
homework-heading = Question { $number } of { $rounds } · due { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Question { $number } solved in { $guesses } try: { $answer }
       *[other] ✅ Question { $number } solved in { $guesses } tries: { $answer }
    }
homework-failed = ❌ Question { $number } was not solved. Its answer comes after the deadline.
attempt-late = ⏰ The deadline has passed, so that was too late and was not marked.
attempt-finished = You have finished: **{ $solved } of { $rounds }** solved. The answers come { $relative }.
attempt-so-far = So far you have solved **{ $solved } of { $rounds }**. The answers come { $relative }.
attempt-result = You solved **{ $solved } of { $rounds }**.
attempt-none = You did not play.
attempt-working = See the working for a question
attempt-working-title = Question { $number }
attempt-no-hints = A challenge has no hints.
attempt-give-up = Give this one up, and go on to the next? You cannot come back to it.
unranked-challenge = Counts for its challenge only.
attempt-button = Challenge, no. { $number }
attempt-over = That was not played: you have already finished this one, or its deadline has passed.
attempt-secret = Others are still looking for that answer, so it was not played or shown.
attempt-resent = That was the answer to the puzzle before, so it did not use a guess. To try it on this puzzle, use the board’s buttons.

question-answer = Answer
question-form-title = Answer the question
question-form-label = Your answer
question-wrong = ❌ { $answer }: { $feedback }
question-tries-left =
    { $tries ->
        [one] **{ $tries } try left**
       *[other] **{ $tries } tries left**
    }
question-repeated = You have given that answer already, so it cost nothing.

## Lists and results

challenge-list-title = Open challenges
challenge-list-empty = No challenge is open in this channel. Start one with /challenge start.
challenge-list-line = **{ $title }** in { $channel }, ends { $relative }
challenge-list-more = … and { NUMBER($more) } more.
challenge-choose-play = Play one
challenge-choose-results = See another challenge
challenge-older = Older challenges…
challenge-choose-end = Choose the one to end
challenge-which-to-end = Several challenges are open. Which one should end now?
challenge-has-ended = “{ $title }” has ended.
challenge-none = There has been no challenge in this channel yet. Start one with /challenge start.
challenge-none-to-end = This channel has no open challenge that you are allowed to end.
challenge-none-named = No challenge here is called “{ $name }”. /challenge list shows the open ones.

marks-finished = Finished ({ $players })
marks-started = Started ({ $players })
marks-missing = Not started ({ $players })
marks-missing-key = Not started: pupils who did earlier homework in the same channel this term, but have not begun this one.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · own deadline { $relative }
marks-deleted =
    { $pupils ->
        [one] The marks of { $pupils } pupil were deleted at their request, and count as 0.
       *[other] The marks of { $pupils } pupils were deleted at their request, and count as 0.
    }
marks-nobody = Nobody
marks-hardest = Most often unsolved
marks-hardest-line = Question { $number } (× { $times })
marks-slips = Most common mistakes
marks-slips-line = { $slip } (× { $times })

## Refusals

challenge-gone = That challenge is no longer stored.
challenge-full = This challenge is full: it has { $players } players.
challenge-too-many = You already have { $most } challenges open in this server, which is the limit. Wait for one to end, or use /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] There is only { $puzzles } puzzle to choose from, too few for { $rounds } rounds.
       *[other] There are only { $puzzles } different puzzles to choose from, too few for { $rounds } rounds.
    }
challenge-file-too-long = That file has { $questions } questions, but a challenge can have at most { $most }. Shorten it, or take the first few with rounds:.
challenge-option-for-other-game = The option { $option }: is for game:{ $game }. Leave it out, or choose that game.
challenge-options-clash = Give either { $one }: or { $other }:, not both.
challenge-not-yours-to-end = Only the person who started a challenge, or someone who manages the server, can end it.
homework-for-teachers = Homework is set by teachers, and by people with the Manage Server permission. Leave out due: to start a race.
marks-for-teachers = That is for this homework’s teachers, and for people with the Manage Server permission.
duel-with-self = A duel needs somebody else. Leave out opponent: to play against the clock.
duel-with-bot = A bot cannot play. Choose a person as your opponent.
duel-not-yours = That duel is between two other people. You can start your own with /challenge start.
duel-not-yours-to-decline = Only the person who was challenged can decline. Whoever started the duel can use /challenge end.
duel-begun = You have seen a puzzle, so it is too late to decline.
rematch-impossible = That duel cannot be played again. Start another with /challenge start.
rematch-begun = The rematch has been started already.
due-unreadable = I cannot read “{ $text }” as a date. Give a weekday, or a date such as { $example }.
due-ambiguous = “{ $text }” could be { $one } or { $other }. Type the one that you mean, just as it is written here.
due-out-of-range = I read “{ $text }” as { $date }. Choose a date between today and { $days } days from now.
extend-done = **{ $title }** is now due { $deadline }.
extend-done-for-one = **{ $name }** has until { $deadline } for **{ $title }**. Tell them: they will find it in `/challenge list`.
extend-answers-seen = ⚠️ Everyone has the same questions, and the class has been able to see their answers since the first deadline.
extend-answers-first = ⚠️ Everyone has the same questions, and the others will see their answers from { $deadline }.
extend-own-answer-seen = Each pupil has their own questions. Anyone who had a question open at the deadline may have looked at its solution.
extend-news = This homework has a new deadline.
extend-which = Several challenges are called “{ $name }”. Choose one from the suggestions as you type.
extend-bot = A bot has no homework. Choose a pupil, or leave out pupil: to give everyone longer.
extend-homework-only = Only homework can be extended. For more racing, start another race.
extend-earlier = That homework is already due on { $date }, which is later. To close it sooner, use /challenge end.
