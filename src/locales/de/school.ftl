school-method =
    { $method ->
       *[factorise] Faktorisieren
        [complete-square] Quadratisch ergänzen
        [formula] abc-Formel (Mitternachtsformel)
        [p-q] p-q-Formel
    }
school-method-title = { $method }: { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = D
school-discriminant-sum = D = b² − 4ac = { $b }² − 4 · { $a } · { $c } { $equals }
school-the-formula = (−b ± √(b² − 4ac))/(2a)
school-product = { $a } · { $c } = { $result }

school-not-quadratic = Sie hat kein quadratisches Glied und ist daher keine quadratische Gleichung.
school-too-large = Ganzzahlig gemacht gehen ihre Koeffizienten über { $limit } hinaus. Das ist zu groß, um von Hand zu rechnen.
school-rearrange = Bring alle Terme nach links: { $result }
school-multiply = Multipliziere beide Seiten mit { $by }: { $result }
school-divide = Teile beide Seiten durch { $by }: { $result }
school-answer = Ergebnis: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, auf 2 Nachkommastellen also { OR($rounded) }
school-repeated-root = { $root } (doppelte Lösung)
school-no-roots = keine reellen Lösungen

school-two-numbers = Finde zwei Zahlen mit dem Produkt { $product } und der Summe { $sum }: { AND($numbers) }
school-brackets = Setz sie in die Klammern ein: { $result }
school-split = Zerlege das lineare Glied: { $result }
school-pairs = Klammere paarweise aus: { $result }
school-common-factor = Klammere den gemeinsamen Faktor { $factor } aus: { $result }
school-two-squares = Faktorisiere mit der dritten binomischen Formel: { $result }
school-zero-factor = Ein Produkt ist nur dann 0, wenn ein Faktor 0 ist: { OR($equations) }
school-no-two-numbers = Es gibt keine zwei ganzen Zahlen mit dem Produkt { $product } und der Summe { $sum }.
school-no-factors-surd = Sie lässt sich nicht mit ganzen Zahlen oder Brüchen faktorisieren, weil ihre Diskriminante { $discriminant } keine Quadratzahl ist. Nutze die quadratische Ergänzung, die p-q-Formel oder die abc-Formel.
school-no-factors-negative = Sie lässt sich nicht faktorisieren, weil ihre Diskriminante { $discriminant } negativ ist: Sie hat keine reellen Lösungen.

school-move-constant = Bring das konstante Glied nach rechts: { $result }
school-add-square = Halbiere den Koeffizienten von { $x } und addiere das Quadrat davon, also { $square }, auf beiden Seiten: { $result }
school-as-square = Schreib die linke Seite als Quadrat: { $result }
school-square-root = Zieh auf beiden Seiten die Wurzel: { $result }
school-negative-square = Keine reelle Zahl hat ein negatives Quadrat.
school-vertex-form = Die Scheitelpunktform ist { $form }, der Scheitelpunkt also { $vertex }.

school-coefficients = Lies die Koeffizienten ab: a = { $a }; b = { $b }; c = { $c }
school-discriminant = Berechne die Diskriminante: { $result }
school-root-count =
    { $sign ->
       *[positive] Sie ist positiv, also hat die Gleichung zwei reelle Lösungen.
        [nought] Sie ist 0, also hat die Gleichung eine doppelte Lösung.
        [negative] Sie ist negativ, also hat die Gleichung keine reellen Lösungen.
    }
school-formula = Setz die Werte in { $formula } ein: { $result }
school-simplify-root = Vereinfache die Wurzel: { $result }
school-p-and-q = Vergleiche mit der Normalform { $x }² + p{ $x } + q = 0: p = { $p }; q = { $q }
school-under-root = Berechne die Zahl unter der Wurzel: { $result }
school-p-q-formula = Setz die Werte in −p/2 ± √((p/2)² − q) ein: { $result }

school-boundary = Bestimme zuerst, wo die linke Seite 0 ist: { $result }
school-critical-values = Nullstellen: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] Die Parabel { $curve } ist nach oben geöffnet. Sie liegt also zwischen den Nullstellen unter der Achse und außerhalb darüber.
        [down] Die Parabel { $curve } ist nach unten geöffnet. Sie liegt also zwischen den Nullstellen über der Achse und außerhalb darunter.
    }
school-sketch-touches =
    { $opens ->
       *[up] Die Parabel { $curve } ist nach oben geöffnet. Sie berührt also die Achse an der Nullstelle und liegt sonst darüber.
        [down] Die Parabel { $curve } ist nach unten geöffnet. Sie berührt also die Achse an der Nullstelle und liegt sonst darunter.
    }
school-sketch-misses =
    { $opens ->
       *[up] Die Parabel { $curve } ist nach oben geöffnet und hat keine reellen Nullstellen. Sie liegt also überall über der Achse.
        [down] Die Parabel { $curve } ist nach unten geöffnet und hat keine reellen Nullstellen. Sie liegt also überall unter der Achse.
    }
