hangman-title = Galgenmännchen
mastermind-title = Mastermind
option-private = Das Spiel nicht im Kanal zeigen: Nur du siehst es

mode-daily = Tagesrätsel
mode-practice = Übung
mode-channel = Kanalrunde
mode-host = Geleitete Runde
mode-dated = { $mode } { $date }
game-solo = Einzelspiel
game-private = Privates Spiel

board-owner =
    { $players ->
        [others] Geleitet von { $name }
        [everyone] Gestartet von { $name }
       *[owner] { $name }
    }
board-outdated = { $game } geht in einer neueren Nachricht weiter.
board-resumed = Dieses Spiel war schon offen. Spiel weiter oder gib auf, um ein neues zu starten.
board-streak =
    { $current ->
        [one] 🔥 Serie: **{ $current } Tag** (Rekord { $best })
       *[other] 🔥 Serie: **{ $current } Tage** (Rekord { $best })
    }
guesses-left =
    { $guesses ->
        [one] Noch { $guesses } Versuch
       *[other] Noch { $guesses } Versuche
    }
ended-by-date = Der Tag dieses Tagesrätsels ist vorbei.
ended-round = Die Runde wurde beendet.
ended-before-move = Du hast vor dem ersten Zug aufgegeben, daher zählt dieses Spiel nicht.
ended-gave-up = Du hast aufgegeben.

unranked-practice = Ungewertet: Das ist eine Übung.
unranked-channel = Ungewertet: Das ist eine Kanalrunde.
unranked-host = Ungewertet: Das ist eine geleitete Runde.
unranked-hint = Ungewertet: Ein Hinweis wurde genutzt.
unranked-level = Ungewertet: Nur die klassische Stufe wird gewertet.
unranked-length = Ungewertet: Die Länge wurde gewählt.

button-hint = Hinweis
button-give-up = Aufgeben
button-end-round = Runde beenden
button-restart = Aufgeben, neu: { $level }
button-again = Noch einmal
button-share = Teilen
button-play = { $game } spielen
button-play-daily = Tagesrätsel spielen
button-start-own = Eigenes Spiel
button-start-new = Neues Spiel
button-cancel = Abbrechen

confirm-give-up = Aufgeben? Das zählt als Niederlage.
confirm-give-up-unplayed = Aufgeben? Du hast noch keinen Zug gemacht, daher zählt dieses Spiel nicht.
confirm-give-up-daily = Aufgeben? Du bekommst heute keine zweite Chance, und deine Serie endet.
confirm-give-up-yes = Ja, aufgeben
confirm-end-round =
    { $secret ->
        [code] Die Runde für alle beenden und den Code zeigen?
       *[word] Die Runde für alle beenden und das Wort zeigen?
    }
confirm-end-round-yes = Ja, beenden
confirm-hint = Einen Hinweis nehmen? Dieses Spiel zählt dann für keine Bestenliste oder Serie.
confirm-hint-unranked = Einen Hinweis nehmen?
confirm-hint-yes = Ja, Hinweis nehmen
confirm-no = Weiterspielen
confirm-round-goes-on = Die Runde geht weiter.

route-round-began = Seit deinem letzten Zug hat in diesem Kanal eine Runde begonnen.
route-game-over = Dein letztes Spiel ist vorbei.
route-round-open = Hier ist schon eine Runde offen. Wenn sie endet, kannst du eine leiten.
route-other-options = Das offene Spiel passt nicht zu deinen Optionen. Ein anderes kann beginnen, sobald es vorbei ist.
route-round-won = { $winner } hat diese Runde gerade gewonnen.
route-round-over = Diese Runde ist gerade zu Ende gegangen.
route-date-passed = Dein Tagesrätsel ist vorbei: Der Tag ist um.
route-which = Nichts wurde gespielt. Für welches Spiel ist das?
route-which-guess = „{ $guess }“ wurde nicht gespielt. Für welches Spiel ist das?
route-free = Nichts wurde gespielt, und es hat dich nichts gekostet.
double-click = Das sah nach einem Doppelklick aus und wurde im neuen Rätsel nicht gespielt. Drücke noch einmal, um es zu spielen.

secret-daily = Das ist die Lösung des heutigen Tagesrätsels, das andere noch spielen. Sie wurde weder gespielt noch gezeigt. Willst du sie in einem eigenen Spiel probieren, starte es mit private:true.
secret-hosted =
    { $secret ->
        [code] Diesen Code hast du für die anderen zum Raten gewählt. Er wurde daher weder gespielt noch gezeigt.
       *[word] Dieses Wort hast du für die anderen zum Raten gewählt. Es wurde daher weder gespielt noch gezeigt.
    }
secret-private = Das ist die Lösung deines letzten privaten Spiels. Sie wurde weder gespielt noch gezeigt. Willst du sie in einem anderen Spiel probieren, starte dieses zuerst.

game-gone = Dieses Spiel ist nicht mehr gespeichert. Starte ein neues mit { $start }.
game-none-open = Du hast hier kein offenes { $game }-Spiel. Starte eines mit { $start }.
game-not-yours = Dieses Spiel gehört jemand anderem, aber du kannst ein eigenes starten.
daily-needs-server = Das Tagesrätsel gibt es auf Servern, die Labmate hinzugefügt haben. Hier kannst du allein spielen.
daily-second-try = Du hast das heutige { $game }-Tagesrätsel schon gespielt. Das nächste kommt in { $wait }.
minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
share-unfinished = Teilen lässt sich nur ein beendetes Tagesrätsel.
share-again = Du hast dieses Ergebnis schon geteilt.
round-needs-server = Kanalrunden gibt es auf Servern, die Labmate hinzugefügt haben. Hier kannst du allein spielen.
round-cannot-be-private = Eine Kanalrunde ist für alle und kann daher nicht privat sein.
round-not-idle =
    { $minutes ->
        [one] Jetzt kann diese Runde nur beenden, wer sie gestartet hat oder hier moderiert. Nach { $minutes } weiteren Minute ohne Versuch können es alle.
       *[other] Jetzt kann diese Runde nur beenden, wer sie gestartet hat oder hier moderiert. Nach { $minutes } weiteren Minuten ohne Versuch können es alle.
    }
round-wait-your-turn =
    { $seconds ->
        [one] Das wurde nicht gespielt. Warte nach zwei falschen Versuchen in Folge, bis jemand anderes rät, oder noch { $seconds } Sekunde.
       *[other] Das wurde nicht gespielt. Warte nach zwei falschen Versuchen in Folge, bis jemand anderes rät, oder noch { $seconds } Sekunden.
    }
host-cannot-guess =
    { $secret ->
        [code] Du hast diesen Code gewählt, also raten die anderen.
       *[word] Du hast dieses Wort gewählt, also raten die anderen.
    }
host-round-over = Diese Runde ist vorbei. Leite eine neue mit /hangman mode:host.
host-offer = Hier ist keine Runde offen, daher wurde „{ $word }“ weder gespielt noch gezeigt. Willst du eine Runde mit diesem Wort leiten?
host-offer-yes = Runde damit leiten
hangman-daily-is-fixed = Das Tagesrätsel ist für alle gleich. Lass Schwierigkeit und Länge weg.
