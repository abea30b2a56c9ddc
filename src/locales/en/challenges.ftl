## /challenge

challenge-command = Races, duels and marked homework: the same puzzles, against a deadline
challenge-command-start = Start a race, a duel (with opponent) or homework (with due)
challenge-command-list = The challenges that are open here
challenge-command-results = Standings or marks; for teachers, with a gradebook
challenge-command-end = End a challenge before its deadline
challenge-command-extend = Give everyone, or one pupil, longer for some homework
challenge-option-game = What to play
challenge-option-rounds = How many puzzles: 3 of Mastermind or 5 of the others, unless you say
challenge-option-minutes = How long it lasts: 10 for a race and 30 for a duel, unless you say
challenge-option-opponent = Makes it a duel with this person
challenge-option-due = Makes it homework, due at the end of a date or weekday: 2027-01-15, Friday
challenge-option-name = What to call it
challenge-option-deck = Hangman and quiz: the deck to take the words from
challenge-option-topic = Quadratic: what to practise; factorising, unless you say
challenge-option-file = Quadratic: your own equations, one on each row
challenge-option-which = Which challenge, if not this channel’s latest
challenge-option-format = The gradebook’s format: a CSV file, or a workbook
challenge-option-homework = Which homework
challenge-option-later = The new date or weekday: 2027-01-15, Friday
challenge-option-pupil = Only for this pupil
challenge-help = The same puzzles for everyone, in private, against a deadline. It is a race, a duel with `opponent:`, or marked homework with `due:`. `results` has standings and a gradebook.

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
challenge-ranking = Most solved wins; then fewest guesses, then time.
challenge-marks-private = Only you and your teachers see your marks. Time does not count.
challenge-cannot-post = I may not post in this channel, so this card will not change by itself. Its buttons bring it up to date, and show the results at the end.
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
challenge-stopped = One of its players ended it early, so it counts for no leaderboard.
challenge-forfeited = One player left before the end, so the other wins by forfeit.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }**: { $solved } of { $rounds }, in { $guesses } guess and { $time }
       *[other] { $medal } **{ $name }**: { $solved } of { $rounds }, in { $guesses } guesses and { $time }
    }
challenge-homework-closed = This homework is closed. Your marks and the solutions are behind the button.
challenge-results-posted = It is over. The results are further down in this channel.
challenge-play = Play
challenge-refresh = Standings
challenge-decline = Decline
challenge-rematch = Rematch
challenge-answers = Answers
challenge-marks = Marks and solutions
challenge-file-read =
    { $questions ->
        [one] { $questions } question is set, from your file. The file and the answers are not shown in the channel.
       *[other] { $questions } questions are set, from your file. The file and the answers are not shown in the channel.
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
attempt-over = That one is over: you have finished it, or its deadline has passed and this came too late.
attempt-secret = Others are still looking for that answer, so it was not played or shown.
attempt-resent = That was your last answer, so it cost nothing. If you mean it again, use the board’s buttons.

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
challenge-none = This channel has had no challenge. Start one with /challenge start.
challenge-none-to-end = No challenge that you may end is open in this channel.
challenge-none-named = No challenge here is called “{ $name }”. /challenge list shows the open ones.

marks-finished = Finished ({ $players })
marks-started = Started ({ $players })
marks-missing = Missing ({ $players })
marks-missing-key = Missing: did earlier homework in its channel this term, and has not begun this one.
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
marks-slips = Commonest slips
marks-slips-line = { $slip } (× { $times })

## Refusals

challenge-gone = That challenge is no longer stored.
challenge-full = This challenge has { $players } players, which is the most that one can hold.
challenge-too-many = You have { $most } challenges open in this server, which is the most. Wait for one to end, or use /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] There is only { $puzzles } puzzle to choose from, too few for { $rounds } rounds.
       *[other] There are only { $puzzles } different puzzles to choose from, too few for { $rounds } rounds.
    }
challenge-file-too-long = That file has { $questions } questions, and a challenge holds { $most }. Shorten it, or take the first few with rounds:.
challenge-option-for-other-game = The option { $option }: is for game:{ $game }. Leave it out, or choose that game.
challenge-options-clash = Give either { $one }: or { $other }:, not both.
challenge-not-yours-to-end = Only the person who started a challenge, or someone who manages the server, can end it.
homework-for-teachers = Homework is set by teachers, and by people with the Manage Server permission. Leave out due: to start a race.
marks-for-teachers = That is for this homework’s teachers, and for people with the Manage Server permission.
duel-with-self = A duel needs somebody else. Leave out opponent: to play against the clock.
duel-with-bot = A bot cannot play. Choose a person as your opponent.
duel-not-yours = That duel is between two other people. You can start your own with /challenge start.
duel-not-yours-to-decline = Only the person who was challenged can decline. Its starter can use /challenge end.
duel-begun = You have seen a puzzle, so it is too late to decline.
rematch-impossible = That duel cannot be played again. Start another with /challenge start.
rematch-begun = The rematch has been started already.
due-unreadable = I cannot read “{ $text }” as a date. Give a weekday, or a date such as { $example }.
due-ambiguous = “{ $text }” could be { $one } or { $other }. Give the one that you mean, in that form.
due-out-of-range = I read “{ $text }” as { $date }. Homework is due today at the earliest, and in { $days } days at the latest.
extend-done = **{ $title }** is now due { $deadline }.
extend-done-for-one = **{ $name }** has until { $deadline } for **{ $title }**. Tell them: they will find it in `/challenge list`.
extend-answers-seen = ⚠️ Everyone has the same questions, and the class has been able to see their answers since the first deadline.
extend-answers-first = ⚠️ Everyone has the same questions, and the others will see their answers from { $deadline }.
extend-own-answer-seen = Each pupil has their own questions. One who had a question open at the deadline may have looked at its solution.
extend-news = This homework has a new deadline.
extend-which = Several challenges are called “{ $name }”. Choose one from the suggestions as you type.
extend-bot = A bot has no homework. Choose a pupil, or leave out pupil: to give everyone longer.
extend-homework-only = Only homework can be extended. For more racing, start another race.
extend-earlier = That homework is due later already, on { $date }. To close it sooner, use /challenge end.
