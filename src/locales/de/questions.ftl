question-title = Quadratische Gleichungen
question-solve = Löse
question-factorising = Löse durch Faktorisieren
question-completing-the-square = Löse durch quadratische Ergänzung
question-formula = Löse mit der abc-Formel (Mitternachtsformel)
question-discriminant = Berechne die Diskriminante von
question-how-to-solve = Gib alle Lösungen an, exakt oder auf 2 Nachkommastellen. Beispiele: „4 oder -1/2“, „3 ± sqrt7“. Keine reelle Lösung? Schreib „keine Lösung“.
question-how-to-discriminant = Gib den Wert von D = b² − 4ac als eine Zahl an.
question-discriminant-is = D = { $value }

question-empty = Gib zuerst eine Antwort ein.
question-too-long = Eine Antwort hat höchstens { $limit } Zeichen. Gib das Ergebnis ohne Rechenweg an.
question-unreadable = Ich kann „{ $text }“ nicht als Antwort lesen. { $how }
question-unknown-word = Ich weiß nicht, was „{ $word }“ in „{ $text }“ bedeutet. { $how }
question-no-values = „{ $text }“ sagt nicht, wie die Lösungen lauten. { $how }
question-disagrees = Die Teile von „{ $text }“ passen nicht zusammen. Prüf sie und gib nur dein Endergebnis an.
question-cut-short = Ich kann nicht erkennen, wie die Ziffern in „{ $text }“ weitergehen. Schreib einen Bruch oder mindestens 2 Nachkommastellen.
question-not-values = In „{ $text }“ steht noch { $x }. Rechne weiter bis zu den Werten von { $x }.
question-interval = „{ $text }“ ist ein Intervall, also alle Zahlen zwischen den Grenzen. Gib nur die Lösungen an, mit „oder“ dazwischen.
question-too-many = Ich lese in „{ $text }“ mehr als zwei Zahlen, aber eine quadratische Gleichung hat höchstens zwei Lösungen.
question-one-number = „{ $text }“ ist keine einzelne Zahl. Gib den Wert von D = b² − 4ac an.
question-divides-by-zero = „{ $text }“ teilt durch 0. Prüfe die Nenner.
question-too-involved = „{ $text }“ ist mir zum Ausrechnen zu aufwendig. Vereinfache es zuerst.
question-two-ways = „{ $text }“ kann zweierlei bedeuten. Schreib „{ $one }“ oder „{ $other }“, je nachdem, was du meinst.
question-either = { OR($values) }

slip-signs-flipped = Die Vorzeichen sind vertauscht. Ein Faktor wie (x + k) ist 0 für x = −k. Die abc-Formel beginnt mit −b, die p-q-Formel mit −p/2.
slip-signs-flipped-name = Vorzeichen vertauscht
slip-one-sign = Eine Lösung stimmt, die andere hat das falsche Vorzeichen.
slip-one-sign-name = ein Vorzeichen falsch
slip-root-missing = Das ist eine Lösung, aber es gibt noch eine. Gib beide an.
slip-root-missing-name = eine Lösung fehlt
slip-not-divided = Du hast anscheinend nicht durch 2a geteilt.
slip-not-divided-name = nicht durch 2a geteilt
slip-partly-divided = Teile den ganzen Zähler durch 2a. Setz ihn in Klammern, etwa so: (−b + √D)/(2a).
slip-partly-divided-name = nur teilweise durch 2a geteilt
slip-a-forgotten = Du hast anscheinend die Zahl vor dem quadratischen Glied vergessen: Es fehlt noch eine Division. Für die p-q-Formel teilst du zuerst die ganze Gleichung durch diese Zahl.
slip-a-forgotten-name = a vergessen
slip-upside-down = Prüfe, welche Zahl du durch welche teilst: In einem Bruch sind Zähler und Nenner vertauscht.
slip-upside-down-name = Zähler und Nenner vertauscht
slip-constant-sign = Prüfe das Vorzeichen des konstanten Glieds c, wenn du es auf die andere Seite bringst oder −4ac berechnest.
slip-constant-sign-name = falsches Vorzeichen bei c oder 4ac
slip-negative-square = Prüfe b²: Das Quadrat einer negativen Zahl ist positiv.
slip-negative-square-name = b² negativ gerechnet
slip-no-square-root = Du hast anscheinend die Wurzel nicht gezogen.
slip-no-square-root-name = Wurzel nicht gezogen
slip-not-halved = Halbiere den Koeffizienten des linearen Glieds, bevor er in die Klammer kommt.
slip-not-halved-name = b nicht halbiert
slip-square-not-added = Die quadratische Ergänzung musst du auf beiden Seiten addieren.
slip-square-not-added-name = nur auf einer Seite ergänzt
slip-negative-under-root = Sieh dir das Vorzeichen der Zahl unter der Wurzel noch einmal an.
slip-negative-under-root-name = Vorzeichen unter der Wurzel übersehen
slip-has-roots = Diese Gleichung ist in den reellen Zahlen lösbar. Prüfe die Vorzeichen in D = b² − 4ac.
slip-has-roots-name = reelle Lösungen übersehen
slip-rounding = Fast, aber prüfe deine Rundung. Gib exakte Werte an oder mindestens 2 Nachkommastellen.
slip-rounding-name = Rundung
slip-one-wrong = Ein Wert ist eine Lösung, der andere nicht. Setz beide zur Probe in die Gleichung ein.
slip-one-wrong-name = eine Lösung falsch
slip-reversed = Prüfe die Reihenfolge beim Subtrahieren: Die Diskriminante ist D = b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = Du hast b anscheinend nicht quadriert.
slip-not-squared-name = b nicht quadriert
slip-factor-missing = Prüfe den zweiten Term: Er ist 4 mal a mal c.
slip-factor-missing-name = 4 oder a in 4ac vergessen
slip-root-taken = Die Diskriminante ist die Zahl unter der Wurzel. Zieh die Wurzel also nicht.
slip-root-taken-name = Wurzel gezogen
slip-other = Das stimmt nicht. Prüfe jeden Schritt deines Rechenwegs.
slip-other-name = anderer Fehler

question-file-line = Zeile { DIGITS($line) } eignet sich nicht als Aufgabe. { $why }
question-file-inequality = Zeile { DIGITS($line) } ist eine Ungleichung, und nur Gleichungen können Aufgaben sein.
question-file-too-many = Die Datei hat mehr als { $limit } Gleichungen. Schick nur die, die du stellen willst.
question-file-too-long = Zeile { DIGITS($line) } hat zu viele Ziffern für eine Aufgabe.
