## `labmate hangman`

hangman-welcome = Welcome to the game Hangman!
hangman-menu = Choose play (p), leaderboard (l) or quit (q):{ " " }
hangman-menu-again = Type p, l or q.
hangman-goodbye = Thanks for playing, goodbye!
hangman-ask-name = What is your name?{ " " }
hangman-ask-name-again = Type a name. Your best score is saved under it.
hangman-opening =
    { $length ->
        [one] I am thinking of a word that is { $length } letter long.
       *[other] I am thinking of a word that is { $length } letters long.
    }
hangman-you-have =
    { $left ->
        [one] You have { $left } guess left.
       *[other] You have { $left } guesses left.
    }
hangman-available = Available letters: { $letters }
hangman-ask-guess = Please guess a letter:{ " " }
hangman-ask-save = This beats every score that you have saved. Save your score? (y/n){ " " }
hangman-ask-save-again = Type y or n.
hangman-score-saved = Your score is saved.
hangman-no-scores = No score has been saved yet.

## `labmate mastermind`

mastermind-terminal-colours = The colours are { $colours }.
mastermind-terminal-key = Black: right colour, right place. White: right colour, wrong place.
mastermind-terminal-practice = This is practice: the code is { $code }.
mastermind-terminal-prompt = Guess { $turn } of { $guesses }:
mastermind-terminal-code-was = The code was { $code }.

## Loading Hangman’s words, in a terminal or in the bot’s log

words-loading-file = Loading word list from file: { $path }
words-loading-built-in = Loading word list (built-in).
words-subject = The words file { $path }
