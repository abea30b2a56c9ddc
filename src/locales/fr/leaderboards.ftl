leaderboard-command = Les meilleurs joueurs de ce serveur
leaderboard-option-game = Un seul jeu, en entier
leaderboard-option-by = Le critère du classement
leaderboard-option-period = Classer les parties du jour, ou ne compter que les victoires de la semaine ou du mois
leaderboard-help =
    La ligue de la semaine, et les meilleurs par score, victoires ou série.
    { $rule }
leaderboard-title = Classement
leaderboard-choose = Voir un classement complet
leaderboard-previous = Précédent
leaderboard-next = Suivant
leaderboard-page = Page { $page } sur { $pages } · { NUMBER($players) } joueurs
leaderboard-page-unknown = Je ne connais pas cette page. Relance /leaderboard.
leaderboard-own-rank = { $name } est numéro **{ $rank }** sur { $players }.
leaderboard-not-on = { $name } n’est pas dans ce classement.
leaderboard-empty =
    { $by ->
        [streak] Personne n’a de série. Gagne une partie du jour :
        [score] Personne pour l’instant. Gagne et enregistre un score :
       *[wins] Personne pour l’instant. Gagne une partie classée :
    }
leaderboard-none-saved = Aucun score n’est encore enregistré ; `/stats` peut enregistrer le tien. Le plus de victoires : { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    { $wins ->
        [one] { $wins } partie a été gagnée, et `/stats` la compte. Pour ce classement, gagne une partie classée :
       *[other] { $wins } parties ont été gagnées, et `/stats` les compte. Pour ce classement, gagne une partie classée :
    }
leaderboard-counts =
    { $by ->
        [score] Le meilleur score enregistré de chaque joueur.
        [streak] Parties du jour gagnées d’affilée.
       *[wins] Parties classées.
    }
leaderboard-counts-average = Parties classées. Moy = essais par victoire.

ranking-title =
    { $game } · { $by ->
        [score] Meilleur score
        [streak] Série de jours
       *[wins]
            { $period ->
                [week] Victoires de la semaine
                [month] Victoires du mois
               *[all] Victoires
            }
    }
ranking-column =
    { $by ->
        [score] Score
        [streak] Jours
       *[wins] Vict
    }
ranking-column-average = Moy
ranking-column-name = Nom
ranking-period-needs-wins = Une période ne s’applique qu’aux victoires. Retire-la, ou classe par victoires (by:wins).
ranking-unavailable = { AND($games) } : pas de classement par { $by }. Classe plutôt par victoires (wins).

stats-command = Parties jouées et gagnées, séries et meilleur score
stats-option-user = Celles de qui, si ce ne sont pas les tiennes
stats-help = Parties jouées et gagnées, séries, meilleur score et graphique, pour toi ou quelqu’un d’autre.
stats-title = Statistiques
stats-hidden = Cette personne garde ses résultats privés.
stats-none = Aucune partie terminée pour l’instant.
stats-played = Jouées : **{ $played }**, gagnées : **{ $won }** ({ $percent } %)
stats-rounds = Manches du salon gagnées : **{ $won }**
stats-streak = Série de jours : **{ $current }**, record : **{ $best }**
stats-best = Meilleur score : **{ $score }**
stats-no-score = Aucun score enregistré
stats-unsaved = Un nouveau record n’est pas enregistré.
stats-counts =
    Parties jouées ici, hors entraînement.
    Les séries et les scores sont ceux du trimestre.
stats-chart-text = Essais nécessaires. { $games }
stats-chart-game = { $game } : { $bars }.
stats-chart-bar =
    { $wins ->
        [one] { $wins } victoire en { $turns }
       *[other] { $wins } victoires en { $turns }
    }
stats-chart-title = Essais pour gagner
stats-chart-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } en moyenne
stats-chart-guesses = Essais
stats-chart-wins = Vict.

score-save = Enregistrer le score
score-not-yours = Ce n’est pas à toi d’enregistrer ce score.
score-not-best = Ce score n’est pas un nouveau record pour toi ce trimestre : le classement ne change pas.
