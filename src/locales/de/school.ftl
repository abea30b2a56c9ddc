school-method =
    { $method ->
       *[factorise] Faktorisieren
        [complete-square] Quadratisch ergänzen
        [formula] Lösungsformel
    }
school-method-title = { $method }: { $equation }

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
school-no-factors-surd = Sie lässt sich nicht mit ganzen Zahlen oder Brüchen faktorisieren, weil ihre Diskriminante { $discriminant } keine Quadratzahl ist. Nutze die quadratische Ergänzung oder die Lösungsformel.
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
       *[positive] Sie ist positiv, also gibt es zwei reelle Lösungen.
        [nought] Sie ist 0, also gibt es eine doppelte Lösung.
        [negative] Sie ist negativ, also gibt es keine reellen Lösungen.
    }
school-formula = Setz die Werte in (−b ± √(b² − 4ac))/(2a) ein: { $result }
school-simplify-root = Vereinfache die Wurzel: { $result }

school-boundary = Bestimme zuerst, wo die linke Seite 0 ist: { $result }
school-critical-values = Nullstellen: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] Der Graph von { $left } ist nach oben geöffnet. Er liegt also zwischen den Nullstellen unter der Achse und außerhalb darüber.
        [down] Der Graph von { $left } ist nach unten geöffnet. Er liegt also zwischen den Nullstellen über der Achse und außerhalb darunter.
    }
school-sketch-touches =
    { $opens ->
       *[up] Der Graph von { $left } ist nach oben geöffnet. Er berührt also die Achse an der Nullstelle und liegt sonst darüber.
        [down] Der Graph von { $left } ist nach unten geöffnet. Er berührt also die Achse an der Nullstelle und liegt sonst darunter.
    }
school-sketch-misses =
    { $opens ->
       *[up] Der Graph von { $left } ist nach oben geöffnet und hat keine reellen Nullstellen. Er liegt also überall über der Achse.
        [down] Der Graph von { $left } ist nach unten geöffnet und hat keine reellen Nullstellen. Er liegt also überall unter der Achse.
    }
