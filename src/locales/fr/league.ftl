## The weekly league

league-title = Ligue de la semaine
league-column = Points
league-rule =
    Une victoire vaut { $daily } points en partie du jour, { $round } en manche et { $solo } en solo. Course ou duel : { $contest }.
    Moins d’erreurs, plus de points. Les manches avec meneur ne rapportent rien.
    Au plus { $limit } par jour, plus les parties du jour. Tout repart le lundi.
league-ends = Cette semaine se termine { $when }.
league-dates = Du { $first } au { $last }
league-empty = Personne n’a encore de points. La partie du jour rapporte le plus :
league-was-empty = Personne n’a gagné de points cette semaine-là.
league-earlier = Semaine d’avant
league-later = Semaine d’après
league-play = Parties du jour
league-is-weekly = La ligue compte tous les jeux, semaine par semaine. Retire le jeu et la période, ou classe par victoires (wins).
league-champions =
    { $shared ->
        [true] 👑 Remportent la semaine : **{ AND($names) }** · points : { $points }
       *[false] 👑 Remporte la semaine : **{ AND($names) }** · points : { $points }
    }
league-earned =
    { $points ->
        [one] 🏆 **+{ $points } point de ligue** · { $total } cette semaine
       *[other] 🏆 **+{ $points } points de ligue** · { $total } cette semaine
    }
league-earned-round = 🏆 Points de ligue : { $earners }
league-earned-hosted = Les manches avec meneur ne rapportent pas de points de ligue.
league-earned-hidden = Tes résultats sont masqués : aucun classement ne montre cette victoire. `/privacy show` change cela.
league-limit = La limite est de { $limit } points par jour. Ceux des parties du jour s’y ajoutent.
leaderboard-overview = Les meilleurs de chaque jeu
leaderboard-hidden = Tes résultats sont masqués : tu n’es dans aucun classement. `/privacy show` change cela.
leaderboard-new-term = Un nouveau trimestre a commencé le { $date }. Les parties d’avant ne comptent pas ici.

## /daily, and mentions in the daily post

daily-command = Les parties du jour, ta série et les meilleurs
daily-help = Les parties du jour, les mêmes pour tout le serveur, avec ta série et les meilleurs.
today-state =
    { $state ->
        [open] ▶️ Tu as commencé. Termine aujourd’hui.
        [won] ✅ Tu as trouvé.
        [lost] ❌ Ton essai du jour est terminé.
       *[new] 🆕 À toi de jouer.
    }
today-no-streak = Gagne pour commencer une série.
today-no-leader = Personne n’est encore en tête.
today-no-server-streak = Gagne une partie du jour pour lancer la série du serveur.
today-next = Nouvelles parties { $when }.
daily-server-streak =
    { $days ->
        [one] 📅 Série du serveur : **{ $days } jour**
       *[other] 📅 Série du serveur : **{ $days } jours**
    }
daily-mention-button = Me mentionner : oui/non
daily-mention =
    { $state ->
        [off] Je ne te mentionnerai plus dans le bilan du jour. Appuie encore sur le bouton pour que je te mentionne.
        [hidden] Tes résultats sont masqués : je ne te mentionnerai dans le bilan du jour qu’après /privacy show. Appuie encore sur le bouton pour arrêter.
        [unposted] Le bilan du jour est désactivé ici. Je te mentionnerai s’il est activé. Appuie encore sur le bouton pour arrêter.
       *[on] Je te mentionnerai dans chaque bilan du jour. Appuie encore sur le bouton pour arrêter.
    }
