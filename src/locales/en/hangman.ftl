## /hangman

hangman-command = Guess a word, letter by letter
hangman-option-guess = A letter, or the whole word
hangman-option-mode = Play solo, today’s daily or a round for the channel, or host one with your own word
hangman-option-difficulty = How well known the word is
hangman-option-length = How many letters the word has; the round is unranked
hangman-option-deck = One of this server’s vocabulary decks
hangman-help = Guess my word before your 6 guesses run out. A wrong letter costs 1, and a wrong vowel costs 2. Tap letters or type `guess:`. Use `mode:` for the daily, a round for the whole channel, or to host your own word. Use `deck:` for a class’s vocabulary.

## The answer to a guess. After a colon comes the guess, or in a terminal the word so far.

hangman-good = Good guess:
hangman-hinted = Here is a letter:
hangman-wrong-letter = Oops! That letter is not in my word:
hangman-wrong-word = Oops! That is not my word:
hangman-invalid = Oops! That is invalid:
hangman-repeated-letter = Oops! You've already guessed that letter:
hangman-repeated-word = Oops! You've already guessed that word:
hangman-repeated-invalid = Oops! You've already guessed that, and it is invalid:
hangman-vowel-cost = A wrong vowel costs 2 guesses.
hangman-invalid-cost = Guess one letter, or a word as long as mine. That cost 1 guess.
hangman-not-played = No round was open, so that guess was not played.
hangman-came-back = This game is still open. For a solo game, type `/hangman mode:solo`.

## The board

hangman-length =
    { $length ->
        [one] { $length } letter long
       *[other] { $length } letters long
    }
hangman-left =
    { $left ->
        [one] { $left } guess left
       *[other] { $left } guesses left
    }
hangman-missed = Missed: { $letters }
hangman-shown-invalid = (invalid)
hangman-shown-unfit = (a word)
hangman-clue = Clue: { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Easy
       *[hard] Hard
    }
hangman-tap = Tap a letter. **{ $more }** has more keys, such as Solve.
hangman-anyone-taps = Anyone may tap a letter. **{ $more }** has more keys, such as Solve.
hangman-type = Press Solve to type a letter or the word.
hangman-back = Back
hangman-solve = Solve
hangman-solve-label =
    { $typed ->
        [true] One letter, or all { $length }
       *[false]
            { $length ->
                [one] The word, in { $length } letter
               *[other] The word, in { $length } letters
            }
    }

## Rounds

hangman-someone = Someone
hangman-who-guessed = **{ $name }** guessed { $guess }.
hangman-who-hinted = **{ $name }** took the hint.
hangman-found = **{ $name }** found { $finds }
hangman-the-word = the word
hangman-again =
    { $hinted ->
        [true] { $guess } was the hint, so that cost nothing.
       *[false] **{ $name }** has already guessed { $guess }, so that cost nothing.
    }
hangman-again-invalid = That was already guessed, and it is invalid. It cost nothing this time.
host-form-title = Host a round of Hangman
host-form-label = Your secret word
host-form-description = A word or phrase of up to { $most } letters, for everyone else to guess.

## The end

hangman-won = Congratulations, you won!
hangman-score = Your total score for this game is: { DIGITS($score) }
hangman-score-key =
    Score: { $left ->
        [one] { $left } guess left
       *[other] { $left } guesses left
    } × { $letters ->
        [one] { $letters } different letter
       *[other] { $letters } different letters
    }.
hangman-lost = Sorry, you ran out of guesses. The word was: { $word }
hangman-ended = { $how } The word was: { $word }
hangman-definition = { $headword } ({ $part }): { $gloss }
hangman-best = This beats every score that you have saved this term. Save it to the leaderboard?
hangman-not-now = Not now
hangman-saved = It is saved. See `/leaderboard by:score`.
hangman-not-saved = Not saved. `/stats` can still save your highest score.
hangman-solved =
    { $left ->
        [one] Solved with { $left } guess left
       *[other] Solved with { $left } guesses left
    }
hangman-unsolved = Not solved today

## Mistakes

guess-mark-alone = A vowel sign or tone mark alone is not played. Type the letter that carries it, or the whole word.
hangman-other-alphabet = { $letter } is not in this round’s alphabet, so it was not played. Is your keyboard set to another language?
hangman-double-click = That looked like a double-click, so the letter was not played. Press it again to play it.
hangman-hint-used = This round’s only hint has been used.
hangman-hint-last = Only one letter is left to find, and a hint never gives away the last.
hangman-no-such-length =
    { $length ->
        [one] No word in the list has { $length } letter; try { OR($nearest) }.
       *[other] No word in the list has { $length } letters; try { OR($nearest) }.
    }
hangman-daily-has-no-deck = The daily is the same for everyone. Leave out the deck.
host-chooses-word = A host chooses the word, so leave out the difficulty, the length and the deck.
host-word-kept = Another round is open here, so “{ $word }” was not used or shown. When that round ends, press the button to host your word.
host-word-unfit = That word is not suitable for a classroom. Run /hangman mode:host again and choose another.
host-word-unplayable =
    { $fault ->
        [letterless] That word has no letter to guess.
        [underscore] That word has an underscore, which would look like a hidden letter.
       *[long] That word has over { $most } letters, or too many spaces and symbols.
    } Run /hangman mode:host again and choose another.

## Loading words

words-loaded =
    { $count ->
        [one] { DIGITS($count) } word loaded.
       *[other] { DIGITS($count) } words loaded.
    }
