quadratic-description = Löse ax² + bx + c = 0 exakt. Ohne Datei oder Gleichung öffnet sich ein Formular
quadratic-option-file = Eine CSV-Datei oder Arbeitsmappe mit a, b und c in jeder Zeile oder eine Liste von Gleichungen
quadratic-option-equation = Etwa 1, -3, 2 oder x^2 - 3x = -2 oder x^2 < 9
quadratic-help = Löst eine Gleichung oder Ungleichung mit Rechenweg, oder jede Zeile einer CSV-Datei, einer Arbeitsmappe oder eines Arbeitsblatts. Zum Einfügen von Gleichungen sende nur /quadratic.
quadratic-file-and-equation = Gib entweder eine Datei oder eine Gleichung an, nicht beides.
quadratic-form-title = Quadratische Gleichungen lösen
quadratic-form-label = Gleichungen
quadratic-form-description = Eine pro Zeile: a, b, c oder ausgeschrieben. Auch aus Tabellen.
quadratic-progress =
    Wird gelöst: bisher { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }.

quadratic-line = Zeile { DIGITS($line) }
quadratic-typed = Deine Eingabe
quadratic-two-roots = Zwei Lösungen: { $x1 } und { $x2 }.
quadratic-two-roots-alike = Zwei Lösungen: { $x1 } und { $x2 }. Sie unterscheiden sich erst nach den gezeigten Stellen.
quadratic-one-root = Eine Lösung: { $x1 }.
quadratic-no-roots = Keine reellen Lösungen.
quadratic-linear = Linear, mit einer Lösung: { $x1 }.
quadratic-all = Jedes { $unknown } ist eine Lösung.
quadratic-contradiction = Ein Widerspruch: Kein { $unknown } ist eine Lösung.
quadratic-solution = Lösungsmenge: { $set }.
quadratic-solution-alike = Lösungsmenge: { $set }. Die beiden Grenzen unterscheiden sich erst nach den gezeigten Stellen.
quadratic-set = { OR($parts) }
quadratic-set-all = jedes reelle { $x }
quadratic-set-all-but = jedes reelle { $x } außer { $root }
quadratic-set-empty = kein reelles { $x }

quadratic-title = Quadratische Gleichung
quadratic-rows =
    { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } mit zwei Lösungen
        [one-root] { $count } mit einer Lösung
        [none] { $count } ohne reelle Lösung
        [linear] { $count } linear
        [all] { $count } für jedes x wahr
        [contradiction] { $count } für kein x wahr
        [inequality] { $count ->
            [one] { $count } Ungleichung
           *[other] { $count } Ungleichungen
        }
       *[invalid] { $count } ungültig
    }
quadratic-not-solved = Nicht gelöst
quadratic-more-invalid = … und { $count } weitere.
quadratic-row-heading = Zeile { DIGITS($line) }: { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Zwei Lösungen: { AND($forms) }.
        [repeated] Eine Lösung: { AND($forms) }.
        [linear] Linear, mit einer Lösung: { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = Dezimal: { $values }.
quadratic-rounded = Gerundet: { $values }.
quadratic-discriminant = Diskriminante
quadratic-formula = abc-Formel (Mitternachtsformel)
quadratic-complex-roots = Komplexe Lösungen
quadratic-vertex = Scheitelpunkt
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, und die Parabel ist nach oben geöffnet.
       *[down] { $vertex }, und die Parabel ist nach unten geöffnet.
    }

quadratic-plot-description = Der Graph der linken Seite jeder Gleichung, mit einem Punkt an jeder reellen Nullstelle.
quadratic-plot-all =
    { $rows ->
        [one] Der Graph
       *[other] Die Graphen
    }
quadratic-plot-some = { $drawn } von { $rows } Zeilen
quadratic-plot-vertex = Scheitel { $point }
quadratic-plot-root-and-vertex = Nullst., Scheitel { $point }
quadratic-plot-from-vertex = { $x }, vom Scheitel aus gemessen
quadratic-plot-solution = wo { $inequality }
quadratic-plot-with-dots = { $title }, Nullstellen als Punkte
