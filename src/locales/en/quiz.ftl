quiz-title = Quiz
quiz-command = Start a race on a deck: read the clue, type the term
quiz-option-deck = The deck to take the questions from
quiz-help = A race on a deck: read the clue and type the term, in two tries. For a duel or homework, use `/challenge start game:quiz`.
quiz-feedback =
    { $slip ->
        [accent] Nearly: check the accents.
        [letter] Nearly: one letter is off.
       *[wrong] That is not it.
    }
quiz-slip-name =
    { $slip ->
        [accent] accents
        [letter] one letter off
       *[wrong] another answer
    }
quiz-needs-deck = A quiz needs a deck. Choose one with deck:, or add one with /deck add.
quiz-no-clues = No card in “{ $name }” has a clue, so there is nothing to ask. Add the deck again with clues, or play it with /hangman.
marks-cards = Cards, and how many knew each
