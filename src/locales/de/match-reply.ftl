match-form-title = Marker in einem Protein finden
match-form-proteins = Protein
match-form-proteins-description = Seine Buchstaben oder FASTA mit beliebig vielen Proteinen.
match-form-markers = Marker
match-form-markers-description = Einer pro Zeile. Leer lassen, wenn sie oben dem Protein folgen.

match-reply-title = Markersuche
match-reply-coverage-title = Abdeckung
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true]
            { $count ->
                [one] 1 Basensequenz
               *[other] { $count } Basensequenzen
            }
       *[false]
            { $count ->
                [one] 1 Protein
               *[other] { $count } Proteine
            }
    }
match-reply-residues-in = { $residues } in { $protein }
match-reply-found = { $found } von { $markers } gefunden
match-reply-exact = Exakt: { $exact }. Mit Fehlern: { $inexact }.
match-reply-missed = **Nicht gefunden:** { AND($names) }
match-reply-retry = - Mit { $options }: { $hit }
match-reply-place-in = { $place } in { $protein }
match-reply-reversed = Gegenstrang
match-reply-expected = zufällig erwartet: { DIGITS($expected) }
match-reply-gaps = Insertionen und Deletionen zählen als Fehler.
match-reply-il = I und L zählen als derselbe Buchstabe.
match-reply-dna = Beide Stränge wurden durchsucht. Die Positionen gelten für den angegebenen Strang.
match-reply-places =
    { $count ->
        [one] 1 Stelle (höchstens { $errors })
       *[other] { $count } Stellen (höchstens { $errors })
    }
match-reply-hit = { $proteins } mit Treffer (höchstens { $errors })
match-reply-more-letters =
    { $count ->
        [one] … und 1 weiterer Buchstabe
       *[other] … und { $count } weitere Buchstaben
    }
match-reply-more-markers =
    { $count ->
        [one] … und 1 weiterer Marker
       *[other] … und { $count } weitere Marker
    }
match-reply-closest = Ähnlichster Marker
match-reply-closeness = { $closeness }.
match-reply-families = Proteine nach ihrem ähnlichsten Marker
match-reply-family = - **{ $marker }**: { AND($proteins) }
match-reply-no-family =
    { $count ->
        [one] Bei 1 Protein deutet kein Marker auf eine Familie hin.
       *[other] Bei { $count } Proteinen deutet kein Marker auf eine Familie hin.
    }
match-reply-counts = Stellen je Marker
match-reply-count = - **{ $marker }**: { $count }
match-reply-chance = Zufall
match-reply-key = ^ markiert einen Fehler. Positionen zählen ab 0, Reste ab 1.
match-reply-key-places = Die Stellen zählen ab 1.
match-reply-key-error = ^ markiert einen Fehler.
match-reply-key-missed = Ein Marker gilt als nicht gefunden, wenn er nicht besser passt als der Zufall.
match-reply-key-gaps = Ein - steht für einen Buchstaben, den nur die andere Zeile hat.
match-reply-key-pattern = In einem Muster ist x ein beliebiger Rest, ein Kleinbuchstabe eine passende Auswahl und ? eine unpassende.
match-reply-key-best = Neben dem besten Treffer kann es gleich gute geben: max-errors listet jede Stelle auf.
match-reply-key-unique = Ein eindeutiger Marker liegt in keinem anderen Protein. Das Protein mit den meisten abgedeckten Resten steht zuerst.
match-reply-plot = Eine Linie pro Protein, mit einem Balken, wo der Marker passt.
match-reply-coverage-plot = Die am besten abgedeckten Proteine; von Markern abgedeckte Abschnitte sind farbig.
