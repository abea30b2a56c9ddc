## The weekly league

league-title = Wochenliga
league-column = Punkte
league-rule =
    Ein Sieg bringt { $daily } Punkte im Tagesrätsel, { $round } in einer Runde und { $solo } allein. Rennen oder Duell: { $contest }.
    Weniger Fehler bringen mehr. Geleitete Runden bringen nichts.
    Höchstens { $limit } am Tag, Tagesrätsel kommen dazu. Montags geht es neu los.
league-ends = Diese Woche endet { $when }.
league-dates = { $first } bis { $last }
league-empty = Noch hat niemand Punkte. Ein Tagesrätsel bringt am meisten:
league-was-empty = In dieser Woche hat niemand Punkte geholt.
league-earlier = Woche davor
league-later = Woche danach
league-play = Tagesrätsel spielen
league-is-weekly = Die Liga zählt alle Spiele, Woche für Woche. Lass Spiel und Zeitraum weg oder sortiere nach Siegen (by:wins).
league-champions =
    { $shared ->
        [true] 👑 Champions der Woche: **{ AND($names) }** · Punkte: { $points }
       *[false] 👑 Champion der Woche: **{ AND($names) }** · Punkte: { $points }
    }
league-earned =
    { $points ->
        [one] 🏆 **+{ $points } Ligapunkt** · { $total } diese Woche
       *[other] 🏆 **+{ $points } Ligapunkte** · { $total } diese Woche
    }
league-earned-round = 🏆 Ligapunkte: { $earners }
league-earned-hosted = Geleitete Runden bringen keine Ligapunkte.
league-earned-hidden = Du bist verborgen, also zeigt keine Bestenliste diesen Sieg. `/privacy show` ändert das.
league-limit = Die Grenze sind { $limit } Punkte am Tag. Punkte aus Tagesrätseln kommen dazu.
leaderboard-overview = Die Besten jedes Spiels
leaderboard-hidden = Du bist verborgen und stehst auf keiner Bestenliste. `/privacy show` ändert das.
leaderboard-new-term = Am { $date } hat ein neues Halbjahr begonnen. Frühere Spiele zählen hier nicht.

## /daily, and mentions in the daily post

daily-command = Die heutigen Tagesrätsel, deine Serie und die Besten
daily-help = Die heutigen Tagesrätsel, für den ganzen Server gleich, mit deiner Serie und den Besten.
today-state =
    { $state ->
        [open] ▶️ Du hast begonnen. Löse es noch heute.
        [won] ✅ Du hast es gelöst.
        [lost] ❌ Dein Versuch für heute ist vorbei.
       *[new] 🆕 Bereit für dich.
    }
today-no-streak = Gewinne, um eine Serie zu starten.
today-no-leader = Noch führt niemand.
today-no-server-streak = Löse ein Tagesrätsel, um die Serie des Servers zu starten.
today-next = Neue Rätsel { $when }.
daily-server-streak =
    { $days ->
        [one] 📅 Serie des Servers: **{ $days } Tag**
       *[other] 📅 Serie des Servers: **{ $days } Tage**
    }
daily-mention-button = Mich erwähnen: an/aus
daily-mention =
    { $state ->
        [off] Ich erwähne dich nicht mehr im Tagesbericht. Drücke den Button noch einmal, um erwähnt zu werden.
        [hidden] Du bist verborgen, also erwähne ich dich im Tagesbericht erst nach /privacy show. Drücke den Button noch einmal, um das abzustellen.
        [unposted] Der Tagesbericht ist hier aus. Ich erwähne dich, wenn er eingeschaltet wird. Drücke den Button noch einmal, um das abzustellen.
       *[on] Ich erwähne dich in jedem Tagesbericht. Drücke den Button noch einmal, um das abzustellen.
    }
