match-title = Sequenz { DIGITS($number) }
match-title-named = Sequenz { DIGITS($number) } ({ $name })
match-errors =
    { $errors ->
        [one] 1 Fehler
       *[other] { DIGITS($errors) } Fehler
    }
match-found = { $marker } hat { $errors } an Position { DIGITS($position) }.
match-found-in = { $marker } hat { $errors } an Position { DIGITS($position) } in { $protein }.
match-found-reversed = { $marker } hat { $errors } an Position { DIGITS($position) }, auf dem Gegenstrang.
match-found-reversed-in = { $marker } hat { $errors } an Position { DIGITS($position) } in { $protein }, auf dem Gegenstrang.
match-none = { $marker } hat keinen Treffer (höchstens { $errors }).
match-none-in = { $marker } hat keinen Treffer in { $protein } (höchstens { $errors }).
match-too-long = { $marker } ist länger als das Protein.
match-too-long-for = { $marker } ist länger als das Protein { $protein }.
match-anchored = { $marker } ist an beiden Enden verankert und kann das Protein nicht überspannen.
match-anchored-for = { $marker } ist an beiden Enden verankert und kann das Protein { $protein } nicht überspannen.
match-with-expected = { $sentence } Zufällig zu erwarten: { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] Base { DIGITS($start) }
       *[false] Rest { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] Basen { DIGITS($start) }–{ DIGITS($end) }
       *[false] Reste { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Suche läuft: { $percent } % erledigt.
match-found-dna = Das ist DNA oder RNA, also wurden beide Stränge durchsucht. Die Positionen gelten für den angegebenen. Um stattdessen Buchstabe für Buchstabe zu vergleichen, nimm dna:false (im Terminal --no-dna).

match-closeness =
    { $letters ->
        [one] { $marker } ({ $errors } bei 1 Buchstaben)
       *[other] { $marker } ({ $errors } bei { $letters } Buchstaben)
    }
match-no-family = Kein Marker deutet auf eine Familie hin.
match-no-better-than-chance =
    { $count ->
        [one] Ein Treffer ist nicht besser als der Zufall: { AND($examples) }. Gemischte Buchstaben ergeben oft einen ebenso guten.
       *[other] { $count } Treffer sind nicht besser als der Zufall: { AND($examples) }. Gemischte Buchstaben ergeben oft ebenso gute.
    }
match-by-chance = { $marker } ({ $errors })
match-by-chance-in = { $marker } in { $protein } ({ $errors })
match-more = { $count } weitere
match-try-gaps = Falls ein Marker einen Buchstaben mehr oder weniger haben könnte, probier { $option }.

match-covered =
    { $dna ->
        [true] { $protein }: { DIGITS($covered) } von { DIGITS($length) } Basen ({ $percent } %) abgedeckt durch { $markers }, davon { DIGITS($unique) } eindeutig.
       *[false] { $protein }: { DIGITS($covered) } von { DIGITS($length) } Resten ({ $percent } %) abgedeckt durch { $markers }, davon { DIGITS($unique) } eindeutig.
    }
match-unnamed =
    { $dna ->
        [true] Die Sequenz
       *[false] Das Protein
    }
match-marker-count =
    { $count ->
        [one] 1 Marker
       *[other] { $count } Marker
    }
match-without-place =
    { $count ->
        [one] Ein Marker passt an keiner Stelle (höchstens { $errors }): { AND($markers) }.
       *[other] { $count } Marker passen an keiner Stelle (höchstens { $errors }): { AND($markers) }.
    }
match-only-by-chance =
    { $count ->
        [one] Ein Marker zählt nicht, da er nur mit Fehlern und nicht besser als der Zufall passt: { AND($markers) }.
       *[other] { $count } Marker zählen nicht, da sie nur mit Fehlern und nicht besser als der Zufall passen: { AND($markers) }.
    }
match-repeated-markers =
    { $count ->
        [one] Ein Marker gleicht einem früheren und zählt als eigener Marker.
       *[other] { $count } Marker gleichen einem früheren und zählen jeweils als eigener Marker.
    }

match-plot-title = Lage der Treffer
match-plot-title-some = Lage einiger Treffer
match-plot-axis-one = Position { $dna ->
        [true] in der Sequenz
       *[false] im Protein
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Position in jeder Sequenz
       *[false] Position in jedem Protein
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places = { $count } Stellen, min. { $errors }
match-plot-coverage = Sequenzabdeckung
match-plot-percent = { $percent }%
match-plot-covered =
    { $dna ->
        [true] { $covered } von { $length } Basen · { $markers }, { $unique } eindeutig
       *[false] { $covered } von { $length } Resten · { $markers }, { $unique } eindeutig
    }
match-plot-key = Von Marker abgedeckt
match-plot-others =
    { $dna ->
        [true] Weitere Sequenzen, nach abgedeckten Basen
       *[false] Weitere Proteine, nach abgedeckten Resten
    }
match-residue-count =
    { $dna ->
        [true]
            { $count ->
                [one] 1 Base
               *[other] { $count } Basen
            }
       *[false]
            { $count ->
                [one] 1 Rest
               *[other] { $count } Reste
            }
    }
