challenge-command = Courses, duels et devoirs notés : les mêmes questions, en temps limité
challenge-command-start = Lancer une course, un duel (avec opponent) ou un devoir (avec due)
challenge-command-list = Les défis en cours ici
challenge-command-results = Classement ou notes ; pour les profs, avec un relevé de notes
challenge-command-end = Terminer un défi avant l’heure
challenge-command-extend = Donner plus de temps pour un devoir, à tous ou à un élève
challenge-option-game = À quoi jouer
challenge-option-rounds = Nombre de questions : par défaut, 3 au Mastermind et 5 aux autres jeux
challenge-option-minutes = Durée : par défaut, 10 pour une course et 30 pour un duel
challenge-option-opponent = En fait un duel contre cette personne
challenge-option-due = En fait un devoir, à rendre avant la fin de ce jour : par exemple 2027-01-15 ou Friday
challenge-option-name = Le nom à lui donner
challenge-option-deck = Pendu et quiz : le paquet d’où tirer les mots
challenge-option-topic = Second degré : quoi travailler ; par défaut, la factorisation
challenge-option-file = Second degré : tes propres équations, une par ligne
challenge-option-which = Quel défi, si ce n’est pas le dernier du salon
challenge-option-format = Format du relevé de notes : fichier CSV ou classeur
challenge-option-homework = Quel devoir
challenge-option-later = La nouvelle date ou le nouveau jour : 2027-01-15, Friday
challenge-option-pupil = Seulement pour cet élève
challenge-help = Les mêmes questions pour tous, en privé et en temps limité. C’est une course, un duel avec `opponent:` ou un devoir noté avec `due:`. `results` donne le classement et un relevé de notes.

challenge-title = Défis
challenge-race = Course
challenge-duel = Duel
challenge-homework = Devoir
mode-challenge = Défi
challenge-hidden-player = Joueur masqué
challenge-someone = Quelqu’un

challenge-puzzles =
    { $rounds ->
        [one] { $rounds } question, à jouer en privé et sans indice.
       *[other] { $rounds } questions, à jouer en privé et sans indice.
    }
homework-questions =
    { $rounds ->
        [one] { $rounds } question, à faire en privé.
       *[other] { $rounds } questions, à faire en privé.
    }
challenge-from-deck = Paquet : { $deck }
challenge-from-topic =
    Thème : { $topic ->
       *[factorising] la factorisation
        [completing-the-square] compléter le carré
        [formula] les formules de résolution
        [discriminant] le discriminant
    }
challenge-ends = Fin { $relative }.
challenge-due = À rendre : { $deadline } ({ $relative }).
challenge-ended = Terminé : { $deadline }.
challenge-started-by = Lancé par { $name }
challenge-versus = **{ $starter }** contre **{ $opponent }**
challenge-invitation = { $opponent }, on te défie en duel.
challenge-ranking = Qui en résout le plus gagne ; à égalité, le moins d’essais, puis le temps.
challenge-marks-private = Tes notes ne sont visibles que par toi et tes profs. Le temps ne compte pas.
challenge-cannot-post = Je n’ai pas le droit d’écrire dans ce salon, donc cette fiche ne changera pas toute seule. Ses boutons la mettent à jour et affichent les résultats à la fin.
challenge-column-guesses = Ess.
challenge-column-time = Tps
challenge-more-players =
    { $players ->
        [one] et { $players } autre joueur
       *[other] et { $players } autres joueurs
    }
challenge-nobody = Personne n’a joué.
challenge-nobody-solved = Personne n’a résolu de question.
challenge-declined = Le duel a été refusé.
challenge-stopped = Un des joueurs l’a terminé avant l’heure : il ne compte pour aucun classement.
challenge-forfeited = Un joueur est parti avant la fin : l’autre gagne par forfait.
challenge-podium-line =
    { $guesses ->
        [one] { $medal } **{ $name }** : { $solved } sur { $rounds }, en { $guesses } essai et { $time }
       *[other] { $medal } **{ $name }** : { $solved } sur { $rounds }, en { $guesses } essais et { $time }
    }
challenge-homework-closed = Ce devoir est clos. Appuie sur le bouton pour voir tes notes et le corrigé.
challenge-results-posted = C’est terminé. Les résultats sont plus bas dans ce salon.
challenge-play = Jouer
challenge-refresh = Classement
challenge-decline = Refuser
challenge-rematch = Revanche
challenge-answers = Réponses
challenge-marks = Notes et corrigé
challenge-file-read =
    { $questions ->
        [one] { $questions } question est tirée de ton fichier. Le fichier et les réponses ne sont pas affichés dans le salon.
       *[other] { $questions } questions sont tirées de ton fichier. Le fichier et les réponses ne sont pas affichés dans le salon.
    }

attempt-heading = Question { $number } sur { $rounds } · fin { $relative }
attempt-solved =
    { $guesses ->
        [one] ✅ Question { $number } résolue en { $guesses } essai : { $answer }
       *[other] ✅ Question { $number } résolue en { $guesses } essais : { $answer }
    }
attempt-failed = ❌ Question { $number } non résolue. Tu auras la réponse à la fin.
homework-heading = Question { $number } sur { $rounds } · à rendre { $relative }
homework-solved =
    { $guesses ->
        [one] ✅ Question { $number } résolue en { $guesses } essai : { $answer }
       *[other] ✅ Question { $number } résolue en { $guesses } essais : { $answer }
    }
homework-failed = ❌ Question { $number } non résolue. Tu auras la réponse après la date limite.
attempt-late = ⏰ Le délai est passé : c’était trop tard, et ce n’est pas noté.
attempt-finished = Tu as fini : tu en as résolu **{ $solved } sur { $rounds }**. Les réponses arrivent { $relative }.
attempt-so-far = Pour l’instant, tu en as résolu **{ $solved } sur { $rounds }**. Les réponses arrivent { $relative }.
attempt-result = Tu en as résolu **{ $solved } sur { $rounds }**.
attempt-none = Tu n’as pas joué.
attempt-working = Voir les étapes d’une question
attempt-working-title = Question { $number }
attempt-no-hints = Il n’y a pas d’indice dans un défi.
attempt-give-up = Abandonner ici et passer à la suite ? Tu ne pourras pas revenir en arrière.
unranked-challenge = Ne compte que pour son défi.
attempt-button = Défi, nº { $number }
attempt-over = Rien n’a été joué : tu as déjà fini, ou le délai est passé.
attempt-secret = D’autres cherchent encore cette réponse : elle n’a été ni jouée ni montrée.
attempt-resent = C’était la réponse à la question précédente : elle ne t’a coûté aucun essai. Pour l’essayer ici, utilise les boutons du plateau.

question-answer = Répondre
question-form-title = Réponds à la question
question-form-label = Ta réponse
question-wrong = ❌ { $answer } : { $feedback }
question-tries-left =
    { $tries ->
        [one] **{ $tries } essai restant**
       *[other] **{ $tries } essais restants**
    }
question-repeated = Tu as déjà donné cette réponse, donc elle ne t’a rien coûté.

challenge-list-title = Défis en cours
challenge-list-empty = Aucun défi n’est en cours dans ce salon. Lances-en un avec /challenge start.
challenge-list-line = **{ $title }** dans { $channel }, fin { $relative }
challenge-list-more = … et { NUMBER($more) } de plus.
challenge-choose-play = Jouer à un défi
challenge-choose-results = Voir un autre défi
challenge-older = Défis plus anciens…
challenge-choose-end = Choisis le défi à terminer
challenge-which-to-end = Plusieurs défis sont en cours. Lequel terminer maintenant ?
challenge-has-ended = Le défi « { $title } » est terminé.
challenge-none = Il n’y a encore eu aucun défi dans ce salon. Lances-en un avec /challenge start.
challenge-none-to-end = Il n’y a dans ce salon aucun défi en cours que tu puisses terminer.
challenge-none-named = Aucun défi ne s’appelle « { $name } » ici. /challenge list affiche ceux en cours.

marks-finished = Terminé ({ $players })
marks-started = Commencé ({ $players })
marks-missing = Pas commencé ({ $players })
marks-missing-key = Pas commencé : a déjà fait un devoir dans ce salon ce trimestre, mais n’a pas commencé celui-ci.
marks-player = { $name } { $solved }/{ $rounds }
marks-extended = { $text } · délai personnel { $relative }
marks-deleted =
    { $pupils ->
        [one] Les notes de { $pupils } élève ont été supprimées à sa demande, et comptent pour 0.
       *[other] Les notes de { $pupils } élèves ont été supprimées à leur demande, et comptent pour 0.
    }
marks-nobody = Personne
marks-hardest = Les moins réussies
marks-hardest-line = Question { $number } (× { $times })
marks-slips = Erreurs les plus fréquentes
marks-slips-line = { $slip } (× { $times })

challenge-gone = Ce défi n’est plus enregistré.
challenge-full = Ce défi a { $players } joueurs, c’est le maximum.
challenge-too-many = Tu as { $most } défis en cours sur ce serveur, c’est le maximum. Attends la fin de l’un d’eux, ou utilise /challenge end.
challenge-too-few =
    { $puzzles ->
        [one] Il n’y a que { $puzzles } question au choix, trop peu pour { $rounds } manches.
       *[other] Il n’y a que { $puzzles } questions différentes au choix, trop peu pour { $rounds } manches.
    }
challenge-file-too-long = Ce fichier a { $questions } questions, et un défi en a { $most } au plus. Raccourcis-le, ou prends les premières avec rounds:.
challenge-option-for-other-game = L’option { $option }: va avec game:{ $game }. Retire-la, ou choisis ce jeu.
challenge-options-clash = Indique soit { $one }: soit { $other }:, pas les deux.
challenge-not-yours-to-end = Seule la personne qui a lancé un défi, ou un responsable du serveur, peut le terminer.
homework-for-teachers = Les devoirs sont donnés par les profs, ou avec la permission Gérer le serveur. Retire due: pour lancer une course.
marks-for-teachers = C’est réservé aux profs de ce devoir et aux personnes qui ont la permission Gérer le serveur.
duel-with-self = Un duel se joue à deux. Retire opponent: pour jouer contre la montre.
duel-with-bot = Un bot ne peut pas jouer. Choisis une personne comme adversaire.
duel-not-yours = Ce duel oppose deux autres personnes. Tu peux lancer le tien avec /challenge start.
duel-not-yours-to-decline = Seule la personne défiée peut refuser. Celle qui l’a lancé peut utiliser /challenge end.
duel-begun = Tu as vu une question : il est trop tard pour refuser.
rematch-impossible = Ce duel ne peut pas être rejoué. Lances-en un autre avec /challenge start.
rematch-begun = La revanche a déjà été lancée.
due-unreadable = Je n’arrive pas à lire « { $text } » comme une date. Donne un jour en anglais (Friday), ou une date comme { $example }.
due-ambiguous = « { $text } » peut être le { $one } ou le { $other }. Donne la date voulue, sous cette forme.
due-out-of-range = J’ai lu « { $text } » comme { $date }. Un devoir est à rendre au plus tôt aujourd’hui, et au plus tard dans { $days } jours.
extend-done = **{ $title }** est maintenant à rendre le { $deadline }.
extend-done-for-one = **{ $name }** a jusqu’au { $deadline } pour **{ $title }**. Préviens cet élève : le devoir est dans `/challenge list`.
extend-answers-seen = ⚠️ Tout le monde a les mêmes questions, et la classe peut voir leurs réponses depuis la première date limite.
extend-answers-first = ⚠️ Tout le monde a les mêmes questions, et les autres verront leurs réponses dès le { $deadline }.
extend-own-answer-seen = Chaque élève a ses propres questions. Celui qui en avait une en cours à la date limite a pu en voir la solution.
extend-news = Ce devoir a une nouvelle date limite.
extend-which = Plusieurs défis s’appellent « { $name } ». Choisis-en un dans les suggestions.
extend-bot = Un bot n’a pas de devoirs. Choisis un élève, ou retire pupil: pour donner plus de temps à tous.
extend-homework-only = Seul un devoir peut être prolongé. Sinon, lance une autre course.
extend-earlier = Ce devoir est déjà à rendre plus tard, le { $date }. Pour le clore plus tôt, utilise /challenge end.
