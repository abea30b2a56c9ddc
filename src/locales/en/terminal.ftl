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

## Files and results. $subject is a path, or a phrase that can start a sentence.

file-standard-input = Standard input
sequences-standard-input = standard input
file-unreadable = { $subject } cannot be read: { $reason }.
file-unwritable = { $subject } cannot be written: { $reason }.
file-reason-missing = there is no such file or folder
file-reason-folder = it is a folder
file-reason-denied = permission is denied
results-note = Note: { $note }
results-no-plot = There is nothing to draw, so { $path } was not written.
workbook-to-terminal = A workbook is not text. Send it to a file: add > results.xlsx to the command.
workbook-too-large = There are too many results for a workbook. Ask for CSV instead.

## `labmate match`. Scripts read these sentences.

match-standard-input-twice = Only one of FILE and --markers can be standard input.
match-align-needs-text = --align goes only with --format text.
match-align-with-coverage = --align does not go with --coverage, which lists proteins and not matches. --plot draws what is covered.
match-closest = The closest marker is { $closeness }.
match-closest-to = The closest marker to { $protein } is { $closeness }.
match-no-family-for = No marker suggests a family for { $protein }.

## `labmate quadratic`

quadratic-solved = Line { $line }: { $equation }. { $roots }
quadratic-method-needs-text = --method writes lines of working, so it goes only with --format text.
quadratic-some-invalid =
    { $invalid } of { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } could not be solved. { $first }
