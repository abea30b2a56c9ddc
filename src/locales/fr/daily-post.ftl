daily-post-title = Parties du jour · { $date }
daily-post-answer = La réponse était **{ $answer }**
daily-post-players =
    { $played ->
        [one] { NUMBER($played) } personne a joué
       *[other] { NUMBER($played) } personnes ont joué
    }, et { $solved ->
        [0] aucune n’a trouvé.
        [one] { $solved } a trouvé.
       *[other] { $solved } ont trouvé.
    }
daily-post-winner =
    { $medal } { $name } · { $turns ->
        [false]
            { $cost ->
                [0] aucun essai perdu
                [one] { $cost } essai perdu
               *[other] { $cost } essais perdus
            }
       *[true]
            { $cost ->
                [one] { $cost } essai
               *[other] { $cost } essais
            }
    }
daily-post-more =
    { $more ->
        [one] Et { $more } autre gagnant.
       *[other] Et { $more } autres gagnants.
    }
daily-post-footer = Les parties du jour sont prêtes. Ton plateau n’est visible que par toi.
daily-post-play = { $game } du jour
daily-revealed = Les réponses de cette date ont été publiées avant le changement de fuseau horaire du serveur, donc ses parties du jour sont terminées. Réessaie quand la date aura changé.

today-title = { $game } · Partie du jour
today-column =
    { $turns ->
        [false] Ratés
       *[true] Essais
    }
today-counts =
    { $turns ->
        [false] Gagnants sans indice, en commençant par qui a perdu le moins d’essais.
       *[true] Gagnants sans indice, en commençant par qui a fait le moins d’essais.
    }
today-empty = Personne pour l’instant. Gagne la partie du jour sans indice :
today-has-no-daily = { AND($games) } : pas de partie du jour, donc pas de classement du jour. Essaie period:week.

settings-option-daily-channel = here publie les résultats du jour dans ce salon, à minuit ; off arrête
settings-daily = Bilan du jour
settings-daily-off =
    Désactivé.
    > Active-le avec `/settings daily-channel:here`
settings-daily-on =
    Dans { $channel } à minuit, si quelqu’un a joué.
    > Arrête-le avec `/settings daily-channel:off`
settings-daily-set =
    { $on ->
        [true] Les joueurs, les gagnants et les réponses du jour seront publiés ici à chaque changement de date.
       *[false] Il n’y aura plus de bilan du jour.
    }
settings-daily-forbidden = Je n’ai pas le droit d’écrire dans ce salon, donc rien n’a changé. Donne-moi ici Voir le salon, Envoyer des messages (dans un fil, Envoyer des messages dans les fils) et Intégrer des liens, puis réessaie.
