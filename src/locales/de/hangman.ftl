hangman-command = Errate ein Wort, Buchstabe für Buchstabe
hangman-option-guess = Ein Buchstabe oder das ganze Wort
hangman-option-mode = Allein, das Tagesrätsel, eine Runde für den Kanal oder eine mit deinem eigenen Wort
hangman-option-difficulty = Wie bekannt das Wort ist
hangman-option-length = Wie viele Buchstaben das Wort hat; die Runde ist ungewertet
hangman-option-deck = Ein Vokabelstapel dieses Servers
hangman-help = Finde mein Wort, bevor du 6 Versuche verlierst. Ein falscher Buchstabe kostet 1, ein falscher Vokal 2. Tippe auf Buchstaben oder nutze `guess:`. `mode:` bietet ein Tagesrätsel, eine Runde für den ganzen Kanal und eine mit deinem eigenen Wort. Mit `deck:` spielst du die Vokabeln einer Klasse.

hangman-good = Gut geraten:
hangman-hinted = Hier ist ein Buchstabe:
hangman-wrong-letter = Hoppla! Dieser Buchstabe ist nicht in meinem Wort:
hangman-wrong-word = Hoppla! Das ist nicht mein Wort:
hangman-invalid = Hoppla! Das ist ungültig:
hangman-repeated-letter = Hoppla! Diesen Buchstaben hattest du schon:
hangman-repeated-word = Hoppla! Dieses Wort hattest du schon:
hangman-repeated-invalid = Hoppla! Das hattest du schon, und es ist ungültig:
hangman-vowel-cost = Ein falscher Vokal kostet 2 Versuche.
hangman-invalid-cost = Rate einen Buchstaben oder ein Wort, das so lang ist wie meines. Das hat 1 Versuch gekostet.
hangman-not-played = Es war keine Runde offen, daher wurde dieser Versuch nicht gespielt.
hangman-came-back = Dieses Spiel ist noch offen. Für ein Einzelspiel gib `/hangman mode:solo` ein.

hangman-length =
    { $length ->
        [one] { $length } Buchstabe
       *[other] { $length } Buchstaben
    }
hangman-left =
    { $left ->
        [one] Noch { $left } Versuch
       *[other] Noch { $left } Versuche
    }
hangman-missed = Falsch: { $letters }
hangman-shown-invalid = (ungültig)
hangman-shown-unfit = (ein Wort)
hangman-clue = Erklärung: { $clue }
hangman-difficulty =
    { $difficulty ->
        [easy] Leicht
       *[hard] Schwer
    }
hangman-tap = Tippe auf einen Buchstaben. Unter **{ $more }** sind weitere Tasten, etwa Lösen.
hangman-anyone-taps = Alle dürfen einen Buchstaben antippen. Unter **{ $more }** sind weitere Tasten, etwa Lösen.
hangman-type = Drück auf „Lösen“, um einen Buchstaben oder das Wort einzugeben.
hangman-back = Zurück
hangman-solve = Lösen
hangman-solve-label =
    { $typed ->
        [true] Ein Buchstabe oder alle { $length }
       *[false]
            { $length ->
                [one] Das Wort mit { $length } Buchstaben
               *[other] Das Wort mit { $length } Buchstaben
            }
    }

hangman-someone = Jemand
hangman-who-guessed = **{ $name }** hat { $guess } geraten.
hangman-who-hinted = **{ $name }** hat den Hinweis genommen.
hangman-found = **{ $name }** fand { $finds }
hangman-the-word = das Wort
hangman-again =
    { $hinted ->
        [true] { $guess } war der Hinweis, das hat also nichts gekostet.
       *[false] **{ $name }** hat { $guess } schon geraten, das hat also nichts gekostet.
    }
hangman-again-invalid = Das wurde schon geraten, und es ist ungültig. Diesmal hat es nichts gekostet.
host-form-title = Eine Runde Galgenmännchen leiten
host-form-label = Dein geheimes Wort
host-form-description = Wort oder Wendung zum Raten für alle, bis zu { $most } Buchstaben.

hangman-won = Glückwunsch, du hast gewonnen!
hangman-score = Deine Punktzahl in diesem Spiel: { DIGITS($score) }
hangman-score-key =
    Punkte: { $left ->
        [one] { $left } übriger Versuch
       *[other] { $left } übrige Versuche
    } × { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } verschiedene Buchstaben
    }.
hangman-lost = Schade, du hast keine Versuche mehr. Das Wort war: { $word }
hangman-ended = { $how } Das Wort war: { $word }
hangman-definition = { $headword } ({ $part }): { $gloss }
hangman-best = Das ist mehr als alles, was du in diesem Halbjahr gespeichert hast. In der Bestenliste speichern?
hangman-not-now = Jetzt nicht
hangman-saved = Gespeichert. Siehe `/leaderboard by:score`.
hangman-not-saved = Nicht gespeichert. `/stats` kann deine höchste Punktzahl noch speichern.
hangman-solved =
    { $left ->
        [one] Gelöst, { $left } Versuch übrig
       *[other] Gelöst, { $left } Versuche übrig
    }
hangman-unsolved = Heute nicht gelöst

guess-mark-alone = Ein Vokal- oder Tonzeichen allein wird nicht gespielt. Gib den Buchstaben ein, der es trägt, oder das ganze Wort.
hangman-other-alphabet = { $letter } gehört nicht zum Alphabet dieser Runde und wurde nicht gespielt. Ist deine Tastatur auf eine andere Sprache eingestellt?
hangman-double-click = Das sah nach einem Doppelklick aus, daher wurde der Buchstabe nicht gespielt. Drücke ihn noch einmal, um ihn zu spielen.
hangman-hint-used = Der eine Hinweis dieser Runde ist schon verbraucht.
hangman-hint-last = Es fehlt nur noch ein Buchstabe, und den letzten verrät ein Hinweis nie.
hangman-no-such-length =
    { $length ->
        [one] Kein Wort in der Liste hat { $length } Buchstaben; probier { OR($nearest) }.
       *[other] Kein Wort in der Liste hat { $length } Buchstaben; probier { OR($nearest) }.
    }
hangman-daily-has-no-deck = Das Tagesrätsel ist für alle gleich. Lass den Stapel weg.
host-chooses-word = Wer die Runde leitet, wählt das Wort. Lass also Schwierigkeit, Länge und Stapel weg.
host-word-kept = Hier ist eine andere Runde offen, daher wurde „{ $word }“ weder verwendet noch gezeigt. Wenn sie endet, drücke den Button, um mit deinem Wort eine Runde zu leiten.
host-word-unfit = Dieses Wort passt nicht in den Unterricht. Starte /hangman mode:host noch einmal und wähle ein anderes.
host-word-unplayable =
    { $fault ->
        [letterless] Dieses Wort hat keinen Buchstaben zum Raten.
        [underscore] Dieses Wort hat einen Unterstrich, der wie ein verdeckter Buchstabe aussähe.
       *[long] Dieses Wort hat mehr als { $most } Buchstaben oder zu viele Zeichen dazwischen.
    } Starte /hangman mode:host noch einmal und wähle ein anderes.

words-loaded =
    { $count ->
        [one] { DIGITS($count) } Wort geladen.
       *[other] { DIGITS($count) } Wörter geladen.
    }
