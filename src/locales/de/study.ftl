study-command = Lerne einen Stapel oder übe ein Thema, privat und in deinem Tempo
study-option-deck = Der Stapel, den du lernen willst
study-option-answer = Die Seite der Karte, die du nennst; ohne Angabe der Begriff
study-option-topic = Welche Aufgaben zu quadratischen Gleichungen du üben willst
study-help = Zeigt, was fällig ist. Mit `deck:` lernst du jeden Tag ein paar neue Karten, und jede kommt wieder, bevor du sie vergisst. Mit `topic:` übst du quadratische Gleichungen, mit Lösungsweg.
study-title = Lernen
study-introduction = Wähle etwas zum Lernen. Es dauert ein paar Minuten am Tag, und nur du siehst es.
study-no-decks = Eigene Wörter lernst du mit `/deck add`.
study-choose-deck = Einen Stapel lernen
study-choose-language = Wörter mit Bildern lernen
study-choose-topic = Gleichungen üben
study-pictures = { LANGUAGE($language) } in Bildern
study-swapped = { $name } (Seiten getauscht)
study-counts = { $due } fällig, { $learned } gelernt
study-new = { $cards } neu
study-unknown = Weiß nicht
study-overrule = Ich hatte recht
study-swap = Seiten tauschen
study-more = Mehr neue Karten
study-shelf = Etwas anderes
study-next = Weiter
study-right = ✅ Richtig: { $answer }
study-wrong = ❌ Nicht { $given }. Diese Karte kommt wieder.
study-again = Hier ist die Antwort. Diese Karte kommt wieder.
study-slip = 🟡 { $feedback } Nicht { $given }, sondern { $right }. Diese Karte kommt wieder.
study-done = **Das war alles für heute.**
study-come-back =
    { $cards ->
        [one] Komm { $when } wieder: Dann wartet { $cards } Karte.
       *[other] Komm { $when } wieder: Dann warten { $cards } Karten.
    }
study-unclued =
    { $cards ->
        [one] { $cards } Karte hat keine Erklärung und wird ausgelassen.
       *[other] { $cards } Karten haben keine Erklärung und werden ausgelassen.
    }
study-tally = { $right } von { $done } richtig
study-working = **Lösungsweg**
study-gone = Das ist nicht mehr gespeichert. Fang mit /study neu an.
study-side-needs-deck = Die Option answer: gilt für einen Stapel. Wähle einen mit deck: oder lass answer: weg.
