## /mastermind

mastermind-command = Crack a code of coloured pegs
mastermind-command-guess = Make a guess, starting a game if you have none
mastermind-command-start = Start a game
mastermind-command-board = Show your game
mastermind-command-hint = Get a good guess; the game becomes unranked
mastermind-command-giveup = Give up, and see the code
mastermind-option-code = Colours, such as RGBY or red green blue yellow
mastermind-option-mode = Play solo, today’s daily, practice or a round for the channel, or host one with your own code
mastermind-option-guess-mode = Which of your games the guess is for
mastermind-option-level = easy has no repeats; hard has 5 pegs and 8 colours
mastermind-help = Crack my code of 4 colours in 10 guesses, by typing or with buttons. Use `start` for the daily, practice or another level, and `board`, `hint` or `giveup` during a game.

## In Discord and in a terminal alike

mastermind-opening =
    { $repeats ->
       *[true] I have a { $pegs } letter code, made from { $colours } colours.
        [false] I have a { $pegs } letter code, made from { $colours } colours. No colour repeats.
    }
mastermind-win = You win!
mastermind-miss =
    Not quite. You get { $black ->
        [one] { $black } black peg
       *[other] { $black } black pegs
    }, { $white ->
        [one] { $white } white peg
       *[other] { $white } white pegs
    }.
mastermind-lost = You are out of guesses.
mastermind-wrong-length =
    { $given ->
        [one] “{ $text }” has { $given } peg. Pick { $pegs } colours from { AND($letters) }, such as { $example }.
       *[other] “{ $text }” has { $given } pegs. Pick { $pegs } colours from { AND($letters) }, such as { $example }.
    }
mastermind-unknown-colour = “{ $text }” has something that is not one of my colours. Pick { $pegs } colours from { AND($letters) }, such as { $example }.
mastermind-daily-is-classic = The daily is the same for everyone, so it is always classic. Leave out the level.

## The board

mastermind-level =
    { $level ->
        [easy] Easy
       *[classic] Classic
        [hard] Hard
    }
mastermind-key = ⚫ right place · ⚪ right colour, wrong place
mastermind-practice-code = The code is ||{ $code }||
mastermind-next-row = ← next
mastermind-tap-or-type = Tap colours, or type a guess.
mastermind-tap-or-change = Tap colours, or a peg to change it.
mastermind-tap-more = Tap { NUMBER($pegs) } more.
mastermind-tap-submit = Tap Submit, or a peg to change it.
mastermind-hint =
    { $fits ->
        [one] 💡 Hint: { $fits } code still fits. Try `{ $code }`.
       *[other] 💡 Hint: { $fits } codes still fit. Try `{ $code }`.
    }
mastermind-took =
    { $guesses ->
        [one] It took { $guesses } guess.
       *[other] It took { $guesses } guesses.
    }
mastermind-code-was = The code was { $code }
mastermind-undo = Undo
mastermind-submit = Submit
mastermind-review = Review

## A shared daily

mastermind-shared-won = Cracked in { NUMBER($turns) } of { NUMBER($guesses) } guesses
mastermind-shared-lost = Not cracked today
mastermind-shared-clue = { NUMBER($black) } black, { NUMBER($white) } white

## The review

mastermind-review-title = Mastermind · Review
mastermind-review-unfinished = You can review a game only when it is over and had at least one guess.
mastermind-review-fitted = Codes that fitted: { $before } → { $after }
mastermind-review-contradicted = ⚠️ It did not fit the clue from guess { $clue }.
mastermind-review-same = ⭐ The hint would have been the same.
mastermind-review-hint = The hint would have been `{ $code }`.
mastermind-review-note = A guess that does not fit an earlier clue cannot win, but it may still tell you a lot.

## Colours that can be typed

# Not a sentence: each colour's names, the usual one first, parted by a comma and a space. Each is one word.
mastermind-colour-names =
    { $letter ->
       *[R] red
        [G] green
        [B] blue
        [Y] yellow
        [P] purple
        [O] orange
        [T] brown, tan
        [C] cyan
    }
mastermind-initial-unclear = In “{ $text }”, { $initial } could be { OR($colours) }. Write the colours in full, or use the letters on the buttons, such as { OR($letters) }.

## A round

mastermind-anyone-taps = Anyone may tap, or type a guess.
mastermind-someone = Someone
mastermind-who-guessed = **{ $name }** guessed `{ $guess }`.
mastermind-who-hinted = **{ $name }** took the hint.
mastermind-tried = That guess has been tried already, so it cost nothing.
mastermind-hint-used = This round’s only hint has been used. Look at the clues so far.
mastermind-host-title = Host a round of Mastermind
mastermind-host-label = Your secret code
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } of these letters: { $colours }
        [false] { $pegs } of these letters, none twice: { $colours }
    }
mastermind-host-offer = No round is open here, so { $code } was not played or shown. Do you want to host a round with it?
mastermind-host-yes = Host this code
mastermind-host-repeats = An easy code has no colour twice. Choose another, or host at the classic level.
mastermind-host-round-over = That round is over. Host another with /mastermind start mode:host.
