quiz-title = Quiz
quiz-command = Starte ein Rennen mit einem Stapel: Erklärung lesen, Begriff eingeben
quiz-option-deck = Der Stapel, aus dem die Fragen kommen
quiz-help = Ein Rennen mit einem Stapel: Lies die Erklärung und gib den Begriff ein, mit zwei Versuchen. Duelle und Hausaufgaben gibt es mit `/challenge start game:quiz`.
quiz-feedback =
    { $slip ->
        [accent] Fast: Prüfe Akzente und Umlaute.
        [letter] Fast: Ein Buchstabe stimmt nicht.
       *[wrong] Das ist es nicht.
    }
quiz-slip-name =
    { $slip ->
        [accent] Akzente und Umlaute
        [letter] ein Buchstabe falsch
       *[wrong] andere Antwort
    }
quiz-needs-deck = Ein Quiz braucht einen Stapel. Wähle einen mit deck: oder füge mit /deck add einen hinzu.
quiz-no-clues = Keine Karte in „{ $name }“ hat eine Erklärung, also gibt es nichts zu fragen. Füge den Stapel mit Erklärungen neu hinzu oder spiele ihn mit /hangman.
marks-cards = Karten, und wie viele sie wussten
