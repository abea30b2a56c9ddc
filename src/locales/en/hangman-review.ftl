## The review of a finished game of Hangman

hangman-review = Review
hangman-review-title = Hangman · Review
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } word
       *[other] { $before } → { $after } words
    }
hangman-review-best = Best: **{ $letter }**, in { $words } of { $before }
hangman-review-note = The numbers show how many built-in words were still possible before and after each guess. “Best” is the letter that most of those words had, and ⭐ means that it was the one played.
hangman-review-unfinished = You can review a game only when it is over, had at least one guess, and used a built-in word.
hangman-review-too-soon = Others may still be playing this word. You can review a daily the next day. Challenges have no review.
