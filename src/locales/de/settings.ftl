settings-command = Zeitzone, Galgenmännchen-Wörter, Spielfelder, Tagesbericht, Ranglisten und Halbjahr des Servers
settings-option-timezone = Wann der Tag wechselt, etwa Europe/London
settings-option-words = Liste, Karteikarten-Export oder Arbeitsmappe mit Wörtern für Galgenmännchen, etwa Vokabeln
settings-option-word-language = Eingebaute Wörter für Galgenmännchen: in der Sprache des Servers oder auf Englisch
settings-option-boards = private hält Einzelspiele aus den Kanälen heraus; bei public entscheidet jede Person selbst
settings-help = Für alle, die den Server verwalten: Zeitzone, eigene Wörter für Galgenmännchen, private Spielfelder, ein Tagesbericht mit den Ergebnissen, die Ranglisten als CSV und ein neues Halbjahr.
settings-for-managers = Für die Einstellungen brauchst du die Berechtigung „Server verwalten“.
settings-title = Servereinstellungen

settings-zone = Zeitzone
settings-zone-value =
    { $zone }. Die Tagesrätsel wechseln dort um Mitternacht.
    > Einstellen mit `/settings timezone:`
settings-zone-set = Die Zeitzone ist eingestellt.
time-zone-unknown = Die Zeitzone „{ $text }“ kenne ich nicht; gib Region und Stadt an, etwa Europe/London oder America/New_York.

settings-words = Wörter für Galgenmännchen
settings-words-built-in = Die eingebaute Liste.
settings-words-own =
    { $words ->
        [one] { $words } eigenes Wort dieses Servers, im Stapel „{ $name }“.
       *[other] { $words } eigene Wörter dieses Servers, im Stapel „{ $name }“.
    }
settings-words-how = > Häng eine Liste an `/settings words:` an
settings-words-reset = Eingebaute Wörter
settings-words-were-reset =
    { $file ->
        [true] Neue Runden nutzen die Wortdatei des Bots.
       *[false] Neue Runden nutzen die eingebauten Wörter.
    }
settings-words-file =
    { $words ->
        [one] { $words } Wort aus der Wortdatei dieses Bots.
       *[other] { $words } Wörter aus der Wortdatei dieses Bots.
    }
settings-words-language =
    { $english ->
        [true]
            Die eingebaute Liste, auf Englisch.
            > Ändern mit `/settings word-language:server`
       *[false]
            Die eingebaute Liste, auf Deutsch.
            > Ändern mit `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] Die eingebauten Wörter sind jetzt englisch.
       *[false] Die eingebauten Wörter folgen jetzt der Sprache des Servers.
    } Ein begonnenes Tagesrätsel behält sein Wort.

settings-boards = Spielfelder
settings-boards-value =
    { $private ->
        [true]
            Ein Einzelspiel sieht nur, wer es spielt.
            > Ändern mit `/settings boards:public`
       *[false]
            Einzelspiele werden im Kanal gezeigt.
            > Ändern mit `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Einzelspiele sind ab jetzt privat, auch die offenen.
       *[false] Neue Einzelspiele werden im Kanal gezeigt, außer jemand will privat spielen.
    }

settings-term = Halbjahr
settings-term-first = Alle bisherigen Spiele zählen.
settings-term-began = Begonnen am { $date }.
settings-standings = Ranglisten als CSV
standings-title = Ranglisten
standings-so-far = Alle Ranglisten dieses Halbjahrs, Stand jetzt.
term-new = Neues Halbjahr
term-question-title = Ein neues Halbjahr beginnen?
term-question = Für Bestenlisten, Rekorde und Serien zählen dann nur Spiele, die ab jetzt enden. Nichts wird gelöscht, und du bekommst die alten Ranglisten als Datei.
term-start = Halbjahr beginnen
term-begun-title = Ein neues Halbjahr hat begonnen
term-begun = Das ist der Endstand des alten Halbjahrs.
term-stale-title = Kein neues Halbjahr begonnen
term-stale = Diese Frage betraf ein Halbjahr, das schon am { $date } geendet hat. Das ist sein Endstand. Um das laufende Halbjahr zu beenden, führe /settings noch einmal aus.
term-choose = Ranglisten eines früheren Halbjahrs
term-first = Bis { $end }
term-later = { $start } bis { $end }
term-numbered = Halbjahr { $number }: { $dates }
term-final = Der Endstand eines früheren Halbjahrs. { $dates }.
term-unknown = Dieses Halbjahr kenne ich nicht. Führe /settings noch einmal aus.
