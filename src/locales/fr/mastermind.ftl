mastermind-command = Trouve un code de pions de couleur
mastermind-command-guess = Faire un essai, en lançant une partie si tu n’en as pas
mastermind-command-start = Lancer une partie
mastermind-command-board = Afficher ta partie
mastermind-command-hint = Obtenir un bon essai ; la partie n’est plus classée
mastermind-command-giveup = Abandonner et voir le code
mastermind-option-code = Des couleurs, comme RGBY ou rouge vert bleu jaune
mastermind-option-mode = En solo, la partie du jour, un entraînement, une manche du salon ou une avec ton code
mastermind-option-guess-mode = À laquelle de tes parties va cet essai
mastermind-option-level = easy : sans répétition ; hard : 5 pions et 8 couleurs
mastermind-help = Trouve mon code de 4 couleurs en 10 essais, au clavier ou avec les boutons. `start` propose la partie du jour, un entraînement et des niveaux ; `board`, `hint` et `giveup` agissent sur ta partie.

mastermind-opening =
    { $repeats ->
       *[true] J’ai un code de { $pegs } lettres, choisies parmi { $colours } couleurs.
        [false] J’ai un code de { $pegs } lettres, choisies parmi { $colours } couleurs. Aucune couleur ne se répète.
    }
mastermind-win = Tu as gagné !
mastermind-miss =
    Pas tout à fait. Tu obtiens { $black ->
        [one] { $black } pion noir
       *[other] { $black } pions noirs
    } et { $white ->
        [one] { $white } pion blanc
       *[other] { $white } pions blancs
    }.
mastermind-lost = Tu n’as plus d’essais.
mastermind-wrong-length =
    { $given ->
        [one] « { $text } » a { $given } pion. Choisis { $pegs } couleurs parmi { AND($letters) }, comme { $example }.
       *[other] « { $text } » a { $given } pions. Choisis { $pegs } couleurs parmi { AND($letters) }, comme { $example }.
    }
mastermind-unknown-colour = « { $text } » contient autre chose que mes couleurs. Choisis { $pegs } couleurs parmi { AND($letters) }, comme { $example }.
mastermind-daily-is-classic = La partie du jour est la même pour tous, donc toujours classique. N’indique pas de niveau.

mastermind-level =
    { $level ->
        [easy] Facile
       *[classic] Classique
        [hard] Difficile
    }
mastermind-key = ⚫ bien placé · ⚪ bonne couleur, mal placé
mastermind-practice-code = Le code est ||{ $code }||
mastermind-next-row = ← à toi
mastermind-tap-or-type = Appuie, ou tape un essai.
mastermind-tap-or-change = Choisis des couleurs, ou change un pion.
mastermind-tap-more = Encore { NUMBER($pegs) }.
mastermind-tap-submit = Appuie sur Valider.
mastermind-hint =
    { $fits ->
        [one] 💡 Indice : { $fits } code reste possible. Essaie `{ $code }`.
       *[other] 💡 Indice : { $fits } codes restent possibles. Essaie `{ $code }`.
    }
mastermind-took =
    { $guesses ->
        [one] Il a fallu { $guesses } essai.
       *[other] Il a fallu { $guesses } essais.
    }
mastermind-code-was = Le code était { $code }
mastermind-undo = Effacer
mastermind-submit = Valider
mastermind-review = Analyse

mastermind-shared-won =
    { $turns ->
        [one] Trouvé en { NUMBER($turns) } essai sur { NUMBER($guesses) }
       *[other] Trouvé en { NUMBER($turns) } essais sur { NUMBER($guesses) }
    }
mastermind-shared-lost = Pas trouvé aujourd’hui
mastermind-shared-clue =
    { $black ->
        [one] { NUMBER($black) } noir
       *[other] { NUMBER($black) } noirs
    }, { $white ->
        [one] { NUMBER($white) } blanc
       *[other] { NUMBER($white) } blancs
    }

mastermind-review-title = Mastermind · Analyse
mastermind-review-unfinished = L’analyse porte sur une partie terminée, avec au moins un essai.
mastermind-review-fitted = Codes possibles : { $before } → { $after }
mastermind-review-contradicted = ⚠️ Il contredisait la réponse à l’essai { $clue }.
mastermind-review-same = ⭐ L’indice aurait été le même.
mastermind-review-hint = L’indice aurait été `{ $code }`.
mastermind-review-note = Un essai qui contredit une réponse ne peut pas gagner, mais il peut t’en apprendre beaucoup.

mastermind-colour-names =
    { $letter ->
       *[R] rouge
        [G] vert, verte
        [B] bleu, bleue
        [Y] jaune
        [P] violet, violette, mauve, pourpre
        [O] orange
        [T] marron, brun, brune
        [C] cyan, turquoise
    }
mastermind-initial-unclear = Dans « { $text } », { $initial } peut être { OR($colours) }. Écris les couleurs en entier, ou utilise les lettres des boutons, comme { OR($letters) }.

mastermind-anyone-taps = Tout le monde peut proposer un essai.
mastermind-someone = Quelqu’un
mastermind-who-guessed = **{ $name }** a essayé `{ $guess }`.
mastermind-who-hinted = **{ $name }** a pris l’indice.
mastermind-tried = Cet essai a déjà été joué, donc il n’a rien coûté.
mastermind-hint-used = Cette manche a déjà eu son seul indice. Aide-toi des essais précédents.
mastermind-host-title = Animer une manche de Mastermind
mastermind-host-label = Ton code secret
mastermind-host-description =
    { $repeats ->
       *[true] { $pegs } de ces lettres : { $colours }
        [false] { $pegs } de ces lettres, sans doublon : { $colours }
    }
mastermind-host-offer = Aucune manche n’est en cours ici, donc { $code } n’a été ni joué ni affiché. Veux-tu animer une manche avec ce code ?
mastermind-host-yes = Faire deviner ce code
mastermind-host-repeats = Un code facile n’a pas deux fois la même couleur. Choisis-en un autre, ou le niveau classique.
mastermind-host-round-over = Cette manche est terminée. Animes-en une autre avec /mastermind start mode:host.
