hangman-title = Pendu
mastermind-title = Mastermind
option-private = Garder la partie hors du salon : elle n’est visible que par toi

mode-daily = Partie du jour
mode-practice = Entraînement
mode-channel = Manche du salon
mode-host = Manche avec meneur
mode-dated = { $mode } { $date }
game-solo = Partie solo
game-private = Partie privée

board-owner =
    { $players ->
        [others] Menée par { $name }
        [everyone] Lancée par { $name }
       *[owner] { $name }
    }
board-outdated = { $game } continue dans un message plus récent.
board-resumed = Cette partie était déjà en cours. Continue, ou abandonne pour en lancer une autre.
board-streak =
    { $current ->
        [one] 🔥 Série : **{ $current } jour** (record : { $best })
       *[other] 🔥 Série : **{ $current } jours** (record : { $best })
    }
guesses-left =
    { $guesses ->
        [one] { $guesses } essai restant
       *[other] { $guesses } essais restants
    }
ended-by-date = La date de cette partie du jour est passée.
ended-round = La manche a été arrêtée.
ended-before-move = Tu as abandonné avant de jouer : cette partie ne compte pas.
ended-gave-up = Tu as abandonné.

unranked-practice = Non classée : c’est un entraînement.
unranked-channel = Non classée : c’est une manche du salon.
unranked-host = Non classée : c’est une manche avec meneur.
unranked-hint = Non classée : un indice a été utilisé.
unranked-level = Non classée : seul le niveau classique est classé.
unranked-length = Non classée : la longueur a été choisie.

button-hint = Indice
button-give-up = Abandonner
button-end-round = Arrêter la manche
button-restart = Abandon, puis { $level }
button-again = Rejouer
button-share = Partager
button-play = Jouer au { $game }
button-play-daily = Partie du jour
button-start-own = Lancer la mienne
button-start-new = Nouvelle partie
button-cancel = Annuler

confirm-give-up = Abandonner ? Cela compte comme une défaite.
confirm-give-up-unplayed = Abandonner ? Tu n’as joué aucun coup, donc cette partie ne comptera pas.
confirm-give-up-daily = Abandonner ? Tu n’auras pas de seconde chance aujourd’hui, et ta série s’arrêtera.
confirm-give-up-yes = Oui, abandonner
confirm-end-round =
    { $secret ->
        [code] Arrêter la manche pour tout le monde et montrer le code ?
       *[word] Arrêter la manche pour tout le monde et montrer le mot ?
    }
confirm-end-round-yes = Oui, arrêter
confirm-hint = Prendre un indice ? Cette partie ne comptera pour aucun classement ni aucune série.
confirm-hint-unranked = Prendre un indice ?
confirm-hint-yes = Oui, un indice
confirm-no = Continuer
confirm-round-goes-on = La manche continue.

route-round-began = Une manche a commencé dans ce salon depuis ton dernier coup.
route-game-over = Ta dernière partie est terminée.
route-round-open = Une manche est déjà en cours ici. Tu pourras en animer une quand elle sera finie.
route-other-options = La partie en cours ne correspond pas aux options que tu as tapées. Une autre pourra commencer quand elle sera finie.
route-round-won = { $winner } vient de gagner cette manche.
route-round-over = Cette manche vient de se terminer.
route-date-passed = Ta partie du jour est terminée : sa date est passée.
route-which = Rien n’a été joué. C’est pour quelle partie ?
route-which-guess = « { $guess } » n’a pas été joué. C’est pour quelle partie ?
route-free = Rien n’a été joué, et cela ne t’a rien coûté.
double-click = Cela ressemblait à un double-clic, donc rien n’a été joué dans la nouvelle question. Appuie de nouveau pour jouer.

secret-daily = C’est la réponse de la partie du jour, que d’autres jouent encore. Elle n’a été ni jouée ni affichée. Pour l’essayer dans une partie à toi, lance celle-ci avec private:true.
secret-hosted =
    { $secret ->
        [code] Tu as choisi ce code pour le faire deviner aux autres : il n’a été ni joué ni affiché.
       *[word] Tu as choisi ce mot pour le faire deviner aux autres : il n’a été ni joué ni affiché.
    }
secret-private = C’est la réponse de ta dernière partie privée. Elle n’a été ni jouée ni affichée. Pour l’essayer dans une autre partie, lance d’abord celle-ci.

game-gone = Cette partie n’est plus enregistrée. Lances-en une autre avec { $start }.
game-none-open = Tu n’as pas de partie de { $game } en cours ici. Lances-en une avec { $start }.
game-not-yours = Cette partie est celle de quelqu’un d’autre, mais tu peux lancer la tienne.
daily-needs-server = La partie du jour se joue sur un serveur qui a ajouté Labmate. Ici, tu peux jouer en solo.
daily-second-try = Tu as déjà tenté le { $game } du jour. Le prochain arrive dans { $wait }.
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
share-unfinished = Seule une partie du jour terminée peut être partagée.
share-again = Tu as déjà partagé ce résultat.
round-needs-server = Une manche du salon se joue sur un serveur qui a ajouté Labmate. Ici, tu peux jouer en solo.
round-cannot-be-private = Une manche du salon est pour tout le monde : elle ne peut pas être privée.
round-not-idle =
    { $minutes ->
        [one] Seule la personne qui a lancé cette manche, ou un modérateur, peut l’arrêter maintenant. Tout le monde le pourra après encore { $minutes } minute sans essai.
       *[other] Seule la personne qui a lancé cette manche, ou un modérateur, peut l’arrêter maintenant. Tout le monde le pourra après encore { $minutes } minutes sans essai.
    }
round-wait-your-turn =
    { $seconds ->
        [one] Cet essai n’a pas été joué. Après deux essais ratés de suite, attends que quelqu’un d’autre joue, ou encore { $seconds } seconde.
       *[other] Cet essai n’a pas été joué. Après deux essais ratés de suite, attends que quelqu’un d’autre joue, ou encore { $seconds } secondes.
    }
host-cannot-guess =
    { $secret ->
        [code] C’est toi qui as choisi ce code : aux autres de le deviner.
       *[word] C’est toi qui as choisi ce mot : aux autres de le deviner.
    }
host-round-over = Cette manche est terminée. Animes-en une autre avec /hangman mode:host.
host-offer = Aucune manche n’est en cours ici, donc « { $word } » n’a été ni joué ni affiché. Veux-tu animer une manche avec ce mot ?
host-offer-yes = Faire deviner ce mot
hangman-daily-is-fixed = La partie du jour est la même pour tous. N’indique ni difficulté ni longueur.
