deck-entry = „{ $text }“ in Zeile { DIGITS($line) }

deck-unplayable = { $subject } enthält kein spielbares Wort: Ein Begriff braucht 1 bis { $most } Buchstaben.
deck-language-unknown = Die Sprache „{ $text }“ kenne ich nicht. Gib ihren Namen oder ihr Kürzel an, etwa Spanisch oder es.
deck-language-none = Sprache nicht festgelegt

deck-header = Zeile { DIGITS($line) } wurde als Kopfzeile gelesen.
deck-title = „{ $text }“ wurde als Titel gelesen.
deck-columns = Die Begriffe stammen aus Spalte { $term }, die Erklärungen aus Spalte { $clue }.
deck-other-columns =
    { $count ->
        [one] Eine Zeile hat weitere Zellen, die weggelassen wurden.
       *[other] { $count } Zeilen haben weitere Zellen, die weggelassen wurden.
    }
deck-all-terms = Jeder Eintrag wurde als Begriff gelesen. Für Erklärungen setz eine Kopfzeile wie „Term, Clue“ über zwei Spalten.
deck-split-at-spaces = Jedes Wort wurde als Begriff gelesen. Damit eine Wendung zusammenbleibt, schreib sie in Anführungszeichen in eine eigene Zeile.
deck-one-phrase = Die einzige Zeile wurde als ein Begriff gelesen. Trenne mehrere mit Kommas.
deck-split-at-semicolons = Semikolons wurden als Ende einer Karte gelesen.
deck-labels =
    { $count ->
        [one] Die Beschriftung „{ $example }“ wurde entfernt.
       *[other] { $count } Beschriftungen wie „{ $example }“ wurden entfernt.
    }
deck-markup =
    { $count ->
        [one] Bei einer Karte wurden Formatierung, Töne oder Bilder entfernt.
       *[other] Bei { $count } Karten wurden Formatierung, Töne und Bilder entfernt.
    }
deck-no-clue =
    { $count ->
        [one] { AND($which) } hat keine Erklärung.
       *[other] { $count } Begriffe haben keine Erklärung ({ AND($which) }).
    }
deck-clues-cut =
    { $count ->
        [one] Die Erklärung zu { AND($which) } wurde auf { $most } Zeichen gekürzt.
       *[other] { $count } Erklärungen wurden auf { $most } Zeichen gekürzt ({ AND($which) }).
    }
deck-letters-revealed = Was der Tastatur ({ $language }) fehlt, ist von Anfang an aufgedeckt: { AND($letters) }.

deck-comments =
    { $count ->
        [one] 1 Kommentar übersprungen ({ AND($which) }).
       *[other] { $count } Kommentare übersprungen ({ AND($which) }).
    }
deck-skipped-letterless =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen ({ AND($which) }): Ein Begriff braucht einen Buchstaben zum Raten.
deck-skipped-long =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen ({ AND($which) }): Ein Begriff hat höchstens { $most } Buchstaben.
deck-skipped-underscore =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen ({ AND($which) }): Ein Unterstrich sähe aus wie ein verdeckter Buchstabe.
deck-skipped-repeated =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen ({ AND($which) }): Dieselbe Karte kam schon vor.
deck-error-values =
    { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    } übersprungen ({ AND($which) }): Statt Begriff oder Erklärung steht dort ein Fehlerwert der Tabellenkalkulation.
deck-term-or-clue =
    { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    } übersprungen ({ AND($which) }): Das kann ein Begriff sein oder der Rest der Erklärung darüber. Gib jedem Begriff seine Erklärung und lass jede Erklärung in einer Zeile.
deck-one-or-several =
    { $count ->
        [one] 1 Zeile
       *[other] { $count } Zeilen
    } übersprungen ({ AND($which) }): Das kann ein Begriff sein oder mehrere. Setz einen einzelnen Begriff in Anführungszeichen und mehrere in eigene Zeilen.
deck-no-term = Übersprungene Zeilen ohne Eintrag in der Spalte der Begriffe: { $count } ({ AND($which) }).
deck-outside-table = Übersprungene Zeilen, die nicht zur Tabelle gehören: { $count } ({ AND($which) }).
