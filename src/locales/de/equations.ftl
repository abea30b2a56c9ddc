equations-none = Es gibt keine Gleichungen. Jede Zeile braucht a, b und c, etwa 1,-3,2, oder eine Gleichung wie x^2 - 3x = -2.
equations-none-but = Es gibt keine Gleichungen. Jede Zeile braucht a, b und c, etwa 1,-3,2, oder eine Gleichung wie x^2 - 3x = -2. { $note }
equations-sequences = Das sind Sequenzen, keine Gleichungen. Nutze dafür match.
equations-header =
    { $count ->
        [0] Die Kopfzeile in Zeile { DIGITS($line) } hat keine Spalte { $name }. Sie braucht a, b und c je einmal.
       *[other] Die Kopfzeile in Zeile { DIGITS($line) } hat mehr als eine Spalte { $name }. Sie braucht a, b und c je einmal.
    }
equations-late-header = Die Kopfzeile in Zeile { DIGITS($line) } hat a, b und c in anderer Reihenfolge, und die Zeilen darüber haben keine Kopfzeile. Verschieb sie nach oben, oder gib diesen Zeilen eine eigene.
equations-row-names-unsure = Die Zeilen haben eine Zelle mehr als die Kopfzeile. Das ist zweideutig: Die erste ist die Zeilennummer, oder die letzte ist überzählig. Gib der ersten Spalte eine Überschrift oder entferne in jeder Zeile das letzte Trennzeichen.

equations-needs-header = Damit andere Spalten ignoriert werden, setz eine Kopfzeile mit a, b und c über die Zeilen.
equations-columns-in-order = Die Spalten wurden der Reihe nach als a, b und c gelesen.
equations-columns-chosen = Die Spalten { AND($headings) } wurden als a, b und c gelesen.
equations-column-chosen = Die Gleichungen wurden aus Spalte { $name } gelesen.
equations-row-names = Die erste Spalte hat keine Überschrift und wurde daher als Zeilennamen gelesen, wie R sie schreibt.

equations-code-only = Ich habe nur den als Code formatierten Text gelesen, nicht den Rest der Nachricht.
equations-try-code = { $fault } Damit nur die Gleichung gelesen wird, formatiere sie als Code, zwischen Backticks: `x^2 = 4`.
equations-title = Zeile { DIGITS($line) } wurde als Titel übersprungen: { $text }.
equations-more-titles =
    { $count ->
        [one] Zeile { AND($lines) } wurde als Titel übersprungen: { $example }.
       *[other] Auch die Zeilen { AND($lines) } wurden als Titel übersprungen, etwa { $example }.
    }
equations-comments =
    { $count ->
        [one] Zeile { AND($lines) } wurde als Kommentar übersprungen: { $example }.
       *[other] { $count } Zeilen wurden als Kommentare übersprungen, etwa { $example }: Zeilen { AND($lines) }.
    }
equations-labels =
    { $count ->
        [one] Die Beschriftung { $example } wurde aus Zeile { AND($lines) } entfernt.
       *[other] Beschriftungen wie { $example } wurden entfernt: Zeilen { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [one] { $example } wurde am Ende von Zeile { AND($lines) } entfernt.
       *[other] Beschriftungen, Bemerkungen oder Satzzeichen wie { $example } wurden am Zeilenende entfernt: Zeilen { AND($lines) }.
    }
equations-names =
    { $count ->
        [one] Zeile { AND($lines) } definiert { $example }, daher wurden die Nullstellen berechnet.
       *[other] Die Zeilen { AND($lines) } definieren eine Funktion wie { $example }, daher wurden die Nullstellen berechnet.
    }
equations-joined =
    { $count ->
        [one] Zeile { AND($lines) } wurde an die Zeile darüber angehängt. Das ergibt { $example }.
       *[other] Die Zeilen { AND($lines) } wurden jeweils an die Zeile darüber angehängt. Das ergibt Gleichungen wie { $example }.
    }
equations-several =
    { $count ->
        [one] Zeile { AND($lines) } enthält mehrere Gleichungen, und jede wurde gelöst: { $example }.
       *[other] Die Zeilen { AND($lines) } enthalten mehrere Gleichungen, etwa { $example }, und jede wurde gelöst.
    }
equations-mixed =
    { $count ->
        [one] { $example } in Zeile { AND($lines) } wurde als gemischte Zahl gelesen: ganze Zahl plus Bruch.
       *[other] Zahlen wie { $example } (Zeilen { AND($lines) }) wurden als gemischte Zahlen gelesen: ganze Zahl plus Bruch.
    }
equations-accounting =
    { $count ->
        [one] { $example } in Zeile { AND($lines) } wurde als negative Zahl gelesen, wie in der Buchhaltung.
       *[other] Zahlen wie { $example } (Zeilen { AND($lines) }) wurden als negativ gelesen, wie in der Buchhaltung.
    }
equations-thousands =
    { $count ->
        [one] Das Zeichen in { $example } in Zeile { AND($lines) } wurde als Tausendertrennzeichen gelesen, weil andere Zahlen das andere Zeichen als Dezimalzeichen haben.
       *[other] Die Zeichen in Zahlen wie { $example } (Zeilen { AND($lines) }) wurden als Tausendertrennzeichen gelesen, weil andere Zahlen das andere Zeichen als Dezimalzeichen haben.
    }
equations-odd-mark =
    { $count ->
        [one] Zeile { AND($lines) } enthält { $example }, mit einem anderen Dezimalzeichen als sonst in der Datei. Das wurde trotzdem als Dezimalzahl gelesen.
       *[other] Die Zeilen { AND($lines) } enthalten Zahlen wie { $example }, mit einem anderen Dezimalzeichen als sonst in der Datei. Sie wurden trotzdem als Dezimalzahlen gelesen.
    }
equations-total =
    { $count ->
        [one] Zeile { AND($lines) } sieht aus wie eine Summe und wurde wie jede andere Zeile gelöst: { $example }.
       *[other] Die Zeilen { AND($lines) } sehen aus wie Summen, etwa { $example }, und wurden wie jede andere Zeile gelöst.
    }

problem-width =
    { $count ->
        [1] { $subject } hat einen Wert; eine Zeile braucht a, b und c.
        [2] { $subject } hat zwei Werte; eine Zeile braucht a, b und c.
       *[other] { $subject } hat { $number } Werte; eine Zeile braucht a, b und c.
    }
problem-header-width =
    { $count ->
        [one] { $subject } hat einen Wert; die Kopfzeile hat { $width }.
       *[other] { $subject } hat { $number } Werte; die Kopfzeile hat { $width }.
    }
equations-count =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
problem-lone-value = { $subject } hat einen Wert; eine Zeile braucht a, b und c. Dieser Wert ist { $text }.
problem-letters = { $subject } enthält die Buchstaben a, b und c, wo Zahlen hingehören. Falls es eine neue Kopfzeile ist, gib den anderen Spalten dieselben Überschriften wie oben.
problem-no-value = { $subject } hat keinen Wert für { $name }.
problem-no-equation = { $subject } hat keine Gleichung in Spalte { $column }.
problem-open-quote = { $subject } enthält ein Anführungszeichen, das nie geschlossen wird.
problem-long-line = { $subject } überschreitet das Limit von { $limit } Zeichen.
problem-not-a-number = { $subject } enthält { $text }, und das ist keine Zahl.
problem-date = { $subject } enthält für { $name } das Datum { $text }. Eine Tabellenkalkulation macht aus Zahlen wie 3/4 ein Datum: Formatiere die Zelle als Text und gib die Zahl neu ein.
problem-number-two-ways = { $subject } enthält { $text }, und das ist zweideutig. Schreib { $one } oder { $other }.
problem-zero-denominator = { $subject } enthält { $text }, also eine Division durch null.
problem-too-many-digits = { $subject } enthält eine Zahl über dem Limit von { $limit } Ziffern.
problem-exponent = { $subject } enthält { $text }, mit einem Exponenten über dem Limit von ±{ $limit }.
problem-root-range = { $subject } hat eine Lösung, die zum Aufschreiben zu groß oder zu klein ist: jenseits von 1,8e308 oder näher an 0 als 5e-324.

problem-label-two-ways = { $subject } ist zweideutig, denn { $label } kann eine Beschriftung oder Teil der Gleichung sein. Schreib { $one } oder { $other }.
problem-one-coefficient = { $subject } nennt nur einen der Werte a, b und c. Schreib alle drei in eine Zeile, etwa 1, -3, 2.
problem-long-equation = { $subject } ist eine Gleichung über dem Limit von { $limit } Zeichen.
problem-ends-too-soon = { $subject } endet zu früh. Schreib es wie x^2 - 3x = -2.
problem-odd-place = { $subject } enthält { $text } an einer unerwarteten Stelle. Schreib es wie x^2 - 3x = -2.
problem-flat-power = { $subject } enthält { $text } an einer unerwarteten Stelle. Falls das eine Potenz ist, schreib ^2.
problem-word = { $subject } enthält { $text }, und das ist weder eine Zahl noch die Unbekannte. Falls es nicht zur Gleichung gehört, lass es weg.
problem-wording = { $subject } enthält { $text }. Das verstehe ich nicht, und es könnte die Antwort ändern. Lass es weg, um alle Lösungen zu bekommen.
problem-condition = { $subject } enthält { $text }, was wie eine Bedingung aussieht. Ich kann sie nicht anwenden, daher bekommen die anderen Zeilen alle ihre Lösungen. Entferne sie oder setze # davor.
problem-recurring = { $subject } enthält { $text }, und das sieht nach einer periodischen Dezimalzahl aus. Schreib sie als Bruch, etwa 1/3 für 0,333…, oder setz * vor eine Klammer, mit der multipliziert wird.
problem-irrational = { $subject } enthält { $text }. Nur ganze Zahlen, Dezimalzahlen und Brüche können Koeffizienten sein.
problem-not-equal = { $subject } enthält „ungleich“. Löse mit = und schließ dann die Lösungen aus.
problem-letter-e = { $subject } enthält ein e, das nicht zu einer Zahl wie 1e-3 gehört. Falls es die Unbekannte ist, nenn sie x.
problem-two-letters = { $subject } enthält sowohl { $one } als auch { $other }. Nimm nur einen Buchstaben und sonst Zahlen.
problem-high-power = { $subject } enthält einen Exponenten über 2 und ist daher keine quadratische Gleichung.
problem-odd-power = { $subject } enthält einen Exponenten, der keine ganze Zahl von -{ DIGITS($limit) } bis { DIGITS($limit) } ist.
problem-divides-by-zero = { $subject } teilt durch null.
problem-divides-by-unknown = { $subject } teilt durch die Unbekannte und ist in dieser Form keine quadratische Gleichung.
problem-too-much-arithmetic = { $subject } verlangt zu viel Rechnen mit sehr langen Zahlen. Rechne zuerst die größten Potenzen aus.
