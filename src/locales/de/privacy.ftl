privacy-command = Deine eigenen Daten, auf allen Servern
privacy-command-export = Hol dir alles, was Labmate über dich speichert, als Datei
privacy-command-hide = Erscheine auf keiner Bestenliste und behalte deine Statistik für dich
privacy-command-show = Erscheine wieder auf Bestenlisten
privacy-command-delete = Lösche deine Spiele, Punkte und Serien
privacy-help = `export` exportiert und `delete` löscht deine Daten; `hide` verbirgt und `show` zeigt dich auf Bestenlisten.

privacy-hidden = Du stehst auf keiner Bestenliste mehr, und nur du siehst deine Statistik. /privacy show macht das rückgängig.
privacy-shown = Du stehst wieder auf den Bestenlisten, mit all deinen Ergebnissen.

privacy-export-title = Deine Daten
privacy-export =
    { $games ->
        [one] Das ist alles, was ich über dich speichere, auf allen Servern: { $games } Spiel.
       *[other] Das ist alles, was ich über dich speichere, auf allen Servern: { $games } Spiele.
    }
privacy-export-note = Die Lösungen offener Spiele sind nicht enthalten.

privacy-delete-title = Alle deine Daten löschen?
privacy-delete-question =
    Deine Spiele, Punkte, Serien, Hausaufgaben-Ergebnisse, eigenen Stapel und dein Lernstand werden auf allen Servern endgültig gelöscht. Dein Name wird aus Kanalrunden entfernt, und eine Runde, die du gerade leitest, endet.

    Hast du das heutige Tagesrätsel oder Rätsel einer laufenden Challenge gespielt, merke ich mir bis zu deren Ende, dass du sie gespielt hast.
privacy-delete-yes = Meine Daten löschen
privacy-kept = Nichts wurde gelöscht.
privacy-deleted =
    { $hidden ->
        [true] Deine Daten sind auf allen Servern gelöscht. Auf Bestenlisten bleibst du verborgen; /privacy show hebt auch das auf.
       *[false] Deine Daten sind auf allen Servern gelöscht.
    }
