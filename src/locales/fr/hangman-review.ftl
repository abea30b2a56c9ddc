## The review of a finished game of Hangman

hangman-review = Analyse
hangman-review-title = Pendu · Analyse
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } mot
       *[other] { $before } → { $after } mots
    }
hangman-review-best = La meilleure : **{ $letter }**, dans { $words } sur { $before }
hangman-review-note = Les nombres sont les mots intégrés encore possibles, avant et après chaque essai. Dessous figure la lettre la plus répandue parmi eux ; ⭐ indique qu’elle a été jouée.
hangman-review-unfinished = L’analyse porte sur une partie terminée, avec un mot intégré et au moins un essai.
hangman-review-too-soon = D’autres jouent peut-être encore ce mot. L’analyse d’une partie du jour s’ouvre une fois sa date passée, et un défi n’en a pas.
