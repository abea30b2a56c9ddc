## The review of a finished game of Hangman

hangman-review = Analyse
hangman-review-title = Galgenmännchen · Analyse
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } Wort
       *[other] { $before } → { $after } Wörter
    }
hangman-review-best = Am häufigsten: **{ $letter }**, in { $words } von { $before }
hangman-review-note = Die Zahlen sind die eingebauten Wörter, die vor und nach jedem Versuch noch passten. Darunter steht der Buchstabe, den die meisten hatten; ⭐ heißt, dass er gespielt wurde.
hangman-review-unfinished = Eine Analyse gibt es für ein beendetes Spiel mit einem eingebauten Wort und mindestens einem Versuch.
hangman-review-too-soon = Andere spielen dieses Wort vielleicht noch. Die Analyse eines Tagesrätsels gibt es, wenn sein Tag vorbei ist; eine Challenge hat keine.
