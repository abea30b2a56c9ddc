## The review of a finished game of Hangman

hangman-review = Review
hangman-review-title = Hangman · Review
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } word
       *[other] { $before } → { $after } words
    }
hangman-review-best = Best: **{ $letter }**, in { $words } of { $before }
hangman-review-note = The numbers are the built-in words that still fitted, before and after each guess. Below is the letter that most of them had; ⭐ means that it was played.
hangman-review-unfinished = A review is for a finished game with a built-in word and at least one guess.
hangman-review-too-soon = Others may still be playing this word. A daily’s review opens once its date has passed, and a challenge has none.
