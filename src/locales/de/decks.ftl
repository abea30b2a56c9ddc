deck-command = Vokabelstapel: die dieses Servers und deine eigenen
deck-command-add = Füge einen Stapel hinzu: für den Server, wenn du ihn verwaltest, sonst für dich
deck-command-list = Liste die Stapel dieses Servers und deine eigenen auf
deck-command-show = Zeig die Karten eines Stapels
deck-command-remove = Entferne einen Stapel
deck-option-name = Wie er heißen soll; ein Stapel mit diesem Namen wird ersetzt
deck-option-which = Welcher Stapel
deck-option-file = Liste, Textexport aus Quizlet oder Anki, CSV-Datei oder Arbeitsmappe; zum Einfügen weglassen
deck-option-language = Die Sprache der Begriffe; sie bestimmt die Tastatur
deck-help = Vokabeln mit Erklärungen, in jedem Alphabet, aus einer Liste, einem Export aus Quizlet oder Anki oder einer Arbeitsmappe. Wer den Server verwaltet, fügt seine Stapel hinzu; eigene können alle anlegen. Spiel mit `/hangman deck:` und korrigiere Karten mit `/deck edit`.

deck-form-title = Stapel hinzufügen
deck-form-label = Karten
deck-form-description = Ein Begriff pro Zeile. Erklärung nach Tab oder Strich möglich.
deck-form-example =
    Osmose - Bewegung von Wasser
    aktives Zentrum - wo das Substrat bindet

deck-summary =
    { $size ->
        [one] { $size } Karte, { $language }
       *[other] { $size } Karten, { $language }
    }
deck-more = … und { $more } weitere
deck-replaced =
    { $size ->
        [one] Er ersetzt den gleichnamigen Stapel, der { $size } Karte hatte.
       *[other] Er ersetzt den gleichnamigen Stapel, der { $size } Karten hatte.
    }
deck-language-wanted = Wähle unten die Sprache der Begriffe, damit jeder ihrer Buchstaben eine Taste bekommt. Bis dahin zählen Buchstaben wie ñ und å als einfache Buchstaben.
deck-language-choose = Sprache der Begriffe
deck-language-option = { $language }
deck-play = Spielen
deck-swap = Seiten tauschen
deck-undo = Rückgängig
deck-removed = Der Stapel „{ $name }“ ist entfernt. Du kannst das einen Tag lang rückgängig machen.
deck-undone-gone = Rückgängig gemacht. Den Stapel „{ $name }“ gibt es nicht mehr.
deck-undone-back =
    { $size ->
        [one] Rückgängig gemacht. Der Stapel „{ $name }“ ist wieder wie vorher, mit { $size } Karte.
       *[other] Rückgängig gemacht. Der Stapel „{ $name }“ ist wieder wie vorher, mit { $size } Karten.
    }

deck-list-title = Stapel
deck-list-empty = Es gibt noch keine Stapel. Füge mit `/deck add` einen hinzu.
deck-list-how = Spiel einen mit `/hangman deck:` oder lies ihn mit `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }**: { $summary }. Gilt für Runden, die keinen Stapel nennen.
       *[false] - **{ $name }**: { $summary }
    }
deck-is-usual = Er gilt für das Tagesrätsel und für Runden, die keinen Stapel nennen.
deck-cards-hidden = Daher sieht seine Karten nur, wer den Server verwaltet.
deck-make-usual = Für jede Runde
deck-page = Seite { $page } von { $pages }
deck-previous = Zurück
deck-next = Weiter

deck-subject-file = Diese Wortdatei
deck-subject-pasted = Dein eingefügter Text
deck-for-managers = Die Stapel eines Servers ändert nur, wer die Berechtigung „Server verwalten“ hat. Eigene legst du mit /deck add an.
deck-name-length = Der Name eines Stapels hat 1 bis { $most } Zeichen.
deck-unknown = Hier gibt es keinen Stapel „{ $name }“. Siehe /deck list.
deck-no-room = Ein Server hat Platz für höchstens { $decks } Stapel und { SIZE($bytes) } an Karten. Entferne zuerst einen Stapel.
deck-not-kept = Seitdem wurden so viele Stapel geändert, dass die früheren Karten nicht mehr gespeichert sind. Nichts wurde rückgängig gemacht.
deck-changed = Der Stapel wurde inzwischen geändert, oder diese Nachricht ist älter als ein Tag. Daher ist nichts passiert. Siehe /deck list.
deck-changed-meanwhile = Dieser Stapel wurde gerade geändert. Versuch es noch einmal.
