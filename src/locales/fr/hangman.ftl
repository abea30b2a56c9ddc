hangman-command = Devine un mot, lettre par lettre
hangman-option-guess = Une lettre, ou le mot entier
hangman-option-mode = En solo, la partie du jour, une manche pour le salon, ou une manche avec ton mot
hangman-option-difficulty = Un mot plus ou moins connu
hangman-option-length = Le nombre de lettres du mot ; la manche n’est pas classée
hangman-option-deck = Un des paquets de vocabulaire de ce serveur
hangman-help = Trouve mon mot avant de perdre tes 6 essais. Une mauvaise lettre en coûte 1, et une voyelle 2. Appuie sur les lettres ou tape `guess:`. `mode:` propose la partie du jour, une manche pour tout le salon, ou une manche avec ton propre mot. `deck:` utilise le vocabulaire d’une classe.

hangman-good = Bien joué :
hangman-hinted = Voici une lettre :
hangman-wrong-letter = Oups ! Cette lettre n’est pas dans mon mot :
hangman-wrong-word = Oups ! Ce n’est pas mon mot :
hangman-invalid = Oups ! Cet essai n’est pas valide :
hangman-repeated-letter = Oups ! Tu as déjà essayé cette lettre :
hangman-repeated-word = Oups ! Tu as déjà essayé ce mot :
hangman-repeated-invalid = Oups ! Tu as déjà essayé cela, et ce n’est pas valide :
hangman-vowel-cost = Une mauvaise voyelle coûte 2 essais.
hangman-invalid-cost = Propose une lettre, ou un mot aussi long que le mien. Cela t’a coûté 1 essai.
hangman-not-played = Aucune manche n’était en cours : cet essai n’a pas été joué.
hangman-came-back = Cette partie est toujours en cours. Pour jouer en solo, tape `/hangman mode:solo`.

hangman-length =
    { $length ->
        [one] { $length } lettre
       *[other] { $length } lettres
    }
hangman-left =
    { $left ->
        [one] Reste { $left } essai
       *[other] Reste { $left } essais
    }
hangman-missed = Ratés : { $letters }
hangman-shown-invalid = (invalide)
hangman-shown-unfit = (un mot)
hangman-clue = Définition : { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Facile
       *[hard] Difficile
    }
hangman-tap = Appuie sur une lettre. **{ $more }** ouvre d’autres touches, comme Deviner.
hangman-anyone-taps = Tout le monde peut appuyer. **{ $more }** ouvre d’autres touches, comme Deviner.
hangman-type = Appuie sur Deviner pour taper une lettre ou le mot.
hangman-back = Retour
hangman-solve = Deviner
hangman-solve-label =
    { $typed ->
        [true] Une lettre, ou les { $length }
       *[false]
            { $length ->
                [one] Le mot, en { $length } lettre
               *[other] Le mot, en { $length } lettres
            }
    }

hangman-someone = Quelqu’un
hangman-who-guessed = **{ $name }** a essayé { $guess }.
hangman-who-hinted = **{ $name }** a pris l’indice.
hangman-found = **{ $name }** a trouvé { $finds }
hangman-the-word = le mot
hangman-again =
    { $hinted ->
        [true] { $guess } était l’indice, donc cela n’a rien coûté.
       *[false] **{ $name }** a déjà essayé { $guess }, donc cela n’a rien coûté.
    }
hangman-again-invalid = Cela a déjà été essayé, et ce n’est pas valide. Cette fois, cela n’a rien coûté.
host-form-title = Animer une manche de Pendu
host-form-label = Ton mot secret
host-form-description = Mot ou expression à faire deviner, de { $most } lettres au plus.

hangman-won = Bravo, tu as gagné !
hangman-score = Ton score total pour cette partie : { DIGITS($score) }
hangman-score-key =
    Score : { $left ->
        [one] { $left } essai restant
       *[other] { $left } essais restants
    } × { $letters ->
        [one] { $letters } lettre différente
       *[other] { $letters } lettres différentes
    }.
hangman-lost = Dommage, tu n’as plus d’essais. Le mot était : { $word }
hangman-ended = { $how } Le mot était : { $word }
hangman-definition = { $headword } ({ $part }) : { $gloss }
hangman-best = C’est mieux que tous tes scores enregistrés ce trimestre. L’enregistrer au classement ?
hangman-not-now = Pas maintenant
hangman-saved = C’est enregistré. Voir `/leaderboard by:score`.
hangman-not-saved = Non enregistré. `/stats` peut encore enregistrer ton plus haut score.
hangman-solved =
    { $left ->
        [one] Trouvé avec { $left } essai restant
       *[other] Trouvé avec { $left } essais restants
    }
hangman-unsolved = Pas trouvé aujourd’hui

guess-mark-alone = Un signe de voyelle ou de ton ne se joue pas seul. Tape la lettre qui le porte, ou le mot entier.
hangman-other-alphabet = La lettre { $letter } n’est pas dans l’alphabet de cette manche et n’a pas été jouée. Ton clavier est-il réglé sur une autre langue ?
hangman-double-click = Cela ressemblait à un double clic, donc la lettre n’a pas été jouée. Appuie encore pour la jouer.
hangman-hint-used = Le seul indice de cette manche a déjà été pris.
hangman-hint-last = Il ne reste qu’une lettre à trouver, et un indice ne donne jamais la dernière.
hangman-no-such-length =
    { $length ->
        [one] Aucun mot de la liste n’a { $length } lettre ; essaie { OR($nearest) }.
       *[other] Aucun mot de la liste n’a { $length } lettres ; essaie { OR($nearest) }.
    }
hangman-daily-has-no-deck = La partie du jour est la même pour tous. N’indique pas de paquet.
host-chooses-word = La personne qui anime choisit le mot : n’indique ni difficulté, ni longueur, ni paquet.
host-word-kept = Une autre manche est en cours ici, donc « { $word } » n’a été ni utilisé ni affiché. Quand elle sera finie, appuie sur le bouton pour faire deviner ton mot.
host-word-unfit = Ce mot n’a pas sa place en classe. Relance /hangman mode:host et choisis-en un autre.
host-word-unplayable =
    { $fault ->
        [letterless] Ce mot n’a aucune lettre à deviner.
        [underscore] Ce mot contient un tiret bas, qui ressemblerait à une lettre cachée.
       *[long] Ce mot a plus de { $most } lettres, ou trop de signes entre elles.
    } Relance /hangman mode:host et choisis-en un autre.

words-loaded =
    { $count ->
        [one] { DIGITS($count) } mot chargé.
       *[other] { DIGITS($count) } mots chargés.
    }
