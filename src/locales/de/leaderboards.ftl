leaderboard-command = Die Besten dieses Servers
leaderboard-option-game = Ein Spiel, vollständig
leaderboard-option-by = Wonach sortiert wird
leaderboard-option-period = Die heutigen Tagesrätsel werten oder nur die Siege dieser Woche oder dieses Monats
leaderboard-help =
    Die Wochenliga und die Besten nach Punktzahl, Siegen oder Serie.
    { $rule }
leaderboard-title = Bestenliste
leaderboard-choose = Ganze Rangliste ansehen
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-page = Seite { $page } von { $pages } · { NUMBER($players) } Personen
leaderboard-page-unknown = Diese Seite kenne ich nicht. Führe /leaderboard noch einmal aus.
leaderboard-own-rank = { $name } ist auf Platz **{ $rank }** von { $players }.
leaderboard-not-on = { $name } steht nicht auf dieser Liste.
leaderboard-empty =
    { $by ->
        [streak] Niemand hat eine Serie. Löse ein Tagesrätsel:
        [score] Hier steht noch niemand. Gewinne und speichere deine Punkte:
       *[wins] Hier steht noch niemand. Gewinne ein gewertetes Spiel:
    }
leaderboard-none-saved = Noch sind keine Punkte gespeichert; mit `/stats` kannst du deine speichern. Die meisten Siege: { AND($winners) }.
leaderboard-winner = { $name } ({ $wins })
leaderboard-none-ranked =
    { $wins ->
        [one] { $wins } Spiel wurde gewonnen, und `/stats` zählt es mit. Gewinne für diese Liste ein gewertetes Spiel:
       *[other] { $wins } Spiele wurden gewonnen, und `/stats` zählt sie mit. Gewinne für diese Liste ein gewertetes Spiel:
    }
leaderboard-counts =
    { $by ->
        [score] Die beste gespeicherte Punktzahl jeder Person.
        [streak] An aufeinanderfolgenden Tagen gelöste Tagesrätsel.
       *[wins] Gewertete Spiele.
    }
leaderboard-counts-average = Gewertete Spiele. Ø steht für Versuche pro Sieg.

ranking-title =
    { $game } · { $by ->
        [score] Beste Punktzahl
        [streak] Tagesrätsel-Serie
       *[wins]
            { $period ->
                [week] Siege diese Woche
                [month] Siege diesen Monat
               *[all] Siege
            }
    }
ranking-column =
    { $by ->
        [score] Pkt.
        [streak] Tage
       *[wins] Siege
    }
ranking-column-average = Ø
ranking-column-name = Name
ranking-period-needs-wins = Ein Zeitraum gilt nur für Siege. Lass ihn weg oder sortiere nach Siegen (by:wins).
ranking-unavailable = Die Rangliste für { AND($games) } lässt sich nicht nach { $by } sortieren. Sortiere stattdessen nach Siegen (by:wins).

stats-command = Spiele und Siege, Serien und beste Punktzahl
stats-option-user = Von wem, falls nicht von dir
stats-help = Spiele und Siege, Serien, beste Punktzahl und ein Diagramm, für dich oder jemand anderen.
stats-title = Statistik
stats-hidden = Diese Person hält ihre Ergebnisse privat.
stats-none = Noch keine beendeten Spiele.
stats-played = Gespielt **{ $played }**, gewonnen **{ $won }** ({ $percent } %)
stats-rounds = Siege in Kanalrunden: **{ $won }**
stats-streak = Tagesrätsel-Serie **{ $current }**, Rekord **{ $best }**
stats-best = Beste Punktzahl **{ $score }**
stats-no-score = Keine Punkte gespeichert
stats-unsaved = Ein neuer Rekord ist nicht gespeichert.
stats-counts =
    Hier gespielte Spiele, ohne Übungen.
    Serien und Punkte gelten für dieses Halbjahr.
stats-chart-text = Benötigte Versuche. { $games }
stats-chart-game = { $game }: { $bars }.
stats-chart-bar =
    { $wins ->
        [one] { $wins } Sieg mit { $turns }
       *[other] { $wins } Siege mit { $turns }
    }
stats-chart-title = Versuche bis zum Sieg
stats-chart-average = { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } im Schnitt
stats-chart-guesses = Versuche
stats-chart-wins = Siege

score-save = Punkte speichern
score-not-yours = Diese Punkte sind nicht deine, du kannst sie nicht speichern.
score-not-best = Diese Punktzahl ist keine neue Bestleistung in diesem Halbjahr, daher bleibt die Liste, wie sie ist.
